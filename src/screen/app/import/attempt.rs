//! The job of the import screen: it reads a file with some options, and reports the file's text,
//! its symbols, and the maze or the error.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::formats::likely_formats;
use super::roles::locators_of;
use crate::files::format::{
    self, Format, Loaded, Locator, Missing, ReadError, ReadOptions, Reading,
};
use crate::files::save::FileStamp;
use crate::files::source::Source;
use crate::model::graph::Graph;
use crate::model::maze::{Point, PointKind};
use crate::screen::app::context::Appearance;
use crate::screen::app::picker::{GraphDetail, Preview};
use crate::screen::app::unopened::{ProvisionalReading, load_provisionally};
use crate::screen::app::workspace::DocumentKind;
use crate::screen::host::Host;
use crate::search::Problem;
use crate::support::text::printable;

// No more of a file than this is kept for showing.
const MAX_LINES: usize = 100_000;
const MAX_COLUMNS: usize = 1000;

/// What an attempt depends on, besides the file.
#[derive(Clone, PartialEq)]
pub struct ReadRequest {
    pub options: ReadOptions,
    /// If set, the format of the options gives way to one that reads the file as this kind.
    pub sought_kind: Option<DocumentKind>,
    /// The area for the preview.
    pub room: Rect,
    pub appearance: Appearance,
}

/// The text of a file, for showing.
pub struct ShownText {
    /// The lines are safe to print, with a character for each of the file's. A picture has none.
    pub lines: Vec<String>,
    stamp: Option<FileStamp>,
}

impl ShownText {
    /// Reads the text of `source`, unless the file has not changed since `cached` was read.
    fn read(source: &Source, cached: Option<Arc<Self>>, host: &dyn Host) -> Arc<Self> {
        let stamp = match source {
            Source::File(path) => host.stamp(path),
            _ => None,
        };
        if let Some(cached) = cached
            && cached.stamp == stamp
        {
            return cached;
        }
        let bytes = source
            .bytes_with(|file| host.read(file))
            .unwrap_or_default();
        let lines = format::decode(&bytes)
            .map(|text| shown_lines(&text))
            .unwrap_or_default();
        Arc::new(Self { lines, stamp })
    }
}

fn shown_lines(text: &str) -> Vec<String> {
    text.lines()
        .flat_map(|line| line.split('\r'))
        .take(MAX_LINES)
        .map(shown_line)
        .collect()
}

fn shown_line(line: &str) -> String {
    let start: String = line.chars().take(MAX_COLUMNS).collect();
    printable(&start.replace('\t', "→")).into_owned()
}

/// What a file turned out to hold.
pub struct FoundReading {
    pub kind: DocumentKind,
    pub format: Format,
    pub reading: Reading,
}

/// The result of reading a file with one set of options.
pub struct ReadAttempt {
    pub text: Arc<ShownText>,
    /// There is a preview even with an error, if that is a question or a symbol with no role.
    pub preview: Option<Preview>,
    pub found: Option<FoundReading>,
    /// Whether the edges are one-way, if the file was read as a graph.
    pub is_directed: Option<bool>,
    /// The columns of costs that the reader offers when none is chosen.
    pub cost_columns: Vec<String>,
    /// The reader's remarks on its guesses, or why the file would not open.
    pub remarks: Result<Vec<String>, ReadError>,
    /// The options, with whatever only the screen would guess, so that any command reads the same
    /// maze.
    pub explicit_options: ReadOptions,
}

impl ReadAttempt {
    pub fn new(
        source: &Source,
        request: ReadRequest,
        cached_text: Option<Arc<ShownText>>,
        host: &dyn Host,
    ) -> Self {
        let mut options = request.options;
        let text = ShownText::read(source, cached_text, host);
        if let Some(kind) = request.sought_kind {
            options = with_format_for(kind, source, options, host);
        }
        let provisional = load_tolerantly(source, &options, host);
        let cost_columns = cost_columns(source, &options, provisional.as_ref().ok(), host);
        let ProvisionalReading { loaded, questions } = match provisional {
            Ok(provisional) => provisional,
            Err(error) => {
                return Self {
                    text,
                    preview: None,
                    found: None,
                    is_directed: None,
                    cost_columns,
                    remarks: Err(error),
                    explicit_options: options,
                };
            }
        };
        // The screen finds the cells of an enlarged picture by itself, and a command must be told
        // to.
        options.finds_cells |= loaded.reading.found_cells;

        // A symbol with no role was tolerated for the preview's sake. A stricter read gives its
        // error.
        let symbols = &loaded.reading.symbols;
        let remarks = if let Some(question) = questions.into_iter().next() {
            Err(question)
        } else if symbols.iter().any(|symbol| symbol.meaning.is_none())
            && let Err(error) = load(source, &options, Missing::Guess, host)
        {
            Err(error)
        } else {
            Ok(loaded.remarks.clone())
        };
        if remarks.is_ok() {
            options = without_guesses(source, options, &loaded, host);
        }
        let problem = loaded.document.problem();
        Self {
            text,
            preview: Preview::of(
                &loaded,
                request.room,
                request.appearance,
                GraphDetail::Edges,
            )
            .ok(),
            is_directed: problem.graph().map(Graph::is_directed),
            cost_columns,
            found: Some(FoundReading {
                kind: DocumentKind::of(problem),
                format: loaded.format,
                reading: loaded.reading,
            }),
            remarks,
            explicit_options: options,
        }
    }
}

