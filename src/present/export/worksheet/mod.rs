//! Worksheets: an exercise to print and do by hand, and its answer key.
//!
//! Begin with [`sheet`], which checks that a problem fits on paper and runs its searches. [`html`]
//! writes either [`edition`] of a sheet as a page, from these parts:
//!
//! ```text
//! A* by hand                          Name ________    html
//! ┌───────────────────────┐  Rules
//! │ maze_svg or graph_svg │  • …                       rules
//! └───────────────────────┘  • …
//! The start is …                                       legend
//! 1. Run the search                                    step_table
//! 2. Give the path that it finds                       footer
//! ```
//!
//! The page is styled by `style.css`, whose class names the parts use.

mod edition;
mod footer;
mod graph_svg;
mod html;
mod legend;
mod maze_svg;
mod rules;
mod sheet;
mod step_table;

pub use edition::Edition;
pub use html::write_html;
pub use sheet::{MAX_STEPS, SheetIdentity, Worksheet, check_size};
