//! Deciding in which format a text holds its maze.
//!
//! A text that declares its format has one reader, whose errors are final. In any other, the table
//! that is the maze is found first, and then what its cells stand for.

use std::path::Path;

use super::draft::Draft;
use super::stray_numbers::{self, Unit};
use super::{board, matrix, mms, movingai, room_table, rows, scenario, thin_walls, wall_codes};
use crate::files::format::config::{self, literal};
use crate::files::format::table::drawn::allows_rooms;
use crate::files::format::table::{self, Found, TableStyle};
use crate::files::format::{Format, Loaded, ReadError, ReadOptions};
use crate::search::Problem;

/// Reads a text that is no graph.
pub fn read(
    text: &str,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let is_in = |format: Format, recognises: fn(&str) -> bool| match options.format {
        Some(given) => given == format,
        None => recognises(text),
    };
    let draft = if is_in(Format::MovingAi, movingai::recognises) {
        movingai::read(text, path, options)?
    } else if options.format.is_none() && scenario::recognises(text) {
        return Err(ReadError::new(
            "this is a list of problems, not a maze; open its .map, or run `mazescope scenarios` on it",
        ));
    } else if is_one_value(text, options) {
        return config::read(text, options);
    } else if is_in(Format::Pathfinder, board::recognises) {
        board::read(text, options)?
    } else {
        read_lines(text, options)?
    };
    Ok(draft.finish(options)?.into_any())
}

/// Whether a text is meant as one JSON or JavaScript value, and not as a program with rows in it.
fn is_one_value(text: &str, options: &ReadOptions) -> bool {
    literal::opening(text).is_some() && !config::is_something_else(text, options)
}

/// Reads the formats that may stand among other text.
pub fn read_lines(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    if allows_rooms(options, Format::ThinWalls)
        && let Some(header) = room_table::header(text)
    {
        return room_table::read(text, header, options);
    }
    if allows_rooms(options, Format::Mms) && (options.format.is_some() || mms::recognises(text)) {
        return mms::read(text, options);
    }
    let found = table::find(text, options)?;
    match found.style {
        TableStyle::ThinWalls => thin_walls::read(text, &found, options),
        TableStyle::Cells => read_cells(text, found, options),
    }
}

/// Reads a table whose symbols are cells, or else codes for the walls of rooms.
fn read_cells(text: &str, mut found: Found, options: &ReadOptions) -> Result<Draft, ReadError> {
    let rows = rows::cut(text, &mut found, options)?;
    let other_text = rows.place.other_text(text);
    let mut draft = match wall_codes::recognise(&rows.sheet, options)? {
        Some(code) => wall_codes::read(&rows.sheet, code, &other_text, options)?,
        None => {
            let mut draft = matrix::read(&rows.sheet, rows.packing, options)?;
            stray_numbers::check(&draft, &other_text, Unit::Cell, options)?;
            let remarks = found
                .remark(rows.lines)
                .into_iter()
                .chain(rows.remark.clone());
            draft.remarks.splice(..0, remarks);
            draft.reading.separator = Some(rows.cut.separator());
            draft
        }
    };
    draft.reading.lines = Some(rows.lines);
    draft.details.title = found.title;
    Ok(draft)
}
