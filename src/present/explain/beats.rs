//! A step slowed down to the lines of pseudocode that it runs.

use super::choice::why_taken;
use super::phrase::{Phrase, name, phrase};
use super::pseudocode::{Line, pseudocode};
use super::sentences::{
    discards, end_found, ending, limit_of, revisited, structure, took_end, working,
};
use crate::search::{
    Cost, Fate, Neighbour, Obstacle, Outcome, Place, Reach, Repeat, Run, SpaceKind, Step, Stopped,
};
use crate::support::text::counted;

/// One line of pseudocode being run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub line: Line,
    pub text: Phrase,
    /// The neighbour being looked at.
    pub looking_at: Option<Place>,
    /// The places that this step will add or give a new parent, but has not yet. The next round's start is one.
    pub pending: Vec<Place>,
    /// How many of the step's neighbours have met their fate.
    pub settled: usize,
}

/// The beats of step `number` in order; none for step 0.
pub fn beats(run: &Run, number: u32) -> Vec<Beat> {
    let Some(step) = run.step(number) else {
        return Vec::new();
    };
    let restart = (run.round(number + 1) != run.round(number)).then(|| run.space().start());
    let changed_from = |first: usize| {
        step.fates()
            .skip(first)
            .filter_map(Fate::changed)
            .map(|entry| entry.place)
            .chain(restart)
            .collect::<Vec<_>>()
    };
    let whole = |line, text, pending| Beat {
        line,
        text,
        looking_at: None,
        pending,
        settled: 0,
    };
    let (frontier, size) = (
        structure(run.rules()),
        counted(run.frontier_len(number - 1), run.rules().noun()),
    );
    let goal_test = match took_end(run, &step) {
        true => ending(run, &step),
        false => phrase![
            name(run, step.taken.place),
            " is not an end, so it is expanded."
        ],
    };
    let mut beats = vec![
        whole(
            Line::Loop,
            phrase![
                "The ",
                frontier,
                " holds ",
                size,
                ", so the search goes on."
            ],
            changed_from(0),
        ),
        whole(Line::Discard, discards(run, &step), changed_from(0)),
        whole(Line::Take, why_taken(run, &step), changed_from(0)),
        whole(Line::StopIfTaken, goal_test, changed_from(0)),
    ];
    for (index, neighbour) in step.neighbours.iter().enumerate() {
        let looking_at = match neighbour.fate.entry() {
            Some(entry) => Some(entry.place),
            None => neighbour
                .direction
                .and_then(|direction| run.space().beside(step.taken.place, direction)),
        };
        let lines = lines_for(run, &step, neighbour, looking_at);
        let last = lines.last().map(|&(line, _)| line);
        for (line, text) in lines {
            let done = matches!(line, Line::Add | Line::StopIfAdded);
            let settled = index + usize::from(done || Some(line) == last);
            beats.push(Beat {
                line,
                text,
                looking_at,
                pending: changed_from(settled),
                settled,
            });
        }
    }
    let closing = closing_line(run, number).map(|line| whole(line, ending(run, &step), Vec::new()));
    beats.extend(closing.map(|beat| Beat {
        settled: step.neighbours.len(),
        ..beat
    }));
    let listing = pseudocode(run.rules());
    beats
        .retain(|beat| !beat.text.is_empty() && listing.iter().any(|(line, _)| *line == beat.line));
    beats
}

/// The line after the loop that a step reaches, if it does.
fn closing_line(run: &Run, number: u32) -> Option<Line> {
    match run.outcome_at(number) {
        Some(Outcome::NoWayOut) => Some(Line::Fail),
        Some(Outcome::GaveUp(Stopped::Depth(_))) => Some(Line::NextRound),
        Some(Outcome::GaveUp(Stopped::Steps(_))) => Some(Line::Loop),
        Some(Outcome::Found { .. }) => None,
        None => (run.round(number + 1) != run.round(number)).then_some(Line::NextRound),
    }
}

/// The line to light for a whole step: the last one that did something.
pub fn lit_line(run: &Run, number: u32) -> Line {
    let Some(step) = run.step(number) else {
        return if number == 0 { Line::Begin } else { Line::Take };
    };
    if let Some(line) = closing_line(run, number) {
        return line;
    }
    match (run.outcome_at(number), step.fates().next_back()) {
        (Some(_), Some(Fate::Met(_))) => Line::StopIfMet,
        (Some(_), Some(_)) => Line::StopIfAdded,
        (Some(_), None) if number > 1 => Line::StopIfTaken,
        _ if step.fates().any(|fate| fate.changed().is_some()) => Line::Add,
        _ if step.fates().any(|fate| matches!(fate, Fate::CutOff(_))) => Line::CutOff,
        _ => Line::Take,
    }
}

