//! What may stand on top of the rows of a maze: a size header, or the numbers of the columns.

use std::ops::Range;

use super::cut::{self, Cut, RowSample, is_empty};
use super::number_lines::{few_numbers, size_numbers};
use super::prose::is_rule;
use crate::files::format::input::{Line, Span};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::maze::Grid;
use crate::support::text::counted;

/// Whether `cells` count up from 0 or 1.
pub fn count_up<'a>(mut cells: impl Iterator<Item = Span<'a>>) -> bool {
    let first = cells.next().map(|cell| cell.text.parse::<usize>());
    let Some(Ok(first @ 0..=1)) = first else {
        return false;
    };
    (first + 1..)
        .zip(cells)
        .all(|(number, cell)| cell.text.parse() == Ok(number))
}

/// Whether a line has nothing but the numbers of columns, perhaps after letters, as in `V1`.
pub fn is_index_row(line: Span) -> bool {
    let numbers = line
        .text
        .split(|c| cut::is_padding(c) || c == '"')
        .filter(|cell| !cell.is_empty())
        .map(|cell| line.part(cell.trim_start_matches(char::is_alphabetic)));
    numbers.clone().nth(1).is_some() && count_up(numbers)
}

/// Those of a table's lines that are surely rows: not the numbers on top, nor a rule or two.
pub fn body<'a>(lines: &[Span<'a>]) -> Vec<Span<'a>> {
    let on_top = lines
        .iter()
        .take_while(|&&line| size_numbers(line).is_some())
        .count();
    let max_on_top = lines.len().div_ceil(2).min(lines.len().saturating_sub(1));
    let below = &lines[on_top.min(max_on_top)..];
    let plain: Vec<Span> = below
        .iter()
        .copied()
        .filter(|line| !is_rule(line.text))
        .collect();
    if plain.is_empty() || plain.len() + 2 < below.len() {
        below.to_vec()
    } else {
        plain
    }
}

/// The orders in which a header may give the size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeaderOrder {
    WidthFirst,
    Either,
}

/// A size header of one or two numbers.
#[derive(Clone)]
pub struct Header {
    pub at: usize,
    end: usize,
    pub numbers: Vec<u64>,
}

/// A size header, and the rows that it is the size of.
pub struct Headed<'r, 'a> {
    pub header: Option<Header>,
    /// They end where the header says, if numbers that are no row follow there.
    pub rows: &'r [Line<'a>],
}

/// What the sure rows of a table look like, to compare a line of numbers with.
struct Body<'a> {
    rows: Vec<Span<'a>>,
    cut: Cut,
    width: usize,
    has_digits: bool,
    has_blank_cells: bool,
}

