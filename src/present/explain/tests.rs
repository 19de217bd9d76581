use proptest::prelude::*;

use super::*;
use crate::model::maze::{Maze, Position};
use crate::search::tests::graphs::{any_graph, every_graph_rule};
use crate::search::tests::{any_maze, every_rule, seeded};
use crate::search::{Cost, Outcome, Repeats, Rules, Run};

fn recorded(sketch: &str, options: &str) -> Run {
    let maze = Maze::sketch(sketch);
    Run::of(
        &maze,
        0,
        Rules::for_grid(options.parse().unwrap(), maze.grid()).unwrap(),
    )
}

fn verdict(run: &Run) -> Option<SearchVerdict> {
    let best = best_outcome(
        run.problem(),
        run.start_index(),
        run.rules(),
        run.outcome()?,
    );
    SearchVerdict::new(run, &Hindsight::new(run.problem(), 0, run.rules(), best))
}

#[test]
fn a_tie_names_the_rival_and_the_rule_that_broke_it() {
    let says = |options, step| sentence(&recorded("S../.../..G", options), step).to_string();
    assert_eq!(
        says("astar", 2),
        "Took 1,0: f = 1 + 3 = 4 ties with 0,1; it is the oldest with the lowest h. Expanded it: added 2,0 and 1,1."
    );
    assert!(
        says("astar", 4)
            .starts_with("Took 2,1: f = 3 + 1 = 4 ties with 1,1 and 0,1; its h is lower (1 < 2).")
    );
    assert!(
        says("astar:ties=newest", 2)
            .starts_with("Took 0,1: f = 1 + 3 = 4 ties with 1,0; it was added last.")
    );
    assert_eq!(
        says("bfs", 3),
        "Took 0,1: the oldest of 3 in the queue, added at step 1. Expanded it: added 0,2; skipped 1,1 (already added)."
    );
}

#[test]
fn an_improvement_says_from_what_to_what() {
    let text = sentence(&recorded("S../.9./..G", "dijkstra:diagonal"), 2);
    assert!(
        text.contains("improved 1,1 from g = 12.728 to 10;"),
        "{text}"
    );
}

#[test]
fn a_verdict_gives_the_excess_and_its_cause() {
    let text = |sketch, options| {
        verdict(&recorded(sketch, options))
            .unwrap()
            .text
            .to_string()
    };
    assert_eq!(
        text("S9G/...", "bfs"),
        "Not optimal: cost 10 is 6 more than the best, 4. BFS counts moves and ignores terrain."
    );
    assert_eq!(
        text("S9G/...", "astar"),
        "Optimal: no path costs less than 4."
    );
    assert!(text("S.G", "greedy").contains("no guarantee"));
    let misled = text(
        "....../S#..../...#.G/...#..",
        "astar:diagonal:heuristic=manhattan",
    );
    assert!(
        misled.contains("the best, 6.828. The heuristic is not admissible"),
        "{misled}"
    );
}

#[test]
fn other_rules_for_repeats_are_told_as_they_happen() {
    let says = |sketch, options, step| sentence(&recorded(sketch, options), step).to_string();
    assert_eq!(
        says("S..G", "bfs:repeats=copies", 3),
        "Threw away a copy of 0,0, taken before. Took 2,0, the only cell in the queue (g = 2). Expanded it: added 1,0 and 3,0."
    );
    assert_eq!(
        says("S..G", "iddfs", 3),
        "Took 1,0, the only cell in the stack (g = 1). Expanded it: cut off 2,0. The stack is empty, so round 3 begins, up to 2 moves."
    );
    assert!(
        says("S.#G", "iddfs", 3).ends_with("This round cut nothing off, so there is no way out.")
    );
    assert!(
        says("S..G", "iddfs:depth-limit=1", 2)
            .ends_with("Nothing is left within the limit, so the search gives up.")
    );
}

