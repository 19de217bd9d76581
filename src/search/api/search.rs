//! A search as an iterator over its steps.

use std::fmt;
use std::sync::Arc;

use super::recording::Recording;
use super::state_map::{CellPositions, StateMap};
use crate::model::graph::Graph;
use crate::model::maze::{Maze, Position};
use crate::search::choices::OptionError;
use crate::search::entry::Entry;
use crate::search::options::Options;
use crate::search::problem::Problem;
use crate::search::rules::Rules;
use crate::search::run::RunEngine;
use crate::search::space::{NumberedSpace, StateSpace};
use crate::search::step::Step;

/// A search from one start that runs a [`Step`] each time it is asked for the next.
///
/// It follows every algorithm and rule that [`Options`] can name, in a maze ([`Search::new`]), on a
/// graph ([`Search::on_graph`]) or in a space of your own ([`Search::in_space`]). `S` is the type
/// of a state.
///
/// ```
/// use mazescope::{Algorithm, Grid, Maze, Point, Position, Search};
///
/// let grid = Grid::new(2, 2, &[1, 1, 1, 1])?;
/// let maze = Maze::new(grid, vec![Point::new(0, 0, "A")], vec![Point::new(1, 1, "X")])?;
/// let mut search = Search::new(&maze, 0, Algorithm::Bfs.into())?;
///
/// assert_eq!(search.next().unwrap().taken.at, Position::new(0, 0));
/// assert_eq!(search.frontier()[0].at, Position::new(1, 0));
///
/// let recording = search.finish();
/// assert_eq!(recording.steps(), 4);
/// assert_eq!(recording.step(3).unwrap().taken.at, Position::new(0, 1));
/// assert_eq!(recording.path().unwrap().to_string(), "1R1D");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search<S = Position> {
    engine: RunEngine,
    recording: Recording<S>,
}

impl Search<Position> {
    /// A search of a maze at step 0, from the start with index `start` in [`Maze::starts`].
    ///
    /// # Errors
    /// If there is no such start, or the options cannot run on this maze.
    pub fn new(maze: &Maze, start: usize, options: Options) -> Result<Self, OptionError> {
        Self::on_problem(maze.into(), start, options, Arc::new(CellPositions))
    }
}

impl Search<String> {
    /// A search of a graph at step 0, from the start with index `start` in [`Graph::start_names`].
    /// Its states are the names of the nodes.
    ///
    /// ```
    /// use mazescope::{Graph, Search};
    ///
    /// let edges = [("S", "A", 1.0), ("S", "G", 5.0), ("A", "G", 2.0)];
    /// let graph = Graph::directed(&edges, "S", "G")?;
    /// let search = Search::on_graph(&graph, 0, "dijkstra:course=cs188".parse()?)?;
    /// assert_eq!(search.finish().states_on_path().unwrap(), ["S", "A", "G"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such start, or the options need a maze, as diagonal moves, jump point search
    /// and bidirectional search do.
    pub fn on_graph(graph: &Graph, start: usize, options: Options) -> Result<Self, OptionError> {
        Self::on_problem(graph.into(), start, options, Arc::new(graph.clone()))
    }
}

impl<S> Search<S> {
    /// A search of your own space at step 0.
    ///
    /// By default it is Dijkstra's algorithm, with ties going to the oldest entry. The space may be
    /// endless, so the search gives up after `max-steps`, or before it fills the memory; see
    /// [`Recording::gave_up`].
    ///
    /// ```
    /// use mazescope::{Algorithm, Cost, Search, StateSpace};
    ///
    /// /// From 1 to 10, by adding one or by doubling.
    /// struct Ten;
    ///
    /// impl StateSpace for Ten {
    ///     type State = u64;
    ///
    ///     fn start(&self) -> u64 {
    ///         1
    ///     }
    ///
    ///     fn is_goal(&self, number: &u64) -> bool {
    ///         *number == 10
    ///     }
    ///
    ///     fn successors(&self, number: &u64) -> Vec<(u64, Cost)> {
    ///         vec![(number + 1, Cost::from(1)), (number * 2, Cost::from(1))]
    ///     }
    /// }
    ///
    /// let recording = Search::in_space(Ten, Algorithm::Bfs.into())?.finish();
    /// assert_eq!(recording.states_on_path().unwrap(), [1, 2, 4, 5, 10]);
    /// # Ok::<(), mazescope::OptionError>(())
    /// ```
    ///
    /// # Errors
    /// If the options need a maze, as diagonal moves, jump point search and bidirectional search do.
    pub fn in_space(
        space: impl StateSpace<State = S>,
        options: Options,
    ) -> Result<Self, OptionError> {
        let rules = Rules::for_states(options)?;
        let space = Arc::new(NumberedSpace::new(space, rules));
        let (engine, run) = RunEngine::in_space(space.clone(), rules);
        let states: Arc<dyn StateMap<S>> = space;
        Ok(Self {
            engine,
            recording: Recording {
                run: run.with_problem(states),
            },
        })
    }

    fn on_problem(
        problem: Problem,
        start: usize,
        options: Options,
        states: Arc<dyn StateMap<S>>,
    ) -> Result<Self, OptionError> {
        if start >= problem.start_count() {
            return Err(OptionError(format!(
                "the {} has no start with index {start}",
                problem.noun()
            )));
        }
        let rules = problem.rules(options)?;
        let (engine, run) = RunEngine::on_problem(problem, start, rules);
        Ok(Self {
            engine,
            recording: Recording {
                run: run.with_problem(states),
            },
        })
    }

    /// The frontier now, in the order in which its entries will come up.
    pub fn frontier(&self) -> Vec<Entry<S>> {
        self.recording.frontier(self.recording.steps(), usize::MAX)
    }

    /// The steps so far.
    pub fn recording(&self) -> &Recording<S> {
        &self.recording
    }

    /// Runs the rest of the search at full speed.
    pub fn finish(mut self) -> Recording<S> {
        let chunk_steps = self.engine.chunk_steps();
        while self.engine.advance(&mut self.recording.run, chunk_steps) {}
        self.recording
    }
}

impl<S> Iterator for Search<S> {
    type Item = Step<S>;

    fn next(&mut self) -> Option<Step<S>> {
        let number = self.recording.steps() + 1;
        self.engine.advance(&mut self.recording.run, 1);
        self.recording.step(number)
    }
}

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("steps", &self.recording.steps())
            .finish_non_exhaustive()
    }
}
