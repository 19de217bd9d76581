//! Says why a place that a student chose is not the one that the search takes next.
//!
//! Throughout, `expected` is the entry that the search takes, and the student's choice is "it".

use super::phrase::{Phrase, mention, phrase};
use super::terms::{name_tie_reason, space_noun};
use crate::search::{
    Entry, Measure, Obstacle, Place, PlaceStatus, Priority, Reach, Run, Side, Sides, Ties,
};

/// What makes `expected` the next entry, as words to follow its name: `has the lowest f, 7`.
pub fn why_next(run: &Run, expected: &Entry<Place>) -> String {
    let method = run.rules().method();
    let noun = run.rules().place_noun();
    if expected.parent.is_none() && expected.side == Side::Start {
        return "is the start, which is taken first".into();
    }
    if method.sides == Sides::Both {
        let side = expected.side.name();
        return format!("is the oldest {noun} of the {side}'s side, whose turn it is");
    }
    match method.priority {
        Priority::Oldest => format!("is the oldest {noun} in the queue"),
        Priority::Newest => format!("is the newest {noun} on the stack"),
        Priority::NewestThenH => format!("has the lowest h of the newest, {}", expected.key()),
        Priority::LayerThenH => format!("has the lowest h in its layer, {}", expected.key()),
        Priority::Lowest(measure) => {
            format!("has the lowest {}, {}", measure.name(), expected.key())
        }
    }
}

/// Why `step` takes `expected`, and not the place that was `chosen`.
pub fn why_not_next(run: &Run, step: u32, expected: &Entry<Place>, chosen: Place) -> Phrase {
    let rules = run.rules();
    let fault = match run.status(chosen, step - 1) {
        PlaceStatus::Waiting(entry) if entry.ties_with(expected, rules) => {
            return why_it_lost_the_tie(run, expected, &entry);
        }
        PlaceStatus::Waiting(entry) => return why_it_ranks_lower(run, expected, &entry),
        PlaceStatus::Taken { .. } if rules.may_retake() => {
            "has no entry in the frontier now".into()
        }
        PlaceStatus::Taken { step } => format!("was already taken at step {step}"),
        PlaceStatus::Blocked(_) if !rules.space_kind.has_cells() => {
            format!("is not in the {}", space_noun(rules))
        }
        PlaceStatus::Blocked(Obstacle::Outside) => "is outside the maze".into(),
        PlaceStatus::Blocked(_) => "is a wall".into(),
        PlaceStatus::Unreached => why_unreached(run, step, chosen).into(),
    };
    phrase!["it ", fault, ", and ", name_and_reason(run, expected)]
}

/// `A has the lowest f, 7`.
fn name_and_reason(run: &Run, expected: &Entry<Place>) -> Phrase {
    phrase![mention(run, expected.at), " ", why_next(run, expected)]
}

fn why_unreached(run: &Run, step: u32, chosen: Place) -> &'static str {
    if run.cut_off(step - 1).any(|place| place == chosen) {
        return if run.rules().method().has_beam() {
            "was cut off from the beam"
        } else {
            "is beyond this round's limit"
        };
    }
    if run.round(step).is_some_and(|round| round.number > 1) {
        return "has not been reached in this round";
    }
    match run.rules().method().reach {
        Reach::Neighbours => "has not been reached yet",
        Reach::JumpPoints => "is not a jump point found so far",
    }
}

