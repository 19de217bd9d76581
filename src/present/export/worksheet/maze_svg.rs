//! A worksheet's maze as inline SVG, in black, white and grey, with coordinates along two sides and
//! room to write in the cells.
//!
//! It is not an HTML table, because browsers leave out a table's backgrounds when they print.

use std::fmt::Display;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::edition::Edition;
use crate::model::maze::{FLOOR, Grid, Maze, Point, Position, WALL};
use crate::present::export::markup::escape_excerpt;
use crate::search::{Coordinates, LAST_STEP, Run};

/// The side of a cell in the SVG's units. The coordinates take one more row and column of cells.
const CELL: u32 = 100;
/// Keeps the frame's line inside the SVG at the right and the bottom.
const FRAME_MARGIN: u32 = 5;
/// Half the width of a start's circle and of an end's square.
const MARKER_RADIUS: u32 = 38;
/// A start's or an end's label fits in its cell up to this width.
const MAX_LABEL_COLUMNS: usize = 2;

// The names of the axes share the top left cell, each on the side of its own numbers.
const HORIZONTAL_AXIS_NAME: SvgPoint = SvgPoint::new(68, 40);
const VERTICAL_AXIS_NAME: SvgPoint = SvgPoint::new(34, 76);
// The numbers of the columns and rows are a little off the centre of their cells, towards the maze.
const COLUMN_NUMBERS_Y: u32 = 62;
const ROW_NUMBERS_X: u32 = 58;
/// The centre of a one-digit terrain cost, from the top left corner of its cell.
const COST_OFFSET: SvgPoint = SvgPoint::new(84, 20);
/// About half the width of a digit of a terrain cost.
const HALF_COST_DIGIT: u32 = 10;

/// A maze with more columns than this goes above the rules.
const MAX_COLUMNS_BESIDE_RULES: u32 = 11;
/// The width of the left column of `.beside` in `style.css`.
const WIDTH_BESIDE_RULES_MM: f64 = 88.0;
/// The width of a maze above the rules. It is a little less than the page's 182 mm of text.
const FULL_WIDTH_MM: f64 = 176.0;
/// The greatest height that leaves the page room for its heading and the legend.
const MAX_HEIGHT_MM: f64 = 170.0;
/// A small maze is not enlarged beyond cells of this side.
const MAX_CELL_MM: f64 = 11.0;
/// A maze whose cells are narrower than this gets the class `fine`. For that class, `style.css`
/// makes the text fill more of each cell, so that it can still be read.
const SMALL_CELL_MM: f64 = 7.0;

/// A point in the SVG's units.
#[derive(Clone, Copy)]
struct SvgPoint {
    x: u32,
    y: u32,
}

impl SvgPoint {
    const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    fn top_left_of(cell: Position) -> Self {
        Self::new((cell.x + 1) * CELL, (cell.y + 1) * CELL)
    }

    fn centre_of(cell: Position) -> Self {
        let corner = Self::top_left_of(cell);
        Self::new(corner.x + CELL / 2, corner.y + CELL / 2)
    }
}

/// Whether the maze needs the page's whole width.
pub fn is_wide(grid: &Grid) -> bool {
    grid.width() > MAX_COLUMNS_BESIDE_RULES
}

/// A cell's left, top, width and height, in the SVG's units.
pub fn cell_bounds(cell: Position) -> [f64; 4] {
    let corner = SvgPoint::top_left_of(cell);
    [corner.x, corner.y, CELL, CELL].map(f64::from)
}

/// Writes the whole `<svg>` element. An answer key adds the path and the number of each step.
pub fn write(maze: &Maze, run: &Run, edition: Edition, out: &mut dyn Write) -> io::Result<()> {
    let grid = maze.grid();
    let start = &maze.starts()[run.start_index()];
    write_opening_tag(grid, out)?;
    write_axes(grid, run.rules().coordinates, out)?;
    write_cells(grid, out)?;
    write_terrain_costs(grid, out)?;
    if edition == Edition::AnswerKey {
        write_path(start.at, run, out)?;
    }
    write_markers(start, maze.ends(), out)?;

    // In the answer key, a cell that was taken shows the step's number in place of its label.
    let shows_label = |at: Position| edition == Edition::Exercise || run.taken_at(at).is_none();
    for end in maze.ends() {
        if end.at != start.at && shows_label(end.at) {
            write_label(end, "E", out)?;
        }
    }
    if shows_label(start.at) {
        write_label(start, "S", out)?;
    }
    if edition == Edition::AnswerKey {
        write_step_numbers(run, out)?;
    }
    writeln!(out, "</svg>")
}

/// Writes the `<svg>` tag, which scales the maze to the room that it has on the page.
fn write_opening_tag(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    let columns = grid.width() + 1;
    let rows = grid.height() + 1;
    let max_width = if is_wide(grid) {
        FULL_WIDTH_MM
    } else {
        WIDTH_BESIDE_RULES_MM
    };
    let cell_mm = (max_width / f64::from(columns))
        .min(MAX_HEIGHT_MM / f64::from(rows))
        .min(MAX_CELL_MM);
    let class = if cell_mm < SMALL_CELL_MM {
        "fine"
    } else {
        "coarse"
    };
    writeln!(
        out,
        r#"<svg role="img" aria-label="The maze" width="{:.1}mm" viewBox="0 0 {} {}" class="{class}">"#,
        cell_mm * f64::from(columns),
        columns * CELL + FRAME_MARGIN,
        rows * CELL + FRAME_MARGIN,
    )
}

