//! Copies of the maze in a program's output, and the path that some symbol traces on one.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use crate::model::maze::{Direction, Grid, Maze, Position};
use crate::search::{Corners, Rules};

/// A path may be drawn with several of these.
const STROKES: &str = "^vV<>↑↓←→↖↗↘↙|-─│┌┐└┘/\\";
const MAX_SYMBOL_CHARS: usize = 3;
/// How many steps may be spent on putting a drawing's cells in order.
const MAX_TRACING_STEPS: usize = 30_000;
/// An animation prints many drawings, of which this many at each end are kept.
const KEPT_DRAWINGS: usize = 6;

/// What is printed for one cell, padded with spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Glyph([char; MAX_SYMBOL_CHARS]);

impl Glyph {
    const BLANK: Self = Self([' '; MAX_SYMBOL_CHARS]);

    fn new(text: &str) -> Option<Self> {
        let mut glyph = Self::BLANK;
        for (index, c) in text.trim().chars().enumerate() {
            *glyph.0.get_mut(index)? = c;
        }
        Some(glyph)
    }

    fn is_stroke(self) -> bool {
        STROKES.contains(self.0[0]) && self.0[1] == ' '
    }

    pub fn text(self) -> String {
        String::from_iter(self.0).trim_end().to_owned()
    }
}

/// What a program draws its path with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pen {
    Glyph(Glyph),
    /// Arrows or lines, by the direction.
    Strokes,
}

/// How the cells of a row are set out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowLayout {
    /// Between commas, bars or spaces.
    Listed,
    /// Each in so many characters.
    Fixed(usize),
    /// As `Fixed`, between a bar on either side.
    Framed(usize),
}

impl RowLayout {
    const ALL: [Self; 6] = [
        Self::Listed,
        Self::Fixed(1),
        Self::Fixed(2),
        Self::Fixed(3),
        Self::Framed(1),
        Self::Framed(2),
    ];

    /// The cells of `line`, if it can be a row. Spaces at its end may have been lost.
    fn row(self, line: &str, width: usize) -> Option<Vec<Glyph>> {
        match self {
            Self::Listed => listed_row(line, width),
            Self::Fixed(size) => fixed_row(line, width, size),
            Self::Framed(size) => {
                let is_frame = |c| "|│║#".contains(c);
                fixed_row(
                    line.trim().strip_prefix(is_frame)?.strip_suffix(is_frame)?,
                    width,
                    size,
                )
            }
        }
    }
}

fn listed_row(line: &str, width: usize) -> Option<Vec<Glyph>> {
    let line = line.replace("' '", "_").replace("\" \"", "_");
    let row: Vec<Glyph> = line
        .split([',', ' ', '\t', '|', '│', '[', ']', '\'', '"'])
        .filter(|field| !field.is_empty())
        .map(|field| Glyph::new(field).filter(|_| !field.contains(['(', ')'])))
        .take(width + 1)
        .collect::<Option<_>>()?;
    (row.len() == width).then_some(row)
}

fn fixed_row(line: &str, width: usize, size: usize) -> Option<Vec<Glyph>> {
    let is_variation_selector = |c: &char| matches!(c, '\u{fe0e}' | '\u{fe0f}');
    let chars: Vec<char> = line
        .trim_end()
        .chars()
        .filter(|c| !is_variation_selector(c))
        .take(width * size + 1)
        .collect();
    if chars.len() > width * size {
        return None;
    }
    let mut row: Vec<Glyph> = chars
        .chunks(size)
        .map(|cell| Glyph::new(&String::from_iter(cell)))
        .collect::<Option<_>>()?;
    row.resize(width, Glyph::BLANK);
    Some(row)
}

/// Lines that may be a copy of the maze.
pub struct MazeCopy {
    /// The cells, row by row.
    glyphs: Vec<Glyph>,
    /// The lines, if they are lists of symbols. Those could be mistaken for lists of cells.
    pub listed_lines: Option<Range<usize>>,
    /// The paths traced so far, as each is needed under many conventions.
    traces: Mutex<Vec<Tracing>>,
}

/// The path that a pen draws under some moves, if it draws one.
struct Tracing {
    pen: Pen,
    /// The rule for corners, if there are diagonal moves.
    corners: Option<Corners>,
    path: Option<Vec<Position>>,
}

impl MazeCopy {
    /// The runs of `lines` that have the maze's size and show its walls alike.
    pub fn all_in(lines: &[&str], grid: &Grid) -> Vec<Self> {
        let width = grid.width() as usize;
        let height = grid.height() as usize;
        let mut copies = Vec::new();
        if width < 3 || lines.len() < height {
            return copies;
        }
        for layout in RowLayout::ALL {
            let rows: Vec<(usize, Option<Vec<Glyph>>)> = lines
                .iter()
                .enumerate()
                .filter(|(_, line)| !is_rule(line))
                .map(|(number, line)| (number, layout.row(line, width)))
                .collect();
            let mut found = Vec::new();
            for block in rows.windows(height) {
                if block.iter().any(|(_, row)| row.is_none()) {
                    continue;
                }
                let glyphs = block
                    .iter()
                    .flat_map(|(_, row)| row.iter().flatten().copied());
                if shows_walls(glyphs.clone(), grid) {
                    let lines = block[0].0..block[height - 1].0 + 1;
                    found.push(Self {
                        glyphs: glyphs.collect(),
                        listed_lines: (layout == RowLayout::Listed).then_some(lines),
                        traces: Mutex::default(),
                    });
                }
                if found.len() > 2 * KEPT_DRAWINGS {
                    found.remove(KEPT_DRAWINGS);
                }
            }
            copies.append(&mut found);
        }
        copies
    }

