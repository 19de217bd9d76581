//! Graphs that keep what a sample may promise.

use super::bugs::Bug;
use super::family::{Cut, Family, least};
use crate::model::graph::{Amount, Graph, GraphBuilder, NodeId};
use crate::search::{Algorithm, HeuristicAudit, Options, Problem, Rules, Solver};
use crate::support::random::Random;

const MOST_NODES: usize = 9;

/// A graph while it is made or cut. Its edges are by the place of a node in `names`.
#[derive(Clone)]
struct Sketch {
    names: Vec<String>,
    edges: Vec<(usize, usize, Amount)>,
    h: Vec<Amount>,
}

pub struct Graphs {
    sample: Graph,
    /// The names to use, in order. Every graph has the first `required`.
    names: Vec<String>,
    required: usize,
    /// Whether the names are numbers, of which a program may expect none to be left out.
    is_numbered: bool,
    /// Whether each edge leads both ways, be it listed once or twice.
    is_two_way: bool,
    is_acyclic: bool,
    /// Whether every node that is no end has a way on, and whether every end has.
    has_exits: [bool; 2],
    needs_way_out: bool,
}

fn is_acyclic(graph: &Graph) -> bool {
    let mut entrances: Vec<usize> = graph
        .nodes()
        .map(|node| graph.reversed_in_edges(node).len())
        .collect();
    let mut free: Vec<NodeId> = graph
        .nodes()
        .filter(|node| entrances[node.index()] == 0)
        .collect();
    while let Some(node) = free.pop() {
        for exit in graph.out_edges(node) {
            entrances[exit.to.index()] -= 1;
            free.extend((entrances[exit.to.index()] == 0).then_some(exit.to));
        }
    }
    entrances.iter().all(|&left| left == 0)
}

fn has_exits(graph: &Graph) -> [bool; 2] {
    let leads_on = |node| !graph.out_edges(node).is_empty();
    [false, true].map(|is_end| {
        graph
            .nodes()
            .filter(|node| graph.ends().contains(node) == is_end)
            .all(leads_on)
    })
}

/// Whether h never falls by more than an edge costs, which every kind of A* can rely on.
fn is_consistent(graph: &Graph) -> bool {
    let rules = Rules::for_graph(Algorithm::AStar.into(), graph);
    rules.is_ok_and(|rules| {
        HeuristicAudit::of(&graph.into(), rules)
            .inconsistency
            .is_none()
    }) && graph.ends().iter().all(|&end| graph.h(end) == Amount::ZERO)
}

impl Graphs {
    pub fn like(sample: &Graph, needs_way_out: bool) -> Self {
        let is_numbered = sample
            .nodes()
            .all(|node| sample.name(node).parse::<u32>().is_ok());
        let points = || sample.starts().iter().chain(sample.ends());
        let is_required =
            |node: &NodeId| points().any(|point| node == point || is_numbered && node < point);
        let (required, others): (Vec<_>, Vec<_>) = sample.nodes().partition(is_required);
        let mut names: Vec<String> = required
            .iter()
            .chain(&others)
            .map(|&node| sample.name(node).to_owned())
            .collect();
        let letters = if names[0].starts_with(char::is_lowercase) {
            'a'..='z'
        } else {
            'A'..='Z'
        };
        let unused = letters
            .map(String::from)
            .filter(|name| !is_numbered && sample.find(name).is_none());
        names.extend(unused.take(MOST_NODES));
        Self {
            sample: sample.clone(),
            names,
            required: required.len(),
            is_numbered,
            is_two_way: sample.drawn_edges().all(|link| !link.is_one_way),
            is_acyclic: sample.is_directed() && is_acyclic(sample),
            has_exits: has_exits(sample),
            needs_way_out,
        }
    }

