//! Turning the lines of a drawing into rows of cells: a wall, a blank or a mark each.

use super::lattice::PostLattice;
use crate::files::format::ReadError;
use crate::files::format::input::Span;
use crate::files::format::maze::strokes::{
    ACROSS, DOWN, LEFT, POSTS, RIGHT, UP, UPRIGHT, arms, is_box,
};
use crate::files::format::table::sheet::Sheet;
use crate::model::maze::Grid;

const WALL: &str = "|";

/// The cells of a drawing.
pub struct Traced {
    pub sheet: Sheet,
    /// What had to be assumed about a wall that the drawing leaves open.
    pub assumption: Option<&'static str>,
}

/// Traces a drawing, which must have a line.
pub fn trace(lines: &[Span]) -> Result<Traced, ReadError> {
    let mut tracer = Tracer {
        lattice: PostLattice::of(lines),
        lines,
        assumption: None,
    };
    Ok(Traced {
        sheet: tracer.sheet()?,
        assumption: tracer.assumption,
    })
}

/// The characters that a drawing's walls and posts are made of, as `--walls` takes them.
pub fn wall_characters(lines: &[Span]) -> String {
    let mut walls = String::new();
    for c in lines.iter().flat_map(|line| line.text.chars()) {
        if (arms(c) != 0 || "_:".contains(c)) && !walls.contains(c) {
            walls.push(c);
        }
    }
    walls
}

/// Follows the lines of one drawing along its lattice.
struct Tracer<'l, 'a> {
    lattice: PostLattice,
    lines: &'l [Span<'a>],
    assumption: Option<&'static str>,
}

fn wall<'a>(place: Span) -> Span<'a> {
    Span {
        at: place.at,
        text: WALL,
    }
}

fn blank<'a>(place: Span) -> Span<'a> {
    Span {
        at: place.at,
        text: "",
    }
}

fn arms_of(segment: Span) -> u8 {
    segment.text.chars().next().map_or(0, arms)
}

