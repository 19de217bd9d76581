//! A step slowed down to its *beats*: one for each line of pseudocode that the step runs.
//!
//! Beats are made for every line that any algorithm could run. Those for lines that this
//! algorithm's pseudocode lacks are then left out.

use super::choice::{discarded_copies, why_taken};
use super::ending::{ending, took_an_end};
use super::neighbour_beats::NeighbourVisit;
use super::phrase::{Phrase, mention};
use super::pruning::pruning;
use super::pseudocode::{CodeLine, pseudocode};
use super::terms::frontier_noun;
use crate::search::{Fate, LimitReached, Outcome, Place, Run, Step};
use crate::support::text::counted;

/// One line of pseudocode being run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub line: CodeLine,
    /// What the line does this time.
    pub text: Phrase,
    /// The neighbour being looked at.
    pub looking_at: Option<Place>,
    /// The places that this step will add or give a new parent, but has not yet. If the step ends a
    /// round, the start is one of them.
    pub pending: Vec<Place>,
    /// How many of the step's neighbours have been dealt with.
    pub neighbours_done: usize,
    /// Whether the step has yet to cut anything off from the beam.
    pub is_before_pruning: bool,
}

/// The beats of step `number`, in order. Step 0 has none.
pub fn beats(run: &Run, number: u32) -> Vec<Beat> {
    let Some(step) = run.step(number) else {
        return Vec::new();
    };
    let mut beats = beats_before_expanding(run, &step);
    for index in 0..step.neighbours.len() {
        beats.extend(beats_of_neighbour(run, &step, index));
    }
    let last_beat = |line, text| Beat {
        line,
        text,
        looking_at: None,
        pending: Vec::new(),
        neighbours_done: step.neighbours.len(),
        is_before_pruning: false,
    };
    beats.push(last_beat(CodeLine::Prune, pruning(run, &step)));
    if let Some(line) = closing_line(run, number) {
        beats.push(last_beat(line, ending(run, &step)));
    }
    let code = pseudocode(run.rules());
    let is_in_code = |beat: &Beat| code.iter().any(|row| row.line == beat.line);
    beats.retain(|beat| !beat.text.is_empty() && is_in_code(beat));
    beats
}

fn beats_before_expanding(run: &Run, step: &Step<Place>) -> Vec<Beat> {
    let frontier = frontier_noun(run.rules());
    let size = counted(run.frontier_len(step.number - 1), run.rules().place_noun());
    let loop_test = format!("The {frontier} holds {size}, so the search goes on.");
    let goal_test = if took_an_end(run, step) {
        ending(run, step)
    } else {
        mention(run, step.taken.at).then(" is not an end, so it is expanded.")
    };
    let beat = |line, text| Beat {
        line,
        text,
        looking_at: None,
        pending: pending_places(run, step, 0),
        neighbours_done: 0,
        is_before_pruning: true,
    };
    vec![
        beat(CodeLine::Loop, loop_test.into()),
        beat(CodeLine::Discard, discarded_copies(run, step)),
        beat(CodeLine::Take, why_taken(run, step)),
        beat(CodeLine::StopIfTaken, goal_test),
    ]
}

fn beats_of_neighbour(run: &Run, step: &Step<Place>, index: usize) -> Vec<Beat> {
    let visit = NeighbourVisit::new(run, step, step.neighbours[index]);
    let lines = visit.lines();
    let line_count = lines.len();
    let mut beats = Vec::new();
    for (position, (line, text)) in lines.into_iter().enumerate() {
        // A neighbour is dealt with once it has been added, or else at its last line.
        let is_done = line == CodeLine::Add || position + 1 == line_count;
        let neighbours_done = if is_done { index + 1 } else { index };
        beats.push(Beat {
            line,
            text,
            looking_at: visit.place,
            pending: pending_places(run, step, neighbours_done),
            neighbours_done,
            is_before_pruning: true,
        });
    }
    beats
}

/// The places that `step` has yet to put in the frontier, after its first `neighbours_done`.
fn pending_places(run: &Run, step: &Step<Place>, neighbours_done: usize) -> Vec<Place> {
    let mut places: Vec<Place> = step
        .fates()
        .skip(neighbours_done)
        .filter_map(Fate::pushed)
        .map(|entry| entry.at)
        .collect();
    if ends_a_round(run, step.number) {
        places.push(run.space().start());
    }
    places
}

fn ends_a_round(run: &Run, number: u32) -> bool {
    run.round(number + 1) != run.round(number)
}

/// The line at which step `number` leaves the main loop without a path, if it does.
fn closing_line(run: &Run, number: u32) -> Option<CodeLine> {
    match run.outcome_at(number) {
        Some(Outcome::NoWayOut) => Some(CodeLine::Fail),
        Some(Outcome::GaveUp(LimitReached::Depth(_) | LimitReached::Beam(_))) => {
            Some(CodeLine::NextRound)
        }
        Some(Outcome::GaveUp(
            LimitReached::Steps(_)
            | LimitReached::StepsAmongStates(_)
            | LimitReached::Entries(_)
            | LimitReached::Mistake(_),
        )) => Some(CodeLine::Loop),
        Some(Outcome::Found { .. }) => None,
        None => ends_a_round(run, number).then_some(CodeLine::NextRound),
    }
}

/// The line to highlight when step `number` is shown whole: the last one that did something.
pub fn highlighted_line(run: &Run, number: u32) -> CodeLine {
    let Some(step) = run.step(number) else {
        return if number == 0 {
            CodeLine::Begin
        } else {
            CodeLine::Take
        };
    };
    if let Some(line) = closing_line(run, number) {
        return line;
    }
    if run.outcome_at(number).is_some() {
        return match step.fates().next_back() {
            Some(Fate::Met(_)) => CodeLine::StopIfMet,
            Some(_) => CodeLine::StopIfAdded,
            // A start that is also an end stops even a search that has no test for the place taken.
            None if number == 1 => CodeLine::Take,
            None => CodeLine::StopIfTaken,
        };
    }
    if !step.pruned.is_empty() {
        CodeLine::Prune
    } else if step.fates().any(|fate| fate.pushed().is_some()) {
        CodeLine::Add
    } else if step.cut_off().next().is_some() {
        CodeLine::CutOff
    } else {
        CodeLine::Take
    }
}
