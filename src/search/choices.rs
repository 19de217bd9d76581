//! The values that a search's options take, by the names that flags and files share.

use std::fmt;
use std::str::FromStr;

use crate::model::maze::Direction;
use crate::support::text::{excerpt, grouped, suggestion};

/// An option's name or value that means nothing, or options that cannot run on a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OptionError(pub(super) String);

pub(super) fn unknown(what: &str, typed: &str, known: &[&str]) -> OptionError {
    OptionError(format!(
        "'{}' is not a known {what}; {}",
        excerpt(typed, 40),
        suggestion(typed, known)
    ))
}

/// An enum whose variants have a name for flags and files, and perhaps other spellings.
macro_rules! named_choices {
    ($(#[$doc:meta])* $name:ident, $what:literal { $($(#[$about:meta])* $variant:ident = $text:literal $(| $alias:literal)*,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$about])* $variant,)+ }

        impl $name {
            #[allow(dead_code, reason = "not every kind of choice is listed somewhere")]
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];

            pub(crate) const fn name(self) -> &'static str {
                match self { $(Self::$variant => $text,)+ }
            }
        }

        impl FromStr for $name {
            type Err = OptionError;

            fn from_str(typed: &str) -> Result<Self, OptionError> {
                match typed.trim().to_lowercase().replace(['_', ' '], "-").as_str() {
                    $($text $(| $alias)* => Ok(Self::$variant),)+
                    _ => Err(unknown($what, typed, &[$($text),+])),
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

named_choices! {
    /// Which cell of the frontier is taken next.
    Algorithm, "algorithm" {
        /// Breadth-first: the oldest.
        Bfs = "bfs" | "breadth-first",
        /// Depth-first: the newest.
        Dfs = "dfs" | "depth-first",
        /// The lowest g, then the oldest.
        Dijkstra = "dijkstra" | "ucs",
        /// The lowest f = g + w·h, then by [`Ties`].
        AStar = "astar" | "a*" | "a-star",
        /// The lowest h, then the oldest.
        Greedy = "greedy",
        /// Breadth-first from the start and from the ends, a layer each in turn.
        Bidirectional = "bidirectional",
        /// A* over jump points. It needs diagonal moves and a maze without terrain.
        Jps = "jps",
        /// Iterative deepening: DFS again and again, a move deeper each time.
        Iddfs = "iddfs" | "ids" | "iterative-deepening",
        /// Iterative deepening by f.
        IdaStar = "idastar" | "ida*" | "ida-star",
    }
}

named_choices! {
    /// The estimate h of the cost left. With several ends it is the least over them.
    Heuristic, "heuristic" {
        /// dx + dy.
        Manhattan = "manhattan",
        /// The cost of the best walk on an empty grid with diagonal moves.
        Octile = "octile",
        /// The straight line.
        Euclidean = "euclidean",
        /// The larger of dx and dy.
        Chebyshev = "chebyshev",
        /// Always 0.
        Zero = "zero",
        /// A graph's own table. In a maze it stands for the default.
        Given = "given",
        /// The formula that [`Options`](super::Options) were parsed with, as in `"heuristic=dx+2*dy"`.
        /// Without one it stands for the default.
        Formula = "formula",
    }
}

named_choices! {
    /// How A* chooses between cells of equal f. Dijkstra and greedy search heed `Name` and `Path` too.
    Ties, "tie rule" {
        /// The lowest h, then the oldest.
        LowerH = "lower-h",
        /// The one added first.
        Oldest = "oldest",
        /// The one added last.
        Newest = "newest",
        /// The first in reading order, then the oldest.
        Name = "name",
        /// The one whose way comes first in reading order, compared from the start.
        Path = "path",
    }
}

named_choices! {
    /// When a search is over.
    StopOn, "stop rule" {
        /// When an end is taken from the frontier.
        Taken = "taken",
        /// When an end is first added to the frontier.
        Added = "added",
    }
}

named_choices! {
    /// What becomes of a neighbour that was met before.
    Repeats, "rule for repeats" {
        /// One entry a place, which a better way may replace. A taken place never returns.
        Update = "update",
        /// It is dropped.
        First = "first",
        /// As `Update`, but a cheaper way also puts a taken place back.
        Reopen = "reopen",
        /// It is added, and thrown away if its place has been taken when it comes up.
        Copies = "copies",
        /// It is added, unless it lies on the way to it.
        Path = "path",
        /// It is added.
        Tree = "tree",
    }
}

named_choices! {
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
    pub const fn open_sides(self) -> u32 {
        match self {
            Self::Keep => 2,
            Self::Cut => 1,
            Self::Squeeze => 0,
        }
    }
}

named_choices! {
    /// A name for the rules that some course teaches.
    Course, "course" {
        /// Berkeley's.
        Cs188 = "cs188" | "cs-188",
        /// Harvard's.
        Cs50 = "cs50" | "cs-50",
        /// Russell and Norvig's 4th edition.
        Aima = "aima",
    }
}

named_choices! {
    /// The order of a cell's two numbers, as people write and read them.
    Coordinates, "order of coordinates" {
        /// The column, then the row.
        Xy = "xy" | "x,y" | "x-y" | "col-row" | "col,row",
        /// The row, then the column.
        RowCol = "row-col" | "row,col" | "row-column" | "rowcol" | "yx" | "y,x",
    }
}

/// What a diagonal move costs in place of √2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiagonalCost {
    pub thousandths: u32,
}

impl FromStr for DiagonalCost {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        match typed.trim().parse::<f64>().map(|cost| cost * 1000.0) {
            Ok(exact)
                if (1000.0..=2000.0).contains(&exact) && (exact - exact.round()).abs() < 1e-6 =>
            {
                Ok(Self {
                    thousandths: exact.round() as u32,
                })
            }
            _ => Err(OptionError(format!(
                "'{}' is not a diagonal cost; use 1 to 2 with up to three decimals, or leave it out for √2",
                excerpt(typed, 40)
            ))),
        }
    }
}

impl fmt::Display for DiagonalCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.thousandths) / 1000.0).fmt(f)
    }
}

