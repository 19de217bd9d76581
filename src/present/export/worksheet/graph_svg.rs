//! A worksheet's graph as inline SVG, in black, white and grey.
//!
//! The diagram is measured in characters, that is, in the width of one character of a node's name.

use std::io::{self, Write};

use super::edition::Edition;
use crate::model::graph::Graph;
use crate::present::diagram::{
    DiagramPoint, Embedding, NodeNumbers, TextLabel, Undrawable, VectorDiagram, VectorNode,
};
use crate::present::export::markup::escape;
use crate::present::export::svg_attributes::{RoundedRectAttributes, point_list};
use crate::present::scene::{LinkRole, Scene};
use crate::search::{LAST_STEP, Place, Rules, Run};

/// The SVG's units in one character.
const UNITS_PER_CHAR: f64 = 10.0;
const CHAR_SIZE: DiagramPoint = DiagramPoint { x: 1.0, y: 2.0 };

/// The widest that a character is printed.
const MAX_CHAR_MM: f64 = 1.9;
/// If the characters would be narrower than this beside the rules, the graph goes above the rules.
const MIN_CHAR_BESIDE_RULES_MM: f64 = 1.7;
/// The narrowest character that can be read.
const MIN_CHAR_MM: f64 = 1.0;

// The room for the graph, as `style.css` lays the page out.
const WIDTH_BESIDE_RULES_MM: f64 = 88.0;
const FULL_WIDTH_MM: f64 = 182.0;
const MAX_HEIGHT_MM: f64 = 170.0;

/// How far inside a node's rim an end's two outlines lie, in characters. The first is outside it.
const END_OUTLINE_INSETS: [f64; 2] = [-0.15, 0.2];

/// Lays out `graph`, with the h that `rules` use. A graph whose text would be small is drawn
/// tighter, and in the shape of its room on the page.
pub fn lay_out(graph: &Graph, rules: Rules) -> Result<VectorDiagram, Undrawable> {
    let embedding = Embedding::of(&rules.with_chosen_h(graph))?;
    let numbers = NodeNumbers {
        shows_h: rules.reads_h(),
        g_columns: None,
    };
    let roomy = VectorDiagram::new(&embedding, CHAR_SIZE.x, CHAR_SIZE.y, numbers)?;
    if char_width_mm(&roomy) >= MIN_CHAR_BESIDE_RULES_MM {
        return Ok(roomy);
    }
    let page = DiagramPoint {
        x: FULL_WIDTH_MM,
        y: MAX_HEIGHT_MM,
    };
    match VectorDiagram::fitted_to(page, &embedding, CHAR_SIZE, numbers) {
        Some(tight) if char_width_mm(&tight) > char_width_mm(&roomy) => Ok(tight),
        _ => Ok(roomy),
    }
}

/// Whether the graph needs the page's whole width.
pub fn is_wide(diagram: &VectorDiagram) -> bool {
    diagram.width * MIN_CHAR_BESIDE_RULES_MM > WIDTH_BESIDE_RULES_MM
}

/// Refuses a graph that cannot be printed legibly.
pub fn check_size(diagram: &VectorDiagram) -> Result<(), String> {
    if char_width_mm(diagram) < MIN_CHAR_MM {
        let error = "the graph is too large for paper: its names would be too small to read; \
                     use a smaller graph";
        return Err(error.into());
    }
    Ok(())
}

/// The printed width of a character, when the graph is as large as its room on the page allows.
fn char_width_mm(diagram: &VectorDiagram) -> f64 {
    let max_width = if is_wide(diagram) {
        FULL_WIDTH_MM
    } else {
        WIDTH_BESIDE_RULES_MM
    };
    f64::min(max_width / diagram.width, MAX_HEIGHT_MM / diagram.height).min(MAX_CHAR_MM)
}

