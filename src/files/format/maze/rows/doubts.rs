//! Asking about the lines and the separator of a table, where the text leaves them open.
//!
//! What speaks for another reading here is never more than a hint. So either the rows stand as they
//! were cut, or the user is asked.

use std::collections::HashSet;

use super::index::MIN_INDEX;
use super::layout::Rows;
use crate::files::format::input::{Line, Span, numbered_lines};
use crate::files::format::maze::symbols::DRAWING;
use crate::files::format::reading::{Lines, Meaning, Separator};
use crate::files::format::table::Found;
use crate::files::format::table::cut::{self, Cut, RowSample, is_empty};
use crate::files::format::table::heading::count_up;
use crate::files::format::table::prose::{PROBE, beginning, has_both_marks};
use crate::files::format::table::sheet::{Sheet, Symbol};
use crate::files::format::weighing::evidence::layout::{
    BLANK_COLUMNS, OWN_MARKS, RUN_TOGETHER, UNEXPLAINED, UNLIKE_THE_ROWS,
};
use crate::files::format::weighing::{Candidate, Evidence, weigh};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::maze::{FLOOR, MAX_SIDE, WALL};

/// Three spaced cells take this many characters. In narrower rows, each character is a cell.
const MIN_SPACED_WIDTH: u32 = 5;
/// A line needs this many symbols that no row has to be unlike the rows. Two may be its marks.
const MIN_FOREIGN_SYMBOLS: usize = 3;
/// Rows with more kinds of symbol than this may well have some more in one line.
const MAX_PLAIN_SYMBOLS: usize = 6;

/// The rows of the sheet as they stand in the text.
fn lines_of<'a>(rows: &Rows, text: &'a str) -> Vec<Line<'a>> {
    let whole = Span { at: 0, text };
    let lines = rows.place.rows.iter().map(|(number, bytes)| Line {
        number: *number,
        span: whole.part(&text[bytes.clone()]),
    });
    lines.collect()
}

fn filled<'a>(lines: &[Line<'a>]) -> Vec<Span<'a>> {
    let spans = lines.iter().map(|line| line.span);
    spans.filter(|&line| !is_empty(line)).collect()
}

/// Asks whether spaces are cells or part the cells, if rows among blank floor could be either.
pub fn confirm_separator(rows: &Rows, text: &str, options: &ReadOptions) -> Result<(), ReadError> {
    if options.separator.is_some() || !matches!(rows.cut, Cut::Drawn | Cut::Words) {
        return Ok(());
    }
    let spans = filled(&lines_of(rows, text));
    if rows.cut == Cut::Words {
        if spans.iter().all(|&row| is_sparse_drawing(row)) {
            return ask_about_spaces(None);
        }
        return Ok(());
    }
    let sample = RowSample::new(&spans);
    if let Some(row) = sample.first_unspaced_row() {
        if !sample.is_mostly_spaced() {
            return Ok(());
        }
        let cause = "this row is out of step with the others, which have a space after each cell; \
                     mend it, or add --separator none if every character is a cell";
        return Err(ReadError::at(row.at, cause));
    }
    let has_neighbours = |row: &Span| row.words().count() > 1 && !row.text.trim().contains("  ");
    if spans.len() < 2 || rows.sheet.width < MIN_SPACED_WIDTH || !spans.iter().any(has_neighbours) {
        return Ok(());
    }
    ask_about_spaces(Some(BLANK_COLUMNS))
}

/// Whether a row is lone symbols, and no numbers, with wider gaps than parting them would need.
fn is_sparse_drawing(row: Span) -> bool {
    let is_lone_symbol = |word: Span| word.text.chars().count() == 1;
    row.text.trim().contains("    ")
        && !row.text.contains(|c: char| c.is_ascii_digit())
        && row.words().all(is_lone_symbol)
}

fn ask_about_spaces(for_parting: Option<Evidence>) -> Result<(), ReadError> {
    let reading = |claim, separator: Separator| {
        Candidate::new(claim, move || Ok(separator)).with_flag("separator", separator)
    };
    let candidates = vec![
        reading("spaces part the cells", Separator::Space).with_evidence(for_parting),
        reading("each space is a cell", Separator::None),
    ];
    weigh(candidates, PartialEq::eq)?;
    Ok(())
}

fn reading(claim: String, lines: Lines) -> Candidate<'static, Lines> {
    Candidate::new(claim, move || Ok(lines)).with_flag("lines", lines)
}

/// Asks which lines are rows, if there is an empty one among them, a short one, or one at the top
/// or the bottom that may be something else.
pub fn confirm_lines(rows: &Rows, text: &str, found: &Found) -> Result<(), ReadError> {
    if rows.place.is_embedded {
        return Ok(());
    }
    let lines = lines_of(rows, text);
    let mut candidates = vec![all_rows(rows)];
    // A size header that fits has settled where the rows begin and end.
    if rows.place.header.is_none() {
        candidates.extend(parts_between_empty_lines(rows, &lines));
        candidates.extend(without_an_edge(rows, &lines, found));
        candidates.extend(with_a_line_beside(rows, &lines, text));
    }
    weigh(candidates, PartialEq::eq)?;
    Ok(())
}

