//! Blank rows and columns round a maze whose floor is blank. They are floor, unless a wall shuts them out.

use super::symbols::{DRAWING, Meaning};
use crate::files::format::table::cut::Cut;
use crate::files::format::table::heading::{Header, HeaderOrder};
use crate::files::format::table::sheet::{BLANK, Sheet, Symbol};
use crate::model::maze::WALL;

/// In a side this long, one gap is an entrance.
const LEAST_WALL_WITH_GAP: usize = 5;

/// Which margins were taken off.
#[derive(Default)]
pub struct Cropped {
    right: bool,
    others: bool,
    /// The first column and the first row that are left.
    pub corner: (usize, usize),
}

impl Cropped {
    /// Stray spaces after some rows are not worth a word.
    pub fn remark(&self, is_right_margin_even: bool) -> Option<String> {
        (self.others || self.right && is_right_margin_even)
            .then(|| "passed over the blank rows or columns outside the maze's wall".to_owned())
    }
}

/// Takes off the margins that no path could use, or those that the header has no room for.
pub fn crop(sheet: &mut Sheet, cut: Cut, header: Option<&Header>, keeps_rows: bool) -> Cropped {
    let (width, height) = (sheet.width as usize, sheet.height as usize);
    let fits = |width, height| {
        header.is_some_and(|header| header.fits(width, height, HeaderOrder::Either))
    };
    let row = |y: usize| &sheet.cells[y * width..][..width];
    let column = |x: usize| sheet.cells[x..].iter().step_by(width);
    let is_used = |cell: &Symbol| *cell != BLANK;
    let (used_row, used_column) = (
        |&y: &usize| row(y).iter().any(is_used),
        |&x: &usize| column(x).any(is_used),
    );
    let edges = (
        (0..height).find(used_row),
        (0..height).rfind(used_row),
        (0..width).find(used_column),
        (0..width).rfind(used_column),
    );
    let (Some(top), Some(bottom), Some(left), Some(right)) = edges else {
        return Cropped::default();
    };
    if header.is_some_and(|header| header.numbers.len() == 2) && fits(width, height) {
        return Cropped::default();
    }

    let is_gap = |symbol: Symbol| {
        let is_binary = [b'0', b'1'].map(Symbol::from).contains(&symbol);
        !is_binary
            && DRAWING
                .meaning(&sheet.name(symbol))
                .is_some_and(|meaning| meaning != Meaning::Cell(WALL))
    };
    let is_wall = |side: Vec<Symbol>| {
        let gaps = side
            .iter()
            .filter(|&&symbol| is_gap(symbol))
            .take(2)
            .count();
        side.len() > 1 && gaps <= usize::from(side.len() >= LEAST_WALL_WITH_GAP)
    };
    let wall_row = |y: usize| !keeps_rows && is_wall(row(y)[left..=right].to_vec());
    let wall_column = |x: usize| is_wall(column(x).take(bottom + 1).skip(top).copied().collect());
    // Spaces before a drawn row are cells, so that x counts the file's own columns.
    let has_left_margin = matches!(cut, Cut::Delimited(_));
    let mut rows = if top > 0 && wall_row(top) { top } else { 0 }
        ..if bottom + 1 < height && wall_row(bottom) {
            bottom + 1
        } else {
            height
        };
    let first = if left > 0 && has_left_margin && wall_column(left) {
        left
    } else {
        0
    };
    let mut columns = first..if right + 1 < width && wall_column(right) {
        right + 1
    } else {
        width
    };
    if header.is_some() && !fits(columns.len(), rows.len()) {
        let sizes = [
            (columns.clone(), top..bottom + 1),
            (first..right + 1, rows.clone()),
            (left..right + 1, top..bottom + 1),
        ];
        (columns, rows) = sizes
            .into_iter()
            .find(|(columns, rows)| fits(columns.len(), rows.len()))
            .unwrap_or((columns, rows));
    }
    let others = columns.start > 0 || rows.len() < height;
    let cropped = Cropped {
        right: columns.end < width,
        others,
        corner: (columns.start, rows.start),
    };
    if cropped.right || cropped.others {
        sheet.crop(columns, rows);
    }
    cropped
}
