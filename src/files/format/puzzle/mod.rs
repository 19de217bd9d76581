//! The configs of puzzles: sliding `tiles`, `rules`, and a maze whose ends are all to be visited.
//!
//! Begin with `config`, which tells a puzzle from other JSON and reads what every config has.
//! `visit` turns a maze that has been read into a tour, and `writer` writes all three back.

mod config;
mod rules;
mod tiles;
mod visit;
#[cfg(feature = "screen")]
pub(super) mod writer;

pub(super) use config::{is_declared, read};
pub(super) use visit::{apply_visit_option, stated_visit, with_visit_key};
