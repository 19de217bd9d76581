//! What a family of problems can do, and the measures of its members.

use crate::classroom::tester::bugs::Bug;
use crate::search::{Cost, Problem, Rules, Solver};
use crate::support::random::Random;

/// A way to make a problem simpler. It gives nothing if the result would leave the family.
pub type Cut<'a> = Box<dyn Fn() -> Option<Problem> + Sync + 'a>;

/// Bugs that no member of a family can show, and the reason as a sentence with no full stop.
pub type HiddenBugs = (&'static [Bug], &'static str);

/// The problems that keep all that a sample may promise to a program, such as a closed border.
pub trait Family: Sync {
    /// A random member, which is larger as `scale` grows from 0. There is none if chance has made
    /// a problem that breaks a promise.
    fn draw(&self, random: &mut Random, scale: u32) -> Option<Problem>;

    /// Like `draw`, but with a shape that is hard for a search and that chance seldom makes.
    fn draw_hard(&self, random: &mut Random, scale: u32) -> Option<Problem>;

    /// The ways to make `problem` simpler, the boldest first.
    fn cuts<'a>(&'a self, problem: &'a Problem) -> Vec<Cut<'a>>;

    /// The bugs that no member can show.
    fn hidden(&self, rules: Rules) -> Vec<HiddenBugs>;
}

/// The number of cells, or of nodes.
pub fn size(problem: &Problem) -> usize {
    match problem {
        Problem::Maze(maze) => maze.grid().cell_count() as usize,
        Problem::Graph(graph) => graph.node_count(),
        Problem::Puzzle(_) => problem.place_count() as usize,
    }
}

/// What the best way from a start costs, with the moves that `rules` allow.
pub fn least(problem: &Problem, start: usize, rules: Rules) -> Option<Cost> {
    Solver::new(problem, rules.optimal())
        .solve(start)
        .outcome
        .cost()
}

/// The random numbers for one numbered use of a seed, so that no use depends on another.
pub(super) fn random_for(seed: u64, number: usize) -> Random {
    let scrambled = Random::new(seed).next_seed() << 32 ^ seed.rotate_left(52);
    Random::new(scrambled ^ number as u64)
}
