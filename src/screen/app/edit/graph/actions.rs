//! What each key and each button does in the graph editor.

use super::canvas::CanvasPoint;
use super::field::FieldPurpose;
use super::layout::drawing_room;
use super::selection::{GraphSelection, GraphStroke};
use super::state::GraphEdit;
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::{Direction, PointKind};
use crate::screen::app::context::Context;
use crate::screen::app::keys::Action;
use crate::screen::app::widgets::wrap_index;
use crate::screen::editor::{
    EdgeDirection, EdgeName, GraphChange, GraphEditor, free_node_name, short_name,
};

/// How far an arrow key carries a node.
const CARRY_STEP: CanvasPoint = CanvasPoint { x: 3, y: 1 };
/// A pan by key moves the view by this part of the pane.
const PANS_PER_PANE: i32 = 4;

impl GraphEdit {
    /// Handles the keys that change only the graph and this screen. Returns the action that is left
    /// for the app, such as saving.
    pub fn act(
        &mut self,
        action: Action,
        editor: &mut GraphEditor,
        cx: &mut Context,
    ) -> Option<Action> {
        if self.field.is_some() {
            return self.act_in_field(action, editor, cx);
        }
        self.report = None;
        match action {
            Action::Zoom(_) | Action::Fit | Action::Pan(_) => self.change_view(action),
            Action::Move(direction) => self.move_selection(direction),
            Action::Confirm | Action::Carry | Action::Join if self.stroke.is_some() => {
                self.finish_stroke(editor, cx);
            }
            Action::Back if self.stroke.is_some() => {
                self.abandon_stroke();
            }
            _ => {
                self.abandon_stroke();
                return self.act_between_strokes(action, editor, cx);
            }
        }
        None
    }

    fn act_between_strokes(
        &mut self,
        action: Action,
        editor: &mut GraphEditor,
        cx: &mut Context,
    ) -> Option<Action> {
        match action {
            Action::Confirm => self.open_field(FieldPurpose::Line),
            Action::AddNode => {
                self.add_node(editor, cx);
            }
            Action::NextEdge(sign) => {
                let next = self.selection.next_edge(sign, self.graph());
                self.selection = next.unwrap_or(GraphSelection::of_start(editor.content()));
                self.follow_selection();
            }
            Action::SwitchAllDirections => {
                let direction = EdgeDirection::default_in(self.graph()).other();
                self.change(&GraphChange::SetAllEdges(direction), editor, cx);
            }
            Action::ToggleTrueCosts => self.shows_true_costs = !self.shows_true_costs,
            Action::LayOut => {
                let unplaced = editor.content().clone().with_positions([]);
                if unplaced != *editor.content() {
                    self.report =
                        Some("Dropped the nodes' positions. Undo brings them back.".into());
                }
                editor.set_content(unplaced);
                self.catch_up(editor, cx);
                self.canvas.lay_out(cx);
            }
            Action::ScrollLists(sign) => {
                self.start = wrap_index(self.start, sign, self.graph().starts().len());
            }
            _ => return self.act_on_selection(action, editor, cx),
        }
        None
    }

    fn act_on_selection(
        &mut self,
        action: Action,
        editor: &mut GraphEditor,
        cx: &mut Context,
    ) -> Option<Action> {
        let is_handled = match self.selection.clone() {
            GraphSelection::Node(name) => self.act_on_node(action, name, editor, cx),
            GraphSelection::Edge { edge, .. } => self.act_on_edge(action, edge, editor, cx),
            GraphSelection::Spot(_) => false,
        };
        match action {
            _ if is_handled => {}
            Action::TypeCost | Action::Reverse | Action::SwitchDirection => {
                cx.show_status("Select an edge first: click it, or press Tab on one of its nodes.");
            }
            Action::TypeH
            | Action::Type(_)
            | Action::Join
            | Action::Carry
            | Action::Rename
            | Action::Erase
            | Action::Place(_) => {
                cx.show_status("Select a node first: click it, or use the arrows.");
            }
            _ => return Some(action),
        }
        None
    }

