//! Searches of graphs, against the rules written naively.

use proptest::prelude::*;
use proptest::sample::select;

use super::conventions::{check_against_naive, every_rule};
use super::naive::{self, Naive};
use super::properties::{any_maze, seeded};
use crate::model::graph::{Amount, Graph, GraphBuilder};
use crate::search::*;

const NAMES: [&str; 8] = ["n10", "n2", "b", "A", "S", "G", "c d", "B"];
/// [`NAMES`] in the order of names.
const SORTED: [&str; 8] = ["A", "B", "b", "c d", "G", "n2", "n10", "S"];

/// A graph as a file lists it, with its costs in tenths.
#[derive(Clone, Debug)]
pub struct Listed {
    edges: Vec<(&'static str, &'static str, u64)>,
    is_directed: bool,
    h: Vec<u64>,
    ends: Vec<&'static str>,
}

pub fn any_graph() -> impl Strategy<Value = Listed> {
    let name = || select(&NAMES[..]);
    let edges = prop::collection::vec(
        (
            name(),
            name(),
            select(&[0, 1, 2, 3, 10, 10, 20, 30, 70][..]),
        ),
        0..16,
    );
    let h = prop::collection::vec(select(&[0, 0, 3, 10, 20, 40][..]), NAMES.len());
    (edges, any::<bool>(), h, prop::collection::vec(name(), 1..3)).prop_map(
        |(edges, is_directed, h, ends)| Listed {
            edges,
            is_directed,
            h,
            ends,
        },
    )
}

fn place(name: &str) -> Place {
    crate::model::graph::NodeId(SORTED.iter().position(|&other| other == name).unwrap() as u32)
        .into()
}

impl Listed {
    pub fn build(&self) -> Graph {
        let (mut builder, tenths) = (GraphBuilder::default(), |count| Amount {
            millionths: count * 100_000,
        });
        NAMES
            .iter()
            .for_each(|name| builder.add_node(name).unwrap());
        self.edges
            .iter()
            .for_each(|&(from, to, cost)| builder.add_edge(from, to, tenths(cost)).unwrap());
        let graph = builder.build(self.is_directed).unwrap().0;
        let ends: Vec<_> = self
            .ends
            .iter()
            .map(|end| place(end).as_node().unwrap())
            .collect();
        graph
            .clone()
            .with_h(graph.nodes().zip(self.h.iter().map(|&h| tenths(h))))
            .with_points(&[place("S").as_node().unwrap()], &ends)
    }

    pub(super) fn for_naive(&self, rules: Rules) -> naive::Problem<'_> {
        let edges = move |at: Place, _| {
            let mut found: Vec<(Place, f64)> = Vec::new();
            for &(from, to, tenths) in &self.edges {
                let ways = [(from, to), (to, from)]
                    .into_iter()
                    .take(if self.is_directed { 1 } else { 2 });
                for (_, to) in ways.filter(|&(from, _)| place(from) == at) {
                    match found.iter_mut().find(|(other, _)| *other == place(to)) {
                        Some((_, cost)) => *cost = cost.min(tenths as f64 / 10.0),
                        None => found.push((place(to), tenths as f64 / 10.0)),
                    }
                }
            }
            let order = rules.order.to_string();
            if order.ends_with("names") {
                found.sort_by_key(|&(to, _)| to);
            }
            if order.starts_with("reverse") {
                found.reverse();
            }
            found
        };
        let h = move |at: Place| {
            if rules.heuristic == Heuristic::Zero {
                0.0
            } else {
                self.h[at.as_node().unwrap().index()] as f64 / 10.0
            }
        };
        naive::Problem {
            start: place("S"),
            ends: self.ends.iter().map(|end| place(end)).collect(),
            edges: Box::new(edges),
            h: Box::new(h),
            other_ties: if rules.ties == Ties::LowerH {
                Ties::Oldest
            } else {
                rules.ties
            },
        }
    }
}

