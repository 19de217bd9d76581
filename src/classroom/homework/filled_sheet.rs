//! Reads the answer file that a worksheet's page saves.
//!
//! The page has already parsed what the student typed, so this reader guesses nothing. It refuses
//! a file that is not exactly of this form, in which all but `start` and `place` may be left out:
//!
//! ```json
//! {"mazescope_answer": 1, "sheet": 7, "name": "Ada", "starts": [{
//!   "start": "S",
//!   "steps": [{"place": "S", "g": "0", "added": [{"place": "G"}], "frontier": [{"place": "G", "value": "4"}]}],
//!   "path": {"places": ["S", "G"]},
//!   "cost": "4"
//! }]}
//! ```
//!
//! A cell is `{"x": 3, "y": 1}`, counted from the top left whatever coordinates the sheet shows. A
//! path may also be `{"moves": [{"count": 2, "direction": "R"}]}`, `{"actions": ["fill a"]}` or
//! `"no way out"`. A node is its name, and a puzzle's state its written form. Numbers are
//! strings, because their decimals say how far they were rounded.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Value;

use super::answer::{Figure, Listed, Piece, Work};
use super::marking::Kind;
use crate::files::format::ReadError;
use crate::model::maze::{Direction, Path, Position};
use crate::search::{Measure, Place, Problem, Puzzle, PuzzleKind, Rules};
use crate::support::text::excerpt;

const VERSION_KEY: &str = "mazescope_answer";
const VERSION: u64 = 1;
/// Keeps a huge count from being walked. The page allows no more.
const MAX_PATH_MOVES: u64 = 100_000;
/// How much of the file an error may repeat.
const MAX_QUOTED_COLUMNS: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSheet {
    #[serde(rename = "mazescope_answer")]
    _version: u64,
    // The number and the name say whose answer this is, and are not marked.
    #[serde(rename = "sheet")]
    _number: Option<usize>,
    #[serde(rename = "name")]
    _student: Option<String>,
    starts: Vec<SavedSearch>,
}

/// What is filled in for one start.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSearch {
    /// The start's label.
    start: String,
    #[serde(default)]
    steps: Vec<SavedStep>,
    path: Option<SavedPath>,
    cost: Option<String>,
}

/// A row of the table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedStep {
    place: SavedPlace,
    g: Option<String>,
    h: Option<String>,
    f: Option<String>,
    /// The round's limit, which is not marked.
    #[serde(rename = "limit")]
    _limit: Option<String>,
    added: Option<Vec<SavedEntry>>,
    frontier: Option<Vec<SavedEntry>>,
}

