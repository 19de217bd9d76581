//! What every kind of puzzle tells a search about its packed states.
//!
//! A state is a slice of words, of the same length throughout one puzzle. Each kind packs it so that
//! comparing the words compares the state's numbers in order, which is what `--ties name` asks for.

use std::fmt::Debug;

use crate::search::cost::Cost;
use crate::search::outcome::RuleMistake;

/// What a search needs to know of a state besides its moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Appraisal {
    /// It is zero if the algorithm uses no heuristic.
    pub h: Cost,
    pub is_goal: bool,
}

/// A state that is to be expanded, with what is known of it.
#[derive(Clone, Copy)]
pub struct MoveSource<'a> {
    pub state: &'a [u64],
    /// The state's h, from which its neighbours' may follow cheaply.
    pub h: Cost,
    /// The action that led here, if the move that undoes it is of no interest and may be left out.
    pub arrived_by: Option<u16>,
}

/// One move from a state.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleMove {
    /// The index of a rule's action, or of a direction in `Direction::ALL`.
    pub action: u16,
    pub cost: Cost,
    /// The appraisal of the state that the move reaches.
    pub reached: Appraisal,
}

/// Moves with the states that they reach. A search reuses one list, and so allocates nothing.
#[derive(Debug, Default)]
pub struct MoveList {
    pub moves: Vec<PuzzleMove>,
    /// The state that each move reaches, one after the other.
    pub words: Vec<u64>,
}

impl MoveList {
    #[inline]
    pub fn clear(&mut self) {
        self.moves.clear();
        self.words.clear();
    }

    /// Each move, with its state of `width` words.
    #[inline(always)]
    pub fn iter(&self, width: usize) -> impl DoubleEndedIterator<Item = (&PuzzleMove, &[u64])> {
        self.moves.iter().zip(self.words.chunks_exact(width))
    }
}

/// A puzzle's successor function, with the neighbour order and the heuristic that some rules choose.
pub trait MoveGenerator: Debug + Send + Sync {
    /// How many words a state has.
    fn width(&self) -> usize;

    /// Works out a state's appraisal from nothing.
    fn appraise(&self, state: &[u64]) -> Result<Appraisal, RuleMistake>;

    /// Fills the empty `list` with the moves from a state, in the neighbour order. No two reach the
    /// same state.
    fn expand(&self, from: MoveSource, list: &mut MoveList) -> Result<(), RuleMistake>;
}
