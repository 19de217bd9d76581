//! One reading of the sample together with the conventions that fit it, and how the program fares under them.

use std::io;
use std::sync::Arc;

use super::attempt::{Attempt, Parting};
use super::convention::{AnswerForm, Convention};
use super::investigation::FirstFailure;
use super::learning::{Expectation, Learner};
use super::mazes::PointSource;
use super::parallel::find_in_order;
use super::plan::{Plan, Progress, ShowProgress};
use super::rule_sets;
use super::search_name::Intent;
use super::setup::Setup;
use super::trials::{TrialStyle, Trials, Variation};
use super::verdict::{Verdict, best_verdict, verdict};

/// So many trials are enough to tell which reading a program follows.
pub const SCREENING_TRIALS: usize = 12;
const TRIALS_AFTER_A_HANG: usize = 36;
/// A program that is right on so many trials has shown that it is understood.
pub const MIN_RIGHT_TRIALS: usize = 3;

/// The program's run on the sample, under one reading of that.
pub struct SampleRun<'a> {
    pub plan: &'a Plan,
    pub setup: &'a Setup,
    pub attempt: Arc<Attempt>,
    pub intent: Intent,
    pub parting: Parting,
}

/// A reading of the sample and of the output, to be held for every later run.
pub struct TestCandidate<'a> {
    pub trials: Trials<'a>,
    /// One for each answer that the program prints.
    pub expectations: Vec<Expectation>,
    /// Whether the conventions were learnt from the sample itself, and not from later trials.
    pub fits_sample: bool,
}

/// How a program fares on all the trials of a candidate.
pub enum TrialsOutcome {
    /// Each expectation is left with the conventions under which every attempt is right.
    AllRight(Vec<Arc<Attempt>>, Vec<Expectation>),
    /// The expectation with this index has no convention left after so many problems.
    Wrong { expectation: usize, tried: usize },
}

/// How badly a convention fits some attempts. A path that is only too long still fits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Misfit {
    unexplained: usize,
    longer: usize,
}

impl Misfit {
    fn of(attempts: &[Arc<Attempt>], convention: Convention) -> Self {
        let mut misfit = Self::default();
        for attempt in attempts {
            match verdict(attempt, convention) {
                Verdict::Right => {}
                Verdict::Longer => misfit.longer += 1,
                _ => misfit.unexplained += 1,
            }
        }
        misfit
    }
}

/// How many of `attempts` are right under the best of `conventions`.
pub fn right_count(attempts: &[Arc<Attempt>], conventions: &[Convention]) -> usize {
    let count = |&convention: &Convention| {
        attempts
            .iter()
            .filter(|attempt| verdict(attempt, convention) == Verdict::Right)
            .count()
    };
    conventions.iter().map(count).max().unwrap_or(0)
}

