//! A host with one folder, whose files are in memory, and no processes: that of a web page, and of most screen tests.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Found, Host};
use crate::classroom::bot::{DebugLog, Player, Program, StartError};
use crate::classroom::game::Game;
use crate::files::format::{self, Loaded, ReadError, ReadOptions};
use crate::files::save::{Existing, Stamp};
use crate::files::source::Source;
use crate::search::Problem;

/// What the app has done to a file.
pub enum Change {
    Written(PathBuf),
    Removed(PathBuf),
}

pub struct MemoryHost {
    /// The working folder, and the only one that can be written to.
    folder: PathBuf,
    disk: Mutex<Disk>,
}

#[derive(Default)]
struct Disk {
    files: BTreeMap<PathBuf, (Vec<u8>, Stamp)>,
    writes: u64,
    changes: Vec<Change>,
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

    fn in_full(&self, path: impl AsRef<Path>) -> PathBuf {
        self.folder.join(path).components().collect()
    }

    /// Writes a file as another program would.
    pub fn put(&self, file: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        let mut disk = self.disk();
        let stamp = Stamp::new(None, disk.writes);
        disk.writes += 1;
        disk.files.insert(self.in_full(file), (bytes.into(), stamp));
    }

    pub fn get(&self, file: impl AsRef<Path>) -> Option<Vec<u8>> {
        Some(self.disk().files.get(&self.in_full(file))?.0.clone())
    }

    pub fn files(&self) -> Vec<PathBuf> {
        self.disk().files.keys().cloned().collect()
    }

    /// Those since the last call, in order.
    pub fn take_changes(&self) -> Vec<Change> {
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
        existing: Existing,
        fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.in_full(file).parent() != Some(&self.folder) {
            return Err(ErrorKind::NotFound.into());
        }
        if existing == Existing::Keep && self.stamp(file).is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        self.put(file, bytes);
        self.disk().changes.push(Change::Written(file.into()));
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        let mut disk = self.disk();
        disk.files
            .remove(&self.in_full(file))
            .ok_or(ErrorKind::NotFound)?;
        disk.changes.push(Change::Removed(file.into()));
        Ok(())
    }

    fn stamp(&self, file: &Path) -> Option<Stamp> {
        Some(self.disk().files.get(&self.in_full(file))?.1)
    }

    fn resolve(&self, path: &Path) -> Option<Found> {
        let is_folder = self.folder.starts_with(self.in_full(path));
        (is_folder || self.stamp(path).is_some()).then(|| Found {
            path: self.in_full(path),
            is_folder,
        })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Found>> {
        Ok(self
            .walk(folder)
            .filter(|found| found.path.parent() == Some(&self.in_full(folder)))
            .collect())
    }

    fn walk(&self, folder: &Path) -> Box<dyn Iterator<Item = Found> + Send> {
        let folder = self.in_full(folder);
        let is_hidden = |below: &Path| {
            below
                .iter()
                .any(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        let below = self
            .files()
            .into_iter()
            .filter(move |file| file.strip_prefix(&folder).is_ok_and(|it| !is_hidden(it)));
        Box::new(below.map(|path| Found {
            path,
            is_folder: false,
        }))
    }

    fn home(&self) -> Option<PathBuf> {
        Some(self.folder.clone())
    }

    fn start_bot(
        &self,
        program: &Program,
        _: &Game,
        _: &DebugLog,
    ) -> Result<Box<dyn Player>, StartError> {
        Err(StartError::new(program, ErrorKind::Unsupported.into()))
    }
}