/// A node's left, top, width and height, in the SVG's units.
pub fn node_bounds(node: &VectorNode) -> [f64; 4] {
    let top_left = (node.rect.centre - node.rect.half_size) * UNITS_PER_CHAR;
    let size = node.rect.half_size * (2.0 * UNITS_PER_CHAR);
    [top_left.x, top_left.y, size.x, size.y].map(f64::round)
}

/// Writes the whole `<svg>` element. An answer key adds the path.
pub fn write(
    graph: &Graph,
    diagram: &VectorDiagram,
    run: &Run,
    edition: Edition,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(
        out,
        r#"<svg role="img" aria-label="The graph" width="{:.1}mm" viewBox="0 0 {} {}" class="network">"#,
        char_width_mm(diagram) * diagram.width,
        diagram.width * UNITS_PER_CHAR,
        diagram.height * UNITS_PER_CHAR
    )?;
    if edition == Edition::AnswerKey {
        write_path(graph, diagram, run, out)?;
    }
    for edge in &diagram.edges {
        write_polyline(&edge.line, "edge", out)?;
        if let Some(arrowhead) = &edge.arrowhead {
            writeln!(out, r#"<polygon points="{}"/>"#, svg_points(arrowhead))?;
        }
        if let Some(cost) = &edge.cost {
            write_label(cost, "toll", out)?;
        }
    }
    for (id, node) in graph.nodes().zip(&diagram.nodes) {
        write_node(node, id.into(), run, out)?;
    }
    writeln!(out, "</svg>")
}

/// Writes a grey band under each edge of the path that `run` found.
fn write_path(
    graph: &Graph,
    diagram: &VectorDiagram,
    run: &Run,
    out: &mut dyn Write,
) -> io::Result<()> {
    let final_picture = Scene::at(run, LAST_STEP).paint_graph(graph);
    for (edge, look) in diagram.edges.iter().zip(final_picture.links) {
        if let LinkRole::Path(_) = look.role {
            write_polyline(&edge.line, "path", out)?;
        }
    }
    Ok(())
}

/// Writes a node with its name and its h. The start has a thick outline, and an end has a double
/// one.
fn write_node(node: &VectorNode, place: Place, run: &Run, out: &mut dyn Write) -> io::Result<()> {
    let is_start = run.start().place() == place;
    let class = if is_start { "start" } else { "node" };
    let outline_insets: &[f64] = if run.space().is_end(place) {
        &END_OUTLINE_INSETS
    } else {
        &[0.0]
    };
    for &inset in outline_insets {
        let half_size =
            (node.rect.half_size - DiagramPoint { x: inset, y: inset }) * UNITS_PER_CHAR;
        let top_left = node.rect.centre * UNITS_PER_CHAR - half_size;
        let geometry = RoundedRectAttributes {
            left: top_left.x,
            top: top_left.y,
            width: half_size.x * 2.0,
            height: half_size.y * 2.0,
            radius: (node.radius - inset) * UNITS_PER_CHAR,
        };
        writeln!(out, r#"<rect class="{class}" {geometry}/>"#)?;
    }
    for line in &node.name {
        write_label(line, "name", out)?;
    }
    if let Some(h) = &node.h {
        write_label(h, "h", out)?;
    }
    Ok(())
}

fn write_polyline(points: &[DiagramPoint], class: &str, out: &mut dyn Write) -> io::Result<()> {
    let points = svg_points(points);
    writeln!(out, r#"<polyline class="{class}" points="{points}"/>"#)
}

fn write_label(label: &TextLabel, class: &str, out: &mut dyn Write) -> io::Result<()> {
    let DiagramPoint { x, y } = label.rect.centre * UNITS_PER_CHAR;
    let text = escape(&label.text);
    writeln!(
        out,
        r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{text}</text>"#
    )
}

fn svg_points(points: &[DiagramPoint]) -> String {
    let scaled = points.iter().map(|&point| point * UNITS_PER_CHAR);
    point_list(scaled.map(|point| (point.x, point.y)))
}
