//! A diagram in a terminal's cells: boxes, joined by right-angled lines that never merge and that
//! each carry their own cost.
//!
//! The method is that of a circuit board, *place and route*. Begin reading at [`CellDiagram::new`].
//!
//! 1. `boxes` works out the size of each node's box.
//! 2. `placement` moves the boxes apart and into line, by simulated annealing.
//! 3. `routing` finds the lines one at a time, each by the A* in `line_search`. The `occupancy` grid
//!    says which cells are still free, and what a line pays to use them.
//! 4. `painting` turns the boxes and lines into glyphs.
//!
//! Steps 2 and 3 are tried several times, and on ever larger canvases while they fail.

mod boxes;
mod heading;
mod line_search;
mod occupancy;
mod painting;
mod placement;
mod routing;
mod wire;

pub use boxes::CellBox;
pub use painting::{CellOwner, DiagramCell};

use super::embedding::Embedding;
use super::limits::Undrawable;
use crate::model::graph::{DrawnEdge, NodeId};
use boxes::{BoxPlan, Spacing};
use occupancy::Occupancy;
use placement::PlacementAttempt;
use wire::{Wire, WireRoute};

/// The first canvas is no larger than this, however much room is offered.
const MAX_FIRST_WIDTH: usize = 600;
const MAX_FIRST_HEIGHT: usize = 200;
const MAX_CANVAS_CELLS: usize = 120_000;
const MAX_FAILED_CANVASES: usize = 6;
/// A canvas grows towards this many columns for each row.
const COLUMNS_PER_ROW: usize = 3;
/// Boxes are padded if the canvas has this many times the area that they need.
const SLACK_FOR_PADDING: usize = 2;
/// A diagram that is too large for the room offered must be panned anyway, so it gets this many
/// times the area that it needs.
const SLACK_WHEN_PANNED: usize = 3;
/// A guess at how many cells a line takes, apart from its cost and its detours.
const TYPICAL_LINE_CELLS: usize = 8;

/// The attempts on one canvas are this divided by the graph's size, as each takes longer on a
/// larger graph.
const ATTEMPT_BUDGET: usize = 400;
const MAX_ATTEMPTS: usize = 24;

/// A graph's drawing as rows of character cells. It has no blank margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellDiagram {
    pub width: usize,
    pub height: usize,
    /// One box for each node of the graph, in order.
    pub boxes: Vec<CellBox>,
    pub edges: Vec<DrawnEdge>,
    cells: Vec<DiagramCell>,
}

impl CellDiagram {
    /// A diagram within `width` by `height` cells if one is found, and otherwise a larger one.
    pub fn new(
        embedding: &Embedding,
        width: usize,
        height: usize,
        shows_h: bool,
    ) -> Result<Self, Undrawable> {
        let wires: Vec<Wire> = embedding.edges.iter().map(Wire::of).collect();
        let padded = BoxPlan::for_each_node(embedding, shows_h, Spacing::Padded);
        let tight = BoxPlan::for_each_node(embedding, shows_h, Spacing::Tight);
        let padded_area = area_needed(&padded, &wires);
        let tight_area = area_needed(&tight, &wires);

        let mut width = width.clamp(1, MAX_FIRST_WIDTH);
        let mut height = height.clamp(1, MAX_FIRST_HEIGHT);
        let mut min_area = tight_area;
        let mut failed_canvases = 0;
        while failed_canvases < MAX_FAILED_CANVASES && width * height <= MAX_CANVAS_CELLS {
            let area = width * height;
            let plans = if area >= SLACK_FOR_PADDING * padded_area {
                &padded
            } else {
                &tight
            };
            let is_too_narrow = plans.iter().any(|plan| plan.width > width);
            let is_too_low = plans.iter().any(|plan| plan.height > height);
            if !is_too_narrow && !is_too_low && area >= min_area {
                let first_attempt = PlacementAttempt {
                    width,
                    height,
                    number: 0,
                    failed_canvases,
                };
                if let Some(layout) = best_layout(embedding, plans, &wires, first_attempt) {
                    return Ok(Self::painted(embedding, plans, layout));
                }
                failed_canvases += 1;
                // The next canvas that is tried is at least half as large again.
                min_area = area * 3 / 2;
            }
            min_area = min_area.max(SLACK_WHEN_PANNED * tight_area);
            if is_too_narrow || width < COLUMNS_PER_ROW * height {
                width += COLUMNS_PER_ROW;
            } else {
                height += 1;
            }
        }
        Err(Undrawable::TooTangled)
    }

