//! The grid, its labelled points, directions and paths. A [`Maze`] is valid once built.

mod grid;
mod path;
mod position;

use std::sync::Arc;

pub use grid::Grid;
pub use path::Path;
pub use position::{Direction, Position};

/// The most cells in a row or a column.
pub(crate) const MAX_SIDE: u32 = 16_384;
/// The most cells in a maze.
pub(crate) const MAX_CELLS: u64 = 8192 * 8192;
/// The most starts, and the most ends.
pub(crate) const MAX_POINTS: usize = 100_000;

pub(crate) const WALL: u8 = 0;
pub(crate) const FLOOR: u8 = 1;
pub(crate) const MAX_TERRAIN: u8 = u8::MAX;
/// The dearest cell that one character can stand for.
pub(crate) const MAX_DIGIT: u8 = 9;

/// A start or an end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Point {
    /// Where it is.
    pub at: Position,
    /// Its name. [`Maze::new`] gives a letter to a point whose label is empty.
    pub label: String,
}

impl Point {
    /// A point at `x`, `y`. The label may be empty.
    pub fn new(x: u32, y: u32, label: impl Into<String>) -> Self {
        Self {
            at: Position::new(x, y),
            label: label.into(),
        }
    }

    pub(crate) fn unlabelled(at: Position) -> Self {
        Self {
            at,
            label: String::new(),
        }
    }
}

/// Whether a [`Point`] is a start or an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointKind {
    /// Where a search begins.
    Start,
    /// What a search looks for.
    End,
}

impl std::fmt::Display for PointKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Start => "start",
            Self::End => "end",
        })
    }
}

/// Why a [`Grid`] or a [`Maze`] could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the fields are")]
pub enum MazeError {
    #[error("the maze has no cells")]
    Empty,
    #[error("{width}x{height} is too large: the limits are 16,384 a side and 67,108,864 cells")]
    #[non_exhaustive]
    TooLarge { width: u64, height: u64 },
    #[error("{found} cells were given, but the size needs {expected}")]
    #[non_exhaustive]
    CellCount { expected: usize, found: usize },
    /// Never returned, as every byte is a cell.
    #[error("the cell at {at} cannot be {value}")]
    #[non_exhaustive]
    CellValue { at: Position, value: u8 },
    #[error("the maze has no {0}")]
    NoPoint(PointKind),
    #[error("the maze has more than 100,000 {0}s")]
    TooManyPoints(PointKind),
    /// `index` is the point's place in the list that was given.
    #[error("the {kind} at {at} is outside the maze")]
    #[non_exhaustive]
    Outside {
        kind: PointKind,
        index: usize,
        at: Position,
    },
    /// `index` is the point's place in the list that was given.
    #[error("the {kind} at {at} is on a wall")]
    #[non_exhaustive]
    OnWall {
        kind: PointKind,
        index: usize,
        at: Position,
    },
}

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
        Ok(Self::labelling(grid, starts, ends))
    }

    fn labelling(grid: Grid, mut starts: Vec<Point>, mut ends: Vec<Point>) -> Self {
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

    /// The same, with the labels that its points would get if they had none.
    pub(crate) fn relabelled(&self) -> Self {
        let unlabelled = |points: &[Point]| {
            points
                .iter()
                .map(|point| Point::unlabelled(point.at))
                .collect()
        };
        Self::labelling(
            self.grid.clone(),
            unlabelled(&self.starts),
            unlabelled(&self.ends),
        )
    }

    /// The first end that lies at `at`.
    pub(crate) fn end_at(&self, at: Position) -> Option<&Point> {
        self.ends.iter().find(|end| end.at == at)
    }
}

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

/// Names the unlabelled `points`, avoiding every label in use.
///
/// Starts get A, B, C…, all of one length so that sorting by label keeps their order.
/// Ends get X, Y, Z, X2, Y2….
pub(crate) fn give_labels(points: &mut [Point], others: &[Point], kind: PointKind) {
    let unlabelled = points.iter().filter(|point| point.label.is_empty()).count();
    if unlabelled == 0 {
        return;
    }
    let used: std::collections::HashSet<String> = points
        .iter()
        .chain(others)
        .filter(|point| !point.label.is_empty())
        .map(|point| point.label.clone())
        .collect();
    let letters = (unlabelled + used.len() - 1).max(1).ilog(26) + 1;
    let name = |n: usize| -> String {
        match kind {
            PointKind::Start => (0..letters)
                .rev()
                .map(|place| char::from(b'A' + (n / 26usize.pow(place) % 26) as u8))
                .collect(),
            PointKind::End if n < 3 => ["X", "Y", "Z"][n].to_owned(),
            PointKind::End => format!("{}{}", ["X", "Y", "Z"][n % 3], n / 3 + 1),
        }
    };
    let free = (0..).map(name).filter(|label| !used.contains(label));
    for (point, label) in points
        .iter_mut()
        .filter(|point| point.label.is_empty())
        .zip(free)
    {
        point.label = label;
    }
}

#[cfg(test)]
impl Maze {
    /// A test maze in one line: `/` ends a row, `#` is a wall, `S` a start, `G` an end, a digit a cost, `$` 255.
    pub(crate) fn sketch(rows: &str) -> Self {
        let (mut cells, mut starts, mut ends) = (Vec::new(), Vec::new(), Vec::new());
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
        Self::new(
            Grid::new(cells.len() as u32 / height, height, &cells).unwrap(),
            starts,
            ends,
        )
        .unwrap()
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
