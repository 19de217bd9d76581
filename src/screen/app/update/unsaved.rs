//! Replaces the open document, and makes sure that no edits are dropped without the user's consent.
//!
//! Everything that would drop edits is a `PendingAction`, and goes through `confirm_unsaved`. Even
//! edits that the user discards can be brought back with undo.

use crate::screen::app::dialog::Dialog;
use crate::screen::app::edit::{BlankKind, Edit};
use crate::screen::app::popup::Popup;
use crate::screen::app::watch::{Watch, WatchSetup};
use crate::screen::app::workspace::{DocumentKind, PendingAction, Workspace};
use crate::screen::app::{App, Effect, Opened, Screen};

impl App {
    /// Shows `opened` on the watch screen, once any edits to the open document are saved or discarded.
    pub(super) fn switch_document(&mut self, opened: Opened) {
        self.confirm_unsaved(PendingAction::Open(Box::new(opened)));
    }

    /// Performs `action` at once if that loses nothing. Otherwise the action waits for the save
    /// that is under way, or for the user's answer to a question.
    pub(super) fn confirm_unsaved(&mut self, action: PendingAction) {
        if !self.has_unsaved_edits() {
            self.perform(action);
            return;
        }
        let already_pending = self.pending_action();
        let is_busy = self.popup.is_some() || self.workspace.is_saving();
        match (&action, already_pending) {
            // A second request to quit is obeyed, and the edits go to a recovery file.
            (PendingAction::Quit, Some(PendingAction::Quit)) => {
                self.cx.effects.push(Effect::Quit);
                return;
            }
            // A newer version of the file takes the place of the one that is being asked about.
            (PendingAction::Reload(_), Some(PendingAction::Reload(_))) => {}
            // The next save will notice the change on disk, so there is no need to interrupt.
            (PendingAction::Reload(_), _) if is_busy => return,
            _ => {}
        }
        self.end_stroke();
        match &mut self.workspace.saving {
            Some(saving) => saving.request.pending = Some(action),
            None => self.interrupt_with(Dialog::unsaved(action, self.workspace.title())),
        }
    }

    /// The action that is waiting for a dialog or for a save.
    fn pending_action(&self) -> Option<&PendingAction> {
        if let Some(Popup::Dialog(dialog)) = &self.popup {
            return dialog.pending();
        }
        self.workspace.saving.as_ref()?.request.pending.as_ref()
    }

    /// Performs `action`, as the user has agreed to lose the edits.
    pub(super) fn discard_edits(&mut self, action: PendingAction) {
        self.delete_restored_recovery_file();
        if matches!(action, PendingAction::Quit) {
            // Otherwise the edits would be written to a recovery file on the way out.
            self.workspace.abandon_edits();
        }
        self.perform(action);
    }

    fn perform(&mut self, action: PendingAction) {
        match action {
            PendingAction::Quit => self.cx.effects.push(Effect::Quit),
            PendingAction::Open(opened) => self.replace_document(*opened),
            PendingAction::StartBlank(kind) => self.start_blank(kind),
            PendingAction::Reload(opened) => self.reload_document(*opened),
            PendingAction::Reimport => self.reimport(),
        }
    }

    /// Shows another document. If the old one has unsaved edits, it is kept for undo.
    fn replace_document(&mut self, opened: Opened) {
        let remarks = opened.remarks.clone();
        let returns_to_editor = self.is_editor_covered();
        let previous = self.replace_workspace(Workspace::new(opened), &remarks);
        if returns_to_editor && self.refusal_to_edit().is_none() {
            self.open_editor();
        }
        self.keep_for_undo(previous);
    }

    fn start_blank(&mut self, kind: BlankKind) {
        self.loading = None;
        let previous = self.replace_workspace(Workspace::new(kind.document().into()), &[]);
        self.open_editor();
        self.keep_for_undo(previous);
    }

    fn keep_for_undo(&mut self, previous: Workspace) {
        if previous.has_unsaved_edits() {
            self.discarded = Some(previous);
            self.say_how_to_undo_discard();
        }
    }

    /// Shows the open file as it has been read again, and keeps the screen, the step and the view.
    pub(super) fn reload_document(&mut self, opened: Opened) {
        // If the file holds another kind of document, there is no step or view to keep.
        if self.workspace.kind() != DocumentKind::of(opened.document.problem()) {
            self.replace_document(opened);
            return;
        }
        if self
            .popup
            .as_ref()
            .is_some_and(Popup::is_about_open_document)
        {
            self.popup = None;
        }
        self.end_stroke();
        if self.workspace.has_unsaved_edits() {
            self.say_how_to_undo_discard();
        }
        self.workspace.reload(opened);
        self.watch.reload_error = None;
    }

    /// Goes to the watch screen with new views of `workspace`, and returns the previous workspace.
    pub(super) fn replace_workspace(
        &mut self,
        mut workspace: Workspace,
        remarks: &[String],
    ) -> Workspace {
        let setup = WatchSetup {
            speed: self.defaults.speed,
            ..WatchSetup::default()
        };
        self.known_readings = self.readings();
        let snapshot = workspace.snapshot();
        self.watch = Watch::new(snapshot, remarks, setup, self.defaults.search, &mut self.cx);
        self.edit = Edit::new(workspace.editor.grid());
        self.replace_screen(Screen::Watch);
        self.popup = None;
        self.cancel_reading_open_file();
        std::mem::replace(&mut self.workspace, workspace)
    }

    /// Adds to the status message the keys that bring discarded edits back.
    fn say_how_to_undo_discard(&mut self) {
        let keys = if self.screen.is_editor() {
            "u brings"
        } else if self.refusal_to_edit().is_some() {
            "e brings"
        } else {
            "e and then u bring"
        };
        let advice = format!("Edits discarded; {keys} them back.");
        let message = match self.cx.status_message.take() {
            Some(earlier) => format!("{earlier} {advice}"),
            None => advice,
        };
        self.cx.show_status(message);
    }

    /// Goes back to the document whose edits were last discarded for another one, unless that
    /// would drop newer edits. Returns whether it went back.
    pub(super) fn undo_discard(&mut self) -> bool {
        if self.has_unsaved_edits() {
            return false;
        }
        let Some(workspace) = self.discarded.take() else {
            return false;
        };
        self.resume_editing(workspace);
        true
    }

    /// Opens the editor on a workspace whose edits had been discarded or lost.
    pub(super) fn resume_editing(&mut self, workspace: Workspace) {
        self.replace_workspace(workspace, &[]);
        self.open_editor();
        self.cx
            .show_status("Your edits are back. Press s to save them.");
    }
}
