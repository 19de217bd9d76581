//! Saving on another thread, and never over something that the user has not agreed to lose.

use std::io;
use std::path::{Path, PathBuf};

use super::dialog::Naming;
use super::{Dialog, Next};
use crate::app::App;
use crate::app::opened::Origin;
use crate::app::popup::Popup;
use crate::app::task::Task;
use crate::document::Document;
use crate::format::{self, ReadOptions, Target};
use crate::recovery;
use crate::save::{self, Existing, Stamp};
use crate::source::Source;
use crate::text::printable;

pub(super) struct Saving {
    path: PathBuf,
    /// What is being written; editing may go on meanwhile.
    document: Document,
    consent: Consent,
    pub then: Option<Next>,
    task: Task<io::Result<Option<Stamp>>>,
}

/// What a save may replace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Consent {
    Nothing,
    /// The open file, if it is still as it was read.
    Unchanged(Option<Stamp>),
    Anything,
}

impl App {
    /// Saves to the open file if that loses nothing, and otherwise asks for a name.
    pub(super) fn save(&mut self, then: Option<Next>) {
        match &self.watch.opened.origin {
            Some(Origin { source: Source::File(path), lost_by_saving: None, stamp, .. }) => {
                self.write(path.clone(), Consent::Unchanged(*stamp), then)
            }
            _ => self.ask_for_name(then),
        }
    }

    pub(super) fn ask_for_name(&mut self, then: Option<Next>) {
        if self.savable().is_some() {
            let loss = self.watch.opened.origin.as_ref().and_then(|origin| {
                let (name, lost) = (origin.source.name(), origin.lost_by_saving?);
                self.watch
                    .opened
                    .file()
                    .map(|_| format!("Saving over {name} would lose {lost}, so this is another name."))
            });
            self.popup =
                Some(Dialog::save_as(&self.suggested_file(), loss.map_or(Naming::Plain, Naming::Why), then).into());
        }
    }

    /// Where to save unless the user says otherwise.
    pub(super) fn suggested_file(&self) -> PathBuf {
        let recovered = self.edit.as_ref().and_then(|edit| edit.recovered.as_ref()?.meant_for.clone());
        match &self.watch.opened.origin {
            Some(Origin { source: Source::File(path), lost_by_saving, .. }) => match Target::of(path) {
                Some(Target::Json) if lost_by_saving.is_some() => beside(path),
                Some(Target::Json) => path.clone(),
                _ => path.with_extension("json"),
            },
            Some(Origin { source: Source::Bundled(maze), .. }) => Path::new(maze.name).with_extension("json"),
            _ => recovered.unwrap_or_else(|| "maze.json".into()),
        }
    }

    /// The document to save, or else a word on why there is none.
    fn savable(&mut self) -> Option<Document> {
        self.adopt_moved_points();
        let edit = self.edit.as_ref().filter(|edit| !edit.is_saving())?;
        let refusal = |lack| format!("It cannot be saved while {lack}. In the editor, S adds a start and E an end.");
        let say = |lack| self.popup = Some(Popup::Message { title: "Not saved", text: refusal(lack) });
        edit.editor.document().map_err(say).ok()
    }

    pub(super) fn write(&mut self, path: PathBuf, consent: Consent, then: Option<Next>) {
        let (Some(document), Some(edit)) = (self.savable(), &mut self.edit) else { return };
        let (file, content) = (path.clone(), document.clone());
        let task = self.cx.compute(move || {
            let existing = match consent {
                Consent::Anything => Existing::Replace,
                Consent::Unchanged(Some(stamp)) if Stamp::of(&file) == Some(stamp) => Existing::Replace,
                Consent::Unchanged(_) | Consent::Nothing => Existing::Keep,
            };
            save::atomically(&file, existing, |out| format::write(&content, Target::Json, out))?;
            Ok(Stamp::of(&file))
        });
        edit.saving = Some(Saving { path, document, consent, then, task });
    }

    /// Takes in what other threads have searched and saved.
    pub(in crate::app) fn poll_edits(&mut self) {
        let Some(edit) = &mut self.edit else { return };
        edit.poll();
        let Some(result) = edit.saving.as_ref().and_then(|saving| saving.task.reports().next()) else { return };
        let Some(Saving { path, document, consent, then, .. }) = edit.saving.take() else { return };
        let then = then.filter(|next| result.is_err() || !matches!(next, Next::Refresh(_)));
        match result {
            Ok(stamp) => {
                edit.editor.mark_saved_as(&document);
                edit.recovered.take().inspect(|recovered| recovery::forget(&recovered.file));
                self.cx.say(format!("Saved {}.", printable(&path.to_string_lossy())));
                let (source, options) = (Source::File(path), ReadOptions::default());
                self.watch.opened.origin = Some(Origin { source, options, lost_by_saving: None, stamp });
                self.watch.trouble = None;
                if let Some(next) = then {
                    self.guard(next);
                }
            }
            Err(error) => {
                let (path, naming) = self.after_failure(path, consent, &error);
                self.popup = Some(Dialog::save_as(&path, naming, then).into());
            }
        }
    }

    /// The name to offer next, and what to say about it.
    fn after_failure(&self, path: PathBuf, consent: Consent, error: &io::Error) -> (PathBuf, Naming) {
        let name = Source::File(path.clone()).name();
        let is_open = self.watch.opened.file().is_some_and(|file| file.canonicalize().ok() == path.canonicalize().ok());
        let lost = self.watch.opened.origin.as_ref().and_then(|origin| origin.lost_by_saving).filter(|_| is_open);
        match (error.kind(), consent, lost) {
            (io::ErrorKind::AlreadyExists, Consent::Unchanged(_), _) => {
                let why = format!("{name} has changed on disk, so this is another name. Type its own to replace it.");
                (beside(&path), Naming::Why(why))
            }
            (io::ErrorKind::AlreadyExists, _, Some(lost)) => {
                (path, Naming::Exists(format!("Enter replaces that file, and loses {lost}.")))
            }
            (io::ErrorKind::AlreadyExists, ..) => (path, Naming::Exists("That file exists. Enter replaces it.".into())),
            (kind, ..) => {
                // The error itself may name the temporary file.
                let cause = match kind {
                    io::ErrorKind::NotFound => "there is no such folder".into(),
                    io::ErrorKind::Other => error.to_string(),
                    _ => kind.to_string(),
                };
                (
                    path,
                    Naming::Why(format!("Not saved: {cause}. Your edits are still here; try again, or another name.")),
                )
            }
        }
    }
}

fn beside(path: &Path) -> PathBuf {
    path.with_file_name(format!("{}-edited.json", path.file_stem().unwrap_or_default().to_string_lossy()))
}
