//! A board of the Pathfinder game, as it is printed or with its runs of spaces collapsed.

use super::draft::Draft;
use super::symbols::BOARD;
use crate::files::format::input::{Span, filled_lines, gather};
use crate::files::format::table::sheet::{Sheet, uneven_row};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::maze::{Point, PointKind, Position};

/// The top or the bottom of the frame, in which a player who left the board is an `X`.
fn is_rule(line: &Span) -> bool {
    line.text.contains("__") && line.text.trim().chars().all(|c| c == '_' || c == 'X')
}

/// What is between the two sides of the frame.
fn inside(line: Span<'_>) -> Option<Span<'_>> {
    Some(
        line.part(
            line.text
                .trim()
                .strip_prefix(['|', 'X'])?
                .strip_suffix(['|', 'X'])?,
        ),
    )
}

/// Whether a text begins as the game prints a board.
pub fn recognises(text: &str) -> bool {
    let mut lines = filled_lines(text)
        .take(5)
        .skip_while(|line| !is_rule(line))
        .skip(1);
    let is_cell = |word: Span| BOARD.meaning(word.text).is_some();
    let has_cells = |row: Span| !row.is_blank() && row.words().all(is_cell);
    text.trim_start().starts_with("Position is x=")
        || lines.next().and_then(inside).is_some_and(has_cells)
}

/// Reads the board, and the goals that are listed under it.
pub fn read(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    let mut lines = filled_lines(text).skip_while(|line| !is_rule(line));
    let top = lines
        .next()
        .ok_or_else(|| ReadError::new("the board has no frame; begin it with a line of _"))?;
    let mut rows = gather(lines.by_ref().take_while(|line| !is_rule(line)))?;
    for row in &mut rows {
        *row = inside(*row).ok_or_else(|| {
            ReadError::at(row.at, "this row is not in the frame; put | at both ends")
        })?;
    }
    let width = rows.first().map_or(0, |row| row.words().count());
    if width == 0 {
        return Err(ReadError::at(
            top.end(),
            "the board has no cells; add rows such as | o  .  @ |",
        ));
    }
    let mut sheet = Sheet::new(width, rows.len())?;
    for row in rows {
        match row.words().count() {
            cells if cells == width => row.words().try_for_each(|cell| sheet.push(cell))?,
            cells => return Err(uneven_row(row.end(), cells, width)),
        }
    }
    let mut draft = BOARD.read(&sheet, options)?;
    for start in &mut draft.starts {
        start.label.clear();
    }
    if draft.lacks(PointKind::Start, options) {
        draft.starts.push(Point::new(0, 0, ""));
        draft.remarks.push(
            "the player has crashed, so the start is the top left; --start moves it".to_owned(),
        );
    }
    for line in gather(lines.take_while(|line| line.text.trim_start().starts_with("Goal")))? {
        let at = goal(line.text)
            .ok_or_else(|| ReadError::at(line.at, "this is no goal; write Goal is x=3, y=1"))?;
        draft.ends.push(Point::unlabelled(at));
        draft.offsets[PointKind::End as usize].push(line.at);
    }
    if draft.ends.is_empty() {
        draft
            .ends
            .push(Point::new(sheet.width - 1, sheet.height - 1, ""));
    }
    Ok(draft)
}

fn goal(line: &str) -> Option<Position> {
    let (x, y) = line.split_once("x=")?.1.split_once(',')?;
    Some(Position::new(
        x.trim().parse().ok()?,
        y.trim().strip_prefix("y=")?.trim().parse().ok()?,
    ))
}
