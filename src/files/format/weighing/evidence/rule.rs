//! One row of the table of evidence.

/// Something seen in a file that speaks for a reading of it, or against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// How strongly it speaks for the reading. A negative weight speaks against.
    pub weight: i32,
    /// The reason in words, to follow "as" in a sentence such as "1 is the wall, as it runs all
    /// round the border".
    pub reason: &'static str,
}

impl Evidence {
    pub(super) const fn new(weight: i32, reason: &'static str) -> Self {
        Self { weight, reason }
    }
}

/// A reading must lead every different one by this much to be used without asking.
pub const CLEAR_LEAD: i32 = 3;
