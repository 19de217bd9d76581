//! The mouse in the graph editor. A click selects or presses a button, a drag moves a node or pans,
//! and the wheel zooms. Nothing needs a drag or a second button, so taps can do everything.

use ratatui::layout::{Position as ScreenPosition, Rect};

use super::canvas::{CanvasPoint, PlacedDrawing};
use super::field::FieldPurpose;
use super::layout::drawing_room;
use super::selection::{GraphDrag, GraphSelection, GraphStroke, edge_name};
use super::state::GraphEdit;
use crate::model::maze::Position;
use crate::screen::app::context::Context;
use crate::screen::app::event::{Button, Gesture, Mouse};
use crate::screen::app::keys::Action;
use crate::screen::editor::GraphEditor;

/// A line is thin and a finger is wide, so a click also tries these columns and rows beside it.
const NEARBY_CELLS: [[i32; 2]; 7] = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1], [-2, 0], [2, 0]];
/// In a shrunk drawing a click reaches this many columns further for each level of shrinking.
const REACH_PER_SCALE: i32 = 4;

impl GraphEdit {
    /// Handles a press, a drag, a release or a turn of the wheel. Returns the action of a button
    /// that was pressed.
    pub fn mouse(
        &mut self,
        mouse: Mouse,
        editor: &mut GraphEditor,
        cx: &mut Context,
    ) -> Option<Action> {
        let pointer = mouse.position;
        let room = drawing_room(cx.screen);
        match (mouse.gesture, self.drag) {
            (Gesture::Scroll(sign), None) if room.contains(pointer) => {
                self.change_view(Action::Zoom(-sign));
            }
            (Gesture::Press(button), _) => {
                cx.status_message = None;
                if button == Button::Left && !room.contains(pointer) {
                    return self.layout(cx.screen).action_at(pointer);
                }
                if button == Button::Left {
                    self.press(pointer, editor, cx);
                } else if button == Button::Middle {
                    self.begin_pan(pointer);
                }
            }
            (Gesture::Drag, Some(drag)) => self.drag_to(drag, pointer, room),
            (Gesture::Release, Some(GraphDrag::Node { .. })) => self.finish_stroke(editor, cx),
            (Gesture::Release, Some(GraphDrag::Pan { from, last })) => {
                self.drag = None;
                if from == last && room.contains(from) {
                    self.click_spot(from, editor, cx);
                }
            }
            _ => {}
        }
        None
    }

    fn press(&mut self, pointer: ScreenPosition, editor: &mut GraphEditor, cx: &mut Context) {
        // A click elsewhere takes a value that has been typed, as in a spreadsheet.
        if self.field.is_some() && !self.is_typing_lines() {
            self.submit(editor, cx);
            self.catch_up(editor, cx);
            if self.field.is_some() {
                return;
            }
        }
        self.field = None;
        self.report = None;
        let Some(placed) = self.canvas.current() else {
            return;
        };
        let at = placed.point_under(pointer, drawing_room(cx.screen));
        match (&self.stroke, selection_at(at, placed)) {
            (Some(GraphStroke::Carry(_)), _) | (_, None) => self.begin_pan(pointer),
            (Some(GraphStroke::Join(_)), Some(node @ GraphSelection::Node(_))) => {
                self.selection = node;
                self.finish_stroke(editor, cx);
            }
            (Some(GraphStroke::Join(_)), Some(_)) => {}
            (None, Some(GraphSelection::Node(name))) => {
                self.drag = placed.centre_of(&name).map(|centre| GraphDrag::Node {
                    from: pointer,
                    centre,
                });
                self.selection = GraphSelection::Node(name);
            }
            (None, Some(other)) => {
                if other == self.selection
                    && let GraphSelection::Edge { edge, .. } = &other
                {
                    self.open_field(FieldPurpose::Cost(edge.clone()));
                }
                self.selection = other;
            }
        }
    }

    fn begin_pan(&mut self, pointer: ScreenPosition) {
        self.drag = Some(GraphDrag::Pan {
            from: pointer,
            last: pointer,
        });
    }

    fn drag_to(&mut self, drag: GraphDrag, pointer: ScreenPosition, room: Rect) {
        match drag {
            GraphDrag::Node { from, centre } => {
                let Some(placed) = self.canvas.settled() else {
                    return;
                };
                let inside = ScreenPosition::new(
                    pointer.x.min(room.right().saturating_sub(1)).max(room.x),
                    pointer.y.min(room.bottom().saturating_sub(1)).max(room.y),
                );
                let grabbed = placed.point_under(from, room);
                let now = placed.point_under(inside, room);
                if now != grabbed || self.stroke.is_some() {
                    self.carry_to(centre.shifted(now.x - grabbed.x, now.y - grabbed.y));
                }
            }
            GraphDrag::Pan { from, last } => {
                let across = i32::from(last.x) - i32::from(pointer.x);
                let down = i32::from(last.y) - i32::from(pointer.y);
                if let Some(placed) = self.canvas.current_mut() {
                    placed.pan(across, down, room.as_size());
                }
                self.drag = Some(GraphDrag::Pan {
                    from,
                    last: pointer,
                });
            }
        }
    }

    /// Selects an empty spot, puts the carried node there, or joins the waiting node to a new one.
    fn click_spot(&mut self, pointer: ScreenPosition, editor: &mut GraphEditor, cx: &mut Context) {
        match self.stroke {
            None => self.selection = GraphSelection::Spot(pointer),
            Some(GraphStroke::Carry(_)) => {
                if let Some(placed) = self.canvas.settled() {
                    self.carry_to(placed.point_under(pointer, drawing_room(cx.screen)));
                }
                self.finish_stroke(editor, cx);
            }
            Some(GraphStroke::Join(_)) => {
                self.selection = GraphSelection::Spot(pointer);
                self.add_node(editor, cx);
                self.finish_stroke(editor, cx);
            }
        }
    }
}

/// The node or the edge at a point of the drawing, or next to it.
fn selection_at(at: CanvasPoint, placed: &PlacedDrawing) -> Option<GraphSelection> {
    let graph = &placed.graph;
    let diagram = &placed.drawing.diagram;
    let reach = (REACH_PER_SCALE * (placed.scale() - 1)) as u32;
    NEARBY_CELLS.into_iter().find_map(|[across, down]| {
        let CanvasPoint { x, y } = at.shifted(across, down);
        let cell = Position::new(x.try_into().ok()?, y.try_into().ok()?);
        if let Some(node) = placed.drawing.node_near(cell, reach) {
            return Some(GraphSelection::Node(graph.name(node).to_owned()));
        }
        let line = diagram.edge_at(cell.x as usize, cell.y as usize)?;
        let drawn = *diagram.edges.get(line)?;
        Some(GraphSelection::of_edge(edge_name(drawn, graph)))
    })
}
