//! Times the Moving AI problem sets, with diagonal moves. Our A* and JPS both race the peer's A*.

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

/// Measures this file's rows of the table.
pub fn rows(table: &Table) {
    for (name, max_problems) in SETS {
        row(table, "Diagonal A*", "astar:diagonal", name, max_problems);
    }
    for (name, max_problems) in SETS {
        row(
            table,
            "Jump point search",
            "jps:diagonal",
            name,
            max_problems,
        );
    }
}

fn row(table: &Table, title: &str, options: &str, name: &str, max_problems: usize) {
    table.row_if(&format!("{title}, twelve Moving AI sets [{name}]"), || {
        let set = ProblemSet::sample(&corpus(&format!("movingai/{name}.scen"))?, max_problems);
        let peer = Peer::new(&set.grid);
        let theirs = || {
            set.problems
                .iter()
                .map(|problem| peer.diagonal_astar(problem.start, problem.goal))
                .collect()
        };
        Ok(Row::faster(race(|| set.costs(options), theirs), peer::NAME))
    });
}
