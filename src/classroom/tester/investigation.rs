//! From a program's first failure to a small counterexample, and the bugs that would explain it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::bugs::Bug;
use super::family::{least, shrink, size, smallest, trial};
use super::mazes::Mazes;
use super::naming::{Suspect, distinguishing_problems, suspects};
use super::parallel::find_in_order;
use super::said::{Attempt, Manner};
use super::session::{Counterexample, Plan, Progress, Refusal, Tester};
use super::style::Style;
use crate::classroom::homework::Work;
use crate::search::Problem;
use crate::support::random::Random;

/// Shrinking runs the program at most so often, and one that hangs for at most so long in all.
const MOST_CUTS: usize = 2000;
const MOST_WAITING: Duration = Duration::from_secs(60);
/// So many more mazes may be tried to tell bugs apart.
const MOST_TELLING: u8 = 24;
/// A counterexample with more cells, or nodes, is worth a second look.
const SMALL_MAZE_CELLS: usize = 25;
const SMALL_GRAPH_NODES: usize = 5;

pub struct Investigation<'a> {
    tester: &'a Tester,
    first: Arc<Attempt>,
    styles: &'a [Style],
    show: &'a (dyn Fn(Progress) + Sync),
    /// How many runs came before it began, and how many it has made to shrink.
    earlier_runs: usize,
    cuts: AtomicUsize,
}

impl<'a> Investigation<'a> {
    pub fn new(
        tester: &'a Tester,
        first: Arc<Attempt>,
        styles: &'a [Style],
        show: &'a (dyn Fn(Progress) + Sync),
    ) -> Self {
        Self {
            tester,
            first,
            styles,
            show,
            earlier_runs: tester.log().len(),
            cuts: AtomicUsize::new(0),
        }
    }

    /// `next` is the first trial that has not been looked at.
    pub fn run(&self, tried: usize, mut next: usize) -> Result<Counterexample, Refusal> {
        let (tester, styles) = (self.tester, self.styles);
        // The trials are smaller than most samples.
        let is_large_sample = next == 0 && !is_small(&self.first);
        let smaller = is_large_sample
            .then(|| self.failing_trial(&mut next))
            .flatten();
        let mut worst = self.shrunk(smaller.unwrap_or_else(|| self.first.clone()));
        let was_cut_short = self.is_spent();

        let mut named = if self.ever_finds_a_way()? {
            self.name(&worst, next)?
        } else {
            Vec::new()
        };
        if let Some(suspect) = named.first().filter(|_| !is_small(&worst)) {
            worst = self.smaller_by_imitation(suspect, &worst).unwrap_or(worst);
            named = self.still_fitting(&named, &worst);
        }

        let (attempt, doubt) = match self.confirmed(&worst)? {
            Some(attempt) => (
                attempt,
                self.doubt().or(was_cut_short.then_some(NOT_SMALLEST)),
            ),
            None if self.has_hung() => return Err(Refusal::Slow),
            None => (worst, Some(UNSTEADY)),
        };
        let log = tester.log().clone();
        let faults = |style: &Style| {
            log.iter()
                .take(40)
                .chain([&attempt])
                .map(|attempt| attempt.grade(*style) as usize)
                .sum::<usize>()
        };
        let likeliest = named.first().map(|suspect| suspect.style);
        let style = likeliest
            .or(styles.iter().copied().min_by_key(faults))
            .unwrap_or(styles[0]);
        let bugs: Vec<Bug> = named
            .iter()
            .map(|suspect| suspect.bug)
            .filter(|_| doubt != Some(UNSTEADY))
            .collect();
        let guess = tester
            .guess()
            .filter(|_| tester.files.may_misplace || tried == 1 && bugs.is_empty());
        let (wrong, doubt) = (
            attempt.wrong(style, tester.plan.timeout),
            doubt.map(str::to_owned).or(guess),
        );
        Ok(Counterexample {
            tried,
            attempt,
            style,
            wrong,
            bugs,
            doubt,
        })
    }

    fn has_hung(&self) -> bool {
        self.first.manner() == Manner::Hung
    }

    fn patience(&self) -> Duration {
        if self.has_hung() {
            self.tester.patience()
        } else {
            self.tester.plan.timeout
        }
    }

    /// Shrinking must not slip from one failure to another, such as a crash on a maze that is too small.
    fn fails_alike(&self, attempt: &Attempt) -> bool {
        attempt.manner() == self.first.manner() && !attempt.is_right(self.styles)
    }

