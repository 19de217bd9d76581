//! Boxes that have been placed, with a route for every line between them.

use super::boxes::{BoxPlan, CellBox};
use super::heading::CellPos;
use super::occupancy::Occupancy;
use super::routing;
use super::wire::{Wire, WireRoute};

/// All of a diagram but its text. The lists follow the graph's nodes and its drawn edges.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct RoutedLayout {
    pub plans: Vec<BoxPlan>,
    pub boxes: Vec<CellBox>,
    pub routes: Vec<WireRoute>,
}

impl RoutedLayout {
    /// Routes `wires` between boxes whose top left corners are at `corners`, measured from anywhere.
    /// The boxes stand in the middle of a canvas of `width` by `height` cells.
    ///
    /// There is no layout if the boxes do not fit, two of them clash, or a wire finds no route.
    pub fn with_boxes_at(
        corners: &[CellPos],
        plans: &[BoxPlan],
        wires: &[Wire],
        width: usize,
        height: usize,
    ) -> Option<Self> {
        let bounds = CellBounds::of_boxes_at(corners, plans);
        let left = width.checked_sub(bounds.width())? / 2;
        let top = height.checked_sub(bounds.height())? / 2;
        let mut boxes: Vec<CellBox> = Vec::new();
        for (corner, plan) in corners.iter().zip(plans) {
            let within = corner.shifted(bounds.low.negated());
            let placed = plan.at(left + within.x as usize, top + within.y as usize);
            if boxes.iter().any(|other| other.clashes_with(placed)) {
                return None;
            }
            boxes.push(placed);
        }
        let grid = Occupancy::new(width, height, plans, &boxes);
        let mut routes = routing::route_all(&grid, wires)?;
        routing::rip_up_and_reroute(&grid, wires, &mut routes);
        Some(Self {
            plans: plans.to_vec(),
            boxes,
            routes,
        })
    }

    /// Moves everything up and left until no blank margin is left. Returns where it all was.
    pub fn trim(&mut self) -> CellBounds {
        let corners = self
            .boxes
            .iter()
            .flat_map(|cell_box| [cell_box.top_left(), cell_box.bottom_right()]);
        let line_cells = self
            .routes
            .iter()
            .flat_map(|route| route.path.iter().chain(&route.label).copied());
        let bounds = CellBounds::around(corners.chain(line_cells));
        for cell_box in &mut self.boxes {
            cell_box.x -= bounds.low.x as usize;
            cell_box.y -= bounds.low.y as usize;
        }
        for route in &mut self.routes {
            *route = route.shifted(bounds.low.negated());
        }
        bounds
    }
}

/// The top left and the bottom right cell of a rectangle.
#[derive(Clone, Copy)]
pub(super) struct CellBounds {
    pub low: CellPos,
    pub high: CellPos,
}

impl CellBounds {
    pub fn around(cells: impl IntoIterator<Item = CellPos>) -> Self {
        let mut cells = cells.into_iter();
        let mut low = cells.next().unwrap_or(CellPos::new(0, 0));
        let mut high = low;
        for cell in cells {
            low = CellPos::new(low.x.min(cell.x), low.y.min(cell.y));
            high = CellPos::new(high.x.max(cell.x), high.y.max(cell.y));
        }
        Self { low, high }
    }

    pub fn of_boxes_at(corners: &[CellPos], plans: &[BoxPlan]) -> Self {
        let boxes = corners.iter().zip(plans);
        Self::around(boxes.flat_map(|(&at, plan)| [at, at.shifted(plan.at(0, 0).bottom_right())]))
    }

    pub const fn width(self) -> usize {
        (self.high.x + 1 - self.low.x) as usize
    }

    pub const fn height(self) -> usize {
        (self.high.y + 1 - self.low.y) as usize
    }
}
