//! Walls drawn as lines between rooms. Each room, wall and post becomes one of our cells.

use std::collections::BTreeMap;

use super::draft::Draft;
use super::openings::border;
use super::strokes::{ACROSS, DOWN, LEFT, POSTS, RIGHT, UP, UPRIGHT, arms, has_crossing, is_box};
use super::symbols::THIN_WALLS;
use crate::files::format::input::{Line, Span, too_many_rows};
use crate::files::format::table::sheet::{Sheet, characters};
use crate::files::format::table::{self, Found, drawn};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::maze::{Grid, MAX_SIDE, Point, PointKind};

const WALL: &str = "|";

/// Where the posts stand, whether or not they are drawn.
#[derive(Clone, Copy)]
struct Lattice {
    indent: usize,
    /// The columns and the lines from one post to the next. At 1 a wall is only the arms of its two posts.
    across: usize,
    down: usize,
    /// In a line.
    posts: usize,
    /// Whether the wall under a room is a `_` in the room's own line.
    is_underlined: bool,
}

fn is_underlined(top: Span) -> bool {
    top.text.contains('_') && !top.text.contains('+')
}

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

impl Lattice {
    /// The widest that has all the posts and upright walls on it.
    fn of(lines: &[Span]) -> Self {
        let is_underlined = is_underlined(lines[0]);
        let mut counts = BTreeMap::new();
        for (index, line) in lines.iter().enumerate() {
            for (column, c) in line.text.chars().take(8 * MAX_SIDE as usize).enumerate() {
                if ![0, ACROSS].contains(&arms(c)) || index == 0 && POSTS.contains(&c) {
                    let is_sure = index == 0 || is_underlined || arms(c).count_ones() == 1;
                    *counts.entry(column).or_insert(0) += 1 + usize::from(is_sure);
                }
            }
        }
        // What only one line has in a column may have slipped there.
        let columns: Vec<usize> = counts
            .into_iter()
            .filter(|&(_, count)| count > 1)
            .map(|(column, _)| column)
            .collect();
        let (indent, last) = (
            columns.first().copied().unwrap_or(0),
            columns.last().copied().unwrap_or(0),
        );
        let least = if lines.iter().any(|line| line.text.contains(is_box)) {
            1
        } else {
            2
        };
        let across = columns
            .iter()
            .map(|column| column - indent)
            .fold(0, common_divisor)
            .max(least);
        let has_posts = |line: &Span| {
            has_crossing(line.text)
                || line
                    .text
                    .chars()
                    .skip(indent)
                    .step_by(across)
                    .any(|c| POSTS.contains(&c))
        };
        let down = (0..lines.len())
            .filter(|&index| has_posts(&lines[index]))
            .fold(0, common_divisor);
        let down = if is_underlined {
            1
        } else {
            down.max(if down == 0 { 2 } else { least })
        };
        Self {
            indent,
            across,
            down,
            posts: (last - indent).div_ceil(across).max(1) + 1,
            is_underlined,
        }
    }

    /// The line in pieces: what is in each post's column, and what is between two of them.
    fn pieces<'a>(self, line: Span<'a>) -> Result<Vec<Span<'a>>, ReadError> {
        let mut starts = characters(line).map(|c| c.at - line.at).skip(self.indent);
        let mut edges = vec![0, starts.next().unwrap_or(line.text.len())];
        for piece in 0..2 * self.posts - 1 {
            let width = if piece % 2 == 0 { 1 } else { self.across - 1 };
            edges.push(width.checked_sub(1).map_or(edges[piece + 1], |skip| {
                starts.nth(skip).unwrap_or(line.text.len())
            }));
        }
        edges.push(line.text.len());
        let pieces: Vec<_> = edges
            .windows(2)
            .map(|edge| line.part(&line.text[edge[0]..edge[1]]).trim())
            .collect();
        match [pieces[0], pieces[pieces.len() - 1]]
            .into_iter()
            .find(|outside| !outside.is_blank())
        {
            Some(outside) => Err(ReadError::at(
                outside.at,
                "this is outside the posts; remove it, or leave its line out with --lines",
            )),
            None => Ok(pieces[1..pieces.len() - 1].to_vec()),
        }
    }
}

/// Turns the pieces of lines into rows of cells: a wall, a blank or a mark each.
struct Tracer<'l, 'a> {
    lattice: Lattice,
    lines: &'l [Span<'a>],
    /// What the drawing left open.
    doubt: Option<&'static str>,
}

fn cell<'a>(is_wall: bool, place: Span) -> Span<'a> {
    Span {
        at: place.at,
        text: if is_wall { WALL } else { "" },
    }
}

fn arms_of(piece: Span) -> u8 {
    piece.text.chars().next().map_or(0, arms)
}

