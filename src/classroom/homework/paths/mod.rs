//! Marking a path and its cost.
//!
//! A path must be walkable and stop on an end. If it is asked of a named algorithm, it must be the
//! path that this search finds, and otherwise any cheapest path is right too. `walk` follows a path,
//! and `found` knows what the search finds.

mod found;
pub mod walk;

use super::answer::{Figure, Work, places};
use super::marking::{Fault, Kind, Mark, Marker, Strictness};
use super::matching::Given;
use super::orders::keys;
use super::readings::Reading;
use crate::present::explain::{Phrase, mention, phrase};
use crate::search::{Cost, Obstacle, Outcome, Place, Problem, Run, Solver, Space, SpaceKind};
use crate::support::text::{counted, with_commas};
use found::{Finder, has_path};
use walk::{Stop, Walk};

/// The verdict on a path or on a cost.
struct Finding {
    /// `None` if it is right.
    fault: Option<Fault>,
    message: Phrase,
    /// As [`Mark::habit`].
    habit: Option<&'static str>,
}

impl Finding {
    fn right(message: impl Into<Phrase>) -> Self {
        Self {
            fault: None,
            message: message.into(),
            habit: None,
        }
    }

    fn wrong(fault: Fault, message: impl Into<Phrase>) -> Self {
        Self {
            fault: Some(fault),
            ..Self::right(message)
        }
    }

    fn with_habit(self, habit: &'static str) -> Self {
        Self {
            habit: Some(habit),
            ..self
        }
    }
}

/// The mark for a start's path and cost, unless neither is given or wanted. `names` is any run in
/// the problem's space, and `best` is a cheapest path.
pub fn mark(
    marker: Marker,
    names: &Run,
    start: usize,
    given: &Given,
    best: &Outcome,
    wants_path: bool,
) -> Option<Mark> {
    let mut order = given.order.as_deref().map(places);
    if given.order_may_omit_goal {
        order = order.map(|order| keys::with_goal(marker, start, order));
    }
    let judge = Judge {
        marker,
        names,
        start,
        best,
        finder: Finder {
            marker,
            start,
            order,
        },
    };
    let mut walk = Walk::new(marker, names.space(), start);
    let path = match &given.path {
        Some(claim) => Some(judge.path(claim, &mut walk)),
        None if wants_path => Some(Finding::wrong(
            Fault::Missing,
            "There is no path for this start.",
        )),
        None => None,
    };
    let path_fault = path.as_ref().and_then(|path| path.fault);
    let is_stopped = matches!(path_fault, Some(Fault::Blocked | Fault::Unfinished));
    // It may be right to say that there is no path, and then no cost has been walked.
    let says_no_way = matches!(given.path, Some(Work::NoWayOut));
    let has_right_path = path.is_some() && path_fault.is_none() && !says_no_way;
    let cost = judge.cost(given.cost, has_right_path.then_some(walk.cost));

    let parts: Vec<Finding> = path.into_iter().chain(cost).collect();
    let wrong: Vec<&Finding> = parts.iter().filter(|part| part.fault.is_some()).collect();
    let first = wrong.first().copied().or(parts.first())?;
    let message = if wrong.is_empty() {
        first.message.clone()
    } else {
        let messages: Vec<Phrase> = wrong.iter().map(|part| part.message.clone()).collect();
        Phrase::joined(messages, " ")
    };
    Some(Mark {
        fault: first.fault,
        first_wrong: is_stopped.then_some(walk.places.len() as u32),
        places: walk.places,
        message,
        points: (parts.len() - wrong.len()) as f64 / parts.len() as f64,
        habit: first.habit.map(String::from),
        ..Mark::missing(start, Kind::Path)
    })
}

/// Whether `list` is a cheapest path, or the one that the search finds where that may be the question.
pub fn is_right(marker: Marker, space: &dyn Space, start: usize, list: &[Place]) -> bool {
    let mut walk = Walk::new(marker, space, start);
    // A puzzle's path is often written as the state after each action, without the start.
    let begins_well = marker.rules.space_kind.has_states() || list.first() == Some(&walk.here());
    if !begins_well || walk.through(list).is_err() || !space.is_end(walk.here()) {
        return false;
    }
    let outcome = |rules| Solver::new(marker.problem, rules).solve(start).outcome;
    outcome(marker.rules.optimal()).cost() == Some(walk.cost)
        || wants_found(marker) && has_path(&outcome(marker.rules), &walk.places)
}

