use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::formulas::FORMULAS;
use crate::model::maze::{Grid, Maze, Point, Position};
use crate::search::estimate::Estimator;
use crate::search::fast::recording::{MazeRecorder, MazeRecording};
use crate::search::formula::HeuristicChoice;
use crate::search::*;

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn maze_of(
    width: u32,
    height: u32,
    palettes: &'static [&'static [u8]],
) -> impl Strategy<Value = Maze> {
    let points = || prop::collection::vec(any::<Index>(), 1..4);
    (1..=width, 1..=height, select(palettes)).prop_flat_map(move |(width, height, palette)| {
        let cells = prop::collection::vec(select(palette), (width * height) as usize);
        (cells, points(), points()).prop_map(move |(mut cells, starts, ends)| {
            let mut place = |index: Index| {
                let cell = index.index(cells.len());
                cells[cell] = cells[cell].max(1);
                Point::new(cell as u32 % width, cell as u32 / width, "")
            };
            let (starts, ends) = (
                starts.into_iter().map(&mut place).collect(),
                ends.into_iter().map(&mut place).collect(),
            );
            Maze::new(Grid::new(width, height, &cells).unwrap(), starts, ends).unwrap()
        })
    })
}

/// Open fields, rocks and terrain, with up to three starts and three ends.
pub fn any_maze() -> impl Strategy<Value = Maze> {
    // 14 is the most that the bucket queue takes.
    const DEAR: [&[u8]; 3] = [
        &[0, 1, 1, 13, 14],
        &[1, 1, 15],
        &[0, 1, 1, 2, 40, 128, 254, 255],
    ];
    maze_of(
        11,
        9,
        &[
            &[1],
            &[0, 1, 1, 1],
            &[0, 1, 1],
            &[0, 1, 1, 1, 2, 3, 9],
            &[1, 1, 5],
            DEAR[0],
            DEAR[1],
            DEAR[2],
        ],
    )
}

fn any_heuristic() -> impl Strategy<Value = HeuristicChoice> {
    let (named, written) = (
        select(Heuristic::FOR_MAZES).prop_map(Heuristic::name),
        select(FORMULAS).prop_map(|it| it.0),
    );
    prop_oneof![2 => named, 1 => written].prop_map(|text| text.parse().unwrap())
}

/// Any rules that the fast engine follows on any maze, which leaves out jump point search.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    use Algorithm::*;
    let algorithm = select(
        &[
            Bfs,
            Dfs,
            Dijkstra,
            AStar,
            AStar,
            AStar,
            Greedy,
            Bidirectional,
        ][..],
    );
    let weight = select(&["1", "1", "1", "0", "1.5", "2", "1000"][..])
        .prop_map(|weight| weight.parse().unwrap());
    let (order, ties) = (
        select(Order::all().collect::<Vec<_>>()),
        select(&Ties::ALL[..3]),
    );
    let cost = prop::option::of(
        select(&["1", "1.4", "1.501", "2"][..]).prop_map(|cost| cost.parse().unwrap()),
    );
    let diagonals = (any::<bool>(), select(Corners::ALL), cost);
    (
        algorithm,
        any_heuristic(),
        weight,
        ties,
        order,
        select(StopOn::ALL),
        diagonals,
        prop::bool::weighted(0.25),
    )
        .prop_map(
            |(
                algorithm,
                choice,
                weight,
                ties,
                order,
                stop_on,
                (diagonal, corners, cost),
                is_first,
            )| Rules {
                heuristic: choice.heuristic,
                formula: choice.formula,
                weight,
                ties,
                order,
                stop_on,
                diagonal,
                corners: if diagonal { corners } else { Corners::Keep },
                diagonal_cost: cost.filter(|_| diagonal),
                repeats: if is_first && algorithm != Bidirectional {
                    Repeats::First
                } else {
                    Repeats::Update
                },
                ..Rules::maze_defaults(algorithm)
            },
        )
}