/// The reading in which every line is a row.
fn all_rows(rows: &Rows) -> Candidate<'static, Lines> {
    let is_counted = rows.place.header.is_some();
    if !is_counted && may_be_rows_run_together(&rows.sheet) {
        let claim = format!(
            "the maze is one row of {} cells; if it is a grid, put each row on a line of its own",
            rows.sheet.width
        );
        return reading(claim, rows.lines).with_evidence([RUN_TOGETHER]);
    }

    match (rows.short_line, rows.empty_line) {
        (Some(line), _) => {
            let claim = format!("line {line} is short, and floor fills it up");
            reading(claim, rows.lines).with_evidence([UNEXPLAINED])
        }
        (None, Some(line)) if rows.blank_is_floor && !is_counted => {
            let claim = format!("the empty line {line} is a row of floor");
            reading(claim, rows.lines).with_evidence([UNEXPLAINED])
        }
        (None, Some(line)) => reading(
            format!("one maze goes on past the empty line {line}"),
            rows.lines,
        ),
        (None, None) => reading(
            format!("all of {} are rows", rows.lines.in_words()),
            rows.lines,
        ),
    }
}

/// Whether a sheet is one row that could be folded into a grid, and is more than a bare corridor.
fn may_be_rows_run_together(sheet: &Sheet) -> bool {
    const MIN_SIDE: u32 = 4;
    let is_cell =
        |&symbol: &Symbol| !matches!(DRAWING.meaning(&sheet.name(symbol)), Some(Meaning::Mark(_)));
    sheet.height == 1
        && (MIN_SIDE..=sheet.width.isqrt()).any(|side| sheet.width.is_multiple_of(side))
        && sheet.symbols().into_iter().filter(is_cell).count() > 1
}

/// Each paragraph as a maze of its own, unless the start is in one and the end in another.
fn parts_between_empty_lines(rows: &Rows, lines: &[Line]) -> Vec<Candidate<'static, Lines>> {
    if rows.empty_line.is_none() {
        return Vec::new();
    }
    let has_marks = has_both_marks(&filled(lines));
    let written: Vec<Line> = lines
        .iter()
        .copied()
        .filter(|line| !line.span.text.is_empty())
        .collect();
    let mut candidates = Vec::new();
    for part in written.chunk_by(|upper, lower| upper.number + 1 == lower.number) {
        let has_own_marks = has_both_marks(&filled(part));
        if part.len() < 2 || has_marks && !has_own_marks {
            continue;
        }
        let own = Lines::spanning(part.iter().map(|line| line.number));
        let candidate = reading(format!("the maze is {} alone", own.in_words()), own);
        candidates.push(candidate.with_evidence(has_own_marks.then_some(OWN_MARKS)));
    }
    candidates
}

/// The rows without the first or the last, where that one may be no row.
fn without_an_edge(rows: &Rows, lines: &[Line], found: &Found) -> Vec<Candidate<'static, Lines>> {
    let [top, second, .., bottom] = lines else {
        return Vec::new();
    };
    let last_but_one = &lines[lines.len() - 2];
    let below_top = Lines {
        first: second.number,
        ..rows.lines
    };
    let above_bottom = Lines {
        last: last_but_one.number,
        ..rows.lines
    };
    let no_row = |line: &Line, rest| reading(format!("line {} is no row", line.number), rest);
    let is_short = |line: &Line| rows.short_line == Some(line.number);

    let mut candidates = Vec::new();
    // A spreadsheet cannot tell a row of floor from the space under a title.
    let is_spacing = found.title.is_some() && is_empty(top.span) && !top.span.is_blank();
    if is_spacing || is_short(top) {
        candidates.push(no_row(top, below_top));
    } else if rows.place.index_row.is_none()
        && (is_heading(top.span, rows) || is_foreign(top.span, &lines[1..], rows.cut))
    {
        candidates.push(no_row(top, below_top).with_evidence([UNLIKE_THE_ROWS]));
    }
    if is_short(bottom) {
        candidates.push(no_row(bottom, above_bottom));
    } else if is_foreign(bottom.span, &lines[..lines.len() - 1], rows.cut) {
        candidates.push(no_row(bottom, above_bottom).with_evidence([UNLIKE_THE_ROWS]));
    }
    candidates
}

/// Whether the top line numbers the columns, or begins with the size of the rows under it.
fn is_heading(top: Span, rows: &Rows) -> bool {
    let width = u64::from(rows.sheet.width);
    let height = u64::from(rows.sheet.height) - 1;
    if rows.cut.is_packed() {
        return leading_size(top.text).is_some_and(|size| size.contains(&width));
    }
    let cells = || {
        rows.cut
            .cells(top)
            .skip(rows.place.skipped)
            .filter(|cell| !cell.is_blank())
    };
    let numbers: Vec<u64> = cells()
        .take(2)
        .map_while(|cell| cell.text.parse().ok())
        .collect();
    let is_size =
        width.min(height) >= 3 && (numbers == [width, height] || numbers == [height, width]);
    is_size || cells().count() >= MIN_INDEX && count_up(cells())
}

