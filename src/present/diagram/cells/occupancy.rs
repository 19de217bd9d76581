//! The grid on which lines are routed: what each cell holds, and what a line pays to use it.
//!
//! The penalties are what make lines look neat, as the router takes the cheapest route.

use super::boxes::{BoxPlan, CellBox, Port};
use super::heading::{CellPos, LineAxis, LineHeading};
use super::wire::WireRoute;

/// The penalties for one step of a line along one axis.
pub(super) struct StepPenalties {
    pub length: u32,
    /// For each side on which the step runs next to a box, a line or a label.
    beside_obstacle: u32,
    /// For each side on which the step passes in front of a port, which another line may need.
    beside_port: u32,
}

pub(super) const HORIZONTAL_STEP: StepPenalties = StepPenalties {
    length: 2,
    beside_obstacle: 2,
    beside_port: 3,
};
/// A vertical step costs more, because a cell is twice as tall as it is wide.
pub(super) const VERTICAL_STEP: StepPenalties = StepPenalties {
    length: 4,
    beside_obstacle: 8,
    beside_port: 10,
};
pub(super) const BEND_PENALTY: u32 = 14;
const CROSSING_PENALTY: u32 = 80;
/// A crossing is hardest to read next to a bend, a label or the end of a line.
const TIGHT_CROSSING_PENALTY: u32 = CROSSING_PENALTY * 3 / 2;

/// How many cells at each end of a line cannot be crossed: the port and the cell in front of it.
const PROTECTED_END_CELLS: usize = 2;

/// What a cell holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Occupant {
    Free,
    /// A cell that stays blank beside a label.
    LabelMargin,
    /// A cell at which a line may meet the box of the node with this index.
    Port(u16),
    /// A straight part of a line, which another line may cross at a right angle.
    Crossable(LineAxis),
    Blocked,
}

/// Room for a label on a straight part of a line.
pub(super) struct LabelRoom {
    /// The label's leftmost cell.
    pub first_cell: CellPos,
    /// The steps from the line's cell before the label to its cell after the label.
    pub steps: i32,
}

/// A canvas with its boxes, and with the lines that have been routed so far.
#[derive(Clone)]
pub(super) struct Occupancy<'a> {
    pub width: i32,
    height: i32,
    pub boxes: &'a [CellBox],
    cells: Vec<Occupant>,
}

impl<'a> Occupancy<'a> {
    /// A canvas with boxes and no lines.
    pub fn new(width: usize, height: usize, plans: &[BoxPlan], boxes: &'a [CellBox]) -> Self {
        let mut grid = Self {
            width: width as i32,
            height: height as i32,
            boxes,
            cells: vec![Occupant::Free; width * height],
        };
        for (node, (&cell_box, plan)) in boxes.iter().zip(plans).enumerate() {
            let bottom = cell_box.y + cell_box.height - 1;
            for y in cell_box.y..=bottom {
                grid.block_in_row(cell_box.x, y, cell_box.width);
            }
            for port in cell_box.ports() {
                grid.set(port.at, Occupant::Port(node as u16));
            }
            if plan.has_h_in_border {
                let left = cell_box.x + plan.h_column_in_border();
                grid.block_in_row(left, bottom, plan.h_columns);
            }
        }
        grid
    }

    fn block_in_row(&mut self, x: usize, y: usize, length: usize) {
        let first = y * self.width as usize + x;
        self.cells[first..first + length].fill(Occupant::Blocked);
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    fn index(&self, CellPos { x, y }: CellPos) -> Option<usize> {
        let is_inside = x >= 0 && y >= 0 && x < self.width && y < self.height;
        is_inside.then_some((y * self.width + x) as usize)
    }

    /// What the cell holds, or `None` if it is outside the canvas.
    pub fn get(&self, at: CellPos) -> Option<Occupant> {
        Some(self.cells[self.index(at)?])
    }

    fn set(&mut self, at: CellPos, occupant: Occupant) {
        if let Some(index) = self.index(at) {
            self.cells[index] = occupant;
        }
    }

    /// Whether a line or a label may be drawn in the cell.
    pub fn is_free(&self, at: CellPos) -> bool {
        matches!(self.get(at), Some(Occupant::Free))
    }

    /// Whether nothing is drawn in the cell.
    pub fn is_blank(&self, at: CellPos) -> bool {
        matches!(
            self.get(at),
            None | Some(Occupant::Free | Occupant::LabelMargin)
        )
    }

    pub fn is_port(&self, at: CellPos) -> bool {
        matches!(self.get(at), Some(Occupant::Port(_)))
    }

    /// The ports of a box that are unused and have a free cell in front.
    pub fn open_ports(&self, cell_box: CellBox) -> impl Iterator<Item = Port> {
        cell_box
            .ports()
            .filter(|port| self.is_port(port.at) && self.is_free(port.at.ahead(port.outwards, 1)))
    }

    /// Adds `routes` in turn, and returns their total penalty.
    pub fn add_routes<'r>(&mut self, routes: impl IntoIterator<Item = &'r WireRoute>) -> u32 {
        let mut penalty = 0;
        for route in routes {
            for cells in route.path.windows(3) {
                let heading_in = cells[0].heading_to(cells[1]);
                let heading_out = cells[1].heading_to(cells[2]);
                penalty += self
                    .step_penalty(cells[1], heading_in)
                    .unwrap_or(CROSSING_PENALTY);
                if heading_in != heading_out {
                    penalty += BEND_PENALTY;
                }
            }
            self.add_route(route);
        }
        penalty
    }

