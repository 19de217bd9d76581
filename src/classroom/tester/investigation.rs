//! From a program's first failure to a small counterexample, and the bugs that would explain it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::attempt::Attempt;
use super::bugs::Bug;
use super::convention::{AnswerForm, Convention};
use super::family::{least, shrink, size, smallest};
use super::findings::{Counterexample, TestQuestion};
use super::naming::{Suspect, distinguishing_problems, suspects};
use super::plan::{Progress, ShowProgress};
use super::remarks;
use super::trials::Trials;
use super::verdict::{Verdict, best_verdict, verdict};
use crate::search::{Problem, Rules};
use crate::support::random::Random;

/// Shrinking runs the program at most so often, and for at most so long in all.
const MAX_CUTS: usize = 2000;
const MAX_SHRINKING_TIME: Duration = Duration::from_secs(60);
/// So many more problems may be tried to tell bugs apart.
const MAX_DISTINGUISHING_ROUNDS: u8 = 24;
/// An imitation is tried on this many problems at each of so many scales, in search of a smaller counterexample.
const IMITATION_DRAWS: usize = 2000;
const IMITATION_SCALES: u32 = 3;
/// A counterexample with more cells, or nodes, is worth a second look.
const SMALL_MAZE_CELLS: usize = 25;
const SMALL_GRAPH_NODES: usize = 5;

/// The first attempt at which a program went wrong.
#[derive(Clone)]
pub struct FirstFailure {
    pub attempt: Arc<Attempt>,
    /// How many problems were tried up to this one, with the sample.
    pub tried: usize,
    /// The conventions that the program may follow, the likeliest first. The attempt is wrong under each.
    pub conventions: Vec<Convention>,
}

impl FirstFailure {
    pub fn verdict(&self) -> Verdict {
        best_verdict(&self.attempt, &self.conventions)
    }

    /// `attempt` as a counterexample, under the convention that does it most credit.
    pub fn counterexample(&self, attempt: Arc<Attempt>, trials: &Trials) -> Counterexample {
        let kindest = self
            .conventions
            .iter()
            .copied()
            .min_by_key(|&convention| verdict(&attempt, convention));
        let convention = kindest.unwrap_or(self.conventions[0]);
        Counterexample {
            tried: self.tried,
            verdict: verdict(&attempt, convention),
            convention,
            bugs: Vec::new(),
            remarks: remarks::on_reading(trials, &[convention]),
            is_repeatable: true,
            is_certain: true,
            attempt,
        }
    }
}

pub fn is_small(attempt: &Attempt) -> bool {
    let limit = match attempt.case.problem {
        Problem::Maze(_) => SMALL_MAZE_CELLS,
        Problem::Graph(_) | Problem::Puzzle(_) => SMALL_GRAPH_NODES,
    };
    size(&attempt.case.problem) <= limit
}

/// Shrinks one failure, and names its bug.
pub struct Investigation<'a> {
    trials: &'a Trials<'a>,
    failure: &'a FirstFailure,
    show: ShowProgress<'a>,
    /// How the first failure went wrong, which every smaller one must too.
    verdict: Verdict,
    rules: Rules,
    cuts: AtomicUsize,
    shrinking_millis: AtomicUsize,
}

impl<'a> Investigation<'a> {
    pub fn new(trials: &'a Trials<'a>, failure: &'a FirstFailure, show: ShowProgress<'a>) -> Self {
        Self {
            trials,
            failure,
            show,
            verdict: failure.verdict(),
            rules: failure.conventions[0].rules,
            cuts: AtomicUsize::new(0),
            shrinking_millis: AtomicUsize::new(0),
        }
    }

    /// Whether some known bug gives every answer so far.
    pub fn has_suspect(&self) -> bool {
        !self.suspects(&Bug::ALL, &self.failure.attempt).is_empty()
    }

    pub fn run(&self) -> Result<Counterexample, TestQuestion> {
        // The trials are smaller than most samples.
        let failures = self
            .trials
            .in_order()
            .into_iter()
            .filter(|attempt| self.fails_alike(attempt));
        let smallest = failures.min_by_key(|attempt| size(&attempt.case.problem));
        let mut worst = self.shrunk(smallest.unwrap_or_else(|| self.failure.attempt.clone()));
        let mut named = self.name(&worst)?;
        if let Some(suspect) = named.first().filter(|_| !is_small(&worst)) {
            worst = self.smaller_by_imitation(suspect, &worst).unwrap_or(worst);
            named = self.still_fitting(&named, &worst);
        }
        let Some(confirmed) = self.confirmed(&worst)? else {
            if self.verdict == Verdict::Hung {
                return Err(TestQuestion::Slow);
            }
            return Ok(Counterexample {
                is_repeatable: false,
                ..self.failure.counterexample(worst, self.trials)
            });
        };
        Ok(Counterexample {
            bugs: named.iter().map(|suspect| suspect.bug).collect(),
            ..self.failure.counterexample(confirmed, self.trials)
        })
    }

