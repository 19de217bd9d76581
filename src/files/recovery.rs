//! Where unsaved edits go when the program ends with nobody to ask.
//!
//! A recovery file is an ordinary maze file. It stays until its edits are saved or discarded.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, fs, process};

use crate::files::document::Document;
use crate::files::format::{self, Target};
use crate::files::save::{self, Existing};

/// The key under which a recovery file notes where its maze was to be saved.
const MEANT_FOR: &str = "mazescope-recovered-from";

pub struct Rescue {
    pub document: Document,
    /// Where it was to be saved.
    pub meant_for: PathBuf,
    /// The recovery file that these edits began as.
    pub replaces: Option<PathBuf>,
}

impl Rescue {
    /// `id` tells it from the other recovery files of the same maze.
    pub fn file_name(&self, id: impl Display) -> String {
        let stem: String = self
            .meant_for
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .chars()
            .take(40)
            .collect();
        format!("{stem}.{id}.json")
    }

    pub fn write(mut self, out: &mut dyn Write) -> io::Result<()> {
        self.document
            .extra
            .insert(MEANT_FOR.into(), self.meant_for.to_string_lossy().into());
        format::write(&self.document, Target::Json, out)
    }
}

/// This user's folder of recovery files, which may not exist yet.
pub fn folder() -> Option<PathBuf> {
    let named = |variable| {
        env::var_os(variable)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
    };
    let state = named("XDG_STATE_HOME").or_else(|| named("LOCALAPPDATA"));
    Some(
        state
            .or_else(|| Some(env::home_dir()?.join(".local/state")))?
            .join("mazescope"),
    )
}

/// Writes a new recovery file in `folder`, and gives its path.
pub fn keep(folder: &Path, mut rescue: Rescue) -> io::Result<PathBuf> {
    rescue.meant_for = std::path::absolute(&rescue.meant_for)?;
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
        .as_millis();
    let (path, replaces) = (
        folder.join(rescue.file_name(format!("{now}-{}", process::id()))),
        rescue.replaces.take(),
    );
    fs::create_dir_all(folder)?;
    save::atomically(&path, Existing::Keep, |out| rescue.write(out))?;
    // One that cannot be removed is merely offered again.
    let _ = replaces.map(fs::remove_file);
    Ok(path)
}

/// The recovery files in `folder`, the newest last.
pub fn waiting(folder: &Path) -> Vec<PathBuf> {
    let paths = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut files: Vec<PathBuf> = paths
        .filter(|path| Target::of(path) == Some(Target::Json))
        .collect();
    files.sort_by_cached_key(|file| file.metadata().and_then(|found| found.modified()).ok());
    files
}

/// The name of the maze that a recovery file holds.
pub fn name(file: &Path) -> String {
    Path::new(file.file_stem().unwrap_or_default())
        .with_extension("")
        .to_string_lossy()
        .into_owned()
}

/// Takes the note of where it was to be saved out of a recovered document.
pub fn take_destination(document: &mut Document) -> Option<PathBuf> {
    document
        .extra
        .shift_remove(MEANT_FOR)?
        .as_str()
        .map(PathBuf::from)
}
