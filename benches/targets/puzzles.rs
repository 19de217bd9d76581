//! Times searches of sliding tiles, and measures the memory of those and of an endless space.

use std::time::Duration;

use mazescope::bench::ReadProblem;

use crate::fresh::{FreshJob, peak};
use crate::peer;
use crate::peer_tiles::PeerPuzzle;
use crate::table::{Row, Table};
use crate::timing::{once, race};

/// One of the two 8-puzzles that need 31 moves.
const HARDEST: [u8; 9] = [8, 6, 7, 2, 5, 4, 3, 0, 1];
const IN_ORDER: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];
/// Board 12 of Korf's hundred, which needs 45 moves.
const KORF: [u8; 16] = [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15];
const KORF_GOAL: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

pub const KORF_JOB: FreshJob = FreshJob {
    name: "Korf's board",
    work: |options| once(|| ReadProblem::new(&config(&KORF, &KORF_GOAL)).cost(options)).time,
};
pub const ENDLESS_JOB: FreshJob = FreshJob {
    name: "an endless space",
    work: record_endless_space,
};

/// Measures this file's rows of the table.
pub fn rows(table: &Table) {
    let eight = PeerPuzzle::<9, 3>::new(HARDEST, IN_ORDER);
    let eight_config = config(&HARDEST, &IN_ORDER);
    table.row("BFS on the 31-move 8-puzzle", || {
        race_peer(&eight_config, "bfs", || eight.bfs())
    });
    // The peer breaks ties for the lower h, and so takes a third of the steps that the default does.
    table.row("A* on the 31-move 8-puzzle, with the peer's ties", || {
        race_peer(&eight_config, "astar:ties=lower-h", || eight.astar())
    });
    table.row(
        "A* on the 31-move 8-puzzle, with ties to the oldest",
        || race_peer(&eight_config, "astar", || eight.astar()),
    );
    table.row("IDA* on Korf's 45-move board", || {
        let fifteen = PeerPuzzle::<16, 4>::new(KORF, KORF_GOAL);
        race_peer(&config(&KORF, &KORF_GOAL), "idastar", || fifteen.idastar())
    });
    table.row_if("Peak memory of IDA* on Korf's 45-move board", || {
        Ok(Row::megabytes(peak(KORF_JOB, "idastar")?))
    });
    for options in ["bfs", "dfs", "iddfs"] {
        let name = format!("Peak memory of a recorded search of an endless space [{options}]");
        table.row_if(&name, || Ok(Row::megabytes(peak(ENDLESS_JOB, options)?)));
    }
}

fn config(tiles: &[u8], goal: &[u8]) -> String {
    format!("{{tiles: {tiles:?}, goal: {goal:?}}}")
}

/// Each of our runs reads the puzzle afresh, so that none gains by the one before.
fn race_peer(config: &str, options: &str, peer_moves: impl Fn() -> Option<u32>) -> Row {
    let ours = || vec![ReadProblem::new(config).cost(options)];
    let theirs = || vec![peer_moves().map(f64::from)];
    Row::faster(race(ours, theirs), peer::NAME)
}

/// Records a search of a space with the most variables, each of which an action raises.
fn record_endless_space(options: &str) -> Duration {
    let names = || (0..16).map(|index| format!("v{index}"));
    let state: Vec<String> = names().map(|name| format!("{name}: 0")).collect();
    let actions: Vec<String> = names()
        .map(|name| format!("{{name: '{name}', set: {{{name}: '{name} + 1'}}}}"))
        .collect();
    let puzzle = ReadProblem::new(&format!(
        "{{state: {{{}}}, goal: 'v0 < 0', actions: [{}]}}",
        state.join(", "),
        actions.join(", ")
    ));
    once(|| puzzle.recorded_steps(options)).time
}
