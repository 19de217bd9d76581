//! The fast engine gives every answer that the plain stepper does.

use proptest::prelude::*;

use super::conventions::every_rule;
use super::properties::{PLAIN, any_maze, any_rules, jumping, maze_of, seeded};
use crate::model::maze::{Grid, Maze, Point, Position};
use crate::search::*;

/// Everything that can be asked of a run about one step.
fn answers(run: &Run, step: u32) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut waiting = std::collections::BTreeSet::new();
    run.for_each_waiting(step, |place| _ = waiting.insert(place));
    let about = |at: Position| {
        let mut ancestry = Vec::new();
        run.for_each_ancestor(at.into(), step, |place| ancestry.push(place));
        (
            run.entry(at, step),
            run.status(at.into(), step),
            run.is_waiting(at, step),
            run.taken_by(at, step),
            ancestry,
        )
    };
    (
        (
            run.step(step),
            run.first_taken(step),
            run.next_revisit(step),
            run.outcome_at(step).cloned(),
        ),
        (
            run.frontier(step, usize::MAX),
            run.frontier(step, 2),
            run.next_entry(step),
            run.frontier_len(step),
            waiting,
        ),
        run.problem()
            .maze()
            .unwrap()
            .grid()
            .positions()
            .map(about)
            .collect::<Vec<_>>(),
    )
}

fn check(maze: &Maze, rules: Rules) {
    let (fast, plain) = (Run::of(maze, 0, rules), Run::by_definition(maze, 0, rules));
    assert_eq!(
        (fast.steps(), fast.peak_frontier()),
        (plain.steps(), plain.peak_frontier())
    );
    let effort = Solver::new(fast.problem(), rules).measure(0);
    assert_eq!(
        (Some(&effort.outcome), effort.steps),
        (plain.outcome(), plain.steps())
    );
    assert_eq!(effort.peak_frontier, plain.peak_frontier());
    for step in 0..=fast.steps() + 1 {
        assert_eq!(
            answers(&fast, step),
            answers(&plain, step),
            "at step {step}"
        );
    }
    let (width, height) = (maze.grid().width(), maze.grid().height());
    assert!((0..height).all(|y| {
        fast.taken_in_row(y, 0..width)
            .eq(plain.taken_in_row(y, 0..width))
    }));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_engines_agree_at_every_step(maze in any_maze(), rules in any_rules()) {
        check(&maze, rules);
    }

    #[test]
    fn the_engines_agree_on_jump_points(maze in maze_of(14, 12, PLAIN), rules in any_rules()) {
        check(&maze, jumping(rules));
    }

    #[test]
    fn the_head_of_a_frontier_is_that_of_the_whole(maze in any_maze(), rules in every_rule(), limit in 0..4usize) {
        let run = Run::of(&maze, 0, rules);
        for step in 0..=run.steps().min(100) {
            prop_assert!(run.frontier(step, usize::MAX).into_iter().take(limit).eq(run.frontier(step, limit)));
        }
    }
}

#[test]
fn the_engines_agree_where_memory_for_g_is_reused() {
    // Tall and narrow, so that a search touches many pages in few steps.
    let (width, height) = (62, 1200);
    let terrain = |cell: u32| {
        if cell % width < 5 {
            1 + ((cell % 7).pow(2) % 7) as u8
        } else {
            0
        }
    };
    let grid = Grid::new(
        width,
        height,
        &(0..width * height).map(terrain).collect::<Vec<_>>(),
    )
    .unwrap();
    let maze = Maze::new(
        grid,
        vec![Point::new(2, 700, "S")],
        vec![Point::new(4, 0, "G")],
    )
    .unwrap();
    for options in ["astar", "dijkstra:diagonal", "astar:weight=2"] {
        let rules = Rules::for_maze(options.parse().unwrap(), &maze).unwrap();
        assert!(
            Run::of(&maze, 0, rules)
                .order()
                .eq(Run::by_definition(&maze, 0, rules).order()),
            "{options}"
        );
    }
}

#[test]
fn the_engines_agree_where_bfs_has_wide_layers() {
    let cells: Vec<u8> = (0..90 * 90u32)
        .map(|cell| u8::from(cell * cell % 97 != 3))
        .collect();
    let grid = Grid::new(90, 90, &cells).unwrap();
    let maze = Maze::new(
        grid,
        vec![Point::new(45, 45, "S")],
        vec![Point::new(70, 60, "G")],
    )
    .unwrap();
    for options in ["bfs", "bfs:order=DRUL", "bfs:stop-on=added"] {
        let rules = Rules::for_maze(options.parse().unwrap(), &maze).unwrap();
        let (fast, plain) = (
            Run::of(&maze, 0, rules),
            Run::by_definition(&maze, 0, rules),
        );
        assert!(
            plain.peak_frontier() > 100 && fast.steps() == plain.steps(),
            "{options}"
        );
        assert!(
            (0..=plain.steps()).all(|step| fast.step(step) == plain.step(step)),
            "{options}"
        );
        assert_eq!(
            Some(&Solver::new(&maze, rules).solve(0).outcome),
            plain.outcome(),
            "{options}"
        );
    }
}

#[test]
fn a_long_trace_lists_its_frontier_from_the_blocks_still_in_use() {
    let maze = Maze::sketch(&format!(
        "S{}/{}{}G",
        ".".repeat(39),
        format!("{}/", ".".repeat(40)).repeat(38),
        ".".repeat(39)
    ));
    for algorithm in [Algorithm::Bfs, Algorithm::Dfs] {
        let rules = Rules::maze_defaults(algorithm);
        let (fast, plain) = (
            Run::of(&maze, 0, rules),
            Run::by_definition(&maze, 0, rules),
        );
        assert!(
            (0..=fast.steps())
                .step_by(7)
                .all(|step| fast.frontier(step, 2000) == plain.frontier(step, 2000))
        );
    }
}

#[test]
fn a_list_is_followed_as_far_as_it_can_be_and_is_bare_after_that() {
    let maze = Maze::sketch("S../.#./..G");
    let list = [(0, 0), (0, 1), (0, 2), (9, 9), (1, 2), (0, 0)]
        .map(|(x, y)| Place::from(Position::new(x, y)));
    let run = Run::following(&maze, 0, Rules::maze_defaults(Algorithm::Bfs), &list);
    assert!(run.order().eq(list));
    assert_eq!(
        (run.valid_steps(), run.outcome(), run.is_complete()),
        (3, None, true)
    );
    let waiting = |step| {
        run.frontier(step, 9)
            .iter()
            .map(|entry| entry.at.as_cell().unwrap().to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!([waiting(3), waiting(4)], [vec!["1,0", "1,2"], vec![]]);
    assert_eq!(
        (
            run.step(4),
            run.taken_at(list[4]),
            run.first_taken(4),
            run.first_taken(6)
        ),
        (None, Some(5), None, None)
    );
}
