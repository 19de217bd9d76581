//! Draws a graph that is shrunk, so that each character stands for several of its diagram's. Only
//! the lines and the starts of the names are kept.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::view::{GraphView, LineWeight, NodeAnnotations};
use crate::model::graph::NodeId;
use crate::model::maze::Position;
use crate::present::diagram::{CellDiagram, CellOwner, DiagramCell};
use crate::screen::ui::paint;
use crate::support::text::clipped;

const MIN_NAME_COLUMNS: usize = 2;

pub fn draw(buf: &mut Buffer, view: GraphView<'_>, annotations: &[NodeAnnotations]) {
    // Where lines share a character, the heavier is drawn later and so is seen.
    for weight in [LineWeight::Light, LineWeight::Heavy, LineWeight::Double] {
        draw_lines(buf, view, weight);
    }
    for node in view.graph.nodes() {
        draw_name(buf, view, node, NodeAnnotations::of(node, annotations));
    }
}

/// Draws the lines that have the `wanted` weight.
fn draw_lines(buf: &mut Buffer, view: GraphView<'_>, wanted: LineWeight) {
    let diagram = &view.drawing.diagram;
    for (y, row) in diagram.rows().enumerate() {
        for (x, DiagramCell { glyph, owner: part }) in row.iter().enumerate() {
            let (link, symbol) = match *part {
                CellOwner::Line(link) | CellOwner::Crossing { over: link, .. } => {
                    (link, glyph.as_ref())
                }
                CellOwner::Cost(link) => match line_under_cost(diagram, x, y, link) {
                    Some(symbol) => (link, symbol),
                    None => continue,
                },
                _ => continue,
            };
            let (weight, style) = view.link_style(link);
            if weight == wanted
                && let Some(weighted) = weight.apply(symbol)
            {
                let at = Position::new(x as u32, y as u32);
                view.put(buf, at, &weighted.to_string(), style);
            }
        }
    }
}

/// The character of line that a character of a cost covers. A cost beside its line covers none.
fn line_under_cost(diagram: &CellDiagram, x: usize, y: usize, link: usize) -> Option<&'static str> {
    let part_at = |x, y| diagram.cell(x, y).map(|cell| cell.owner);
    let line = Some(CellOwner::Line(link));
    if part_at(x, y.wrapping_sub(1)) == line || part_at(x, y + 1) == line {
        return Some("│");
    }
    let left_of_cost = (0..x)
        .rev()
        .filter_map(|x| part_at(x, y))
        .find(|&part| part != CellOwner::Cost(link));
    (left_of_cost == line).then_some("─")
}

/// Writes as much of a node's name as its shrunk box has room for.
fn draw_name(buf: &mut Buffer, view: GraphView<'_>, node: NodeId, annotations: NodeAnnotations) {
    let camera = view.camera;
    let Some(centre) = view.drawing.centre(node).and_then(|at| camera.area_of(at)) else {
        return;
    };
    let box_with_margins = view.drawing.diagram.boxes[node.index()].width + 2;
    let columns = box_with_margins.div_ceil(camera.window.scale as usize);
    let name = clipped(view.graph.name(node), columns.max(MIN_NAME_COLUMNS));

    // The name is centred on the node, as far as the edges of the pane allow.
    let width = name.width() as u16;
    let centred_x = centre.x.saturating_sub(width / 2);
    let max_x = camera.room.right().saturating_sub(width);
    let x = centred_x.min(max_x).max(camera.room.x);
    let area = Rect { x, width, ..centre }.intersection(camera.room);

    let style = if annotations.has_cursor {
        view.skin.cursor()
    } else {
        view.fill_style(node).bold()
    };
    paint::line(buf, area, Span::styled(name, Style::reset().patch(style)));
}
