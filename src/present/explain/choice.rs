//! Why a step takes one entry of the frontier, and not another.

use super::phrase::{Phrase, name, phrase};
use super::sentences::{structure, working};
use crate::search::{
    Entry, Obstacle, Place, Priority, Reach, Run, Side, Sides, SpaceKind, Standing, Step, Ties,
};

/// Rivals named or counted in a tie; with more, the sentence says "many".
const MOST_RIVALS: usize = 20;

/// Whether step `number` of a best-first search had to choose between entries of equal rank.
pub fn is_tie(run: &Run, number: u32) -> bool {
    run.rules().method().ranked_by().is_some()
        && matches!(&contenders(run, number - 1, 2)[..], [first, second, ..] if first.key() == second.key())
}

/// The first `count` entries after `step` that are not spent, or more.
fn contenders(run: &Run, step: u32, count: usize) -> Vec<Entry> {
    let mut limit = count;
    loop {
        let mut entries = run.frontier(step, limit);
        let is_all = entries.len() < limit;
        entries.retain(|entry| !run.is_spent(entry.place, step));
        if is_all || entries.len() >= count {
            return entries;
        }
        limit *= 4;
    }
}

/// Why this entry won, and against whom; or, where a student took another, why that should not have.
pub fn why_taken(run: &Run, step: &Step) -> Phrase {
    let (rules, taken, before) = (run.rules(), &step.taken, step.number - 1);
    let (at, size, since) = (
        name(run, taken.place),
        run.frontier_len(before) - step.discarded.len(),
        taken.since,
    );
    let frontier = structure(rules);
    if let Some(due) = run.due(before).filter(|due| due.place != taken.place) {
        let how = if taken.ties_with(&due, rules) {
            ", which only loses a tie: "
        } else {
            " out of turn: "
        };
        return phrase![
            "Took ",
            at,
            how,
            objection(run, step.number, &due, taken.place),
            "."
        ];
    }
    if let Some(round) = run.round(step.number).filter(|_| taken.parent.is_none()) {
        return phrase!["Took the start, ", at, ", in round ", round.number, "."];
    }
    match rules.method().priority {
        _ if step.number == 1 => phrase!["Took the start, ", at, "."],
        _ if rules.method().sides == Sides::Both => {
            phrase![
                "Took ",
                at,
                ": it is the ",
                taken.side.name(),
                "'s turn, and this is its oldest cell."
            ]
        }
        _ if size == 1 => {
            phrase![
                "Took ",
                at,
                ", the only ",
                rules.noun(),
                " in the ",
                frontier,
                " (",
                working(rules, taken),
                ")."
            ]
        }
        Priority::Oldest => phrase![
            "Took ",
            at,
            ": the oldest of ",
            size,
            " in the queue, added at step ",
            since,
            "."
        ],
        Priority::Newest if since < before => {
            phrase![
                "Took ",
                at,
                ", backtracking: it is the newest left on the stack, added at step ",
                since,
                "."
            ]
        }
        Priority::Newest => phrase![
            "Took ",
            at,
            ": the newest of ",
            size,
            ", on top of the stack."
        ],
        Priority::Lowest(_) => {
            phrase![
                "Took ",
                at,
                ": ",
                contest(run, taken, &contenders(run, before, MOST_RIVALS + 2)[1..]),
                "."
            ]
        }
    }
}

/// How `winner` beat `others`, the rest of a best-first frontier in order.
fn contest(run: &Run, winner: &Entry, others: &[Entry]) -> Phrase {
    let working = working(run.rules(), winner);
    let Some(runner_up) = others.first() else {
        return phrase![
            working,
            ", and the rest are copies of taken ",
            run.rules().noun(),
            "s"
        ];
    };
    let named = |other: &Entry| {
        phrase![
            if other.place == winner.place {
                "another "
            } else {
                ""
            },
            name(run, other.place)
        ]
    };
    let rival = named(runner_up);
    let rivals = match others
        .iter()
        .take_while(|other| other.key() == winner.key())
        .count()
    {
        0 => {
            return phrase![
                working,
                " is the lowest, ahead of ",
                rival,
                " with ",
                runner_up.key()
            ];
        }
        1 => rival,
        2 => phrase![&rival, " and ", named(&others[1])],
        tied if tied <= MOST_RIVALS => phrase![&rival, " and ", tied - 1, " more"],
        _ => phrase![&rival, " and many more"],
    };
    let reason = match (run.rules().tie_rule(), winner.h.zip(runner_up.h)) {
        (Ties::LowerH, Some((ours, theirs))) if ours < theirs => {
            phrase!["its h is lower (", ours, " < ", theirs, ")"]
        }
        (Ties::LowerH, _) => "it is the oldest with the lowest h".into(),
        (Ties::Newest, _) => "it was added last".into(),
        (Ties::Name, _) if winner.place != runner_up.place => phrase!["it is ", first_by_name(run)],
        (Ties::Path, _) => "its way from the start comes first".into(),
        (Ties::Oldest | Ties::Name, _) => "it was added first".into(),
    };
    phrase![working, " ties with ", rivals, "; ", reason]
}

fn first_by_name(run: &Run) -> &'static str {
    if run.rules().space_kind == SpaceKind::Maze {
        "first in reading order"
    } else {
        "first by name"
    }
}

