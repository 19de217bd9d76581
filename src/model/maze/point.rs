//! The starts and ends of a maze, and the letters that label them by default.

use std::collections::HashSet;
use std::fmt;

use super::position::Position;

const ALPHABET_SIZE: usize = 26;
const END_LETTERS: [&str; 3] = ["X", "Y", "Z"];

/// A start or an end of a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Point {
    /// The cell that the point is on.
    pub at: Position,
    /// The point's name. [`Maze::new`](super::Maze::new) gives a letter to a point whose label is
    /// empty.
    pub label: String,
}

impl Point {
    /// A point at `x`, `y`. The label may be empty.
    pub fn new(x: u32, y: u32, label: impl Into<String>) -> Self {
        Self {
            at: Position::new(x, y),
            label: label.into(),
        }
    }

    /// A point with an empty label.
    pub(crate) fn unlabelled(at: Position) -> Self {
        Self {
            at,
            label: String::new(),
        }
    }
}

/// Whether a [`Point`] is a start or an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointKind {
    /// Where a search begins.
    Start,
    /// What a search looks for.
    End,
}

impl fmt::Display for PointKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Start => "start",
            Self::End => "end",
        })
    }
}

/// Gives a label to each of `points` that has none, avoiding the labels of `points` and `others`.
///
/// Starts get A, B, C…, all of one length so that sorting by label keeps their order.
/// Ends get X, Y, Z, X2, Y2….
pub(crate) fn give_labels(points: &mut [Point], others: &[Point], kind: PointKind) {
    let unlabelled_count = points.iter().filter(|point| point.label.is_empty()).count();
    if unlabelled_count == 0 {
        return;
    }
    let used: HashSet<String> = points
        .iter()
        .chain(others)
        .filter(|point| !point.label.is_empty())
        .map(|point| point.label.clone())
        .collect();

    // At worst, every label in use has to be skipped.
    let highest_number = unlabelled_count + used.len() - 1;
    let start_label_length = highest_number.max(1).ilog(ALPHABET_SIZE) + 1;
    let free_labels = (0..)
        .map(|number| match kind {
            PointKind::Start => start_label(number, start_label_length),
            PointKind::End => end_label(number),
        })
        .filter(|label| !used.contains(label));

    let unlabelled = points.iter_mut().filter(|point| point.label.is_empty());
    for (point, label) in unlabelled.zip(free_labels) {
        point.label = label;
    }
}

/// Writes `number` in base 26 with `length` letters: AA, AB, AC… for a length of two.
fn start_label(number: usize, length: u32) -> String {
    let mut label = String::new();
    for power in (0..length).rev() {
        let digit = number / ALPHABET_SIZE.pow(power) % ALPHABET_SIZE;
        label.push(char::from(b'A' + digit as u8));
    }
    label
}

/// The label at index `number` of X, Y, Z, X2, Y2….
fn end_label(number: usize) -> String {
    let letter = END_LETTERS[number % END_LETTERS.len()];
    let round = number / END_LETTERS.len() + 1;
    if round == 1 {
        letter.to_owned()
    } else {
        format!("{letter}{round}")
    }
}