    fn is_spent(&self) -> bool {
        let waited = || {
            self.tester.log()[self.earlier_runs..]
                .iter()
                .map(|attempt| attempt.ran.took)
                .sum::<Duration>()
        };
        self.cuts.load(Relaxed) >= MOST_CUTS || self.has_hung() && waited() > MOST_WAITING
    }

    fn failure_on(&self, problem: &Problem) -> Option<Arc<Attempt>> {
        if self.is_spent() {
            return None;
        }
        let case = self.tester.write(problem)?;
        (self.show)(Progress::Shrinking(self.cuts.fetch_add(1, Relaxed)));
        self.tester
            .attempt(case, self.patience())
            .ok()
            .filter(|attempt| self.fails_alike(attempt))
    }

    fn shrunk(&self, attempt: Arc<Attempt>) -> Arc<Attempt> {
        let fails = |problem: &Problem| self.failure_on(problem);
        shrink(
            &*self.tester.family,
            attempt.case.made.clone(),
            attempt,
            self.tester.plan.jobs,
            fails,
        )
        .1
    }

    fn failing_trial(&self, next: &mut usize) -> Option<Arc<Attempt>> {
        let Plan { count, jobs, .. } = self.tester.plan;
        let look = |number, run: Option<io::Result<Arc<Attempt>>>| {
            *next = number + 1;
            (self.show)(Progress::Tried(*next));
            run?.ok().filter(|attempt| self.fails_alike(attempt))
        };
        find_in_order(
            0..count,
            jobs,
            |number| self.tester.trial(number, self.patience()),
            look,
        )
    }

    /// Any number of bugs find no way at all. One is named only if it shows more with the points elsewhere.
    fn ever_finds_a_way(&self) -> Result<bool, Refusal> {
        let (
            tester,
            &Plan {
                rules,
                seed,
                timeout,
                ..
            },
        ) = (self.tester, &self.tester.plan);
        let has_found_one = || {
            !tester
                .log()
                .iter()
                .all(|attempt| attempt.finds_no_way(self.styles[0]))
        };
        if let Some(maze) = tester.sample.problem.maze().filter(|_| !has_found_one()) {
            let loose = Mazes::like(maze, tester.files.given, rules, true).loosened();
            for number in 0..MOST_TELLING.into() {
                let Some(case) =
                    trial(&loose, rules, seed, number, |problem| tester.write(problem))
                else {
                    break;
                };
                tester.attempt(case, timeout).map_err(Refusal::Start)?;
            }
        }
        Ok(has_found_one())
    }

    /// The bugs that fit the remaining trials too, and the mazes on which those bugs differ.
    fn name(&self, worst: &Arc<Attempt>, next: usize) -> Result<Vec<Suspect>, Refusal> {
        let (
            tester,
            &Plan {
                rules,
                count,
                timeout,
                jobs,
                seed,
                ..
            },
        ) = (self.tester, &self.tester.plan);
        let mut named = self.suspects(&Bug::ALL, worst);
        if !named.is_empty() {
            // A few small mazes fit many a bug.
            let look = |number, _| {
                (self.show)(Progress::Naming(number + 1));
                None::<()>
            };
            find_in_order(
                next..count,
                jobs,
                |number| tester.trial(number, tester.patience()),
                look,
            );
            named = self.still_fitting(&named, worst);
        }
        let shows_way = tester
            .log()
            .iter()
            .any(|run| run.has(|work| !matches!(work, Work::Cost(_) | Work::NoWayOut)));
        for round in 0..MOST_TELLING {
            let telling = (named.len() > 1).then(|| {
                distinguishing_problems(
                    &*tester.family,
                    &named,
                    Random::stream(seed, round),
                    rules,
                    shows_way,
                )
            });
            let Some(case) = telling
                .into_iter()
                .flatten()
                .find_map(|problem| tester.write(&problem))
            else {
                break;
            };
            // These may be far larger than any trial, so it is no sign of another bug to be slow on one.
            if tester
                .attempt(case, timeout)
                .map_err(Refusal::Start)?
                .manner()
                == Manner::Hung
            {
                tester.log().pop();
                break;
            }
            named = self.still_fitting(&named, worst);
        }
        Ok(named)
    }

