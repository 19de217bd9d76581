//! The search that a graph gets when no algorithm is chosen.

use pathfinding::prelude::dijkstra;
use proptest::prelude::*;

use super::properties::seeded;
use crate::model::graph::{Amount, Graph, GraphBuilder, NodeId};
use crate::model::maze::Maze;
use crate::search::*;

const CONSISTENT: &str = "S>A 1, S>B 4, A>B 1, B>G 5 | A 6, B 5";
const INCONSISTENT: &str = "S>A 1, S>B 4, A>B 1, B>G 5 | A 6";
const OVERESTIMATING: &str = "S>A 1, S>G 5, A>G 1 | A 9";
const NODE_COUNT: usize = 9;

fn parsed(options: &str) -> Options {
    if options.is_empty() {
        Options::default()
    } else {
        options.parse().unwrap()
    }
}

#[test]
fn the_default_suits_the_h_and_keeps_what_was_chosen() {
    for (graph, options, title) in [
        (CONSISTENT, "", "A*"),
        (INCONSISTENT, "", "A* · repeats reopen"),
        (OVERESTIMATING, "", "Dijkstra"),
        ("S>G 5 | S 5, G 1", "", "Dijkstra"),
        (INCONSISTENT, "astar", "A*"),
        (OVERESTIMATING, "astar", "A*"),
        (INCONSISTENT, "heuristic=zero", "Dijkstra"),
        (OVERESTIMATING, "heuristic=given", "A*"),
        (CONSISTENT, "weight=2", "A* · w 2"),
        (OVERESTIMATING, "weight=0.1", "A* · w 0.1"),
        (INCONSISTENT, "weight=0.5", "A* · repeats reopen · w 0.5"),
        (INCONSISTENT, "repeats=update", "A*"),
        (OVERESTIMATING, "repeats=tree", "Dijkstra · repeats tree"),
        (
            INCONSISTENT,
            "course=cs188",
            "A* · cs188 · repeats copies · ties path",
        ),
        (
            OVERESTIMATING,
            "course=cs188",
            "Dijkstra · cs188 · repeats copies · ties path",
        ),
    ] {
        let rules = Rules::for_graph(parsed(options), &Graph::sketch(graph)).unwrap();
        assert_eq!(rules.title(), title, "{graph} with {options}");
    }
}

#[test]
fn junctions_keep_a_star_for_a_formula_that_overestimates() {
    let maze = Maze::sketch("S...G/#.###");
    let graph = junctions(&maze, parsed("heuristic=9*dx")).unwrap();
    let rules = Rules::for_graph(Options::default(), &graph).unwrap();
    assert_eq!(rules.algorithm, Algorithm::AStar);
}

/// Martelli's graph, on which each further node doubles the steps of A* with reopening.
fn martelli(size: u32) -> Graph {
    let amount = |millionths| Amount { millionths };
    let name = |number| format!("n{number}");
    let mut builder = GraphBuilder::default();
    for from in 2..=size {
        for to in 1..from {
            let cost = (1_u64 << (from - 2)) + u64::from(from - to) - (1 << (to - 1));
            builder
                .add_edge(&name(from), &name(to), amount(cost))
                .unwrap();
        }
    }
    let last_cost = amount((1 << size) + 2 * u64::from(size));
    builder.add_edge(&name(1), &name(0), last_cost).unwrap();
    let (graph, _) = builder.build(true).unwrap();
    let node = |number| graph.find(&name(number)).unwrap();
    let h = |number: u32| amount((1_u64 << (number - 1)) + 2 * u64::from(number) - 3);
    graph
        .clone()
        .with_h((2..=size).map(|number| (node(number), h(number))))
        .with_points(&[node(size)], &[node(0)])
}

