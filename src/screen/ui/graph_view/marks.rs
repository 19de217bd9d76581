//! Picks out one of a graph's numbers, after the graph has been drawn.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::view::GraphView;
use crate::model::maze::Position;
use crate::present::diagram::CellOwner;
use crate::screen::app::watch::GraphNumber;

impl GraphView<'_> {
    /// Gives the text of `number` this style. In a drawing without costs, its line takes the style.
    pub fn restyle_number(self, buf: &mut Buffer, number: GraphNumber, style: Style) {
        let is_labelled = !self.graph.has_unit_costs() && self.camera.window.scale == 1;
        self.restyle(buf, style, |owner| match owner {
            CellOwner::H(node) => number == GraphNumber::H(node),
            CellOwner::Cost(edge) => self.is_cost_of(number, edge),
            CellOwner::Line(edge) => !is_labelled && self.is_cost_of(number, edge),
            _ => false,
        });
    }

    /// Gives the whole line of the edge that `number` is the cost of this style.
    pub fn restyle_line(self, buf: &mut Buffer, number: GraphNumber, style: Style) {
        self.restyle(buf, style, |owner| match owner {
            CellOwner::Line(edge) | CellOwner::Crossing { over: edge, .. } => {
                self.is_cost_of(number, edge)
            }
            _ => false,
        });
    }

    fn is_cost_of(self, number: GraphNumber, edge: usize) -> bool {
        number == self.drawing.diagram.edges[edge].into()
    }

    fn restyle(self, buf: &mut Buffer, style: Style, is_wanted: impl Fn(CellOwner) -> bool) {
        for (y, row) in (0..).zip(self.drawing.diagram.rows()) {
            for (x, diagram_cell) in (0..).zip(row) {
                if is_wanted(diagram_cell.owner)
                    && let Some(area) = self.camera.area_of(Position::new(x, y))
                    && let Some(cell) = buf.cell_mut(area.as_position())
                {
                    cell.set_style(Style::reset().patch(style));
                }
            }
        }
    }
}
