//! The sentence for a step after which beam search cuts off part of the next layer.

use super::phrase::{Phrase, mention, phrase};
use crate::search::{Place, Run, Step};
use crate::support::text::with_commas;

/// The most entries cut off that are named. More are only counted.
const MAX_PRUNED_NAMED: usize = 3;

/// `The beam keeps layer 1's best 2 by h, and cuts off C.` It is empty if `step` cut
/// nothing off.
pub(super) fn pruning(run: &Run, step: &Step<Place>) -> Phrase {
    let Some(first) = step.pruned.first() else {
        return Phrase::default();
    };
    let lost = if step.pruned.len() > MAX_PRUNED_NAMED {
        format!("the other {}", with_commas(step.pruned.len())).into()
    } else {
        let names = step.pruned.iter().map(|entry| mention(run, entry.at));
        Phrase::listed(names.collect())
    };
    let width = with_commas(run.rules().beam_width);
    let layer = first.layer;
    phrase![
        format!("The beam keeps layer {layer}'s best {width} by h, and cuts off "),
        lost,
        "."
    ]
}