/// The reason when `chosen` is in the frontier, but clearly behind `expected`.
fn why_it_ranks_lower(run: &Run, expected: &Entry<Place>, chosen: &Entry<Place>) -> Phrase {
    let compare_ages = |older_or_newer: &str| {
        phrase![
            format!("it was added at step {}, and ", chosen.since),
            mention(run, expected.at),
            format!(" is {older_or_newer}, from step {}", expected.since)
        ]
    };
    let compare_keys = |measure: Measure| {
        phrase![
            format!("its {} is {}, and ", measure.name(), chosen.key()),
            mention(run, expected.at),
            format!(" has {}", expected.key())
        ]
    };
    match run.rules().method().priority {
        Priority::Lowest(measure) => compare_keys(measure),
        Priority::NewestThenH if chosen.since != expected.since => compare_ages("newer"),
        Priority::LayerThenH if chosen.layer != expected.layer => phrase![
            format!("it is in layer {}, and ", chosen.layer),
            mention(run, expected.at),
            format!(" is still waiting in layer {}", expected.layer)
        ],
        Priority::NewestThenH | Priority::LayerThenH => compare_keys(Measure::H),
        Priority::Oldest if chosen.side != expected.side => phrase![
            format!("it is on the {}'s side, and ", chosen.side.name()),
            name_and_reason(run, expected)
        ],
        Priority::Oldest => compare_ages("older"),
        Priority::Newest => compare_ages("newer"),
    }
}

/// The reason when only the tie rule or the order of neighbours puts `chosen` behind `expected`.
fn why_it_lost_the_tie(run: &Run, expected: &Entry<Place>, chosen: &Entry<Place>) -> Phrase {
    let winner = mention(run, expected.at);
    // Only a bidirectional search has several roots, which are its ends.
    if expected.parent.is_none() || chosen.parent.is_none() {
        return phrase!["both are ends, and the file lists ", winner, " first"];
    }
    let tie = match run.rules().method().sorted_by() {
        Some(measure) => phrase![
            format!(" both have {} = {}", measure.name(), expected.key()),
            apply_tie_rule(run, expected, chosen)
        ],
        None => phrase![
            format!(" were both added at step {}, and ", expected.since),
            compare_by_neighbour_order(run, expected, chosen)
        ],
    };
    phrase!["it and ", winner, tie]
}

/// How the tie rule of a best-first search decides, as words to follow `both have f = 7`.
fn apply_tie_rule(run: &Run, expected: &Entry<Place>, chosen: &Entry<Place>) -> Phrase {
    let rules = run.rules();
    let winner = mention(run, expected.at);
    let ages = compare_by_age(run, expected, chosen);
    match rules.tie_rule() {
        Ties::LowerH => match (expected.h, chosen.h) {
            (Some(lower), Some(higher)) if lower < higher => phrase![
                ", and the lower h wins; ",
                winner,
                format!(" has {lower} against {higher}")
            ],
            _ => phrase![" and the same h, so the oldest wins; ", ages],
        },
        Ties::Oldest => phrase![", and the oldest wins; ", ages],
        Ties::Newest => phrase![", and the newest wins; ", ages],
        Ties::Name => phrase![", and ", winner, " is ", name_tie_reason(rules)],
        Ties::Path => phrase![
            ", and the way to ",
            winner,
            " comes first, compared from the start"
        ],
    }
}

/// `A was added at step 2, and B at step 3`.
fn compare_by_age(run: &Run, expected: &Entry<Place>, chosen: &Entry<Place>) -> Phrase {
    if expected.since == chosen.since {
        let order = compare_by_neighbour_order(run, expected, chosen);
        return format!("step {} added both, and {order}", chosen.since).into();
    }
    phrase![
        mention(run, expected.at),
        format!(" was added at step {}, and ", expected.since),
        mention(run, chosen.at),
        format!(" at step {}", chosen.since)
    ]
}

/// `the order ULRD puts right before down`, for two entries that one step added.
fn compare_by_neighbour_order(run: &Run, a: &Entry<Place>, b: &Entry<Place>) -> String {
    let rules = run.rules();
    let order = match rules.order.edge_order() {
        Some(listing) => format!("'{listing}'"),
        None if rules.diagonal => format!("{}, then the diagonals,", rules.order),
        None => rules.order.to_string(),
    };
    let label = |entry: &Entry<Place>| match entry.direction {
        Some(direction) => direction.word().into(),
        None => run.space().name(entry.at),
    };
    let (first, second) = if a.neighbour_index < b.neighbour_index {
        (a, b)
    } else {
        (b, a)
    };
    format!(
        "the order {order} puts {} before {}",
        label(first),
        label(second)
    )
}
