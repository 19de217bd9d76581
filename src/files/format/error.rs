//! Why a file could not be read, and where.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::question::Choice;
use crate::model::maze::MazeError;
use crate::support::text::{clipped, printable};

/// How many characters of a line are shown on each side of the place.
const CONTEXT: usize = 32;

/// Why a maze could not be read.
///
/// It displays as `file:line:column: cause; fix`, then the line with a caret under the place, as far
/// as those are known. If the file can be read in several ways, it displays a line for each, with the
/// flags that choose it. It holds no control characters from the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    message: String,
    file: Option<String>,
    place: Place,
    /// If the error is a question, the readings to choose from.
    choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    Unknown,
    /// A byte of a text that is yet to be looked at.
    Offset(usize),
    Line {
        line: usize,
        column: usize,
        excerpt: String,
        caret: usize,
    },
}

impl ReadError {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self {
            message: printable(&message.to_string()).into_owned(),
            file: None,
            place: Place::Unknown,
            choices: Vec::new(),
        }
    }

    /// The question that asks which of these readings of a file is meant.
    pub(super) fn question(choices: Vec<Choice>) -> Self {
        let message = match choices.len() {
            1 => "can be read only by a guess; if it is right, say so:".to_owned(),
            count => {
                let words = ["two", "three", "four", "five", "six"];
                let ways = count
                    .checked_sub(2)
                    .and_then(|index| words.get(index))
                    .unwrap_or(&"several");
                format!("can be read in {ways} ways; choose one:")
            }
        };
        Self {
            choices,
            ..Self::new(message)
        }
    }

    /// The readings to choose from. There are none unless the error is a question.
    pub(crate) fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// An error at a byte of the text, which [`Self::located_in`] turns into a line and a column.
    pub(crate) fn at(offset: usize, message: impl fmt::Display) -> Self {
        Self {
            place: Place::Offset(offset),
            ..Self::new(message)
        }
    }

    /// An error in a second file, which reading the first led to, keeps that one's name.
    pub(crate) fn in_file(self, name: impl fmt::Display) -> Self {
        Self {
            file: self
                .file
                .or_else(|| Some(printable(&name.to_string()).into_owned())),
            ..self
        }
    }

    /// The same, with another fix after its own.
    pub(super) fn with_hint(self, hint: &str) -> Self {
        Self {
            message: format!("{}; {hint}", self.message),
            ..self
        }
    }

    /// The message without the quoted line or the choices.
    pub(crate) fn headline(&self) -> String {
        if !self.choices.is_empty() {
            return format!(
                "{} {}",
                self.file.as_deref().unwrap_or("the file"),
                self.message
            );
        }
        let file = self.file.as_ref().map(|file| format!("{file}:"));
        let place = self
            .place()
            .map(|(line, column)| format!("{line}:{column}:"));
        let lead = file.unwrap_or_default() + &place.unwrap_or_default();
        if lead.is_empty() {
            self.message.clone()
        } else {
            format!("{lead} {}", self.message)
        }
    }

    /// The line as it is quoted, and how many columns of it come before the place.
    pub(crate) fn excerpt(&self) -> Option<(&str, usize)> {
        if let Place::Line { excerpt, caret, .. } = &self.place {
            Some((excerpt, *caret))
        } else {
            None
        }
    }

    /// The message without the file and the place.
    pub(crate) fn cause(&self) -> &str {
        &self.message
    }

    /// The line and the column, counted from 1.
    pub(crate) const fn place(&self) -> Option<(usize, usize)> {
        if let Place::Line { line, column, .. } = self.place {
            Some((line, column))
        } else {
            None
        }
    }

    pub(crate) fn located_in(self, text: &str) -> Self {
        let Place::Offset(offset) = self.place else {
            return self;
        };
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let after = after.split(['\n', '\r']).next().unwrap_or_default();
        let left = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, c)) => format!("…{}", &before[cut + c.len_utf8()..]),
            None => before.to_owned(),
        };
        let right = match after.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}…", &after[..cut]),
            None => after.to_owned(),
        };
        let (excerpt, caret) = (
            printable(&format!("{left}{right}")).into_owned(),
            printable(&left).width(),
        );
        Self {
            place: Place::Line {
                line,
                column: before.chars().count() + 1,
                excerpt,
                caret,
            },
            ..self
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        if let Some((excerpt, caret)) = self.excerpt() {
            write!(f, "\n  {excerpt}\n  {:caret$}^", "")?;
        }
        let flags: Vec<String> = self.choices.iter().map(Choice::typed_flags).collect();
        let widest = flags.iter().map(|flags| flags.width()).max().unwrap_or(0);
        for (flags, choice) in flags.iter().zip(&self.choices) {
            let padding = widest - flags.width();
            write!(f, "\n  {flags}{:padding$}   {}", "", choice.description())?;
        }
        Ok(())
    }
}

impl std::error::Error for ReadError {}

impl From<MazeError> for ReadError {
    fn from(error: MazeError) -> Self {
        Self::new(error)
    }
}

/// A piece of the user's text, short enough for a message.
pub(super) fn quoted(text: &str) -> String {
    let text = &text[..text.floor_char_boundary(200)];
    match text.chars().next() {
        Some(c) if c.len_utf8() == text.len() && (c.is_control() || text.width() == 0) => {
            format!("U+{:04X}", u32::from(c))
        }
        _ => format!("'{}'", clipped(text, 30)),
    }
}
