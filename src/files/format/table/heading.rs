//! What may stand above the rows of a maze: prose, a size header and the numbers of the columns.

use std::collections::HashSet;

use super::cut::{self, Cut, Evidence, is_empty};
use crate::files::format::input::{Line, Span};
use crate::files::format::maze::symbols::DRAWING;
use crate::files::format::{ReadError, ReadOptions};
use crate::model::maze::Grid;
use crate::support::text::{clipped, counted};

/// Whether `text` has a word that is no run of cells: three different letters, one of which means nothing.
pub fn has_word(text: &str, options: &ReadOptions) -> bool {
    let is_foreign = |c: char| {
        DRAWING.meaning(&c.to_string()).is_none()
            && !options.symbols().any(|named| named.contains(c))
    };
    let is_word = |word: &str| {
        let letters: HashSet<char> = word.chars().collect();
        (letters.len() >= 3 || !word.is_ascii()) && letters.into_iter().any(is_foreign)
    };
    text[..text.floor_char_boundary(1000)]
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| word.len() > 1)
        .any(is_word)
}

/// Whether `text` is one sign, repeated, as under a title.
pub fn is_rule(text: &str) -> bool {
    let text = text.trim();
    text.chars()
        .next()
        .is_some_and(|first| "=-~_".contains(first) && text.chars().all(|c| c == first))
}

/// Whether `text` is a rule, a fence or brackets, which say nothing.
pub fn is_punctuation(text: &str) -> bool {
    is_rule(text)
        || text.trim_start().starts_with("```")
        || text
            .chars()
            .all(|c| c.is_whitespace() || "[]{}(),;\"'`".contains(c))
}

/// Whether `cells` count up from 0 or 1.
pub fn count_up<'a>(mut cells: impl Iterator<Item = Span<'a>>) -> bool {
    let Some(first @ 0..=1) = cells
        .next()
        .and_then(|cell| cell.text.parse::<usize>().ok())
    else {
        return false;
    };
    (first + 1..)
        .zip(cells)
        .all(|(number, cell)| cell.text.parse() == Ok(number))
}

/// Whether a line has nothing but the numbers of columns, perhaps after letters, as in `V1`.
pub fn is_index_row(line: Span) -> bool {
    let cells = || {
        line.text
            .split(|c| cut::is_padding(c) || c == '"')
            .filter(|cell| !cell.is_empty())
            .map(|cell| line.part(cell))
    };
    cells().nth(1).is_some()
        && count_up(
            cells().map(|cell| cell.part(cell.text.trim_start_matches(char::is_alphabetic))),
        )
}

/// Those of a table's lines that are surely rows: not the numbers on top, nor a rule or two.
pub fn body<'a>(lines: &[Span<'a>]) -> Vec<Span<'a>> {
    let on_top = lines
        .iter()
        .take_while(|&&line| numbers(line).is_some())
        .count();
    let below = &lines[on_top
        .min(lines.len().div_ceil(2))
        .min(lines.len().saturating_sub(1))..];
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

/// A title line without the comment signs, quotes and empty cells around it.
pub fn title(line: Span) -> Option<String> {
    let text = line
        .text
        .trim_matches(|c: char| c.is_whitespace() || "#/*=-;,\"".contains(c));
    let opens = |c: char| "[({\"'`\\".contains(c);
    let is_code = line.text.split_once('=').is_some_and(|(_, value)| {
        value
            .trim()
            .trim_start_matches(char::is_alphabetic)
            .starts_with(opens)
            && value.trim_end().ends_with(opens)
    });
    // `sep=;` is a hint for spreadsheets.
    (text != "sep" && !is_code)
        .then(|| clipped(&text[..text.floor_char_boundary(1000)], 200).into_owned())
}

/// The numbers on a line that has nothing else, as in `31 29`, `31,29` or `31x29`.
pub fn numbers(line: Span) -> Option<Vec<u64>> {
    let text = line
        .text
        .trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c));
    if !text.starts_with(|c: char| c.is_ascii_digit())
        || !text.ends_with(|c: char| c.is_ascii_digit())
    {
        return None;
    }
    let pieces = text
        .split(|c: char| c.is_whitespace() || ",;\"xX×".contains(c))
        .filter(|piece| !piece.is_empty());
    let numbers: Vec<u64> = pieces
        .take(3)
        .map(|piece| piece.parse().ok())
        .collect::<Option<_>>()?;
    let is_digits = numbers.len() == 1 && text.len() > 1 && text.starts_with('0');
    (numbers.len() <= 2 && !is_digits).then_some(numbers)
}

/// The orders in which a header may give the size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeaderOrder {
    WidthFirst,
    Either,
}

/// A size header of one or two numbers.
pub struct Header {
    pub at: usize,
    pub numbers: Vec<u64>,
}

/// A size header, and the rows that it is the size of.
pub struct Headed<'r, 'a> {
    pub header: Option<Header>,
    /// They end where the header says, if numbers that are no row follow there.
    pub rows: &'r [Line<'a>],
}

