//! Mazes that keep what a sample may promise.

use std::ops::Range;

use super::bugs::Bug;
use super::family::{Cut, Family};
use crate::model::maze::{FLOOR, Grid, Maze, Point, Position, WALL};
use crate::search::{Problem, Rules, Solver};
use crate::support::random::Random;

/// Of many marks, such as Pacman's dots, this many are enough.
const MOST_MARKS: usize = 3;

/// Where a point lies along one axis: so far from the first cell, so far from the last, or anywhere.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Anchor {
    First(u32),
    Last(u32),
    Free,
}

impl Anchor {
    fn place(self, length: u32, free: impl FnOnce() -> u32) -> u32 {
        match self {
            Self::First(gap) => gap,
            Self::Last(gap) => length.saturating_sub(gap + 1),
            Self::Free => free(),
        }
    }
}

/// How a sample's file gives its starts, or its ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Given {
    ByMarks,
    ByCoordinates,
    /// By custom, such as the corners.
    ByCustom,
    /// By a flag, so that only the program knows.
    Apart,
}

pub struct Mazes {
    /// The width and the height, if every maze must have the sample's.
    pub size: Option<[u32; 2]>,
    is_square: bool,
    /// Whether each side is all wall but for the points: the left and the right, then the top and the bottom.
    closed: [[bool; 2]; 2],
    has_walls: bool,
    /// What open cells cost, from the least. Never empty.
    costs: Vec<u8>,
    /// The starts, then the ends: a label, and an anchor for x and for y.
    points: [Vec<(String, [Anchor; 2])>; 2],
    fewest_moves: usize,
    needs_way_out: bool,
    rules: Rules,
}

fn sides(grid: &Grid) -> [u32; 2] {
    [grid.width(), grid.height()]
}

fn axes(at: Position) -> [u32; 2] {
    [at.x, at.y]
}

fn points(maze: &Maze) -> impl Iterator<Item = Position> + Clone {
    maze.starts()
        .iter()
        .chain(maze.ends())
        .map(|point| point.at)
}

fn closed_sides(maze: &Maze) -> [[bool; 2]; 2] {
    let (grid, size) = (maze.grid(), sides(maze.grid()));
    let is_corner = |at: Position| (0..2).all(|axis| [0, size[axis] - 1].contains(&axes(at)[axis]));
    let is_shut =
        |at: Position| !grid.is_open(at) || !is_corner(at) && points(maze).any(|point| point == at);
    let left_and_right =
        [0, size[0] - 1].map(|x| (0..size[1]).all(|y| is_shut(Position::new(x, y))));
    [
        left_and_right,
        [0, size[1] - 1].map(|y| (0..size[0]).all(|x| is_shut(Position::new(x, y)))),
    ]
}

impl Mazes {
    /// Any maze with one start, one end and these costs.
    pub fn any(costs: Vec<u8>, rules: Rules) -> Self {
        Self {
            size: None,
            is_square: false,
            closed: [[false; 2]; 2],
            has_walls: true,
            costs,
            points: ["S", "G"].map(|label| vec![(label.to_owned(), [Anchor::Free; 2])]),
            fewest_moves: 2,
            needs_way_out: true,
            rules,
        }
    }

    pub fn like(sample: &Maze, given: [Given; 2], rules: Rules, needs_way_out: bool) -> Self {
        let (size, closed) = (sides(sample.grid()), closed_sides(sample));
        let anchors = |at: Position, given: Given| {
            let near = |axis: usize, is_inset: bool| {
                let (place, [first, last]) = (
                    axes(at)[axis],
                    closed[axis].map(|closed| u32::from(closed && is_inset)),
                );
                let last = (place + last + 1 == size[axis]).then_some(Anchor::Last(last));
                (place == first).then_some(Anchor::First(first)).or(last)
            };
            let (edge, inner) = (
                [0, 1].map(|axis| near(axis, false)),
                [0, 1].map(|axis| near(axis, true)),
            );
            let nearest = [0, 1].map(|axis| edge[axis].or(inner[axis]));
            [0, 1].map(|axis| match (given, nearest[axis], nearest[1 - axis]) {
                (Given::Apart, ..) | (Given::ByCustom, None, None) => Anchor::First(axes(at)[axis]),
                (Given::ByCustom, Some(anchor), _) | (_, Some(anchor), Some(_)) => anchor,
                // A gap in a closed side stays one.
                _ => edge[axis]
                    .filter(|&edge| closed[axis][usize::from(edge != Anchor::First(0))])
                    .unwrap_or(Anchor::Free),
            })
        };
        let anchored = |(points, given): (&[Point], Given)| {
            let most = if given == Given::ByMarks {
                MOST_MARKS
            } else {
                usize::MAX
            };
            points
                .iter()
                .take(most)
                .map(|point| (point.label.clone(), anchors(point.at, given)))
                .collect()
        };
        let mut is_used = [false; 256];
        sample
            .grid()
            .rows()
            .flatten()
            .for_each(|&cell| is_used[usize::from(cell)] = true);
        let moves = Solver::new(sample, rules.optimal())
            .solve(0)
            .outcome
            .way()
            .map(|way| way.moves());
        Self {
            size: given.contains(&Given::Apart).then_some(size),
            is_square: size[0] == size[1],
            closed,
            has_walls: is_used[usize::from(WALL)],
            costs: (FLOOR..=u8::MAX)
                .filter(|&cost| is_used[usize::from(cost)])
                .collect(),
            points: [(sample.starts(), given[0]), (sample.ends(), given[1])].map(anchored),
            fewest_moves: moves.unwrap_or(2).clamp(1, 2),
            needs_way_out,
            rules,
        }
    }

