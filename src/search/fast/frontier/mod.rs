//! The disciplines that decide which cell is taken next.
//!
//! A cell that gets a new parent is simply entered again. Its newer entry always comes out first,
//! so an entry is stale exactly when its cell has been taken.

mod arrival;
mod buckets;
mod detours;
mod ranked;
mod waiting_g;

pub use arrival::{Queue, Stack};
pub use buckets::BucketQueue;
pub use detours::Detours;
pub use ranked::Ranked;

use super::board::Board;
use super::log::Watcher;
use super::marks::Marks;
use crate::search::choices::{Ties, Weight};
use crate::search::cost::Cost;
use crate::search::entry::Measure;
use crate::search::rules::Rules;

/// A way to reach a cell from the one being taken.
#[derive(Clone, Copy)]
pub struct Offer {
    pub cell: u32,
    pub slot: usize,
    /// How many moves away the cell is.
    pub length: u32,
    /// Whether it is in the frontier already.
    pub waiting: bool,
}

/// An entry's place in the order of taking: the lowest goes first.
///
/// Its three parts are packed into one number, which compares without a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u128);

impl Rank {
    /// On the largest grid `key` is below 2⁵⁹, `tie` is an h below 2³⁹, and 30 bits of `arrival` tell entries apart.
    #[inline]
    pub fn new(key: u64, tie: u64, arrival: u32) -> Self {
        Self(u128::from(key) << 69 | u128::from(tie) << 30 | u128::from(arrival % (1 << 30)))
    }

    /// For a formula, whose h may reach 2⁴⁴. Its grid has at most 2²⁴ cells, which frees the bits for that.
    /// [`Self::key`] then has [`Self::WIDENING`] more bits, from the tie.
    #[inline]
    fn wide(key: u64, tie: u64, arrival: u32) -> Self {
        Self(
            u128::from(key) << (69 + Self::WIDENING)
                | u128::from(tie) << 27
                | u128::from(arrival % (1 << 27)),
        )
    }

    const WIDENING: u32 = 2;

    #[inline]
    fn key(self) -> u64 {
        (self.0 >> 69) as u64
    }
}

/// How a best-first search ranks its entries, resolved once for the loop.
#[derive(Clone, Copy)]
pub enum Ranking {
    G,
    H,
    F(Weight, Ties),
    /// By f and then the lower h, which is a formula's.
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

    #[inline(always)]
    pub fn rank(self, g: Cost, h: Cost, arrival: u32) -> Rank {
        let f = |weight| (g + h.weighted(weight)).ticks();
        match self {
            Self::G => Rank::new(g.ticks(), 0, arrival),
            Self::H => Rank::new(h.ticks(), 0, arrival),
            Self::F(weight, Ties::LowerH) => Rank::new(f(weight), h.ticks(), arrival),
            Self::F(weight, Ties::Oldest | Ties::Name | Ties::Path) => {
                Rank::new(f(weight), 0, arrival)
            }
            Self::WideF(weight) => Rank::wide(f(weight), h.ticks(), arrival),
            Self::F(weight, Ties::Newest) => Rank::new(f(weight), 0, !arrival),
        }
    }
}

pub trait Frontier: Send + 'static {
    /// Whether the ends search too, towards the start.
    const TWO_SIDED: bool = false;

    /// The mark bits that rule a neighbour out.
    fn skip(&self) -> u8;

    /// Empties the frontier, keeping its memory, and enters `roots`. Only a queue takes more than one.
    fn reset(&mut self, board: &Board, roots: &[u32]);

    fn take(
        &mut self,
        board: &Board,
        marks: &(impl Marks + ?Sized),
        watcher: &mut impl Watcher,
    ) -> Option<u32>;

    /// Enters the cell if this discipline wants it by this way, and says whether it did.
    fn offer(&mut self, board: &Board, offer: Offer) -> bool;

    /// Makes up to `steps` whole steps with straight moves, if it has a quicker way than one by one, and says how
    /// many. It leaves an end for [`Self::take`].
    #[inline]
    fn expand_layer(
        &mut self,
        _: &Board,
        _: &mut (impl Marks + ?Sized),
        _steps: u32,
        _: &mut impl Watcher,
    ) -> u32 {
        0
    }

    /// The step has made all its offers.
    #[inline]
    fn settle(&mut self) {}

    /// Forgets the stale entries, which can come to outnumber the others by far.
    fn drop_stale(&mut self, _marks: &(impl Marks + ?Sized)) {}

    /// Every entry, stale ones too. A queue and a stack give theirs in the order of taking.
    fn entries(&self) -> impl Iterator<Item = (Rank, u32)>;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::maze::{MAX_CELLS, MAX_SIDE, MAX_TERRAIN};

    #[test]
    fn a_rank_holds_the_dearest_walk_on_the_largest_maze() {
        let g = Rules::plain(crate::Algorithm::AStar).prices().diagonal
            * MAX_CELLS as u32
            * MAX_TERRAIN.into();
        let (h, weight) = (Cost::whole(2 * MAX_SIDE), "1000".parse().unwrap());
        let rank = Ranking::F(weight, Ties::LowerH).rank(g, h, u32::MAX);
        assert_eq!(rank.key(), g.ticks() + 1000 * h.ticks());
        assert!(rank < Rank::new(rank.key() + 1, 0, 0));
    }
}
