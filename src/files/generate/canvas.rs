//! The mutable grid that a generator draws on. It can record each change for an animation.

use super::carving::Carving;
use crate::model::maze::{Grid, Maze, MazeError, Point, Position, WALL};

/// A maze with a shorter side than this has no room for an outer wall.
const MIN_SIDE_WITH_BORDER: u32 = 5;

/// The start and the end of a generated maze.
#[derive(Clone, Copy)]
pub struct Endpoints {
    pub start: Position,
    pub end: Position,
}

impl Endpoints {
    pub fn contains(self, at: Position) -> bool {
        at == self.start || at == self.end
    }
}

/// The cells of a maze that is being generated.
pub struct Canvas<'a> {
    pub width: u32,
    pub height: u32,
    cells: Vec<u8>,
    /// Where changes are recorded, if they are.
    carving: Option<&'a mut Carving>,
}

impl<'a> Canvas<'a> {
    /// A canvas on which every cell has the value `blank`.
    pub fn new(width: u32, height: u32, blank: u8) -> Result<Self, MazeError> {
        Grid::check_size(width.into(), height.into())?;
        Ok(Self {
            width,
            height,
            cells: vec![blank; (width * height) as usize],
            carving: None,
        })
    }

    /// Records every later change in `carving`. The canvas must still be blank.
    pub fn recorded_in(self, carving: &'a mut Carving) -> Self {
        *carving = Carving::new(self.width, self.height, self.cells[0]);
        Self {
            carving: Some(carving),
            ..self
        }
    }

    /// The thickness of the outer wall, in cells.
    pub fn border(&self) -> u32 {
        if self.width.min(self.height) >= MIN_SIDE_WITH_BORDER {
            1
        } else {
            0
        }
    }

    pub fn contains(&self, at: Position) -> bool {
        at.x < self.width && at.y < self.height
    }

    /// Whether `at` is on the canvas and not part of the outer wall.
    pub fn is_inner(&self, at: Position) -> bool {
        let border = self.border();
        (border..self.width - border).contains(&at.x)
            && (border..self.height - border).contains(&at.y)
    }

    /// Every position in reading order. The iterator does not borrow the canvas.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Position::new(x, y)))
    }

    /// The index of `at` in [`Self::cells`].
    pub fn index(&self, at: Position) -> usize {
        (at.y * self.width + at.x) as usize
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn is_open(&self, at: Position) -> bool {
        self.contains(at) && self.cells[self.index(at)] != WALL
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

    /// Sets every cell of the rectangle whose opposite corners are `a` and `b`.
    pub fn fill(&mut self, a: Position, b: Position, value: u8) {
        for y in a.y.min(b.y)..=a.y.max(b.y) {
            for x in a.x.min(b.x)..=a.x.max(b.x) {
                self.set(Position::new(x, y), value);
            }
        }
    }

    /// Groups the changes since the last call, if there are any, into one step of the animation.
    pub fn end_step(&mut self) {
        if let Some(carving) = &mut self.carving {
            carving.end_step();
        }
    }

    /// Sets the caption that the animation shows for the steps that follow.
    pub fn begin_stage(&mut self, caption: &'static str) {
        if let Some(carving) = &mut self.carving {
            carving.begin_stage(caption);
        }
    }

    pub fn to_maze(&self, endpoints: Endpoints) -> Result<Maze, MazeError> {
        let grid = Grid::new(self.width, self.height, &self.cells)?;
        let starts = vec![Point::unlabelled(endpoints.start)];
        let ends = vec![Point::unlabelled(endpoints.end)];
        Maze::new(grid, starts, ends)
    }
}
