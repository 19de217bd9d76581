//! The bugs that the tester can name, each with its advice.

/// A mistake that students often make in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    CountsCells,
    SwapsXy,
    MissesEdge,
    WrapsAround,
    MissingDirection,
    IgnoresTerrain,
    StackForQueue,
    LargestFirst,
    StopsWhenAdded,
    NeverImproves,
    StaleG,
    StaleHeap,
    HOnly,
    Overestimates,
    SquaredH,
    ParentH,
}

impl Bug {
    /// Every bug. If several give all of a program's answers, the first of them is named.
    pub const ALL: [Self; 16] = [
        Self::CountsCells,
        Self::SwapsXy,
        Self::MissesEdge,
        Self::WrapsAround,
        Self::MissingDirection,
        Self::IgnoresTerrain,
        Self::StackForQueue,
        Self::LargestFirst,
        Self::StopsWhenAdded,
        Self::NeverImproves,
        Self::StaleG,
        Self::StaleHeap,
        Self::HOnly,
        // This has fewer forms than the next, so a fit is stronger evidence.
        Self::SquaredH,
        Self::Overestimates,
        Self::ParentH,
    ];

    /// The name in a report and in `--json`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::CountsCells => "counts-cells",
            Self::SwapsXy => "swaps-xy",
            Self::MissesEdge => "misses-edge",
            Self::WrapsAround => "wraps-around",
            Self::MissingDirection => "missing-direction",
            Self::IgnoresTerrain => "ignores-terrain",
            Self::StackForQueue => "stack-for-queue",
            Self::LargestFirst => "largest-first",
            Self::StopsWhenAdded => "stops-when-added",
            Self::NeverImproves => "never-improves",
            Self::StaleG => "stale-g",
            Self::StaleHeap => "stale-heap",
            Self::HOnly => "h-only",
            Self::Overestimates => "overestimates",
            Self::SquaredH => "squared-h",
            Self::ParentH => "parent-h",
        }
    }

    /// What the mistake is, and where in the program to look for it.
    pub const fn advice(self) -> &'static str {
        match self {
            Self::CountsCells => {
                "The length counts the start too. A path has one move fewer than places: look at len(path), and at the start's g."
            }
            Self::SwapsXy => {
                "x and y are mixed up: x is the column and y the row. Look at each grid[y][x], and at the order in which a cell is printed."
            }
            Self::MissesEdge => {
                "The last row or column is never entered. Look at the bounds test: it should be 0 <= x < width, with no - 1."
            }
            Self::WrapsAround => {
                "A step off the top or the left comes back on the far side, as index -1 does in Python. Test 0 <= x and 0 <= y before looking at a cell."
            }
            Self::MissingDirection => {
                "It never moves in some direction that the best path needs. Look at the list of moves for one that is left out, or written twice."
            }
            Self::IgnoresTerrain => {
                "Every move is taken to cost the same. Look at where g grows: it should add the move's own cost, and the frontier should be ordered by it."
            }
            Self::StackForQueue => {
                "The newest entry is taken first, which makes it DFS. Look at how the frontier is popped: BFS takes from the front, with popleft() or pop(0)."
            }
            Self::LargestFirst => {
                "The entry with the largest priority is taken first, not the smallest. Look for pop() after a sort, a reversed comparison, or C++'s priority_queue without greater<>."
            }
            Self::StopsWhenAdded => {
                "It stops on first seeing the end, when a cheaper way may still be waiting. Test for the end when an entry is taken from the frontier."
            }
            Self::NeverImproves => {
                "The first way to a place is kept, even if a cheaper one turns up. Look at the test for having seen a neighbour: a lower g must replace the old one."
            }
            Self::StaleG => {
                "A waiting place gets a new parent but keeps its old g. Look at where the parent is set: change it only for a cheaper way, and change g with it."
            }
            Self::StaleHeap => {
                "A waiting place gets a lower g but does not move up in the heap, so it is taken too late. Push it again with its new priority, even if it is already in the frontier."
            }
            Self::HOnly => {
                "The frontier is ordered by h alone, which makes it greedy search. Look at the priority: A* orders by g + h."
            }
            Self::Overestimates => {
                "h is too large beside g, so the best way looks too dear. Look for a factor on h, or for h and g in different units."
            }
            Self::SquaredH => {
                "h is the squared distance, dx*dx + dy*dy, which overestimates. Use the cost of the way with no walls: |dx| + |dy| for four moves, or max(|dx|, |dy|) for eight."
            }
            Self::ParentH => {
                "A neighbour's priority uses the h of the place that it was reached from. Look at the call of the heuristic: it should be given the neighbour."
            }
        }
    }
}
