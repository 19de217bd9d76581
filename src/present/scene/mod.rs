//! What role each cell, node and edge plays at a step, the search tree, the colour of each role, and the legend.
//! The screen and exported pictures both draw from here.

mod entries;
mod graph;
mod ground;
pub mod legend;
mod overlay;
mod palette;
mod picture;
mod search;
mod tiles;
mod tree;

pub use entries::Entries;
pub use graph::{GraphPicture, LinkRole, NodeLook};
pub use overlay::Overlay;
pub use palette::{Palette, Rgb};
pub use picture::{Look, Mark, Picture, Role, Window};
pub use search::{Scene, Shading};
pub use tiles::Tiles;
pub use tree::{Branch, Fortune, Tree};
