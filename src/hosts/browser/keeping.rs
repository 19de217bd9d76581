//! Unsaved edits, kept as recovery files in the browser's storage.
//!
//! A page can close without warning, so it keeps them as they are made. Each tab writes a file of its own, as two may
//! have restored the same one.

use std::path::{Path, PathBuf};

use super::errand::{Errand, ErrandKind};
use crate::screen::app::App;
use crate::screen::host::MemoryHost;

/// Where the host has the recovery files. It is hidden, so the picker leaves it out.
const FOLDER: &str = "/.recovered";

pub struct Keeper {
    /// Tells this page's files from those of other tabs.
    id: u32,
    /// The file that has this page's edits, and the revision that it holds.
    kept: Option<(String, u64)>,
}

impl Keeper {
    pub fn new(id: u32) -> Self {
        Self { id, kept: None }
    }

    /// Whether the storage is behind the edits.
    pub fn is_behind(&self, app: &App) -> bool {
        self.kept.as_ref().map(|&(_, revision)| revision)
            != app.has_unsaved_edits().then(|| app.workspace.revision())
    }

    /// What brings the storage up to date.
    pub fn catch_up(&mut self, app: &App) -> Vec<Errand> {
        let (old, mut errands) = (self.kept.take(), Vec::new());
        if let Some(rescue) = app.edits_to_rescue() {
            // This works only once, which matters: the tab that wrote that file may be open, and write it again.
            let _ = rescue
                .replaces
                .as_ref()
                .map(|restored| app.cx.host.remove(restored));
            let (name, mut json) = (rescue.file_name(self.id), Vec::new());
            if rescue.write(&mut json).is_ok() {
                errands.push(Errand::new(ErrandKind::Keep, &name, json));
            }
            self.kept = Some((name, app.workspace.revision()));
        }
        let stale = old.filter(|(old, _)| self.kept.as_ref().is_none_or(|(new, _)| new != old));
        errands.extend(stale.map(|(name, _)| Errand::new(ErrandKind::Forget, &name, Vec::new())));
        errands
    }
}

/// Gives `host` a recovery file from the storage.
pub fn bring_back(host: &MemoryHost, name: &str, json: &str) {
    host.put(Path::new(FOLDER).join(super::file_name(name)), json);
}

pub fn waiting(host: &MemoryHost) -> Vec<PathBuf> {
    host.files()
        .into_iter()
        .filter(|file| file.starts_with(FOLDER))
        .collect()
}

/// The name in the storage of a recovery file.
pub fn name_of(file: &Path) -> Option<String> {
    Some(
        file.strip_prefix(FOLDER)
            .ok()?
            .to_string_lossy()
            .into_owned(),
    )
}
