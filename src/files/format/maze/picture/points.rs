//! Weighing where a picture's start and end are: on its spots, or at its corners or gaps.

use super::lattice::Seams;
use super::palette::Shade;
use super::pixels::Hue;
use super::view::View;
use crate::files::format::error::ReadError;
use crate::files::format::maze::draft::Draft;
use crate::files::format::maze::openings::{Basis, usual_points};
use crate::files::format::options::Locator;
use crate::files::format::weighing::evidence::pictures as evidence;
use crate::files::format::weighing::{Candidate, weigh};
use crate::model::maze::{Point, PointKind, Position};

/// An open cell that may be the start or the end.
#[derive(Clone, Copy, PartialEq)]
struct Site {
    at: Position,
    source: Source,
}

/// Why a cell may be a point.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Given,
    Spot(Hue),
    Unmarked,
}

impl Site {
    fn in_words(self) -> String {
        match self.source {
            Source::Spot(hue) => {
                let colour = Shade::of_hue(hue).map_or("", Shade::name);
                format!("the {colour} spot at {}", self.at)
            }
            Source::Given | Source::Unmarked => self.at.to_string(),
        }
    }
}

/// A start and an end.
#[derive(Clone, Copy, PartialEq)]
struct Route {
    start: Site,
    end: Site,
}

/// Gives the draft the points that the options leave out, unless its corners or gaps plainly do.
pub fn place(view: &View, draft: &mut Draft) -> Result<(), ReadError> {
    let options = view.picture.options;
    let spots = spot_sites(view);
    if options.names().next().is_some() {
        label_green_and_red(&spots, draft);
        return Ok(());
    }
    if options.gives_both_points() {
        return Ok(());
    }
    let routes = possible_routes(view, draft, &spots);
    let Some(&first) = routes.first() else {
        return Ok(());
    };
    // On the screen a missing point can be moved, so it needs no question.
    let route = if options.may_guess() && has_unmarked_point(first) {
        draft.remarks.push(format!("guessed that {}", claim(first)));
        first
    } else {
        let candidates = routes.iter().map(|&route| candidate(route, view));
        weigh(candidates.collect(), PartialEq::eq)?.value
    };
    for (site, kind) in [(route.start, PointKind::Start), (route.end, PointKind::End)] {
        if site.source != Source::Given {
            draft.points_mut(kind).push(Point::unlabelled(site.at));
        }
    }
    Ok(())
}

fn spot_sites(view: &View) -> Vec<Site> {
    let mut sites: Vec<Site> = Vec::new();
    for spot in &view.picture.palette.spots {
        if let Some(at) = view.cell_of_spot(spot)
            && view.is_open(at)
            && sites.iter().all(|site| site.at != at)
        {
            let source = Source::Spot(spot.hue);
            sites.push(Site { at, source });
        }
    }
    sites
}

/// Lets the options name the spots by the labels that a start and an end get.
fn label_green_and_red(spots: &[Site], draft: &mut Draft) {
    for site in spots {
        match site.source {
            Source::Spot(Hue::Green) => draft.starts.push(Point::unlabelled(site.at)),
            Source::Spot(Hue::Red) => draft.ends.push(Point::unlabelled(site.at)),
            _ => {}
        }
    }
}

/// The routes to weigh. There are none if the draft's own rules for points are all that is needed.
fn possible_routes(view: &View, draft: &Draft, spots: &[Site]) -> Vec<Route> {
    let options = view.picture.options;
    let given_start = given_site(&options.starts);
    let given_end = given_site(&options.ends);
    if given_start.is_some() || given_end.is_some() || spots.len() > 1 {
        let starts = given_start.map_or(spots.to_vec(), |site| vec![site]);
        let ends = given_end.map_or(spots.to_vec(), |site| vec![site]);
        let routes = starts
            .iter()
            .flat_map(|&start| ends.iter().map(move |&end| Route { start, end }));
        return routes
            .filter(|route| route.start.at != route.end.at)
            .collect();
    }

    let Some((first, last, basis)) = usual_points(&draft.grid) else {
        return Vec::new();
    };
    let unmarked = |at| Site {
        at,
        source: Source::Unmarked,
    };
    if let [spot] = *spots {
        let distance = |at: &Position| at.x.abs_diff(spot.at.x) + at.y.abs_diff(spot.at.y);
        let other = unmarked(std::cmp::max_by_key(first, last, distance));
        let mut routes = [(spot, other), (other, spot)].map(|(start, end)| Route { start, end });
        if spot.source == Source::Spot(Hue::Red) {
            routes.reverse();
        }
        return routes.to_vec();
    }
    // With no way out between them, the gaps of a lattice may be only where its margin was cut.
    let is_plain = basis == Basis::Custom
        && !has_open_margin(view)
        && (view.lattice.is_none() || draft.joins_the_points(options).is_some());
    if is_plain || options.may_guess() {
        return Vec::new();
    }
    vec![Route {
        start: unmarked(first),
        end: unmarked(last),
    }]
}

fn given_site(locators: &[Locator]) -> Option<Site> {
    match *locators.first()? {
        Locator::At(at) => Some(Site {
            at,
            source: Source::Given,
        }),
        Locator::Named(_) => None,
    }
}

/// Whether floor runs all round the maze, so that the corners are outside it.
fn has_open_margin(view: &View) -> bool {
    /// A shorter ring than this is an obstacle in a field, and no outer wall.
    const MIN_OUTER_WALL: usize = 12;
    let max_depth = view.width().min(view.height()) / 2;
    for depth in 0..max_depth {
        let ring = view.ring(depth);
        let walls = ring.iter().filter(|&&at| !view.is_open(at)).count();
        if walls > 0 {
            // A maze that is off centre meets the ring along only one side, and a round maze,
            // which is read only with a stated cell size, hardly at all.
            let is_outer_wall = ring.len() >= MIN_OUTER_WALL && walls * 8 > ring.len();
            return depth > 0 && is_outer_wall
                || depth > 1 && view.picture.options.cell_size.is_some();
        }
    }
    false
}

fn has_unmarked_point(route: Route) -> bool {
    route.start.source == Source::Unmarked || route.end.source == Source::Unmarked
}

fn claim(route: Route) -> String {
    format!(
        "the way is from {} to {}",
        route.start.in_words(),
        route.end.in_words()
    )
}

fn candidate(route: Route, view: &View) -> Candidate<'static, Route> {
    let mut candidate = Candidate::new(claim(route), move || Ok(route));
    for (site, flag) in [(route.start, "start"), (route.end, "end")] {
        if site.source != Source::Given {
            candidate = candidate.with_flag(flag, site.at);
        }
    }
    let is_green_to_red = matches!(route.start.source, Source::Spot(Hue::Green) | Source::Given)
        && matches!(route.end.source, Source::Spot(Hue::Red) | Source::Given);
    if has_unmarked_point(route) {
        candidate.with_evidence([evidence::UNMARKED_POINT])
    } else if is_green_to_red && view.has_seams(Seams::GridLines) {
        candidate.with_evidence([evidence::GREEN_TO_RED, evidence::LIKE_CS50])
    } else if is_green_to_red {
        candidate.with_evidence([evidence::GREEN_TO_RED])
    } else {
        candidate
    }
}
