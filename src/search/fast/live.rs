//! A search as an iterator over its steps.

use std::fmt;

use super::recording::views::{Node, Step};
use super::recording::{Recorder, Recording};
use crate::model::maze::Maze;
use crate::search::choices::OptionError;
use crate::search::options::Options;
use crate::search::rules::Rules;
use crate::search::space::MazeSpace;

/// A search from one start that runs a [`Step`] each time it is asked for the next.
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
pub struct Search {
    recorder: Recorder,
    recording: Recording,
}

impl Search {
    /// A search at step 0, from the start with index `start` in [`Maze::starts`].
    ///
    /// # Errors
    /// If there is no such start, or the options cannot run on this maze. A search that keeps several entries
    /// for a cell, may take one twice, or settles ties by name or path, can only be run whole, by [`solve`](crate::solve).
    pub fn new(maze: &Maze, start: usize, options: Options) -> Result<Self, OptionError> {
        if start >= maze.starts().len() {
            return Err(OptionError(format!(
                "the maze has no start with index {start}"
            )));
        }
        let rules = Rules::for_maze(options, maze)?;
        if !super::follows(rules) {
            return Err(OptionError(format!(
                "a `Search` cannot step through {}; use `solve`",
                rules.title()
            )));
        }
        Ok(Self::by_rules(maze, start, rules))
    }

    pub(in crate::search) fn by_rules(maze: &Maze, start: usize, rules: Rules) -> Self {
        Self {
            recorder: Recorder::new(maze, start, rules),
            recording: Recording::empty(&MazeSpace::new(maze, start, rules)),
        }
    }

    /// The frontier now, in the order in which it will be taken.
    pub fn frontier(&self) -> Vec<Node> {
        self.recorder
            .frontier()
            .filter_map(|at| self.recording.node(at, self.recording.steps()))
            .collect()
    }

    /// The steps so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Runs the rest of the search at full speed.
    pub fn finish(mut self) -> Recording {
        while self.advance_by(Recorder::CHUNK) {}
        self.recording
    }

    /// Runs at most `steps` more, and says whether the search was still going.
    fn advance_by(&mut self, steps: u32) -> bool {
        self.recorder
            .record(steps)
            .map(|chunk| self.recording.append(chunk))
            .is_some()
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let number = self.recording.steps() + 1;
        self.advance_by(1).then(|| self.recording.step(number))?
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("recording", &self.recording)
            .finish_non_exhaustive()
    }
}
