//! Asking "what if?": picking a number on a graph, trying another value, and taking that back.

use crate::model::graph::Graph;
use crate::model::maze::{Direction, Position};
use crate::screen::app::context::Context;
use crate::screen::app::keys::Action;
use crate::screen::app::watch::parts::activity::Activity;
use crate::screen::app::watch::parts::drawing::nearest_towards;
use crate::screen::app::watch::parts::graph_number::GraphNumber;
use crate::screen::app::watch::parts::space_view::SpaceView;
use crate::screen::app::watch::parts::what_if::WhatIf;
use crate::screen::app::watch::parts::what_if_prompt::WhatIfPrompt;
use crate::screen::app::watch::state::Watch;
use crate::screen::app::widgets::wrap_index;

/// A click this many columns from a line picks it. While the user is picking, a finger may miss by
/// a row too, as nothing else could be meant.
const CLICK_REACH: u32 = 1;
const CLICK_REACH_WHEN_PICKING: u32 = 3;

/// Picking a number.
impl Watch {
    /// The graph on screen, with the table of h in use that the focused search reads.
    pub fn graph_as_searched(&self) -> Option<Graph> {
        let rules = self.focused_lane().rules();
        Some(rules.with_chosen_h(self.problem().graph()?))
    }

    /// Why no h can be picked, if none can.
    fn objection_to_picking_h(&self) -> Option<String> {
        let rules = self.focused_lane().rules();
        if !self.problem().graph()?.has_h() {
            Some("This graph has no h, so pick an edge.".into())
        } else if !rules.reads_h() {
            Some(format!("{} uses no h, so pick an edge.", rules.title()))
        } else {
            None
        }
    }

    /// The numbers that the focused search reads, each with where it is written.
    fn pickable_numbers(&self) -> Vec<(GraphNumber, Position)> {
        let Some(drawing) = self.space_view.drawing() else {
            return Vec::new();
        };
        let mut numbers = Vec::from_iter(drawing.numbers());
        if self.objection_to_picking_h().is_some() {
            numbers.retain(|(number, _)| !matches!(number, GraphNumber::H(_)));
        }
        numbers
    }

    /// Opens the prompt on the node of interest, or failing that on one of its edges.
    pub(super) fn begin_what_if(&mut self, cx: &mut Context) {
        let node = self.point_of_interest().as_node();
        let belongs_to_node = |number: &GraphNumber| match *number {
            GraphNumber::H(own) => node == Some(own),
            GraphNumber::Cost { from, to, .. } => node == Some(from) || node == Some(to),
        };
        let numbers = self.pickable_numbers();
        let all = || numbers.iter().map(|&(number, _)| number);
        match all().find(belongs_to_node).or(all().next()) {
            Some(number) => self.pick_number(number, cx),
            None if self.undrawable().is_some() => cx.show_status(
                "A what-if is picked on the drawing, and this graph has none. To edit it, press e.",
            ),
            None => cx.show_status("There is no h or cost on screen to change."),
        }
    }

    /// Pauses, and asks for a new value of `number`.
    fn pick_number(&mut self, number: GraphNumber, cx: &mut Context) {
        if self.lanes.answer().is_some() {
            cx.show_status("A what-if would change the question that this answer was marked by.");
            return;
        }
        self.transport.pause();
        self.playback.stop_finale();
        // The prompt takes the rows in which a message would show.
        cx.status_message = None;
        self.reload_error = None;
        self.activity = Activity::WhatIf(WhatIfPrompt::new(number));

        let drawing = self.space_view.drawing();
        if let Some(at) = drawing.and_then(|drawing| drawing.position_of_number(number)) {
            let camera = self.layout(cx).lanes[self.lanes.focus()].camera;
            self.viewport.follow(camera, at);
        }
    }

    fn number_towards(&self, from: GraphNumber, direction: Direction) -> Option<GraphNumber> {
        let origin = self.space_view.drawing()?.position_of_number(from)?;
        nearest_towards(self.pickable_numbers().into_iter(), origin, direction)
    }

    fn next_number(&self, from: GraphNumber, sign: i32) -> Option<GraphNumber> {
        let numbers = self.pickable_numbers();
        let index = numbers.iter().position(|&(number, _)| number == from)?;
        let (next, _) = numbers[wrap_index(index, sign, numbers.len())];
        Some(next)
    }

