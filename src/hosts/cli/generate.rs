//! `mazescope generate`: makes a maze or a board of sliding tiles from a seed, or finds a maze that
//! fools a search.

use clap::value_parser;

use super::generated_kind::{GeneratedKind, TILES, parse_kind};
use super::inputs::Inputs;
use super::output::{self, CommandResult, Failure};
use super::output_args::OutputArgs;
use crate::classroom::tester::{FOOLS_TRIED, fools};
use crate::files::document::Document;
use crate::files::generate::{MazeKind, Recipe, Share, TileRecipe};
use crate::search::{OptionError, Options, Problem};
use crate::support::random::fresh_seed;
use crate::support::text::with_commas;

#[derive(clap::Args)]
#[command(after_help = kinds_help(), after_long_help = all_kinds_help())]
pub struct GenerateCommand {
    /// One of the kinds below
    #[arg(long, value_name = "NAME", default_value = Recipe::default().kind.name(), value_parser = parse_kind)]
    kind: GeneratedKind,
    #[arg(help = side_help("Columns", Recipe::default().width))]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    width: Option<u32>,
    #[arg(help = side_help("Rows", Recipe::default().height))]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    height: Option<u32>,
    /// For tiles, how many moves the best path has [default: 12]
    #[arg(long, value_name = "N", hide_short_help = true)]
    moves: Option<u32>,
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
    #[arg(long, value_name = "SEARCH", value_parser = parse_search, conflicts_with_all = ["kind", "width", "height", "moves", "loops", "terrain"])]
    fools: Option<Options>,
    #[command(flatten)]
    output: OutputArgs,
}

fn side_help(side: &str, default: u32) -> String {
    format!("{side}, walls included [default: {default}]")
}

/// The list of mazes' kinds at the end of `-h`.
fn kinds_help() -> String {
    let mut help = "Kinds:".to_owned();
    for kind in MazeKind::ALL {
        help += &format!("\n  {kind:13}{}", kind.description());
    }
    help
}

/// The list at the end of `--help`, which has room for the kind that is no maze.
fn all_kinds_help() -> String {
    let tiles = "A sliding-tile puzzle, 3x3 by default, whose best path has --moves N";
    format!("{}\n  {TILES:13}{tiles}", kinds_help())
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
    if let Some(search) = args.fools {
        return write_maze_that_fools(search, args);
    }
    // A large maze takes a while, so a wrong extension is refused first.
    args.output.target()?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let document = match args.kind {
        GeneratedKind::Maze(kind) => maze_from_seed(kind, seed, args)?,
        GeneratedKind::Tiles => tiles_from_seed(seed, args)?,
    };
    args.output.write_document(&document, &Inputs::default())?;
    if args.seed.is_none() {
        output::note(format!("the seed is {seed}"));
    }
    Ok(CommandResult::Success)
}

fn tiles_from_seed(seed: u64, args: &GenerateCommand) -> Result<Document<Problem>, Failure> {
    if args.loops.is_some() || args.terrain.is_some() {
        return Err(Failure::new(
            "--loops and --terrain are for mazes; for tiles give --moves",
        ));
    }
    let width = args.width.unwrap_or(TileRecipe::DEFAULT_SIDE);
    let height = args.height.unwrap_or(TileRecipe::DEFAULT_SIDE);
    let moves = args
        .moves
        .unwrap_or(TileRecipe::default_moves(width, height));
    let recipe = TileRecipe {
        width,
        height,
        moves,
        seed,
    };
    output::with_spinner("Shuffling the tiles", || recipe.document()).map_err(Failure::new)
}

fn maze_from_seed(
    kind: MazeKind,
    seed: u64,
    args: &GenerateCommand,
) -> Result<Document<Problem>, Failure> {
    if args.moves.is_some() {
        return Err(Failure::new(
            "--moves is for sliding tiles; add --kind tiles",
        ));
    }
    let recipe = Recipe {
        kind,
        width: args.width.unwrap_or(Recipe::default().width),
        height: args.height.unwrap_or(Recipe::default().height),
        seed,
        loops: args.loops.unwrap_or_default(),
        terrain: args.terrain.unwrap_or_default(),
    };
    let maze = recipe.maze().map_err(Failure::new)?;
    Ok(recipe.document(maze).into_any())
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
