//! A file that would not open, and what can still be shown of it.

use crate::files::format::{self, Loaded, ReadError, ReadOptions, can_be_mended};
use crate::files::source::Source;
use crate::screen::host::Host;
use crate::search::Problem;

/// A provisional reading answers at most this many questions in a row.
const MAX_QUESTIONS: usize = 6;

/// A file, and the options with which it would not open.
#[derive(Clone)]
pub struct UnopenedFile {
    pub source: Source,
    pub options: ReadOptions,
}

/// Why a document would not open.
pub struct OpenError {
    pub error: Box<ReadError>,
    pub remedy: Remedy,
}

/// What the screen can do about a file that would not open.
pub enum Remedy {
    /// Nothing, as there is no file to show.
    None,
    /// The error is a question, so the user is asked to choose a reading.
    Choose(Box<UnopenedFile>),
    /// The file looks like a maze whose symbols need roles, so the import screen opens.
    Import(Box<UnopenedFile>),
    /// The error is shown, with the key that leads to the import screen.
    OfferImport(Box<UnopenedFile>),
}

impl From<ReadError> for OpenError {
    fn from(error: ReadError) -> Self {
        Self {
            error: Box::new(error),
            remedy: Remedy::None,
        }
    }
}

impl OpenError {
    /// The failure to read `file`, which has a remedy only if `error` is a question.
    pub fn of_file(error: ReadError, file: UnopenedFile) -> Self {
        if error.choices().is_empty() {
            return error.into();
        }
        Self {
            error: Box::new(error),
            remedy: Remedy::Choose(Box::new(file)),
        }
    }

    /// As [`Self::of_file`], but also looks at the file, to see whether the import screen helps.
    pub fn diagnose(error: ReadError, file: UnopenedFile, host: &dyn Host) -> Self {
        if !error.choices().is_empty() {
            return Self::of_file(error, file);
        }
        let Ok(bytes) = file.source.bytes_with(|path| host.read(path)) else {
            return error.into();
        };
        let remedy = if can_be_mended(&bytes, &file.options) {
            Remedy::Import(Box::new(file))
        } else if format::decode(&bytes).is_ok_and(|text| !text.trim().is_empty()) {
            Remedy::OfferImport(Box::new(file))
        } else {
            Remedy::None
        };
        Self {
            error: Box::new(error),
            remedy,
        }
    }

    /// Whether a screen of its own takes the place of the error's message.
    pub const fn has_screen(&self) -> bool {
        matches!(self.remedy, Remedy::Choose(_) | Remedy::Import(_))
    }
}

/// A file as it reads if each question gets its first answer. This is only ever for a picture.
pub struct ProvisionalReading {
    pub loaded: Loaded<Problem>,
    /// The questions that the user has yet to answer, in order.
    pub questions: Vec<ReadError>,
}

/// Reads `source`, taking the first choice of any question. If that leads nowhere, the error is the
/// first that came up.
pub fn load_provisionally(
    source: &Source,
    mut options: ReadOptions,
    host: &dyn Host,
) -> Result<ProvisionalReading, ReadError> {
    let mut questions = Vec::new();
    loop {
        let error = match source.load_any_with(&options, |file| host.read_maze(file, &options)) {
            Ok(loaded) => return Ok(ProvisionalReading { loaded, questions }),
            Err(error) => error,
        };
        match error.choices().first() {
            Some(choice) if questions.len() < MAX_QUESTIONS => {
                options = options.with_choice(choice)?;
                questions.push(error);
            }
            _ => return Err(questions.into_iter().next().unwrap_or(error)),
        }
    }
}
