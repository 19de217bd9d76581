//! Pathfinder, the game: walk from the start to an end without hitting a rock or leaving the board.
//!
//! Begin with [`state`], which has the rules. [`board`] makes the random boards, and
//! `text_protocol` is the game as the lines of text that a person or a bot reads and answers.

mod board;
mod state;
#[cfg(test)]
mod tests;
pub mod text_protocol;

pub use board::BoardSettings;
pub use state::{Game, GameOutcome};
