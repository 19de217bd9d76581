//! Bytes to a [`Document`] and back, a file a format.
//!
//! In a text, the [`table`] of rows is found and cut into a [`sheet`] of symbols, [`symbols`] says what each one
//! means, and the resulting [`draft`] gets its starts and ends. A guess on the way leaves a remark.

mod config;
mod error;
mod foreign;
#[cfg(feature = "screen")]
mod form;
mod graph;
mod input;
mod maze;
#[cfg(feature = "screen")]
mod mending;
mod options;
#[cfg(feature = "screen")]
pub(crate) mod overrides;
mod reading;
mod table;
#[cfg(all(test, feature = "cli"))]
mod tests;
#[cfg(feature = "screen")]
mod writer;

use std::borrow::Cow;
use std::path::Path;

pub use error::ReadError;
#[cfg(feature = "screen")]
pub(crate) use form::{Form, Symbols};

pub(crate) use input::{decode, read_file, read_limited};
pub(crate) use maze::scenario;
#[cfg(feature = "screen")]
pub(crate) use maze::symbols::Meaning;
#[cfg(feature = "screen")]
pub(crate) use mending::can_be_mended;
pub(crate) use options::Missing;
pub use options::{Format, Locator, ReadOptions};
pub(crate) use reading::Reading;
#[cfg(feature = "screen")]
pub(crate) use reading::{Lines, Separator, SymbolCost, SymbolUse};
#[cfg(feature = "screen")]
pub(crate) use writer::{Target, write};

use crate::files::document::Document;
use crate::model::graph::Graph;
use crate::model::maze::{Maze, PointKind};
use crate::search::Problem;
use config::literal;
use graph::Likeness;
use maze::draft::Draft;
#[cfg(feature = "png")]
use maze::picture;
use maze::{board, hex_rooms, mms, movingai, room_table, rows, thin_walls};

/// A maze as it was read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loaded<P = Maze> {
    /// The maze and what the file says about it.
    pub document: Document<P>,
    /// The format that it was read as.
    pub format: Format,
    /// A line for each guess, with the option that changes it. Safe to print.
    pub remarks: Vec<String>,
    pub(crate) reading: Reading,
    /// What saving our JSON over the file would lose, such as `its comments`.
    pub(crate) lost_by_saving: Option<&'static str>,
    /// The points of a graph that nothing gave, and that were made up so that a screen can let the user pick them.
    pub(crate) guessed: Vec<PointKind>,
    /// The kinds of point that neither the file nor an option gave, so that a rule of thumb chose them.
    pub(crate) implied: Vec<PointKind>,
}

impl Loaded {
    /// The same, in the form that may also hold a graph.
    pub(crate) fn into_any(self) -> Loaded<Problem> {
        let Self {
            document,
            format,
            remarks,
            reading,
            lost_by_saving,
            guessed,
            implied,
        } = self;
        Loaded {
            document: document.into_any(),
            format,
            remarks,
            reading,
            lost_by_saving,
            guessed,
            implied,
        }
    }
}

impl Loaded<Problem> {
    /// The same, or the refusal of any other kind of problem.
    pub(crate) fn into_maze(self) -> Result<Loaded, ReadError> {
        let maze = match self.document.problem() {
            Problem::Maze(maze) => maze.clone(),
            Problem::Graph(_) => return Err(ReadError::new(NEEDS_A_MAZE)),
        };
        Ok(Loaded {
            document: self.document.with_problem(maze),
            format: self.format,
            remarks: self.remarks,
            reading: self.reading,
            lost_by_saving: self.lost_by_saving,
            guessed: self.guessed,
            implied: self.implied,
        })
    }
}

const LINES_LEFT_OUT: &str = "the lines that --lines left out";
const NEEDS_A_MAZE: &str = "this is a graph, and what was asked for needs a maze";

/// What a text holds. A maze has yet to get its points.
enum Found {
    Maze(Box<Draft>),
    Graph(Box<Loaded<Problem>>),
}

impl From<Draft> for Found {
    fn from(draft: Draft) -> Self {
        Self::Maze(Box::new(draft))
    }
}

impl From<Loaded<Problem>> for Found {
    fn from(loaded: Loaded<Problem>) -> Self {
        Self::Graph(Box::new(loaded))
    }
}

/// Reads a maze in any [`Format`], which is known by its content.
///
/// ```
/// let loaded = mazescope::read(b"S.#\n#.G", &mazescope::ReadOptions::default())?;
/// assert_eq!(loaded.format, mazescope::Format::Drawing);
/// assert_eq!(loaded.document.maze.ends()[0].at, mazescope::Position::new(2, 1));
/// # Ok::<(), mazescope::ReadError>(())
/// ```
///
/// # Errors
/// If the bytes are no maze, are past a limit, or leave open something that `options` must settle.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Loaded, ReadError> {
    read_any(bytes, &options.for_a_maze())?.into_maze()
}

/// Reads a graph in any of its formats, such as an edge list or DOT, for a [`Search`](crate::Search).
///
/// # Errors
/// If the bytes are no graph, are past a limit, or leave open something that `options` must settle.
pub fn read_graph(bytes: &[u8], options: &ReadOptions) -> Result<Graph, ReadError> {
    match read_any(bytes, options)?.document.problem() {
        Problem::Graph(graph) => Ok(graph.clone()),
        Problem::Maze(_) => Err(ReadError::new(
            "this is a maze, and what was asked for needs a graph",
        )),
    }
}