    /// Marks the cells of a line and its label as used.
    pub fn add_route(&mut self, route: &WireRoute) {
        for (index, &cell) in route.path.iter().enumerate() {
            self.set(cell, self.line_occupant(route, index));
        }
        for &cell in &route.label {
            self.set(cell, Occupant::Blocked);
        }
        for &cell in &route.label_margins {
            self.set(cell, Occupant::LabelMargin);
        }
    }

    /// What cell number `index` of a route's path becomes. Nothing may cross a line at its ends, at
    /// a bend or a crossing, or next to its label or its arrowhead.
    fn line_occupant(&self, route: &WireRoute, index: usize) -> Occupant {
        let path = &route.path;
        let arrowhead_cells = if route.has_arrow { 1 } else { 0 };
        let middle = PROTECTED_END_CELLS..path.len() - PROTECTED_END_CELLS - arrowhead_cells;
        if !middle.contains(&index) || !self.is_free(path[index]) {
            return Occupant::Blocked;
        }
        let heading = path[index - 1].heading_to(path[index]);
        let is_bend = heading != path[index].heading_to(path[index + 1]);
        let nearby = &path[index - 1..=index + 1];
        if is_bend || nearby.iter().any(|cell| route.label.contains(cell)) {
            Occupant::Blocked
        } else {
            Occupant::Crossable(heading.axis())
        }
    }

    /// What a line pays to step onto the cell `at` with this heading, or `None` if it may not.
    pub fn step_penalty(&self, at: CellPos, heading: LineHeading) -> Option<u32> {
        let penalties = match heading.axis() {
            LineAxis::Horizontal => HORIZONTAL_STEP,
            LineAxis::Vertical => VERTICAL_STEP,
        };
        let crowding_on = |side| match self.get(at.ahead(side, 1)) {
            None | Some(Occupant::Free | Occupant::LabelMargin) => 0,
            Some(Occupant::Port(_)) => penalties.beside_port,
            Some(Occupant::Crossable(_) | Occupant::Blocked) => penalties.beside_obstacle,
        };
        let extra = match self.get(at)? {
            Occupant::Free => {
                crowding_on(heading.turned_right()) + crowding_on(heading.turned_left())
            }
            Occupant::Crossable(axis) if axis != heading.axis() => self.crossing_penalty(at),
            _ => return None,
        };
        Some(penalties.length + extra)
    }

    fn crossing_penalty(&self, at: CellPos) -> u32 {
        let is_tight = LineHeading::CLOCKWISE
            .into_iter()
            .any(|side| self.get(at.ahead(side, 1)) == Some(Occupant::Blocked));
        if is_tight {
            TIGHT_CROSSING_PENALTY
        } else {
            CROSSING_PENALTY
        }
    }

    /// The room for a label of this `width`, if it fits on a line just after the cell `at`.
    pub fn label_room(&self, at: CellPos, heading: LineHeading, width: i32) -> Option<LabelRoom> {
        // A label lies along a horizontal line, and across one cell of a vertical line.
        let steps = match heading.axis() {
            LineAxis::Horizontal => width + 1,
            LineAxis::Vertical => 2,
        };
        if !(0..=steps).all(|step| self.is_free(at.ahead(heading, step))) {
            return None;
        }
        let CellPos { x, y } = at.ahead(heading, 1);
        let left = match heading.axis() {
            LineAxis::Horizontal => x.min(at.ahead(heading, width).x),
            // A label of even width can be centred in two ways.
            LineAxis::Vertical => [x - width / 2, x - (width - 1) / 2]
                .into_iter()
                .find(|&left| self.fits_with_margins(left, y, width))?,
        };
        Some(LabelRoom {
            first_cell: CellPos::new(left, y),
            steps,
        })
    }

    fn fits_with_margins(&self, left: i32, y: i32, width: i32) -> bool {
        (left..left + width).all(|x| self.is_free(CellPos::new(x, y)))
            && self.is_blank(CellPos::new(left - 1, y))
            && self.is_blank(CellPos::new(left + width, y))
    }
}
