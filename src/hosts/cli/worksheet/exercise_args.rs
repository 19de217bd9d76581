//! The flags that make new exercises from a seed, for a worksheet with no file.

use clap::value_parser;

use crate::classroom::homework::{self, Stock};
use crate::files::document::Document;
use crate::files::generate::{MazeKind, Recipe, Share, TileRecipe};
use crate::hosts::cli::generated_kind::{GeneratedKind, parse_kind};
use crate::hosts::cli::output::Failure;
use crate::present::export::worksheet;
use crate::search::{Options, Problem};

/// How many sheets one set may have.
pub const MAX_SHEETS: usize = 500;
const DEFAULT_WIDTH: u32 = 7;
const DEFAULT_HEIGHT: u32 = 5;
/// There are enough such boards for a class, and A* solves one in about two dozen steps.
const DEFAULT_TILE_MOVES: u32 = 10;
/// Deeper boards are slow to draw, and few of their searches fit on paper.
const MAX_TILE_MOVES: i64 = 16;

#[derive(clap::Args)]
#[command(next_help_heading = "New exercises")]
pub struct ExerciseArgs {
    /// Make this many different sheets of about equal difficulty
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_SHEETS as i64), conflicts_with = "MazeArgs")]
    pub count: Option<u16>,
    /// Make graphs of eight lettered nodes, with costs and h, in place of mazes
    #[arg(long, conflicts_with_all = ["MazeArgs", "kind", "width", "height", "moves", "loops", "terrain"])]
    graph: bool,
    /// The same seed gives the same sheets [default: a new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// One of the kinds that `generate` makes
    #[arg(long, value_name = "NAME", default_value = MazeKind::Rocks.name(), value_parser = parse_kind)]
    kind: GeneratedKind,
    /// Columns, walls included [default: 7]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    width: Option<u32>,
    /// Rows, walls included [default: 5]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    height: Option<u32>,
    /// For --kind tiles, which is 3x3 by default, how many moves the best path has, up to 16 [default: 10]
    #[arg(long, value_name = "N", hide_short_help = true, value_parser = value_parser!(u32).range(1..=MAX_TILE_MOVES))]
    moves: Option<u32>,
    /// Open this share of the dead ends, such as 0.3 or 30% [alone: 50%]
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "50%")]
    loops: Option<Share>,
    /// Make this share of the open cells costly [alone: 30%]
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "30%")]
    terrain: Option<Share>,
}

impl ExerciseArgs {
    /// Makes `count` different problems that are about equally hard for `search`.
    pub fn generate(
        &self,
        seed: u64,
        count: usize,
        search: Options,
    ) -> Result<Vec<Document<Problem>>, Failure> {
        let stock = match self.kind {
            _ if self.graph => Stock::Graphs { seed },
            GeneratedKind::Maze(kind) => self.mazes(kind, seed)?,
            GeneratedKind::Tiles => self.tiles(seed)?,
        };
        let mut documents = homework::exercises(stock, search, count, worksheet::MAX_STEPS)
            .map_err(Failure::new)?;
        for (number, document) in (1..).zip(&mut documents) {
            document.title = Some(format!("Sheet {number}, seed {seed}"));
        }
        Ok(documents)
    }

    fn mazes(&self, kind: MazeKind, seed: u64) -> Result<Stock, Failure> {
        if self.moves.is_some() {
            return Err(Failure::new(
                "--moves is for sliding tiles; add --kind tiles",
            ));
        }
        let width = self.width.unwrap_or(DEFAULT_WIDTH);
        let height = self.height.unwrap_or(DEFAULT_HEIGHT);
        worksheet::check_size(width, height).map_err(Failure::new)?;
        Ok(Stock::Mazes(Recipe {
            kind,
            width,
            height,
            seed,
            loops: self.loops.unwrap_or_default(),
            terrain: self.terrain.unwrap_or_default(),
        }))
    }

    fn tiles(&self, seed: u64) -> Result<Stock, Failure> {
        if self.loops.is_some() || self.terrain.is_some() {
            return Err(Failure::new(
                "--loops and --terrain are for mazes; for tiles give --moves",
            ));
        }
        let width = self.width.unwrap_or(TileRecipe::DEFAULT_SIDE);
        let height = self.height.unwrap_or(TileRecipe::DEFAULT_SIDE);
        let default_moves = DEFAULT_TILE_MOVES.min(TileRecipe::default_moves(width, height));
        let moves = self.moves.unwrap_or(default_moves);
        Ok(Stock::Tiles(TileRecipe {
            width,
            height,
            moves,
            seed,
        }))
    }
}

/// The seed in the title of a generated sheet.
pub fn seed_in_title(title: &str) -> Option<u64> {
    let (_, seed) = title.strip_prefix("Sheet ")?.split_once(", seed ")?;
    seed.parse().ok()
}