/// A number of steps or moves after which a search goes no further. Any more would not fit in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit<const LEAST: u32>(pub u32);

pub type MaxSteps = Limit<1>;
pub type DepthLimit = Limit<0>;

impl<const LEAST: u32> Limit<LEAST> {
    pub const MOST: u32 = 5_000_000;
}

impl<const LEAST: u32> FromStr for Limit<LEAST> {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        let number = typed.trim().replace([',', '_'], "").parse().ok();
        number
            .filter(|number| (LEAST..=Self::MOST).contains(number))
            .map(Self)
            .ok_or_else(|| {
                let (typed, most) = (excerpt(typed, 40), grouped(Self::MOST));
                OptionError(format!(
                    "'{typed}' is not a limit; use a whole number from {LEAST} to {most}"
                ))
            })
    }
}

impl<const LEAST: u32> fmt::Display for Limit<LEAST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The w in f = g + w·h: from 0 to 1000, in thousandths. Parse one from text such as `"1.5"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight {
    pub(crate) thousandths: u32,
}

impl Weight {
    pub(crate) const ONE: Self = Self { thousandths: 1000 };
}

impl FromStr for Weight {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        match typed.trim().parse::<f64>() {
            Ok(weight) if (0.0..=1000.0).contains(&weight) => Ok(Self {
                thousandths: (weight * 1000.0).round() as u32,
            }),
            _ => Err(OptionError(format!(
                "'{}' is not a weight; use a number from 0 to 1000, such as 1.5",
                excerpt(typed, 40)
            ))),
        }
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.thousandths) / 1000.0).fmt(f)
    }
}

named_choices! {
    /// The order in which a node's edges are looked at.
    Listing, "neighbour order" {
        /// By the names that they lead to.
        Names = "names" | "name" | "alphabetical",
        /// As the file has them.
        Listed = "listed",
        /// The last name first.
        ReverseNames = "reverse-names",
        /// The last in the file first.
        ReverseListed = "reverse-listed",
    }
}

/// The order in which the four straight neighbours are looked at. Parse one from text such as `"UDRL"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order(Sequence);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sequence {
    Moves([Direction; 4]),
    Edges(Listing),
}

impl Order {
    pub(crate) const READING: Self = Self::of_moves(Direction::STRAIGHT);

    pub(crate) const fn of_moves(moves: [Direction; 4]) -> Self {
        Self(Sequence::Moves(moves))
    }

    pub(crate) const fn of_edges(listing: Listing) -> Self {
        Self(Sequence::Edges(listing))
    }

    /// What it means in a maze.
    #[inline]
    pub(crate) const fn moves(self) -> [Direction; 4] {
        if let Sequence::Moves(moves) = self.0 {
            moves
        } else {
            Direction::STRAIGHT
        }
    }

    /// What it is, if it is meant for a graph.
    #[inline]
    pub(crate) const fn listing(self) -> Option<Listing> {
        if let Sequence::Edges(listing) = self.0 {
            Some(listing)
        } else {
            None
        }
    }

    /// All 24 orders of moves, reading order first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..256usize).filter_map(|n| {
            Self::checked([6, 4, 2, 0].map(|shift| Direction::STRAIGHT[n >> shift & 3]))
        })
    }

    fn checked(directions: [Direction; 4]) -> Option<Self> {
        Direction::STRAIGHT
            .iter()
            .all(|direction| directions.contains(direction))
            .then_some(Self::of_moves(directions))
    }
}

impl FromStr for Order {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        let letters = typed.replace([',', ' '], "").to_uppercase();
        Self::all()
            .find(|order| order.to_string() == letters)
            .or(typed.parse().ok().map(Self::of_edges))
            .ok_or_else(|| {
                OptionError(format!(
                    "'{}' is not a neighbour order; use each of U, L, R and D once, such as UDRL, \
                 or on a graph names, listed, reverse-names or reverse-listed",
                    excerpt(typed, 40)
                ))
            })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Sequence::Moves(moves) => f.pad(&moves.map(Direction::letters).concat()),
            Sequence::Edges(listing) => listing.fmt(f),
        }
    }
}
