//! Dijkstra and A* on a graph with no record of the steps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::search::outcome::Outcome;
use crate::search::space::{GraphSpace, Place, Space};
use crate::search::{Repeat, Rules, StopOn, Ties};

const UNREACHED: u64 = u64::MAX;

/// Whether [`solve`] can follow these rules.
pub fn follows(rules: Rules) -> bool {
    rules.repeat() == Repeat::Relax
        && rules.tie_rule() != Ties::Path
        && rules.stop_on == StopOn::Taken
}

/// The outcome and the steps.
pub fn solve(space: &GraphSpace) -> (Outcome, u32) {
    let (rules, start) = (space.rules, space.start().node());
    let (mut g, mut parents) = (vec![UNREACHED; space.size()], vec![start; space.size()]);
    let (mut is_taken, mut steps, mut age) = (vec![false; space.size()], 0, 0u32);
    // An improved entry always ranks before the one that it replaces, which is passed over when it comes up.
    let mut heap = BinaryHeap::from([Reverse((0, 0, 0, start))]);
    g[start.index()] = 0;
    while let Some(Reverse((.., node))) = heap.pop() {
        if std::mem::replace(&mut is_taken[node.index()], true) {
            continue;
        }
        steps += 1;
        if space.is_end(node.into()) {
            let back = std::iter::successors(Some(node), |&node| {
                (node != start).then(|| parents[node.index()])
            });
            let mut way: Vec<Place> = back.map(Place::from).collect();
            way.reverse();
            return (space.outcome(&way), steps);
        }
        let so_far = g[node.index()];
        for exit in space.exits(node) {
            let (next, offered) = (exit.to.index(), so_far + exit.cost.millionths);
            if offered < g[next] && !is_taken[next] {
                (g[next], parents[next], age) = (offered, node, age + 1);
                let h = space.h(exit.to.into()).unwrap_or_default();
                let (first, then) = match rules.tie_rule() {
                    Ties::LowerH => (h.ticks(), age),
                    Ties::Newest => (0, !age),
                    Ties::Name => (0, 0),
                    Ties::Oldest | Ties::Path => (0, age),
                };
                heap.push(Reverse((
                    offered + h.weighted(rules.weight).ticks(),
                    first,
                    then,
                    exit.to,
                )));
            }
        }
    }
    (Outcome::NoWayOut, steps)
}
