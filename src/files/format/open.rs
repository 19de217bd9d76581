//! The ways in: from bytes or a path to a maze or a graph.

use std::borrow::Cow;
use std::path::Path;

use super::error::ReadError;
use super::file_format::Format;
use super::input::{check_length, decode, read_file};
use super::loaded::{LINES_LEFT_OUT, Loaded};
use super::options::ReadOptions;
use super::{foreign, kind, puzzle};
use crate::model::graph::Graph;
use crate::search::Problem;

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
        other @ (Problem::Maze(_) | Problem::Puzzle(_)) => Err(ReadError::new(format!(
            "this is a {}, and what was asked for needs a graph",
            other.noun()
        ))),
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
    let mut loaded = read_picture_or_text(bytes, path, options)?;
    puzzle::apply_visit_option(&mut loaded, options)?;
    // Each stage of reading may have had something to say, but people read only one note.
    if loaded.remarks.len() > 1 {
        loaded.remarks = vec![loaded.remarks.join("; ")];
    }
    if let Some(search_options) = options.junctions
        && let Some(maze) = loaded.document.clone().into_maze()
    {
        loaded.document = maze
            .junction_graph(search_options)
            .map_err(ReadError::new)?;
        loaded.lost_by_saving = Some("its cells");
    }
    Ok(loaded)
}

fn read_picture_or_text(
    bytes: &[u8],
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    check_length(bytes.len() as u64)?;
    if options.format.is_some_and(|format| !format.is_picture()) {
        return read_text(bytes, path, options);
    }
    if let Some(refusal) = foreign::refusal(bytes) {
        return Err(refusal);
    }
    match foreign::picture_format(bytes).or(options.format) {
        Some(format) => read_picture(bytes, format, options),
        None => read_text(bytes, path, options),
    }
}

#[cfg(feature = "png")]
fn read_picture(
    bytes: &[u8],
    format: Format,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let draft = super::maze::picture::read(bytes, format, options)?;
    Ok(draft.finish(options)?.into_any())
}

#[cfg(not(feature = "png"))]
fn read_picture(_: &[u8], format: Format, _: &ReadOptions) -> Result<Loaded<Problem>, ReadError> {
    Err(ReadError::new(format!(
        "this is a {format}; build mazescope with its `png` feature to read it"
    )))
}

fn read_text(
    bytes: &[u8],
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let text = decode(bytes)?;
    let part = match options.lines {
        Some(lines) => lines.cut_from(&text)?,
        None => Cow::Borrowed(&*text),
    };
    let mut loaded = kind::read(&part, path, options).map_err(|error| error.located_in(&part))?;
    if options.lines.is_some() {
        loaded.lost_by_saving.get_or_insert(LINES_LEFT_OUT);
    }
    // Decoding copies the text only if it had to change it.
    if matches!(&text, Cow::Owned(decoded) if decoded.contains(char::REPLACEMENT_CHARACTER)) {
        loaded
            .lost_by_saving
            .get_or_insert("its letters that are not UTF-8");
    }
    Ok(loaded)
}
