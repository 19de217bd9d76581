//! Chooses positions for the nodes that a graph's file does not place.
//!
//! *Stress majorisation* makes several drafts from random positions: it moves nodes until the
//! distance between each two is close to the number of edges between them. Stress ignores
//! crossings, so *simulated annealing* then untangles the best few drafts, and the best result wins.
//!
//! All lengths here are in units of one edge.

use super::anneal::{Annealing, CoolingSchedule, Proposal, anneal, jitter};
use super::geometry::{DiagramPoint, EPSILON, xy};
use super::topology::Topology;
use crate::support::random::Random;

// Each budget is divided by the number of nodes, so that a large graph gets fewer tries.
const DRAFT_BUDGET: usize = 300;
const MAX_DRAFTS: usize = 12;
const FINALIST_BUDGET: usize = 30;
const MAX_FINALISTS: usize = 3;
const MOVE_BUDGET: usize = 4000;
const MAX_MOVES_PER_NODE: usize = 150;

/// A draft begins with its nodes up to this far from the origin, along each axis.
const SCATTER: f64 = 2.0;
const STRESS_ROUNDS: usize = 40;
/// In these first rounds far nodes count as much as near ones, which unfolds the whole graph.
const UNFOLDING_ROUNDS: usize = 15;

const ANNEALING_TOLERANCE: f64 = 0.3;
/// One move in this many is a long jump, which can take a node across an edge.
const JUMP_ODDS: u32 = 4;
const JUMP_LENGTH: f64 = 2.0;
/// The length of the other moves when cold, and how much longer they are when hot.
const COLD_STEP: f64 = 0.05;
const HOT_STEP: f64 = 0.5;

// The weights of a node's energy, in which stress has weight 1.
const CROSSING_PENALTY: f64 = 1.5;
const CROWDING_PENALTY: f64 = 6.0;
const FLOW_PENALTY: f64 = 1.5;
const FLOW_MARGIN: f64 = 0.2;
const MAX_FLOW_VIOLATION: f64 = 3.0;
/// A node is crowded by another node, or by an edge, that is nearer than this.
const NODE_CLEARANCE: f64 = 0.7;
const EDGE_CLEARANCE: f64 = 0.42;

/// A position for every node. The nodes that are not `movable` stay where `given` has them.
pub(super) fn arrange(
    topology: &Topology,
    given: &[DiagramPoint],
    movable: &[usize],
) -> Vec<DiagramPoint> {
    let node_count = given.len();
    let arranger = Arranger {
        topology,
        hops: (0..node_count)
            .map(|node| topology.hops_from(node))
            .collect(),
    };
    let mut random = Random::new(0);

    let draft_count = (DRAFT_BUDGET / node_count).min(MAX_DRAFTS);
    let mut drafts: Vec<Vec<DiagramPoint>> = (0..draft_count)
        .map(|_| arranger.draft(given, movable, &mut random))
        .collect();
    drafts.sort_by_cached_key(|points| arranger.badness(points));
    drafts.truncate((FINALIST_BUDGET / node_count).clamp(1, MAX_FINALISTS));

    for points in &mut drafts {
        let schedule = CoolingSchedule {
            moves_per_node: (MOVE_BUDGET / node_count).min(MAX_MOVES_PER_NODE),
            tolerance: ANNEALING_TOLERANCE,
        };
        anneal(&arranger, points, movable, schedule, &mut random);
    }
    drafts
        .into_iter()
        .min_by_key(|points| arranger.badness(points))
        .unwrap_or_default()
}

/// Makes and judges layouts of one graph.
struct Arranger<'a> {
    topology: &'a Topology,
    /// The number of edges between each two nodes, which is their ideal distance.
    hops: Vec<Vec<f64>>,
}

