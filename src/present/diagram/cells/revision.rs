//! Lays out a changed graph from its earlier diagram, so that as little as possible moves.
//!
//! Every box stays, unless it is pinned elsewhere or has outgrown its spot. A new box takes the best
//! free spot. Every line stays that still meets its boxes and has room for its label, and the others
//! are routed round them. If that fails, the canvas grows, and then the boxes spread apart.

use super::boxes::{BoxPlan, CellBox, Spacing};
use super::diagram::{CellDiagram, MAX_CANVAS_CELLS};
use super::free_spot::SpotFinder;
use super::heading::CellPos;
use super::layout::{CellBounds, RoutedLayout};
use super::matching;
use super::occupancy::{Occupancy, Occupant};
use super::routing;
use super::wire::{Wire, WireRoute};
use crate::model::graph::{DrawnEdge, Graph, NodeId};
use crate::present::diagram::limits::edges_to_draw;

/// The columns and rows round the earlier diagram that new boxes and lines may use, at the most.
const MAX_MARGIN: CellPos = CellPos::new(20, 7);
/// How far the boxes spread when nothing else helps, in percent of their distances.
const SPREADS: [i32; 3] = [125, 160, 220];
const NO_SPREAD: i32 = 100;

/// A node that is to stand with its centre at a cell of the earlier diagram, or beyond its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PinnedNode {
    /// The node in the changed graph.
    pub node: NodeId,
    pub x: i32,
    pub y: i32,
}

impl CellDiagram {
    /// The diagram of `graph`, which is this diagram's graph after a change. It stays within `width`
    /// by `height` cells if it can.
    ///
    /// There is none if the graph has changed too much, and must be laid out afresh.
    pub fn revised(
        &self,
        graph: &Graph,
        width: usize,
        height: usize,
        pins: &[PinnedNode],
    ) -> Option<Self> {
        let reviser = Reviser::new(self, graph, pins)?;
        let slack = CellPos::new(
            (width.saturating_sub(self.width) as i32).min(2 * MAX_MARGIN.x),
            (height.saturating_sub(self.height) as i32).min(2 * MAX_MARGIN.y),
        );
        // The first margin is sure to fit the room. The second fits if only one side is used.
        let mut margins = vec![
            CellPos::new(slack.x / 2, slack.y / 2),
            CellPos::new(slack.x.min(MAX_MARGIN.x), slack.y.min(MAX_MARGIN.y)),
            MAX_MARGIN,
        ];
        margins.dedup();
        if self.lacks_room_for_costs() && !graph.has_unit_costs() {
            // Every line needs a label where there was none. A tree is neater laid out afresh.
            if reviser.edges.len() + 1 == graph.node_count() {
                return None;
            }
            margins.clear();
        }
        let unspread = margins.into_iter().map(|margin| (margin, NO_SPREAD));
        let spread = SPREADS.map(|percent| (MAX_MARGIN, percent));
        let mut attempts = unspread.chain(spread);
        attempts.find_map(|(margin, percent)| reviser.attempt(margin, percent))
    }
}

/// Where a node's box should go.
#[derive(Clone, Copy)]
enum Destination {
    /// The box is as it was, with this centre.
    Stays(CellPos),
    /// As near to this centre as there is room.
    Near(CellPos),
    Anywhere,
}

/// A changed graph, and how it relates to the earlier diagram.
struct Reviser<'a> {
    earlier: &'a CellDiagram,
    graph: &'a Graph,
    edges: Vec<DrawnEdge>,
    wires: Vec<Wire>,
    plans: Vec<BoxPlan>,
    destinations: Vec<Destination>,
    /// For each wire, the route that it had.
    earlier_routes: Vec<Option<&'a WireRoute>>,
}

