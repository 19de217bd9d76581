//! A run put into words: why a place was taken, what each line of the algorithm did, and whether
//! the path is the best.
//!
//! Nothing here asks which algorithm is running. The words follow from the facts in the rules and
//! their method, such as how the frontier is ranked. Most functions return a [`Phrase`], which is
//! text that knows where it names places. Begin at [`sentence`].
//!
//! | About | Files |
//! |---|---|
//! | One step | `sentences`, which joins the parts made by `choice`, `expansion` and `ending` |
//! | A step, line by line | `pseudocode`, `beats`, `neighbour_beats` |
//! | A student's wrong step | `objection` |
//! | One place, over the whole run | `story` |
//! | The finished search | `verdict`, from the facts in `hindsight` and the reasons in `flaws` |
//! | A heuristic | `findings` |
//! | Text itself | `phrase`, `terms`, `notes` |

mod beats;
mod choice;
mod ending;
mod expansion;
mod findings;
mod flaws;
mod hindsight;
mod neighbour_beats;
mod notes;
mod objection;
mod phrase;
mod pruning;
mod pseudocode;
mod sentences;
mod story;
mod terms;
#[cfg(test)]
mod tests;
mod verdict;

pub use beats::{Beat, beats, highlighted_line};
pub use choice::{is_tie, why_taken};
pub use findings::audit_report;
pub use hindsight::{Hindsight, best_outcome, corner_hint, is_surely_best};
pub use objection::{why_next, why_not_next};
pub(crate) use phrase::phrase;
pub use phrase::{Phrase, mention};
pub use pseudocode::{CodeLine, CodeRow, pseudocode};
pub use sentences::sentence;
pub use story::{StoryLine, event_steps, first_difference, place_story};
pub use terms::{reparent_verb, round_title, weight_prefix};
pub use verdict::SearchVerdict;
