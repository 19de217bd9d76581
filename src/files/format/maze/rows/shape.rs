//! Which cells of each line are the maze's, and whether a blank is floor.

use std::collections::BTreeMap;

use crate::files::format::input::{Line, Span};
use crate::files::format::table::cut::{Cut, Extent, RowSample};
use crate::files::format::table::heading::Header;
use crate::model::maze::MAX_SIDE;

/// A line, and how many cells it has.
#[derive(Clone, Copy)]
pub struct MeasuredLine<'a> {
    pub line: Line<'a>,
    pub extent: Extent,
}

/// The columns of a table that hold its maze.
pub struct TableShape {
    /// The maze's cells are those from `margin` up to `end`.
    pub margin: usize,
    pub end: usize,
    /// The most cells that a row has, less the blanks at its end.
    pub widest: usize,
    pub blank_is_floor: bool,
    /// Whether a short row is filled with floor.
    pub may_be_ragged: bool,
}

impl TableShape {
    pub fn of(rows: &[MeasuredLine], cut: Cut, is_embedded: bool, header: Option<&Header>) -> Self {
        let filled = rows.iter().filter(|row| row.extent.filled > 0);
        let spans: Vec<Span> = filled.clone().map(|row| row.line.span).collect();
        let sample = RowSample::new(&spans);
        let extents = filled.map(|row| row.extent);
        let widest = extents
            .clone()
            .map(|extent| extent.filled)
            .max()
            .unwrap_or(0);
        let leading = extents
            .clone()
            .map(|extent| extent.leading)
            .min()
            .unwrap_or(0);
        let written = extents.clone().map(|extent| extent.written);

        let may_be_ragged = cut.has_blank_cells() || cut == Cut::Packed && !sample.has_digits();
        let blank_is_floor = match cut {
            Cut::Drawn | Cut::Spaced { .. } => true,
            Cut::Packed | Cut::Words => false,
            Cut::Delimited(_) => {
                let has_holes = extents
                    .clone()
                    .any(|extent| extent.used + leading < extent.filled);
                let is_ragged = extents.clone().any(|extent| extent.filled < widest);
                has_holes || !sample.has_floor_symbol() && (is_ragged || !sample.has_digits())
            }
        };
        let mut margin = 0;
        let end = match (blank_is_floor, may_be_ragged) {
            (_, false) if is_embedded => commonest(written, header),
            (true, true) => written.max().unwrap_or(0).min(MAX_SIDE as usize),
            (true, false) => written.min().unwrap_or(0).clamp(widest, MAX_SIDE as usize),
            (false, true) => widest,
            (false, false) => {
                margin = leading;
                commonest(extents.map(|extent| extent.filled), header)
            }
        };
        Self {
            margin,
            end,
            widest,
            blank_is_floor: blank_is_floor || is_embedded && may_be_ragged,
            may_be_ragged,
        }
    }

    /// Whether a line is a row. One of blanks may be, but quotes alone are the end of a string.
    pub fn has_as_row(&self, row: &MeasuredLine) -> bool {
        if row.extent.filled > 0 {
            return true;
        }
        self.blank_is_floor
            && row.extent.written >= self.widest
            && !row.line.span.text.contains("\"\"\"")
    }
}

/// The width that most rows have; of two, the one that the header names, or else the wider.
fn commonest(widths: impl Iterator<Item = usize>, header: Option<&Header>) -> usize {
    let mut counts = BTreeMap::new();
    for width in widths {
        *counts.entry(width).or_insert(0) += 1;
    }
    let is_named = |width: usize| header.is_some_and(|header| header.numbers[0] == width as u64);
    counts
        .into_iter()
        .max_by_key(|&(width, count)| (count, is_named(width)))
        .map_or(0, |(width, _)| width)
}
