//! Marking a path and its cost: it must be walkable, stop on an end and cost no more than the best.

use super::answer::{Figure, Work, places};
use super::marking::{Fault, Kind, Mark, Marker, Strictness};
use super::matching::Given;
use super::readings::Reading;
use super::{conventions, orders};
use crate::model::maze::{Direction, Path};
use crate::present::explain::{Phrase, mention, phrase};
use crate::search::{Cost, Obstacle, Outcome, Place, Problem, Run, Solver, Space};
use crate::support::text::{counted, with_commas};

/// A verdict on one part: `None` if it is right.
type Finding = (Option<Fault>, Phrase);

/// The mark for a start's path and cost, unless neither is given or wanted. `ground` names the places.
pub fn mark(
    marker: Marker,
    ground: &Run,
    start: usize,
    given: &Given,
    best: &Outcome,
    wants_path: bool,
) -> Option<Mark> {
    let order = given.order.as_deref().map(places);
    let judge = Judge {
        marker,
        ground,
        start,
        best,
        order: order.as_deref(),
    };
    let mut walk = Walk::new(marker, ground.space(), start);
    let path = match &given.path {
        Some(claim) => Some(judge.path(claim, &mut walk)),
        None => wants_path.then(|| {
            (
                Some(Fault::Missing),
                "There is no path for this start.".into(),
            )
        }),
    };
    let is_stopped = matches!(path, Some((Some(Fault::Blocked | Fault::Unfinished), _)));
    let has_right_path = matches!(path, Some((None, _)));
    // Where there is no way out, there is no cost to ask for.
    let cost = best.cost().and_then(|least| match given.cost {
        Some(stated) => Some(judge.cost(stated, has_right_path.then_some(walk.cost), least)),
        None => marker.ask.cost.then(|| {
            (
                Some(Fault::Missing),
                "The cost is asked for, and is not given.".into(),
            )
        }),
    });
    let parts: Vec<Finding> = path.into_iter().chain(cost).collect();
    let fault = parts.iter().find_map(|&(fault, _)| fault);
    let points =
        parts.iter().filter(|(fault, _)| fault.is_none()).count() as f64 / parts.len() as f64;
    let is_told =
        |(index, (own, _)): &(usize, Finding)| own.is_some() || *index == 0 && fault.is_none();
    let told: Vec<Phrase> = parts
        .into_iter()
        .enumerate()
        .filter(is_told)
        .map(|(_, (_, message))| message)
        .collect();
    let first_wrong = is_stopped.then_some(walk.places.len() as u32);
    let is_marked = !told.is_empty();
    let message = Phrase::joined(told, " ");
    is_marked.then_some(Mark {
        start,
        kind: Kind::Path,
        places: walk.places,
        fault,
        first_wrong,
        message,
        points,
        habit: (fault == Some(Fault::Missing) && has_right_path)
            .then(|| "has no cost beside it".into()),
        key: None,
    })
}

/// Whether `list` leads from the start to an end, a move at a time.
pub fn is_walk(marker: Marker, space: &dyn Space, start: usize, list: &[Place]) -> bool {
    let mut walk = Walk::new(marker, space, start);
    list.first() == Some(&walk.here()) && walk.through(list).is_ok() && space.is_end(walk.here())
}

/// Whether `list` is a cheapest path, or one that counts as right because the search finds it.
pub fn is_right(marker: Marker, space: &dyn Space, start: usize, list: &[Place]) -> bool {
    let mut walk = Walk::new(marker, space, start);
    let costs = |rules, walk: &Walk| {
        Solver::new(marker.problem, rules)
            .solve(start)
            .outcome
            .cost()
            == Some(walk.cost)
    };
    let is_found = |walk: &Walk| {
        Solver::new(marker.problem, marker.rules)
            .solve(start)
            .outcome
            .way()
            .is_some_and(|way| way.places(list[0]).eq(walk.places.iter().copied()))
    };
    is_walk(marker, space, start, list)
        && walk.through(list).is_ok()
        && (costs(marker.rules.optimal(), &walk) || wants_found(marker) && is_found(&walk))
}

/// Whether the question is what the search finds, even if the answer does not list its steps.
fn wants_found(marker: Marker) -> bool {
    match marker.problem {
        Problem::Maze(_) => !marker.ask.is_empty(),
        Problem::Graph(_) => true,
    }
}

struct Judge<'j> {
    marker: Marker<'j>,
    ground: &'j Run,
    start: usize,
    best: &'j Outcome,
    /// The student's own order of places.
    order: Option<&'j [Place]>,
}

