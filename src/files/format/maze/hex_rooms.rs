//! A hexadecimal digit for each room, whose bits are its walls: 1 north, 2 east, 4 south and 8 west.

use super::draft::Draft;
use super::mms::{Origin, Room, build};
use crate::files::format::input::{Line, Span, filled_lines, numbered_lines};
use crate::files::format::reading::Lines;
use crate::files::format::table::heading;
use crate::files::format::{Format, ReadError};
use crate::model::maze::{MAX_SIDE, Point, PointKind};

const NORTH: u32 = 1;
const EAST: u32 = 2;
const SOUTH: u32 = 4;
const WEST: u32 = 8;

fn digits(row: Span) -> impl Iterator<Item = u32> {
    row.text.trim().chars().map_while(|c| c.to_digit(16))
}

/// The lines on top that are as long as each other, and all of such digits.
fn rows(text: &str) -> impl Iterator<Item = Line<'_>> {
    let width = filled_lines(text)
        .next()
        .map_or(0, |top| top.text.trim().len())
        .clamp(1, MAX_SIDE as usize);
    let lines = numbered_lines(text).skip_while(|line| line.span.is_blank());
    lines.take_while(move |line| {
        line.span.text.trim().len() == width && digits(line.span).count() == width
    })
}

/// Digits may as well be costs, but costs do not happen to agree about every wall, in a closed outline.
pub fn recognises(text: &str) -> bool {
    let agree =
        |room: u32, side: u32, other: u32, back: u32| (room & side == 0) == (other & back == 0);
    let (mut above, mut gaps, mut count): (Vec<u32>, usize, usize) = Default::default();
    for Line { span, .. } in rows(text) {
        let row: Vec<u32> = digits(span).collect();
        let outer = [(row[0], WEST), (row[row.len() - 1], EAST)].into_iter();
        let top = row
            .iter()
            .filter(|_| above.is_empty())
            .map(|&room| (room, NORTH));
        gaps += outer
            .chain(top)
            .filter(|(room, side)| room & side == 0)
            .count();
        let fits_across = row
            .windows(2)
            .all(|pair| agree(pair[0], EAST, pair[1], WEST));
        let fits_down = above
            .iter()
            .zip(&row)
            .all(|(&upper, &lower)| agree(upper, SOUTH, lower, NORTH));
        if gaps > 2 || !fits_across || !fits_down {
            return false;
        }
        (above, count) = (row, count + 1);
    }
    let has_letter = || rows(text).any(|row| digits(row.span).any(|digit| digit > 9));
    count.min(above.len()) >= 3
        && gaps + above.iter().filter(|&room| room & SOUTH == 0).count() <= 2
        && has_letter()
}

/// The text must have been recognised. Two lines of `X,Y` under the rows are the rooms of the start and the end.
pub fn read(text: &str) -> Result<Draft, ReadError> {
    let rooms = || {
        (0..).zip(rows(text)).flat_map(|(y, Line { span, .. })| {
            let walls = |digit: u32| [NORTH, EAST, SOUTH, WEST].map(|side| digit & side != 0);
            (0..).zip(digits(span)).map(move |(x, digit)| {
                Ok((
                    span.at,
                    Room {
                        x,
                        y,
                        walls: walls(digit),
                    },
                ))
            })
        })
    };
    let mut draft = build(rooms, Origin::TopRowFirst, Format::ThinWalls)?;
    let number = |line: Option<Line>| line.map_or(1, |line| line.number);
    let lines = Lines {
        first: number(rows(text).next()),
        last: number(rows(text).last()),
    };
    let mut below = numbered_lines(text)
        .filter(|line| line.number > lines.last && !line.span.is_blank())
        .peekable();
    let mut last = lines.last;
    for kind in [PointKind::Start, PointKind::End] {
        let Some((line, [x, y])) = below
            .peek()
            .and_then(|&line| Some((line, place(line.span)?)))
        else {
            break;
        };
        draft
            .points_mut(kind)
            .push(Point::new(2 * u32::from(x) + 1, 2 * u32::from(y) + 1, ""));
        draft.offsets[kind as usize].push(line.span.at);
        last = line.number;
        below.next();
    }
    let points = if last > lines.last {
        ", and the numbers below as X,Y of the start and the end"
    } else {
        ""
    };
    draft.remarks.push(format!(
        "read each digit as the walls of a room{points}; --format matrix reads cells"
    ));
    draft.remarks.extend(
        below
            .next()
            .map(|line| format!("passed over the text from line {}", line.number)),
    );
    draft.reading.lines = Some(Lines { last, ..lines });
    Ok(draft)
}

fn place(line: Span) -> Option<[u16; 2]> {
    let [x, y] = heading::numbers(line)?[..] else {
        return None;
    };
    Some([x.try_into().ok()?, y.try_into().ok()?])
}
