//! One search from one start, computed at once or, for a large problem, by a job.

use ratatui::layout::Size;

use super::answer::MarkedAnswer;
use super::search_job::{SearchJob, SearchReport, is_instant};
use super::tree_size::{LARGE_TREE, measure_tree};
use crate::present::explain::SearchVerdict;
use crate::present::scene::CellVisits;
use crate::present::scene::Tiles;
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;
use crate::search::{Place, Problem, Rules, Run, Way};
use crate::support::text::printable;

/// Even a small problem takes long if its search takes places again and again, so a job takes over
/// after this many chunks.
const MAX_INSTANT_CHUNKS: usize = 10;
/// A puzzle is always searched by a job. Its panels are fitted to a run of up to this many steps.
const MAX_MEASURED_STEPS: u32 = 100_000;

/// One run on the screen, with what is worked out from the run only once.
pub struct Lane {
    pub run: Run,
    /// Summaries of blocks of a maze's cells, for drawing from far away.
    pub tiles: Option<Tiles>,
    /// When each cell of a tour had a state taken.
    pub visits: CellVisits,
    /// How the path found compares with a best path, once the search has finished.
    pub verdict: Option<SearchVerdict>,
    /// The most entries that the frontier ever holds, if the run is short enough to measure.
    pub peak_frontier: Option<usize>,
    /// The room that the search tree will fill.
    pub tree_size: Size,
    /// The student's work that the run follows in place of the rules.
    pub answer: Option<MarkedAnswer>,
    /// Whether the lane searches the graph as it was before a what-if.
    pub is_original: bool,
    task: Option<Task<SearchReport>>,
}

impl Lane {
    /// Starts searching from the start with this index.
    pub fn new(problem: &Problem, start: usize, rules: Rules, cx: &mut Context) -> Self {
        let mut lane = Self::unmeasured(Run::empty(problem, start, rules));
        let mut job = SearchJob::new(problem, start, rules);
        let mut is_finished = false;
        if is_instant(problem, 1) {
            for report in job.by_ref().take(MAX_INSTANT_CHUNKS).flatten() {
                is_finished = matches!(report, SearchReport::Finished(_));
                lane.receive(report);
            }
        }
        if is_finished {
            lane.measure();
        } else {
            lane.task = Some(cx.spawn(job));
        }
        lane
    }

    /// A lane that follows a student's answer, which was marked by `rules`.
    pub fn of_answer(answer: MarkedAnswer, problem: &Problem, rules: Rules) -> Self {
        let mut lane = Self::of_complete_run(answer.run(problem, rules));
        lane.answer = Some(answer);
        lane
    }

    pub fn of_complete_run(run: Run) -> Self {
        let mut lane = Self::unmeasured(run);
        lane.update_summaries();
        lane.measure();
        lane
    }

    fn unmeasured(run: Run) -> Self {
        let maze = run.problem().walked_maze();
        Self {
            tiles: maze.and_then(|maze| Tiles::new(maze.grid())),
            visits: CellVisits::default(),
            run,
            verdict: None,
            peak_frontier: None,
            tree_size: LARGE_TREE,
            answer: None,
            is_original: false,
            task: None,
        }
    }

    /// Notes how much room the panels will need for a complete run.
    fn measure(&mut self) {
        self.peak_frontier = Some(self.run.peak_frontier());
        self.tree_size = measure_tree(&self.run);
    }

    pub fn rules(&self) -> Rules {
        self.run.rules()
    }

    /// The name of the answer or of the search, safe to print.
    pub fn title(&self) -> String {
        match &self.answer {
            Some(answer) => printable(&answer.title).into_owned(),
            None => self.rules().title(),
        }
    }

    /// Whether the lane is one of the user's searches, and not there to be compared with them.
    pub const fn is_search(&self) -> bool {
        self.answer.is_none() && !self.is_original
    }

    /// Whether the lane shows a student's path, which has no steps.
    pub fn is_answer_path(&self) -> bool {
        self.answer.as_ref().is_some_and(MarkedAnswer::is_path)
    }

    /// The student's path as far as it can be walked, if the lane shows one.
    pub fn answer_way(&self) -> Option<Way> {
        self.answer.as_ref()?.way(self.run.problem())
    }

    /// A cheaper way than the search found, if there is one.
    pub fn better_way(&self) -> Option<&Way> {
        self.verdict.as_ref()?.better.as_ref()
    }

    /// Whether the search has finished, and is known to have found a best path.
    pub fn is_optimal(&self) -> bool {
        self.verdict
            .as_ref()
            .is_some_and(|verdict| verdict.is_optimal)
    }

    /// Whether the lane shows a result at `step`, and not a search under way.
    pub fn is_over_at(&self, step: u32) -> bool {
        self.run.outcome_at(step).is_some() || self.is_answer_path()
    }

    /// The last place taken by `step`, unless a student has listed a place that does not exist.
    pub fn latest_place(&self, step: u32) -> Option<Place> {
        self.run
            .taken(step.min(self.run.steps()))
            .filter(|&place| self.run.problem().contains(place))
    }

    /// Whether a job is still computing steps.
    pub fn is_growing(&self) -> bool {
        self.task.is_some() && !self.run.is_complete()
    }

    /// Keeps the steps so far, and computes no more.
    pub fn cancel(&mut self) {
        self.task = None;
    }

    pub fn is_cancelled(&self) -> bool {
        self.task.is_none() && !self.run.is_complete()
    }

    /// Takes in the job's next report, if there is one.
    pub fn poll(&mut self) {
        if let Some(report) = self.task.as_ref().and_then(|task| task.reports().next()) {
            self.receive(report);
        }
    }

    fn receive(&mut self, report: SearchReport) {
        match report {
            SearchReport::Steps(chunk) => {
                self.run.append(chunk);
                self.update_summaries();
            }
            SearchReport::Finished(hindsight) => {
                self.verdict = SearchVerdict::new(&self.run, &hindsight);
                self.task = None;
                if self.rules().space_kind.has_states() && self.run.steps() <= MAX_MEASURED_STEPS {
                    self.measure();
                }
            }
        }
    }

    fn update_summaries(&mut self) {
        self.visits.catch_up(&self.run);
        if let Some(tiles) = &mut self.tiles {
            tiles.catch_up(&self.run);
        }
    }
}