impl<'a> SampleRun<'a> {
    fn learner(&self) -> Learner<'_> {
        Learner {
            chosen: self.plan.chosen.or(self.setup.options),
            intent: &self.intent,
            names_axes: self.setup.names_axes,
            may_traverse: self.setup.may_traverse,
        }
    }

    fn candidate(
        &self,
        expectations: Vec<Expectation>,
        variation: Variation,
        fits_sample: bool,
    ) -> Option<TestCandidate<'a>> {
        let conventions = || {
            expectations
                .iter()
                .flat_map(|expectation| &expectation.conventions)
        };
        let right = conventions()
            .filter(|&&convention| verdict(&self.attempt, convention) == Verdict::Right);
        // The rules that allow the fewest moves, so that each trial has a way whichever the program follows.
        let strictness = |convention: &&Convention| {
            (
                convention.rules.diagonal,
                std::cmp::Reverse(convention.rules.corners.open_sides()),
            )
        };
        let style = TrialStyle {
            rules: right
                .min_by_key(strictness)
                .or(conventions().min_by_key(strictness))?
                .rules,
            parting: self.parting,
            is_drawn: conventions()
                .any(|convention| matches!(convention.form, AnswerForm::Drawing(_))),
        };
        let trials = Trials::new(
            self.plan,
            self.setup,
            self.attempt.clone(),
            style,
            variation,
        )?;
        Some(TestCandidate {
            trials,
            expectations,
            fits_sample,
        })
    }

    /// The answers in the sample's output that make sense.
    pub fn expectations(&self) -> Vec<Expectation> {
        self.learner().expectations(&self.attempt)
    }

    pub fn fitted(&self, expectations: Vec<Expectation>) -> Option<TestCandidate<'a>> {
        self.candidate(expectations, Variation::Normal, true)
    }

    /// Learns the conventions from other problems, as the sample has no way out or the program is wrong there.
    pub fn taught_by_trials(&self) -> io::Result<Option<TestCandidate<'a>>> {
        let learner = self.learner();
        let all_rules =
            rule_sets::for_paths(&self.setup.sample.problem, learner.chosen, &self.intent)
                .unwrap_or_default();
        let Some(&rules) = all_rules.first() else {
            return Ok(None);
        };
        let style = TrialStyle {
            rules,
            parting: self.parting,
            is_drawn: false,
        };
        let mut variations = vec![Variation::Normal];
        // A program that never enters the last row finds no way while the end is there.
        let can_move = |source: &PointSource| {
            matches!(source, PointSource::ByMarks | PointSource::ByCoordinates)
        };
        if self.setup.given.iter().all(can_move) && !self.setup.has_free_points {
            variations.push(Variation::AnyPoints);
        }
        for variation in variations {
            let Some(trials) = Trials::new(
                self.plan,
                self.setup,
                self.attempt.clone(),
                style,
                variation,
            ) else {
                continue;
            };
            let attempts = trials.first(SCREENING_TRIALS, |_| {})?;
            let score = |expectations: &Vec<Expectation>| {
                expectations
                    .iter()
                    .map(|expectation| right_count(&attempts, &expectation.conventions))
                    .min()
                    .unwrap_or(0)
            };
            let taught = attempts
                .iter()
                .map(|attempt| learner.expectations(attempt))
                .max_by_key(score);
            if let Some(expectations) =
                taught.filter(|expectations| score(expectations) >= MIN_RIGHT_TRIALS)
            {
                return Ok(self.candidate(expectations, variation, false));
            }
        }
        Ok(None)
    }

    /// The plainest conventions for the sample's output, under which only a known bug can explain it.
    pub fn guessed(&self) -> Option<TestCandidate<'a>> {
        self.candidate(
            self.learner().guesses(&self.attempt),
            Variation::Normal,
            false,
        )
    }
}

impl<'a> TestCandidate<'a> {
    /// The same, on mazes that have the sample's size and points.
    pub fn with_cells_only(&self) -> Option<Self> {
        let Trials {
            plan, setup, style, ..
        } = self.trials;
        Some(Self {
            trials: Trials::new(
                plan,
                setup,
                self.trials.sample.clone(),
                style,
                Variation::CellsOnly,
            )?,
            expectations: self.expectations.clone(),
            fits_sample: self.fits_sample,
        })
    }

    pub fn is_right_on_sample(&self) -> bool {
        self.expectations.iter().all(|expectation| {
            best_verdict(&self.trials.sample, &expectation.conventions) == Verdict::Right
        })
    }

    /// Runs the trials for as long as some one convention makes every answer right.
    pub fn try_all(&self, show: ShowProgress) -> io::Result<TrialsOutcome> {
        let plan = self.trials.plan;
        let mut remaining = self.expectations.clone();
        let mut attempts = Vec::new();
        let mut narrow = |attempt: Arc<Attempt>| {
            for expectation in &mut remaining {
                expectation
                    .conventions
                    .retain(|&convention| verdict(&attempt, convention) == Verdict::Right);
            }
            attempts.push(attempt);
            let expectation = remaining
                .iter()
                .position(|expectation| expectation.conventions.is_empty())?;
            Some(TrialsOutcome::Wrong {
                expectation,
                tried: attempts.len(),
            })
        };
        if let Some(wrong) = narrow(self.trials.sample.clone()) {
            return Ok(wrong);
        }
        let run = |number| self.trials.numbered(number, plan.timeout);
        let wrong = find_in_order(0..plan.count, plan.jobs, run, |number, result| {
            show(Progress::Tried(number + 1));
            result.map(|attempt| narrow(attempt?)).transpose()
        });
        Ok(wrong
            .transpose()?
            .unwrap_or(TrialsOutcome::AllRight(attempts, remaining)))
    }

