//! One way to read a file.

use super::evidence::Evidence;
use crate::files::format::error::ReadError;
use crate::files::format::question::{Choice, Flag};

/// One way to settle something that a file leaves open. Choosing it gives a `T`.
pub struct Candidate<'a, T> {
    claim: String,
    flags: Vec<Flag>,
    evidence: Vec<Evidence>,
    /// A file may be large, so only the readings that turn out to be plausible are built.
    build: Box<dyn FnOnce() -> Result<T, ReadError> + 'a>,
}

impl<'a, T> Candidate<'a, T> {
    /// A reading with no evidence yet. `claim` says what it takes the file to mean, such as
    /// "1 is the wall".
    pub fn new(
        claim: impl Into<String>,
        build: impl FnOnce() -> Result<T, ReadError> + 'a,
    ) -> Self {
        Self {
            claim: claim.into(),
            flags: Vec::new(),
            evidence: Vec::new(),
            build: Box::new(build),
        }
    }

    /// Adds a flag by which a user chooses this reading. With all its flags, the same question must
    /// not come up again.
    #[must_use]
    pub fn with_flag(mut self, name: &'static str, value: impl ToString) -> Self {
        self.flags.push(Flag::new(name, value));
        self
    }

    /// Adds evidence for or against this reading.
    #[must_use]
    pub fn with_evidence(mut self, evidence: impl IntoIterator<Item = Evidence>) -> Self {
        self.evidence.extend(evidence);
        self
    }

    pub(super) fn score(&self) -> i32 {
        self.evidence.iter().map(|evidence| evidence.weight).sum()
    }

    pub(super) fn build(self) -> Result<T, ReadError> {
        (self.build)()
    }

    /// The reading as a user sees it: its flags, its claim, and the weightiest reason for it.
    pub(super) fn as_choice(&self) -> Choice {
        let in_favour = self
            .evidence
            .iter()
            .rev()
            .filter(|evidence| evidence.weight > 0);
        let description = match in_favour.max_by_key(|evidence| evidence.weight) {
            Some(evidence) => format!("{}, as {}", self.claim, evidence.reason),
            None => self.claim.clone(),
        };
        Choice::new(self.flags.clone(), &description)
    }
}
