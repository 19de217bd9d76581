//! Graphs in files.
//!
//! Each reader fills a [`listing`], which settles h, the starts and the ends. `dot`, `dict` and
//! `config` read languages. `edges`, `neighbours` and `adjacency` read lines of text; begin with
//! `candidates`, which asks each of the three for a `survey` of a text, while `cell_sample` looks at
//! the same text as a maze.
//!
//! The three share their steps. `content` drops comments, `fields` splits a line, and `h_file` takes
//! out h. The reader then finds its block of lines (`edge_table`, `cost_matrix`), `leftovers`
//! accounts for every other line, and `direction` weighs one-way against two-way.

mod adjacency;
mod candidates;
mod cell_sample;
mod columns;
mod config;
mod content;
mod cost_matrix;
pub(super) mod dict;
mod direction;
pub(super) mod dot;
#[cfg(feature = "screen")]
pub(super) mod edge_list_writer;
mod edge_survey;
mod edge_table;
mod edges;
mod fields;
mod first_row;
#[cfg(all(test, feature = "cli"))]
mod foreign_tests;
mod h_file;
mod header;
mod leftovers;
mod letter_case;
mod line;
mod listing;
mod named;
mod neighbour_lines;
mod neighbours;
mod number_stream;

mod points;
mod survey;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod unnumbered_rows;
mod unread;
#[cfg(feature = "screen")]
pub(super) mod writer;

pub(super) use candidates::{line_candidates, read_lines};
pub(super) use cell_sample::CellSample;
pub(super) use config::read as read_config;
#[cfg(feature = "screen")]
pub use h_file::{h_table_for, is_h_table_for};
pub(super) use points::find;
pub(super) use unread::refusal;
