//! Telling the app when the open file is saved from elsewhere.
//!
//! It looks at the file's stamp a few times a second. Notifications would save little, end with the folder that they
//! watch, and never come from a network disk or from Windows under WSL.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;
use std::{env, thread};

use super::Message;
use crate::files::save::Stamp;
use crate::screen::app::Event;

const INTERVAL: Duration = Duration::from_millis(200);
/// Long enough for an editor to finish writing.
const SETTLING: Duration = Duration::from_millis(60);

#[derive(Default)]
pub struct FileWatch {
    file: Option<PathBuf>,
    /// Dropping it ends the thread that looks.
    stop: Option<Sender<()>>,
}

impl FileWatch {
    pub(super) fn follow(&mut self, file: Option<&Path>, sender: &Sender<Message>) {
        if self.file.as_deref() != file {
            self.file = file.map(Path::to_owned);
            self.stop = self.file.clone().map(|file| {
                let (stop, stopped) = channel();
                let (seen, sender) = (Stamp::of(&file), sender.clone());
                // Without a thread, the maze simply stays as it was read.
                let _ = thread::Builder::new().spawn(move || poll(&file, seen, &stopped, &sender));
                stop
            });
        }
    }
}

fn poll(file: &Path, mut seen: Option<Stamp>, stopped: &Receiver<()>, sender: &Sender<Message>) {
    let working_folder = env::current_dir();
    while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
        // A relative path leads nowhere from a working folder that was removed, even once it is made again.
        if let Ok(folder) = &working_folder
            && env::current_dir().is_err()
        {
            let _ = env::set_current_dir(folder);
        }
        if Stamp::of(file) != seen {
            thread::sleep(SETTLING);
            seen = Stamp::of(file);
            let _ = sender.send(Message::Event(Event::FileChanged));
        }
    }
}