impl<'a> Tracer<'_, 'a> {
    fn out_of_line(&self, segment: Span) -> ReadError {
        let walls = wall_characters(self.lines);
        let fix = format!("mend it, or read every character as a cell with --walls '{walls}'");
        ReadError::at(
            segment.at,
            format!("this is out of line with the posts; {fix}"),
        )
    }

    /// A segment that is no wall, and so must have no part of one.
    fn open(&self, segment: Span<'a>) -> Result<Span<'a>, ReadError> {
        if segment.text.contains(|c| is_box(c) || "-|+".contains(c)) {
            Err(self.out_of_line(segment))
        } else {
            Ok(segment)
        }
    }

    /// The cell between two posts with nothing between them, which the arm `out` of the first and
    /// the arm `back` of the second would join.
    fn between(&mut self, first: Span, second: Span, out: u8, back: u8) -> Span<'a> {
        let reaching = match (arms_of(first) & out != 0, arms_of(second) & back != 0) {
            (false, false) => return blank(second),
            (true, true) => return wall(second),
            (true, false) => first,
            (false, true) => second,
        };
        // Those who have no half lines end a wall with a whole one.
        if arms_of(reaching) == out | back {
            self.assumption = Some("a wall that stops halfway to a post ends at the post before");
            return blank(second);
        }
        wall(second)
    }

    /// The cells of a line of posts.
    fn posts(&mut self, segments: &[Span<'a>]) -> Result<Vec<Span<'a>>, ReadError> {
        let mut cells = Vec::with_capacity(segments.len());
        for (x, &segment) in segments.iter().enumerate() {
            let cell = if x % 2 == 0 {
                self.post(segment)?
            } else if self.lattice.across == 1 && !self.lattice.is_underlined {
                self.between(segments[x - 1], segments[x + 1], RIGHT, LEFT)
            } else {
                self.wall_across(segment)?
            };
            cells.push(cell);
        }
        Ok(cells)
    }

    fn post(&self, segment: Span<'a>) -> Result<Span<'a>, ReadError> {
        let is_post = segment
            .text
            .chars()
            .all(|c| arms(c) != 0 || POSTS.contains(&c));
        if is_post || self.lattice.is_underlined {
            Ok(wall(segment))
        } else {
            Err(self.out_of_line(segment))
        }
    }

    /// The cell between two posts of a line.
    fn wall_across(&self, segment: Span<'a>) -> Result<Span<'a>, ReadError> {
        let text = segment.text;
        let fills = text.chars().count() == self.lattice.across - 1;
        if !self.lattice.is_underlined {
            if fills && text.chars().all(|c| arms(c) == ACROSS || c == '_') {
                return Ok(wall(segment));
            }
            return self.open(segment);
        }
        if !text.contains('_') {
            Ok(blank(segment))
        } else if fills && !text.contains(' ') {
            Ok(wall(segment))
        } else {
            Err(self.out_of_line(segment))
        }
    }

    /// The cells of a line of rooms.
    fn rooms(&self, segments: &[Span<'a>]) -> Result<Vec<Span<'a>>, ReadError> {
        let cell = |(x, &segment): (usize, &Span<'a>)| {
            if x % 2 == 0 && arms_of(segment) == UPRIGHT {
                Ok(wall(segment))
            } else if self.lattice.is_underlined {
                self.open(segment.part(segment.text.trim_matches(['_', ' '])))
            } else {
                self.open(segment)
            }
        };
        segments.iter().enumerate().map(cell).collect()
    }

    /// The rooms of several lines, which must agree about the walls.
    fn tall_rooms(&self, lines: &[Span<'a>]) -> Result<Vec<Span<'a>>, ReadError> {
        let mut row = self.rooms(&self.lattice.segments(lines[0])?)?;
        for &line in &lines[1..] {
            let next = self.rooms(&self.lattice.segments(line)?)?;
            for (upper, lower) in row.iter_mut().zip(next) {
                match (upper.text, lower.text) {
                    (WALL, WALL) => {}
                    ("", mark) if mark != WALL => *upper = lower,
                    (mark, "") if mark != WALL => {}
                    _ => return Err(self.out_of_line(lower)),
                }
            }
        }
        Ok(row)
    }

    /// The rooms between two lines of posts that have no line between them.
    fn rooms_between(&mut self, upper: &[Span], lower: &[Span]) -> Vec<Span<'a>> {
        let cell = |(x, (&above, &below)): (usize, (&Span, &Span))| {
            if x % 2 == 0 {
                self.between(above, below, DOWN, UP)
            } else {
                blank(below)
            }
        };
        upper.iter().zip(lower).enumerate().map(cell).collect()
    }

    /// A mark in a room one character wide hides the `_` under it. That matters above the last line.
    fn note_hidden_walls(&mut self, rooms: &[Span], line: Span) {
        let has_mark = rooms.iter().skip(1).step_by(2).any(|room| !room.is_blank());
        let is_last = self.lines.last().is_some_and(|last| last.at == line.at);
        if has_mark && self.lattice.across == 2 && !is_last {
            self.assumption = Some("there is no wall under a mark, which leaves no room for a _");
        }
    }

    fn sheet(&mut self) -> Result<Sheet, ReadError> {
        let lines = self.lines;
        let down = self.lattice.down;
        let width = 2 * self.lattice.posts - 1;
        let height = (lines.len() - 1) / down * 2 + 1;
        Grid::check_size(width as u64, height as u64)
            .map_err(|error| ReadError::at(lines[0].at, error))?;
        let mut sheet = Sheet::new(width, height)?;
        let mut upper = self.lattice.segments(lines[0])?;
        for cell in self.posts(&upper)? {
            sheet.push(cell)?;
        }
        for band in lines[1..].chunks_exact(down) {
            let lower = self.lattice.segments(band[down - 1])?;
            let rooms = if self.lattice.is_underlined {
                let rooms = self.rooms(&lower)?;
                self.note_hidden_walls(&rooms, band[0]);
                rooms
            } else if down == 1 {
                self.rooms_between(&upper, &lower)
            } else {
                self.tall_rooms(&band[..down - 1])?
            };
            for cell in rooms.into_iter().chain(self.posts(&lower)?) {
                sheet.push(cell)?;
            }
            upper = lower;
        }
        if height == 1 || !(lines.len() - 1).is_multiple_of(down) {
            let cause = "the drawing ends too early; close it with a line of posts";
            return Err(ReadError::at(lines[lines.len() - 1].end(), cause));
        }
        Ok(sheet)
    }
}
