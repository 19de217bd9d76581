//! Which keys work in the editor, and which of them the footer offers.

use super::state::Edit;
use super::stroke::{Stroke, Tool};
use crate::model::maze::{Direction, MAX_DIGIT, PointKind, WALL};
use crate::screen::app::keys::{Action, Hint, Mode};
use crate::screen::editor::MazeEditor;

/// One arrow stands for all four.
const ARROWS: Action = Action::Move(Direction::Up);
const BRUSH_HINT: Hint = (Action::Brush(WALL), "brush");

impl Edit {
    /// The groups of keys that work in the editor, the most particular first.
    pub const MODES: [Mode; 5] = [
        Mode::Draw,
        Mode::Edit,
        Mode::View,
        Mode::Mazes,
        Mode::General,
    ];

    /// The keys for the footer, the most important first.
    pub fn hints(&self, editor: &MazeEditor) -> Vec<Hint> {
        match self.stroke {
            Some(Stroke::Pen { .. }) => {
                vec![(ARROWS, "draw"), (Action::Confirm, "pen up"), BRUSH_HINT]
            }
            Some(Stroke::Shape { .. }) => vec![
                (ARROWS, "stretch"),
                (Action::Paint, "finish"),
                (Action::Back, "cancel"),
                BRUSH_HINT,
            ],
            Some(Stroke::Carry(_)) => vec![
                (ARROWS, "move"),
                (Action::Paint, "put down"),
                (Action::Back, "cancel"),
            ],
            None => self.hints_between_strokes(editor),
        }
    }

    fn hints_between_strokes(&self, editor: &MazeEditor) -> Vec<Hint> {
        let mut hints = vec![(Action::Back, "watch")];
        if editor.point_at(self.cursor).is_some() {
            hints.push((Action::Carry, "move"));
            hints.push((Action::Rename, "rename"));
            hints.push((Action::Erase, "remove"));
        } else if self.tool == Tool::Pen {
            hints.push((Action::Paint, "paint"));
        } else {
            hints.push((Action::Paint, "begin"));
        }
        // No digit key gives a brush for a cost this high.
        let value = editor.grid().get(self.cursor);
        if value.is_some_and(|cost| cost > MAX_DIGIT) {
            hints.push((Action::PickBrush, "pick cost"));
        }
        hints.extend([
            (Action::Undo, "undo, redo"),
            (Action::Save, "save"),
            (Action::Place(PointKind::Start), "add start, end"),
        ]);
        if self.tool == Tool::Pen {
            hints.push((Action::Confirm, "pen down"));
        }
        if self.viewport.zoom.is_some() {
            hints.push((Action::Fit, "fit"));
        }
        hints.extend([
            (Action::SwitchTool(1), "tool"),
            BRUSH_HINT,
            (Action::Resize, "resize"),
            (Action::ChooseSearch, "algorithm"),
            (Action::Zoom(1), "zoom"),
        ]);
        hints
    }
}
