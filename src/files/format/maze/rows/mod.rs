//! From a table in a text to a sheet of cells.
//!
//! Begin with [`cut`]. It takes off the `prefixes` that a program gives each row, and `layout` cuts
//! the rows into cells, by their `shape` and without their `index`. Then `doubts` asks about any
//! line or separator that the text leaves open. If the rows cannot be cut, `numbers_on_top` may
//! offer them without the numbers above them.

mod doubts;
mod index;
mod layout;
mod numbers_on_top;
mod prefixes;
mod shape;

pub use layout::{EmptyLines, Placement, Rows};
pub use prefixes::dedent;

use crate::files::format::table::Found;
use crate::files::format::table::heading::HeaderOrder;
use crate::files::format::{ReadError, ReadOptions};

/// Cuts the table that was `found` in `text` into cells, or asks how to.
pub fn cut(text: &str, found: &mut Found, options: &ReadOptions) -> Result<Rows, ReadError> {
    let prefix_remark = prefixes::remove(text, found, options);
    let mut rows = Rows::of(
        &found.table,
        HeaderOrder::Either,
        EmptyLines::Floor,
        options,
    )
    .map_err(|error| numbers_on_top::question(&found.table, options).unwrap_or(error))?;
    doubts::confirm_separator(&rows, text, options)?;
    if options.lines.is_none() {
        doubts::confirm_lines(&rows, text, found)?;
    }
    rows.remark = prefix_remark.or(rows.remark);
    Ok(rows)
}

/// The rows of a matrix, a drawing or a Pacman layout, with the table that they are in.
#[cfg(feature = "screen")]
pub fn read_with_rows<'a>(
    text: &'a str,
    options: &ReadOptions,
) -> Result<(Found<'a>, Rows), ReadError> {
    let mut found = crate::files::format::table::find(text, options)?;
    let rows = cut(text, &mut found, options)?;
    Ok((found, rows))
}
