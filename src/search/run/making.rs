//! The ways to get a run: by the rules, all at once or in stretches, or along a student's list.

use std::sync::OnceLock;

use super::{Log, Run};
use crate::search::entry::{Entry, Side};
use crate::search::fast::{self, recording};
use crate::search::outcome::Outcome;
use crate::search::plain::{Stepper, Trace};
use crate::search::problem::Problem;
use crate::search::rules::Rules;
use crate::search::space::{AnySpace, Place, Space};

/// Steps of the plain stepper that take about a millisecond.
const PLAIN_PIECE: u32 = 1 << 12;
/// A plain search of a space this small is shown after so many steps, as copying those costs little.
const PREVIEWS: [u32; 2] = [PLAIN_PIECE, 16 * PLAIN_PIECE];
const SMALL_SPACE: usize = 1 << 21;

impl Run {
    /// The whole search from the start with index `start`.
    pub fn of(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        Runner::new(problem, start, rules).finish()
    }

    /// A run at step 0, to be fed by a [`Recorder`] made with the same arguments.
    pub fn empty(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        let problem = problem.into();
        let space = AnySpace::new(&problem, start, rules);
        let log = match &space {
            AnySpace::Maze(space) if fast::follows(rules) => {
                Log::Fast(Box::new(recording::Recording::empty(space)))
            }
            _ => Log::Plain(Box::new(Stepper::new(&*space, rules).1)),
        };
        Self {
            problem,
            start,
            rules,
            space,
            log,
            costs_left: OnceLock::new(),
        }
    }

    /// Adds the next stretch to a run that began [`Self::empty`].
    pub fn append(&mut self, chunk: Chunk) {
        match (&mut self.log, chunk.0) {
            (Log::Fast(recording), Stretch::Steps(steps)) => recording.append(steps),
            (_, Stretch::SoFar(trace)) => self.log = Log::Plain(trace),
            _ => {}
        }
    }

    /// The run that takes the places of `list`, right or wrong.
    pub fn following(
        problem: impl Into<Problem>,
        start: usize,
        rules: Rules,
        list: &[Place],
    ) -> Self {
        Self::stepped(problem, start, rules, |space, stepper, trace| {
            let possible = list
                .iter()
                .take_while(|&&place| stepper.take(space, trace, place))
                .count();
            list[possible..]
                .iter()
                .for_each(|&place| trace.take(space, place));
        })
    }

    /// The run that settles every tie as `list` does, for as long as the algorithm allows the list,
    /// and then makes one right step more: to an end if it may.
    pub fn guided_by(
        problem: impl Into<Problem>,
        start: usize,
        rules: Rules,
        list: &[Place],
    ) -> Self {
        Self::stepped(problem, start, rules, |space, stepper, trace| {
            stepper.follow_ties(space, trace, list);
            let is_goal = |end: Place| {
                trace
                    .first_of(space, end, trace.steps())
                    .filter(|end| end.side == Side::Start)
            };
            let ends = space
                .ends()
                .into_iter()
                .filter(|&end| Stepper::allows(space, trace, end))
                .filter_map(is_goal);
            match ends.min_by(|a, b| trace.compare_entries(a, b)) {
                Some(end) => _ = stepper.take(space, trace, end.place),
                None => stepper.advance(space, trace, 1),
            }
        })
    }

    /// As [`Self::of`], by the plain stepper.
    #[cfg(test)]
    pub fn by_definition(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        Self::stepped(problem, start, rules, |space, stepper, trace| {
            stepper.advance(space, trace, u32::MAX)
        })
    }

    fn stepped(
        problem: impl Into<Problem>,
        start: usize,
        rules: Rules,
        run: impl FnOnce(&dyn Space, &mut Stepper, &mut Trace),
    ) -> Self {
        let (mut stepper, mut stepped) = Self::begun(problem.into(), start, rules);
        if let Log::Plain(trace) = &mut stepped.log {
            run(&*stepped.space, &mut stepper, trace);
            trace.is_complete = true;
        }
        stepped
    }

    /// The plain stepper's run at step 0.
    fn begun(problem: Problem, start: usize, rules: Rules) -> (Stepper, Self) {
        let space = AnySpace::new(&problem, start, rules);
        let (stepper, trace) = Stepper::new(&*space, rules);
        (
            stepper,
            Self {
                problem,
                start,
                rules,
                space,
                log: Log::Plain(Box::new(trace)),
                costs_left: OnceLock::new(),
            },
        )
    }
}

/// A search that is told what to take, a step at a time.
pub struct Follower {
    stepper: Stepper,
    run: Run,
}

