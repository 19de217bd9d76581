//! A maze with everything else that a file says about it.

use serde_json::{Map, Value};

use crate::maze::Maze;
use crate::search::Options;

/// A maze with its title, notes and search options.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Document {
    /// The grid and its points.
    pub maze: Maze,
    /// A name for the header and the picker.
    pub title: Option<String>,
    /// A sentence or two on what the maze shows.
    pub about: Option<String>,
    /// How the file asks to be searched.
    pub search: Options,
    /// Searches to run side by side, each on top of `search`.
    pub(crate) compare: Vec<Options>,
    pub(crate) notes: Vec<Note>,
    /// Keys that this version gives no meaning, kept so that a save loses nothing.
    pub(crate) extra: Map<String, Value>,
}

/// Text at which playback stops.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub step: u32,
    pub text: String,
    /// The start whose search it belongs to; the first, if there is none.
    pub label: Option<String>,
    /// As [`Document::extra`].
    pub extra: Map<String, Value>,
}

impl From<Maze> for Document {
    fn from(maze: Maze) -> Self {
        Self {
            maze,
            title: None,
            about: None,
            search: Options::default(),
            compare: Vec::new(),
            notes: Vec::new(),
            extra: Map::new(),
        }
    }
}
