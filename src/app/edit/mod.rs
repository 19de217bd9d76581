//! The editor: a maze that is searched again as it is drawn.
//!
//! An [`Edit`] outlives its screen, so the edits and their history are still there after a look at
//! the search. It ends only when `guard` lets it.

mod actions;
mod dialog;
mod guard;
mod layout;
mod mouse;
mod recovering;
mod saving;
mod solving;
mod stroke;
mod visiting;
mod words;

use std::path::PathBuf;

pub use dialog::{Dialog, Form};
pub use guard::Next;
pub use layout::Layout;
pub use solving::Solved;
pub use stroke::Tool;
pub use words::ground_name;

use super::camera::Detail;
use super::context::Context;
use super::viewport::{Subject, Viewport};
use crate::document::Document;
use crate::editor::Editor;
use crate::maze::{FLOOR, Grid, Maze, MazeError, Point, PointKind, Position, WALL};
use crate::search::{Algorithm, Options, Rules};
use solving::Solving;
use stroke::Stroke;

pub struct Edit {
    pub editor: Editor,
    pub cursor: Position,
    pub tool: Tool,
    /// The value that is painted: wall, floor or terrain.
    pub brush: u8,
    /// The index of the start whose searched area is shown.
    pub start: usize,
    /// Left open where the user has not chosen, so that painting terrain brings in a search that heeds it.
    search: Options,
    stroke: Option<Stroke>,
    drag: Option<mouse::Drag>,
    viewport: Viewport,
    solving: Solving,
    saving: Option<saving::Saving>,
    /// The maze as the watch screen was given it, while the editor is off screen.
    handed_over: Option<Maze>,
    recovered: Option<Recovered>,
}

/// Where recovered edits came from.
struct Recovered {
    file: PathBuf,
    meant_for: Option<PathBuf>,
}

/// Open floor that fits an 80x24 terminal in blocks.
pub fn blank() -> Result<Document, MazeError> {
    Ok(Maze::new(Grid::filled(25, 15, FLOOR)?, vec![Point::new(7, 7, "")], vec![Point::new(17, 7, "")])?.into())
}

impl Edit {
    fn new(editor: Editor, search: Options, cursor: Position, viewport: Viewport) -> Self {
        let mut edit = Self {
            editor,
            cursor,
            tool: Tool::Pen,
            brush: WALL,
            start: 0,
            search,
            stroke: None,
            drag: None,
            viewport,
            solving: Solving::Impossible,
            saving: None,
            handed_over: None,
            recovered: None,
        };
        edit.changed();
        edit
    }

    /// The chosen search or, where that cannot run on the maze as it now is, the usual one with the same moves.
    pub fn rules(&self) -> Rules {
        Rules::new(self.search, self.editor.grid()).unwrap_or_else(|_| {
            Rules { diagonal: self.search.diagonal == Some(true), ..Rules::plain(Algorithm::AStar) }.optimal()
        })
    }

    pub fn choose(&mut self, rules: Rules) {
        self.search = rules.options();
        self.changed();
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Whether ending this now could lose anything.
    fn is_unsaved(&self) -> bool {
        self.is_saving() || self.editor.is_modified()
    }

    /// Call it after anything that could alter the search.
    fn changed(&mut self) {
        let grid = self.editor.grid();
        self.cursor = Position::new(self.cursor.x.min(grid.width() - 1), self.cursor.y.min(grid.height() - 1));
        self.start = self.start.min(self.editor.points(PointKind::Start).len().saturating_sub(1));
        self.solving = Solving::of(&self.editor);
    }

    fn subject(&self, cx: &Context) -> Subject<'_> {
        Subject { grid: self.editor.grid(), appearance: cx.appearance, detail: Detail::Plain }
    }

    /// Brings the cursor into view.
    pub fn follow(&mut self, cx: &Context) {
        self.viewport.follow(self.layout(cx).camera, self.cursor);
    }
}
