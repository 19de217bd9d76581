//! What a search does under its rules: the facts that the engines and the views ask for.

use crate::model::maze::{Direction, Grid, Position};
use crate::search::choices::{Heuristic, Repeats, SpaceKind, Ties};
use crate::search::cost::{Cost, MoveCosts};
use crate::search::formula::Formula;
use crate::search::method::{Method, Priority, Reach, Repeat};
use crate::search::options::Rules;

impl Rules {
    /// The facts that define the algorithm.
    #[inline]
    pub const fn method(self) -> &'static Method {
        self.algorithm.method()
    }

    /// What this algorithm does, by these rules, with a neighbour that it has met before.
    #[inline]
    pub const fn repeat(self) -> Repeat {
        let method = self.method();
        match self.repeats {
            // Only a priority queue compares costs, so only it can find a reason to reopen.
            Repeats::Reopen if matches!(method.priority, Priority::Lowest(_)) => Repeat::Reopen,
            Repeats::Update | Repeats::Reopen => method.repeat,
            Repeats::First => Repeat::Drop,
            Repeats::Copies => Repeat::Copy,
            Repeats::Path => Repeat::UnlessOnWay,
            Repeats::Tree => Repeat::Always,
        }
    }

    /// Whether the search may take a place more than once.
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
            // The space itself may be endless.
            SpaceKind::States | SpaceKind::Tiles | SpaceKind::Tour => true,
        }
    }

    /// The tie rule in force: the chosen rule if the algorithm can follow it, or else a fallback.
    pub const fn tie_rule(self) -> Ties {
        let method = self.method();
        // A queue or a stack has no ties.
        if method.ranked_by().is_none() {
            return Ties::Oldest;
        }
        match self.ties {
            Ties::Name | Ties::Path if matches!(method.reach, Reach::JumpPoints) => Ties::LowerH,
            Ties::Name | Ties::Path | Ties::Oldest => self.ties,
            Ties::Newest if !self.space_kind.has_cells() => Ties::Newest,
            Ties::LowerH | Ties::Newest if method.uses_f() => self.ties,
            Ties::LowerH | Ties::Newest => Ties::Oldest,
        }
    }

    /// Whether choosing `ties` would put that tie rule in force.
    pub(in crate::search) fn can_follow(self, ties: Ties) -> bool {
        Self { ties, ..self }.tie_rule() == ties
    }

    /// What a place is called in a sentence.
    pub const fn place_noun(self) -> &'static str {
        match self.space_kind {
            SpaceKind::Maze => "cell",
            SpaceKind::Graph => "node",
            SpaceKind::States | SpaceKind::Tiles | SpaceKind::Tour => "state",
        }
    }

    /// f = g + w·h, if the algorithm uses f.
    pub fn f(self, g: Cost, h: Option<Cost>) -> Option<Cost> {
        if !self.method().uses_f() {
            return None;
        }
        Some(g + h?.weighted(self.weight))
    }

    /// What a straight move and a diagonal move cost.
    #[inline]
    pub fn prices(self) -> MoveCosts {
        MoveCosts::new(self.diagonal_cost)
    }

    /// Where a move leads, unless a wall or the rule for corners blocks it.
    pub fn walk(self, grid: &Grid, from: Position, direction: Direction) -> Option<Position> {
        grid.walk_between(from, direction, self.corners.open_sides())
    }

    /// All eight moves in the order in which they would be looked at: the four straight ones, then
    /// the diagonals. A move's index in this array is its *slot*.
    pub fn slots(self) -> [Direction; 8] {
        let mut slots = Direction::ALL;
        slots[..4].copy_from_slice(&self.order.moves());
        slots
    }

    /// The allowed moves, in the order in which they are looked at.
    pub fn directions(
        self,
    ) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator + Clone {
        let count = if self.diagonal { 8 } else { 4 };
        self.slots().into_iter().take(count)
    }

    /// Whether g, h or f may be other than a whole number.
    pub fn has_fractions(self) -> bool {
        let is_diagonal_fractional = self.prices().diagonal.to_whole().is_none();
        let is_h_fractional = match self.heuristic {
            Heuristic::Euclidean => true,
            Heuristic::Octile => is_diagonal_fractional,
            Heuristic::Formula => !self.formula.is_some_and(Formula::is_whole),
            Heuristic::Manhattan | Heuristic::Chebyshev | Heuristic::Zero | Heuristic::Given => {
                false
            }
        };
        (self.diagonal && is_diagonal_fractional)
            || (self.method().uses_h() && is_h_fractional)
            || (self.method().uses_f() && !self.weight.is_whole())
    }
}
