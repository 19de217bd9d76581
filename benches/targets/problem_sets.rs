//! The Moving AI problem sets, with diagonal moves. Both of our searches race the peer's A*.

use mazescope::bench::ProblemSet;

use crate::peer::Peer;
use crate::table::{Row, Table, corpus};
use crate::timing::race;

/// Each set, how many of its problems to run, and how many times faster jump point search should be.
const SETS: [(&str, usize, f64); 12] = [
    ("16room_000.map", 40, 30.0),
    ("Berlin_0_1024.map", 12, 30.0),
    ("Boston_0_256.map", 100, 30.0),
    ("AR0011SR.map", 50, 2.5),
    ("arena.map", 200, 2.5),
    ("brc202d.map", 50, 2.5),
    ("den312d.map", 400, 2.5),
    ("lak505d.map", 100, 2.5),
    ("maze512-1-0.map", 40, 2.5),
    ("oth999d.map", 200, 2.5),
    ("random-32-32-10-random-1", 500, 2.5),
    ("random512-10-0.map", 50, 2.5),
];

pub fn rows(table: &Table) {
    SETS.into_iter().for_each(|(set, most, _)| row(table, "Diagonal A*", "astar:diagonal", set, most, 2.5));
    SETS.into_iter().for_each(|(set, most, target)| row(table, "JPS", "jps:diagonal", set, most, target));
}

fn row(table: &Table, title: &str, options: &str, name: &str, most: usize, target: f64) {
    table.row_if(&format!("{title}, {}", name.trim_end_matches(".map")), || {
        let set = ProblemSet::sample(&corpus(&format!("movingai/{name}.scen"))?, most);
        let peer = Peer::new(&set.grid);
        let theirs = || set.problems.iter().map(|&(start, goal)| peer.diagonal_astar(start, goal)).collect();
        Ok(Row::faster(race(|| set.costs(options), theirs), Some(target)))
    });
}
