//! Tells the app when another program changes the open file.
//!
//! A thread polls the file's [`FileStamp`] a few times a second. Notifications from the system would
//! save little work. They also stop when the watched folder is removed, and never come from a
//! network disk or from a Windows disk under WSL.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;
use std::{env, thread};

use super::message::LoopMessage;
use crate::files::save::FileStamp;
use crate::screen::app::Event;

const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// How long to wait after a change, so that a text editor can finish writing.
const SETTLING_TIME: Duration = Duration::from_millis(60);

/// Watches at most one file at a time.
#[derive(Default)]
pub struct FileWatch {
    file: Option<PathBuf>,
    /// Nothing is sent on this channel. Dropping the sender ends the polling thread.
    stop_sender: Option<Sender<()>>,
}

impl FileWatch {
    /// Watches `file` in place of any earlier one, or stops watching if it is `None`.
    pub fn follow(&mut self, file: Option<&Path>, sender: &Sender<LoopMessage>) {
        if self.file.as_deref() == file {
            return;
        }
        self.file = file.map(Path::to_owned);
        self.stop_sender = file.map(|file| spawn_poller(file.to_owned(), sender.clone()));
    }
}

/// Starts a thread that polls `file` until the returned sender is dropped.
fn spawn_poller(file: PathBuf, sender: Sender<LoopMessage>) -> Sender<()> {
    let (stop_sender, stop_receiver) = channel();
    let first_stamp = FileStamp::of(&file);
    // If no thread can be started, the app simply keeps the file as it was read.
    let _ = thread::Builder::new().spawn(move || poll(&file, first_stamp, &stop_receiver, &sender));
    stop_sender
}

/// Sends `Event::FileChanged` each time that the stamp of `file` changes.
fn poll(
    file: &Path,
    mut last_stamp: Option<FileStamp>,
    stop_receiver: &Receiver<()>,
    sender: &Sender<LoopMessage>,
) {
    let working_folder = env::current_dir();
    while stop_receiver.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        // If the working folder is removed and made again, relative paths lead nowhere until the
        // process enters the new folder.
        if let Ok(folder) = &working_folder
            && env::current_dir().is_err()
        {
            let _ = env::set_current_dir(folder);
        }
        if FileStamp::of(file) != last_stamp {
            thread::sleep(SETTLING_TIME);
            last_stamp = FileStamp::of(file);
            let _ = sender.send(LoopMessage::Event(Event::FileChanged));
        }
    }
}
