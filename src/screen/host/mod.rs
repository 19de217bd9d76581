//! All that the app asks of the world outside it: files, folders and bots.
//!
//! The terminal's host has the real ones. One that lacks a thing, as a browser lacks processes, answers with an error.

#[cfg(any(test, feature = "browser"))]
mod memory;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::classroom::bot::{DebugLog, Player, Program, StartError};
use crate::classroom::game::Game;
use crate::files::format::{Loaded, ReadError, ReadOptions};
use crate::files::save::{Existing, Stamp};
use crate::search::Problem;
#[cfg(any(test, feature = "browser"))]
pub use memory::{Change, MemoryHost};

/// A file or a folder that is there.
pub struct Found {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// Reading, writing and listing may be slow, so the app calls them only from a job.
pub trait Host: Send + Sync {
    /// A maze or a graph. Refuses what could keep it waiting for ever, such as a pipe.
    fn read_maze(&self, file: &Path, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError>;

    /// The bytes of a file that [`Self::read_maze`] would take.
    fn read(&self, file: &Path) -> Result<Vec<u8>, ReadError>;

    /// Makes a whole file of what `fill` writes, or changes nothing.
    fn write(
        &self,
        file: &Path,
        existing: Existing,
        fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()>;

    fn remove(&self, file: &Path) -> io::Result<()>;

    fn stamp(&self, file: &Path) -> Option<Stamp>;

    /// What `path` leads to, by its one absolute name.
    fn resolve(&self, path: &Path) -> Option<Found>;

    /// What a folder holds, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<Found>>;

    /// All that lies at any depth below a folder, by name, without what is hidden or ignored.
    fn walk(&self, folder: &Path) -> Box<dyn Iterator<Item = Found> + Send>;

    /// What `~` stands for.
    fn home(&self) -> Option<PathBuf>;

    /// Starts a bot on a game that is not over. For each of its replies, the app is sent `Event::Progress`.
    fn start_bot(
        &self,
        program: &Program,
        game: &Game,
        log: &DebugLog,
    ) -> Result<Box<dyn Player>, StartError>;
}
