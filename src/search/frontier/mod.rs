//! The disciplines that decide which cell is taken next.
//!
//! A cell that gets a new parent is simply entered again. Its newer entry always comes out first,
//! so an entry is stale exactly when its cell has been taken.

mod arrival;
mod layers;
mod ranked;

pub use arrival::{Queue, Stack};
pub use layers::Layers;
pub use ranked::Ranked;

use super::board::Board;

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
pub type Rank = (u64, u64, u32);

pub trait Frontier: Send + 'static {
    /// Whether the ends search too, towards the start.
    const TWO_SIDED: bool = false;

    /// The mark bits that rule a neighbour out.
    fn skip(&self) -> u8;

    /// Empties the frontier, keeping its memory, and enters `roots`. Only a queue takes more than one.
    fn reset(&mut self, board: &Board, roots: &[u32]);

    fn take(&mut self, board: &Board, marks: &[u8]) -> Option<u32>;

    /// Enters the cell if this discipline wants it by this way, and says whether it did.
    fn offer(&mut self, board: &Board, offer: Offer) -> bool;

    /// The step has made all its offers.
    #[inline]
    fn settle(&mut self) {}

    /// Every entry, stale ones too. A queue and a stack give theirs in the order of taking.
    fn entries(&self) -> impl Iterator<Item = (Rank, u32)>;
}
