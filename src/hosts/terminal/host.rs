//! The [`Host`] that gives the app the real files and processes of this computer.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::{env, fs};

use super::message::LoopMessage;
use crate::classroom::bot::{BackgroundBot, DebugLog, Player, Program, StartError};
use crate::classroom::game::Game;
use crate::files::format::{self, Loaded, ReadError, ReadOptions};
use crate::files::recovery;
use crate::files::save::{self, FileStamp, IfExists};
use crate::files::source::Source;
use crate::screen::app::Event;
use crate::screen::host::{FolderEntry, Host};
use crate::search::Problem;

/// The real file system, and real bots. The default value has no event loop to wake when a bot
/// replies and remembers no lessons, which suits the command line and tests.
#[derive(Default)]
pub struct NativeHost {
    event_loop: Option<Sender<LoopMessage>>,
    /// The folder with an empty file for each finished lesson. Unlike one list, such files cannot
    /// be lost when two copies of the program write at once.
    lessons_folder: Option<PathBuf>,
}

impl NativeHost {
    /// A host that sends `Event::Progress` to the event loop whenever a bot replies.
    pub(super) fn reporting_to(event_loop: Sender<LoopMessage>) -> Self {
        Self {
            event_loop: Some(event_loop),
            lessons_folder: recovery::folder().map(|folder| folder.join("finished-lessons")),
        }
    }
}

impl Host for NativeHost {
    fn read_maze(&self, file: &Path, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
        check_is_regular_file(file)?;
        format::open_any(file, options)
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>, ReadError> {
        check_is_regular_file(file)?;
        format::read_file(file)
    }

    fn write(
        &self,
        file: &Path,
        existing: IfExists,
        fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        save::atomically(file, existing, fill)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        fs::remove_file(file)
    }

    fn stamp(&self, file: &Path) -> Option<FileStamp> {
        FileStamp::of(file)
    }

    fn resolve(&self, path: &Path) -> Option<FolderEntry> {
        dunce::canonicalize(path).ok().map(describe_path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        let readable_entries = folder.read_dir()?.flatten();
        Ok(readable_entries
            .map(|entry| describe_path(entry.path()))
            .collect())
    }

    fn walk(&self, folder: &Path) -> Box<dyn Iterator<Item = FolderEntry> + Send> {
        // Links to folders are not followed, so a cycle of links is harmless.
        let walk = ignore::WalkBuilder::new(folder)
            .sort_by_file_name(Ord::cmp)
            .build();
        Box::new(walk.flatten().map(|entry| describe_path(entry.into_path())))
    }

    fn home(&self) -> Option<PathBuf> {
        env::home_dir()
    }

    fn finished_lessons(&self) -> Vec<String> {
        let Some(Ok(entries)) = self.lessons_folder.as_ref().map(fs::read_dir) else {
            return Vec::new();
        };
        let names = entries.flatten().map(|entry| entry.file_name());
        names.filter_map(|name| name.into_string().ok()).collect()
    }

    fn mark_lesson_finished(&self, name: &str) {
        if let Some(folder) = &self.lessons_folder {
            // A mark that cannot be kept is no reason to interrupt a lesson.
            let _ = fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(name), ""));
        }
    }

    fn start_bot(
        &self,
        program: &Program,
        game: &Game,
        log: &DebugLog,
    ) -> Result<Box<dyn Player>, StartError> {
        let event_loop = self.event_loop.clone();
        let on_reply = move || {
            if let Some(event_loop) = &event_loop {
                let _ = event_loop.send(LoopMessage::Event(Event::Progress));
            }
        };
        let bot = BackgroundBot::start(program, game.clone(), log, on_reply)?;
        Ok(Box::new(bot))
    }
}

/// Pairs `path` with whether it leads to a folder.
fn describe_path(path: PathBuf) -> FolderEntry {
    FolderEntry {
        is_folder: path.is_dir(),
        path,
    }
}

/// Refuses a folder, a pipe or a device, since reading one could block for ever. A missing file
/// passes, so that reading it gives the ordinary error.
fn check_is_regular_file(file: &Path) -> Result<(), ReadError> {
    if file.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        let name = Source::File(file.into()).name();
        return Err(ReadError::new("this is not a regular file").in_file(name));
    }
    Ok(())
}
