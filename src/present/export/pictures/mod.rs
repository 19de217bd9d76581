//! A search, or several side by side, as an animated GIF or as one step in a PNG or an SVG.
//!
//! Begin with [`spec`], which says what to draw, and [`renderer`], which drives these stages:
//!
//! 1. Run each search to its end, as a [`lane`].
//! 2. Decide what the panels hold ([`content`]) and where everything goes ([`layout`]).
//! 3. For a GIF, choose which steps become frames ([`schedule`]).
//! 4. Turn the lanes at one step into a [`display_list`] of simple shapes. [`page`] does that with
//!    [`captions`], a [`legend`], and a [`maze_panel`], [`graph_panel`], [`card_panel`] or
//!    [`tree_panel`] for each lane.
//! 5. Write the shapes as [`svg`], or [`raster`]ise them for a PNG or for the [`gif_writer`].
//!
//! The colours and the role of each cell come from `present::scene`, as they do on the screen.

mod captions;
mod card_layout;
mod card_panel;
mod content;
mod diagram_painter;
mod display_list;
mod face_painter;
mod font;
mod geometry;
mod gif_writer;
mod graph_panel;
mod icons;
mod lane;
mod layout;
mod legend;
mod maze_cells;
mod maze_panel;
mod page;
mod raster;
mod renderer;
mod schedule;
mod spec;
mod svg;
#[cfg(test)]
mod tests;
mod tree_layout;
mod tree_panel;

pub use renderer::PictureRenderer;
pub use spec::{PictureFormat, PictureSpec, PixelSize};
