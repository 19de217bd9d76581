//! Searches as students write them, each with a mistake in it.
//!
//! The engines cannot stand in for these: they never leave the maze, and they break ties by the
//! courses' rules, not as a tuple in a heap does.
//!
//! Begin with [`design`], where an [`Imitation`] is the list of choices that a student makes.
//! [`variants`] lists the imitations that have each bug. [`search`] runs one and gives a
//! [`Forecast`] of its output, using a [`frontier`] and the [`world`] as that imitation sees it.

mod design;
mod frontier;
mod search;
mod variants;
mod world;

pub use design::Imitation;
pub use search::Forecast;
pub use variants::{correct_imitations, imitations_of, typical_imitation, without_move};
pub use world::{place_of, size_in_spots};
