//! Checks the numbers that a program prints beside its paths, once all the paths are known to be right.
//!
//! One run cannot tell a wrong length from a number that measures something else. Over hundreds of runs, a length
//! follows the path and a count of steps explored does not.

use std::sync::Arc;

use super::attempt::Attempt;
use super::claim::{Claim, OutputView};
use super::convention::{
    AnswerForm, Convention, ItemKind, LengthField, LengthUnit, Selector, has_numbered_nodes,
};
use super::learning::selectors;
use super::path_size::PathSize;
use super::plan::LengthRule;
use super::verdict::ruling;
use crate::classroom::homework::{Figure, Quantity};

/// A label that occurs more often than this in one run belongs to debugging output.
const MAX_OCCURRENCES: usize = 2;
/// A number that is right in this share of the runs is meant as the length.
const USUALLY_RIGHT: f64 = 0.9;

/// What the numbers beside the paths turn out to be.
#[derive(Clone, Copy)]
pub enum LengthFinding {
    /// No number is the length.
    Absent,
    /// Under this convention, a number is always right.
    Right(Convention),
    /// A number is always right, but it counts the places, which may be the bug.
    CountsPlaces,
    /// A number counts the places, and under this convention it should count the moves.
    OneTooHigh(Convention),
    /// Under this convention, a number that is surely the length is wrong.
    Wrong(Convention),
    /// Under this convention, a number that may be the length is wrong.
    Doubtful(Convention),
}

impl LengthFinding {
    const fn gravity(self) -> u8 {
        match self {
            Self::Absent => 0,
            Self::Right(_) => 1,
            Self::CountsPlaces => 2,
            Self::Doubtful(_) => 3,
            Self::Wrong(_) | Self::OneTooHigh(_) => 4,
        }
    }
}

/// How well one number fits the paths, in one unit.
struct Tally {
    convention: Convention,
    field: LengthField,
    right_share: f64,
    /// By how much the number is too high, if that is the same in every run.
    offset: Option<f64>,
}

/// A run, and the size of the path that it gave.
struct MeasuredRun<'a> {
    attempt: &'a Attempt,
    size: PathSize,
}

/// Audits `attempts`, by `conventions`. The first attempt that has a path shows which numbers there are.
pub fn audit(
    attempts: &[Arc<Attempt>],
    conventions: &[Convention],
    rule: Option<LengthRule>,
) -> LengthFinding {
    let Some(&first) = conventions.first() else {
        return LengthFinding::Absent;
    };
    if matches!(first.form, AnswerForm::Length(_)) {
        let findings = conventions.iter().filter_map(|&convention| {
            let AnswerForm::Length(field) = convention.form else {
                return None;
            };
            let is_explicit = field.selector.kind == ItemKind::Number(Quantity::Places);
            Some(by_unit(convention, field, rule, is_explicit))
        });
        return findings
            .min_by_key(|finding| finding.gravity())
            .unwrap_or(LengthFinding::Absent);
    }
    let section = attempts.iter().find_map(|attempt| {
        let has_path = matches!(ruling(attempt, first).claim, Claim::Path(_));
        attempt.sections.get(&first.section).filter(|_| has_path)
    });
    let Some(section) = section.filter(|_| rule != Some(LengthRule::Unchecked)) else {
        return LengthFinding::Absent;
    };
    let mut numbers: Vec<Selector> = selectors(&section.printout)
        .into_iter()
        .map(|(selector, _)| selector)
        .collect();
    numbers.retain(|selector| matches!(selector.kind, ItemKind::Number(quantity) if quantity != Quantity::Effort));
    if numbers.is_empty() {
        return LengthFinding::Absent;
    }
    let mut tallies = Vec::new();
    for &convention in conventions {
        let runs = measured_runs(attempts, convention);
        for &selector in &numbers {
            tallies.extend(
                LengthUnit::ALL
                    .into_iter()
                    .filter_map(|unit| tally(&runs, convention, LengthField { selector, unit })),
            );
        }
    }
    let mut gravest = LengthFinding::Absent;
    for selector in numbers {
        // Any of the numbers that share a label may be the length.
        let is_alike = |tally: &&Tally| {
            (tally.field.selector.label, tally.field.selector.kind)
                == (selector.label, selector.kind)
        };
        let alike: Vec<&Tally> = tallies.iter().filter(is_alike).collect();
        let is_repeated = Selector {
            is_about_end: false,
            ..selector
        }
        .alike(&section.printout)
        .len()
            > MAX_OCCURRENCES;
        let is_named = !is_repeated
            && matches!(
                selector.kind,
                ItemKind::Number(Quantity::Length | Quantity::Places)
            );
        let finding = finding(&alike, is_named, is_repeated, rule);
        if finding.gravity() > gravest.gravity() {
            gravest = finding;
        }
    }
    gravest
}

