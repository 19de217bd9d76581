//! What a test finds: a pass, a counterexample, or a question for the user.

use std::io;
use std::sync::Arc;

use super::attempt::Attempt;
use super::bugs::Bug;
use super::convention::Convention;
use super::setup::SetupDoubt;
use super::verdict::Verdict;

/// A test's verdict on a program.
pub enum TestResult {
    Passed(Pass),
    Failed(Box<Counterexample>),
}

/// A program was right on every problem.
pub struct Pass {
    /// How many problems, with the sample.
    pub tried: usize,
    /// `maze` or `graph`.
    pub noun: &'static str,
    /// Sentences on how the sample and the output were read, and on what the problems could not show.
    pub remarks: Vec<String>,
}

/// A problem on which a program goes wrong.
pub struct Counterexample {
    /// How many problems were tried up to the first failure, with the sample.
    pub tried: usize,
    pub attempt: Arc<Attempt>,
    pub convention: Convention,
    pub verdict: Verdict,
    /// The bugs that give all the program's answers, the likeliest first.
    pub bugs: Vec<Bug>,
    /// Sentences on how the sample and the output were read.
    pub remarks: Vec<String>,
    /// Whether the program failed in the same way when it was run again.
    pub is_repeatable: bool,
    /// Whether the program is surely to blame.
    pub is_certain: bool,
}

/// Why a test has no verdict.
pub enum TestQuestion {
    CannotStart(io::Error),
    /// No other problem can be written in the sample's form.
    CannotWrite,
    /// The program gave no answer to the sample that makes sense. The text says how the sample was read.
    Unreadable(Arc<Attempt>, Option<String>),
    /// The program prints the same whatever it is given.
    SameOutput,
    /// The program is right with these flags in place of those that were given.
    OtherFlags(String),
    /// The program ran out of time once, but not again.
    Slow,
    /// All is right, but the length counts places and not moves.
    CountsPlaces {
        tried: usize,
        noun: &'static str,
    },
    /// The program seems to go wrong here, but that may not be its fault.
    Unsure(Box<Counterexample>, Uncertainty),
}

impl TestQuestion {
    pub fn unsure(example: Counterexample, uncertainty: Uncertainty) -> Self {
        Self::Unsure(
            Counterexample {
                is_certain: false,
                ..example
            }
            .into(),
            uncertainty,
        )
    }
}

impl From<io::Error> for TestQuestion {
    fn from(error: io::Error) -> Self {
        Self::CannotStart(error)
    }
}

/// Why what looks like a failure may be none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncertainty {
    /// The path is not a best one, but the program may not promise one.
    WhichSearch,
    /// The order may be that of a search that mazescope does not know.
    WhichOrder,
    /// The search may have a limit on its depth.
    MayGiveUp,
    /// The program is right on every maze with the sample's size and points.
    BuiltIn,
    Setup(SetupDoubt),
    /// The output no longer fits the way in which it was read.
    Misread,
    /// The program is seldom right, so it may be solving some other problem.
    SeldomRight,
    /// The program's own number for its path's cost is not ours, so its moves may have other costs.
    OtherCosts,
    /// A number beside the path may or may not be meant as its length.
    WhichLength,
    /// The program may only be slow.
    MayBeSlow,
    /// The failure did not happen again.
    Unrepeatable,
}
