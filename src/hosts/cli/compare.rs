//! `mazescope compare`: prints a table of how several searches do on one maze or graph.

use std::path::PathBuf;

use super::compare_args::CompareArgs;
use super::comparison::{Measurement, measure, write_tables};
use super::listing::write_objects;
use super::maze_args::{FILE_HELP, MazeArgs};
use super::output::{self, CommandResult, Failure};
use super::search_args::SearchArgs;
use crate::files::document::Document;
use crate::search::{Algorithm, OptionError, Options, Problem, Rules};

#[derive(clap::Args)]
pub struct CompareCommand {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// Print a JSON array, with an object for each start and search
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    compare: CompareArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

pub fn run(args: &CompareCommand) -> Result<CommandResult, Failure> {
    let (_, document) = args
        .maze
        .load_for_search(&args.file, args.search.options())?;
    let searches = choose_searches(args, &document)?;
    let measurements = measure(document.problem(), &searches);
    if let Some(limit) = measurements.iter().find_map(Measurement::mistake) {
        return Err(OptionError::from(limit).into());
    }
    output::print(|out| {
        if args.json {
            write_objects(measurements.iter().map(Measurement::to_json), out)
        } else {
            write_tables(&measurements, searches.len(), out)
        }
    })?;
    Ok(measurements.iter().all(Measurement::has_path).into())
}

/// The searches that the flags or the file ask for, or else every algorithm that can run.
fn choose_searches(
    args: &CompareCommand,
    document: &Document<Problem>,
) -> Result<Vec<Rules>, Failure> {
    let flags = args.search.options();
    let mut searches = args.compare.rules(&args.search, document)?;
    if searches.is_empty() && flags.algorithm.is_none() {
        searches = runnable_searches(flags, document);
    }
    if searches.is_empty() {
        // This is the search that `--algorithm` names. If no search can run, its error says why.
        searches.push(args.search.rules(document)?);
    }
    Ok(searches)
}

/// Every algorithm that can run with `flags`, except the tree searches: on all but the smallest
/// mazes they are likely to give up.
fn runnable_searches(flags: Options, document: &Document<Problem>) -> Vec<Rules> {
    Algorithm::ALL
        .iter()
        .filter(|algorithm| !algorithm.method().is_tree_search())
        .filter_map(|&algorithm| document.rules(Options::from(algorithm).or(flags)).ok())
        .collect()
}
