//! Finding the smallest maze or graph on which a program, or a search, goes wrong.
//!
//! Begin with `session`, which runs a test and decides between a pass, a failure and a question.
//!
//! | Stage | Modules |
//! |---|---|
//! | Read the sample | `sample` for a file and `source` for a program that holds its own. Each lists every `setup` that it allows. |
//! | Make problems | A `family` of `mazes` or `graphs`, written as a `case`. `trials` runs them, in `parallel`. |
//! | Run the `program` | In a private copy of its `folder`. Each run is an `attempt`. |
//! | Learn how it answers | `learning` tries each `convention` under the `rule_sets` that its `search_name` allows. A `candidate` holds those that fit. |
//! | Judge an answer | A `claim`, perhaps traced on a `drawing`, gets a `verdict` by its `path_size`. `length_audit` checks the numbers beside the paths. |
//! | Explain a failure | An `investigation` shrinks it. `naming` finds the `bugs` whose `imitation` bears a `resemblance` on every run. |
//! | Say so | `findings`, `remarks` and `explanation`. |

mod attempt;
mod bugs;
mod candidate;
mod case;
mod claim;
mod convention;
mod drawing;
mod explanation;
mod family;
mod findings;
mod folder;
mod fools;
mod graphs;
mod imitation;
mod investigation;
mod learning;
mod length_audit;
mod mazes;
mod naming;
mod parallel;
mod path_size;
mod plan;
mod program;
mod remarks;
mod resemblance;
mod rule_sets;
pub mod sample;
mod search_name;
mod session;
mod setup;
pub mod source;
mod trials;
mod verdict;

pub use attempt::Attempt;
pub use case::Case;
pub use findings::{Counterexample, Pass, TestQuestion, TestResult, Uncertainty};
pub use folder::FolderCopies;
pub use fools::{FOOLS_TRIED, fools};
pub use plan::{LengthRule, Plan, Progress};
pub use program::{Commands, H_PLACEHOLDER, Program, SAMPLE_PLACEHOLDER};
pub use search_name::SelfDescription;
pub use session::test_program;
pub use setup::{Setup, SetupDoubt};
