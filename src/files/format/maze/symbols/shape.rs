//! The evidence in the maze that a reading gives: its border, its points, and a flood fill of its
//! open cells.

use super::census::Census;
use super::legend::is_likely_wall;
use super::marks::given_cells;
use super::roles::{KINDS, Roles};
use crate::files::format::ReadOptions;
use crate::files::format::maze::openings::{all_reach, border, outline, usual_points};
use crate::files::format::reading::Meaning;
use crate::files::format::table::sheet::Symbol;
use crate::files::format::weighing::Evidence;
use crate::files::format::weighing::evidence::symbols::{
    BOXED_IN, CORNERS_ARE_OPEN, FLOOR_IS_JOINED, LITTLE_ROOM, POINT_IS_OPEN, ROUND_THE_BORDER,
    WAY_OUT,
};
use crate::model::maze::{Direction, Grid, Point, PointKind, Position, WALL};

/// Of a larger sheet, only a top left corner with sides this long is flooded at first.
const SAMPLE_SIDE: u32 = 256;
/// An outer wall has a way in and a way out. A long one may have an opening for each so many cells.
const CELLS_PER_OPENING: usize = 32;
/// A point with fewer cells than this round it is shut in, and has no part of the maze to itself.
const MIN_PART: usize = 3;
/// No more marks of one kind are looked at than this.
const MAX_MARKS: usize = 16;

/// How much of a sheet is flooded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FloodExtent {
    Sample,
    Whole,
}

impl FloodExtent {
    /// The extent that is cheap for this sheet.
    pub fn cheap(census: &Census) -> Self {
        if census.sheet.cells.len() > (SAMPLE_SIDE * SAMPLE_SIDE) as usize {
            Self::Sample
        } else {
            Self::Whole
        }
    }
}

/// The symbol that runs all round the border, if one does.
pub fn frame(census: &Census) -> Option<Symbol> {
    let first = census.at(Position::new(0, 0))?;
    surrounds(census, |symbol| symbol == first).then_some(first)
}

/// The symbols of the cells that are `depth` cells in from the edge, in reading order.
fn ring(census: &Census, depth: u32) -> Vec<Symbol> {
    let width = census.sheet.width.saturating_sub(2 * depth);
    let height = census.sheet.height.saturating_sub(2 * depth);
    // A ring round a single cell, or round none, says nothing.
    if width.min(height) < 3 || width.max(height) < 4 {
        return Vec::new();
    }
    outline(width, height)
        .filter_map(|at| census.at(Position::new(at.x + depth, at.y + depth)))
        .collect()
}

/// Whether the symbols that `belongs` picks fill the border, but for a few marks or gaps.
fn surrounds(census: &Census, belongs: impl Fn(Symbol) -> bool) -> bool {
    let ring = ring(census, 0);
    if ring.is_empty() {
        return false;
    }
    // No outer wall has its way in at a corner.
    let width = census.sheet.width as usize;
    let corners = [0, width - 1, ring.len() - width, ring.len() - 1];
    let openings = ring.iter().filter(|&&symbol| !belongs(symbol)).count();
    let max_openings = KINDS.len().max(ring.len() / CELLS_PER_OPENING);
    corners.into_iter().all(|corner| belongs(ring[corner])) && openings <= max_openings
}

/// Whether the border may be a margin, round an outer wall that `roles` take for floor.
fn may_be_margin(census: &Census, roles: &Roles) -> bool {
    let ring = ring(census, 1);
    let is_gap = |symbol: &Symbol| roles.is_wall(*symbol) || roles.is_mark(*symbol);
    let has_corners = [ring.first(), ring.last()]
        .into_iter()
        .all(|corner| corner.is_some_and(|corner| !is_gap(corner)));
    has_corners && ring.iter().filter(|symbol| is_gap(symbol)).count() <= KINDS.len()
}

/// Whether all that `roles` leave open looks like a wall. A border of `O` round nothing but `X` may
/// be a path round a block.
fn has_only_likely_walls_as_floor(census: &Census, roles: &Roles) -> bool {
    let open = census.select(|symbol| !roles.is_wall(symbol) && !roles.is_mark(symbol));
    !open.is_empty()
        && open
            .iter()
            .all(|&symbol| is_likely_wall(&census.name(symbol)))
}

/// What all readings of a sheet have in common, and by which each is judged.
pub struct Shape<'a> {
    census: &'a Census<'a>,
    options: &'a ReadOptions,
    pub has_frame: bool,
    starts: Vec<Point>,
    ends: Vec<Point>,
}

