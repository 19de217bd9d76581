//! A table of rows to a maze: its header, its width, its blank rows and its margins.

use std::collections::BTreeMap;
use std::ops::Range;

use super::draft::Draft;
use super::margins;
use super::matrix::{self, Packing};
use crate::files::format::input::{Line, Span, too_many_rows};
use crate::files::format::reading::Lines;
use crate::files::format::table::cut::{Cut, Evidence, Extent, is_empty};
use crate::files::format::table::heading::{self, Headed, Header, HeaderOrder};
use crate::files::format::table::sheet::{Sheet, uneven_row};
use crate::files::format::table::{self, Table, bare};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::maze::{MAX_SIDE, PointKind};

/// A first row or column that counts from 0 is an index by itself only if it is this long.
const LEAST_INDEX: usize = 4;

/// What becomes of an empty line among rows whose floor is blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EmptyLines {
    PassedOver,
    Floor,
}

/// The cells of a table, and how they were got from it.
pub struct Rows {
    pub sheet: Sheet,
    pub packing: Packing,
    pub cut: Cut,
    pub lines: Lines,
    pub remarks: Vec<String>,
    /// The first empty line among the rows, unless they are all spaced so.
    empty_line: Option<usize>,
    blank_is_floor: bool,
    #[cfg_attr(
        not(feature = "screen"),
        expect(dead_code, reason = "only writing needs it")
    )]
    pub place: Placement,
}

/// Where the cells stand in the text.
#[derive(Default)]
#[cfg_attr(
    not(feature = "screen"),
    expect(dead_code, reason = "only writing needs it")
)]
pub struct Placement {
    /// Each row's line number and bytes.
    pub rows: Vec<(usize, Range<usize>)>,
    /// How many cells of each row come before the maze's.
    pub skipped: usize,
    pub header: Option<Header>,
    pub index_row: Option<Range<usize>>,
    pub has_index_column: bool,
    pub is_embedded: bool,
}

impl Placement {
    pub fn of<'a>(rows: impl Iterator<Item = Line<'a>>) -> Self {
        Self {
            rows: rows
                .map(|row| (row.number, row.span.at..row.span.end()))
                .collect(),
            ..Self::default()
        }
    }
}

/// A matrix, a drawing or a Pacman layout.
pub fn read(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    Ok(read_with_rows(text, options)?.0)
}

pub fn read_with_rows(text: &str, options: &ReadOptions) -> Result<(Draft, Rows), ReadError> {
    let mut found = table::find(text, options)?;
    let is_quoted = !found.passed_over.is_empty() && !found.table.is_embedded;
    let had_signs = !found.table.is_embedded && uncomment(&mut found.table, is_quoted, options);
    let has_tab_cells =
        || Cut::of(&found.table.filled(), options.separator) == Cut::Delimited('\t');
    let was_indented = is_quoted && !has_tab_cells() && dedent(&mut found.table.rows);
    // A spreadsheet cannot tell a row of floor from the room under a title.
    let spacing = found
        .table
        .rows
        .iter()
        .take_while(|row| is_empty(row.span) && !row.span.is_blank())
        .count();
    let under_title = (found.title.is_some() && spacing > 0)
        .then(|| found.table.rows.drain(..spacing).next())
        .flatten();
    let read_with = |empty_lines| {
        let rows = Rows::of(&found.table, HeaderOrder::Either, empty_lines, options)?;
        Ok::<_, ReadError>((matrix::read(&rows.sheet, rows.packing, options)?, rows))
    };
    let (mut draft, mut rows) = read_with(if options.lines.is_some() {
        EmptyLines::Floor
    } else {
        EmptyLines::PassedOver
    })?;
    if let Some(line) = rows.empty_line {
        let joins = |draft: &Draft| draft.joins_the_points(options).is_some();
        let as_floor = (rows.blank_is_floor && !joins(&draft))
            .then(|| read_with(EmptyLines::Floor).ok())
            .flatten();
        let Lines { first, last } = rows.lines;
        let remark = match as_floor.filter(|(draft, _)| joins(draft)) {
            Some(other) => {
                (draft, rows) = other;
                format!(
                    "read the empty line {line} as a row of floor, as there is no way out without it"
                )
            }
            None if rows.blank_is_floor => {
                format!(
                    "passed over the empty line {line}; if it is a row of floor, add --lines {first}-{last}"
                )
            }
            None => {
                format!(
                    "passed over the empty line {line}; if the maze ends there, add --lines {first}-{}",
                    line - 1
                )
            }
        };
        draft.remarks.push(remark);
    }
    if let Some(Line { number, .. }) = under_title.filter(|_| rows.blank_is_floor) {
        let lines = Lines {
            first: number,
            ..rows.lines
        };
        draft.remarks.push(format!(
            "passed over the empty line {number}; if it is a row of floor, add --lines {lines}"
        ));
    }
    if had_signs {
        found.title = found.title.filter(|_| found.passed_over.is_empty());
        draft.remarks.push(format!(
            "left out the comment sign before each row; if it is a cell, add --lines {}",
            rows.lines
        ));
    }
    if was_indented && rows.blank_is_floor {
        draft.remarks.push(format!(
            "left out the rows' indent; if it is floor, add --lines {}",
            rows.lines
        ));
    }
    if found.table.filled_lines().first < rows.lines.first {
        let last = found
            .table
            .rows
            .iter()
            .map(|row| row.number)
            .rfind(|&number| number < rows.lines.first);
        found.passed_over.extend(last.map(|last| Lines {
            first: found.table.filled_lines().first,
            last,
        }));
        found.passed_over.sort_by_key(|lines| lines.first);
    }
    if rows.lines.last < found.table.filled_lines().last {
        found.passed_over.push(Lines {
            first: rows.lines.last + 1,
            last: found.table.filled_lines().last,
        });
    }
    let lacks_points =
        draft.lacks(PointKind::Start, options) || draft.lacks(PointKind::End, options);
    draft.remarks.splice(
        ..0,
        found
            .remarks(rows.lines, lacks_points)
            .into_iter()
            .chain(rows.remarks.drain(..)),
    );
    (draft.reading.lines, draft.reading.separator) = (Some(rows.lines), Some(rows.cut.separator()));
    draft.details.title = found.title;
    Ok((draft, rows))
}

