//! Blank rows and columns round a maze whose floor is blank. They are floor, unless a wall shuts
//! them out.

use std::ops::Range;

use super::symbols::DRAWING;
use crate::files::format::ReadOptions;
use crate::files::format::reading::Meaning;
use crate::files::format::table::cut::Cut;
use crate::files::format::table::heading::{Header, HeaderOrder};
use crate::files::format::table::sheet::{BLANK, Sheet, Symbol};
use crate::model::maze::WALL;

/// In a side this long, one gap is an entrance.
const MIN_WALL_WITH_GAP: usize = 5;

/// The remark on margins that were taken off.
const REMARK: &str = "passed over the blank rows or columns outside the maze's wall";

/// Which margins were taken off.
#[derive(Default)]
pub struct Cropped {
    has_right: bool,
    has_others: bool,
    /// The first column and the first row that are left.
    pub left: usize,
    pub top: usize,
}

impl Cropped {
    /// What to say of the margins. Stray spaces after some rows are not worth a word.
    pub fn remark(&self, is_right_margin_even: bool) -> Option<&'static str> {
        (self.has_others || self.has_right && is_right_margin_even).then_some(REMARK)
    }
}

/// A rectangle of a sheet.
#[derive(Clone)]
struct SheetArea {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl SheetArea {
    fn is_counted_by(&self, header: &Header) -> bool {
        header.fits(self.columns.len(), self.rows.len(), HeaderOrder::Either)
    }
}

/// Takes off the margins that no path could use, or those that the header has no room for.
pub fn crop(
    sheet: &mut Sheet,
    cut: Cut,
    header: Option<&Header>,
    options: &ReadOptions,
) -> Cropped {
    let whole = SheetArea {
        columns: 0..sheet.width as usize,
        rows: 0..sheet.height as usize,
    };
    let is_counted =
        header.is_some_and(|header| header.numbers.len() == 2 && whole.is_counted_by(header));
    let (false, Some(used)) = (is_counted, used_area(sheet)) else {
        return Cropped::default();
    };
    let mut kept = within_walls(sheet, &whole, &used);
    if options.lines.is_some() {
        kept.rows = whole.rows.clone();
    }
    // Spaces before a drawn row are cells, so that x counts the file's own columns.
    if !matches!(cut, Cut::Delimited(_)) {
        kept.columns.start = 0;
    }
    if let Some(header) = header {
        kept = counted_area(header, &kept, used).unwrap_or(kept);
    }
    let cropped = Cropped {
        has_right: kept.columns.end < whole.columns.end,
        has_others: kept.columns.start > 0 || kept.rows != whole.rows,
        left: kept.columns.start,
        top: kept.rows.start,
    };
    if cropped.has_right || cropped.has_others {
        sheet.crop(kept.columns, kept.rows);
    }
    cropped
}

fn row(sheet: &Sheet, y: usize) -> impl Iterator<Item = Symbol> {
    let width = sheet.width as usize;
    sheet.cells[y * width..][..width].iter().copied()
}

fn column(sheet: &Sheet, x: usize) -> impl Iterator<Item = Symbol> {
    sheet.cells[x..]
        .iter()
        .copied()
        .step_by(sheet.width as usize)
}

/// The smallest area outside which all is blank.
fn used_area(sheet: &Sheet) -> Option<SheetArea> {
    let is_used_row = |&y: &usize| row(sheet, y).any(|cell| cell != BLANK);
    let is_used_column = |&x: &usize| column(sheet, x).any(|cell| cell != BLANK);
    let columns = || 0..sheet.width as usize;
    let rows = || 0..sheet.height as usize;
    Some(SheetArea {
        columns: columns().find(is_used_column)?..columns().rfind(is_used_column)? + 1,
        rows: rows().find(is_used_row)?..rows().rfind(is_used_row)? + 1,
    })
}

/// The `whole` sheet, less the margin beyond each side of the `used` area that is a wall.
fn within_walls(sheet: &Sheet, whole: &SheetArea, used: &SheetArea) -> SheetArea {
    let is_wall_row = |y| {
        let side = row(sheet, y)
            .take(used.columns.end)
            .skip(used.columns.start);
        is_wall(sheet, &side.collect::<Vec<_>>())
    };
    let is_wall_column = |x| {
        let side = column(sheet, x).take(used.rows.end).skip(used.rows.start);
        is_wall(sheet, &side.collect::<Vec<_>>())
    };
    SheetArea {
        columns: narrowed(&whole.columns, &used.columns, is_wall_column),
        rows: narrowed(&whole.rows, &used.rows, is_wall_row),
    }
}

fn narrowed(
    whole: &Range<usize>,
    used: &Range<usize>,
    is_wall: impl Fn(usize) -> bool,
) -> Range<usize> {
    let mut kept = whole.clone();
    if used.start > whole.start && is_wall(used.start) {
        kept.start = used.start;
    }
    if used.end < whole.end && is_wall(used.end - 1) {
        kept.end = used.end;
    }
    kept
}

/// Whether a side is closed, but for an entrance.
fn is_wall(sheet: &Sheet, side: &[Symbol]) -> bool {
    let is_gap = |symbol: Symbol| {
        let is_binary = [b'0', b'1'].map(Symbol::from).contains(&symbol);
        let meaning = DRAWING.meaning(&sheet.name(symbol));
        !is_binary && meaning.is_some_and(|meaning| meaning != Meaning::Cell(WALL))
    };
    match side
        .iter()
        .filter(|&&symbol| is_gap(symbol))
        .take(2)
        .count()
    {
        0 => side.len() > 1,
        1 => side.len() >= MIN_WALL_WITH_GAP,
        _ => false,
    }
}

/// The first area, from the `kept` one down to the `used` one, whose size the header gives.
fn counted_area(header: &Header, kept: &SheetArea, used: SheetArea) -> Option<SheetArea> {
    let without_blank_rows = SheetArea {
        columns: kept.columns.clone(),
        rows: used.rows.clone(),
    };
    let without_right_margin = SheetArea {
        columns: kept.columns.start..used.columns.end,
        rows: kept.rows.clone(),
    };
    [kept.clone(), without_blank_rows, without_right_margin, used]
        .into_iter()
        .find(|area| area.is_counted_by(header))
}
