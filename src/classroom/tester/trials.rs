//! The runs of a program on problems that are like one reading of its sample.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::attempt::{Attempt, Parting};
use super::case::Case;
use super::family::{Family, size, trial};
use super::graphs::Graphs;
use super::mazes::{Mazes, PointSource};
use super::parallel::find_in_order;
use super::plan::Plan;
use super::setup::Setup;
use crate::model::maze::Grid;
use crate::search::{Problem, Rules};

/// A program that has hung is then given this many times its slowest run, and at least `MIN_PATIENCE`.
const PATIENCE_FACTOR: u32 = 5;
const MIN_PATIENCE: Duration = Duration::from_millis(300);
/// The trials that show whether a family can be written at all.
const PROBE_NUMBERS: [usize; 4] = [4, 29, 54, 79];
/// A drawing is known by its walls, so a program that draws its path gets no smaller maze.
const MIN_DRAWN_CELLS: u32 = 12;

/// How far the mazes may differ from the sample.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variation {
    /// As far as the sample and the flags allow.
    Normal,
    /// Only in their cells.
    CellsOnly,
    /// In their points too, even if the sample has those in its corners.
    AnyPoints,
}

/// What the program's first run has shown that its trials need.
#[derive(Clone, Copy)]
pub struct TrialStyle {
    /// Every trial has a way by these rules, unless the user wants some with none.
    pub rules: Rules,
    pub parting: Parting,
    pub is_drawn: bool,
}

/// Makes problems, runs the program on them, and keeps every attempt.
pub struct Trials<'a> {
    pub plan: &'a Plan,
    pub setup: &'a Setup,
    pub style: TrialStyle,
    pub family: Box<dyn Family>,
    pub sample: Arc<Attempt>,
    log: Mutex<Vec<Arc<Attempt>>>,
    numbered: Mutex<BTreeMap<usize, Arc<Attempt>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn is_too_plain_to_draw(grid: &Grid) -> bool {
    grid.width() < 3
        || grid.cell_count() < MIN_DRAWN_CELLS
        || grid.open_count() == grid.cell_count()
}

/// Whether `setup` can write some member of `family` that passes `is_wanted`.
fn can_write(
    setup: &Setup,
    family: &dyn Family,
    rules: Rules,
    is_wanted: impl Fn(&Problem) -> bool,
) -> bool {
    let write = |problem: &Problem| {
        if is_wanted(problem) {
            setup.writer.write(problem)
        } else {
            None
        }
    };
    PROBE_NUMBERS
        .into_iter()
        .any(|number| trial(family, rules, 0, number, write).is_some())
}

/// The problems that are like the sample. There are none like a puzzle.
fn family(
    plan: &Plan,
    setup: &Setup,
    rules: Rules,
    variation: Variation,
) -> Option<Box<dyn Family>> {
    let sample = &setup.sample.problem;
    let maze = match sample {
        Problem::Graph(graph) => return Some(Box::new(Graphs::like(graph, plan.needs_way_out))),
        Problem::Puzzle(_) => return None,
        Problem::Maze(maze) => maze,
    };
    if variation == Variation::CellsOnly || plan.same_points {
        return Some(Box::new(Mazes::like(
            maze,
            [PointSource::Apart; 2],
            rules,
            plan.needs_way_out,
        )));
    }
    let mut mazes = Mazes::like(maze, setup.given, rules, plan.needs_way_out);
    if setup.has_free_points || variation == Variation::AnyPoints {
        mazes = mazes.loosened();
    }
    // The text round the rows may give a size that cannot be changed.
    let is_resized = |other: &Problem| size(other) != size(sample);
    if plan.same_size == Some(true)
        || mazes.size.is_none() && !can_write(setup, &mazes, rules, is_resized)
    {
        mazes.size = Some([maze.grid().width(), maze.grid().height()]);
    }
    Some(Box::new(mazes))
}

impl<'a> Trials<'a> {
    /// The trials of `setup`, unless no other problem can be written in its form.
    pub fn new(
        plan: &'a Plan,
        setup: &'a Setup,
        sample: Arc<Attempt>,
        style: TrialStyle,
        variation: Variation,
    ) -> Option<Self> {
        let family = family(plan, setup, style.rules, variation)?;
        can_write(setup, &*family, style.rules, |_| true).then(|| Self {
            plan,
            setup,
            style,
            family,
            log: Mutex::new(vec![sample.clone()]),
            numbered: Mutex::default(),
            sample,
        })
    }

    /// Every attempt so far, the sample first.
    pub fn log(&self) -> Vec<Arc<Attempt>> {
        lock(&self.log).clone()
    }

    /// The sample and the numbered trials so far, in order.
    pub fn in_order(&self) -> Vec<Arc<Attempt>> {
        [self.sample.clone()]
            .into_iter()
            .chain(lock(&self.numbered).values().cloned())
            .collect()
    }

    pub fn write(&self, problem: &Problem) -> Option<Case> {
        if self.style.is_drawn
            && problem
                .maze()
                .is_some_and(|maze| is_too_plain_to_draw(maze.grid()))
        {
            return None;
        }
        self.setup.writer.write(problem)
    }

    pub fn run(&self, case: Case, timeout: Duration) -> io::Result<Arc<Attempt>> {
        let ran = self.plan.program.run(&case, timeout)?;
        let attempt = Arc::new(Attempt::new(
            case,
            ran,
            self.style.rules,
            self.style.parting,
        ));
        lock(&self.log).push(attempt.clone());
        Ok(attempt)
    }

    /// The attempt at the trial with this number, which is run only once. A number may have no trial.
    pub fn numbered(&self, number: usize, timeout: Duration) -> io::Result<Option<Arc<Attempt>>> {
        if let Some(attempt) = lock(&self.numbered).get(&number) {
            return Ok(Some(attempt.clone()));
        }
        let Some(case) = trial(
            &*self.family,
            self.style.rules,
            self.plan.seed,
            number,
            |problem| self.write(problem),
        ) else {
            return Ok(None);
        };
        let attempt = self.run(case, timeout)?;
        lock(&self.numbered).insert(number, attempt.clone());
        Ok(Some(attempt))
    }

    /// The attempts at the first `count` trials, whatever the program makes of them.
    pub fn first(&self, count: usize, show: impl Fn(usize)) -> io::Result<Vec<Arc<Attempt>>> {
        let mut attempts = Vec::new();
        let run = |number| self.numbered(number, self.patience());
        let error = find_in_order(0..count, self.plan.jobs, run, |number, result| {
            show(number + 1);
            result.map(|attempt| attempts.extend(attempt)).err()
        });
        error.map_or(Ok(attempts), Err)
    }

    /// How long a run may take. Once a program has hung, it is given far less time to do so again.
    pub fn patience(&self) -> Duration {
        let log = lock(&self.log);
        if !log.iter().any(|attempt| attempt.has_hung()) {
            return self.plan.timeout;
        }
        let slowest = log
            .iter()
            .filter(|attempt| !attempt.has_hung())
            .map(|attempt| attempt.ran.took)
            .max();
        (slowest.unwrap_or_default() * PATIENCE_FACTOR)
            .max(MIN_PATIENCE)
            .min(self.plan.timeout)
    }
}
