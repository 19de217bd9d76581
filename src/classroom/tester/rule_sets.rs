//! The rules that a correct program may follow, as far as the user and the program's own name leave them open.

use super::search_name::{Intent, SearchName};
use crate::search::{
    Algorithm, Corners, Heuristic, OptionError, Options, Problem, Repeats, Rules, StopOn,
};

/// What students charge for a diagonal move. `None` is √2.
const DIAGONAL_COSTS: [Option<&str>; 4] = [Some("1"), None, Some("1.4"), Some("1.5")];

/// The rules by which a path may be right. Those that allow the fewest moves come first, so a problem that has a way
/// by the first has one by all.
pub fn for_paths(
    problem: &Problem,
    chosen: Options,
    intent: &Intent,
) -> Result<Vec<Rules>, OptionError> {
    let default = problem.rules_trusting_h(chosen)?;
    let mut algorithms = vec![
        chosen
            .algorithm
            .or(intent.search().map(SearchName::algorithm)),
    ];
    // Many a function called `bfs` keeps its frontier in a heap.
    if chosen.algorithm.is_none()
        && intent.search() == Some(SearchName::Bfs)
        && !default.has_equal_moves(problem)
    {
        algorithms.insert(0, Some(Algorithm::Dijkstra));
    }
    let mut varied = Vec::new();
    for moves in move_options(problem, chosen, default) {
        for &algorithm in &algorithms {
            let options = Options {
                algorithm,
                ..chosen.or(moves)
            };
            varied.extend(
                problem
                    .rules_trusting_h(options)
                    .ok()
                    .filter(|rules| !varied.contains(rules)),
            );
        }
    }
    if varied.is_empty() {
        varied.push(default);
    }
    Ok(varied)
}

/// Four moves, and eight with each rule for corners and each cost.
fn move_options(problem: &Problem, chosen: Options, default: Rules) -> Vec<Options> {
    let mut all = Vec::new();
    if !default.diagonal {
        all.push(Options::default());
    }
    let is_settled = chosen.diagonal == Some(false) || chosen.course.is_some();
    if problem.maze().is_none() || is_settled {
        return all;
    }
    for corners in [Corners::Keep, Corners::Cut, Corners::Squeeze] {
        all.extend(DIAGONAL_COSTS.map(|cost| Options {
            diagonal: Some(true),
            corners: Some(corners),
            diagonal_cost: cost.and_then(|cost| cost.parse().ok()),
            ..Options::default()
        }));
    }
    all
}

/// The searches whose order of taking places is right for a program that moves by `rules`.
pub fn for_orders(rules: Rules, chosen: Options, intent: &Intent) -> Vec<Rules> {
    let mut all = vec![rules];
    if chosen.algorithm.is_none() {
        let named = intent.names.iter().map(|name| name.algorithm());
        let defaults = [Algorithm::Bfs, Algorithm::AStar, Algorithm::Dijkstra];
        let others = named.chain(defaults.into_iter().filter(|_| intent.search().is_none()));
        for algorithm in others {
            let other = Rules::unchecked(rules.space_kind, rules.options(), algorithm);
            if !all.contains(&other) {
                all.push(other);
            }
        }
    }
    if chosen.course.is_none() {
        let variants: Vec<Rules> = all
            .iter()
            .flat_map(|&rules| variants(rules, chosen))
            .collect();
        all.extend(variants);
    }
    all
}

/// The same search with another admissible h, or as other textbooks write it.
fn variants(rules: Rules, chosen: Options) -> Vec<Rules> {
    let mut variants = Vec::new();
    if chosen.heuristic.is_none() && rules.space_kind.has_cells() && rules.method().uses_h() {
        let heuristics = Heuristic::FOR_MAZES
            .iter()
            .filter(|&&heuristic| heuristic != Heuristic::Zero);
        let with_h = heuristics.map(|&heuristic| Rules { heuristic, ..rules });
        variants.extend(with_h.filter(|other| other.overestimate_warning().is_none()));
    }
    if rules.method().bound.is_none() {
        if rules.algorithm == Algorithm::Bfs && chosen.stop_on.is_none() {
            variants.push(Rules {
                stop_on: StopOn::Added,
                ..rules
            });
        }
        if rules.algorithm == Algorithm::Dfs && chosen.repeats.is_none() {
            variants.extend(
                [Repeats::First, Repeats::Copies].map(|repeats| Rules { repeats, ..rules }),
            );
        }
    }
    variants.retain(|other| *other != rules);
    variants
}
