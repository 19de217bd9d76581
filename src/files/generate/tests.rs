//! What holds for every kind, checked with the `pathfinding` crate and plain counting.

use std::collections::HashMap;

use pathfinding::prelude::bfs_reach;

use super::*;
use crate::model::maze::{Direction, FLOOR, Grid, Maze, MazeError, Position, WALL};

const PERFECT: [MazeKind; 5] = [
    MazeKind::Backtracker,
    MazeKind::Prim,
    MazeKind::Kruskal,
    MazeKind::Wilson,
    MazeKind::Division,
];

/// Every size up to 9x9 and some long or large ones, each with a seed of its own.
fn sizes(kind: MazeKind) -> impl Iterator<Item = Recipe> {
    let small = (1..=9).flat_map(|width| (1..=9).map(move |height| (width, height)));
    let large = [
        (60, 1),
        (2, 61),
        (70, 3),
        (4, 50),
        (80, 5),
        (6, 70),
        (40, 22),
        (33, 34),
        (41, 21),
    ];
    small
        .chain(large)
        .zip(0..)
        .map(move |((width, height), seed)| Recipe {
            kind,
            width,
            height,
            seed,
            ..Recipe::default()
        })
}

fn exits(grid: &Grid, at: Position) -> Vec<Position> {
    Direction::STRAIGHT
        .into_iter()
        .filter_map(|direction| grid.walk(at, direction))
        .collect()
}

fn reached(maze: &Maze) -> Vec<Position> {
    bfs_reach(maze.starts()[0].at, |&at| exits(maze.grid(), at)).collect()
}

fn dead_ends(maze: &Maze) -> usize {
    let points = [maze.starts()[0].at, maze.ends()[0].at];
    reached(maze)
        .into_iter()
        .filter(|at| exits(maze.grid(), *at).len() == 1 && !points.contains(at))
        .count()
}

fn drawn(maze: &Maze) -> String {
    let symbol = |at| match maze.grid().get(at) {
        _ if at == maze.starts()[0].at => 'S',
        _ if at == maze.ends()[0].at => 'G',
        Some(WALL) | None => '#',
        Some(FLOOR) => '.',
        Some(cost) => char::from(b'0' + cost),
    };
    let row = |y| {
        (0..maze.grid().width())
            .map(move |x| symbol(Position::new(x, y)))
            .chain(['\n'])
    };
    (0..maze.grid().height()).flat_map(row).collect()
}

#[test]
fn perfect_kinds_are_spanning_trees_of_their_open_cells() {
    for recipe in PERFECT.into_iter().flat_map(sizes) {
        let maze = recipe.maze().unwrap();
        let cells = reached(&maze);
        let edges = cells
            .iter()
            .map(|&at| exits(maze.grid(), at).len())
            .sum::<usize>()
            / 2;
        assert_eq!(
            (cells.len(), edges),
            (maze.grid().open_count() as usize, cells.len() - 1),
            "{recipe:?}"
        );
        // No junction is left out.
        assert!(
            cells.len() as u32 + 1 >= 2 * ((recipe.width - 1) / 2) * ((recipe.height - 1) / 2),
            "{recipe:?}"
        );
    }
}

#[test]
fn every_kind_is_solvable_at_every_size() {
    for plain in MazeKind::ALL.into_iter().flat_map(sizes) {
        let (loops, terrain) = (Share::from_percent(60), Share::from_percent(40));
        for recipe in [
            plain,
            Recipe {
                seed: plain.seed + 1000,
                loops,
                terrain,
                ..plain
            },
        ] {
            let maze = recipe.maze().unwrap();
            let (cells, end) = (reached(&maze), maze.ends()[0].at);
            assert!(cells.contains(&end), "{recipe:?}");
            assert_eq!(
                maze.starts()[0].at == end,
                recipe.width * recipe.height == 1,
                "{recipe:?}"
            );
            assert!(
                recipe.kind == MazeKind::Rocks || cells.len() == maze.grid().open_count() as usize,
                "{recipe:?}"
            );
        }
    }
}

#[test]
fn an_even_size_has_an_outer_wall_one_cell_thick() {
    for kind in PERFECT {
        let maze = Recipe {
            kind,
            width: 12,
            height: 8,
            ..Recipe::default()
        }
        .maze()
        .unwrap();
        let grid = maze.grid();
        assert!(
            [(1, 1), (10, 1), (1, 6), (10, 6)]
                .iter()
                .all(|&(x, y)| grid.is_open(Position::new(x, y))),
            "{kind}"
        );
        let gaps = grid
            .positions()
            .filter(|&at| (at.x % 11 == 0 || at.y % 7 == 0) && grid.is_open(at));
        assert!(gaps.eq([maze.starts()[0].at, maze.ends()[0].at]), "{kind}");
    }
}

