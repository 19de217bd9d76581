//! One search. Our time includes setting up and freeing the engine.

use std::cell::LazyCell;

use mazescope::{Maze, Point, Position, bench};

use crate::bare::Bare;
use crate::peer::{self, Peer};
use crate::table::{Row, Table};
use crate::timing::race;

type PeerSearch = fn(&Peer, Position, Position) -> Option<f64>;

const ALGORITHMS: [(&str, &str, PeerSearch); 2] =
    [("BFS", "bfs", Peer::bfs), ("A*", "astar", Peer::astar)];
const MAZES: [&str; 3] = ["perfect", "braided", "rocks"];
const LARGE: u32 = 2047;

pub fn maze(kind: &str, side: u32) -> Maze {
    match kind {
        "perfect" => bench::generated("backtracker", side, 0),
        "braided" => bench::generated("backtracker", side, 100),
        "caves" => bench::generated("caves", side, 0),
        "rocks" => bench::board(side, side * side / 4),
        _ => bench::board(side, 0),
    }
}

fn points(maze: &Maze) -> (Position, Position) {
    (maze.starts()[0].at, maze.ends()[0].at)
}

pub fn rows(table: &Table) {
    for kind in MAZES {
        let large = LazyCell::new(|| maze(kind, LARGE));
        for (title, options, search) in ALGORITHMS {
            table.row(&format!("{title}, 2047² mazes [{kind}]"), || {
                beside_peer(&large, options, search)
            });
        }
        for (title, options, search) in ALGORITHMS {
            table.row(
                &format!("BFS and A*, 2047² mazes, recording every step [{title}, {kind}]"),
                || {
                    let (peer, (start, end)) = (Peer::new(large.grid()), points(&large));
                    let ours = || vec![bench::cost_of(&bench::recorded(&large, options))];
                    Row::faster(race(ours, || vec![search(&peer, start, end)]), peer::NAME)
                },
            );
            table.row(
                &format!("BFS and A*, 255² mazes [{title}, {kind}]"),
                || beside_peer(&maze(kind, 255), options, search),
            );
        }
    }
    for kind in MAZES.into_iter().chain(["caves", "open"]) {
        table.row(
            &format!("BFS, 2047² mazes, caves and open field [{kind}]"),
            || {
                let maze = maze(kind, LARGE);
                let (bare, (start, end)) = (Bare::new(maze.grid()), points(&maze));
                Row::faster(
                    race(|| bench::costs(&maze, "bfs"), || vec![bare.bfs(start, end)]),
                    "a bare array BFS",
                )
            },
        );
    }
    for (side, steps) in [(LARGE, 1000), (8191, 1000), (LARGE, 100)] {
        let work = if steps == 100 {
            "100 steps, on 2047²"
        } else {
            "1,000 steps, on 2047² and 8191²"
        };
        for kind in ["perfect", "rocks", "open"]
            .into_iter()
            .filter(|&kind| side == LARGE || kind == "open")
        {
            let large = LazyCell::new(|| maze(kind, side));
            for (title, options, search) in ALGORITHMS {
                table.row(
                    &format!("BFS and A* of {work} [{title}, {kind}, {side}]"),
                    || beside_peer(&cut_short(&large, options, steps), options, search),
                );
            }
        }
    }
}

fn beside_peer(maze: &Maze, options: &str, search: PeerSearch) -> Row {
    let (peer, (start, end)) = (Peer::new(maze.grid()), points(maze));
    Row::faster(
        race(
            || bench::costs(maze, options),
            || vec![search(&peer, start, end)],
        ),
        peer::NAME,
    )
}

/// With its end moved to the first cell down the diagonal that takes `steps` to reach.
fn cut_short(maze: &Maze, options: &str, steps: u32) -> Maze {
    let ends = (2..maze.grid().width())
        .map(|n| Point::new(n, n, ""))
        .filter(|end| maze.grid().get(end.at) != Some(0));
    let mut mazes = ends
        .filter_map(|end| Maze::new(maze.grid().clone(), maze.starts().to_vec(), vec![end]).ok());
    let fits = |maze: &Maze| {
        let solution =
            &mazescope::solve(maze, options.parse().expect("options")).expect("a search")[0];
        solution.route.is_some() && solution.steps >= steps
    };
    mazes.find(fits).expect("an end that far")
}
