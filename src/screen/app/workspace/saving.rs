//! Saving as a job, and never over something that the user has not agreed to lose.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Next, Workspace};
use crate::files::document::Document;
use crate::files::format::{self, Form, ReadError, ReadOptions, Symbols, Target};
use crate::files::save::Existing;
use crate::files::source::Source;
use crate::screen::app::App;
use crate::screen::app::edit::{Dialog, Naming};
use crate::screen::app::opened::Origin;
use crate::screen::app::popup::Popup;
use crate::screen::app::task::Task;
use crate::screen::editor::mend_searches;
use crate::screen::host::Host;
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

enum Outcome {
    Saved(Box<Origin>),
    /// Nothing was written, as the file's own form falls short in this way.
    Warned(String),
    /// Nothing can be written in that form, for this reason.
    Refused(ReadError),
}

/// What a save may replace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    Nothing,
    /// The open file, if it is still as it was read.
    Unchanged,
    Anything,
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
                ..
            }) => match Target::of(path) {
                Some(Target::Json) if lost_by_saving.is_some() => beside(path),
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
                    None => format!("Saving over {name} would lose {lost}, so this is another name."),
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
        let sample = self
            .sample_for(&path)
            .map(Path::to_owned)
            .zip(self.workspace.origin.clone());
        let is_mended = mend_searches(&mut document);
        self.cancel_rereading();
        let (file, content, host) = (path.clone(), document.clone(), Arc::clone(&self.cx.host));
        let as_read = self
            .workspace
            .origin
            .clone()
            .zip(self.workspace.editor.saved().cloned());
        let task = self.cx.compute(move || {
            let existing = match (consent, as_read) {
                (Consent::Anything, _) => Existing::Replace,
                (Consent::Unchanged, Some((origin, saved)))
                    if is_unchanged(&origin, &saved, &*host) =>
                {
                    Existing::Replace
                }
                _ => Existing::Keep,
            };
            let Some((sample, origin)) = sample else {
                host.write(&file, existing, &|out| {
                    format::write(&content, Target::Json, out)
                })?;
                return Ok(Outcome::Saved(
                    Origin::of_json(file.clone(), host.stamp(&file)).into(),
                ));
            };
            if existing == Existing::Keep && host.stamp(&file).is_some() {
                return Err(io::ErrorKind::AlreadyExists.into());
            }
            // The form is learnt only now, so that the text round the maze is the latest.
            let form = host
                .read(&sample)
                .and_then(|bytes| Form::learn(&bytes, &origin.options));
            let written = match form.and_then(|form| form.write(&content, Symbols::Kept)) {
                Ok(written) => written,
                Err(error) => return Ok(Outcome::Refused(error)),
            };
            let source = Source::File(file.clone());
            let mut warnings: Vec<_> = written
                .warnings(&source.name())
                .iter()
                .map(|clause| clause.clone() + ".")
                .collect();
            if written.options != ReadOptions::default()
                && written.read_with(&origin.options).is_none()
            {
                warnings.push(format!(
                    "{} will have to be opened with {}.",
                    source.name(),
                    written.options.flags().join(" ")
                ));
            }
            let warning = warnings.join(" ");
            if !warning.is_empty() && accepted.as_ref() != Some(&warning) {
                return Ok(Outcome::Warned(warning));
            }
            host.write(&file, existing, &|out| out.write_all(&written.bytes))?;
            let options = ReadOptions {
                missing: origin.options.missing,
                ..written.options
            };
            Ok(Outcome::Saved(
                Origin {
                    source,
                    options,
                    stamp: host.stamp(&file),
                    ..origin
                }
                .into(),
            ))
        });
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
        let is_replaced = self.is_open(&path) && self.sample_for(&path).is_none();
        let lost = self
            .workspace
            .origin()
            .and_then(|origin| origin.lost_by_saving)
            .filter(|_| is_replaced);
        match (error.kind(), consent, lost) {
            (io::ErrorKind::AlreadyExists, Consent::Unchanged, _) => {
                let why = format!(
                    "{name} has changed on disk, so this is another name. Type its own to replace it."
                );
                (beside(&path), Naming::Why(why))
            }
            (io::ErrorKind::AlreadyExists, _, Some(lost)) => (
                path,
                Naming::Exists(format!("Enter replaces that file, and loses {lost}.")),
            ),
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

/// Whether the file still holds `saved`. A new stamp alone is no change.
fn is_unchanged(origin: &Origin, saved: &Document, host: &dyn Host) -> bool {
    let Source::File(file) = &origin.source else {
        return false;
    };
    let reads_the_same = || {
        let now = host.read_maze(file, &origin.options);
        now.is_ok_and(|now| {
            now.document.into_maze().as_ref() == Some(saved)
                && now.lost_by_saving == origin.lost_by_saving
        })
    };
    origin.stamp.is_some() && host.stamp(file) == origin.stamp || reads_the_same()
}

fn beside(path: &Path) -> PathBuf {
    path.with_file_name(format!(
        "{}-edited.json",
        path.file_stem().unwrap_or_default().to_string_lossy()
    ))
}
