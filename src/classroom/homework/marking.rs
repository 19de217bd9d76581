//! Marking an answer against a document, and what that gives.

pub use super::answer::Kind;
use super::answer::{self, Listed, Piece, answer_text};
use super::matching::Given;
use super::{drawings, filled_sheet, matching, orders, paths, puzzle_doubts, review};
use crate::files::document::{Ask, Document};
use crate::files::format::ReadError;
use crate::present::explain::Phrase;
use crate::search::{OptionError, Options, Outcome, Place, Problem, Rules, Run, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A part that is wanted is not there, or a start is wrongly said to have no way out.
    Missing,
    /// The path has a move that cannot be made.
    Blocked,
    /// The path or the list is right as far as it goes.
    Unfinished,
    Longer,
    /// The list is right by other rules or with other coordinates, or lacks only its first or last cell.
    Convention,
    Step,
    /// A step has the right place, and a wrong g, h or f.
    Numbers,
    Cost,
}

impl Fault {
    pub const fn name(self) -> &'static str {
        [
            "missing",
            "blocked",
            "unfinished",
            "longer",
            "convention",
            "step",
            "numbers",
            "cost",
        ][self as usize]
    }
}

/// One path or one list, marked.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The start's place among those of its problem.
    pub start: usize,
    pub kind: Kind,
    /// A list as it was given, so a cell may be a wall or outside the maze. For a path, the start
    /// and then the places walked until it fails.
    pub places: Vec<Place>,
    /// `None` if it is right.
    pub fault: Option<Fault>,
    /// The first wrong or missing step of a list, or move of a path, counting from 1.
    pub first_wrong: Option<u32>,
    pub message: Phrase,
    /// The mistake in words that fit any maze, to follow "The order", where more is known than the fault.
    pub habit: Option<String>,
    /// From 0 to 1, and 1 only if it is right.
    pub points: f64,
    /// The places of the search that it was marked against, if that settled ties as the list does.
    pub key: Option<Vec<Place>>,
}

impl Mark {
    pub fn missing(start: usize, kind: Kind) -> Self {
        let message = format!("There is no {} for this start.", kind.name()).into();
        Self {
            start,
            kind,
            places: Vec::new(),
            fault: Some(Fault::Missing),
            first_wrong: None,
            message,
            habit: None,
            points: 0.0,
            key: None,
        }
    }
}

/// Which orders of places are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// The one that the rules give.
    Exact,
    /// Every one that the algorithm allows.
    AnyTies,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// By start, a list before a path. It is empty only if the answer needs review.
    pub marks: Vec<Mark>,
    /// Quotes the lines that were passed over, if any were.
    pub ignored: Option<String>,
    /// Why a person must mark the answer, with the line to look at.
    pub review: Option<String>,
}

impl Report {
    pub const fn for_review(reason: String) -> Self {
        Self {
            marks: Vec::new(),
            ignored: None,
            review: Some(reason),
        }
    }

    pub fn right(&self) -> usize {
        self.marks
            .iter()
            .filter(|mark| mark.fault.is_none())
            .count()
    }

    pub fn first_fault(&self) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.fault.is_some())
    }

    /// The mean of its marks' points.
    pub fn points(&self) -> f64 {
        self.marks.iter().map(|mark| mark.points).sum::<f64>() / self.marks.len().max(1) as f64
    }

    /// The labels of the starts that have no mark: unless orders are asked for, an answer of lists may leave some out.
    pub fn unmarked<'p>(&self, problem: &'p Problem) -> Vec<&'p str> {
        let is_marked = |index: &usize| {
            self.marks
                .binary_search_by_key(index, |mark| mark.start)
                .is_ok()
        };
        (0..problem.start_count())
            .filter(|index| !is_marked(index))
            .map(|index| problem.start(index).label())
            .collect()
    }
}

#[derive(Clone, Copy)]
pub struct Marker<'p> {
    pub problem: &'p Problem,
    pub rules: Rules,
    pub strictness: Strictness,
    pub ask: Ask,
    /// Whether a flag or the file names the algorithm, so that a path must be the one it finds.
    pub is_algorithm_named: bool,
    /// Plain A*, if a flawed h made another search the default. An exercise's h is often flawed on
    /// purpose, so an answer may follow either search.
    pub plain_a_star: Option<Rules>,
}

