//! Reading a sheet of rows as a matrix, a drawing or a Pacman layout.

use super::draft::Draft;
pub use super::symbols::Packing;
use super::symbols::{DRAWING, Meaning, PACMAN, read_by_weighing};
use crate::files::format::table::sheet::Sheet;
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::maze::{FLOOR, WALL};

/// Whether the sheet is a matrix, a Pacman layout or a drawing.
pub fn kind(sheet: &Sheet) -> Format {
    if sheet.has(b'%') && sheet.has(b'P') {
        return Format::Pacman;
    }
    let (numbers, others): (Vec<String>, Vec<String>) = sheet
        .symbols()
        .into_iter()
        .map(|symbol| sheet.name(symbol))
        .partition(|name| name.parse::<f64>().is_ok());
    let draws = |value| {
        let mut meanings = others.iter().map(|name| DRAWING.meaning(name));
        meanings.any(|meaning| meaning == Some(Meaning::Cell(value)))
    };
    let is_drawing = match (sheet.has(b'0'), sheet.has(b'1')) {
        (true, true) => false,
        (false, false) => numbers.is_empty() || draws(WALL) || draws(FLOOR),
        _ => draws(WALL),
    };
    if is_drawing {
        Format::Drawing
    } else {
        Format::Matrix
    }
}

/// The maze in a sheet, or a question about what its symbols mean.
pub fn read(sheet: &Sheet, packing: Packing, options: &ReadOptions) -> Result<Draft, ReadError> {
    match options.format.unwrap_or_else(|| kind(sheet)) {
        Format::Pacman => PACMAN.read(sheet, options),
        format => read_by_weighing(sheet, format, packing, options),
    }
}
