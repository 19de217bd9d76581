//! A file read with some options, as a job: its text, its symbols, and the maze or the error.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::choices::marks;
use crate::files::format::{
    self, Format, Loaded, Locator, Missing, ReadError, ReadOptions, Reading,
};
use crate::files::save::Stamp;
use crate::files::source::Source;
use crate::model::maze::{Point, PointKind};
use crate::screen::app::context::Appearance;
use crate::screen::app::picker::Preview;
use crate::screen::host::Host;
use crate::search::Problem;
use crate::support::text::printable;

/// No more of a text than this is kept for showing.
const MOST_LINES: usize = 100_000;
const MOST_COLUMNS: usize = 1000;

#[derive(Clone, PartialEq)]
pub struct Request {
    pub options: ReadOptions,
    pub room: Rect,
    pub appearance: Appearance,
}

pub struct Text {
    /// Safe to print, with a character for each of the file's. A picture has none.
    pub lines: Vec<String>,
    stamp: Option<Stamp>,
}

pub struct Trial {
    pub text: Arc<Text>,
    /// There is one even with an error, if that is only a symbol with no meaning.
    pub preview: Option<Preview>,
    pub reading: Option<(Format, Reading)>,
    pub remarks: Result<Vec<String>, ReadError>,
    /// The options with what only the screen would guess, so that any command reads the same maze.
    pub stated: ReadOptions,
}

impl Trial {
    /// `known` is the text as it was last read.
    pub fn new(
        source: &Source,
        request: Request,
        known: Option<Arc<Text>>,
        host: &dyn Host,
    ) -> Self {
        let Request {
            mut options,
            room,
            appearance,
        } = request;
        let stamp = if let Source::File(path) = source {
            host.stamp(path)
        } else {
            None
        };
        let text = known.filter(|text| text.stamp == stamp).unwrap_or_else(|| {
            let bytes = source
                .bytes_with(|file| host.read(file))
                .unwrap_or_default();
            Arc::new(Text {
                lines: format::decode(&bytes)
                    .map(|text| lines_of(&text))
                    .unwrap_or_default(),
                stamp,
            })
        });
        let read = |options: &ReadOptions, missing| {
            let options = ReadOptions {
                missing,
                ..options.clone()
            };
            source.load_any_with(&options, |file| host.read_maze(file, &options))
        };
        let loaded = match read(&options, Missing::Tolerate) {
            Ok(loaded) => loaded,
            Err(error) => {
                return Self {
                    text,
                    preview: None,
                    reading: None,
                    remarks: Err(error),
                    stated: options,
                };
            }
        };
        // The screen finds the cells of an enlarged picture by itself, and a command must be told to.
        options.finds_cells |= loaded.reading.found_cells;
        let lacks_a_role = loaded
            .reading
            .symbols
            .iter()
            .any(|symbol| symbol.meaning.is_none());
        let error = lacks_a_role
            .then(|| read(&options, Missing::Guess).err())
            .flatten();
        let gives_the_same = |stated: &ReadOptions| {
            read(stated, Missing::Ask)
                .is_ok_and(|other| is_same(other.document.problem(), loaded.document.problem()))
        };
        // Every guess leaves a remark.
        let has_guessed = error.is_none() && !loaded.remarks.is_empty();
        let stated = has_guessed
            .then(|| {
                ways_to_state(&options, &loaded)
                    .into_iter()
                    .find(gives_the_same)
            })
            .flatten();
        let remarks = error.map_or_else(|| Ok(loaded.remarks.clone()), Err);
        let preview = Preview::of(&loaded, room, appearance).ok();
        let reading = Some((loaded.format, loaded.reading));
        Self {
            text,
            preview,
            reading,
            remarks,
            stated: stated.unwrap_or(options),
        }
    }
}

fn lines_of(text: &str) -> Vec<String> {
    let shown = |line: &str| {
        let start: String = line.chars().take(MOST_COLUMNS).collect();
        printable(&start.replace('\t', "→")).into_owned()
    };
    text.lines()
        .flat_map(|line| line.split('\r'))
        .take(MOST_LINES)
        .map(shown)
        .collect()
}

fn is_same(a: &Problem, b: &Problem) -> bool {
    let (Some(a), Some(b)) = (a.maze(), b.maze()) else {
        return a == b;
    };
    let places = |points: &[Point]| points.iter().map(|point| point.at).collect::<Vec<_>>();
    a.grid() == b.grid()
        && places(a.starts()) == places(b.starts())
        && places(a.ends()) == places(b.ends())
}

/// Options that may give `loaded` to a command, which guesses less than the screen. The shortest come first.
fn ways_to_state(options: &ReadOptions, loaded: &Loaded<Problem>) -> Vec<ReadOptions> {
    let mut ways = vec![options.clone()];
    ways.extend(ways.clone().iter().map(|way| with_points(way, loaded)));
    ways
}

fn with_points(options: &ReadOptions, loaded: &Loaded<Problem>) -> ReadOptions {
    let mut stated = options.clone();
    let Some(maze) = loaded.document.problem().maze() else {
        return stated;
    };
    let kinds = [
        (PointKind::Start, &mut stated.starts, maze.starts()),
        (PointKind::End, &mut stated.ends, maze.ends()),
    ];
    for (kind, locators, points) in kinds
        .into_iter()
        .filter(|(_, locators, _)| locators.is_empty())
    {
        *locators = marks(&loaded.reading.symbols, kind);
        if locators.is_empty() {
            locators.extend(points.iter().map(|point| Locator::At(point.at)));
        }
    }
    stated
}
