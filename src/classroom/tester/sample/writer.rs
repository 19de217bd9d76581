//! Writes a problem in the form of a sample file, and proves by reading it back that it means the same.

use std::collections::HashSet;
use std::io::Write;

use super::config_text::ConfigText;
use super::graph_text::{GraphLayout, GraphText};
use super::readings::{SampleReading, with_every_answer};
use crate::classroom::tester::case::Case;
use crate::classroom::tester::mazes::PointSource;
use crate::classroom::tester::setup::CaseWriter;
use crate::files::format::{
    self, Form, Format, Locator, Meaning, ReadOptions, Reading, SymbolUse, Symbols,
};
use crate::model::graph::Graph;
use crate::model::maze::{Maze, Point, PointKind, Position};
use crate::search::Problem;
use crate::support::platform::TemporaryFile;

/// The text of a sample without its problem.
enum SampleForm {
    Table(Box<Form>),
    Config(Box<ConfigText>),
    Graph {
        edges: GraphText,
        h: Option<GraphText>,
    },
}

pub struct SampleWriter {
    form: SampleForm,
    /// The options with which a written file is read back.
    options: ReadOptions,
    /// How the starts are given, and the ends.
    pub given: [PointSource; 2],
    /// Whether a point was placed by custom, though the file has numbers that may place it.
    pub may_misplace: bool,
}

/// A config without the keys that speak of the sample's own places.
fn without_notes(text: &str) -> Option<String> {
    let mut keys: serde_json::Map<_, _> = serde_json::from_str(text).ok()?;
    let key_count = keys.len();
    keys.retain(|key, _| !["notes", "about", "at"].contains(&&**key));
    if keys.len() == key_count {
        return None;
    }
    serde_json::to_string_pretty(&keys).ok()
}

/// Whether a maze's text has numbers that are neither its cells, nor its size, nor a count of test cases.
fn has_other_numbers(bytes: &[u8], maze: &Maze, reading: &Reading) -> bool {
    let sides = [maze.grid().width(), maze.grid().height()].map(|side| side.to_string());
    let text = str::from_utf8(bytes).unwrap_or_default();
    let numbers = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|number| !number.is_empty());
    let is_size =
        |index: usize, number: &str| index < sides.len() && sides.iter().any(|side| side == number);
    let digits: usize = numbers
        .enumerate()
        .filter(|&(index, number)| !is_size(index, number))
        .map(|(_, number)| number.len())
        .sum();
    let digits_in_cells = |symbol: &SymbolUse| {
        symbol.name.bytes().filter(u8::is_ascii_digit).count() * symbol.count as usize
    };
    digits > 1 + reading.symbols.iter().map(digits_in_cells).sum::<usize>()
}

fn is_same_maze(maze: &Maze, other: &Maze) -> bool {
    let cells = |points: &[Point]| {
        points
            .iter()
            .map(|point| point.at)
            .collect::<HashSet<Position>>()
    };
    maze.grid() == other.grid()
        && cells(maze.starts()) == cells(other.starts())
        && cells(maze.ends()) == cells(other.ends())
}

fn is_same_graph(graph: &Graph, other: &Graph) -> bool {
    let is_same_node = |node| {
        graph.name(node) == other.name(node)
            && graph.h(node) == other.h(node)
            && graph.out_edges_by_name(node) == other.out_edges_by_name(node)
    };
    graph.node_count() == other.node_count()
        && graph.starts() == other.starts()
        && graph.ends() == other.ends()
        && graph.nodes().all(is_same_node)
}

fn is_same_problem(made: &Problem, read: &Problem) -> bool {
    match made {
        Problem::Maze(maze) => read.maze().is_some_and(|other| is_same_maze(maze, other)),
        Problem::Graph(graph) => read
            .graph()
            .is_some_and(|other| is_same_graph(graph, other)),
        Problem::Puzzle(_) => made == read,
    }
}

fn is_coordinates(flag: &Locator) -> bool {
    matches!(flag, Locator::At(_))
}

