//! The coarse grid of junctions on which mazes of corridors are planned.
//!
//! Junctions lie on every other cell, and the cells between them are walls or passages. A side of
//! even length has one cell left over, which widens the gap in the middle, so that the outer wall
//! is one cell thick at any size.

use super::canvas::{Canvas, Endpoints};
use crate::model::maze::{Direction, FLOOR, Position};
use crate::support::random::Random;

/// A column and a row of the lattice, as opposed to those of a cell.
pub type Junction = Position;

/// Says which cell of the canvas each junction lies on.
pub struct JunctionLattice {
    /// The x of the cells in each column of junctions.
    column_xs: Vec<u32>,
    /// The y of the cells in each row of junctions.
    row_ys: Vec<u32>,
}

impl JunctionLattice {
    pub fn new(canvas: &Canvas) -> Self {
        Self {
            column_xs: junction_coordinates(canvas.width, canvas.border()),
            row_ys: junction_coordinates(canvas.height, canvas.border()),
        }
    }

    pub fn columns(&self) -> u32 {
        self.column_xs.len() as u32
    }

    pub fn rows(&self) -> u32 {
        self.row_ys.len() as u32
    }

    pub fn junction_count(&self) -> usize {
        self.column_xs.len() * self.row_ys.len()
    }

    /// The region that holds every junction.
    pub fn bounds(&self) -> LatticeRegion {
        LatticeRegion {
            top_left: Junction::new(0, 0),
            bottom_right: Junction::new(self.columns() - 1, self.rows() - 1),
        }
    }

    /// The junction's number in reading order.
    pub fn index(&self, junction: Junction) -> usize {
        (junction.y * self.columns() + junction.x) as usize
    }

    /// The cell that `junction` lies on.
    pub fn cell(&self, junction: Junction) -> Position {
        Position::new(
            self.column_xs[junction.x as usize],
            self.row_ys[junction.y as usize],
        )
    }

    pub fn neighbour(&self, junction: Junction, direction: Direction) -> Option<Junction> {
        junction
            .step(direction)
            .filter(|to| to.x < self.columns() && to.y < self.rows())
    }

    pub fn neighbours(&self, junction: Junction) -> impl Iterator<Item = Junction> + Clone {
        Direction::STRAIGHT
            .into_iter()
            .filter_map(move |direction| self.neighbour(junction, direction))
    }

    pub fn is_open(&self, canvas: &Canvas, junction: Junction) -> bool {
        canvas.is_open(self.cell(junction))
    }

    /// Opens one junction, as one step.
    pub fn open(&self, canvas: &mut Canvas, junction: Junction) {
        self.join(canvas, junction, junction);
    }

    /// Opens both junctions and every cell between them, as one step.
    pub fn join(&self, canvas: &mut Canvas, a: Junction, b: Junction) {
        canvas.fill(self.cell(a), self.cell(b), FLOOR);
        canvas.end_step();
    }

    /// Opens the outer wall for a start at the top left and an end at the bottom right.
    pub fn open_doors(&self, canvas: &mut Canvas) -> Endpoints {
        let end_x = if canvas.height == 1 {
            canvas.width - 1
        } else {
            self.cell(self.bounds().bottom_right).x
        };
        let start = Position::new(canvas.border(), 0);
        let end = Position::new(end_x, canvas.height - 1);
        canvas.begin_stage("Open a way in and a way out.");
        canvas.set(start, FLOOR);
        canvas.set(end, FLOOR);
        canvas.end_step();
        Endpoints { start, end }
    }
}

/// The coordinates of the junctions along a side that is `length` cells long.
fn junction_coordinates(length: u32, border: u32) -> Vec<u32> {
    let inner_length = length - 2 * border;
    let count = inner_length.div_ceil(2);
    let spare_cells = if inner_length.is_multiple_of(2) { 1 } else { 0 };
    (0..count)
        .map(|index| {
            let is_past_middle = 2 * index >= count;
            let shift = if is_past_middle { spare_cells } else { 0 };
            border + 2 * index + shift
        })
        .collect()
}

/// A rectangle of junctions, corners included.
#[derive(Clone, Copy)]
pub struct LatticeRegion {
    pub top_left: Junction,
    pub bottom_right: Junction,
}

impl LatticeRegion {
    pub fn columns(self) -> u32 {
        self.bottom_right.x - self.top_left.x + 1
    }

    pub fn rows(self) -> u32 {
        self.bottom_right.y - self.top_left.y + 1
    }

    /// Every junction, in reading order.
    pub fn junctions(self) -> impl Iterator<Item = Junction> {
        (self.top_left.y..=self.bottom_right.y).flat_map(move |y| {
            (self.top_left.x..=self.bottom_right.x).map(move |x| Junction::new(x, y))
        })
    }

    pub fn random_junction(self, random: &mut Random) -> Junction {
        let x = random.between(self.top_left.x, self.bottom_right.x);
        let y = random.between(self.top_left.y, self.bottom_right.y);
        Junction::new(x, y)
    }

    /// Splits the longer side at random, into two parts of at least `min_side` junctions each. The
    /// longer side must be at least twice `min_side`.
    pub fn split(self, min_side: u32, random: &mut Random) -> RegionSplit {
        let mut first = self;
        let mut second = self;
        // The coin toss chooses the side when the region is square.
        let orientation = if self.columns() + random.below(2) > self.rows() {
            let x = random.between(
                self.top_left.x + min_side,
                self.bottom_right.x + 1 - min_side,
            );
            first.bottom_right.x = x - 1;
            second.top_left.x = x;
            SplitOrientation::Vertical
        } else {
            let y = random.between(
                self.top_left.y + min_side,
                self.bottom_right.y + 1 - min_side,
            );
            first.bottom_right.y = y - 1;
            second.top_left.y = y;
            SplitOrientation::Horizontal
        };
        RegionSplit {
            first,
            second,
            orientation,
        }
    }
}

/// Which way the line between the two parts of a split runs.
#[derive(Clone, Copy)]
pub enum SplitOrientation {
    Vertical,
    Horizontal,
}

/// A [`LatticeRegion`] in two parts.
#[derive(Clone, Copy)]
pub struct RegionSplit {
    /// The left or the upper part.
    pub first: LatticeRegion,
    /// The right or the lower part.
    pub second: LatticeRegion,
    pub orientation: SplitOrientation,
}

/// Two junctions that face each other across a split, one in each part.
#[derive(Clone, Copy)]
pub struct SplitCrossing {
    pub first: Junction,
    pub second: Junction,
}

impl RegionSplit {
    pub fn random_crossing(self, random: &mut Random) -> SplitCrossing {
        let mut first = self.first.bottom_right;
        let mut second = self.second.top_left;
        match self.orientation {
            SplitOrientation::Vertical => {
                first.y = random.between(second.y, first.y);
                second.y = first.y;
            }
            SplitOrientation::Horizontal => {
                first.x = random.between(second.x, first.x);
                second.x = first.x;
            }
        }
        SplitCrossing { first, second }
    }
}