    /// The same, with its points anywhere.
    pub fn loosened(mut self) -> Self {
        self.points
            .iter_mut()
            .flatten()
            .for_each(|(_, anchors)| *anchors = [Anchor::Free; 2]);
        self
    }

    /// The maze of these cells, with its points anchored or where `free` puts them, if it keeps every promise.
    fn finish(
        &self,
        mut grid: Grid,
        mut free: impl FnMut(usize, usize, usize) -> u32,
    ) -> Option<Problem> {
        let size = sides(&grid);
        let mut placed = [Vec::new(), Vec::new()];
        for (kind, points) in self.points.iter().enumerate() {
            for (index, (label, anchors)) in points.iter().enumerate() {
                let [x, y] =
                    [0, 1].map(|axis| anchors[axis].place(size[axis], || free(kind, index, axis)));
                let at = Position::new(x, y);
                if placed.iter().flatten().any(|other: &Point| other.at == at) || !grid.contains(at)
                {
                    return None;
                }
                grid.set(at, self.costs[0]);
                placed[kind].push(Point::new(x, y, label));
            }
        }
        let [starts, ends] = placed;
        let maze = Maze::new(grid, starts, ends).ok()?;
        let is_closed = closed_sides(&maze)
            .into_iter()
            .flatten()
            .zip(self.closed.into_iter().flatten());
        let is_inside = |(point, (_, anchors)): (&Point, &(String, [Anchor; 2]))| {
            (0..2).all(|axis| {
                anchors[axis] != Anchor::Free
                    || self.inside(size, axis).contains(&axes(point.at)[axis])
            })
        };
        let is_shaped = self
            .size
            .map_or(size[0].min(size[1]) > 1, |fixed| fixed == size)
            && (size[0] == size[1] || !self.is_square)
            && is_closed.into_iter().all(|(is, should)| is || !should)
            && maze
                .starts()
                .iter()
                .zip(&self.points[0])
                .chain(maze.ends().iter().zip(&self.points[1]))
                .all(is_inside);
        let problem = Problem::from(maze);
        let is_fair = |start| match Solver::new(&problem, self.rules.optimal())
            .solve(start)
            .outcome
            .way()
        {
            Some(way) => way.moves() >= self.fewest_moves,
            None => !self.needs_way_out,
        };
        (is_shaped && (0..problem.start_count()).all(is_fair)).then_some(problem)
    }

    /// The columns, or the rows, that are not a closed side.
    fn inside(&self, size: [u32; 2], axis: usize) -> Range<u32> {
        u32::from(self.closed[axis][0])..size[axis] - u32::from(self.closed[axis][1])
    }

    /// `maze` without some columns and rows, and with each cell as `cell` changes it.
    fn without(
        &self,
        maze: &Maze,
        gone: &[Range<u32>; 2],
        cell: impl Fn(Position, u8) -> u8,
    ) -> Option<Problem> {
        let (old, kept) = (maze.grid(), |at: &Position| {
            !gone[0].contains(&at.x) && !gone[1].contains(&at.y)
        });
        let cells: Vec<u8> = old
            .positions()
            .filter(kept)
            .filter_map(|at| Some(cell(at, old.get(at)?)))
            .collect();
        let size = [0, 1].map(|axis| sides(old)[axis] - gone[axis].len() as u32);
        let moved = |kind: usize, index: usize, axis: usize| {
            let place = axes([maze.starts(), maze.ends()][kind][index].at)[axis];
            let place = place - (place.clamp(gone[axis].start, gone[axis].end) - gone[axis].start);
            place.min(self.inside(size, axis).end.saturating_sub(1))
        };
        self.finish(Grid::new(size[0], size[1], &cells).ok()?, moved)
    }
}

