//! The work of computing one lane, in chunks, and whether such work fits between two frames.

use crate::present::explain::{Hindsight, is_surely_best};
use crate::search::{Outcome, Problem, Recorder, Rules, RunUpdate, Solver};

/// A maze of up to this many cells can be searched between two frames.
const MAX_INSTANT_CELLS: usize = 100_000;
/// A node or an edge of a graph is as much work as this many cells.
const CELLS_PER_EDGE: usize = 10;

/// Whether this many searches of `problem` fit between two frames, and so need no job.
pub fn is_instant(problem: &Problem, searches: usize) -> bool {
    let cells = match problem {
        Problem::Maze(maze) => maze.grid().cell_count() as usize,
        // A puzzle may be huge or endless.
        Problem::Puzzle(_) => return false,
        Problem::Graph(graph) => (graph.node_count() + graph.edges().len()) * CELLS_PER_EDGE,
    };
    cells.saturating_mul(searches) <= MAX_INSTANT_CELLS
}

/// What a [`SearchJob`] hands to its lane.
pub enum SearchReport {
    Steps(RunUpdate),
    /// The last report, with what is needed to judge the path that was found.
    Finished(Box<Hindsight>),
}

/// A search that gives `None` for each chunk of its work, and then its outcome.
type ChunkedSearch = Box<dyn Iterator<Item = Option<Outcome>> + Send>;

/// Records every step of a search, and then finds a best path to compare the result with.
pub struct SearchJob {
    problem: Problem,
    start: usize,
    rules: Rules,
    /// The recorder is made on the first call of `next`, so that the job's thread pays for it.
    recorder: Option<Recorder>,
    best_path_search: Option<ChunkedSearch>,
}

impl SearchJob {
    pub fn new(problem: &Problem, start: usize, rules: Rules) -> Self {
        Self {
            problem: problem.clone(),
            start,
            rules,
            recorder: None,
            best_path_search: None,
        }
    }

    fn record_chunk(&mut self) -> Option<RunUpdate> {
        let chunk = self
            .recorder
            .get_or_insert_with(|| Recorder::new(&self.problem, self.start, self.rules))
            .next()?;
        if let Some(found) = chunk.outcome() {
            // The recorder's memory is freed before the second search needs as much.
            self.recorder = None;
            self.best_path_search = Some(self.search_for_best_path(found));
        }
        Some(chunk)
    }

    /// Searches again only if `found` may not be a best path already.
    fn search_for_best_path(&self, found: &Outcome) -> ChunkedSearch {
        if is_surely_best(&self.problem, self.rules, found) {
            return Box::new(std::iter::once(Some(found.clone())));
        }
        let from = self.problem.start(self.start).place();
        Box::new(Solver::new(self.problem.clone(), self.rules.optimal()).outcome_in_chunks(from))
    }
}

impl Iterator for SearchJob {
    /// One chunk of work, which may or may not have something to report.
    type Item = Option<SearchReport>;

    fn next(&mut self) -> Option<Self::Item> {
        let Some(search) = &mut self.best_path_search else {
            let chunk = self.record_chunk()?;
            return Some(Some(SearchReport::Steps(chunk)));
        };
        let report = search.next()?.map(|best| {
            let hindsight = Hindsight::new(&self.problem, self.start, self.rules, best);
            SearchReport::Finished(Box::new(hindsight))
        });
        Some(report)
    }
}
