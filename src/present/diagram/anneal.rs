//! Simulated annealing over the positions of nodes.
//!
//! A move that makes the layout worse is accepted if the damage is below a random threshold, which
//! shrinks as the temperature falls. This variant, threshold accepting, needs no `exp`, whose last
//! bits differ between platforms.

use super::geometry::{DiagramPoint, xy};
use crate::support::random::Random;

/// How many moves one node tries in a row, before the next node has its turn.
const MOVES_PER_TURN: usize = 5;

/// A layout problem that annealing can improve.
pub(super) trait Annealing {
    /// How badly `node` is placed. Lower is better.
    fn energy(&self, points: &[DiagramPoint], node: usize) -> f64;

    /// A random move for `node`. The `temperature` falls from nearly 1 to 0.
    fn propose(
        &self,
        points: &[DiagramPoint],
        node: usize,
        temperature: f64,
        random: &mut Random,
    ) -> Proposal;
}

/// A move to try.
pub(super) struct Proposal {
    /// Where the node goes.
    pub to: DiagramPoint,
    /// A second node that moves at the same time, as in a swap.
    pub partner: Option<PartnerMove>,
}

/// The second node of a [`Proposal`], and where it goes.
#[derive(Clone, Copy)]
pub(super) struct PartnerMove {
    pub node: usize,
    pub to: DiagramPoint,
}

/// How long annealing runs, and how hot it starts.
pub(super) struct CoolingSchedule {
    pub moves_per_node: usize,
    /// The mean rise in energy that is accepted at temperature 1.
    pub tolerance: f64,
}

/// Lowers the energy of `points` by moving the `movable` nodes.
pub(super) fn anneal(
    problem: &impl Annealing,
    points: &mut [DiagramPoint],
    movable: &[usize],
    schedule: CoolingSchedule,
    random: &mut Random,
) {
    for turns_left in (0..schedule.moves_per_node / MOVES_PER_TURN).rev() {
        let temperature = (turns_left * MOVES_PER_TURN) as f64 / schedule.moves_per_node as f64;
        for &node in movable {
            let mut energy = problem.energy(points, node);
            for _ in 0..MOVES_PER_TURN {
                let proposal = problem.propose(points, node, temperature, random);
                let threshold = schedule.tolerance * temperature * (1.0 + jitter(random).x);
                energy = try_move(problem, points, node, energy, proposal, threshold);
            }
        }
    }
}

/// Makes a move, and undoes it if the energy rises by more than `threshold`.
///
/// Takes the node's `energy` before the move, and returns its energy afterwards.
fn try_move(
    problem: &impl Annealing,
    points: &mut [DiagramPoint],
    node: usize,
    energy: f64,
    Proposal { to, partner }: Proposal,
    threshold: f64,
) -> f64 {
    let partner_energy = |points: &[DiagramPoint]| {
        partner.map_or(0.0, |partner| problem.energy(points, partner.node))
    };
    let total_before = energy + partner_energy(points);

    // Without a partner, the second move only repeats the first.
    let second = partner.unwrap_or(PartnerMove { node, to });
    let old_point = points[node];
    let second_old_point = points[second.node];
    points[node] = to;
    points[second.node] = second.to;

    let new_energy = problem.energy(points, node);
    if new_energy + partner_energy(points) <= total_before + threshold {
        return new_energy;
    }
    points[node] = old_point;
    points[second.node] = second_old_point;
    energy
}

/// A random offset whose x and y are each from -1 to 1, in thousandths.
pub(super) fn jitter(random: &mut Random) -> DiagramPoint {
    const STEPS_PER_UNIT: u32 = 1000;
    let mut coordinate =
        || f64::from(random.below(2 * STEPS_PER_UNIT + 1)) / f64::from(STEPS_PER_UNIT) - 1.0;
    xy(coordinate(), coordinate())
}
