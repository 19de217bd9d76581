//! Draws placed boxes and routed lines with box-drawing characters.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::boxes::{BORDERS, BoxPlan, CellBox, text_width};
use super::heading::{CellPos, LineAxis, LineHeading};
use super::wire::WireRoute;
use crate::model::graph::{DrawnEdge, NodeId};
use crate::present::diagram::embedding::Embedding;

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

/// The part of a canvas that has something drawn on it.
pub(super) struct PaintedArea {
    pub width: usize,
    pub height: usize,
    /// The boxes, measured from the area's own corner.
    pub boxes: Vec<CellBox>,
    pub cells: Vec<DiagramCell>,
    /// Where that corner is on the canvas, from which routes are measured.
    origin: CellPos,
}

/// Draws the boxes and the lines, and leaves out the blank margin round them.
pub(super) fn paint(
    embedding: &Embedding,
    plans: &[BoxPlan],
    boxes: Vec<CellBox>,
    routes: &[WireRoute],
) -> PaintedArea {
    let mut area = PaintedArea::blank_around(boxes, routes);
    for (node, plan) in embedding.graph.nodes().zip(plans) {
        area.draw_box(node, plan);
    }
    for (index, (drawn, route)) in embedding.edges.iter().zip(routes).enumerate() {
        area.draw_line(index, drawn, route);
    }
    area
}

impl PaintedArea {
    fn blank_around(mut boxes: Vec<CellBox>, routes: &[WireRoute]) -> Self {
        let corners = boxes
            .iter()
            .flat_map(|cell_box| [cell_box.top_left(), cell_box.bottom_right()]);
        let line_cells = routes
            .iter()
            .flat_map(|route| route.path.iter().chain(&route.label).copied());
        let mut low = CellPos::new(i32::MAX, i32::MAX);
        let mut high = CellPos::new(0, 0);
        for cell in corners.chain(line_cells) {
            low = CellPos::new(low.x.min(cell.x), low.y.min(cell.y));
            high = CellPos::new(high.x.max(cell.x), high.y.max(cell.y));
        }
        for cell_box in &mut boxes {
            cell_box.x -= low.x as usize;
            cell_box.y -= low.y as usize;
        }
        let width = (high.x + 1 - low.x) as usize;
        let height = (high.y + 1 - low.y) as usize;
        let blank = DiagramCell {
            glyph: " ".into(),
            owner: CellOwner::Blank,
        };
        Self {
            width,
            height,
            boxes,
            cells: vec![blank; width * height],
            origin: low,
        }
    }

    fn draw_box(&mut self, node: NodeId, plan: &BoxPlan) {
        let cell_box = self.boxes[node.index()];
        let left = cell_box.x;
        let top = cell_box.y;
        let bottom = top + cell_box.height - 1;
        let inner_width = cell_box.width - BORDERS;

        let edge = "─".repeat(inner_width);
        self.write(left, top, &format!("╭{edge}╮"), CellOwner::Border(node));
        self.write(left, bottom, &format!("╰{edge}╯"), CellOwner::Border(node));
        if let Some(h) = plan.h_in_border() {
            self.write(left + plan.centred_column(h), bottom, h, CellOwner::H(node));
        }

        let h_width = plan.h_after_name().map_or(0, |h| " ".len() + h.len());
        for (row, line) in (top + 1..).zip(&plan.caption.name_lines) {
            self.write(
                left,
                row,
                &"│".repeat(cell_box.width),
                CellOwner::Border(node),
            );
            self.write(
                left + 1,
                row,
                &" ".repeat(inner_width),
                CellOwner::Name(node),
            );
            let column = left + 1 + (inner_width - text_width(line) - h_width) / 2;
            self.write(column, row, line, CellOwner::Name(node));
            let is_last_line = row + 1 == bottom;
            if is_last_line && let Some(h) = plan.h_after_name() {
                self.write(column + text_width(line) + 1, row, h, CellOwner::H(node));
            }
        }
    }

    /// Draws the line of the edge that has this `index`, with its arrowhead and its cost.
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

        let (x, y) = self.column_and_row(route.label[0]);
        self.write(x, y, &drawn.edge.cost.to_string(), CellOwner::Cost(index));
    }

    /// Where a cell of the canvas is in this area.
    fn column_and_row(&self, at: CellPos) -> (usize, usize) {
        (
            (at.x - self.origin.x) as usize,
            (at.y - self.origin.y) as usize,
        )
    }

    fn cell_mut(&mut self, at: CellPos) -> &mut DiagramCell {
        let (x, y) = self.column_and_row(at);
        &mut self.cells[y * self.width + x]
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
