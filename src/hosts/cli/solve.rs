//! `mazescope solve`: the compact paths, as JSON.

use std::collections::HashMap;
use std::path::PathBuf;

use serde::Serialize;

use super::listing::{write_array, write_objects};
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, Failure, Verdict};
use super::search_args::SearchArgs;
use crate::present::explain::corner_hint;
use crate::present::export::json::{Location, Number, Path};
use crate::search::{self, Outcome, Place, Problem, Rules, Terminus, Way};
use crate::support::text::printable_json;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// Print an object for each start, with its end, moves, cost and steps
    #[arg(long)]
    details: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let (_, document) = args.maze.load_for(&args.file, args.search.options())?;
    let rules = args.search.rules_with_warning(&document)?;
    if args.details {
        print_details(document.problem(), rules)
    } else {
        print_paths(document.problem(), rules)
    }
}

pub fn print_paths(problem: &Problem, rules: Rules) -> Result<Verdict, Failure> {
    let mut first_unsolved = None;
    let outcomes = search::routes(problem, rules);
    // An answer is whole or not given, so searches that may give up are all run before any is printed.
    let outcomes: Box<dyn Iterator<Item = Outcome>> = match rules.may_retake() {
        true => Box::new(
            outcomes
                .map(Outcome::answered)
                .collect::<Result<Vec<_>, _>>()?
                .into_iter(),
        ),
        false => outcomes,
    };
    let entries = outcomes.enumerate().map(|(start, outcome)| {
        first_unsolved = first_unsolved.or(outcome.way().is_none().then_some(start));
        match outcome.way() {
            None => "null".to_owned(),
            Some(Way::Moves(path)) => format!("\"{path}\""),
            Some(Way::Nodes(nodes)) => {
                format!(
                    "[{}]",
                    nodes
                        .iter()
                        .map(|(_, name)| printable_json(name))
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
        }
    });
    output::print(|out| write_array(entries, ", ", out))?;
    Ok(verdict(problem, rules, first_unsolved))
}

#[derive(Serialize)]
struct Details<'a> {
    start: Location<'a>,
    end: Option<Location<'a>>,
    algorithm: &'static str,
    path: Option<Path<'a>>,
    moves: Option<usize>,
    cost: Option<Number>,
    steps: u32,
}

fn print_details(problem: &Problem, rules: Rules) -> Result<Verdict, Failure> {
    let answered =
        |(outcome, steps): (Outcome, u32)| outcome.answered().map(|outcome| (outcome, steps));
    let results = search::each_start(problem, rules)
        .map(answered)
        .collect::<Result<Vec<_>, _>>()?;
    let ends: HashMap<Place, Terminus> = problem
        .ends()
        .into_iter()
        .rev()
        .map(|end| (end.place(), end))
        .collect();
    let details = results
        .iter()
        .enumerate()
        .map(|(start, (outcome, steps))| Details {
            start: problem.start(start).into(),
            end: outcome
                .end()
                .and_then(|end| ends.get(&end))
                .map(|&end| end.into()),
            algorithm: rules.algorithm.name(),
            path: outcome.way().map(Path),
            moves: outcome.way().map(Way::moves),
            cost: outcome.cost().map(Number),
            steps: *steps,
        });
    output::print(|out| write_objects(details, out))?;
    Ok(verdict(
        problem,
        rules,
        results
            .iter()
            .position(|(outcome, _)| outcome.way().is_none()),
    ))
}

/// Tells the user if only the rule for corners shuts a start in.
pub fn verdict(problem: &Problem, rules: Rules, first_unsolved: Option<usize>) -> Verdict {
    if let Some(hint) = first_unsolved.and_then(|start| corner_hint(problem, start, rules)) {
        output::note(hint);
    }
    first_unsolved.is_none().into()
}
