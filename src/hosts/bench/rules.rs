//! Turns the benchmark's text for a search into rules.

use crate::model::maze::Grid;
use crate::search::{Options, Rules};

/// Parses an algorithm with its options, such as `astar:weight=2`.
pub fn parse_options(text: &str) -> Options {
    text.parse().expect("the options should parse")
}

/// The rules that `options` give on `grid`.
pub fn rules_for_grid(options: &str, grid: &Grid) -> Rules {
    Rules::for_grid(parse_options(options), grid).expect("the options should suit the grid")
}
