//! What the search loop asks of a frontier.
//!
//! A step calls `take` once, `offer` for each successor, and then `finish_step`. A frontier may
//! therefore remember the cell that it last gave out, and work out a successor's g and h from it.
//!
//! A cell is a `u32` index into the grid with its border of walls. A *slot* is a move's place in
//! the neighbour order, and a set of moves is a byte with a bit for each slot.

use super::rank::Rank;
use crate::search::fast::board::SearchBoard;
use crate::search::fast::log::Observer;
use crate::search::fast::marks::Marks;

/// A cell that a move reaches from the cell being expanded.
#[derive(Clone, Copy)]
pub struct Successor {
    pub cell: u32,
    /// The direction of the move.
    pub slot: usize,
    /// How many cells the move covers.
    pub length: u32,
    /// Whether the cell is in the frontier already.
    pub is_waiting: bool,
}

/// The cells that wait to be taken, and the order in which they will be.
pub trait Frontier: Send + 'static {
    /// Whether the ends search too, towards the start.
    const TWO_SIDED: bool = false;

    /// The mark bits that rule a neighbour out, so that it is never offered.
    fn skip_mask(&self) -> u8;

    /// Empties the frontier, keeping its memory, and enters `roots`. Only a queue takes several.
    fn reset(&mut self, board: &SearchBoard, roots: &[u32]);

    /// Removes and returns the next cell, passing over stale entries.
    fn take(
        &mut self,
        board: &SearchBoard,
        marks: &(impl Marks + ?Sized),
        observer: &mut impl Observer,
    ) -> Option<u32>;

    /// Enters the successor, unless it is waiting already by a path that this frontier prefers.
    /// Returns whether it was entered.
    fn offer(&mut self, board: &SearchBoard, successor: Successor) -> bool;

    /// Tells the frontier that the step has made all its offers.
    #[inline]
    fn finish_step(&mut self) {}

    /// A shortcut for straight moves: makes up to `max_steps` whole steps, if the frontier can do
    /// that quicker than the search loop, and returns how many. It stops short of taking an end.
    #[inline]
    fn expand_layer(
        &mut self,
        _board: &SearchBoard,
        _marks: &mut (impl Marks + ?Sized),
        _max_steps: u32,
        _observer: &mut impl Observer,
    ) -> u32 {
        0
    }

    /// Removes the stale entries, which can come to outnumber the others by far.
    fn drop_stale(&mut self, _marks: &(impl Marks + ?Sized)) {}

    /// The rank and cell of every entry, stale ones too. A queue and a stack give theirs in the
    /// order of taking.
    fn entries(&self) -> impl Iterator<Item = (Rank, u32)>;
}