impl<'a> Shape<'a> {
    pub fn new(census: &'a Census<'a>, marks: &Roles, options: &'a ReadOptions) -> Self {
        Self {
            census,
            options,
            has_frame: frame(census).is_some(),
            starts: points(census, marks, options, PointKind::Start),
            ends: points(census, marks, options, PointKind::End),
        }
    }

    /// The evidence of the border, and of how much the wall fills.
    fn wall_evidence(&self, roles: &Roles) -> Vec<Evidence> {
        let census = self.census;
        let is_wall = |symbol| roles.is_wall(symbol);
        let walls = census.select(is_wall);
        let mut wall_cells: usize = walls.iter().map(|&wall| census.count(wall) as usize).sum();
        let mut cells = census.sheet.cells.len();
        let mut evidence = Vec::new();
        if surrounds(census, is_wall) {
            let border = ring(census, 0);
            let border_gaps = border.iter().filter(|&&symbol| !is_wall(symbol)).count();
            cells -= border.len();
            wall_cells -= border.len() - border_gaps;
            let given = KINDS.map(|kind| given_cells(self.options, kind)).concat();
            let is_doubtful = if given.is_empty() {
                border_gaps == 0 && may_be_margin(census, roles)
            } else {
                given
                    .into_iter()
                    .all(|at| census.at(at).is_some_and(is_wall))
            };
            let may_be_path = wall_cells == 0 && has_only_likely_walls_as_floor(census, roles);
            if !is_doubtful && !may_be_path {
                evidence.push(ROUND_THE_BORDER);
            }
        }
        if wall_cells * 3 > cells * 2 {
            evidence.push(LITTLE_ROOM);
        }
        evidence
    }

    /// The evidence that needs no flood.
    pub fn outward_evidence(&self, roles: &Roles) -> Vec<Evidence> {
        let census = self.census;
        let mut evidence = self.wall_evidence(roles);
        let is_wall = |symbol| roles.is_wall(symbol);

        let is_open = |at: Position| census.at(at).is_some_and(|symbol| !is_wall(symbol));
        for kind in KINDS {
            let given = given_cells(self.options, kind);
            if !given.is_empty() && given.into_iter().all(is_open) {
                evidence.push(POINT_IS_OPEN);
            }
        }
        let is_boxed_in = |point: &Point| !neighbours(point.at).into_iter().any(is_open);
        let points = self.starts.iter().chain(&self.ends);
        let boxed_in = points.filter(|point| is_boxed_in(point)).count();
        if boxed_in * 2 > self.starts.len() + self.ends.len() {
            evidence.push(BOXED_IN);
        }
        let last = Position::new(census.sheet.width - 1, census.sheet.height - 1);
        if self.has_no_points() && !self.has_frame && is_open(Position::new(0, 0)) && is_open(last)
        {
            evidence.push(CORNERS_ARE_OPEN);
        }
        evidence
    }

    /// The evidence of how the open cells are joined.
    pub fn flood_evidence(&self, roles: &Roles, extent: FloodExtent) -> Vec<Evidence> {
        let mut evidence = Vec::new();
        let grid = match extent {
            FloodExtent::Sample => self.sample(roles),
            FloodExtent::Whole => roles.grid(self.census).ok(),
        };
        let Some(grid) = grid else {
            return evidence;
        };
        let regions = self.regions(&grid);
        let joined = regions.largest.max(regions.with_points);
        if regions.open > 0 && joined * 10 >= regions.open * 9 {
            evidence.push(FLOOR_IS_JOINED);
        } else if regions.largest * 2 < regions.open {
            evidence.push(LITTLE_ROOM);
        }
        if extent == FloodExtent::Whole && self.has_way_out(&grid) {
            evidence.push(WAY_OUT);
        }
        evidence
    }

    fn has_no_points(&self) -> bool {
        self.starts.is_empty() && self.ends.is_empty()
    }

    fn sample(&self, roles: &Roles) -> Option<Grid> {
        let sheet = self.census.sheet;
        let width = sheet.width.min(SAMPLE_SIDE);
        let height = sheet.height.min(SAMPLE_SIDE);
        let values = roles.cell_values();
        let rows = sheet
            .cells
            .chunks(sheet.width as usize)
            .take(height as usize);
        let cells: Vec<u8> = rows
            .flat_map(|row| &row[..width as usize])
            .map(|&symbol| values[usize::from(symbol)])
            .collect();
        Grid::new(width, height, &cells).ok()
    }

