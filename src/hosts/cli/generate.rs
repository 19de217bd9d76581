//! `mazescope generate`: a maze from a seed.

use clap::value_parser;

use super::inputs::Inputs;
use super::output::{self, Failure, Verdict};
use super::output_args::OutputArgs;
use crate::classroom::tester::{FOOLS_TRIED, fools};
use crate::files::generate::{Kind, Recipe, Share};
use crate::search::{OptionError, Options};
use crate::support::random::fresh_seed;
use crate::support::text::grouped;

#[derive(clap::Args)]
#[command(after_help = kinds())]
pub struct Args {
    /// One of the kinds below
    #[arg(long, value_name = "NAME", default_value_t = Recipe::default().kind)]
    kind: Kind,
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
    #[arg(long, value_name = "SEARCH", value_parser = search, conflicts_with_all = ["kind", "width", "height", "loops", "terrain"])]
    fools: Option<Options>,
    #[command(flatten)]
    output: OutputArgs,
}

fn kinds() -> String {
    format!(
        "Kinds:{}",
        Kind::ALL
            .map(|kind| format!("\n  {kind:13}{}", kind.description()))
            .concat()
    )
}

/// A search as `--compare` takes it, or a heuristic alone.
fn search(typed: &str) -> Result<Options, OptionError> {
    let is_named =
        typed.contains([':', '=']) || typed.trim_end_matches('*').chars().all(char::is_alphabetic);
    let as_heuristic = || format!("astar:heuristic={typed}").parse();
    typed.parse().or_else(|error| {
        as_heuristic().map_err(|as_formula| if is_named { error } else { as_formula })
    })
}

fn write_fooling(search: Options, args: &Args) -> Result<Verdict, Failure> {
    let Some(document) = output::with_spinner("Looking for a maze", || {
        fools(search, args.seed.unwrap_or(0))
    })?
    else {
        output::note(format!(
            "found no maze on which {search} misses the best path, among {}",
            grouped(2 * FOOLS_TRIED)
        ));
        return Ok(Verdict::No);
    };
    args.output
        .write_document(&document.into_any(), &Inputs::default())?;
    Ok(Verdict::Yes)
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    if let Some(search) = args.fools {
        return write_fooling(search, args);
    }
    let &Args {
        kind,
        width,
        height,
        ..
    } = args;
    let (loops, terrain) = (
        args.loops.unwrap_or_default(),
        args.terrain.unwrap_or_default(),
    );
    let recipe = Recipe {
        kind,
        width,
        height,
        seed: args.seed.unwrap_or_else(fresh_seed),
        loops,
        terrain,
    };
    // A large maze takes a while, so a wrong extension is refused first.
    args.output.target()?;
    let document = recipe.document(recipe.maze().map_err(Failure::new)?);
    args.output
        .write_document(&document.into_any(), &Inputs::default())?;
    if args.seed.is_none() {
        output::note(format!("the seed is {}", recipe.seed));
    }
    Ok(Verdict::Yes)
}
