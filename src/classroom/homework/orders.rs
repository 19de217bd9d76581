//! Marking a list of places in the order taken, with the numbers beside them.

use super::answer::{Listed, places};
use super::judgement::judge;
use super::marking::{Fault, Kind, Mark, Marker, Strictness};
use super::readings::Reading;
use super::{conventions, credit, paths};
use crate::files::format::ReadError;
use crate::present::explain::{Phrase, mention, phrase, why_next};
use crate::search::{Entry, Measure, OptionError, Outcome, Place, PlaceStatus, Run};
use crate::support::text::{counted, with_commas};

/// How many steps `run` and `list` begin with alike.
pub fn agreed(run: &Run, list: &[Place]) -> u32 {
    run.order()
        .zip(list)
        .take_while(|(taken, listed)| taken == *listed)
        .count() as u32
}

/// The search that `list` should be: by the rules, or with its own ties. Fails where no mark would be sure.
pub fn key(marker: Marker, start: usize, list: &[Place]) -> Result<Run, ReadError> {
    let mut run = match marker.strictness {
        Strictness::Exact => Run::of(marker.problem, start, marker.rules),
        Strictness::AnyTies => Run::guided_by(marker.problem, start, marker.rules, list),
    };
    if run.is_in_doubt() {
        let rules = conventions::settling(marker, start, marker.rules, list).ok_or_else(|| {
            ReadError::new(format!(
                "the list is right for {}, but its ties can be read in too many ways to judge the rest; \
                 mark it without --any-ties",
                counted(agreed(&run, list), "step")
            ))
        })?;
        run = Run::of(marker.problem, start, rules);
    }
    match run.outcome() {
        Some(&Outcome::GaveUp(stopped)) => {
            Err(ReadError::new(OptionError::from(stopped).to_string()))
        }
        _ => Ok(run),
    }
}

pub fn is_right(marker: Marker, start: usize, list: &[Place]) -> bool {
    key(marker, start, list).is_ok_and(|key| key.order().eq(list.iter().copied()))
}

/// Where ties are free, the other searches that take just this list. They may have reached its places by other ways.
pub fn other_keys(marker: Marker, start: usize, list: &[Place]) -> impl Iterator<Item = Run> {
    let variants = conventions::variants(marker.rules)
        .into_iter()
        .filter(move |_| marker.strictness == Strictness::AnyTies);
    let fitting = variants.filter(move |&rules| conventions::takes(marker, start, rules, list));
    fitting.map(move |rules| Run::of(marker.problem, start, rules))
}

pub fn mark(marker: Marker, start: usize, listed: &[Listed]) -> Result<Mark, ReadError> {
    let list = places(listed);
    let key = key(marker, start, &list)?;
    let mut mark = Mark {
        places: list.clone(),
        fault: None,
        points: 1.0,
        ..Mark::missing(start, Kind::Order)
    };
    mark.key = (marker.strictness == Strictness::AnyTies)
        .then(|| credit::whole_key(marker, start, &key.order().collect::<Vec<_>>()));
    let right = agreed(&key, &list);
    let mut slips = number_slips(marker, &key, &listed[..right as usize]);
    if let Some((fault, message)) = first_mistake(marker.strictness, &key, &list) {
        (mark.fault, mark.message, mark.first_wrong) = (Some(fault), message, Some(right + 1));
        mark.habit = list
            .get(right as usize)
            .map(|&guess| habit(&key, right + 1, guess));
        let reread = diagnose(marker, &key, &mut mark);
        mark.points = points(marker, start, listed, reread.as_deref())?;
        // A wrong number that comes first may be the cause, but one that is only left out is not.
        if let Some((step, Fault::Numbers, wrong)) = slips.into_iter().next() {
            (mark.fault, mark.message, mark.first_wrong) = (
                Some(Fault::Numbers),
                phrase![wrong, " ", mark.message],
                Some(step),
            );
            mark.habit = None;
        }
        return Ok(mark);
    }
    if !slips.is_empty() {
        let others =
            other_keys(marker, start, &list).map(|other| number_slips(marker, &other, listed));
        slips = std::iter::once(slips)
            .chain(others)
            .min_by_key(Vec::len)
            .unwrap_or_default();
    }
    let takes = if marker.strictness == Strictness::Exact {
        " takes"
    } else {
        " can take"
    };
    mark.message = phrase![
        "It is what ",
        marker.rules.algorithm.title(),
        takes,
        ", in ",
        counted(right, "step"),
        "."
    ];
    mark.points = (list.len() - slips.len()) as f64 / list.len() as f64;
    if let Some((step, fault, wrong)) = slips.into_iter().next() {
        (mark.fault, mark.first_wrong) = (Some(fault), Some(step));
        mark.habit = (fault == Fault::Missing).then(|| "lacks numbers that are asked for".into());
        mark.message = phrase![
            wrong,
            " The ",
            marker.rules.place_noun(),
            "s are in the right order."
        ];
    }
    Ok(mark)
}

