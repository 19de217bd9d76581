//! The flags that make new exercises from a seed, for a worksheet with no file.

use clap::value_parser;

use crate::classroom::homework::{self, Stock};
use crate::files::document::Document;
use crate::files::generate::{MazeKind, Recipe, Share};
use crate::hosts::cli::output::Failure;
use crate::present::export::worksheet;
use crate::search::{Options, Problem};

/// How many sheets one set may have.
pub const MAX_SHEETS: usize = 500;

#[derive(clap::Args)]
#[command(next_help_heading = "New exercises")]
pub struct ExerciseArgs {
    /// Make this many different sheets of about equal difficulty
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_SHEETS as i64), conflicts_with = "MazeArgs")]
    pub count: Option<u16>,
    /// Make graphs of eight lettered nodes, with costs and h, in place of mazes
    #[arg(long, conflicts_with_all = ["MazeArgs", "kind", "width", "height", "loops", "terrain"])]
    graph: bool,
    /// The same seed gives the same sheets [default: a new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// One of the kinds that `generate` makes
    #[arg(long, value_name = "NAME", default_value_t = MazeKind::Rocks)]
    kind: MazeKind,
    /// Columns, walls included
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = value_parser!(u32).range(1..))]
    width: u32,
    /// Rows, walls included
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u32).range(1..))]
    height: u32,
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
        worksheet::check_size(self.width, self.height).map_err(Failure::new)?;
        let stock = if self.graph {
            Stock::Graphs { seed }
        } else {
            Stock::Mazes(Recipe {
                kind: self.kind,
                width: self.width,
                height: self.height,
                seed,
                loops: self.loops.unwrap_or_default(),
                terrain: self.terrain.unwrap_or_default(),
            })
        };
        let mut documents = homework::exercises(stock, search, count, worksheet::MAX_STEPS)
            .map_err(Failure::new)?;
        for (number, document) in (1..).zip(&mut documents) {
            document.title = Some(format!("Sheet {number}, seed {seed}"));
        }
        Ok(documents)
    }
}

/// The seed in the title of a generated sheet.
pub fn seed_in_title(title: &str) -> Option<u64> {
    let (_, seed) = title.strip_prefix("Sheet ")?.split_once(", seed ")?;
    seed.parse().ok()
}
