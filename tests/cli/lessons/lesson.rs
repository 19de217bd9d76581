//! A lesson's searches and notes.

use std::path::Path;

use mazescope::{
    Document, Entry, Grid, Options, Position, ReadOptions, Recording, Route, Search, Step,
};
use serde_json::Value;

use super::notes::Notes;

/// One of a lesson's searches.
pub struct Run {
    pub recording: Recording,
    pub route: Route,
    pub steps: u32,
    pub moves: usize,
    /// The cells of the path, and the cell of each step.
    pub path: Vec<Position>,
    pub taken: Vec<Entry>,
}

impl Run {
    pub fn step(&self, number: u32) -> Step {
        self.recording.step(number).unwrap()
    }

    pub fn took(&self, step: u32) -> Entry {
        self.taken[step as usize - 1]
    }

    pub fn by(&self, step: u32) -> &[Entry] {
        &self.taken[..step as usize]
    }

    pub fn step_of(&self, at: Position) -> Option<usize> {
        self.taken
            .iter()
            .position(|node| node.at == at)
            .map(|index| index + 1)
    }

    pub fn frontier(&self, step: u32) -> Vec<Entry> {
        self.recording.frontier(step, usize::MAX)
    }
}

/// One step as `trace` gives it.
pub struct Traced {
    pub at: Position,
    pub line: Value,
}

/// Each step's line.
pub fn trace_lines(name: &str, search: &str) -> Vec<Value> {
    let flags: Vec<String> = format!("algorithm={search}")
        .split(':')
        .map(|option| format!("--{option}"))
        .collect();
    let args: Vec<&str> = ["trace", name, "--as", "jsonl"]
        .into_iter()
        .chain(flags.iter().map(String::as_str))
        .collect();
    crate::support::run(&args)
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub fn trace(name: &str, search: &str) -> Vec<Traced> {
    let step = |line: Value| {
        let [x, y] = ["x", "y"].map(|axis| line[axis].as_u64().unwrap() as u32);
        Traced {
            at: Position::new(x, y),
            line,
        }
    };
    trace_lines(name, search).into_iter().map(step).collect()
}

fn checked_document(name: &str, expected: &[&str]) -> Document {
    let file = format!("mazes/{name}.json");
    let document = mazescope::open(Path::new(&file), &ReadOptions::default())
        .unwrap()
        .document;
    let rows: Vec<Value> =
        serde_json::from_str(&crate::support::run(&["compare", name, "--json"]).out).unwrap();
    let searches = match expected {
        [_] => vec![document.search.to_string()],
        _ => rows
            .iter()
            .map(|row| row["search"].as_str().unwrap().to_owned())
            .collect(),
    };
    assert_eq!(searches, expected);
    document
}

pub struct Lesson {
    pub grid: Grid,
    pub start: Position,
    pub end: Position,
    notes: Notes,
}

impl Lesson {
    /// The lesson and its searches, which must be `expected`.
    pub fn open<const N: usize>(name: &str, expected: [&str; N]) -> (Self, [Run; N]) {
        let document = checked_document(name, &expected);
        let (maze, start) = (&document.maze, document.maze.starts()[0].at);
        let runs: [Run; N] = expected.map(|search| {
            let options: Options = search.parse().unwrap();
            let recording = Search::new(maze, 0, options).unwrap().finish();
            let route = mazescope::solve(maze, options)
                .unwrap()
                .remove(0)
                .route
                .unwrap();
            let taken = (1..=recording.steps())
                .map(|step| recording.step(step).unwrap().taken)
                .collect();
            let (steps, moves, path) = (
                recording.steps(),
                route.path.len(),
                route.path.cells(start).collect(),
            );
            Run {
                recording,
                route,
                steps,
                moves,
                path,
                taken,
            }
        });
        let named = expected
            .iter()
            .position(|search| *search == document.search.to_string())
            .unwrap_or(N - 1);
        let last = runs.iter().map(|run| run.steps).max().unwrap();
        (
            Self::new(name, &document, last, |at| runs[named].step_of(at)),
            runs,
        )
    }

    /// The same for searches that take a cell again, which only `trace` gives in full.
    pub fn traced<const N: usize>(name: &str, expected: [&str; N]) -> (Self, [Vec<Traced>; N]) {
        let runs = expected.map(|search| trace(name, search));
        let last = runs.iter().map(Vec::len).max().unwrap() as u32;
        let step_of = |at| {
            runs[N - 1]
                .iter()
                .position(|step| step.at == at)
                .map(|index| index + 1)
        };
        (
            Self::new(name, &checked_document(name, &expected), last, step_of),
            runs,
        )
    }

    fn new(
        name: &str,
        document: &Document,
        last: u32,
        step_of: impl Fn(Position) -> Option<usize>,
    ) -> Self {
        let maze = &document.maze;
        Self {
            grid: maze.grid().clone(),
            start: maze.starts()[0].at,
            end: maze.ends()[0].at,
            notes: Notes::of(name, last, step_of),
        }
    }

    #[track_caller]
    pub fn says(&mut self, step: u32, phrase: impl AsRef<str>) {
        self.notes.say(step, phrase);
    }

    pub fn cost_of(&self, at: Position) -> u8 {
        self.grid.get(at).unwrap()
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Position> {
        let all = (0..self.grid.height())
            .flat_map(|y| (0..self.grid.width()).map(move |x| Position::new(x, y)));
        all.filter(|&at| self.cost_of(at) != 0)
    }
}
