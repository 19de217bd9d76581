//! Reading and searching the largest graphs.

use std::time::Duration;

use mazescope::bench::ReadGraph;
use pathfinding::prelude::dijkstra;

use crate::fresh::{Job, best_times};
use crate::table::{Row, Table};
use crate::timing::{once, race};

const NODES: u32 = 100_000;
const EDGES_A_NODE: u32 = 10;

/// One-way edges between scattered nodes. The one edge to the last node is so dear that all the rest are taken first.
fn edges(nodes: u32) -> Vec<(u32, u32, u32)> {
    let mut state = 1u64;
    let mut below = |limit: u32| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as u32 % limit
    };
    let scattered = (1..nodes * EDGES_A_NODE)
        .map(|edge| (edge % (nodes - 1), below(nodes - 1), 1 + below(100)));
    scattered.chain([(0, nodes - 1, 1_000_000)]).collect()
}

/// A line for each edge, as `write` has it, with the first node called S and the last G.
fn lines(nodes: u32, write: fn(String, String, u32) -> String) -> String {
    let name = |node| match node {
        0 => "S".to_owned(),
        _ if node == nodes - 1 => "G".to_owned(),
        _ => format!("n{node}"),
    };
    edges(nodes)
        .into_iter()
        .map(|(from, to, cost)| write(name(from), name(to), cost))
        .collect()
}

fn edge_list(nodes: u32) -> String {
    lines(nodes, |from, to, cost| format!("{from} -> {to} {cost}\n"))
}

fn config(nodes: u32) -> String {
    format!(
        "{{directed: true, graph: [\n{}]}}",
        lines(nodes, |from, to, cost| format!(
            "['{from}', '{to}', {cost}],\n"
        ))
    )
}

pub const CONFIG: Job = ("a config", |nodes| reading(config, nodes));
pub const EDGE_LIST: Job = ("an edge list", |nodes| reading(edge_list, nodes));

fn reading(write: fn(u32) -> String, nodes: &str) -> Duration {
    let text = write(nodes.parse().expect("a number of nodes"));
    once(|| ReadGraph::new(&text)).0
}

pub fn rows(table: &Table) {
    table.row(
        "Dijkstra on a graph of 100,000 nodes and a million edges",
        || {
            let (ours, mut exits) = (
                ReadGraph::new(&config(NODES)),
                vec![Vec::new(); NODES as usize],
            );
            edges(NODES)
                .into_iter()
                .for_each(|(from, to, cost)| exits[from as usize].push((to, cost)));
            let peer = || {
                dijkstra(
                    &0,
                    |&node| exits[node as usize].iter().copied(),
                    |&node| node == NODES - 1,
                )
            };
            Row::faster(
                race(
                    || vec![ours.cost("dijkstra")],
                    || vec![peer().map(|(_, cost)| cost.into())],
                ),
                crate::peer::NAME,
            )
        },
    );
    for job in [CONFIG, EDGE_LIST] {
        table.row(&format!("Reading that graph [{}]", job.0), || {
            Row::longer(
                best_times(job, [&NODES.to_string(), &(NODES / 10).to_string()]),
                "a tenth of it",
            )
        });
    }
}
