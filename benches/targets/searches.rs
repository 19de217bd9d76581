//! Races single searches against the peer and a bare BFS.
//!
//! Our time includes setting up and freeing the engine.

use std::cell::LazyCell;

use mazescope::{Maze, Point, Position, bench};

use crate::bare::Bare;
use crate::peer::{self, Peer};
use crate::table::{Row, Table};
use crate::timing::race;

/// One algorithm, as each side of a race runs it.
struct Contest {
    title: &'static str,
    options: &'static str,
    peer_search: fn(&Peer, Position, Position) -> Option<f64>,
}

const CONTESTS: [Contest; 2] = [
    Contest {
        title: "BFS",
        options: "bfs",
        peer_search: Peer::bfs,
    },
    Contest {
        title: "A*",
        options: "astar",
        peer_search: Peer::astar,
    },
];
const MAZES: [&str; 3] = ["perfect", "braided", "rocks"];
// The sides of the mazes.
const SMALL: u32 = 255;
const LARGE: u32 = 2047;
const HUGE: u32 = 8191;

/// A square maze of one of the kinds that the table names. Any other `kind` gives an open field.
pub fn maze(kind: &str, side: u32) -> Maze {
    match kind {
        "perfect" => bench::generated("backtracker", side, 0),
        "braided" => bench::generated("backtracker", side, 100),
        "caves" => bench::generated("caves", side, 0),
        "rocks" => bench::board(side, side * side / 4),
        _ => bench::board(side, 0),
    }
}

/// Measures this file's rows of the table.
pub fn rows(table: &Table) {
    for kind in MAZES {
        whole_search_rows(table, kind);
    }
    for kind in MAZES.into_iter().chain(["caves", "open"]) {
        let name = format!("BFS, 2047² mazes, caves and open field [{kind}]");
        table.row(&name, || race_bare(&maze(kind, LARGE)));
    }

    let kinds = ["perfect", "rocks", "open"];
    let work = "1,000 steps, on 2047² and 8191²";
    for kind in kinds {
        short_search_rows(table, work, kind, LARGE, 1000);
    }
    short_search_rows(table, work, "open", HUGE, 1000);
    for kind in kinds {
        short_search_rows(table, "100 steps, on 2047²", kind, LARGE, 100);
    }
}

/// The rows for searches from the start of a maze to its end.
fn whole_search_rows(table: &Table, kind: &str) {
    let large = LazyCell::new(|| maze(kind, LARGE));
    for contest in &CONTESTS {
        let name = format!("{}, 2047² mazes [{kind}]", contest.title);
        table.row(&name, || race_solving(&large, contest));
    }
    for contest in &CONTESTS {
        let title = contest.title;
        let name = format!("BFS and A*, 2047² mazes, recording every step [{title}, {kind}]");
        table.row(&name, || race_recording(&large, contest));
        let name = format!("BFS and A*, 255² mazes [{title}, {kind}]");
        table.row(&name, || race_solving(&maze(kind, SMALL), contest));
    }
}

/// The rows for searches of about `steps` steps in a large maze, where setting up counts most.
fn short_search_rows(table: &Table, work: &str, kind: &str, side: u32, steps: u32) {
    let large = LazyCell::new(|| maze(kind, side));
    for contest in &CONTESTS {
        let name = format!("BFS and A* of {work} [{}, {kind}, {side}]", contest.title);
        table.row(&name, || {
            race_solving(&with_near_end(&large, contest.options, steps), contest)
        });
    }
}

fn race_solving(maze: &Maze, contest: &Contest) -> Row {
    race_peer(maze, contest, || bench::costs(maze, contest.options))
}

fn race_recording(maze: &Maze, contest: &Contest) -> Row {
    race_peer(maze, contest, || {
        vec![bench::cost_of(&bench::recorded(maze, contest.options))]
    })
}

fn race_peer(maze: &Maze, contest: &Contest, ours: impl Fn() -> Vec<Option<f64>>) -> Row {
    let peer = Peer::new(maze.grid());
    let start = maze.starts()[0].at;
    let end = maze.ends()[0].at;
    let theirs = || vec![(contest.peer_search)(&peer, start, end)];
    Row::faster(race(ours, theirs), peer::NAME)
}

fn race_bare(maze: &Maze) -> Row {
    let bare = Bare::new(maze.grid());
    let start = maze.starts()[0].at;
    let end = maze.ends()[0].at;
    let times = race(|| bench::costs(maze, "bfs"), || vec![bare.bfs(start, end)]);
    Row::faster(times, "a bare array BFS")
}

/// `maze` with its end moved to the first cell on the diagonal that takes `steps` or more to reach.
fn with_near_end(maze: &Maze, options: &str, steps: u32) -> Maze {
    let grid = maze.grid();
    for n in 2..grid.width() {
        let end = Point::new(n, n, "");
        let is_wall = grid.get(end.at) == Some(0);
        if is_wall {
            continue;
        }
        let Ok(moved) = Maze::new(grid.clone(), maze.starts().to_vec(), vec![end]) else {
            continue;
        };
        let options = options.parse().expect("the options should parse");
        let solutions =
            mazescope::solve(&moved, options).expect("the options should suit the maze");
        if solutions[0].route.is_some() && solutions[0].steps >= steps {
            return moved;
        }
    }
    panic!("no cell on the diagonal takes {steps} steps to reach");
}
