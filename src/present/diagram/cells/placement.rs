//! Places the boxes on a canvas, by simulated annealing.
//!
//! Each box begins at its *home*, which is its node's point in the embedding, scaled to the canvas.
//! Annealing then moves the boxes apart and into line with their neighbours, so that most lines can
//! be straight. Lengths along x are in columns, and along y in rows.

use super::boxes::{BoxPlan, CellBox};
use super::wire::Wire;
use crate::present::diagram::anneal::{
    Annealing, CoolingSchedule, PartnerMove, Proposal, anneal, jitter,
};
use crate::present::diagram::embedding::Embedding;
use crate::present::diagram::geometry::{DiagramPoint, EPSILON, Rect, xy};
use crate::support::random::Random;

/// Boxes that are closer than this along both axes leave no room for a line between them.
pub(super) const MIN_COLUMN_GAP: usize = 3;
pub(super) const MIN_ROW_GAP: usize = 1;
/// A row is as tall as this many columns are wide.
pub(super) const ROW_HEIGHT: f64 = 2.0;

/// The gap between neighbours when the canvas has plenty of room.
const IDEAL_GAP: DiagramPoint = xy(12.0, 4.0);
/// That gap grows for a graph with more wires per node than this.
const SPARSE_WIRES_PER_NODE: f64 = 1.5;
/// The boxes spread further after every few attempts, and after each canvas that failed.
const ATTEMPTS_PER_SPREAD: usize = 4;
const SPREAD_PER_ATTEMPTS: f64 = 0.1;
const SPREAD_PER_FAILED_CANVAS: f64 = 0.3;

/// Each box gets this many moves for each box of the graph, within the limits below.
const MOVES_PER_BOX_PAIR: usize = 15;
const MOVE_BUDGET: usize = 12_000;
const MIN_MOVES_PER_BOX: usize = 100;
const MAX_MOVES_PER_BOX: usize = 300;
const ANNEALING_TOLERANCE: f64 = 5.0;

/// The kinds of random move. A kind that is listed more often is more likely.
const MOVE_KINDS: [BoxMove; 8] = [
    BoxMove::Swap,
    BoxMove::AlignColumns,
    BoxMove::AlignRows,
    BoxMove::Nudge,
    BoxMove::Nudge,
    BoxMove::Wander,
    BoxMove::Wander,
    BoxMove::Wander,
];
/// How many columns a box may slide while it aligns its row, and when it is nudged.
const ALIGN_SLIDE: f64 = 4.0;
const NUDGE: f64 = 3.0;
/// How far a box may wander when cold, and how much further when hot.
const COLD_WANDER: DiagramPoint = xy(6.0, 4.0);
const HOT_WANDER: DiagramPoint = xy(24.0, 6.0);

/// The weights of a box's energy.
mod penalty {
    /// For the square of the distance from home, in edges.
    pub const STRAYING: f64 = 4.0;
    /// For the square of the distance from home, if the file gives the node's position.
    pub const STRAYING_IF_GIVEN: f64 = 50.0;
    /// For each axis along which two nodes with given positions have swapped sides.
    pub const SWAPPED_SIDES: f64 = 6.0;
    /// For each column that a box is left of the start or right of the end.
    pub const AGAINST_FLOW: f64 = 0.6;
    pub const CROSSING: f64 = 20.0;
    pub const BOX_ON_LINE: f64 = 14.0;
    pub const BEND: f64 = 3.0;
    /// For each column of a line's length.
    pub const LENGTH: f64 = 0.08;
    /// For each column by which a box is off centre above its neighbour, up to a limit.
    pub const MISALIGNMENT: f64 = 0.6;
    pub const MAX_MISALIGNMENT: f64 = 1.5;
    /// For a line that is too short for its label. Each missing column adds 1.
    pub const NO_LABEL_ROOM: f64 = 10.0;
    /// For each spare column that a line lacks to be comfortable.
    pub const TIGHT_LABEL: f64 = 0.7;
    /// For two boxes with no room between them, and for each column that is missing.
    pub const COLLISION: f64 = 40.0;
    pub const COLLISION_DEPTH: f64 = 4.0;
    /// For each column that the gap between two boxes lacks to be comfortable.
    pub const CLOSENESS: f64 = 0.5;
}