#[test]
fn a_verdict_weighs_steps_against_the_frontier_and_never_takes_giving_up_for_no_way_out() {
    let text = |sketch, options| {
        verdict(&recorded(sketch, options))
            .unwrap()
            .text
            .to_string()
    };
    assert_eq!(
        text("S..G", "iddfs"),
        "Optimal: no path costs less than 3. It took 4 cells in 10 steps, with at most 1 in its frontier; \
         BFS needs 4 steps and a frontier of 1."
    );
    assert!(
        text("S..G", "dfs:repeats=tree:max-steps=9")
            .starts_with("It gave up after 9 steps, though there is a path")
    );
    assert!(text("S#/#G", "bfs:diagonal").contains("with corners set to squeeze"));
    assert_eq!(verdict(&recorded("S#G", "bfs:diagonal")), None);
}

#[test]
fn a_cell_that_was_never_taken_says_why() {
    let run = recorded("..S.G#.", "astar");
    let last_line = |x, distance: Option<u32>| {
        place_story(&run, Position::new(x, 0).into(), distance.map(Cost::whole))
            .pop()
            .unwrap()
            .text
    };
    assert_eq!(
        last_line(1, Some(3)),
        "Never taken: its f is 4, and the search stopped at 2."
    );
    assert_eq!(
        last_line(0, Some(4)),
        "Never added: its neighbour 1,0 was still in the frontier at the last step."
    );
    assert_eq!(last_line(5, None), "A wall is never added.");
    assert_eq!(event_steps(&run, Position::new(3, 0).into()), [1, 2]);
}

#[test]
fn runs_differ_where_they_first_take_different_cells() {
    let (bfs, a_star) = (recorded(".S.G", "bfs"), recorded(".S.G", "astar"));
    assert_eq!(first_difference(&[&bfs, &a_star]), Some(2));
    assert_eq!(
        first_difference(&[&bfs, &recorded(".S.G", "dijkstra")]),
        None
    );
}

#[test]
fn a_students_steps_are_told_as_they_were_made() {
    let maze = Maze::sketch("S../.#./..G");
    let list = [(0, 0), (0, 1), (0, 2), (1, 1), (1, 2)].map(|(x, y)| Position::new(x, y).into());
    let run = Run::following(&maze, 0, Rules::maze_defaults(crate::Algorithm::Bfs), &list);
    assert_eq!(
        [2, 3, 4, 5].map(|step| sentence(&run, step).to_string()),
        [
            "Took 0,1, which only loses a tie: it and 1,0 were both added at step 1, and the order ULRD puts right \
             before down. Expanded it: added 0,2.",
            "Took 0,2 out of turn: it was added at step 2, and 1,0 is older, from step 1. Expanded it: added 1,2.",
            "The list has 1,1, which cannot be taken: it is a wall, and 1,0 is the oldest cell in the queue.",
            "The list has 1,2. No frontier is known, as step 4 was not possible.",
        ]
    );
}