pub fn every_graph_rule() -> impl Strategy<Value = Rules> {
    (every_rule(), select(EdgeOrder::ALL), any::<bool>()).prop_map(|(rules, listing, is_usual)| {
        Rules {
            algorithm: if rules.algorithm == Algorithm::Bidirectional {
                Algorithm::AStar
            } else {
                rules.algorithm
            },
            heuristic: if rules.heuristic == Heuristic::Zero {
                Heuristic::Zero
            } else {
                Heuristic::Given
            },
            repeats: if is_usual && rules.method().bound.is_none() {
                Repeats::Update
            } else {
                rules.repeats
            },
            formula: None,
            order: Order::of_edges(listing),
            diagonal: false,
            corners: Corners::Keep,
            diagonal_cost: None,
            space_kind: SpaceKind::Graph,
            ..rules
        }
    })
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn every_step_on_a_graph_follows_the_rules(listed in any_graph(), rules in every_graph_rule()) {
        let problem = Problem::Graph(listed.build());
        let run = Run::of(&problem, 0, rules);
        check_against_naive(&run, Naive::new(listed.for_naive(rules), rules));
        let expected = SearchResult { outcome: run.outcome().unwrap().clone(), steps: run.steps() };
        prop_assert_eq!(Solver::new(&problem, rules).solve(0), expected);
        if let Some(cost) = run.outcome().unwrap().cost().filter(|_| rules.is_optimal_on(&problem)) {
            prop_assert_eq!(Some(cost), Solver::new(&problem, rules.optimal()).solve(0).outcome.cost());
        }
        let again = problem.rules(rules.options().to_string().parse().unwrap()).unwrap();
        prop_assert!(Run::of(&problem, 0, again).order().eq(run.order()));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mazes_junctions_have_its_cheapest_costs(maze in any_maze(), heuristic in select(Heuristic::FOR_MAZES)) {
        let graph = junctions(&maze, Options { heuristic: Some(heuristic), ..Options::default() }).unwrap();
        let through_cells = Rules::maze_defaults(Algorithm::Dijkstra);
        for algorithm in [Algorithm::Dijkstra, Algorithm::AStar] {
            let outcomes = Solver::new(&graph, Rules::for_graph(algorithm.into(), &graph).unwrap()).outcomes();
            let by_cell: Vec<_> = graph.starts().iter().map(|&start| graph.position(start).unwrap()).zip(outcomes).collect();
            for (start, expected) in maze.starts().iter().zip(Solver::new(&maze, through_cells).outcomes()) {
                let (_, found) = by_cell.iter().find(|(at, _)| *at == [start.at.x, start.at.y].map(f64::from)).unwrap();
                prop_assert_eq!(found.cost(), expected.cost());
            }
        }
    }
}

#[test]
fn junctions_are_named_by_label_or_cell_and_pay_for_the_cells_entered() {
    let graph = junctions(
        &crate::model::maze::Maze::sketch("S.9.G/#.###"),
        Options::default(),
    )
    .unwrap();
    let line = |edge: &crate::model::graph::Edge| {
        format!(
            "{}>{} {}",
            graph.name(edge.from),
            graph.name(edge.to),
            edge.cost
        )
    };
    let edges: Vec<String> = graph.edges().iter().map(line).collect();
    assert_eq!(
        edges,
        [
            "A>1,0 1",
            "1,0>A 1",
            "1,0>X 11",
            "1,0>1,1 1",
            "X>1,0 11",
            "1,1>1,0 1"
        ]
    );
    assert_eq!(graph.h(graph.starts()[0]), Amount::whole(4));
}

#[test]
fn a_graph_has_its_own_defaults_courses_and_refusals() {
    let title = |graph: &str, options: &str| {
        let options = if options.is_empty() {
            Options::default()
        } else {
            options.parse().unwrap()
        };
        Rules::for_graph(options, &Graph::sketch(graph))
            .map_or_else(|error| error.to_string(), Rules::title)
    };
    assert_eq!(
        [
            title("S-G 2", ""),
            title("S-A 2, A-G", ""),
            title("S-G | S 1", "")
        ],
        ["BFS", "Dijkstra", "A*"]
    );
    assert_eq!(
        title("S-G", "astar:course=cs188"),
        "A* · cs188 · repeats copies · ties path"
    );
    assert_eq!(
        title("S-G", "dfs:course=cs50"),
        "DFS · cs50 · repeats first · reverse-listed"
    );
    assert_eq!(
        title("S-G", "dijkstra:course=aima"),
        "Dijkstra · aima · repeats reopen · ties oldest · listed"
    );
    for (options, reason) in [
        ("jps", "a graph has none"),
        ("diagonal", "no diagonals"),
        ("order=UDLR", "for mazes"),
    ] {
        assert!(title("S-G", options).contains(reason), "{options}");
    }
}

#[test]
fn a_search_uses_the_table_that_it_names_and_by_default_the_first() {
    let graph = Graph::sketch("S>A 1, S>B 1, A>G 1, B>G 2");
    let a = graph.find("A").unwrap();
    let graph = graph
        .with_named_h("h1", [(a, Amount::ONE)])
        .with_named_h("Manhattan", [(a, Amount::whole(9))])
        .with_named_h("x", []);
    let rules = |text: &str| Rules::for_graph(text.parse().unwrap(), &graph);
    for (text, title, h) in [
        ("astar", "A* · h1", 1),
        ("astar:heuristic=given", "A* · h1", 1),
        ("astar:heuristic=manhattan", "A* · Manhattan", 9),
        ("greedy:heuristic=x", "Greedy · x", 0),
        ("astar:heuristic=zero", "A* · zero", 0),
    ] {
        let chosen = rules(text).unwrap();
        assert_eq!(chosen.title(), title);
        let run = Run::of(&graph, 0, chosen);
        assert_eq!(run.space().h(a.into()), Some(Amount::whole(h).into()));
        assert_eq!(rules(&chosen.options().to_string()), Ok(chosen));
    }
    assert_eq!(rules("bfs:heuristic=h1"), rules("bfs"));
    for text in ["astar:heuristic=nope", "bfs:heuristic=octile"] {
        assert!(rules(text).unwrap_err().to_string().contains("h1"));
    }
}
