//! pyamaze's table of `cell,E,W,N,S`: a room as (row, column) from 1, and a 1 for each side that is open.

use super::draft::Draft;
use super::mms::{Origin, Room, build_or_ask};
use crate::files::format::input::{Line, numbered_lines};
use crate::files::format::reading::Lines;
use crate::files::format::table::prose;
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::maze::{Point, PointKind};

/// How many lines of title may stand above the header.
const MAX_ABOVE: usize = 8;

/// The words and numbers of a line, whatever parts or quotes them.
fn fields(line: &str) -> Vec<&str> {
    line.split(|c: char| c.is_whitespace() || ",;|\"'()".contains(c))
        .filter(|field| !field.is_empty())
        .take(16)
        .collect()
}

/// Which of the fields of a row is what. The cell is two of them.
#[derive(Clone, Copy)]
pub struct RoomColumns {
    cell: usize,
    /// North, east, south and west.
    sides: [usize; 4],
    count: usize,
}

/// The line that names the columns, if the text has one near its top.
pub fn header(text: &str) -> Option<(Line<'_>, RoomColumns)> {
    numbered_lines(text).take(MAX_ABOVE + 1).find_map(|line| {
        let names = fields(line.span.text);
        let column = |wanted: &str| {
            names
                .iter()
                .position(|name| name.eq_ignore_ascii_case(wanted))
        };
        let cell = column("cell")?;
        let sides = [column("N")?, column("E")?, column("S")?, column("W")?];
        let sides = sides.map(|side| if side > cell { side + 1 } else { side });
        // Prose that tells of such a table has more words.
        (names.len() <= 7).then_some((
            line,
            RoomColumns {
                cell,
                sides,
                count: names.len() + 1,
            },
        ))
    })
}

fn room(line: &str, RoomColumns { cell, sides, count }: RoomColumns) -> Option<Room> {
    // pandas numbers the rows in front, in a column with no name.
    let index = line.split_once('(').map_or(0, |(before, _)| {
        fields(before).len().saturating_sub(cell).min(1)
    });
    let fields = fields(line);
    let fields = fields.get(index..).filter(|fields| fields.len() == count)?;
    let place = |field: usize| fields[field].parse::<u32>().ok()?.checked_sub(1);
    let is_wall = |side: usize| {
        fields[side]
            .parse::<f64>()
            .ok()
            .filter(|open| [0.0, 1.0].contains(open))
            .map(|open| open == 0.0)
    };
    let [north, east, south, west] = sides.map(is_wall);
    Some(Room {
        x: place(cell + 1)?,
        y: place(cell)?,
        walls: [north?, east?, south?, west?],
    })
}

/// Reads the rooms under the [`header`].
pub fn read(
    text: &str,
    (top, columns): (Line, RoomColumns),
    options: &ReadOptions,
) -> Result<Draft, ReadError> {
    let is_row = |line: &Line| line.number > top.number && !prose::is_punctuation(line.span.text);
    let not_a_room = "this is not a room; write \"(ROW, COLUMN)\", counted from 1, and 1 or 0 for each side, \
                      or leave it out with --lines";
    let rooms = || {
        numbered_lines(text)
            .filter(is_row)
            .map(|Line { span, .. }| {
                room(span.text, columns)
                    .map(|room| (span.at, room))
                    .ok_or_else(|| ReadError::at(span.at, not_a_room))
            })
    };
    let mut draft = build_or_ask(rooms, Origin::TopRowFirst, Format::ThinWalls, options)?;
    let last = numbered_lines(text).filter(is_row).last().unwrap_or(top);
    draft.reading.lines = Some(Lines {
        first: top.number,
        last: last.number,
    });
    let mut above = numbered_lines(text).take_while(|line| line.number < top.number);
    draft.details.title = above
        .find(|line| !prose::is_punctuation(line.span.text))
        .and_then(|line| prose::title(line.span));
    let width = draft.grid.width();
    let height = draft.grid.height();
    if options.starts.is_empty() && options.ends.is_empty() {
        draft.remarks.push(
            "the way is from the last room to (1, 1); --start and --end change that".to_owned(),
        );
    }
    for (kind, x, y) in [
        (PointKind::Start, width - 2, height - 2),
        (PointKind::End, 1, 1),
    ] {
        draft.points_mut(kind).push(Point::new(x, y, ""));
    }
    Ok(draft)
}
