//! One test of a program, from its run on the sample to a pass, a counterexample or a question.
//!
//! A program passes if one reading of its sample and its output makes every answer right. It fails only if the
//! failure cannot be put down to how it was set up or read. Anything between is a question.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use super::attempt::{Attempt, KEPT_ITEMS, Parting, output_text};
use super::bugs::Bug;
use super::candidate::{
    MIN_RIGHT_TRIALS, SCREENING_TRIALS, SampleRun, TestCandidate, TrialsOutcome, right_count,
};
use super::claim::Claim;
use super::convention::{
    AnswerForm, Convention, ListStyle, Occurrence, Selector, has_numbered_nodes,
};
use super::family::size;
use super::findings::{Counterexample, Pass, TestQuestion, TestResult, Uncertainty};
use super::investigation::{FirstFailure, Investigation, is_small};
use super::learning::Expectation;
use super::length_audit::{LengthFinding, audit};
use super::plan::{Plan, ShowProgress};
use super::remarks;
use super::search_name::{Intent, SearchName};
use super::setup::{Setup, SetupDoubt};
use super::trials::Trials;
use super::verdict::{Verdict, best_verdict, ruling, verdict};
use crate::classroom::bot::{Ending, Ran};
use crate::model::maze::Maze;
use crate::search::{Options, Problem};

/// How many readings that fit the sample are tried on other problems, and how many that do not.
const MAX_FITTING_SETUPS: usize = 8;
const MAX_UNFITTING_SETUPS: usize = 4;

/// Tests the program of `plan`. `setups` are the readings of its sample, the likeliest first.
pub fn test_program(
    plan: &Plan,
    setups: &[Setup],
    show: ShowProgress,
) -> Result<TestResult, TestQuestion> {
    let session = TestSession { plan, show };
    let runs = session.run_sample(setups)?;
    let candidates = session.candidates(&runs)?;
    let mut failed = Vec::new();
    for candidate in &candidates {
        match candidate.try_all(show)? {
            TrialsOutcome::AllRight(attempts, remaining) => {
                return session.conclude_right(candidate, &attempts, &remaining);
            }
            TrialsOutcome::Wrong { expectation, tried } => {
                failed.push((candidate, expectation, tried))
            }
        }
    }
    let mut misfits = Vec::new();
    for &(candidate, expectation, _) in &failed {
        misfits.push(candidate.misfit(expectation)?);
    }
    let likeliest = failed
        .into_iter()
        .zip(misfits)
        .min_by_key(|&(_, misfit)| misfit);
    let ((candidate, expectation, tried), _) = likeliest.ok_or(TestQuestion::CannotWrite)?;
    session.conclude_wrong(candidate, expectation, tried)
}

struct TestSession<'a> {
    plan: &'a Plan,
    show: ShowProgress<'a>,
}

