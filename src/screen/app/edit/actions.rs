//! What each key does in the editor, and which keys to offer.

use super::stroke::Stroke;
use super::{Edit, Tool, subject};
use crate::model::maze::{Direction, FLOOR, MAX_DIGIT, PointKind, Position, WALL};
use crate::screen::app::context::Context;
use crate::screen::app::keys::{Action, Hint, Mode};
use crate::screen::app::popup::{cycled, wrapped};
use crate::screen::app::viewport::nudged;
use crate::screen::editor::{Editor, PointId, Shape};
use crate::support::text::sentence_case;

impl Edit {
    pub const MODES: [Mode; 5] = [
        Mode::Draw,
        Mode::Edit,
        Mode::View,
        Mode::Mazes,
        Mode::General,
    ];

    /// The keys that matter now, the most important first.
    pub fn hints(&self, editor: &Editor) -> Vec<Hint> {
        let (arrows, brush) = (Action::Move(Direction::Up), (Action::Brush(WALL), "brush"));
        match self.stroke {
            Some(Stroke::Pen { .. }) => vec![(arrows, "draw"), (Action::Confirm, "pen up"), brush],
            Some(Stroke::Shape { .. }) => {
                vec![
                    (arrows, "stretch"),
                    (Action::Paint, "finish"),
                    (Action::Back, "cancel"),
                    brush,
                ]
            }
            Some(Stroke::Carry(_)) => vec![
                (arrows, "move"),
                (Action::Paint, "put down"),
                (Action::Back, "cancel"),
            ],
            None => {
                let when = |applies: bool, hint: Hint| applies.then_some(hint);
                let (on_point, has_pen) = (
                    editor.point_at(self.cursor).is_some(),
                    self.tool == Tool::Pen,
                );
                let hints = [
                    Some((Action::Back, "watch")),
                    when(on_point, (Action::Carry, "move")),
                    when(on_point, (Action::Rename, "rename")),
                    when(on_point, (Action::Erase, "remove")),
                    when(
                        !on_point,
                        (Action::Paint, if has_pen { "paint" } else { "begin" }),
                    ),
                    when(
                        editor.grid().get(self.cursor) > Some(MAX_DIGIT),
                        (Action::PickBrush, "pick cost"),
                    ),
                    Some((Action::Undo, "undo, redo")),
                    Some((Action::Save, "save")),
                    Some((Action::Place(PointKind::Start), "add start, end")),
                    when(has_pen, (Action::Confirm, "pen down")),
                    when(self.viewport.zoom.is_some(), (Action::Fit, "fit")),
                    Some((Action::SwitchTool(1), "tool")),
                    Some(brush),
                    Some((Action::Resize, "resize")),
                    Some((Action::ChooseSearch, "algorithm")),
                    Some((Action::Zoom(1), "zoom")),
                ];
                hints.into_iter().flatten().collect()
            }
        }
    }

    pub fn act(&mut self, action: Action, editor: &mut Editor, cx: &mut Context) {
        match action {
            Action::Zoom(_) | Action::Fit | Action::Pan(_) => {
                return self.change_view(action, self.cursor, editor, cx);
            }
            Action::Move(direction) => self.move_cursor(
                nudged(
                    self.cursor,
                    direction,
                    self.layout(editor, cx).camera,
                    editor.grid(),
                ),
                editor,
            ),
            Action::Brush(brush) => self.set_brush(brush, editor),
            Action::PickBrush => {
                self.set_brush(editor.grid().get(self.cursor).unwrap_or(WALL), editor)
            }
            Action::Paint | Action::Confirm | Action::Carry if self.stroke.is_some() => {
                self.end_stroke(editor)
            }
            _ => {
                self.end_stroke(editor);
                self.act_at_rest(action, editor, cx);
            }
        }
        self.follow(editor, cx);
    }

    /// The actions that find no stroke under way.
    fn act_at_rest(&mut self, action: Action, editor: &mut Editor, cx: &mut Context) {
        let (at, point) = (self.cursor, editor.point_at(self.cursor));
        match (action, point) {
            (Action::Paint, Some(point)) if self.tool == Tool::Pen && self.brush == WALL => {
                self.pick_up(point)
            }
            (Action::Paint, _) if self.tool == Tool::Pen => self.dab(
                if editor.grid().get(at) == Some(self.brush) {
                    FLOOR
                } else {
                    self.brush
                },
                editor,
            ),
            (Action::Paint | Action::Confirm, _) => self.begin_stroke(self.brush, editor),
            (Action::SwitchTool(sign), _) => self.tool = cycled(&Tool::ALL, self.tool, sign),
            (Action::Carry, Some(point)) => self.pick_up(point),
            (Action::Carry | Action::Rename, None) => {
                cx.say("Put the cursor on a start or an end first.")
            }
            (Action::Erase, None) => self.dab(FLOOR, editor),
            (Action::Erase, Some(point)) => {
                editor.remove(point);
                editor.commit();
            }
            (Action::Place(kind), _) => match editor.place(kind, at) {
                Ok(point) => {
                    self.focus_on(point);
                    editor.commit();
                }
                Err(error) => cx.say(sentence_case(&error.to_string())),
            },
            (Action::ScrollLists(sign), _) => self.switch_start(sign, editor),
            (Action::Undo, _) if !editor.undo() => cx.say("There is nothing to undo."),
            (Action::Redo, _) if !editor.redo() => cx.say("There is nothing to redo."),
            _ => {}
        }
    }

    fn dab(&self, value: u8, editor: &mut Editor) {
        editor.paint(Shape::Line, self.cursor, self.cursor, value);
        editor.commit();
    }

    fn switch_start(&mut self, sign: i32, editor: &Editor) {
        let starts = editor.points(PointKind::Start);
        let index = wrapped(self.start, sign, starts.len());
        self.cursor = starts.get(index).map_or(self.cursor, |start| start.at);
        self.focus_on(PointId {
            kind: PointKind::Start,
            index,
        });
    }

    pub(super) fn change_view(
        &mut self,
        action: Action,
        focus: Position,
        editor: &Editor,
        cx: &Context,
    ) {
        let camera = self.layout(editor, cx).camera;
        self.viewport
            .act(action, subject(editor, cx), camera, focus);
    }
}
