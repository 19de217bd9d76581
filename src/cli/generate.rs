//! `mazescope generate`: a maze from a seed.

use clap::value_parser;

use super::destination::Destination;
use super::output::{self, Failure, Verdict};
use crate::generate::{Kind, Recipe, Share};
use crate::random::fresh_seed;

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
    /// The same seed gives the same maze [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Open this share of the dead ends, such as 0.3 or 30% [alone: 50%]
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "50%")]
    loops: Option<Share>,
    /// Make this share of the open cells costly [alone: 30%]
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "30%")]
    terrain: Option<Share>,
    #[command(flatten)]
    destination: Destination,
}

fn kinds() -> String {
    format!("Kinds:{}", Kind::ALL.map(|kind| format!("\n  {kind:13}{}", kind.description())).concat())
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let &Args { kind, width, height, .. } = args;
    let (loops, terrain) = (args.loops.unwrap_or_default(), args.terrain.unwrap_or_default());
    let recipe = Recipe { kind, width, height, seed: args.seed.unwrap_or_else(fresh_seed), loops, terrain };
    args.destination.write(|| Ok(recipe.document(recipe.maze().map_err(Failure::new)?)))?;
    if args.seed.is_none() {
        output::note(format!("the seed is {}", recipe.seed));
    }
    Ok(Verdict::Yes)
}