impl<'a> Tracer<'_, 'a> {
    fn out_of_line(&self, piece: Span) -> ReadError {
        let mut walls = String::new();
        for c in self.lines.iter().flat_map(|line| line.text.chars()) {
            walls.extend(((arms(c) != 0 || "_:".contains(c)) && !walls.contains(c)).then_some(c));
        }
        let fix = format!("mend it, or read every character as a cell with --walls '{walls}'");
        ReadError::at(
            piece.at,
            format!("this is out of line with the posts; {fix}"),
        )
    }

    /// What is no wall, and so must have no part of one.
    fn open(&self, piece: Span<'a>) -> Result<Span<'a>, ReadError> {
        if piece.text.contains(|c| is_box(c) || "-|+".contains(c)) {
            Err(self.out_of_line(piece))
        } else {
            Ok(piece)
        }
    }

    /// Whether two posts with nothing between them are joined, the first by `out` and the second by `back`.
    fn joins(&mut self, posts: [Span; 2], out: u8, back: u8) -> bool {
        match (
            posts.map(arms_of),
            arms_of(posts[0]) & out != 0,
            arms_of(posts[1]) & back != 0,
        ) {
            (_, false, false) => false,
            (_, true, true) => true,
            // Those who have no half lines end a wall with a whole one.
            ([alone, _], true, _) | ([_, alone], _, true) if alone == out | back => {
                self.doubt = Some(
                    "some walls stop halfway to the next post, and were read as ending at the one before",
                );
                false
            }
            _ => true,
        }
    }

    fn posts(&mut self, pieces: &[Span<'a>]) -> Result<Vec<Span<'a>>, ReadError> {
        let Lattice {
            across,
            is_underlined,
            ..
        } = self.lattice;
        let read = |(x, &piece): (usize, &Span<'a>)| {
            let all = |holds: fn(char) -> bool| piece.text.chars().all(holds);
            let fills = piece.text.chars().count() == across - 1;
            match x % 2 {
                0 if is_underlined => Ok(cell(true, piece)),
                _ if is_underlined && !piece.text.contains('_') => Ok(cell(false, piece)),
                _ if is_underlined && fills && !piece.text.contains(' ') => Ok(cell(true, piece)),
                _ if is_underlined => Err(self.out_of_line(piece)),
                0 if all(|c| arms(c) != 0 || POSTS.contains(&c)) => Ok(cell(true, piece)),
                0 => Err(self.out_of_line(piece)),
                _ if across == 1 => Ok(cell(
                    self.joins([pieces[x - 1], pieces[x + 1]], RIGHT, LEFT),
                    piece,
                )),
                _ if fills && all(|c| arms(c) == ACROSS || c == '_') => Ok(cell(true, piece)),
                _ => self.open(piece),
            }
        };
        pieces.iter().enumerate().map(read).collect()
    }

    fn rooms(&mut self, pieces: &[Span<'a>]) -> Result<Vec<Span<'a>>, ReadError> {
        let read = |(x, &piece): (usize, &Span<'a>)| match x % 2 {
            0 if arms_of(piece) == UPRIGHT => Ok(cell(true, piece)),
            _ if self.lattice.is_underlined => {
                let mark = piece.part(piece.text.trim_matches(['_', ' ']));
                if x % 2 == 1 && self.lattice.across == 2 && !mark.is_blank() {
                    self.doubt = Some(
                        "a mark leaves no room for a _, so the wall under it was read as open",
                    );
                }
                self.open(mark)
            }
            _ => self.open(piece),
        };
        pieces.iter().enumerate().map(read).collect()
    }

    /// The rooms of several lines, which must agree about the walls.
    fn tall_rooms(&mut self, lines: &[Span<'a>]) -> Result<Vec<Span<'a>>, ReadError> {
        let mut row = self.rooms(&self.lattice.pieces(lines[0])?)?;
        for &line in &lines[1..] {
            for (upper, lower) in row.iter_mut().zip(self.rooms(&self.lattice.pieces(line)?)?) {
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

    fn sheet(&mut self) -> Result<Sheet, ReadError> {
        let (
            Lattice {
                down,
                posts,
                is_underlined,
                ..
            },
            lines,
        ) = (self.lattice, self.lines);
        let (width, height) = (2 * posts - 1, (lines.len() - 1) / down * 2 + 1);
        Grid::check_size(width as u64, height as u64)
            .map_err(|error| ReadError::at(lines[0].at, error))?;
        let mut sheet = Sheet::new(width, height)?;
        let mut upper = self.lattice.pieces(lines[0])?;
        self.posts(&upper)?
            .into_iter()
            .try_for_each(|cell| sheet.push(cell))?;
        for band in lines[1..].chunks_exact(down) {
            let lower = self.lattice.pieces(band[down - 1])?;
            let between = |x: usize| {
                cell(
                    x.is_multiple_of(2) && self.joins([upper[x], lower[x]], DOWN, UP),
                    lower[x],
                )
            };
            let rooms = match down {
                1 if !is_underlined => (0..width).map(between).collect(),
                1 => self.rooms(&lower)?,
                _ => self.tall_rooms(&band[..down - 1])?,
            };
            rooms
                .into_iter()
                .chain(self.posts(&lower)?)
                .try_for_each(|cell| sheet.push(cell))?;
            upper = lower;
        }
        if height == 1 || !(lines.len() - 1).is_multiple_of(down) {
            let cause = "the drawing ends too early; close it with a line of posts";
            return Err(ReadError::at(lines[lines.len() - 1].end(), cause));
        }
        Ok(sheet)
    }
}

/// The drawing in a text, unless the text has taller rows of cells elsewhere.
pub fn find<'a>(text: &'a str, options: &ReadOptions) -> Option<Found<'a>> {
    let may_have_uprights = !text.is_ascii()
        || ['|', 'I', '!']
            .into_iter()
            .any(|upright| text.contains(upright));
    let found =
        (may_have_uprights || options.format.is_some()).then(|| drawn::find(text, options))??;
    let own = found.table.lines();
    let is_rival = |other: Found| {
        let lines = other.table.lines();
        (lines.last < own.first || own.last < lines.first)
            && other.table.filled().len() >= found.table.rows.len()
            && !found
                .rivals
                .iter()
                .any(|rival| rival.first <= lines.last && lines.first <= rival.last)
    };
    let may_have_rival = options.format.is_none() && !found.passed_over.is_empty();
    (!(may_have_rival && table::find(text, options).is_ok_and(is_rival))).then_some(found)
}

pub fn read(found: Option<Found>, options: &ReadOptions) -> Result<Draft, ReadError> {
    let found = found.ok_or_else(|| {
        ReadError::new("there is no line of posts; begin the drawing with +---+---+")
    })?;
    let lines = with_open_rows(&found.table.rows)?;
    let mut tracer = Tracer {
        lattice: Lattice::of(&lines),
        lines: &lines,
        doubt: None,
    };
    let mut draft = THIN_WALLS.read(&tracer.sheet()?, options)?;
    draft.remarks.extend(tracer.doubt.map(String::from));
    if lines.len() > found.table.rows.len() && options.lines.is_none() {
        draft.remarks.push(
            "read an empty line as rooms with no walls; if the maze ends there, give --lines"
                .into(),
        );
    }
    let lacks_points =
        draft.lacks(PointKind::Start, options) || draft.lacks(PointKind::End, options);
    draft
        .remarks
        .splice(..0, found.remarks(found.table.lines(), lacks_points));
    (draft.reading.lines, draft.details.title) = (Some(found.table.lines()), found.title);
    let has_two_gaps = border(&draft.grid)
        .filter(|&at| draft.grid.is_open(at))
        .count()
        == 2;
    if has_two_gaps
        && draft.lacks(PointKind::Start, options)
        && draft.lacks(PointKind::End, options)
    {
        let remark = "with no marks, the way is between the two gaps in the border; --start and --end change that";
        draft.remarks.push(remark.to_owned());
    } else {
        supply_micromouse_points(&mut draft, options);
    }
    Ok(draft)
}

/// Empty lines where rooms are due are rooms with no walls, unless all the lines are spaced so.
fn with_open_rows<'a>(rows: &[Line<'a>]) -> Result<Vec<Span<'a>>, ReadError> {
    let is_spaced = rows
        .windows(2)
        .all(|pair| pair[1].number > pair[0].number + 1);
    let mut lines = vec![rows[0].span];
    for pair in rows.windows(2) {
        let has_posts = |line: &Line| {
            has_crossing(line.span.text) || line.span.text.trim_start().starts_with(POSTS)
        };
        let missing = (pair[1].number - pair[0].number).saturating_sub(1);
        if lines.len() + missing > 2 * MAX_SIDE as usize {
            return Err(too_many_rows(pair[1].span.at));
        } else if !is_spaced && (is_underlined(rows[0].span) || pair.iter().all(has_posts)) {
            lines.extend(std::iter::repeat_n(cell(false, pair[1].span), missing));
        }
        lines.push(pair[1].span);
    }
    Ok(lines)
}

/// A micromouse runs from the bottom left room to the 1, 2 or 4 in the middle.
pub fn supply_micromouse_points(draft: &mut Draft, options: &ReadOptions) {
    let (width, height) = (draft.grid.width(), draft.grid.height());
    let middle = |side: u32| (side / 2 - 1..=side / 2 + 1).filter(|cell| cell % 2 == 1);
    let (start, end) = (
        draft.lacks(PointKind::Start, options),
        draft.lacks(PointKind::End, options),
    );
    if start {
        draft.starts.push(Point::new(1, height - 2, ""));
    }
    if end {
        draft
            .ends
            .extend(middle(height).flat_map(|y| middle(width).map(move |x| Point::new(x, y, ""))));
    }
    let remark = match (start, end) {
        (true, true) => {
            "with no marks, the way is from the bottom left to the middle; --start and --end change that"
        }
        (true, false) => "with no mark for it, the start is the bottom left; --start moves it",
        (false, true) => "with no mark for it, the end is the middle; --end moves it",
        (false, false) => return,
    };
    draft.remarks.push(remark.to_owned());
}

#[cfg(test)]
mod tests;
