//! Laying out the cards of a puzzle's states in characters. `ui::card_view` draws the result.
//!
//! Begin with [`CardLayout`] in `layout`. `size` measures one card at each [`CardScale`], and three
//! arrangements fill a layout: `step` puts a state beside its neighbours, `tree` makes the search
//! tree, and `list` sets many cards in rows, for the quiz and for a path.

mod layout;
mod list;
mod size;
mod step;
mod tree;

pub use layout::{CardLayout, Fork, PlacedCard};
pub use list::CardList;
pub use size::{CardScale, footer_parts, tile_widths};
pub use step::StepArrangement;
pub use tree::{min_tree_rows, place_tree};
