//! Turns a diagram's cells into the positions that a file keeps under `at`, and back.
//!
//! A position is the centre of a box. Its y counts each row twice, as a row is as tall as two
//! columns are wide, so that pictures drawn from the same positions have the same shape.

use super::heading::CellPos;
use crate::model::graph::{Graph, NodeId};

const UNITS_PER_ROW: f64 = 2.0;
/// No diagram has a cell further from its corner than this.
const MAX_COORDINATE: f64 = 10_000.0;

pub(super) fn position_of(centre: CellPos) -> [f64; 2] {
    [f64::from(centre.x), f64::from(centre.y) * UNITS_PER_ROW]
}

/// The cell that the file gives as the centre of `node`, if its position is exactly that of a cell.
pub(super) fn given_centre(graph: &Graph, node: NodeId) -> Option<CellPos> {
    let [x, y] = graph.position(node)?;
    let row = y / UNITS_PER_ROW;
    let is_cell = |value: f64| value.fract() == 0.0 && value.abs() <= MAX_COORDINATE;
    (is_cell(x) && is_cell(row)).then_some(CellPos::new(x as i32, row as i32))
}
