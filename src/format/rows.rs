//! Lines of text to a sheet: where the rows begin and how wide they are.

use std::collections::BTreeMap;

use super::cut::{Cut, SAMPLE_ROWS, is_empty};
use super::draft::Draft;
use super::heading::{self, Alphabet, Header, HeaderOrder};
use super::input::{Span, gather, too_many_rows};
use super::matrix::{self, Style};
use super::sheet::{Sheet, uneven_row};
use super::{ReadError, ReadOptions};
use crate::maze::MAX_SIDE;

/// A matrix, a drawing or a Pacman layout.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    let lines = gather(Span { at: 0, text }.lines())?;
    check_no_footer(trimmed(&lines), options)?;
    let (title, lines) = without_title(&lines, options);
    let (sheet, style) = sheet(lines, HeaderOrder::Either, options)?;
    let mut draft = matrix::read(&sheet, style, options)?;
    draft.details.title = title;
    Ok(draft)
}

/// Text under a maze would pass for cells, above all with `--walls`.
fn check_no_footer(lines: &[Span], options: &ReadOptions) -> Result<(), ReadError> {
    let Some((&last, above)) = lines.split_last() else { return Ok(()) };
    let sample = sample(above);
    let Some(&row) = sample.last() else { return Ok(()) };
    let cut = Cut::of(&sample);
    if Alphabet::of(&sample, options).finds_a_word(last.text)
        && cut.measure(last).filled != cut.measure(row).filled
        && above.len() > 1
    {
        return Err(ReadError::at(
            last.at,
            "this looks like text under the maze; move it above the rows, or remove it",
        ));
    }
    Ok(())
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
        let longer = Header { at: header.at, numbers: [&header.numbers[..], &numbers].concat() };
        let height = filled_count(below);
        let is_size = [width, height, height - 1].contains(&(numbers[0] as usize));
        let extent = cut.measure(*line);
        let fits_as_a_row = match cut {
            Cut::Drawn | Cut::Packed => extent.filled == width && numbers.len() == 1,
            // In a spreadsheet of walls among empty cells, a row may have as few numbers as a header.
            Cut::Delimited(_) if has_digits && numbers.iter().all(|&number| number <= 1) => true,
            _ => extent.filled == width && extent.used == numbers.len(),
        };
        // A row of packed digits is a number too, even if it is too short or too long.
        let is_digits = has_digits && numbers.len() == 1;
        let is_row = if header.numbers.len() == 2 {
            fits_as_a_row || is_digits
        } else if longer.numbers.len() == 2 && longer.fits(width, height, order) {
            false
        } else {
            fits_as_a_row && (has_digits || !is_size)
                || is_digits && cut == Cut::Packed && extent.filled > 2 && !is_size
        };
        if is_row {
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
