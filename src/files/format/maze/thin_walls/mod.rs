//! Walls drawn as lines between rooms. Each room, wall and post becomes one of our cells.
//!
//! Begin with [`read`]. The `tracer` makes the cells, along the `lattice` that the posts stand on.

mod lattice;
#[cfg(test)]
mod tests;
mod tracer;

use super::draft::Draft;
use super::room_points;
use super::stray_numbers::{self, Unit};
use super::strokes::{ACROSS, POSTS, arms, has_crossing, is_box};
use super::symbols::THIN_WALLS;
use crate::files::format::input::{Line, Span, lines_outside, too_many_rows};
use crate::files::format::table::Found;
use crate::files::format::weighing::evidence::layout::{LATTICE, POINT_OUTSIDE, UNEXPLAINED};
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{Format, Locator, ReadError, ReadOptions};
use crate::model::maze::MAX_SIDE;
use lattice::is_underlined;
use tracer::{Traced, trace, wall_characters};

/// Reads the drawing that was `found` in `text`.
pub fn read(text: &str, found: &Found, options: &ReadOptions) -> Result<Draft, ReadError> {
    let rows = &found.table.rows;
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else {
        return Err(ReadError::new("there are no rows of cells in the file"));
    };
    let lines = with_open_rows(rows)?;
    let mut traced = match trace(&lines) {
        Ok(traced) => traced,
        Err(error) => return Err(offer_characters(&lines, options).unwrap_or(error)),
    };
    if lines.len() > rows.len() && options.lines.is_none() {
        traced.assumption = Some("an empty line is a row of rooms with no walls");
    }
    if options.format.is_none() {
        confirm_rooms(&traced, &lines, options)?;
    }
    let mut draft = THIN_WALLS.read(&traced.sheet, options)?;
    let other_text = lines_outside(text, top.span.at..bottom.span.end());
    stray_numbers::check(&draft, &other_text, Unit::Room, options)?;
    room_points::supply(&mut draft, options)?;
    if draft.remarks.is_empty() {
        draft.remarks.extend(found.remark(found.table.lines()));
    }
    draft.reading.lines = Some(found.table.lines());
    draft.details.title.clone_from(&found.title);
    Ok(draft)
}

/// For a drawing that cannot be traced, the question that offers a cell for each character. There
/// is none if its top line shows a lattice, as the fault is then more likely a typing mistake.
fn offer_characters(lines: &[Span], options: &ReadOptions) -> Option<ReadError> {
    let [top, inner @ .., _] = lines else {
        return None;
    };
    let mut edge = top.text.trim().chars();
    let corner = edge.next()?;
    edge.next_back();
    let is_plain_frame = !is_box(corner) && edge.all(|c| c == ' ' || arms(c) == ACROSS);
    if options.format.is_some() || !is_plain_frame {
        return None;
    }
    let reading = |claim: String, walls: String| {
        Candidate::new(claim, || Ok(()))
            .with_flag("walls", walls)
            .with_evidence([UNEXPLAINED])
    };
    let claim = "each character is a cell";
    let strokes = wall_characters(lines);
    let mut candidates = Vec::new();
    if strokes.contains(corner) {
        candidates.push(reading(claim.to_owned(), strokes));
    } else {
        let walls = format!("{corner}{strokes}");
        candidates.push(reading(format!("{claim}, and '{corner}' is a wall"), walls));
        if inner.iter().any(|line| line.text.contains(corner)) {
            candidates.push(reading(
                format!("{claim}, and '{corner}' is not a wall"),
                strokes,
            ));
        }
    }
    weigh(candidates, PartialEq::eq).err()
}

/// Weighs the drawing as rooms against a cell for each character. Nothing speaks for the latter, so
/// the rooms stand or the user is asked.
fn confirm_rooms(traced: &Traced, lines: &[Span], options: &ReadOptions) -> Result<(), ReadError> {
    let longest = lines.iter().map(|line| line.text.chars().count()).max();
    let fits_rooms = has_points_within(
        traced.sheet.width as usize,
        traced.sheet.height as usize,
        options,
    );
    let fits_characters = has_points_within(longest.unwrap_or(0), lines.len(), options);

    let claim = traced
        .assumption
        .unwrap_or("each room, wall and post is a cell");
    let mut rooms = Candidate::new(claim, || Ok(Format::ThinWalls))
        .with_flag("format", Format::ThinWalls.name());
    rooms = match traced.assumption {
        Some(_) => rooms.with_evidence([UNEXPLAINED]),
        None => rooms.with_evidence([LATTICE]),
    };
    if !fits_rooms && fits_characters && traced.assumption.is_none() {
        rooms = rooms.with_evidence([POINT_OUTSIDE]);
    }
    let characters = Candidate::new("each character is a cell", || Ok(Format::Drawing))
        .with_flag("walls", wall_characters(lines));
    weigh(vec![rooms, characters], PartialEq::eq)?;
    Ok(())
}

/// Whether the points that the options give as `X,Y` lie in a maze of this size.
fn has_points_within(width: usize, height: usize, options: &ReadOptions) -> bool {
    options
        .starts
        .iter()
        .chain(&options.ends)
        .all(|point| match point {
            Locator::At(at) => (at.x as usize) < width && (at.y as usize) < height,
            Locator::Named(_) => true,
        })
}

/// The lines of a drawing. Empty lines where rooms belong are rooms with no walls, unless all the
/// lines are spaced so.
fn with_open_rows<'a>(rows: &[Line<'a>]) -> Result<Vec<Span<'a>>, ReadError> {
    let has_posts = |line: &Line| {
        has_crossing(line.span.text) || line.span.text.trim_start().starts_with(POSTS)
    };
    let is_spaced = rows
        .windows(2)
        .all(|pair| pair[1].number > pair[0].number + 1);
    let mut lines = vec![rows[0].span];
    for pair in rows.windows(2) {
        let below = pair[1].span;
        let missing = (pair[1].number - pair[0].number).saturating_sub(1);
        if lines.len() + missing > 2 * MAX_SIDE as usize {
            return Err(too_many_rows(below.at));
        }
        if !is_spaced && (is_underlined(rows[0].span) || pair.iter().all(has_posts)) {
            lines.extend(std::iter::repeat_n(below.part(&below.text[..0]), missing));
        }
        lines.push(below);
    }
    Ok(lines)
}
