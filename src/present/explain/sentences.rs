//! A plain sentence or two for each step, made from what happened in it.

use super::choice::{objection, why_taken};
use super::phrase::{Phrase, name, phrase};
use crate::search::*;
use crate::support::text::grouped;

/// The characters that two rows of a small screen hold. A longer sentence leaves out what matters least.
const ROOM: usize = 150;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Names,
    Costs,
    Skips,
}

/// Why step `number` took its place, and what came of it.
pub fn sentence(run: &Run, number: u32) -> Phrase {
    match (run.step(number), run.taken(number)) {
        (Some(step), _) => {
            let told = |detail| {
                Phrase::joined(
                    [
                        discards(run, &step),
                        why_taken(run, &step),
                        expansion(run, &step, detail),
                        ending(run, &step),
                    ],
                    " ",
                )
            };
            let mut fuller = [Detail::Skips, Detail::Costs].into_iter().map(told);
            fuller
                .find(|text| text.chars().count() <= ROOM)
                .unwrap_or_else(|| told(Detail::Names))
        }
        (None, Some(place)) => bare(run, number, place),
        (None, None) => opening(run),
    }
}

fn opening(run: &Run) -> Phrase {
    let (rules, start) = (run.rules(), name(run, run.space().start()));
    if rules.method().sides == Sides::Both {
        let turns = "The two sides take a layer each in turn.";
        return phrase![
            "One ",
            structure(rules),
            " holds the start, ",
            start,
            ", and another every end. ",
            turns
        ];
    }
    if let Some(round) = run.round(0) {
        let (limit, rounds) = (limit_of(rules, round.limit), rules.depth_limit.is_none());
        let search = if rounds {
            "Each round is a DFS that cuts off what is beyond a limit, at first "
        } else {
            "This DFS cuts off what is beyond "
        };
        return phrase![
            search,
            limit,
            ". The stack holds only the start, ",
            start,
            "."
        ];
    }
    let estimate = match rules.formula {
        Some(formula) => format!("estimate {formula}"),
        None => format!("{} estimate", rules.heuristic.title()),
    };
    let choice = match rules.method().priority {
        Priority::Oldest => format!("the oldest {}", rules.noun()),
        Priority::Newest => format!("the newest {}", rules.noun()),
        Priority::Lowest(Measure::G) => "the lowest g, the cost so far".into(),
        Priority::Lowest(Measure::H) => format!("the lowest h, the {estimate} of the cost left"),
        Priority::Lowest(Measure::F) => {
            format!(
                "the lowest f = g + {}h: cost so far plus {estimate}",
                times(rules.weight)
            )
        }
    };
    phrase![
        "Each step takes ",
        choice,
        ". The frontier is a ",
        structure(rules),
        ", holding only the start, ",
        start,
        "."
    ]
}

/// A step of a student's list that no search could make.
fn bare(run: &Run, number: u32, place: Place) -> Phrase {
    let (at, possible) = (name(run, place), run.possible_steps());
    match run.due(possible) {
        _ if run.outcome().is_some() => {
            phrase![
                "The list has ",
                at,
                ", but the search was over at step ",
                possible,
                "."
            ]
        }
        Some(due) if number == possible + 1 => {
            phrase![
                "The list has ",
                at,
                ", which cannot be taken: ",
                objection(run, number, &due, place),
                "."
            ]
        }
        _ => phrase![
            "The list has ",
            at,
            ". No frontier is known, as step ",
            possible + 1,
            " was not possible."
        ],
    }
}

/// `3 moves` or `f = 7`: a value of what a round's limit applies to.
pub fn limit_of(rules: Rules, value: Cost) -> String {
    match rules.method().bound {
        Some(Bound::Moves) => format!(
            "{value} move{}",
            if value == Cost::whole(1) { "" } else { "s" }
        ),
        Some(Bound::F) | None => format!("f = {value}"),
    }
}

/// `round 3, up to 2 moves`.
pub fn round_title(rules: Rules, round: Round) -> String {
    format!(
        "round {}, up to {}",
        round.number,
        limit_of(rules, round.limit)
    )
}

/// The copies that came up before the entry taken.
pub(super) fn discards(run: &Run, step: &Step) -> Phrase {
    let names = || {
        Phrase::listed(
            step.discarded
                .iter()
                .map(|entry| name(run, entry.place))
                .collect(),
        )
    };
    match step.discarded.len() {
        0 => Phrase::default(),
        1 => phrase!["Threw away a copy of ", names(), ", taken before."],
        2 | 3 => phrase!["Threw away copies of ", names(), ", taken before."],
        count => phrase![
            "Threw away ",
            grouped(count),
            " copies of ",
            run.rules().noun(),
            "s taken before."
        ],
    }
}

/// `2·`, or nothing for a weight of 1.
pub fn times(weight: Weight) -> String {
    if weight == Weight::ONE {
        String::new()
    } else {
        format!("{weight}·")
    }
}

pub(super) const fn structure(rules: Rules) -> &'static str {
    rules.method().priority.structure()
}

/// What these rules have done to a place in the frontier when they give it a new parent.
pub const fn revisited(rules: Rules) -> &'static str {
    match rules.repeat() {
        Repeat::Relax | Repeat::Reopen => "improved",
        Repeat::Drop | Repeat::Restack | Repeat::Copy | Repeat::UnlessOnWay | Repeat::Always => {
            "re-added"
        }
    }
}

