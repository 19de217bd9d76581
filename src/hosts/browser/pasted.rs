//! Keeps pasted text as a file only if it opens, so that a paste by mistake changes nothing.

use std::path::PathBuf;

use super::file_name::unused_file_name;
use crate::files::source::Source;
use crate::screen::app::App;
use crate::screen::host::{Host, MemoryHost};

/// The files of pasted text that have yet to open.
#[derive(Default)]
pub struct PastedFiles {
    unopened: Vec<PathBuf>,
}

impl PastedFiles {
    /// Puts `text` in a new file, and begins to open that.
    pub fn open(&mut self, text: &str, app: &mut App, host: &MemoryHost) {
        let is_config = text.trim_start().starts_with('{');
        let extension = if is_config { "json" } else { "txt" };
        let file = unused_file_name("pasted", extension, host);
        host.put(&file, text);
        self.unopened.push(file.clone());
        app.open_dropped(Source::File(file));
    }

    /// Removes the files that did not open, once the user has nothing more to decide about them.
    pub fn remove_failures(&mut self, app: &App, host: &MemoryHost) {
        self.unopened
            .retain(|file| app.workspace.file() != Some(file.as_path()));
        let may_yet_open = app.loading.is_some()
            || app.popup.is_some()
            || app.workspace.is_saving()
            || app.screen.source_being_read().is_some();
        if may_yet_open {
            return;
        }
        for file in self.unopened.drain(..) {
            // A file that is already gone needs no removing.
            let _ = host.remove(&file);
        }
    }
}
