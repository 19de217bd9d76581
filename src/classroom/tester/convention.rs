//! The ways in which a correct program may put its answer, which its output does not state.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::drawing::Pen;
use super::search_name::SearchName;
use crate::classroom::homework::{ListName, PrintedItem, PrintedValue, Printout, Quantity};
use crate::model::maze::Position;
use crate::search::{Place, Problem, Rules};

/// One way to read a program's output, and the rules by which it is judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Convention {
    /// The part of the output that holds the answer.
    pub section: Option<SearchName>,
    pub form: AnswerForm,
    /// The number that is checked beside a path.
    pub length: Option<LengthField>,
    /// The fingerprint of the line with which the sample announced success.
    pub success: Option<u64>,
    /// Whether the program crashed after its answer on the sample too, as it does when it cannot open a window.
    pub always_crashes: bool,
    pub rules: Rules,
}

/// What the answer is, and where it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerForm {
    Path(Selector, ListStyle),
    Moves(Selector),
    Drawing(Pen),
    /// The places in the order taken.
    Order(Selector, ListStyle),
    /// A number and nothing else.
    Length(LengthField),
    /// An answer for each of several starts, as `check` reads them.
    EachStart(ListStyle),
}

/// A printed number, and what it measures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LengthField {
    pub selector: Selector,
    pub unit: LengthUnit,
}

/// What a path's length counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LengthUnit {
    Cost,
    Moves,
    /// The cells or nodes, which are one more than the moves.
    Places,
    /// The cost, with that of the terrain under the start.
    CostWithStart,
    /// The cost where a straight move costs 10, as in many games.
    TenfoldCost,
}

impl LengthUnit {
    pub const ALL: [Self; 5] = [
        Self::Cost,
        Self::Moves,
        Self::Places,
        Self::CostWithStart,
        Self::TenfoldCost,
    ];
}

/// How a list of places is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListStyle {
    /// Whether a cell's numbers are the other way round from the coordinates in force.
    pub is_swapped: bool,
    pub counts_from_one: bool,
    pub is_reversed: bool,
    pub omits_start: bool,
    pub omits_end: bool,
    /// Whether the list goes on past the end, as a traversal with no goal does.
    pub passes_end: bool,
}

impl ListStyle {
    /// The place that the program means by one that was read as `place`.
    pub fn meant(self, place: Place) -> Place {
        let Some(at) = place.as_cell() else {
            return place;
        };
        let first = u32::from(self.counts_from_one);
        let x = at.x.wrapping_sub(first);
        let y = at.y.wrapping_sub(first);
        if self.is_swapped {
            Position::new(y, x).into()
        } else {
            Position::new(x, y).into()
        }
    }

    /// The places that `printed` stands for, in order from the start with this index.
    pub fn places(self, printed: &[Place], problem: &Problem, start: usize) -> Vec<Place> {
        let start = problem.start(start).place();
        let is_end = |place: &Place| problem.end_at(*place).is_some();
        let mut places: Vec<Place> = printed.iter().map(|&place| self.meant(place)).collect();
        if self.is_reversed {
            places.reverse();
        }
        if has_numbered_nodes(problem) {
            // A count or a cost beside the list may be the name of a node too.
            if places.get(1) == Some(&start) && !self.omits_start {
                places.remove(0);
            }
            if places.iter().rev().nth(1).is_some_and(is_end) {
                places.pop();
            }
        }
        if self.passes_end
            && let Some(end) = places.iter().position(is_end)
        {
            places.truncate(end + 1);
        }
        if self.omits_start {
            places.insert(0, start);
        }
        if self.omits_end && !places.last().is_some_and(is_end) {
            places.extend(problem.ends().first().map(|end| end.place()));
        }
        places.dedup();
        places
    }
}

pub fn has_numbered_nodes(problem: &Problem) -> bool {
    problem.graph().is_some_and(|graph| {
        graph
            .nodes()
            .all(|node| graph.name(node).parse::<u32>().is_ok())
    })
}

/// The shape of a printed item, with what its words call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Places(ListName),
    Moves(ListName),
    Number(Quantity),
}

impl ItemKind {
    pub const fn of(item: &PrintedItem) -> Self {
        match item.value {
            PrintedValue::Places(name, _) => Self::Places(name),
            PrintedValue::Moves(name, _) => Self::Moves(name),
            PrintedValue::Number(quantity, _) => Self::Number(quantity),
        }
    }
}

/// Which of the items that look alike is meant, counting from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occurrence {
    FromFirst(usize),
    FromLast(usize),
}

/// Finds the same item in the output of every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selector {
    /// The fingerprint of the item's label.
    pub label: u64,
    pub kind: ItemKind,
    /// Whether only items about the end count, as in a table of the distance to every node.
    pub is_about_end: bool,
    pub occurrence: Occurrence,
}

/// A stand-in for some words that is cheap to copy and compare.
pub fn fingerprint(words: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    words.hash(&mut hasher);
    hasher.finish()
}

impl Selector {
    /// The items that the selector counts among.
    pub fn alike(self, printout: &Printout) -> Vec<&PrintedItem> {
        let is_alike = |item: &&PrintedItem| {
            ItemKind::of(item) == self.kind
                && (item.is_about_end || !self.is_about_end)
                && fingerprint(&item.label) == self.label
        };
        printout.items.iter().filter(is_alike).collect()
    }

    pub fn find(self, printout: &Printout) -> Option<&PrintedItem> {
        let alike = self.alike(printout);
        match self.occurrence {
            Occurrence::FromFirst(index) => alike.get(index).copied(),
            Occurrence::FromLast(index) => alike.into_iter().rev().nth(index),
        }
    }
}
