//! The maze with its coordinates, in black, white and grey, with room to write in the cells.
//!
//! It is SVG because browsers print that whole, and leave out the backgrounds of a table.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Edition, text};
use crate::model::maze::{FLOOR, Grid, Maze, Point, Position, WALL};
use crate::search::{Coordinates, Run};

/// The side of a cell in the drawing's units. The coordinates take one more row and column.
const CELL: u32 = 100;

/// Whether it needs the page's whole width.
pub fn is_wide(grid: &Grid) -> bool {
    grid.width() > 11
}

/// What stands for a point in its cell: its label, if that fits.
fn sign(point: &Point, otherwise: &str) -> String {
    if point.label.width() <= 2 {
        text(&point.label, 2)
    } else {
        otherwise.to_owned()
    }
}

fn corner(at: Position) -> (u32, u32) {
    ((at.x + 1) * CELL, (at.y + 1) * CELL)
}

pub fn write(maze: &Maze, run: &Run, edition: Edition, out: &mut dyn Write) -> io::Result<()> {
    let grid = maze.grid();
    let (columns, rows) = (grid.width() + 1, grid.height() + 1);
    let room = if is_wide(grid) { 176.0 } else { 88.0 };
    let millimetres = f64::min(room / f64::from(columns), 170.0 / f64::from(rows)).min(11.0);
    let (right, bottom) = (columns * CELL, rows * CELL);
    writeln!(
        out,
        r#"<svg role="img" aria-label="The maze" width="{:.1}mm" viewBox="0 0 {} {}" class="{}">"#,
        millimetres * f64::from(columns),
        right + 5,
        bottom + 5,
        if millimetres < 7.0 { "fine" } else { "coarse" }
    )?;
    write_cells(grid, run.rules().coordinates, out)?;
    if let Some(path) = run.path().filter(|_| edition == Edition::Key) {
        let middles = path
            .cells(run.start().place().cell())
            .map(corner)
            .map(|(x, y)| format!("{},{} ", x + 50, y + 50));
        writeln!(
            out,
            r#"<polyline class="path" points="{}"/>"#,
            middles.collect::<String>().trim_end()
        )?;
    }
    write_points(maze, run, edition, out)?;
    if edition == Edition::Key {
        for (step, place) in (1..)
            .zip(run.order())
            .filter(|&(step, place)| run.taken_at(place) == Some(step))
        {
            let (x, y) = corner(place.cell());
            let again = if run.takings(place, u32::MAX).len() > 1 {
                "+"
            } else {
                ""
            };
            writeln!(
                out,
                r#"<text class="step" x="{}" y="{}">{step}{again}</text>"#,
                x + 50,
                y + 50
            )?;
        }
    }
    writeln!(out, "</svg>")
}

fn write_cells(grid: &Grid, coordinates: Coordinates, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = (grid.width() * CELL, grid.height() * CELL);
    let [across, down] = coordinates
        .numbers(Position::new(0, 1))
        .map(|turn| coordinates.axes()[turn as usize]);
    writeln!(
        out,
        r#"<text class="axis name" x="68" y="40">{across}</text>"#
    )?;
    writeln!(
        out,
        r#"<text class="axis name" x="34" y="76">{down}</text>"#
    )?;
    let mut lines = String::new();
    for x in 0..grid.width() {
        lines += &format!("M{} {CELL}v{height}", (x + 1) * CELL);
        writeln!(
            out,
            r#"<text class="axis" x="{}" y="62">{x}</text>"#,
            (x + 1) * CELL + 50
        )?;
    }
    for y in 0..grid.height() {
        lines += &format!("M{CELL} {}h{width}", (y + 1) * CELL);
        writeln!(
            out,
            r#"<text class="axis" x="58" y="{}">{y}</text>"#,
            (y + 1) * CELL + 50
        )?;
    }
    let squares = |wanted: fn(u8) -> bool| -> String {
        let cells = grid
            .positions()
            .filter(|&at| grid.get(at).is_some_and(wanted));
        cells
            .map(corner)
            .map(|(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z"))
            .collect()
    };
    writeln!(
        out,
        r#"<path class="terrain" d="{}"/>"#,
        squares(|cell| cell > FLOOR)
    )?;
    writeln!(
        out,
        r#"<path class="wall" d="{}"/>"#,
        squares(|cell| cell == WALL)
    )?;
    writeln!(out, r#"<path class="lines" d="{lines}"/>"#)?;
    writeln!(
        out,
        r#"<rect class="frame" x="{CELL}" y="{CELL}" width="{width}" height="{height}"/>"#
    )?;
    for (at, cost) in grid
        .positions()
        .filter_map(|at| Some((at, grid.get(at).filter(|&cell| cell > FLOOR)?)))
    {
        let (x, y) = corner(at);
        writeln!(
            out,
            r#"<text class="cost" x="{}" y="{}">{cost}</text>"#,
            x + 84 - 10 * cost.ilog10(),
            y + 20
        )?;
    }
    Ok(())
}

/// A circle for the start and a square for each end. In the key, a step's number takes the label's place.
fn write_points(maze: &Maze, run: &Run, edition: Edition, out: &mut dyn Write) -> io::Result<()> {
    let start = &maze.starts()[run.start_index()];
    for (x, y) in maze.ends().iter().map(|end| corner(end.at)) {
        writeln!(
            out,
            r#"<rect class="point" x="{}" y="{}" width="76" height="76"/>"#,
            x + 12,
            y + 12
        )?;
    }
    let (x, y) = corner(start.at);
    writeln!(
        out,
        r#"<circle class="point" cx="{}" cy="{}" r="38"/>"#,
        x + 50,
        y + 50
    )?;
    let ends = maze
        .ends()
        .iter()
        .filter(|end| end.at != start.at)
        .map(|end| (end, "E"));
    for (point, otherwise) in ends.chain([(start, "S")]) {
        if edition == Edition::Exercise || run.taken_at(point.at).is_none() {
            let (x, y) = corner(point.at);
            writeln!(
                out,
                r#"<text class="label" x="{}" y="{}">{}</text>"#,
                x + 50,
                y + 50,
                sign(point, otherwise)
            )?;
        }
    }
    Ok(())
}