/// Whether `mark` would be right if its path or its cost were the best, which only the best can tell.
pub fn needs_the_best(marker: Marker, mark: &Mark) -> bool {
    let is_unproven = match mark.fault {
        Some(Fault::Longer) => true,
        Some(Fault::Cost) => mark.points == 0.0,
        _ => false,
    };
    is_unproven && !requires_found(marker)
}

/// Whether the question may be what the search finds, even if the answer does not list its steps.
fn wants_found(marker: Marker) -> bool {
    match marker.problem {
        Problem::Maze(_) => !marker.ask.is_empty(),
        Problem::Graph(_) | Problem::Puzzle(_) => true,
    }
}

/// Whether the question is what the search finds, so that no other cheapest path will do.
fn requires_found(marker: Marker) -> bool {
    marker.is_algorithm_named && (marker.ask.path || marker.ask.cost)
}

/// Judges the path and the cost for one start.
struct Judge<'j> {
    marker: Marker<'j>,
    names: &'j Run,
    start: usize,
    best: &'j Outcome,
    finder: Finder<'j>,
}

impl Judge<'_> {
    fn path(&self, claim: &Work, walk: &mut Walk) -> Finding {
        let (walked, strays) = match (claim, self.best) {
            (Work::Moves(path), _) => (walk.along(path), 0),
            (Work::Actions(names), _) => (walk.by_actions(self.marker.problem.puzzle(), names), 0),
            (Work::Traced { way, strays }, _) if way.len() > 1 || self.best.cost().is_some() => {
                (walk.through(way), *strays)
            }
            (Work::List(_, list), _) => return self.listed(&places(list), walk),
            (_, Outcome::Found { .. }) if self.may_lose_the_way() => {
                return Finding::right("The beam loses the way, and gives up.");
            }
            (_, Outcome::Found { way, .. }) => {
                let moves = counted(way.moves(), "move");
                return Finding::wrong(Fault::Missing, format!("There is a way out, in {moves}."));
            }
            (_, Outcome::GaveUp(_)) if self.finder.outcome().way().is_some() => {
                return Finding::wrong(Fault::Missing, "There is a way out.");
            }
            _ => return Finding::right("There is no way out."),
        };
        let finding = self.walked(walk, walked);
        if finding.fault.is_none() && strays > 0 {
            let cells = counted(strays, "marked cell");
            let message = format!("The drawing has {cells} more than a right path.");
            return Finding::wrong(Fault::Longer, message);
        }
        finding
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
        let finding = self.walked(walk, walked);
        let Some((reading, _)) = reread else {
            return finding;
        };
        let change = reading.change;
        if finding.fault.is_none() {
            return Finding::wrong(Fault::Convention, format!("It is right with {change}."));
        }
        let preface = format!("The path makes sense only with {change}, and is read so. ");
        Finding {
            message: phrase![preface, finding.message],
            ..finding
        }
    }

    fn walked(&self, walk: &Walk, walked: Result<(), Stop>) -> Finding {
        let here = mention(self.names, walk.here());
        let moves = counted(walk.places.len() - 1, "move");
        let (fault, message) = match (walked, self.best) {
            (Err(stop), _) => (
                Fault::Blocked,
                phrase![
                    "Move ",
                    with_commas(walk.places.len()),
                    " ",
                    self.obstacle(here, stop),
                    "."
                ],
            ),
            (Ok(()), Outcome::Found { way, cost, .. }) if walk.space.is_end(walk.here()) => {
                return self.arrived(walk, way.moves(), *cost);
            }
            (Ok(()), Outcome::GaveUp(_)) if walk.space.is_end(walk.here()) => {
                return self.arrived_with_best_unknown(walk);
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
        Finding::wrong(fault, message.then(advice))
    }

    /// Says why a move cannot be made. It follows "Move 5".
    fn obstacle(
        &self,
        from: Phrase,
        Stop {
            direction,
            to,
            action,
        }: Stop,
    ) -> Phrase {
        if let Some(action) = action {
            return phrase![format!("is '{action}', which is no move in "), from];
        }
        let Some(direction) = direction else {
            let why = match self.marker.problem {
                Problem::Maze(_) => ", which is not beside it",
                Problem::Graph(_) => ", and no edge does",
                Problem::Puzzle(_) => ", and no move does",
            };
            return phrase![
                "goes from ",
                from,
                " to ",
                to.map(|to| mention(self.names, to)).unwrap_or_default(),
                why
            ];
        };
        let why = match to.map(|to| (to, self.names.space().obstacle(to))) {
            _ if direction.is_diagonal() && !self.marker.rules.diagonal => {
                "and diagonal moves are not allowed; for two moves, give each its count".into()
            }
            None if self.marker.rules.space_kind == SpaceKind::Tiles => {
                "and takes the blank off the board".into()
            }
            None | Some((_, Some(Obstacle::Outside))) => "and leaves the maze".into(),
            Some((to, Some(_))) => phrase!["and hits the wall at ", mention(self.names, to)],
            Some((_, None)) => "and cuts the corner of a wall".into(),
        };
        phrase!["goes ", direction.word(), " from ", from, " ", why]
    }

    /// Judges a path that reaches an end. A cheapest path has the `fewest` moves and costs `least`.
    fn arrived(&self, walk: &Walk, fewest: usize, least: Cost) -> Finding {
        if walk.cost <= least {
            self.cheapest(walk)
        } else {
            self.dearer(walk, fewest, least)
        }
    }

    /// Judges a path that reaches an end of a puzzle too large for its best path to be found.
    fn arrived_with_best_unknown(&self, walk: &Walk) -> Finding {
        let is_ours = |outcome: &Outcome| has_path(outcome, &walk.places);
        if self.finder.finds(is_ours) || self.follows_from_order(is_ours) {
            let algorithm = self.marker.rules.algorithm.title();
            return Finding::right(format!(
                "It is the path that {algorithm} finds: cost {}.",
                walk.cost
            ));
        }
        let message = phrase!["It reaches the end, but it is ", self.not_found(walk)];
        Finding::wrong(Fault::Longer, message).with_habit("is not the one that the search finds")
    }

    fn cheapest(&self, walk: &Walk) -> Finding {
        let praise = if self.is_measured_in_moves() {
            format!("a shortest one: {}", counted(walk.places.len() - 1, "move"))
        } else {
            format!("a cheapest one: cost {}", walk.cost)
        };
        let is_ours = |outcome: &Outcome| has_path(outcome, &walk.places);
        let is_right = !requires_found(self.marker)
            || is_ours(&self.finder.outcome())
            || self.finder.can_find(&walk.places, true)
            || self.finder.finds(is_ours)
            || self.follows_from_order(is_ours);
        if is_right {
            return Finding::right(format!("It is {praise}."));
        }
        let message = phrase![format!("It is {praise}. But it is "), self.not_found(walk)];
        Finding::wrong(Fault::Convention, message)
            .with_habit("is a cheapest one, but not the one that the search finds")
    }

    fn dearer(&self, walk: &Walk, fewest: usize, least: Cost) -> Finding {
        let excess = if self.is_measured_in_moves() {
            let moves = walk.places.len() - 1;
            format!(
                "it has {}, {} more than the shortest, {}",
                counted(moves, "move"),
                with_commas(moves.saturating_sub(fewest)),
                with_commas(fewest)
            )
        } else {
            let cost = walk.cost;
            let extra = cost.saturating_sub(least);
            format!("it costs {cost}, {extra} more than the cheapest, {least}")
        };
        // Two actions may lead to the same state at different costs.
        let is_ours = |outcome: &Outcome| {
            has_path(outcome, &walk.places) && outcome.cost() >= Some(walk.cost)
        };
        // A right order has settled the ties, and its path must then be its own.
        let is_found = self.finder.finds(is_ours)
            || self.finder.right_order().is_none() && self.finder.can_find(&walk.places, false);
        if is_found {
            let algorithm = self.marker.rules.algorithm_title();
            let message = format!("It is the path that {algorithm} finds, but {excess}.");
            return if self.accepts_found() {
                Finding::right(message)
            } else {
                Finding::wrong(Fault::Longer, message)
            };
        }
        if self.follows_from_order(is_ours) {
            return Finding::right(
                "It follows from the order given, whose mistake counts only once.",
            );
        }
        if requires_found(self.marker) && self.finder.outcome().cost() != Some(least) {
            let message = phrase!["It reaches the end, but it is ", self.not_found(walk)];
            return Finding::wrong(Fault::Longer, message)
                .with_habit("is not the one that the search finds");
        }
        Finding::wrong(Fault::Longer, format!("It reaches the end, but {excess}."))
    }

    /// Says that `walk` is not the search's path, and where the two part. It follows "it is".
    fn not_found(&self, walk: &Walk) -> Phrase {
        let algorithm = self.marker.rules.algorithm_title();
        if self.marker.strictness == Strictness::AnyTies {
            return match self.finder.right_order() {
                Some(_) => {
                    format!("not the path that {algorithm} finds in the order given.").into()
                }
                None => format!("not a path that {algorithm} can find, with any ties.").into(),
            };
        }
        let outcome = self.finder.outcome();
        let found = outcome
            .way()
            .into_iter()
            .flat_map(|way| way.places(walk.places[0]));
        let mut moves = (0u32..).zip(found.zip(walk.places.iter().copied()));
        let parting = match moves.find(|(_, (right, own))| right != own) {
            Some((number, (right, own))) => phrase![
                ", whose move ",
                with_commas(number),
                " goes to ",
                mention(self.names, right),
                ", not ",
                mention(self.names, own)
            ],
            None => Phrase::default(),
        };
        phrase!["not the path that ", algorithm, " finds", parting, "."]
    }

    /// Whether every move costs 1, so that a path is told by its length.
    fn is_measured_in_moves(&self) -> bool {
        let maze = self.marker.problem.maze();
        maze.is_some_and(|maze| !maze.grid().has_terrain()) && !self.marker.rules.diagonal
            || self.marker.rules.space_kind == SpaceKind::Tiles
    }

    /// Whether the search has a beam that finds no path.
    fn may_lose_the_way(&self) -> bool {
        self.marker.rules.method().has_beam()
            && self.finder.finds(|outcome| outcome.way().is_none())
    }

    fn accepts_found(&self) -> bool {
        self.finder.order.is_some() || wants_found(self.marker)
    }

    /// Whether the student's order is wrong, and ends in a way that passes `test`. That counts only in
    /// an exercise, and not where a program is tested.
    fn follows_from_order(&self, test: impl Fn(&Outcome) -> bool) -> bool {
        let is_exercise = self.marker.is_algorithm_named || !self.marker.ask.is_empty();
        is_exercise
            && self
                .finder
                .outcome_of_wrong_order()
                .as_ref()
                .is_some_and(test)
    }

    /// The verdict on the cost, if one is stated or asked for. It must be `walked`, the cost of the
    /// student's path, if that path is right, and otherwise the cost of any right path.
    fn cost(&self, stated: Option<Figure>, walked: Option<Cost>) -> Option<Finding> {
        // Where there is no way out, there is no cost to ask for.
        let least = match self.best {
            Outcome::GaveUp(_) => self.finder.outcome().cost()?,
            best => best.cost()?,
        };
        let Some(stated) = stated else {
            if !self.marker.ask.cost || walked.is_none() && self.may_lose_the_way() {
                return None;
            }
            let missing =
                Finding::wrong(Fault::Missing, "The cost is asked for, and is not given.");
            return Some(match walked {
                Some(_) => missing.with_habit("has no cost beside it"),
                None => missing,
            });
        };
        let is_right = match walked {
            Some(cost) => stated.is(cost),
            None => self.is_cost_of_a_right_path(stated, least),
        };
        if is_right {
            return Some(Finding::right(format!("Its cost is {stated}.")));
        }
        let message = if let Some(cost) = walked {
            format!("Its cost is {cost}, not {stated}.")
        } else if requires_found(self.marker)
            && let Some(found) = self.finder.outcome().cost()
            && Some(found) != self.best.cost()
        {
            let algorithm = self.marker.rules.algorithm_title();
            format!("The path that {algorithm} finds costs {found}, not {stated}.")
        } else {
            format!("The cheapest cost is {least}, not {stated}.")
        };
        Some(Finding::wrong(Fault::Cost, message))
    }

    fn is_cost_of_a_right_path(&self, stated: Figure, least: Cost) -> bool {
        if stated.is(least) && (!requires_found(self.marker) || self.can_find_best()) {
            return true;
        }
        let has_cost = |outcome: &Outcome| outcome.cost().is_some_and(|cost| stated.is(cost));
        self.accepts_found() && self.finder.finds(has_cost) || self.follows_from_order(has_cost)
    }

    fn can_find_best(&self) -> bool {
        let Some(way) = self.best.way() else {
            return false;
        };
        let start = self.marker.problem.start(self.start).place();
        let path: Vec<Place> = way.places(start).collect();
        self.finder.can_find(&path, true)
    }
}
