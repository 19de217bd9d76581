//! Files that are one JSON or JavaScript value: our own config, and other programs' mazes.
//!
//! Begin with `reader`. `lexer`, `literal` and `cells` parse the text into a `node`. Our own config is
//! read by `own_maze`, `keys` and `notes`, or by the graphs' `config`. Other people's mazes are read by
//! `foreign`, with their `points` and perhaps their `rooms`, under the `names` that they commonly have.

mod cells;
mod declared;
mod foreign;
pub mod keys;
mod lexer;
pub mod literal;
pub mod names;
pub mod node;
pub mod notes;
mod own_maze;
mod points;
mod reader;
mod rooms;
mod sheet;

pub(super) use declared::{has_any_key, is_declared, is_something_else};
pub(super) use reader::read;
