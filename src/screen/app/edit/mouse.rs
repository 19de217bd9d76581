//! The mouse in the editor: the left button draws or carries a point, the right erases, the middle pans.

use ratatui::layout::Position as Spot;

use super::{Edit, Tool};
use crate::model::maze::{FLOOR, PointKind, WALL};
use crate::screen::app::camera::Camera;
use crate::screen::app::context::Context;
use crate::screen::app::event::{Button, Gesture, Mouse};
use crate::screen::app::keys::Action;
use crate::screen::editor::{Editor, PointId};

/// What a button that is held down is doing.
#[derive(Clone, Copy)]
pub enum Drag {
    Stroke,
    /// From this spot, when the view was `camera`.
    Pan {
        from: Spot,
        camera: Camera,
    },
}

impl Edit {
    pub fn mouse(&mut self, Mouse { gesture, spot }: Mouse, editor: &mut Editor, cx: &mut Context) {
        let layout = self.layout(editor, cx);
        let camera = layout.camera;
        match (gesture, self.drag) {
            (Gesture::Scroll(sign), None) if layout.maze.contains(spot) => {
                self.change_view(Action::Zoom(-sign), camera.nearest_cell(spot), editor, cx)
            }
            (Gesture::Scroll(sign), None) if layout.paths.contains(spot) => {
                self.act(Action::ScrollLists(sign), editor, cx)
            }
            (Gesture::Press(button), _) => {
                self.end_stroke(editor);
                cx.flash = None;
                if let Some((tool, _)) = layout.tool_buttons().find(|(_, area)| area.contains(spot))
                {
                    self.tool = tool;
                } else if let Some((brush, _)) =
                    layout.swatches().find(|(_, area)| area.contains(spot))
                {
                    self.brush = brush;
                } else {
                    self.press(button, spot, camera, editor);
                }
            }
            (Gesture::Drag, Some(Drag::Stroke)) => {
                let to = camera.nearest_cell(spot);
                if to != self.cursor && editor.grid().contains(to) {
                    self.move_cursor(to, editor);
                }
            }
            (Gesture::Drag, Some(Drag::Pan { from, camera })) => {
                self.viewport.drag(camera, from, spot)
            }
            (Gesture::Release, Some(_)) => self.end_stroke(editor),
            _ => {}
        }
    }

    fn press(&mut self, button: Button, spot: Spot, camera: Camera, editor: &mut Editor) {
        let Some(at) = camera
            .cell_at(spot)
            .filter(|&at| editor.grid().contains(at))
        else {
            return;
        };
        (self.cursor, self.drag) = (at, Some(Drag::Stroke));
        let toggles = self.tool == Tool::Pen && self.brush == WALL && !editor.grid().is_open(at);
        match (button, Self::point_under(spot, camera, editor)) {
            (Button::Middle, _) => self.drag = Some(Drag::Pan { from: spot, camera }),
            (Button::Left, Some(point)) => {
                self.cursor = editor.points(point.kind)[point.index].at;
                self.pick_up(point);
            }
            (Button::Left, None) if !toggles => self.begin_stroke(self.brush, editor),
            _ => self.begin_stroke(FLOOR, editor),
        }
    }

    /// In a far view one character holds several cells, and a point in any of them counts.
    fn point_under(spot: Spot, camera: Camera, editor: &Editor) -> Option<PointId> {
        [PointKind::Start, PointKind::End]
            .into_iter()
            .find_map(|kind| {
                let mut areas = editor
                    .points(kind)
                    .iter()
                    .map(|point| camera.area_of(point.at));
                areas
                    .position(|area| area.is_some_and(|area| area.contains(spot)))
                    .map(|index| PointId { kind, index })
            })
    }
}
