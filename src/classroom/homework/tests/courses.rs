use proptest::prelude::*;

use super::*;
use crate::files::generate::{MazeKind, Recipe};
use crate::model::maze::{Direction, Position};
use crate::search::tests::{any_maze, every_rule, seeded};
use crate::search::{Outcome, Run};
use crate::support::random::Random;

fn mark_of(
    maze: &Maze,
    rules: Rules,
    strictness: Strictness,
    cells: &[Position],
) -> Result<Mark, String> {
    let answer: String = cells.iter().map(|at| format!("{at}\n")).collect();
    marked(
        maze,
        rules,
        strictness,
        format!("Order:\n{answer}").as_bytes(),
    )
    .map(|report| report.marks[0].clone())
}

fn rocks(width: u32, height: u32, seed: u64) -> Maze {
    Recipe {
        kind: MazeKind::Rocks,
        width,
        height,
        seed,
        loops: Default::default(),
        terrain: Default::default(),
    }
    .maze()
    .unwrap()
}

/// The search of CS50's first lecture: a stack, and nothing pushed that is on it or explored.
fn cs50_dfs(maze: &Maze) -> Vec<Position> {
    let (mut stack, mut explored) = (vec![maze.starts()[0].at], Vec::new());
    while let Some(at) = stack.pop() {
        explored.push(at);
        if at == maze.ends()[0].at {
            break;
        }
        let (x, y) = (at.x, at.y);
        for (x, y) in [
            (x, y.wrapping_sub(1)),
            (x, y + 1),
            (x.wrapping_sub(1), y),
            (x + 1, y),
        ] {
            let next = Position::new(x, y);
            if maze.grid().is_open(next) && !stack.contains(&next) && !explored.contains(&next) {
                stack.push(next);
            }
        }
    }
    explored
}

#[test]
fn a_copy_of_cs50s_dfs_is_right_by_its_course_and_is_recognised_without_it() {
    let mut hints = 0;
    for maze in (0..20).map(|seed| rocks(9, 7, seed)) {
        let mark = |options| {
            mark_of(
                &maze,
                rules(&maze, options),
                Strictness::Exact,
                &cs50_dfs(&maze),
            )
            .unwrap()
        };
        assert_eq!(mark("dfs:course=cs50:coordinates=xy").fault, None);
        let Mark { fault, message, .. } = mark("dfs");
        assert!(
            fault.is_none()
                || fault == Some(Fault::Convention) && message.contains("--course cs50"),
            "{message}"
        );
        hints += usize::from(fault.is_some());
    }
    assert!(hints >= 16, "{hints}");
}

#[test]
fn a_list_by_other_repeats_is_recognised() {
    let maze = Maze::sketch("S../.../..G");
    for (set, used, hint) in [
        ("bfs", "bfs:repeats=tree", "--repeats tree"),
        ("bfs:repeats=tree", "bfs:repeats=path", "--repeats path"),
        ("iddfs", "iddfs:repeats=tree", "--repeats tree"),
        ("bfs", "iddfs", "--algorithm iddfs"),
    ] {
        let cells: Vec<_> = Run::of(&maze, 0, rules(&maze, used))
            .order()
            .map(|place| place.as_cell().unwrap())
            .collect();
        let message = mark_of(&maze, rules(&maze, set), Strictness::Exact, &cells)
            .unwrap()
            .message;
        assert!(
            message.ends_with(&format!("The whole list is right with {hint}.")),
            "{message}"
        );
    }
}

#[test]
fn rounds_may_be_written_apart() {
    let maze = Maze::sketch("S.G");
    for answer in [
        "Limit 0: 0,0\nLimit 1: 0,0 1,0\nLimit 2: 0,0 1,0 2,0",
        "Round 1\n1. 0,0\nRound 2\n1. 0,0\n2. 1,0\nRound 3\n1. 0,0\n2. 1,0\n3. 2,0",
        "Depth: 0\n0,0\nDepth: 1\n0,0 1,0\ndepth = 2: (0, 0) (1, 0) (2, 0)",
        "[[[0,0]], [[0,0],[1,0]], [[0,0],[1,0],[2,0]]]",
    ] {
        let report = marked(
            &maze,
            rules(&maze, "iddfs"),
            Strictness::Exact,
            answer.as_bytes(),
        );
        assert_eq!(
            report.map(|report| (report.right(), report.marks.len())),
            Ok((1, 1)),
            "{answer}"
        );
    }
}