impl<'a> Reviser<'a> {
    fn new(earlier: &'a CellDiagram, graph: &'a Graph, pins: &[PinnedNode]) -> Option<Self> {
        let edges = edges_to_draw(graph).ok()?;
        let sources = matching::earlier_nodes(&earlier.graph, graph)?;
        let plans = revised_plans(earlier, graph, &edges, &sources);
        let wanted_centres = wanted_centres(earlier, graph, &sources, pins)?;

        let mut destinations = Vec::new();
        for (node, wanted) in wanted_centres.into_iter().enumerate() {
            let old_box = sources[node].map(|old| earlier.boxes[old.index()]);
            let stays_at = |centre| {
                old_box.is_some_and(|old| {
                    old.centre() == centre && plans[node].at(old.x, old.y) == old
                })
            };
            destinations.push(match wanted {
                Some(centre) if stays_at(centre) => Destination::Stays(centre),
                Some(centre) => Destination::Near(centre),
                None => Destination::Anywhere,
            });
        }

        let mut wires = Vec::new();
        let mut earlier_routes = Vec::new();
        for drawn in &edges {
            let index = matching::earlier_edge(&earlier.edges, *drawn, &sources);
            let route = index.map(|index| &earlier.layout.routes[index]);
            let mut wire = Wire::of(drawn);
            if graph.has_unit_costs() && earlier.lacks_room_for_costs() {
                wire.label_width = 0;
            }
            // A label keeps its room, so that the diagram can still show the earlier cost.
            let earlier_width = route.map_or(0, |route| route.label.len() as i32);
            wire.label_width = wire.label_width.max(earlier_width);
            wires.push(wire);
            earlier_routes.push(route);
        }
        Some(Self {
            earlier,
            graph,
            edges,
            wires,
            plans,
            destinations,
            earlier_routes,
        })
    }

    /// The diagram on a canvas with this `margin`, after the boxes have spread to `percent`.
    fn attempt(&self, margin: CellPos, percent: i32) -> Option<CellDiagram> {
        let spread = |at: CellPos| CellPos::new(at.x * percent / 100, at.y * percent / 100);
        let far_corner = CellPos::new(
            self.earlier.width as i32 - 1,
            self.earlier.height as i32 - 1,
        );
        let mut extremes = vec![margin.negated(), spread(far_corner).shifted(margin)];
        for (destination, plan) in self.destinations.iter().zip(&self.plans) {
            if let Destination::Stays(centre) | Destination::Near(centre) = *destination {
                let corner = plan.corner_for(spread(centre));
                extremes.extend([corner, corner.shifted(plan.at(0, 0).bottom_right())]);
            }
        }
        let canvas = CellBounds::around(extremes);
        if canvas.width() * canvas.height() > MAX_CANVAS_CELLS {
            return None;
        }
        let offset = canvas.low.negated();

        let mut routes = vec![None; self.wires.len()];
        if percent == NO_SPREAD {
            for (route, earlier) in routes.iter_mut().zip(&self.earlier_routes) {
                *route = earlier.map(|earlier| earlier.shifted(offset));
            }
        }
        let boxes = self.place_boxes(canvas, |centre| spread(centre).shifted(offset), &routes)?;
        let grid = Occupancy::new(canvas.width(), canvas.height(), &self.plans, &boxes);
        let kept = routes
            .into_iter()
            .zip(&self.wires)
            .map(|(route, wire)| if_still_valid(route?, wire, &grid));
        let routes = routing::route_missing(&grid, &self.wires, kept.collect())?;

        let layout = RoutedLayout {
            plans: self.plans.clone(),
            boxes,
            routes,
        };
        let edges = self.edges.clone();
        Some(CellDiagram::painted(
            self.graph,
            edges,
            layout,
            self.earlier.spacing,
            offset,
        ))
    }

