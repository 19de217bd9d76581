//! Finds where one more box goes among boxes and lines that stay, by scoring every position.

use super::boxes::{BoxPlan, CellBox};
use super::heading::CellPos;
use super::occupancy::Occupancy;
use super::placement::{ROW_HEIGHT, closeness_energy, wire_energy};
use super::wire::Wire;
use crate::present::diagram::geometry::Rect;

// What counts against a position, on the scale of the energies in `placement`.
const PENALTY_PER_LINE_CELL_COVERED: f64 = 4.0;
const PENALTY_PER_BOX_ON_LINE: f64 = 14.0;
const PENALTY_PER_LINE_CELL_CROSSED: f64 = 6.0;
/// For each column between the box and the middle of the diagram, which keeps the diagram compact.
const PENALTY_PER_COLUMN_OUT: f64 = 0.03;
/// Only this many of the positions that are best by the boxes alone are judged by the lines too.
const SHORTLIST: usize = 400;

/// A canvas on which some of the boxes stand.
pub(super) struct SpotFinder<'a> {
    pub width: usize,
    pub height: usize,
    /// For each node its box, if that has been placed.
    pub boxes: &'a [Option<CellBox>],
}

impl SpotFinder<'_> {
    /// Every position inside the canvas.
    fn candidates(&self, plan: BoxPlan) -> impl Iterator<Item = CellBox> + use<> {
        let columns = (self.width + 1).saturating_sub(plan.width);
        let rows = (self.height + 1).saturating_sub(plan.height);
        (0..rows).flat_map(move |y| (0..columns).map(move |x| plan.at(x, y)))
    }

    fn is_free(&self, candidate: CellBox) -> bool {
        let mut placed = self.boxes.iter().flatten();
        !placed.any(|other| other.clashes_with(candidate))
    }

    /// The free position whose centre is nearest to `centre`.
    pub fn nearest_to(&self, centre: CellPos, plan: BoxPlan) -> Option<CellBox> {
        let distance = |candidate: &CellBox| {
            let across = f64::from(candidate.centre().x - centre.x);
            let down = ROW_HEIGHT * f64::from(candidate.centre().y - centre.y);
            across * across + down * down
        };
        let mut best: Option<CellBox> = None;
        for candidate in self.candidates(plan) {
            let is_nearer = best.is_none_or(|best| distance(&candidate) < distance(&best));
            if is_nearer && self.is_free(candidate) {
                best = Some(candidate);
            }
        }
        best
    }

    /// The free position for `node` that makes its wires neatest and disturbs the `lines` least.
    pub fn best_for(
        &self,
        node: usize,
        plan: BoxPlan,
        wires: &[Wire],
        lines: &Occupancy,
    ) -> Option<CellBox> {
        let neighbours = self.placed_neighbours(node, wires);
        let placed: Vec<Rect> = self.boxes.iter().flatten().map(|at| at.rect()).collect();
        let middle = Rect::around(placed.iter().map(|rect| rect.centre)).centre;
        let energy_among_boxes = |here: Rect| {
            let offset = here.centre - middle;
            let mut energy =
                PENALTY_PER_COLUMN_OUT * (offset.x.abs() + ROW_HEIGHT * offset.y.abs());
            for &there in &placed {
                energy += closeness_energy(here.gap(there));
            }
            for neighbour in &neighbours {
                energy += wire_energy(here, neighbour.at.rect(), neighbour.label_width);
            }
            energy
        };

        let mut scored: Vec<(f64, CellBox)> = self
            .candidates(plan)
            .filter(|&candidate| self.is_free(candidate))
            .map(|candidate| (energy_among_boxes(candidate.rect()), candidate))
            .collect();
        scored.sort_by(|a, b| a.0.total_cmp(&b.0));
        scored.truncate(SHORTLIST);
        for (energy, candidate) in &mut scored {
            *energy += PENALTY_PER_LINE_CELL_COVERED * covered_cells(*candidate, lines) as f64;
            for neighbour in &neighbours {
                *energy += obstruction(*candidate, neighbour.at, &placed, lines);
            }
        }
        let (_, best) = scored.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(best)
    }

    fn placed_neighbours(&self, node: usize, wires: &[Wire]) -> Vec<PlacedNeighbour> {
        let mut neighbours = Vec::new();
        for wire in wires {
            for (near, far) in [(wire.from, wire.to), (wire.to, wire.from)] {
                if near == node
                    && let Some(at) = self.boxes[far]
                {
                    let label_width = f64::from(wire.label_width);
                    neighbours.push(PlacedNeighbour { at, label_width });
                }
            }
        }
        neighbours
    }
}

/// The far end of a wire of the box that is being placed.
struct PlacedNeighbour {
    at: CellBox,
    label_width: f64,
}

/// How many cells of lines the box would cover or touch.
fn covered_cells(candidate: CellBox, lines: &Occupancy) -> usize {
    let low = candidate.top_left();
    let high = candidate.bottom_right();
    let row = |y| (low.x - 1..=high.x + 1).map(move |x| CellPos::new(x, y));
    let cells = (low.y - 1..=high.y + 1).flat_map(row);
    cells.filter(|&cell| !lines.is_blank(cell)).count()
}

/// The penalty for what lies on the straight line between two boxes.
fn obstruction(from: CellBox, to: CellBox, boxes: &[Rect], lines: &Occupancy) -> f64 {
    let start = from.rect().centre;
    let end = to.rect().centre;
    let is_in_the_way = |rect: &&Rect| **rect != to.rect() && rect.touches_segment(start, end);
    let boxes_passed = boxes.iter().filter(is_in_the_way).count();

    let span = end - start;
    let steps = span.x.abs().max(span.y.abs()).max(1.0);
    let cell_at = |step: u32| {
        let point = start + span * (f64::from(step) / steps);
        CellPos::new(point.x as i32, point.y as i32)
    };
    let cells = (0..steps as u32).map(cell_at);
    let cells_crossed = cells.filter(|&cell| !lines.is_blank(cell)).count();
    PENALTY_PER_BOX_ON_LINE * boxes_passed as f64
        + PENALTY_PER_LINE_CELL_CROSSED * cells_crossed as f64
}
