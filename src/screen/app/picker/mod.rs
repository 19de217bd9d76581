//! The screen for choosing a maze: the lessons, the bundled mazes and a folder's files, with a
//! fuzzy search and a preview.
//!
//! Begin with [`Picker`] in `state`, which handles the input. `list` filters and selects the items
//! that the job in `listing` finds, and `preview` is the job that reads the highlighted one.
//! `dropped_path` recognises a path that was typed, pasted or dropped, and `summary` has the
//! titles and the searchable words of the bundled files.

mod dropped_path;
mod layout;
mod list;
mod listing;
mod preview;
mod state;
mod summary;

pub use layout::PickerLayout;
pub use list::{PickerLine, Preselection};
pub use listing::{ItemGroup, ItemTarget, PickerItem};
pub use preview::{EdgeSummary, GraphDetail, Preview, Thumbnail};
pub use state::Picker;
pub use summary::BundledSummary;
