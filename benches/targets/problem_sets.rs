//! The Moving AI problem sets, with diagonal moves. Both of our searches race the peer's A*.

use mazescope::bench::ProblemSet;

use crate::peer::{self, Peer};
use crate::table::{Row, Table, corpus};
use crate::timing::race;

/// Each set, and how many of its problems to run.
const SETS: [(&str, usize); 12] = [
    ("16room_000.map", 40),
    ("Berlin_0_1024.map", 12),
    ("Boston_0_256.map", 100),
    ("AR0011SR.map", 50),
    ("arena.map", 200),
    ("brc202d.map", 50),
    ("den312d.map", 400),
    ("lak505d.map", 100),
    ("maze512-1-0.map", 40),
    ("oth999d.map", 200),
    ("random-32-32-10-random-1", 500),
    ("random512-10-0.map", 50),
];

pub fn rows(table: &Table) {
    SETS.into_iter()
        .for_each(|(set, most)| row(table, "Diagonal A*", "astar:diagonal", set, most));
    SETS.into_iter()
        .for_each(|(set, most)| row(table, "Jump point search", "jps:diagonal", set, most));
}

fn row(table: &Table, title: &str, options: &str, name: &str, most: usize) {
    table.row_if(&format!("{title}, twelve Moving AI sets [{name}]"), || {
        let set = ProblemSet::sample(&corpus(&format!("movingai/{name}.scen"))?, most);
        let peer = Peer::new(&set.grid);
        let theirs = || {
            set.problems
                .iter()
                .map(|&(start, goal)| peer.diagonal_astar(start, goal))
                .collect()
        };
        Ok(Row::faster(race(|| set.costs(options), theirs), peer::NAME))
    });
}
