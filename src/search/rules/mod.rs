//! Options resolved against a maze or a graph, with nothing left open.

mod choosing;
mod promises;

use super::choices::*;
use super::cost::{Cost, Prices};
use super::formula::Formula;
use super::method::{Method, Priority, Reach, Repeat};
use crate::model::maze::{Direction, Grid, Position};

/// What kind of space rules are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpaceKind {
    Maze,
    Graph,
    /// A space that is given by a start and a successor function, and has no drawing.
    States,
}

impl SpaceKind {
    /// Whether places are cells of a grid, so that they have coordinates and moves have directions.
    pub const fn has_cells(self) -> bool {
        match self {
            Self::Maze => true,
            Self::Graph | Self::States => false,
        }
    }
}

/// Everything that decides the steps of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    /// There is one just when `heuristic` says so.
    pub formula: Option<Formula>,
    pub weight: Weight,
    pub ties: Ties,
    pub order: Order,
    pub stop_on: StopOn,
    pub diagonal: bool,
    pub repeats: Repeats,
    pub corners: Corners,
    pub diagonal_cost: Option<DiagonalCost>,
    pub depth_limit: Option<DepthLimit>,
    pub max_steps: MaxSteps,
    /// Its choices are among the rest already.
    pub course: Option<Course>,
    pub space_kind: SpaceKind,
    /// How cells are named. It changes no step.
    pub coordinates: Coordinates,
}

impl Heuristic {
    /// Those that measure a distance on a grid, and zero.
    pub(crate) const OF_MAZES: &[Self] = &[
        Self::Manhattan,
        Self::Octile,
        Self::Euclidean,
        Self::Chebyshev,
        Self::Zero,
    ];

    /// Its name in a sentence.
    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Manhattan => "Manhattan",
            Self::Euclidean => "Euclidean",
            Self::Chebyshev => "Chebyshev",
            Self::Octile | Self::Zero | Self::Given | Self::Formula => self.name(),
        }
    }
}

impl Rules {
    #[inline]
    pub const fn method(self) -> &'static Method {
        self.algorithm.method()
    }

    /// What this algorithm does, by these rules, with a neighbour that it has met before.
    #[inline]
    pub const fn repeat(self) -> Repeat {
        match (self.repeats, self.method().priority) {
            (Repeats::Reopen, Priority::Lowest(_)) => Repeat::Reopen,
            (Repeats::Update | Repeats::Reopen, _) => self.method().repeat,
            (Repeats::First, _) => Repeat::Drop,
            (Repeats::Copies, _) => Repeat::Copy,
            (Repeats::Path, _) => Repeat::UnlessOnWay,
            (Repeats::Tree, _) => Repeat::Always,
        }
    }

    /// Whether a place may be taken twice, so that the search need never end.
    pub const fn may_retake(self) -> bool {
        matches!(
            self.repeat(),
            Repeat::Reopen | Repeat::UnlessOnWay | Repeat::Always
        )
    }

    /// Whether the search stops after `max_steps`, because it might otherwise never end.
    pub const fn may_give_up(self) -> bool {
        match self.space_kind {
            SpaceKind::Maze | SpaceKind::Graph => self.may_retake(),
            SpaceKind::States => true,
        }
    }

    /// The tie rule in force. Only ties of f may go by h, or in a maze to the newest.
    pub const fn tie_rule(self) -> Ties {
        match (self.ties, self.method().ranked_by(), self.method().reach) {
            (Ties::Name | Ties::Path, _, Reach::JumpPoints) => Ties::LowerH,
            (Ties::Name | Ties::Path, Some(_), _) => self.ties,
            (Ties::Newest, Some(_), _) if !self.space_kind.has_cells() => Ties::Newest,
            (_, Some(_), _) if self.method().uses_f() => self.ties,
            _ => Ties::Oldest,
        }
    }

    /// What a place is called.
    pub const fn noun(self) -> &'static str {
        match self.space_kind {
            SpaceKind::Maze => "cell",
            SpaceKind::Graph => "node",
            SpaceKind::States => "state",
        }
    }

    /// g + w·h, if the algorithm uses that.
    pub fn f(self, g: Cost, h: Option<Cost>) -> Option<Cost> {
        h.filter(|_| self.method().uses_f())
            .map(|h| g + h.weighted(self.weight))
    }

    #[inline]
    pub fn prices(self) -> Prices {
        Prices::new(self.diagonal_cost)
    }

    /// Where a move leads, if it can be made.
    pub fn walk(self, grid: &Grid, from: Position, direction: Direction) -> Option<Position> {
        grid.walk_between(from, direction, self.corners.open_sides())
    }

    /// All eight moves in the order in which they would be looked at. A move's place here is its *slot*.
    pub fn slots(self) -> [Direction; 8] {
        let mut slots = Direction::ALL;
        slots[..4].copy_from_slice(&self.order.moves());
        slots
    }

    /// The allowed moves, in the order in which they are looked at.
    pub fn directions(
        self,
    ) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator + Clone {
        self.slots()
            .into_iter()
            .take(if self.diagonal { 8 } else { 4 })
    }

    /// Whether g, h or f may be other than a whole number.
    pub fn has_fractions(self) -> bool {
        let prices = self.prices();
        let has_odd_diagonal = prices.diagonal.to_whole().is_none();
        let curved = match self.heuristic {
            Heuristic::Euclidean => true,
            Heuristic::Octile => has_odd_diagonal,
            Heuristic::Formula => !self.formula.is_some_and(Formula::is_whole),
            Heuristic::Manhattan | Heuristic::Chebyshev | Heuristic::Zero | Heuristic::Given => {
                false
            }
        };
        let is_whole_weight = self
            .weight
            .thousandths
            .is_multiple_of(Weight::ONE.thousandths);
        self.diagonal && has_odd_diagonal
            || self.method().uses_h() && curved
            || self.method().uses_f() && !is_whole_weight
    }
}
