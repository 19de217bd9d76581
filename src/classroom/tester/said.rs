//! What a program said of a case, how right that is, and whether an imitation would have said the same.

use std::collections::BTreeSet;
use std::time::Duration;

use super::files::Case;
use super::imitation::{Forecast, place_of, size_in_spots};
use super::output::Output;
use super::style::Style;
use crate::classroom::bot::{Ending, MAX_OUTPUT_BYTES, Ran};
use crate::classroom::homework::{
    Fault, Given, Kind, Mark, Marker, Piece, Strictness, Work, places,
};
use crate::files::document::Ask;
use crate::files::format::ReadError;

use crate::search::{Algorithm, Cost, Guarantee, HeuristicAudit, Place, Problem, Rules, Solver};
use crate::support::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// It makes sense, but is not the best.
    Worse,
    Wrong,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Answered,
    Silent,
    Crashed,
    Hung,
    Flooded,
}

pub struct Wrong {
    pub message: String,
    /// A right answer.
    pub right: String,
    /// What can be shown of the wrong one.
    pub mark: Mark,
}

pub struct Attempt {
    pub case: Case,
    pub ran: Ran,
    pub output: Result<Output, ReadError>,
    rules: Rules,
}

impl Attempt {
    pub fn new(mut ran: Ran, case: Case, rules: Rules) -> Self {
        // Colours are no part of an answer.
        if let Ok(text) = str::from_utf8(&ran.output) {
            ran.output = anstream::adapter::strip_str(text).to_string().into_bytes();
        }
        let output = Output::read(&ran.output, &case.problem, rules);
        // Thousands of attempts are kept.
        ran.output.drain(..ran.output.len().saturating_sub(1 << 16));
        ran.output.shrink_to_fit();
        Self {
            case,
            ran,
            output,
            rules,
        }
    }

    pub fn pieces(&self) -> &[Piece] {
        self.output.as_ref().map_or(&[], |output| &output.pieces)
    }

    pub fn has(&self, is_wanted: impl Fn(&Work) -> bool) -> bool {
        self.pieces().iter().any(|piece| is_wanted(&piece.work))
    }

    pub fn is_right(&self, styles: &[Style]) -> bool {
        styles
            .iter()
            .any(|&style| self.grade(style) == Grade::Right)
    }

    pub fn manner(&self) -> Manner {
        match self.ran.ending {
            Ending::Hung => Manner::Hung,
            Ending::Flooded => Manner::Flooded,
            // A program may exit with 1 to say that there is no way out, and C's may with anything.
            Ending::Exited(status)
                if !status.success()
                    && (status.code().is_none()
                        || !self.ran.errors.is_empty()
                        || self.ran.output.is_empty()) =>
            {
                Manner::Crashed
            }
            Ending::Exited(_) if self.output.is_ok() => Manner::Answered,
            Ending::Exited(_) => Manner::Silent,
        }
    }

