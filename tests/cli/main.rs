//! Tests of the real binary, in one crate so that they link once.

mod architecture;
mod bots;
#[cfg(unix)]
mod bugs;
mod check;
mod class;
mod compare;
mod conventions;
mod convert;
mod coordinates;
mod corpus;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod editor;
mod export;
mod formats;
mod forms;
mod generate;
mod graph_files;
mod graph_search;
mod heuristic;
mod informed;
#[cfg(unix)]
mod input;
mod lessons;
mod limits;
mod lost_work;
mod pictures;
mod play;
#[cfg(unix)]
mod play_screen;
#[cfg(unix)]
mod pty;
mod puzzles;
mod scenarios;
mod solve;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod testing;
mod trace;
mod worksheet;
mod writing;