    fn painted(embedding: &Embedding, plans: &[BoxPlan], layout: RoutedLayout) -> Self {
        let painted = painting::paint(embedding, plans, layout.boxes, &layout.routes);
        Self {
            width: painted.width,
            height: painted.height,
            boxes: painted.boxes,
            edges: embedding.edges.clone(),
            cells: painted.cells,
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[DiagramCell]> {
        self.cells.chunks(self.width)
    }

    pub fn cell(&self, x: usize, y: usize) -> Option<&DiagramCell> {
        self.rows().nth(y)?.get(x)
    }

    /// The node whose box covers this cell.
    pub fn node_at(&self, x: usize, y: usize) -> Option<NodeId> {
        match self.cell(x, y)?.owner {
            CellOwner::Border(node) | CellOwner::Name(node) | CellOwner::H(node) => Some(node),
            CellOwner::Blank
            | CellOwner::Line(_)
            | CellOwner::Crossing { .. }
            | CellOwner::Cost(_) => None,
        }
    }
}

/// Boxes that have been placed, with a route for every wire between them.
struct RoutedLayout {
    boxes: Vec<CellBox>,
    routes: Vec<WireRoute>,
    /// The total for length, bends, crossings and crowding. Lower is neater.
    penalty: u32,
}

/// A rough count of the cells that a diagram needs.
fn area_needed(plans: &[BoxPlan], wires: &[Wire]) -> usize {
    let box_area = |plan: &BoxPlan| {
        (plan.width + placement::MIN_COLUMN_GAP) * (plan.height + placement::MIN_ROW_GAP)
    };
    // The more lines there are, the longer each one's way round the others.
    let detour = wires.len() / 4;
    let line_area = |wire: &Wire| TYPICAL_LINE_CELLS + wire.label_width as usize + detour;
    plans.iter().map(box_area).sum::<usize>() + wires.iter().map(line_area).sum::<usize>()
}

/// The neatest of a few placements on one canvas that can be routed. More are tried while none can.
fn best_layout(
    embedding: &Embedding,
    plans: &[BoxPlan],
    wires: &[Wire],
    first_attempt: PlacementAttempt,
) -> Option<RoutedLayout> {
    let PlacementAttempt { width, height, .. } = first_attempt;
    // A canvas that follows a failure is larger and slower, so it gets fewer attempts.
    let budget = ATTEMPT_BUDGET / (1 + 3 * first_attempt.failed_canvases);
    let graph_size = wires.len().max(plans.len());
    let max_attempts = (budget / graph_size).clamp(1, MAX_ATTEMPTS);
    let attempts_if_successful = max_attempts / 3;
    // Finding out that a line has no route is the slow part.
    let max_routing_failures = max_attempts / 2;

    let mut best: Option<RoutedLayout> = None;
    let mut routing_failures = 0;
    for number in 0..max_attempts {
        let has_tried_enough = best.is_some() && number >= attempts_if_successful;
        if has_tried_enough || routing_failures > max_routing_failures {
            break;
        }
        let attempt = PlacementAttempt {
            number,
            ..first_attempt
        };
        let Some(boxes) = placement::place(embedding, plans, wires, attempt) else {
            continue;
        };
        let mut grid = Occupancy::new(width, height, plans, &boxes);
        let Some(routes) = routing::route_all(&grid, wires) else {
            routing_failures += 1;
            continue;
        };
        let penalty = grid.add_routes(&routes);
        if best.as_ref().is_none_or(|best| penalty < best.penalty) {
            best = Some(RoutedLayout {
                boxes,
                routes,
                penalty,
            });
        }
    }

    let mut best = best?;
    let grid = Occupancy::new(width, height, plans, &best.boxes);
    routing::rip_up_and_reroute(&grid, wires, &mut best.routes);
    Some(best)
}