    fn build(&self, sketch: &Sketch) -> Option<Graph> {
        let (mut builder, name) = (GraphBuilder::default(), |node: usize| &*sketch.names[node]);
        let back = sketch
            .edges
            .iter()
            .map(|&(from, to, cost)| (to, from, cost));
        let mut edges: Vec<_> = back
            .filter(|_| self.is_two_way && self.sample.is_directed())
            .collect();
        edges.extend(&sketch.edges);
        edges.sort_unstable();
        edges
            .into_iter()
            .try_for_each(|(from, to, cost)| builder.add_edge(name(from), name(to), cost))
            .ok()?;
        let graph = builder.build(self.sample.is_directed()).ok()?.0;
        let nodes: Vec<NodeId> = sketch
            .names
            .iter()
            .map(|name| graph.find(name))
            .collect::<Option<_>>()?;
        let same = |points: &[NodeId]| {
            points
                .iter()
                .map(|&node| graph.find(self.sample.name(node)))
                .collect::<Option<Vec<_>>>()
        };
        let (starts, ends) = (same(self.sample.starts())?, same(self.sample.ends())?);
        let h = nodes
            .into_iter()
            .zip(sketch.h.iter().copied())
            .filter(|_| self.sample.has_h());
        Some(graph.with_h(h).with_points(&starts, &ends))
    }

    /// The graph, if it keeps every promise.
    fn finish(&self, sketch: &Sketch) -> Option<Problem> {
        let graph = self.build(sketch)?;
        let is_like = (!self.is_acyclic || is_acyclic(&graph))
            && has_exits(&graph)
                .into_iter()
                .zip(self.has_exits)
                .all(|(has, should)| has || !should)
            && is_consistent(&graph);
        let rules = Rules::for_graph(Options::default(), &graph).ok()?;
        let problem = Problem::Graph(graph);
        let is_fair = |start| !self.needs_way_out || least(&problem, start, rules).is_some();
        (is_like && (0..problem.start_count()).all(is_fair)).then_some(problem)
    }

    /// The distances that are left if some edges are cheaper, which makes an h that is consistent but uneven.
    fn estimates(&self, sketch: &Sketch, random: &mut Random) -> Option<Vec<Amount>> {
        let mut eased = sketch.clone();
        for (.., cost) in &mut eased.edges {
            *cost = if random.below(3) == 0 {
                Amount::whole(random.below(cost.to_f64() as u32 + 1).into())
            } else {
                *cost
            };
        }
        let graph = self.build(&eased)?;
        let rules = Rules::for_graph(Algorithm::Dijkstra.into(), &graph).ok()?;
        let left = |name: &String| {
            let from = Problem::Graph(graph.clone().with_points(&[graph.find(name)?], &[]));
            Solver::new(&from, rules)
                .solve(0)
                .outcome
                .cost()
                .map(|cost| cost.to_f64() as u64)
        };
        let left: Vec<_> = sketch.names.iter().map(left).collect();
        let most = left.iter().flatten().max()?;
        Some(
            left.iter()
                .map(|left| Amount::whole(left.unwrap_or(*most)))
                .collect(),
        )
    }

    fn without(&self, sketch: &Sketch, node: usize, bridges: bool) -> Option<Problem> {
        let mut cut = sketch.clone();
        let back = sketch
            .edges
            .iter()
            .map(|&(from, to, cost)| (to, from, cost))
            .filter(|_| self.is_two_way);
        let edges = sketch.edges.iter().copied().chain(back);
        for (from, _, first) in edges.clone().filter(|edge| bridges && edge.1 == node) {
            let onward = edges.clone().filter(|edge| {
                edge.0 == node && edge.1 != from && (from < edge.1 || !self.is_two_way)
            });
            for (_, to, second) in onward {
                let sum = Amount {
                    millionths: first.millionths + second.millionths,
                };
                let is_same = |edge: &(usize, usize, Amount)| {
                    (edge.0, edge.1) == (from, to)
                        || self.is_two_way && (edge.1, edge.0) == (from, to)
                };
                if !cut.edges.iter().any(is_same) {
                    cut.edges.push((
                        from,
                        to,
                        if self.sample.has_equal_costs() {
                            first
                        } else {
                            sum
                        },
                    ));
                }
            }
        }
        cut.edges
            .retain(|&(from, to, _)| from != node && to != node);
        for place in cut.edges.iter_mut().flat_map(|(from, to, _)| [from, to]) {
            *place -= usize::from(*place > node);
        }
        cut.h.remove(node);
        cut.names.remove(if self.is_numbered {
            cut.names.len() - 1
        } else {
            node
        });
        self.finish(&cut)
    }
}

impl Family for Graphs {
    fn hidden(&self, _: Rules) -> Vec<(&'static [Bug], &'static str)> {
        let all: [(bool, &[Bug], _); 2] = [
            (
                self.sample.has_equal_costs(),
                &[Bug::IgnoresTerrain, Bug::StopsWhenAdded],
                "The sample's edges all cost the same",
            ),
            (
                !self.sample.has_h(),
                &[Bug::HOnly, Bug::Overestimates],
                "The sample has no h",
            ),
        ];
        all.into_iter()
            .filter_map(|(holds, bugs, cause)| holds.then_some((bugs, cause)))
            .collect()
    }

