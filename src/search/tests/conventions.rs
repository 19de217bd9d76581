//! Every course's rules, against the rules written naively and against published answers.

use proptest::prelude::*;
use proptest::sample::select;

use super::naive::{Ending, Naive, Problem};
use super::properties::{any_maze, any_rules, close, maze_of, seeded};
use crate::model::maze::Maze;
use crate::search::*;

/// Any rules but jump points', with few enough steps for a quick test.
pub fn every_rule() -> impl Strategy<Value = Rules> {
    let plain_only = select(
        &[
            None,
            None,
            None,
            None,
            Some(Algorithm::Iddfs),
            Some(Algorithm::IdaStar),
            Some(Algorithm::HillClimbing),
            Some(Algorithm::Beam),
        ][..],
    );
    let depth = prop::option::weighted(0.3, (0..6u32).prop_map(Limit));
    (
        any_rules(),
        plain_only,
        select(Repeats::ALL),
        select(Ties::ALL),
        depth,
        1..150u32,
        1..5u32,
    )
        .prop_map(|(rules, plain_only, repeats, ties, depth, steps, width)| {
            let algorithm = plain_only.unwrap_or(rules.algorithm);
            let repeats = match algorithm {
                Algorithm::Bidirectional => Repeats::Update,
                _ if algorithm.method().bound.is_some() && repeats != Repeats::Tree => {
                    Repeats::Path
                }
                _ => repeats,
            };
            let depth_limit = depth.filter(|_| algorithm == Algorithm::Iddfs);
            Rules {
                algorithm,
                repeats,
                ties,
                depth_limit,
                max_steps: Limit(steps),
                beam_width: if algorithm == Algorithm::Beam {
                    Limit(width)
                } else {
                    rules.beam_width
                },
                ..rules
            }
        })
}

/// Holds every step of `run`, with its frontier and its ending, to the naive search.
pub fn check_against_naive(run: &Run, mut naive: Naive) {
    let is_single = !run.rules().repeat().keeps_copies();
    for number in 1..=run.steps() {
        let limit = naive.limit;
        let (step, (taken, changed)) = (run.step(number).unwrap(), naive.step().unwrap());
        let mut way = Vec::new();
        run.for_each_ancestor(step.taken.at, number, |place| way.insert(0, place));
        assert_eq!(way, taken.places, "at step {number}");
        assert!(close(step.taken.g, taken.g) && step.taken.h.is_none_or(|h| close(h, taken.h)));
        assert!(
            run.round(number)
                .zip(limit)
                .map_or(limit.is_none(), |(round, limit)| close(round.limit, limit))
        );
        assert!(
            step.fates()
                .filter_map(Fate::pushed)
                .map(|entry| entry.at)
                .eq(changed),
            "at step {number}"
        );

        let pruned: Vec<Place> = step.pruned.iter().map(|entry| entry.at).collect();
        assert_eq!(Some(&pruned), naive.pruned.last(), "at step {number}");

        let frontier = run.frontier(number, usize::MAX);
        let listed: Vec<_> = frontier
            .iter()
            .map(|entry| (entry.at, entry.parent))
            .collect();
        let expected: Vec<_> = naive
            .frontier
            .iter()
            .map(|way| (way.at, way.places.iter().rev().nth(1).copied()))
            .collect();
        assert_eq!(
            (&listed, run.frontier_len(number)),
            (&expected, expected.len()),
            "at step {number}"
        );
        assert_eq!(run.frontier(number, 2), frontier[..frontier.len().min(2)]);
        let mut waiting = std::collections::BTreeSet::new();
        run.for_each_waiting(number, |place| _ = waiting.insert(place));
        assert_eq!(
            waiting,
            listed
                .iter()
                .map(|entry| entry.0)
                .filter(|&place| !run.is_stale(place, number))
                .collect()
        );
        for (&place, way) in &naive.reached {
            assert_eq!(run.is_waiting(place, number), waiting.contains(&place));
            assert!(!is_single || close(run.entry(place, number).unwrap().g, way.g));
        }
    }
    match (run.outcome().unwrap(), naive.ending.unwrap()) {
        (found @ Outcome::Found { .. }, Ending::Found(way)) => {
            assert_eq!(*found, run.space().outcome(&way))
        }
        (Outcome::Found { .. }, Ending::Met) | (Outcome::NoWayOut, Ending::NoWayOut) => {}
        (Outcome::GaveUp(_), Ending::GaveUp) => {}
        (ours, naive) => panic!("{ours:?} should be {naive:?}"),
    }
}

