//! Keeping edits when the program ends unasked, and offering them at the next start.

use std::io;
use std::path::{Path, PathBuf};

use super::{Dialog, Recovered};
use crate::app::App;
use crate::app::opened::Opened;
use crate::editor::Editor;
use crate::recovery;

impl App {
    /// Writes any unsaved edits to a recovery file in `folder`, and gives its path.
    pub fn rescue_edits(&self, folder: &Path) -> io::Result<Option<PathBuf>> {
        let Some(edit) = self.edit.as_ref().filter(|edit| edit.is_unsaved()) else { return Ok(None) };
        let document = edit.editor.recovery_document().map_err(io::Error::other)?;
        let file = recovery::keep(folder, document, &self.suggested_file())?;
        edit.recovered.iter().for_each(|older| recovery::forget(&older.file));
        Ok(Some(file))
    }

    /// Asks what to do with the last of these recovery files, if there are any.
    pub fn offer_recovery(&mut self, files: Vec<PathBuf>) {
        if !files.is_empty() {
            self.popup = Some(Dialog::recover(files).into());
        }
    }

    /// Opens the editor on a recovery file that has been read.
    pub(in crate::app) fn restore(&mut self, opened: Opened) {
        // Edits made while a large file was being read come first; the file is offered again next time.
        let Some(file) = opened.file().map(Path::to_owned).filter(|_| !self.has_unsaved_edits()) else { return };
        let mut document = opened.document;
        let meant_for = recovery::take_destination(&mut document)
            .map(|path| path.strip_prefix(&self.defaults.folder).map_or_else(|_| path.clone(), Path::to_owned));
        self.show(document.clone().into());
        self.open_editor();
        if let Some(edit) = &mut self.edit {
            (edit.editor, edit.recovered) = (Editor::unsaved(document), Some(Recovered { file, meant_for }));
        }
        self.cx.say("Your edits are back. Press s to save them.");
    }
}
