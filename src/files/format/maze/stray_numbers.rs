//! Numbers round a maze that may place its points. While there are such, no point is guessed.

use super::draft::Draft;
use crate::files::format::input::Span;
use crate::files::format::table::number_lines::few_numbers;
use crate::files::format::table::prose::beginning;
use crate::files::format::weighing::evidence::layout::UNEXPLAINED;
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::maze::{Grid, PointKind, Position};

/// What people call a start or an end.
const POINT_WORDS: [&str; 12] = [
    "start",
    "begin",
    "entry",
    "entrance",
    "source",
    "src",
    "end",
    "goal",
    "exit",
    "finish",
    "target",
    "destination",
];

/// What a file's own coordinates count.
#[derive(Clone, Copy)]
pub enum Unit {
    Cell,
    Room,
}

impl Unit {
    /// The cell that a file means by this coordinate.
    pub fn cell(self, coordinate: u64) -> Option<u32> {
        let coordinate = u32::from(u16::try_from(coordinate).ok()?);
        match self {
            Self::Cell => Some(coordinate),
            Self::Room => Some(2 * coordinate + 1),
        }
    }

    /// The width and the height of a grid in this unit.
    fn size(self, grid: &Grid) -> [u64; 2] {
        [grid.width(), grid.height()].map(|side| match self {
            Self::Cell => side.into(),
            Self::Room => (side / 2).into(),
        })
    }
}

/// One way in which people write a place.
#[derive(Clone, Copy)]
struct Convention {
    is_row_first: bool,
    counts_from: u64,
}

impl Convention {
    fn place(self, pair: [u64; 2], unit: Unit) -> Option<Position> {
        let first = unit.cell(pair[0].checked_sub(self.counts_from)?)?;
        let second = unit.cell(pair[1].checked_sub(self.counts_from)?)?;
        if self.is_row_first {
            Some(Position::new(second, first))
        } else {
            Some(Position::new(first, second))
        }
    }
}

/// Asks for the points if they would be guessed though `other_text` has numbers that may be them.
pub fn check(
    draft: &Draft,
    other_text: &[Span],
    unit: Unit,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let lacks_both = draft.lacks(PointKind::Start, options) && draft.lacks(PointKind::End, options);
    if !lacks_both || options.may_guess() {
        return Ok(());
    }
    let size = unit.size(&draft.grid);
    let strays: Vec<Span> = other_text
        .iter()
        .copied()
        .filter(|&line| may_place_a_point(line, size))
        .collect();
    let Some(first) = strays.first() else {
        return Ok(());
    };
    let numbers: Vec<u64> = strays
        .iter()
        .flat_map(|line| numbers_in(line.text))
        .collect();
    let candidates = match numbers[..] {
        [a, b, c, d] => candidates([a, b], [c, d], &draft.grid, unit),
        _ => Vec::new(),
    };
    if candidates.is_empty() {
        let cause = "these numbers are not the size or a row; if they place a point, give \
                     --start X,Y and --end X,Y; or leave them out with --lines";
        return Err(ReadError::at(first.at, cause));
    }
    weigh(candidates, |(), ()| false).map(|decision| decision.value)
}

/// The ways in which two pairs of numbers are two open cells.
fn candidates(
    start: [u64; 2],
    end: [u64; 2],
    grid: &Grid,
    unit: Unit,
) -> Vec<Candidate<'static, ()>> {
    let mut offered = Vec::new();
    let mut candidates = Vec::new();
    for counts_from in [0, 1] {
        for (is_row_first, order) in [(false, "column and row"), (true, "row and column")] {
            let convention = Convention {
                is_row_first,
                counts_from,
            };
            let places = [start, end].map(|pair| convention.place(pair, unit));
            let [Some(from), Some(to)] = places else {
                continue;
            };
            if !grid.is_open(from) || !grid.is_open(to) || offered.contains(&places) {
                continue;
            }
            offered.push(places);
            let claim = format!(
                "{} {} and {} {} are the start and the end, by {order} from {counts_from}",
                start[0], start[1], end[0], end[1]
            );
            let candidate = Candidate::new(claim, || Ok(()))
                .with_flag("start", from)
                .with_flag("end", to);
            candidates.push(candidate.with_evidence([UNEXPLAINED]));
        }
    }
    candidates
}

fn numbers_in(text: &str) -> impl Iterator<Item = u64> {
    beginning(text)
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
}

/// Whether a line is numbers alone, names a point beside a number, or has a pair of numbers within
/// the maze's `size`. The size itself is explained.
fn may_place_a_point(line: Span, size: [u64; 2]) -> bool {
    let is_size = |pair: [u64; 2]| pair == size || pair == [size[1], size[0]];
    match few_numbers(line).as_deref() {
        Some(&[side]) => return !size.contains(&side),
        Some(&[a, b]) => return !is_size([a, b]),
        Some(_) => return true,
        None => {}
    }
    let text = beginning(line.text).to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic());
    if words.any(|word| POINT_WORDS.contains(&word)) {
        return numbers_in(&text).next().is_some();
    }
    // The steps to a cell's neighbours are pairs too.
    if text.contains("-1") {
        return false;
    }
    let longest = size[0].max(size[1]);
    let mut phrases = text.split(|c: char| !c.is_ascii_digit() && !" ,;\t".contains(c));
    phrases.any(|phrase| {
        let numbers: Vec<u64> = numbers_in(phrase).collect();
        match numbers[..] {
            [a, b] => !is_size([a, b]) && a.max(b) <= longest,
            [_, _, _, _] => numbers.iter().all(|&number| number <= longest),
            _ => false,
        }
    })
}
