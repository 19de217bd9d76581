//! The files and processes of this computer.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::{env, fs};

use super::Message;
use crate::classroom::bot::{BackgroundBot, DebugLog, Player, Program, StartError};
use crate::classroom::game::Game;
use crate::files::format::{self, Loaded, ReadError, ReadOptions};
use crate::files::save::{self, Existing, Stamp};
use crate::files::source::Source;
use crate::screen::app::Event;
use crate::screen::host::{Found, Host};
use crate::search::Problem;

/// The default has no event loop to tell of a bot's replies.
#[derive(Default)]
pub struct NativeHost {
    pub(super) event_loop: Option<Sender<Message>>,
}

fn found(path: PathBuf) -> Found {
    Found {
        is_folder: path.is_dir(),
        path,
    }
}

fn regular(file: &Path) -> Result<&Path, ReadError> {
    if file.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(
            ReadError::new("this is not a regular file").in_file(Source::File(file.into()).name())
        );
    }
    Ok(file)
}

impl Host for NativeHost {
    fn read_maze(&self, file: &Path, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
        format::open_any(regular(file)?, options)
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>, ReadError> {
        format::read_file(regular(file)?)
    }

    fn write(
        &self,
        file: &Path,
        existing: Existing,
        fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        save::atomically(file, existing, fill)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        fs::remove_file(file)
    }

    fn stamp(&self, file: &Path) -> Option<Stamp> {
        Stamp::of(file)
    }

    fn resolve(&self, path: &Path) -> Option<Found> {
        dunce::canonicalize(path).ok().map(found)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Found>> {
        Ok(folder
            .read_dir()?
            .flatten()
            .map(|entry| found(entry.path()))
            .collect())
    }

    fn walk(&self, folder: &Path) -> Box<dyn Iterator<Item = Found> + Send> {
        // Links to folders are not followed, so a loop of them is harmless.
        let walk = ignore::WalkBuilder::new(folder)
            .sort_by_file_name(Ord::cmp)
            .build();
        Box::new(walk.flatten().map(|entry| found(entry.into_path())))
    }

    fn home(&self) -> Option<PathBuf> {
        env::home_dir()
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
                let _ = event_loop.send(Message::Event(Event::Progress));
            }
        };
        Ok(Box::new(BackgroundBot::start(
            program,
            game.clone(),
            log,
            on_reply,
        )?))
    }
}
