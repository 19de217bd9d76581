//! The home screen: one search, or up to four in lock-step, on a timeline.
//!
//! Begin with [`Watch`] in `state.rs`. One `Watch` serves every kind of space, because it works in
//! places and ways; only `SpaceView` knows where a place lies on the screen. The screen searches a
//! snapshot of the workspace, so edits stay in the workspace even while a maze is shown as the
//! graph of its junctions.
//!
//! Each row of this table uses only the rows above it. `ui::watch` does the drawing.
//!
//! | Module | Its job |
//! |---|---|
//! | [`parts`] | The types that a `Watch` is made of: lanes, playback, the viewport, the quiz and so on. |
//! | [`panels`] | What each side panel lists, and how far it is scrolled. **A new panel starts here.** |
//! | [`state`] | `Watch` itself, and the questions that need several of its parts. |
//! | [`captions`], [`header`] | The text under the lanes and over them. |
//! | [`layout`] | Where everything goes, as a pure function of the state. |
//! | [`hints`] | Which keys apply, and which the footer offers. |
//! | [`update`] | Everything that changes a `Watch`: keys, the mouse, time and new snapshots. |

pub mod captions;
pub mod header;
mod hints;
mod layout;
pub mod panels;
mod parts;
mod state;
mod update;

pub use layout::{LanePanes, Panel, WatchLayout, keypad, lane_cards};
pub use panels::paths::StartProgress;
pub use panels::way_lines::wrapped_runs;
#[cfg(test)]
pub use parts::activity::Activity;
pub use parts::answer::MarkedAnswer;
pub use parts::drawing::GraphDrawing;
pub use parts::graph_number::GraphNumber;
pub use parts::inspector::TrueDistance;
pub use parts::lane::Lane;
#[cfg(any(test, feature = "browser"))]
pub use parts::lane_rules::MAX_LANES;
pub use parts::passage::{Passage, Tone};
pub use parts::space_view::SpaceView;
pub use parts::tree_size::TREE_FIXED_COLUMNS;
pub use parts::what_if_prompt::WhatIfPrompt;
pub use state::Watch;
pub use update::WatchSetup;
