//! Marking what was asked: the path that a named search finds, a table's columns, and an order of
//! expanded places.

use proptest::prelude::*;
use proptest::sample::Index;

use crate::classroom::homework::{
    Fault, Figure, Given, Kind, Listed, Mark, Marker, Strictness, Work, orders,
};
use crate::model::graph::{Amount, GraphBuilder};
use crate::model::maze::Direction::{Down, Right};
use crate::model::maze::Maze;
use crate::search::tests::graphs::{any_graph, every_graph_rule};
use crate::search::tests::{any_maze, every_rule, seeded};
use crate::search::{Entry, ManualSearch, Outcome, Place, Problem, Rules, Run, Solver};

/// A* takes S A B D C E G and finds S A B D C G, at cost 9. Greedy finds S B E G, at cost 14.
fn exam() -> Problem {
    let edges = "SA2 SB5 SF1 AB1 AC6 AD4 BD2 BE7 CG3 DC1 DE3 DG7 EG2";
    let amount = |digit: &str| Amount::whole(digit.parse().unwrap());
    let mut builder = GraphBuilder::default();
    for edge in edges.split(' ') {
        builder
            .add_edge(&edge[..1], &edge[1..2], amount(&edge[2..]))
            .unwrap();
    }
    let graph = builder.build(true).unwrap().0;
    let node = |name: &str| graph.find(name).unwrap();
    let h: Vec<_> = "S8 A6 B5 C3 D4 E1 F9 G0"
        .split(' ')
        .map(|item| (node(&item[..1]), amount(&item[1..])))
        .collect();
    let starts = [node("S")];
    let ends = [node("G")];
    Problem::Graph(graph.with_h(h).with_points(&starts, &ends))
}

fn sheet_marker(problem: &Problem, rules: Rules, strictness: Strictness) -> Marker<'_> {
    Marker {
        problem,
        rules,
        strictness,
        ask: "order,path,cost".parse().unwrap(),
        is_algorithm_named: true,
        plain_a_star: None,
    }
}

fn named<'p>(problem: &'p Problem, options: &str) -> Marker<'p> {
    let rules = problem.rules(options.parse().unwrap()).unwrap();
    sheet_marker(problem, rules, Strictness::Exact)
}

/// Nodes with one-letter names, each perhaps with a number, as in `A8 B`.
fn nodes(problem: &Problem, text: &str) -> Vec<Listed> {
    let graph = problem.graph().unwrap();
    let node = |item: &str| Listed {
        figures: Vec::from_iter(Figure::whole(&item[1..]).map(|number| (None, number))),
        ..Place::from(graph.find(&item[..1]).unwrap()).into()
    };
    text.split_whitespace().map(node).collect()
}

fn path_mark(marker: Marker, given: &Given) -> Mark {
    let best = Solver::new(marker.problem, marker.rules.optimal())
        .solve(0)
        .outcome;
    marker.mark_path(0, given, &best).unwrap()
}

fn exam_path_mark(marker: Marker, order: &str, path: &str, cost: &str) -> Mark {
    let given = Given {
        order: Some(nodes(marker.problem, order)),
        path: Some(Work::List(Some(Kind::Path), nodes(marker.problem, path))),
        cost: Figure::whole(cost),
        ..Given::default()
    };
    path_mark(marker, &given)
}

#[test]
fn the_cheapest_path_is_wrong_where_a_named_search_finds_another() {
    let problem = exam();
    let greedy = named(&problem, "greedy");
    assert_eq!(
        exam_path_mark(greedy, "S B E G", "S B E G", "14").fault,
        None
    );
    let mark = exam_path_mark(greedy, "S B E G", "S A B D C G", "9");
    assert_eq!((mark.fault, mark.points), (Some(Fault::Convention), 0.0));
    assert!(
        mark.message
            .contains("not the path that Greedy finds, whose move 1 goes to B, not A.")
    );
    let unnamed = Marker {
        is_algorithm_named: false,
        ..greedy
    };
    assert_eq!(
        exam_path_mark(unnamed, "S B E G", "S A B D C G", "9").fault,
        None
    );
}

#[test]
fn a_path_and_cost_that_follow_from_a_wrong_order_are_right() {
    let problem = exam();
    let astar = named(&problem, "astar");
    assert_eq!(
        exam_path_mark(astar, "S A B D G", "S A B D G", "12").fault,
        None
    );
    assert_eq!(
        exam_path_mark(astar, "S A B D G", "S A B D C G", "9").fault,
        None
    );
    assert_eq!(
        exam_path_mark(astar, "S A B D G", "S A B D G", "9").fault,
        Some(Fault::Cost)
    );
    assert_eq!(
        exam_path_mark(astar, "S A B D G", "S B E G", "14").points,
        0.0
    );
    assert_eq!(
        exam_path_mark(astar, "S A B D C E G", "S A B D G", "12").points,
        0.0
    );
}

#[test]
fn with_any_ties_bfs_can_find_every_shortest_path() {
    let problem: Problem = Maze::sketch("S.../..../...G").into();
    let exact = named(&problem, "bfs");
    let loose = sheet_marker(&problem, exact.rules, Strictness::AnyTies);
    let zigzag = Given {
        path: Some(Work::Moves(
            [Right, Down, Right, Down, Right].into_iter().collect(),
        )),
        cost: Figure::whole("5"),
        ..Given::default()
    };
    assert_eq!(path_mark(exact, &zigzag).points, 0.5);
    assert_eq!(path_mark(loose, &zigzag).points, 1.0);
}