/// What makes `right` the next entry, to follow its name.
pub fn merit(run: &Run, right: &Entry) -> String {
    let method = run.rules().method();
    match method.priority {
        _ if right.parent.is_none() && right.side == Side::Start => {
            "is the start, which is taken first".into()
        }
        _ if method.sides == Sides::Both => {
            format!(
                "is the oldest cell of the {}'s side, whose turn it is",
                right.side.name()
            )
        }
        Priority::Oldest => format!("is the oldest {} in the queue", run.rules().noun()),
        Priority::Newest => format!("is the newest {} on the stack", run.rules().noun()),
        Priority::Lowest(measure) => format!("has the lowest {}, {}", measure.name(), right.key()),
    }
}

/// Why `step` takes `right` and not `other`, of which it speaks as "it".
pub fn objection(run: &Run, step: u32, right: &Entry, other: Place) -> Phrase {
    let fault = match run.standing(other, step - 1) {
        Standing::Taken { .. } if run.rules().may_retake() => {
            "has no entry in the frontier now".into()
        }
        Standing::Waiting(other) if other.ties_with(right, run.rules()) => {
            return tie_break(run, right, &other);
        }
        Standing::Waiting(other) => return outranked(run, right, &other),
        Standing::Blocked(_) if run.rules().space_kind == SpaceKind::Graph => {
            "is not in the graph".into()
        }
        Standing::Blocked(Obstacle::Outside) => "is outside the maze".into(),
        Standing::Blocked(_) => "is a wall".into(),
        Standing::Taken { step } => format!("was already taken at step {step}"),
        Standing::Unreached if run.cut_off(step - 1).any(|cut| cut == other) => {
            "is beyond this round's limit".into()
        }
        Standing::Unreached if run.round(step).is_some_and(|round| round.number > 1) => {
            "has not been reached in this round".into()
        }
        Standing::Unreached => match run.rules().method().reach {
            Reach::Neighbours => "has not been reached yet".into(),
            Reach::JumpPoints => "is not a jump point found so far".into(),
        },
    };
    phrase![
        "it ",
        fault,
        ", and ",
        name(run, right.place),
        " ",
        merit(run, right)
    ]
}

fn outranked(run: &Run, right: &Entry, other: &Entry) -> Phrase {
    let (at, theirs, ours) = (name(run, right.place), right.since, other.since);
    match run.rules().method().priority {
        Priority::Lowest(measure) => {
            phrase![
                "its ",
                measure.name(),
                " is ",
                other.key(),
                ", and ",
                at,
                " has ",
                right.key()
            ]
        }
        Priority::Newest => phrase![
            "it was added at step ",
            ours,
            ", and ",
            at,
            " is newer, from step ",
            theirs
        ],
        Priority::Oldest if other.side != right.side => {
            phrase![
                "it is on the ",
                other.side.name(),
                "'s side, and ",
                at,
                " ",
                merit(run, right)
            ]
        }
        Priority::Oldest => phrase![
            "it was added at step ",
            ours,
            ", and ",
            at,
            " is older, from step ",
            theirs
        ],
    }
}

fn tie_break(run: &Run, right: &Entry, other: &Entry) -> Phrase {
    let (rules, at) = (run.rules(), name(run, right.place));
    if right.parent.and(other.parent).is_none() {
        return phrase!["both are ends, and the file lists ", at, " first"];
    }
    let (first, second) = if right.turn < other.turn {
        (right, other)
    } else {
        (other, right)
    };
    let way_to = |entry: &Entry| {
        entry
            .direction
            .map_or_else(|| run.space().name(entry.place), |way| way.word().into())
    };
    let order = match rules.order.listing() {
        Some(listing) => format!("'{listing}'"),
        None => format!(
            "{}{}",
            rules.order,
            if rules.diagonal {
                ", then the diagonals,"
            } else {
                ""
            }
        ),
    };
    let by_order = format!(
        "the order {order} puts {} before {}",
        way_to(first),
        way_to(second)
    );
    let measure = match rules.method().priority {
        Priority::Lowest(measure) => measure,
        Priority::Oldest | Priority::Newest => {
            return phrase![
                "it and ",
                at,
                " were both added at step ",
                right.since,
                ", and ",
                by_order
            ];
        }
    };
    let ages = if right.since == other.since {
        phrase!["step ", other.since, " added both, and ", by_order]
    } else {
        phrase![
            &at,
            " was added at step ",
            right.since,
            ", and ",
            name(run, other.place),
            " at step ",
            other.since
        ]
    };
    let rule = match (rules.tie_rule(), right.h.zip(other.h)) {
        (Ties::LowerH, Some((theirs, ours))) if theirs < ours => {
            phrase![
                ", and the lower h wins; ",
                &at,
                " has ",
                theirs,
                " against ",
                ours
            ]
        }
        (Ties::LowerH, _) => phrase![" and the same h, so the oldest wins; ", ages],
        (Ties::Oldest, _) => phrase![", and the oldest wins; ", ages],
        (Ties::Newest, _) => phrase![", and the newest wins; ", ages],
        (Ties::Name, _) => phrase![", and ", &at, " is ", first_by_name(run)],
        (Ties::Path, _) => phrase![
            ", and the way to ",
            &at,
            " comes first, compared from the start"
        ],
    };
    phrase![
        "it and ",
        at,
        " both have ",
        measure.name(),
        " = ",
        right.key(),
        rule
    ]
}