    /// Handles a click at `at` on a drawing that is shrunk to 1:`scale`, if the click is for a
    /// what-if: one on an edge, or any while the prompt is open. Returns whether it was.
    pub(super) fn click_for_what_if(&mut self, at: Position, scale: u32, cx: &mut Context) -> bool {
        let Some(drawing) = self.space_view.drawing() else {
            return false;
        };
        let is_picking = self.activity.what_if_prompt().is_some();
        let reach = if is_picking {
            CLICK_REACH_WHEN_PICKING
        } else {
            CLICK_REACH
        };
        let node = drawing.node_near(at, reach * (scale - 1));
        let cost = drawing.cost_near(at, reach * scale);
        let objection = self.objection_to_picking_h();
        match (&mut self.activity, node, cost) {
            (Activity::WhatIf(prompt), Some(_), _) if objection.is_some() => {
                prompt.error = objection
            }
            (Activity::WhatIf(_), Some(node), _) => self.pick_number(GraphNumber::H(node), cx),
            (Activity::WhatIf(_), None, None) => {}
            // A shrunk drawing shows no costs, so a click there is meant for a node.
            (Activity::Playback | Activity::Inspect(_), _, _) if scale > 1 => return false,
            (Activity::Quiz(_), _, _) | (_, Some(_), _) | (_, _, None) => return false,
            (_, None, Some(cost)) => self.pick_number(cost, cx),
        }
        true
    }

    /// Does what a key asks of the open prompt.
    pub(super) fn act_in_what_if_prompt(&mut self, action: Action, cx: &mut Context) {
        let Activity::WhatIf(prompt) = &mut self.activity else {
            return;
        };
        let picked = prompt.number;
        let next = match action {
            Action::Type(character) => return prompt.type_character(character),
            Action::Erase => return prompt.erase(),
            Action::Confirm => return self.try_typed_value(cx),
            Action::Move(direction) => self.number_towards(picked, direction),
            Action::NextCandidate(sign) => self.next_number(picked, sign),
            _ => None,
        };
        if let Some(number) = next {
            self.pick_number(number, cx);
        }
    }
}

/// Making changes, and taking them back.
impl Watch {
    fn try_typed_value(&mut self, cx: &mut Context) {
        let Some(graph) = self.graph_as_searched() else {
            return;
        };
        let Activity::WhatIf(prompt) = &mut self.activity else {
            return;
        };
        let Some(value) = prompt.parse() else {
            return;
        };
        let number = prompt.number;
        if number.value_in(&graph) == value {
            prompt.error = Some(format!("It is {value} already. Type another number."));
            return;
        }
        self.activity = Activity::Playback;
        let is_lesson = self.snapshot.is_lesson;
        let what_if = self
            .what_if
            .get_or_insert_with(|| WhatIf::new(graph.clone(), is_lesson));
        what_if.change(number, &graph, value);
        self.search_changed_graph(cx);
    }

    pub(super) fn take_back_last_change(&mut self, cx: &mut Context) {
        if let Some(what_if) = &mut self.what_if {
            what_if.take_back_last();
            self.search_changed_graph(cx);
        }
    }

    pub(super) fn take_back_all_changes(&mut self, cx: &mut Context) {
        if let Some(what_if) = &mut self.what_if {
            what_if.take_back_all();
            self.search_changed_graph(cx);
        }
    }

    /// Searches the graph as the changes leave it, and pauses at the same step.
    fn search_changed_graph(&mut self, cx: &mut Context) {
        let Some(what_if) = &self.what_if else {
            return;
        };
        what_if.apply_to(&mut self.snapshot);
        let is_over = what_if.is_void();
        if let SpaceView::Nodes(cache) = &mut self.space_view {
            cache.other_version = Some(what_if.original.clone());
        }
        if is_over {
            self.forget_what_if();
        }
        self.space_view.switch_to(self.snapshot.document.problem());
        self.transport.pause();
        self.search_again(&self.search_rules(), self.lanes.focus(), cx);
        self.tell_effect_at_this_step();
    }

    /// Shows the focused search before and after the changes side by side, or only after them.
    pub(super) fn toggle_before_and_after(&mut self, cx: &mut Context) {
        let was_side_by_side = self.shows_before_and_after();
        let was_at_end = self.transport.is_at_end();
        self.stop_comparing(cx);
        if let Some(what_if) = &mut self.what_if {
            what_if.is_side_by_side = !was_side_by_side;
        }
        self.search_original(cx);
        self.update_timeline();
        if was_at_end {
            self.transport.act(Action::ToLast);
        }
        self.tell_effect_at_this_step();
    }

    fn tell_effect_at_this_step(&mut self) {
        let step = self.step();
        if let Some(what_if) = &mut self.what_if {
            what_if.step_of_notice = step;
        }
    }
}
