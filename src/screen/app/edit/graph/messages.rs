//! The sentences under the edited graph: what the last edit did, what is wrong with h, and what the
//! search found.

use super::field::FieldPurpose;
use super::selection::{GraphSelection, GraphStroke};
use super::state::GraphEdit;
use crate::model::graph::{Edge, NodeId};
use crate::model::maze::PointKind;
use crate::screen::app::watch::{Passage, Tone};
use crate::screen::editor::short_name;
use crate::search::{Outcome, Place};
use crate::support::text::{counted, joined_with_dots, listed_up_to};

const MAX_NAMED_NODES: usize = 4;
/// A path of more moves than this is counted instead of spelt out.
const MAX_LISTED_MOVES: usize = 7;

impl GraphEdit {
    /// The passages, the most important first. `status` takes the place of the report or the advice.
    pub fn messages(&self, status: Option<&str>) -> Vec<Passage> {
        let first = match (status, &self.report) {
            (Some(status), _) => Some(Passage::new(Tone::Warning, status)),
            (None, Some(report)) => Some(Passage::new(Tone::Plain, report)),
            (None, None) => self.advice().map(|text| Passage::new(Tone::Plain, text)),
        };
        let is_idle = first.is_none() && self.field.is_none();
        let tip = is_idle.then(|| Passage::new(Tone::Plain, self.tip()));
        let passages = if self.analysis.content.missing.is_empty() {
            [first, self.verdict_on_h(), self.search_result(), tip]
        } else {
            [first, self.search_result(), self.verdict_on_h(), tip]
        };
        passages.into_iter().flatten().collect()
    }

    /// How to go on with what is under way.
    fn advice(&self) -> Option<String> {
        let advice = match (&self.field, &self.stroke) {
            (Some(field), _) => match field.purpose {
                FieldPurpose::Line => "Type one edge a line. A new name adds a node.",
                FieldPurpose::H(_) | FieldPurpose::Cost(_) | FieldPurpose::Name(_) => return None,
            },
            (None, Some(GraphStroke::Join(from))) => {
                let from = short_name(from);
                return Some(format!(
                    "Join {from} to which node? Click it, or click an empty spot for a new one."
                ));
            }
            (None, Some(GraphStroke::Carry(_))) if self.drag.is_some() => "Let go to finish.",
            (None, Some(GraphStroke::Carry(_))) => "Click where it goes, or use the arrows.",
            (None, None) => return None,
        };
        Some(advice.to_owned())
    }

