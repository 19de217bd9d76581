//! The contents of the side panels, a file for each: what the panel lists, how far it is scrolled,
//! and how much room it would like. [`list_pane`] and [`way_lines`] are helpers for those files.
//!
//! # Adding a panel
//!
//! 1. Add a file here with its `preferred_width` and `preferred_rows`. If the panel has state,
//!    such as a scroll position, put that in a type and make the type a field of `Watch`.
//! 2. Add a variant to `Panel` in `layout/panel.rs`. The compiler then asks for its sizes, for what
//!    the mouse does over it and for its drawing.
//! 3. Say when the panel shows, in `PanelSet::of` in `layout/panel_set.rs`.
//! 4. Draw it from a file of the same name in `ui/watch/panels`.
//! 5. If a key opens it, add an `Action` and a row in the key table, and handle the action in
//!    `update/keys.rs`. Add the key to `SCREENS` in `ui/tests`, which draws it at every size.

pub mod code;
pub mod frontier;
pub mod inspector;
pub mod list_pane;
pub mod paths;
pub mod tree;
pub mod way_lines;
