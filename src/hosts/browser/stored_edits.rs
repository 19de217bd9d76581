//! Keeps unsaved edits as recovery files in the browser's storage.
//!
//! A page can close without warning, so edits are stored as they are made. Each tab writes a file
//! of its own, because two tabs may have restored the same one.

use std::path::{Path, PathBuf};

use super::errand::Errand;
use super::file_name::safe_file_name;
use crate::screen::app::App;
use crate::screen::host::MemoryHost;

/// The host's folder for recovery files from the storage. It is hidden, so the picker leaves it
/// out.
const RECOVERY_FOLDER: &str = "/.recovered";

/// Tracks what this tab has put in the storage.
pub struct StoredEdits {
    /// Part of the file's name, which tells it from the files of other tabs.
    tab_id: u32,
    file: Option<StoredFile>,
}

/// The recovery file that holds this tab's edits.
struct StoredFile {
    name: String,
    /// The revision of the workspace when the file was written.
    revision: u64,
}

impl StoredEdits {
    pub fn new(tab_id: u32) -> Self {
        Self { tab_id, file: None }
    }

    /// Whether the storage lacks the latest edits, or holds edits that are no longer unsaved.
    pub fn is_out_of_date(&self, app: &App) -> bool {
        match &self.file {
            Some(file) => !app.has_unsaved_edits() || file.revision != app.workspace.revision(),
            None => app.has_unsaved_edits(),
        }
    }

    /// Returns the errands that bring the storage up to date, and assumes that they will be done.
    pub fn update(&mut self, app: &App) -> Vec<Errand> {
        let old_file = self.file.take();
        let mut errands = Vec::new();

        if let Some(edits) = app.edits_to_rescue() {
            // This tab's file replaces the one that the edits were restored from. Only the first
            // removal succeeds, which matters: the tab that wrote that file may still be open, and
            // may write it again.
            if let Some(restored_file) = &edits.replaces {
                let _ = app.cx.host.remove(restored_file);
            }
            let name = edits.file_name(self.tab_id);
            let mut json = Vec::new();
            if edits.write(&mut json).is_ok() {
                errands.push(Errand::keep(name.clone(), json));
            }
            self.file = Some(StoredFile {
                name,
                revision: app.workspace.revision(),
            });
        }

        if let Some(old_file) = old_file {
            let is_overwritten = self
                .file
                .as_ref()
                .is_some_and(|file| file.name == old_file.name);
            if !is_overwritten {
                errands.push(Errand::forget(old_file.name));
            }
        }
        errands
    }
}

/// Gives `host` a recovery file that was found in the storage, and returns its path.
pub fn add_recovery_file(host: &MemoryHost, name: &str, json: &str) -> PathBuf {
    let file = Path::new(RECOVERY_FOLDER).join(safe_file_name(name));
    host.put(&file, json);
    file
}

/// The name that a recovery file has in the storage, or `None` if `file` is not a recovery file.
pub fn name_in_storage(file: &Path) -> Option<String> {
    let name = file.strip_prefix(RECOVERY_FOLDER).ok()?;
    Some(name.to_string_lossy().into_owned())
}