/// Takes off the comment sign that all rows begin with, if there is one. `#` is a wall too, so it counts
/// only `among_text`, and not in rows that have it again and a space after every cell.
fn uncomment(table: &mut Table, among_text: bool, options: &ReadOptions) -> bool {
    let filled = table.filled();
    let is_comment = |line: &Line| line.span.is_blank() || bare::uncommented(*line).is_some();
    if options.lines.is_some() || filled.len() < 2 || !table.rows.iter().all(is_comment) {
        return false;
    }
    let rows: Vec<Line> = table
        .rows
        .iter()
        .map(|&line| bare::uncommented(line).unwrap_or(line))
        .collect();
    let is_packed = || {
        matches!(
            Cut::of(&filled, options.separator),
            Cut::Drawn | Cut::Packed
        )
    };
    let is_sign = filled[0].text.trim_start().starts_with('/')
        || among_text && (is_packed() || rows.iter().all(|row| !row.span.text.contains('#')));
    if is_sign {
        table.rows = rows;
    }
    is_sign
}

/// Takes off the indent that all rows share, if there is one. A header right after an opening quote has none.
pub fn dedent(rows: &mut [Line<'_>]) -> bool {
    let indent = |line: Span| line.text.len() - line.text.trim_ascii_start().len();
    let filled = rows
        .iter()
        .map(|row| row.span)
        .filter(|&row| !row.is_blank());
    let without_header = filled
        .clone()
        .filter(|&row| heading::numbers(row).is_none())
        .map(indent)
        .min();
    let common = without_header.or(filled.map(indent).min()).unwrap_or(0);
    for Line { span, .. } in rows {
        *span = span.part(&span.text[common.min(indent(*span))..]);
    }
    common > 0
}

impl Rows {
    pub fn of(
        table: &Table,
        order: HeaderOrder,
        empty_lines: EmptyLines,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let mut remarks = Vec::new();
        let (index_rows, index_columns) = index_of(table, options);
        let Headed {
            header,
            rows: lines,
        } = match table.is_embedded || index_rows > 0 {
            true => Headed {
                header: None,
                rows: &table.rows[index_rows..],
            },
            false => heading::headed(&table.rows, order, options)?,
        };
        let filled = Table::bare(lines).filled();
        if filled.is_empty() {
            return Err(ReadError::new("there are no rows of cells in the file"));
        } else if let Some(extra) = filled.get(MAX_SIDE as usize) {
            return Err(too_many_rows(extra.at));
        }
        let cut = Cut::of(&filled, options.separator);
        let mut rows: Vec<(Line, Extent)> = lines
            .iter()
            .map(|&line| (line, cut.measure(line.span)))
            .collect();
        if let Some((line, _)) = rows
            .iter()
            .find(|(_, extent)| extent.filled > MAX_SIDE as usize)
        {
            return Err(ReadError::at(
                line.span.at,
                "the maze is too large: the limit is 16,384 cells in a row",
            ));
        }
        let shape = Shape::of(
            &rows,
            cut,
            table.is_embedded,
            &Evidence::new(&filled),
            header.as_ref(),
        );
        rows.retain(|(line, extent)| extent.filled > 0 || shape.has_as_row(line.span, *extent));
        let mut empty_line = first_gap(&rows).filter(|_| !table.is_embedded);
        if empty_lines == EmptyLines::Floor && shape.blank_is_floor && !table.is_embedded {
            fill_gaps(
                &mut rows,
                empty_line.take().is_some(),
                options.lines.filter(|_| header.is_none()),
            )?;
        }

        let skipped = shape.margin + index_columns;
        let mut sheet = Sheet::new(shape.end.saturating_sub(skipped), rows.len())?;
        for (y, &(Line { span: line, number }, extent)) in rows.iter().enumerate() {
            let is_short = extent.written < shape.end && extent.filled > 0;
            if extent.filled > shape.end || is_short && !shape.may_be_ragged {
                let at = cut
                    .cells(line)
                    .nth(shape.end)
                    .map_or(cut.content(line).end(), |cell| cell.at);
                return Err(uneven_row(
                    at,
                    extent.filled.saturating_sub(skipped),
                    sheet.width as usize,
                ));
            } else if is_short && !shape.blank_is_floor && remarks.is_empty() {
                remarks.push(format!(
                    "line {number} is short, so it was filled with floor; --lines leaves out what is no row"
                ));
            }
            match cut {
                _ if extent.filled == 0 => {}
                Cut::Drawn | Cut::Packed if extent.written <= shape.end => {
                    sheet.push_packed(cut.content(line))?
                }
                _ => cut
                    .cells(line)
                    .take(shape.end)
                    .skip(skipped)
                    .try_for_each(|cell| sheet.push(cell))?,
            }
            sheet.pad_row(y, line.end());
        }
        let first = if header.is_some() || index_rows > 0 {
            table.filled_lines().first
        } else {
            rows[0].0.number
        };
        let lines = Lines {
            first,
            last: rows[rows.len() - 1].0.number,
        };
        let mut corner = (0, 0);
        if shape.blank_is_floor && !table.is_embedded {
            let all_reach_the_edge = rows.iter().all(|(_, extent)| extent.written > shape.widest);
            let cropped = margins::crop(&mut sheet, cut, header.as_ref(), options.lines.is_some());
            remarks.extend(cropped.remark(all_reach_the_edge));
            corner = cropped.corner;
        }
        if let Some(header) = &header {
            header.check(sheet.width as usize, sheet.height as usize, order)?;
        }
        match (index_rows, index_columns) {
            (0, 0) => {}
            (_, 0) => remarks.push(
                "read the first row as the numbers of the columns; --lines makes it cells".into(),
            ),
            (0, _) => remarks.push("read the first column as the numbers of the rows".into()),
            _ => remarks.push("read the first row and column as the numbers of the others".into()),
        }
        remarks.extend(
            options
                .separator
                .is_none()
                .then(|| cut.doubt(&filled))
                .flatten()
                .map(String::from),
        );
        let packing = Packing {
            packed: matches!(cut, Cut::Drawn | Cut::Packed),
            has_header: header.is_some(),
        };
        let place = Placement {
            skipped: skipped + corner.0,
            header,
            index_row: table.rows[..index_rows]
                .last()
                .map(|row| row.span.at..row.span.end()),
            has_index_column: index_columns > 0,
            is_embedded: table.is_embedded,
            ..Placement::of(
                rows.iter()
                    .skip(corner.1)
                    .take(sheet.height as usize)
                    .map(|&(line, _)| line),
            )
        };
        Ok(Self {
            sheet,
            packing,
            cut,
            lines,
            remarks,
            empty_line,
            blank_is_floor: shape.blank_is_floor,
            place,
        })
    }
}

/// Which cells of each line are the maze's.
struct Shape {
    /// Those from `margin` up to `end`.
    margin: usize,
    end: usize,
    /// The most that a row has, less the blanks at its end.
    widest: usize,
    blank_is_floor: bool,
    /// Whether a short row is filled with floor.
    may_be_ragged: bool,
}

impl Shape {
    fn of(
        rows: &[(Line, Extent)],
        cut: Cut,
        is_embedded: bool,
        evidence: &Evidence,
        header: Option<&Header>,
    ) -> Self {
        let extents = || {
            rows.iter()
                .map(|&(_, extent)| extent)
                .filter(|extent| extent.filled > 0)
        };
        let widest = extents().map(|extent| extent.filled).max().unwrap_or(0);
        let leading = extents().map(|extent| extent.leading).min().unwrap_or(0);
        let written = || extents().map(|extent| extent.written);
        let usual = |widths| commonest(widths, header);
        let (blank_is_floor, may_be_ragged) = match cut {
            Cut::Drawn | Cut::Spaced { .. } => (true, true),
            Cut::Packed => (false, !evidence.has_digits()),
            Cut::Words => (false, false),
            Cut::Delimited(_) => {
                let has_holes = extents().any(|extent| extent.used + leading < extent.filled);
                let is_ragged = extents().any(|extent| extent.filled < widest);
                (
                    has_holes
                        || !evidence.has_floor_symbol() && (is_ragged || !evidence.has_digits()),
                    false,
                )
            }
        };
        let (margin, end) = match (blank_is_floor, may_be_ragged) {
            (_, false) if is_embedded => (0, usual(written().collect())),
            (true, true) => (0, written().max().unwrap_or(0).min(MAX_SIDE as usize)),
            (true, false) => (
                0,
                written()
                    .min()
                    .unwrap_or(0)
                    .clamp(widest, MAX_SIDE as usize),
            ),
            (false, true) => (0, widest),
            (false, false) => (
                leading,
                usual(extents().map(|extent| extent.filled).collect()),
            ),
        };
        Self {
            margin,
            end,
            widest,
            blank_is_floor: blank_is_floor || is_embedded && may_be_ragged,
            may_be_ragged,
        }
    }

    /// Whether a line of blanks is a row. Quotes alone are the end of a string.
    fn has_as_row(&self, line: Span, extent: Extent) -> bool {
        self.blank_is_floor && extent.written >= self.widest && !line.text.contains("\"\"\"")
    }
}

/// The width that most rows have; of two, the one that the header names, or else the wider.
fn commonest(widths: Vec<usize>, header: Option<&Header>) -> usize {
    let mut counts = BTreeMap::new();
    for width in widths {
        *counts.entry(width).or_insert(0) += 1;
    }
    let named = |width: usize| header.is_some_and(|header| header.numbers[0] == width as u64);
    counts
        .into_iter()
        .max_by_key(|&(width, count)| (count, named(width)))
        .map_or(0, |(width, _)| width)
}

/// The first line between two rows, unless there is one between every two of three or more.
fn first_gap(rows: &[(Line, Extent)]) -> Option<usize> {
    let gaps = || {
        rows.windows(2)
            .map(|pair| (pair[0].0.number, pair[1].0.number))
            .filter(|(upper, lower)| upper + 1 < *lower)
    };
    let is_double_spaced = rows.len() > 2 && gaps().count() == rows.len() - 1;
    gaps()
        .next()
        .filter(|_| !is_double_spaced)
        .map(|(upper, _)| upper + 1)
}

/// Makes a blank row of each missing line: `between` the rows, and as far as the `stated` lines reach.
fn fill_gaps(
    rows: &mut Vec<(Line, Extent)>,
    between: bool,
    stated: Option<Lines>,
) -> Result<(), ReadError> {
    let (top, bottom) = (rows[0].0, rows[rows.len() - 1].0);
    let is_double_spaced = !between && bottom.number - top.number >= rows.len();
    if is_double_spaced {
        return Ok(());
    }
    // Lines past the end of the file are no rows.
    let first = stated.map_or(top.number, |lines| lines.first);
    if bottom.number - first >= MAX_SIDE as usize {
        return Err(too_many_rows(bottom.span.at));
    }
    let mut written = std::mem::take(rows).into_iter().peekable();
    for number in first..=bottom.number {
        let blank = (
            Line {
                number,
                span: Span {
                    at: top.span.at,
                    text: "",
                },
            },
            Extent::default(),
        );
        rows.push(
            written
                .next_if(|(line, _)| line.number == number)
                .unwrap_or(blank),
        );
    }
    Ok(())
}

/// How many rows on top, and columns on the left, only number the others, as pandas writes them.
fn index_of(table: &Table, options: &ReadOptions) -> (usize, usize) {
    let filled = table.filled();
    let (cut, [top, next, ..]) = (Cut::of(&filled, options.separator), &filled[..]) else {
        return (0, 0);
    };
    if table.is_embedded || !matches!(cut, Cut::Delimited(_) | Cut::Words) {
        return (0, 0);
    }
    let first_cells: Vec<Span> = filled
        .iter()
        .filter_map(|&row| cut.cells(row).next())
        .collect();
    let is_long_index = |cells: &[Span]| {
        cells.len() >= LEAST_INDEX
            && cells[0].text == "0"
            && heading::count_up(cells.iter().copied())
    };
    let top_cells: Vec<Span> = cut.cells(*top).filter(|cell| !cell.is_blank()).collect();
    let has_corner = top_cells.len() + 1 == cut.measure(*next).used && heading::is_index_row(*top);
    let up_to_top = table
        .rows
        .iter()
        .position(|row| !is_empty(row.span))
        .unwrap_or(0)
        + 1;
    if has_corner && filled.len() > 2 && heading::count_up(first_cells[1..].iter().copied()) {
        (up_to_top, 1)
    } else if options.lines.is_none() && is_long_index(&top_cells) {
        (up_to_top, 0)
    } else {
        (0, usize::from(is_long_index(&first_cells)))
    }
}
