//! Predicting the search, a step at a time.

use std::collections::HashSet;

use super::words::{Passage, Tone};
use super::{Activity, View, Watch};
use crate::classroom::homework::{Grade, Judgement, judge};
use crate::present::explain::{self, phrase};
use crate::screen::app::context::Context;
use crate::screen::app::popup::wrapped;
use crate::search::{Entry, Place};

/// A frontier longer than this is not listed whole; any cell can still be picked on the maze.
const MOST_CANDIDATES: usize = 2000;

pub struct Quiz {
    pub cursor: Place,
    /// Steps answered rightly at the first try, out of those asked.
    right: u32,
    asked: u32,
    /// The last wrong answer to this step.
    pub mistake: Option<Place>,
    pub(super) feedback: Option<Passage>,
}

impl Quiz {
    pub fn score(&self) -> String {
        format!("{} of {} right", self.right, self.asked)
    }
}

impl Watch {
    pub fn begin_quiz(&mut self, cx: &mut Context) {
        if self.lane().answer.is_some() {
            self.choose(self.lane().rules(), cx);
        }
        if self.is_comparing() {
            self.stop_comparing(cx);
        }
        (self.activity, self.view) = (Activity::Playback, View::Usual);
        self.transport.pause_at(if self.transport.is_at_end() {
            0
        } else {
            self.step()
        });
        let cursor = self.point_of_interest();
        self.activity = Activity::Quiz(Quiz {
            cursor,
            right: 0,
            asked: 0,
            mistake: None,
            feedback: None,
        });
    }

    /// The frontier in reading order or by name, which gives nothing away.
    pub fn candidates(&self) -> Vec<Entry> {
        let mut entries = self.run().frontier(self.step(), MOST_CANDIDATES);
        entries.sort_by_key(|entry| (entry.place, entry.since));
        entries
    }

    /// The place after `place` in the frontier's list, or before it.
    pub(super) fn waiting_beside(&self, place: Place, sign: i32) -> Option<Place> {
        let mut entries = match self.activity {
            Activity::Quiz(_) => self.candidates(),
            _ => self.run().frontier(self.step(), MOST_CANDIDATES),
        };
        let mut seen = HashSet::new();
        entries.retain(|entry| {
            !self.run().is_spent(entry.place, self.step()) && seen.insert(entry.place)
        });
        let row = entries.iter().position(|entry| entry.place == place);
        Some(
            entries
                .get(row.map_or(0, |row| wrapped(row, sign, entries.len())))?
                .place,
        )
    }

    pub(super) fn answer_quiz(&mut self) {
        let (run, next) = (&self.lanes[self.focus].run, self.step() + 1);
        let (Activity::Quiz(quiz), Some(_)) = (&mut self.activity, run.taken(next)) else {
            return;
        };
        let Judgement { grade, text } = judge(run, next, quiz.cursor);
        let first_try = quiz.mistake.is_none();
        quiz.asked += u32::from(first_try);
        if grade == Grade::Right {
            quiz.right += u32::from(first_try);
            quiz.mistake = None;
            quiz.feedback = Some(Passage::new(
                Tone::Good,
                phrase!["Right. ", explain::sentence(run, next)],
            ));
            self.transport.pause_at(next);
        } else {
            quiz.mistake = Some(quiz.cursor);
            quiz.feedback = Some(Passage::new(Tone::Warning, text));
        }
    }
}