impl<'a> TestSession<'a> {
    /// Runs the program on its sample, and reads the output under each setup.
    fn run_sample(&self, setups: &'a [Setup]) -> Result<Vec<SampleRun<'a>>, TestQuestion> {
        let plan = self.plan;
        let mut by_input: HashMap<&str, Ran> = HashMap::new();
        let mut runs = Vec::new();
        for setup in setups {
            let ran = match by_input.entry(&setup.sample.typed) {
                Entry::Occupied(entry) => entry.get().clone(),
                Entry::Vacant(entry) => entry
                    .insert(plan.program.run(&setup.sample, plan.timeout)?)
                    .clone(),
            };
            let output = output_text(&ran);
            let problem = &setup.sample.problem;
            let Ok(rules) = problem
                .rules(plan.chosen.or(setup.options))
                .or_else(|_| problem.rules(Options::default()))
            else {
                continue;
            };
            let parting = Parting::of(&output);
            let attempt = Arc::new(Attempt::new(setup.sample.clone(), ran, rules, parting));
            if !matches!(attempt.ran.ending, Ending::Exited(_)) {
                return Err(TestQuestion::Unreadable(attempt, None));
            }
            runs.push(SampleRun {
                plan,
                setup,
                attempt,
                intent: plan.description.intent(&output),
                parting,
            });
        }
        Ok(runs)
    }

    /// The readings worth trying, those under which the program is right on its sample first.
    fn candidates(&self, runs: &[SampleRun<'a>]) -> Result<Vec<TestCandidate<'a>>, TestQuestion> {
        let mut fitting: Vec<(&SampleRun<'a>, Vec<Expectation>)> =
            runs.iter().map(|run| (run, run.expectations())).collect();
        fitting.retain(|(_, expectations)| !expectations.is_empty());
        // A path says far more of the sample than a number that happens to fit.
        let has_way = |expectations: &[Expectation]| {
            !matches!(expectations[0].conventions[0].form, AnswerForm::Length(_))
        };
        if fitting.iter().any(|(run, expectations)| {
            has_way(expectations) && !has_numbered_nodes(&run.setup.sample.problem)
        }) {
            fitting.retain(|(_, expectations)| has_way(expectations));
        }
        if !fitting.is_empty() {
            let candidates = fitting
                .into_iter()
                .filter_map(|(run, expectations)| run.fitted(expectations));
            let mut candidates: Vec<TestCandidate> = candidates.take(MAX_FITTING_SETUPS).collect();
            candidates.sort_by_key(|candidate| !candidate.is_right_on_sample());
            return Ok(candidates);
        }
        let first = runs.first().ok_or(TestQuestion::CannotWrite)?;
        let mut candidates = Vec::new();
        for run in runs
            .iter()
            .filter(|run| run.setup.corrected_flags.is_none())
            .take(MAX_UNFITTING_SETUPS)
        {
            candidates.extend(run.taught_by_trials()?);
        }
        if candidates.is_empty() && !first.attempt.has_crashed() {
            candidates.extend(first.guessed());
        }
        if candidates.is_empty() {
            return Err(TestQuestion::Unreadable(
                first.attempt.clone(),
                first.setup.summary.clone(),
            ));
        }
        Ok(candidates)
    }

    /// Concludes a test in which every path was right, by checking the numbers beside the paths.
    fn conclude_right(
        &self,
        candidate: &TestCandidate,
        attempts: &[Arc<Attempt>],
        remaining: &[Expectation],
    ) -> Result<TestResult, TestQuestion> {
        let trials = &candidate.trials;
        if let Some(flags) = &trials.setup.corrected_flags {
            return Err(TestQuestion::OtherFlags(flags.clone()));
        }
        if attempts.len() > SCREENING_TRIALS && has_same_output(attempts) {
            return Err(TestQuestion::SameOutput);
        }
        let tried = attempts.len();
        if 2 * tried <= self.plan.count {
            return Err(TestQuestion::CannotWrite);
        }
        let noun = trials.setup.sample.problem.noun();
        let mut conventions = Vec::new();
        let mut question = None;
        for expectation in remaining {
            match audit(attempts, &expectation.conventions, self.plan.length) {
                LengthFinding::Absent => conventions.push(expectation.conventions[0]),
                LengthFinding::Right(convention) => conventions.push(convention),
                LengthFinding::CountsPlaces => {
                    question = Some(TestQuestion::CountsPlaces { tried, noun })
                }
                LengthFinding::Doubtful(convention) => {
                    let failure = first_wrong(attempts, convention);
                    let example = failure.counterexample(failure.attempt.clone(), trials);
                    question = Some(TestQuestion::unsure(example, Uncertainty::WhichLength));
                }
                finding @ (LengthFinding::Wrong(convention)
                | LengthFinding::OneTooHigh(convention)) => {
                    let failure = first_wrong(attempts, convention);
                    let mut found = Investigation::new(trials, &failure, self.show).run()?;
                    if matches!(finding, LengthFinding::OneTooHigh(_)) {
                        found.bugs = vec![Bug::CountsCells];
                    }
                    return Ok(TestResult::Failed(found.into()));
                }
            }
        }
        if let Some(question) = question {
            return Err(question);
        }
        let mut remarks = remarks::on_reading(trials, &conventions);
        remarks.extend(remarks::on_limits(trials, attempts, conventions[0].rules));
        Ok(TestResult::Passed(Pass {
            tried,
            noun,
            remarks,
        }))
    }

    /// Concludes a test in which an answer was wrong.
    fn conclude_wrong(
        &self,
        candidate: &TestCandidate,
        expectation: usize,
        tried: usize,
    ) -> Result<TestResult, TestQuestion> {
        let trials = &candidate.trials;
        if let Some(flags) = &trials.setup.corrected_flags {
            return Err(TestQuestion::OtherFlags(flags.clone()));
        }
        let failure = candidate
            .first_failure(expectation, tried)?
            .ok_or(TestQuestion::Slow)?;
        if candidate.fits_sample && has_same_output(&trials.in_order()) {
            return Err(TestQuestion::SameOutput);
        }
        let intent = &candidate.expectations[expectation].intent;
        let investigation = Investigation::new(trials, &failure, self.show);
        if (candidate.is_mostly_misread(expectation)
            || failure.verdict() == Verdict::WrongOrder && self.plan.chosen.algorithm.is_none())
            && !investigation.has_suspect()
            && let Some(other) = candidate.with_fallback(expectation)
        {
            return match other.try_all(self.show)? {
                TrialsOutcome::AllRight(attempts, remaining) => {
                    self.conclude_right(&other, &attempts, &remaining)
                }
                TrialsOutcome::Wrong { expectation, tried } => {
                    self.conclude_wrong(&other, expectation, tried)
                }
            };
        }
        let may_be_built_in = self.may_be_built_in(candidate, &failure);
        let mut found = None;
        // A size that is built in makes a program crash or give up much as some bugs do.
        let may_be_named = match failure.verdict() {
            Verdict::Longer => true,
            Verdict::Crashed => false,
            _ => !trials.setup.may_be_built_in,
        };
        if !may_be_built_in || may_be_named && investigation.has_suspect() {
            let example = investigation.run()?;
            if !may_be_built_in || !example.bugs.is_empty() {
                return self.accuse(candidate, intent, &failure, example);
            }
            found = Some(example);
        }

        let fixed = candidate
            .with_cells_only()
            .ok_or(TestQuestion::CannotWrite)?;
        let (fixed_expectation, fixed_tried) = match fixed.try_all(self.show)? {
            // A size that is built in seldom makes a path too long, so that is worth a question.
            TrialsOutcome::AllRight(attempts, remaining)
                if trials.setup.may_be_built_in && failure.verdict() != Verdict::Longer =>
            {
                return self.conclude_right(&fixed, &attempts, &remaining);
            }
            TrialsOutcome::AllRight(..) => {
                let example = found.map_or_else(|| investigation.run(), Ok)?;
                if misses_way_within_sample(trials, &failure, &example) {
                    return self.accuse(candidate, intent, &failure, example);
                }
                return Err(TestQuestion::unsure(example, Uncertainty::BuiltIn));
            }
            TrialsOutcome::Wrong { expectation, tried } => (expectation, tried),
        };
        let fixed_failure = fixed
            .first_failure(fixed_expectation, fixed_tried)?
            .ok_or(TestQuestion::Slow)?;
        // The same failure on a maze of any size shrinks further.
        if fixed_failure.verdict() == failure.verdict() && !trials.setup.may_be_built_in {
            let example = found.map_or_else(|| investigation.run(), Ok)?;
            return self.accuse(candidate, intent, &failure, example);
        }
        let example = Investigation::new(&fixed.trials, &fixed_failure, self.show).run()?;
        self.accuse(
            &fixed,
            &fixed.expectations[fixed_expectation].intent,
            &fixed_failure,
            example,
        )
    }

    /// Whether a failure may only show that the program has the sample's size or points built in.
    fn may_be_built_in(&self, candidate: &TestCandidate, failure: &FirstFailure) -> bool {
        let setup = candidate.trials.setup;
        let is_unlike_sample =
            |attempt: &Arc<Attempt>| !has_same_frame(&attempt.case.problem, &setup.sample.problem);
        if self.plan.same_size == Some(false) {
            false
        } else if setup.may_be_built_in {
            candidate.trials.in_order().iter().any(is_unlike_sample)
        } else {
            failure.verdict() != Verdict::Longer && is_unlike_sample(&failure.attempt)
        }
    }

    /// Reports `example` as a failure, unless there is a reason to doubt that the program is to blame.
    fn accuse(
        &self,
        candidate: &TestCandidate,
        intent: &Intent,
        failure: &FirstFailure,
        example: Counterexample,
    ) -> Result<TestResult, TestQuestion> {
        match self.uncertainty(candidate, intent, failure, &example) {
            None => Ok(TestResult::Failed(example.into())),
            Some(Uncertainty::SeldomRight | Uncertainty::Misread) if !candidate.fits_sample => {
                Err(TestQuestion::Unreadable(
                    candidate.trials.sample.clone(),
                    candidate.trials.setup.summary.clone(),
                ))
            }
            Some(uncertainty) => Err(TestQuestion::unsure(example, uncertainty)),
        }
    }

    fn uncertainty(
        &self,
        candidate: &TestCandidate,
        intent: &Intent,
        failure: &FirstFailure,
        example: &Counterexample,
    ) -> Option<Uncertainty> {
        let setup = candidate.trials.setup;
        let is_search_given = self.plan.chosen.or(setup.options).algorithm.is_some();
        let is_number = matches!(example.convention.form, AnswerForm::Length(_));
        let is_too_long = example.verdict == Verdict::Longer
            || example.verdict == Verdict::WrongLength && is_number;
        let is_named = !example.bugs.is_empty();
        let others = &candidate.trials.in_order()[1..];
        // A number is right on many a tiny maze by chance, so those that shrinking tried do not count.
        let has_solved_others = if is_number {
            right_length_count(others, &failure.conventions) >= MIN_RIGHT_TRIALS
        } else {
            let log = candidate.trials.log();
            let ways = log[1..]
                .iter()
                .filter(|attempt| best_verdict(attempt, &failure.conventions).is_a_way());
            ways.count() >= MIN_RIGHT_TRIALS
        };
        // Crashes and silence fit many a bug, so a name is evidence only if it explains real answers.
        let is_explained = example.bugs.len() == 1
            && !matches!(
                example.verdict,
                Verdict::Crashed | Verdict::MissedWay | Verdict::Unreadable
            );
        let is_understood = has_solved_others
            && (candidate.fits_sample
                || is_named && example.verdict != Verdict::Crashed
                || !is_number && example.verdict == Verdict::Longer);
        if !is_understood && !is_explained {
            return Some(Uncertainty::SeldomRight);
        }
        if !is_named && is_found_by_position(&candidate.trials.sample, example.convention) {
            return Some(Uncertainty::Misread);
        }
        if has_right_answer_elsewhere(example) {
            return Some(Uncertainty::Misread);
        }
        if is_too_long && !is_search_given && !intent.promises_best {
            return Some(Uncertainty::WhichSearch);
        }
        if example.verdict == Verdict::WrongOrder
            && !is_search_given
            && !(is_named && intent.promises_best)
        {
            return Some(Uncertainty::WhichOrder);
        }
        if setup.doubt == Some(SetupDoubt::UnreadTable) {
            return Some(Uncertainty::Setup(SetupDoubt::UnreadTable));
        }
        if is_named {
            return None;
        }
        match (example.verdict, setup.doubt) {
            (Verdict::Longer, Some(SetupDoubt::UnreadNumbers) | None) => {
                let lengths = audit(others, &failure.conventions, self.plan.length);
                matches!(lengths, LengthFinding::Doubtful(_)).then_some(Uncertainty::OtherCosts)
            }
            (_, Some(doubt)) => Some(Uncertainty::Setup(doubt)),
            (Verdict::Unreadable | Verdict::Incomplete, _) => Some(Uncertainty::Misread),
            (Verdict::Blocked, _)
                if (0..candidate.expectations.len())
                    .any(|index| candidate.is_mostly_misread(index)) =>
            {
                Some(Uncertainty::Misread)
            }
            (Verdict::MissedWay, _)
                if intent.names.contains(&SearchName::Limited) && !is_search_given =>
            {
                Some(Uncertainty::MayGiveUp)
            }
            (Verdict::Hung | Verdict::Flooded, _) if !is_small(&example.attempt) => {
                Some(Uncertainty::MayBeSlow)
            }
            _ if !example.is_repeatable => Some(Uncertainty::Unrepeatable),
            _ => None,
        }
    }
}

/// Whether the program misses a way in a maze that fits inside its sample, though it finds the way in others of that
/// kind. No size or point that is built in would do that.
fn misses_way_within_sample(
    trials: &Trials,
    failure: &FirstFailure,
    example: &Counterexample,
) -> bool {
    let sample = &trials.setup.sample.problem;
    let fits_inside = |problem: &Problem| {
        let grids = problem
            .maze()
            .map(Maze::grid)
            .zip(sample.maze().map(Maze::grid));
        grids.is_some_and(|(own, outer)| {
            own.width() <= outer.width() && own.height() <= outer.height()
        })
    };
    let mut smaller = trials.log();
    smaller.retain(|attempt| {
        fits_inside(&attempt.case.problem) && size(&attempt.case.problem) < size(sample)
    });
    example.verdict == Verdict::MissedWay
        && fits_inside(&example.attempt.case.problem)
        && right_count(&smaller, &failure.conventions) >= MIN_RIGHT_TRIALS
}

/// How many different lengths the program has given rightly. One number that never changes is right now and then.
fn right_length_count(attempts: &[Arc<Attempt>], conventions: &[Convention]) -> usize {
    let mut lengths = Vec::new();
    for attempt in attempts {
        for &convention in conventions {
            let ruling = ruling(attempt, convention);
            if ruling.verdict == Verdict::Right && !lengths.contains(&ruling.claim) {
                lengths.push(ruling.claim);
            }
        }
    }
    lengths.len()
}

/// Whether the answer is one of several bare numbers, each for some named node. Other nodes would move it.
fn is_found_by_position(sample: &Attempt, convention: Convention) -> bool {
    let (AnswerForm::Length(field), Some(section)) =
        (convention.form, sample.sections.get(&convention.section))
    else {
        return false;
    };
    let problem = &sample.case.problem;
    let has_named_nodes = problem.graph().is_some() && !has_numbered_nodes(problem);
    has_named_nodes
        && !field.selector.is_about_end
        && field.selector.alike(&section.printout).len() > 2
}

/// Whether another list under the same words is right, so that the wrong one may not be meant as the answer.
fn has_right_answer_elsewhere(example: &Counterexample) -> bool {
    let AnswerForm::Path(selector, style) = example.convention.form else {
        return false;
    };
    let style = ListStyle {
        omits_end: false,
        ..style
    };
    let mut occurrences = (0..KEPT_ITEMS)
        .flat_map(|index| [Occurrence::FromFirst(index), Occurrence::FromLast(index)]);
    occurrences.any(|occurrence| {
        let selector = Selector {
            occurrence,
            is_about_end: false,
            ..selector
        };
        let other = Convention {
            form: AnswerForm::Path(selector, style),
            ..example.convention
        };
        let ruling = ruling(&example.attempt, other);
        ruling.verdict == Verdict::Right && matches!(ruling.claim, Claim::Path(_))
    })
}

fn has_same_output(attempts: &[Arc<Attempt>]) -> bool {
    attempts.windows(2).all(|pair| {
        pair[0].ran.output == pair[1].ran.output && pair[0].ran.ending == pair[1].ran.ending
    })
}

/// Whether two problems have the same size and points. Only a maze's ever change.
fn has_same_frame(one: &Problem, other: &Problem) -> bool {
    let frame = |problem: &Problem| {
        let grid = problem.maze()?.grid();
        let points: Vec<_> = problem
            .starts()
            .chain(problem.ends())
            .map(|point| point.place())
            .collect();
        Some((grid.width(), grid.height(), points))
    };
    frame(one) == frame(other)
}

/// The first of `attempts` that is wrong under `convention`, or else the sample.
fn first_wrong(attempts: &[Arc<Attempt>], convention: Convention) -> FirstFailure {
    let index = attempts
        .iter()
        .position(|attempt| verdict(attempt, convention) != Verdict::Right)
        .unwrap_or(0);
    FirstFailure {
        attempt: attempts[index].clone(),
        tried: index + 1,
        conventions: vec![convention],
    }
}
