//! Searching: the rules, the engines that follow them, and the [`Run`] that records each step.
//!
//! Read the parts in this order:
//!
//! 1. `method` describes each algorithm as a few facts. [`Options`] are what a user chose, and
//!    [`Rules`] are those options with every default filled in.
//! 2. A [`Space`] is what a search moves through. A [`Problem`] (a maze, a graph or a [`Puzzle`])
//!    makes one, and so does a library user's [`StateSpace`].
//! 3. `plain` is the textbook engine. It follows every rule on every space, and defines what is
//!    correct. `fast` takes the same steps much more quickly, under the commonest rules.
//!    `engine_choice` picks between them.
//! 4. A [`Run`] holds a search's steps, whichever engine made them, and everything that shows,
//!    explains or marks a search reads one. A [`Solver`] finds only the result.
//! 5. `api` wraps those two for the library's users, as [`Search`] and [`solve`].

mod api;
mod audit;
mod choices;
mod coordinates;
mod cost;
mod costs_to_goal;
mod course;
mod engine_choice;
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
mod puzzle;
mod rules;
mod run;
mod solver;
mod space;
mod state_graph;
mod step;
#[cfg(test)]
pub mod tests;
mod way;

pub use api::{Recording, Route, Search, Solution, solve};
pub use audit::{Accuracy, HeuristicAudit, Inconsistency, Overestimate};
pub use choices::*;
pub use coordinates::CellNames;
pub use cost::Cost;
pub use costs_to_goal::CostsToGoal;
pub use engine_choice::is_fast;
pub use entry::{Entry, Side};
pub use fast::distances::Distances;
pub use formula::RuleFormula;
pub use junctions::junctions;
pub use method::{Bound, Guarantee, Measure, Priority, Reach, Repeat, Sides};
pub use options::meaning_of_built_in;
pub use options::{Flag, FlagValue, OptionSpec, Options};
pub use outcome::{LimitReached, Outcome};
pub use place::Place;
pub use plain::Round;
pub use problem::{Endpoint, Problem};
pub use puzzle::{
    Assignment, NamedFormula, Puzzle, PuzzleKind, RuleAction, RulePuzzle, StateVariable,
    TilePuzzle, TourState, Visit,
};
pub use rules::{Rules, SpaceKind};
pub use run::{GrowingRun, ManualSearch, PlaceStatus, Recorder, Run, RunUpdate};
pub use solver::{Effort, SearchResult, Solver};
pub use space::{Space, StateSpace};
pub use state_graph::state_graph;
pub use step::{Fate, LAST_STEP, Neighbour, Obstacle, Step};
pub use way::{ActionList, NamedPlace, Way};
