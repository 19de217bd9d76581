//! From options to rules: picks the default algorithm, fills in the rest, and checks the result.

use super::graph_default::ChosenSearch;
use super::refusals;
use crate::model::graph::Graph;
use crate::model::maze::{Grid, Maze, Position};
use crate::search::choices::{Algorithm, OptionError, SpaceKind};
use crate::search::options::{Options, Rules};

impl Rules {
    /// Fills in the defaults for `maze`, or says why the options cannot run on it.
    pub fn for_maze(options: Options, maze: &Maze) -> Result<Self, OptionError> {
        let ends = maze.ends().iter().map(|end| end.at);
        Self::for_grid(options, maze.grid())?.checked_for_ends(maze.grid(), ends)
    }

    /// As [`Self::for_maze`], where the ends are not known yet. Before a search, the rules must
    /// also pass `checked_for_ends`.
    pub fn for_grid(options: Options, grid: &Grid) -> Result<Self, OptionError> {
        options.check_heuristic_for_maze()?;
        let default_algorithm =
            if Self::unchecked_for_maze(options, Algorithm::Bfs).has_equal_moves_in(grid) {
                Algorithm::Bfs
            } else {
                Algorithm::AStar
            };
        let rules =
            Self::unchecked_for_maze(options, options.algorithm.unwrap_or(default_algorithm));
        refusals::check_on_grid(rules, grid)?;
        Ok(rules)
    }

    /// These rules, unless their formula has no valid value from some cell to one of `ends`.
    pub fn checked_for_ends(
        self,
        grid: &Grid,
        ends: impl ExactSizeIterator<Item = Position>,
    ) -> Result<Self, OptionError> {
        if let Some(formula) = self.formula {
            formula.validate(grid, ends, self.coordinates)?;
        }
        Ok(self)
    }

    /// As [`Self::for_maze`], for a graph. The default search finds a cheapest path, whatever the h.
    pub fn for_graph(options: Options, graph: &Graph) -> Result<Self, OptionError> {
        Ok(ChosenSearch::for_graph(options, graph)?.rules)
    }

    /// As [`Self::for_maze`], for a space that is given by a start and a successor function.
    ///
    /// The default algorithm is Dijkstra's, because nothing shows that the space's h is admissible.
    pub fn for_states(options: Options) -> Result<Self, OptionError> {
        Self::for_states_naming(options, &[])
    }

    /// As [`Self::for_states`], for a space whose own heuristics have these `names`.
    pub fn for_states_naming(options: Options, names: &[&str]) -> Result<Self, OptionError> {
        let options = options.with_heuristic_among(names)?;
        let algorithm = options.algorithm.unwrap_or(Algorithm::Dijkstra);
        let rules = Self::unchecked(SpaceKind::States, options, algorithm);
        refusals::check_on_states(rules, options)?;
        Ok(rules)
    }

    /// `algorithm` in a maze, with every default.
    pub fn maze_defaults(algorithm: Algorithm) -> Self {
        Self::unchecked_for_maze(Options::default(), algorithm)
    }

    /// `algorithm` with these options in a maze, without a check that they can run.
    pub fn unchecked_for_maze(options: Options, algorithm: Algorithm) -> Self {
        Self::unchecked(SpaceKind::Maze, options, algorithm)
    }

    /// `algorithm` with these options in any kind of space, without a check that they can run.
    pub fn unchecked(space_kind: SpaceKind, options: Options, algorithm: Algorithm) -> Self {
        let options = options.with_course_applied(algorithm, space_kind);
        Self::with_defaults_filled(options, algorithm, space_kind)
    }
}