/// The size in a line that begins as `10x10* o12` does.
fn leading_size(line: &str) -> Option<[u64; 2]> {
    let (first, rest) = beginning(line).split_once(['x', 'X', '×'])?;
    let second = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    let size = [first.parse().ok()?, second.parse().ok()?];
    let is_side = |side: &u64| (2..=MAX_SIDE.into()).contains(side);
    size.iter().all(is_side).then_some(size)
}

/// The symbols in a sample of the lines.
fn symbols_of<'a>(lines: &[Line<'a>], cut: Cut) -> HashSet<&'a str> {
    let rows = cut::sample(&filled(lines));
    let cells = rows.into_iter().flat_map(|row| cut.cells(row).take(PROBE));
    cells.map(|cell| cell.text).collect()
}

/// Whether a line is mostly of symbols that the `others` lack, and that are no wall, floor or mark.
fn is_foreign(line: Span, others: &[Line], cut: Cut) -> bool {
    let symbols = symbols_of(others, cut);
    if symbols.len() > MAX_PLAIN_SYMBOLS {
        return false;
    }
    let is_number = |name: &str| name.parse::<f64>().is_ok();
    let is_matrix = symbols.iter().any(|name| is_number(name));
    let is_explained = |name: &str| {
        let is_plain = matches!(
            DRAWING.meaning(name),
            Some(Meaning::Cell(WALL | FLOOR) | Meaning::Mark(_))
        );
        symbols.contains(name) || name.is_empty() || is_plain || is_matrix && is_number(name)
    };
    let cells: Vec<&str> = cut.cells(line).take(PROBE).map(|cell| cell.text).collect();
    let foreign: Vec<&str> = cells
        .iter()
        .copied()
        .filter(|name| !is_explained(name))
        .collect();
    let kinds: HashSet<&str> = foreign.iter().copied().collect();
    kinds.len() >= MIN_FOREIGN_SYMBOLS && 2 * foreign.len() >= cells.len()
}

/// The rows with the line above or below them, which was taken for prose, if that is as wide and
/// has their side walls or many of their symbols.
fn with_a_line_beside(rows: &Rows, lines: &[Line], text: &str) -> Vec<Candidate<'static, Lines>> {
    let (Some(top), Some(bottom)) = (lines.first(), lines.last()) else {
        return Vec::new();
    };
    let above = text[..top.span.at].trim_end_matches(['\r', '\n']);
    let below = text[bottom.span.end()..].trim_start_matches(['\r', '\n']);
    if above.is_empty() && below.is_empty() {
        return Vec::new();
    }
    let symbols = symbols_of(lines, rows.cut);
    let width = rows.cut.measure(top.span).written;
    let is_beside =
        |line: &Line| line.number + 1 == rows.lines.first || line.number == rows.lines.last + 1;
    let is_as_wide = |line: &Line| rows.cut.measure(line.span).written == width;
    let mut candidates = Vec::new();
    for line in numbered_lines(text).filter(is_beside).filter(is_as_wide) {
        let cells = rows.cut.cells(line.span).take(PROBE);
        let shared = cells.filter(|cell| !cell.is_blank() && symbols.contains(cell.text));
        let longer = if has_same_side_walls(line.span, top.span) {
            // A title inside the maze may have cut off the rows beyond it too.
            run_around(line.number, numbered_lines(text).filter(is_as_wide))
        } else if 3 * shared.count() > width.min(PROBE) {
            Lines::spanning([line.number].into_iter())
        } else {
            continue;
        };
        let longer = Lines {
            first: rows.lines.first.min(longer.first),
            last: rows.lines.last.max(longer.last),
        };
        candidates.push(reading(
            format!("line {} is a row too", line.number),
            longer,
        ));
    }
    candidates
}

/// Whether two lines begin and end with one and the same symbol, which is no letter.
fn has_same_side_walls(line: Span, row: Span) -> bool {
    row.text.chars().next().is_some_and(|wall| {
        let has_sides = |text: &str| text.starts_with(wall) && text.ends_with(wall);
        wall.is_ascii_punctuation() && has_sides(line.text) && has_sides(row.text)
    })
}

/// Of `lines`, those that follow each other with no gap and include the line `number`.
fn run_around<'a>(number: usize, lines: impl Iterator<Item = Line<'a>>) -> Lines {
    let numbers: Vec<usize> = lines.map(|line| line.number).collect();
    let mut runs = numbers.chunk_by(|upper, lower| upper + 1 == *lower);
    let run = runs.find(|run| run.contains(&number)).unwrap_or_default();
    Lines::spanning(run.iter().copied())
}
