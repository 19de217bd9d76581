//! Finding a search's result without keeping its steps. [`Solver`] is the one way in.

use std::iter;

use super::choices::Algorithm;
use super::engine_choice::EngineChoice;
use super::fast::distances::Distances;
use super::fast::engine::FastEngine;
use super::fast::graph::GraphSearch;
use super::fast::log::StepLog;
use super::fast::puzzle::PuzzleSearch;
use super::outcome::Outcome;
use super::place::Place;
use super::plain::{PlainStepper, Trace};
use super::problem::Problem;
use super::rules::Rules;
use super::run::Run;
use crate::model::maze::{Maze, Position};

/// This many steps of the fast engine take about a millisecond.
const FAST_CHUNK_STEPS: u32 = 1 << 15;
/// This many steps of any other engine take about a millisecond.
const SLOW_CHUNK_STEPS: u32 = 1 << 12;

/// What one search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub outcome: Outcome,
    pub steps: u32,
}

/// What one search found, and how much work and memory it needed.
pub struct Effort {
    pub outcome: Outcome,
    pub steps: u32,
    pub peak_frontier: usize,
}

/// Searches one problem by one set of rules, from any of its starts, with the quickest engine.
///
/// Keep a solver for all the searches of a problem: in a maze they then share their memory.
pub struct Solver {
    problem: Problem,
    rules: Rules,
    has_searched: bool,
    /// The fast engine of the last search, ready for the next.
    spare_engine: Option<Box<ReusableEngine>>,
}

impl Solver {
    pub fn new(problem: impl Into<Problem>, rules: Rules) -> Self {
        Self {
            problem: problem.into(),
            rules,
            has_searched: false,
            spare_engine: None,
        }
    }

    /// Changes to a maze that has other starts and ends on the same grid.
    pub fn retarget(&mut self, maze: Maze) {
        if let Some(spare) = &mut self.spare_engine {
            spare.engine.set_ends(ends_of(&maze));
        }
        self.problem = Problem::Maze(maze);
    }

    /// Searches from the start with index `start`.
    pub fn solve(&mut self, start: usize) -> SearchResult {
        let mut search = self.begin(self.problem.start(start).place());
        let result = loop {
            if let Some(result) = search.advance(u32::MAX) {
                break result;
            }
        };
        self.keep_engine(search);
        result
    }

    /// As [`Self::solve`], and also finds the frontier's greatest size, which takes longer.
    pub fn measure(&mut self, start: usize) -> Effort {
        let EngineChoice::FastMaze(maze) = EngineChoice::of(&self.problem, self.rules) else {
            let run = Run::of(&self.problem, start, self.rules);
            return Effort {
                outcome: run.outcome().cloned().unwrap_or(Outcome::NoWayOut),
                steps: run.steps(),
                peak_frontier: run.peak_frontier(),
            };
        };
        let mut reusable = self
            .spare_engine
            .take()
            .unwrap_or_else(|| ReusableEngine::new(maze, self.rules));
        let root_count = reusable.engine.begin(maze.starts()[start].at);
        reusable.engine.advance(u32::MAX, &mut reusable.log);
        let effort = Effort {
            outcome: reusable.engine.outcome().unwrap_or(Outcome::NoWayOut),
            steps: reusable.engine.steps(),
            peak_frontier: reusable.log.peak_frontier(root_count),
        };
        self.keep_engine(ActiveSearch::Reusable(reusable));
        effort
    }

    /// The outcome from each start in turn.
    pub fn outcomes(self) -> impl Iterator<Item = Outcome> + Send {
        self.outcomes_in_chunks().flatten()
    }

