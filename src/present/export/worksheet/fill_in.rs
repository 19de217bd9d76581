//! Makes an exercise's page one that is filled in: a toolbar, a script, and what the script must know.
//!
//! The script, `fill_in.js`, puts fields in the blanks of the printed page, and saves the answer file
//! that `classroom::homework::filled_sheet` reads. It is told only what the printed page shows.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::sheet::{SheetFigure, Worksheet};
use super::step_table::{self, StepColumn};
use super::{graph_svg, maze_svg};
use crate::present::export::markup::escape;
use crate::search::{Coordinates, Place, Problem, Run};

const STYLE: &str = include_str!("fill_in.css");
const SCRIPT: &str = include_str!("fill_in.js");

/// Forbids every request. The empty icon keeps a browser from asking a server for one.
const NO_REQUESTS: &str = r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">"#;

/// The script removes this. `<noscript>` would stay hidden where a site's policy blocks scripts.
pub const NO_SCRIPT_NOTICE: &str = "<p id=\"no-script\"><b>To fill in this sheet, download the file \
    and open it in a browser.</b> Here it can only be read or printed, because scripts are off.</p>";

const TOOLBAR_CONTENT: &str = r#"<p id="status" role="status"></p>
<button id="undo" type="button" disabled>Undo</button>
<button id="clear" type="button">Clear</button>
<button id="save" type="button">Save answer file</button>"#;

/// The `Sheet` of `fill_in.js`, which describes these fields.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ScriptSettings<'a> {
    storage_key: String,
    number: Option<usize>,
    student: Option<&'a str>,
    place_noun: &'static str,
    problem_noun: &'static str,
    has_cells: bool,
    has_directions: bool,
    puzzle: Option<PuzzleNotation<'a>>,
    has_diagonals: bool,
    has_cut_offs: bool,
    asks_order: bool,
    asks_numbers: bool,
    columns: Vec<&'static str>,
    places: Vec<ClickTarget>,
    searches: Vec<SearchOpening<'a>>,
}

/// What the script needs to read a puzzle's states and actions.
#[derive(Serialize)]
#[serde(untagged)]
enum PuzzleNotation<'a> {
    Board {
        width: usize,
        height: usize,
    },
    Rules {
        variables: Vec<&'a str>,
        actions: Vec<&'a str>,
    },
}

/// A cell or a node of the figure.
#[derive(Serialize)]
struct ClickTarget {
    name: String,
    saved: Value,
    /// Its left, top, width and height, in the SVG's units.
    bounds: [f64; 4],
}

/// What the page gives away of one search: its start, and the step that is done for the student.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SearchOpening<'a> {
    start: &'a str,
    first_step: Option<Map<String, Value>>,
}

/// Writes what the page needs in its `<head>`.
pub fn write_head(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{NO_REQUESTS}\n<style>\n{STYLE}</style>")
}

/// Writes the toolbar and the script, which follow `sections`, the printed part of the page.
pub fn write_toolbar(sheet: &Worksheet, sections: &[u8], out: &mut dyn Write) -> io::Result<()> {
    let Some(run) = sheet.runs.first() else {
        return Ok(());
    };
    let rules = run.rules();
    let columns = step_table::columns(rules, sheet.ask);
    let settings = ScriptSettings {
        // All pages on a disk may share one storage, so the key comes from all that this one shows.
        storage_key: format!("mazescope-sheet-{:016x}", fnv1a_hash(sections)),
        number: sheet.identity.number,
        student: sheet.identity.student.as_deref(),
        place_noun: rules.place_noun(),
        problem_noun: run.problem().noun(),
        has_cells: rules.space_kind.has_cells(),
        has_directions: rules.space_kind.has_directions(),
        puzzle: puzzle_notation(&sheet.figure),
        has_diagonals: rules.diagonal,
        has_cut_offs: rules.method().cuts_off(),
        asks_order: sheet.ask.order || sheet.ask.is_empty(),
        asks_numbers: sheet.ask.numbers,
        columns: columns.iter().map(|column| column.key()).collect(),
        places: click_targets(&sheet.figure, run),
        searches: sheet
            .runs
            .iter()
            .map(|run| SearchOpening {
                start: run.start().label(),
                first_step: first_step(run, &columns),
            })
            .collect(),
    };
    let settings = escape(&serde_json::to_string(&settings)?);
    writeln!(
        out,
        r#"<div id="toolbar" hidden data-sheet="{settings}">
{TOOLBAR_CONTENT}
</div>
<script type="module">
{SCRIPT}</script>"#
    )
}

fn puzzle_notation(figure: &SheetFigure) -> Option<PuzzleNotation<'_>> {
    match figure {
        SheetFigure::Maze(_) | SheetFigure::Graph(..) => None,
        SheetFigure::Tiles(tiles) => Some(PuzzleNotation::Board {
            width: tiles.start().width(),
            height: tiles.start().height(),
        }),
        SheetFigure::Rules(rules) => Some(PuzzleNotation::Rules {
            variables: rules
                .variables
                .iter()
                .map(|variable| &*variable.name)
                .collect(),
            actions: rules.actions.iter().map(|action| &*action.name).collect(),
        }),
    }
}

fn click_targets(figure: &SheetFigure, run: &Run) -> Vec<ClickTarget> {
    let target = |place: Place, bounds| ClickTarget {
        name: run.space().name(place),
        saved: saved_place(place, run.problem()),
        bounds,
    };
    match figure {
        SheetFigure::Maze(maze) => maze
            .grid()
            .positions()
            .map(|cell| target(cell.into(), maze_svg::cell_bounds(cell)))
            .collect(),
        SheetFigure::Graph(graph, diagram) => graph
            .nodes()
            .zip(&diagram.nodes)
            .map(|(id, node)| target(id.into(), graph_svg::node_bounds(node)))
            .collect(),
        // The states of a puzzle are not on the page, and so are typed.
        SheetFigure::Tiles(_) | SheetFigure::Rules(_) => Vec::new(),
    }
}

/// A place as the answer file has it.
fn saved_place(place: Place, problem: &Problem) -> Value {
    match problem {
        Problem::Maze(_) => json!(place.as_cell().map(|at| json!({"x": at.x, "y": at.y}))),
        Problem::Graph(graph) => json!(place.as_node().map(|node| graph.name(node))),
        Problem::Puzzle(puzzle) => json!(puzzle.name(place, Coordinates::Xy)),
    }
}

/// The place and the numbers of the table's first row, as the answer file has them.
fn first_step(run: &Run, columns: &[StepColumn]) -> Option<Map<String, Value>> {
    let taken = run.step(1)?.taken;
    let mut row = Map::new();
    let place = saved_place(taken.at, run.problem());
    row.insert(StepColumn::Taken.key().into(), place);
    for &column in columns {
        if let StepColumn::Number(measure) = column
            && let Some(value) = taken.value(measure)
        {
            row.insert(column.key().into(), value.to_f64().to_string().into());
        }
    }
    Some(row)
}

/// The 64-bit FNV-1a hash, which unlike the standard library's is the same in every build.
fn fnv1a_hash(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    bytes.iter().fold(OFFSET_BASIS, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(PRIME)
    })
}