    /// How badly the best convention of an expectation fits the sample and the first trials.
    pub fn misfit(&self, expectation: usize) -> io::Result<Misfit> {
        let own = self.screening_misfit(expectation)?;
        match self
            .with_cells_only()
            .filter(|_| self.trials.setup.may_be_built_in)
        {
            Some(fixed) => Ok(own.min(fixed.screening_misfit(expectation)?)),
            None => Ok(own),
        }
    }

    fn screening_misfit(&self, expectation: usize) -> io::Result<Misfit> {
        let mut attempts = self.trials.first(SCREENING_TRIALS, |_| {})?;
        let unwritten = SCREENING_TRIALS - attempts.len();
        attempts.push(self.trials.sample.clone());
        let misfits = self.expectations[expectation]
            .conventions
            .iter()
            .map(|&convention| Misfit::of(&attempts, convention));
        let least = misfits.min().unwrap_or_default();
        Ok(Misfit {
            unexplained: least.unexplained + unwritten,
            ..least
        })
    }

    /// Whether what was taken for an answer is mostly none, so that it made sense on the sample only by chance.
    pub fn is_mostly_misread(&self, expectation: usize) -> bool {
        let attempts = self.trials.in_order();
        let is_misread = |attempt: &&Arc<Attempt>| {
            let verdict = best_verdict(attempt, &self.expectations[expectation].conventions);
            matches!(
                verdict,
                Verdict::Blocked | Verdict::WrongOrder | Verdict::Incomplete | Verdict::Unreadable
            )
        };
        2 * attempts.iter().filter(is_misread).count() > attempts.len()
    }

    /// The same, with the next best answer in place of an expectation's own.
    pub fn with_fallback(&self, expectation: usize) -> Option<Self> {
        let mut expectations = self.expectations.clone();
        expectations[expectation].conventions =
            std::mem::take(&mut expectations[expectation].fallback);
        let rules = expectations[expectation].conventions.first()?.rules;
        let Trials {
            plan, setup, style, ..
        } = self.trials;
        Some(Self {
            trials: Trials::new(
                plan,
                setup,
                self.trials.sample.clone(),
                TrialStyle { rules, ..style },
                Variation::Normal,
            )?,
            expectations,
            fits_sample: self.fits_sample,
        })
    }

    /// The first of `tried` problems that is wrong under the conventions that fit the program best.
    ///
    /// The last convention to fall need not be the program's own, as a wrong answer may be right by other rules.
    pub fn first_failure(
        &self,
        expectation: usize,
        tried: usize,
    ) -> io::Result<Option<FirstFailure>> {
        let mut evidence = self.trials.first(SCREENING_TRIALS, |_| {})?.len();
        // A hang may be mere slowness, so a program that hangs gets more chances to give a wrong answer.
        if self
            .trials
            .in_order()
            .iter()
            .any(|attempt| attempt.has_hung())
        {
            evidence = self
                .trials
                .first(
                    TRIALS_AFTER_A_HANG
                        .min(self.trials.plan.count)
                        .max(evidence),
                    |_| {},
                )?
                .len();
        }
        let mut attempts = self.trials.in_order();
        attempts.truncate(tried.max(evidence + 1));
        let conventions = &self.expectations[expectation].conventions;
        let mut ranked: Vec<(Misfit, Convention)> = conventions
            .iter()
            .map(|&convention| (Misfit::of(&attempts, convention), convention))
            .collect();
        ranked.sort_by_key(|&(misfit, _)| misfit);
        let least = ranked[0].0;
        let with = |is_kept: &dyn Fn(Misfit) -> bool| -> Vec<Convention> {
            ranked
                .iter()
                .filter(|&&(misfit, _)| is_kept(misfit))
                .map(|&(_, convention)| convention)
                .collect()
        };
        let plausible = with(&|misfit| misfit.unexplained == least.unexplained);
        let likeliest = with(&|misfit| misfit == least);
        for conventions in [plausible, likeliest, vec![ranked[0].1]] {
            let verdicts: Vec<Verdict> = attempts
                .iter()
                .map(|attempt| best_verdict(attempt, &conventions))
                .collect();
            let wrong = (0..verdicts.len()).filter(|&index| verdicts[index] != Verdict::Right);
            if let Some(index) = wrong.min_by_key(|&index| verdicts[index] >= Verdict::Hung) {
                return Ok(Some(FirstFailure {
                    attempt: attempts[index].clone(),
                    tried: index + 1,
                    conventions,
                }));
            }
        }
        Ok(None)
    }
}
