//! `mazescope solve`: the compact paths, as JSON.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::listing::{write_array, write_objects};
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, Failure, Verdict};
use super::search_args::SearchArgs;
use crate::maze::Maze;
use crate::search::{self, Rules, Solution};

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
    let (_, document) = args.maze.load(&args.file)?;
    let rules = args.search.rules_with_warning(&document)?;
    if args.details { print_details(&document.maze, rules) } else { print_paths(&document.maze, rules) }
}

pub fn print_paths(maze: &Maze, rules: Rules) -> Result<Verdict, Failure> {
    let mut all_solved = true;
    let entries = search::routes(maze, rules).map(|outcome| {
        all_solved &= outcome.path().is_some();
        outcome.path().map_or_else(|| "null".to_owned(), |path| format!("\"{path}\""))
    });
    output::print(|out| write_array(entries, ", ", out))?;
    Ok(all_solved.into())
}

fn print_details(maze: &Maze, rules: Rules) -> Result<Verdict, Failure> {
    let solutions = search::solve(maze, rules.options())?;
    output::print(|out| write_objects(solutions.iter().map(details), out))?;
    Ok(solutions.iter().all(|solution| solution.route.is_some()).into())
}

fn details(solution: &Solution) -> Value {
    let route = solution.route.as_ref();
    json!({
        "start": solution.start.to_json(),
        "end": route.map(|route| route.end.to_json()),
        "algorithm": solution.algorithm.name(),
        "path": route.map(|route| route.path.to_string()),
        "moves": route.map(|route| route.path.len()),
        "cost": route.map(|route| route.cost.to_json()),
        "steps": solution.steps,
    })
}