/// An item under Added or Frontier.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEntry {
    place: SavedPlace,
    /// The 4 of `X(4)`.
    value: Option<String>,
    /// Whether the student wrote it in brackets, as over the limit and so not added.
    #[serde(default)]
    cut_off: bool,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a place is not a cell or a name"
)]
enum SavedPlace {
    Cell { x: u32, y: u32 },
    Named(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedPath {
    Places(Vec<SavedPlace>),
    Moves(Vec<SavedMoves>),
    Actions(Vec<String>),
    #[serde(rename = "no way out")]
    NoWayOut,
}

/// A run of equal moves.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMoves {
    count: u32,
    direction: String,
}

/// The work in a saved sheet, or `None` if `text` is no such file.
pub fn read(text: &str, problem: &Problem, rules: Rules) -> Option<Result<Vec<Piece>, ReadError>> {
    let is_saved_sheet =
        text.trim_start().starts_with('{') && text.contains(&format!("\"{VERSION_KEY}\""));
    if !is_saved_sheet {
        return None;
    }
    Some(parse(text).and_then(|sheet| read_sheet(&sheet, problem, rules)))
}

fn parse(text: &str) -> Result<SavedSheet, ReadError> {
    let damaged = |error: serde_json::Error| damaged(&error.to_string());
    // The version comes first, because another version may have other fields.
    let untyped: Value = serde_json::from_str(text).map_err(damaged)?;
    if untyped.get(VERSION_KEY).and_then(Value::as_u64) > Some(VERSION) {
        return Err(ReadError::new(
            "this sheet was made by a newer mazescope; mark it with that version",
        ));
    }
    serde_json::from_str(text).map_err(damaged)
}

fn damaged(reason: &str) -> ReadError {
    let reason = excerpt(reason, MAX_QUOTED_COLUMNS);
    ReadError::new(format!(
        "this saved sheet is damaged: {reason}; save it again from the exercise's page"
    ))
}

/// The error for a start, a cell or a node that `problem` does not have.
fn from_another_sheet(what: &str, problem: &Problem) -> ReadError {
    let what = excerpt(what, MAX_QUOTED_COLUMNS);
    let noun = problem.noun();
    ReadError::new(format!(
        "this {noun} has no {what}, so the answer was saved from another sheet"
    ))
}

fn read_sheet(
    sheet: &SavedSheet,
    problem: &Problem,
    rules: Rules,
) -> Result<Vec<Piece>, ReadError> {
    let mut answer = Vec::new();
    let mut starts_read = HashSet::new();
    for search in &sheet.starts {
        // Starts may share a label, and then come in their order.
        let namesakes: Vec<usize> = (0..problem.start_count())
            .filter(|&start| problem.start(start).label() == search.start)
            .collect();
        // `--start` leaves some of the sheet's starts out of the problem.
        if namesakes.is_empty() {
            continue;
        }
        let Some(&start) = namesakes.iter().find(|start| !starts_read.contains(*start)) else {
            return Err(damaged("a start is listed twice"));
        };
        starts_read.insert(start);
        for work in read_search(search, problem, rules)? {
            answer.push(Piece {
                start: Some(start),
                work,
            });
        }
    }
    if starts_read.is_empty()
        && let Some(search) = sheet.starts.first()
    {
        let start = format!("start '{}'", search.start);
        return Err(from_another_sheet(&start, problem));
    }
    if answer.is_empty() {
        return Err(ReadError::new("nothing is filled in on this sheet"));
    }
    Ok(answer)
}

fn read_search(
    search: &SavedSearch,
    problem: &Problem,
    rules: Rules,
) -> Result<Vec<Work>, ReadError> {
    let mut work = Vec::new();
    if !search.steps.is_empty() {
        let steps = search.steps.iter().map(|step| read_step(step, problem));
        let order = steps.collect::<Result<_, _>>()?;
        work.push(Work::List(Some(Kind::Order), order));
    }
    if let Some(path) = &search.path {
        work.push(read_path(path, problem, rules)?);
    }
    if let Some(cost) = &search.cost {
        work.push(Work::Cost(read_number(cost)?));
    }
    Ok(work)
}

fn read_step(step: &SavedStep, problem: &Problem) -> Result<Listed, ReadError> {
    let mut listed = Listed::from(read_place(&step.place, problem)?);
    let columns = [
        (Measure::G, &step.g),
        (Measure::H, &step.h),
        (Measure::F, &step.f),
    ];
    for (measure, number) in columns {
        if let Some(number) = number {
            listed.figures.push((Some(measure), read_number(number)?));
        }
    }
    if let Some(added) = &step.added {
        listed.added = Some(read_entries(added, problem)?);
    }
    if let Some(frontier) = &step.frontier {
        listed.frontier = Some(read_entries(frontier, problem)?);
    }
    Ok(listed)
}

fn read_entries(entries: &[SavedEntry], problem: &Problem) -> Result<Vec<Listed>, ReadError> {
    let mut list = Vec::new();
    for entry in entries.iter().filter(|entry| !entry.cut_off) {
        let mut listed = Listed::from(read_place(&entry.place, problem)?);
        if let Some(value) = &entry.value {
            listed.figures.push((None, read_number(value)?));
        }
        list.push(listed);
    }
    Ok(list)
}

fn read_place(place: &SavedPlace, problem: &Problem) -> Result<Place, ReadError> {
    match place {
        &SavedPlace::Cell { x, y } => {
            let cell = Position::new(x, y);
            match problem.maze().and_then(|maze| maze.grid().get(cell)) {
                Some(_) => Ok(cell.into()),
                None => Err(from_another_sheet(&format!("cell x={x}, y={y}"), problem)),
            }
        }
        SavedPlace::Named(name) => {
            let place = match problem {
                Problem::Maze(_) => None,
                Problem::Graph(graph) => graph.find(name).map(Place::from),
                Problem::Puzzle(puzzle) => puzzle.find(name),
            };
            let noun = if problem.puzzle().is_some() {
                "state"
            } else {
                "node"
            };
            place.ok_or_else(|| from_another_sheet(&format!("{noun} '{name}'"), problem))
        }
    }
}

fn read_path(path: &SavedPath, problem: &Problem, rules: Rules) -> Result<Work, ReadError> {
    match path {
        SavedPath::NoWayOut => Ok(Work::NoWayOut),
        SavedPath::Places(places) if places.is_empty() => Err(damaged("a path has no places")),
        SavedPath::Places(places) => {
            let mut list = Vec::new();
            for place in places {
                list.push(Listed::from(read_place(place, problem)?));
            }
            Ok(Work::List(Some(Kind::Path), list))
        }
        SavedPath::Moves(runs) if rules.space_kind.has_directions() => {
            read_moves(runs).map(Work::Moves)
        }
        SavedPath::Moves(_) => Err(from_another_sheet("directions", problem)),
        SavedPath::Actions(names) => read_actions(names, problem),
    }
}

fn read_actions(names: &[String], problem: &Problem) -> Result<Work, ReadError> {
    let Some(PuzzleKind::Rules(rules)) = problem.puzzle().map(Puzzle::kind) else {
        return Err(from_another_sheet("actions", problem));
    };
    if names.len() as u64 > MAX_PATH_MOVES {
        return Err(damaged("a path is too long"));
    }
    for name in names {
        if !rules.actions.iter().any(|action| action.name == *name) {
            return Err(from_another_sheet(&format!("action '{name}'"), problem));
        }
    }
    Ok(Work::Actions(names.to_vec()))
}

fn read_moves(runs: &[SavedMoves]) -> Result<Path, ReadError> {
    let move_count: u64 = runs.iter().map(|run| u64::from(run.count)).sum();
    if move_count > MAX_PATH_MOVES {
        return Err(damaged("a path is too long"));
    }
    let mut path = Path::default();
    for run in runs {
        let direction = Direction::ALL
            .into_iter()
            .find(|direction| direction.letters() == run.direction);
        match direction {
            Some(direction) if run.count > 0 => path.push(run.count, direction),
            _ => {
                let reason = format!("'{}{}' is not a run of moves", run.count, run.direction);
                return Err(damaged(&reason));
            }
        }
    }
    Ok(path)
}

/// Reads plain digits, perhaps with a decimal point, and none of the sums that typed answers may have.
fn read_number(text: &str) -> Result<Figure, ReadError> {
    let is_plain = text.chars().all(|c| c.is_ascii_digit() || c == '.');
    match Figure::whole(text) {
        Some(number) if is_plain => Ok(number),
        _ => Err(damaged(&format!("'{text}' is not a number"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::graph::Graph;
    use crate::model::maze::Maze;
    use crate::search::Options;

    fn maze() -> Problem {
        Maze::sketch("S../.#G").into()
    }

    fn graph() -> Problem {
        let edges = [("S", "a", 1.0), ("a", "G", 2.5)];
        Problem::Graph(Graph::directed(&edges, "S", "G").unwrap())
    }

    fn read_text(text: &str, problem: &Problem) -> Option<Result<Vec<Piece>, ReadError>> {
        read(text, problem, problem.rules(Options::default()).unwrap())
    }

    /// Reads a file whose one start has these fields.
    fn read_fields(fields: &str, problem: &Problem) -> Result<Vec<Work>, String> {
        let label = problem.start(0).label();
        let text = format!(
            r#"{{"mazescope_answer": 1, "sheet": 7, "name": "Ada", "starts": [{{"start": "{label}", {fields}}}]}}"#
        );
        match read_text(&text, problem).unwrap() {
            Ok(answer) => Ok(answer.into_iter().map(|part| part.work).collect()),
            Err(error) => Err(error.to_string()),
        }
    }

    fn number(text: &str) -> Figure {
        Figure::whole(text).unwrap()
    }

    #[test]
    fn other_answers_are_left_to_other_readers() {
        for text in ["2R1D", r#"{"path": "2R1D"}"#, r#"See "mazescope_answer""#] {
            assert!(read_text(text, &maze()).is_none(), "{text}");
        }
    }

    #[test]
    fn a_row_keeps_its_numbers_and_lists_but_not_what_was_cut_off() {
        let problem = graph();
        let node = |name| Listed::from(Place::from(problem.graph().unwrap().find(name).unwrap()));
        let fields = r#""steps": [{"place": "S"}, {"place": "a", "g": "1", "f": "3.50", "limit": "2",
            "added": [{"place": "S", "cut_off": true}], "frontier": [{"place": "G", "value": "3.5"}]}],
            "path": {"places": ["S", "G"]}, "cost": "3.5""#;
        let second_row = Listed {
            figures: vec![
                (Some(Measure::G), number("1")),
                (Some(Measure::F), number("3.50")),
            ],
            added: Some(Vec::new()),
            frontier: Some(vec![Listed {
                figures: vec![(None, number("3.5"))],
                ..node("G")
            }]),
            ..node("a")
        };
        let expected = vec![
            Work::List(Some(Kind::Order), vec![node("S"), second_row]),
            Work::List(Some(Kind::Path), vec![node("S"), node("G")]),
            Work::Cost(number("3.5")),
        ];
        assert_eq!(read_fields(fields, &problem), Ok(expected));
    }

    #[test]
    fn a_maze_s_path_is_cells_or_moves_or_no_way_out() {
        let cell = Listed::from(Place::from(Position::new(2, 0)));
        let moves = Path::from_iter([Direction::Right, Direction::Right]);
        for (path, expected) in [
            (
                r#"{"places": [{"x": 2, "y": 0}]}"#,
                Work::List(Some(Kind::Path), vec![cell]),
            ),
            (
                r#"{"moves": [{"count": 2, "direction": "R"}]}"#,
                Work::Moves(moves),
            ),
            (r#""no way out""#, Work::NoWayOut),
        ] {
            let fields = format!(r#""path": {path}"#);
            assert_eq!(read_fields(&fields, &maze()), Ok(vec![expected]));
        }
    }

    #[test]
    fn what_the_page_would_not_save_is_refused() {
        for (fields, message) in [
            (r#""steps": []"#, "nothing is filled in"),
            (r#""cots": "3""#, "unknown field `cots`"),
            (r#""cost": "1+2""#, "'1+2' is not a number"),
            (r#""cost": "3", "cost": "4""#, "duplicate field"),
            (r#""cost": "3"#, "damaged"),
            (r#""path": {"places": []}"#, "no places"),
            (r#""steps": [{"place": "S"}]"#, "another sheet"),
            (r#""steps": [{"place": {"x": 3, "y": 0}}]"#, "another sheet"),
            (
                r#""path": {"moves": [{"count": 4000000000, "direction": "R"}]}"#,
                "too long",
            ),
            (
                r#""path": {"moves": [{"count": 1, "direction": "\u001b"}]}"#,
                "not a run of moves",
            ),
        ] {
            let error = read_fields(fields, &maze()).unwrap_err();
            assert!(error.contains(message), "{fields}: {error}");
            assert!(!error.contains(char::is_control), "{error:?}");
        }
    }

    #[test]
    fn another_version_or_start_is_refused() {
        for (text, message) in [
            (r#"{"mazescope_answer": 2, "rows": []}"#, "newer mazescope"),
            (
                r#"{"mazescope_answer": 1, "starts": [{"start": "Z", "cost": "1"}]}"#,
                "no start 'Z'",
            ),
        ] {
            let error = read_text(text, &graph()).unwrap().unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }
}
