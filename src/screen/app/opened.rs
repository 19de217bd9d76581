//! A document that has been read and is ready to show, and the ways to get one.

use std::io;
use std::path::{Path, PathBuf};

use crate::files::bundled;
use crate::files::document::Document;
use crate::files::format::{Format, Missing, ReadError, ReadOptions, can_be_mended};
use crate::files::save::{FileStamp, folder_of};
use crate::files::source::Source;
use crate::model::maze::PointKind;
use crate::screen::host::{FolderEntry, Host};
use crate::search::{Options, Problem};
use crate::support::text::sort_key;

/// A document with all that was learnt in reading it. A workspace is made from one.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub document: Document<Problem>,
    /// If a maze is to be shown as the graph of its junctions, the options that choose their h.
    pub junctions: Option<Options>,
    /// The points that a graph's file does not name, and that the user is to pick.
    pub missing_points: Vec<PointKind>,
    /// Where the document can be read again, unless it was made in the app.
    pub origin: Option<Origin>,
    /// Sentences on what was guessed in reading the document.
    pub remarks: Vec<String>,
}

/// Where a document came from, and how it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub source: Source,
    pub options: ReadOptions,
    pub format: Format,
    /// What saving JSON over the file would lose.
    pub lost_by_saving: Option<&'static str>,
    /// The file's stamp when it was last read or saved. `None` if there is no such file on disk.
    pub stamp: Option<FileStamp>,
}

/// Why a document would not open.
pub struct OpenError {
    pub error: ReadError,
    /// The file and its options, if the import screen could correct how it is read.
    pub importable: Option<Box<(Source, ReadOptions)>>,
}

impl From<ReadError> for OpenError {
    fn from(error: ReadError) -> Self {
        Self {
            error,
            importable: None,
        }
    }
}

impl Origin {
    /// The origin of a JSON file that the app itself writes.
    pub fn of_json(file: PathBuf, stamp: Option<FileStamp>) -> Self {
        Self {
            source: Source::File(file),
            options: ReadOptions::default(),
            format: Format::Config,
            lost_by_saving: None,
            stamp,
        }
    }

    /// Whether the source is a file that will exist only once it is saved.
    pub fn is_new_file(&self) -> bool {
        matches!(self.source, Source::File(_)) && self.stamp.is_none()
    }
}

impl From<Document> for Opened {
    fn from(document: Document) -> Self {
        document.into_any().into()
    }
}

impl From<Document<Problem>> for Opened {
    fn from(document: Document<Problem>) -> Self {
        Self {
            document,
            junctions: None,
            missing_points: Vec::new(),
            origin: None,
            remarks: Vec::new(),
        }
    }
}

impl Opened {
    /// Reads a document. A missing start or end is guessed, as the user can move it on screen.
    pub fn read(source: Source, options: &ReadOptions, host: &dyn Host) -> Result<Self, ReadError> {
        // The workspace makes the graph of junctions itself, so that it has the maze to go back to.
        let junctions = options.junctions;
        let options = ReadOptions {
            missing: Missing::Guess,
            junctions: None,
            ..options.clone()
        };
        // The stamp is taken first, so that a change during the reading is noticed afterwards.
        let stamp = match &source {
            Source::File(path) => host.stamp(path),
            _ => None,
        };
        let loaded = source.load_any_with(&options, |file| host.read_maze(file, &options))?;
        let origin = Origin {
            source,
            options,
            format: loaded.format,
            lost_by_saving: loaded.lost_by_saving,
            stamp,
        };
        Ok(Self {
            document: loaded.document,
            junctions,
            missing_points: loaded.guessed,
            origin: Some(origin),
            remarks: loaded.remarks,
        })
    }

    /// As [`Self::read`], but on failure also finds out whether other options could help.
    pub fn read_or_diagnose(
        source: Source,
        options: ReadOptions,
        host: &dyn Host,
    ) -> Result<Self, OpenError> {
        let error = match Self::read(source.clone(), &options, host) {
            Ok(opened) => return Ok(opened),
            Err(error) => error,
        };
        let bytes = source.bytes_with(|file| host.read(file));
        let is_importable = bytes.is_ok_and(|bytes| can_be_mended(&bytes, &options, &error));
        Err(OpenError {
            error,
            importable: is_importable.then(|| Box::new((source, options))),
        })
    }

    /// A new maze that is to be saved as `file`.
    pub fn new_file(document: Document, file: PathBuf) -> Self {
        Self {
            origin: Some(Origin::of_json(file, None)),
            ..document.into()
        }
    }
}

/// The other files in the folder of `source`, or else the other bundled mazes. They begin with the
/// one after `source`, or with the one before if `sign` is negative, and wrap around.
pub fn sibling_sources(source: &Source, sign: i32, host: &dyn Host) -> Vec<Source> {
    let mut siblings: Vec<Source> = match source {
        Source::File(path) => {
            let entries = visible_entries(folder_of(path), host).unwrap_or_default();
            let names = entries.iter().filter_map(|entry| entry.path.file_name());
            names
                .map(|name| Source::File(path.with_file_name(name)))
                .collect()
        }
        _ => bundled::ALL.iter().map(Source::Bundled).collect(),
    };
    if sign < 0 {
        siblings.reverse();
    }
    if let Some(index) = siblings.iter().position(|sibling| sibling == source) {
        // The rotation puts `source` last.
        siblings.rotate_left(index + 1);
        siblings.pop();
    }
    siblings
}

/// The entries of `folder` that are not hidden, in natural order: `maze2` before `maze10`.
pub fn visible_entries(folder: &Path, host: &dyn Host) -> io::Result<Vec<FolderEntry>> {
    let mut entries = host.list(folder)?;
    entries.retain(|entry| !file_name(entry).starts_with('.'));
    entries.sort_by_cached_key(|entry| sort_key(&file_name(entry)));
    Ok(entries)
}

fn file_name(entry: &FolderEntry) -> String {
    let name = entry.path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