    /// Returns whether `action` is one for a node.
    fn act_on_node(
        &mut self,
        action: Action,
        name: String,
        editor: &mut GraphEditor,
        cx: &mut Context,
    ) -> bool {
        match action {
            Action::TypeH | Action::Type(_) => {
                self.open_field(FieldPurpose::H(name));
                self.type_in_field(action);
            }
            Action::Rename => self.open_field(FieldPurpose::Name(name)),
            Action::Join => self.stroke = Some(GraphStroke::Join(name)),
            Action::Carry => match self.canvas.settled() {
                Some(placed) => self.stroke = placed.centre_of(&name).map(GraphStroke::Carry),
                None => cx.show_status("There is no drawing to move it in."),
            },
            Action::Place(kind) => self.toggle_point(kind, name, editor, cx),
            Action::Erase => {
                self.change(&GraphChange::DeleteNode(name), editor, cx);
            }
            _ => return false,
        }
        true
    }

    /// Returns whether `action` is one for an edge.
    fn act_on_edge(
        &mut self,
        action: Action,
        edge: EdgeName,
        editor: &mut GraphEditor,
        cx: &mut Context,
    ) -> bool {
        let change = match action {
            Action::TypeCost | Action::Type(_) => {
                self.open_field(FieldPurpose::Cost(edge));
                self.type_in_field(action);
                return true;
            }
            Action::Reverse => GraphChange::ReverseEdge(edge),
            Action::SwitchDirection => GraphChange::SetEdge {
                direction: edge.direction_in(self.graph()).map(EdgeDirection::other),
                cost: None,
                edge,
            },
            Action::Erase => GraphChange::DeleteEdge(edge),
            _ => return false,
        };
        self.change(&change, editor, cx);
        true
    }

    /// Adds a node to the starts or the ends, or takes it out if it is one.
    fn toggle_point(
        &mut self,
        kind: PointKind,
        name: String,
        editor: &mut GraphEditor,
        cx: &mut Context,
    ) {
        let mut names = editor.content().point_names(kind);
        if names.contains(&name) {
            names.retain(|other| *other != name);
        } else {
            names.push(name);
        }
        self.change(&GraphChange::SetPoints(kind, names), editor, cx);
    }

    /// Adds a node with the next free name: at the selected spot, or else wherever there is room.
    pub(super) fn add_node(&mut self, editor: &mut GraphEditor, cx: &mut Context) {
        let name = free_node_name(self.graph());
        let change = GraphChange::AddNode(name.clone());
        if let GraphSelection::Spot(pointer) = self.selection
            && let Some(placed) = self.canvas.settled()
            && let Ok(changed) = self.analysis.content.changed(&change, None)
            && let Some(node) = changed.content.graph.find(&name)
        {
            let at = placed.point_under(pointer, drawing_room(cx.screen));
            self.canvas.preview(&changed.content.graph, node, at);
        }
        let Ok(mut changed) = editor.content().changed(&change, None) else {
            return;
        };
        if let Some(positions) = self.canvas.keep_preview() {
            changed.report += positions_notice(&changed.content.graph, &positions);
            changed.content = changed.content.with_positions(positions);
        }
        editor.set_content(changed.content);
        self.report = Some(changed.report);
        self.selection = GraphSelection::Node(name);
    }

    /// Selects the nearest node in a direction, or carries the selected one that way.
    fn move_selection(&mut self, direction: Direction) {
        let (across, down) = direction.delta();
        if let Some(GraphStroke::Carry(at)) = self.stroke {
            self.carry_to(at.shifted(across * CARRY_STEP.x, down * CARRY_STEP.y));
        } else {
            let node = self.node_towards(direction);
            self.selection = GraphSelection::Node(self.graph().name(node).to_owned());
        }
        self.follow_selection();
    }