impl<'p> Marker<'p> {
    /// With `flags` on top of the document's options. Fails if the search gives up, as there is then no key.
    pub fn new(
        document: &'p Document<Problem>,
        flags: Options,
        strictness: Strictness,
    ) -> Result<Self, OptionError> {
        let problem = document.problem();
        let rules = problem.choose_search(flags.or(document.search))?.rules;
        let trusting_h = document.rules(flags)?;
        if rules.may_give_up() {
            Solver::new(problem, rules)
                .outcomes()
                .filter(|outcome| !outcome.is_answer())
                .try_for_each(|outcome| outcome.into_result().map(drop))?;
        }
        Ok(Self {
            problem,
            rules,
            strictness,
            ask: document.ask,
            is_algorithm_named: flags.or(document.search).algorithm.is_some(),
            plain_a_star: (trusting_h != rules).then_some(trusting_h),
        })
    }

    /// Marks the text of one answer, or says why it needs review. Fails if it is not text, is too large,
    /// or has a list that cannot be judged.
    pub fn mark(self, bytes: &[u8]) -> Result<Report, ReadError> {
        let text = answer_text(bytes)?;
        let report = self.mark_text(&text)?;
        let (Some(rules), None) = (self.plain_a_star, &report.review) else {
            return Ok(report);
        };
        let by_a_star = Self { rules, ..self }.mark_text(&text)?;
        let is_better = by_a_star.review.is_some() || by_a_star.points() > report.points();
        let is_wrong = report.first_fault().is_some();
        Ok(if is_wrong && is_better {
            by_a_star
        } else {
            report
        })
    }

    fn mark_text(self, text: &str) -> Result<Report, ReadError> {
        let Some(pieces) = filled_sheet::read(text, self.problem, self.rules) else {
            let findings = answer::findings(text, self.problem, self.rules)?;
            return review::weigh(self, self.empty_run().space(), findings);
        };
        Ok(match pieces.and_then(|pieces| self.sort(pieces)) {
            Ok(starts) => {
                let marks = self.mark_starts(&starts)?;
                match puzzle_doubts::about_tile_moves(
                    self,
                    self.empty_run().space(),
                    &starts,
                    &marks,
                ) {
                    Some(doubt) => {
                        Report::for_review(format!("Look at the sheet's path: {doubt}."))
                    }
                    None => Report {
                        marks,
                        ignored: None,
                        review: None,
                    },
                }
            }
            Err(error) => Report::for_review(format!("Look at the sheet: {}.", error.headline())),
        })
    }

    /// The marks for what is given for each start. There is at least one.
    pub(super) fn mark_starts(self, starts: &[Given]) -> Result<Vec<Mark>, ReadError> {
        let run = self.empty_run();
        let wants_paths =
            self.ask.path || self.ask.is_empty() && starts.iter().any(|given| given.path.is_some());
        let has_routes = wants_paths
            || self.ask.cost
            || starts
                .iter()
                .any(|given| given.path.is_some() || given.cost.is_some());
        let mut best =
            has_routes.then(|| Solver::new(self.problem, self.rules.optimal()).outcomes());
        let mut marks = Vec::new();
        for (start, given) in starts.iter().enumerate() {
            match &given.order {
                Some(list) if given.order_may_omit_goal => {
                    marks.push(orders::mark_expanded(self, start, list)?)
                }
                Some(list) => marks.push(orders::mark(self, start, list)?),
                None => marks.extend(self.ask.order.then(|| Mark::missing(start, Kind::Order))),
            }
            let Some(best) = best.as_mut().and_then(Iterator::next) else {
                continue;
            };
            let mark = paths::mark(self, &run, start, given, &best, wants_paths);
            if mark
                .as_ref()
                .is_some_and(|mark| paths::needs_the_best(self, mark))
            {
                best.into_result().map_err(|error| {
                    ReadError::new(format!(
                        "the path or its cost may be the best, but that is not known: {error}"
                    ))
                })?;
            }
            marks.extend(mark);
        }
        if marks.is_empty() {
            marks.push(Mark::missing(0, Kind::Path));
        }
        Ok(marks)
    }

    /// A run that takes nothing, for its names and costs.
    fn empty_run(self) -> Run {
        Run::following(self.problem, 0, self.rules, &[])
    }

    /// What the pieces of an answer give for each start.
    pub fn sort(self, pieces: Vec<Piece>) -> Result<Vec<Given>, ReadError> {
        let run = self.empty_run();
        matching::by_start(
            self,
            run.space(),
            drawings::traced(self, run.space(), pieces)?,
        )
    }

    /// Whether a list is right, which is far quicker to tell than why it is not.
    pub fn is_an_order(self, start: usize, list: &[Place]) -> bool {
        orders::is_right(self, start, list)
    }

    pub fn mark_order(self, start: usize, list: &[Listed]) -> Result<Mark, ReadError> {
        orders::mark(self, start, list)
    }

    /// The mark for a path and its cost, if either is given.
    pub fn mark_path(self, start: usize, given: &Given, best: &Outcome) -> Option<Mark> {
        paths::mark(self, &self.empty_run(), start, given, best, false)
    }
}