/// Reads the file for its picture, whatever it leaves open.
fn load_tolerantly(
    source: &Source,
    options: &ReadOptions,
    host: &dyn Host,
) -> Result<ProvisionalReading, ReadError> {
    let options = ReadOptions {
        missing: Missing::Tolerate,
        ..options.clone()
    };
    load_provisionally(source, options, host)
}

/// `options` with a format in which the file reads as this `kind`, or unchanged if there is none.
/// No format is named if the file is of that kind by itself.
fn with_format_for(
    kind: DocumentKind,
    source: &Source,
    options: ReadOptions,
    host: &dyn Host,
) -> ReadOptions {
    let named_formats = likely_formats(kind).iter().copied().map(Some);
    for format in std::iter::once(None).chain(named_formats) {
        let trial = ReadOptions {
            format,
            ..options.clone()
        };
        let Ok(read) = load_tolerantly(source, &trial, host) else {
            continue;
        };
        let is_settled = format.is_some() || read.questions.is_empty();
        if is_settled && DocumentKind::of(read.loaded.document.problem()) == kind {
            return trial;
        }
    }
    options
}

/// The columns of costs that the reader asks about when `options` name none. `read` is what the
/// options gave.
fn cost_columns(
    source: &Source,
    options: &ReadOptions,
    read: Option<&ProvisionalReading>,
    host: &dyn Host,
) -> Vec<String> {
    if options.cost_column.is_some() {
        let without_column = ReadOptions {
            cost_column: None,
            ..options.clone()
        };
        let read = load_tolerantly(source, &without_column, host);
        return cost_columns(source, &without_column, read.as_ref().ok(), host);
    }
    let mut columns = Vec::new();
    let questions = read.iter().flat_map(|read| &read.questions);
    for choice in questions.flat_map(ReadError::choices) {
        if let Ok(chosen) = options.with_choice(choice)
            && let Some(column) = chosen.cost_column
            && !columns.contains(&column)
        {
            columns.push(column);
        }
    }
    columns
}

fn load(
    source: &Source,
    options: &ReadOptions,
    missing: Missing,
    host: &dyn Host,
) -> Result<Loaded<Problem>, ReadError> {
    let options = ReadOptions {
        missing,
        ..options.clone()
    };
    source.load_any_with(&options, |file| host.read_maze(file, &options))
}

/// A command guesses less than the screen does. This adds to `options` what a command needs to read
/// the same problem as `loaded`: the starts and the ends, or the answer to its question about them.
fn without_guesses(
    source: &Source,
    options: ReadOptions,
    loaded: &Loaded<Problem>,
    host: &dyn Host,
) -> ReadOptions {
    let is_same_problem =
        |other: &Loaded<Problem>| is_same(other.document.problem(), loaded.document.problem());
    let mut candidates = vec![with_points(&options, loaded)];
    match load(source, &options, Missing::Ask, host) {
        Ok(other) if is_same_problem(&other) => return options,
        Ok(_) => {}
        Err(error) => {
            let choices = error.choices().iter();
            for answered in choices.filter_map(|choice| options.with_choice(choice).ok()) {
                let fuller = with_points(&answered, loaded);
                candidates.extend([answered, fuller]);
            }
        }
    }
    let gives_same_problem = |candidate: &ReadOptions| {
        load(source, candidate, Missing::Ask, host).is_ok_and(|other| is_same_problem(&other))
    };
    candidates
        .into_iter()
        .find(gives_same_problem)
        .unwrap_or(options)
}

/// Whether two problems are the same, apart from the labels of a maze's points.
fn is_same(a: &Problem, b: &Problem) -> bool {
    let (Some(a), Some(b)) = (a.maze(), b.maze()) else {
        return a == b;
    };
    let cells = |points: &[Point]| points.iter().map(|point| point.at).collect::<Vec<_>>();
    a.grid() == b.grid()
        && cells(a.starts()) == cells(b.starts())
        && cells(a.ends()) == cells(b.ends())
}

/// `options` with the starts and the ends of a loaded maze: by symbol if they have one, and
/// otherwise by position.
fn with_points(options: &ReadOptions, loaded: &Loaded<Problem>) -> ReadOptions {
    let mut options = options.clone();
    let Some(maze) = loaded.document.problem().maze() else {
        return options;
    };
    for (kind, locators, points) in [
        (PointKind::Start, &mut options.starts, maze.starts()),
        (PointKind::End, &mut options.ends, maze.ends()),
    ] {
        if locators.is_empty() {
            *locators = locators_of(&loaded.reading.symbols, kind);
        }
        if locators.is_empty() {
            locators.extend(points.iter().map(|point| Locator::At(point.at)));
        }
    }
    options
}
