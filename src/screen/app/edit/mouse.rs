//! The mouse in the editor: the left button draws or carries a point, the right button erases, the
//! middle button pans, and the wheel zooms.

use ratatui::layout::Position as ScreenPosition;

use super::layout::EditLayout;
use super::state::Edit;
use super::stroke::{EditDrag, Tool};
use crate::model::maze::{FLOOR, PointKind, Position, WALL};
use crate::screen::app::camera::Camera;
use crate::screen::app::chrome::is_on_bottom_border;
use crate::screen::app::context::Context;
use crate::screen::app::event::{Button, Gesture, Mouse};
use crate::screen::app::keys::Action;
use crate::screen::editor::{MazeEditor, PointId};

impl Edit {
    /// Handles a press, a drag, a release or a turn of the wheel.
    pub fn mouse(&mut self, mouse: Mouse, editor: &mut MazeEditor, cx: &mut Context) {
        let pointer = mouse.position;
        let layout = self.layout(editor, cx);
        match (mouse.gesture, self.drag) {
            (Gesture::Scroll(sign), None) if layout.maze.contains(pointer) => {
                let focus = layout.camera.nearest_cell(pointer);
                self.change_view(Action::Zoom(-sign), focus, editor, cx);
            }
            (Gesture::Scroll(sign), None) if layout.paths.contains(pointer) => {
                self.act(Action::ScrollLists(sign), editor, cx);
            }
            (Gesture::Press(_), None) if is_on_bottom_border(layout.tools, pointer) => {
                self.act(Action::SwitchTool(1), editor, cx);
            }
            (Gesture::Press(_), None) if layout.paths.contains(pointer) => {
                self.act(Action::ScrollLists(1), editor, cx);
            }
            (Gesture::Press(button), _) => {
                self.end_stroke(editor);
                cx.status_message = None;
                self.press(button, pointer, &layout, editor);
            }
            (Gesture::Drag, Some(EditDrag::Stroke)) => {
                let to = layout.camera.nearest_cell(pointer);
                if to != self.cursor && editor.grid().contains(to) {
                    self.move_cursor(to, editor);
                }
            }
            (Gesture::Drag, Some(EditDrag::Pan { from, camera })) => {
                self.viewport.drag(camera, from, pointer);
            }
            (Gesture::Release, Some(_)) => self.end_stroke(editor),
            _ => {}
        }
    }

    /// Selects a tool or a brush, or begins a drag on the maze.
    fn press(
        &mut self,
        button: Button,
        pointer: ScreenPosition,
        layout: &EditLayout,
        editor: &mut MazeEditor,
    ) {
        if let Some(tool) = layout.tool_at(pointer) {
            self.tool = tool;
        } else if let Some(brush) = layout.brush_at(pointer) {
            self.brush = brush;
        } else if let Some(cell) = layout.camera.cell_at(pointer)
            && editor.grid().contains(cell)
        {
            self.cursor = cell;
            self.begin_drag(button, pointer, layout.camera, editor);
        }
    }

    fn begin_drag(
        &mut self,
        button: Button,
        pointer: ScreenPosition,
        camera: Camera,
        editor: &mut MazeEditor,
    ) {
        if button == Button::Middle {
            self.drag = Some(EditDrag::Pan {
                from: pointer,
                camera,
            });
            return;
        }
        self.drag = Some(EditDrag::Stroke);
        // A pen that draws walls erases them instead when its stroke begins on a wall.
        let erases_wall =
            self.tool == Tool::Pen && self.brush == WALL && !editor.grid().is_open(self.cursor);
        if button == Button::Left
            && let Some((point, at)) = point_under(pointer, camera, editor)
        {
            self.cursor = at;
            self.pick_up(point);
        } else if button == Button::Right || erases_wall {
            self.begin_stroke(FLOOR, editor);
        } else {
            self.begin_stroke(self.brush, editor);
        }
    }
}

/// The start or end under the pointer, and its cell. In a far view one character holds several
/// cells, and a point in any of them counts.
fn point_under(
    pointer: ScreenPosition,
    camera: Camera,
    editor: &MazeEditor,
) -> Option<(PointId, Position)> {
    for kind in [PointKind::Start, PointKind::End] {
        for (index, point) in editor.points(kind).iter().enumerate() {
            let area = camera.area_of(point.at);
            if area.is_some_and(|area| area.contains(pointer)) {
                return Some((PointId { kind, index }, point.at));
            }
        }
    }
    None
}