    /// As [`Self::outcomes`], for a job that must not hold up the screen. Each item takes about a
    /// millisecond, and an item that ends a search holds its outcome.
    pub fn outcomes_in_chunks(mut self) -> impl Iterator<Item = Option<Outcome>> + Send {
        let mut start = 0;
        let mut shared_bfs: Option<Distances> = None;
        let mut in_progress: Option<ActiveSearch> = None;
        iter::from_fn(move || {
            if start == self.problem.start_count() {
                return None;
            }
            let outcome = match self.maze_for_shared_bfs() {
                Some(maze) => {
                    let distances = shared_bfs
                        .get_or_insert_with(|| Distances::as_far_as_starts(maze, self.rules));
                    Some(distances.outcome_from(maze.starts()[start].at))
                }
                None => self.run_chunk(&mut in_progress, self.problem.start(start).place()),
            };
            if outcome.is_some() {
                start += 1;
            }
            Some(outcome)
        })
    }

    /// One search from any open place, for a job. Each item takes about a millisecond, and the last
    /// one holds the outcome.
    pub fn outcome_in_chunks(
        mut self,
        from: Place,
    ) -> impl Iterator<Item = Option<Outcome>> + Send {
        let mut in_progress: Option<ActiveSearch> = None;
        let mut is_over = false;
        iter::from_fn(move || {
            if is_over {
                return None;
            }
            let outcome = self.run_chunk(&mut in_progress, from);
            is_over = outcome.is_some();
            Some(outcome)
        })
    }

    /// The maze, if one BFS backwards from its ends finds every start's path more quickly than a
    /// search from each. That BFS cannot count their steps.
    fn maze_for_shared_bfs(&self) -> Option<&Maze> {
        let EngineChoice::FastMaze(maze) = EngineChoice::of(&self.problem, self.rules) else {
            return None;
        };
        let finds_bfs_paths = match self.rules.algorithm {
            Algorithm::Bfs => true,
            Algorithm::Dijkstra => maze.grid().is_uniform() && !self.rules.diagonal,
            _ => false,
        };
        (finds_bfs_paths && maze.starts().len() > 2).then_some(maze)
    }

    /// Runs the search in progress for about a millisecond, or begins one from `from`.
    fn run_chunk(
        &mut self,
        in_progress: &mut Option<ActiveSearch>,
        from: Place,
    ) -> Option<Outcome> {
        let mut search = in_progress.take().unwrap_or_else(|| self.begin(from));
        let Some(result) = search.advance(search.chunk_steps()) else {
            *in_progress = Some(search);
            return None;
        };
        self.keep_engine(search);
        Some(result.outcome)
    }

    fn begin(&mut self, from: Place) -> ActiveSearch {
        let is_first = !self.has_searched;
        self.has_searched = true;
        if self.problem.why_no_way_out(from, self.rules).is_some() {
            return ActiveSearch::Hopeless;
        }
        match EngineChoice::of(&self.problem, self.rules) {
            EngineChoice::FastMaze(maze) => {
                if let Some(start) = from.as_cell() {
                    // Most solvers search only once, and an engine that keeps no log is quicker.
                    if is_first && self.spare_engine.is_none() {
                        return ActiveSearch::single_use(maze, start, self.rules);
                    }
                    let mut reusable = self
                        .spare_engine
                        .take()
                        .unwrap_or_else(|| ReusableEngine::new(maze, self.rules));
                    reusable.engine.begin(start);
                    return ActiveSearch::Reusable(reusable);
                }
            }
            EngineChoice::FastGraph(graph) => {
                if let Some(start) = from.as_node() {
                    return ActiveSearch::Graph(Box::new(GraphSearch::new(
                        graph, start, self.rules,
                    )));
                }
            }
            EngineChoice::FastPuzzle(puzzle) => {
                if let Some(search) = PuzzleSearch::new(puzzle, from, self.rules) {
                    return ActiveSearch::Puzzle(Box::new(search));
                }
            }
            EngineChoice::Plain => {}
        }
        let (stepper, trace) =
            PlainStepper::new(self.problem.space_from(from, self.rules), self.rules);
        ActiveSearch::Plain(stepper, Box::new(trace))
    }

    fn keep_engine(&mut self, finished: ActiveSearch) {
        if let ActiveSearch::Reusable(mut engine) = finished {
            engine.clear();
            self.spare_engine = Some(engine);
        }
    }
}

