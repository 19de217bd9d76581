//! Cutting a table's rows into a sheet of cells, and keeping where each came from.

use std::ops::Range;

use super::index::TableIndex;
use super::shape::{MeasuredLine, TableShape};
use crate::files::format::input::{Line, Span, lines_outside, too_many_rows};
use crate::files::format::maze::margins;
use crate::files::format::maze::matrix::Packing;
use crate::files::format::maze::symbols::DRAWING;
use crate::files::format::reading::{Lines, Meaning};
use crate::files::format::table::Table;
use crate::files::format::table::cut::{Cut, Extent};
use crate::files::format::table::heading::{self, Headed, Header, HeaderOrder};
use crate::files::format::table::sheet::{Sheet, uneven_row};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::maze::{MAX_SIDE, WALL};

/// What becomes of an empty line among rows whose floor is blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EmptyLines {
    PassedOver,
    /// It is a row of floor, unless the size header has no room for it.
    Floor,
}

/// The cells of a table, and how they were got from it.
pub struct Rows {
    pub sheet: Sheet,
    pub packing: Packing,
    pub cut: Cut,
    pub lines: Lines,
    pub place: Placement,
    /// What was left out or filled in.
    pub remark: Option<String>,
    /// The first empty line among the rows, unless they are all spaced so.
    pub(super) empty_line: Option<usize>,
    /// The first line that was filled up with floor, though the floor has a symbol.
    pub(super) short_line: Option<usize>,
    pub(super) blank_is_floor: bool,
}

/// Where the cells stand in the text.
#[derive(Default)]
#[cfg_attr(
    not(feature = "screen"),
    expect(dead_code, reason = "only writing needs all of it")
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
    /// The placement of rows that have no header and no index.
    pub fn of<'a>(rows: impl Iterator<Item = Line<'a>>) -> Self {
        Self {
            rows: rows
                .map(|row| (row.number, row.span.at..row.span.end()))
                .collect(),
            ..Self::default()
        }
    }

    /// The lines of `text`, or the parts of lines, that are neither rows, the header nor the index.
    pub fn other_text<'a>(&self, text: &'a str) -> Vec<Span<'a>> {
        let rows = self.rows.iter().map(|(_, bytes)| bytes);
        let start = rows.clone().map(|bytes| bytes.start).min().unwrap_or(0);
        let end = rows.map(|bytes| bytes.end).max().unwrap_or(0);
        let mut lines = lines_outside(text, start..end);
        let header = self.header.as_ref().map(Header::bytes);
        for bytes in header.iter().chain(&self.index_row) {
            lines.retain(|line| line.end() <= bytes.start || bytes.end <= line.at);
        }
        lines
    }
}

impl Rows {
    /// Cuts a table into cells. This asks nothing, and fails only if the rows do not fit together.
    pub fn of(
        table: &Table,
        order: HeaderOrder,
        empty_lines: EmptyLines,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let index = TableIndex::of(table, options);
        let Headed { header, rows } = if table.is_embedded || index.rows > 0 {
            Headed {
                header: None,
                rows: &table.rows[index.rows..],
            }
        } else {
            heading::headed(&table.rows, order, options)
        };
        let (cut, mut rows) = measure(rows, options)?;
        let shape = TableShape::of(&rows, cut, table.is_embedded, header.as_ref());
        rows.retain(|row| shape.has_as_row(row));

        let is_counted = header
            .as_ref()
            .is_some_and(|header| header.numbers.contains(&(rows.len() as u64)));
        let mut empty_line = None;
        if !table.is_embedded && !is_double_spaced(&rows) {
            empty_line = first_gap(&rows);
            if empty_lines == EmptyLines::Floor && shape.blank_is_floor && !is_counted {
                let stated = if header.is_some() {
                    None
                } else {
                    options.lines
                };
                rows = with_gaps_filled(rows, stated)?;
            }
        }
        let skipped = shape.margin + index.columns;
        let mut sheet = fill_sheet(&rows, cut, &shape, skipped)?;
        let mut lines = Lines::spanning(rows.iter().map(|row| row.line.number));
        if header.is_some() || index.rows > 0 {
            lines.first = table.filled_lines().first;
        }

        let mut cropped = margins::Cropped::default();
        if shape.blank_is_floor && !table.is_embedded {
            cropped = margins::crop(&mut sheet, cut, header.as_ref(), options);
        }
        if let Some(header) = &header {
            header.check(sheet.width as usize, sheet.height as usize, order)?;
        }
        let short_line = first_short_line(&rows, &shape);
        let all_reach_the_edge = rows.iter().all(|row| row.extent.written > shape.widest);
        let remark = match (short_line, cut) {
            (Some(line), _) => Some(format!("filled up the short line {line} with floor")),
            (None, Cut::Spaced { .. }) if options.separator.is_none() => {
                Some("read every other character as a cell".to_owned())
            }
            (None, _) => index
                .remark()
                .or(cropped.remark(all_reach_the_edge))
                .map(String::from),
        };
        let kept = rows.iter().skip(cropped.top).take(sheet.height as usize);
        let index_row = table.rows[..index.rows].last();
        Ok(Self {
            packing: Packing {
                packed: cut.is_packed(),
                has_header: header.is_some(),
            },
            place: Placement {
                skipped: skipped + cropped.left,
                header,
                index_row: index_row.map(|row| row.span.at..row.span.end()),
                has_index_column: index.columns > 0,
                is_embedded: table.is_embedded,
                ..Placement::of(kept.map(|row| row.line))
            },
            sheet,
            cut,
            lines,
            remark,
            empty_line,
            short_line,
            blank_is_floor: shape.blank_is_floor,
        })
    }
}

