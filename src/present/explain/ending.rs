//! The sentence for a step that ends the search, or a round of it.

use super::phrase::{Phrase, mention, phrase};
use super::terms::{describe_limit_value, frontier_noun, goal_test};
use crate::search::{Fate, LimitReached, Outcome, Place, Repeat, Run, Sides, Step};
use crate::support::text::sentence_case;

/// The end that `step` reached, if the search stopped there with a path.
pub(super) fn end_found(run: &Run, step: &Step<Place>) -> Option<Place> {
    run.outcome_at(step.number)?.end()
}

/// Whether `step` took an end, and so expanded nothing.
pub(super) fn took_an_end(run: &Run, step: &Step<Place>) -> bool {
    step.neighbours.is_empty() && end_found(run, step).is_some()
}

/// Why the search or its round is over after `step`. It is empty if neither is.
pub(super) fn ending(run: &Run, step: &Step<Place>) -> Phrase {
    match run.outcome_at(step.number) {
        None => next_round(run, step),
        Some(Outcome::Found { .. }) => why_found(run, step),
        Some(Outcome::NoWayOut) => {
            format!("{}, so there is no way out.", why_no_way_out(run, step)).into()
        }
        Some(&Outcome::GaveUp(stopped)) => giving_up(stopped).into(),
    }
}

fn next_round(run: &Run, step: &Step<Place>) -> Phrase {
    match run.round(step.number + 1) {
        Some(round) if round.first_step > step.number => {
            let number = round.number;
            let limit = describe_limit_value(run.rules(), round.limit);
            format!("The stack is empty, so round {number} begins, up to {limit}.").into()
        }
        _ => Phrase::default(),
    }
}

fn why_found(run: &Run, step: &Step<Place>) -> Phrase {
    // A step looks no further than the neighbour that ends the search.
    match step.fates().next_back() {
        Some(Fate::Met(entry)) => {
            let place = mention(run, entry.at);
            phrase![
                "The other side has reached ",
                place,
                ", so the two have met."
            ]
        }
        Some(Fate::Added(end)) => {
            mention(run, end.at).then(format!(" {}, so the search stops.", goal_test(run.rules())))
        }
        _ => format!(
            "It {}, so the search stops without expanding it.",
            goal_test(run.rules())
        )
        .into(),
    }
}

fn why_no_way_out(run: &Run, step: &Step<Place>) -> String {
    let rules = run.rules();
    let noun = rules.place_noun();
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

fn giving_up(stopped: LimitReached) -> String {
    let reason = match stopped {
        LimitReached::Mistake(mistake) => return sentence_case(mistake.message()),
        LimitReached::Steps(_) | LimitReached::StepsAmongStates(_) => {
            "That is the most steps allowed"
        }
        LimitReached::Entries(_) => "No more entries would fit in memory",
        LimitReached::Beam(_) => "Nothing is left but what was cut off",
        LimitReached::Depth(_) => "Nothing is left within the limit",
    };
    format!("{reason}, so the search gives up.")
}
