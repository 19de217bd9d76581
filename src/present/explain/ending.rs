//! The sentence for a step that ends the search, or a round of it.

use super::phrase::{Phrase, name, phrase};
use super::terms::{frontier_noun, in_limit_units};
use crate::search::{Fate, Outcome, Place, Repeat, Run, Sides, Step, Stopped};

/// The end that `step` reached, if the search stopped there with a path.
pub(super) fn end_found(run: &Run, step: &Step) -> Option<Place> {
    run.outcome_at(step.number)?.end()
}

/// Whether `step` took an end, and so expanded nothing.
pub(super) fn took_an_end(run: &Run, step: &Step) -> bool {
    step.neighbours.is_empty() && end_found(run, step).is_some()
}

/// Why the search or its round is over after `step`. It is empty if neither is.
pub(super) fn ending(run: &Run, step: &Step) -> Phrase {
    match run.outcome_at(step.number) {
        None => next_round(run, step),
        Some(Outcome::Found { .. }) => why_found(run, step),
        Some(Outcome::NoWayOut) => {
            format!("{}, so there is no way out.", why_no_way_out(run, step)).into()
        }
        Some(&Outcome::GaveUp(stopped)) => {
            format!("{}, so the search gives up.", why_given_up(stopped)).into()
        }
    }
}

fn next_round(run: &Run, step: &Step) -> Phrase {
    match run.round(step.number + 1) {
        Some(round) if round.first_step > step.number => {
            let number = round.number;
            let limit = in_limit_units(run.rules(), round.limit);
            format!("The stack is empty, so round {number} begins, up to {limit}.").into()
        }
        _ => Phrase::default(),
    }
}

fn why_found(run: &Run, step: &Step) -> Phrase {
    // A step looks no further than the neighbour that ends the search.
    match step.fates().next_back() {
        Some(Fate::Met(entry)) => {
            let place = name(run, entry.place);
            phrase![
                "The other side has reached ",
                place,
                ", so the two have met."
            ]
        }
        Some(Fate::Added(end)) => name(run, end.place).then(" is an end, so the search stops."),
        _ => "It is an end, so the search stops without expanding it.".into(),
    }
}

fn why_no_way_out(run: &Run, step: &Step) -> String {
    let rules = run.rules();
    let noun = rules.noun();
    if run.round(0).is_some() {
        return "This round cut nothing off".into();
    }
    if rules.repeat() == Repeat::Copy && run.frontier_len(step.number) > 0 {
        return format!("Only copies of taken {noun}s are left");
    }
    match rules.method().sides {
        Sides::Start => format!("The {} is empty", frontier_noun(rules)),
        Sides::Both => format!("This side has run out of {noun}s"),
    }
}

fn why_given_up(stopped: Stopped) -> &'static str {
    match stopped {
        Stopped::Steps(_) => "That is the most steps allowed",
        Stopped::Entries(_) => "No more entries would fit in memory",
        Stopped::Depth(_) => "Nothing is left within the limit",
    }
}
