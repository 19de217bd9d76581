//! The ways in which a program may read its sample.

use crate::files::format::{
    Format, Loaded, Locator, Meaning, Missing, ReadError, ReadOptions, SymbolCost, SymbolUse,
};
use crate::files::source::Source;
use crate::model::graph::NodeId;
use crate::model::maze::{FLOOR, PointKind, WALL};
use crate::search::Problem;

/// How many questions in a row are answered for the user.
const MAX_QUESTIONS: usize = 3;
const MAX_READINGS: usize = 24;

/// A sample, and the options with which it was read.
pub struct SampleReading {
    pub options: ReadOptions,
    pub loaded: Loaded<Problem>,
}

/// Reads a sample with some options.
type Load<'a> = &'a dyn Fn(&ReadOptions) -> Result<Loaded<Problem>, ReadError>;

/// The reading with `options`, or with each answer to what the reader asks. There is at least one.
pub fn with_every_answer(
    load: Load,
    options: &ReadOptions,
) -> Result<Vec<SampleReading>, ReadError> {
    answering(load, options, MAX_QUESTIONS)
}

fn answering(
    load: Load,
    options: &ReadOptions,
    questions_left: usize,
) -> Result<Vec<SampleReading>, ReadError> {
    let error = match load(options) {
        Ok(loaded) => {
            return Ok(vec![SampleReading {
                options: options.clone(),
                loaded,
            }]);
        }
        Err(error) => error,
    };
    let mut readings = Vec::new();
    for choice in error.choices() {
        if questions_left > 0 && readings.len() < MAX_READINGS {
            readings.extend(
                answering(load, &options.with_choice(choice)?, questions_left - 1)
                    .unwrap_or_default(),
            );
        }
    }
    if readings.is_empty() {
        Err(error)
    } else {
        Ok(readings)
    }
}

/// The reader's own readings, and then those that go against its conventions.
pub fn of_sample(source: &Source, options: &ReadOptions) -> Result<Vec<SampleReading>, ReadError> {
    let load = |options: &ReadOptions| source.load_any(options);
    let mut readings = match with_every_answer(&load, options) {
        Ok(readings) => readings,
        // A graph's file seldom says where the program starts.
        Err(error) => {
            let guessing = ReadOptions {
                missing: Missing::Guess,
                ..options.clone()
            };
            let mut guesses = with_every_answer(&load, &guessing).unwrap_or_default();
            guesses.retain(|reading| !reading.loaded.guessed.is_empty());
            if guesses.is_empty() {
                return Err(error);
            }
            guesses
        }
    };
    for vary in [
        with_first_and_last_node,
        with_other_direction,
        with_other_wall,
        with_digits_as_marks,
    ] {
        let varied: Vec<ReadOptions> = readings.iter().flat_map(vary).collect();
        for reading in varied
            .iter()
            .flat_map(|options| with_every_answer(&load, options).unwrap_or_default())
        {
            let problem = reading.loaded.document.problem();
            if readings.len() < MAX_READINGS
                && readings
                    .iter()
                    .all(|known| known.loaded.document.problem() != problem)
            {
                readings.push(reading);
            }
        }
    }
    Ok(readings)
}

/// Judges ask for the way from node 1 to node n, wherever those are listed.
fn with_first_and_last_node(reading: &SampleReading) -> Vec<ReadOptions> {
    let Some(graph) = reading.loaded.document.problem().graph() else {
        return Vec::new();
    };
    let named = |node: Option<NodeId>| {
        node.iter()
            .map(|&node| Locator::Named(graph.name(node).to_owned()))
            .collect()
    };
    let mut options = reading.options.clone();
    for kind in reading.loaded.implied.iter().chain(&reading.loaded.guessed) {
        match kind {
            PointKind::Start => options.starts = named(graph.nodes().next()),
            PointKind::End => options.ends = named(graph.nodes().next_back()),
        }
    }
    vec![options]
}

fn with_other_direction(reading: &SampleReading) -> Vec<ReadOptions> {
    // A file that declares its direction is read as it says.
    let is_declared = matches!(reading.loaded.format, Format::Config | Format::Dot);
    match reading.loaded.document.problem().graph() {
        Some(graph) if reading.options.directed.is_none() && !is_declared => {
            vec![ReadOptions {
                directed: Some(!graph.is_directed()),
                ..reading.options.clone()
            }]
        }
        _ => Vec::new(),
    }
}

/// Of two symbols, either may be the wall, unless the format says which.
fn with_other_wall(reading: &SampleReading) -> Vec<ReadOptions> {
    let symbols = &reading.loaded.reading.symbols;
    let cells: Vec<_> = symbols
        .iter()
        .filter(|symbol| matches!(symbol.meaning, Some(Meaning::Cell(_))))
        .collect();
    let has_own_symbols = matches!(reading.loaded.format, Format::Matrix | Format::Drawing);
    if !has_own_symbols || reading.options.walls.is_some() || cells.len() != 2 {
        return Vec::new();
    }
    let floors = cells
        .iter()
        .filter(|symbol| symbol.meaning != Some(Meaning::Cell(WALL)));
    floors
        .map(|floor| ReadOptions {
            walls: Some(floor.name.clone()),
            ..reading.options.clone()
        })
        .collect()
}

/// Of four digits, two that occur once may be the start and the end, and the others the wall and the floor.
fn with_digits_as_marks(reading: &SampleReading) -> Vec<ReadOptions> {
    let (marks, cells): (Vec<&SymbolUse>, Vec<&SymbolUse>) = reading
        .loaded
        .reading
        .symbols
        .iter()
        .partition(|symbol| symbol.count == 1);
    let is_open = reading.options.starts.is_empty() && reading.options.ends.is_empty();
    let are_digits = marks.iter().all(|mark| mark.name.parse::<u8>().is_ok());
    if marks.len() != 2 || cells.len() != 2 || !is_open || !are_digits {
        return Vec::new();
    }
    let mut all = Vec::new();
    for [start, end] in [[marks[0], marks[1]], [marks[1], marks[0]]] {
        for [wall, floor] in [[cells[0], cells[1]], [cells[1], cells[0]]] {
            all.push(ReadOptions {
                starts: vec![Locator::Named(start.name.clone())],
                ends: vec![Locator::Named(end.name.clone())],
                walls: Some(wall.name.clone()),
                costs: vec![SymbolCost {
                    symbol: floor.name.clone(),
                    cost: FLOOR,
                }],
                ..reading.options.clone()
            });
        }
    }
    all
}
