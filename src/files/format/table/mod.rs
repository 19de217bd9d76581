//! Finding the table of cells in a text, whatever stands round it.
//!
//! Begin with [`find`], in `choice`. It weighs every [`Table`] that three finders list: `embedded`
//! for the lists and strings of a program, `bare` for runs of lines that are not `prose`, and `drawn`
//! for thin walls. `number_lines` and `heading` tell sizes and coordinates from rows, `cut` parts a
//! row into cells, and a `sheet` holds those cells.

pub mod bare;
mod block;
mod choice;
pub mod cut;
pub mod drawn;
mod embedded;
pub mod heading;
pub mod number_lines;
pub mod prose;
pub mod sheet;
mod surroundings;

pub(super) use block::Table;
pub(super) use choice::{Found, TableStyle, find};
pub(super) use embedded::has_embedded;
