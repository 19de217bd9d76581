//! Maps of the Moving AI benchmarks.

use std::path::Path;

use super::draft::Draft;
use super::scenario;
use super::symbols::MOVING_AI;
use crate::files::format::input::{Span, filled_lines};
use crate::files::format::table::sheet::{Sheet, uneven_row};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::maze::{Grid, Point};
use crate::support::text::counted;

const HEADER: [&str; 3] = ["type", "height", "width"];

/// A header line's key, as an index into [`HEADER`], and its value.
fn field(line: Span<'_>) -> Option<(usize, Span<'_>)> {
    let mut words = line.words();
    let key = words.next()?.text;
    Some((
        HEADER
            .iter()
            .position(|known| known.eq_ignore_ascii_case(key))?,
        words.next()?,
    ))
}

/// Whether a text begins with the header of a map.
pub fn recognises(text: &str) -> bool {
    let mut lines = filled_lines(text);
    lines.next().and_then(field).is_some()
        && lines
            .take(3)
            .any(|line| line.text.trim().eq_ignore_ascii_case("map"))
}

/// Reads a map. The list of problems beside its `path`, if there is one, gives the points.
pub fn read(text: &str, path: Option<&Path>, options: &ReadOptions) -> Result<Draft, ReadError> {
    let expected = "the header is type octile, height H, width W and map, a line each";
    let mut lines = filled_lines(text).map(Span::trim);
    let mut size = [None; 3];
    for line in lines
        .by_ref()
        .take_while(|line| !line.text.eq_ignore_ascii_case("map"))
    {
        let (key, value) = field(line)
            .ok_or_else(|| ReadError::at(line.at, format!("this is no header; {expected}")))?;
        size[key] = value
            .text
            .parse::<u64>()
            .ok()
            .map(|number| (number, line.at));
    }
    let [_, Some((height, at)), Some((width, _))] = size else {
        return Err(ReadError::at(
            0,
            format!("the map does not give its size; {expected}"),
        ));
    };
    Grid::check_size(width, height).map_err(|error| ReadError::at(at, error))?;
    let width = width as usize;
    let height = height as usize;
    let rows: Vec<_> = lines.by_ref().take(height).collect();
    if let Some(row) = rows.iter().find(|row| row.text.chars().count() != width) {
        return Err(uneven_row(row.end(), row.text.chars().count(), width));
    }
    // What follows the rows may be a citation, but not another row.
    let is_row =
        |line: &Span| line.text.len() == width && line.text.chars().all(|c| "@OTW.GS".contains(c));
    let found = rows.len() + lines.take_while(is_row).count();
    if found != height {
        let cause = format!(
            "the header says height {height}, but the map has {}; mend one",
            counted(found, "row")
        );
        return Err(ReadError::at(at, cause));
    }
    let mut sheet = Sheet::new(width, height)?;
    rows.into_iter()
        .try_for_each(|row| sheet.push_packed(row))?;
    let mut draft = MOVING_AI.read(&sheet, options)?;
    if sheet.has(b'W') && options.walls.is_none() {
        draft
            .remarks
            .push("read water (W) as wall; --walls @OT opens it".to_owned());
    }
    if let Some(path) = path
        && !options.gives_both_points()
    {
        take_longest_problem(&mut draft, path);
    }
    Ok(draft)
}

fn take_longest_problem(draft: &mut Draft, map: &Path) {
    let Some(path) = scenario::beside(map) else {
        return;
    };
    let name = path.file_name().unwrap_or_default().display();
    let grid = &draft.grid;
    let longest = scenario::open(&path).map(|problems| {
        let fits = |problem: &scenario::Scenario| {
            (problem.width, problem.height) == (grid.width(), grid.height())
                && problem.is_for(map, &path)
                && grid.is_open(problem.start)
                && grid.is_open(problem.goal)
        };
        problems
            .into_iter()
            .filter(fits)
            .reduce(|best, next| if next.cost > best.cost { next } else { best })
    });
    draft.remarks.push(match longest {
        Ok(Some(problem)) => {
            draft.starts = vec![Point::unlabelled(problem.start)];
            draft.ends = vec![Point::unlabelled(problem.goal)];
            format!("chose the longest problem in {name}; --start and --end set another")
        }
        Ok(None) => format!("no problem in {name} fits this map, so it was not used"),
        Err(error) => format!("{name} was not used: {}", error.headline()),
    });
}
