//! A lesson's notes: the text at which playback stops, and how each note sets up the view.

use serde_json::{Map, Value};

use crate::search::Place;
use crate::support::text::listed;

/// Text at which playback stops.
///
/// Its zoom, shading and panel also hold for the notes after it, until one of those changes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub moment: NoteMoment,
    pub text: String,
    /// The label of the start whose search the note belongs to. `None` means the first start.
    pub label: Option<String>,
    pub zoom: Option<NoteZoom>,
    pub shading: Option<NoteShading>,
    pub panel: Option<NotePanel>,
    /// Keys that this version gives no meaning, kept so that a save loses nothing.
    pub extra: Map<String, Value>,
}

impl Note {
    /// A note on the first start that leaves the view as it is.
    pub fn new(moment: NoteMoment, text: String) -> Self {
        Self {
            moment,
            text,
            label: None,
            zoom: None,
            shading: None,
            panel: None,
            extra: Map::new(),
        }
    }
}

/// When a note shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteMoment {
    Step(u32),
    /// The step that takes this cell or node.
    Taking(Place),
    /// The last step.
    End,
}

/// A setting of the view that a note can choose by name.
pub trait NoteSetting: Copy + PartialEq + 'static {
    /// Each value, with its name in a file.
    const NAMES: &[(&str, Self)];

    /// The value with this name, in any case.
    fn from_name(typed: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(typed.trim()))
            .map(|&(_, setting)| setting)
    }

    /// All the names, as `a, b or c`.
    fn choices() -> String {
        listed(Self::NAMES.iter().map(|(name, _)| name), "or")
    }

    fn name(self) -> &'static str {
        Self::NAMES
            .iter()
            .find(|&&(_, setting)| setting == self)
            .map_or("", |&(name, _)| name)
    }
}

/// How large a note wants the cells drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteZoom {
    /// The whole maze fits the screen.
    Fit,
    Blocks,
    /// Each cell is large enough to show its numbers.
    Numbers,
}

impl NoteSetting for NoteZoom {
    const NAMES: &[(&str, Self)] = &[
        ("fit", Self::Fit),
        ("blocks", Self::Blocks),
        ("numbers", Self::Numbers),
    ];
}

/// What a note wants the colour of each searched place to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteShading {
    /// When the place was taken.
    Taken,
    G,
    H,
    F,
    /// Where the compared searches differ.
    Differences,
    /// How often the place was taken.
    Times,
}

impl NoteSetting for NoteShading {
    const NAMES: &[(&str, Self)] = &[
        ("taken", Self::Taken),
        ("g", Self::G),
        ("h", Self::H),
        ("f", Self::F),
        ("differences", Self::Differences),
        ("times", Self::Times),
    ];
}

/// Which panel a note wants beside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotePanel {
    Lists,
    Pseudocode,
    Inspector,
    Tree,
    None,
}

impl NoteSetting for NotePanel {
    const NAMES: &[(&str, Self)] = &[
        ("lists", Self::Lists),
        ("pseudocode", Self::Pseudocode),
        ("inspector", Self::Inspector),
        ("tree", Self::Tree),
        ("none", Self::None),
    ];
}