/// Where `list` leaves `key`, unless it never does.
fn first_mistake(strictness: Strictness, key: &Run, list: &[Place]) -> Option<(Fault, Phrase)> {
    let right = agreed(key, list);
    let should = if strictness == Strictness::Exact {
        " should be "
    } else {
        " could be "
    };
    let next_is = |place| phrase!["Step ", with_commas(right + 1), should, mention(key, place)];
    Some(match (key.step(right + 1), list.get(right as usize)) {
        (None, None) => return None,
        (None, Some(_)) => {
            let more = counted(
                list.len() - right as usize,
                &format!("more {}", key.rules().place_noun()),
            );
            (
                Fault::Step,
                phrase![
                    "The search is over at step ",
                    with_commas(right),
                    ", but the list has ",
                    more,
                    "."
                ],
            )
        }
        (Some(next), None) => {
            let so_far = phrase!["It is right for ", counted(right, "step"), ", then stops. "];
            (
                Fault::Unfinished,
                phrase![
                    so_far,
                    next_is(next.taken.at),
                    ": it ",
                    why_next(key, &next.taken),
                    "."
                ],
            )
        }
        (Some(next), Some(&guess)) => (
            Fault::Step,
            phrase![
                next_is(next.taken.at),
                ". ",
                judge(key, right + 1, guess).text
            ],
        ),
    })
}

/// Adds what lies behind a first mistake: a habit, other coordinates, or a real mistake after a harmless tie.
/// It gives the list as it was meant, if its cells are numbered otherwise.
fn diagnose(marker: Marker, key: &Run, mark: &mut Mark) -> Option<Vec<Place>> {
    let (list, mut message) = (&mark.places[..], mark.message.clone());
    let start = key.start_index();
    let loose = |list: &[Place]| Run::guided_by(marker.problem, start, marker.rules, list);
    let real_mistake = |list: &[Place]| {
        let run = Some(loose(list))
            .filter(|run| !run.is_in_doubt() && agreed(run, list) > agreed(key, list))?;
        Some(phrase![
            " Even with any ties, it goes wrong. ",
            first_mistake(Strictness::AnyTies, &run, list)?.1
        ])
    };
    let reread = Reading::best(marker, list, |list| agreed(&loose(list), list) as usize);
    let is_walk =
        mark.fault == Some(Fault::Step) && paths::is_walk(marker, key.space(), start, list);
    if let Some(convention) = conventions::explain(marker, start, list) {
        (mark.fault, mark.habit) = (
            Some(Fault::Convention),
            Some(format!("is right only {convention}")),
        );
        message = phrase![message, " The whole list is right ", convention, "."];
    } else if let Some((reading, meant)) = &reread {
        let key = self::key(marker, start, meant).unwrap_or_else(|_| loose(meant));
        if let Some((_, mistake)) = first_mistake(marker.strictness, &key, meant) {
            let later = real_mistake(meant)
                .filter(|_| marker.strictness == Strictness::Exact)
                .unwrap_or_default();
            mark.habit = Some(format!("makes sense only with {}", reading.change));
            message = phrase![
                "The list makes sense only with ",
                reading.change,
                ", and is read so. ",
                mistake,
                later
            ];
        }
    } else if marker.strictness == Strictness::Exact && !is_walk {
        message = message.then(real_mistake(list).unwrap_or_default());
    }
    if is_walk {
        let hint = "s form a path; to have it marked as one, write Path: before them.";
        message = phrase![message, " These ", marker.rules.place_noun(), hint];
    }
    mark.message = message;
    reread.map(|(_, meant)| meant)
}

