//! Places the boxes of a tree in levels. A few spacings are tried, from roomy to tight.

use super::boxes::BoxPlan;
use super::heading::CellPos;
use super::layout::{CellBounds, RoutedLayout};
use super::wire::Wire;
use crate::present::diagram::tree::RootedTree;

/// The columns between neighbours on a level.
const COLUMN_GAPS: [usize; 4] = [7, 5, 3, 1];
/// The rows between two levels, beyond the fewest that their lines need.
const SPARE_ROWS: [usize; 2] = [1, 0];
/// A line that leaves by the bottom needs this many rows, with a label and without.
const ROWS_FOR_LABELLED_LINE: usize = 3;
const ROWS_FOR_PLAIN_LINE: usize = 1;
/// A node's first children take its two sides and its middle. Each further two need a row.
const CHILDREN_WITHOUT_OWN_ROW: usize = 3;
/// A tree that overflows its room gets this margin, and is tried with this many spare rows.
const OVERFLOW_MARGIN: usize = 4;
const OVERFLOW_SPARE_ROWS: [usize; 3] = [0, 1, 3];
const OVERFLOW_COLUMN_GAP: usize = 3;

/// A tree whose boxes are to be placed.
pub(super) struct TreePlacer<'a> {
    pub tree: &'a RootedTree,
    pub plans: &'a [BoxPlan],
    pub wires: &'a [Wire],
}

impl TreePlacer<'_> {
    /// The roomiest layout within `width` by `height` cells of those whose lines wind least.
    pub fn within(&self, width: usize, height: usize) -> Option<RoutedLayout> {
        let mut best: Option<RoutedLayout> = None;
        for column_gap in COLUMN_GAPS {
            for spare_rows in SPARE_ROWS {
                let corners = self.corners(column_gap, spare_rows);
                let Some(layout) =
                    RoutedLayout::with_boxes_at(&corners, self.plans, self.wires, width, height)
                else {
                    continue;
                };
                if winding(&layout) == 0 {
                    return Some(layout);
                }
                if best
                    .as_ref()
                    .is_none_or(|best| winding(&layout) < winding(best))
                {
                    best = Some(layout);
                }
            }
        }
        best
    }

    /// A layout of whatever size the tree needs, up to `max_cells`.
    pub fn overflowing(&self, max_cells: usize) -> Option<RoutedLayout> {
        OVERFLOW_SPARE_ROWS.into_iter().find_map(|spare_rows| {
            let corners = self.corners(OVERFLOW_COLUMN_GAP, spare_rows);
            let bounds = CellBounds::of_boxes_at(&corners, self.plans);
            let width = bounds.width() + OVERFLOW_MARGIN;
            let height = bounds.height() + OVERFLOW_MARGIN;
            if width * height > max_cells {
                return None;
            }
            RoutedLayout::with_boxes_at(&corners, self.plans, self.wires, width, height)
        })
    }

    /// The top left corner of each box.
    fn corners(&self, column_gap: usize, spare_rows: usize) -> Vec<CellPos> {
        let widths: Vec<f64> = self.plans.iter().map(|plan| plan.width as f64).collect();
        let centres = self.tree.centres(&widths, column_gap as f64);
        let mut level_heights = vec![0; self.tree.level_count()];
        for (node, &depth) in self.tree.depths.iter().enumerate() {
            let height = self.plans[node].height + self.rows_under(node, &centres) + spare_rows;
            level_heights[depth] = height.max(level_heights[depth]);
        }
        let corner = |(node, &depth): (usize, &usize)| {
            let left = (centres[node] - widths[node] / 2.0).floor();
            let top: usize = level_heights[..depth].iter().sum();
            CellPos::new(left as i32, top as i32)
        };
        self.tree.depths.iter().enumerate().map(corner).collect()
    }

    /// The rows that the lines from `node` to its children need under its box.
    fn rows_under(&self, node: usize, centres: &[f64]) -> usize {
        let children = &self.tree.children[node];
        let label_widths = self.wires.iter().map(|wire| wire.label_width);
        let label_width = label_widths.max().unwrap_or(0);
        // A label has a cell of line on each side.
        let label_room = if label_width == 0 { 0 } else { label_width + 2 };
        let side_reach = self.plans[node].width as f64 / 2.0 + f64::from(label_room);
        let is_reached_from_side =
            |&child: &usize| (centres[child] - centres[node]).abs() > side_reach;
        if children.len() <= 2 && children.iter().all(is_reached_from_side) {
            return 0;
        }
        let own_rows = children
            .len()
            .saturating_sub(CHILDREN_WITHOUT_OWN_ROW)
            .div_ceil(2);
        if label_width == 0 {
            ROWS_FOR_PLAIN_LINE + own_rows
        } else {
            ROWS_FOR_LABELLED_LINE.max(1 + own_rows)
        }
    }
}

/// How many bends the lines have beyond one each.
fn winding(layout: &RoutedLayout) -> usize {
    let routes = layout.routes.iter();
    routes
        .map(|route| route.bend_count().saturating_sub(1))
        .sum()
}
