//! Writes a display list as an SVG file.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::display_list::{DisplayList, Primitive, RoundedRect, SquareGrid, TextAlign, TextStyle};
use super::geometry::{PixelPoint, PixelRect, Vec2};
use crate::present::export::markup::escape;
use crate::present::export::svg_attributes::{RoundedRectAttributes, point_list};
use crate::present::scene::Rgb;

const FONTS: &str = "'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace";
/// The width of a monospaced character, as a fraction of the font size.
const CHAR_WIDTH_EM: f32 = 0.6;
/// Half the height of a capital, as a fraction of the font size.
const HALF_CAP_HEIGHT_EM: f32 = 0.36;

pub fn write(list: &DisplayList, title: &str, out: &mut dyn Write) -> io::Result<()> {
    let &DisplayList { width, height, .. } = list;
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#
    )?;
    writeln!(
        out,
        r#"viewBox="0 0 {width} {height}" font-family="{FONTS}" role="img">"#
    )?;
    writeln!(out, "<title>{}</title>", escape(title))?;
    let whole_picture = PixelRect {
        x: 0,
        y: 0,
        width,
        height,
    };
    write_rect(whole_picture, list.background, out)?;
    for primitive in &list.primitives {
        write_primitive(primitive, out)?;
    }
    writeln!(out, "</svg>")
}

fn write_primitive(primitive: &Primitive, out: &mut dyn Write) -> io::Result<()> {
    match primitive {
        Primitive::Rectangle(rect, colour) => write_rect(*rect, *colour, out),
        Primitive::RoundedRectangle(rect, colour) => write_rounded_rect(*rect, *colour, out),
        Primitive::Polygon(corners, colour) => write_polygon(corners, *colour, out),
        Primitive::Polyline {
            points,
            width,
            colour,
        } => write_polyline(points, *width, *colour, out),
        Primitive::Text {
            anchor,
            style,
            text,
        } => write_text(*anchor, *style, text, out),
        Primitive::Squares(grid) => write_squares(grid, out),
    }
}

fn write_rect(rect: PixelRect, colour: Rgb, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        r#"<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>"#,
        rect.x,
        rect.y,
        rect.width,
        rect.height,
        hex(colour)
    )
}

fn write_rounded_rect(rect: RoundedRect, colour: Rgb, out: &mut dyn Write) -> io::Result<()> {
    let geometry = RoundedRectAttributes {
        left: (rect.centre.x - rect.half_size.x).into(),
        top: (rect.centre.y - rect.half_size.y).into(),
        width: (2.0 * rect.half_size.x).into(),
        height: (2.0 * rect.half_size.y).into(),
        radius: rect.radius.into(),
    };
    writeln!(out, r#"<rect {geometry} fill="{}"/>"#, hex(colour))
}

fn write_polygon(corners: &[Vec2], colour: Rgb, out: &mut dyn Write) -> io::Result<()> {
    let points = svg_points(corners);
    let fill = hex(colour);
    writeln!(out, r#"<polygon points="{points}" fill="{fill}"/>"#)
}

fn write_polyline(points: &[Vec2], width: f32, colour: Rgb, out: &mut dyn Write) -> io::Result<()> {
    let points = svg_points(points);
    let stroke = hex(colour);
    write!(
        out,
        r#"<polyline points="{points}" fill="none" stroke="{stroke}" "#
    )?;
    writeln!(
        out,
        r#"stroke-width="{width:.1}" stroke-linecap="round" stroke-linejoin="round"/>"#
    )
}

fn write_text(
    anchor: PixelPoint,
    style: TextStyle,
    text: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let font_size = style.char_width as f32 / CHAR_WIDTH_EM;
    let x = anchor.x;
    let baseline = anchor.y as f32 + font_size * HALF_CAP_HEIGHT_EM;
    let text_anchor = match style.align {
        TextAlign::Left => "start",
        TextAlign::Centre => "middle",
        TextAlign::Right => "end",
    };
    let fill = hex(style.colour);
    let text = escape(text);
    write!(
        out,
        r#"<text x="{x}" y="{baseline:.1}" font-size="{font_size:.1}" "#
    )?;
    writeln!(
        out,
        r#"text-anchor="{text_anchor}" fill="{fill}">{text}</text>"#
    )
}

/// Writes one `<path>` for each colour, to keep the file small. If there are no gaps, adjacent
/// squares of one colour are merged into a rectangle.
fn write_squares(grid: &SquareGrid, out: &mut dyn Write) -> io::Result<()> {
    let &SquareGrid {
        area, side, gap, ..
    } = grid;
    let height = side - gap;
    let mut paths_by_fill: BTreeMap<String, String> = BTreeMap::new();
    let mut y = area.y;
    for row in grid.rows() {
        let mut x = area.x;
        for merged in row.chunk_by(|left, right| gap == 0 && left == right) {
            let width = merged.len() as u32 * side - gap;
            let path = paths_by_fill.entry(hex(merged[0])).or_default();
            *path += &format!("M{x} {y}h{width}v{height}H{x}z");
            x += width + gap;
        }
        y += side;
    }
    // Anti-aliased edges would leave seams between squares that touch.
    let rendering = if gap == 0 {
        r#" shape-rendering="crispEdges""#
    } else {
        ""
    };
    for (fill, path) in paths_by_fill {
        writeln!(out, r#"<path fill="{fill}"{rendering} d="{path}"/>"#)?;
    }
    Ok(())
}

fn hex(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn svg_points(points: &[Vec2]) -> String {
    point_list(points.iter().map(|point| (point.x.into(), point.y.into())))
}
