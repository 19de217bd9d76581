//! Marking a list of places in the order taken, with what is written beside them.
//!
//! `keys` finds the search that a list should be. This file says where the list leaves that search
//! and why, and leaves its points to `credit`.

pub mod keys;

pub use super::conventions::agreed;
pub use keys::is_right;

use super::answer::{Listed, places};
use super::conventions;
use super::credit::rows::{RowPart, row_mistakes};
use super::credit::{self, Order};
use super::judgement::judge;
use super::marking::{Fault, Kind, Mark, Marker, Strictness};
use super::paths::walk::is_walk;
use super::readings::Reading;
use crate::files::format::ReadError;
use crate::present::explain::{Phrase, mention, phrase, why_next};
use crate::search::{Place, PlaceStatus, Run};
use crate::support::text::{counted, with_commas};

/// The mark for an order. Fails where no mark would be sure.
pub fn mark(marker: Marker, start: usize, rows: &[Listed]) -> Result<Mark, ReadError> {
    mark_places(marker, start, &places(rows), rows)
}

/// As [`mark`], for an order that may leave out its final goal (`Given::order_may_omit_goal`).
pub fn mark_expanded(marker: Marker, start: usize, rows: &[Listed]) -> Result<Mark, ReadError> {
    let list = keys::with_goal(marker, start, places(rows));
    mark_places(marker, start, &list, rows)
}

/// `list` has the places of `rows`, and perhaps the goal after them.
fn mark_places(
    marker: Marker,
    start: usize,
    list: &[Place],
    rows: &[Listed],
) -> Result<Mark, ReadError> {
    let key = keys::key(marker, start, list)?;
    let mut mark = Mark {
        places: list.to_vec(),
        fault: None,
        ..Mark::missing(start, Kind::Order)
    };
    if marker.strictness == Strictness::AnyTies {
        let taken: Vec<Place> = key.order().collect();
        mark.key = Some(credit::whole_key(marker, start, &taken));
    }
    let Some((fault, message)) = first_mistake(marker.strictness, &key, list) else {
        mark_right_places(marker, &key, rows, &mut mark);
        return Ok(mark);
    };
    let right = agreed(&key, list);
    mark.fault = Some(fault);
    mark.message = message;
    mark.first_wrong = Some(right + 1);
    mark.habit = list
        .get(right as usize)
        .map(|&guess| habit(&key, right + 1, guess));
    mark.points = match diagnose(marker, &key, &mut mark) {
        Some(meant) => points_if_renumbered(marker, start, &meant, rows)?,
        None => {
            let order = Order {
                places: list,
                rows,
                is_renumbered: false,
            };
            credit::for_wrong_places(marker, &key, order)
        }
    };
    let right_rows = rows.get(..right as usize).unwrap_or(rows);
    // A wrong row that comes first may be the cause, but a number that is only left out is not.
    if let Some(mistake) = row_mistakes(marker, &key, right_rows).into_iter().next()
        && mistake.part != RowPart::MissingNumber
    {
        mark.fault = Some(mistake.fault());
        mark.first_wrong = Some(mistake.step);
        mark.habit = mistake.habit();
        mark.message = phrase![mistake.message, " ", mark.message];
    }
    Ok(mark)
}

/// Completes the mark of a list that takes just the places of `key`.
fn mark_right_places(marker: Marker, key: &Run, rows: &[Listed], mark: &mut Mark) {
    let mut mistakes = row_mistakes(marker, key, rows);
    if !mistakes.is_empty() {
        for other in keys::other_keys(marker, mark.start, &mark.places) {
            let others = row_mistakes(marker, &other, rows);
            if others.len() < mistakes.len() {
                mistakes = others;
            }
        }
    }
    mark.points = credit::for_right_places(key, &mistakes);
    let Some(mistake) = mistakes.into_iter().next() else {
        let takes = match marker.strictness {
            Strictness::Exact => "takes",
            Strictness::AnyTies => "can take",
        };
        let algorithm = marker.rules.algorithm_title();
        let steps = counted(key.steps(), "step");
        mark.message = format!("It is what {algorithm} {takes}, in {steps}.").into();
        return;
    };
    mark.fault = Some(mistake.fault());
    mark.first_wrong = Some(mistake.step);
    mark.habit = mistake.habit();
    let noun = marker.rules.place_noun();
    mark.message = phrase![mistake.message, " The ", noun, "s are in the right order."];
}

/// The points of `rows` whose cells are numbered otherwise, and stand for the places `meant`.
fn points_if_renumbered(
    marker: Marker,
    start: usize,
    meant: &[Place],
    rows: &[Listed],
) -> Result<f64, ReadError> {
    // The cells in the columns are numbered otherwise too, which must not cost a second time.
    let without_columns = |row: &Listed| Listed {
        figures: row.figures.clone(),
        ..row.place.into()
    };
    let rows: Vec<Listed> = rows.iter().map(without_columns).collect();
    let order = Order {
        places: meant,
        rows: &rows,
        is_renumbered: true,
    };
    let key = keys::key(marker, start, meant)?;
    Ok(credit::for_wrong_places(marker, &key, order))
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
    let list = &mark.places[..];
    let mut message = mark.message.clone();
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
    let forms_path = mark.fault == Some(Fault::Step) && is_walk(marker, key.space(), start, list);
    if let Some(convention) = conventions::explain(marker, start, list) {
        mark.fault = Some(Fault::Convention);
        mark.habit = Some(format!("is right only {convention}"));
        message = phrase![message, " The whole list is right ", convention, "."];
    } else if let Some((reading, meant)) = &reread {
        let key = keys::key(marker, start, meant).unwrap_or_else(|_| loose(meant));
        if let Some((_, mistake)) = first_mistake(marker.strictness, &key, meant) {
            let later = match marker.strictness {
                Strictness::Exact => real_mistake(meant).unwrap_or_default(),
                Strictness::AnyTies => Phrase::default(),
            };
            mark.habit = Some(format!("makes sense only with {}", reading.change));
            message = phrase![
                "The list makes sense only with ",
                reading.change,
                ", and is read so. ",
                mistake,
                later
            ];
        }
    } else if marker.strictness == Strictness::Exact && !forms_path {
        message = message.then(real_mistake(list).unwrap_or_default());
    }
    if forms_path {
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
