//! Deciding in which format a text holds its maze.

use std::path::Path;

use super::draft::Draft;
use super::{board, hex_rooms, mms, movingai, room_table, rows, scenario, thin_walls};
use crate::files::format::config::{self, literal};
use crate::files::format::{Format, Loaded, ReadError, ReadOptions};
use crate::search::Problem;

pub fn read(
    text: &str,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let is = |format, recognises: fn(&str) -> bool| {
        options
            .format
            .map_or_else(|| recognises(text), |f| f == format)
    };
    let draft = if is(Format::MovingAi, movingai::recognises) {
        movingai::read(text, path, options)?
    } else if options.format.is_none() && scenario::recognises(text) {
        return Err(ReadError::new(
            "this is a list of problems, not a maze; open its .map, or run `mazescope scenarios` on it",
        ));
    } else if literal::opening(text).is_some() {
        match config::read(text, options) {
            Err(_) if config::is_something_else(text, options) => read_lines(text, options)?,
            result => return result,
        }
    } else if is(Format::Pathfinder, board::recognises) {
        board::read(text, options)?
    } else {
        read_lines(text, options)?
    };
    Ok(draft.finish(options)?.into_any())
}

/// The formats that may stand among other text.
pub fn read_lines(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    // Thin walls and lists of rooms have no symbol that `--walls` could name.
    let walls_fit = options.walls.is_none() && options.separator.is_none();
    let may_be = |format| options.format.map_or(walls_fit, |asked| asked == format);
    if may_be(Format::ThinWalls) {
        if let Some(header) = room_table::header(text) {
            return room_table::read(text, header, options);
        } else if hex_rooms::recognises(text) {
            return hex_rooms::read(text);
        }
        let found = thin_walls::find(text, options);
        if found.is_some() || options.format.is_some() {
            return thin_walls::read(found, options);
        }
    }
    if may_be(Format::Mms) && (options.format.is_some() || mms::recognises(text)) {
        mms::read(text, options)
    } else {
        rows::read(text, options)
    }
}