impl<'a> Body<'a> {
    fn of(lines: &[Span<'a>], options: &ReadOptions) -> Self {
        let rows = cut::sample(&body(lines));
        let cut = Cut::of(&rows, options.separator);
        let widths = rows.iter().map(|&row| cut.measure(row).filled);
        let width = widths.max().unwrap_or(0);
        Self {
            cut,
            width,
            has_digits: RowSample::new(&rows).has_digits(),
            has_blank_cells: rows.iter().any(|&row| cut.measure(row).used < width),
            rows,
        }
    }

    /// Whether the other rows are drawn with the digits of this line.
    fn is_drawn_with(&self, line: Span) -> bool {
        let others = || self.rows.iter().filter(|row| row.at != line.at);
        let is_in_others = |c: char| c == ' ' || others().any(|row| row.text.contains(c));
        self.has_digits && line.text.chars().all(is_in_others)
    }

    /// Whether a line of `numbers`, with `height` lines under it, could be a row too.
    fn could_have_as_row(&self, line: Span, numbers: &[u64], height: usize) -> bool {
        let sides = [self.width, height, height.saturating_sub(1)];
        let is_size = sides.contains(&(numbers[0] as usize));
        let extent = self.cut.measure(line);
        let is_as_wide = extent.filled == self.width;
        match self.cut {
            // A row of packed digits is a number too, even if it is too short or too long.
            Cut::Packed | Cut::Drawn if numbers.len() == 1 && self.has_digits => {
                is_as_wide || extent.filled > 2 && !is_size
            }
            Cut::Drawn if self.is_drawn_with(line) => true,
            Cut::Packed | Cut::Drawn => numbers.len() == 1 && is_as_wide && !is_size,
            // In a spreadsheet of walls among empty cells, a row may have as few numbers as a header.
            Cut::Delimited(_) if self.has_digits && numbers.iter().all(|&number| number <= 1) => {
                true
            }
            Cut::Delimited(_) if self.has_blank_cells && !is_size => extent.written >= self.width,
            _ => is_as_wide && extent.used == numbers.len() && (self.has_digits || !is_size),
        }
    }

    /// The lines on top that are numbers and no rows, each as if it were a header.
    fn numbers_on_top(&self, lines: &[Span], order: HeaderOrder) -> Vec<Header> {
        let mut on_top: Vec<Header> = Vec::new();
        for (index, &line) in lines.iter().enumerate() {
            let height = lines.len() - index - 1;
            let (1.., Some(numbers)) = (height, size_numbers(line)) else {
                break;
            };
            let own = Header {
                at: line.at,
                end: line.end(),
                numbers,
            };
            let pair = own.joined_to(on_top.last());
            if pair.numbers.len() == 2 && pair.fits(self.width, height, order) {
                // An earlier header that counts this line as a row comes first.
                if !self.is_counted_by(&on_top, height + 1, order) {
                    on_top.push(own);
                }
                break;
            }
            let follows_pair =
                Header::first_of(&on_top).is_some_and(|first| first.numbers.len() == 2);
            let is_packed_row = follows_pair && self.has_digits && own.numbers.len() == 1;
            if is_packed_row
                || self.is_counted_by(&on_top, height + 1, order)
                || self.could_have_as_row(line, &own.numbers, height)
            {
                break;
            }
            on_top.push(own);
        }
        on_top
    }

    /// Whether the first two numbers on top give the size of `height` such rows.
    fn is_counted_by(&self, on_top: &[Header], height: usize, order: HeaderOrder) -> bool {
        Header::first_of(on_top)
            .is_some_and(|first| first.numbers.len() == 2 && first.fits(self.width, height, order))
    }

    /// The numbers on top that count the rows. If none do, the first are a header that is wrong,
    /// unless there are more and they are not even the width.
    fn header(&self, on_top: &[Header], height: usize) -> Option<Header> {
        let counts_the_rows = |header: &Header| match header.numbers[..] {
            [side] => side == height as u64 && height == self.width,
            _ => header.fits(self.width, height, HeaderOrder::Either),
        };
        let pairs = on_top.windows(2).map(|two| two[1].joined_to(Some(&two[0])));
        let first = Header::first_of(on_top)?;
        let mut all = std::iter::once(first.clone())
            .chain(pairs)
            .chain(on_top.iter().cloned());
        if let Some(header) = all.find(counts_the_rows) {
            return Some(header);
        }
        let has_more = on_top.last().is_some_and(|last| last.end > first.end);
        let gives_the_width = first.heights(self.width).next().is_some();
        (gives_the_width || !has_more).then_some(first)
    }
}

/// Parts a table into its size header and its rows. Lines of one or two numbers on top are no rows
/// if they give the size of the rest, or else if they cannot be rows.
pub fn headed<'r, 'a>(
    lines: &'r [Line<'a>],
    order: HeaderOrder,
    options: &ReadOptions,
) -> Headed<'r, 'a> {
    let filled: Vec<usize> = (0..lines.len())
        .filter(|&index| !is_empty(lines[index].span))
        .collect();
    let spans: Vec<Span> = filled.iter().map(|&index| lines[index].span).collect();
    let body = Body::of(&spans, options);
    let on_top = body.numbers_on_top(&spans, order);
    if on_top.is_empty() {
        return Headed {
            header: None,
            rows: lines,
        };
    }
    let below = &spans[on_top.len()..];
    let header = body.header(&on_top, below.len());
    let is_followed_by_numbers = |&height: &usize| {
        let is_no_row = |&line: &Span| {
            few_numbers(line).is_some() && body.cut.measure(line).filled != body.width
        };
        height > 0 && below.get(height).is_some_and(is_no_row)
    };
    let height = header
        .as_ref()
        .and_then(|header| header.heights(body.width).find(is_followed_by_numbers));
    let first = filled[on_top.len() - 1] + 1;
    let end = height.map_or(lines.len(), |height| filled[on_top.len() + height]);
    Headed {
        header,
        rows: &lines[first..end],
    }
}

impl Header {
    /// The header that the first line makes, or the first two if they have a number each.
    fn first_of(on_top: &[Self]) -> Option<Self> {
        match on_top {
            [upper, lower, ..] if upper.numbers.len() == 1 && lower.numbers.len() == 1 => {
                Some(lower.joined_to(Some(upper)))
            }
            _ => on_top.first().cloned(),
        }
    }

    /// One header with the line `above`, if each has one number. Otherwise this one.
    fn joined_to(&self, above: Option<&Self>) -> Self {
        match above {
            Some(above) if above.numbers.len() == 1 && self.numbers.len() == 1 => Self {
                at: above.at,
                end: self.end,
                numbers: vec![above.numbers[0], self.numbers[0]],
            },
            _ => self.clone(),
        }
    }

    /// Where the header is in the text.
    pub fn bytes(&self) -> Range<usize> {
        self.at..self.end
    }

    /// The heights that the header may give for rows of this width.
    fn heights(&self, width: usize) -> impl Iterator<Item = usize> {
        let heights = self
            .numbers
            .iter()
            .filter_map(|&number| usize::try_from(number).ok());
        heights.filter(move |&height| self.fits(width, height, HeaderOrder::Either))
    }

    /// Whether the header gives this size.
    pub fn fits(&self, width: usize, height: usize, order: HeaderOrder) -> bool {
        let size = [width as u64, height as u64];
        match self.numbers[..] {
            [side] => size.contains(&side),
            [a, b] => [a, b] == size || order == HeaderOrder::Either && [b, a] == size,
            _ => false,
        }
    }

    /// Fails, saying how to mend it, unless the header gives this size.
    pub fn check(&self, width: usize, height: usize, order: HeaderOrder) -> Result<(), ReadError> {
        if self.fits(width, height, order) {
            return Ok(());
        }
        let found = format!("{} of {}", counted(height, "row"), counted(width, "cell"));
        let cause = match self.numbers[..] {
            [a, b] if self.fits(width, height, HeaderOrder::Either) => {
                format!(
                    "the header's numbers are swapped: the width comes first, and there are {found}; write {b} {a}"
                )
            }
            [a, b] => match Grid::check_size(a.max(1), b.max(1)) {
                Err(too_large) => too_large.to_string(),
                Ok(()) => {
                    format!(
                        "the header says {a} {b}, but there are {found}; mend the rows, or write {width} {height}"
                    )
                }
            },
            _ => format!(
                "this line is neither a row nor the size of the {found} under it; mend or remove it"
            ),
        };
        Err(ReadError::at(self.at, cause))
    }
}
