//! A small maze on which a search misses the best path.

use super::family::{is_fooled, least, smallest, trial};
use super::mazes::Mazes;
use crate::files::document::Document;
use crate::model::maze::{FLOOR, MAX_DIGIT};
use crate::search::{Algorithm, OptionError, Options, Problem, Rules, Solver};

/// So many mazes are tried with walls alone, and as many with terrain.
pub const FOOLS_TRIED: u32 = 3000;

/// The maze, set to show that search beside one that finds the best path. It has terrain only if it must.
pub fn fools(search: Options, seed: u64) -> Result<Option<Document>, OptionError> {
    let search = search.or(Algorithm::AStar.into());
    let rules = Rules::unchecked_for_maze(search, search.algorithm.unwrap_or(Algorithm::AStar));
    // Options that cannot run are a mistake, and no reason to say that nothing fools them.
    trial(
        &Mazes::any(vec![FLOOR], rules),
        rules.optimal(),
        (seed, 79),
        |problem| Some(problem.rules(search)),
    )
    .transpose()?;
    // A search that forgets where it has been would take a million steps in each maze.
    let hasty = Options {
        max_steps: "2000".parse().ok(),
        ..Options::default()
    };
    let fails = |problem: &Problem| {
        problem
            .rules(search.or(hasty))
            .is_ok_and(|rules| is_fooled(problem, rules))
    };
    let found = [FLOOR, MAX_DIGIT].into_iter().find_map(|dearest| {
        let scales = (0..FOOLS_TRIED).map(|number| number * 12 / FOOLS_TRIED + number % 3);
        smallest(
            &Mazes::any((FLOOR..=dearest).collect(), rules),
            seed,
            scales,
            fails,
        )
    });
    Ok(found.and_then(|problem| {
        let (cost, best) = (
            Solver::new(&problem, rules).solve(0).outcome.cost()?,
            least(&problem, 0, rules)?,
        );
        Some(Document {
            title: Some(format!("A maze that fools {}", rules.title())),
            about: Some(format!(
                "{} finds a path that costs {cost}, and the best costs {best}.",
                rules.title()
            )),
            compare: vec![rules.options(), rules.optimal().options()],
            // The moves alone, so that `solve` still gives the best path.
            search: Options {
                algorithm: None,
                ..rules.optimal().options()
            },
            ..Document::from(problem.maze()?.clone())
        })
    }))
}