/// As [`read`], for a maze or a graph.
pub(crate) fn read_any(bytes: &[u8], options: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
    read_from(bytes, None, options)
}

/// As [`read`], from a file. A Moving AI map takes its start and end from a `.scen` file beside it.
///
/// # Errors
/// As [`read`], or if the file cannot be read.
pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let path = path.as_ref();
    open_any(path, &options.for_a_maze())?
        .into_maze()
        .map_err(|error| error.in_file(path.display()))
}

/// As [`open`], for a maze or a graph.
pub(crate) fn open_any(path: &Path, options: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
    read_from(&read_file(path)?, Some(path), options).map_err(|error| error.in_file(path.display()))
}

fn read_from(
    bytes: &[u8],
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let mut loaded = read_as_it_is(bytes, path, options)?;
    if let Some((flags, maze)) = options
        .junctions
        .and_then(|flags| Some((flags, loaded.document.clone().into_maze()?)))
    {
        loaded.document = maze
            .junction_graph(flags)
            .map_err(|error| ReadError::new(error.to_string()))?;
        loaded.lost_by_saving = Some("its cells");
    }
    Ok(loaded)
}

fn read_as_it_is(
    bytes: &[u8],
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    input::check_length(bytes.len() as u64)?;
    let is_stated_text = options.format.is_some_and(|format| !format.is_picture());
    if let Some(refusal) = foreign::refusal(bytes).filter(|_| !is_stated_text) {
        return Err(refusal);
    }
    if let Some(format) = foreign::picture_format(bytes)
        .or(options.format.and(Some(Format::Png)))
        .filter(|_| !is_stated_text)
    {
        #[cfg(feature = "png")]
        return picture::read(bytes, format, options)?
            .finish(options)
            .map(Loaded::into_any);
        #[cfg(not(feature = "png"))]
        return Err(ReadError::new(format!(
            "this is a {format}; build mazescope with its `png` feature to read it"
        )));
    }
    let text = decode(bytes)?;
    let part = options
        .lines
        .map_or(Ok(Cow::Borrowed(&*text)), |lines| lines.cut_from(&text))?;
    let mut loaded = read_either(&part, path, options).map_err(|error| error.located_in(&part))?;
    if options.lines.is_some() {
        loaded.lost_by_saving.get_or_insert(LINES_LEFT_OUT);
    }
    if matches!(&text, Cow::Owned(mended) if mended.contains(char::REPLACEMENT_CHARACTER)) {
        loaded
            .lost_by_saving
            .get_or_insert("its letters that are not UTF-8");
    }
    Ok(loaded)
}

/// A text that could be a maze or a graph is a maze, and whatever is said of it names the other way to read it.
fn read_either(
    text: &str,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let is_ours = options.format.is_none() && config::has_our_keys(text);
    let other = match (!is_ours)
        .then(|| graph::recognise(text, options))
        .flatten()
    {
        Some((format, Likeness::Certain)) => return graph::read(text, format, options),
        possible => possible
            .map(|(format, _)| format!("if this is a graph, add --format {}", format.name())),
    };
    let loaded = read_text(text, path, options).and_then(|found| match found {
        Found::Maze(draft) => draft.finish(options).map(Loaded::into_any),
        Found::Graph(loaded) => Ok(*loaded),
    });
    match (loaded, other) {
        (Ok(mut loaded), Some(other)) if loaded.format != Format::Config => {
            loaded
                .remarks
                .insert(0, format!("read the file as a maze; {other}"));
            Ok(loaded)
        }
        (Err(error), Some(other)) => Err(error.with_hint(&other)),
        (loaded, _) => loaded,
    }
}

/// Tries the more particular formats first.
fn read_text(text: &str, path: Option<&Path>, options: &ReadOptions) -> Result<Found, ReadError> {
    let is = |format, recognises: fn(&str) -> bool| {
        options
            .format
            .map_or_else(|| recognises(text), |f| f == format)
    };
    if is(Format::MovingAi, movingai::recognises) {
        movingai::read(text, path, options).map(Found::from)
    } else if options.format.is_none() && scenario::recognises(text) {
        Err(ReadError::new(
            "this is a list of problems, not a maze; open its .map, or run `mazescope scenarios` on it",
        ))
    } else if options.format == Some(Format::Config) || literal::opening(text).is_some() {
        let is_program =
            || options.format != Some(Format::Config) && config::is_something_else(text, options);
        config::read(text, options).or_else(|error| {
            if is_program() {
                read_lines(text, options).map(Found::from)
            } else {
                Err(error)
            }
        })
    } else if is(Format::Pathfinder, board::recognises) {
        board::read(text, options).map(Found::from)
    } else {
        read_lines(text, options).map(Found::from)
    }
}

/// The formats that may stand among other text.
fn read_lines(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    // Thin walls and lists of rooms have no symbol that `--walls` could name.
    let walls_fit = options.walls.is_none() && options.separator.is_none();
    let may_be = |format| options.format.map_or(walls_fit, |asked| asked == format);
    if may_be(Format::ThinWalls) {
        if let Some(header) = room_table::header(text) {
            return room_table::read(text, header, options);
        } else if hex_rooms::recognises(text) {
            return hex_rooms::read(text);
        }
        let found = thin_walls::find(text, options);
        if found.is_some() || options.format.is_some() {
            return thin_walls::read(found, options);
        }
    }
    if may_be(Format::Mms) && (options.format.is_some() || mms::recognises(text)) {
        mms::read(text, options)
    } else {
        rows::read(text, options)
    }
}
