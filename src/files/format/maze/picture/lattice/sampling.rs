//! Reading each room, seam and post of a lattice as wall or floor.

use std::ops::Range;

use crate::files::format::maze::picture::area::{Bands, PerAxis};
use crate::files::format::maze::picture::mask::{Mask, Tone};
use crate::model::maze::{FLOOR, WALL};

/// What lies between the rooms.
#[derive(Clone, Copy, PartialEq)]
pub enum Seams {
    Blank,
    GridLines,
    Walls,
}

/// A wall or a floor for each room, seam and post. The rooms are at odd columns and rows.
pub struct Samples {
    pub cells: Vec<u8>,
    pub width: usize,
    /// How many are partly wall and partly floor.
    pub mixed_cells: usize,
}

/// How much of a cell is wall.
struct Coverage {
    wall: usize,
    total: usize,
}

impl Samples {
    /// Reads the cells, unless too many of them are mixed.
    pub fn take(mask: &Mask, [columns, rows]: &PerAxis<Bands>, pitch: f64) -> Option<Self> {
        let room_count = columns.len() / 2 * (rows.len() / 2);
        let mut samples = Self {
            cells: Vec::new(),
            width: columns.len(),
            mixed_cells: 0,
        };
        for row in rows {
            for column in columns {
                let Coverage { wall, total } = coverage(mask, column, row, pitch);
                let is_wall = wall * 5 > total * 3;
                samples.cells.push(if is_wall { WALL } else { FLOOR });
                if wall.min(total - wall) * 8 > total {
                    samples.mixed_cells += 1;
                }
            }
            if samples.mixed_cells > room_count / 8 {
                return None;
            }
        }
        Some(samples)
    }

    /// The share of the rooms that are floor.
    pub fn open_room_share(&self) -> f64 {
        let room_rows = self.cells.chunks(self.width).skip(1).step_by(2);
        let rooms = room_rows.flat_map(|row| row.iter().skip(1).step_by(2));
        let open = rooms.clone().filter(|&&cell| cell == FLOOR).count();
        open as f64 / rooms.count().max(1) as f64
    }

    /// Makes floor of each filled room that has an open side. Between thin walls, what fills such a
    /// room is a mark or a letter.
    pub fn open_marked_rooms(&mut self) {
        let height = self.cells.len() / self.width;
        for y in (1..height - 1).step_by(2) {
            for x in (1..self.width - 1).step_by(2) {
                let room = y * self.width + x;
                let sides = [room - 1, room + 1, room - self.width, room + self.width];
                if sides.iter().any(|&side| self.cells[side] == FLOOR) {
                    self.cells[room] = FLOOR;
                }
            }
        }
    }

    /// Makes a wall of each post that a wall ends at, as a line is often drawn a little short.
    pub fn close_posts(&mut self) {
        let height = self.cells.len() / self.width;
        for y in (0..height).step_by(2) {
            for x in (0..self.width).step_by(2) {
                let post = y * self.width + x;
                let is_wall = |index: usize| self.cells[index] == WALL;
                if x > 0 && is_wall(post - 1)
                    || x + 1 < self.width && is_wall(post + 1)
                    || y > 0 && is_wall(post - self.width)
                    || y + 1 < height && is_wall(post + self.width)
                {
                    self.cells[post] = WALL;
                }
            }
        }
    }

    /// A grid line is the same all along, where it parts two like rooms. A thin wall comes and goes.
    pub fn judge_seams(&self) -> Seams {
        let height = self.cells.len() / self.width;
        let mut tally = SeamTally::default();
        for x in (2..self.width - 1).step_by(2) {
            let places = (1..height).step_by(2).map(|y| y * self.width + x);
            tally.add_line(&self.cells, places, 1);
        }
        for y in (2..height - 1).step_by(2) {
            let places = (1..self.width).step_by(2).map(|x| y * self.width + x);
            tally.add_line(&self.cells, places, self.width);
        }
        if tally.exceptions * 20 > tally.total {
            Seams::Walls
        } else if tally.visible > 0 {
            Seams::GridLines
        } else {
            Seams::Blank
        }
    }
}

/// Counts of the seams that part two like rooms.
#[derive(Default)]
struct SeamTally {
    total: usize,
    /// The seams that differ from their rooms.
    visible: usize,
    /// The seams that differ from most of their line.
    exceptions: usize,
}

impl SeamTally {
    /// Adds the seams at `places`, whose rooms are `step` before and after them.
    fn add_line(&mut self, cells: &[u8], places: impl Iterator<Item = usize> + Clone, step: usize) {
        for room in [WALL, FLOOR] {
            let between = places
                .clone()
                .filter(|&at| cells[at - step] == room && cells[at + step] == room);
            let total = between.clone().count();
            let visible = between.filter(|&at| cells[at] != room).count();
            self.total += total;
            self.visible += visible;
            self.exceptions += visible.min(total - visible);
        }
    }
}

/// A room is judged by its middle, and a thin seam by the darkest line along it.
fn coverage(mask: &Mask, column: &Range<usize>, row: &Range<usize>, pitch: f64) -> Coverage {
    let middle = |band: &Range<usize>| band.start + band.len() / 5..band.end - band.len() / 5;
    let is_broad = |band: &Range<usize>| band.len() as f64 > pitch / 3.0;
    let across = middle(column);
    let down = middle(row);
    match (is_broad(column), is_broad(row)) {
        (true, true) => Coverage {
            total: across.len() * down.len(),
            wall: mask.count(&[across, down], Tone::Wall),
        },
        (false, true) => {
            let in_line = |x| mask.count(&[x..x + 1, down.clone()], Tone::Faint);
            Coverage {
                total: down.len(),
                wall: column.clone().map(in_line).max().unwrap_or(0),
            }
        }
        (true, false) => {
            let in_line = |y| mask.count(&[across.clone(), y..y + 1], Tone::Faint);
            Coverage {
                total: across.len(),
                wall: row.clone().map(in_line).max().unwrap_or(0),
            }
        }
        (false, false) => Coverage {
            total: 1,
            wall: mask
                .count(&[column.clone(), row.clone()], Tone::Faint)
                .min(1),
        },
    }
}
