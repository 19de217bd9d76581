use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::model::graph::{Amount, Graph, GraphBuilder};
use crate::search::tests::graphs::{any_graph, every_graph_rule};
use crate::search::tests::seeded;
use crate::search::{Cost, EdgeOrder, Order, Outcome, Place, Run, Ties};
use crate::support::random::Random;

/// A* takes S B C A D G and finds S B C G, for 11. The cheapest path is S A C G, for 9.
fn detour() -> Problem {
    Problem::Graph(Graph::sketch(
        "S>A 2, S>B 1, A>C 1, B>C 4, B>D 3, C>G 6, D>G 9 | S 4, A 7, B 2, C 1, D 6, G 0",
    ))
}

/// A line of nodes from the first to the last, with a dead end off the first, whose name comes before theirs.
fn line(names: &[&str]) -> Problem {
    let mut builder = GraphBuilder::default();
    names
        .windows(2)
        .for_each(|pair| builder.add_edge(pair[0], pair[1], Amount::ONE).unwrap());
    builder.add_edge(names[0], "!", Amount::ONE).unwrap();
    let graph = builder.build(false).unwrap().0;
    let [start, end] = [names[0], names[names.len() - 1]].map(|name| graph.find(name).unwrap());
    Problem::Graph(graph.with_points(&[start], &[end]))
}

#[test]
fn every_spelling_of_an_order_is_read() {
    for answer in [
        "S B C A D G",
        "S, B, C, A, D, G.",
        "S-B-C-A-D-G",
        "S → B → C → A → D → G",
        "SBCADG",
        "S: 0\nB: 1\nC: 5\nA: 2\nD: 4\nG: 11",
        "step,node,g\n#N/A,S,0\n2,B,1\n,C,5\n4,A,2\n5,D,4\n6,G,11",
        "s b c a d g",
        "[\"S\", \"B\", \"C\", \"A\", \"D\", \"G\"]",
        "A* by Ada\nS\nB\nC\nA\nD\nG",
        "1. S\n2. B\n3. C\n4. A\n5. D\n6. G",
        "Expanded: S(4), B(3), C(6), A(9), D(10), G(11)",
        "The nodes are visited in the order S, B, C, A, D and G",
        "[('S', 0), ('B', 1), ('C', 5), ('A', 2), ('D', 4), ('G', 11)]",
        "Step | Node | g\n1 | S | 0\n2 | B | 1\n3 | C | 5\n4 | A | 2\n5 | D | 4\n6 | G | 11",
    ] {
        assert_eq!(
            summary(checked(&detour(), "astar", "", answer)),
            "order right",
            "{answer}"
        );
    }
}

#[test]
fn an_order_a_path_and_a_cost_are_told_apart() {
    for (answer, marks) in [
        ("S B C G", "path right"),
        ("SACG", "path right"),
        ("SBCADG\nSBCG", "order right, path right"),
        ("SBCG\nSBCADG", "order right, path right"),
        (
            "Order: S B C A D G; Path: S B C G; Cost: 11",
            "order right, path right",
        ),
        (
            "Order: S B C A D G\nPath from S to G: S-B-C-G (cost 9)",
            "order right, path cost",
        ),
        (
            "A shortest path is S -> A -> C -> G with a cost of 9",
            "path right",
        ),
        (
            "a) order of expansion: S B C A D G\nb) path: S-B-C-G\nc) cost: 11",
            "order right, path right",
        ),
        (
            "Path returned: S->B->C->G\nTotal cost = 1+4+6 = 12",
            "path cost",
        ),
        ("(['S', 'B', 'C', 'G'], 12)", "path cost"),
        (
            "Popped S\nPushed A\nPopped B\nPopped C\nPopped A\nPopped D\nPopped G\nFound! [S, B, C, G]",
            "order right, path right",
        ),
        ("Path: S-B-C-G (12)", "path cost"),
        ("Path: S-B-C-G (11)", "path right"),
        ("S: 0\nB: 99\nC: 5\nA: 2\nD: 4\nG: 11", "order numbers"),
        ("Path: S B D G", "path longer"),
        ("Path: S C G", "path blocked"),
        ("S(4) B(3) C(7) A(9) D(10) G(11)", "order numbers"),
        ("no path", "path missing"),
    ] {
        assert_eq!(
            summary(checked(&detour(), "astar", "", answer)),
            marks,
            "{answer}"
        );
    }
}

#[test]
fn names_may_hold_what_parts_them() {
    for names in [
        ["Rimnicu Vilcea", "Baden-Baden", "Baden"],
        ["0,0", "3,4", "10,2"],
        ["1", "12", "2"],
        ["Start", "path", "a (b)"],
        ["a", "A", "g"],
    ] {
        for gap in [" ", ", ", "-", " -> ", "\n"] {
            let answer = names.join(gap);
            assert_eq!(
                summary(checked(&line(&names), "dfs:order=listed", "", &answer)),
                "order right",
                "{answer}"
            );
            assert_eq!(
                summary(checked(
                    &line(&names),
                    "bfs",
                    "",
                    &format!("Path: {answer}")
                )),
                "path right",
                "{answer}"
            );
        }
    }
}