    fn draw(&self, random: &mut Random, scale: u32) -> Option<Problem> {
        let count = (random.between(4, 5 + scale / 2) as usize)
            .max(self.required)
            .min(self.names.len());
        let names = self.names[..count].to_vec();
        // Most edges lead forward in an order that has the starts first and the ends last.
        let mut order: Vec<usize> = (0..count).collect();
        random.shuffle(&mut order);
        let is_among = |points: &[NodeId], node: usize| {
            points
                .iter()
                .any(|&point| self.sample.name(point) == names[node])
        };
        order.sort_by_key(|&node| {
            (
                is_among(self.sample.ends(), node),
                !is_among(self.sample.starts(), node),
            )
        });
        let only_cost = self
            .sample
            .edges()
            .first()
            .map(|edge| edge.cost)
            .filter(|_| self.sample.has_equal_costs());
        let (mut edges, degree) = (Vec::new(), random.between(2, 4));
        for (first, second) in
            (0..count).flat_map(|first| (0..count).map(move |second| (first, second)))
        {
            let is_forward = first < second;
            let is_allowed = is_forward || first != second && !self.is_two_way && !self.is_acyclic;
            let is_chained = second == first + 1 && random.below(4) > 0;
            if is_allowed
                && (is_chained
                    || random.below(count as u32 * if is_forward { 1 } else { 3 }) < degree)
            {
                edges.push((
                    order[first],
                    order[second],
                    only_cost.unwrap_or(Amount::whole(random.between(1, 9).into())),
                ));
            }
        }
        let mut sketch = Sketch {
            names,
            edges,
            h: vec![Amount::ZERO; count],
        };
        if self.sample.has_h() {
            sketch.h = self.estimates(&sketch, random)?;
        }
        self.finish(&sketch)
    }

    fn cuts<'a>(&'a self, problem: &'a Problem) -> Vec<Cut<'a>> {
        let Some(graph) = problem.graph() else {
            return Vec::new();
        };
        let edges = graph
            .edges()
            .iter()
            .filter(|edge| !(self.is_two_way && graph.is_directed() && edge.from > edge.to));
        let sketch = std::sync::Arc::new(Sketch {
            names: graph
                .nodes()
                .map(|node| graph.name(node).to_owned())
                .collect(),
            edges: edges
                .map(|edge| (edge.from.index(), edge.to.index(), edge.cost))
                .collect(),
            h: graph.nodes().map(|node| graph.h(node)).collect(),
        });
        let mut cuts = Vec::<Cut>::new();
        for node in (0..sketch.names.len())
            .filter(|&node| !self.names[..self.required].contains(&sketch.names[node]))
        {
            for (bridges, sketch) in [false, true].map(|bridges| (bridges, sketch.clone())) {
                cuts.push(Box::new(move || self.without(&sketch, node, bridges)));
            }
        }
        let mut change = |change: Box<dyn Fn(&mut Sketch) + Sync>| {
            let sketch = sketch.clone();
            cuts.push(Box::new(move || {
                let mut cut = Sketch::clone(&sketch);
                change(&mut cut);
                self.finish(&cut)
            }));
        };
        let lower = |amount: Amount, least: u64| {
            let whole = amount.to_f64().ceil() as u64;
            let mut lower = vec![least, whole / 2, whole.saturating_sub(1)];
            lower.dedup();
            lower
                .into_iter()
                .filter(move |&lower| least <= lower && lower < whole)
                .map(Amount::whole)
                .filter(move |&lower| lower < amount)
        };
        (0..sketch.edges.len())
            .for_each(|edge| change(Box::new(move |cut| _ = cut.edges.remove(edge))));
        for (node, &h) in sketch.h.iter().enumerate() {
            lower(h, 0).for_each(|less| change(Box::new(move |cut| cut.h[node] = less)));
        }
        for (edge, &(.., cost)) in sketch
            .edges
            .iter()
            .enumerate()
            .filter(|_| !self.sample.has_equal_costs())
        {
            lower(cost, 1).for_each(|less| change(Box::new(move |cut| cut.edges[edge].2 = less)));
        }
        cuts
    }
}
