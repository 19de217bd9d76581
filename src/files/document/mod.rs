//! A maze or a graph with everything else that a file says about it.

use std::fmt;
use std::str::FromStr;

use serde_json::{Map, Value};

use crate::model::maze::Maze;
use crate::search::{OptionError, Options, Place, Problem, Rules, junctions};
use crate::support::text::{excerpt, listed, suggestion};

/// A maze with its title, notes and search options.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Document<P = Maze> {
    /// The grid and its points.
    pub maze: P,
    /// A name for the header and the picker.
    pub title: Option<String>,
    /// A sentence or two on what the maze shows.
    pub about: Option<String>,
    /// How the file asks to be searched.
    pub search: Options,
    /// Searches to run side by side, each on top of `search`.
    pub(crate) compare: Vec<Options>,
    pub(crate) notes: Vec<Note>,
    pub(crate) ask: Ask,
    /// Keys that this version gives no meaning, kept so that a save loses nothing.
    pub(crate) extra: Map<String, Value>,
}

/// What an answer must hold for every start. Parses from and displays as `order,path,cost`.
/// By default nothing is asked, and any part is enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ask {
    pub order: bool,
    /// The g, h and f of each step of the order.
    pub numbers: bool,
    pub path: bool,
    pub cost: bool,
}

impl Ask {
    const NAMES: [&str; 4] = ["order", "numbers", "path", "cost"];

    /// What a worksheet asks, unless it is told otherwise.
    pub const USUAL: Self = Self {
        order: true,
        numbers: false,
        path: true,
        cost: true,
    };

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let asked = [self.order, self.numbers, self.path, self.cost];
        Self::NAMES
            .into_iter()
            .zip(asked)
            .filter_map(|(name, is_asked)| is_asked.then_some(name))
    }
}

impl FromStr for Ask {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let mut asked = [false; 4];
        for part in typed.split([',', ' ']).filter(|part| !part.is_empty()) {
            let index = Self::NAMES
                .iter()
                .position(|name| name.eq_ignore_ascii_case(part))
                .ok_or_else(|| {
                    format!(
                        "'{}' is not a part of an answer; {}",
                        excerpt(part, 40),
                        suggestion(part, &Self::NAMES)
                    )
                })?;
            asked[index] = true;
        }
        let [order, numbers, path, cost] = asked;
        Ok(Self {
            order: order || numbers,
            numbers,
            path,
            cost,
        })
    }
}

impl fmt::Display for Ask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.names().collect::<Vec<_>>().join(","))
    }
}

/// Text at which playback stops.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub moment: Moment,
    pub text: String,
    /// The start whose search it belongs to; the first, if there is none.
    pub label: Option<String>,
    /// How it sets the view, for itself and the notes after it.
    pub zoom: Option<NoteZoom>,
    pub shading: Option<NoteShading>,
    pub panel: Option<NotePanel>,
    /// As [`Document::extra`].
    pub extra: Map<String, Value>,
}

impl Note {
    pub fn new(moment: Moment, text: String) -> Self {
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
pub enum Moment {
    Step(u32),
    /// The step that takes this cell or node.
    Taking(Place),
    End,
}

/// A setting of a note, with its name in a file.
pub trait Setting: Copy + PartialEq + 'static {
    const NAMES: &[(&str, Self)];

    fn named(typed: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(typed.trim()))
            .map(|&(_, setting)| setting)
    }

    /// `a, b or c`.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteZoom {
    Fit,
    Blocks,
    Numbers,
}

impl Setting for NoteZoom {
    const NAMES: &[(&str, Self)] = &[
        ("fit", Self::Fit),
        ("blocks", Self::Blocks),
        ("numbers", Self::Numbers),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteShading {
    Taken,
    G,
    H,
    F,
    Differences,
    Times,
}

impl Setting for NoteShading {
    const NAMES: &[(&str, Self)] = &[
        ("taken", Self::Taken),
        ("g", Self::G),
        ("h", Self::H),
        ("f", Self::F),
        ("differences", Self::Differences),
        ("times", Self::Times),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotePanel {
    Lists,
    Pseudocode,
    Inspector,
    Tree,
    None,
}

impl Setting for NotePanel {
    const NAMES: &[(&str, Self)] = &[
        ("lists", Self::Lists),
        ("pseudocode", Self::Pseudocode),
        ("inspector", Self::Inspector),
        ("tree", Self::Tree),
        ("none", Self::None),
    ];
}

impl Default for Document<()> {
    fn default() -> Self {
        Self::of(())
    }
}

impl From<Maze> for Document {
    fn from(maze: Maze) -> Self {
        Self::of(maze)
    }
}

impl From<Problem> for Document<Problem> {
    fn from(problem: Problem) -> Self {
        Self::of(problem)
    }
}

impl Document {
    /// The same, in the form that may also hold a graph.
    pub(crate) fn into_any(self) -> Document<Problem> {
        let problem = Problem::from(&self.maze);
        self.with(problem)
    }

    /// The graph of the maze's junctions, with the h that `flags` or the file give the maze.
    pub(crate) fn junctions(&self, flags: Options) -> Result<Document<Problem>, OptionError> {
        let graph = junctions(&self.maze, flags.or(self.search))?;
        // Notes, and the order of moves, are about cells.
        let for_graph = |options: Options| Options {
            order: None,
            diagonal: None,
            corners: None,
            diagonal_cost: None,
            ..options
        };
        let (search, compare) = (
            for_graph(self.search),
            self.compare.iter().copied().map(for_graph).collect(),
        );
        // A formula has become the graph's own h.
        let search = search.with_heuristic(
            search
                .heuristic_choice()
                .filter(|choice| choice.formula.is_none()),
        );
        Ok(Document {
            search,
            compare,
            notes: Vec::new(),
            ..self.clone().with(Problem::Graph(graph))
        })
    }
}

impl Document<Problem> {
    pub(crate) const fn problem(&self) -> &Problem {
        &self.maze
    }

    /// The same, unless it holds a graph.
    pub(crate) fn into_maze(self) -> Option<Document> {
        let maze = self.maze.maze()?.clone();
        Some(self.with(maze))
    }
}

/// What a document may hold.
pub trait Searchable: Clone + Into<Problem> {}

impl Searchable for Maze {}

impl Searchable for Problem {}

impl<P> Document<P> {
    /// `options` on top of those that the file asks for.
    pub(crate) fn rules(&self, options: Options) -> Result<Rules, OptionError>
    where
        P: Searchable,
    {
        self.maze.clone().into().rules(options.or(self.search))
    }

    /// The same title, notes and options for something else.
    pub(crate) fn with<Q>(self, maze: Q) -> Document<Q> {
        let Self {
            title,
            about,
            search,
            compare,
            notes,
            ask,
            extra,
            ..
        } = self;
        Document {
            maze,
            title,
            about,
            search,
            compare,
            notes,
            ask,
            extra,
        }
    }

    fn of(maze: P) -> Self {
        Self {
            maze,
            title: None,
            about: None,
            search: Options::default(),
            compare: Vec::new(),
            notes: Vec::new(),
            ask: Ask::default(),
            extra: Map::new(),
        }
    }
}
