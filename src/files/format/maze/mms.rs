//! The mms simulator's lines of `X Y N E S W`: a room, counted from the bottom left, and its walls.

use std::collections::HashSet;

use super::draft::Draft;
use super::room_points;
use crate::files::format::input::{Span, filled_lines};
use crate::files::format::weighing::evidence::layout::UNEXPLAINED;
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::maze::{Direction, FLOOR, Grid, Position, WALL};

/// So many lines show whether a text is a list of rooms.
const SAMPLE_ROOMS: usize = 8;

const SIDES: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];

/// A room, by its column and row from 0, and its walls.
pub struct Room {
    pub x: u32,
    pub y: u32,
    /// North, east, south and west.
    pub walls: [bool; 4],
}

/// How a list of rooms names them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// `X Y`, from 0 at the bottom left.
    Bottom,
    /// `(ROW, COLUMN)`, from 1 at the top left.
    TopRowFirst,
}

impl Origin {
    /// The room in this column and row, as its file names it.
    fn name(self, x: u32, y: u32) -> String {
        match self {
            Self::Bottom => format!("the room {x} {y}"),
            Self::TopRowFirst => format!("the room ({}, {})", y + 1, x + 1),
        }
    }

    /// Turns a row of the file's into one of a grid of this height, or back.
    fn flipped(self, y: u32, height: u32) -> u32 {
        match self {
            Self::Bottom => height - 1 - y,
            Self::TopRowFirst => y,
        }
    }
}

fn room(line: Span) -> Option<Room> {
    let mut words = line.text.split_whitespace();
    let x = words.next()?.parse().ok()?;
    let y = words.next()?.parse().ok()?;
    let mut walls = [false; 4];
    for wall in &mut walls {
        *wall = words.next().filter(|word| matches!(*word, "0" | "1"))? == "1";
    }
    words.next().is_none().then_some(Room { x, y, walls })
}

/// A matrix may have six columns too, but its first two do not name a new room on every line.
pub fn recognises(text: &str) -> bool {
    let Some(rooms) = filled_lines(text)
        .take(SAMPLE_ROOMS)
        .map(room)
        .collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let places: HashSet<_> = rooms.iter().map(|room| (room.x, room.y)).collect();
    let is_walled_in = |&Room { x, y, walls }: &Room| {
        let neighbours = [
            (x, y.wrapping_add(1)),
            (x.wrapping_add(1), y),
            (x, y.wrapping_sub(1)),
            (x.wrapping_sub(1), y),
        ];
        walls
            .into_iter()
            .zip(neighbours)
            .all(|(wall, neighbour)| wall || places.contains(&neighbour))
    };
    places.len() == rooms.len()
        && (rooms.len() == SAMPLE_ROOMS
            || places.contains(&(0, 0)) && rooms.iter().all(is_walled_in))
}

/// Reads a text in which every line is a room.
pub fn read(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    let rooms = || {
        filled_lines(text).map(|line| match room(line) {
            Some(room) => Ok((line.at, room)),
            None => Err(ReadError::at(
                line.at,
                "this is not a room; write X Y N E S W, with 1 for a wall and 0 for none",
            )),
        })
    };
    let mut draft = build_or_ask(rooms, Origin::Bottom, Format::Mms, options)?;
    room_points::supply(&mut draft, options)?;
    Ok(draft)
}

/// The maze of `rooms`, each with its place in the text. A wall that only one of its two rooms has
/// is kept, with a remark.
pub fn build<R: Iterator<Item = Result<(usize, Room), ReadError>>>(
    rooms: impl Fn() -> R,
    origin: Origin,
    format: Format,
) -> Result<Draft, ReadError> {
    // The rooms are gone through twice, to take no memory.
    let mut grid = solid_grid(rooms())?;
    let mut disputed = None;
    for room in rooms() {
        let (offset, room) = room?;
        let at = Position::new(
            2 * room.x + 1,
            origin.flipped(2 * room.y + 1, grid.height()),
        );
        if grid.is_open(at) {
            let name = origin.name(room.x, room.y);
            let cause = format!("{name} is listed twice; keep one of the two");
            return Err(ReadError::at(offset, cause));
        }
        let agrees = carve(&mut grid, at, room.walls);
        if !agrees && disputed.is_none() {
            disputed = Some(origin.name(room.x, room.y));
        }
    }
    check_complete(&grid, origin, format)?;
    let mut draft = Draft::new(grid, format);
    if let Some(name) = disputed {
        draft.remarks.push(format!(
            "{name} and its neighbour disagree about a wall, so it was kept"
        ));
    }
    Ok(draft)
}

/// As [`build`], but a disputed wall is asked about, unless the format was given.
pub fn build_or_ask<R: Iterator<Item = Result<(usize, Room), ReadError>>>(
    rooms: impl Fn() -> R,
    origin: Origin,
    format: Format,
    options: &ReadOptions,
) -> Result<Draft, ReadError> {
    let draft = build(rooms, origin, format)?;
    let (None, Some(dispute)) = (options.format, draft.remarks.first().cloned()) else {
        return Ok(draft);
    };
    let kept = Candidate::new(dispute, || Ok(draft))
        .with_flag("format", format.name())
        .with_evidence([UNEXPLAINED]);
    Ok(weigh(vec![kept], |_, _| true)?.value)
}

/// A grid of walls that is large enough for the rooms.
fn solid_grid(
    rooms: impl Iterator<Item = Result<(usize, Room), ReadError>>,
) -> Result<Grid, ReadError> {
    let mut width = 0;
    let mut height = 0;
    for room in rooms {
        let (at, Room { x, y, .. }) = room?;
        width = width.max(2 * u64::from(x) + 3);
        height = height.max(2 * u64::from(y) + 3);
        Grid::check_size(width, height).map_err(|error| ReadError::at(at, error))?;
    }
    Ok(Grid::filled(width as u32, height as u32, WALL)?)
}

/// Opens a room and its doors, and says whether its neighbours so far agree about them.
fn carve(grid: &mut Grid, at: Position, walls: [bool; 4]) -> bool {
    grid.set(at, FLOOR);
    let mut agrees = true;
    for (side, is_wall) in SIDES.into_iter().zip(walls) {
        let Some(between) = at.step(side) else {
            continue;
        };
        let is_neighbour_listed = between
            .step(side)
            .is_some_and(|neighbour| grid.is_open(neighbour));
        let is_disputed = is_neighbour_listed && is_wall == grid.is_open(between);
        agrees &= !is_disputed;
        grid.set(between, if is_wall || is_disputed { WALL } else { FLOOR });
    }
    agrees
}

/// Fails if a room was not listed.
fn check_complete(grid: &Grid, origin: Origin, format: Format) -> Result<(), ReadError> {
    let is_missing = |at: &Position| at.x % 2 == 1 && at.y % 2 == 1 && !grid.is_open(*at);
    let Some(at) = grid.positions().find(is_missing) else {
        return Ok(());
    };
    let name = origin.name(at.x / 2, origin.flipped(at.y, grid.height()) / 2);
    let other_fix = if format == Format::Mms {
        ", or read a matrix with --format matrix"
    } else {
        ""
    };
    Err(ReadError::new(format!(
        "{name} has no line; add it{other_fix}"
    )))
}
