//! The state of the editor's screen, and how it keeps up with the maze that is being drawn.

use std::time::Duration;

use super::layout::{EditLayout, viewed_grid};
use super::solving::{EditSolution, SearchInputs, Solving};
use super::stroke::{EditDrag, Stroke, Tool};
use crate::model::maze::{Grid, PointKind, Position, WALL};
use crate::screen::app::context::Context;
use crate::screen::app::keys::Action;
use crate::screen::app::transport::FRAME_TIME;
use crate::screen::app::viewport::Viewport;
use crate::screen::editor::{DocumentEditor, MazeEditor, PointId, runnable_options};
use crate::search::{Algorithm, OptionError, Options, Rules};

/// The cursor, the tools, the view and the search of the editor's screen.
pub struct Edit {
    pub cursor: Position,
    pub tool: Tool,
    /// The value that is painted: wall, floor or terrain.
    pub brush: u8,
    /// The index of the start whose search is shown.
    pub start: usize,
    /// Options that the user has not chosen are left unset, so that painting terrain switches to a
    /// search that heeds costs.
    pub search: Options,
    /// Whether `search` was chosen in the editor's own menu.
    pub has_chosen_search: bool,
    pub solving: Solving,
    /// What `solving` was started for. The search is redone when any of these change.
    solving_for: Option<SearchInputs>,
    pub(super) stroke: Option<Stroke>,
    pub(super) drag: Option<EditDrag>,
    pub(super) viewport: Viewport,
}

impl Edit {
    /// An editor with the cursor in the middle of `grid`.
    pub fn new(grid: &Grid) -> Self {
        Self {
            cursor: Position::new(grid.width() / 2, grid.height() / 2),
            tool: Tool::Pen,
            brush: WALL,
            start: 0,
            search: Options::default(),
            has_chosen_search: false,
            solving: Solving::Impossible,
            solving_for: None,
            stroke: None,
            drag: None,
            viewport: Viewport::default(),
        }
    }

    pub fn layout(&self, editor: &MazeEditor, cx: &Context) -> EditLayout {
        EditLayout::new(cx.screen, &self.viewport, viewed_grid(editor, cx))
    }

    /// The rules of the chosen search or, if that cannot run on the maze as edited, of A* with the
    /// same moves. The default heuristic replaces a formula that fails.
    pub fn rules(&self, editor: &MazeEditor) -> Rules {
        let search = if self.formula_error(editor).is_some() {
            self.search.with_heuristic(None)
        } else {
            self.search
        };
        Rules::for_grid(runnable_options(search, editor.grid()), editor.grid())
            .unwrap_or(Rules::maze_defaults(Algorithm::AStar))
    }

    /// Why the user's heuristic formula fails on the maze as edited, if it does.
    pub(super) fn formula_error(&self, editor: &MazeEditor) -> Option<OptionError> {
        let ends = editor.points(PointKind::End).iter().map(|end| end.at);
        Rules::unchecked_for_maze(self.search, Algorithm::AStar)
            .checked_for_ends(editor.grid(), ends)
            .err()
    }

    /// Switches to the search that the user chose in the menu.
    pub fn choose(&mut self, rules: Rules) {
        self.search = rules.options();
        self.has_chosen_search = true;
    }

    /// Shows the search from `point`, if that is a start.
    pub fn focus_on(&mut self, point: PointId) {
        if point.kind == PointKind::Start {
            self.start = point.index;
        }
    }

    /// Keeps the cursor in the maze, and has the search redone if its inputs have changed.
    pub fn catch_up(&mut self, editor: &MazeEditor) {
        let grid = editor.grid();
        self.cursor.x = self.cursor.x.min(grid.width() - 1);
        self.cursor.y = self.cursor.y.min(grid.height() - 1);
        let last_start = editor.points(PointKind::Start).len().saturating_sub(1);
        self.start = self.start.min(last_start);

        let inputs = SearchInputs {
            revision: editor.revision(),
            start: self.start,
            rules: self.rules(editor),
        };
        if self.solving_for != Some(inputs) {
            self.solving = Solving::new(editor, inputs.rules);
            self.solving_for = Some(inputs);
        }
    }

