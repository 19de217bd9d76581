//! One entry of the search tree, and what has become of it.

use crate::present::scene::look::Look;
use crate::search::{Entry, Place};

/// What has become of an entry by the step shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BranchStatus {
    /// In the frontier.
    Waiting,
    Taken {
        step: u32,
    },
    /// Never added, as its place had been reached already.
    Dropped,
    /// Replaced in the frontier by another entry for the same place.
    Replaced,
    /// A copy that came up after its place had been taken.
    ThrownAway,
    /// Beyond the round's limit.
    CutOff,
    /// Where the two sides of a bidirectional search met.
    Met,
}

impl BranchStatus {
    /// The label of a branch that leads nowhere, and so is drawn dimmed.
    pub const fn dead_end_label(self) -> Option<&'static str> {
        match self {
            Self::Waiting | Self::Taken { .. } | Self::Met => None,
            Self::Dropped => Some("dropped"),
            Self::Replaced => Some("replaced"),
            Self::ThrownAway => Some("thrown away"),
            Self::CutOff => Some("cut off"),
        }
    }
}

/// One entry of the tree, with its position there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The entry has the g and f of this path to its place, even if the search dropped that path.
    pub entry: Entry<Place>,
    pub status: BranchStatus,
    /// The look that a cell or a node would have. It is plain floor if the entry was dropped,
    /// replaced or thrown away.
    pub look: Look,
    /// The index of the parent among the tree's branches.
    pub parent: Option<usize>,
    /// How many ancestors the branch has among the tree's branches.
    pub depth: usize,
    /// Whether the branch is the last of its parent's children.
    pub is_last: bool,
    /// Whether some or all of the branch's children are left out.
    pub is_folded: bool,
}