#[test]
fn a_note_names_cells_and_not_thousands() {
    let note = Phrase::with_cells_found(
        "Of 1,000 cells, see (3,4) and 10,6.",
        crate::search::Coordinates::Xy,
        &Run::of(
            Maze::sketch("SG"),
            0,
            Rules::maze_defaults(crate::Algorithm::Bfs),
        ),
    );
    let named: Vec<_> = note
        .mentions()
        .iter()
        .map(|(bytes, place)| (&note[bytes.clone()], place.as_cell().unwrap()))
        .collect();
    assert_eq!(
        named,
        [("3,4", Position::new(3, 4)), ("10,6", Position::new(10, 6))]
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_can_be_told_line_by_line(maze in any_maze(), rules in every_rule()) {
        let run = Run::of(&maze, 0, rules);
        let listing = pseudocode(rules);
        prop_assert!(listing.iter().all(|row| row.text.chars().count() <= 30), "{:?}", listing);
        for number in 1..=run.steps().min(25) {
            let text = sentence(&run, number);
            let taken = run.taken(number).unwrap();
            let (bytes, place) = text.mentions().iter().find(|(bytes, _)| text[..bytes.start].contains("Took")).unwrap().clone();
            prop_assert_eq!((&text[bytes], place), (&*taken.as_cell().unwrap().to_string(), taken));
            prop_assert!(text.chars().count() <= 150 || !text.contains("skipped"), "{}", text);
            prop_assert!(!(text.contains("Expanded") && run.step(number).unwrap().neighbours.is_empty()), "{}", text);
            prop_assert!(listing.iter().any(|row| row.line == highlighted_line(&run, number)));
            let beats = beats(&run, number);
            let gone = 1 + run.step(number).unwrap().discarded.len();
            let mut during = run.frontier_during(number, &beats[0].pending, 99);
            during.retain(|entry| entry.parent.is_some() || entry.since == 0);
            let pruned = run.pruned(number);
            during.extend(pruned.into_iter().filter(|entry| entry.since < number));
            during.sort_by(|a, b| run.compare_entries(a, b));
            let is_last_of_copies = number == run.steps() && rules.repeats == Repeats::Copies;
            prop_assert!(is_last_of_copies || during == run.frontier(number - 1, 99 + gone)[gone..]);
            prop_assert!(beats.last().unwrap().pending.is_empty());
        }
    }

    #[test]
    fn a_verdict_offers_a_better_path_exactly_when_there_is_one(maze in any_maze(), rules in every_rule()) {
        let run = Run::of(&maze, 0, rules);
        let cheapest = Run::of(&maze, 0, Rules { algorithm: crate::Algorithm::Dijkstra, ..rules.optimal() });
        prop_assume!(matches!(run.outcome(), Some(Outcome::Found { .. })));
        let costs = run.outcome().unwrap().cost().zip(cheapest.outcome().unwrap().cost());
        prop_assert_eq!(verdict(&run).map(|verdict| verdict.better.is_some()), costs.map(|(found, least)| found > least));
    }
}

fn graph_verdict(graph: &str, options: &str) -> String {
    let graph = crate::model::graph::Graph::sketch(graph);
    verdict(&Run::of(
        &graph,
        0,
        Rules::for_graph(options.parse().unwrap(), &graph).unwrap(),
    ))
    .unwrap()
    .text
    .to_string()
}

#[test]
fn a_verdict_on_a_graph_names_the_node_or_the_edge_that_misled_the_search() {
    let late = "S>A 2, S>B 1, A>C 1, B>C 4, C>G 6 | S 4, A 7, B 2, C 1";
    assert_eq!(
        graph_verdict(late, "astar"),
        "Not optimal: cost 11 is 2 more than the best, 9. The heuristic is not consistent: from A to C, h falls from 7 \
         to 1 at a cost of 1. So C was taken with g = 5, before the way that costs 3."
    );
    assert!(
        graph_verdict(late, "astar:repeats=reopen")
            .starts_with("Optimal: no path costs less than 9.")
    );
    let scared = "S>A 1, A>G 3, S>G 5 | A 6";
    for options in ["astar", "idastar", "astar:repeats=tree"] {
        assert!(
            graph_verdict(scared, options)
                .contains("not admissible: h = 6 at A, where only 3 is left."),
            "{options}"
        );
    }
    assert!(
        graph_verdict(scared, "dijkstra:stop-on=added").contains("It stops when an end is added")
    );
    assert!(graph_verdict(scared, "bfs").contains("BFS counts edges and ignores their costs."));
    assert!(
        graph_verdict("S>A 1, A>G 3 | A 6", "astar")
            .contains("no guarantee. The heuristic is not admissible")
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_run_on_a_graph_is_told_in_its_words_and_every_miss_has_a_cause(listed in any_graph(), rules in every_graph_rule()) {
        let run = Run::of(&listed.build(), 0, rules);
        let mut texts: Vec<String> = pseudocode(rules).into_iter().map(|row| row.text).collect();
        for step in 0..=run.steps().min(12) {
            texts.push(sentence(&run, step).to_string());
            texts.extend(beats(&run, step).iter().map(|beat| beat.text.to_string()));
        }
        for node in listed.build().nodes() {
            texts.extend(place_story(&run, node.into(), None).into_iter().map(|line| line.text));
        }
        let verdict = verdict(&run);
        prop_assert_eq!(verdict.is_none(), run.outcome() == Some(&Outcome::NoWayOut));
        texts.extend(verdict.map(|verdict| verdict.text.to_string()));
        for text in texts {
            prop_assert!(["cell", "wall", "maze", "blocked", "terrain"].iter().all(|word| !text.contains(word)), "{}", text);
        }
    }
}
