//! A maze or a graph together with everything else that its file says: a title, search options,
//! a lesson's [notes](Note) and the parts of an answer that homework [asks for](Ask).
//!
//! The public API knows only `Document<Maze>`. Inside the crate, `Document<Problem>` holds any
//! kind of problem, and `Document<()>` is a document whose problem has not been read yet.

mod ask;
mod note;

use serde_json::{Map, Value};

use crate::model::maze::Maze;
use crate::search::Order;
use crate::search::{EdgeOrder, state_graph};
use crate::search::{OptionError, Options, Problem, Rules, junctions};
pub use ask::Ask;
pub use note::{Note, NoteMoment, NotePanel, NoteSetting, NoteShading, NoteZoom};

/// A maze with its title, notes and search options.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Document<P = Maze> {
    /// What is searched: a maze with its points or, in a document that was read as one, a graph.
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

/// What a document must hold for a search to run on it.
pub trait Searchable: Clone + Into<Problem> {}

impl Searchable for Maze {}

impl Searchable for Problem {}

impl<P> Document<P> {
    /// A document that says nothing about its problem.
    fn bare(problem: P) -> Self {
        Self {
            maze: problem,
            title: None,
            about: None,
            search: Options::default(),
            compare: Vec::new(),
            notes: Vec::new(),
            ask: Ask::default(),
            extra: Map::new(),
        }
    }

    /// The rules of a search by `options`. The file's own options fill in what those leave open.
    ///
    /// Work is set and marked by these rules. An exercise with an h is about A*, and its h may be
    /// flawed on purpose, so the default here trusts h. For the default that finds a cheapest
    /// path, see [`Problem::choose_search`].
    pub(crate) fn rules(&self, options: Options) -> Result<Rules, OptionError>
    where
        P: Searchable,
    {
        let problem: Problem = self.maze.clone().into();
        problem.rules_trusting_h(options.or(self.search))
    }

    /// The same title, notes and options, for another problem.
    pub(crate) fn with_problem<Q>(self, problem: Q) -> Document<Q> {
        Document {
            maze: problem,
            title: self.title,
            about: self.about,
            search: self.search,
            compare: self.compare,
            notes: self.notes,
            ask: self.ask,
            extra: self.extra,
        }
    }
}

impl Document<Maze> {
    /// The same document, as the type that can hold any kind of problem.
    pub(crate) fn into_any(self) -> Document<Problem> {
        let problem = Problem::from(&self.maze);
        self.with_problem(problem)
    }

    /// The graph of the maze's junctions, with the h that `flags` or the file give the maze.
    pub(crate) fn junction_graph(&self, flags: Options) -> Result<Document<Problem>, OptionError> {
        let graph = junctions(&self.maze, flags.or(self.search))?;
        let mut document = self.clone().with_problem(Problem::Graph(graph));
        // The notes describe a search over cells.
        document.notes.clear();
        for options in &mut document.compare {
            *options = without_cell_options(*options);
        }
        // A formula has already been evaluated, to give the graph its own h.
        let heuristic = self.search.heuristic_choice();
        let heuristic = heuristic.filter(|choice| choice.formula.is_none());
        document.search = without_cell_options(self.search).with_heuristic(heuristic);
        Ok(document)
    }
}

/// `options` without those that are about moves between cells.
fn without_cell_options(options: Options) -> Options {
    Options {
        order: None,
        diagonal: None,
        corners: None,
        diagonal_cost: None,
        ..options
    }
}

impl Document<Problem> {
    /// The graph that `G` shows: a maze's junctions, or the whole space of a puzzle with at most
    /// `max_states`. `flags` choose the moves and the h.
    pub(crate) fn as_graph(&self, flags: Options, max_states: usize) -> Result<Self, OptionError> {
        match self.problem() {
            Problem::Maze(maze) => self
                .clone()
                .with_problem(maze.clone())
                .junction_graph(flags),
            Problem::Graph(_) => Ok(self.clone()),
            Problem::Puzzle(_) => self.graph_of_states(flags.or(self.search), max_states),
        }
    }

    fn graph_of_states(&self, options: Options, max_states: usize) -> Result<Self, OptionError> {
        let graph = state_graph(self.problem(), options, max_states)?;
        let rules = self.problem().rules(self.search)?;
        let on_graph = |own: Options| Options {
            order: Some(Order::of_edges(EdgeOrder::Listed)),
            ..without_cell_options(own).with_heuristic(None)
        };
        let mut document = self.clone().with_problem(Problem::Graph(graph));
        document.notes.clear();
        // A graph would choose another algorithm by default.
        document.search = on_graph(self.search.or(rules.algorithm.into()));
        for options in &mut document.compare {
            *options = on_graph(*options);
        }
        Ok(document)
    }

    pub(crate) const fn problem(&self) -> &Problem {
        &self.maze
    }

    /// The same document as a `Document<Maze>`, if its problem is a maze.
    pub(crate) fn into_maze(self) -> Option<Document> {
        let maze = self.problem().maze()?.clone();
        Some(self.with_problem(maze))
    }
}

impl Default for Document<()> {
    fn default() -> Self {
        Self::bare(())
    }
}

impl From<Maze> for Document {
    fn from(maze: Maze) -> Self {
        Self::bare(maze)
    }
}

impl From<Problem> for Document<Problem> {
    fn from(problem: Problem) -> Self {
        Self::bare(problem)
    }
}
