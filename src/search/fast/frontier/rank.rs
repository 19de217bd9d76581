//! The priority of a frontier's entry, packed into one integer so that comparing has no branch.

use crate::search::choices::{Ties, Weight};
use crate::search::cost::Cost;
use crate::search::method::Measure;
use crate::search::rules::Rules;

/// An entry's place in the order of taking. The lowest rank is taken first.
///
/// Ranks compare by a *key* (g, h or f), then by a *tie* value (h or 0), then by the order of
/// *arrival*. The widths are enough for the costliest path on the largest grid:
///
/// ```text
///           key       tie     arrival
/// normal  59 bits   39 bits   30 bits
/// wide    57 bits   44 bits   27 bits
/// ```
///
/// The wide layout is for a formula, whose h can be far higher than any distance. A formula's grid
/// has at most 2²⁴ cells, which frees the bits for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u128);

const ARRIVAL_BITS: u32 = 30;
const KEY_SHIFT: u32 = ARRIVAL_BITS + 39;
const WIDE_ARRIVAL_BITS: u32 = 27;
const WIDE_KEY_SHIFT: u32 = WIDE_ARRIVAL_BITS + 44;

impl Rank {
    #[inline]
    pub fn new(key: u64, tie: u64, arrival: u32) -> Self {
        let arrival = arrival % (1 << ARRIVAL_BITS);
        Self(
            (u128::from(key) << KEY_SHIFT)
                | (u128::from(tie) << ARRIVAL_BITS)
                | u128::from(arrival),
        )
    }

    #[inline]
    fn wide(key: u64, tie: u64, arrival: u32) -> Self {
        let arrival = arrival % (1 << WIDE_ARRIVAL_BITS);
        Self(
            (u128::from(key) << WIDE_KEY_SHIFT)
                | (u128::from(tie) << WIDE_ARRIVAL_BITS)
                | u128::from(arrival),
        )
    }

    /// The key. That of a wide rank comes with [`Ranking::extra_key_bits`] low bits from the tie.
    #[inline]
    pub(super) fn key(self) -> u64 {
        (self.0 >> KEY_SHIFT) as u64
    }
}

/// Pairs each of `cells` with a rank that keeps them in their order.
pub fn ranked_in_order<'a>(
    cells: impl Iterator<Item = &'a u32>,
) -> impl Iterator<Item = (Rank, u32)> {
    (0..)
        .zip(cells)
        .map(|(index, &cell)| (Rank::new(0, 0, index), cell))
}

/// How a best-first search ranks its entries. It is worked out once, outside the loop.
#[derive(Clone, Copy)]
pub enum Ranking {
    G,
    H,
    F(Weight, Ties),
    /// By f and then by the lower h, where h is a formula's and needs the wide layout.
    WideF(Weight),
}

impl Ranking {
    pub fn of(rules: Rules) -> Self {
        match rules.method().ranked_by() {
            None | Some(Measure::G) => Self::G,
            Some(Measure::H) => Self::H,
            Some(Measure::F) if rules.formula.is_some() && rules.tie_rule() == Ties::LowerH => {
                Self::WideF(rules.weight)
            }
            Some(Measure::F) => Self::F(rules.weight, rules.tie_rule()),
        }
    }

    /// The rank of an entry that was number `arrival` to join the frontier.
    #[inline(always)]
    pub fn rank(self, g: Cost, h: Cost, arrival: u32) -> Rank {
        let f = |weight| g.ticks() + h.weighted(weight).ticks();
        match self {
            Self::G => Rank::new(g.ticks(), 0, arrival),
            Self::H => Rank::new(h.ticks(), 0, arrival),
            Self::F(weight, Ties::LowerH) => Rank::new(f(weight), h.ticks(), arrival),
            // Ties by name and by path never reach the fast engine.
            Self::F(weight, Ties::Oldest | Ties::Name | Ties::Path) => {
                Rank::new(f(weight), 0, arrival)
            }
            // Inverting the bits reverses the order of arrival.
            Self::F(weight, Ties::Newest) => Rank::new(f(weight), 0, !arrival),
            Self::WideF(weight) => Rank::wide(f(weight), h.ticks(), arrival),
        }
    }

    /// How many bits [`Rank::key`] has below the true key, for ranks of this ranking.
    pub(super) fn extra_key_bits(self) -> u32 {
        match self {
            Self::WideF(_) => WIDE_KEY_SHIFT - KEY_SHIFT,
            Self::G | Self::H | Self::F(..) => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::maze::{MAX_CELLS, MAX_SIDE, MAX_TERRAIN};

    #[test]
    fn a_rank_holds_the_dearest_walk_on_the_largest_maze() {
        let g = Rules::maze_defaults(crate::Algorithm::AStar)
            .prices()
            .diagonal
            * MAX_CELLS as u32
            * MAX_TERRAIN.into();
        let (h, weight) = (Cost::whole(2 * MAX_SIDE), "1000".parse().unwrap());
        let rank = Ranking::F(weight, Ties::LowerH).rank(g, h, u32::MAX);
        assert_eq!(rank.key(), g.ticks() + 1000 * h.ticks());
        assert!(rank < Rank::new(rank.key() + 1, 0, 0));
    }
}
