//! The changes that the user is trying out on a graph, and the search as it was before them.
//!
//! The changes live only on the watch screen. They go into its snapshot, so that the lanes, the
//! panels and an exported picture follow them, while the workspace and the file stay as they are.

use super::graph_number::GraphNumber;
use super::lane::Lane;
use super::lane_set::LaneSet;
use super::what_if_effect::effect_of_change;
use crate::model::graph::{Amount, Graph};
use crate::screen::app::context::Context;
use crate::screen::app::workspace::Snapshot;
use crate::search::Problem;
use crate::support::text::counted;

/// A node's name is cut to this width where a change is put into words.
const MAX_NAME_COLUMNS: usize = 16;

/// One number that has been given another value.
struct NumberChange {
    number: GraphNumber,
    /// The name of the table that a changed h is in, which is empty if it has none.
    table: String,
    value: Amount,
}

impl NumberChange {
    fn is_of_same_number(&self, other: &Self) -> bool {
        self.number == other.number && self.table == other.table
    }
}

/// One or more changes to a graph.
pub struct WhatIf {
    /// The graph without the changes.
    pub original: Graph,
    /// Whether that graph is a lesson's, whose notes the changes would make false.
    was_lesson: bool,
    /// The oldest comes first.
    changes: Vec<NumberChange>,
    /// The focused search on the original graph, while that search is not among the lanes.
    hidden_lane: Option<Lane>,
    /// What the changes did to the focused search, once both searches have ended.
    effect: Option<String>,
    /// Whether the original's search is to be on screen, beside the changed one.
    pub is_side_by_side: bool,
    /// The step at which the effect is told, besides the last.
    pub step_of_notice: u32,
}

impl WhatIf {
    pub const fn new(original: Graph, was_lesson: bool) -> Self {
        Self {
            original,
            was_lesson,
            changes: Vec::new(),
            hidden_lane: None,
            effect: None,
            is_side_by_side: false,
            step_of_notice: 0,
        }
    }

    /// Gives `number` a new value. An h is changed in the table that `graph` has in use.
    pub fn change(&mut self, number: GraphNumber, graph: &Graph, value: Amount) {
        let table = match number {
            GraphNumber::H(_) => graph.h_name().unwrap_or_default(),
            GraphNumber::Cost { .. } => "",
        };
        self.changes.push(NumberChange {
            number,
            table: table.to_owned(),
            value,
        });
    }

    pub fn take_back_last(&mut self) {
        self.changes.pop();
    }

    pub fn take_back_all(&mut self) {
        self.changes.clear();
    }

    /// Whether every number is as it was.
    pub fn is_void(&self) -> bool {
        self.changes_in_force().next().is_none()
    }

    /// The changes that no later one has replaced and that make a difference, the newest first.
    fn changes_in_force(&self) -> impl Iterator<Item = &NumberChange> {
        let is_in_force = |&(index, change): &(usize, &NumberChange)| {
            let mut later = self.changes[index + 1..].iter();
            !later.any(|other| other.is_of_same_number(change))
                && change.value != change.number.value_in(&self.original_for(change))
        };
        let newest_first = self.changes.iter().enumerate().rev();
        newest_first.filter(is_in_force).map(|(_, change)| change)
    }

    fn original_for(&self, change: &NumberChange) -> Graph {
        self.original.clone().using_h(&change.table)
    }

    /// Makes `snapshot` hold the graph with the changes.
    pub fn apply_to(&self, snapshot: &mut Snapshot) {
        let mut graph = self.original.clone();
        if !self.is_void() {
            for change in &self.changes {
                graph = change
                    .number
                    .set_in(&graph.using_h(&change.table), change.value);
            }
        }
        snapshot.document.maze = Problem::Graph(graph.using_h(""));
        snapshot.is_lesson = self.was_lesson && self.is_void();
    }

    /// Applies the changes to a new `snapshot`, if that has the original graph, perhaps with other
    /// starts or ends. Returns whether it has.
    pub fn carry_over_to(&mut self, snapshot: &mut Snapshot) -> bool {
        let Some(graph) = snapshot.document.problem().graph() else {
            return false;
        };
        if self
            .original
            .clone()
            .with_points(graph.starts(), graph.ends())
            != *graph
        {
            return false;
        }
        self.original = graph.clone();
        self.was_lesson = snapshot.is_lesson;
        self.apply_to(snapshot);
        true
    }

    /// Runs the focused search on the original graph. Side by side, that search becomes the first of
    /// the `lanes`. Several searches that are being compared leave no room for it.
    pub fn search_original(&mut self, lanes: &mut LaneSet, start: usize, cx: &mut Context) {
        lanes.remove_original();
        let problem = Problem::from(&self.original);
        let lane = Lane::new(&problem, start, lanes.focused().rules(), cx);
        self.hidden_lane = None;
        self.is_side_by_side &= lanes.count() == 1;
        if self.is_side_by_side {
            lanes.insert_original(lane);
        } else {
            self.hidden_lane = Some(lane);
        }
        self.effect = None;
        self.poll(lanes);
    }

    /// Takes in what a job has computed of the original's search, and works out the effect.
    pub fn poll(&mut self, lanes: &LaneSet) {
        if let Some(lane) = &mut self.hidden_lane {
            lane.poll();
        }
        if self.effect.is_some() {
            return;
        }
        self.effect = match &self.hidden_lane {
            Some(before) => effect_of_change(&before.run, &lanes.focused().run),
            None => match (lanes.original(), lanes.searches().next()) {
                (Some(before), Some(after)) => effect_of_change(&before.run, &after.run),
                _ => None,
            },
        };
    }

    /// The newest change, as in `h(C) = 12`, and how many others there are.
    pub fn summary(&self) -> String {
        self.described(|name, change| format!("{name} = {}", change.value))
    }

    /// As [`Self::summary`], with the value that the number had.
    fn summary_with_old_value(&self) -> String {
        self.described(|name, change| {
            let old = change.number.value_in(&self.original_for(change));
            format!("{name} = {}, not {old}", change.value)
        })
    }

    fn described(&self, words: impl Fn(&str, &NumberChange) -> String) -> String {
        let mut changes = self.changes_in_force();
        let Some(newest) = changes.next() else {
            return String::new();
        };
        let name = newest
            .number
            .name_in(&self.original_for(newest), MAX_NAME_COLUMNS);
        match changes.count() {
            0 => words(&name, newest),
            others => format!(
                "{}, and {}",
                words(&name, newest),
                counted(others, "more change")
            ),
        }
    }

    /// The sentences that tell what the changes did, once that is known.
    pub fn notice(&self) -> Option<String> {
        Some(format!(
            "With {}, {}",
            self.summary_with_old_value(),
            self.effect.as_ref()?
        ))
    }
}
