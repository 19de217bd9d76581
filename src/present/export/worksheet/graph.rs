//! The graph in black, white and grey.

use std::io::{self, Write};

use super::Edition;
use crate::present::diagram::{Label, Point, VectorDiagram};
use crate::present::export::markup::escape;
use crate::present::scene::{LinkRole, Scene};
use crate::search::Run;

/// The width of a letter in the drawing's units.
const LETTER: f64 = 10.0;
/// The same in millimetres: the most, the least beside the rules, and the least that can be read.
const LARGEST: f64 = 1.9;
const BESIDE: f64 = 1.7;
const SMALLEST: f64 = 1.0;

/// Whether it needs the page's whole width.
pub fn is_wide(diagram: &VectorDiagram) -> bool {
    diagram.width * BESIDE > 88.0
}

fn letter_millimetres(diagram: &VectorDiagram) -> f64 {
    let room = if is_wide(diagram) { 182.0 } else { 88.0 };
    f64::min(room / diagram.width, 170.0 / diagram.height).min(LARGEST)
}

pub fn check_size(diagram: &VectorDiagram) -> Result<(), String> {
    let refusal = "the graph is too large for paper: its names would be too small to read; use a smaller graph";
    if letter_millimetres(diagram) < SMALLEST {
        Err(refusal.into())
    } else {
        Ok(())
    }
}

fn listed(points: &[Point]) -> String {
    points
        .iter()
        .map(|point| format!("{:.1},{:.1}", point.x * LETTER, point.y * LETTER))
        .collect::<Vec<_>>()
        .join(" ")
}

fn write_label(label: &Label, class: &str, out: &mut dyn Write) -> io::Result<()> {
    let Point { x, y } = label.rect.centre * LETTER;
    writeln!(
        out,
        r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{}</text>"#,
        escape(&label.text)
    )
}

pub fn write(
    diagram: &VectorDiagram,
    run: &Run,
    edition: Edition,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(
        out,
        r#"<svg role="img" aria-label="The graph" width="{:.1}mm" viewBox="0 0 {} {}" class="network">"#,
        letter_millimetres(diagram) * diagram.width,
        diagram.width * LETTER,
        diagram.height * LETTER
    )?;
    if let Some(graph) = run.problem().graph().filter(|_| edition == Edition::Key) {
        for (link, look) in diagram
            .links
            .iter()
            .zip(Scene::at(run, u32::MAX).paint_graph(graph).links)
        {
            if let LinkRole::Path(_) = look.role {
                writeln!(
                    out,
                    r#"<polyline class="path" points="{}"/>"#,
                    listed(&link.line)
                )?;
            }
        }
    }
    for link in &diagram.links {
        writeln!(
            out,
            r#"<polyline class="edge" points="{}"/>"#,
            listed(&link.line)
        )?;
        link.arrowhead
            .iter()
            .try_for_each(|head| writeln!(out, r#"<polygon points="{}"/>"#, listed(head)))?;
        write_label(&link.cost, "toll", out)?;
    }
    let ids = run
        .problem()
        .graph()
        .into_iter()
        .flat_map(|graph| graph.nodes());
    for (id, node) in ids.zip(&diagram.nodes) {
        let class = if run.start().place() == id.into() {
            "start"
        } else {
            "node"
        };
        let rims: &[f64] = if run.space().is_end(id.into()) {
            &[-0.15, 0.2]
        } else {
            &[0.0]
        };
        for &inset in rims {
            let half = (node.rect.half - Point { x: inset, y: inset }) * LETTER;
            let (Point { x, y }, size) = (node.rect.centre * LETTER - half, half * 2.0);
            write!(
                out,
                r#"<rect class="{class}" x="{x:.1}" y="{y:.1}" width="{:.1}" "#,
                size.x
            )?;
            writeln!(
                out,
                r#"height="{:.1}" rx="{:.1}"/>"#,
                size.y,
                (node.radius - inset) * LETTER
            )?;
        }
        node.name
            .iter()
            .try_for_each(|line| write_label(line, "name", out))?;
        node.h.iter().try_for_each(|h| write_label(h, "h", out))?;
    }
    writeln!(out, "</svg>")
}
