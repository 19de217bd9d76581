//! The mazes or graphs that are like a sample: making one, and shrinking one while it stays among them.

use super::bugs::Bug;
use super::imitation::Imitation;
use super::parallel::find_in_order;
use crate::search::{Algorithm, Cost, Options, Problem, Rules, Solver, SpaceKind};
use crate::support::random::Random;

/// A way to make a problem simpler. It gives nothing if the result would break a promise.
pub type Cut<'a> = Box<dyn Fn() -> Option<Problem> + Sync + 'a>;

pub trait Family: Sync {
    /// A member that is larger as `scale` grows from 0, unless chance has made one that breaks a promise.
    fn draw(&self, random: &mut Random, scale: u32) -> Option<Problem>;

    /// The boldest first.
    fn cuts<'a>(&'a self, problem: &'a Problem) -> Vec<Cut<'a>>;

    /// The bugs that no member can show, with the reason.
    fn hidden(&self, rules: Rules) -> Vec<(&'static [Bug], &'static str)>;
}

/// Careless searches. Most trials are chosen to fool one of them, as a random maze seldom has a tempting wrong turn.
const LURES: [&str; 4] = [
    "astar:weight=2",
    "greedy",
    "astar:repeats=first",
    "dijkstra:stop-on=added",
];
const DRAWS: usize = 24;
const SCALES: usize = 10;

/// Cells, or nodes.
pub fn size(problem: &Problem) -> usize {
    match problem {
        Problem::Maze(maze) => maze.grid().cell_count() as usize,
        Problem::Graph(graph) => graph.node_count(),
    }
}

/// What the best way from a start costs, with the moves that `rules` allow.
pub fn least(problem: &Problem, start: usize, rules: Rules) -> Option<Cost> {
    Solver::new(problem, rules.optimal())
        .solve(start)
        .outcome
        .cost()
}

/// Whether a search finds a way that is not the best.
pub fn is_fooled(problem: &Problem, rules: Rules) -> bool {
    (0..problem.start_count()).any(|start| {
        Solver::new(problem, rules).solve(start).outcome.cost() > least(problem, start, rules)
    })
}

fn random_for(seed: u64, number: usize) -> Random {
    Random::new(Random::new(seed).next_seed() << 32 ^ seed.rotate_left(52) ^ number as u64)
}

/// The trial with this number, as `write` gives it. The first are the smallest.
pub fn trial<T>(
    family: &dyn Family,
    rules: Rules,
    (seed, number): (u64, usize),
    write: impl Fn(&Problem) -> Option<T>,
) -> Option<T> {
    let (mut random, scale) = (random_for(seed, number), (number / 8 % SCALES) as u32);
    let turn = number % (LURES.len() + 2);
    let lure = LURES
        .get(turn)
        .and_then(|lure| lure.parse::<Options>().ok())
        .map(|lure| {
            Rules::unchecked(
                rules.space_kind,
                lure.or(rules.optimal().options()),
                lure.algorithm.unwrap_or(Algorithm::AStar),
            )
        });
    // A short cut by negative indexes is the rarest of all.
    let may_wrap = turn == LURES.len()
        && family
            .hidden(rules)
            .iter()
            .all(|(bugs, _)| !bugs.contains(&Bug::WrapsAround));
    let wraps = (may_wrap && rules.space_kind == SpaceKind::Maze).then_some(Imitation::WRAPPING);
    let is_luring = |problem: &Problem| {
        lure.is_none_or(|lure| is_fooled(problem, lure))
            && wraps.is_none_or(|wraps| wraps.is_wrong(problem, rules, least(problem, 0, rules)))
    };
    let mut draws = (0..40 * DRAWS).filter_map(|_| family.draw(&mut random, scale));
    let mut luring = draws
        .by_ref()
        .take(if wraps.is_some() { 4 * DRAWS } else { DRAWS })
        .filter(is_luring);
    luring
        .find_map(|problem| write(&problem))
        .or_else(|| draws.take(4 * DRAWS).find_map(|problem| write(&problem)))
}

/// Makes cuts for as long as one leaves a problem that `fails`, and gives what that said of the last.
pub fn shrink<T: Send>(
    family: &dyn Family,
    (mut problem, mut failure): (Problem, T),
    threads: usize,
    fails: impl Fn(&Problem) -> Option<T> + Sync,
) -> (Problem, T) {
    // The cuts that have just failed are the least likely to work, so each round begins after them.
    let mut first = 0;
    loop {
        let cuts = family.cuts(&problem);
        let make =
            |number: usize| cuts[number % cuts.len()]().and_then(|cut| Some((fails(&cut)?, cut)));
        let keep = |number: usize, made: Option<_>| Some((number % cuts.len(), made?));
        let Some((number, found)) = find_in_order(first..first + cuts.len(), threads, make, keep)
        else {
            break;
        };
        drop(cuts);
        first = if size(&found.1) < size(&problem) {
            0
        } else {
            number
        };
        (failure, problem) = found;
    }
    (problem, failure)
}

/// The smallest that can be made of several problems that fail a quick test.
pub fn smallest(
    family: &dyn Family,
    seed: u64,
    scales: impl Iterator<Item = u32>,
    fails: impl Fn(&Problem) -> bool + Sync,
) -> Option<Problem> {
    let mut random = random_for(seed, usize::MAX >> 33);
    let failing = scales
        .filter_map(|scale| family.draw(&mut random, scale))
        .filter(&fails)
        .take(12);
    failing
        .map(|problem| shrink(family, (problem, ()), 1, |cut| fails(cut).then_some(())).0)
        .min_by_key(size)
}
