//! Keeping edits when the program ends unasked, and offering them at the next start.

use std::path::{Path, PathBuf};

use super::Workspace;
use crate::files::recovery::{self, Rescue};
use crate::files::source::Source;
use crate::screen::app::App;
use crate::screen::app::edit::Dialog;
use crate::screen::app::opened::{Opened, Origin};
use crate::screen::editor::{Editor, mend_searches};

/// Where recovered edits came from.
pub(super) struct Recovered {
    file: PathBuf,
    pub meant_for: Option<PathBuf>,
}

impl App {
    /// What a recovery file should hold, if the program were to end now.
    pub fn edits_to_rescue(&self) -> Option<Rescue> {
        self.has_unsaved_edits().then(|| {
            let mut document = self.workspace.editor.document_with_stand_ins();
            mend_searches(&mut document);
            let replaces = self
                .workspace
                .recovered
                .as_ref()
                .map(|recovered| recovered.file.clone());
            Rescue {
                document,
                meant_for: self.workspace.suggested_file(),
                replaces,
            }
        })
    }

    /// Asks what to do with the last of these recovery files, if there are any.
    pub fn offer_recovery(&mut self, files: Vec<PathBuf>) {
        if !files.is_empty() {
            self.ask(Dialog::recover(files));
        }
    }

    /// Opens the editor on a recovery file that has been read.
    pub(in crate::screen::app) fn restore(
        &mut self,
        Opened {
            document, origin, ..
        }: Opened,
    ) {
        let Some(mut document) = document.into_maze() else {
            return;
        };
        let Some(Origin {
            source: Source::File(file),
            ..
        }) = origin
        else {
            return;
        };
        // Edits made while a large file was being read come first; the file is offered again next time.
        if self.has_unsaved_edits() {
            return;
        }
        let meant_for = recovery::take_destination(&mut document).map(|path| {
            path.strip_prefix(&self.defaults.folder)
                .map_or_else(|_| path.clone(), Path::to_owned)
        });
        let workspace = Workspace {
            editor: Editor::unsaved(document.clone()),
            undrawn_revision: None,
            // The edits may have made the notes false, and the maze before them is not known.
            lesson_maze: None,
            recovered: Some(Recovered { file, meant_for }),
            ..Workspace::new(document.into())
        };
        self.replace_workspace(workspace, &[]);
        self.open_editor();
        self.cx.say("Your edits are back. Press s to save them.");
    }

    /// Removes the file that the edits were recovered from, if they were.
    pub(super) fn forget_recovery_file(&mut self) {
        if let Some(recovered) = self.workspace.recovered.take() {
            self.forget(&recovered.file);
        }
    }

    /// A recovery file that cannot be removed is merely offered again.
    pub(in crate::screen::app) fn forget(&self, file: &Path) {
        let _ = self.cx.host.remove(file);
    }
}
