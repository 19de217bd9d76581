//! Times reading and searching the largest graphs.

use std::time::Duration;

use mazescope::bench::ReadProblem;
use pathfinding::prelude::dijkstra;

use crate::fresh::{FreshJob, best_fresh_times};
use crate::peer;
use crate::table::{Row, Table};
use crate::timing::{once, race};

const NODES: u32 = 100_000;
const EDGES_PER_NODE: u32 = 10;
const MAX_EDGE_COST: u32 = 100;
/// The one edge to the goal costs so much that every other node is taken first.
const GOAL_EDGE_COST: u32 = 1_000_000;

pub const CONFIG: FreshJob = FreshJob {
    name: "a config",
    work: |nodes| time_reading(config, nodes),
};
pub const EDGE_LIST: FreshJob = FreshJob {
    name: "an edge list",
    work: |nodes| time_reading(edge_list, nodes),
};

/// A one-way edge between numbered nodes.
struct NumberedEdge {
    from: u32,
    to: u32,
    cost: u32,
}

/// A linear congruential generator, with the constants of Knuth's MMIX.
struct Lcg(u64);

impl Lcg {
    fn below(&mut self, bound: u32) -> u32 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        // The high bits are the most random.
        (self.0 >> 33) as u32 % bound
    }
}

/// Measures this file's rows of the table.
pub fn rows(table: &Table) {
    table.row(
        "Dijkstra on a graph of 100,000 nodes and a million edges",
        race_dijkstra,
    );
    for job in [CONFIG, EDGE_LIST] {
        table.row(&format!("Reading that graph [{}]", job.name), || {
            let times = best_fresh_times(job, [&NODES.to_string(), &(NODES / 10).to_string()]);
            Row::longer(times, "a tenth of it")
        });
    }
}

fn race_dijkstra() -> Row {
    let graph = ReadProblem::new(&config(NODES));
    let mut successors = vec![Vec::new(); NODES as usize];
    for edge in edges(NODES) {
        successors[edge.from as usize].push((edge.to, edge.cost));
    }
    let ours = || vec![graph.cost("dijkstra")];
    let theirs = || {
        let found = dijkstra(
            &0,
            |&node| successors[node as usize].iter().copied(),
            |&node| node == NODES - 1,
        );
        vec![found.map(|(_, cost)| cost.into())]
    };
    Row::faster(race(ours, theirs), peer::NAME)
}

/// Times reading the text that `write` makes for this number of nodes.
fn time_reading(write: fn(u32) -> String, nodes: &str) -> Duration {
    let text = write(
        nodes
            .parse()
            .expect("the argument should be a number of nodes"),
    );
    once(|| ReadProblem::new(&text)).time
}

/// Random edges among all the nodes but the last, which is the goal, and one edge to the goal.
fn edges(nodes: u32) -> Vec<NumberedEdge> {
    let goal = nodes - 1;
    let mut random = Lcg(1);
    let mut edges: Vec<NumberedEdge> = (1..nodes * EDGES_PER_NODE)
        .map(|index| NumberedEdge {
            from: index % goal,
            to: random.below(goal),
            cost: 1 + random.below(MAX_EDGE_COST),
        })
        .collect();
    edges.push(NumberedEdge {
        from: 0,
        to: goal,
        cost: GOAL_EDGE_COST,
    });
    edges
}

/// A line for each edge, made by `write_edge`. The first node is called S and the last G.
fn edge_lines(nodes: u32, write_edge: fn(String, String, u32) -> String) -> String {
    let name = |node| match node {
        0 => "S".to_owned(),
        _ if node == nodes - 1 => "G".to_owned(),
        _ => format!("n{node}"),
    };
    edges(nodes)
        .into_iter()
        .map(|edge| write_edge(name(edge.from), name(edge.to), edge.cost))
        .collect()
}

/// The graph as the text of an edge list.
fn edge_list(nodes: u32) -> String {
    edge_lines(nodes, |from, to, cost| format!("{from} -> {to} {cost}\n"))
}

/// The graph as the text of a config file.
fn config(nodes: u32) -> String {
    let lines = edge_lines(nodes, |from, to, cost| {
        format!("['{from}', '{to}', {cost}],\n")
    });
    format!("{{directed: true, graph: [\n{lines}]}}")
}
