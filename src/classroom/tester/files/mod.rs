//! Trials as files in the sample's own form. Each is read back, so that none is unfair to a program.

mod config;
mod graph;

use std::io::Write;
use std::ops::Range;

use super::mazes::PointSource;
use crate::files::format::{
    self, Form, Format, Loaded, Locator, Meaning, ReadOptions, Reading, SymbolUse, Symbols,
};
use crate::model::graph::Graph;
use crate::model::maze::{Maze, Point, PointKind, Position};
use crate::search::Problem;
use crate::support::platform::TemporaryFile;
use config::Config;
use graph::Template;

/// A problem as a program gets it.
#[derive(Clone)]
pub struct Case {
    /// As it was made, with the sample's labels.
    pub made: Problem,
    /// As its bytes are read, which is what an answer is about.
    pub problem: Problem,
    pub bytes: Vec<u8>,
    /// The file of its h, if the sample has one.
    pub h_bytes: Option<Vec<u8>>,
}

enum Writer {
    Table(Box<Form>),
    Config(Box<Config>),
    Graph {
        edges: Template,
        h: Option<Template>,
    },
}

pub struct Files {
    writer: Writer,
    options: ReadOptions,
    /// How the starts are given, and the ends.
    pub given: [PointSource; 2],
    /// Whether a point was placed by custom, though the file has numbers that may place it.
    pub may_misplace: bool,
}

/// `text` with other text in place of some parts, unless those overlap.
fn spliced(text: &str, mut parts: Vec<(Range<usize>, String)>) -> Option<Vec<u8>> {
    parts.sort_by_key(|(part, _)| part.start);
    let (mut out, mut done) = (String::new(), 0);
    for (part, new) in parts {
        out.extend([text.get(done..part.start)?, &new]);
        done = part.end;
    }
    Some((out + &text[done..]).into_bytes())
}

/// A config without the keys that speak of the sample's own places.
fn without_notes(text: &str) -> Option<String> {
    let mut keys: serde_json::Map<_, _> = serde_json::from_str(text).ok()?;
    let dropped = ["notes", "about", "at"].map(|key| keys.shift_remove(key).is_some());
    serde_json::to_string_pretty(&keys)
        .ok()
        .filter(|_| dropped.contains(&true))
}

/// Whether a maze's text has numbers that are neither its cells nor its size.
fn has_other_numbers(bytes: &[u8], maze: &Maze, reading: &Reading) -> bool {
    let sides = [maze.grid().width(), maze.grid().height()].map(|side| side.to_string());
    let text = str::from_utf8(bytes).unwrap_or_default();
    let numbers = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|number| !number.is_empty())
        .enumerate();
    let unexplained =
        numbers.filter(|&(place, number)| place > 1 || sides.iter().all(|side| side != number));
    let in_cells = |symbol: &SymbolUse| {
        symbol.name.bytes().filter(u8::is_ascii_digit).count() * symbol.count as usize
    };
    unexplained.map(|(_, number)| number.len()).sum::<usize>()
        > 1 + reading.symbols.iter().map(in_cells).sum::<usize>()
}

pub fn temporary(bytes: &[u8], suffix: &str) -> std::io::Result<TemporaryFile> {
    let (name, mut file) = TemporaryFile::create_in(&std::env::temp_dir(), suffix)?;
    file.write_all(bytes).map(|()| name)
}

fn is_same_maze(maze: &Maze, other: &Maze) -> bool {
    let places = |points: &[Point]| {
        points
            .iter()
            .map(|point| point.at)
            .collect::<std::collections::HashSet<Position>>()
    };
    maze.grid() == other.grid()
        && places(maze.starts()) == places(other.starts())
        && places(maze.ends()) == places(other.ends())
}

fn is_same_graph(graph: &Graph, other: &Graph) -> bool {
    let is_same_node = |node| {
        (
            graph.name(node),
            graph.h(node),
            graph.out_edges_by_name(node),
        ) == (
            other.name(node),
            other.h(node),
            other.out_edges_by_name(node),
        )
    };
    (graph.node_count(), graph.starts(), graph.ends())
        == (other.node_count(), other.starts(), other.ends())
        && graph.nodes().all(is_same_node)
}

