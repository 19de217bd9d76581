//! What the arrow keys control: the timeline, or the cursor of the inspector, the quiz or a what-if.

use std::collections::HashSet;

use super::inspector::Inspector;
use super::quiz::{self, MAX_CANDIDATES, Quiz};
use super::what_if_prompt::WhatIfPrompt;
use crate::screen::app::widgets::wrap_index;
use crate::search::{Place, Run};

/// What the user is doing on the watch screen.
pub enum Activity {
    Playback,
    Inspect(Inspector),
    Quiz(Quiz),
    WhatIf(WhatIfPrompt),
}

impl Activity {
    /// The place under the cursor, if this activity has a cursor.
    pub fn cursor(&self) -> Option<Place> {
        match self {
            Self::Playback => None,
            Self::Inspect(inspector) => Some(inspector.place),
            Self::Quiz(quiz) => Some(quiz.cursor),
            Self::WhatIf(prompt) => prompt.node().map(Place::from),
        }
    }

    pub fn inspector(&self) -> Option<&Inspector> {
        match self {
            Self::Inspect(inspector) => Some(inspector),
            Self::Playback | Self::Quiz(_) | Self::WhatIf(_) => None,
        }
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        match self {
            Self::Quiz(quiz) => Some(quiz),
            Self::Playback | Self::Inspect(_) | Self::WhatIf(_) => None,
        }
    }

    pub fn what_if_prompt(&self) -> Option<&WhatIfPrompt> {
        match self {
            Self::WhatIf(prompt) => Some(prompt),
            Self::Playback | Self::Inspect(_) | Self::Quiz(_) => None,
        }
    }

    pub fn is_quiz(&self) -> bool {
        self.quiz().is_some()
    }

    /// The place after `from` in the frontier as this activity lists it, or the place before if
    /// `sign` is negative. Copies of a place are passed over.
    pub fn next_in_frontier(&self, run: &Run, step: u32, from: Place, sign: i32) -> Option<Place> {
        let mut entries = if self.is_quiz() {
            quiz::candidates(run, step)
        } else {
            run.frontier(step, MAX_CANDIDATES)
        };
        let mut seen = HashSet::new();
        entries.retain(|entry| !run.is_stale(entry.at, step) && seen.insert(entry.at));

        let row = match entries.iter().position(|entry| entry.at == from) {
            Some(row) => wrap_index(row, sign, entries.len()),
            None => 0,
        };
        entries.get(row).map(|entry| entry.at)
    }
}
