//! Lines of text to a sheet: where the rows begin, what parts their cells, and how wide they are.

use std::collections::BTreeMap;

use super::draft::Draft;
use super::heading::{self, Alphabet, Header, HeaderOrder};
use super::input::{Span, gather, too_many_rows};
use super::matrix::{self, Style};
use super::sheet::{Sheet, characters, uneven_row};
use super::{ReadError, ReadOptions};
use crate::maze::MAX_SIDE;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// How many of the last rows show how the maze is written.
const SAMPLE_ROWS: usize = 32;
/// No row is looked at beyond this many cells, which is past the limit.
const MAX_ROW: usize = 2 * MAX_SIDE as usize;

/// How a line is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cut {
    /// Every character is a cell, and so is a space.
    Drawn,
    /// Every character is a cell, but spaces around the row are not.
    Packed,
    /// After the indent, every other character is a cell, and may be a space.
    Spaced {
        indent: usize,
    },
    Words,
    Delimited(char),
}

/// A matrix, a drawing or a Pacman layout.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    let lines = gather(Span { at: 0, text }.lines())?;
    let (title, lines) = without_title(&lines, options);
    let (sheet, style) = sheet(lines, HeaderOrder::Either, options)?;
    let mut draft = matrix::read(&sheet, style, options)?;
    draft.details.title = title;
    Ok(draft)
}

fn without_title<'a, 'b>(lines: &'b [Span<'a>], options: &ReadOptions) -> (Option<String>, &'b [Span<'a>]) {
    let sample = sample(lines);
    let Some(&last) = sample.last() else { return (None, lines) };
    let (alphabet, cut) = (Alphabet::of(&sample, options), Cut::of(&sample));
    let is_row = |line| cut.measure(line).written == cut.measure(last).written && alphabet.covers_most(cut.cells(line));
    let (mut title, mut rest) = (None, lines);
    for (index, &line) in lines.iter().enumerate().filter(|(_, line)| !is_empty(**line)) {
        if alphabet.finds_a_word(line.text) && !is_row(line) {
            title = title.or_else(|| heading::title(line));
        } else if title.is_none() || !alphabet.finds_an_underline(line.text) {
            break;
        }
        rest = &lines[index + 1..];
    }
    (title, rest)
}

/// The cells of `lines`, which may begin with a size header.
pub(super) fn sheet(lines: &[Span], order: HeaderOrder, options: &ReadOptions) -> Result<(Sheet, Style), ReadError> {
    let (header, lines) = without_header(trimmed(lines), order, options)?;
    let filled: Vec<_> = lines.iter().copied().filter(|&line| !is_empty(line)).collect();
    if filled.is_empty() {
        return Err(ReadError::new("there are no rows of cells in the file"));
    }
    if let Some(extra) = filled.get(MAX_SIDE as usize) {
        return Err(too_many_rows(extra.at));
    }
    let cut = Cut::of(&filled);
    let mut rows: Vec<_> = lines.iter().map(|&line| (line, cut.measure(line))).collect();
    if let Some((line, _)) = rows.iter().find(|(_, size)| size.filled > MAX_SIDE as usize) {
        return Err(ReadError::at(line.at, "the maze is too large: the limit is 16,384 cells in a row"));
    }
    let sizes = || rows.iter().map(|&(_, size)| size).filter(|size| size.filled > 0);
    let widest = sizes().map(|size| size.filled).max().unwrap_or(0);
    // A spreadsheet's empty columns on the left.
    let margin = if let Cut::Delimited(_) = cut { sizes().map(|size| size.leading).min().unwrap_or(0) } else { 0 };
    let blanks_are_cells = matches!(cut, Cut::Drawn | Cut::Spaced { .. })
        || matches!(cut, Cut::Delimited(_)) && sizes().any(|size| size.used + margin < size.filled);
    let ragged_is_fine = blanks_are_cells && !matches!(cut, Cut::Delimited(_))
        || cut == Cut::Packed && !filled.iter().any(|row| row.text.contains(['0', '1']));
    let end = match cut {
        Cut::Drawn if !has_a_right_wall(&filled) => sizes().map(|size| size.written).max().unwrap_or(0),
        _ if ragged_is_fine || blanks_are_cells => widest,
        _ => commonest(sizes().map(|size| size.filled), header.as_ref()),
    };
    rows.retain(|(_, size)| size.filled > 0 || blanks_are_cells && size.written >= end);

    let mut sheet = Sheet::new(end.saturating_sub(margin), rows.len())?;
    for (y, &(line, size)) in rows.iter().enumerate() {
        if size.filled > end || size.written < end && !ragged_is_fine {
            let at = cut.cells(line).nth(end).map_or(cut.content(line).end(), |cell| cell.at);
            return Err(uneven_row(at, size.filled.saturating_sub(margin), end.saturating_sub(margin)));
        }
        match cut {
            Cut::Drawn | Cut::Packed if size.written <= end => sheet.push_packed(cut.content(line))?,
            _ => cut.cells(line).take(end).skip(margin).try_for_each(|cell| sheet.push(cell))?,
        }
        sheet.pad_row(y, line.end());
    }
    if let Some(header) = &header {
        header.check(sheet.width as usize, rows.len(), order)?;
    }
    Ok((sheet, Style { packed: matches!(cut, Cut::Drawn | Cut::Packed), has_header: header.is_some() }))
}