/// Every line that a look could run, whether or not this algorithm's listing has it.
fn lines_for(
    run: &Run,
    step: &Step,
    neighbour: &Neighbour,
    place: Option<Place>,
) -> Vec<(Line, Phrase)> {
    let rules = run.rules();
    let next = &place.map_or_else(|| "That way".into(), |place| name(run, place));
    let (way, from) = (
        &neighbour
            .direction
            .map_or_else(|| phrase!["at ", next], |way| way.word().into()),
        &name(run, step.taken.place),
    );
    let look = match (rules.method().reach, neighbour.fate.entry()) {
        (Reach::JumpPoints, Some(_)) => phrase![
            "Expanding ",
            from,
            ": scan ",
            way,
            " to the jump point ",
            next,
            "."
        ],
        (Reach::JumpPoints, None) => phrase!["Expanding ", from, ": scan ", way, "."],
        (Reach::Neighbours, _) => phrase!["Expanding ", from, ": look ", way, "."],
    };
    let mut lines = vec![(Line::EachNeighbour, look)];
    if let Fate::Met(_) = neighbour.fate {
        lines.push((Line::StopIfMet, ending(run, step)));
        return lines;
    }
    lines.push((Line::StopIfMet, "The other side has not reached it.".into()));
    let skip = |reason: &str| vec![(Line::Skip, phrase![next, " ", reason, ": skip it."])];
    let passes = match rules.repeat() {
        Repeat::Drop if rules.space_kind == SpaceKind::Graph => " has not been reached.",
        Repeat::Restack | Repeat::Relax if rules.space_kind == SpaceKind::Graph => {
            " has not been taken."
        }
        Repeat::UnlessOnWay if rules.space_kind == SpaceKind::Graph => " is not on the way here.",
        Repeat::Drop | Repeat::Restack | Repeat::Relax => " is neither blocked nor taken.",
        Repeat::UnlessOnWay => " is not blocked, and not on the way here.",
        Repeat::Reopen | Repeat::Copy | Repeat::Always => " is not blocked.",
    };
    let measured = run
        .round(step.number)
        .zip(neighbour.fate.entry())
        .map(|(round, entry)| {
            let verdict = if run.bounded_value(entry) > round.limit {
                "beyond"
            } else {
                "within"
            };
            let (value, limit) = (limit_of(rules, run.bounded_value(entry)), round.limit);
            phrase![
                "At ",
                value,
                ", ",
                next,
                " is ",
                verdict,
                " the limit of ",
                limit
            ]
        });
    let within = measured.clone().unwrap_or_default().then(".");
    let priced = |offered: Cost, verdict: Phrase| {
        let (g, cost) = (step.taken.g, offered.saturating_sub(step.taken.g));
        vec![
            (Line::Skip, phrase![next, passes]),
            (Line::CutOff, within.clone()),
            (
                Line::Price,
                phrase![
                    "Through ",
                    from,
                    " it costs ",
                    g,
                    " + ",
                    cost,
                    " = ",
                    offered,
                    "."
                ],
            ),
            (Line::SkipIfNoCheaper, verdict),
        ]
    };
    let held = format!("is already in the {}", structure(rules));
    let was_taken = place.is_some_and(|place| !run.is_waiting(place, step.number - 1));
    let state = if was_taken { "was taken" } else { &held };
    let against =
        |g: Cost, offered: Cost| phrase![next, " ", state, " with g = ", g, ", and ", offered];
    lines.extend(match neighbour.fate {
        Fate::Blocked(Obstacle::Outside) => skip("leaves the maze"),
        Fate::Blocked(Obstacle::Wall) => skip("is a wall"),
        Fate::Blocked(Obstacle::Corner) => skip("is round a wall's corner"),
        Fate::Blocked(Obstacle::DeadEnd) => {
            vec![(
                Line::Skip,
                "The scan meets a wall before any jump point: skip it.".into(),
            )]
        }
        Fate::Taken(_) | Fate::Met(_) => skip("has been taken"),
        Fate::Kept { .. } if rules.repeat() == Repeat::Drop => skip(&held),
        Fate::Kept { entry, offered } => priced(
            offered,
            against(entry.g, offered).then(" is no cheaper: skip it."),
        ),
        Fate::Added(entry) | Fate::Restacked(entry) => priced(
            entry.g,
            phrase![next, " has no g yet, so any cost is better."],
        ),
        Fate::Improved { entry, was } | Fate::Reopened { entry, was } => {
            priced(entry.g, against(was, entry.g).then(" is cheaper."))
        }
        Fate::OnWay(_) => skip("is on the way that led here"),
        Fate::CutOff(_) => {
            vec![
                (Line::Skip, phrase![next, passes]),
                (
                    Line::CutOff,
                    measured.unwrap_or_default().then(": cut it off."),
                ),
            ]
        }
    });
    if let Some(entry) = neighbour.fate.changed() {
        let verb = match neighbour.fate {
            Fate::Added(_) => "added",
            Fate::Reopened { .. } => "reopened",
            _ => revisited(rules),
        };
        lines.push((
            Line::Add,
            phrase![
                next,
                " is ",
                verb,
                ", with ",
                working(rules, entry),
                " and parent ",
                from,
                "."
            ],
        ));
        let stops = end_found(run, step) == Some(entry.place);
        lines.push((
            Line::StopIfAdded,
            if stops {
                ending(run, step)
            } else {
                phrase![next, " is not an end."]
            },
        ));
    }
    lines
}
