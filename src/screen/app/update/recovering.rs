//! Offers and restores the edits that an earlier run left in recovery files.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::files::format::ReadOptions;
use crate::files::recovery::WaitingEdits;
use crate::files::source::Source;
use crate::screen::app::dialog::{Dialog, RecoveryList};
use crate::screen::app::keys::Action;
use crate::screen::app::loading::LoadPurpose;
use crate::screen::app::workspace::Workspace;
use crate::screen::app::{App, Opened};

impl App {
    /// Asks what to do with the edits in recovery files. Several are listed, the newest first.
    pub fn offer_recovery(&mut self, mut waiting: Vec<WaitingEdits>) {
        if waiting.len() > 1 {
            waiting.sort_by_key(|edits| edits.age.unwrap_or(Duration::MAX));
            self.interrupt_with(Dialog::Recoveries(RecoveryList::new(waiting)));
        } else if let Some(edits) = waiting.pop() {
            self.interrupt_with(Dialog::recover(edits, Vec::new()));
        }
    }

    pub(super) fn act_in_recovery_list(&mut self, mut list: RecoveryList, action: Action) {
        if action == Action::Confirm {
            let edits = list.waiting.remove(list.selected);
            self.popup = Some(Dialog::recover(edits, list.waiting).into());
            return;
        }
        if let Action::Move(direction) = action {
            list.move_selection(direction);
        }
        self.popup = Some(Dialog::Recoveries(list).into());
    }

    pub(super) fn load_recovery_file(&mut self, file: PathBuf) {
        let source = Source::File(file);
        self.start_loading(LoadPurpose::Recover, source, ReadOptions::default());
    }

    /// Opens the editor on a recovery file that has been read.
    pub(super) fn restore_edits(&mut self, opened: Opened) {
        // Edits made while a large file was being read come first. The recovery file stays, and is
        // offered again at the next start.
        if self.has_unsaved_edits() {
            return;
        }
        if let Some(workspace) = Workspace::from_recovery_file(opened, &self.defaults.folder) {
            self.resume_editing(workspace);
        }
    }

    /// Deletes the file that the open maze was restored from, if any. Call this once those edits
    /// have been saved or discarded.
    pub(super) fn delete_restored_recovery_file(&mut self) {
        if let Some(file) = self.workspace.take_recovery_file() {
            self.delete_recovery_file(&file);
        }
    }

    pub(super) fn delete_recovery_file(&self, file: &Path) {
        // A file that cannot be deleted is merely offered again.
        let _ = self.cx.host.remove(file);
    }
}
