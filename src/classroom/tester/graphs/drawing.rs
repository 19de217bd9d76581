//! Drawing a graph of a family: with scattered edges, or with two routes that nearly tie.

use super::promises::Graphs;
use super::sketch::{GraphSketch, SketchEdge};
use crate::model::graph::{Amount, NodeId};
use crate::search::Problem;
use crate::support::random::Random;

/// At scale 0 a graph has 4 or 5 nodes. Every second scale adds 1 to the 5.
const MIN_NODES: u32 = 4;

/// Edges cost from 1 to this, unless the sample's all cost the same.
const MAX_COST: u32 = 9;

impl Graphs {
    /// A graph in which any two nodes may be joined, with an uneven h.
    pub(super) fn draw_scattered(&self, random: &mut Random, scale: u32) -> Option<Problem> {
        let mut sketch = self.draw_nodes(random, scale);
        let order = self.draw_order(&sketch, random);
        let count = order.len() as u32;
        let degree = random.between(2, 4);
        let may_lead_back = !self.is_two_way && !self.is_acyclic;
        for (from_rank, &from) in order.iter().enumerate() {
            for (to_rank, &to) in order.iter().enumerate() {
                // Most nodes lead to the next, and few edges lead back.
                let is_joined = if to_rank > from_rank {
                    to_rank == from_rank + 1 && random.below(4) > 0 || random.below(count) < degree
                } else {
                    may_lead_back && to != from && random.below(3 * count) < degree
                };
                if is_joined {
                    let cost = self.draw_cost(random);
                    sketch.edges.push(SketchEdge { from, to, cost });
                }
            }
        }
        if self.sample.has_h() {
            sketch.h = self.distances_to_end(&with_some_edges_cheaper(&sketch, random))?;
        }
        self.finish(&sketch)
    }

    /// A graph of two routes that differ in cost by 1, with an exact h. A search that overrates any
    /// entry of the cheaper route takes the other. A dear shortcut may reach a node first.
    pub(super) fn draw_near_tie(&self, random: &mut Random, scale: u32) -> Option<Problem> {
        let mut sketch = self.draw_nodes(random, scale);
        let order = self.draw_order(&sketch, random);
        let &[start, ref between @ .., end] = &order[..] else {
            return None;
        };
        if self.sample.has_equal_costs() || between.len() < 2 {
            return None;
        }
        let split = random.between(1, between.len() as u32 - 1) as usize;
        let (on_best, on_other) = between.split_at(split);
        let best_route = [&[start], on_best, &[end]].concat();
        let other_route = [&[start], on_other, &[end]].concat();

        let best_costs: Vec<u32> = (1..best_route.len())
            .map(|_| random.between(1, MAX_COST))
            .collect();
        let best_total: u32 = best_costs.iter().sum();
        let other_costs = divide(best_total + 1, other_route.len() - 1, random)?;
        add_route(&mut sketch, &best_route, &best_costs);
        add_route(&mut sketch, &other_route, &other_costs);
        if let (&[_, second, ..], &[first_cost, second_cost, ..]) = (on_best, &best_costs[..])
            && random.below(2) == 0
        {
            let cost = first_cost + second_cost + random.between(1, MAX_COST);
            add_route(&mut sketch, &[start, second], &[cost]);
        }
        if self.ends_lead_on && !self.is_two_way {
            add_route(&mut sketch, &[end, start], &[random.between(1, MAX_COST)]);
        }
        sketch.h = self.distances_to_end(&sketch)?;
        self.finish(&sketch)
    }

    /// A sketch with a random number of nodes, and no edges.
    fn draw_nodes(&self, random: &mut Random, scale: u32) -> GraphSketch {
        let wanted = random.between(MIN_NODES, MIN_NODES + 1 + scale / 2) as usize;
        let count = wanted.max(self.required).min(self.names.len());
        GraphSketch {
            names: self.names[..count].to_vec(),
            edges: Vec::new(),
            h: vec![Amount::ZERO; count],
        }
    }

    /// The nodes in a random order that has the starts first and the ends last.
    fn draw_order(&self, sketch: &GraphSketch, random: &mut Random) -> Vec<usize> {
        let mut order: Vec<usize> = (0..sketch.names.len()).collect();
        random.shuffle(&mut order);
        order.sort_by_key(|&node| {
            let name = &sketch.names[node];
            let is_start = self.is_among(self.sample.starts(), name);
            (self.is_among(self.sample.ends(), name), !is_start)
        });
        order
    }

    /// Whether one of these nodes of the sample has this name.
    fn is_among(&self, nodes: &[NodeId], name: &str) -> bool {
        nodes.iter().any(|&node| self.sample.name(node) == name)
    }

    fn draw_cost(&self, random: &mut Random) -> Amount {
        match self.sample.edges().first() {
            Some(edge) if self.sample.has_equal_costs() => edge.cost,
            _ => Amount::whole(random.between(1, MAX_COST).into()),
        }
    }

    /// The whole part of each node's distance to the nearest end, by Bellman-Ford. A node that
    /// reaches no end gets the largest of the others.
    fn distances_to_end(&self, sketch: &GraphSketch) -> Option<Vec<Amount>> {
        let mut distances: Vec<Option<f64>> = sketch
            .names
            .iter()
            .map(|name| self.is_among(self.sample.ends(), name).then_some(0.0))
            .collect();
        let moves = self.moves_in(sketch);
        for _ in 1..distances.len() {
            for edge in &moves {
                let Some(rest) = distances[edge.to] else {
                    continue;
                };
                let through_edge = edge.cost.to_f64() + rest;
                if distances[edge.from].is_none_or(|known| through_edge < known) {
                    distances[edge.from] = Some(through_edge);
                }
            }
        }
        let largest = distances.iter().flatten().copied().reduce(f64::max)?;
        let whole_part = |distance: Option<f64>| Amount::whole(distance.unwrap_or(largest) as u64);
        Some(distances.into_iter().map(whole_part).collect())
    }
}

/// A copy in which about a third of the edges cost less. Its distances make an h for `sketch` that
/// is consistent but uneven.
fn with_some_edges_cheaper(sketch: &GraphSketch, random: &mut Random) -> GraphSketch {
    let mut cheaper = sketch.clone();
    for edge in &mut cheaper.edges {
        if random.below(3) == 0 {
            edge.cost = Amount::whole(random.between(0, edge.cost.to_f64() as u32).into());
        }
    }
    cheaper
}

/// So many costs of at least 1 that add up to `total`, if there are any.
fn divide(total: u32, count: usize, random: &mut Random) -> Option<Vec<u32>> {
    let mut costs = vec![1; count];
    for _ in 0..total.checked_sub(count as u32)? {
        costs[random.below(count as u32) as usize] += 1;
    }
    Some(costs)
}

/// Joins each node of `route` to the next, with one of `costs` each.
fn add_route(sketch: &mut GraphSketch, route: &[usize], costs: &[u32]) {
    for (pair, &cost) in route.windows(2).zip(costs) {
        sketch.edges.push(SketchEdge {
            from: pair[0],
            to: pair[1],
            cost: Amount::whole(cost.into()),
        });
    }
}
