//! Searches of a puzzle that record nothing, and take the same steps as the plain engine.
//!
//! They work on packed states, with a table of their own that is dropped with the search.
//! `breadth_first` needs no frontier besides that table, `best_first` keeps a list for each rank, and
//! `deepening` keeps only its current path. Begin with `search`, which picks one of them.

mod best_first;
mod breadth_first;
mod deepening;
mod engine;
mod ranked_entries;
mod search;

pub use search::PuzzleSearch;
