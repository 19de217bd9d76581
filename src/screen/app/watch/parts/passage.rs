//! A paragraph for the user to read, with the tone that sets its colour.

use crate::present::explain::Phrase;

/// What kind of thing a passage says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// A lesson's note, or a question.
    Note,
    Good,
    Warning,
}

/// A paragraph of text under the maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub tone: Tone,
    pub text: Phrase,
}

impl Passage {
    pub fn new(tone: Tone, text: impl Into<Phrase>) -> Self {
        Self {
            tone,
            text: text.into(),
        }
    }
}