impl Follower {
    pub fn new(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        let (stepper, run) = Run::begun(problem.into(), start, rules);
        Self { stepper, run }
    }

    /// The steps so far.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The place that the rules take next, unless the search is over.
    pub fn due(&self) -> Option<Place> {
        self.run
            .due(self.run.steps())
            .filter(|_| !self.run.is_complete())
            .map(|due| due.place)
    }

    /// Whether `place` is due, or ties with the one that is.
    pub fn allows(&self, place: Place) -> bool {
        self.run
            .trace()
            .is_some_and(|trace| Stepper::allows(&*self.run.space, trace, place))
    }

    /// Makes a step of taking `place`, unless it is not in the frontier or the search is over.
    pub fn take(&mut self, place: Place) -> Option<Entry> {
        let (space, Log::Plain(trace)) = (&*self.run.space, &mut self.run.log) else {
            return None;
        };
        self.stepper
            .take(space, trace, place)
            .then(|| trace.entry_taken(space, trace.steps()))?
    }
}

/// A search by the rules that runs a stretch at a time, and can be read in between.
pub struct Runner {
    engine: Engine,
    run: Run,
}

enum Engine {
    Fast(Box<recording::Recorder>),
    Plain(Stepper),
}

impl Runner {
    pub fn new(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        let problem = problem.into();
        if let Some(maze) = problem.maze().filter(|_| fast::follows(rules)) {
            let engine = Engine::Fast(Box::new(recording::Recorder::new(maze, start, rules)));
            return Self {
                engine,
                run: Run::empty(maze, start, rules),
            };
        }
        let (stepper, run) = Run::begun(problem, start, rules);
        Self {
            engine: Engine::Plain(stepper),
            run,
        }
    }

    /// The steps so far.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Runs as many steps as take a moment, and says whether the search was still going.
    pub fn advance(&mut self) -> bool {
        self.advance_by(if let Engine::Fast(_) = self.engine {
            recording::Recorder::CHUNK
        } else {
            PLAIN_PIECE
        })
    }

    /// As [`Self::advance`], for at most `steps`.
    pub fn advance_by(&mut self, steps: u32) -> bool {
        match (&mut self.engine, &mut self.run.log) {
            (Engine::Fast(recorder), Log::Fast(recording)) => recorder
                .record(steps)
                .map(|chunk| recording.append(chunk))
                .is_some(),
            (Engine::Plain(stepper), Log::Plain(trace)) if !trace.is_complete => {
                stepper.advance(&*self.run.space, trace, steps);
                true
            }
            _ => false,
        }
    }

    pub fn finish(mut self) -> Run {
        while self.advance() {}
        self.run
    }
}

/// A search by the rules that hands its steps over, so that another thread can read them as they come.
/// Each item is a short piece of the work. The last holds the outcome.
pub struct Recorder(Option<Source>);

enum Source {
    Fast(Box<recording::Recorder>),
    Plain(Box<Runner>),
}

/// For [`Run::append`].
pub struct Chunk(Stretch);

enum Stretch {
    Steps(recording::Chunk),
    /// A trace is too large to have twice, so it comes early while it is short, and then whole.
    SoFar(Box<Trace>),
    Nothing,
}

impl Chunk {
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.0 {
            Stretch::Steps(steps) => steps.outcome(),
            Stretch::SoFar(trace) => trace.outcome.as_ref(),
            Stretch::Nothing => None,
        }
    }
}

impl Recorder {
    pub fn new(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        Self(Some(match problem.into() {
            Problem::Maze(maze) if fast::follows(rules) => {
                Source::Fast(Box::new(recording::Recorder::new(&maze, start, rules)))
            }
            problem => Source::Plain(Box::new(Runner::new(problem, start, rules))),
        }))
    }
}

impl Iterator for Recorder {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        let runner = match self.0.as_mut()? {
            Source::Fast(recorder) => {
                return Some(Chunk(Stretch::Steps(
                    recorder.record(recording::Recorder::CHUNK)?,
                )));
            }
            Source::Plain(runner) => runner,
        };
        runner.advance();
        let is_preview =
            PREVIEWS.contains(&runner.run.steps()) && runner.run.space.size() <= SMALL_SPACE;
        if runner.run.is_complete() {
            let Some(Source::Plain(runner)) = self.0.take() else {
                return None;
            };
            let Log::Plain(trace) = runner.run.log else {
                return None;
            };
            return Some(Chunk(Stretch::SoFar(trace)));
        }
        let preview = runner
            .run
            .trace()
            .filter(|_| is_preview)
            .map(|trace| Box::new(trace.clone()));
        Some(Chunk(preview.map_or(Stretch::Nothing, Stretch::SoFar)))
    }
}
