//! The fast engine, for searches of a maze that take each cell once.
//!
//! There is one loop, in `stepper`. An algorithm is a `frontier` (which cell is next) with `moves`
//! (which cells it leads to). `solve` runs the loop unwatched; a `Recorder` has it write a `Log`,
//! from which a `Recording` can show any step.

mod board;
pub mod distances;
pub mod engine;
mod frontier;
pub mod graph;
mod jumps;
pub mod live;
pub mod log;
mod marks;
mod moves;
mod pages;
pub mod recording;
mod stepper;

use super::choices::Ties;
use super::method::Repeat;
use super::rules::{Rules, SpaceKind};

/// Whether it can follow these rules. The plain stepper follows the rest.
pub const fn follows(rules: Rules) -> bool {
    matches!(rules.space_kind, SpaceKind::Maze)
        && matches!(
            rules.repeat(),
            Repeat::Drop | Repeat::Restack | Repeat::Relax
        )
        && matches!(rules.tie_rule(), Ties::LowerH | Ties::Oldest | Ties::Newest)
}
