//! A run put into words: why a place was taken, what each line of the algorithm did, and
//! whether the path is the best.

mod beats;
mod choice;
mod findings;
mod flaws;
mod hindsight;
mod phrase;
mod pseudocode;
mod sentences;
mod story;
#[cfg(test)]
mod tests;
mod verdict;

pub use beats::{Beat, beats, lit_line};
pub use choice::{is_tie, merit, objection, why_taken};
pub use findings::findings;
pub use hindsight::{Hindsight, best_outcome, corner_hint, is_best};
pub(crate) use phrase::phrase;
pub use phrase::{Phrase, name};
pub use pseudocode::{Line, pseudocode};
pub use sentences::{revisited, round_title, sentence, times};
pub use story::{first_difference, milestones, story};
pub use verdict::Verdict;
