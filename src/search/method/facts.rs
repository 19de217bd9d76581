//! The facts in which one search algorithm differs from another.

/// The description of one algorithm.
#[derive(Debug)]
pub struct Method {
    /// The algorithm's name in a heading.
    pub title: &'static str,
    /// A few words that stand beside the title in a menu.
    pub summary: &'static str,
    /// A line that stands under the title in a menu.
    pub description: &'static str,
    /// What a viewer sees when the search plays too fast to follow. It completes a sentence that
    /// begins with the title.
    pub behaviour: &'static str,
    pub priority: Priority,
    /// What happens to a repeated place, unless `--repeats` says otherwise.
    pub repeat: Repeat,
    /// What limits each round, if the algorithm deepens iteratively.
    pub bound: Option<Bound>,
    pub sides: Sides,
    pub reach: Reach,
    pub guarantee: Guarantee,
}

impl Method {
    /// The number that ranks the frontier. A queue and a stack have none.
    #[inline]
    pub const fn ranked_by(&self) -> Option<Measure> {
        match self.priority {
            Priority::Lowest(measure) => Some(measure),
            Priority::Oldest | Priority::Newest | Priority::NewestThenH | Priority::LayerThenH => {
                None
            }
        }
    }

    /// The number that sorts the whole frontier, or else each step's or each layer's part of it.
    #[inline]
    pub const fn sorted_by(&self) -> Option<Measure> {
        match self.priority {
            Priority::Lowest(measure) => Some(measure),
            Priority::NewestThenH | Priority::LayerThenH => Some(Measure::H),
            Priority::Oldest | Priority::Newest => None,
        }
    }

    /// Whether the algorithm keeps only the best entries of each layer.
    #[inline]
    pub const fn has_beam(&self) -> bool {
        matches!(self.priority, Priority::LayerThenH)
    }

    /// Whether the algorithm cuts entries off, by a round's limit or by a beam.
    pub const fn cuts_off(&self) -> bool {
        self.bound.is_some() || self.has_beam()
    }

    /// Whether the algorithm by default remembers no more than the path to each entry.
    pub const fn is_tree_search(&self) -> bool {
        self.bound.is_some()
            || matches!(self.priority, Priority::NewestThenH | Priority::LayerThenH)
    }

    /// The numbers that each frontier entry has.
    pub const fn measures(&self) -> &'static [Measure] {
        if self.uses_f() {
            &[Measure::G, Measure::H, Measure::F]
        } else if self.uses_h() {
            &[Measure::G, Measure::H]
        } else {
            &[Measure::G]
        }
    }

    /// Whether the algorithm needs a heuristic.
    #[inline]
    pub const fn uses_h(&self) -> bool {
        matches!(self.sorted_by(), Some(Measure::H)) || self.uses_f()
    }

    /// Whether f ranks the frontier or limits a round, so that the weight applies.
    #[inline]
    pub const fn uses_f(&self) -> bool {
        matches!(self.ranked_by(), Some(Measure::F)) || matches!(self.bound, Some(Bound::F))
    }
}

/// One of the three numbers that a frontier entry may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The cost of the path so far.
    G,
    /// The heuristic's estimate of the cost left.
    H,
    /// g + w·h, where w is the weight.
    F,
}

impl Measure {
    pub const fn name(self) -> &'static str {
        match self {
            Self::G => "g",
            Self::H => "h",
            Self::F => "f",
        }
    }
}

/// Which entry of the frontier is taken next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// The frontier is a queue.
    Oldest,
    /// The frontier is a stack. Of the entries that one step added, the first is on top.
    Newest,
    /// The frontier is a stack. Of the entries that one step added, the lowest h is on top.
    NewestThenH,
    /// The frontier is a queue of layers. Each layer is sorted by h, and cut to the beam's width
    /// before any of it is taken.
    LayerThenH,
    /// The frontier is a priority queue.
    Lowest(Measure),
}

impl Priority {
    /// The textbook's name for this kind of frontier.
    pub const fn structure(self) -> &'static str {
        match self {
            Self::Oldest | Self::LayerThenH => "queue",
            Self::Newest | Self::NewestThenH => "stack",
            Self::Lowest(_) => "priority queue",
        }
    }
}

/// What a step does with a neighbour that the search has met before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    /// The neighbour is ignored.
    Drop,
    /// A neighbour that is still on the stack moves to the top, with its new parent.
    Restack,
    /// A neighbour that is still in the frontier gets the new path if that is cheaper.
    Relax,
    /// As `Relax`, and a neighbour that has been taken returns to the frontier for a cheaper path.
    Reopen,
    /// The neighbour gets another entry. Once a place has been taken, its other entries are stale,
    /// and are thrown away as they come up. This is lazy deletion.
    Copy,
    /// The neighbour gets another entry, unless it lies on the current path. This is cycle checking.
    UnlessOnWay,
    /// The neighbour always gets another entry. This is tree search.
    Always,
}

impl Repeat {
    /// Whether the frontier may hold several entries for one place.
    pub const fn keeps_copies(self) -> bool {
        matches!(self, Self::Copy | Self::UnlessOnWay | Self::Always)
    }
}

/// What the limit of a round of iterative deepening applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The depth, as in IDDFS.
    Moves,
    /// f, as in IDA*.
    F,
}

/// Where the search spreads from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    Start,
    /// From the start and from the ends, until the two sides meet.
    Both,
}

/// Which places a step may add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The places that are one move away.
    Neighbours,
    /// The next cell along each line at which a cheapest path may turn.
    JumpPoints,
}

/// What the algorithm promises of the path that it finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarantee {
    FewestMoves,
    /// A cheapest path, if h is admissible and the search stops when it takes an end.
    Cheapest,
    /// No promise, for the reason given.
    Nothing(&'static str),
}
