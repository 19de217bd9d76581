//! Finding the key for a list of places: the search that the list should be.

use crate::classroom::homework::conventions::{self, agreed};
use crate::classroom::homework::marking::{Marker, Strictness};
use crate::files::format::ReadError;
use crate::search::{OptionError, Outcome, Place, Run};
use crate::support::text::counted;

/// The search that `list` should be: by the rules, or with the list's own ties. Fails where no mark
/// would be sure.
pub fn key(marker: Marker, start: usize, list: &[Place]) -> Result<Run, ReadError> {
    let mut run = match marker.strictness {
        Strictness::Exact => Run::of(marker.problem, start, marker.rules),
        Strictness::AnyTies => Run::guided_by(marker.problem, start, marker.rules, list),
    };
    if run.is_in_doubt() {
        let Some(rules) = conventions::settling(marker, start, marker.rules, list) else {
            return Err(ReadError::new(format!(
                "the list is right for {}, but its ties can be read in too many ways to judge the rest; \
                 mark it without --any-ties",
                counted(agreed(&run, list), "step")
            )));
        };
        run = Run::of(marker.problem, start, rules);
    }
    match run.outcome() {
        Some(outcome @ &Outcome::GaveUp(limit)) if !outcome.is_answer() => {
            Err(ReadError::new(OptionError::from(limit).to_string()))
        }
        _ => Ok(run),
    }
}

/// Whether `list` is a whole, right order.
pub fn is_right(marker: Marker, start: usize, list: &[Place]) -> bool {
    key(marker, start, list).is_ok_and(|key| key.order().eq(list.iter().copied()))
}

/// Where ties are free, the other searches that take just this list. They may have reached its
/// places by other paths.
pub fn other_keys(marker: Marker, start: usize, list: &[Place]) -> impl Iterator<Item = Run> {
    let variants = match marker.strictness {
        Strictness::Exact => Vec::new(),
        Strictness::AnyTies => conventions::variants(marker.rules),
    };
    variants
        .into_iter()
        .filter(move |&rules| conventions::takes(marker, start, rules, list))
        .map(move |rules| Run::of(marker.problem, start, rules))
}

/// `list` with the goal put last, if the goal is all that its search has left to take.
pub fn with_goal(marker: Marker, start: usize, mut list: Vec<Place>) -> Vec<Place> {
    let Ok(key) = key(marker, start, &list) else {
        return list;
    };
    let next = if agreed(&key, &list) as usize == list.len() {
        key.taken(list.len() as u32 + 1)
    } else {
        conventions::search_taking(marker, start, &list).next_place()
    };
    list.extend(next.filter(|&next| key.space().is_end(next)));
    list
}