/// Writes the names of the axes in the top left corner, and the number of each column and row.
fn write_axes(grid: &Grid, coordinates: Coordinates, out: &mut dyn Write) -> io::Result<()> {
    let [first_axis, second_axis] = coordinates.axes();
    let (horizontal, vertical) = match coordinates {
        Coordinates::Xy | Coordinates::XyUp => (first_axis, second_axis),
        Coordinates::RowCol => (second_axis, first_axis),
    };
    write_text("axis name", HORIZONTAL_AXIS_NAME, horizontal, out)?;
    write_text("axis name", VERTICAL_AXIS_NAME, vertical, out)?;
    for x in 0..grid.width() {
        let column = SvgPoint::centre_of(Position::new(x, 0));
        write_text("axis", SvgPoint::new(column.x, COLUMN_NUMBERS_Y), x, out)?;
    }
    for y in 0..grid.height() {
        let row = SvgPoint::centre_of(Position::new(0, y));
        let number = coordinates.in_grid(grid).row_number(y);
        write_text("axis", SvgPoint::new(ROW_NUMBERS_X, row.y), number, out)?;
    }
    Ok(())
}

/// Writes the terrain, the walls, the grid lines and the frame.
fn write_cells(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    let terrain = squares_where(grid, is_terrain);
    let walls = squares_where(grid, |value| value == WALL);
    writeln!(out, r#"<path class="terrain" d="{terrain}"/>"#)?;
    writeln!(out, r#"<path class="wall" d="{walls}"/>"#)?;

    let width = grid.width() * CELL;
    let height = grid.height() * CELL;
    let mut lines = String::new();
    for column in 1..=grid.width() {
        lines += &format!("M{} {CELL}v{height}", column * CELL);
    }
    for row in 1..=grid.height() {
        lines += &format!("M{CELL} {}h{width}", row * CELL);
    }
    writeln!(out, r#"<path class="lines" d="{lines}"/>"#)?;
    writeln!(
        out,
        r#"<rect class="frame" x="{CELL}" y="{CELL}" width="{width}" height="{height}"/>"#
    )
}

/// Whether a cell is terrain, which costs more to enter than floor. A cell's value is its cost.
fn is_terrain(value: u8) -> bool {
    value > FLOOR
}

/// SVG path data with a square for each cell whose value `is_wanted`.
fn squares_where(grid: &Grid, is_wanted: fn(u8) -> bool) -> String {
    grid.positions()
        .filter(|&at| grid.get(at).is_some_and(is_wanted))
        .map(SvgPoint::top_left_of)
        .map(|SvgPoint { x, y }| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z"))
        .collect()
}

/// Writes each costly cell's cost in its top right corner.
fn write_terrain_costs(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    for at in grid.positions() {
        if let Some(cost) = grid.get(at)
            && is_terrain(cost)
        {
            let corner = SvgPoint::top_left_of(at);
            // The text is centred, so each extra digit moves it left.
            let extra_digits = cost.ilog10();
            let x = corner.x + COST_OFFSET.x - HALF_COST_DIGIT * extra_digits;
            let centre = SvgPoint::new(x, corner.y + COST_OFFSET.y);
            write_text("cost", centre, cost, out)?;
        }
    }
    Ok(())
}

/// Writes the path that `run` found, if any, as a grey band.
fn write_path(start: Position, run: &Run, out: &mut dyn Write) -> io::Result<()> {
    let Some(path) = run.path() else {
        return Ok(());
    };
    let centres: Vec<String> = path
        .cells(start)
        .map(SvgPoint::centre_of)
        .map(|SvgPoint { x, y }| format!("{x},{y}"))
        .collect();
    let points = centres.join(" ");
    writeln!(out, r#"<polyline class="path" points="{points}"/>"#)
}

/// Writes a square for each end and a circle for the start.
fn write_markers(start: &Point, ends: &[Point], out: &mut dyn Write) -> io::Result<()> {
    let side = 2 * MARKER_RADIUS;
    for end in ends {
        let centre = SvgPoint::centre_of(end.at);
        let left = centre.x - MARKER_RADIUS;
        let top = centre.y - MARKER_RADIUS;
        writeln!(
            out,
            r#"<rect class="point" x="{left}" y="{top}" width="{side}" height="{side}"/>"#
        )?;
    }
    let SvgPoint { x, y } = SvgPoint::centre_of(start.at);
    writeln!(
        out,
        r#"<circle class="point" cx="{x}" cy="{y}" r="{MARKER_RADIUS}"/>"#
    )
}

/// Writes the label of a start or an end in its cell, or `fallback` if the label is too wide.
fn write_label(point: &Point, fallback: &str, out: &mut dyn Write) -> io::Result<()> {
    let label = if point.label.width() <= MAX_LABEL_COLUMNS {
        escape_excerpt(&point.label, MAX_LABEL_COLUMNS)
    } else {
        fallback.to_owned()
    };
    write_text("label", SvgPoint::centre_of(point.at), label, out)
}

/// Writes in each cell the first step that took it, with a `+` if a later step did too.
fn write_step_numbers(run: &Run, out: &mut dyn Write) -> io::Result<()> {
    for (step, place) in (1..).zip(run.order()) {
        if run.taken_at(place) == Some(step)
            && let Some(cell) = place.as_cell()
        {
            let is_taken_again = run.steps_taking(place, LAST_STEP).len() > 1;
            let suffix = if is_taken_again { "+" } else { "" };
            let centre = SvgPoint::centre_of(cell);
            write_text("step", centre, format_args!("{step}{suffix}"), out)?;
        }
    }
    Ok(())
}

/// Writes a `<text>` element. `text` must already be escaped.
fn write_text(
    class: &str,
    centre: SvgPoint,
    text: impl Display,
    out: &mut dyn Write,
) -> io::Result<()> {
    let SvgPoint { x, y } = centre;
    writeln!(
        out,
        r#"<text class="{class}" x="{x}" y="{y}">{text}</text>"#
    )
}
