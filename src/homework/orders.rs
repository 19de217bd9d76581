//! Marking a list of cells in the order taken.

use super::conventions;
use super::judgement::{Grade, judge, merit, refute};
use super::marking::{Fault, Kind, Mark, Marker, Strictness};
use super::replay::Replay;
use crate::maze::Position;
use crate::search::{Node, Recording};
use crate::text::{counted, grouped};

/// What a list does after the steps that it has right.
enum Then {
    Ends,
    /// It goes on when the search is over.
    Overruns,
    /// It stops when this cell is still to be taken.
    Stops(Node),
    Strays {
        right: Position,
        why: String,
    },
}

pub fn mark(marker: Marker, start: usize, cells: &[Position]) -> Mark {
    let (right, then) = match marker.strictness {
        Strictness::Exact => follow_exactly(marker, start, cells),
        Strictness::AnyTies => follow_any_ties(marker, start, cells),
    };
    let (rules, step) = (marker.rules, grouped(right + 1));
    let verb = if marker.strictness == Strictness::Exact { "should" } else { "could" };
    let (mut fault, mut message) = match then {
        Then::Ends => {
            let agrees = if marker.strictness == Strictness::Exact { "takes" } else { "can take" };
            (None, format!("It is what {} {agrees}, in {}.", rules.algorithm.title(), counted(right, "step")))
        }
        Then::Overruns => {
            let more = counted(cells.len() - right as usize, "more cell");
            (Some(Fault::Step), format!("The search is over at step {}, but the list has {more}.", grouped(right)))
        }
        Then::Stops(next) => {
            let (so_far, why) = (counted(right, "step"), merit(rules, &next));
            let message = format!("It is right for {so_far}, then stops. Step {step} {verb} be {}: it {why}.", next.at);
            (Some(Fault::Unfinished), message)
        }
        Then::Strays { right, why } => (Some(Fault::Step), format!("Step {step} {verb} be {right}. {why}")),
    };
    if fault.is_some() {
        let is_path = fault == Some(Fault::Step) && looks_like_a_path(marker, start, cells);
        if let Some(convention) = conventions::explain(marker, start, cells) {
            (fault, message) = (Some(Fault::Convention), format!("{message} {convention}"));
        }
        if is_path {
            message += " These cells form a path; to have it marked as one, write Path: before them.";
        }
    }
    Mark { start, kind: Kind::Order, cells: cells.to_vec(), fault, first_wrong: fault.map(|_| right + 1), message }
}

fn follow_exactly(marker: Marker, start: usize, cells: &[Position]) -> (u32, Then) {
    let recording = Recording::of(marker.maze, start, marker.rules);
    let right = (1..).zip(cells).take_while(|&(step, &at)| recording.taken(step) == Some(at)).count() as u32;
    let then = match (recording.step(right + 1), cells.get(right as usize)) {
        (None, None) => Then::Ends,
        (None, Some(_)) => Then::Overruns,
        (Some(next), None) => Then::Stops(next.taken),
        (Some(next), Some(&guess)) => {
            Then::Strays { right: next.taken.at, why: judge(&recording, right + 1, guess).text }
        }
    };
    (right, then)
}

fn follow_any_ties(marker: Marker, start: usize, cells: &[Position]) -> (u32, Then) {
    let replay = Replay::along(marker.maze, start, marker.rules, cells);
    let then = match (replay.end_in_reach().or(replay.next()), cells.get(replay.steps() as usize)) {
        (None, None) => Then::Ends,
        (None, Some(_)) => Then::Overruns,
        (Some(next), None) => Then::Stops(next),
        (Some(next), Some(&guess)) => {
            let judgement = refute(marker.rules, &next, guess, replay.standing(guess));
            debug_assert_eq!(judgement.grade, Grade::Wrong);
            Then::Strays { right: next.at, why: judgement.text }
        }
    };
    (replay.steps(), then)
}

fn looks_like_a_path(Marker { maze, rules, .. }: Marker, start: usize, cells: &[Position]) -> bool {
    let is_move = |pair: &[Position]| rules.directions().any(|way| maze.grid().walk(pair[0], way) == Some(pair[1]));
    cells.first() == Some(&maze.starts()[start].at)
        && cells.last().is_some_and(|&last| maze.end_at(last).is_some())
        && cells.windows(2).all(is_move)
}