impl Files {
    /// Fails with why other problems cannot be written as `sample` is.
    pub fn learn(
        sample: &Case,
        loaded: &Loaded<Problem>,
        options: &ReadOptions,
    ) -> Result<Self, String> {
        let unlike = || {
            format!(
                "mazescope cannot write others in the very form of this {}",
                loaded.format
            )
        };
        let text = str::from_utf8(&sample.bytes).map_err(|_| unlike());
        let text = text.map(|text| without_notes(text).unwrap_or_else(|| text.to_owned()));
        let writer = match &sample.problem {
            Problem::Graph(graph) => {
                let edges = Template::learn(&text?, graph, loaded.format == Format::Adjacency)
                    .ok_or_else(unlike)?;
                let h = sample.h_bytes.as_ref().map(|bytes| {
                    Template::learn(&String::from_utf8_lossy(bytes), graph, false)
                        .ok_or("give every node a line in --h-file")
                });
                Writer::Graph {
                    edges,
                    h: h.transpose()?,
                }
            }
            Problem::Maze(maze) if loaded.format == Format::Config => Writer::Config(
                Config::learn(&text?, maze, options)
                    .ok_or_else(unlike)?
                    .into(),
            ),
            Problem::Maze(maze) => match Form::learn(&sample.bytes, options) {
                Ok(form) => Writer::Table(form.into()),
                // A bare list of rows.
                Err(error) => Writer::Config(
                    text.ok()
                        .and_then(|text| Config::learn(&text, maze, options))
                        .ok_or(error.to_string())?
                        .into(),
                ),
            },
        };
        let has_other_numbers = sample
            .problem
            .maze()
            .is_some_and(|maze| has_other_numbers(&sample.bytes, maze, &loaded.reading));
        let mut may_misplace = false;
        let given = [
            (PointKind::Start, &options.starts),
            (PointKind::End, &options.ends),
        ]
        .map(|(kind, flags)| {
            let has_marks = loaded
                .reading
                .symbols
                .iter()
                .any(|symbol| symbol.meaning == Some(Meaning::Mark(kind)));
            match &writer {
                _ if flags.iter().any(|flag| matches!(flag, Locator::At(_))) => PointSource::Apart,
                Writer::Config(config) if config.has_points(kind as usize) => {
                    PointSource::ByCoordinates
                }
                _ if has_marks => PointSource::ByMarks,
                _ if has_other_numbers => {
                    may_misplace = true;
                    PointSource::Apart
                }
                _ => PointSource::ByCustom,
            }
        });
        let options = ReadOptions {
            format: options
                .format
                .or(sample.problem.graph().and(Some(loaded.format))),
            ..options.clone()
        };
        Ok(Self {
            writer,
            options,
            given,
            may_misplace,
        })
    }

    /// Nothing if the file would not be read as `made`.
    pub fn write(&self, made: &Problem) -> Option<Case> {
        let (bytes, h_bytes, mut options) = match (&self.writer, made) {
            (Writer::Table(form), Problem::Maze(maze)) => {
                let written = form
                    .write(&maze.clone().into(), Symbols::Usual)
                    .ok()
                    .filter(|written| written.doubt.is_none())?;
                (written.bytes, None, written.options)
            }
            (Writer::Config(config), Problem::Maze(maze)) => {
                (config.write(maze)?, None, self.options.clone())
            }
            (Writer::Graph { edges, h }, Problem::Graph(graph)) => {
                let h_bytes = if let Some(h) = h {
                    Some(h.write(graph)?)
                } else {
                    None
                };
                (
                    edges.write(graph)?,
                    h_bytes,
                    ReadOptions {
                        lines: None,
                        ..self.options.clone()
                    },
                )
            }
            _ => return None,
        };
        // The program cannot be told of points that the file does not give.
        for (flags, given) in [&mut options.starts, &mut options.ends]
            .into_iter()
            .zip(self.given)
        {
            flags.retain(|flag| given == PointSource::Apart || !matches!(flag, Locator::At(_)));
        }
        let h_file = h_bytes
            .as_ref()
            .map(|bytes| temporary(bytes, ""))
            .transpose()
            .ok()?;
        options.h_file = h_file.as_ref().map(|file| file.path().to_owned());
        let problem = format::read_any(&bytes, &options).ok()?.document.maze;
        let is_same = match (made, &problem) {
            (Problem::Maze(maze), Problem::Maze(other)) => is_same_maze(maze, other),
            (Problem::Graph(graph), Problem::Graph(other)) => is_same_graph(graph, other),
            _ => false,
        };
        is_same.then(|| Case {
            made: made.clone(),
            problem,
            bytes,
            h_bytes,
        })
    }
}
