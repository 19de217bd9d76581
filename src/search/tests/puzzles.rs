//! Random puzzles under every rule, against the rules written naively and against the fast search.
//!
//! The naive side has its own moves and heuristics, on lists of numbers.

use std::cell::RefCell;
use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::conventions::{check_against_naive, every_rule};
use super::naive::{self, Naive};
use super::properties::seeded;
use crate::files::format::{ReadOptions, read_any};
use crate::model::maze::{Grid, Maze, Point};
use crate::search::*;

type Numbers = Vec<i64>;
type Moves = Vec<(Numbers, f64)>;

/// A puzzle as plain functions.
struct NaivePuzzle<'a> {
    start: Numbers,
    goals: Vec<Numbers>,
    moves: Box<dyn Fn(&Numbers) -> Moves + 'a>,
    h: Box<dyn Fn(&Numbers) -> f64 + 'a>,
    place_of: Box<dyn Fn(&Numbers) -> Place + 'a>,
}

fn problem_of(config: &str) -> Problem {
    let loaded = read_any(config.as_bytes(), &ReadOptions::default());
    loaded.unwrap().document.maze
}

/// The rules for `problem` that are nearest to these rules for a maze, unless it refuses them.
fn rules_like(problem: &Problem, in_maze: Rules, more: &str) -> Option<Rules> {
    let mut options = in_maze.options().with_heuristic(None);
    options.ties = Some(in_maze.ties);
    options.max_steps = Some(in_maze.max_steps);
    if problem.walked_maze().is_none() {
        options.diagonal = None;
        options.corners = None;
        options.diagonal_cost = None;
    }
    if in_maze.algorithm.is_maze_only() {
        return None;
    }
    let rules = problem.rules(more.parse::<Options>().unwrap().or(options));
    Some(rules.unwrap())
}

/// Holds the recorded search to the naive one, and the search that records nothing to both.
fn check(problem: &Problem, rules: Rules, puzzle: &NaivePuzzle) {
    let run = Run::of(problem, 0, rules);
    let result = Solver::new(problem, rules).solve(0);
    if problem.why_no_way_out(run.start().place(), rules).is_some() {
        assert_eq!(result.outcome, Outcome::NoWayOut);
        assert_eq!(run.way(), None);
    } else {
        assert_eq!(Some(&result.outcome), run.outcome());
        assert_eq!(result.steps, run.steps());
    }

    let states = RefCell::new(HashMap::new());
    let place_of = |state: &Numbers| {
        let place = (puzzle.place_of)(state);
        states.borrow_mut().insert(place, state.clone());
        place
    };
    let state_of = |place: Place| -> Numbers { states.borrow()[&place].clone() };
    let edges = |from: Place, _: bool| {
        let moves = (puzzle.moves)(&state_of(from));
        moves
            .iter()
            .map(|(to, cost)| (place_of(to), *cost))
            .collect()
    };
    let naive_problem = naive::Problem {
        start: place_of(&puzzle.start),
        ends: puzzle.goals.iter().map(place_of).collect(),
        edges: Box::new(edges),
        h: Box::new(|place| (puzzle.h)(&state_of(place))),
        other_ties: match rules.ties {
            Ties::LowerH => Ties::Oldest,
            ties => ties,
        },
    };
    let mut naive = Naive::new(naive_problem, rules);
    naive.numbers_of = Box::new(state_of);
    check_against_naive(&run, naive);
}

fn written(numbers: &[i64], separator: &str) -> String {
    let words: Vec<String> = numbers.iter().map(i64::to_string).collect();
    words.join(separator)
}

fn slides(board: &Numbers, width: i64, order: [crate::Direction; 4]) -> Moves {
    let blank = board.iter().position(|&tile| tile == 0).unwrap() as i64;
    let mut moves = Vec::new();
    for direction in order {
        let (dx, dy) = direction.delta();
        let x = blank % width + i64::from(dx);
        let y = blank / width + i64::from(dy);
        if (0..width).contains(&x) && (0..board.len() as i64 / width).contains(&y) {
            let mut next = board.clone();
            next.swap(blank as usize, (y * width + x) as usize);
            moves.push((next, 1.0));
        }
    }
    moves
}

fn tile_h(board: &Numbers, goal: &Numbers, width: i64, heuristic: &str) -> f64 {
    let mut total = 0;
    for (cell, tile) in (0..).zip(board).filter(|&(_, &tile)| tile != 0) {
        let home = goal.iter().position(|other| other == tile).unwrap() as i64;
        total += match heuristic {
            "manhattan" => {
                (cell % width - home % width).abs() + (cell / width - home / width).abs()
            }
            "misplaced" => i64::from(cell != home),
            _ => 0,
        };
    }
    total as f64
}