impl Judge<'_> {
    fn path(&self, claim: &Work, walk: &mut Walk) -> Finding {
        let (walked, strays) = match (claim, self.best) {
            (Work::Moves(path), _) => (walk.along(path), 0),
            (Work::Traced { way, strays }, _) if way.len() > 1 || self.best.cost().is_some() => {
                (walk.through(way), *strays)
            }
            (Work::List(_, list), _) => return self.listed(&places(list), walk),
            (_, Outcome::Found { way, .. }) => {
                return (
                    Some(Fault::Missing),
                    phrase!["There is a way out, in ", counted(way.moves(), "move"), "."],
                );
            }
            _ => return (None, "There is no way out.".into()),
        };
        match self.walked(walk, walked) {
            (None, _) if strays > 0 => (
                Some(Fault::Longer),
                phrase![
                    "The drawing has ",
                    counted(strays, "marked cell"),
                    " more than a right path."
                ],
            ),
            finding => finding,
        }
    }

    /// A path of cells may have been numbered otherwise.
    fn listed(&self, list: &[Place], walk: &mut Walk) -> Finding {
        let reach = |list: &[Place]| {
            let mut walk = Walk::new(self.marker, walk.space, self.start);
            let is_whole = walk.through(list).is_ok() && walk.space.is_end(walk.here());
            walk.places.len() + usize::from(is_whole)
        };
        let reread = Reading::best(self.marker, list, reach);
        let walked = walk.through(reread.as_ref().map_or(list, |(_, meant)| meant));
        match (reread, self.walked(walk, walked)) {
            (None, finding) => finding,
            (Some((reading, _)), (None, _)) => (
                Some(Fault::Convention),
                phrase!["It is right with ", reading.change, "."],
            ),
            (Some((reading, _)), (fault, message)) => (
                fault,
                phrase![
                    "The path makes sense only with ",
                    reading.change,
                    ", and is read so. ",
                    message
                ],
            ),
        }
    }

    fn walked(&self, walk: &Walk, walked: Result<(), Stop>) -> Finding {
        let (here, moves) = (
            mention(self.ground, walk.here()),
            counted(walk.places.len() - 1, "move"),
        );
        let (fault, message) = match (walked, self.best) {
            (Err(stop), _) => (
                Fault::Blocked,
                phrase![
                    "Move ",
                    with_commas(walk.places.len()),
                    " goes ",
                    self.obstacle(here, stop),
                    "."
                ],
            ),
            (Ok(()), Outcome::Found { way, cost, .. }) if walk.space.is_end(walk.here()) => {
                return self.arrived(walk, way.moves(), *cost);
            }
            (Ok(()), _) => (
                Fault::Unfinished,
                phrase!["It stops at ", here, " after ", moves, ", not on an end."],
            ),
        };
        let advice = if *self.best == Outcome::NoWayOut {
            " This start has no way out, which is written null."
        } else {
            ""
        };
        (Some(fault), message.then(advice))
    }

    fn obstacle(&self, from: Phrase, Stop { direction, to }: Stop) -> Phrase {
        let Some(direction) = direction else {
            let why = match self.marker.problem {
                Problem::Maze(_) => ", which is not beside it",
                Problem::Graph(_) => ", and no edge does",
            };
            return phrase![
                "from ",
                from,
                " to ",
                to.map(|to| mention(self.ground, to)).unwrap_or_default(),
                why
            ];
        };
        let why = match to.map(|to| (to, self.ground.space().obstacle(to))) {
            _ if direction.is_diagonal() && !self.marker.rules.diagonal => {
                "and diagonal moves are not allowed; for two moves, give each its count".into()
            }
            None | Some((_, Some(Obstacle::Outside))) => "and leaves the maze".into(),
            Some((to, Some(_))) => phrase!["and hits the wall at ", mention(self.ground, to)],
            Some((_, None)) => "and cuts the corner of a wall".into(),
        };
        phrase![direction.word(), " from ", from, " ", why]
    }

    fn arrived(&self, walk: &Walk, fewest: usize, least: Cost) -> Finding {
        let (rules, count, cost) = (self.marker.rules, walk.places.len() - 1, walk.cost);
        let by_moves = self
            .marker
            .problem
            .maze()
            .is_some_and(|maze| !maze.grid().has_terrain())
            && !rules.diagonal;
        let moves = counted(count, "move");
        let excess = match (cost <= least, by_moves) {
            (true, true) => return (None, phrase!["It is a shortest one: ", moves, "."]),
            (true, false) => return (None, phrase!["It is a cheapest one: cost ", cost, "."]),
            (false, true) => {
                format!(
                    "it has {moves}, {} more than the shortest, {}",
                    with_commas(count - fewest),
                    with_commas(fewest)
                )
            }
            (false, false) => {
                format!(
                    "it costs {cost}, {} more than the cheapest, {least}",
                    cost.saturating_sub(least)
                )
            }
        };
        let is_ours = |outcome: &Outcome| {
            outcome
                .way()
                .is_some_and(|way| way.places(walk.places[0]).eq(walk.places.iter().copied()))
        };
        if !self.finds(is_ours) {
            return (
                Some(Fault::Longer),
                format!("It reaches the end, but {excess}.").into(),
            );
        }
        let message = format!(
            "It is the path that {} finds, but {excess}.",
            rules.algorithm.title()
        );
        (
            (!self.accepts_found()).then_some(Fault::Longer),
            message.into(),
        )
    }

    fn accepts_found(&self) -> bool {
        self.order.is_some() || wants_found(self.marker)
    }

    /// Whether the search ends in a way that passes `test`. Where ties are free, it settles them as the student did.
    fn finds(&self, test: impl Fn(&Outcome) -> bool) -> bool {
        let &Self { marker, start, .. } = self;
        let passes = |run: Run| run.outcome().is_some_and(&test);
        match self.order.filter(|order| {
            marker.strictness == Strictness::AnyTies && orders::is_right(marker, start, order)
        }) {
            Some(order) => {
                orders::key(marker, start, order).is_ok_and(passes)
                    || orders::other_keys(marker, start, order).any(passes)
            }
            None => {
                let tried = if marker.strictness == Strictness::AnyTies {
                    usize::MAX
                } else {
                    1
                };
                conventions::variants(marker.rules)
                    .into_iter()
                    .take(tried)
                    .any(|rules| test(&Solver::new(marker.problem, rules).solve(start).outcome))
            }
        }
    }

    /// A cost must be that of the student's path if that is right, and otherwise that of any right path.
    fn cost(&self, stated: Figure, walked: Option<Cost>, least: Cost) -> Finding {
        let is_found = || {
            self.accepts_found()
                && self.finds(|outcome| outcome.cost().is_some_and(|cost| stated.is(cost)))
        };
        match walked {
            Some(cost) if !stated.is(cost) => (
                Some(Fault::Cost),
                format!("Its cost is {cost}, not {stated}.").into(),
            ),
            None if !stated.is(least) && !is_found() => (
                Some(Fault::Cost),
                format!("The cheapest cost is {least}, not {stated}.").into(),
            ),
            _ => (None, format!("Its cost is {stated}.").into()),
        }
    }
}