fn without_header<'a, 'b>(
    lines: &'b [Span<'a>],
    order: HeaderOrder,
    options: &ReadOptions,
) -> Result<(Option<Header>, &'b [Span<'a>]), ReadError> {
    let sample = sample(lines);
    let Some(&last) = sample.last() else { return Ok((None, lines)) };
    let (cut, has_digits) = (Cut::of(&sample), Alphabet::of(&sample, &ReadOptions::default()).has_digits());
    let width = cut.measure(last).filled;
    let (mut header, mut rest) = (Header { at: lines[0].at, numbers: Vec::new() }, lines);
    while let [line, below @ ..] = rest
        && let Some(numbers) = heading::numbers(*line).filter(|_| !below.is_empty())
    {
        let cells = cut.cells(*line).filter(|cell| !cell.is_blank()).count();
        let could_be_a_row = has_digits && cut.measure(*line).filled == width && (numbers.len() == 1 || cells == 2);
        let longer = Header { at: header.at, numbers: [&header.numbers[..], &numbers].concat() };
        let completes = || longer.numbers.len() == 2 && longer.fits(width, filled_count(below), order);
        // A row of packed digits is a number too: one of another length is an uneven row.
        let is_digits = has_digits && cut == Cut::Packed && numbers.len() == 1 && cells > 2;
        let is_size = || [width, filled_count(below), filled_count(below) - 1].contains(&(numbers[0] as usize));
        let full = header.numbers.len() == 2;
        if could_be_a_row && !completes() || is_digits && !is_size() || full && has_digits && numbers.len() == 1 {
            break;
        }
        if longer.numbers.len() <= 2 {
            header = longer;
        } else if !options.gives_both_points() {
            let cause =
                "these numbers are not the size or a row; if they place a point, give --start X,Y and --end X,Y";
            return Err(ReadError::at(line.at, cause));
        }
        rest = trimmed(below);
    }
    Ok(((!header.numbers.is_empty()).then_some(header), rest))
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

/// Whether a line has nothing but spaces and empty cells.
fn is_empty(line: Span) -> bool {
    line.text.chars().all(|c| is_padding(c) || c == '"')
}

fn filled_count(lines: &[Span]) -> usize {
    lines.iter().filter(|&&line| !is_empty(line)).count()
}

fn trimmed<'a, 'b>(lines: &'b [Span<'a>]) -> &'b [Span<'a>] {
    let first = lines.iter().position(|&line| !is_empty(line)).unwrap_or(0);
    &lines[first..lines.iter().rposition(|&line| !is_empty(line)).map_or(0, |last| last + 1)]
}

/// Some of the last lines, which are rows whatever stands at the top.
fn sample<'a>(lines: &[Span<'a>]) -> Vec<Span<'a>> {
    let filled: Vec<_> = lines.iter().copied().filter(|&line| !is_empty(line)).collect();
    filled[filled.len() - (filled.len() / 2).clamp(1, SAMPLE_ROWS).min(filled.len())..].to_vec()
}

/// Whether all rows end in the same character in the same column, so that spaces after it are strays.
fn has_a_right_wall(rows: &[Span]) -> bool {
    let edge = |row: &Span| (row.text.trim_end().chars().count(), row.text.trim_end().chars().next_back());
    rows.len() > 1 && rows.iter().all(|row| edge(row) == edge(&rows[0]))
}

/// The width that most rows have; of two, the one that the header names, or else the wider.
fn commonest(widths: impl Iterator<Item = usize>, header: Option<&Header>) -> usize {
    let mut counts = BTreeMap::new();
    for width in widths {
        *counts.entry(width).or_insert(0) += 1;
    }
    let named = |width: usize| header.is_some_and(|header| header.numbers[0] == width as u64);
    counts.into_iter().max_by_key(|&(width, count)| (count, named(width))).map_or(0, |(width, _)| width)
}

/// The extent of a row, in cells.
#[derive(Clone, Copy, Default)]
struct Extent {
    written: usize,
    /// Up to the last that is not blank.
    filled: usize,
    /// The blank ones before the first that is not.
    leading: usize,
    /// Those that are not blank.
    used: usize,
}

