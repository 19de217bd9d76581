//! A search as a file to keep or to print. The caller supplies the writer.
//!
//! The three kinds of export each have a folder, and do not depend on how the search was run:
//!
//! - [`pictures`]: an animated GIF, or one step as a PNG or an SVG.
//! - [`trace`]: every step as a table, CSV or JSON.
//! - [`worksheet`]: an exercise and its answer key as HTML.
//!
//! The other files hold what they share.

mod frontier_text;
pub mod json;
pub mod markup;
pub mod pictures;
mod svg_attributes;
pub mod trace;
pub mod worksheet;