/// Finds how the lines are cut and how many cells each has, within the limits.
fn measure<'a>(
    lines: &[Line<'a>],
    options: &ReadOptions,
) -> Result<(Cut, Vec<MeasuredLine<'a>>), ReadError> {
    let filled = Table::bare(lines).filled();
    if let Some(extra) = filled.get(MAX_SIDE as usize) {
        return Err(too_many_rows(extra.at));
    }
    let cut = Cut::of(&filled, options.separator);
    let mut rows = Vec::with_capacity(lines.len());
    for &line in lines {
        let extent = cut.measure(line.span);
        if extent.filled > MAX_SIDE as usize {
            let cause = "the maze is too large: the limit is 16,384 cells in a row";
            return Err(ReadError::at(line.span.at, cause));
        }
        rows.push(MeasuredLine { line, extent });
    }
    if filled.is_empty() || rows.iter().all(|row| row.extent.filled == 0) {
        return Err(ReadError::new("there are no rows of cells in the file"));
    }
    Ok((cut, rows))
}

fn is_short(row: &MeasuredLine, shape: &TableShape) -> bool {
    row.extent.filled > 0 && row.extent.written < shape.end
}

fn first_short_line(rows: &[MeasuredLine], shape: &TableShape) -> Option<usize> {
    if shape.blank_is_floor {
        return None;
    }
    let short = rows.iter().find(|row| is_short(row, shape))?;
    Some(short.line.number)
}

/// The cells of the rows, without the first `skipped` of each.
fn fill_sheet(
    rows: &[MeasuredLine],
    cut: Cut,
    shape: &TableShape,
    skipped: usize,
) -> Result<Sheet, ReadError> {
    let width = shape.end.saturating_sub(skipped);
    let mut sheet = Sheet::new(width, rows.len())?;
    for (y, row) in rows.iter().enumerate() {
        let line = row.line.span;
        let extent = row.extent;
        let is_uneven = extent.filled > shape.end || is_short(row, shape) && !shape.may_be_ragged;
        let is_outermost = y == 0 || y + 1 == rows.len();
        if is_uneven
            && is_outermost
            && extent.filled == shape.end + 1
            && let Some(wall) = wall_throughout(line, cut)
        {
            // An outer wall that is one cell too long means the same whichever cell is the mistake.
            for _ in 0..width {
                sheet.push(wall)?;
            }
            continue;
        }
        if is_uneven {
            let extra = cut.cells(line).nth(shape.end);
            let at = extra.map_or(cut.content(line).end(), |cell| cell.at);
            return Err(uneven_row(at, extent.filled.saturating_sub(skipped), width));
        }
        if extent.filled > 0 && cut.is_packed() && extent.written <= shape.end {
            sheet.push_packed(cut.content(line))?;
        } else if extent.filled > 0 {
            for cell in cut.cells(line).take(shape.end).skip(skipped) {
                sheet.push(cell)?;
            }
        }
        sheet.pad_row(y, line.end());
    }
    Ok(sheet)
}

/// The first cell of a line, if the whole line is one symbol that is a wall by custom.
fn wall_throughout(line: Span<'_>, cut: Cut) -> Option<Span<'_>> {
    let mut cells = cut.cells(line).filter(|cell| !cell.is_blank());
    let first = cells.next()?;
    let is_wall = first.text != "0" && DRAWING.meaning(first.text) == Some(Meaning::Cell(WALL));
    (is_wall && cells.all(|cell| cell.text == first.text)).then_some(first)
}

fn has_gap(pair: &[MeasuredLine]) -> bool {
    pair[0].line.number + 1 < pair[1].line.number
}

/// Whether there is an empty line between every two of three or more rows.
fn is_double_spaced(rows: &[MeasuredLine]) -> bool {
    rows.len() > 2 && rows.windows(2).all(has_gap)
}

/// The first line between two rows.
fn first_gap(rows: &[MeasuredLine]) -> Option<usize> {
    let pair = rows.windows(2).find(|pair| has_gap(pair))?;
    Some(pair[0].line.number + 1)
}

/// Makes a blank row of each missing line between the rows, and above them as far as the `stated`
/// lines reach. Lines past the end of the file are no rows.
fn with_gaps_filled(
    rows: Vec<MeasuredLine<'_>>,
    stated: Option<Lines>,
) -> Result<Vec<MeasuredLine<'_>>, ReadError> {
    let mut filled: Vec<MeasuredLine> = Vec::with_capacity(rows.len());
    let mut next = stated.map(|lines| lines.first);
    for row in rows {
        let missing = next.unwrap_or(row.line.number)..row.line.number;
        if filled.len() + missing.len() >= MAX_SIDE as usize && !missing.is_empty() {
            return Err(too_many_rows(row.line.span.at));
        }
        let span = Span {
            at: row.line.span.at,
            text: "",
        };
        filled.extend(missing.map(|number| MeasuredLine {
            line: Line { number, span },
            extent: Extent::default(),
        }));
        filled.push(row);
        next = Some(row.line.number + 1);
    }
    Ok(filled)
}