impl Cut {
    /// How these rows are cut. None of them is empty.
    fn of(rows: &[Span]) -> Self {
        let probes = rows.iter().step_by(rows.len().div_ceil(SAMPLE_ROWS)).map(|&row| Self::Packed.content(row).text);
        let probes: Vec<&str> = probes.map(|row| &row[..row.floor_char_boundary(1000)]).collect();
        let most = |holds: &dyn Fn(&str) -> bool| probes.iter().filter(|row| holds(row)).count() * 2 > probes.len();
        let is_piped = |row: &str| row.contains('|') && row.split('|').all(|cell| cell.trim().len() == 1);
        if let Some(delimiter) = DELIMITERS.into_iter().find(|&delimiter| most(&|row| row.contains(delimiter))) {
            return Self::Delimited(delimiter);
        } else if most(&|row| is_piped(row) && row.contains(['0', '1'])) {
            return Self::Delimited('|');
        }
        let words = || probes.iter().flat_map(|row| row.split_whitespace()).map(|word| word.trim_matches('"'));
        let has = |symbols: &str| words().any(|word| word.contains(|c| symbols.contains(c)));
        let several_words = most(&|row| row.contains(char::is_whitespace));
        let numbers = words().filter(|word| word.parse::<f64>().is_ok()).count();
        let is_matrix = has("0") && has("1") || numbers == words().count();
        let has_floor = has(".-Oo·01") && !(has("%") && has("P"));
        let indent = rows.iter().map(|row| row.text.chars().take_while(|c| c.is_whitespace()).count()).min();
        let indent = indent.unwrap_or(0);
        let is_spaced = |row: &Span| row.text.chars().skip(indent + 1).step_by(2).all(char::is_whitespace);
        let has_inner_space = |&row: &Span| Self::Packed.content(row).text.contains([' ', '\u{a0}']);
        let are_numbers = is_matrix && has("0") && numbers * 2 > words().count();
        let are_symbols = || has_floor && words().all(|word| word.chars().count() == 1) && !has_wide_gap(rows);
        if several_words && (are_numbers || are_symbols()) {
            Self::Words
        } else if several_words && rows.iter().all(is_spaced) {
            Self::Spaced { indent }
        } else if several_words && is_matrix && probes.iter().all(|row| row.contains(char::is_whitespace)) {
            Self::Words
        } else if is_matrix || has_floor && !rows.iter().any(has_inner_space) && is_evenly_indented(rows) {
            Self::Packed
        } else {
            Self::Drawn
        }
    }

    /// The part of a line that holds its cells.
    fn content(self, line: Span<'_>) -> Span<'_> {
        let text = match self {
            Self::Delimited(_) => return line,
            Self::Packed | Self::Words => line.text.trim_matches(is_padding),
            Self::Drawn | Self::Spaced { .. } => line.text.trim_end_matches(DELIMITERS),
        };
        let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        line.part(unquoted.filter(|text| !text.contains('"')).unwrap_or(text))
    }

    fn cells<'a>(self, line: Span<'a>) -> Box<dyn Iterator<Item = Span<'a>> + 'a> {
        let line = self.content(line);
        match self {
            Self::Drawn | Self::Packed => Box::new(characters(line).take(MAX_ROW)),
            Self::Spaced { indent } => Box::new(characters(line).skip(indent).step_by(2).take(MAX_ROW)),
            Self::Words => Box::new(line.words().map(unquoted).take(MAX_ROW)),
            Self::Delimited(delimiter) => {
                let cells = line.text.as_bytes().split(move |&byte| byte == delimiter as u8);
                Box::new(cells.take(MAX_ROW).scan(0, move |start, cell| {
                    let text = &line.text[*start..*start + cell.len()];
                    *start += cell.len() + 1;
                    Some(unquoted(line.part(text)))
                }))
            }
        }
    }

    fn measure(self, line: Span) -> Extent {
        if let Self::Drawn | Self::Packed = self {
            let text = self.content(line).text;
            let filled = if is_empty(line) { 0 } else { text.trim_end().chars().count() };
            return Extent { written: text.chars().count(), filled, ..Extent::default() };
        }
        let mut extent = Extent::default();
        for cell in self.cells(line) {
            extent.written += 1;
            if !cell.is_blank() {
                extent.used += 1;
                extent.filled = extent.written;
            } else if extent.used == 0 {
                extent.leading += 1;
            }
        }
        extent
    }
}

/// Whether rows of single characters have different numbers of them, because spaces are cells too.
fn has_wide_gap(rows: &[Span]) -> bool {
    let count = |row: &Span| row.words().take(MAX_ROW).count();
    let first = count(&rows[0]);
    rows.iter().any(|row| row.text.trim().contains("  ")) && rows.iter().any(|row| count(row) != first)
}

/// Whether leading spaces are a margin and not cells: trimmed, the rows are as even as they were.
fn is_evenly_indented(rows: &[Span]) -> bool {
    let indent = |row: &Span| row.text.len() - row.text.trim_start().len();
    let length = |row: &Span| row.text.trim().chars().count();
    rows.iter().all(|row| indent(row) == indent(&rows[0])) || rows.iter().all(|row| length(row) == length(&rows[0]))
}

fn unquoted(cell: Span<'_>) -> Span<'_> {
    if cell.text.len() == 1 && !cell.text.starts_with('\t') {
        return cell;
    }
    let text = cell.text.trim();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    cell.part(inside('"').or_else(|| inside('\'')).map_or(text, str::trim))
}
