//! Searching a picture for the area and the edges that give the best lattice.

use super::bands::between_edges;
use super::fit::Lattice;
use crate::files::format::maze::picture::area::{Area, X, Y};
use crate::files::format::maze::picture::mask::Mask;
use crate::model::maze::WALL;

/// Short edges may be those of letters or of a drawn path, so ever longer ones are passed over:
/// those shorter than the longest divided by each of these.
const EDGE_DIVISORS: [usize; 6] = [1000, 16, 8, 5, 3, 2];
/// A lattice may have this many more cells in return for one less that is partly wall.
const CELLS_PER_DOUBT: usize = 16;
/// How far from a whole number of cells a margin may be, and still count as that number.
const MARGIN_TOLERANCE: f64 = 0.3;

/// The picture's lattice, without any margin, caption or frame.
pub fn find(mask: &Mask) -> Option<Lattice> {
    let outermost = within_outer_wall(mask).or_else(|| within(mask, &mask.drawn_area()));
    if let Some(mut framed) = within_frame(mask) {
        framed.may_frame_be_wall = outermost.is_some_and(|lattice| lattice.mixed_cells == 0);
        return Some(framed);
    }
    let lattice = outermost?;
    if is_margin_floor(&lattice, mask)
        && let Some(whole) = within(mask, &mask.whole())
    {
        return Some(whole);
    }
    Some(lattice)
}

/// The exact lattice of a walled maze that stands clear of a frame round it.
fn within_frame(mask: &Mask) -> Option<Lattice> {
    let inside = mask.inside_frame()?;
    let lattice = within_outer_wall(&inside)?;
    (lattice.is_walled() && lattice.mixed_cells == 0).then_some(lattice)
}

/// Blank rows at the edge are floor if they are whole cells, unless they lie all round the maze
/// or outside its outer wall.
fn is_margin_floor(lattice: &Lattice, mask: &Mask) -> bool {
    let margins = lattice.margins_in_cells(mask);
    !lattice.is_walled()
        && margins.iter().any(|&cells| cells < MARGIN_TOLERANCE)
        && margins.iter().any(|&cells| cells > 1.0 - MARGIN_TOLERANCE)
        && margins
            .iter()
            .all(|cells| (cells - cells.round()).abs() < MARGIN_TOLERANCE)
}

/// The lattice inside the outer wall, if all that lies outside is a title, axes or arrows: finer
/// than the cells, and no more wall on the same lattice.
fn within_outer_wall(mask: &Mask) -> Option<Lattice> {
    let area = mask.outer_wall()?;
    let inner = within(mask, &area)?;
    let Some(stroke_length) = mask.stroke_length_outside(&area) else {
        return Some(inner);
    };
    let is_lettering = stroke_length < inner.pitch * 0.75
        && !within(mask, &mask.drawn_area()).is_some_and(|wider| continues(&wider, &inner));
    is_lettering.then_some(inner)
}

/// Whether `wider` is the same lattice as `inner`, with more walls on it.
fn continues(wider: &Lattice, inner: &Lattice) -> bool {
    let wall_count = |lattice: &Lattice| lattice.cells.iter().filter(|&&cell| cell == WALL).count();
    (wider.pitch - inner.pitch).abs() < 1.0
        && wider.mixed_cells <= inner.mixed_cells
        && wall_count(wider) > wall_count(inner)
}

fn within(mask: &Mask, area: &Area) -> Option<Lattice> {
    let edges = mask.edge_counts(area);
    let mut partitions = EDGE_DIVISORS
        .map(|divisor| [X, Y].map(|axis| between_edges(&edges[axis], &area[axis], divisor)))
        .to_vec();
    partitions.dedup();
    let mut lattices = Vec::new();
    for (index, bands) in partitions.iter().enumerate() {
        match Lattice::on_bands(mask, area, bands) {
            Some(exact) if index == 0 && exact.mixed_cells == 0 => return Some(exact),
            other => lattices.extend(other),
        }
    }
    lattices
        .into_iter()
        .min_by_key(|lattice| lattice.cells.len() + CELLS_PER_DOUBT * lattice.mixed_cells)
}