#[test]
fn wilson_makes_each_of_the_15_trees_of_six_junctions_equally_often() {
    let mut counts = HashMap::<_, u32>::new();
    for seed in 0..3000 {
        let recipe = Recipe {
            kind: MazeKind::Wilson,
            width: 7,
            height: 5,
            seed,
            ..Recipe::default()
        };
        *counts.entry(drawn(&recipe.maze().unwrap())).or_default() += 1;
    }
    assert!(
        counts.len() == 15 && counts.values().all(|count| (155..245).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn loops_open_their_share_of_the_dead_ends() {
    for (kind, width) in PERFECT.into_iter().zip(40..) {
        let with = |percent| Recipe {
            kind,
            width,
            loops: Share::from_percent(percent),
            ..Recipe::default()
        };
        let [all, half, none] =
            [0, 50, 100].map(|percent| dead_ends(&with(percent).maze().unwrap()));
        assert!(
            all > 10 && half.abs_diff(all / 2) <= 1 && none == 0,
            "{kind}: {all}, {half}, {none}"
        );
    }
}

#[test]
fn terrain_covers_its_share_and_moves_no_wall() {
    for (kind, percent) in MazeKind::ALL
        .into_iter()
        .zip([1, 10, 25, 30, 50, 75, 99, 100])
    {
        let plain = Recipe {
            kind,
            ..Recipe::default()
        };
        let muddy = Recipe {
            terrain: Share::from_percent(percent),
            ..plain
        }
        .maze()
        .unwrap();
        let (plain, muddy) = (plain.maze().unwrap(), muddy.grid());
        assert!(
            muddy
                .positions()
                .all(|at| muddy.is_open(at) == plain.grid().is_open(at))
        );
        let costly = muddy.rows().flatten().filter(|&&cost| cost > FLOOR).count() as u32;
        assert_eq!(
            costly,
            ((muddy.open_count() - 2) * u32::from(percent)).div_ceil(100),
            "{kind}"
        );
    }
}

#[test]
fn a_carving_changes_the_cells_that_it_names_and_ends_as_the_maze() {
    for (kind, (width, height)) in MazeKind::ALL
        .into_iter()
        .flat_map(|kind| [(kind, (1, 1)), (kind, (18, 11))])
    {
        let share = Share::from_percent(50);
        let recipe = Recipe {
            kind,
            width,
            height,
            seed: 3,
            loops: share,
            terrain: share,
        };
        let (maze, carving) = recipe.maze_with_carving().unwrap();
        assert_eq!(maze, recipe.maze().unwrap());
        let (grid, last) = (maze.grid(), carving.steps());
        assert!(
            grid.positions()
                .all(|at| carving.get(at, last) == grid.get(at)),
            "{kind}"
        );
        assert!(
            grid.positions()
                .all(|at| carving.get(at, 0) == carving.get(Position::default(), 0))
        );
        for step in 0..=last + 1 {
            let mut named: Vec<_> = carving.changed(step).collect();
            named.sort_by_key(|at| (at.y, at.x));
            let differ = grid
                .positions()
                .filter(|&at| carving.get(at, step) != carving.get(at, step.saturating_sub(1)));
            assert_eq!(named, differ.collect::<Vec<_>>(), "{kind}, step {step}");
            assert_eq!(named.is_empty(), step == 0 || step > last);
        }
        assert_eq!(carving.get(Position::new(width, 0), 0), None);
        assert_eq!(carving.caption(last).contains("costly"), width > 1);
        assert!(!carving.caption(1).contains("costly"));
    }
}

/// If this fails, seeds on people's worksheets have changed: mend the code, never the snapshot.
#[test]
fn known_seeds_are_pinned() {
    let mut text = String::new();
    for kind in MazeKind::ALL {
        let (loops, terrain) = (Share::from_percent(50), Share::from_percent(30));
        let plain = Recipe {
            kind,
            seed: 1,
            ..Recipe::default()
        };
        for recipe in [
            plain,
            Recipe {
                width: 60,
                height: 20,
                seed: u64::MAX,
                loops,
                terrain,
                ..plain
            },
        ] {
            text += &format!(
                "{kind}, seed {}\n{}\n",
                recipe.seed,
                drawn(&recipe.maze().unwrap())
            );
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_size_past_the_limits_is_refused() {
    let sized = |width, height| {
        Recipe {
            width,
            height,
            ..Recipe::default()
        }
        .maze_with_carving()
        .unwrap_err()
    };
    assert_eq!(sized(0, 5), MazeError::Empty);
    assert!(matches!(
        sized(u32::MAX, u32::MAX),
        MazeError::TooLarge { .. }
    ));
}

#[test]
fn a_share_is_a_fraction_or_a_percentage() {
    let percent = |typed: &str| typed.parse().map(Share::percent).ok();
    assert_eq!(
        ["0.29", "29%", ".5", "1", "0"].map(percent),
        [29, 29, 50, 100, 0].map(Some)
    );
    assert_eq!(["30", "-0.1", "101%", "NaN", ""].map(percent), [None; 5]);
}
