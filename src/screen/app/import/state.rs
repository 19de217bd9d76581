//! The state of the import screen.

use super::attempt::{ReadAttempt, ReadRequest};
use crate::files::format::{Format, Lines, ReadError, ReadOptions, Reading};
use crate::files::source::Source;
use crate::screen::app::task::Task;
use crate::screen::app::workspace::DocumentKind;

/// A file, the options that are being tried on it, and the result.
pub struct Import {
    pub source: Source,
    pub options: ReadOptions,
    /// The latest attempt that has finished.
    pub attempt: Option<ReadAttempt>,
    /// What the latest successful attempt found in the file, with the roles given since.
    pub reading: Reading,
    /// The index of the selected control.
    pub selected: usize,
    /// How many lines of the file are scrolled out above the view.
    pub top_line: usize,
    /// The answer to the last key or click.
    pub message: Option<String>,
    /// Whether the file is read as a maze or as a graph, which decides the controls.
    pub kind: DocumentKind,
    /// The format that `reading` is of, once an attempt has succeeded.
    pub(super) format: Option<Format>,
    /// Whether the user has just changed the kind, so that a job is to find a format that reads.
    pub(super) is_seeking_format: bool,
    /// How many controls are scrolled out above the view.
    pub(super) top_control: usize,
    /// The number typed so far into the selected control.
    pub(super) typed_number: usize,
    /// The line of the file on which the mouse was pressed, while the button is held.
    pub(super) drag_anchor: Option<usize>,
    /// What the latest job was asked to do.
    pub(super) request: Option<ReadRequest>,
    pub(super) task: Option<Task<ReadAttempt>>,
}

impl Import {
    /// `kind` stands until the file has been read.
    pub fn new(source: Source, options: ReadOptions, kind: DocumentKind) -> Self {
        Self {
            source,
            options,
            attempt: None,
            reading: Reading::default(),
            selected: 0,
            top_line: 0,
            message: None,
            kind,
            format: None,
            is_seeking_format: false,
            top_control: 0,
            typed_number: 0,
            drag_anchor: None,
            request: None,
            task: None,
        }
    }

    /// The lines of the file, which are safe to print.
    pub fn lines(&self) -> &[String] {
        match &self.attempt {
            Some(attempt) => &attempt.text.lines,
            None => &[],
        }
    }

    /// The lines that the maze is read from: those chosen, or else those found, or else all.
    pub fn lines_in_use(&self) -> Lines {
        let all = Lines {
            first: 1,
            last: self.lines().len().max(1),
        };
        self.options.lines.or(self.reading.lines).unwrap_or(all)
    }

    /// Whether the file is a picture. A file that has no text is taken for one.
    pub fn is_picture(&self) -> bool {
        self.format.is_some_and(Format::is_picture)
            || (self.attempt.is_some() && self.lines().is_empty())
    }

    /// Whether a job is reading the file.
    pub fn is_reading(&self) -> bool {
        self.task.is_some()
    }

    /// Why the file would not open with the options that were last tried.
    pub fn error(&self) -> Option<&ReadError> {
        self.attempt.as_ref()?.remarks.as_ref().err()
    }

    /// The command-line flags that give the maze on screen.
    pub fn flags(&self) -> Vec<String> {
        match &self.attempt {
            Some(attempt) => attempt.explicit_options.flags(),
            None => self.options.flags(),
        }
    }
}
