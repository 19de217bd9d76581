//! The contents of the side panels, a file for each: what the panel lists, how far it is scrolled,
//! and how much room it would like. [`list_pane`] and [`way_lines`] are helpers for those files.
//!
//! # Adding a panel
//!
//! 1. Add a file here with its `preferred_width` and `preferred_rows`.
//! 2. If the panel has state, such as a scroll position or whether it is open, put that in a type
//!    and make the type a field of `Watch`.
//! 3. Add a variant to `Panel` in `layout/panel.rs`. The compiler then asks for its sizes, for its
//!    arm in `update/mouse.rs`, which says what the mouse does over it, and for its drawing.
//! 4. Say when the panel shows, in `PanelSet::of` in `layout/panel_set.rs`. That file and
//!    `layout/packing.rs` also single out some panels by name, to choose widths and to share out
//!    rows. The compiler does not ask about those places, so look at each `Panel::` in both.
//! 5. Draw it from a file of the same name in `ui/watch/panels`.
//! 6. If a key opens it, add an `Action` and a row in `app/keys/table.rs`, which also makes the
//!    footer and the help. Handle the action in `update/keys.rs`.
//! 7. Add the key to `SCREENS` in `ui/tests`, and to `GRAPH_SCREENS` if the panel shows for a
//!    graph. The tests then draw it at many sizes.

pub mod code;
pub mod frontier;
pub mod inspector;
pub mod list_pane;
pub mod paths;
pub mod tree;
pub mod way_lines;
