//! Recovery files, which hold unsaved edits when the program ends with nobody to ask.
//!
//! A recovery file is an ordinary config named `STEM.ID.json`, with a key that says where its
//! maze was to be saved, and a key with a copy of the file that was being edited. It stays until
//! its edits are saved or discarded.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{env, fs, process};

use serde::{Deserialize, Serialize};

use crate::files::document::Document;
use crate::files::format::{self, ReadOptions, Target};
use crate::files::save::{self, IfExists};
use crate::search::Problem;
use crate::support::text::counted;

/// The key under which a recovery file notes where its maze was to be saved.
const DESTINATION_KEY: &str = "mazescope-recovered-from";
/// The key under which a recovery file holds the file that was being edited.
const ORIGINAL_KEY: &str = "mazescope-original";
/// A larger file is not copied, because it could crowd the edits out of a browser's storage.
const MAX_ORIGINAL_BYTES: usize = 2_100_000;
/// How much of the destination's name goes into the recovery file's name.
const MAX_STEM_CHARS: usize = 40;

/// Edits on their way into a recovery file.
pub struct UnsavedEdits {
    pub document: Document<Problem>,
    /// Where the document was to be saved.
    pub destination: PathBuf,
    /// The earlier recovery file that these edits were restored from, if any.
    pub replaces: Option<PathBuf>,
    pub original: Option<OriginalFile>,
}

/// The file that was being edited, by which restored edits are saved under its name and in its form.
pub struct OriginalFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub options: ReadOptions,
}

/// An [`OriginalFile`] as a recovery file holds it.
#[derive(Serialize, Deserialize)]
struct OriginalRecord {
    path: String,
    /// One character for each byte, so that a file in any encoding comes back the same.
    latin1: String,
    /// The name and the value of each reading option.
    flags: Vec<[String; 2]>,
    h_table: Option<String>,
}

impl OriginalRecord {
    fn of(original: &OriginalFile) -> Self {
        let flags = original.options.as_flags().into_iter();
        Self {
            path: original.path.to_string_lossy().into_owned(),
            latin1: original.bytes.iter().copied().map(char::from).collect(),
            flags: flags.map(|flag| [flag.name.into(), flag.value]).collect(),
            h_table: original.options.h_table.as_deref().map(str::to_owned),
        }
    }

    fn into_file(self) -> Option<OriginalFile> {
        let mut options = ReadOptions {
            h_table: self.h_table.map(Into::into),
            ..ReadOptions::default()
        };
        for [name, value] in &self.flags {
            options.set(name, value).ok()?;
        }
        let bytes = self.latin1.chars().map(|c| u8::try_from(c).ok());
        Some(OriginalFile {
            path: self.path.into(),
            bytes: bytes.collect::<Option<_>>()?,
            options,
        })
    }
}

/// A recovery file that an earlier run left.
pub struct WaitingEdits {
    pub file: PathBuf,
    /// How long ago the file was written, if that is known.
    pub age: Option<Duration>,
}

impl WaitingEdits {
    /// The name of the maze that the file holds: `room` for `room.ID.json`.
    pub fn name(&self) -> String {
        let stem_and_id = Path::new(self.file.file_stem().unwrap_or_default());
        stem_and_id
            .with_extension("")
            .to_string_lossy()
            .into_owned()
    }

    /// When the edits were made, such as "5 minutes ago".
    pub fn when(&self) -> String {
        const MINUTE: u64 = 60;
        const HOUR: u64 = 60 * MINUTE;
        const DAY: u64 = 24 * HOUR;

        let Some(age) = self.age else {
            return "earlier".into();
        };
        let span = match age.as_secs() {
            0..MINUTE => return "just now".into(),
            seconds @ MINUTE..HOUR => counted(seconds / MINUTE, "minute"),
            seconds @ HOUR..DAY => counted(seconds / HOUR, "hour"),
            seconds => counted(seconds / DAY, "day"),
        };
        format!("{span} ago")
    }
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
        if let Some(original) = &self.original
            && original.bytes.len() <= MAX_ORIGINAL_BYTES
        {
            let record = serde_json::to_value(OriginalRecord::of(original))?;
            self.document.extra.insert(ORIGINAL_KEY.into(), record);
        }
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
    if let Some(original) = &mut edits.original {
        original.path = std::path::absolute(&original.path)?;
    }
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

/// The recovery files in `folder`.
pub fn waiting(folder: &Path) -> Vec<WaitingEdits> {
    let Ok(entries) = folder.read_dir() else {
        return Vec::new();
    };
    entries
        .flatten()
        .map(|entry| entry.path())
        .filter(|file| Target::of(file) == Some(Target::Json))
        .map(|file| WaitingEdits {
            age: age_of(&file),
            file,
        })
        .collect()
}

fn age_of(file: &Path) -> Option<Duration> {
    let modified = file.metadata().ok()?.modified().ok()?;
    Some(modified.elapsed().unwrap_or_default())
}

/// Removes from a recovered document the copy of the file that was being edited, and returns it.
pub fn take_original<P>(document: &mut Document<P>) -> Option<OriginalFile> {
    let record = document.extra.shift_remove(ORIGINAL_KEY)?;
    let record: OriginalRecord = serde_json::from_value(record).ok()?;
    record.into_file()
}

/// Removes from a recovered document the key that says where it was to be saved, and returns that
/// path.
pub fn take_destination<P>(document: &mut Document<P>) -> Option<PathBuf> {
    let destination = document.extra.shift_remove(DESTINATION_KEY)?;
    destination.as_str().map(PathBuf::from)
}
