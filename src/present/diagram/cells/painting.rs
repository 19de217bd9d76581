//! Draws placed boxes and routed lines with box-drawing characters.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::boxes::{BORDERS, BoxPlan, CellBox, text_width};
use super::heading::{CellPos, LineAxis, LineHeading};
use super::layout::RoutedLayout;
use super::wire::WireRoute;
use crate::model::graph::{DrawnEdge, Graph, NodeId};
use crate::present::diagram::caption::Caption;

/// What a cell of a diagram belongs to. A number is an index into the diagram's edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CellOwner {
    #[default]
    Blank,
    Border(NodeId),
    /// All of the inside of a box, except its h.
    Name(NodeId),
    H(NodeId),
    /// A line or its arrowhead.
    Line(usize),
    /// The vertical line is drawn, and the horizontal one passes behind it.
    Crossing {
        over: usize,
        under: usize,
    },
    Cost(usize),
}

/// One character cell of a diagram.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiagramCell {
    /// The glyph is empty where a wide one reaches in from the left.
    pub glyph: Cow<'static, str>,
    pub owner: CellOwner,
}

/// The cells of a diagram, as they are being drawn.
struct Canvas {
    width: usize,
    cells: Vec<DiagramCell>,
}

/// Draws `graph` as `layout` has it, on a canvas of `width` by `height` cells.
pub(super) fn paint(
    graph: &Graph,
    edges: &[DrawnEdge],
    layout: &RoutedLayout,
    width: usize,
    height: usize,
) -> Vec<DiagramCell> {
    let blank = DiagramCell {
        glyph: " ".into(),
        owner: CellOwner::Blank,
    };
    let mut canvas = Canvas {
        width,
        cells: vec![blank; width * height],
    };
    for node in graph.nodes() {
        let cell_box = layout.boxes[node.index()];
        let plan = layout.plans[node.index()];
        canvas.draw_box(node, cell_box, plan, &Caption::of(graph, node, true));
    }
    let shows_costs = !graph.has_unit_costs();
    for (index, (drawn, route)) in edges.iter().zip(&layout.routes).enumerate() {
        canvas.draw_line(index, drawn, route);
        let cost = drawn.edge.cost.to_string();
        if shows_costs && let Some(at) = route.label_start(cost.len()) {
            canvas.write(at.x as usize, at.y as usize, &cost, CellOwner::Cost(index));
        }
    }
    canvas.cells
}

impl Canvas {
    fn draw_box(&mut self, node: NodeId, cell_box: CellBox, plan: BoxPlan, caption: &Caption) {
        let left = cell_box.x;
        let top = cell_box.y;
        let bottom = top + cell_box.height - 1;
        let inner_width = cell_box.width - BORDERS;
        let h = caption.h.as_deref().filter(|h| h.len() <= plan.h_columns);

        let edge = "─".repeat(inner_width);
        self.write(left, top, &format!("╭{edge}╮"), CellOwner::Border(node));
        self.write(left, bottom, &format!("╰{edge}╯"), CellOwner::Border(node));
        let blank_row = " ".repeat(inner_width);
        let mut end_of_text = left;
        for (row, line) in (top + 1..).zip(&caption.name_lines) {
            self.write(
                left,
                row,
                &format!("│{blank_row}│"),
                CellOwner::Border(node),
            );
            self.write(left + 1, row, &blank_row, CellOwner::Name(node));
            let text_columns = text_width(line) + plan.columns_after_name();
            let column = left + 1 + (inner_width - text_columns) / 2;
            self.write(column, row, line, CellOwner::Name(node));
            end_of_text = column + text_columns;
        }

        let Some(h) = h else {
            return;
        };
        if plan.has_h_in_border {
            let column = left + plan.h_column_in_border() + (plan.h_columns - h.len()) / 2;
            self.write(column, bottom, h, CellOwner::H(node));
        } else {
            self.write(end_of_text - h.len(), bottom - 1, h, CellOwner::H(node));
        }
    }

    /// Draws the line of the edge that has this `index`, with its arrowhead.
    fn draw_line(&mut self, index: usize, drawn: &DrawnEdge, route: &WireRoute) {
        let path = &route.path;
        let last = path.len() - 1;
        self.cell_mut(path[0]).glyph = port_glyph(path[0].heading_to(path[1])).into();
        if !drawn.is_one_way {
            let outwards = path[last].heading_to(path[last - 1]);
            self.cell_mut(path[last]).glyph = port_glyph(outwards).into();
        }

        for step in 1..last {
            let heading_in = path[step - 1].heading_to(path[step]);
            let heading_out = path[step].heading_to(path[step + 1]);
            let cell = self.cell_mut(path[step]);
            if let CellOwner::Line(earlier) = cell.owner {
                cell.glyph = "│".into();
                cell.owner = crossing(index, heading_in, earlier);
                continue;
            }
            let is_arrowhead = drawn.is_one_way && step + 1 == last;
            cell.glyph = if is_arrowhead {
                arrowhead_glyph(heading_out).into()
            } else {
                line_glyph(heading_in, heading_out).into()
            };
            cell.owner = CellOwner::Line(index);
        }
    }

    fn cell_mut(&mut self, at: CellPos) -> &mut DiagramCell {
        &mut self.cells[at.y as usize * self.width + at.x as usize]
    }

    /// Writes `text` from `x`, `y` onwards. A wide glyph takes more than one cell.
    fn write(&mut self, x: usize, y: usize, text: &str, part: CellOwner) {
        let mut cells = self.cells[y * self.width + x..].iter_mut();
        for grapheme in text.graphemes(true) {
            for (offset, cell) in cells.by_ref().take(grapheme.width()).enumerate() {
                let glyph = if offset == 0 { grapheme } else { "" };
                *cell = DiagramCell {
                    glyph: glyph.to_owned().into(),
                    owner: part,
                };
            }
        }
    }
}

/// The crossing that `edge` makes when it meets the `earlier` edge with this `heading`.
fn crossing(edge: usize, heading: LineHeading, earlier: usize) -> CellOwner {
    match heading.axis() {
        LineAxis::Vertical => CellOwner::Crossing {
            over: edge,
            under: earlier,
        },
        LineAxis::Horizontal => CellOwner::Crossing {
            over: earlier,
            under: edge,
        },
    }
}

/// The glyph for a cell of a border from which a line leaves.
fn port_glyph(outwards: LineHeading) -> &'static str {
    match outwards {
        LineHeading::Right => "├",
        LineHeading::Down => "┬",
        LineHeading::Left => "┤",
        LineHeading::Up => "┴",
    }
}

fn arrowhead_glyph(heading: LineHeading) -> &'static str {
    match heading {
        LineHeading::Right => "►",
        LineHeading::Down => "▼",
        LineHeading::Left => "◄",
        LineHeading::Up => "▲",
    }
}

fn line_glyph(heading_in: LineHeading, heading_out: LineHeading) -> &'static str {
    use LineHeading::{Down, Left, Right, Up};
    match (heading_in, heading_out) {
        (Right | Left, Right | Left) => "─",
        (Down | Up, Down | Up) => "│",
        (Right, Down) | (Up, Left) => "╮",
        (Right, Up) | (Down, Left) => "╯",
        (Left, Down) | (Up, Right) => "╭",
        (Left, Up) | (Down, Right) => "╰",
    }
}