/// A move that cannot be made.
struct Stop {
    direction: Option<Direction>,
    to: Option<Place>,
}

/// A path as far as it could be walked.
struct Walk<'s> {
    space: &'s dyn Space,

    /// From the start, so never empty.
    places: Vec<Place>,
    cost: Cost,
}

impl<'s> Walk<'s> {
    fn new(marker: Marker, space: &'s dyn Space, start: usize) -> Self {
        Self {
            space,
            places: vec![marker.problem.start(start).place()],
            cost: Cost::ZERO,
        }
    }

    fn here(&self) -> Place {
        self.places[self.places.len() - 1]
    }

    fn along(&mut self, path: &Path) -> Result<(), Stop> {
        path.moves().try_for_each(|direction| {
            self.go(Some(direction), self.space.beside(self.here(), direction))
        })
    }

    /// `list` may begin with the start or not.
    fn through(&mut self, list: &[Place]) -> Result<(), Stop> {
        list.strip_prefix(&[self.here()])
            .unwrap_or(list)
            .iter()
            .try_for_each(|&to| self.go(direction_between(self.here(), to), Some(to)))
    }

    fn go(&mut self, direction: Option<Direction>, to: Option<Place>) -> Result<(), Stop> {
        let (place, cost) = to
            .and_then(|to| Some((to, self.space.cost(self.here(), to)?)))
            .ok_or(Stop { direction, to })?;
        self.places.push(place);
        self.cost = self.cost + cost;
        Ok(())
    }
}

/// The direction of the move between two cells that lie side by side.
fn direction_between(from: Place, to: Place) -> Option<Direction> {
    match from.as_cell()?.towards(to.as_cell()?)? {
        (direction, 1) => Some(direction),
        _ => None,
    }
}
