//! The lanes of a picture. A lane is one search from one start, run to its end before it is drawn.

use super::schedule::Playhead;
use crate::model::maze::Path;
use crate::present::explain::best_outcome;
use crate::present::scene::{CellVisits, Overlay, Scene, Tiles};
use crate::search::{Cost, GrowingRun, Outcome, Problem, Rules, Run, Solver};

/// A lane whose search has not ended yet. It takes no memory until it is first advanced.
pub struct PendingLane {
    problem: Problem,
    start: usize,
    rules: Rules,
    /// The outcomes so far of the starts before this one, whose paths the picture also shows.
    earlier_outcomes: Vec<Outcome>,
    /// Solves the earlier starts. Each item is a chunk of that work, and may end with an outcome.
    earlier_searches: Option<Box<dyn Iterator<Item = Option<Outcome>> + Send>>,
    runner: Option<GrowingRun>,
}

impl PendingLane {
    /// `earlier_outcomes` must either be empty or have every start before `start`.
    pub fn new(
        problem: &Problem,
        start: usize,
        rules: Rules,
        earlier_outcomes: Vec<Outcome>,
    ) -> Self {
        Self {
            problem: problem.clone(),
            start,
            rules,
            earlier_outcomes,
            earlier_searches: None,
            runner: None,
        }
    }

    /// Runs a chunk of an earlier start's search or of this one. Returns false once this search has
    /// ended.
    pub fn advance(&mut self) -> bool {
        if self.earlier_outcomes.len() < self.start {
            let searches = self.earlier_searches.get_or_insert_with(|| {
                Box::new(Solver::new(self.problem.clone(), self.rules).outcomes_in_chunks())
            });
            if let Some(Some(outcome)) = searches.next() {
                self.earlier_outcomes.push(outcome);
            }
            return true;
        }
        self.earlier_searches = None;
        self.runner
            .get_or_insert_with(|| GrowingRun::new(&self.problem, self.start, self.rules))
            .advance()
    }

    /// The steps so far, as a fraction of the most that the search could take.
    pub fn progress(&self) -> f32 {
        let max_steps = if self.rules.may_give_up() {
            self.rules.max_steps.0
        } else {
            self.problem.place_count()
        };
        let steps = match &self.runner {
            Some(runner) => runner.run().steps(),
            None => 0,
        };
        steps as f32 / max_steps as f32
    }

    pub fn finish(self) -> PictureLane {
        let runner = match self.runner {
            Some(runner) => runner,
            None => GrowingRun::new(&self.problem, self.start, self.rules),
        };
        let run = runner.finish();
        let mut tiles = self.problem.maze().and_then(|maze| Tiles::new(maze.grid()));
        if let Some(tiles) = &mut tiles {
            tiles.catch_up(&run);
        }
        let mut visits = CellVisits::default();
        visits.catch_up(&run);
        PictureLane {
            optimality: PathOptimality::of(&run),
            run,
            visits,
            tiles,
            earlier_outcomes: self.earlier_outcomes,
        }
    }
}

/// How the path that a search found compares with the best.
#[derive(Clone, Copy, PartialEq)]
pub enum PathOptimality {
    Optimal,
    /// The best path costs this, which is less.
    Beaten(Cost),
    /// There is no path, or the search for the best one gave up.
    Unknown,
}

impl PathOptimality {
    fn of(run: &Run) -> Self {
        let Some(found @ Outcome::Found { cost, .. }) = run.outcome() else {
            return Self::Unknown;
        };
        match best_outcome(run.problem(), run.start_index(), run.rules(), found).cost() {
            Some(best) if best < *cost => Self::Beaten(best),
            Some(_) => Self::Optimal,
            None => Self::Unknown,
        }
    }
}

/// A search that has ended, with what a picture needs to draw any of its steps.
pub struct PictureLane {
    pub run: Run,
    pub optimality: PathOptimality,
    /// When each cell of a tour had a state taken. It is empty for any other search.
    pub visits: CellVisits,
    /// Summaries of blocks of cells, which make a large maze quick to draw.
    tiles: Option<Tiles>,
    /// The outcome of each start before this one.
    earlier_outcomes: Vec<Outcome>,
}

impl PictureLane {
    /// The outcomes that the next start's lane shows as solved: the earlier ones and this one.
    pub fn into_outcomes(mut self) -> Vec<Outcome> {
        if let Some(outcome) = self.run.outcome() {
            self.earlier_outcomes.push(outcome.clone());
        }
        self.earlier_outcomes
    }

    /// Calls `use_scene` with this lane's scene at `playhead`. The scene borrows lists that are
    /// made here, so it cannot be returned.
    ///
    /// `all_lanes` includes this lane. An overlay may shade cells by what the other lanes took.
    pub fn with_scene<T>(
        &self,
        all_lanes: &[Self],
        overlay: Overlay,
        playhead: Playhead,
        use_scene: impl FnOnce(Scene<'_>) -> T,
    ) -> T {
        let other_runs: Vec<&Run> = all_lanes
            .iter()
            .filter(|&lane| !std::ptr::eq(lane, self))
            .map(|lane| &lane.run)
            .collect();
        let earlier_paths: Vec<(usize, &Path)> = self
            .earlier_outcomes
            .iter()
            .enumerate()
            .filter_map(|(start, outcome)| Some((start, outcome.path()?)))
            .collect();
        // A search that ended before the others keeps its whole path while theirs are traced.
        let traced = if playhead.step > self.run.steps() {
            1.0
        } else {
            playhead.traced
        };
        use_scene(Scene {
            shading: overlay.shading(&other_runs, playhead.step),
            tiles: self.tiles.as_ref(),
            other_paths: &earlier_paths,
            traced,
            is_too_fast: playhead.is_fast,
            ..Scene::at(&self.run, playhead.step)
        })
    }

    /// Whether the search has ended by `step` with no path, or with a path that is not optimal.
    pub fn has_failed(&self, step: u32) -> bool {
        match self.run.outcome_at(step) {
            Some(outcome) => {
                outcome.way().is_none() || matches!(self.optimality, PathOptimality::Beaten(_))
            }
            None => false,
        }
    }
}

/// The last step of the longest search.
pub fn last_step(lanes: &[PictureLane]) -> u32 {
    lanes.iter().map(|lane| lane.run.steps()).max().unwrap_or(0)
}
