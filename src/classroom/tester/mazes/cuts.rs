//! The ways to make a maze simpler: fewer columns and rows, fewer walls, and cheaper terrain.

use std::ops::Range;

use super::anchors::AnchoredPoint;
use super::border::MazeAxis;
use super::promises::Mazes;
use crate::classroom::tester::family::Cut;
use crate::model::maze::{Grid, Maze, Point, Position};
use crate::search::Problem;

/// Bands so thin that more than this many fit across a maze wait until it is smaller.
const MAX_BANDS: u32 = 64;

/// In a maze with fewer cells, columns and rows are also taken out together.
const SMALL_MAZE_CELLS: u32 = 100;

/// The limit on the groups of one size that are cleared, and on the cells that are made cheaper.
const MAX_CELL_CUTS: usize = 256;

/// The columns and the rows that a cut takes out. Either may be empty.
#[derive(Default)]
struct RemovedBands {
    columns: Range<u32>,
    rows: Range<u32>,
}

impl RemovedBands {
    /// Where a point's coordinate lies once the bands are gone.
    fn shifted(&self, at: Position, axis: MazeAxis) -> u32 {
        let band = match axis {
            MazeAxis::X => &self.columns,
            MazeAxis::Y => &self.rows,
        };
        let coordinate = axis.coordinate(at);
        let removed_before = coordinate.clamp(band.start, band.end) - band.start;
        coordinate - removed_before
    }
}

impl Mazes {
    /// The cuts of `maze`, the boldest first.
    pub(super) fn cuts_of<'a>(&'a self, maze: &'a Maze) -> Vec<Cut<'a>> {
        let grid = maze.grid();
        let mut cuts = Vec::<Cut>::new();
        for bands in self.removable_bands(grid) {
            cuts.push(Box::new(move || self.without(maze, &bands)));
        }

        let obstacles: Vec<Position> = grid
            .positions()
            .filter(|&at| self.border.encloses(grid, at) && grid.get(at) != Some(self.min_cost()))
            .collect();
        for group in groups(&obstacles) {
            cuts.push(Box::new(move || {
                self.with_cost(maze, &group, self.min_cost())
            }));
        }
        for at in obstacles.into_iter().take(MAX_CELL_CUTS) {
            let mut terrain_costs = self.costs.iter().skip(1);
            if let Some(&lower) = terrain_costs.rfind(|&&cost| Some(cost) < grid.get(at)) {
                cuts.push(Box::new(move || self.with_cost(maze, &[at], lower)));
            }
        }
        cuts
    }

    /// Bands of half the maze, then of a quarter, and so on.
    fn removable_bands(&self, grid: &Grid) -> Vec<RemovedBands> {
        let mut removable = Vec::new();
        if self.size.is_some() {
            return removable;
        }
        let longer_side = grid.width().max(grid.height());
        let mut thickness = longer_side.div_ceil(2);
        while thickness > 0 && longer_side <= MAX_BANDS * thickness {
            let [column_bands, row_bands] =
                MazeAxis::BOTH.map(|axis| bands(self.border.inside(grid, axis), thickness));
            if !self.is_square {
                removable.extend(column_bands.iter().map(|columns| RemovedBands {
                    columns: columns.clone(),
                    rows: 0..0,
                }));
                removable.extend(row_bands.iter().map(|rows| RemovedBands {
                    columns: 0..0,
                    rows: rows.clone(),
                }));
            }
            if self.is_square || grid.cell_count() < SMALL_MAZE_CELLS {
                for columns in &column_bands {
                    removable.extend(row_bands.iter().map(|rows| RemovedBands {
                        columns: columns.clone(),
                        rows: rows.clone(),
                    }));
                }
            }
            thickness /= 2;
        }
        removable
    }

    fn without(&self, maze: &Maze, bands: &RemovedBands) -> Option<Problem> {
        let old = maze.grid();
        let cells: Vec<u8> = old
            .positions()
            .filter(|at| !bands.columns.contains(&at.x) && !bands.rows.contains(&at.y))
            .filter_map(|at| old.get(at))
            .collect();
        let width = old.width() - bands.columns.len() as u32;
        let height = old.height() - bands.rows.len() as u32;
        self.with_points_of(maze, Grid::new(width, height, &cells).ok()?, bands)
    }

    fn with_cost(&self, maze: &Maze, cells: &[Position], cost: u8) -> Option<Problem> {
        let mut grid = maze.grid().clone();
        for &at in cells {
            grid.set(at, cost);
        }
        self.with_points_of(maze, grid, &RemovedBands::default())
    }

    /// Finishes `grid`, which was cut from `maze`, with the points as near as can be to their cells.
    fn with_points_of(&self, maze: &Maze, grid: Grid, bands: &RemovedBands) -> Option<Problem> {
        let moved = |(anchors, old): (&AnchoredPoint, &Point)| {
            anchors.place(&grid, |axis| {
                let last_inside = self.border.inside(&grid, axis).end.saturating_sub(1);
                bands.shifted(old.at, axis).min(last_inside)
            })
        };
        let starts = self.starts.iter().zip(maze.starts()).map(moved).collect();
        let ends = self.ends.iter().zip(maze.ends()).map(moved).collect();
        self.finish(grid, starts, ends)
    }
}

/// The whole bands of one thickness into which `lines` divides.
fn bands(lines: Range<u32>, thickness: u32) -> Vec<Range<u32>> {
    let end = lines.end;
    lines
        .step_by(thickness as usize)
        .map(|first| first..first + thickness)
        .filter(|band| band.end <= end)
        .collect()
}

/// All of `cells`, then each quarter of them, and so on down to single cells.
fn groups(cells: &[Position]) -> Vec<Vec<Position>> {
    let mut groups = Vec::new();
    let mut length = cells.len();
    while length > 0 && cells.len() <= MAX_CELL_CUTS * length {
        groups.extend(cells.chunks(length).map(<[Position]>::to_vec));
        if length == 1 {
            break;
        }
        length = (length / 4).max(1);
    }
    groups
}
