//! The choices that a student makes in writing a search, right or wrong.

use crate::model::maze::Direction;

/// One way to write a search.
#[derive(Clone, Copy, Debug)]
pub struct Imitation {
    pub priority: Priority,
    pub tie: TieRule,
    pub revisit: Revisit,
    pub order: NeighbourOrder,
    pub distance: Distance,
    pub flaw: Flaw,
}

impl Imitation {
    /// A correct A* with `(f, x, y)` in a heap, from which the others differ.
    pub(super) const A_STAR: Self = Self {
        priority: Priority::A_STAR,
        tie: TieRule {
            number: TieNumber::None,
            last: LastResort::ColumnThenRow,
        },
        revisit: Revisit::IfCheaperAndWaiting(Outdated::Skipped),
        order: NeighbourOrder::DEFAULT,
        distance: Distance::ByMoves,
        flaw: Flaw::None,
    };

    /// The same search with each of the commonest tie rules.
    pub fn with_common_ties(self) -> [Self; 3] {
        [
            LastResort::Oldest,
            LastResort::ColumnThenRow,
            LastResort::Newest,
        ]
        .map(|last| Self {
            tie: TieRule { last, ..self.tie },
            ..self
        })
    }
}

/// Which entry of the frontier is taken next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Priority {
    Oldest,
    Newest,
    /// The lowest sum of g and h, each multiplied by its weight.
    Weighted {
        g: f64,
        h: f64,
    },
}

impl Priority {
    pub const DIJKSTRA: Self = Self::Weighted { g: 1.0, h: 0.0 };
    pub const GREEDY: Self = Self::Weighted { g: 0.0, h: 1.0 };
    pub const A_STAR: Self = Self::weighted_a_star(1.0);

    pub const fn weighted_a_star(weight: f64) -> Self {
        Self::Weighted { g: 1.0, h: weight }
    }

    pub fn uses_h(self) -> bool {
        matches!(self, Self::Weighted { h, .. } if h > 0.0)
    }
}

/// What follows the priority in a heap's tuple, and so settles ties.
#[derive(Clone, Copy, Debug)]
pub struct TieRule {
    pub number: TieNumber,
    pub last: LastResort,
}

/// The number that is compared when priorities are equal. The lower wins.
#[derive(Clone, Copy, Debug)]
pub enum TieNumber {
    None,
    G,
    H,
}

/// What settles a tie that the numbers leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastResort {
    Oldest,
    Newest,
    ColumnThenRow,
    RowThenColumn,
    /// Nothing is compared, so the layout of Python's `heapq` decides. GNU C++ has the same layout.
    PythonHeap,
    /// Nothing is compared, so the layout of Java's `PriorityQueue` decides.
    JavaHeap,
}

/// When a neighbour that was reached before is added again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revisit {
    Never,
    /// If the new way is cheaper and the place has not been taken.
    IfCheaperAndWaiting(Outdated),
    /// If the new way is cheaper, even if the place has been taken.
    IfCheaper(Outdated),
    /// If the place has not been taken, whatever the new way costs.
    IfWaiting,
    /// Never, but a waiting entry takes on a cheaper way, and the frontier is put in order again.
    UpdatesInPlace,
}

impl Revisit {
    pub const fn outdated(self) -> Outdated {
        match self {
            Self::IfCheaperAndWaiting(outdated) | Self::IfCheaper(outdated) => outdated,
            Self::Never | Self::IfWaiting | Self::UpdatesInPlace => Outdated::Followed,
        }
    }
}

/// What happens to an entry that is popped after a cheaper way to its place was added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outdated {
    Skipped,
    /// The entry is expanded with its own g and parent.
    Followed,
    /// g and parents are kept in tables by place, so the entry stands for the cheaper way.
    LookedUp,
}

/// The order in which neighbours are looked at.
#[derive(Clone, Copy, Debug)]
pub struct NeighbourOrder {
    /// The order in a maze.
    pub moves: [Direction; 8],
    /// Whether a graph's edges are sorted by name, and not left as the file lists them.
    pub is_by_name: bool,
    /// Whether a graph's edges are gone through backwards.
    pub is_reversed: bool,
}

impl NeighbourOrder {
    pub const DEFAULT: Self = Self {
        moves: Direction::ALL,
        is_by_name: true,
        is_reversed: false,
    };
}

/// How h is measured in a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    /// The cost of the way with no walls or terrain.
    ByMoves,
    Euclidean,
    Squared,
}

/// A mistake that is not just a bad choice of priority, distance or revisiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    None,
    /// The cost that is printed begins at 1.
    CountsStart,
    /// The search ends when an end is added.
    StopsEarly,
    /// Each move adds 1 to g.
    UnitCosts(PrintedCost),
    /// So many of the last columns and rows are never entered.
    ShortBounds {
        columns: i32,
        rows: i32,
    },
    /// These moves are never made.
    Omits(&'static [Direction]),
    /// x and y change places in the start and the ends, in the answer, or in both.
    Swaps {
        points: bool,
        answer: bool,
    },
    /// Index -1 is the last. The record of places reached, and the test for an end, may each take
    /// the two indexes for the same cell.
    NegativeIndexes {
        shares_records: bool,
        shares_ends: bool,
    },
    /// The top and the left lead on to the opposite side, and perhaps the other two sides do too.
    Modulo {
        is_both_ways: bool,
    },
    /// A waiting place gets a new parent and keeps its g.
    KeepsG(Reparenting, PrintedCost),
    /// A waiting place gets a lower g, and its entry is not moved in the heap. The priority changes
    /// too if the heap holds objects, and not if it holds tuples.
    KeepsHeapPosition {
        changes_priority: bool,
    },
    /// The largest priority is taken first. A max-heap reverses the ties too, and a negated
    /// priority does not.
    LargestFirst {
        reverses_ties: bool,
    },
    /// An entry's priority uses its parent's h.
    ParentH,
}

/// Where the cost that a program prints comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrintedCost {
    /// The g of the end.
    G,
    /// The true costs of the moves of the path.
    SumOfPath,
}

/// When a waiting place gets a new parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reparenting {
    IfCheaper,
    /// If the new way is cheaper, and then the place is also pushed with the lower priority.
    IfCheaperWithPush,
    Always,
}
