//! Turns a workspace into the contents of a recovery file, and back. Such a file keeps the edits
//! when the program ends without asking, as on a signal.

use std::path::{Path, PathBuf};

use super::state::{RecoveryFile, Workspace};
use crate::files::recovery::{self, OriginalFile, UnsavedEdits};
use crate::files::source::Source;
use crate::screen::app::opened::Opened;
use crate::screen::editor::make_searches_runnable;
use crate::screen::host::Host;

impl Workspace {
    /// What a recovery file should hold, to keep the document as it is now.
    pub fn rescue(&self, host: &dyn Host) -> UnsavedEdits {
        let mut document = self.document();
        make_searches_runnable(&mut document);
        UnsavedEdits {
            document,
            destination: self.suggested_file(),
            replaces: self.recovery_file.as_ref().map(|file| file.path.clone()),
            original: self.original_file(host),
        }
    }

    /// The file that saving would write over, if it is still as it was read.
    fn original_file(&self, host: &dyn Host) -> Option<OriginalFile> {
        let path = self.file_to_save_in_place()?;
        let origin = self.origin()?;
        if origin.has_changed_on_disk(host) {
            return None;
        }
        Some(OriginalFile {
            path: path.to_owned(),
            bytes: host.read(path).ok()?,
            options: origin.options.clone(),
        })
    }

    /// The workspace of a recovery file that has been read. Unless the file that was being edited
    /// is known, all of the document counts as unsaved.
    pub fn from_recovery_file(opened: Opened, working_folder: &Path) -> Option<Self> {
        let mut document = opened.document;
        let Source::File(path) = opened.origin?.source else {
            return None;
        };
        let destination = recovery::take_destination(&mut document);
        let meant_for = destination.map(|file| shortened(&file, working_folder));

        let mut workspace = Self::new(document.into());
        workspace.edits_mut().mark_unsaved();
        workspace.undrawn_revision = None;
        // The edits may have made the notes false, and the document before them is not known.
        workspace.lesson = None;
        if let Some(before) = opened.before_edits {
            workspace.edits_mut().mark_saved(before.document);
            workspace.set_origin(before.origin);
        }
        workspace.recovery_file = Some(RecoveryFile { path, meant_for });
        Some(workspace)
    }

    /// Forgets the recovery file that the workspace was restored from, and returns its path.
    pub fn take_recovery_file(&mut self) -> Option<PathBuf> {
        Some(self.recovery_file.take()?.path)
    }
}

/// `file` relative to `folder`, if it lies there.
fn shortened(file: &Path, folder: &Path) -> PathBuf {
    file.strip_prefix(folder).unwrap_or(file).to_owned()
}
