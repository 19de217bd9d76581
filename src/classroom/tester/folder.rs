//! Private copies of the program's folder, so that runs neither collide nor change the student's files.
//!
//! Copying costs about as much as a quick run, so a copy that a run has left as it was is used again.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;
use std::{fs, io};

use ignore::{DirEntry, WalkBuilder};

use crate::support::platform::TemporaryFolder;

/// A folder with more files and folders, or more bytes, is not copied.
pub const MAX_ENTRIES: usize = 500;
pub const MAX_BYTES: u64 = 32 << 20;
/// Under a copy's root, the copy of the folder, and the place for a sample that lies outside the folder.
const FOLDER_NAME: &str = "folder";
const OUTSIDE_NAME: &str = "given";

/// A file or a folder, with what would show that it has changed.
#[derive(PartialEq, Eq)]
struct FolderEntry {
    /// From the folder that was listed.
    path: PathBuf,
    /// `None` for a folder.
    length: Option<u64>,
    modified: Option<SystemTime>,
}

/// A folder that is small enough to copy.
struct Original {
    path: PathBuf,
    entries: Vec<FolderEntry>,
}

/// One private copy.
pub struct FolderCopy {
    root: TemporaryFolder,
    /// The files that are written for each run, from the root.
    replaced: Vec<PathBuf>,
    /// What else the copy held when it was made.
    entries: Option<Vec<FolderEntry>>,
}

impl FolderCopy {
    pub fn root(&self) -> &Path {
        self.root.path()
    }

    fn list(&self) -> Option<Vec<FolderEntry>> {
        let mut entries = list(
            WalkBuilder::new(self.root()).standard_filters(false),
            self.root(),
            2 * MAX_ENTRIES,
        )?;
        entries.retain(|entry| !self.replaced.contains(&entry.path));
        Some(entries)
    }
}

/// Makes copies of a folder, and keeps those that can be used again.
pub struct FolderCopies {
    /// `None` if the folder is too large, so that a copy holds only the case.
    original: Option<Original>,
    idle: Mutex<Vec<FolderCopy>>,
}

/// The entries that `walker` finds under `root`, unless there are too many.
fn list(walker: &mut WalkBuilder, root: &Path, max_entries: usize) -> Option<Vec<FolderEntry>> {
    let mut entries = Vec::new();
    for entry in walker.build().flatten().filter(|entry| entry.depth() > 0) {
        let Some(metadata) = entry
            .metadata()
            .ok()
            .filter(|metadata| metadata.is_file() || metadata.is_dir())
        else {
            continue;
        };
        entries.push(FolderEntry {
            path: entry.path().strip_prefix(root).ok()?.to_owned(),
            length: metadata.is_file().then_some(metadata.len()),
            modified: metadata.modified().ok().filter(|_| metadata.is_file()),
        });
        if entries.len() > max_entries {
            return None;
        }
    }
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    Some(entries)
}

/// Whether a folder belongs to a tool and not to the program: `.git`, Python's cache or a virtual environment.
fn is_tool_folder(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_folder = entry.depth() > 0 && entry.file_type().is_some_and(|kind| kind.is_dir());
    is_folder
        && (name.starts_with('.')
            || name == "__pycache__"
            || entry.path().join("pyvenv.cfg").exists())
}

impl Original {
    /// The part of `folder` that passes `is_wanted`, unless that is too large.
    fn list(
        folder: &Path,
        is_wanted: impl Fn(&DirEntry) -> bool + Send + Sync + 'static,
    ) -> Option<Self> {
        let path = dunce::canonicalize(folder).ok()?;
        let mut walker = WalkBuilder::new(&path);
        walker
            .standard_filters(false)
            .follow_links(true)
            .filter_entry(move |entry| !is_tool_folder(entry) && is_wanted(entry));
        let entries = list(&mut walker, &path, MAX_ENTRIES)?;
        let bytes: u64 = entries.iter().filter_map(|entry| entry.length).sum();
        (bytes <= MAX_BYTES).then_some(Self { path, entries })
    }