impl Family for Mazes {
    fn hidden(&self, rules: Rules) -> Vec<(&'static [Bug], &'static str)> {
        let is_on_side = |side: fn(u32) -> Anchor| {
            self.points
                .iter()
                .flatten()
                .any(|(_, anchors)| anchors.contains(&side(0)))
        };
        let is_shut = |side: usize, anchor| {
            self.closed[0][side] && self.closed[1][side] && !is_on_side(anchor)
        };
        let edges: &[Bug] = match [is_shut(0, Anchor::First), is_shut(1, Anchor::Last)] {
            [true, true] => &[Bug::WrapsAround, Bug::MissesEdge],
            [true, false] => &[Bug::WrapsAround],
            [false, true] => &[Bug::MissesEdge],
            [false, false] => &[],
        };
        let all: [(bool, &[Bug], _); 3] = [
            (!edges.is_empty(), edges, "The sample's border is closed"),
            (
                self.costs == [FLOOR] && !rules.diagonal,
                &[Bug::IgnoresTerrain],
                "The sample has no terrain",
            ),
            (
                !rules.diagonal && self.points[1].len() == 1,
                &[Bug::StopsWhenAdded],
                "The end costs the same from every side",
            ),
        ];
        all.into_iter()
            .filter_map(|(holds, bugs, cause)| holds.then_some((bugs, cause)))
            .collect()
    }

    fn draw(&self, random: &mut Random, scale: u32) -> Option<Problem> {
        let room = [random.between(3, 4 + scale), random.between(3, 4 + scale)];
        let [width, height] =
            [0, 1].map(|axis| room[axis] + self.closed[axis].map(u32::from).iter().sum::<u32>());
        let size = self
            .size
            .unwrap_or([width, if self.is_square { width } else { height }]);
        let inside = [0, 1].map(|axis| self.inside(size, axis));
        let (walls, terrain) = (
            if self.has_walls {
                random.between(10, 45)
            } else {
                0
            },
            random.between(10, 70),
        );
        let mut grid = Grid::filled(size[0], size[1], WALL).ok()?;
        for at in grid
            .positions()
            .filter(|at| inside[0].contains(&at.x) && inside[1].contains(&at.y))
        {
            let cost = if random.below(100) < terrain {
                random.below(self.costs.len() as u32)
            } else {
                0
            };
            grid.set(
                at,
                if random.below(100) < walls {
                    WALL
                } else {
                    self.costs[cost as usize]
                },
            );
        }
        self.finish(grid, |_, _, axis| {
            inside[axis].start + random.below((inside[axis].len() as u32).max(1))
        })
    }

    fn cuts<'a>(&'a self, problem: &'a Problem) -> Vec<Cut<'a>> {
        let Some(maze) = problem.maze() else {
            return Vec::new();
        };
        let (grid, size) = (maze.grid(), sides(maze.grid()));
        let (inside, mut cuts) = (
            [0, 1].map(|axis| self.inside(size, axis)),
            Vec::<Cut>::new(),
        );
        let lengths = || {
            std::iter::successors(Some(size[0].max(size[1]).div_ceil(2)), |&n| {
                (n > 1).then_some(n / 2)
            })
        };
        let bands = |axis: usize, length: u32| {
            let end = inside[axis].end;
            inside[axis]
                .clone()
                .step_by(length as usize)
                .map(move |at| at..at + length)
                .filter(move |band| band.end <= end)
        };
        // Bands that are thin beside the maze wait until it is smaller.
        let is_worthwhile = |length: &u32| size[0].max(size[1]) <= 64 * length;
        for length in lengths()
            .filter(|_| self.size.is_none())
            .filter(is_worthwhile)
        {
            let alone = bands(0, length)
                .map(|band| [band, 0..0])
                .chain(bands(1, length).map(|band| [0..0, band]));
            let pairs = bands(0, length)
                .flat_map(|columns| bands(1, length).map(move |rows| [columns.clone(), rows]));
            for gone in alone
                .filter(|_| !self.is_square)
                .chain(pairs.filter(|_| self.is_square || size[0] * size[1] < 100))
            {
                cuts.push(Box::new(move || self.without(maze, &gone, |_, cell| cell)));
            }
        }
        let plain = self.costs[0];
        let is_inside = |at: &Position| inside[0].contains(&at.x) && inside[1].contains(&at.y);
        let marked = || {
            grid.positions()
                .filter(is_inside)
                .filter(|&at| grid.get(at) != Some(plain))
        };
        let (all, mut length) = (marked().collect::<Vec<_>>(), marked().count());
        while length > 0 && all.len() <= 256 * length {
            for group in all.chunks(length).map(<[Position]>::to_vec) {
                let cleared = move |at: Position, cell| {
                    if group
                        .binary_search_by_key(&(at.y, at.x), |at| (at.y, at.x))
                        .is_ok()
                    {
                        plain
                    } else {
                        cell
                    }
                };
                cuts.push(Box::new(move || {
                    self.without(maze, &[0..0, 0..0], &cleared)
                }));
            }
            length = if length > 1 { (length / 4).max(1) } else { 0 };
        }
        for at in all.into_iter().take(256) {
            let Some(&less) = self.costs[1..]
                .iter()
                .rfind(|&&cost| Some(cost) < grid.get(at))
            else {
                continue;
            };
            cuts.push(Box::new(move || {
                self.without(
                    maze,
                    &[0..0, 0..0],
                    |other, cell| if other == at { less } else { cell },
                )
            }));
        }
        cuts
    }
}
