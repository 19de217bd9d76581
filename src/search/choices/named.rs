//! The option values that are chosen by name.

use super::error::OptionError;
use super::named_enum::named_enum;

named_enum! {
    /// A search algorithm. They differ mainly in which entry of the frontier is taken next.
    Algorithm, "algorithm" {
        /// Breadth-first search: takes the oldest entry.
        Bfs = "bfs" | "breadth-first",
        /// Depth-first search: takes the newest entry.
        Dfs = "dfs" | "depth-first",
        /// Uniform-cost search: takes the entry with the lowest g, then the oldest.
        Dijkstra = "dijkstra" | "ucs" | "uniform-cost" | "branch-and-bound",
        /// Takes the entry with the lowest f = g + w·h, and breaks ties by [`Ties`].
        AStar = "astar" | "a*" | "a-star",
        /// Greedy best-first search: takes the entry with the lowest h, then the oldest.
        Greedy = "greedy" | "best-first",
        /// Breadth-first search from the start and from the ends, a layer of each in turn.
        Bidirectional = "bidirectional",
        /// Jump point search: A* over jump points. It needs diagonal moves and no terrain.
        Jps = "jps",
        /// Iterative deepening: repeated depth-first search, one move deeper each round.
        Iddfs = "iddfs" | "ids" | "iterative-deepening",
        /// Iterative deepening with a limit on f.
        IdaStar = "idastar" | "ida*" | "ida-star",
        /// Depth-first search that tries each step's neighbours from the lowest h up.
        HillClimbing = "hill-climbing",
        /// Breadth-first search that keeps only the entries with the lowest h in each layer.
        Beam = "beam" | "beam-search",
    }
}

named_enum! {
    /// The estimate h of the cost left. With several ends, h is the least estimate to any of them.
    Heuristic, "heuristic" {
        /// dx + dy.
        Manhattan = "manhattan",
        /// The cost of the best walk on an empty grid with diagonal moves.
        Octile = "octile",
        /// The length of the straight line.
        Euclidean = "euclidean",
        /// The larger of dx and dy.
        Chebyshev = "chebyshev",
        /// Always 0.
        Zero = "zero",
        /// The h that a graph or a state space supplies. In a maze it stands for the default.
        Given = "given",
        /// The formula that [`Options`](crate::Options) were parsed with, as in
        /// `"heuristic=dx+2*dy"`. Without a formula it stands for the default.
        Formula = "formula",
    }
}

impl Heuristic {
    /// The named heuristics that a maze offers.
    pub(crate) const FOR_MAZES: &[Self] = &[
        Self::Manhattan,
        Self::Octile,
        Self::Euclidean,
        Self::Chebyshev,
        Self::Zero,
    ];

    /// The heuristic's name in a sentence.
    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Manhattan => "Manhattan",
            Self::Euclidean => "Euclidean",
            Self::Chebyshev => "Chebyshev",
            Self::Octile | Self::Zero | Self::Given | Self::Formula => self.name(),
        }
    }
}

named_enum! {
    /// How A* chooses between entries of equal f. Dijkstra and greedy search also follow `Name`
    /// and `Path`, and outside a maze `Newest`.
    Ties, "tie rule" {
        /// The entry with the lowest h, then the oldest.
        LowerH = "lower-h",
        /// The entry added first.
        Oldest = "oldest",
        /// The entry added last.
        Newest = "newest",
        /// The entry that is first in reading order, or by name; then the oldest.
        Name = "name",
        /// The entry whose path is first in reading order, or by name, compared from the start.
        Path = "path",
    }
}

named_enum! {
    /// When a search is over.
    StopOn, "stop rule" {
        /// When an end is taken from the frontier.
        Taken = "taken",
        /// When an end is first added to the frontier.
        Added = "added",
    }
}

named_enum! {
    /// What a search does with a neighbour that it has met before.
    Repeats, "rule for repeats" {
        /// Keep one entry a place, which a better path may replace. A taken place never returns.
        Update = "update",
        /// Keep the first path to a place, and drop the later ones.
        First = "first",
        /// As `Update`, but a cheaper path also puts a taken place back in the frontier.
        Reopen = "reopen",
        /// Add every neighbour, and discard an entry that comes up after its place was taken.
        Copies = "copies",
        /// Add every neighbour that is not on the path that led to it.
        Path = "path",
        /// Add every neighbour: tree search.
        Tree = "tree",
    }
}

named_enum! {
    /// How many of the two cells beside a diagonal move must be open.
    Corners, "rule for corners" {
        /// Both.
        Keep = "keep",
        /// One.
        Cut = "cut",
        /// Neither.
        Squeeze = "squeeze",
    }
}

impl Corners {
    /// How many open cells a diagonal move needs beside it.
    pub const fn open_sides(self) -> u32 {
        match self {
            Self::Keep => 2,
            Self::Cut => 1,
            Self::Squeeze => 0,
        }
    }
}

named_enum! {
    /// A course or textbook whose conventions a search can follow. `course.rs` lists them.
    Course, "course" {
        /// Berkeley's CS188.
        Cs188 = "cs188" | "cs-188",
        /// Harvard's CS50.
        Cs50 = "cs50" | "cs-50",
        /// Russell and Norvig's *Artificial Intelligence: A Modern Approach*, 4th edition.
        Aima = "aima",
        /// MIT's 6.034.
        Mit = "mit" | "6.034",
    }
}

named_enum! {
    /// The order of a cell's two numbers, as people write and read them.
    Coordinates, "order of coordinates" {
        /// The column, then the row.
        Xy = "xy" | "x,y" | "x-y" | "col-row" | "col,row",
        /// The row, then the column.
        RowCol = "row-col" | "row,col" | "row-column" | "rowcol" | "yx" | "y,x",
        /// The column, then the row counted from the bottom, as in Pacman.
        XyUp = "xy-up" | "pacman",
    }
}
