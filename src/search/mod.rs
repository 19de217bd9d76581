//! Searching: the rules, the two engines that follow them, and the [`Run`] through which both are read.
//!
//! An algorithm is the facts in its file under `method`. The `plain` stepper follows them as a textbook
//! would, over any `space`, and is the definition. The `fast` engine takes the same steps on a maze.

mod audit;
mod choices;
mod coordinates;
mod cost;
mod course;
mod entry;
mod estimate;
mod fast;
mod formula;
mod junctions;
mod method;
mod options;
mod outcome;
mod place;
mod plain;
mod problem;
mod rules;
mod run;
mod solve;
mod space;
mod step;
#[cfg(test)]
pub mod tests;
mod way;

pub use audit::{Accuracy, Audit, Inconsistency, Overestimate};
pub use choices::*;
pub use cost::Cost;
pub use entry::{Entry, Measure, Side};
pub use fast::distances::Distances;
pub use fast::follows as is_fast;
pub use fast::live::Search;
pub use fast::recording::{Recording, views};
pub use formula::HeuristicChoice;
pub use junctions::junctions;
pub use method::{Bound, Guarantee, Priority, Reach, Repeat, Sides};
pub use options::Options;
pub use outcome::{Outcome, Stopped};
pub use plain::Round;
pub use problem::{Problem, Terminus};
pub use rules::{Rules, SpaceKind};
pub use run::{Chunk, Follower, Recorder, Run, Runner, Standing};
pub use solve::{
    Effort, Route, Solution, Solver, each_start, efforts, route, route_in_pieces, routes,
    routes_in_pieces, solve,
};
pub use space::{Obstacle, Place, Space};
pub use step::{Fate, Neighbour, Step};
pub use way::Way;