    /// Measures the regions of `grid`, which is the whole sheet or its top left corner.
    fn regions(&self, grid: &Grid) -> RegionSizes {
        let sheet = self.census.sheet;
        let is_cut = |at: Position| {
            at.x + 1 == grid.width() && at.x + 1 < sheet.width
                || at.y + 1 == grid.height() && at.y + 1 < sheet.height
        };
        let mut unvisited = grid.bordered().to_vec();
        let (cut, edge): (Vec<Position>, Vec<Position>) = border(grid).partition(|&at| is_cut(at));
        // A frame would join all the inner walls that touch it.
        if self.has_frame {
            for at in edge {
                unvisited[grid.index(at) as usize] = WALL;
            }
        }
        // Regions that leave a sample may be joined outside it, so they count as one.
        let seeds = cut.into_iter().map(|at| grid.index(at)).collect();
        let size = fill(grid, &mut unvisited, seeds);
        let mut sizes = RegionSizes {
            open: size,
            largest: size,
            with_points: 0,
        };
        for point in self.starts.iter().chain(&self.ends) {
            if grid.contains(point.at) {
                let size = fill(grid, &mut unvisited, vec![grid.index(point.at)]);
                sizes.add(size);
                if size >= MIN_PART {
                    sizes.with_points += size;
                }
            }
        }
        for index in 0..unvisited.len() {
            if unvisited[index] != WALL {
                let size = fill(grid, &mut unvisited, vec![index as u32]);
                sizes.add(size);
            }
        }
        sizes
    }

    fn has_way_out(&self, grid: &Grid) -> bool {
        if self.has_no_points() {
            return usual_points(grid).is_some_and(|(start, end, _)| {
                all_reach(grid, &[Point::unlabelled(start)], &[Point::unlabelled(end)])
            });
        }
        let mut points = self.starts.iter().chain(&self.ends);
        points.all(|point| grid.is_open(point.at))
            && !self.starts.is_empty()
            && all_reach(grid, &self.starts, &self.ends)
    }
}

/// How many cells are open: in all, in the largest region, and in the regions that have a point.
struct RegionSizes {
    open: usize,
    largest: usize,
    with_points: usize,
}

impl RegionSizes {
    fn add(&mut self, region_size: usize) {
        self.open += region_size;
        self.largest = self.largest.max(region_size);
    }
}

/// Walls up every cell of `unvisited` that is joined to one of those on the `stack`, and counts them.
fn fill(grid: &Grid, unvisited: &mut [u8], mut stack: Vec<u32>) -> usize {
    let offsets = Direction::STRAIGHT.map(|direction| grid.offset(direction));
    let mut visit = |index: u32| std::mem::replace(&mut unvisited[index as usize], WALL) != WALL;
    stack.retain(|&index| visit(index));
    let mut size = 0;
    while let Some(index) = stack.pop() {
        size += 1;
        for next in offsets.map(|offset| index.wrapping_add(offset)) {
            if visit(next) {
                stack.push(next);
            }
        }
    }
    size
}

/// The four cells beside one. Those past an edge wrap round to cells that no sheet has.
fn neighbours(at: Position) -> [Position; 4] {
    [
        Position::new(at.x.wrapping_sub(1), at.y),
        Position::new(at.x.wrapping_add(1), at.y),
        Position::new(at.x, at.y.wrapping_sub(1)),
        Position::new(at.x, at.y.wrapping_add(1)),
    ]
}

/// The first few points of one kind: those given as `X,Y`, or else the marked ones.
fn points(census: &Census, marks: &Roles, options: &ReadOptions, kind: PointKind) -> Vec<Point> {
    let mut cells = given_cells(options, kind);
    if cells.is_empty() {
        let mut symbols: Vec<Symbol> = options
            .names_of(kind)
            .filter_map(|name| census.sheet.find(name))
            .collect();
        if symbols.is_empty() {
            symbols = marks.having(census, Meaning::Mark(kind));
        }
        let count: usize = symbols
            .iter()
            .map(|&mark| census.count(mark) as usize)
            .sum();
        let places = census.sheet.places(|symbol| symbols.contains(&symbol));
        cells.extend(places.take(count.min(MAX_MARKS)).map(|(_, at)| at));
    }
    cells.into_iter().map(Point::unlabelled).collect()
}
