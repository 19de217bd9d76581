//! Finding a small maze on which a search misses the best path, for `generate --fools`.

use super::family::{least, smallest, trial};
use super::mazes::Mazes;
use crate::files::document::Document;
use crate::model::maze::{FLOOR, MAX_DIGIT};
use crate::search::{Algorithm, OptionError, Options, Problem, Rules, Solver};

/// So many mazes are tried with walls alone, and as many with terrain.
pub const FOOLS_TRIED: u32 = 3000;

/// The scale of the mazes rises to about this as they are tried.
const MAX_SCALE: u32 = 12;

/// A search that forgets where it has been would otherwise take a million steps in each maze.
const MAX_STEPS: &str = "2000";

/// The number of the trial on which the options are checked, which is among the largest.
const LARGE_TRIAL: usize = 79;

/// A maze that fools `search`, set to show it beside a search that finds the best path. The maze has
/// terrain only if walls alone will not do.
pub fn fools(search: Options, seed: u64) -> Result<Option<Document>, OptionError> {
    let search = search.or(Algorithm::AStar.into());
    let rules = Rules::unchecked_for_maze(search, search.algorithm.unwrap_or(Algorithm::AStar));
    check_options(search, rules, seed)?;
    let limited = search.or(Options {
        max_steps: MAX_STEPS.parse().ok(),
        ..Options::default()
    });
    for max_cost in [FLOOR, MAX_DIGIT] {
        let mazes = Mazes::any((FLOOR..=max_cost).collect(), rules);
        let scales = (0..FOOLS_TRIED).map(|number| number * MAX_SCALE / FOOLS_TRIED + number % 3);
        if let Some(problem) = smallest(&mazes, seed, scales, |maze| is_fooled(maze, limited)) {
            return Ok(comparison(&problem, rules));
        }
    }
    Ok(None)
}

/// Options that cannot run in a maze are a mistake, and no reason to say that nothing fools them.
fn check_options(search: Options, rules: Rules, seed: u64) -> Result<(), OptionError> {
    let mazes = Mazes::any(vec![FLOOR], rules);
    let check = |problem: &Problem| Some(problem.rules(search));
    trial(&mazes, rules.optimal(), seed, LARGE_TRIAL, check).transpose()?;
    Ok(())
}

/// Whether a search finds a way that is not the best.
fn is_fooled(problem: &Problem, search: Options) -> bool {
    let Ok(rules) = problem.rules(search) else {
        return false;
    };
    Solver::new(problem, rules).solve(0).outcome.cost() > least(problem, 0, rules)
}

/// The document that shows the fooled search beside one that finds the best path.
fn comparison(problem: &Problem, rules: Rules) -> Option<Document> {
    let cost = Solver::new(problem, rules).solve(0).outcome.cost()?;
    let best = least(problem, 0, rules)?;
    let title = rules.title();
    Some(Document {
        title: Some(format!("A maze that fools {title}")),
        about: Some(format!(
            "{title} finds a path that costs {cost}, and the best costs {best}."
        )),
        compare: vec![rules.options(), rules.optimal().options()],
        // Only the moves are kept, so that `solve` still gives the best path.
        search: Options {
            algorithm: None,
            ..rules.optimal().options()
        },
        ..Document::from(problem.maze()?.clone())
    })
}