/// The number that ranks an entry, with its name, and its sum if it is one.
pub(super) fn working(rules: Rules, entry: &Entry) -> String {
    match (entry.f, entry.h) {
        (Some(f), Some(h)) => format!("f = {} + {}{h} = {f}", entry.g, times(rules.weight)),
        (None, Some(h)) => format!("h = {h}"),
        _ => format!("g = {}", entry.g),
    }
}

/// What expanding the place did. Blocked and taken neighbours go without saying.
fn expansion(run: &Run, step: &Step, detail: Detail) -> Phrase {
    let rules = run.rules();
    let [mut added, mut changed, mut reopened, mut cut, mut kept] = [const { Vec::new() }; _];
    let cheaper = |entry: Entry, was: Cost| match detail >= Detail::Costs {
        true => phrase![name(run, entry.place), " from g = ", was, " to ", entry.g],
        false => name(run, entry.place),
    };
    for &fate in step.fates() {
        match fate {
            Fate::Added(entry) => added.push(name(run, entry.place)),
            Fate::Improved { entry, was } => changed.push(cheaper(entry, was)),
            Fate::Reopened { entry, was } => reopened.push(cheaper(entry, was)),
            Fate::Restacked(entry) => changed.push(name(run, entry.place)),
            Fate::CutOff(entry) if detail >= Detail::Costs && entry.f.is_some() => {
                cut.push(phrase![name(run, entry.place), " (f = ", entry.key(), ")"])
            }
            Fate::CutOff(entry) => cut.push(name(run, entry.place)),
            Fate::Kept { entry, .. } | Fate::OnWay(entry) => kept.push(name(run, entry.place)),
            Fate::Blocked(_) | Fate::Taken(_) | Fate::Met(_) => {}
        }
    }
    let why_kept = match rules.repeat() {
        Repeat::Relax | Repeat::Reopen => " (no cheaper)",
        Repeat::UnlessOnWay => " (on the way here)",
        Repeat::Drop | Repeat::Restack | Repeat::Copy | Repeat::Always => " (already added)",
    };
    let nothing = match rules.method().reach {
        Reach::Neighbours if step.neighbours.is_empty() => "no edge leaves it",
        Reach::Neighbours if kept.is_empty() && rules.space_kind == SpaceKind::Graph => {
            "every neighbour has been taken"
        }
        Reach::Neighbours if kept.is_empty() => "every neighbour is blocked or taken",
        Reach::Neighbours => "nothing changed",
        Reach::JumpPoints => "no scan found a new jump point",
    };
    if detail < Detail::Skips {
        kept.clear();
    }
    let groups = [
        ("added", added, ""),
        (revisited(rules), changed, ""),
        ("reopened", reopened, ""),
        ("cut off", cut, ""),
        ("skipped", kept, why_kept),
    ];
    let told = groups
        .into_iter()
        .filter(|(_, places, _)| !places.is_empty());
    let deeds = Phrase::joined(
        told.map(|(verb, places, why)| phrase![verb, " ", Phrase::listed(places), why]),
        "; ",
    );
    match deeds.is_empty() {
        true if took_end(run, step) || step.fates().any(|fate| matches!(fate, Fate::Met(_))) => {
            deeds
        }
        is_idle => phrase![
            "Expanded it: ",
            if is_idle { nothing.into() } else { deeds },
            "."
        ],
    }
}

pub(super) fn end_found(run: &Run, step: &Step) -> Option<Place> {
    match *run.outcome_at(step.number)? {
        Outcome::Found { end, .. } => Some(end),
        Outcome::NoWayOut | Outcome::GaveUp(_) => None,
    }
}

pub(super) fn took_end(run: &Run, step: &Step) -> bool {
    step.neighbours.is_empty() && end_found(run, step).is_some()
}

pub(super) fn ending(run: &Run, step: &Step) -> Phrase {
    match (run.outcome_at(step.number), step.fates().next_back()) {
        (None, _) => match run
            .round(step.number + 1)
            .filter(|next| next.first_step > step.number)
        {
            Some(next) => phrase![
                "The stack is empty, so round ",
                next.number,
                " begins, up to ",
                limit_of(run.rules(), next.limit),
                "."
            ],
            None => Phrase::default(),
        },
        (Some(Outcome::GaveUp(Stopped::Steps(_))), _) => {
            "That is the most steps allowed, so the search gives up.".into()
        }
        (Some(Outcome::GaveUp(Stopped::Depth(_))), _) => {
            "Nothing is left within the limit, so the search gives up.".into()
        }
        (Some(Outcome::NoWayOut), _) => match run.rules().method().sides {
            _ if run.round(0).is_some() => {
                "This round cut nothing off, so there is no way out.".into()
            }
            _ if run.rules().repeat() == Repeat::Copy && run.frontier_len(step.number) > 0 => {
                phrase![
                    "Only copies of taken ",
                    run.rules().noun(),
                    "s are left, so there is no way out."
                ]
            }
            Sides::Start => phrase![
                "The ",
                structure(run.rules()),
                " is empty, so there is no way out."
            ],
            Sides::Both => "This side has run out of cells, so there is no way out.".into(),
        },
        (_, Some(Fate::Met(other))) => {
            phrase![
                "The other side has reached ",
                name(run, other.place),
                ", so the two have met."
            ]
        }
        (_, Some(Fate::Added(end))) => {
            phrase![name(run, end.place), " is an end, so the search stops."]
        }
        _ => "It is an end, so the search stops without expanding it.".into(),
    }
}