/// Jump point search, with as much of `rules` as it can follow.
pub fn jumping(rules: Rules) -> Rules {
    let Rules {
        heuristic,
        formula,
        weight,
        ties,
        order,
        stop_on,
        ..
    } = rules;
    Rules {
        heuristic,
        formula,
        weight,
        ties,
        order,
        stop_on,
        diagonal: true,
        ..Rules::maze_defaults(Algorithm::Jps)
    }
}

/// The least cost from a start by the `pathfinding` crate, counting moves alone if `by_moves`.
fn oracle(maze: &Maze, start: Position, rules: Rules, by_moves: bool) -> Option<f64> {
    let grid = maze.grid();
    let successors = |&from: &Position| {
        let moves = rules
            .directions()
            .filter_map(move |direction| Some((direction, rules.walk(grid, from, direction)?)));
        moves.map(move |(direction, to)| {
            let unit: u64 = if direction.is_diagonal() && !by_moves {
                rules.diagonal_cost.map_or(1_414_213_562, |cost| {
                    u64::from(cost.thousandths) * 1_000_000
                })
            } else {
                1_000_000_000
            };
            (
                to,
                unit * if by_moves {
                    1
                } else {
                    u64::from(grid.get(to).unwrap())
                },
            )
        })
    };
    pathfinding::prelude::dijkstra(&start, successors, |&at| maze.end_at(at).is_some())
        .map(|(_, cost)| cost as f64 / 1e9)
}

pub fn close(cost: Cost, expected: f64) -> bool {
    (cost.to_f64() - expected).abs() < 1e-5
}

fn check_against_pathfinding(maze: &Maze, rules: Rules) {
    for solution in solve(maze, rules.options()).unwrap() {
        let best = oracle(maze, solution.start.at, rules, false);
        assert_eq!(solution.route.is_some(), best.is_some());
        let Some(route) = solution.route else {
            continue;
        };
        let arrival = route
            .path
            .moves()
            .try_fold(solution.start.at, |at, direction| {
                rules.walk(maze.grid(), at, direction)
            });
        assert_eq!(arrival, Some(route.end.at), "the path can be walked");
        assert!(
            !rules.is_optimal_on(&maze.clone().into()) || close(route.cost, best.unwrap()),
            "{route:?} should cost {best:?}"
        );
        if matches!(rules.algorithm, Algorithm::Bfs | Algorithm::Bidirectional) {
            assert_eq!(
                Some(route.path.len() as f64),
                oracle(maze, solution.start.at, rules, true)
            );
        }
    }
}

/// The recording works the frontier out afterwards, and the live engine has the real one.
fn check_recording_against_live_search(maze: &Maze, rules: Rules) {
    let run = Run::of(maze, 0, rules);
    let mut live = MazeRecorder::new(maze, 0, rules);
    let mut growing = MazeRecording::empty(maze, 0, rules);
    let mut peak = 0;
    for step in 0..=run.steps() {
        let places = live.frontier();
        let frontier: Vec<_> = places
            .iter()
            .map(|&place| growing.entry(place, step).unwrap())
            .collect();
        assert_eq!(run.frontier(step, usize::MAX), frontier, "at step {step}");
        assert_eq!(
            growing.frontier(step, usize::MAX),
            frontier,
            "at step {step}"
        );
        assert_eq!(run.frontier(step, 1), frontier[..frontier.len().min(1)]);
        assert_eq!(run.frontier_len(step), frontier.len());
        for at in maze.grid().positions() {
            assert_eq!(run.is_waiting(at, step), places.contains(&at.into()));
        }
        peak = peak.max(frontier.len());
        if let Some(chunk) = live.record(1) {
            growing.append(chunk);
        }
        assert_eq!(run.step(step + 1), growing.step(step + 1));
        if let Some(next) = run.taken(step + 1) {
            assert_eq!(next, places[0]);
            let parents =
                std::iter::successors(Some(next), |&place| run.entry(place, step)?.parent);
            assert!(growing.ancestry(next, step).eq(parents), "at step {step}");
        }
    }
    assert_eq!(run.peak_frontier(), peak);
    let solution = solve(maze, rules.options()).unwrap().remove(0);
    assert_eq!(run.steps(), solution.steps);
    assert_eq!(run.path(), solution.route.as_ref().map(|route| &route.path));
    if let Some(route) = solution.route
        && rules.algorithm != Algorithm::Bidirectional
    {
        assert_eq!(run.entry(route.end.at, u32::MAX).unwrap().g, route.cost);
        let root = growing.ancestry(route.end.at.into(), u32::MAX).last();
        assert_eq!(root, Some(solution.start.at.into()));
    }
}

