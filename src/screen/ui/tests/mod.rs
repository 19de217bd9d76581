//! The app and its drawing together, with no terminal.

mod answer;
mod carve;
mod chooser;
mod clicks;
mod coordinates;
mod edit;
mod graph;
mod graph_edit;
mod hard_use;
mod import;
mod layout;
mod lessons;
mod picker;
mod play;
mod puzzles;
mod rig;
mod rules;
mod watch;
mod what_if;
mod workspace;

pub use rig::Rig;

/// Keys that lead from the first frame to each screen and popup.
pub const SCREENS: &[&str] = &[
    "",
    "Tab Tab End",
    "Right*9 Down*5",
    "Right*9 i p z z z",
    "u Tab Enter Tab Enter",
    "c PageDown D",
    "c c c End i",
    "Right*9 m",
    "] Right*9 Down",
    "a",
    "a Up*2 Right Down Enter Up Right",
    "a Up*2 Right Down Enter Enter Right*40 Down*9 i",
    "a Up*2 Right Down Enter Enter Right*40 u Tab*3 Enter",
    "a Up*6 Enter Right*60 z*4 Down*7",
    "a Up*3 Enter Right*9 Up",
    "a Up Enter Down*2 Left Up*3 Left*3 Enter c End v",
    "x",
    "?",
    "g",
    "g Enter PageDown*3",
    "P Left H",
    "P N Right Up",
    "open-ambiguous Right",
    "o",
    "o Down Enter Space",
    "w",
    "w w Up Up 3",
    "open-ambiguous w r",
    "e Space w 4 Enter",
    "e",
    "e Tab Tab 7 Space Right*4 Down*3",
    "e J n",
    "e r",
    "e Space q",
    "e Space s",
    "e Space Esc",
    "e ?",
    "Right*9 Y",
];

/// The same, from the first frame of a graph.
pub const GRAPH_SCREENS: &[&str] = &[
    "End",
    "Right*2 Down*7",
    "Right*3 i Right b Y",
    "u Tab Enter Down Enter",
    "c c c End D",
    "Right*3 m f",
    "Right*2 W Tab 7",
    "W 9 9 Enter",
    "Right*2 W Left 0 Enter b",
    "a Up*3 Enter Right*9 v",
    "a Up*4 Enter ?",
    "w",
    "w Up*4 Left",
    "e t",
    "e Enter h Space A Space 9*2",
    "e Tab c",
    "e n",
    "e j Right",
    "o",
];

/// The same, from the first frame of a puzzle of any kind.
pub const PUZZLE_SCREENS: &[&str] = &[
    "Right*2 Down*3",
    "Right*3 i Right Down b",
    "Right u Tab Enter Down Enter",
    "c c c End D",
    "Right*2 Y m z v",
    "Enter Right*2",
    "c Enter End",
    "a",
    "? Down",
];