    /// The pens that may have drawn a path here.
    pub fn pens(&self, maze: &Maze) -> BTreeSet<Pen> {
        let mut pens = BTreeSet::new();
        for (at, &glyph) in maze.grid().positions().zip(&self.glyphs) {
            if maze.grid().is_open(at) && !is_point(maze, at) && glyph != Glyph::BLANK {
                pens.insert(Pen::Glyph(glyph));
                if glyph.is_stroke() {
                    pens.insert(Pen::Strokes);
                }
            }
        }
        // A symbol on every open cell is the floor.
        let floor_count =
            maze.grid().open_count() as usize - maze.starts().len() - maze.ends().len();
        pens.retain(|&pen| {
            Some(pen) == Glyph::new("*").map(Pen::Glyph)
                || self.marked(pen, maze).len() != floor_count
        });
        pens
    }

    /// The way from the first start to an end through all the cells that `pen` has marked.
    pub fn path(&self, pen: Pen, maze: &Maze, rules: Rules) -> Option<Vec<Position>> {
        let corners = rules.diagonal.then_some(rules.corners);
        let mut traces = self.traces.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = traces
            .iter()
            .find(|known| known.pen == pen && known.corners == corners)
        {
            return known.path.clone();
        }
        let path = trace(&self.marked(pen, maze), maze, rules);
        traces.push(Tracing {
            pen,
            corners,
            path: path.clone(),
        });
        path
    }

    /// The cells that `pen` has marked, without the starts and ends.
    pub fn marked(&self, pen: Pen, maze: &Maze) -> HashSet<Position> {
        let is_marked = |glyph: Glyph| match pen {
            Pen::Glyph(own) => glyph == own,
            Pen::Strokes => glyph.is_stroke(),
        };
        maze.grid()
            .positions()
            .zip(&self.glyphs)
            .filter(|&(at, &glyph)| is_marked(glyph) && !is_point(maze, at))
            .map(|(at, _)| at)
            .collect()
    }
}

/// Whether a line only parts the rows of a table.
fn is_rule(line: &str) -> bool {
    line.contains("+-") && line.chars().all(|c| "+- ".contains(c))
}

pub fn is_point(maze: &Maze, at: Position) -> bool {
    maze.starts()
        .iter()
        .chain(maze.ends())
        .any(|point| point.at == at)
}

/// Whether the walls are printed with one symbol, but for a few that a path may go through.
fn shows_walls(glyphs: impl Iterator<Item = Glyph>, grid: &Grid) -> bool {
    let mut counts: HashMap<Glyph, usize> = HashMap::new();
    for (_, glyph) in grid
        .positions()
        .zip(glyphs)
        .filter(|&(at, _)| !grid.is_open(at))
    {
        *counts.entry(glyph).or_default() += 1;
        if counts.len() > 2 {
            return false;
        }
    }
    let total: usize = counts.values().sum();
    let commonest = counts.iter().max_by_key(|&(&glyph, &count)| (count, glyph));
    commonest.is_none_or(|(&glyph, &count)| glyph != Glyph::BLANK && 4 * count >= 3 * total)
}

/// A way from the first start to an end that uses each of `cells` once, found by backtracking.
fn trace(cells: &HashSet<Position>, maze: &Maze, rules: Rules) -> Option<Vec<Position>> {
    let directions: &[Direction] = if rules.diagonal {
        &Direction::ALL
    } else {
        &Direction::STRAIGHT
    };
    let can_be_passed = |&at: &Position| {
        let neighbours = directions
            .iter()
            .filter_map(|&direction| rules.walk(maze.grid(), at, direction));
        maze.grid().is_open(at)
            && neighbours
                .filter(|to| cells.contains(to) || is_point(maze, *to))
                .count()
                > 1
    };
    if !cells.iter().all(can_be_passed) {
        return None;
    }
    let mut left = cells.clone();
    let mut way = vec![maze.starts().first()?.at];
    // For each cell of the way, the next direction to try from it.
    let mut next_directions = vec![0];
    for _ in 0..MAX_TRACING_STEPS + directions.len() * cells.len() {
        let here = *way.last()?;
        let next_direction = next_directions.last_mut()?;
        let Some(&direction) = directions.get(*next_direction) else {
            left.insert(here);
            way.pop();
            next_directions.pop();
            continue;
        };
        *next_direction += 1;
        let Some(to) = rules.walk(maze.grid(), here, direction) else {
            continue;
        };
        if left.is_empty() && maze.end_at(to).is_some() {
            way.push(to);
            return Some(way);
        }
        if left.remove(&to) {
            way.push(to);
            next_directions.push(0);
        }
    }
    None
}
