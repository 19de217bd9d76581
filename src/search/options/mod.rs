//! Search options: what a user may choose, and the rules that result.
//!
//! Begin with `table`, which declares each option once, in a block of its own. The rest is derived
//! from those blocks:
//!
//! | Derived | Where |
//! |---|---|
//! | The structs [`Options`] and [`Rules`], defaults, and the way back from rules | `declare` |
//! | Parsing and display, as in `astar:weight=2`, and so config files and links | `text` |
//! | Laying one set of options over another | `merge` |
//! | Choosing among the heuristics that a problem names | `named_heuristic` |
//! | A search's title | `search/rules/describe.rs` |
//! | Command-line flags and their help | `hosts/cli/search_args.rs` |
//! | The rows of the search menu | `screen/app/search_menu` |
//!
//! To add an option, give its value a type in `search/choices`, add a block to `table`, and read
//! the new field of [`Rules`] where the search should obey it. The compiler asks for every part of
//! the block.

mod before_course;
mod declare;
mod flag;
mod menu_text;
mod merge;
mod named_heuristic;
mod table;
mod text;

pub use flag::{Flag, FlagValue};
pub use table::{OptionSpec, Options, Rules};

pub use menu_text::meaning_of_built_in;
