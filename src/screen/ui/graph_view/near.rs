//! Draws a graph at full size: each character of its diagram, and then each node's annotations.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::g_label;
use super::view::{GraphView, HeuristicDisplay, LineWeight, NodeAnnotations};
use crate::model::graph::NodeId;
use crate::model::maze::Position;
use crate::present::diagram::CellOwner;
use crate::present::scene::{LinkRole, NodeLook, Role};
use crate::screen::ui::maze_view::glyph;
use crate::search::Cost;

const MAX_G_COLUMNS: usize = 6;

pub fn draw(buf: &mut Buffer, view: GraphView<'_>, annotations: &[NodeAnnotations]) {
    for at in view.camera.window.corners() {
        draw_character(buf, view, at, annotations);
    }
    let mut labelled_cells = Vec::new();
    for node in view.graph.nodes() {
        let own = NodeAnnotations::of(node, annotations);
        draw_corners(buf, view, node, own);
        for (name, cost) in [("g", own.g), ("h*", own.true_cost)] {
            if let Some(cost) = cost {
                draw_number(buf, view, node, name, cost, &mut labelled_cells);
            }
        }
    }
}

fn draw_character(
    buf: &mut Buffer,
    view: GraphView<'_>,
    at: Position,
    annotations: &[NodeAnnotations],
) {
    let Some(cell) = view.drawing.diagram.cell(at.x as usize, at.y as usize) else {
        return;
    };
    // A hidden h becomes more of its box, so that the box keeps its size.
    let (symbol, part) = match cell.owner {
        CellOwner::H(node)
            if NodeAnnotations::of(node, annotations).h == HeuristicDisplay::Hidden =>
        {
            if is_in_bottom_border(view, node, at) {
                ("─", CellOwner::Border(node))
            } else {
                (" ", CellOwner::Name(node))
            }
        }
        part => (&*cell.glyph, part),
    };
    let (weight, style) = match part {
        CellOwner::Blank => return,
        CellOwner::Border(node) => border_style(view, node, NodeAnnotations::of(node, annotations)),
        CellOwner::Line(link) | CellOwner::Crossing { over: link, .. } => view.link_style(link),
        CellOwner::Name(node) => (LineWeight::Light, view.fill_style(node).bold()),
        CellOwner::H(node) => {
            let display = NodeAnnotations::of(node, annotations).h;
            (LineWeight::Light, h_style(view, node, at, display))
        }
        CellOwner::Cost(link) => (LineWeight::Light, cost_style(view, link)),
    };
    match weight.apply(symbol) {
        Some(weighted) => view.put(buf, at, &weighted.to_string(), style),
        None => view.put(buf, at, symbol, style),
    }
}

/// An end has a double border, as in a textbook.
fn border_style(
    view: GraphView<'_>,
    node: NodeId,
    annotations: NodeAnnotations,
) -> (LineWeight, Style) {
    let NodeLook {
        look,
        start_or_end: point,
    } = view.picture.nodes[node.index()];
    let weight = if point == Some(Role::End) {
        LineWeight::Double
    } else {
        LineWeight::Light
    };
    let style = match point.unwrap_or(look.role) {
        _ if annotations.has_cursor => view.skin.cursor(),
        Role::Floor => view.skin.muted(),
        role @ (Role::Start(_) | Role::End | Role::Path(_) | Role::Frontier | Role::Best) => {
            view.skin.outline(role)
        }
        _ => view.skin.link(LinkRole::Parent),
    };
    (weight, style)
}

fn h_style(view: GraphView<'_>, node: NodeId, at: Position, display: HeuristicDisplay) -> Style {
    let style = if is_in_bottom_border(view, node, at) {
        Style::new()
    } else {
        view.fill_style(node).not_bold()
    };
    if display == HeuristicDisplay::CrossedOut {
        style.crossed_out()
    } else {
        style
    }
}

fn cost_style(view: GraphView<'_>, link: usize) -> Style {
    if view.picture.links[link].role == LinkRole::Plain {
        Style::new()
    } else {
        Style::new().bold()
    }
}

fn is_in_bottom_border(view: GraphView<'_>, node: NodeId, at: Position) -> bool {
    let node_box = view.drawing.diagram.boxes[node.index()];
    at.y as usize + 1 == node_box.y + node_box.height
}

/// Puts the glyph of a node's role or mark in its top left corner, and a flag in its bottom right.
fn draw_corners(buf: &mut Buffer, view: GraphView<'_>, node: NodeId, annotations: NodeAnnotations) {
    let node_box = view.drawing.diagram.boxes[node.index()];
    let look = view.picture.nodes[node.index()].look;
    let symbol = glyph(look, view.skin);
    if symbol != ' ' {
        let top_left = Position::new(node_box.x as u32, node_box.y as u32);
        view.put(buf, top_left, &symbol.to_string(), view.skin.cell(look, 0));
    }
    if annotations.is_flagged {
        let bottom_right = Position::new(
            (node_box.x + node_box.width - 1) as u32,
            (node_box.y + node_box.height - 1) as u32,
        );
        view.put(buf, bottom_right, "◆", view.skin.cursor());
    }
}

/// Writes a number of a node if there is room, and adds the cells that it takes to `labelled_cells`.
fn draw_number(
    buf: &mut Buffer,
    view: GraphView<'_>,
    node: NodeId,
    name: &str,
    cost: Cost,
    labelled_cells: &mut Vec<Position>,
) {
    let value = cost.fitted(MAX_G_COLUMNS);
    let Some(label) = g_label::place(&view.drawing.diagram, node, name, &value, labelled_cells)
    else {
        return;
    };
    for (at, symbol) in label.cells().zip(label.text.chars()) {
        view.put(buf, at, &symbol.to_string(), Style::new().bold());
    }
    labelled_cells.extend(label.cells());
}