    fn node_towards(&self, direction: Direction) -> NodeId {
        let graph = self.graph();
        let Some(node) = self.selection.anchor().and_then(|name| graph.find(name)) else {
            return graph.starts()[self.analysis.start];
        };
        if let Some(placed) = self.canvas.settled() {
            return placed.drawing.node_towards(node, direction).unwrap_or(node);
        }
        // With no drawing, the arrows go through the names.
        let (across, down) = direction.delta();
        NodeId(wrap_index(node.index(), across + down, graph.node_count()) as u32)
    }

    /// Previews the selected node at `at`, if the graph can be drawn so.
    pub(super) fn carry_to(&mut self, at: CanvasPoint) {
        let graph = &self.analysis.content.graph;
        if let Some(node) = self.selection.anchor().and_then(|name| graph.find(name))
            && self.canvas.preview(graph, node, at)
        {
            self.stroke = Some(GraphStroke::Carry(at));
        }
    }

    /// Puts down the node that is being carried, or joins the waiting node to the selected one.
    pub(super) fn finish_stroke(&mut self, editor: &mut GraphEditor, cx: &mut Context) {
        self.drag = None;
        let Some(name) = self.selection.anchor().map(str::to_owned) else {
            return;
        };
        match self.stroke.take() {
            Some(GraphStroke::Carry(_)) => {
                if let Some(positions) = self.canvas.keep_preview() {
                    let notice = positions_notice(self.graph(), &positions);
                    editor.set_content(editor.content().clone().with_positions(positions));
                    self.report = Some(format!("Moved {}.{notice}", short_name(&name)));
                }
            }
            Some(GraphStroke::Join(from)) if from == name => {
                self.stroke = Some(GraphStroke::Join(from));
            }
            Some(GraphStroke::Join(from)) => self.join(EdgeName::new(&from, &name), editor, cx),
            None => {}
        }
    }

    /// Adds an edge unless it is there, and asks for its cost.
    fn join(&mut self, edge: EdgeName, editor: &mut GraphEditor, cx: &mut Context) {
        let change = GraphChange::SetEdge {
            edge: edge.clone(),
            cost: None,
            direction: None,
        };
        if self.change(&change, editor, cx) {
            self.catch_up(editor, cx);
            self.open_field(FieldPurpose::Cost(edge));
        }
    }

    pub(super) fn change_view(&mut self, action: Action) {
        let room = self.canvas.room();
        let Some(placed) = self.canvas.current_mut() else {
            return;
        };
        match action {
            Action::Zoom(sign) => {
                let anchor = self.selection.anchor();
                placed.zoom(sign, anchor.and_then(|name| placed.centre_of(name)), room);
            }
            Action::Fit => placed.fit(room),
            Action::Pan(direction) => {
                let (across, down) = direction.delta();
                let columns = across * i32::from(room.width) / PANS_PER_PANE;
                let rows = down * i32::from(room.height) / PANS_PER_PANE;
                placed.pan(columns, rows, room);
            }
            _ => {}
        }
    }
}

/// A sentence to add to a report if `drawn` positions replace those that the file gave `graph`, such
/// as a map's coordinates. Positions from an earlier move differ from the drawn ones by a shift.
fn positions_notice(graph: &Graph, drawn: &[(NodeId, [f64; 2])]) -> &'static str {
    let shift = |&(node, [x, y]): &(NodeId, [f64; 2])| {
        let [old_x, old_y] = graph.position(node)?;
        Some([x - old_x, y - old_y])
    };
    let shifts: Vec<[f64; 2]> = drawn.iter().filter_map(shift).collect();
    let is_common = |shift: &[f64; 2]| {
        let count = shifts.iter().filter(|&other| other == shift).count();
        2 * count >= shifts.len()
    };
    if shifts.is_empty() || shifts.iter().any(is_common) {
        ""
    } else {
        " Every node's position is now the one in this drawing."
    }
}