    /// Places the boxes that stay, then those that have a centre to be near, and then the new ones.
    fn place_boxes(
        &self,
        canvas: CellBounds,
        on_canvas: impl Fn(CellPos) -> CellPos,
        routes: &[Option<WireRoute>],
    ) -> Option<Vec<CellBox>> {
        let width = canvas.width();
        let height = canvas.height();
        let mut lines = Occupancy::new(width, height, &[], &[]);
        for route in routes.iter().flatten() {
            lines.add_route(route);
        }
        let mut order: Vec<usize> = (0..self.plans.len()).collect();
        order.sort_by_key(|&node| match self.destinations[node] {
            Destination::Stays(_) => 0,
            Destination::Near(_) => 1,
            Destination::Anywhere => 2,
        });

        let mut boxes: Vec<Option<CellBox>> = vec![None; self.plans.len()];
        for node in order {
            let plan = self.plans[node];
            let finder = SpotFinder {
                width,
                height,
                boxes: &boxes,
            };
            let placed = match self.destinations[node] {
                Destination::Stays(centre) => {
                    let corner = plan.corner_for(on_canvas(centre));
                    plan.at(corner.x as usize, corner.y as usize)
                }
                Destination::Near(centre) => finder.nearest_to(on_canvas(centre), plan)?,
                Destination::Anywhere => finder.best_for(node, plan, &self.wires, &lines)?,
            };
            // Spreading rounds each centre by itself, which can bring two boxes a cell closer.
            if boxes
                .iter()
                .flatten()
                .any(|other| other.clashes_with(placed))
            {
                return None;
            }
            boxes[node] = Some(placed);
        }
        boxes.into_iter().collect()
    }
}

/// The plan of each box. A box keeps its size for as long as that holds its text and its ports.
fn revised_plans(
    earlier: &CellDiagram,
    graph: &Graph,
    edges: &[DrawnEdge],
    sources: &[Option<NodeId>],
) -> Vec<BoxPlan> {
    let least = BoxPlan::for_each_node(graph, edges, true, Spacing::Tight);
    let mut plans = BoxPlan::for_each_node(graph, edges, true, earlier.spacing);
    for node in graph.nodes() {
        let Some(old) = sources[node.index()] else {
            continue;
        };
        let old_plan = earlier.layout.plans[old.index()];
        let has_same_name = earlier.graph.name(old) == graph.name(node);
        if has_same_name && old_plan.has_room_for(least[node.index()]) {
            plans[node.index()] = old_plan;
        }
    }
    plans
}

/// For each node, where in the earlier diagram its centre should be: at its pin, or at its position
/// if the graph's positions have changed, or else where it was.
fn wanted_centres(
    earlier: &CellDiagram,
    graph: &Graph,
    sources: &[Option<NodeId>],
    pins: &[PinnedNode],
) -> Option<Vec<Option<CellPos>>> {
    let earlier_centre = |source: &Option<NodeId>| Some(earlier.boxes[(*source)?.index()].centre());
    let mut centres: Vec<Option<CellPos>> = sources.iter().map(earlier_centre).collect();
    let has_new_position = |node: NodeId| match sources[node.index()] {
        Some(old) => graph.position(node) != earlier.graph.position(old),
        None => graph.position(node).is_some(),
    };
    if pins.is_empty() && graph.nodes().any(has_new_position) {
        let given = matching::centres_from_positions(graph, &centres)?;
        for (centre, given) in centres.iter_mut().zip(given) {
            *centre = given.or(*centre);
        }
    }
    for pin in pins {
        *centres.get_mut(pin.node.index())? = Some(CellPos::new(pin.x, pin.y));
    }
    Some(centres)
}

/// `route`, if it joins the wire's boxes on `grid`, passes no box, and has room for the label.
fn if_still_valid(mut route: WireRoute, wire: &Wire, grid: &Occupancy) -> Option<WireRoute> {
    let is_port_of = |at: CellPos, node: usize| grid.get(at) == Some(Occupant::Port(node as u16));
    if !wire.has_arrow && !is_port_of(*route.path.first()?, wire.from) {
        route.path.reverse();
    }
    let [first, between @ .., last] = &route.path[..] else {
        return None;
    };
    let is_valid = is_port_of(*first, wire.from)
        && is_port_of(*last, wire.to)
        && route.label.len() as i32 >= wire.label_width
        && between
            .iter()
            .chain(&route.label)
            .all(|&at| grid.is_free(at))
        && route.label_margins.iter().all(|&at| grid.is_blank(at));
    is_valid.then_some(route)
}
