//! Recovery files, which hold unsaved edits when the program ends with nobody to ask.
//!
//! A recovery file is an ordinary config named `STEM.ID.json`, with one more key that says where
//! its maze was to be saved. It stays until its edits are saved or discarded.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, fs, process};

use crate::files::document::Document;
use crate::files::format::{self, Target};
use crate::files::save::{self, IfExists};

/// The key under which a recovery file notes where its maze was to be saved.
const DESTINATION_KEY: &str = "mazescope-recovered-from";
/// How much of the destination's name goes into the recovery file's name.
const MAX_STEM_CHARS: usize = 40;

/// Edits on their way into a recovery file.
pub struct UnsavedEdits {
    pub document: Document,
    /// Where the document was to be saved.
    pub destination: PathBuf,
    /// The earlier recovery file that these edits were restored from, if any.
    pub replaces: Option<PathBuf>,
}

impl UnsavedEdits {
    /// A name for the recovery file. `id` tells it from other recovery files of the same maze.
    pub fn file_name(&self, id: impl Display) -> String {
        let stem = self.destination.file_stem().unwrap_or_default();
        let stem: String = stem
            .to_string_lossy()
            .chars()
            .take(MAX_STEM_CHARS)
            .collect();
        format!("{stem}.{id}.json")
    }

    /// Writes the content of the recovery file.
    pub fn write(mut self, out: &mut dyn Write) -> io::Result<()> {
        let destination = self.destination.to_string_lossy().into();
        self.document
            .extra
            .insert(DESTINATION_KEY.into(), destination);
        format::write(&self.document, Target::Json, out)
    }
}

/// This user's folder of recovery files, which may not exist yet.
pub fn folder() -> Option<PathBuf> {
    let state_folder = absolute_path_in("XDG_STATE_HOME")
        .or_else(|| absolute_path_in("LOCALAPPDATA"))
        .or_else(|| env::home_dir().map(|home| home.join(".local/state")))?;
    Some(state_folder.join("mazescope"))
}

/// The value of an environment variable, if that is an absolute path.
fn absolute_path_in(variable: &str) -> Option<PathBuf> {
    let path = PathBuf::from(env::var_os(variable)?);
    path.is_absolute().then_some(path)
}

/// Writes a new recovery file in `folder`, and returns its path.
pub fn store(folder: &Path, mut edits: UnsavedEdits) -> io::Result<PathBuf> {
    // The edits may be restored from another working directory.
    edits.destination = std::path::absolute(&edits.destination)?;
    let path = folder.join(edits.file_name(unique_id()));
    let replaced = edits.replaces.take();
    fs::create_dir_all(folder)?;
    save::atomically(&path, IfExists::Keep, |out| edits.write(out))?;
    if let Some(replaced) = replaced {
        // A file that cannot be removed is merely offered again.
        let _ = fs::remove_file(replaced);
    }
    Ok(path)
}

/// The time in milliseconds and the process's id, which no other running copy shares.
fn unique_id() -> String {
    let now = SystemTime::now().duration_since(UNIX_EPOCH);
    format!("{}-{}", now.unwrap_or_default().as_millis(), process::id())
}

/// The recovery files in `folder`, the newest last.
pub fn waiting(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else {
        return Vec::new();
    };
    let mut files: Vec<PathBuf> = entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| Target::of(path) == Some(Target::Json))
        .collect();
    files.sort_by_cached_key(|file| {
        file.metadata()
            .and_then(|metadata| metadata.modified())
            .ok()
    });
    files
}

/// The name of the maze that a recovery file holds: `room` for `room.ID.json`.
pub fn maze_name(file: &Path) -> String {
    let stem_and_id = Path::new(file.file_stem().unwrap_or_default());
    stem_and_id
        .with_extension("")
        .to_string_lossy()
        .into_owned()
}

/// Removes from a recovered document the key that says where it was to be saved, and returns that
/// path.
pub fn take_destination(document: &mut Document) -> Option<PathBuf> {
    let destination = document.extra.shift_remove(DESTINATION_KEY)?;
    destination.as_str().map(PathBuf::from)
}
