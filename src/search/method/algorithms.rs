//! The facts about each algorithm. A new algorithm gets a constant here.

use super::facts::{Bound, Guarantee, Measure, Method, Priority, Reach, Repeat, Sides};
use crate::search::choices::Algorithm;

impl Algorithm {
    /// The facts about this algorithm.
    #[inline]
    pub(crate) const fn method(self) -> &'static Method {
        match self {
            Self::Bfs => &BFS,
            Self::Dfs => &DFS,
            Self::Dijkstra => &DIJKSTRA,
            Self::AStar => &A_STAR,
            Self::Greedy => &GREEDY,
            Self::Bidirectional => &BIDIRECTIONAL,
            Self::Jps => &JPS,
            Self::Iddfs => &IDDFS,
            Self::IdaStar => &IDA_STAR,
            Self::HillClimbing => &HILL_CLIMBING,
            Self::Beam => &BEAM,
        }
    }

    /// The algorithm's name in a heading.
    pub(crate) const fn title(self) -> &'static str {
        self.method().title
    }
}

/// Breadth-first search.
const BFS: Method = Method {
    title: "BFS",
    summary: "queue: oldest first",
    description: "Spreads evenly and finds the fewest moves. It ignores terrain.",
    behaviour: "spreads evenly: its queue gives the oldest cell first",
    priority: Priority::Oldest,
    repeat: Repeat::Drop,
    bound: None,
    sides: Sides::Start,
    reach: Reach::Neighbours,
    guarantee: Guarantee::FewestMoves,
};

/// Depth-first search, in the order of the recursive one: a cell met again goes back on top.
const DFS: Method = Method {
    title: "DFS",
    summary: "stack: newest first",
    description: "Follows one way as far as it goes. Its path may be long.",
    behaviour: "goes as deep as it can: its stack gives the newest cell first",
    priority: Priority::Newest,
    repeat: Repeat::Restack,
    bound: None,
    sides: Sides::Start,
    reach: Reach::Neighbours,
    guarantee: Guarantee::Nothing("DFS keeps the first path that it finds"),
};

/// Dijkstra's algorithm, or uniform-cost search.
const DIJKSTRA: Method = Method {
    title: "Dijkstra",
    summary: "priority queue by g",
    description: "Uniform-cost search: g is the cost so far. Always finds a cheapest path.",
    behaviour: "spreads by cost: its priority queue gives the lowest g first",
    priority: Priority::Lowest(Measure::G),
    repeat: Repeat::Relax,
    bound: None,
    sides: Sides::Start,
    reach: Reach::Neighbours,
    guarantee: Guarantee::Cheapest,
};

/// A*.
const A_STAR: Method = Method {
    title: "A*",
    summary: "priority queue by g + h",
    description: "h estimates the cost left. Finds a cheapest path if h is admissible: never too high.",
    behaviour: "aims at the end: its priority queue gives the lowest f first",
    priority: Priority::Lowest(Measure::F),
    repeat: Repeat::Relax,
    bound: None,
    sides: Sides::Start,
    reach: Reach::Neighbours,
    guarantee: Guarantee::Cheapest,
};

/// Greedy best-first search.
const GREEDY: Method = Method {
    title: "Greedy",
    summary: "priority queue by h",
    description: "Heads straight for the end. Quick, and easily misled.",
    behaviour: "rushes at the end: its priority queue gives the lowest h first",
    priority: Priority::Lowest(Measure::H),
    repeat: Repeat::Drop,
    bound: None,
    sides: Sides::Start,
    reach: Reach::Neighbours,
    guarantee: Guarantee::Nothing("greedy search ranks by h alone and ignores the cost so far"),
};

/// Bidirectional BFS. One queue is seeded with the start and then the ends, so it takes a layer of
/// each side in turn.
const BIDIRECTIONAL: Method = Method {
    title: "Bidirectional",
    summary: "BFS from start and end",
    description: "Two small waves meet in the middle, in place of one large one.",
    behaviour: "spreads from the start and from the end, a layer each in turn",
    priority: Priority::Oldest,
    repeat: Repeat::Drop,
    bound: None,
    sides: Sides::Both,
    reach: Reach::Neighbours,
    guarantee: Guarantee::FewestMoves,
};

/// Jump point search.
const JPS: Method = Method {
    title: "JPS",
    summary: "A* that jumps",
    description: "Jump point search scans along lines and adds only the cells where a path may turn.",
    behaviour: "leaps between the cells where a path may turn, the lowest f first",
    priority: Priority::Lowest(Measure::F),
    repeat: Repeat::Relax,
    bound: None,
    sides: Sides::Start,
    reach: Reach::JumpPoints,
    guarantee: Guarantee::Cheapest,
};

/// Iterative deepening.
const IDDFS: Method = Method {
    title: "IDDFS",
    summary: "DFS in rounds, by depth",
    description: "Finds the fewest moves with only a small stack, by starting again and again.",
    behaviour: "starts again in each round, and goes one move deeper",
    priority: Priority::Newest,
    repeat: Repeat::UnlessOnWay,
    bound: Some(Bound::Moves),
    sides: Sides::Start,
    reach: Reach::Neighbours,
    guarantee: Guarantee::FewestMoves,
};

/// Iterative deepening by f.
const IDA_STAR: Method = Method {
    title: "IDA*",
    summary: "DFS in rounds, by g + h",
    description: "Finds a cheapest path if h is admissible, with only a small stack.",
    behaviour: "starts again in each round, with a higher limit on f",
    priority: Priority::Newest,
    repeat: Repeat::UnlessOnWay,
    bound: Some(Bound::F),
    sides: Sides::Start,
    reach: Reach::Neighbours,
    guarantee: Guarantee::Cheapest,
};

/// Hill climbing with backtracking, as MIT's course teaches it.
const HILL_CLIMBING: Method = Method {
    title: "Hill climbing",
    summary: "DFS, lowest h first",
    description: "Goes to the neighbour with the lowest h, and backtracks only at a dead end.",
    behaviour: "goes to the neighbour with the lowest h, and back at a dead end",
    priority: Priority::NewestThenH,
    repeat: Repeat::Restack,
    bound: None,
    sides: Sides::Start,
    reach: Reach::Neighbours,
    guarantee: Guarantee::Nothing("hill climbing follows h and keeps the first path that it finds"),
};

/// Beam search.
const BEAM: Method = Method {
    title: "Beam",
    summary: "BFS, best few by h",
    description: "Keeps the few with the lowest h in each layer. It may lose the way.",
    behaviour: "keeps the cells with the lowest h in each layer, and cuts off the rest",
    priority: Priority::LayerThenH,
    repeat: Repeat::Drop,
    bound: None,
    sides: Sides::Start,
    reach: Reach::Neighbours,
    guarantee: Guarantee::Nothing("beam search cuts off ways by h, and ignores the cost so far"),
};