    /// Shrinking must not slip from one failure to another, such as a crash on a maze that is too small.
    fn fails_alike(&self, attempt: &Attempt) -> bool {
        best_verdict(attempt, &self.failure.conventions) == self.verdict
    }

    fn failure_on(&self, problem: &Problem) -> Option<Arc<Attempt>> {
        let time_spent = Duration::from_millis(self.shrinking_millis.load(Relaxed) as u64);
        if self.cuts.load(Relaxed) >= MAX_CUTS || time_spent > MAX_SHRINKING_TIME {
            return None;
        }
        let case = self.trials.write(problem)?;
        (self.show)(Progress::Shrinking(self.cuts.fetch_add(1, Relaxed)));
        let attempt = self.trials.run(case, self.trials.patience()).ok()?;
        self.shrinking_millis
            .fetch_add(attempt.ran.took.as_millis() as usize, Relaxed);
        self.fails_alike(&attempt).then_some(attempt)
    }

    fn shrunk(&self, attempt: Arc<Attempt>) -> Arc<Attempt> {
        let fails = |problem: &Problem| self.failure_on(problem);
        let (_, smallest) = shrink(
            &*self.trials.family,
            attempt.case.made.clone(),
            attempt,
            self.trials.plan.jobs,
            fails,
        );
        smallest
    }

    /// The bugs that fit the remaining trials too, and the problems on which those bugs differ.
    fn name(&self, worst: &Arc<Attempt>) -> Result<Vec<Suspect>, TestQuestion> {
        let trials = self.trials;
        let mut named = self.suspects(&Bug::ALL, worst);
        if !named.is_empty() {
            // A few small mazes fit many a bug.
            trials.first(trials.plan.count, |done| {
                (self.show)(Progress::Naming(done))
            })?;
            named = self.still_fitting(&named, worst);
        }
        let shows_way = !matches!(self.failure.conventions[0].form, AnswerForm::Length(_));
        for round in 0..MAX_DISTINGUISHING_ROUNDS {
            if named.len() < 2 {
                break;
            }
            let random = Random::stream(trials.plan.seed, round);
            let case =
                distinguishing_problems(&*trials.family, &named, random, self.rules, shows_way)
                    .find_map(|problem| trials.write(&problem));
            let Some(case) = case else {
                break;
            };
            // These may be far larger than any trial, so it is no sign of another bug to be slow on one.
            if trials.run(case, trials.patience())?.has_hung() {
                continue;
            }
            named = self.still_fitting(&named, worst);
        }
        Ok(named)
    }

    /// The imitation is far quicker than the program, so it can be tried on thousands of problems.
    fn smaller_by_imitation(&self, suspect: &Suspect, worst: &Attempt) -> Option<Arc<Attempt>> {
        let is_wrong = |problem: &Problem| {
            suspect
                .imitation
                .is_wrong(problem, self.rules, least(problem, 0, self.rules))
                && self.trials.write(problem).is_some()
        };
        let scales =
            (0..IMITATION_SCALES).flat_map(|scale| std::iter::repeat_n(scale, IMITATION_DRAWS));
        let other = smallest(
            &*self.trials.family,
            self.trials.plan.seed,
            scales,
            is_wrong,
        )?;
        if size(&other) >= size(&worst.case.problem) {
            return None;
        }
        Some(self.shrunk(self.failure_on(&other)?))
    }

    /// Runs `worst`, or else the first failure, alone and with all its time, so that neither haste nor another run is
    /// to blame.
    fn confirmed(&self, worst: &Attempt) -> Result<Option<Arc<Attempt>>, TestQuestion> {
        for failure in [worst, &self.failure.attempt] {
            let again = self
                .trials
                .run(failure.case.clone(), self.trials.plan.timeout)?;
            if self.fails_alike(&again) {
                return Ok(Some(again));
            }
        }
        Ok(None)
    }

    fn still_fitting(&self, named: &[Suspect], worst: &Arc<Attempt>) -> Vec<Suspect> {
        let bugs: Vec<Bug> = named.iter().map(|suspect| suspect.bug).collect();
        self.suspects(&bugs, worst)
    }

    /// Those of `bugs` that the sample's form can show, and that give every answer so far.
    fn suspects(&self, bugs: &[Bug], worst: &Arc<Attempt>) -> Vec<Suspect> {
        let mut log = self.trials.log();
        log.sort_by_key(|attempt| size(&attempt.case.problem));
        log.insert(0, worst.clone());
        log.retain(|attempt| !attempt.case.is_approximate);
        let hidden = self.trials.family.hidden(self.rules);
        let mut bugs = bugs.to_vec();
        bugs.retain(|bug| hidden.iter().all(|hidden| !hidden.0.contains(bug)));
        let mut conventions = self.failure.conventions.clone();
        conventions.retain(|convention| convention.rules.optimal() == self.rules.optimal());
        suspects(&bugs, log, &conventions, self.rules)
    }
}
