//! The coordinates in a program that may be its start and its goal.

use std::ops::Range;

use super::lexer::{Code, LexemeKind};
use super::names::{coordinate_kind, is_axis, point_kind};
use crate::model::maze::PointKind;

/// The most lexemes from one coordinate to the other, as in `0; final int startCol = 0`.
const MAX_COORDINATE_DISTANCE: usize = 8;
/// Calls whose numbers are never a cell.
const OTHER_CALLS: [&str; 8] = [
    "range", "print", "round", "max", "min", "randint", "subplots", "heappush",
];

/// Two whole numbers in the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberPair {
    /// The index of each number's lexeme.
    pub lexemes: [usize; 2],
    pub values: [u32; 2],
}

/// The pairs of numbers in a program, by what they may be.
#[derive(Default)]
pub struct SourcePoints {
    pub starts: Vec<NumberPair>,
    pub ends: Vec<NumberPair>,
    /// Pairs that nothing explains.
    pub others: Vec<NumberPair>,
}

impl NumberPair {
    fn new(code: &Code, first: usize, second: usize) -> Option<Self> {
        Some(Self {
            lexemes: [first, second],
            values: [code.whole_number(first)?, code.whole_number(second)?],
        })
    }

    /// The pair that is all that the bracket at `opener` holds, as in `(0, 4)`, `{x: 0, y: 4}` or `Node(None, 0, 4)`.
    fn in_bracket(code: &Code, opener: usize) -> Option<Self> {
        let mut items = code.items(opener);
        items.retain(|item| !matches!(code.at(item.end - 1), "None" | "null" | "nullptr"));
        let is_coordinate = |item: &Range<usize>| {
            item.len() == 1 || item.len() == 3 && is_axis(code.value(item.start))
        };
        match &items[..] {
            [first, second] if is_coordinate(first) && is_coordinate(second) => {
                Self::new(code, first.end - 1, second.end - 1)
            }
            _ => None,
        }
    }
}

impl SourcePoints {
    /// Finds the pairs among the lexemes that are not `is_taken`.
    pub fn find(code: &Code, is_taken: impl Fn(usize) -> bool) -> Self {
        let mut points = Self::default();
        let mut unnamed: Vec<(usize, NumberPair)> = Vec::new();
        for index in (0..code.lexemes.len()).filter(|&index| !is_taken(index)) {
            if code.lexemes[index].closer.is_none() {
                points.add_named_numbers(code, index);
            } else if OTHER_CALLS.contains(&code.before(index, 1)) {
                continue;
            } else if let Some(pair) = NumberPair::in_bracket(code, index) {
                match bracket_kind(code, index) {
                    Some(kind) => points.add(kind, pair),
                    None => unnamed.push((index, pair)),
                }
            } else {
                points.add_arguments(code, index);
            }
        }
        points.add_unnamed(code, &unnamed);
        points
    }

    fn add(&mut self, kind: PointKind, pair: NumberPair) {
        let is_known = |other: &NumberPair| {
            pair.lexemes
                .iter()
                .any(|lexeme| other.lexemes.contains(lexeme))
        };
        if self.starts.iter().chain(&self.ends).any(is_known) {
            return;
        }
        match kind {
            PointKind::Start => self.starts.push(pair),
            PointKind::End => self.ends.push(pair),
        }
    }