fn small_maze() -> impl Strategy<Value = Maze> {
    prop_oneof![
        any_maze(),
        maze_of(5, 4, &[&[1], &[0, 1, 1], &[0, 1, 1, 2, 7]])
    ]
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn every_step_follows_the_rules(maze in small_maze(), mut rules in every_rule(), plain in prop::bool::weighted(0.2)) {
        if plain {
            rules = Rules { order: rules.order, max_steps: rules.max_steps, ..Rules::maze_defaults(rules.algorithm) };
        }
        // Square roots that are equal on paper may round apart, which the rules allow.
        if rules.heuristic == Heuristic::Euclidean && rules.method().uses_f() {
            rules.heuristic = Heuristic::Chebyshev;
        }
        // So may a formula's fractions, once they are weighted.
        if rules.formula.is_some_and(|formula| !formula.is_whole()) {
            rules.weight = Weight::ONE;
        }
        for run in [Run::of(&maze, 0, rules), Run::by_definition(&maze, 0, rules)] {
            check_against_naive(&run, Naive::new(Problem::of_maze(&maze, 0, rules), rules));
        }
    }

    #[test]
    fn what_is_promised_to_be_cheapest_is(maze in small_maze(), rules in every_rule()) {
        let (run, best) = (Run::of(&maze, 0, rules), Run::of(&maze, 0, Rules { algorithm: Algorithm::Dijkstra, ..rules.optimal() }));
        match run.outcome().unwrap() {
            Outcome::Found { cost, .. } => prop_assert!(!rules.is_optimal_on(&(&maze).into()) || best.outcome().unwrap().cost() == Some(*cost)),
            Outcome::NoWayOut => prop_assert_eq!(best.outcome(), Some(&Outcome::NoWayOut)),
            Outcome::GaveUp(_) => prop_assert!(solve(&maze, rules.options()).is_err()),
        }
    }

    #[test]
    fn rules_come_back_from_their_options_and_a_right_list_is_followed(maze in small_maze(), rules in every_rule(), course in prop::option::of(select(Course::ALL))) {
        let rules = Rules { course, ..rules };
        let again = Rules::for_grid(rules.options().to_string().parse().unwrap(), maze.grid()).unwrap();
        let order: Vec<Place> = Run::of(&maze, 0, rules).order().collect();
        prop_assert!(Run::of(&maze, 0, again).order().eq(order.iter().copied()));
        prop_assert_eq!(Run::following(&maze, 0, rules, &order).valid_steps() as usize, order.len());
    }
}

fn rules(layers: &[&str]) -> Result<Rules, OptionError> {
    let options = layers.iter().fold(Options::default(), |base, layer| {
        layer.parse::<Options>().unwrap().or(base)
    });
    Rules::for_grid(options, Maze::sketch("S.G").grid())
}

#[test]
fn the_later_wins_among_a_files_course_its_keys_the_flags_course_and_the_other_flags() {
    let title = |layers| rules(layers).unwrap().title();
    assert_eq!(
        title(&["dfs:course=cs50"]),
        "DFS · cs50 · repeats first · RLDU"
    );
    assert_eq!(
        title(&["course=cs50:order=LRUD", "dfs"]),
        "DFS · cs50 · repeats first · LRUD"
    );
    assert_eq!(
        title(&["course=cs50:order=LRUD", "course=cs188"]),
        "BFS · cs188 · repeats copies · UDRL"
    );
    assert_eq!(
        title(&["order=LRUD", "course=cs188:repeats=tree", "dfs"]),
        "DFS · cs188 · repeats tree · LRDU"
    );
    assert_eq!(
        title(&["stop-on=taken", "course=aima"]),
        "BFS · aima · repeats reopen · stop on added"
    );
    assert_eq!(
        title(&["repeats=tree", "course=cs188", "iddfs"]),
        "IDDFS · cs188 · repeats tree · LRDU"
    );
    assert_eq!(title(&["course=cs188", "bidirectional"]), "Bidirectional");
    assert_eq!(
        title(&["diagonal=false", "corners=cut"]),
        "A* · diagonal · corners cut"
    );
    assert_eq!(title(&["corners=cut", "diagonal=false"]), "BFS");
}

#[test]
fn only_what_cannot_work_is_refused_with_the_reason() {
    for (options, reason) in [
        ("iddfs:repeats=update", "use path or tree"),
        ("idastar:repeats=copies", "use path or tree"),
        ("bidirectional:repeats=first", "one entry for each cell"),
        ("jps:diagonal:repeats=tree", "one entry for each cell"),
        ("jps:corners=cut", "cut no corner"),
        ("jps:diagonal-cost=1", "cost √2"),
    ] {
        assert!(
            rules(&[options]).unwrap_err().to_string().contains(reason),
            "{options}"
        );
    }
    assert!(rules(&["jps:corners=keep:ties=name:depth-limit=3:course=cs50"]).is_ok());
}

#[test]
fn decimal_costs_that_are_equal_on_paper_tie() {
    let prices = rules(&["diagonal-cost=1.4"]).unwrap().prices();
    assert_eq!(prices.diagonal * 5, prices.straight * 7);
    assert_eq!(prices.diagonal * 5, Cost::whole(7));
}

#[test]
fn a_state_space_has_defaults_and_refusals_of_its_own() {
    let for_states = |text: &str| Rules::for_states(text.parse().unwrap());

    let default = Rules::for_states(Options::default()).unwrap();
    assert_eq!(default.algorithm, Algorithm::Dijkstra);
    assert_eq!(default.heuristic, Heuristic::Given);
    assert_eq!(default.tie_rule(), Ties::Oldest);
    assert_eq!(default.order.to_string(), "listed");
    assert!(default.may_give_up() && !default.may_retake());

    for (options, title) in [
        ("ties=newest", "Dijkstra · ties newest"),
        ("bfs:max-steps=5000", "BFS · at most 5,000"),
        ("dfs:course=cs50", "DFS · cs50 · repeats first"),
        ("astar:heuristic=octile:order=names", "A* · names"),
    ] {
        assert_eq!(for_states(options).unwrap().title(), title);
    }
    for (options, reason) in [
        ("astar:heuristic=dx", "a state space's h is its own"),
        ("jps", "a state space has none"),
        ("bidirectional", "in a state space use bfs"),
        ("diagonal", "a state space has no diagonals"),
        ("order=UDLR", "in a state space use listed"),
        ("iddfs:repeats=update", "use path or tree"),
    ] {
        let error = for_states(options).unwrap_err().to_string();
        assert!(error.contains(reason), "{options}: {error}");
    }
}
