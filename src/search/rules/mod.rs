//! What can be done with [`Rules`]: search options with every default filled in.
//!
//! The struct itself comes from the table in `search/options/table.rs`. It is `Copy`, and both
//! engines and every view read its fields directly. Its methods are here:
//!
//! - `resolve` makes rules from options. Begin there.
//! - `graph_default` picks a graph's default search by its h, with a trial from `reopening`.
//! - `puzzle_default` picks a puzzle's.
//! - `refusals` says why some rules cannot run.
//! - `behaviour` answers what a search does under its rules.
//! - `optimality` answers whether the search finds a cheapest path.
//! - `describe` turns rules back into options, and into a title.
//! - `related` makes the rules of related searches, for comparison.

mod behaviour;
mod describe;
mod graph_default;
mod optimality;
mod puzzle_default;
mod refusals;
mod related;
mod reopening;
mod resolve;

pub use super::choices::SpaceKind;
pub use super::options::Rules;