#[test]
fn dijkstra_runs_where_reopening_would_give_up() {
    let small = Problem::Graph(martelli(10));
    let rules = small.rules(Options::default()).unwrap();
    assert_eq!(rules.title(), "A* · repeats reopen");
    assert!(Solver::new(&small, rules).solve(0).steps > 200);

    let large = Problem::Graph(martelli(30));
    let chosen = large.choose_search(Options::default()).unwrap();
    assert_eq!(chosen.rules.algorithm, Algorithm::Dijkstra);
    assert_eq!(chosen.rejected_h.unwrap().overestimate, None);
}

/// A graph of numbered nodes, whose end is node 0 and whose every node is a start.
#[derive(Clone, Debug)]
struct NumberedGraph {
    /// From, to and cost.
    edges: Vec<(usize, usize, u64)>,
    is_directed: bool,
    /// Each node's h, as a percentage of the true cost left.
    h_percentages: Vec<u64>,
}

impl NumberedGraph {
    /// The cheapest cost from `start`, by another crate's Dijkstra.
    fn least_cost(&self, start: usize) -> Option<u64> {
        let successors = |&node: &usize| {
            let mut found = Vec::new();
            for &(from, to, cost) in &self.edges {
                if from == node {
                    found.push((to, cost));
                }
                if to == node && !self.is_directed {
                    found.push((from, cost));
                }
            }
            found
        };
        dijkstra(&start, successors, |&node| node == 0).map(|(_, cost)| cost)
    }

    /// The h of `node`. Where there is no way out, the percentage itself serves.
    fn h(&self, node: usize) -> Amount {
        let left = self.least_cost(node).unwrap_or(100);
        Amount::whole(left * self.h_percentages[node] / 100)
    }

    fn build(&self, h_at_end: u64) -> Graph {
        let mut builder = GraphBuilder::default();
        for node in 0..NODE_COUNT {
            builder.add_node(&node.to_string()).unwrap();
        }
        for &(from, to, cost) in &self.edges {
            builder
                .add_edge(&from.to_string(), &to.to_string(), Amount::whole(cost))
                .unwrap();
        }
        let (graph, _) = builder.build(self.is_directed).unwrap();
        let nodes: Vec<NodeId> = graph.nodes().collect();
        let mut h: Vec<Amount> = (0..NODE_COUNT).map(|node| self.h(node)).collect();
        h[0] = Amount::whole(h_at_end);
        graph
            .with_h(nodes.iter().copied().zip(h))
            .with_points(&nodes, &nodes[..1])
    }
}

/// The three ranges of percentages give an h that is consistent, admissible, or neither.
fn any_numbered_graph() -> impl Strategy<Value = NumberedGraph> {
    let edges = prop::collection::vec((0..NODE_COUNT, 0..NODE_COUNT, 0..20u64), 0..30);
    let percentages = |range| prop::collection::vec(range, NODE_COUNT);
    let h_percentages = prop_oneof![
        percentages(100..=100u64),
        percentages(0..=100),
        percentages(0..=400),
    ];
    (edges, any::<bool>(), h_percentages).prop_map(|(edges, is_directed, h_percentages)| {
        NumberedGraph {
            edges,
            is_directed,
            h_percentages,
        }
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_default_search_finds_the_least_cost_with_any_h(
        numbered in any_numbered_graph(),
        h_at_end in prop_oneof![9 => Just(0), 1 => 1..20u64],
    ) {
        let graph = numbered.build(h_at_end);
        let problem = Problem::from(&graph);
        let rules = problem.rules(Options::default()).unwrap();
        for (start, outcome) in Solver::new(&problem, rules).outcomes().enumerate() {
            let cost = outcome.into_result().unwrap().cost().and_then(Cost::to_whole);
            prop_assert_eq!(cost, numbered.least_cost(start));
        }

        // The quick check of h and the full audit agree.
        let a_star = problem.rules(Algorithm::AStar.into()).unwrap();
        let audit = HeuristicAudit::of(&problem, a_star);
        let is_flawless = audit.overestimate.is_none() && audit.inconsistency.is_none();
        prop_assert_eq!(HeuristicAudit::is_surely_flawless(&graph, a_star), is_flawless);
        prop_assert_eq!(rules == a_star, is_flawless);
    }
}