    /// Adds `start_x = 0; start_y = 0`, `sx, sy = 0, 0` or `start = 0, 0`, if one begins at `first`.
    fn add_named_numbers(&mut self, code: &Code, first: usize) {
        let kind_of = |index: usize| {
            let is_whole_value = matches!(code.before(index, 1), "=" | "," | ":")
                && !matches!(code.at(index + 1), "+" | "-" | "*");
            let name = code.name_of(index).filter(|_| is_whole_value)?;
            if is_axis(name) && code.before(index, 3) == "." {
                return point_kind(code.before(index, 4));
            }
            let is_tuple = code.lexemes[index].parent.is_none()
                && name.len() > 1
                && (code.at(index + 1) == "," || code.before(index, 1) == ",");
            coordinate_kind(name).or_else(|| point_kind(name).filter(|_| is_tuple))
        };
        if !code.is(first, LexemeKind::Number) {
            return;
        }
        if let Some(kind) = kind_of(first)
            && let Some(second) = (first + 1..=first + MAX_COORDINATE_DISTANCE)
                .find(|&index| code.is(index, LexemeKind::Number))
            && kind_of(second) == Some(kind)
            && let Some(pair) = NumberPair::new(code, first, second)
        {
            self.add(kind, pair);
        }
    }

    /// Adds the numbers of a call such as `solve(grid, 0, 0, 4, 4)` or `solve(grid, 0, 0)`.
    fn add_arguments(&mut self, code: &Code, opener: usize) {
        if code.at(opener) != "(" || !code.follows_word(opener) {
            return;
        }
        let is_number =
            |item: &&Range<usize>| item.len() == 1 && code.is(item.start, LexemeKind::Number);
        let numbers: Vec<usize> = code
            .items(opener)
            .iter()
            .filter(is_number)
            .map(|item| item.start)
            .collect();
        let pairs: Vec<NumberPair> = numbers
            .as_chunks()
            .0
            .iter()
            .filter_map(|&[first, second]| NumberPair::new(code, first, second))
            .collect();
        match pairs[..] {
            [start, end]
                if numbers.len() == 4
                    && start.values != end.values
                    && self.starts.is_empty()
                    && self.ends.is_empty() =>
            {
                self.add(PointKind::Start, start);
                self.add(PointKind::End, end);
            }
            _ => self.others.extend(pairs),
        }
    }

    /// Takes two pairs that are the only ones in a call as the start and the goal, as in `solve(grid, (0, 0), (4, 4))`.
    fn add_unnamed(&mut self, code: &Code, unnamed: &[(usize, NumberPair)]) {
        let parent = |opener: usize| code.lexemes[opener].parent;
        for group in unnamed.chunk_by(|&(one, _), &(other, _)| parent(one) == parent(other)) {
            let call =
                parent(group[0].0).filter(|&call| code.at(call) == "(" && code.follows_word(call));
            let is_in_list = parent(group[0].0).is_some() && call.is_none();
            match group {
                &[(_, start), (_, end)]
                    if call.is_some_and(|call| !has_negative_number(code, call)) =>
                {
                    self.add(PointKind::Start, start);
                    self.add(PointKind::End, end);
                }
                // These are the moves.
                [_, _, ..] if is_in_list => {}
                _ => self.others.extend(group.iter().map(|&(_, pair)| pair)),
            }
        }
    }
}

/// Whether the bracket at `opener` holds a negative number, as a list of moves does.
fn has_negative_number(code: &Code, opener: usize) -> bool {
    let closer = code.lexemes[opener].closer.unwrap_or(opener);
    (opener..closer)
        .any(|index| code.is(index, LexemeKind::Number) && code.at(index).starts_with('-'))
}

/// The kind of point that the pair in the bracket at `opener` is called.
fn bracket_kind(code: &Code, opener: usize) -> Option<PointKind> {
    let kind_of = |index: usize| {
        let by_name = code
            .name_of(index)
            .and_then(|name| point_kind(name).or_else(|| coordinate_kind(name)));
        // As in `Point start(0, 0)` and `set_goal(4, 4)`.
        by_name.or_else(|| point_kind(code.before(index, 1)).filter(|_| code.follows_word(index)))
    };
    // As in `start = Node(None, (0, 0))`.
    let wrapper = code.lexemes[opener].parent.filter(|&parent| {
        let mut items = code.items(parent);
        items.retain(|item| !matches!(code.at(item.end - 1), "None" | "null"));
        items.len() == 1 && code.at(parent) != "{"
    });
    kind_of(opener).or_else(|| kind_of(wrapper?))
}