#[test]
fn an_unknown_name_gets_the_nearest() {
    let towns = line(&["Arad", "Sibiu", "Fagaras", "Bucharest"]);
    for (answer, name) in [
        ("Arad, Sibui, Fagaras, Bucharest", "Sibiu"),
        ("Path: Arad -> Sibiu -> Fagaras -> Bucarest", "Bucharest"),
        ("Arda Sibiu Fagaras Bucharest", "Arad"),
        ("Arad\nSibiu\nFagras\nBucharest", "Fagaras"),
    ] {
        let error = summary(checked(&towns, "bfs", "", answer));
        assert!(
            error.contains(&format!("is not a node of the graph; did you mean {name}?")),
            "{answer}: {error}"
        );
    }
    assert!(summary(checked(&detour(), "astar", "", "S B X A D G")).contains("'X' is not a node"));
}

#[test]
fn a_list_by_other_rules_is_recognised() {
    let graph = Problem::Graph(Graph::sketch(
        "S-C, S-A, S-B, A-B, A-D, C-D, B-E, E-G 5, D-G 5",
    ));
    for (set, used, hint) in [
        ("bfs", "bfs:order=reverse-names", "--order reverse-names"),
        ("dijkstra", "dijkstra:ties=newest", "--ties newest"),
        ("bfs", "bfs:repeats=path", "--repeats path"),
        ("dfs", "dfs:course=cs50", "--course cs50"),
    ] {
        let run = Run::of(&graph, 0, graph.rules(used.parse().unwrap()).unwrap());
        let report = checked(&graph, set, "order", &written(&run, run.order())).unwrap();
        assert!(
            report.marks[0].message.contains(hint),
            "{used}: {}",
            report.marks[0].message
        );
    }
}

fn written(run: &Run, places: impl Iterator<Item = Place>) -> String {
    places
        .map(|place| run.space().name(place))
        .collect::<Vec<_>>()
        .join(", ")
}

/// A best-first search over whole ways that settles each tie by chance, unless it runs long.
fn by_chance(run: &Run, graph: &Graph, random: &mut Random) -> Option<Vec<Place>> {
    let (space, rules) = (run.space(), run.rules());
    let (mut ways, mut taken) = (vec![(vec![space.start()], Cost::ZERO)], Vec::new());
    let rank = |(way, g): &(Vec<Place>, Cost)| {
        let h = space.h(way[way.len() - 1]);
        rules.f(*g, h).or(h).unwrap_or(*g)
    };
    while let Some(best) = ways.iter().map(rank).min() {
        let tied = (0..ways.len())
            .filter(|&index| rank(&ways[index]) == best)
            .collect::<Vec<_>>();
        let (way, g) = ways.remove(*random.pick(tied.iter())?);
        let at = way[way.len() - 1];
        taken.push(at);
        if space.is_end(at) || taken.len() > 40 {
            break;
        }
        let onward = graph
            .out_edges(at.as_node().unwrap())
            .iter()
            .filter(|exit| !way.contains(&exit.to.into()));
        ways.extend(
            onward.map(|exit| ([&way[..], &[exit.to.into()]].concat(), g + exit.cost.into())),
        );
    }
    (taken.len() <= 40).then_some(taken)
}

#[test]
fn any_ties_follows_edges_that_cost_nothing() {
    let mut random = Random::new(1);
    for sketch in [
        "S-A 0, S-B 0, A-B 0, A-C 0, B-C 0, C-C 0, C-G 1",
        "S-A, S-B, A-C 0, B-C 0, A-B 0, C-D 0, D-G 2 | A 1, B 1, C 1, D 0",
    ] {
        let graph = Graph::sketch(sketch);
        for options in ["dijkstra", "astar", "astar:weight=0", "greedy"]
            .map(|search| format!("{search}:repeats=path"))
        {
            let problem = Problem::from(&graph);
            let run = Run::of(
                &problem,
                0,
                problem.rules(options.parse().unwrap()).unwrap(),
            );
            for list in (0..25).filter_map(|_| by_chance(&run, &graph, &mut random)) {
                let answer = written(&run, list.into_iter());
                assert_eq!(
                    summary(checked(
                        &problem,
                        &format!("{options}:any-ties"),
                        "order",
                        &answer
                    )),
                    "order right",
                    "{sketch} {options} {answer}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_search_with_any_ties_is_right_with_its_numbers_path_and_cost(
        listed in any_graph(),
        set in every_graph_rule(),
        listing in select(EdgeOrder::ALL),
        ties in select(Ties::ALL),
    ) {
        let problem = Problem::Graph(listed.build());
        let [key, other] = [set, Rules { order: Order::of_edges(listing), ties, ..set }].map(|rules| Run::of(&problem, 0, rules));
        if [&key, &other].iter().any(|run| matches!(run.outcome(), Some(Outcome::GaveUp(_)))) {
            return Ok(());
        }
        let mark = |run: &Run, strictness| {
            let answer = super::points::Sheet::of(run).written(run, 0);
            let marker = Marker { problem: &problem, rules: set, strictness, ask: "numbers,path,cost".parse().unwrap(), is_algorithm_named: false, plain_a_star: None };
            (marker.mark(answer.as_bytes()).unwrap(), answer)
        };
        for (report, answer) in [mark(&key, Strictness::Exact), mark(&other, Strictness::AnyTies)] {
            prop_assert_eq!(report.first_fault(), None, "{}", answer);
        }
        let expected = (!key.order().eq(other.order())).then_some(Fault::Convention);
        let marker = Marker { problem: &problem, rules: set, strictness: Strictness::Exact, ask: "order".parse().unwrap(), is_algorithm_named: false, plain_a_star: None };
        prop_assert_eq!(marker.mark(written(&other, other.order()).as_bytes()).unwrap().marks[0].fault, expected);
    }
}