fn jump_rules() -> impl Strategy<Value = Rules> {
    any_rules().prop_map(|rules| Rules {
        order: rules.order,
        ties: rules.ties,
        diagonal: true,
        heuristic: Heuristic::Octile,
        ..Rules::maze_defaults(Algorithm::Jps)
    })
}

pub const PLAIN: &[&[u8]] = &[
    &[1],
    &[0, 1, 1],
    &[0, 1, 1, 1, 1, 1],
    &[0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn paths_can_be_walked_and_are_as_cheap_as_pathfindings(maze in any_maze(), rules in any_rules()) {
        check_against_pathfinding(&maze, rules);
    }

    #[test]
    fn jump_point_search_is_optimal(maze in maze_of(80, 12, PLAIN), rules in jump_rules()) {
        check_against_pathfinding(&maze, rules);
    }

    #[test]
    fn the_recording_equals_the_live_search(maze in any_maze(), rules in any_rules()) {
        check_recording_against_live_search(&maze, rules);
    }

    #[test]
    fn the_recording_equals_the_live_jump_point_search(maze in maze_of(14, 12, PLAIN), rules in any_rules()) {
        check_recording_against_live_search(&maze, jumping(rules));
    }

    #[test]
    fn a_star_takes_the_same_cells_whichever_frontier_serves_it(maze in maze_of(30, 20, PLAIN), rules in any_rules()) {
        let rules = Rules { order: rules.order, stop_on: rules.stop_on, ..Rules::maze_defaults(Algorithm::AStar) };
        let end = maze.ends()[0].clone();
        // The same end twice is too many for the frontier that serves one end.
        let mazes = [1, 2].map(|count| Maze::new(maze.grid().clone(), maze.starts().to_vec(), vec![end.clone(); count]).unwrap());
        let [once, twice] = mazes.each_ref().map(|maze| Run::of(maze, 0, rules));
        prop_assert!((1..=once.steps() + 1).all(|step| once.step(step) == twice.step(step)));
        let mut solver = Solver::new(&maze, rules);
        for maze in [&maze, &mazes[0], &maze, &mazes[0]] {
            solver.retarget(maze.clone());
            prop_assert_eq!(solver.solve(0), Solver::new(maze, rules).solve(0));
        }
    }

    #[test]
    fn one_backward_search_gives_the_same_answers(maze in any_maze(), rules in any_rules(), dijkstra in any::<bool>()) {
        let rules = Rules { algorithm: if dijkstra { Algorithm::Dijkstra } else { Algorithm::Bfs }, ..rules };
        let starts = maze.grid().positions().filter(|&at| maze.grid().is_open(at)).map(Point::unlabelled).collect();
        let maze = Maze::new(maze.grid().clone(), starts, maze.ends().to_vec()).unwrap();
        let forward = solve(&maze, rules.options()).unwrap().into_iter().map(|solution| solution.route.map(|route| route.path));
        prop_assert!(Solver::new(&maze, rules).outcomes().map(|outcome| outcome.path().cloned()).eq(forward));
    }

    #[test]
    fn h_is_the_least_over_many_ends(ends in prop::collection::vec((0..60u32, 0..40u32), 1..90), x in 0..70u32, y in 0..70u32, choice in any_heuristic()) {
        let rules = Rules { heuristic: choice.heuristic, formula: choice.formula, ..Rules::maze_defaults(Algorithm::AStar) };
        let ends = ends.iter().map(|&(x, y)| Position::new(x, y));
        let one_by_one = ends.clone().map(|end| Estimator::new(rules, std::iter::once(end)).at(Position::new(x, y))).min();
        prop_assert_eq!(Some(Estimator::new(rules, ends).at(Position::new(x, y))), one_by_one);
    }
}