fn measured_runs(attempts: &[Arc<Attempt>], convention: Convention) -> Vec<MeasuredRun<'_>> {
    let mut runs = Vec::new();
    for attempt in attempts
        .iter()
        .filter(|attempt| !attempt.case.is_approximate)
    {
        if let Claim::Path(path) = ruling(attempt, convention).claim
            && let Some(size) = PathSize::of(&path, &attempt.case.problem, convention.rules)
        {
            runs.push(MeasuredRun { attempt, size });
        }
    }
    runs
}

/// The tally of a number that is printed in most runs, and is not just the name of the start or the end.
fn tally(runs: &[MeasuredRun], convention: Convention, field: LengthField) -> Option<Tally> {
    let mut printed: Vec<(Figure, &MeasuredRun)> = Vec::new();
    for run in runs {
        let view = OutputView {
            attempt: run.attempt,
            convention,
        };
        let last_start = view.problem().start_count() - 1;
        printed.extend(view.length(field, last_start).map(|number| (number, run)));
    }
    let is_a_name = |&(number, run): &(Figure, &MeasuredRun)| {
        let problem = &run.attempt.case.problem;
        has_numbered_nodes(problem)
            && problem
                .starts()
                .chain(problem.ends())
                .any(|point| point.label() == number.to_string())
    };
    if 2 * printed.len() <= runs.len() || printed.iter().all(is_a_name) {
        return None;
    }
    let right = printed
        .iter()
        .filter(|(number, run)| run.size.is(*number, field.unit, convention.rules));
    let offsets: Vec<f64> = printed
        .iter()
        .map(|(number, run)| number.value - run.size.in_unit(field.unit))
        .collect();
    let is_constant = offsets.len() > 2
        && offsets
            .iter()
            .all(|offset| (offset - offsets[0]).abs() < 0.01);
    // A program may charge for the cell under its start or its end in a way of its own.
    let has_terrain = |run: &MeasuredRun| {
        run.attempt
            .case
            .problem
            .maze()
            .is_some_and(|maze| maze.grid().has_terrain())
    };
    Some(Tally {
        convention: Convention {
            length: Some(field),
            ..convention
        },
        field,
        right_share: right.count() as f64 / printed.len() as f64,
        offset: (is_constant && !runs.iter().any(has_terrain)).then(|| offsets[0]),
    })
}

/// What one label's number is, given its tallies in every unit.
fn finding(
    tallies: &[&Tally],
    is_named: bool,
    is_repeated: bool,
    rule: Option<LengthRule>,
) -> LengthFinding {
    if let Some(tally) = tallies.iter().find(|tally| tally.right_share == 1.0) {
        let field = tally.field;
        // A number with no name beside a list may say how many places follow.
        let heads_list = matches!(tally.convention.form, AnswerForm::Path(..))
            && field.selector.kind == ItemKind::Number(Quantity::Unnamed);
        let is_explicit = heads_list || field.selector.kind == ItemKind::Number(Quantity::Places);
        if is_repeated && field.unit == LengthUnit::Places {
            return LengthFinding::Absent;
        }
        return by_unit(tally.convention, field, rule, is_explicit);
    }
    let shifted = tallies.iter().find(|tally| tally.offset.is_some());
    let closest = tallies
        .iter()
        .rev()
        .max_by(|one, other| one.right_share.total_cmp(&other.right_share));
    let Some(tally) = shifted.or(closest).filter(|_| !is_repeated) else {
        return LengthFinding::Absent;
    };
    let follows_path = tally.offset.is_some() || tally.right_share >= USUALLY_RIGHT;
    // Some count only the cells between the start and the end.
    let counts_inner_places = tally.offset.is_some_and(|offset| offset.round() == -1.0);
    if is_named && follows_path && !counts_inner_places
        || rule.is_some() && (is_named || follows_path)
    {
        LengthFinding::Wrong(tally.convention)
    } else if is_named || follows_path {
        LengthFinding::Doubtful(tally.convention)
    } else {
        LengthFinding::Absent
    }
}

/// The finding for a number that is always right in its unit, which `rule` may forbid.
fn by_unit(
    convention: Convention,
    field: LengthField,
    rule: Option<LengthRule>,
    is_explicit: bool,
) -> LengthFinding {
    let counts_places = field.unit == LengthUnit::Places;
    let counts_moves = field.unit == LengthUnit::Moves || field.unit == LengthUnit::Cost;
    match rule {
        None if counts_places && !is_explicit => LengthFinding::CountsPlaces,
        Some(LengthRule::Moves) if counts_places => {
            LengthFinding::OneTooHigh(with_unit(convention, field, LengthUnit::Moves))
        }
        Some(LengthRule::Cells)
            if counts_moves && matches!(convention.form, AnswerForm::Length(_)) =>
        {
            LengthFinding::Wrong(with_unit(convention, field, LengthUnit::Places))
        }
        _ => LengthFinding::Right(convention),
    }
}

fn with_unit(convention: Convention, field: LengthField, unit: LengthUnit) -> Convention {
    let field = LengthField { unit, ..field };
    match convention.form {
        AnswerForm::Length(_) => Convention {
            form: AnswerForm::Length(field),
            ..convention
        },
        _ => Convention {
            length: Some(field),
            ..convention
        },
    }
}