    fn copy_to(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir(folder)?;
        for entry in &self.entries {
            let target = folder.join(&entry.path);
            if entry.length.is_none() {
                fs::create_dir(target)?;
                continue;
            }
            // A file that has gone or cannot be read would be of no use to the program either.
            if let Err(error) = fs::copy(self.path.join(&entry.path), target)
                && !matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied
                )
            {
                return Err(error);
            }
        }
        Ok(())
    }
}

impl FolderCopies {
    /// Copies of `folder`, or of nothing if it is too large.
    pub fn of(folder: &Path) -> Self {
        Self {
            original: Original::list(folder, |_| true),
            idle: Mutex::default(),
        }
    }

    /// Copies of the folder that holds `source`. If that is too large, they hold only the files beside the source
    /// that are in its language, or else the source alone.
    pub fn around(source: &Path) -> Self {
        let folder = source
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let extension = source.extension().map(ToOwned::to_owned);
        let is_sibling = move |entry: &DirEntry| {
            entry.depth() == 0 || entry.path().extension() == extension.as_deref()
        };
        let original = Original::list(folder, |_| true)
            .or_else(|| Original::list(folder, is_sibling))
            .or_else(|| Original::list(folder, |entry| entry.depth() == 0));
        Self {
            original,
            idle: Mutex::default(),
        }
    }

    pub const fn has_folder(&self) -> bool {
        self.original.is_some()
    }

    /// Where `file` is written, from the root of a copy. A file of the folder keeps its place there.
    pub fn path_in_copy(&self, file: &Path) -> PathBuf {
        let name = file.file_name().unwrap_or(file.as_os_str());
        // The file itself may be a link, which the copy replaces.
        let parent = std::path::absolute(file)
            .ok()
            .and_then(|path| dunce::canonicalize(path.parent()?).ok());
        if let (Some(original), Some(parent)) = (&self.original, parent)
            && let Ok(inner) = parent.strip_prefix(&original.path)
            && file.exists()
        {
            return Path::new(FOLDER_NAME).join(inner).join(name);
        }
        Path::new(OUTSIDE_NAME).join(name)
    }

    pub fn is_in_folder(&self, path_in_copy: &Path) -> bool {
        self.has_folder() && path_in_copy.starts_with(FOLDER_NAME)
    }

    /// Where a program runs, unless it runs in place.
    pub fn working_folder(&self, copy: &FolderCopy) -> Option<PathBuf> {
        self.has_folder().then(|| copy.root().join(FOLDER_NAME))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<FolderCopy>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A copy that nothing else is using, with these bytes at these paths from its root.
    pub fn take(&self, files: &[(&Path, &[u8])]) -> io::Result<FolderCopy> {
        let idle = self.idle().pop();
        let mut copy = match idle {
            Some(copy) => copy,
            None => self.new_copy()?,
        };
        copy.root.fill(|root| {
            files
                .iter()
                .try_for_each(|&(path, bytes)| replace_file(&root.join(path), bytes))
        })?;
        if copy.entries.is_none() {
            copy.replaced = files.iter().map(|&(path, _)| path.to_owned()).collect();
            copy.entries = copy.list();
        }
        Ok(copy)
    }

    fn new_copy(&self) -> io::Result<FolderCopy> {
        let root = TemporaryFolder::create()?;
        if let Some(original) = &self.original {
            root.fill(|root| original.copy_to(&root.join(FOLDER_NAME)))?;
        }
        Ok(FolderCopy {
            root,
            replaced: Vec::new(),
            entries: None,
        })
    }

    /// Keeps `copy` for another run, unless the last run has changed it.
    pub fn give_back(&self, copy: FolderCopy) {
        if copy.entries.is_some() && copy.list() == copy.entries {
            self.idle().push(copy);
        }
    }
}

/// Writes a new file in place of one that may be read-only, with the old one's permission to be run.
fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path).map(|metadata| metadata.permissions());
    if permissions.is_ok() {
        fs::remove_file(path)?;
    } else if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, bytes)?;
    match permissions {
        Ok(permissions) if !permissions.readonly() => fs::set_permissions(path, permissions),
        _ => Ok(()),
    }
}