/// A search in progress, by any of the engines.
enum ActiveSearch {
    SingleUse(Box<FastEngine<()>>),
    Reusable(Box<ReusableEngine>),
    Graph(Box<GraphSearch>),
    Puzzle(Box<PuzzleSearch>),
    Plain(PlainStepper, Box<Trace>),
    /// It is known with no step at all that there is no way out.
    Hopeless,
}

impl ActiveSearch {
    fn single_use(maze: &Maze, start: Position, rules: Rules) -> Self {
        let mut engine = FastEngine::new(maze.grid(), rules);
        engine.set_ends(ends_of(maze));
        engine.begin(start);
        Self::SingleUse(Box::new(engine))
    }

    fn chunk_steps(&self) -> u32 {
        match self {
            Self::SingleUse(_) | Self::Reusable(_) => FAST_CHUNK_STEPS,
            Self::Graph(_) | Self::Puzzle(_) | Self::Plain(..) | Self::Hopeless => SLOW_CHUNK_STEPS,
        }
    }

    /// Makes up to `steps` more steps, and gives the result if that ends the search.
    fn advance(&mut self, steps: u32) -> Option<SearchResult> {
        let (outcome, steps) = match self {
            Self::SingleUse(engine) => {
                engine.advance(steps, &mut ());
                (engine.outcome()?, engine.steps())
            }
            Self::Reusable(reusable) => {
                reusable.engine.advance(steps, &mut reusable.log);
                (reusable.engine.outcome()?, reusable.engine.steps())
            }
            Self::Graph(search) => (search.advance(steps)?, search.steps()),
            Self::Puzzle(search) => (search.advance(steps)?, search.steps()),
            Self::Hopeless => (Outcome::NoWayOut, 0),
            Self::Plain(stepper, trace) => {
                stepper.advance(trace, steps);
                (trace.outcome.clone()?, trace.steps())
            }
        };
        Some(SearchResult { outcome, steps })
    }
}

/// The fast engine with a log of the cells that it took, so that only those need clearing for the
/// next search.
struct ReusableEngine {
    engine: FastEngine<StepLog>,
    log: StepLog,
}

impl ReusableEngine {
    fn new(maze: &Maze, rules: Rules) -> Box<Self> {
        let mut engine = FastEngine::new(maze.grid(), rules);
        engine.set_ends(ends_of(maze));
        Box::new(Self {
            engine,
            log: StepLog::default(),
        })
    }

    /// Clears the marks of the search that has just ended.
    fn clear(&mut self) {
        self.engine
            .clear_marks(self.log.taken.iter().map(|taken| taken.number()));
        self.log.clear();
    }
}

fn ends_of(maze: &Maze) -> impl Iterator<Item = Position> + Clone {
    maze.ends().iter().map(|end| end.at)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::maze::{FLOOR, Grid, Point};

    fn open_field() -> Maze {
        let starts = vec![
            Point::new(0, 0, "A"),
            Point::new(240, 3, "B"),
            Point::new(9, 200, "C"),
        ];
        let grid = Grid::filled(250, 250, FLOOR).unwrap();
        Maze::new(grid, starts, vec![Point::new(249, 249, "X")]).unwrap()
    }

    #[test]
    fn searches_in_chunks_find_what_whole_ones_do() {
        let maze = open_field();
        for algorithm in [
            Algorithm::Bfs,
            Algorithm::Dfs,
            Algorithm::AStar,
            Algorithm::Bidirectional,
        ] {
            let rules = Rules::maze_defaults(algorithm);
            let whole = (0..3).map(|start| Solver::new(&maze, rules).solve(start).outcome);
            assert!(
                Solver::new(&maze, rules).outcomes().eq(whole),
                "{algorithm}"
            );
        }
    }

    #[test]
    fn a_long_search_takes_several_chunks_and_the_last_has_its_outcome() {
        let solver = || Solver::new(open_field(), Rules::maze_defaults(Algorithm::Bfs));
        let chunks: Vec<_> = solver()
            .outcome_in_chunks(Position::new(0, 0).into())
            .collect();
        assert_eq!(chunks, [None, Some(solver().solve(0).outcome)]);
    }
}
