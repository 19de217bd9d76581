//! Saving as a job, and never over something that the user has not agreed to lose.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::save_job::{Consent, Outcome, SaveJob};
use super::{Next, Workspace};
use crate::files::document::Document;
use crate::files::format::Target;
use crate::files::source::Source;
use crate::screen::app::App;
use crate::screen::app::edit::{Dialog, Naming};
use crate::screen::app::opened::Origin;
use crate::screen::app::popup::Popup;
use crate::screen::app::task::Task;
use crate::screen::editor::mend_searches;
use crate::support::text::{printable, sentence_case};

pub(super) struct Saving {
    path: PathBuf,
    /// What is being written; editing may go on meanwhile.
    document: Document,
    /// Whether a search that it asked for had to be changed.
    is_mended: bool,
    consent: Consent,
    pub then: Option<Next>,
    task: Task<io::Result<Outcome>>,
}

impl Workspace {
    /// The open file, if edits can be written in its own form.
    pub fn file_with_form(&self) -> Option<&Path> {
        let origin = self.origin()?;
        self.file().filter(|_| origin.format.is_edited_in_place())
    }

    /// Where to save unless the user says otherwise.
    pub fn suggested_file(&self) -> PathBuf {
        let recovered = self
            .recovered
            .as_ref()
            .and_then(|recovered| recovered.meant_for.clone());
        match &self.origin {
            Some(Origin {
                source: Source::File(path),
                lost_by_saving,
                options,
                ..
            }) => match Target::of(path) {
                Some(Target::Json) if lost_by_saving.is_some() || options.may_override() => {
                    beside(path)
                }
                Some(Target::Json) => path.clone(),
                _ => path.with_extension("json"),
            },
            Some(Origin {
                source: Source::Bundled(maze),
                ..
            }) => Path::new(maze.name).with_extension("json"),
            _ => recovered.unwrap_or_else(|| "maze.json".into()),
        }
    }
}

impl App {
    /// Saves to the open file if that loses nothing, and otherwise asks for a name.
    pub(in crate::screen::app) fn save(&mut self, then: Option<Next>) {
        match self.workspace.origin() {
            Some(Origin {
                source: Source::File(path),
                lost_by_saving,
                ..
            }) if lost_by_saving.is_none() || self.workspace.file_with_form().is_some() => {
                self.write(path.clone(), Consent::Unchanged, None, then)
            }
            _ => self.ask_for_name(then),
        }
    }

    pub(in crate::screen::app) fn ask_for_name(&mut self, then: Option<Next>) {
        if self.savable().is_some() {
            let loss = self.workspace.origin().and_then(|origin| {
                let (name, lost) = (origin.source.name(), origin.lost_by_saving?);
                self.workspace.file().map(|_| match self.workspace.file_with_form() {
                    Some(_) => {
                        format!("JSON holds everything. A name that ends as {name} does keeps that file's form.")
                    }
                    None => why_another_name(&name, lost),
                })
            });
            self.popup = Some(
                Dialog::save_as(
                    &self.workspace.suggested_file(),
                    loss.map_or(Naming::Plain, Naming::Why),
                    then,
                )
                .into(),
            );
        }
    }

    /// The document to save, or else a word on why there is none.
    fn savable(&mut self) -> Option<Document> {
        match self.workspace.editor.document() {
            _ if self.workspace.is_saving() => self.cx.say("The last save is still under way."),
            Ok(document) => return Some(document),
            Err(lack) => {
                let text = format!(
                    "It cannot be saved while {lack}. In the editor, S adds a start and E an end."
                );
                self.popup = Some(Popup::Message {
                    title: "Not saved",
                    text,
                });
            }
        }
        None
    }

    fn is_open(&self, path: &Path) -> bool {
        let resolved = |path| self.cx.host.resolve(path).map(|found| found.path);
        self.workspace.file().is_some_and(|file| {
            file == path || resolved(file).is_some_and(|file| resolved(path) == Some(file))
        })
    }

    /// The file in whose form `path` is to be written, unless that is JSON.
    fn sample_for(&self, path: &Path) -> Option<&Path> {
        self.workspace
            .file_with_form()
            .filter(|_| Target::of(path) != Some(Target::Json) || self.is_open(path))
    }

