//! Puzzles: problems whose states are made as a search meets them.
//!
//! There are three kinds: sliding `tiles`, a puzzle given by rules (`actions`), and a `tour` through
//! every end of a maze. Each packs a state into a few words, and supplies a [`MoveGenerator`] for
//! them, so nothing that searches is written or compiled once for each kind. Begin with `moves`.
//!
//! A [`Puzzle`] (in `numbered`) is one of the three together with a `table` that numbers its states.
//! All its searches share the table, so a place means the same state in each of them.

mod actions;
mod moves;
mod numbered;
mod table;
mod tiles;
mod tour;

pub use actions::{Assignment, NamedFormula, RuleAction, RulePuzzle, StateVariable};
pub use moves::{Appraisal, MoveGenerator, MoveList, MoveSource, PuzzleMove};
pub use numbered::{LabelledState, Puzzle, PuzzleKind};
pub use table::{StateTable, hash, is_same_state};
pub use tiles::{TileMoves, TilePuzzle};
pub use tour::{Tour, TourState, Visit};
