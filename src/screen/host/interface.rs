//! The [`Host`] trait, through which the app does all its input and output.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::classroom::bot::{DebugLog, Player, Program, StartError};
use crate::classroom::game::Game;
use crate::files::format::{Loaded, ReadError, ReadOptions};
use crate::files::save::{FileStamp, IfExists};
use crate::search::Problem;

/// A file or a folder that exists.
pub struct FolderEntry {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// The files and processes that the app may use.
///
/// Reading, writing and listing may be slow, so the app calls those methods only from a job.
pub trait Host: Send + Sync {
    /// Reads and parses a file. Refuses a file that could block for ever, such as a pipe.
    fn read_maze(&self, file: &Path, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError>;

    /// Reads the bytes of a file. Refuses the same files as [`Self::read_maze`].
    fn read(&self, file: &Path) -> Result<Vec<u8>, ReadError>;

    /// Writes a file atomically: it holds all that `fill` writes, or nothing has changed.
    fn write(
        &self,
        file: &Path,
        existing: IfExists,
        fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()>;

    fn remove(&self, file: &Path) -> io::Result<()>;

    /// Takes back a file of an earlier run. Only a host that loses its files between runs does so.
    fn reinstate(&self, _file: &Path, _bytes: &[u8]) {}

    /// A value that changes when the file does, or `None` if there is no such file.
    fn stamp(&self, file: &Path) -> Option<FileStamp>;

    /// The file or folder at `path`, with its canonical path, if it exists.
    fn resolve(&self, path: &Path) -> Option<FolderEntry>;

    /// The files and folders directly in `folder`, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>>;

    /// The entries at any depth below `folder`, sorted by name, without hidden or ignored ones.
    fn walk(&self, folder: &Path) -> Box<dyn Iterator<Item = FolderEntry> + Send>;

    /// The folder that `~` stands for.
    fn home(&self) -> Option<PathBuf>;

    /// The names of the bundled lessons that the user has finished, in this run or an earlier one.
    fn finished_lessons(&self) -> Vec<String>;

    /// Remembers that the bundled lesson called `name` is finished. A host that cannot just forgets.
    fn mark_lesson_finished(&self, name: &str);

    /// Starts a bot on a game that is not over. The app is sent `Event::Progress` for each reply.
    fn start_bot(
        &self,
        program: &Program,
        game: &Game,
        log: &DebugLog,
    ) -> Result<Box<dyn Player>, StartError>;
}