    /// What to do next, while nothing is under way.
    fn tip(&self) -> &'static str {
        if self.graph().edges().is_empty() {
            "Press Enter and type edges such as S A 2. Or click a node, and then join."
        } else {
            "Click a node or an edge to change it. Drag a node to move it."
        }
    }

    /// The edges to mark as not consistent. While a table of h is typed, those are left out that
    /// lead to a node whose turn has not come.
    pub fn marked_inconsistencies(&self) -> impl Iterator<Item = Edge> {
        let graph = self.graph();
        let is_waiting_for_h = move |node| {
            self.field.is_some() && graph.given_h(node).is_none() && !graph.ends().contains(&node)
        };
        let edges = self.analysis.judgement.inconsistencies.iter().copied();
        edges.filter(move |edge| !is_waiting_for_h(edge.to))
    }

    fn verdict_on_h(&self) -> Option<Passage> {
        let graph = self.graph();
        if !graph.has_h() || !self.analysis.judgement.has_true_costs() {
            return None;
        }
        let h = graph.h_name().unwrap_or("h");
        let flaws: Vec<String> = [self.overestimate_clause(), self.inconsistency_clause()]
            .into_iter()
            .flatten()
            .collect();
        if !flaws.is_empty() {
            let text = format!("! {h} is not {}.", flaws.join(", nor "));
            return Some(Passage::new(Tone::Warning, text));
        }
        let lacking: Vec<String> = graph
            .nodes()
            .filter(|node| graph.given_h(*node).is_none() && !graph.ends().contains(node))
            .map(|node| short_name(graph.name(node)))
            .collect();
        if lacking.is_empty() {
            let text = format!("{h} is admissible and consistent.");
            return Some(Passage::new(Tone::Good, text));
        }
        let names = listed_up_to(lacking, MAX_NAMED_NODES, "and");
        let text = format!("{h} is admissible so far. It is 0 at {names}, where none is given.");
        Some(Passage::new(Tone::Note, text))
    }

    /// Names one node where h is too high: the selected one if it can.
    fn overestimate_clause(&self) -> Option<String> {
        let graph = self.graph();
        let judgement = &self.analysis.judgement;
        let nodes = &judgement.overestimates;
        let selected = self.selected_node().filter(|node| nodes.contains(node));
        let node = selected.or(nodes.first().copied())?;
        Some(format!(
            "admissible at {} ({} > {})",
            short_name(graph.name(node)),
            graph.h(node),
            judgement.true_cost(node)?
        ))
    }

    /// Names one edge where h falls too fast: the selected one, or one of the selected node's.
    fn inconsistency_clause(&self) -> Option<String> {
        let graph = self.graph();
        let edges: Vec<Edge> = self.marked_inconsistencies().collect();
        let is_selected = |edge: &&Edge| {
            let names = [graph.name(edge.from), graph.name(edge.to)];
            match &self.selection {
                GraphSelection::Node(name) => names.contains(&name.as_str()),
                GraphSelection::Edge { edge, .. } => {
                    names.contains(&edge.from.as_str()) && names.contains(&edge.to.as_str())
                }
                GraphSelection::Spot(_) => false,
            }
        };
        let &Edge { from, to, cost } = edges.iter().find(is_selected).or(edges.first())?;
        Some(format!(
            "consistent on {} → {} ({} > {cost} + {})",
            short_name(graph.name(from)),
            short_name(graph.name(to)),
            graph.h(from),
            graph.h(to)
        ))
    }

    fn selected_node(&self) -> Option<NodeId> {
        match &self.selection {
            GraphSelection::Node(name) => self.graph().find(name),
            GraphSelection::Edge { .. } | GraphSelection::Spot(_) => None,
        }
    }

    fn search_result(&self) -> Option<Passage> {
        let graph = self.graph();
        let analysis = &self.analysis;
        if let Some(kind) = analysis.content.missing.first() {
            let key = match kind {
                PointKind::Start => 'S',
                PointKind::End => 'E',
            };
            let text = format!("There is no {kind}. Select a node and press {key}.");
            return Some(Passage::new(Tone::Warning, text));
        }
        if graph.edges().is_empty() {
            return None;
        }
        let Some(run) = &analysis.run else {
            return Some(Passage::new(Tone::Note, "Searching…"));
        };
        let title = analysis.rules.algorithm_title();
        let start = graph.starts()[analysis.start];
        let start_name = short_name(graph.name(start));
        let (tone, text) = match run.outcome()? {
            Outcome::Found { way, cost, .. } => {
                let path = if way.moves() > MAX_LISTED_MOVES {
                    format!(
                        "a path of {} from {start_name}",
                        counted(way.moves(), "move")
                    )
                } else {
                    let nodes = way.places(start.into()).filter_map(Place::as_node);
                    let names: Vec<_> = nodes.map(|node| short_name(graph.name(node))).collect();
                    names.join(" → ")
                };
                let steps = counted(run.steps(), "step");
                let found = format!("{title} finds {path}, cost {cost}, in {steps}.");
                match analysis.judgement.true_cost(start) {
                    Some(best) if best < *cost => {
                        (Tone::Warning, format!("{found} The best costs {best}."))
                    }
                    Some(_) | None => (Tone::Good, found),
                }
            }
            Outcome::NoWayOut => (
                Tone::Warning,
                format!("{start_name} is cut off: no way leads from it to an end."),
            ),
            Outcome::GaveUp(stopped) => (
                Tone::Warning,
                format!("From {start_name}, {title} {stopped}."),
            ),
        };
        Some(Passage::new(tone, text))
    }

    /// How many flaws are marked, for the border of the pane. The sentence names only one of each.
    pub fn flaw_counts(&self) -> String {
        let nodes = self.analysis.judgement.overestimates.len();
        let edges = self.marked_inconsistencies().count();
        let mut counts = Vec::new();
        for (count, noun) in [(nodes, "node"), (edges, "edge")] {
            if count > 0 {
                counts.push(counted(count, noun));
            }
        }
        if counts.is_empty() {
            return String::new();
        }
        format!("! {}", counts.join(", "))
    }

    /// A few words on the selection, for the border of the pane.
    pub fn selection_note(&self) -> String {
        let graph = self.graph();
        if let GraphSelection::Edge { edge, .. } = &self.selection
            && let Some(cost) = edge.cost_in(graph)
        {
            return format!("{} · cost {cost}", edge.written(graph));
        }
        let Some(node) = self.selected_node() else {
            return String::new();
        };
        let mut facts = vec![short_name(graph.name(node))];
        facts.extend(graph.given_h(node).map(|h| format!("h {h}")));
        let true_cost = self.analysis.judgement.true_cost(node);
        facts.extend(true_cost.map(|cost| format!("true cost h* {cost}")));
        joined_with_dots(facts)
    }

    /// The node that waits to be joined to another, if there is one.
    pub fn joining_node(&self) -> Option<&str> {
        match &self.stroke {
            Some(GraphStroke::Join(name)) => Some(name),
            Some(GraphStroke::Carry(_)) | None => None,
        }
    }
}
