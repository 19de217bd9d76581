//! A maze or a graph that is open, and the ways to get one.

use std::path::{Path, PathBuf};

use crate::files::bundled;
use crate::files::document::Document;
use crate::files::format::{Format, Loaded, Missing, ReadError, ReadOptions, can_be_mended};
use crate::files::save::{Stamp, folder_of};
use crate::files::source::Source;
use crate::model::maze::PointKind;
use crate::screen::host::{Found, Host};
use crate::search::{Options, Problem};
use crate::support::text::sort_key;

#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub document: Document<Problem>,
    /// If a maze is to be shown as the graph of its junctions, the flags that choose their h.
    pub junctions: Option<Options>,
    /// The points that a graph's file does not name, and that the user is to pick.
    pub lacks: Vec<PointKind>,
    /// Where it can be read again, unless it was made here.
    pub origin: Option<Origin>,
    /// What was guessed in reading it.
    pub remarks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub source: Source,
    pub options: ReadOptions,
    pub format: Format,
    /// What saving JSON over the file would lose.
    pub lost_by_saving: Option<&'static str>,
    /// The file as it was when read or saved, if there was one.
    pub stamp: Option<Stamp>,
}

/// Why a maze would not open.
pub struct Refusal {
    pub error: ReadError,
    /// The file and its options, if correcting how it is read could help.
    pub mendable: Option<Box<(Source, ReadOptions)>>,
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self {
            error,
            mendable: None,
        }
    }
}

impl Origin {
    /// A file that we write ourselves.
    pub fn of_json(file: PathBuf, stamp: Option<Stamp>) -> Self {
        let (source, options) = (Source::File(file), ReadOptions::default());
        Self {
            source,
            options,
            format: Format::Config,
            lost_by_saving: None,
            stamp,
        }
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
            lacks: Vec::new(),
            origin: None,
            remarks: Vec::new(),
        }
    }
}

impl Opened {
    /// Reads a maze or a graph. A missing start or end is guessed, as it can be moved on screen.
    pub fn read(source: Source, options: &ReadOptions, host: &dyn Host) -> Result<Self, ReadError> {
        // The maze itself is kept, to go back to.
        let (junctions, options) = (
            options.junctions,
            ReadOptions {
                missing: Missing::Guess,
                junctions: None,
                ..options.clone()
            },
        );
        let stamp = if let Source::File(path) = &source {
            host.stamp(path)
        } else {
            None
        };
        let Loaded {
            document,
            remarks,
            format,
            lost_by_saving,
            guessed: lacks,
            ..
        } = source.load_any_with(&options, |file| host.read_maze(file, &options))?;
        let origin = Some(Origin {
            source,
            options,
            format,
            lost_by_saving,
            stamp,
        });
        Ok(Self {
            document,
            junctions,
            lacks,
            origin,
            remarks,
        })
    }

    /// As [`Self::read`], finding out whether another reading could help.
    pub fn read_or_offer(
        source: Source,
        options: ReadOptions,
        host: &dyn Host,
    ) -> Result<Self, Refusal> {
        Self::read(source.clone(), &options, host).map_err(|error| {
            let bytes = source.bytes_with(|file| host.read(file));
            let is_mendable = bytes.is_ok_and(|bytes| can_be_mended(&bytes, &options, &error));
            Refusal {
                error,
                mendable: is_mendable.then(|| Box::new((source, options))),
            }
        })
    }

    /// A new maze that is to be saved as `file`.
    pub fn unwritten(document: Document, file: PathBuf) -> Self {
        Self {
            origin: Some(Origin::of_json(file, None)),
            ..document.into()
        }
    }

    /// The mazes after `source`, or before it, going round its folder's files or the bundled mazes.
    pub fn beside(source: &Source, sign: i32, host: &dyn Host) -> Vec<Source> {
        let mut others: Vec<Source> = match source {
            Source::File(path) => {
                let files = children(folder_of(path), host)
                    .unwrap_or_default()
                    .into_iter()
                    .filter_map(|child| Some(path.with_file_name(child.path.file_name()?)));
                files.map(Source::File).collect()
            }
            _ => bundled::ALL.iter().map(Source::Bundled).collect(),
        };
        if sign < 0 {
            others.reverse();
        }
        if let Some(place) = others.iter().position(|other| other == source) {
            others.rotate_left(place + 1);
            others.pop();
        }
        others
    }
}

/// What a folder holds, but for hidden names, in the order in which people count: `maze2` before `maze10`.
pub fn children(folder: &Path, host: &dyn Host) -> std::io::Result<Vec<Found>> {
    let name = |found: &Found| {
        found
            .path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    let mut children = host.list(folder)?;
    children.retain(|child| !name(child).starts_with('.'));
    children.sort_by_cached_key(|child| sort_key(&name(child)));
    Ok(children)
}