#[test]
fn an_order_of_expanded_nodes_may_leave_out_only_its_goal() {
    let problem = exam();
    let astar = named(&problem, "astar");
    let expanded = |list| orders::mark_expanded(astar, 0, &nodes(&problem, list)).unwrap();
    assert_eq!(expanded("S A B D C E").fault, None);
    assert_eq!(expanded("S A B D C E G").fault, None);
    assert!(expanded("S A B D C").fault.is_some());
    assert_eq!(
        expanded("S A B D E C").points,
        expanded("S A B D E C G").points
    );
    assert!(
        orders::mark(astar, 0, &nodes(&problem, "S A B D C E"))
            .unwrap()
            .fault
            .is_some()
    );
}

#[test]
fn a_lost_tie_costs_half_of_a_wrong_choice() {
    let problem = exam();
    let astar = named(&problem, "astar");
    let points = |list| astar.mark_order(0, &nodes(&problem, list)).unwrap().points;
    assert_eq!(points("S A B D E C G"), 5.0 / 6.0);
    assert_eq!(points("S A B D F C E G"), 4.0 / 6.0);
}

#[test]
fn added_and_frontier_cells_are_marked() {
    let problem = exam();
    let mark = |added: &str, frontiers: [&str; 2]| {
        let mut rows = nodes(&problem, "S A B D C E G");
        rows[0].added = Some(nodes(&problem, added));
        for (row, frontier) in rows.iter_mut().zip(frontiers) {
            row.frontier = Some(nodes(&problem, frontier));
        }
        named(&problem, "astar").mark_order(0, &rows).unwrap()
    };
    let second = "B8 D10 F10 C11";
    assert_eq!(mark("F B A", ["A8 F10 B10", second]).fault, None);
    for (added, first, reason) in [
        ("A B", "A B F", "Added lacks F"),
        ("A B F G", "A B F", "Added should not have G"),
        ("A B F", "A B", "Frontier lacks F"),
        ("A B F", "A7 B F", "A under Frontier has f = 8, not 7"),
    ] {
        let mark = mark(added, [first, second]);
        assert!(mark.message.contains(reason), "{reason}");
        assert_eq!(mark.points, 6.0 / 6.5);
    }
    let carried_down = mark("A B F", ["A B", "B D C"]);
    assert_eq!(carried_down.points, 6.0 / 6.5);
    let unsorted = mark("A B F", ["A B F", "C F D B"]);
    assert!(unsorted.message.contains("Frontier should begin with B"));
}

/// Makes a search with some ties, and marks its whole table and its path.
fn check_own_search(
    problem: &Problem,
    rules: Rules,
    strictness: Strictness,
    choices: &[Index],
) -> Result<(), TestCaseError> {
    let key = Run::of(problem, 0, rules);
    if matches!(key.outcome(), Some(Outcome::GaveUp(_))) || key.steps() > 60 {
        return Ok(());
    }
    let mut search = ManualSearch::new(problem, 0, rules);
    for choice in choices.iter().cycle().take(100) {
        let Some(next) = search.next_place() else {
            break;
        };
        let mut allowed = vec![next];
        if strictness == Strictness::AnyTies {
            let run = search.run();
            run.for_each_waiting(run.steps(), |place| allowed.push(place));
            allowed.retain(|&place| search.allows(place));
        }
        search.take(*choice.get(&allowed));
    }
    let run = search.run();
    let Some(way) = run.way() else { return Ok(()) };
    let item = |entry: &Entry<Place>| Listed::from(entry.at);
    let mut rows = Vec::new();
    for step in (1..).map_while(|number| run.step(number)) {
        rows.push(Listed {
            added: Some(step.added().chain(step.updated()).map(item).collect()),
            frontier: Some(run.frontier(step.number, 30).iter().map(item).collect()),
            ..item(&step.taken)
        });
    }
    let marker = sheet_marker(problem, rules, strictness);
    let mark = marker.mark_order(0, &rows).unwrap();
    prop_assert_eq!(mark.fault, None, "{:?}", mark.message);
    let path = way.places(run.space().start()).map(Listed::from).collect();
    let given = Given {
        path: Some(Work::List(Some(Kind::Path), path)),
        ..Given::default()
    };
    let asks_for_path = Marker {
        ask: "path".parse().unwrap(),
        ..marker
    };
    let mark = path_mark(asks_for_path, &given);
    prop_assert_eq!(mark.fault, None, "{:?}", mark.message);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn in_a_maze_the_table_and_path_of_an_allowed_search_are_right(maze in any_maze(), rules in every_rule(), choices: [Index; 13]) {
        for strictness in [Strictness::Exact, Strictness::AnyTies] {
            check_own_search(&maze.clone().into(), rules, strictness, &choices)?;
        }
    }

    #[test]
    fn on_a_graph_the_table_and_path_of_an_allowed_search_are_right(listed in any_graph(), rules in every_graph_rule(), choices: [Index; 13]) {
        for strictness in [Strictness::Exact, Strictness::AnyTies] {
            check_own_search(&Problem::Graph(listed.build()), rules, strictness, &choices)?;
        }
    }
}
