//! The quiz, in which the user predicts the place that each step will take.

use std::time::Duration;

use ratatui::layout::Position as ScreenPosition;

use super::passage::{Passage, Tone};
use crate::classroom::homework::{Grade, Judgement, judge};
use crate::present::explain::{self, phrase};
use crate::screen::app::transport::Transport;
use crate::search::{Entry, Place, Run};

/// No more of the frontier than this is listed. Any place can still be picked in the lane.
pub const MAX_CANDIDATES: usize = 2000;

/// A second click on the same spot within this time is the other half of a double click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);

/// A click that may yet turn out to be the first half of a double click.
struct RecentClick {
    position: ScreenPosition,
    time_left: Duration,
}

/// Whether `place` is one that the step after `step` could take, as far as the user can tell.
pub fn could_be_next(run: &Run, step: u32, place: Place) -> bool {
    run.is_waiting(place, step) || run.taken(step + 1) == Some(place)
}

/// The frontier in reading order or by name, which does not give the answer away.
pub fn candidates(run: &Run, step: u32) -> Vec<Entry<Place>> {
    let mut entries = run.frontier(step, MAX_CANDIDATES);
    entries.sort_by(|a, b| run.space().compare(a.at, b.at).then(a.since.cmp(&b.since)));
    entries
}

/// A quiz under way.
pub struct Quiz {
    /// The place that the user is about to give as the answer.
    pub cursor: Place,
    /// The last wrong answer to the current step.
    pub mistake: Option<Place>,
    /// The response to the last answer.
    pub feedback: Option<Passage>,
    /// The last right answer, on which the cursor is left.
    last_right_answer: Option<Place>,
    recent_click: Option<RecentClick>,
    steps_answered: u32,
    right_at_first_try: u32,
}

impl Quiz {
    pub fn new(cursor: Place) -> Self {
        Self {
            cursor,
            mistake: None,
            feedback: None,
            last_right_answer: None,
            recent_click: None,
            steps_answered: 0,
            right_at_first_try: 0,
        }
    }

    pub fn score(&self) -> String {
        format!(
            "{} of {} right",
            self.right_at_first_try, self.steps_answered
        )
    }

    /// Notes a click, and returns whether it only completes a double click.
    pub fn is_double_click(&mut self, position: ScreenPosition) -> bool {
        let earlier = self.recent_click.replace(RecentClick {
            position,
            time_left: DOUBLE_CLICK_TIME,
        });
        earlier.is_some_and(|click| click.position == position)
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(click) = &mut self.recent_click {
            click.time_left = click.time_left.saturating_sub(elapsed);
            if click.time_left.is_zero() {
                self.recent_click = None;
            }
        }
    }

    /// How long until a click on the same spot is an answer again.
    pub fn next_tick(&self) -> Option<Duration> {
        self.recent_click.as_ref().map(|click| click.time_left)
    }

    /// Asks for the answer again, after a click that could have meant several cells.
    pub fn ask_again(&mut self) {
        let text = "That could be more than one cell, so here is a closer look. Pick again.";
        self.feedback = Some(Passage::new(Tone::Plain, text));
    }

    /// Asks for the answer again, after a click on a cell in which several states of a tour wait.
    pub fn ask_which_state(&mut self) {
        let text = "Several states wait in that cell, with other ends left. Pick one in the list.";
        self.feedback = Some(Passage::new(Tone::Plain, text));
    }

    /// Judges the place under the cursor as the next step of `run`. A right answer takes that step.
    pub fn answer(&mut self, run: &Run, transport: &mut Transport) {
        let next_step = transport.step() + 1;
        if run.taken(next_step).is_none() {
            return;
        }
        // Space or Enter after a right answer means "go on", and is no answer to the next question.
        if self.last_right_answer == Some(self.cursor)
            && !could_be_next(run, transport.step(), self.cursor)
        {
            return;
        }
        let Judgement { grade, text } = judge(run, next_step, self.cursor);
        let is_right = grade == Grade::Right;

        let is_first_try = self.mistake.is_none();
        if is_first_try {
            self.steps_answered += 1;
            if is_right {
                self.right_at_first_try += 1;
            }
        }

        if is_right {
            let praise = phrase!["Right. ", explain::sentence(run, next_step)];
            self.mistake = None;
            self.last_right_answer = Some(self.cursor);
            self.feedback = Some(Passage::new(Tone::Good, praise));
            transport.pause_at(next_step);
        } else {
            self.mistake = Some(self.cursor);
            self.feedback = Some(Passage::new(Tone::Warning, text));
        }
    }
}