/// Straying is measured in edges, but an edge counts as at least this long.
const MIN_STRAYING_UNIT: DiagramPoint = xy(12.0, 5.0);
/// Two nodes have swapped sides if their offsets now and at home have a product below this.
const SWAP_THRESHOLD: DiagramPoint = xy(-8.0, -1.0);
/// Other boxes should be this many columns right of the start and left of the end.
const FLOW_MARGIN: f64 = 1.0;
/// The gap between two boxes, in columns, beyond which more makes no difference.
const COMFORTABLE_GAP: f64 = 6.0;
/// The spare columns of a line, beside its label, beyond which more make no difference.
const COMFORTABLE_SPARE: f64 = 3.0;
/// Boxes that share this many columns can be joined by a vertical line that misses their corners.
const MIN_SHARED_COLUMNS: f64 = 3.0;
/// A straight line needs a cell on each side of its label.
const LABEL_SIDES: f64 = 2.0;
/// So a vertical line needs this many rows.
const MIN_VERTICAL_LINE: f64 = 3.0;
/// Such a line counts as having this many spare columns, and this many more for each further row.
const VERTICAL_SPARE: f64 = 2.0;
const SPARE_PER_ROW: f64 = 3.0;

/// One try at placing the boxes on a canvas.
#[derive(Clone, Copy)]
pub(super) struct PlacementAttempt {
    pub width: usize,
    pub height: usize,
    /// How many attempts on this canvas came before. It is also the random seed.
    pub number: usize,
    /// How many smaller canvases have failed.
    pub failed_canvases: usize,
}

/// A box for each node, or `None` if this attempt leaves some boxes colliding.
pub(super) fn place(
    embedding: &Embedding,
    plans: &[BoxPlan],
    wires: &[Wire],
    attempt: PlacementAttempt,
) -> Option<Vec<CellBox>> {
    let count = plans.len();
    let placer = BoxPlacer::new(embedding, plans, wires, attempt);
    let all_nodes: Vec<usize> = (0..count).collect();
    let mut centres: Vec<DiagramPoint> = (0..count)
        .map(|node| placer.snapped(node, placer.homes[node]))
        .collect();
    let schedule = CoolingSchedule {
        moves_per_node: (MOVES_PER_BOX_PAIR * count)
            .min(MOVE_BUDGET / count)
            .clamp(MIN_MOVES_PER_BOX, MAX_MOVES_PER_BOX),
        tolerance: ANNEALING_TOLERANCE,
    };
    let mut random = Random::new(attempt.number as u64);
    anneal(&placer, &mut centres, &all_nodes, schedule, &mut random);

    let mut boxes = Vec::new();
    for (node, plan) in plans.iter().enumerate() {
        let rect = placer.rect(&centres, node);
        let collides_with = |other| collision_depth(rect.gap(placer.rect(&centres, other))) > 0.0;
        if (0..node).any(collides_with) {
            return None;
        }
        boxes.push(plan.at(rect.top_left().x as usize, rect.top_left().y as usize));
    }
    Some(boxes)
}

/// A kind of random move. The first three involve a second box, which is usually a neighbour.
#[derive(Clone, Copy)]
enum BoxMove {
    Swap,
    AlignColumns,
    AlignRows,
    /// A short move sideways.
    Nudge,
    /// A move in any direction.
    Wander,
}

/// One end of a wire, as the node at its other end sees it.
#[derive(Clone, Copy)]
struct WireEnd {
    node: usize,
    label_width: f64,
}

/// The annealing problem of one attempt. Its lists have an item for each node.
struct BoxPlacer<'a> {
    embedding: &'a Embedding,
    canvas_size: DiagramPoint,
    /// The columns and rows in one unit of the embedding.
    scale: DiagramPoint,
    /// Boxes stand only on every second or third row, so that they line up.
    row_pitch: f64,
    half_sizes: Vec<DiagramPoint>,
    homes: Vec<DiagramPoint>,
    wired_to: Vec<Vec<WireEnd>>,
}