    /// The imitation is far quicker than the program, so it can be tried on thousands.
    fn smaller_by_imitation(&self, suspect: &Suspect, worst: &Attempt) -> Option<Arc<Attempt>> {
        let Plan { rules, seed, .. } = self.tester.plan;
        let is_wrong = |problem: &Problem| {
            suspect
                .imitation
                .is_wrong(problem, rules, least(problem, 0, rules))
                && self.tester.write(problem).is_some()
        };
        let other = smallest(
            &*self.tester.family,
            seed,
            (0..6000).map(|number| number / 2000),
            is_wrong,
        );
        let other = other.filter(|other| size(other) < size(&worst.case.problem))?;
        Some(self.shrunk(self.failure_on(&other)?))
    }

    /// Runs `worst`, or else the first failure, alone and with all its time, so that neither haste nor another run is
    /// to blame.
    fn confirmed(&self, worst: &Attempt) -> Result<Option<Arc<Attempt>>, Refusal> {
        for failure in [worst, &self.first] {
            let again = self
                .tester
                .attempt(failure.case.clone(), self.tester.plan.timeout)
                .map_err(Refusal::Start)?;
            if self.fails_alike(&again) {
                return Ok(Some(again));
            }
        }
        Ok(None)
    }

    fn still_fitting(&self, named: &[Suspect], worst: &Arc<Attempt>) -> Vec<Suspect> {
        self.suspects(
            &named.iter().map(|suspect| suspect.bug).collect::<Vec<_>>(),
            worst,
        )
    }

    /// Those of `bugs` that the sample can show, and that give every answer so far.
    fn suspects(&self, bugs: &[Bug], worst: &Arc<Attempt>) -> Vec<Suspect> {
        let mut log = self.tester.log().clone();
        // A sample on which it gave no way out has shown nothing of its style.
        let is_unknown = log
            .first()
            .is_some_and(|sample| self.tester.styles(sample).len() == 1);
        let others = log
            .iter()
            .filter(|_| is_unknown)
            .map(|attempt| self.tester.styles(attempt))
            .max_by_key(Vec::len);
        log.sort_by_key(|attempt| size(&attempt.case.problem));
        log.insert(0, worst.clone());
        let shown = bugs.iter().copied().filter(|bug| {
            self.tester
                .hidden
                .iter()
                .all(|(hidden, _)| !hidden.contains(bug))
        });
        suspects(
            &shown.collect::<Vec<_>>(),
            log,
            others.as_deref().unwrap_or(self.styles),
            self.tester.plan.rules,
        )
    }

    fn doubt(&self) -> Option<&'static str> {
        let (log, styles) = (self.tester.log().clone(), self.styles);
        let (sample, others) = log.split_first().filter(|(_, others)| others.len() > 2)?;
        let is_resized =
            |attempt: &&Arc<Attempt>| size(&attempt.case.problem) != size(&sample.case.problem);
        let is_same = |other: &Arc<Attempt>| {
            (&other.ran.output, other.manner()) == (&sample.ran.output, sample.manner())
        };
        if log
            .iter()
            .all(|attempt| attempt.manner() == Manner::Answered && attempt.finds_no_way(styles[0]))
        {
            Some(NO_WAY)
        } else if others.iter().all(is_same) {
            Some(
                "It did the same every time. Does it read what it is given? {} in the command stands for the file; without that, it comes on standard input.",
            )
        } else if sample.is_right(styles)
            && sample.case.problem.maze().is_some()
            && others.iter().any(|other| is_resized(&other))
        {
            let advice = "It failed on every maze of another size than the sample. If that size is promised, add --same-size.";
            others
                .iter()
                .filter(is_resized)
                .all(|other| !other.is_right(styles))
                .then_some(advice)
        } else {
            None
        }
    }
}

fn is_small(attempt: &Attempt) -> bool {
    let limit = match attempt.case.problem {
        Problem::Maze(_) => SMALL_MAZE_CELLS,
        Problem::Graph(_) => SMALL_GRAPH_NODES,
    };
    size(&attempt.case.problem) <= limit
}

const NOT_SMALLEST: &str =
    "Shrinking took too long and was stopped, so a smaller one may fail too.";
const NO_WAY: &str = "It never finds a way. Look at how it reads its input, at its test for the end, and at its bounds.";
const UNSTEADY: &str = "It was right when run on this again. If it is not random, its runs may share a file or the processor: try --jobs 1.";
