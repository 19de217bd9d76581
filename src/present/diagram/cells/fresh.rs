//! Lays out a graph that has no earlier diagram, on ever larger canvases until one will do.

use super::boxes::{BoxPlan, Spacing};
use super::diagram::{CellDiagram, MAX_CANVAS_CELLS};
use super::heading::CellPos;
use super::layout::RoutedLayout;
use super::occupancy::Occupancy;
use super::placement::{self, PlacementAttempt};
use super::positions::given_centre;
use super::routing;
use super::tree_placement::TreePlacer;
use super::wire::Wire;
use crate::model::graph::NodeId;
use crate::present::diagram::embedding::Embedding;
use crate::present::diagram::limits::Undrawable;

/// The first canvas is no larger than this, however much room is offered.
const MAX_FIRST_WIDTH: usize = 600;
const MAX_FIRST_HEIGHT: usize = 200;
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

impl CellDiagram {
    /// A diagram within `width` by `height` cells if one is found, and otherwise a larger one.
    pub fn new(
        embedding: &Embedding,
        width: usize,
        height: usize,
        shows_h: bool,
    ) -> Result<Self, Undrawable> {
        let wires: Vec<Wire> = embedding.edges.iter().map(Wire::of).collect();
        let Embedding { graph, edges, .. } = embedding;
        let padded = BoxPlan::for_each_node(graph, edges, shows_h, Spacing::Padded);
        let tight = BoxPlan::for_each_node(graph, edges, shows_h, Spacing::Tight);
        let painted = |layout, spacing| {
            Self::painted(graph, edges.clone(), layout, spacing, CellPos::new(0, 0))
        };
        let padded_area = area_needed(&padded, &wires);
        let tight_area = area_needed(&tight, &wires);

        let mut width = width.clamp(1, MAX_FIRST_WIDTH);
        let mut height = height.clamp(1, MAX_FIRST_HEIGHT);
        // Costs that are not shown keep their room if they can, so that a new cost moves nothing.
        let mut choices_of_wires = vec![wires.clone()];
        if graph.has_unit_costs() {
            choices_of_wires.push(shortest_wires(embedding));
        }
        for wires in &choices_of_wires {
            for (plans, spacing) in [(&padded, Spacing::Padded), (&tight, Spacing::Tight)] {
                if let Some(layout) = direct_layout(embedding, plans, wires, width, height) {
                    return Ok(painted(layout, spacing));
                }
            }
        }
        if let Some(tree) = &embedding.tree {
            let placer = TreePlacer {
                tree,
                plans: &tight,
                wires: &shortest_wires(embedding),
            };
            if let Some(layout) = placer.overflowing(MAX_CANVAS_CELLS) {
                return Ok(painted(layout, Spacing::Tight));
            }
        }

        let mut min_area = tight_area;
        let mut failed_canvases = 0;
        while failed_canvases < MAX_FAILED_CANVASES && width * height <= MAX_CANVAS_CELLS {
            let area = width * height;
            let (plans, spacing) = if area >= SLACK_FOR_PADDING * padded_area {
                (&padded, Spacing::Padded)
            } else {
                (&tight, Spacing::Tight)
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
                    return Ok(painted(layout, spacing));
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

    /// A tree whose levels are too large for `width` by `height` cells, squeezed into that room.
    /// Its nodes leave their levels, but keep as near to them as a map's nodes do to their places.
    pub fn of_squeezed_tree(embedding: &Embedding, width: usize, height: usize) -> Option<Self> {
        embedding.tree.as_ref()?;
        let Embedding { graph, edges, .. } = embedding;
        let plans = BoxPlan::for_each_node(graph, edges, true, Spacing::Tight);
        let wires = shortest_wires(embedding);
        let fits = |plan: &BoxPlan| plan.width <= width && plan.height <= height;
        if area_needed(&plans, &wires) > width * height || !plans.iter().all(fits) {
            return None;
        }
        let as_map = Embedding {
            is_given: vec![true; plans.len()],
            ..embedding.clone()
        };
        let first_attempt = PlacementAttempt {
            width,
            height,
            number: 0,
            failed_canvases: 0,
        };
        let layout = best_layout(&as_map, &plans, &wires, first_attempt)?;
        let corner = CellPos::new(0, 0);
        Some(Self::painted(
            graph,
            edges.clone(),
            layout,
            Spacing::Tight,
            corner,
        ))
    }
}

/// The layout of a graph whose boxes need no annealing: one whose positions are cells, or a tree.
fn direct_layout(
    embedding: &Embedding,
    plans: &[BoxPlan],
    wires: &[Wire],
    width: usize,
    height: usize,
) -> Option<RoutedLayout> {
    let graph = &embedding.graph;
    if let Some(tree) = &embedding.tree {
        return TreePlacer { tree, plans, wires }.within(width, height);
    }
    let corner = |node: NodeId| Some(plans[node.index()].corner_for(given_centre(graph, node)?));
    let corners: Vec<CellPos> = graph.nodes().map(corner).collect::<Option<_>>()?;
    RoutedLayout::with_boxes_at(&corners, plans, wires, width, height)
}

/// The wires, with no room for costs that are not shown.
fn shortest_wires(embedding: &Embedding) -> Vec<Wire> {
    let mut wires: Vec<Wire> = embedding.edges.iter().map(Wire::of).collect();
    if embedding.graph.has_unit_costs() {
        for wire in &mut wires {
            wire.label_width = 0;
        }
    }
    wires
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
    let mut best_penalty = u32::MAX;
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
        if penalty < best_penalty {
            best_penalty = penalty;
            best = Some(RoutedLayout {
                plans: plans.to_vec(),
                boxes,
                routes,
            });
        }
    }

    let mut best = best?;
    let grid = Occupancy::new(width, height, plans, &best.boxes);
    routing::rip_up_and_reroute(&grid, wires, &mut best.routes);
    Some(best)
}