/// A width and a goal.
fn any_goal() -> impl Strategy<Value = (i64, Numbers)> {
    (2..=5_i64, 2..=5_i64).prop_flat_map(|(width, height)| {
        let tiles: Numbers = (0..width * height).collect();
        (Just(width), Just(tiles).prop_shuffle())
    })
}

/// An action's text, and what it makes of `a` and `b`: the new state and the cost.
type SampleAction = (&'static str, fn(i64, i64) -> Option<([i64; 2], f64)>);

const ACTIONS: [SampleAction; 8] = [
    ("set: {a: 'a + 1'}", |a, b| Some(([a + 1, b], 1.0))),
    ("set: {b: 'b - 1'}, cost: 0.5", |a, b| {
        Some(([a, b - 1], 0.5))
    }),
    ("set: {a: 'b', b: 'a'}, cost: 'abs(a)'", |a, b| {
        Some(([b, a], a.abs() as f64))
    }),
    ("set: {a: 0}, cost: 3", |_, b| Some(([0, b], 3.0))),
    ("set: {a: '(a - 3) % 4', b: 'b // 2'}", |a, b| {
        Some(([(a - 3).rem_euclid(4), b.div_euclid(2)], 1.0))
    }),
    (
        "when: '-1 < b <= a', set: {b: 'b + 2'}, cost: '(a + 1) / 4'",
        |a, b| (-1 < b && b <= a).then(|| ([a, b + 2], (a + 1) as f64 / 4.0)),
    ),
    (
        "when: 'not a or b == 2', set: {a: 'a + 1'}, cost: 0.25",
        |a, b| (a == 0 || b == 2).then_some(([a + 1, b], 0.25)),
    ),
    ("set: {a: '-a', b: 'max(a, b) * 2'}, cost: 2", |a, b| {
        Some(([-a, a.max(b) * 2], 2.0))
    }),
];
const LEGAL: std::ops::RangeInclusive<i64> = -3..=4;

fn apply_actions(state: &Numbers, actions: &[SampleAction], order: &str) -> Moves {
    let mut moves: Moves = Vec::new();
    for (_, action) in actions {
        let Some((next, cost)) = action(state[0], state[1]) else {
            continue;
        };
        if next[..] == state[..] || !next.iter().all(|value| LEGAL.contains(value)) {
            continue;
        }
        match moves.iter_mut().find(|(other, _)| other[..] == next) {
            Some((_, least)) => *least = least.min(cost),
            None => moves.push((next.to_vec(), cost)),
        }
    }
    if order.ends_with("names") {
        moves.sort_by_key(|(next, _)| next.clone());
    }
    if order.starts_with("reverse") {
        moves.reverse();
    }
    moves
}

/// A small maze with terrain and up to four ends.
fn any_maze_to_tour() -> impl Strategy<Value = Maze> {
    let cells = prop::collection::vec(select(&[0, 1, 1, 1, 1, 3][..]), 12);
    let points = prop::collection::vec((0..4_u32, 0..3_u32), 2..=5);
    (cells, points).prop_map(|(mut cells, points)| {
        for &(x, y) in &points {
            let cell = &mut cells[(y * 4 + x) as usize];
            *cell = (*cell).max(1);
        }
        let mut ends: Vec<Point> = points.iter().map(|&(x, y)| Point::new(x, y, "")).collect();
        let starts = vec![ends.remove(0)];
        Maze::new(Grid::new(4, 3, &cells).unwrap(), starts, ends).unwrap()
    })
}

/// The cheapest cost between each two cells, by relaxing every edge until nothing changes.
fn all_costs(maze: &Maze, cells: &naive::Problem) -> HashMap<(Place, Place), f64> {
    let open = maze
        .grid()
        .positions()
        .filter(|&at| maze.grid().is_open(at));
    let mut costs: HashMap<_, _> = open.map(|at| ((at.into(), at.into()), 0.0)).collect();
    loop {
        let before = costs.clone();
        for (&(from, via), cost) in &before {
            for (to, more) in (cells.edges)(via, false) {
                let least = costs.entry((from, to)).or_insert(f64::INFINITY);
                *least = least.min(cost + more);
            }
        }
        if costs == before {
            return costs;
        }
    }
}

fn tour_h(at: Place, left: &[Place], cost: impl Fn(Place, Place) -> f64, heuristic: &str) -> f64 {
    let to_ends = left.iter().map(|&end| cost(at, end));
    match heuristic {
        "farthest" => to_ends.fold(0.0, f64::max),
        "spanning-tree" if !left.is_empty() => {
            // Kruskal's algorithm.
            let indices = 0..left.len();
            let mut links = Vec::new();
            for a in indices.clone() {
                links.extend(indices.clone().map(|b| (cost(left[a], left[b]), a, b)));
            }
            links.sort_by(|x, y| x.0.total_cmp(&y.0));
            let mut groups: Vec<usize> = indices.collect();
            let mut total = to_ends.fold(f64::INFINITY, f64::min);
            for (length, a, b) in links {
                let joined = [groups[a], groups[b]];
                if joined[0] != joined[1] {
                    total += length;
                    for group in groups.iter_mut().filter(|group| **group == joined[1]) {
                        *group = joined[0];
                    }
                }
            }
            total
        }
        _ => 0.0,
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn sliding_tiles_follow_the_naive_rules(
        (width, goal) in any_goal(),
        shuffle in prop::collection::vec(0..12_usize, 0..14),
        has_wrong_parity in prop::bool::weighted(0.15),
        heuristic in select(&["manhattan", "misplaced", "zero"][..]),
        in_maze in every_rule(),
    ) {
        let mut start = goal.clone();
        for choice in shuffle {
            let mut moves = slides(&start, width, crate::Direction::STRAIGHT);
            start = moves.swap_remove(choice % moves.len()).0;
        }
        if has_wrong_parity {
            let cell_of = |wanted| start.iter().position(|&tile| tile == wanted).unwrap();
            let cells = [cell_of(1), cell_of(2)];
            start.swap(cells[0], cells[1]);
        }
        let rows = |board: &Numbers| format!("{:?}", Vec::from_iter(board.chunks(width as usize)));
        let problem = problem_of(&format!("{{tiles: {}, goal: {}}}", rows(&start), rows(&goal)));
        let Some(rules) = rules_like(&problem, in_maze, &format!("heuristic={heuristic}")) else {
            return Ok(());
        };
        let reason = problem.why_no_way_out(problem.start(0).place(), rules);
        prop_assert_eq!(reason.is_some(), has_wrong_parity);
        check(&problem, rules, &NaivePuzzle {
            start,
            goals: vec![goal.clone()],
            moves: Box::new(|board| slides(board, width, rules.order.moves())),
            h: Box::new(|board| tile_h(board, &goal, width, heuristic)),
            place_of: Box::new(|board| problem.puzzle().unwrap().find(&written(board, ",")).unwrap()),
        });
    }

    #[test]
    fn puzzles_by_rules_follow_the_naive_rules(
        actions in subsequence(&ACTIONS[..], 1..=8).prop_shuffle(),
        start in [LEGAL, LEGAL],
        sum in -4..8_i64,
        order in select(&["listed", "names", "reverse-listed", "reverse-names"][..]),
        heuristic in select(&["near", "wild", "zero"][..]),
        in_maze in every_rule(),
    ) {
        let listed: Vec<String> = actions.iter().map(|(text, _)| format!("{{name: 'x', {text}}}")).collect();
        let problem = problem_of(&format!(
            "{{state: {{a: {}, b: {}}}, goal: 'a + b == {sum} and a > 0', actions: [{}], \
             legal: '-3 <= a <= 4 and -3 <= b <= 4', \
             heuristics: {{near: 'abs(a + b - {sum}) / 2', wild: '(a * b) % 7'}}}}",
            start[0], start[1], listed.join(", ")
        ));
        let more = format!("heuristic={heuristic}:order={order}");
        let Some(rules) = rules_like(&problem, in_maze, &more) else {
            return Ok(());
        };
        check(&problem, rules, &NaivePuzzle {
            start: start.to_vec(),
            goals: (1..=4).map(|a| vec![a, sum - a]).collect(),
            moves: Box::new(|state| apply_actions(state, &actions, order)),
            h: Box::new(|state| match heuristic {
                "near" => (state[0] + state[1] - sum).abs() as f64 / 2.0,
                "wild" => (state[0] * state[1]).rem_euclid(7) as f64,
                _ => 0.0,
            }),
            place_of: Box::new(|state| problem.puzzle().unwrap().find(&written(state, ",")).unwrap()),
        });
    }

    #[test]
    fn tours_follow_the_naive_rules(
        maze in any_maze_to_tour(),
        heuristic in select(&["farthest", "spanning-tree", "zero"][..]),
        in_maze in every_rule(),
    ) {
        let problem = Problem::tour_of(maze.clone()).unwrap();
        let Some(rules) = rules_like(&problem, in_maze, &format!("heuristic={heuristic}")) else {
            return Ok(());
        };
        let cells = naive::Problem::of_maze(&maze, 0, rules);
        let costs = all_costs(&maze, &cells);
        let cost = |from, to| costs.get(&(from, to)).copied().unwrap_or(0.0);
        // A state is a row, a column, and a bit for each end that is left.
        let cell_of = |state: &Numbers| Place::from(crate::Position::new(state[1] as u32, state[0] as u32));
        let entering = |cell: Place, left: i64| {
            let at = cell.as_cell().unwrap();
            let here: i64 = (0..).zip(&cells.ends).map(|(bit, &end)| i64::from(end == cell) << bit).sum();
            vec![i64::from(at.y), i64::from(at.x), left & !here]
        };
        check(&problem, rules, &NaivePuzzle {
            start: entering(cells.start, (1 << cells.ends.len()) - 1),
            goals: cells.ends.iter().map(|&end| entering(end, 0)).collect(),
            moves: Box::new(|state| {
                let edges = (cells.edges)(cell_of(state), false);
                edges.iter().map(|&(to, cost)| (entering(to, state[2]), cost)).collect()
            }),
            h: Box::new(|state| {
                let left = (0..).zip(&cells.ends).filter(|(bit, _)| state[2] >> bit & 1 == 1);
                let left: Vec<Place> = left.map(|(_, &end)| end).collect();
                tour_h(cell_of(state), &left, cost, heuristic)
            }),
            place_of: Box::new(|state| {
                let words = [state[0] << 32 | state[1], state[2]].map(|word| word as u64);
                problem.puzzle().unwrap().place(&words)
            }),
        });
    }

    #[test]
    fn the_heuristics_of_a_tour_are_consistent(
        maze in any_maze_to_tour(),
        search in select(&["heuristic=farthest", "heuristic=spanning-tree", "heuristic=spanning-tree:diagonal"][..]),
    ) {
        let problem = Problem::tour_of(maze).unwrap();
        let rules = problem.rules(search.parse().unwrap()).unwrap();
        if problem.why_no_way_out(problem.start(0).place(), rules).is_none() {
            let audit = HeuristicAudit::try_of(&problem, rules).unwrap();
            prop_assert_eq!((audit.overestimate, audit.inconsistency, audit.stranded), (None, None, 0));
        }
    }
}

#[test]
fn a_rule_is_worked_out_as_in_python() {
    let value = |text: &str| match RuleFormula::parse(text, &["a", "A"]) {
        Ok(formula) => match formula.value(&[7, -2]) {
            Ok(number) => number.to_string(),
            Err(error) => error.to_string(),
        },
        Err(error) => error,
    };
    for (text, expected) in [
        ("a // A", "-4"),
        ("a % A", "-1"),
        ("-a % 3", "2"),
        ("-a // 2", "-4"),
        ("7.5 // 2", "3"),
        ("7.5 % 2", "1.5"),
        ("a / 2 * 2", "7"),
        ("-2 ** 2", "-4"),
        ("2 ** A", "0.25"),
        ("A < 0 < a", "1"),
        ("3 > 2 > 1", "1"),
        ("(3 > 2) > 1", "0"),
        ("not a == 3", "1"),
        ("0 or a", "7"),
        ("a and A", "-2"),
        ("1 or 0 and 0", "1"),
        ("0 and 1 / 0", "0"),
        ("0.1 + 0.2 == 0.3", "1"),
        ("True + (a > 1)", "2"),
        ("2 ** 62 + 1 - 2 ** 62", "1"),
        ("9007199254740993 % 2", "1"),
    ] {
        assert_eq!(value(text), expected, "{text}");
    }
    for (text, expected) in [
        ("a % 0", "divides by zero"),
        ("a // (A + 2)", "divides by zero"),
        ("2 ** 63", "overflows"),
        ("(-9223372036854775807 - 1) // -1", "overflows"),
        ("sqrt(A)", "negative"),
        (
            "a = 2",
            "the '=' at column 3 of 'a = 2' is not known; compare with ==",
        ),
        ("a > 1 && a < 3", "write and"),
        ("a + not a", "put brackets"),
        ("a <", "comes too soon; add a value, such as a or 2"),
        ("dx", "use a, A, abs, min, max, sqrt or floor"),
        ("__import__('os')", "is not known"),
    ] {
        assert!(value(text).contains(expected), "{text}: {}", value(text));
    }
}
