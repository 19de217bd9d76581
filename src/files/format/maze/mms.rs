//! The mms simulator's lines of `X Y N E S W`: a room, counted from the bottom left, and its walls.

use std::collections::HashSet;

use super::draft::Draft;
use super::thin_walls::supply_micromouse_points;
use crate::files::format::input::{Span, filled_lines};
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::maze::{Direction, FLOOR, Grid, Position, WALL};

const SIDES: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];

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

fn room(line: Span) -> Option<Room> {
    let mut words = line.text.split_whitespace();
    let (x, y) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let mut walls = [false; 4];
    for wall in &mut walls {
        *wall = words.next().filter(|word| matches!(*word, "0" | "1"))? == "1";
    }
    words.next().is_none().then_some(Room { x, y, walls })
}

/// A matrix may have six columns too, but its first two do not name a new room on every line.
pub fn recognises(text: &str) -> bool {
    let Some(rooms) = filled_lines(text)
        .take(8)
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
        && (rooms.len() == 8 || places.contains(&(0, 0)) && rooms.iter().all(is_walled_in))
}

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
    let mut draft = build(rooms, Origin::Bottom, Format::Mms)?;
    supply_micromouse_points(&mut draft, options);
    Ok(draft)
}

/// The maze of `rooms`, each with its place in the text. They are gone through twice, to take no memory.
pub fn build<R: Iterator<Item = Result<(usize, Room), ReadError>>>(
    rooms: impl Fn() -> R,
    origin: Origin,
    format: Format,
) -> Result<Draft, ReadError> {
    let name = |x: u32, y: u32| match origin {
        Origin::Bottom => format!("the room {x} {y}"),
        Origin::TopRowFirst => format!("the room ({}, {})", y + 1, x + 1),
    };
    let (mut width, mut height) = (0, 0);
    for room in rooms() {
        let (at, Room { x, y, .. }) = room?;
        (width, height) = (
            width.max(2 * u64::from(x) + 3),
            height.max(2 * u64::from(y) + 3),
        );
        Grid::check_size(width, height).map_err(|error| ReadError::at(at, error))?;
    }
    let mut grid = Grid::filled(width as u32, height as u32, WALL)?;
    let upright = |y: u32| {
        if origin == Origin::Bottom {
            height as u32 - 1 - y
        } else {
            y
        }
    };
    let mut disputed = None;
    for room in rooms() {
        let (offset, Room { x, y, walls }) = room?;
        let at = Position::new(2 * x + 1, upright(2 * y + 1));
        if grid.is_open(at) {
            return Err(ReadError::at(
                offset,
                format!("{} is listed twice; keep one of the two", name(x, y)),
            ));
        }
        grid.set(at, FLOOR);
        for (side, wall) in SIDES.into_iter().zip(walls) {
            let Some(between) = at.step(side) else {
                continue;
            };
            let neighbour_listed = between
                .step(side)
                .is_some_and(|neighbour| grid.is_open(neighbour));
            let disagree = neighbour_listed && wall == grid.is_open(between);
            if disagree {
                disputed.get_or_insert((x, y));
            }
            grid.set(between, if wall || disagree { WALL } else { FLOOR });
        }
    }
    if let Some(at) = grid
        .positions()
        .find(|&at| at.x % 2 == 1 && at.y % 2 == 1 && !grid.is_open(at))
    {
        let other = if format == Format::Mms {
            ", or read a matrix with --format matrix"
        } else {
            ""
        };
        return Err(ReadError::new(format!(
            "{} has no line; add it{other}",
            name(at.x / 2, upright(at.y) / 2)
        )));
    }
    let mut draft = Draft::new(grid, format);
    if let Some((x, y)) = disputed {
        draft.remarks.push(format!(
            "{} and its neighbour disagree about a wall, so it was kept",
            name(x, y)
        ));
    }
    Ok(draft)
}
