//! One test of a program: its runs on the sample and the trials, up to the first failure.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::bugs::Bug;
use super::family::{Family, size, trial};
use super::files::{Case, Files};
use super::graphs::Graphs;
use super::investigation::Investigation;
use super::mazes::{Mazes, PointSource};
use super::naming::suspects;
use super::parallel::find_in_order;
use super::program::Program;
use super::said::{Attempt, Grade, Manner, Wrong};
use super::style::Style;
use crate::classroom::homework::Work;
use crate::files::format::{Loaded, ReadOptions};
use crate::model::maze::Grid;
use crate::search::{Options, Problem, Rules};

pub struct Plan {
    pub program: Program,
    pub rules: Rules,
    /// What the flags and the sample ask of the search. A program is free in what they leave open.
    pub chosen: Options,
    pub count: usize,
    pub seed: u64,
    pub needs_way_out: bool,
    pub keeps_size: bool,
    pub timeout: Duration,
    pub jobs: usize,
}

pub enum Refusal {
    /// Why no trial can be written.
    Form(String),
    Start(io::Error),
    /// It ran out of time once, but not again.
    Slow,
    /// It is wrong on the sample, whose points are a guess.
    Misplaced(String),
    /// What the program made of the sample.
    Unreadable(Arc<Attempt>),
}

#[derive(Clone, Copy)]
pub enum Progress {
    Tried(usize),
    Shrinking(usize),
    Naming(usize),
}

pub enum Finding {
    Passed { tried: usize, style: Style },
    Failed(Box<Counterexample>),
}

pub struct Counterexample {
    /// Up to the first failure, with the sample.
    pub tried: usize,
    pub attempt: Arc<Attempt>,
    pub style: Style,
    pub wrong: Wrong,
    /// Those that give all its answers, the likeliest first.
    pub bugs: Vec<Bug>,
    /// What may have gone wrong that is not in the search.
    pub doubt: Option<String>,
}

pub struct Tester {
    pub(super) plan: Plan,
    pub(super) sample: Case,
    pub(super) files: Files,
    pub(super) family: Box<dyn Family>,
    /// What the sample's form hides, each with the reason.
    pub hidden: Vec<(&'static [Bug], &'static str)>,
    log: Mutex<Vec<Arc<Attempt>>>,
}

impl Tester {
    pub fn new(
        plan: Plan,
        sample: Case,
        loaded: &Loaded<Problem>,
        options: &ReadOptions,
    ) -> Result<Self, Refusal> {
        let files = Files::learn(&sample, loaded, options).map_err(Refusal::Form)?;
        let can_write = |family: &dyn Family, like: &dyn Fn(&Problem) -> bool| {
            let write = |problem: &Problem| like(problem).then(|| files.write(problem))?;
            (0..4).any(|number| trial(family, plan.rules, 0, 4 + 25 * number, write).is_some())
        };
        let family: Box<dyn Family> = match &sample.problem {
            Problem::Graph(graph) => Box::new(Graphs::like(graph, plan.needs_way_out)),
            Problem::Maze(maze) => {
                let mut mazes = Mazes::like(maze, files.given, plan.rules, plan.needs_way_out);
                // The text round the rows may give a size that cannot be changed.
                if plan.keeps_size
                    || mazes.size.is_none()
                        && !can_write(&mazes, &|other| size(other) != size(&sample.problem))
                {
                    mazes.size = Some([maze.grid().width(), maze.grid().height()]);
                }
                Box::new(mazes)
            }
        };
        if !can_write(&*family, &|_| true) {
            return Err(Refusal::Form(format!(
                "others written like this {} are not read back as they were made",
                loaded.format
            )));
        }
        Ok(Self {
            hidden: family.hidden(plan.rules),
            plan,
            sample,
            files,
            family,
            log: Mutex::default(),
        })
    }

