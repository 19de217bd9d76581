//! One way to see a picture as cells: some shades as the wall, by the pixel or on a lattice.

use super::area::{X, Y};
use super::lattice::{self, Lattice, Seams};
use super::mask::Mask;
use super::palette::{Palette, Shade};
use super::pixels::Pixels;
use super::spots::Spot;
use super::walls::WallShades;
use crate::files::format::error::ReadError;
use crate::files::format::file_format::Format;
use crate::files::format::maze::draft::Draft;
use crate::files::format::options::{Locator, ReadOptions};
use crate::model::maze::{FLOOR, Grid, Position, WALL};

/// A spot outside the maze, such as an arrow, marks the nearest cell within this many rooms.
const MAX_SPOT_DISTANCE: f64 = 2.0;

/// A picture that is being read.
pub struct Picture<'a> {
    pub pixels: Pixels,
    pub palette: Palette,
    pub format: Format,
    pub options: &'a ReadOptions,
}

impl<'a> Picture<'a> {
    pub fn new(pixels: Pixels, format: Format, options: &'a ReadOptions) -> Self {
        Self {
            palette: Palette::of(&pixels),
            pixels,
            format,
            options,
        }
    }

    /// The starts and the ends that the options give as X,Y.
    pub fn given_positions(&self) -> impl Iterator<Item = Position> {
        let locators = self.options.starts.iter().chain(&self.options.ends);
        locators.filter_map(|locator| match locator {
            Locator::At(at) => Some(*at),
            Locator::Named(_) => None,
        })
    }
}

/// A picture seen as cells. A grid is built only on demand, as a picture may be large.
pub struct View<'a> {
    pub picture: &'a Picture<'a>,
    pub walls: WallShades,
    /// With none, each pixel is a cell.
    pub lattice: Option<Lattice>,
    pub mask: Mask<'a>,
}

impl<'a> View<'a> {
    pub fn of_pixels(picture: &'a Picture<'a>, walls: WallShades) -> Self {
        Self {
            picture,
            walls,
            lattice: None,
            mask: Mask::new(&picture.pixels, &picture.palette, walls),
        }
    }

    /// The view on the lattice that these walls lie on, if there is one.
    pub fn of_lattice(picture: &'a Picture<'a>, walls: WallShades) -> Option<Self> {
        let mut view = Self::of_pixels(picture, walls);
        view.lattice = Some(lattice::find(&view.mask)?);
        Some(view)
    }

    pub fn width(&self) -> u32 {
        self.cell_count_along(X)
    }

    pub fn height(&self) -> u32 {
        self.cell_count_along(Y)
    }

    fn cell_count_along(&self, axis: usize) -> u32 {
        match &self.lattice {
            Some(lattice) => lattice.tracks[axis].len() as u32,
            None => self.mask.whole()[axis].len() as u32,
        }
    }

    pub fn contains(&self, at: Position) -> bool {
        at.x < self.width() && at.y < self.height()
    }

    pub fn is_open(&self, at: Position) -> bool {
        if !self.contains(at) {
            return false;
        }
        match &self.lattice {
            Some(lattice) => lattice.cells[(at.y * self.width() + at.x) as usize] != WALL,
            None => !self.mask.is_wall(at.x as usize, at.y as usize),
        }
    }

    pub fn has_seams(&self, seams: Seams) -> bool {
        self.lattice
            .as_ref()
            .is_some_and(|lattice| lattice.seams == seams)
    }

    /// The ring of cells that lies `depth` cells inside the border, clockwise.
    pub fn ring(&self, depth: u32) -> Vec<Position> {
        let right = self.width().saturating_sub(depth + 1);
        let bottom = self.height().saturating_sub(depth + 1);
        let mut ring = Vec::new();
        ring.extend((depth..right).map(|x| Position::new(x, depth)));
        ring.extend((depth..bottom).map(|y| Position::new(right, y)));
        ring.extend((depth + 1..=right).rev().map(|x| Position::new(x, bottom)));
        ring.extend((depth + 1..=bottom).rev().map(|y| Position::new(depth, y)));
        ring
    }

    /// Whether the ring at this depth is wall, but for a few openings.
    pub fn is_ring_wall(&self, depth: u32) -> bool {
        let ring = self.ring(depth);
        let open = ring.iter().filter(|&&at| self.is_open(at)).count();
        !ring.is_empty() && open * 8 <= ring.len()
    }

    /// The cell that holds this pixel, or else the nearest.
    pub fn cell_of_pixel(&self, x: usize, y: usize) -> Position {
        let Some(lattice) = &self.lattice else {
            return Position::new(x as u32, y as u32);
        };
        let index = |axis: usize, at: usize| {
            let tracks = &lattice.tracks[axis];
            let after = tracks.partition_point(|track| track.end <= at);
            after.min(tracks.len() - 1) as u32
        };
        Position::new(index(X, x), index(Y, y))
    }

    /// The cell that a spot marks, unless the spot lies far outside the maze.
    pub fn cell_of_spot(&self, spot: &Spot) -> Option<Position> {
        let centre = spot
            .area
            .each_ref()
            .map(|range| range.start.midpoint(range.end - 1));
        if let Some(lattice) = &self.lattice {
            let reach = (lattice.pitch * MAX_SPOT_DISTANCE) as usize;
            let is_near = lattice
                .area()
                .iter()
                .zip(centre)
                .all(|(range, at)| range.start <= at + reach && at < range.end + reach);
            if !is_near {
                return None;
            }
        }
        Some(self.cell_of_pixel(centre[X], centre[Y]))
    }

    pub fn grid(&self) -> Result<Grid, ReadError> {
        if let Some(lattice) = &self.lattice {
            return Ok(Grid::new(self.width(), self.height(), &lattice.cells)?);
        }
        let cell_of_value: [u8; 256] = std::array::from_fn(|value| {
            if self.mask.is_wall_value(value as u8) {
                WALL
            } else {
                FLOOR
            }
        });
        let values = self.picture.pixels.values.iter();
        let cells: Vec<u8> = values
            .map(|&value| cell_of_value[usize::from(value)])
            .collect();
        Ok(Grid::new(self.width(), self.height(), &cells)?)
    }

    /// The maze, without points.
    pub fn draft(&self) -> Result<Draft, ReadError> {
        let mut draft = Draft::new(self.grid()?, self.picture.format);
        draft.reading.found_cells = self.lattice.is_some();
        draft.reading.light_is_wall = self.walls.contains(Shade::Light);
        Ok(draft)
    }

    /// What the cells are, if they had to be found.
    pub fn remark(&self) -> Option<String> {
        let lattice = self.lattice.as_ref()?;
        let mut remark = format!("found {}", self.size_in_words());
        let margins = lattice.margins_in_cells(&self.mask);
        if margins.iter().any(|&cells| cells > 0.5) {
            remark += " inside a margin";
        }
        if lattice.seams == Seams::Walls {
            remark += ", one for each room, wall and post";
        }
        Some(remark)
    }

    pub fn size_in_words(&self) -> String {
        format!("{}x{} cells", self.width(), self.height())
    }
}
