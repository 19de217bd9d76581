//! A host that keeps its files in memory and has no processes. The web page and most screen tests
//! use it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::interface::{FolderEntry, Host};
use crate::classroom::bot::{DebugLog, Player, Program, StartError};
use crate::classroom::game::Game;
use crate::files::format::{self, Loaded, ReadError, ReadOptions};
use crate::files::save::{FileStamp, IfExists};
use crate::files::source::Source;
use crate::search::Problem;

/// Something that the app has done to a file. The web page repeats it as a download or in storage.
pub enum FileChange {
    Written(PathBuf),
    Removed(PathBuf),
}

/// A file system of one folder, in memory.
pub struct MemoryHost {
    /// The working folder, and the only one that can be written to.
    folder: PathBuf,
    disk: Mutex<Disk>,
}

/// The contents of the file system.
#[derive(Default)]
struct Disk {
    /// The files, by absolute path.
    files: BTreeMap<PathBuf, MemoryFile>,
    /// How many writes there have been. The count gives each write a stamp of its own.
    write_count: u64,
    /// The changes that `take_changes` has yet to hand over.
    changes: Vec<FileChange>,
    finished_lessons: BTreeSet<String>,
}

struct MemoryFile {
    bytes: Vec<u8>,
    stamp: FileStamp,
}

impl MemoryHost {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            disk: Mutex::default(),
        }
    }

    fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The absolute form of `path`, without any `.` in it.
    fn absolute_path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.folder.join(path).components().collect()
    }

    /// Writes a file as another program would, so no change is recorded.
    pub fn put(&self, file: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        let mut disk = self.disk();
        let contents = MemoryFile {
            bytes: bytes.into(),
            stamp: FileStamp::new(None, disk.write_count),
        };
        disk.write_count += 1;
        disk.files.insert(self.absolute_path(file), contents);
    }

    /// The bytes of a file, if it exists.
    pub fn get(&self, file: impl AsRef<Path>) -> Option<Vec<u8>> {
        let disk = self.disk();
        let contents = disk.files.get(&self.absolute_path(file))?;
        Some(contents.bytes.clone())
    }

    /// The absolute path of every file, in order.
    pub fn files(&self) -> Vec<PathBuf> {
        self.disk().files.keys().cloned().collect()
    }

    /// The changes that the app has made since the last call, in order.
    pub fn take_changes(&self) -> Vec<FileChange> {
        std::mem::take(&mut self.disk().changes)
    }
}

impl Host for MemoryHost {
    fn read_maze(&self, file: &Path, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
        format::read_any(&self.read(file)?, options)
            .map_err(|error| error.in_file(Source::File(file.into()).name()))
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>, ReadError> {
        self.get(file)
            .ok_or_else(|| ReadError::new("there is no such file"))
    }

    fn write(
        &self,
        file: &Path,
        existing: IfExists,
        fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.absolute_path(file).parent() != Some(&self.folder) {
            return Err(ErrorKind::NotFound.into());
        }
        if existing == IfExists::Keep && self.stamp(file).is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        self.put(file, bytes);
        self.disk().changes.push(FileChange::Written(file.into()));
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        let mut disk = self.disk();
        disk.files
            .remove(&self.absolute_path(file))
            .ok_or(ErrorKind::NotFound)?;
        disk.changes.push(FileChange::Removed(file.into()));
        Ok(())
    }

    fn reinstate(&self, file: &Path, bytes: &[u8]) {
        self.put(file, bytes);
    }

    fn stamp(&self, file: &Path) -> Option<FileStamp> {
        let disk = self.disk();
        let contents = disk.files.get(&self.absolute_path(file))?;
        Some(contents.stamp)
    }

    fn resolve(&self, path: &Path) -> Option<FolderEntry> {
        let path = self.absolute_path(path);
        // The only folders are the working folder and its ancestors.
        let is_folder = self.folder.starts_with(&path);
        let exists = is_folder || self.stamp(&path).is_some();
        exists.then_some(FolderEntry { path, is_folder })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        let folder = self.absolute_path(folder);
        let is_child = |entry: &FolderEntry| entry.path.parent() == Some(&folder);
        Ok(self.walk(&folder).filter(is_child).collect())
    }

    fn walk(&self, folder: &Path) -> Box<dyn Iterator<Item = FolderEntry> + Send> {
        let folder = self.absolute_path(folder);
        let mut files = self.files();
        files.retain(|file| is_visible_below(file, &folder));
        Box::new(files.into_iter().map(|path| FolderEntry {
            path,
            is_folder: false,
        }))
    }

    fn home(&self) -> Option<PathBuf> {
        Some(self.folder.clone())
    }

    fn finished_lessons(&self) -> Vec<String> {
        self.disk().finished_lessons.iter().cloned().collect()
    }

    fn mark_lesson_finished(&self, name: &str) {
        self.disk().finished_lessons.insert(name.to_owned());
    }

    fn start_bot(
        &self,
        program: &Program,
        _: &Game,
        _: &DebugLog,
    ) -> Result<Box<dyn Player>, StartError> {
        Err(StartError::of_bot(
            &program.name,
            ErrorKind::Unsupported.into(),
        ))
    }
}

/// Whether `file` lies below `folder`, with no name on the way that begins with a dot.
fn is_visible_below(file: &Path, folder: &Path) -> bool {
    let Ok(relative) = file.strip_prefix(folder) else {
        return false;
    };
    let mut names = relative.iter();
    !names.any(|name| name.as_encoded_bytes().starts_with(b"."))
}
