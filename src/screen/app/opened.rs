//! A document that has been read and is ready to show, and the ways to get one.

use std::io;
use std::path::{Path, PathBuf};

use super::unopened::{OpenError, UnopenedFile};
use crate::files::bundled;
use crate::files::document::Document;
use crate::files::format::{self, Format, Missing, ReadError, ReadOptions};
use crate::files::recovery::{self, OriginalFile};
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
    /// For a recovery file, the file that was being edited, if that is still as it was.
    pub before_edits: Option<Box<Opened>>,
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
    /// Whether the options choose some lines, and those ran to the end of the file.
    pub lines_reach_end: bool,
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
            lines_reach_end: false,
        }
    }

    /// Whether the source is a file that will exist only once it is saved.
    pub fn is_new_file(&self) -> bool {
        matches!(self.source, Source::File(_)) && self.stamp.is_none()
    }

    /// Whether the source is a file that has been written since it was last read or saved.
    pub fn has_changed_on_disk(&self, host: &dyn Host) -> bool {
        matches!(&self.source, Source::File(path) if host.stamp(path) != self.stamp)
    }

    /// The options, with `table` in place of any other h.
    pub fn options_with_h_table(&self, table: &str) -> ReadOptions {
        ReadOptions {
            h_table: Some(table.into()),
            h_file: None,
            ..self.options.clone()
        }
    }

    /// The options for the file as it is now. Lines that were chosen up to the end of the file
    /// still run to its end, so that a row or an edge which is added there is not passed over.
    pub fn options_for_reload(&self, host: &dyn Host) -> ReadOptions {
        let mut options = self.options.clone();
        if self.lines_reach_end
            && let Some(lines) = &mut options.lines
            && let Some(last) = last_line(&self.source, host)
        {
            lines.last = last.max(lines.first);
        }
        options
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
            before_edits: None,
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
        let lines_reach_end = options
            .lines
            .is_some_and(|lines| last_line(&source, host).is_some_and(|last| last <= lines.last));
        let origin = Origin {
            source,
            options,
            format: loaded.format,
            lost_by_saving: loaded.lost_by_saving,
            stamp,
            lines_reach_end,
        };
        Ok(Self {
            document: loaded.document,
            junctions,
            missing_points: loaded.guessed,
            origin: Some(origin),
            remarks: loaded.remarks,
            before_edits: None,
        })
    }

    /// As [`Self::read`], but a question comes with the file that it is about.
    pub fn read_or_ask(
        source: Source,
        options: ReadOptions,
        host: &dyn Host,
    ) -> Result<Self, OpenError> {
        Self::read(source.clone(), &options, host)
            .map_err(|error| OpenError::of_file(error, UnopenedFile { source, options }))
    }

    /// As [`Self::read_or_ask`], but also finds out whether the import screen could help.
    pub fn read_or_diagnose(
        source: Source,
        options: ReadOptions,
        host: &dyn Host,
    ) -> Result<Self, OpenError> {
        Self::read(source.clone(), &options, host)
            .map_err(|error| OpenError::diagnose(error, UnopenedFile { source, options }, host))
    }

    /// Reads a recovery file, and the file that was being edited.
    pub fn read_recovery_file(source: Source, host: &dyn Host) -> Result<Self, ReadError> {
        let mut opened = Self::read(source, &ReadOptions::default(), host)?;
        if let Some(original) = recovery::take_original(&mut opened.document) {
            opened.before_edits = Self::read_if_unchanged(original, host).map(Box::new);
        }
        Ok(opened)
    }

    fn read_if_unchanged(original: OriginalFile, host: &dyn Host) -> Option<Self> {
        host.reinstate(&original.path, &original.bytes);
        if host.read(&original.path).ok()? != original.bytes {
            return None;
        }
        Self::read(Source::File(original.path), &original.options, host).ok()
    }

    /// A new document that is to be saved as `file`.
    pub fn new_file(document: Document<Problem>, file: PathBuf) -> Self {
        Self {
            origin: Some(Origin::of_json(file, None)),
            ..document.into()
        }
    }
}

/// The text of `source`, if it can be read and is text.
pub fn text_of(source: &Source, host: &dyn Host) -> Option<String> {
    let bytes = source.bytes_with(|file| host.read(file)).ok()?;
    Some(format::decode(&bytes).ok()?.into_owned())
}

/// The number of the last line of `source` that is not blank.
fn last_line(source: &Source, host: &dyn Host) -> Option<usize> {
    let text = text_of(source, host)?;
    let lines = text.trim_end().lines().flat_map(|line| line.split('\r'));
    Some(lines.count())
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
