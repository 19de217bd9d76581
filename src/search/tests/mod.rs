//! The two engines against each other, against the rules written out naively, against `pathfinding`, and on known cases.

mod audits;
mod conventions;
mod defaults;
mod engines;
mod formulas;
pub mod graphs;
mod known;
mod library;
mod naive;
mod properties;
mod puzzles;

pub use conventions::every_rule;
pub use properties::{any_maze, any_rules, seeded};
