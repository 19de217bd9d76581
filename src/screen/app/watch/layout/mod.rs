//! Where everything goes on the watch screen. Both the mouse and the drawing ask [`WatchLayout`].
//!
//! ```text
//! header                                     header
//! ┌ maze ───────┐┌ frontier ┐┌ paths ──┐     ┌ search 1 ─────┐┌ search 2 ─────┐
//! │             ││          │└─────────┘     │               ││               │
//! │             ││          │┌ code ───┐     └───────────────┘└───────────────┘
//! └─────────────┘└──────────┘└─────────┘     chart            chart
//! legend                                     legend
//! text                                       text             text
//! timeline                                   timeline
//! footer                                     footer
//! ```
//!
//! `WatchLayout::of` in [`arrangement`] goes through these steps:
//!
//! 1. [`bands`] cuts off the rows of the header, the timeline and the footer.
//! 2. [`panel_set`] and [`text_rows`] say what is necessary: the narrowest panels, and two rows of
//!    text or a note's three. These need no more of a larger terminal, so a larger terminal never
//!    gives a smaller maze. [`panel`] has each panel's sizes.
//! 3. [`plan`] gives the lanes the largest zoom that the necessities leave room for.
//! 4. [`budget`] hands out the spare room to a list of extras, in order.
//! 5. [`packing`] arranges the panels in columns.
//!
//! A graph has no size until it is drawn, so [`drawing_room`] first decides how much room its
//! drawing may take. The steps above then treat the finished drawing as they treat a maze.
//! A puzzle's cards fit themselves to the lane that they are given, in [`lane_cards`].
//! A what-if's [`keypad`](mod@keypad) borrows the rows of the text, so that asking moves nothing.

mod arrangement;
mod bands;
mod budget;
mod drawing_room;
mod keypad;
mod lane_cards;
mod packing;
mod panel;
mod panel_set;
mod plan;
mod text_rows;

pub use arrangement::{LanePanes, WatchLayout};
pub use drawing_room::drawing_request;
pub use keypad::keypad;
pub use lane_cards::lane_cards;
pub use panel::Panel;
