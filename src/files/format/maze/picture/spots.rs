//! The green spot and the red one that mark a picture's start and end.

use std::ops::Range;

use super::ink::{Area, span};
use super::pixels::{GREEN, HUE, Pixels, RED};
use crate::files::format::maze::draft::Draft;
use crate::files::format::maze::openings::usual_points;
use crate::files::format::{Locator, ReadOptions};
use crate::model::maze::{FLOOR, Point, PointKind, Position};

pub struct Spots {
    /// The start's and the end's.
    areas: [Option<Area>; 2],
    /// Whether the picture has colour besides them.
    pub leaves_colour: bool,
}

impl Spots {
    pub fn find(pixels: &Pixels) -> Self {
        if pixels.shades.iter().fold(0, |all, shade| all | shade) & HUE == 0 {
            return Self {
                areas: [None, None],
                leaves_colour: false,
            };
        }
        let mut spots = Self {
            areas: [GREEN, RED].map(|hue| spot(pixels, hue)),
            leaves_colour: false,
        };
        spots.leaves_colour = pixels
            .shades
            .iter()
            .any(|shade| shade & HUE != 0 && !spots.has_hue(shade & HUE));
        spots
    }

    pub fn has_hue(&self, hue: u8) -> bool {
        [GREEN, RED]
            .into_iter()
            .zip(&self.areas)
            .any(|(own, area)| own == hue && area.is_some())
    }

    /// Puts a point in the cell under each spot. `tracks` are the pixels of each column and row of cells.
    pub fn mark(
        &self,
        draft: &mut Draft,
        pixels: &Pixels,
        tracks: &[Vec<Range<usize>>; 2],
        options: &ReadOptions,
    ) {
        let kinds = [(PointKind::Start, GREEN), (PointKind::End, RED)];
        let track = |axis: usize, at| {
            tracks[axis]
                .partition_point(|t| t.end <= at)
                .min(tracks[axis].len() - 1) as u32
        };
        let cell = |x, y| Position::new(track(0, x), track(1, y));
        for ((kind, hue), area) in kinds.into_iter().zip(&self.areas) {
            let Some([columns, rows]) = area else {
                continue;
            };
            let centre = cell(
                columns.start.midpoint(columns.end - 1),
                rows.start.midpoint(rows.end - 1),
            );
            let mut under = vec![centre];
            if tracks[0][0].len() == 1 && tracks[0][tracks[0].len() / 2].len() == 1 {
                let all = rows
                    .clone()
                    .flat_map(|y| columns.clone().map(move |x| (x, y)));
                under.extend(
                    all.filter(|&(x, y)| pixels.row(y)[x] & HUE == hue)
                        .map(|(x, y)| cell(x, y)),
                );
            }
            // Where both points are stated elsewhere, a spot is as dark or as light as it looks.
            let is_named =
                |place: &Locator| !matches!(place, Locator::At(at) if !under.contains(at));
            if !options.gives_both_points()
                || options.starts.iter().chain(&options.ends).any(is_named)
            {
                under.iter().for_each(|&at| draft.grid.set(at, FLOOR));
                draft.points_mut(kind).push(Point::unlabelled(centre));
            }
        }
        for (kind, other) in [
            (PointKind::Start, PointKind::End),
            (PointKind::End, PointKind::Start),
        ] {
            if draft.lacks(kind, options)
                && let Some(spot) = draft.points_mut(other).first().map(|point| point.at)
                && let Some((first, last, _)) = usual_points(&draft.grid)
            {
                let distance = |at: Position| at.x.abs_diff(spot.x) + at.y.abs_diff(spot.y);
                let at = if distance(first) > distance(last) {
                    first
                } else {
                    last
                };
                draft.points_mut(kind).push(Point::unlabelled(at));
                draft.remarks.push(format!(
                    "only the {other} has a spot, so the {kind} was put at {at}; --{kind} moves it"
                ));
            }
        }
    }
}

/// Where a colour is, if it is all in one small patch: walls and drawn paths are not.
fn spot(pixels: &Pixels, hue: u8) -> Option<Area> {
    let mut counts = [vec![0; pixels.width], vec![0; pixels.height]];
    for (at, _) in pixels
        .shades
        .iter()
        .enumerate()
        .filter(|(_, shade)| *shade & HUE == hue)
    {
        counts[0][at % pixels.width] += 1;
        counts[1][at / pixels.width] += 1;
    }
    let [columns, rows] = counts
        .each_ref()
        .map(|counts| span(counts.len(), |&at| counts[at] > 0));
    let (area, count) = ([columns?, rows?], counts[0].iter().sum::<usize>());
    let side = area[0].len().max(area[1].len());
    (side * side <= count * 4 && side * 3 <= pixels.width.max(pixels.height)).then_some(area)
}