impl<'a> BoxPlacer<'a> {
    fn new(
        embedding: &'a Embedding,
        plans: &[BoxPlan],
        wires: &[Wire],
        attempt: PlacementAttempt,
    ) -> Self {
        let canvas_size = xy(attempt.width as f64, attempt.height as f64);
        let half_sizes: Vec<DiagramPoint> = plans
            .iter()
            .map(|plan| xy(plan.width as f64, plan.height as f64) * 0.5)
            .collect();
        let half_size_sum = half_sizes
            .iter()
            .fold(DiagramPoint::default(), |sum, &half| sum + half);
        let mean_size = half_size_sum * (2.0 / plans.len() as f64);

        let wires_per_node = wires.len() as f64 / plans.len() as f64;
        let ideal_scale = ideal_scale(mean_size, wires_per_node, attempt);
        let bounds = Rect::around(embedding.points.iter().copied());
        let room = canvas_size - mean_size;
        let fitted = |room: f64, half_extent: f64, ideal: f64| {
            (room / (2.0 * half_extent).max(EPSILON)).clamp(1.0, ideal)
        };
        let scale = xy(
            fitted(room.x, bounds.half_size.x, ideal_scale.x),
            fitted(room.y, bounds.half_size.y, ideal_scale.y),
        );
        let home = |&point: &DiagramPoint| {
            let offset = point - bounds.centre;
            canvas_size * 0.5 + xy(offset.x * scale.x, offset.y * scale.y)
        };

        let is_every_third_attempt = attempt.number % 3 == 2;
        Self {
            embedding,
            canvas_size,
            scale,
            row_pitch: if is_every_third_attempt { 2.0 } else { 3.0 },
            half_sizes,
            homes: embedding.points.iter().map(home).collect(),
            wired_to: wire_ends_by_node(wires, plans.len()),
        }
    }

    fn rect(&self, centres: &[DiagramPoint], node: usize) -> Rect {
        Rect {
            centre: centres[node],
            half_size: self.half_sizes[node],
        }
    }

    /// The centre nearest to `wanted` that puts the box inside the canvas, on a whole column and an
    /// allowed row.
    fn snapped(&self, node: usize, wanted: DiagramPoint) -> DiagramPoint {
        let half_size = self.half_sizes[node];
        let pitch = self.row_pitch;
        let corner = wanted - half_size;
        let spare = self.canvas_size - half_size * 2.0;
        let first_row = (spare.y % pitch / 2.0).floor();
        let max_pitches = (spare.y / pitch).floor();
        let pitches = ((corner.y - first_row) / pitch).round();
        let left = corner.x.round().clamp(0.0, spare.x);
        let top = first_row + pitches.clamp(0.0, max_pitches) * pitch;
        xy(left, top) + half_size
    }

    /// The energy for the distance of a box from its home.
    fn straying_energy(&self, centres: &[DiagramPoint], node: usize) -> f64 {
        let offset = centres[node] - self.homes[node];
        let in_edges = xy(
            offset.x / self.scale.x.max(MIN_STRAYING_UNIT.x),
            offset.y / self.scale.y.max(MIN_STRAYING_UNIT.y),
        );
        let weight = if self.embedding.is_given[node] {
            penalty::STRAYING_IF_GIVEN
        } else {
            penalty::STRAYING
        };
        in_edges.dot(in_edges) * weight
    }

    /// The energy that keeps a map true: a node that the file puts above or left of another stays so.
    fn swapped_sides_energy(&self, centres: &[DiagramPoint], node: usize, other: usize) -> f64 {
        let now = centres[node] - centres[other];
        let at_home = self.homes[node] - self.homes[other];
        let mut energy = 0.0;
        if now.x * at_home.x < SWAP_THRESHOLD.x {
            energy += penalty::SWAPPED_SIDES;
        }
        if now.y * at_home.y < SWAP_THRESHOLD.y {
            energy += penalty::SWAPPED_SIDES;
        }
        energy
    }
}

impl Annealing for BoxPlacer<'_> {
    fn energy(&self, centres: &[DiagramPoint], node: usize) -> f64 {
        let topology = &self.embedding.topology;
        let is_given = &self.embedding.is_given;
        let here = self.rect(centres, node);

        let mut energy = self.straying_energy(centres, node);
        energy += penalty::CROSSING * topology.crossings(centres, node)
            + penalty::AGAINST_FLOW * topology.flow_violation(centres, node, FLOW_MARGIN);
        for end in &self.wired_to[node] {
            energy += wire_energy(here, self.rect(centres, end.node), end.label_width);
        }
        for other in (0..centres.len()).filter(|&other| other != node) {
            let there = self.rect(centres, other);
            if is_given[node] && is_given[other] {
                energy += self.swapped_sides_energy(centres, node, other);
            }
            energy += closeness_energy(here.gap(there));
            for &next in &topology.neighbours[node] {
                if next != other && there.touches_segment(here.centre, centres[next]) {
                    energy += penalty::BOX_ON_LINE;
                }
            }
        }
        let lines_under_box = topology
            .edges_apart_from(node)
            .filter(|&(a, b)| here.touches_segment(centres[a], centres[b]));
        energy + penalty::BOX_ON_LINE * lines_under_box.count() as f64
    }

    fn propose(
        &self,
        centres: &[DiagramPoint],
        node: usize,
        temperature: f64,
        random: &mut Random,
    ) -> Proposal {
        let here = centres[node];
        let shift = jitter(random);
        let any_node = random.below(centres.len() as u32) as usize;
        let neighbours = self.wired_to[node].iter().map(|end| end.node);
        let other = random
            .pick(neighbours.chain([any_node]))
            .unwrap_or(any_node);
        let there = centres[other];

        let mut partner = None;
        let wanted = match MOVE_KINDS[random.below(MOVE_KINDS.len() as u32) as usize] {
            BoxMove::Swap => {
                partner = Some(PartnerMove {
                    node: other,
                    to: self.snapped(other, here),
                });
                there
            }
            BoxMove::AlignColumns => xy(there.x, here.y + shift.y * self.row_pitch),
            BoxMove::AlignRows => xy(here.x + shift.x * ALIGN_SLIDE, there.y),
            BoxMove::Nudge => xy(here.x + shift.x * NUDGE, here.y),
            BoxMove::Wander => {
                let range = COLD_WANDER + HOT_WANDER * temperature;
                here + xy(shift.x * range.x, shift.y * range.y)
            }
        };
        Proposal {
            to: self.snapped(node, wanted),
            partner,
        }
    }
}

