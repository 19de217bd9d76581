//! The values that search options take.
//!
//! Each type here parses from and displays as the text that flags and files share. `named` has the
//! enums, such as [`Algorithm`]; `numbers` has weights, costs and limits; and `order` has the order
//! of neighbours. Which option takes which type is declared in `options/table.rs`.

mod alias;
mod error;
mod heuristic_name;
mod named;
mod named_enum;
mod numbers;
mod order;
mod space_kind;

pub use alias::AlgorithmAlias;
pub use error::OptionError;
pub use heuristic_name::{HeuristicName, TILE_HEURISTICS, TOUR_HEURISTICS};
pub use named::{Algorithm, Coordinates, Corners, Course, Heuristic, Repeats, StopOn, Ties};
pub use numbers::{BeamWidth, DepthLimit, DiagonalCost, Limit, MaxSteps, Weight};
pub use order::{EdgeOrder, Order};
pub use space_kind::SpaceKind;