/// What kind of mistake it is to take `guess` at `step`.
fn habit(key: &Run, step: u32, guess: Place) -> String {
    let Some(right) = key.step(step) else {
        return "goes on after the search is over".into();
    };
    let noun = key.rules().place_noun();
    match key.status(guess, step - 1) {
        PlaceStatus::Waiting(entry) if entry.ties_with(&right.taken, key.rules()) => {
            "breaks a tie the wrong way".into()
        }
        PlaceStatus::Waiting(_) => format!("takes a {noun} before its turn"),
        PlaceStatus::Taken { .. } => format!("takes a {noun} again"),
        PlaceStatus::Unreached | PlaceStatus::Blocked(_) => {
            format!("takes a {noun} that is not in the frontier")
        }
    }
}

/// The right steps of a wrong list, over the longer of it and its key. Other coordinates cost one step.
fn points(
    marker: Marker,
    start: usize,
    listed: &[Listed],
    reread: Option<&[Place]>,
) -> Result<f64, ReadError> {
    let list = reread.map_or_else(|| places(listed), <[_]>::to_vec);
    let key = key(marker, start, &list)?;
    let length = match marker.strictness {
        Strictness::Exact => key.steps() as usize,
        Strictness::AnyTies => {
            credit::whole_key(marker, start, &list[..agreed(&key, &list) as usize]).len()
        }
    };
    let (entries, steps) = (
        credit::right_steps(marker, start, &list, length),
        length.max(list.len()),
    );
    let is_right = |(entry, listed): &(&Option<Entry<Place>>, &Listed)| {
        entry.is_some_and(|entry| number_slip(marker, &entry, listed).is_none())
    };
    let right = entries
        .iter()
        .zip(listed)
        .filter(is_right)
        .count()
        .saturating_sub(usize::from(reread.is_some()));
    Ok(right.min(steps - 1) as f64 / steps as f64)
}

/// The steps of `listed`, whose places are right, that have a wrong number or lack one that is asked for.
fn number_slips(marker: Marker, key: &Run, listed: &[Listed]) -> Vec<(u32, Fault, Phrase)> {
    let slip = |(step, listed): (u32, &Listed)| {
        let entry = (marker.ask.numbers || !listed.figures.is_empty())
            .then(|| key.step(step))??
            .taken;
        let (fault, what) = number_slip(marker, &entry, listed)?;
        Some((
            step,
            fault,
            phrase![
                "At step ",
                with_commas(step),
                ", ",
                mention(key, entry.at),
                " has ",
                what,
                "."
            ],
        ))
    };
    (1..).zip(listed).filter_map(slip).collect()
}

fn number_slip(marker: Marker, entry: &Entry<Place>, listed: &Listed) -> Option<(Fault, String)> {
    let unnamed = |figure: super::answer::Figure| {
        if figure.is(entry.key()) || !figure.is(entry.g) {
            entry.key_measure()
        } else {
            Measure::G
        }
    };
    let stated = || {
        listed
            .figures
            .iter()
            .map(|&(measure, figure)| (measure.unwrap_or_else(|| unnamed(figure)), figure))
    };
    let wrong = stated().find_map(|(measure, figure)| {
        let value = entry.value(measure).filter(|&value| !figure.is(value))?;
        Some((
            Fault::Numbers,
            format!("{} = {value}, not {figure}", measure.name()),
        ))
    });
    let is_lacking =
        |asked: &&Measure| marker.ask.numbers && stated().all(|(measure, _)| measure != **asked);
    let lacking = marker.rules.method().measures().iter().find(is_lacking);
    wrong.or(lacking.map(|measure| {
        (
            Fault::Missing,
            format!("no {} beside it, which is asked for", measure.name()),
        )
    }))
}

/// As [`mark`], for an order that may leave out its final goal (`Given::order_may_omit_goal`).
pub fn mark_expanded(marker: Marker, start: usize, listed: &[Listed]) -> Result<Mark, ReadError> {
    let list = places(listed);
    let key = key(marker, start, &list)?;
    let goal = key.taken(list.len() as u32 + 1);
    let mut whole = listed.to_vec();
    whole.extend(goal.filter(|&goal| key.space().is_end(goal)).map(Listed::from));
    mark(marker, start, &whole)
}
