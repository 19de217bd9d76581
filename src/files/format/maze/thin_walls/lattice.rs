//! Where the posts of a drawing stand, found by the greatest common divisor of their columns.

use std::collections::BTreeMap;

use crate::files::format::ReadError;
use crate::files::format::input::Span;
use crate::files::format::maze::strokes::{ACROSS, POSTS, arms, has_crossing, is_box};
use crate::files::format::table::sheet::characters;
use crate::model::maze::MAX_SIDE;

/// No line is looked at beyond this many characters.
const MAX_COLUMNS: usize = 8 * MAX_SIDE as usize;

/// Where the posts stand, whether or not they are drawn.
#[derive(Clone, Copy)]
pub struct PostLattice {
    indent: usize,
    /// The columns and the lines from one post to the next. At 1 a wall is only the arms of its two
    /// posts.
    pub across: usize,
    pub down: usize,
    /// How many posts a line has.
    pub posts: usize,
    /// Whether the wall under a room is a `_` in the room's own line.
    pub is_underlined: bool,
}

/// Whether the drawing that begins with `top` is made of `_` and `|`.
pub fn is_underlined(top: Span) -> bool {
    top.text.contains('_') && !top.text.contains('+')
}

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// The columns that have posts or upright walls. What only one line has in a column may be out of
/// place there.
fn post_columns(lines: &[Span], is_underlined: bool) -> Vec<usize> {
    let mut votes = BTreeMap::new();
    for (index, line) in lines.iter().enumerate() {
        for (column, c) in line.text.chars().take(MAX_COLUMNS).enumerate() {
            if ![0, ACROSS].contains(&arms(c)) || index == 0 && POSTS.contains(&c) {
                let is_sure = index == 0 || is_underlined || arms(c).count_ones() == 1;
                *votes.entry(column).or_insert(0) += if is_sure { 2 } else { 1 };
            }
        }
    }
    let sure = votes.into_iter().filter(|&(_, count)| count > 1);
    sure.map(|(column, _)| column).collect()
}

impl PostLattice {
    /// The widest lattice that has all the posts and upright walls on it. There must be a line.
    pub fn of(lines: &[Span]) -> Self {
        let is_underlined = is_underlined(lines[0]);
        let columns = post_columns(lines, is_underlined);
        let indent = columns.first().copied().unwrap_or(0);
        let last = columns.last().copied().unwrap_or(0);
        let has_boxes = lines.iter().any(|line| line.text.contains(is_box));
        let min_step = if has_boxes { 1 } else { 2 };
        let offsets = columns.iter().map(|column| column - indent);
        let across = offsets.fold(0, common_divisor).max(min_step);

        let has_posts = |line: Span| {
            let mut on_lattice = line.text.chars().skip(indent).step_by(across);
            has_crossing(line.text) || on_lattice.any(|c| POSTS.contains(&c))
        };
        let post_lines = (0..lines.len()).filter(|&index| has_posts(lines[index]));
        let down = match post_lines.fold(0, common_divisor) {
            _ if is_underlined => 1,
            0 => 2,
            step => step.max(min_step),
        };
        Self {
            indent,
            across,
            down,
            posts: (last - indent).div_ceil(across).max(1) + 1,
            is_underlined,
        }
    }

    /// The line in segments: what is in each post's column, and what is between two of those.
    pub fn segments<'a>(self, line: Span<'a>) -> Result<Vec<Span<'a>>, ReadError> {
        let end = line.text.len();
        let mut starts = characters(line).map(|c| c.at - line.at).skip(self.indent);
        let mut edge = starts.next().unwrap_or(end);
        let before = line.part(&line.text[..edge]).trim();
        let mut segments = Vec::new();
        for index in 0..2 * self.posts - 1 {
            let width = if index % 2 == 0 { 1 } else { self.across - 1 };
            let start = edge;
            if width > 0 {
                edge = starts.nth(width - 1).unwrap_or(end);
            }
            segments.push(line.part(&line.text[start..edge]).trim());
        }
        let after = line.part(&line.text[edge..]).trim();
        match [before, after]
            .into_iter()
            .find(|outside| !outside.is_blank())
        {
            Some(outside) => Err(ReadError::at(
                outside.at,
                "this is outside the posts; remove it, or leave its line out with --lines",
            )),
            None => Ok(segments),
        }
    }
}