    pub(super) fn log(&self) -> MutexGuard<'_, Vec<Arc<Attempt>>> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn attempt(&self, case: Case, timeout: Duration) -> io::Result<Arc<Attempt>> {
        let attempt = Arc::new(Attempt::new(
            self.plan.program.run(&case, timeout)?,
            case,
            self.plan.rules,
        ));
        self.log().push(attempt.clone());
        Ok(attempt)
    }

    /// A drawing is known by its walls, so a program that draws its path gets no maze too small or bare to tell.
    pub(super) fn write(&self, problem: &Problem) -> Option<Case> {
        let is_drawn = |sample: &Arc<Attempt>| sample.has(|work| matches!(work, Work::Drawing(_)));
        let is_plain = |grid: &Grid| {
            grid.width() < 3 || grid.cell_count() < 12 || grid.open_count() == grid.cell_count()
        };
        let is_unclear = problem.maze().is_some_and(|maze| is_plain(maze.grid()))
            && self.log().first().is_some_and(is_drawn);
        if is_unclear {
            None
        } else {
            self.files.write(problem)
        }
    }

    pub(super) fn trial(
        &self,
        number: usize,
        timeout: Duration,
    ) -> Option<io::Result<Arc<Attempt>>> {
        let case = trial(
            &*self.family,
            self.plan.rules,
            self.plan.seed,
            number,
            |problem| self.write(problem),
        )?;
        Some(self.attempt(case, timeout))
    }

    /// Once a program has hung, it is given far less time to do so again.
    pub(super) fn patience(&self) -> Duration {
        let slowest = self
            .log()
            .iter()
            .filter(|attempt| attempt.manner() != Manner::Hung)
            .map(|attempt| attempt.ran.took)
            .max();
        (slowest.unwrap_or_default() * 5)
            .max(Duration::from_millis(300))
            .min(self.plan.timeout)
    }

    pub(super) fn styles(&self, attempt: &Attempt) -> Vec<Style> {
        let names_axes = self.files.given.contains(&PointSource::ByCoordinates);
        Style::all(
            attempt.output.as_ref().ok(),
            &attempt.case.problem,
            self.plan.rules,
            self.plan.chosen,
            names_axes,
        )
    }

    pub fn run(&self, show: &(dyn Fn(Progress) + Sync)) -> Result<Finding, Refusal> {
        let Plan {
            count,
            timeout,
            jobs,
            ..
        } = self.plan;
        let first = self
            .attempt(self.sample.clone(), timeout)
            .map_err(Refusal::Start)?;
        let mut styles = self.styles(&first);
        if first.manner() == Manner::Silent && first.grade(styles[0]) != Grade::Right {
            return Err(Refusal::Unreadable(first));
        }
        // A program is right for as long as some one way of reading it makes every answer right.
        let right = |attempt: &Attempt, styles: &[Style]| -> Vec<Style> {
            styles
                .iter()
                .copied()
                .filter(|&style| attempt.grade(style) == Grade::Right)
                .collect()
        };
        let (mut tried, fitting) = (vec![first.clone()], right(&first, &styles));
        if fitting.is_empty() {
            return match self
                .guess()
                .filter(|_| self.files.may_misplace && first.manner() == Manner::Answered)
            {
                Some(guess) => Err(Refusal::Misplaced(guess)),
                None => self.investigate(first, &styles, (1, 0), show),
            };
        }
        styles.clone_from(&fitting);
        let work = |number| {
            self.trial(number, timeout)
                .map(|run| run.map(|attempt| (right(&attempt, &fitting), attempt)))
        };
        let failure = find_in_order(0..count, jobs, work, |number, run| {
            show(Progress::Tried(number + 1));
            let (right, attempt) = match run? {
                Ok(run) => run,
                Err(error) => return Some(Err(Refusal::Start(error))),
            };
            tried.push(attempt.clone());
            if !styles.iter().any(|style| right.contains(style)) {
                return Some(Ok((attempt, number + 1)));
            }
            styles.retain(|style| right.contains(style));
            None
        });
        if let Some((attempt, next)) = failure.transpose()? {
            return self.investigate(attempt, &styles, (tried.len(), next), show);
        }
        match self.wrong_number(&tried, styles[0]) {
            Some((place, strict)) => {
                self.investigate(tried[place].clone(), &strict, (place + 1, count), show)
            }
            None => Ok(Finding::Passed {
                tried: tried.len(),
                style: styles[0],
            }),
        }
    }

    /// A number that `style` passes over was meant as the cost if it nearly always is, or is one too high beside no
    /// list that it might count. This gives the first attempt that has it wrong, and the styles that mark it.
    fn wrong_number(&self, tried: &[Arc<Attempt>], style: Style) -> Option<(usize, [Style; 2])> {
        let strict = style.skips_number.then(|| style.marking_number())?;
        let wrong: Vec<usize> = (0..tried.len())
            .filter(|&place| !tried[place].is_right(&strict))
            .collect();
        let counts_cells = || {
            !tried[0].has(|work| matches!(work, Work::List(..)))
                && !suspects(
                    &[Bug::CountsCells],
                    tried.to_vec(),
                    &strict,
                    self.plan.rules,
                )
                .is_empty()
        };
        wrong
            .first()
            .filter(|_| wrong.len() * 10 < tried.len() || counts_cells())
            .map(|&place| (place, strict))
    }

    fn investigate(
        &self,
        first: Arc<Attempt>,
        styles: &[Style],
        (tried, next): (usize, usize),
        show: &(dyn Fn(Progress) + Sync),
    ) -> Result<Finding, Refusal> {
        let counterexample = Investigation::new(self, first, styles, show).run(tried, next)?;
        Ok(Finding::Failed(Box::new(counterexample)))
    }

    /// Says where the points were taken to be, if a maze's file does not give them.
    pub(super) fn guess(&self) -> Option<String> {
        let is_guess = self.files.may_misplace || self.files.given.contains(&PointSource::ByCustom);
        let maze = self.sample.problem.maze().filter(|_| is_guess)?;
        let (start, end) = (maze.starts().first()?.at, maze.ends().first()?.at);
        Some(format!(
            "In the sample, mazescope took the start to be {start} and the end {end}, as x,y. \
             Give the program's own with --start X,Y and --end X,Y."
        ))
    }
}
