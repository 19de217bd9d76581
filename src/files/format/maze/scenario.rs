//! Moving AI `.scen` files: problems on a map, each with its published cost.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::format::input::{Line, Span, filled_lines, numbered_lines};
use crate::files::format::{ReadError, decode, read_file};
use crate::model::maze::Position;

/// More than a hundred times the largest published set.
const MAX_PROBLEMS: usize = 2_000_000;

/// One line of a scenario file.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    /// Counted from 1.
    pub line: usize,
    /// The map's path as the file gives it. Its folder is usually stale.
    pub map: Arc<str>,
    pub width: u32,
    pub height: u32,
    pub start: Position,
    pub goal: Position,
    /// The least cost with diagonal moves, to within 0.01.
    pub cost: f64,
}

impl Scenario {
    /// The map's file: beside `scenario`, at the path that the line gives, or named as `scenario` is.
    pub fn find_map(&self, scenario: &Path) -> Option<PathBuf> {
        let places = [
            scenario.with_file_name(self.map_name()),
            scenario.with_file_name(&*self.map),
            scenario.with_extension(""),
            scenario.with_extension("map"),
        ];
        places
            .into_iter()
            .find(|place| place.is_file() && place != scenario)
    }

    fn map_name(&self) -> &str {
        self.map.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// Whether the line names `map`, or the two files were renamed together.
    pub fn is_for(&self, map: &Path, scenario: &Path) -> bool {
        map.file_name().is_some_and(|name| name == self.map_name())
            || scenario.with_extension("") == map
            || scenario.file_stem() == map.file_stem()
    }
}

fn is_version(line: Span) -> bool {
    line.words()
        .next()
        .is_some_and(|word| word.text.eq_ignore_ascii_case("version"))
}

/// Whether a text begins with a version and a problem.
pub fn recognises(text: &str) -> bool {
    let mut lines = filled_lines(text);
    lines.next().is_some_and(is_version)
        && lines
            .next()
            .is_some_and(|line| problem(line, 0, None).is_some())
}

/// The problems in a file.
pub fn open(path: &Path) -> Result<Vec<Scenario>, ReadError> {
    parse(&read_file(path)?).map_err(|error| error.in_file(path.display()))
}

/// The problems in a file's bytes. There is at least one.
pub fn parse(bytes: &[u8]) -> Result<Vec<Scenario>, ReadError> {
    let text = decode(bytes)?;
    let mut problems: Vec<Scenario> = Vec::new();
    for Line { number, span: line } in numbered_lines(&text) {
        if line.is_blank() || is_version(line) {
            continue;
        }
        let begins_with_digit = line.trim().text.starts_with(|c: char| c.is_ascii_digit());
        let cause = if problems.len() == MAX_PROBLEMS {
            "there are too many problems: the limit is 2,000,000"
        } else if let Some(problem) = problem(line, number, problems.last()) {
            problems.push(problem);
            continue;
        } else if !problems.is_empty() && !begins_with_digit {
            // Some copies end with a citation.
            continue;
        } else {
            "this is not a problem; write bucket, map, width, height, start x and y, goal x and y, and cost"
        };
        return Err(ReadError::at(line.at, cause).located_in(&text));
    }
    if problems.is_empty() {
        return Err(ReadError::new("there are no problems in the file"));
    }
    Ok(problems)
}

/// The problem on line `number`. It shares the name of its map with the `previous` one, if it can.
fn problem(line: Span, number: usize, previous: Option<&Scenario>) -> Option<Scenario> {
    let words: Vec<_> = line.words().take(64).collect();
    // The map's name may have spaces in it.
    let [
        bucket,
        name @ ..,
        width,
        height,
        start_x,
        start_y,
        goal_x,
        goal_y,
        cost,
    ] = &words[..]
    else {
        return None;
    };
    let map = &line.text[name.first()?.at - line.at..name.last()?.end() - line.at];
    let whole = |word: &Span| word.text.parse::<u32>().ok();
    whole(bucket)?;
    Some(Scenario {
        line: number,
        map: previous
            .filter(|previous| &*previous.map == map)
            .map_or_else(|| map.into(), |same| same.map.clone()),
        width: whole(width)?,
        height: whole(height)?,
        start: Position::new(whole(start_x)?, whole(start_y)?),
        goal: Position::new(whole(goal_x)?, whole(goal_y)?),
        cost: cost
            .text
            .parse()
            .ok()
            .filter(|cost: &f64| cost.is_finite() && *cost >= 0.0)?,
    })
}

/// The scenario file of `arena.map`: `arena.map.scen`, `arena.scen`, or the first `arena-….scen`.
pub fn beside(map: &Path) -> Option<PathBuf> {
    let named = [map.with_added_extension("scen"), map.with_extension("scen")]
        .into_iter()
        .find(|path| path.is_file());
    named.or_else(|| {
        let prefix = format!("{}-", map.file_stem()?.to_str()?);
        let names = map
            .with_file_name(".")
            .read_dir()
            .ok()?
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let numbered = names.filter(|name| name.starts_with(&prefix) && name.ends_with(".scen"));
        numbered
            .map(|name| map.with_file_name(name))
            .filter(|path| path.is_file())
            .min()
    })
}
