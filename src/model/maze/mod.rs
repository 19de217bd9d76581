//! A maze: a grid of cells with labelled starts and ends. A [`Maze`] is valid once it is built.
//!
//! Begin with [`Maze`] below, and then [`Grid`], which holds the cells. A [`Position`] names a
//! cell, a [`Direction`] is one move, and a [`Path`] is a sequence of moves. A [`Point`] is a start
//! or an end.
//!
//! A `Position` always displays as `x,y`. Text for people names a cell through `Space::name`
//! instead, because the rules of a search may put the row first.

mod direction;
mod error;
mod grid;
mod limits;
mod path;
mod point;
mod position;

use std::sync::Arc;

pub use direction::Direction;
pub use error::MazeError;
pub use grid::Grid;
pub(crate) use grid::{FLOOR, MAX_DIGIT, MAX_TERRAIN, WALL};
#[cfg(test)]
pub(crate) use limits::MAX_CELLS;
pub(crate) use limits::{MAX_POINTS, MAX_SIDE};
pub use path::Path;
pub(crate) use point::give_labels;
pub use point::{Point, PointKind};
pub use position::Position;

/// A grid with at least one start and one end, all on open cells. Clones share their memory.
///
/// ```
/// use mazescope::{Grid, Maze, Point};
///
/// let grid = Grid::new(3, 1, &[1, 1, 1])?;
/// let maze = Maze::new(grid, vec![Point::new(0, 0, "")], vec![Point::new(2, 0, "exit")])?;
/// assert_eq!(maze.starts()[0].label, "A");
/// # Ok::<(), mazescope::MazeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    starts: Arc<[Point]>,
    ends: Arc<[Point]>,
}

impl Maze {
    /// Checks the points, gives letters to those with no label and sorts the starts by label.
    ///
    /// # Errors
    /// If either list is empty or too long, or a point is outside the grid or on a wall.
    pub fn new(grid: Grid, starts: Vec<Point>, ends: Vec<Point>) -> Result<Self, MazeError> {
        check_points(&grid, &starts, PointKind::Start)?;
        check_points(&grid, &ends, PointKind::End)?;
        Ok(Self::with_labels(grid, starts, ends))
    }

    /// Builds a maze from points that are known to be valid, and labels those that have no label.
    fn with_labels(grid: Grid, mut starts: Vec<Point>, mut ends: Vec<Point>) -> Self {
        give_labels(&mut starts, &ends, PointKind::Start);
        give_labels(&mut ends, &starts, PointKind::End);
        starts.sort_by(|a, b| a.label.cmp(&b.label));
        Self {
            grid,
            starts: starts.into(),
            ends: ends.into(),
        }
    }

    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The starts, sorted by label. Equal labels keep the order in which they were given.
    pub fn starts(&self) -> &[Point] {
        &self.starts
    }

    /// The ends, in the order in which they were given.
    pub fn ends(&self) -> &[Point] {
        &self.ends
    }

    /// A copy of the maze in which every point has its default label.
    pub(crate) fn relabelled(&self) -> Self {
        Self::with_labels(
            self.grid.clone(),
            without_labels(&self.starts),
            without_labels(&self.ends),
        )
    }

    /// The first end that lies at `at`.
    pub(crate) fn end_at(&self, at: Position) -> Option<&Point> {
        self.ends.iter().find(|end| end.at == at)
    }
}

fn without_labels(points: &[Point]) -> Vec<Point> {
    points
        .iter()
        .map(|point| Point::unlabelled(point.at))
        .collect()
}

/// Checks that there are neither too few `points` nor too many, and that each is on an open cell.
fn check_points(grid: &Grid, points: &[Point], kind: PointKind) -> Result<(), MazeError> {
    if points.is_empty() {
        return Err(MazeError::NoPoint(kind));
    }
    if points.len() > MAX_POINTS {
        return Err(MazeError::TooManyPoints(kind));
    }
    for (index, &Point { at, .. }) in points.iter().enumerate() {
        match grid.get(at) {
            None => return Err(MazeError::Outside { kind, index, at }),
            Some(WALL) => return Err(MazeError::OnWall { kind, index, at }),
            Some(_) => {}
        }
    }
    Ok(())
}

#[cfg(test)]
impl Maze {
    /// Builds a test maze from one line of text. `/` ends a row, `#` is a wall, `S` a start and `G`
    /// an end. A digit is a cell of that cost, and `$` costs 255.
    pub(crate) fn sketch(rows: &str) -> Self {
        let mut cells = Vec::new();
        let mut starts = Vec::new();
        let mut ends = Vec::new();
        for (y, row) in (0..).zip(rows.split('/')) {
            for (x, symbol) in (0..).zip(row.bytes()) {
                match symbol {
                    b'S' => starts.push(Point::new(x, y, "")),
                    b'G' => ends.push(Point::new(x, y, "")),
                    _ => {}
                }
                cells.push(match symbol {
                    b'#' => WALL,
                    b'2'..=b'9' => symbol - b'0',
                    b'$' => MAX_TERRAIN,
                    _ => FLOOR,
                });
            }
        }
        let height = rows.split('/').count() as u32;
        let width = cells.len() as u32 / height;
        let grid = Grid::new(width, height, &cells).unwrap();
        Self::new(grid, starts, ends).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(points: &[Point]) -> Vec<&str> {
        points.iter().map(|point| point.label.as_str()).collect()
    }

    #[test]
    fn starts_sort_by_code_point_and_equal_labels_keep_their_order() {
        let starts = ["b", "é", "B", "b"]
            .iter()
            .zip(0..)
            .map(|(label, x)| Point::new(x, 0, *label))
            .collect();
        let maze = Maze::new(
            Grid::filled(4, 1, FLOOR).unwrap(),
            starts,
            vec![Point::new(0, 0, "")],
        )
        .unwrap();
        assert_eq!(
            maze.starts()
                .iter()
                .map(|start| start.at.x)
                .collect::<Vec<_>>(),
            [2, 0, 3, 1]
        );
    }

    #[test]
    fn more_unlabelled_starts_than_letters_keep_their_order() {
        let maze = Maze::sketch(&format!("{}G", "S".repeat(30)));
        assert!(maze.starts().iter().map(|start| start.at.x).eq(0..30));
    }

    #[test]
    fn given_letters_avoid_the_labels_in_use() {
        let starts = vec![
            Point::new(0, 0, ""),
            Point::new(1, 0, "A"),
            Point::new(1, 0, "X"),
        ];
        let maze = Maze::new(
            Grid::filled(2, 1, FLOOR).unwrap(),
            starts,
            vec![Point::new(0, 0, "")],
        )
        .unwrap();
        assert_eq!(labels(maze.starts()), ["A", "B", "X"]);
        assert_eq!(labels(maze.ends()), ["Y"]);
    }

    #[test]
    fn a_point_must_be_on_an_open_cell() {
        let build = |x| {
            Maze::new(
                Grid::new(2, 1, &[1, 0]).unwrap(),
                vec![Point::new(0, 0, "")],
                vec![Point::new(x, 0, "")],
            )
        };
        assert_eq!(
            build(1).unwrap_err().to_string(),
            "the end at 1,0 is on a wall"
        );
        assert_eq!(
            build(2).unwrap_err().to_string(),
            "the end at 2,0 is outside the maze"
        );
    }
}