impl SampleForm {
    fn learn(sample: &Case, reading: &SampleReading) -> Result<Self, String> {
        let format = reading.loaded.format;
        let refusal = || format!("mazescope cannot write others in the very form of this {format}");
        let text = str::from_utf8(&sample.bytes)
            .ok()
            .map(|text| without_notes(text).unwrap_or_else(|| text.to_owned()));
        match &sample.problem {
            Problem::Puzzle(puzzle) => Err(puzzle.refusal("test")),
            Problem::Graph(graph) => {
                let layout = if format == Format::Adjacency {
                    GraphLayout::Matrix
                } else {
                    GraphLayout::Lists
                };
                let edges = text
                    .and_then(|text| GraphText::learn(&text, graph, layout))
                    .ok_or_else(refusal)?;
                let h = sample.h_bytes.as_ref().map(|bytes| {
                    GraphText::learn(&String::from_utf8_lossy(bytes), graph, GraphLayout::Lists)
                        .ok_or("give every node a line in --h-file")
                });
                Ok(Self::Graph {
                    edges,
                    h: h.transpose()?,
                })
            }
            Problem::Maze(maze) => {
                let as_config = || {
                    Some(Self::Config(
                        ConfigText::learn(&text?, maze, &reading.options)?.into(),
                    ))
                };
                if format == Format::Config {
                    return as_config().ok_or_else(refusal);
                }
                match Form::learn(&sample.bytes, &reading.options) {
                    Ok(form) => Ok(Self::Table(form.into())),
                    // A bare list of rows is written as a config's is.
                    Err(error) => as_config().ok_or(error.to_string()),
                }
            }
        }
    }
}

impl SampleWriter {
    /// Fails with why other problems cannot be written as `sample` is.
    pub fn learn(sample: &Case, reading: &SampleReading) -> Result<Self, String> {
        let SampleReading { options, loaded } = reading;
        let form = SampleForm::learn(sample, reading)?;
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
            let is_mark = |symbol: &SymbolUse| symbol.meaning == Some(Meaning::Mark(kind));
            if flags.iter().any(is_coordinates) {
                PointSource::Apart
            } else if matches!(&form, SampleForm::Config(config) if config.has_points(kind)) {
                PointSource::ByCoordinates
            } else if loaded.reading.symbols.iter().any(is_mark) {
                PointSource::ByMarks
            } else if has_other_numbers {
                may_misplace = true;
                PointSource::Apart
            } else {
                PointSource::ByCustom
            }
        });
        let mut options = options.clone();
        if sample.problem.graph().is_some() {
            options.format = Some(loaded.format);
            options.lines = None;
        }
        Ok(Self {
            form,
            options,
            given,
            may_misplace,
        })
    }

    /// The case for `made` as it is written, with the options to read it by.
    fn unproven(&self, made: &Problem) -> Option<(Case, ReadOptions)> {
        let case = |bytes: Vec<u8>| Case::new(made.clone(), bytes);
        match &self.form {
            SampleForm::Table(form) => {
                let written = form
                    .write(&made.maze()?.clone().into(), Symbols::Usual)
                    .ok()?;
                written
                    .doubt
                    .is_none()
                    .then(|| (case(written.bytes), written.options))
            }
            SampleForm::Config(config) => Some((
                case(config.write(made.maze()?)?.into_bytes()),
                self.options.clone(),
            )),
            SampleForm::Graph { edges, h } => {
                let mut case = case(edges.write(made.graph()?)?.into_bytes());
                if let Some(h) = h {
                    case.h_bytes = Some(h.write(made.graph()?)?.into_bytes());
                }
                Some((case, self.options.clone()))
            }
        }
    }
}

impl CaseWriter for SampleWriter {
    fn write(&self, made: &Problem) -> Option<Case> {
        let (case, mut options) = self.unproven(made)?;
        // The program cannot be told of points that the file does not give.
        for (flags, given) in [&mut options.starts, &mut options.ends]
            .into_iter()
            .zip(self.given)
        {
            flags.retain(|flag| given == PointSource::Apart || !is_coordinates(flag));
        }
        let mut h_file = None;
        if let Some(bytes) = &case.h_bytes {
            let (name, mut file) = TemporaryFile::create_in(&std::env::temp_dir(), "").ok()?;
            file.write_all(bytes).ok()?;
            h_file = Some(name);
        }
        options.h_file = h_file.as_ref().map(|file| file.path().to_owned());
        let readings =
            with_every_answer(&|options| format::read_any(&case.bytes, options), &options).ok()?;
        let problem = readings
            .into_iter()
            .map(|reading| reading.loaded.document.maze)
            .find(|read| is_same_problem(made, read))?;
        Some(Case { problem, ..case })
    }
}
