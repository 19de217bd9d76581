//! The ways in from the outside world. The clock, the threads and the arguments are all here.
//!
//! `cli` parses the command line, and has a file for each subcommand; begin there. `terminal` runs
//! the screen in a terminal, and `browser` runs it in a web page. `bench` opens the inside of the
//! program to the benchmark.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
#[cfg(any(feature = "browser", test))]
#[cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "the page's script is the caller")
)]
pub mod browser;
#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "cli")]
pub mod terminal;