    fn marker(&self, rules: Rules, strictness: Strictness) -> Marker<'_> {
        Marker {
            problem: &self.case.problem,
            rules,
            strictness,
            ask: Ask::default(),
            is_algorithm_named: false,
            plain_a_star: None,
        }
    }

    /// What it gives for each start. Words that hold no answer are taken to say that there is no way out.
    fn given(&self, style: Style) -> Result<Vec<Given>, ReadError> {
        let (problem, none) = (&self.case.problem, || Given {
            path: Some(Work::NoWayOut),
            ..Given::default()
        });
        match &self.output {
            Ok(output) => self
                .marker(style.rules, Strictness::AnyTies)
                .sort(style.reread(output, problem)),
            Err(_) => Ok(vec![none(); problem.start_count()]),
        }
    }

    pub fn grade(&self, style: Style) -> Grade {
        let given = matches!(self.manner(), Manner::Answered | Manner::Silent)
            .then(|| self.given(style).ok())
            .flatten();
        let Some(given) = given else {
            return Grade::Wrong;
        };
        let is_allowed = |(start, given): (usize, &Given)| {
            let list = given.order.as_deref().map(places);
            list.is_none_or(|list| {
                self.marker(style.rules, Strictness::AnyTies)
                    .is_an_order(start, &list)
            })
        };
        if !given.iter().enumerate().all(is_allowed) {
            return Grade::Wrong;
        }
        match self.path_fault(style, &given).map(|mark| mark.fault) {
            None => Grade::Right,
            Some(Some(Fault::Longer | Fault::Cost | Fault::Missing)) => Grade::Worse,
            Some(_) => Grade::Wrong,
        }
    }

    /// The first path or cost that is worse than the algorithm promises.
    fn path_fault(&self, style: Style, given: &[Given]) -> Option<Mark> {
        let (problem, rules) = (&self.case.problem, self.rules);
        let marker = self.marker(
            Rules {
                coordinates: rules.coordinates,
                ..rules.optimal()
            },
            Strictness::Exact,
        );
        let bfs = Rules::unchecked(rules.space_kind, rules.optimal().options(), Algorithm::Bfs);
        given.iter().enumerate().find_map(|(start, given)| {
            let best = Solver::new(problem, marker.rules).solve(start).outcome;
            let fewest = || {
                Solver::new(problem, bfs)
                    .solve(start)
                    .outcome
                    .way()
                    .map(|way| way.moves())
            };
            let counts_moves = style.counts_moves && given.path.is_some();
            let claim = Given {
                cost: given.cost.filter(|_| !counts_moves),
                ..given.clone()
            };
            let Some(mark) = marker.mark_path(start, &claim, &best) else {
                let is_answered = given.order.is_some() || best.cost().is_none();
                return (!is_answered).then(|| Mark::missing(start, Kind::Path));
            };
            let moves = if given.path.is_some() {
                Some(mark.places.len() - 1)
            } else {
                fewest()
            };
            let is_length = given
                .cost
                .zip(moves)
                .is_some_and(|(stated, moves)| stated.is(Cost::whole(moves as u32)));
            if mark.fault.is_none()
                && counts_moves
                && given.cost.is_some()
                && best.cost().is_some()
                && !is_length
            {
                return marker
                    .mark_path(start, given, &best)
                    .filter(|mark| mark.fault.is_some());
            }
            let is_dearer = given
                .cost
                .zip(best.cost())
                .is_some_and(|(stated, least)| stated.value > least.to_f64());
            let is_excused = match (mark.fault?, rules.guarantee()) {
                (Fault::Longer, Guarantee::FewestMoves) => {
                    moves == fewest()
                        && !matches!(given.path, Some(Work::Traced { strays: 1.., .. }))
                }
                (Fault::Cost, Guarantee::FewestMoves) => {
                    given.path.is_none() && (is_length || is_dearer && !self.promises_best())
                }
                (Fault::Longer, _) => !self.promises_best(),
                (Fault::Cost, _) => given.path.is_none() && is_dearer && !self.promises_best(),
                _ => false,
            };
            (!is_excused).then_some(mark)
        })
    }

    fn promises_best(&self) -> bool {
        let (problem, rules) = (&self.case.problem, self.rules);
        let audit = HeuristicAudit::of_harmful_flaws(problem, rules);
        rules.caveat(problem).is_none()
            && audit.overestimate.is_none()
            && audit.inconsistency.is_none()
    }

    pub fn wrong(&self, style: Style, timeout: Duration) -> Wrong {
        let problem = &self.case.problem;
        let marked = self.given(style).and_then(|given| {
            let marker = self.marker(style.rules, Strictness::AnyTies);
            let orders = given
                .iter()
                .enumerate()
                .filter_map(|(start, given)| Some(marker.mark_order(start, given.order.as_ref()?)));
            let order = orders
                .collect::<Result<Vec<_>, _>>()?
                .into_iter()
                .find(|mark| mark.fault.is_some());
            Ok(order.or_else(|| self.path_fault(style, &given)))
        });
        let mark = marked.as_ref().ok().cloned().flatten();
        let start = mark.as_ref().map_or(0, |mark| mark.start);
        let from = if problem.start_count() > 1 {
            format!(" from {}", printable(problem.start(start).label()))
        } else {
            String::new()
        };
        let message = match (
            self.manner(),
            self.ran.ending,
            self.output.as_ref().err().or(marked.as_ref().err()),
            &mark,
        ) {
            (Manner::Hung, ..) => {
                format!(
                    "It was still running after {} s (see --timeout).",
                    timeout.as_secs_f64()
                )
            }
            (Manner::Flooded, ..) => format!(
                "It flooded its output with over {} MiB.",
                MAX_OUTPUT_BYTES >> 20
            ),
            (Manner::Crashed, Ending::Exited(status), ..) => format!("It crashed ({status})."),
            (_, _, Some(error), _) => {
                // Its other lines quote the output, which is shown whole.
                format!(
                    "Its answer cannot be read: {}.",
                    error.to_string().lines().next().unwrap_or_default()
                )
            }
            (.., Some(mark)) => format!("Its answer{from} is wrong. {}", mark.message),
            _ => "Its answer is wrong.".to_owned(),
        };
        let best = Solver::new(problem, self.rules.optimal())
            .solve(start)
            .outcome;
        let right = match best.way().zip(best.cost()) {
            Some((way, cost)) => format!("A best path{from} is {way}, which costs {cost}."),
            None => format!("There is no way out{from}."),
        };
        let mut mark = mark.unwrap_or_else(|| Mark::missing(start, Kind::Path));
        if self.manner() != Manner::Answered {
            mark.message = message.clone().into();
        }
        Wrong {
            message,
            right,
            mark,
        }
    }

    /// Whether it says that there is no way out, or ends with no answer.
    pub fn finds_no_way(&self, style: Style) -> bool {
        let none: Vec<_> = self
            .case
            .problem
            .starts()
            .map(|_| Forecast::default())
            .collect();
        self.is_as_forecast(style, &none)
    }

    /// `forecasts` has one for each start.
    pub fn is_as_forecast(&self, style: Style, forecasts: &[Forecast]) -> bool {
        let finds_none = forecasts.iter().any(|forecast| forecast.path.is_empty());
        let mut spots = forecasts
            .iter()
            .flat_map(|forecast| forecast.path.iter().chain(&forecast.order));
        let says_negative = self
            .ran
            .output
            .windows(2)
            .any(|pair| pair[0] == b'-' && pair[1].is_ascii_digit());
        match self.manner() {
            Manner::Hung | Manner::Flooded => false,
            Manner::Crashed => finds_none || forecasts.iter().any(|forecast| forecast.may_crash),
            Manner::Silent => finds_none || says_negative && spots.any(|&(x, y)| x < 0 || y < 0),
            Manner::Answered => self.given(style).is_ok_and(|given| {
                given
                    .iter()
                    .zip(forecasts)
                    .all(|(given, forecast)| self.is_same(style, given, forecast))
            }),
        }
    }

    fn is_same(&self, style: Style, given: &Given, forecast: &Forecast) -> bool {
        let problem: &Problem = &self.case.problem;
        let place = |spot| place_of(problem, spot);
        let [order, path] = [&forecast.order, &forecast.path]
            .map(|spots| spots.iter().copied().map(place).collect::<Vec<_>>());
        let is_same_path = match &given.path {
            None => true,
            Some(Work::Moves(moves)) => moves.moves().eq(forecast.moves.iter().copied()),
            Some(Work::List(_, list)) => {
                let list = places(list);
                path == list || path.get(1..) == Some(&list)
            }
            Some(Work::Traced { way, .. }) => {
                let marks = self.pieces().iter().filter_map(|piece| {
                    if let Work::Drawing(marks) = &piece.work {
                        Some(marks)
                    } else {
                        None
                    }
                });
                let is_point = |&place: &Place| {
                    problem.end_at(place).is_some()
                        || problem.starts().any(|start| start.place() == place)
                };
                let size = size_in_spots(problem);
                let wrapped = forecast
                    .path
                    .iter()
                    .map(|&(x, y)| place((x.rem_euclid(size.0), y.rem_euclid(size.1))));
                let drawn: BTreeSet<Place> = wrapped.filter(|place| !is_point(place)).collect();
                marks.into_iter().any(|marks| *marks == drawn)
                    || problem.start_count() > 1 && *way == path
            }
            Some(_) => path.is_empty(),
        };
        let cost = if style.counts_moves && given.path.is_some() {
            forecast.moves.len() as f64
        } else {
            forecast.cost
        };
        // With no way out, a program prints any number.
        let is_same_cost = given.cost.is_none_or(|stated| {
            if path.is_empty() {
                stated.value <= 0.0 || stated.value >= 1e6 || given.path.is_some()
            } else {
                stated.is_near(cost)
            }
        });
        let is_silent = given.path.is_none() && given.cost.is_none() && given.order.is_none();
        is_same_path
            && is_same_cost
            && (!is_silent || path.is_empty())
            && given
                .order
                .as_ref()
                .is_none_or(|list| places(list) == order)
    }
}