/// An entry's rank, from its g and h.
type Key = fn(u32, u32) -> u32;

/// A best-first search over whole ways that settles each tie by chance, unless it runs long.
fn by_chance(maze: &Maze, key: Key, random: &mut Random) -> Option<Vec<Position>> {
    let (mut ways, mut taken, end) = (
        vec![vec![maze.starts()[0].at]],
        Vec::new(),
        maze.ends()[0].at,
    );
    let rank = |way: &Vec<Position>| {
        key(
            way.len() as u32 - 1,
            way[way.len() - 1].x.abs_diff(end.x) + way[way.len() - 1].y.abs_diff(end.y),
        )
    };
    while taken.len() < 40 {
        let best = ways.iter().map(rank).min()?;
        let tied: Vec<_> = (0..ways.len())
            .filter(|&index| rank(&ways[index]) == best)
            .collect();
        let way = ways.remove(tied[random.below(tied.len() as u32) as usize]);
        let at = way[way.len() - 1];
        taken.push(at);
        if at == end {
            return Some(taken);
        }
        let onward = Direction::STRAIGHT
            .into_iter()
            .filter_map(|direction| maze.grid().walk(at, direction));
        ways.extend(
            onward
                .filter(|to| !way.contains(to))
                .map(|to| [&way[..], &[to]].concat()),
        );
    }
    None
}

#[test]
fn any_ties_finds_which_entry_of_a_cell_was_meant() {
    let keys: [(_, Key); 3] = [
        ("dijkstra", |g, _| g),
        ("astar", |g, h| g + h),
        ("greedy", |_, h| h),
    ];
    let mut random = Random::new(1);
    for sketch in [
        "S..#G/...#./.....",
        "...../.S.#./..#G.",
        "..#G/S.#./..#./....",
        ".S./.../##./G..",
    ] {
        let maze = Maze::sketch(sketch);
        for (algorithm, key) in keys {
            let rules = rules(&maze, &format!("{algorithm}:repeats=path"));
            for mut cells in (0..15).filter_map(|_| by_chance(&maze, key, &mut random)) {
                let fault = |cells: &[_]| {
                    mark_of(&maze, rules, Strictness::AnyTies, cells).map(|mark| mark.fault)
                };
                assert_eq!(
                    fault(&cells),
                    Ok(None),
                    "{algorithm} on {sketch}: {cells:?}"
                );
                *cells.last_mut().unwrap() = maze.starts()[0].at;
                assert!(
                    matches!(fault(&cells), Ok(Some(_))),
                    "{algorithm} on {sketch}: {cells:?}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn the_key_is_right_and_one_wrong_cell_is_wrong(maze in any_maze(), rules in every_rule(), spot in any::<prop::sample::Index>()) {
        let key = Run::of(&maze, 0, rules);
        let mut cells: Vec<_> = key.order().map(|place| place.as_cell().unwrap()).collect();
        if let Some(Outcome::GaveUp(_)) = key.outcome() {
            prop_assert!(mark_of(&maze, rules, Strictness::Exact, &cells).unwrap_err().contains("gave up"));
            return Ok(());
        }
        for strictness in [Strictness::Exact, Strictness::AnyTies] {
            prop_assert_eq!(mark_of(&maze, rules, strictness, &cells).unwrap().fault, None);
        }
        let index = spot.index(cells.len());
        let is_other = |at: &Position| *at != cells[index] && maze.starts().iter().all(|start| start.at != *at);
        if let Some(other) = maze.grid().positions().find(is_other).filter(|_| index > 0) {
            cells[index] = other;
            let mark = mark_of(&maze, rules, Strictness::Exact, &cells).unwrap();
            prop_assert_eq!(mark.first_wrong, Some(index as u32 + 1));
        }
    }
}
