//! The coarse grid of junctions that mazes of corridors are planned on.
//!
//! Junctions lie on every other cell. An even side has one cell left over, which goes to the gap in
//! the middle, so the outer wall is one cell thick at any size.

use super::canvas::{Canvas, Points};
use crate::model::maze::{Direction, FLOOR, Position};
use crate::support::random::Random;

/// A column and a row of the lattice.
pub type Junction = Position;

pub struct Lattice {
    xs: Vec<u32>,
    ys: Vec<u32>,
}

impl Lattice {
    pub fn new(canvas: &Canvas) -> Self {
        let border = canvas.border();
        let spread = |side: u32| {
            let inner = side - 2 * border;
            let (count, spare) = (inner.div_ceil(2), 1 - inner % 2);
            (0..count)
                .map(|n| border + 2 * n + if 2 * n >= count { spare } else { 0 })
                .collect()
        };
        Self {
            xs: spread(canvas.width),
            ys: spread(canvas.height),
        }
    }

    pub fn columns(&self) -> u32 {
        self.xs.len() as u32
    }

    pub fn rows(&self) -> u32 {
        self.ys.len() as u32
    }

    pub fn count(&self) -> usize {
        self.xs.len() * self.ys.len()
    }

    pub fn whole(&self) -> Area {
        Area {
            first: Junction::new(0, 0),
            last: Junction::new(self.columns() - 1, self.rows() - 1),
        }
    }

    pub fn index(&self, junction: Junction) -> usize {
        (junction.y * self.columns() + junction.x) as usize
    }

    pub fn cell(&self, junction: Junction) -> Position {
        Position::new(self.xs[junction.x as usize], self.ys[junction.y as usize])
    }

    pub fn next(&self, from: Junction, direction: Direction) -> Option<Junction> {
        from.step(direction)
            .filter(|to| to.x < self.columns() && to.y < self.rows())
    }

    pub fn neighbours(&self, of: Junction) -> impl Iterator<Item = Junction> + Clone {
        Direction::STRAIGHT
            .into_iter()
            .filter_map(move |direction| self.next(of, direction))
    }

    pub fn is_open(&self, canvas: &Canvas, junction: Junction) -> bool {
        canvas.is_open(self.cell(junction))
    }

    /// Opens both junctions and everything between them, as one step.
    pub fn join(&self, canvas: &mut Canvas, a: Junction, b: Junction) {
        canvas.fill(self.cell(a), self.cell(b), FLOOR);
        canvas.end_step();
    }

    /// Opens a way in at the top left and a way out at the bottom right.
    pub fn open_doors(&self, canvas: &mut Canvas) -> Points {
        let border = canvas.border();
        let end_x = if canvas.height == 1 {
            canvas.width - 1
        } else {
            self.cell(self.whole().last).x
        };
        let doors = [
            Position::new(border, 0),
            Position::new(end_x, canvas.height - 1),
        ];
        canvas.caption("Open a way in and a way out.");
        doors.into_iter().for_each(|door| canvas.set(door, FLOOR));
        canvas.end_step();
        doors
    }
}

/// A rectangle of junctions, corners included.
#[derive(Clone, Copy)]
pub struct Area {
    pub first: Junction,
    pub last: Junction,
}

impl Area {
    pub fn columns(self) -> u32 {
        self.last.x - self.first.x + 1
    }

    pub fn rows(self) -> u32 {
        self.last.y - self.first.y + 1
    }

    pub fn junctions(self) -> impl Iterator<Item = Junction> {
        (self.first.y..=self.last.y)
            .flat_map(move |y| (self.first.x..=self.last.x).map(move |x| Junction::new(x, y)))
    }

    pub fn anywhere(self, random: &mut Random) -> Junction {
        Junction::new(
            random.between(self.first.x, self.last.x),
            random.between(self.first.y, self.last.y),
        )
    }

    /// Cuts across the longer side, which must be twice `least`, leaving at least that on each hand.
    pub fn cut(self, least: u32, random: &mut Random) -> Cut {
        let Self { first, last } = self;
        if self.columns() + random.below(2) > self.rows() {
            let x = random.between(first.x + least, last.x + 1 - least);
            let halves = [
                Self {
                    first,
                    last: Junction::new(x - 1, last.y),
                },
                Self {
                    first: Junction::new(x, first.y),
                    last,
                },
            ];
            Cut {
                halves,
                across: Direction::Right,
            }
        } else {
            let y = random.between(first.y + least, last.y + 1 - least);
            let halves = [
                Self {
                    first,
                    last: Junction::new(last.x, y - 1),
                },
                Self {
                    first: Junction::new(first.x, y),
                    last,
                },
            ];
            Cut {
                halves,
                across: Direction::Down,
            }
        }
    }
}

/// An [`Area`] in two parts.
#[derive(Clone, Copy)]
pub struct Cut {
    pub halves: [Area; 2],
    /// The way from the first half to the second.
    pub across: Direction,
}

impl Cut {
    /// Two junctions that face each other across the cut.
    pub fn crossing(self, random: &mut Random) -> [Junction; 2] {
        let (near, far) = (self.halves[0].last, self.halves[1].first);
        if self.across == Direction::Right {
            let y = random.between(far.y, near.y);
            [Junction::new(near.x, y), Junction::new(far.x, y)]
        } else {
            let x = random.between(far.x, near.x);
            [Junction::new(x, near.y), Junction::new(x, far.y)]
        }
    }
}
