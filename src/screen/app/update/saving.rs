//! The steps of a save that involve the user: asking for a name, and reporting how the save went.
//! The writing itself is in `workspace`.

use std::io::{self, ErrorKind};

use crate::files::document::Document;
use crate::files::format::ReadError;
use crate::files::source::Source;
use crate::screen::app::dialog::{Dialog, FileNameNote};
use crate::screen::app::opened::Origin;
use crate::screen::app::popup::Popup;
use crate::screen::app::workspace::{
    Overwrite, PendingAction, SaveOutcome, SaveRequest, Saving, edited_copy_path,
};
use crate::screen::app::{App, Context};
use crate::search::Problem;
use crate::support::text::{printable, sentence_case};

impl App {
    /// Saves to the open file if that can be done, and otherwise asks for a name. `pending` is the
    /// action to go on with afterwards.
    pub(super) fn save(&mut self, pending: Option<PendingAction>) {
        match self.workspace.file_to_save_in_place() {
            Some(file) => {
                let request = SaveRequest::new(file.to_owned(), Overwrite::IfUnchanged, pending);
                self.start_saving(request);
            }
            None => self.ask_for_file_name(pending),
        }
    }

    pub(super) fn ask_for_file_name(&mut self, pending: Option<PendingAction>) {
        if self.document_to_save().is_none() {
            return;
        }
        let suggested = self.workspace.suggested_file();
        let note = self.note_on_suggested_file();
        self.popup = Some(Dialog::save_as(&suggested, note, pending).into());
    }

    /// Explains why the suggested name is not that of the open file, where that needs explaining.
    fn note_on_suggested_file(&self) -> FileNameNote {
        let Some(origin) = self.workspace.origin() else {
            return FileNameNote::None;
        };
        let (Source::File(_), Some(lost)) = (&origin.source, origin.lost_by_saving) else {
            return FileNameNote::None;
        };
        let name = origin.source.name();
        FileNameNote::Reason(if self.workspace.template_file().is_some() {
            format!(
                "JSON holds everything. A name that ends as {name} does keeps that file's form."
            )
        } else {
            why_another_name(&name, lost)
        })
    }

    /// The document to save. If it cannot be saved now, this tells the user why.
    fn document_to_save(&mut self) -> Option<Document<Problem>> {
        if self.workspace.is_saving() {
            self.cx.show_status("The last save is still under way.");
            return None;
        }
        match self.workspace.document_to_save() {
            Ok(document) => Some(document),
            Err(missing_point) => {
                let text = format!(
                    "It cannot be saved while {missing_point}. \
                     In the editor, S adds a start and E an end."
                );
                let title = "Not saved";
                self.popup = Some(Popup::Message { title, text });
                None
            }
        }
    }

    pub(super) fn start_saving(&mut self, request: SaveRequest) {
        if let Some(document) = self.document_to_save() {
            self.cancel_reading_open_file();
            self.workspace.start_saving(document, request, &mut self.cx);
        }
    }

    /// Acts on the outcome of the save, if it has ended.
    pub(super) fn poll_saving(&mut self) {
        let Some((saving, result)) = self.workspace.take_finished_save() else {
            return;
        };
        match result {
            Ok(SaveOutcome::Saved(origin)) => self.finish_saving(saving, *origin),
            Ok(SaveOutcome::FormatWarning(warning)) => {
                self.interrupt_with(Dialog::lossy_save(saving.request, warning));
            }
            Ok(SaveOutcome::JsonWouldLose(lost)) => self.warn_of_loss(saving.request, &lost),
            Ok(SaveOutcome::FormatRefused(error)) => self.offer_json(saving.request, &error),
            Err(error) => self.offer_retry(saving.request, &error),
        }
    }

    fn finish_saving(&mut self, saving: Saving, origin: Origin) {
        self.cx
            .show_status(saved_message(&saving, &origin, &self.cx));
        self.workspace.mark_saved(saving.document, origin);
        self.watch.reload_error = None;
        self.delete_restored_recovery_file();
        match saving.request.pending {
            // A reload is dropped, as the user chose the edits over the file on disk.
            None | Some(PendingAction::Reload(_)) => {}
            // The document may have been edited again during the save.
            Some(action) => self.confirm_unsaved(action),
        }
    }

    /// Asks again, after a save found that JSON over the open file would lose `lost`. A user who
    /// typed the file's name is warned, and one who did not is offered another name.
    fn warn_of_loss(&mut self, request: SaveRequest, lost: &str) {
        let mut path = request.path;
        let note = if request.overwrite == Overwrite::IfUnchanged {
            let name = Source::File(path.clone()).name();
            path = edited_copy_path(&path);
            FileNameNote::Reason(why_another_name(&name, lost))
        } else {
            FileNameNote::FileExists(format!("Enter replaces that file, and loses {lost}."))
        };
        self.interrupt_with(Dialog::save_as(&path, note, request.pending));
    }

    /// Offers a JSON file, after the open file's own format could not hold the document.
    fn offer_json(&mut self, request: SaveRequest, error: &ReadError) {
        let failure = sentence_case(&format!("not saved in its own form: {}", error.headline()));
        let note = FileNameNote::Reason(format!("{failure} JSON holds everything."));
        let suggested = self.workspace.suggested_file();
        self.interrupt_with(Dialog::save_as(&suggested, note, request.pending));
    }

    /// Asks for a name again, after the file could not be written.
    fn offer_retry(&mut self, request: SaveRequest, error: &io::Error) {
        let mut path = request.path;
        let note = if error.kind() != ErrorKind::AlreadyExists {
            FileNameNote::Reason(write_error_message(error))
        } else if request.overwrite == Overwrite::IfUnchanged {
            let name = Source::File(path.clone()).name();
            path = edited_copy_path(&path);
            FileNameNote::Reason(format!(
                "{name} has changed on disk, so this is another name. Type its own to replace it."
            ))
        } else {
            FileNameNote::FileExists("That file exists. Enter replaces it.".into())
        };
        self.interrupt_with(Dialog::save_as(&path, note, request.pending));
    }
}

fn why_another_name(name: &str, lost: &str) -> String {
    format!("Saving over {name} would lose {lost}, so this is another name.")
}

/// The status message after a save.
fn saved_message(saving: &Saving, origin: &Origin, cx: &Context) -> String {
    let mut message = format!("Saved {}.", saving.request.path.display());
    if saving.search_was_changed {
        message += " It now asks for A*, as its search cannot run on this maze.";
    }
    let flags = origin.options.flags().join(" ");
    if cx.has_shell && !flags.is_empty() {
        message += &format!(" Open it with {flags}.");
    }
    printable(&message).into_owned()
}

fn write_error_message(error: &io::Error) -> String {
    // The text of a system error may name the temporary file, so only its kind is shown.
    let cause = match error.kind() {
        ErrorKind::NotFound => "there is no such folder".into(),
        ErrorKind::Other => error.to_string(),
        kind => kind.to_string(),
    };
    format!("Not saved: {cause}. Your edits are still here; try again, or another name.")
}
