//! The cells that a generator works on.

use super::Carving;
use crate::model::maze::{Grid, Maze, MazeError, Point, Position, WALL};

/// The start and the end.
pub type Points = [Position; 2];

pub struct Canvas<'a> {
    pub width: u32,
    pub height: u32,
    cells: Vec<u8>,
    carving: Option<&'a mut Carving>,
}

impl<'a> Canvas<'a> {
    pub fn new(width: u32, height: u32, blank: u8) -> Result<Self, MazeError> {
        Grid::check_size(width.into(), height.into())?;
        Ok(Self {
            width,
            height,
            cells: vec![blank; (width * height) as usize],
            carving: None,
        })
    }

    /// Has every change to a blank canvas recorded.
    pub fn recorded_in(self, carving: &'a mut Carving) -> Self {
        *carving = Carving::blank(self.width, self.height, self.cells[0]);
        Self {
            carving: Some(carving),
            ..self
        }
    }

    /// How thick the outer wall is. A maze too small to spare the room has none.
    pub fn border(&self) -> u32 {
        u32::from(self.width.min(self.height) >= 5)
    }

    /// Whether `at` is on the canvas and not part of the outer wall.
    pub fn is_inner(&self, at: Position) -> bool {
        let border = self.border();
        (border..self.width - border).contains(&at.x)
            && (border..self.height - border).contains(&at.y)
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Position::new(x, y)))
    }

    pub fn index(&self, at: Position) -> usize {
        (at.y * self.width + at.x) as usize
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn is_open(&self, at: Position) -> bool {
        at.x < self.width && at.y < self.height && self.cells[self.index(at)] != WALL
    }

    pub fn set(&mut self, at: Position, value: u8) {
        let index = self.index(at);
        let old = std::mem::replace(&mut self.cells[index], value);
        if let Some(carving) = &mut self.carving
            && old != value
        {
            carving.record(index, value);
        }
    }

    /// Sets the rectangle that has corners `a` and `b`.
    pub fn fill(&mut self, a: Position, b: Position, value: u8) {
        for y in a.y.min(b.y)..=a.y.max(b.y) {
            for x in a.x.min(b.x)..=a.x.max(b.x) {
                self.set(Position::new(x, y), value);
            }
        }
    }

    /// Makes one step of the changes since the last, if there are any.
    pub fn end_step(&mut self) {
        if let Some(carving) = &mut self.carving {
            carving.end_step();
        }
    }

    /// Says what the steps from here on do.
    pub fn caption(&mut self, caption: &'static str) {
        if let Some(carving) = &mut self.carving {
            carving.begin_stage(caption);
        }
    }

    pub fn maze(&self, [start, end]: Points) -> Result<Maze, MazeError> {
        let grid = Grid::new(self.width, self.height, &self.cells)?;
        Maze::new(
            grid,
            vec![Point::unlabelled(start)],
            vec![Point::unlabelled(end)],
        )
    }
}
