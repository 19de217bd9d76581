//! The text under the lanes: notices about the whole screen, and a caption for each lane.

use super::parts::lane::Lane;
use super::parts::passage::{Passage, Tone};
use super::parts::quiz::Quiz;
use super::state::Watch;
use crate::files::document::Note;
use crate::model::maze::PointKind;
use crate::present::explain::phrase;
use crate::present::explain::{self, Phrase};
use crate::present::scene::Scene;
use crate::search::Problem;
use crate::support::text::counted;
use crate::support::text::{listed, printable, sentence_case};

/// The passages that concern the whole screen, the most important first: errors, the quiz's
/// question, the effect of a what-if, a lesson's notes and the mark of an answer.
pub fn notices(watch: &Watch) -> Vec<Passage> {
    let mut passages = Vec::new();
    if let Some(error) = &watch.reload_error {
        passages.push(Passage::new(Tone::Warning, error.as_str()));
    }
    if !watch.snapshot.missing_points.is_empty() {
        passages.push(Passage::new(Tone::Note, missing_points_prompt(watch)));
    }
    if let Some(quiz) = watch.activity.quiz() {
        passages.extend(quiz.feedback.clone());
        passages.push(Passage::new(Tone::Note, quiz_question(watch, quiz)));
        return passages;
    }
    if let Some(what_if) = &watch.what_if
        && (watch.step() == what_if.step_of_notice || watch.transport.is_at_end())
        && !watch.playback.is_mid_step()
    {
        passages.extend(what_if.notice().map(|text| Passage::new(Tone::Note, text)));
    }
    if !watch.playback.is_mid_step() && watch.playback.path.is_none() {
        for note in watch.lesson().notes_at(watch.step()) {
            passages.push(Passage::new(Tone::Note, note_phrase(watch, note)));
        }
    }
    if let Some(answer) = watch.lanes.answer() {
        let tone = if answer.is_wrong() {
            Tone::Warning
        } else {
            Tone::Good
        };
        passages.push(Passage::new(tone, answer.verdict()));
    }
    passages
}

/// Asks the user to pick the start or the end that a graph's file does not name.
fn missing_points_prompt(watch: &Watch) -> String {
    let keys = watch.snapshot.missing_points.iter().map(|kind| match kind {
        PointKind::Start => "S for the start",
        PointKind::End => "E for the end",
    });
    let keys = listed(keys, "or");
    let missing = listed(&watch.snapshot.missing_points, "or");
    let how = match watch.cursor() {
        Some(_) => "Go to a node with the arrows",
        None => "Click a node",
    };
    format!("The file names no {missing}. {how}, and press {keys}.")
}

fn quiz_question(watch: &Watch, quiz: &Quiz) -> String {
    if watch.transport.is_at_end() {
        return format!("The search is over: {}.", quiz.score());
    }
    let noun = watch.place_noun();
    let algorithm = watch.focused_lane().rules().algorithm_title();
    let next_step = watch.step() + 1;
    format!("Which {noun} will {algorithm} take at step {next_step}?")
}

/// A note's text, with the places that it names picked out.
fn note_phrase(watch: &Watch, note: &Note) -> Phrase {
    let text = printable(&note.text);
    match watch.problem() {
        Problem::Maze(_) => {
            let coordinates = watch.snapshot.document.search.coordinates_in_force();
            Phrase::with_cells_found(&text, coordinates, watch.run())
        }
        Problem::Puzzle(_) => text.to_string().into(),
        Problem::Graph(graph) => Phrase::with_nodes_found(&text, graph),
    }
}

/// The caption of the lane with this index: its verdict if it has finished, and what it is doing.
pub fn lane_caption(watch: &Watch, index: usize) -> Vec<Passage> {
    let lane = &watch.lanes[index];
    if watch.activity.is_quiz() || lane.is_answer_path() {
        return Vec::new();
    }
    if let Some(caption) = played_move(watch.scene(index, None)) {
        return vec![Passage::new(Tone::Plain, caption)];
    }
    if index == watch.lanes.focus()
        && let Some(beat) = watch.beat()
    {
        return vec![Passage::new(Tone::Plain, beat.text)];
    }

    let step = watch.step();
    let mut passages = Vec::from_iter(verdict_at(lane, step));
    let is_too_fast = watch.is_too_fast_to_read();
    if is_too_fast && lane.run.outcome_at(step).is_none() {
        passages.push(Passage::new(Tone::Plain, steady_caption(watch, lane)));
    } else if !is_too_fast || passages.is_empty() {
        let sentence = explain::sentence(&lane.run, step.min(lane.run.steps()));
        passages.push(Passage::new(Tone::Plain, sentence));
    }
    passages
}

/// The sentence for the move that a puzzle's path has come to, while it is played through.
fn played_move(scene: Scene<'_>) -> Option<Phrase> {
    let states = scene.found_states()?;
    let last = states.len() - 1;
    let moves = scene.played_moves?.min(last);
    let state = explain::mention(scene.run, states[moves]);
    if moves == 0 {
        return Some(phrase![
            "The path starts at ",
            state,
            ", and has ",
            counted(last, "move"),
            "."
        ]);
    }
    let action = scene.run.space().action(states[moves - 1], states[moves])?;
    let ending = if moves == last {
        ", which ends the path."
    } else {
        "."
    };
    Some(phrase![
        "Move ", moves, " of ", last, ": ", action, ", to ", state, ending
    ])
}

/// The verdict on a lane's path, once `step` has reached the lane's last step.
fn verdict_at(lane: &Lane, step: u32) -> Option<Passage> {
    let verdict = lane.verdict.as_ref()?;
    if step < lane.run.steps() {
        return None;
    }
    let tone = if verdict.is_optimal {
        Tone::Good
    } else {
        Tone::Warning
    };
    Some(Passage::new(tone, &verdict.text))
}

/// The caption for a search that plays too fast to read. It is the same at every step.
fn steady_caption(watch: &Watch, lane: &Lane) -> String {
    let method = lane.rules().method();
    let description = if lane.answer.is_some() {
        "This takes the cells of the list, in its order.".to_owned()
    } else if watch.is_comparing() {
        sentence_case(method.behaviour)
    } else {
        format!("{} {}.", lane.rules().algorithm_title(), method.behaviour)
    };

    let mut caption = description.replace("cell", watch.place_noun());
    if !watch.is_comparing() {
        caption += "\nSpace pauses, and explains the step.";
        if !watch.snapshot.is_lesson {
            caption += " For the lessons, press o.";
        }
    }
    caption
}
