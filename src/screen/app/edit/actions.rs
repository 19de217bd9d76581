//! What each key does in the editor.

use super::state::Edit;
use super::stroke::Tool;
use crate::model::maze::{FLOOR, PointKind, WALL};
use crate::screen::app::context::Context;
use crate::screen::app::keys::Action;
use crate::screen::app::viewport::moved_cursor;
use crate::screen::app::widgets::{cycle_item, wrap_index};
use crate::screen::editor::{MazeEditor, StrokeShape};
use crate::support::text::sentence_case;

impl Edit {
    /// Handles the keys that change only the maze and the editor. Any other key ends the stroke
    /// under way, and is left to the app.
    pub fn act(&mut self, action: Action, editor: &mut MazeEditor, cx: &mut Context) {
        match action {
            Action::Zoom(_) | Action::Fit | Action::Pan(_) => {
                // Panning may leave the cursor behind, so the view does not follow the cursor here.
                self.change_view(action, self.cursor, editor, cx);
                return;
            }
            Action::Move(direction) => {
                let camera = self.layout(editor, cx).camera;
                let to = moved_cursor(self.cursor, direction, camera, editor.grid());
                self.move_cursor(to, editor);
            }
            Action::Brush(brush) => self.set_brush(brush, editor),
            Action::PickBrush => {
                let under_cursor = editor.grid().get(self.cursor).unwrap_or(WALL);
                self.set_brush(under_cursor, editor);
            }
            Action::Paint | Action::Confirm | Action::Carry if self.stroke.is_some() => {
                self.end_stroke(editor);
            }
            _ => {
                self.end_stroke(editor);
                self.act_between_strokes(action, editor, cx);
            }
        }
        self.follow(editor, cx);
    }

    fn act_between_strokes(&mut self, action: Action, editor: &mut MazeEditor, cx: &mut Context) {
        match (action, editor.point_at(self.cursor)) {
            (Action::Paint, Some(point)) if self.tool == Tool::Pen && self.brush == WALL => {
                self.pick_up(point);
            }
            (Action::Paint, _) if self.tool == Tool::Pen => self.toggle_cell(editor),
            (Action::Paint | Action::Confirm, _) => self.begin_stroke(self.brush, editor),
            (Action::SwitchTool(sign), _) => self.tool = cycle_item(&Tool::ALL, self.tool, sign),
            (Action::Carry, Some(point)) => self.pick_up(point),
            (Action::Carry | Action::Rename, None) => {
                cx.show_status("Put the cursor on a start or an end first.");
            }
            (Action::Erase, None) => self.paint_cell(FLOOR, editor),
            (Action::Erase, Some(point)) => {
                editor.remove_point(point);
                editor.commit();
            }
            (Action::Place(kind), _) => self.place_point(kind, editor, cx),
            (Action::ScrollLists(sign), _) => self.switch_start(sign, editor),
            _ => {}
        }
    }

    /// Paints the cell at the cursor with the brush, or with floor if it has the brush's value.
    fn toggle_cell(&self, editor: &mut MazeEditor) {
        if editor.grid().get(self.cursor) == Some(self.brush) {
            self.paint_cell(FLOOR, editor);
        } else {
            self.paint_cell(self.brush, editor);
        }
    }

    /// Paints the cell at the cursor, as one step to undo.
    fn paint_cell(&self, value: u8, editor: &mut MazeEditor) {
        editor.paint(StrokeShape::Line, self.cursor, self.cursor, value);
        editor.commit();
    }

    /// Adds a start or an end at the cursor.
    fn place_point(&mut self, kind: PointKind, editor: &mut MazeEditor, cx: &mut Context) {
        match editor.add_point(kind, self.cursor) {
            Ok(point) => {
                self.focus_on(point);
                editor.commit();
            }
            Err(error) => cx.show_status(sentence_case(&error.to_string())),
        }
    }

    /// Moves the focus and the cursor to the next start, or to the previous one.
    fn switch_start(&mut self, sign: i32, editor: &MazeEditor) {
        let starts = editor.points(PointKind::Start);
        self.start = wrap_index(self.start, sign, starts.len());
        if let Some(start) = starts.get(self.start) {
            self.cursor = start.at;
        }
    }
}
