//! `mazescope generate`: makes a maze from a seed, or finds one that fools a search.

use clap::value_parser;

use super::inputs::Inputs;
use super::output::{self, CommandResult, Failure};
use super::output_args::OutputArgs;
use crate::classroom::tester::{FOOLS_TRIED, fools};
use crate::files::generate::{MazeKind, Recipe, Share};
use crate::search::{OptionError, Options};
use crate::support::random::fresh_seed;
use crate::support::text::with_commas;

#[derive(clap::Args)]
#[command(after_help = kinds_help())]
pub struct GenerateCommand {
    /// One of the kinds below
    #[arg(long, value_name = "NAME", default_value_t = Recipe::default().kind)]
    kind: MazeKind,
    /// Columns, walls included
    #[arg(long, value_name = "N", default_value_t = Recipe::default().width, value_parser = value_parser!(u32).range(1..))]
    width: u32,
    /// Rows, walls included
    #[arg(long, value_name = "N", default_value_t = Recipe::default().height, value_parser = value_parser!(u32).range(1..))]
    height: u32,
    /// The same seed gives the same maze [default: a new one each time; 0 with --fools]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Open this share of the dead ends, such as 0.3 or 30% [alone: 50%]
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "50%")]
    loops: Option<Share>,
    /// Make this share of the open cells costly [alone: 30%]
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "30%")]
    terrain: Option<Share>,
    /// Make a small maze on which this search misses the best path: greedy, astar:weight=2, or a formula for A*'s h
    #[arg(long, value_name = "SEARCH", value_parser = parse_search, conflicts_with_all = ["kind", "width", "height", "loops", "terrain"])]
    fools: Option<Options>,
    #[command(flatten)]
    output: OutputArgs,
}

/// The list of kinds at the end of `--help`.
fn kinds_help() -> String {
    let mut help = "Kinds:".to_owned();
    for kind in MazeKind::ALL {
        help += &format!("\n  {kind:13}{}", kind.description());
    }
    help
}

/// Parses a search as `--compare` takes it, or else a heuristic for A*, such as `2*dx+dy`.
fn parse_search(typed: &str) -> Result<Options, OptionError> {
    let search_error = match typed.parse() {
        Ok(search) => return Ok(search),
        Err(error) => error,
    };
    // Any word parses as the name of a problem's own heuristic, which a maze does not have.
    let a_star = format!("astar:heuristic={typed}").parse::<Options>();
    let formula_error =
        match a_star.and_then(|search| search.check_heuristic_for_maze().map(|()| search)) {
            Ok(search) => return Ok(search),
            Err(error) => error,
        };
    let is_one_word = typed.trim_end_matches('*').chars().all(char::is_alphabetic);
    let looks_like_search = is_one_word || typed.contains([':', '=']);
    Err(if looks_like_search {
        search_error
    } else {
        formula_error
    })
}

pub fn run(args: &GenerateCommand) -> Result<CommandResult, Failure> {
    match args.fools {
        Some(search) => write_maze_that_fools(search, args),
        None => write_maze_from_seed(args),
    }
}

fn write_maze_from_seed(args: &GenerateCommand) -> Result<CommandResult, Failure> {
    let recipe = Recipe {
        kind: args.kind,
        width: args.width,
        height: args.height,
        seed: args.seed.unwrap_or_else(fresh_seed),
        loops: args.loops.unwrap_or_default(),
        terrain: args.terrain.unwrap_or_default(),
    };
    // A large maze takes a while, so a wrong extension is refused first.
    args.output.target()?;
    let maze = recipe.maze().map_err(Failure::new)?;
    let document = recipe.document(maze).into_any();
    args.output.write_document(&document, &Inputs::default())?;
    if args.seed.is_none() {
        output::note(format!("the seed is {}", recipe.seed));
    }
    Ok(CommandResult::Success)
}

/// Looks for a small maze on which `search` misses the best path.
fn write_maze_that_fools(
    search: Options,
    args: &GenerateCommand,
) -> Result<CommandResult, Failure> {
    let seed = args.seed.unwrap_or(0);
    let found = output::with_spinner("Looking for a maze", || fools(search, seed))?;
    let Some(document) = found else {
        output::note(format!(
            "found no maze on which {search} misses the best path, among {}",
            with_commas(2 * FOOLS_TRIED)
        ));
        return Ok(CommandResult::Negative);
    };
    args.output
        .write_document(&document.into_any(), &Inputs::default())?;
    Ok(CommandResult::Success)
}
