//! A figure as SVG.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::figure::{Align, Area, Figure, Shape};
use crate::present::export::markup::escape;
use crate::present::scene::Rgb;

const FONTS: &str = "'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace";
/// A monospaced letter's width, and half the height of a capital, as parts of the font's size.
const PITCH: f32 = 0.6;
const MIDDLE: f32 = 0.36;

fn hex(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn listed(points: &[(f32, f32)]) -> String {
    points
        .iter()
        .map(|(x, y)| format!("{x:.1},{y:.1}"))
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn write(figure: &Figure, title: &str, out: &mut dyn Write) -> io::Result<()> {
    let &Figure {
        width,
        height,
        paper,
        ..
    } = figure;
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#
    )?;
    writeln!(
        out,
        r#"viewBox="0 0 {width} {height}" font-family="{FONTS}" role="img">"#
    )?;
    writeln!(out, "<title>{}</title>", escape(title))?;
    write_shape(
        &Shape::Rectangle(
            Area {
                x: 0,
                y: 0,
                width,
                height,
            },
            paper,
        ),
        out,
    )?;
    figure
        .shapes
        .iter()
        .try_for_each(|shape| write_shape(shape, out))?;
    writeln!(out, "</svg>")
}

fn write_shape(shape: &Shape, out: &mut dyn Write) -> io::Result<()> {
    match shape {
        &Shape::Rectangle(
            Area {
                x,
                y,
                width,
                height,
            },
            colour,
        ) => {
            writeln!(
                out,
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
                hex(colour)
            )
        }
        Shape::Polygon(corners, colour) => {
            writeln!(
                out,
                r#"<polygon points="{}" fill="{}"/>"#,
                listed(corners),
                hex(*colour)
            )
        }
        Shape::Line {
            points,
            width,
            colour,
        } => {
            write!(
                out,
                r#"<polyline points="{}" fill="none" stroke="{}" "#,
                listed(points),
                hex(*colour)
            )?;
            writeln!(
                out,
                r#"stroke-width="{width:.1}" stroke-linecap="round" stroke-linejoin="round"/>"#
            )
        }
        &Shape::Plate {
            centre: (x, y),
            half: (dx, dy),
            radius,
            colour,
        } => {
            write!(
                out,
                r#"<rect x="{:.1}" y="{:.1}" width="{:.1}" "#,
                x - dx,
                y - dy,
                2.0 * dx
            )?;
            writeln!(
                out,
                r#"height="{:.1}" rx="{radius:.1}" fill="{}"/>"#,
                2.0 * dy,
                hex(colour)
            )
        }
        Shape::Text { x, y, pen, text } => {
            let size = pen.pitch as f32 / PITCH;
            let anchor = match pen.align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            write!(
                out,
                r#"<text x="{x}" y="{:.1}" font-size="{size:.1}" "#,
                *y as f32 + size * MIDDLE
            )?;
            writeln!(
                out,
                r#"text-anchor="{anchor}" fill="{}">{}</text>"#,
                hex(pen.colour),
                escape(text)
            )
        }
        Shape::Squares {
            area,
            side,
            gap,
            colours,
        } => write_squares(*area, *side, *gap, colours, out),
    }
}

/// One path for each colour, in which neighbours with no gap between them are one rectangle.
fn write_squares(
    area: Area,
    side: u32,
    gap: u32,
    colours: &[Rgb],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut paths: BTreeMap<String, String> = BTreeMap::new();
    for (row, y) in colours
        .chunks((area.width / side) as usize)
        .zip((area.y..).step_by(side as usize))
    {
        let mut x = area.x;
        for run in row.chunk_by(|left, right| gap == 0 && left == right) {
            let (width, height) = (run.len() as u32 * side - gap, side - gap);
            *paths.entry(hex(run[0])).or_default() += &format!("M{x} {y}h{width}v{height}H{x}z");
            x += width + gap;
        }
    }
    // Smoothed edges would leave seams between squares that touch.
    let rendering = if gap == 0 {
        r#" shape-rendering="crispEdges""#
    } else {
        ""
    };
    paths.iter().try_for_each(|(fill, path)| {
        writeln!(out, r#"<path fill="{fill}"{rendering} d="{path}"/>"#)
    })
}
