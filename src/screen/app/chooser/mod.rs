//! The screen that asks which reading of a file is meant. Each reading is a card with a picture,
//! and one key or click chooses a card.
//!
//! Begin with [`ReadingChooser`] in `state`. `card` is the job that reads the file in one of the ways, and
//! `layout` arranges the cards.

mod card;
mod layout;
mod state;

pub use card::CardPreview;
pub use layout::CardLayout;
pub use state::ReadingChooser;
