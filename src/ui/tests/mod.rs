//! The app and its drawing together, with no terminal.

mod hard_use;
mod picker;
mod play;
mod rig;
mod watch;

pub use rig::Rig;

/// Keys that lead from the first frame to each screen and popup.
const SCREENS: &[&str] = &[
    "",
    "Tab Tab End",
    "Right*9 Down*5",
    "Right*9 i p z z z",
    "u Tab Enter Tab Enter",
    "c PageDown D",
    "c c c End i",
    "a",
    "x",
    "?",
    "P Left H",
    "P n Right Up",
    "o",
    "o Down Enter Space",
];