impl Arranger<'_> {
    /// The total energy in whole thousandths, so that layouts can be sorted by it.
    fn badness(&self, points: &[DiagramPoint]) -> u64 {
        let energies = (0..points.len()).map(|node| self.energy(points, node));
        (energies.sum::<f64>() * 1e3) as u64
    }

    /// One run of stress majorisation, from random positions.
    fn draft(
        &self,
        given: &[DiagramPoint],
        movable: &[usize],
        random: &mut Random,
    ) -> Vec<DiagramPoint> {
        let mut points = given.to_vec();
        for &node in movable {
            points[node] = jitter(random) * SCATTER;
        }
        for round in 0..STRESS_ROUNDS {
            for &node in movable {
                points[node] = self.less_stressed_position(&points, node, round);
            }
        }
        if movable.len() == points.len() {
            self.rotate_end_to_the_right(&mut points);
            mirror_to_read_downwards(&mut points);
        }
        points
    }

    /// The majorisation step. Each other node votes for the position, in the direction in which
    /// `node` now lies, that is at the ideal distance from it. The result is the weighted mean.
    fn less_stressed_position(
        &self,
        points: &[DiagramPoint],
        node: usize,
        round: usize,
    ) -> DiagramPoint {
        let mut weighted_sum = DiagramPoint::default();
        let mut total_weight = EPSILON;
        for (other, &ideal) in self.hops[node].iter().enumerate() {
            if other == node {
                continue;
            }
            let weight = if round < UNFOLDING_ROUNDS {
                1.0
            } else {
                1.0 / (ideal * ideal)
            };
            let vote = points[other] + (points[node] - points[other]).unit() * ideal;
            weighted_sum = weighted_sum + vote * weight;
            total_weight += weight;
        }
        weighted_sum * (1.0 / total_weight)
    }

    /// Turns the layout until the end is directly right of the start.
    fn rotate_end_to_the_right(&self, points: &mut [DiagramPoint]) {
        let x_axis = (points[self.topology.end] - points[self.topology.start]).unit();
        for point in points {
            *point = xy(point.dot(x_axis), point.dot(x_axis.perpendicular()));
        }
    }
}

impl Annealing for Arranger<'_> {
    fn energy(&self, points: &[DiagramPoint], node: usize) -> f64 {
        let topology = self.topology;
        let here = points[node];
        let flow_violation = topology.flow_violation(points, node, FLOW_MARGIN);
        let mut energy = CROSSING_PENALTY * topology.crossings(points, node)
            + FLOW_PENALTY * flow_violation.min(MAX_FLOW_VIOLATION);

        for (other, &there) in points.iter().enumerate() {
            if other == node {
                continue;
            }
            let distance = (here - there).length();
            let relative_error = distance / self.hops[node][other] - 1.0;
            let stress = relative_error * relative_error;
            energy += stress + crowding(distance, NODE_CLEARANCE);
            // This node's edges should keep clear of the other node.
            for &next in &topology.neighbours[node] {
                if next != other {
                    let distance = there.distance_to_segment(here, points[next]);
                    energy += crowding(distance, EDGE_CLEARANCE);
                }
            }
        }

        let crowding_by_edges: f64 = topology
            .edges_apart_from(node)
            .map(|(a, b)| here.distance_to_segment(points[a], points[b]))
            .map(|distance| crowding(distance, EDGE_CLEARANCE))
            .sum();
        energy + crowding_by_edges
    }

    fn propose(
        &self,
        points: &[DiagramPoint],
        node: usize,
        temperature: f64,
        random: &mut Random,
    ) -> Proposal {
        let length = if random.below(JUMP_ODDS) == 0 {
            JUMP_LENGTH
        } else {
            COLD_STEP + HOT_STEP * temperature
        };
        Proposal {
            to: points[node] + jitter(random) * length,
            partner: None,
        }
    }
}

/// The penalty for two things that are `distance` apart. It falls evenly to 0 at `clearance`.
fn crowding(distance: f64, clearance: f64) -> f64 {
    CROWDING_PENALTY * (1.0 - distance / clearance).max(0.0)
}

/// Flips the layout upside down if that puts earlier names nearer the top.
///
/// Nodes are numbered in the order of their names, so the test is whether number and y rise together.
fn mirror_to_read_downwards(points: &mut [DiagramPoint]) {
    let middle = (points.len() - 1) as f64 / 2.0;
    let covariance: f64 = points
        .iter()
        .enumerate()
        .map(|(node, point)| (node as f64 - middle) * point.y)
        .sum();
    if covariance < 0.0 {
        for point in points {
            point.y = -point.y;
        }
    }
}
