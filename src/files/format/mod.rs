//! Reading a maze or a graph from a file's bytes, and writing one back.
//!
//! A file is known by its content. Begin with `open`, and follow it down:
//!
//! 1. `foreign` refuses what is no maze or graph at all, by its first bytes.
//! 2. `kind` decides between our own `config` (which may hold a `puzzle`), a `maze` and a `graph`.
//! 3. A maze's reader finds the `table` of cells in the text, and says what each symbol means. A
//!    graph's reader lists its edges.
//!
//! Wherever a file could mean more than one thing, the reader hands the possibilities to
//! `weighing`, which answers or asks a `question`. The `options` are the user's answers.
//!
//! `writer` writes our own formats, and `form` writes a maze as some sample file is written.
//! `graph_form` writes an edited graph as its own file is written.

mod config;
mod error;
mod file_format;
mod foreign;
#[cfg(feature = "screen")]
mod form;
mod graph;
#[cfg(feature = "screen")]
mod graph_form;
mod input;
mod kind;
mod loaded;
mod maze;
#[cfg(feature = "screen")]
mod mending;
mod open;
mod options;
#[cfg(feature = "screen")]
pub(crate) mod overrides;
mod puzzle;
mod question;
mod reading;
mod table;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod weighing;
#[cfg(feature = "screen")]
mod writer;

pub use error::ReadError;
#[cfg(feature = "screen")]
pub(crate) use form::{Form, Symbols};

pub use file_format::Format;
#[cfg(feature = "screen")]
pub(crate) use graph::{h_table_for, is_h_table_for};
#[cfg(feature = "screen")]
pub(crate) use graph_form::rewrite_graph;
pub(crate) use input::{decode, read_file, read_limited};
pub use loaded::Loaded;
pub(crate) use maze::scenario;
#[cfg(feature = "screen")]
pub(crate) use mending::can_be_mended;
pub use open::{open, read, read_graph};
pub(crate) use open::{open_any, read_any};
pub(crate) use options::Missing;
pub use options::{Locator, ReadOptions};
#[cfg(feature = "screen")]
pub(crate) use question::Choice;
#[cfg(feature = "screen")]
pub(crate) use reading::Meaning;
pub(crate) use reading::Reading;
#[cfg(feature = "screen")]
pub(crate) use reading::{Lines, Separator, SymbolCost, SymbolUse};
#[cfg(feature = "screen")]
pub(crate) use writer::{Target, write};
