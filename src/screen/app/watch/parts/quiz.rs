//! The quiz, in which the user predicts the place that each step will take.

use super::passage::{Passage, Tone};
use crate::classroom::homework::{Grade, Judgement, judge};
use crate::present::explain::{self, phrase};
use crate::screen::app::transport::Transport;
use crate::search::{Entry, Place, Run};

/// No more of the frontier than this is listed. Any place can still be picked in the lane.
pub const MAX_CANDIDATES: usize = 2000;

/// The frontier in reading order or by name, which does not give the answer away.
pub fn candidates(run: &Run, step: u32) -> Vec<Entry<Place>> {
    let mut entries = run.frontier(step, MAX_CANDIDATES);
    entries.sort_by_key(|entry| (entry.at, entry.since));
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
    steps_answered: u32,
    right_at_first_try: u32,
}

impl Quiz {
    pub fn new(cursor: Place) -> Self {
        Self {
            cursor,
            mistake: None,
            feedback: None,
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

    /// Judges the place under the cursor as the next step of `run`. A right answer takes that step.
    pub fn answer(&mut self, run: &Run, transport: &mut Transport) {
        let next_step = transport.step() + 1;
        if run.taken(next_step).is_none() {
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
            self.feedback = Some(Passage::new(Tone::Good, praise));
            transport.pause_at(next_step);
        } else {
            self.mistake = Some(self.cursor);
            self.feedback = Some(Passage::new(Tone::Warning, text));
        }
    }
}
