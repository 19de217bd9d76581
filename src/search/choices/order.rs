//! The order in which a search looks at a place's neighbours.

use std::fmt;
use std::str::FromStr;

use super::error::OptionError;
use super::named_enum::named_enum;
use crate::model::maze::Direction;

named_enum! {
    /// The order of neighbours in a space whose moves have no directions.
    EdgeOrder, "neighbour order" {
        /// By the neighbours' names.
        Names = "names" | "name" | "alphabetical",
        /// As the file or the successor function lists the neighbours.
        Listed = "listed",
        /// By name, the last first.
        ReverseNames = "reverse-names",
        /// As listed, the last first.
        ReverseListed = "reverse-listed",
    }
}

/// The order in which neighbours are looked at.
///
/// For a maze, parse one from the letters of the four straight moves, such as `"UDRL"`. For any
/// other space, parse `"names"`, `"listed"`, `"reverse-names"` or `"reverse-listed"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order(OrderKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum OrderKind {
    Moves([Direction; 4]),
    Edges(EdgeOrder),
}

impl Order {
    /// Up, left, right, down: the order in which a reader meets a cell's neighbours.
    pub(crate) const READING: Self = Self::of_moves(Direction::STRAIGHT);

    pub(crate) const fn of_moves(moves: [Direction; 4]) -> Self {
        Self(OrderKind::Moves(moves))
    }

    pub(crate) const fn of_edges(edge_order: EdgeOrder) -> Self {
        Self(OrderKind::Edges(edge_order))
    }

    /// The four straight moves in this order. An order of edges gives reading order.
    #[inline]
    pub(crate) const fn moves(self) -> [Direction; 4] {
        match self.0 {
            OrderKind::Moves(moves) => moves,
            OrderKind::Edges(_) => Direction::STRAIGHT,
        }
    }

    /// The order of edges, unless this is an order of moves in a maze.
    #[inline]
    pub(crate) const fn edge_order(self) -> Option<EdgeOrder> {
        match self.0 {
            OrderKind::Moves(_) => None,
            OrderKind::Edges(edge_order) => Some(edge_order),
        }
    }

    /// All 24 orders of moves, reading order first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        // Count through the four-digit numbers in base 4, and keep those with no repeated digit.
        (0..4usize.pow(4)).filter_map(|number| {
            let digits = [number / 64, number / 16 % 4, number / 4 % 4, number % 4];
            let is_permutation = (0..4).all(|digit| digits.contains(&digit));
            let moves = digits.map(|digit| Direction::STRAIGHT[digit]);
            is_permutation.then_some(Self::of_moves(moves))
        })
    }
}

impl FromStr for Order {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        let letters = typed.replace([',', ' '], "").to_uppercase();
        if let Some(order) = Self::all().find(|order| order.to_string() == letters) {
            return Ok(order);
        }
        if let Ok(edge_order) = typed.parse() {
            return Ok(Self::of_edges(edge_order));
        }
        let advice = "use each of U, L, R and D once, such as UDRL, \
                      or on a graph names, listed, reverse-names or reverse-listed";
        Err(OptionError::invalid(typed, "a neighbour order", advice))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            OrderKind::Moves(moves) => f.pad(&moves.map(Direction::letters).concat()),
            OrderKind::Edges(edge_order) => edge_order.fmt(f),
        }
    }
}
