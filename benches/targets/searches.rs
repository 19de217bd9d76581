//! One search from corner to corner. Our time includes setting up and freeing the engine.

use std::cell::LazyCell;

use mazescope::{Maze, Position, bench};

use crate::peer::Peer;
use crate::table::{Row, Table};
use crate::timing::race;

type PeerSearch = fn(&Peer, Position, Position) -> Option<f64>;

const ALGORITHMS: [(&str, &str, PeerSearch); 2] = [("BFS", "bfs", Peer::bfs), ("A*", "astar", Peer::astar)];

pub fn rocks(side: u32) -> Maze {
    bench::board(side, side * side / 4)
}

fn maze(kind: &str, side: u32) -> Maze {
    match kind {
        "perfect" => bench::generated("backtracker", side, 0),
        "braided" => bench::generated("backtracker", side, 100),
        "25% rocks" => rocks(side),
        _ => bench::board(side, 0),
    }
}

pub fn rows(table: &Table) {
    let kinds = ["perfect", "braided", "25% rocks"];
    kinds.into_iter().for_each(|kind| on_maze(table, kind, 2047, [Some(12.0), Some(10.0)], Some([6.0, 5.0])));
    kinds.into_iter().for_each(|kind| on_maze(table, kind, 255, [Some(3.0); 2], None));
    on_maze(table, "open field", 2047, [None; 2], None);
}

/// The targets are for BFS and for A*.
fn on_maze(table: &Table, kind: &str, side: u32, targets: [Option<f64>; 2], recording_targets: Option<[f64; 2]>) {
    let maze = LazyCell::new(|| maze(kind, side));
    let peer = LazyCell::new(|| Peer::new(maze.grid()));
    for (index, (title, options, search)) in ALGORITHMS.into_iter().enumerate() {
        let theirs = || vec![search(&peer, maze.starts()[0].at, maze.ends()[0].at)];
        let name = format!("{title}, {side}² {kind}");
        table.row(&name, || Row::faster(race(|| bench::costs(&maze, options), theirs), targets[index]));
        if let Some(targets) = recording_targets {
            let ours = || vec![bench::cost_of(&bench::recorded(&maze, options))];
            table.row(&format!("{name}, recording"), || Row::faster(race(ours, theirs), Some(targets[index])));
        }
    }
}
