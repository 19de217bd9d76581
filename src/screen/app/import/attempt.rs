//! The job of the import screen: it reads a file with some options, and reports the file's text,
//! its symbols, and the maze or the error.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::roles::locators_of;
use crate::files::format::{
    self, Format, Loaded, Locator, Missing, ReadError, ReadOptions, Reading,
};
use crate::files::save::FileStamp;
use crate::files::source::Source;
use crate::model::maze::{Point, PointKind};
use crate::screen::app::context::Appearance;
use crate::screen::app::picker::Preview;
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

/// The result of reading a file with one set of options.
pub struct ReadAttempt {
    pub text: Arc<ShownText>,
    /// There is a preview even with an error, if the error is only that a symbol has no role.
    pub preview: Option<Preview>,
    pub reading: Option<(Format, Reading)>,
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
        let loaded = match load(source, &options, Missing::Tolerate, host) {
            Ok(loaded) => loaded,
            Err(error) => {
                return Self {
                    text,
                    preview: None,
                    reading: None,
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
        let remarks = if symbols.iter().any(|symbol| symbol.meaning.is_none())
            && let Err(error) = load(source, &options, Missing::Guess, host)
        {
            Err(error)
        } else {
            Ok(loaded.remarks.clone())
        };
        // Every guess leaves a remark.
        let has_guessed = remarks.as_ref().is_ok_and(|remarks| !remarks.is_empty());
        if has_guessed {
            options = without_guesses(source, options, &loaded, host);
        }
        Self {
            text,
            preview: Preview::of(&loaded, request.room, request.appearance).ok(),
            reading: Some((loaded.format, loaded.reading)),
            remarks,
            explicit_options: options,
        }
    }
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

/// A command guesses less than the screen does. This adds the starts and the ends to `options` if a
/// command needs them to read the same problem as `loaded`.
fn without_guesses(
    source: &Source,
    options: ReadOptions,
    loaded: &Loaded<Problem>,
    host: &dyn Host,
) -> ReadOptions {
    let gives_same_problem = |candidate: &ReadOptions| {
        load(source, candidate, Missing::Ask, host)
            .is_ok_and(|other| is_same(other.document.problem(), loaded.document.problem()))
    };
    if gives_same_problem(&options) {
        return options;
    }
    let fuller = with_points(&options, loaded);
    if gives_same_problem(&fuller) {
        fuller
    } else {
        options
    }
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