/// Lines of one or two numbers on top are a header if they give the size of the rest, or else if they cannot be rows.
pub fn headed<'r, 'a>(
    lines: &'r [Line<'a>],
    order: HeaderOrder,
    options: &ReadOptions,
) -> Result<Headed<'r, 'a>, ReadError> {
    let filled: Vec<(usize, Span)> = lines
        .iter()
        .map(|line| line.span)
        .enumerate()
        .filter(|&(_, line)| !is_empty(line))
        .collect();
    let spans: Vec<Span> = filled.iter().map(|&(_, line)| line).collect();
    let body = cut::sample(&body(&spans));
    let (cut, has_digits) = (
        Cut::of(&body, options.separator),
        Evidence::new(&body).has_digits(),
    );
    let width = body
        .iter()
        .map(|&row| cut.measure(row).filled)
        .max()
        .unwrap_or(0);
    let has_blank_cells = body.iter().any(|&row| cut.measure(row).used < width);
    let is_drawn_with_digits = |line: Span| {
        has_digits
            && line.text.chars().all(|c| {
                c == ' '
                    || body
                        .iter()
                        .any(|row| row.at != line.at && row.text.contains(c))
            })
    };
    let could_be_row = |line: Span, numbers: &[u64], is_size: bool| {
        let extent = cut.measure(line);
        match cut {
            // A row of packed digits is a number too, even if it is too short or too long.
            Cut::Packed | Cut::Drawn if numbers.len() == 1 && has_digits => {
                extent.filled == width || extent.filled > 2 && !is_size
            }
            Cut::Drawn if is_drawn_with_digits(line) => true,
            Cut::Packed | Cut::Drawn => numbers.len() == 1 && extent.filled == width && !is_size,
            // In a spreadsheet of walls among empty cells, a row may have as few numbers as a header.
            Cut::Delimited(_) if has_digits && numbers.iter().all(|&number| number <= 1) => true,
            Cut::Delimited(_) if has_blank_cells && !is_size => extent.written >= width,
            _ => extent.filled == width && extent.used == numbers.len() && (has_digits || !is_size),
        }
    };
    let (mut header, mut taken) = (
        Header {
            at: spans.first().map_or(0, |line| line.at),
            numbers: Vec::new(),
        },
        0,
    );
    let mut has_points = false;
    while let Some(numbers) = spans
        .get(taken)
        .and_then(|&line| numbers(line))
        .filter(|_| taken + 1 < spans.len())
    {
        let (line, height) = (spans[taken], spans.len() - taken - 1);
        let longer = Header {
            at: header.at,
            numbers: [&header.numbers[..], &numbers].concat(),
        };
        let gives_the_size = longer.numbers.len() == 2 && longer.fits(width, height, order);
        let is_size = [width, height, height - 1].contains(&(numbers[0] as usize));
        let is_digits = header.numbers.len() == 2 && has_digits && numbers.len() == 1;
        let is_whole = header.numbers.len() == 2 && header.fits(width, height + 1, order);
        if !gives_the_size && (is_digits || is_whole || could_be_row(line, &numbers, is_size)) {
            break;
        } else if longer.numbers.len() <= 2 {
            header = longer;
        } else if options.gives_both_points() {
            has_points = true;
        } else {
            let cause = "these numbers are not the size or a row; if they place a point, give --start X,Y and --end X,Y; \
                         or leave them out with --lines";
            return Err(ReadError::at(line.at, cause));
        }
        taken += 1;
        if gives_the_size {
            break;
        }
    }
    if taken == 0 {
        return Ok(Headed {
            header: None,
            rows: lines,
        });
    }
    let below = &spans[taken..];
    let is_whole_at = |&height: &usize| {
        below
            .get(height)
            .is_some_and(|&line| numbers(line).is_some() && cut.measure(line).filled != width)
    };
    let height = header
        .heights(width)
        .find(is_whole_at)
        .filter(|&height| height > 0);
    let end = height.map_or(lines.len(), |height| filled[taken + height].0);
    // Above a point, numbers that are not even the width are a point too.
    let is_point = has_points && header.heights(width).next().is_none();
    Ok(Headed {
        header: (!is_point).then_some(header),
        rows: &lines[filled[taken - 1].0 + 1..end],
    })
}

impl Header {
    /// The heights that it may give for rows of this width.
    fn heights(&self, width: usize) -> impl Iterator<Item = usize> {
        let heights = self
            .numbers
            .iter()
            .filter_map(|&number| usize::try_from(number).ok());
        heights.filter(move |&height| self.fits(width, height, HeaderOrder::Either))
    }

    pub fn fits(&self, width: usize, height: usize, order: HeaderOrder) -> bool {
        let size = [width as u64, height as u64];
        match self.numbers[..] {
            [side] => size.contains(&side),
            [a, b] => [a, b] == size || order == HeaderOrder::Either && [b, a] == size,
            _ => false,
        }
    }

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