/// The columns and rows that one edge gets when the canvas has plenty of room.
fn ideal_scale(
    mean_box_size: DiagramPoint,
    wires_per_node: f64,
    attempt: PlacementAttempt,
) -> DiagramPoint {
    let density = (wires_per_node / SPARSE_WIRES_PER_NODE).max(1.0);
    let spread = 1.0
        + SPREAD_PER_ATTEMPTS * (attempt.number / ATTEMPTS_PER_SPREAD) as f64
        + SPREAD_PER_FAILED_CANVAS * attempt.failed_canvases as f64;
    (mean_box_size + IDEAL_GAP * density) * spread
}

/// For each node, the far ends of its wires. Loops are left out.
fn wire_ends_by_node(wires: &[Wire], node_count: usize) -> Vec<Vec<WireEnd>> {
    let mut ends = vec![Vec::new(); node_count];
    for wire in wires.iter().filter(|wire| wire.from != wire.to) {
        let label_width = f64::from(wire.label_width);
        let end_at = |node| WireEnd { node, label_width };
        ends[wire.from].push(end_at(wire.to));
        ends[wire.to].push(end_at(wire.from));
    }
    ends
}

/// A guess at how bad the line between two boxes will be: its shape, its room for a label and its length.
pub(super) fn wire_energy(here: Rect, there: Rect, label_width: f64) -> f64 {
    let gap = here.gap(there);
    let offset = here.centre - there.centre;
    let is_horizontal = offset.y.abs() < 1.0;
    let is_vertical = gap.x <= -MIN_SHARED_COLUMNS;

    let shape;
    let spare_columns;
    if is_horizontal {
        shape = 0.0;
        spare_columns = gap.x - label_width - LABEL_SIDES;
    } else if is_vertical {
        shape = (penalty::MISALIGNMENT * offset.x.abs()).min(penalty::MAX_MISALIGNMENT);
        spare_columns = SPARE_PER_ROW * (gap.y - MIN_VERTICAL_LINE) + VERTICAL_SPARE;
    } else {
        shape = penalty::BEND;
        spare_columns = gap.x + gap.y - label_width;
    }
    let tightness = if spare_columns < 0.0 {
        penalty::NO_LABEL_ROOM - spare_columns
    } else {
        (COMFORTABLE_SPARE - spare_columns).max(0.0) * penalty::TIGHT_LABEL
    };
    shape + tightness + penalty::LENGTH * (offset.x.abs() + ROW_HEIGHT * offset.y.abs())
}

/// The energy for two boxes with this `gap` between them.
pub(super) fn closeness_energy(gap: DiagramPoint) -> f64 {
    if gap.x >= COMFORTABLE_GAP || ROW_HEIGHT * gap.y >= COMFORTABLE_GAP {
        return 0.0;
    }
    let depth = collision_depth(gap);
    if depth > 0.0 {
        penalty::COLLISION + penalty::COLLISION_DEPTH * depth
    } else {
        penalty::CLOSENESS * (COMFORTABLE_GAP - gap.x).min(COMFORTABLE_GAP - ROW_HEIGHT * gap.y)
    }
}

/// How far two boxes with this `gap` must part to let a line between them, in columns.
fn collision_depth(gap: DiagramPoint) -> f64 {
    let columns_missing = MIN_COLUMN_GAP as f64 - gap.x;
    let rows_missing = MIN_ROW_GAP as f64 - gap.y;
    columns_missing.min(ROW_HEIGHT * rows_missing).max(0.0)
}
