//! Weighing which shades of a picture are the wall.

use super::lattice::Seams;
use super::palette::Shade;
use super::view::View;
use crate::files::format::error::ReadError;
use crate::files::format::maze::openings::{Basis, all_reach, usual_points};
use crate::files::format::weighing::evidence::{CLEAR_LEAD, pictures as evidence};
use crate::files::format::weighing::{Candidate, Evidence, weigh};
use crate::model::maze::{Point, Position};

/// The view whose walls are right, and a remark on them if they are not the plain convention.
pub fn choose(mut views: Vec<View<'_>>) -> Result<(View<'_>, Option<String>), ReadError> {
    let is_stated = |view: &View| view.picture.options.walls.is_some();
    // What the user states needs no evidence.
    if views.len() == 1 && views.iter().all(is_stated) {
        return Ok((views.remove(0), None));
    }
    let all_evidence = gather_evidence(&views);
    let candidates = views
        .iter()
        .zip(all_evidence)
        .enumerate()
        .map(|(index, (view, evidence))| {
            Candidate::new(view.walls.claim(), move || Ok(index))
                .with_flag("walls", view.walls.flag_value())
                .with_evidence(evidence)
        });
    let decision = weigh(candidates.collect(), |&one, &other| {
        views[one].grid().ok() == views[other].grid().ok()
    })?;
    let view = views.swap_remove(decision.value);
    let is_plain = view.walls.is_only(Shade::Dark) || is_stated(&view);
    Ok((view, (!is_plain).then_some(decision.description)))
}

/// The view that has the most evidence for its walls. Of equals, it is the first.
pub fn likeliest<'a, 'p>(views: &'a [View<'p>]) -> Option<&'a View<'p>> {
    let scored = views.iter().zip(gather_evidence(views));
    let best = scored.rev().max_by_key(|(_, evidence)| score(evidence));
    best.map(|(view, _)| view)
}

fn score(evidence: &[Evidence]) -> i32 {
    evidence.iter().map(|evidence| evidence.weight).sum()
}

/// The evidence for each view. A view is flooded only if a way out could change the decision.
fn gather_evidence(views: &[View]) -> Vec<Vec<Evidence>> {
    let mut all: Vec<Vec<Evidence>> = views.iter().map(evidence_at_a_glance).collect();
    let best = all.iter().map(|one| score(one)).max().unwrap_or(0);
    let is_contender =
        |evidence: &[Evidence]| best - score(evidence) < CLEAR_LEAD + evidence::WAY_OUT.weight;
    if best >= 0 && all.iter().filter(|one| is_contender(one)).count() == 1 {
        return all;
    }
    for (view, evidence) in views.iter().zip(&mut all) {
        if is_contender(evidence) && has_way_out(view) {
            evidence.push(evidence::WAY_OUT);
        }
    }
    all
}

fn evidence_at_a_glance(view: &View) -> Vec<Evidence> {
    let mut found = Vec::new();
    let palette = &view.picture.palette;
    let has_solid_rooms = has_thin_lines(view, |open_share| open_share < 0.5);
    if view.walls.contains(palette.darkest_shade()) && !has_solid_rooms {
        let common = palette.shades.iter().filter(|used| used.is_common);
        found.push(if common.count() > 2 {
            evidence::DARKEST_SHADE
        } else {
            evidence::DARKER_SHADE
        });
    }
    if view.is_ring_wall(0) && !may_margin_be_the_border(view) {
        found.push(evidence::ROUND_THE_BORDER);
        if gap_count(view) == 2 {
            found.push(evidence::TWO_GAPS);
        }
    }
    if has_thin_lines(view, |open_share| open_share > 0.9) {
        found.push(evidence::THIN_LINES);
    }
    if has_solid_rooms || covers_a_point(view) {
        found.push(evidence::COVERS_THE_FLOOR);
    }
    found
}

/// Whether the margin is one cell wide all round, as an outer wall in the floor's shade would be.
fn may_margin_be_the_border(view: &View) -> bool {
    view.lattice.as_ref().is_some_and(|lattice| {
        let margins = lattice.margins_in_cells(&view.mask);
        lattice.seams != Seams::Walls && margins.iter().all(|cells| (cells - 1.0).abs() < 0.05)
    })
}

/// Whether thin walls part the rooms, and the share of those that are floor passes the test.
fn has_thin_lines(view: &View, test: impl Fn(f64) -> bool) -> bool {
    view.lattice
        .as_ref()
        .is_some_and(|lattice| lattice.seams == Seams::Walls && test(lattice.open_room_share))
}

/// How many openings the border has, each of any width.
fn gap_count(view: &View) -> usize {
    let border = view.ring(0);
    let next_cells = border.iter().cycle().skip(1);
    let pairs = border.iter().zip(next_cells);
    pairs
        .filter(|&(&at, &next)| !view.is_open(at) && view.is_open(next))
        .count()
}

fn covers_a_point(view: &View) -> bool {
    known_points(view).iter().any(|&at| !view.is_open(at))
}

/// The points that the options give, or else those that spots mark.
fn known_points(view: &View) -> Vec<Position> {
    let mut points: Vec<Position> = view.picture.given_positions().collect();
    if !view.picture.options.gives_both_points() {
        let spots = view.picture.palette.spots.iter();
        points.extend(spots.filter_map(|spot| view.cell_of_spot(spot)));
    }
    points
}

/// Whether the known points are joined. With too few of those, the corners or the gaps stand in.
fn has_way_out(view: &View) -> bool {
    let Ok(grid) = view.grid() else {
        return false;
    };
    let mut positions = known_points(view);
    if positions.len() < 2 {
        let Some((start, end, Basis::Custom)) = usual_points(&grid) else {
            return false;
        };
        positions.extend([start, end]);
    }
    if !positions.iter().all(|&at| view.is_open(at)) {
        return false;
    }
    let points: Vec<Point> = positions.into_iter().map(Point::unlabelled).collect();
    let (first, others) = points.split_at(1);
    all_reach(&grid, others, first)
}
