//! Telling the app when the open file is saved from elsewhere.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::Duration;

use notify_debouncer_mini::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{DebounceEventResult, Debouncer, new_debouncer};

use super::Message;
use crate::app::Event;
use crate::save::Stamp;

/// Long enough for an editor to finish writing.
const SETTLING: Duration = Duration::from_millis(60);

#[derive(Default)]
pub struct FileWatch {
    file: Option<PathBuf>,
    watcher: Option<Debouncer<RecommendedWatcher>>,
}

impl FileWatch {
    pub(super) fn follow(&mut self, file: Option<&Path>, sender: &Sender<Message>) {
        if self.file.as_deref() != file {
            self.file = file.map(Path::to_owned);
            // Where a folder cannot be watched, the maze simply stays as it was read.
            self.watcher = file.and_then(|file| watch(file.canonicalize().ok()?, sender.clone()));
        }
    }
}

/// Watches the folder, as many editors save by replacing the file.
fn watch(file: PathBuf, sender: Sender<Message>) -> Option<Debouncer<RecommendedWatcher>> {
    let folder = file.parent()?.to_owned();
    let mut seen = Stamp::of(&file);
    let on_change = move |_: DebounceEventResult| {
        // Reading the file, or writing another, is an event too.
        let now = Stamp::of(&file);
        if std::mem::replace(&mut seen, now) != now {
            let _ = sender.send(Message::Event(Event::FileChanged));
        }
    };
    let mut debouncer = new_debouncer(SETTLING, on_change).ok()?;
    debouncer.watcher().watch(&folder, RecursiveMode::NonRecursive).ok()?;
    Some(debouncer)
}