    /// Cancels the search and frees its memory, for when the editor is closed.
    pub fn stop_solving(&mut self) {
        self.solving = Solving::Impossible;
        self.solving_for = None;
    }

    /// Brings the cursor into view.
    pub fn follow(&mut self, editor: &MazeEditor, cx: &Context) {
        self.catch_up(editor);
        let camera = self.layout(editor, cx).camera;
        self.viewport.follow(camera, self.cursor);
    }

    /// Zooms or pans. Zooming centres the view on `focus`.
    pub(super) fn change_view(
        &mut self,
        action: Action,
        focus: Position,
        editor: &MazeEditor,
        cx: &Context,
    ) {
        let camera = self.layout(editor, cx).camera;
        self.viewport
            .act(action, viewed_grid(editor, cx), camera, focus);
    }

    /// The search of the maze as it is after the latest edit, if that search has finished.
    pub fn solution(&self, editor: &MazeEditor) -> Option<&EditSolution> {
        match &self.solving {
            Solving::OnDemand(solution) => solution
                .get_or_init(|| {
                    let maze = editor.maze().ok()?;
                    EditSolution::at_once(maze, self.start, self.rules(editor)).map(Box::new)
                })
                .as_deref(),
            Solving::Done(solution) => Some(solution),
            Solving::Impossible | Solving::Scheduled | Solving::Running(_) => None,
        }
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.solving, Solving::Scheduled | Solving::Running(_))
    }

    /// How long until the editor needs a tick, if it needs one.
    pub fn next_tick(&self) -> Option<Duration> {
        matches!(self.solving, Solving::Scheduled).then_some(FRAME_TIME)
    }

    /// Gives a scheduled search to a job.
    pub fn tick(&mut self, editor: &MazeEditor, cx: &mut Context) {
        if matches!(self.solving, Solving::Scheduled)
            && let Ok(maze) = editor.maze()
        {
            let job = EditSolution::in_chunks(maze, self.start, self.rules(editor));
            self.solving = Solving::Running(cx.spawn(job));
        }
    }

    /// Takes the result of the search's job, if the job has finished.
    pub fn poll(&mut self) {
        let Solving::Running(task) = &self.solving else {
            return;
        };
        let report = task.reports().next();
        if let Some(solution) = report {
            self.solving = Solving::Done(Box::new(solution));
        }
    }

    /// Begins painting `value` at the cursor, with the selected tool.
    pub(super) fn begin_stroke(&mut self, value: u8, editor: &mut MazeEditor) {
        self.stroke = Some(match self.tool {
            Tool::Pen => Stroke::Pen { value },
            Tool::Shape(shape) => Stroke::Shape {
                shape,
                from: self.cursor,
                value,
            },
        });
        self.move_cursor(self.cursor, editor);
    }

    /// Begins carrying a start or an end.
    pub(super) fn pick_up(&mut self, point: PointId) {
        self.stroke = Some(Stroke::Carry(point));
        self.focus_on(point);
    }

    /// Moves the cursor, and extends the stroke under way.
    pub(super) fn move_cursor(&mut self, to: Position, editor: &mut MazeEditor) {
        if let Some(stroke) = self.stroke {
            stroke.extend(self.cursor, to, editor);
        }
        self.cursor = to;
    }

    /// Changes the brush, even in the middle of a stroke.
    pub(super) fn set_brush(&mut self, brush: u8, editor: &mut MazeEditor) {
        self.brush = brush;
        if let Some(Stroke::Pen { value } | Stroke::Shape { value, .. }) = &mut self.stroke {
            *value = brush;
            self.move_cursor(self.cursor, editor);
        }
    }

    /// Finishes the stroke under way, which becomes one step to undo.
    pub fn end_stroke(&mut self, editor: &mut MazeEditor) {
        self.stroke = None;
        self.drag = None;
        editor.commit();
    }

    /// Takes back a shape or a move that is under way, but keeps what the pen drew. Returns whether
    /// there was a stroke.
    pub fn abandon_stroke(&mut self, editor: &mut MazeEditor) -> bool {
        match self.stroke {
            None => return false,
            Some(Stroke::Pen { .. }) => {}
            Some(Stroke::Shape { .. } | Stroke::Carry(_)) => editor.cancel(),
        }
        self.end_stroke(editor);
        true
    }
}
