//! The editor: a maze that is searched again as it is drawn.
//!
//! An [`Edit`] is the cursor, the tools and the view. What they draw on is the workspace's [`Editor`].

mod actions;
mod dialog;
mod layout;
mod mouse;
mod screen;
mod solving;
mod stroke;
mod words;

pub use dialog::{Dialog, Form, Naming};
pub use layout::EditLayout;
pub use solving::{Solved, Solving};
pub use stroke::Tool;
pub use words::ground_name;

use super::camera::Detail;
use super::context::Context;
use super::viewport::{Subject, Viewport};
use crate::files::document::Document;
use crate::model::maze::{FLOOR, Grid, Maze, MazeError, Point, PointKind, Position, WALL};
use crate::screen::editor::{Editor, runnable};
use crate::search::{Algorithm, OptionError, Options, Rules};
use stroke::Stroke;

pub struct Edit {
    pub cursor: Position,
    pub tool: Tool,
    /// The value that is painted: wall, floor or terrain.
    pub brush: u8,
    /// The index of the start whose searched area is shown.
    pub start: usize,
    /// Left open where the user has not chosen, so that painting terrain brings in a search that heeds it.
    pub search: Options,
    /// Whether `search` came from the menu here.
    pub is_chosen: bool,
    stroke: Option<Stroke>,
    drag: Option<mouse::Drag>,
    viewport: Viewport,
    pub solving: Solving,
    /// The editor's revision, the start and the rules that `solving` is for.
    pub solving_for: Option<(u64, usize, Rules)>,
}

/// Open floor that fits an 80x24 terminal in blocks.
pub fn blank() -> Result<Document, MazeError> {
    Ok(Maze::new(
        Grid::filled(25, 15, FLOOR)?,
        vec![Point::new(7, 7, "")],
        vec![Point::new(17, 7, "")],
    )?
    .into())
}

impl Edit {
    /// With the cursor in the middle of `grid`.
    pub fn new(grid: &Grid) -> Self {
        Self {
            cursor: Position::new(grid.width() / 2, grid.height() / 2),
            tool: Tool::Pen,
            brush: WALL,
            start: 0,
            search: Options::default(),
            is_chosen: false,
            stroke: None,
            drag: None,
            viewport: Viewport::default(),
            solving: Solving::Impossible,
            solving_for: None,
        }
    }

    /// The chosen search or, where that cannot run on the maze as it now is, A* with the same moves.
    /// The default h stands in for a formula that fails.
    pub fn rules(&self, editor: &Editor) -> Rules {
        let search = if self.formula_fault(editor).is_some() {
            self.search.with_heuristic(None)
        } else {
            self.search
        };
        Rules::new(runnable(search, editor.grid()), editor.grid())
            .unwrap_or(Rules::plain(Algorithm::AStar))
    }

    fn formula_fault(&self, editor: &Editor) -> Option<OptionError> {
        let ends = editor.points(PointKind::End).iter().map(|end| end.at);
        Rules::filled(self.search, Algorithm::AStar)
            .towards(editor.grid(), ends)
            .err()
    }

    pub fn choose(&mut self, rules: Rules) {
        (self.search, self.is_chosen) = (rules.options(), true);
    }

    /// Keeps the cursor in the maze, and has the search redone if anything that it depends on has changed.
    pub fn catch_up(&mut self, editor: &Editor) {
        let grid = editor.grid();
        self.cursor = Position::new(
            self.cursor.x.min(grid.width() - 1),
            self.cursor.y.min(grid.height() - 1),
        );
        self.start = self
            .start
            .min(editor.points(PointKind::Start).len().saturating_sub(1));
        let rules = self.rules(editor);
        let wanted = Some((editor.revision(), self.start, rules));
        if self.solving_for != wanted {
            (self.solving, self.solving_for) = (Solving::of(editor, rules), wanted);
        }
    }

    /// Brings the cursor into view.
    pub fn follow(&mut self, editor: &Editor, cx: &Context) {
        self.catch_up(editor);
        self.viewport
            .follow(self.layout(editor, cx).camera, self.cursor);
    }
}

fn subject<'a>(editor: &'a Editor, cx: &Context) -> Subject<'a> {
    Subject {
        grid: editor.grid(),
        appearance: cx.appearance,
        detail: Detail::Plain,
    }
}