    /// `accepted` is a warning that the user has seen, and chosen to go on.
    pub(in crate::screen::app) fn write(
        &mut self,
        path: PathBuf,
        consent: Consent,
        accepted: Option<String>,
        then: Option<Next>,
    ) {
        let Some(mut document) = self.savable() else {
            return;
        };
        let is_mended = mend_searches(&mut document);
        self.cancel_rereading();
        let job = SaveJob {
            file: path.clone(),
            document: document.clone(),
            consent,
            accepted,
            origin: self.workspace.origin.clone(),
            last_saved: self.workspace.editor.saved().cloned(),
            is_in_place: self.is_open(&path),
            sample: self.sample_for(&path).map(Path::to_owned),
        };
        let host = Arc::clone(&self.cx.host);
        let task = self.cx.compute(move || job.run(&*host));
        self.workspace.saving = Some(Saving {
            path,
            document,
            is_mended,
            consent,
            then,
            task,
        });
    }

    pub(in crate::screen::app) fn finish_saving(&mut self) {
        let saving = &mut self.workspace.saving;
        let Some(result) = saving
            .as_ref()
            .and_then(|saving| saving.task.reports().next())
        else {
            return;
        };
        let Some(Saving {
            path,
            document,
            is_mended,
            consent,
            then,
            ..
        }) = saving.take()
        else {
            return;
        };
        match result {
            Ok(Outcome::Saved(origin)) => {
                let mended = if is_mended {
                    " It now asks for A*, as its search cannot run on this maze."
                } else {
                    ""
                };
                let flags = origin.options.flags().join(" ");
                let flags = if flags.is_empty() {
                    flags
                } else {
                    format!(" Open it with {flags}.")
                };
                self.cx.say(
                    printable(&format!("Saved {}.{mended}{flags}", path.display())).into_owned(),
                );
                self.workspace.set_origin(Some(*origin));
                self.workspace.editor.mark_saved(document);
                self.workspace.moved.clear();
                self.watch.trouble = None;
                self.forget_recovery_file();
                // The edits were saved in place of loading the file.
                if let Some(next) = then.filter(|next| !matches!(next, Next::Reload(_))) {
                    self.guard(next);
                }
            }
            Ok(Outcome::Warned(warning)) => self.ask(Dialog::lossy(path, consent, warning, then)),
            Ok(Outcome::WouldLose(lost)) if consent == Consent::Unchanged => {
                let why = why_another_name(&Source::File(path.clone()).name(), &lost);
                self.ask(Dialog::save_as(&beside(&path), Naming::Why(why), then));
            }
            Ok(Outcome::WouldLose(lost)) => {
                let warning = format!("Enter replaces that file, and loses {lost}.");
                self.ask(Dialog::save_as(&path, Naming::Exists(warning), then));
            }
            Ok(Outcome::Refused(error)) => {
                let why = format!(
                    "{} JSON holds everything.",
                    sentence_case(&format!("not saved in its own form: {}", error.headline()))
                );
                self.ask(Dialog::save_as(
                    &self.workspace.suggested_file(),
                    Naming::Why(why),
                    then,
                ));
            }
            Err(error) => {
                let (path, naming) = self.after_failure(path, consent, &error);
                self.ask(Dialog::save_as(&path, naming, then));
            }
        }
    }

    /// The name to offer next, and what to say about it.
    fn after_failure(
        &self,
        path: PathBuf,
        consent: Consent,
        error: &io::Error,
    ) -> (PathBuf, Naming) {
        let name = Source::File(path.clone()).name();
        match (error.kind(), consent) {
            (io::ErrorKind::AlreadyExists, Consent::Unchanged) => {
                let why = format!(
                    "{name} has changed on disk, so this is another name. Type its own to replace it."
                );
                (beside(&path), Naming::Why(why))
            }
            (io::ErrorKind::AlreadyExists, ..) => (
                path,
                Naming::Exists("That file exists. Enter replaces it.".into()),
            ),
            (kind, ..) => {
                // The error itself may name the temporary file.
                let cause = match kind {
                    io::ErrorKind::NotFound => "there is no such folder".into(),
                    io::ErrorKind::Other => error.to_string(),
                    _ => kind.to_string(),
                };
                (
                    path,
                    Naming::Why(format!(
                        "Not saved: {cause}. Your edits are still here; try again, or another name."
                    )),
                )
            }
        }
    }
}

fn why_another_name(name: &str, lost: &str) -> String {
    format!("Saving over {name} would lose {lost}, so this is another name.")
}

fn beside(path: &Path) -> PathBuf {
    path.with_file_name(format!(
        "{}-edited.json",
        path.file_stem().unwrap_or_default().to_string_lossy()
    ))
}
