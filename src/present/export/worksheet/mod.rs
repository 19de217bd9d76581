//! Worksheets: an exercise to do by hand, on paper or in a browser, and its answer key.
//!
//! Begin with [`sheet`], which checks that a problem fits on paper and runs its searches. [`html`]
//! writes either [`edition`] of a sheet as a page, from these parts:
//!
//! ```text
//! A* by hand                          Name ________    html
//! ┌───────────────────────┐  Rules
//! │ maze_svg, graph_svg   │  • …                       rules
//! │ or puzzle_figure      │  • …
//! └───────────────────────┘  • …
//! The start is …                                       legend
//! 1. Run the search                                    step_table
//! 2. Give the path that it finds                       footer
//! ```
//!
//! The page is styled by `style.css`, whose class names the parts use. To the page of a single
//! exercise, [`fill_in`] adds the script with which a student fills it in and saves the answer.

mod edition;
mod fill_in;
mod footer;
mod graph_svg;
mod html;
mod legend;
mod maze_svg;
mod puzzle_figure;
mod rules;
mod sheet;
mod step_table;

pub use edition::Edition;
pub use html::write_html;
pub use sheet::{MAX_STEPS, SheetIdentity, Worksheet, check_size};
