//! Finds room for a node's g, by scoring every free position on or next to the node's box.
//!
//! The best place is the middle of the top or bottom border, where no line joins the border.
//! Failing that, the label goes in blank cells that touch the box, or is shortened from `g=12` to
//! `g12`.

use std::ops::Range;

use crate::model::graph::NodeId;
use crate::model::maze::Position;
use crate::present::diagram::{CellBox, CellDiagram, CellOwner};

/// The penalty for each character that is not between the corners of a border.
const OVERHANG_PENALTY: usize = 2;
/// The penalty for leaving out the `=`.
const SHORT_FORM_PENALTY: usize = 7;

/// The text of a g, and where in the diagram it begins.
pub struct GLabel {
    pub text: String,
    x: usize,
    y: usize,
}

impl GLabel {
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        (self.x..self.x + self.text.len()).map(|x| Position::new(x as u32, self.y as u32))
    }
}

/// The rows that a label may go in, relative to its node's box.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LabelRow {
    TopBorder,
    BottomBorder,
    Above,
    Below,
    Beside,
}

impl LabelRow {
    /// A row's index here is also its penalty.
    const BEST_FIRST: [Self; 5] = [
        Self::TopBorder,
        Self::BottomBorder,
        Self::Above,
        Self::Below,
        Self::Beside,
    ];

    /// Above the top of the diagram this wraps round, to a row that has no cells.
    fn y(self, node_box: CellBox) -> usize {
        match self {
            Self::TopBorder => node_box.y,
            Self::BottomBorder => node_box.y + node_box.height - 1,
            Self::Above => node_box.y.wrapping_sub(1),
            Self::Below => node_box.y + node_box.height,
            Self::Beside => node_box.y + 1,
        }
    }
}

/// How bad a position is. The distance from the box's centre only breaks ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LabelScore {
    penalty: usize,
    off_centre: usize,
}

/// The best place for a number of `node`, such as its g, if there is any. Other labels have taken
/// `labelled_cells`.
pub fn place(
    diagram: &CellDiagram,
    node: NodeId,
    name: &str,
    value: &str,
    labelled_cells: &[Position],
) -> Option<GLabel> {
    let node_box = diagram.boxes[node.index()];
    let surroundings = Surroundings {
        diagram,
        node,
        node_box,
        labelled_cells,
    };
    let mut best: Option<(LabelScore, GLabel)> = None;
    for (text, form_penalty) in [
        (format!("{name}={value}"), 0),
        (format!("{name}{value}"), SHORT_FORM_PENALTY),
    ] {
        for (row_penalty, row) in LabelRow::BEST_FIRST.into_iter().enumerate() {
            for x in node_box.x.saturating_sub(text.len())..=node_box.x + node_box.width {
                let columns = x..x + text.len();
                if !surroundings.has_room(&columns, row) {
                    continue;
                }
                let overhang = surroundings.overhang(&columns, row);
                let score = LabelScore {
                    penalty: OVERHANG_PENALTY * overhang + form_penalty + row_penalty,
                    // Both centres are doubled, to keep them whole.
                    off_centre: (2 * x + text.len()).abs_diff(2 * node_box.x + node_box.width),
                };
                if best.as_ref().is_none_or(|(lowest, _)| score < *lowest) {
                    let text = text.clone();
                    let y = row.y(node_box);
                    best = Some((score, GLabel { text, x, y }));
                }
            }
        }
    }
    best.map(|(_, label)| label)
}

/// What lies round the node that is being labelled.
struct Surroundings<'a> {
    diagram: &'a CellDiagram,
    node: NodeId,
    node_box: CellBox,
    labelled_cells: &'a [Position],
}

impl Surroundings<'_> {
    fn has_room(&self, columns: &Range<usize>, row: LabelRow) -> bool {
        let CellBox { x, width, .. } = self.node_box;
        let y = row.y(self.node_box);
        let touches_box = row == LabelRow::Beside || (columns.start < x + width && columns.end > x);
        touches_box
            && columns.clone().all(|x| self.is_free(x, y))
            && self.may_adjoin(columns.start.wrapping_sub(1), y)
            && self.may_adjoin(columns.end, y)
    }

    /// How many of `columns` are not between the corners of a border.
    fn overhang(&self, columns: &Range<usize>, row: LabelRow) -> usize {
        if !matches!(row, LabelRow::TopBorder | LabelRow::BottomBorder) {
            return columns.len();
        }
        let between_corners = self.node_box.x + 1..self.node_box.x + self.node_box.width - 1;
        columns
            .clone()
            .filter(|x| !between_corners.contains(x))
            .count()
    }

    /// Whether a label may cover a cell. Two of a box's corners are kept for its glyph and its
    /// flag.
    fn is_free(&self, x: usize, y: usize) -> bool {
        match self.diagram.cell(x, y) {
            Some(cell) if cell.owner == CellOwner::Border(self.node) => {
                ["─", "╮", "╰"].contains(&&*cell.glyph)
            }
            Some(cell) => cell.owner == CellOwner::Blank && !self.is_labelled(x, y),
            None => false,
        }
    }

    /// Whether a label may end next to a cell. Next to a cost, another label or another box, the
    /// label could be read as part of that.
    fn may_adjoin(&self, x: usize, y: usize) -> bool {
        if self.is_labelled(x, y) {
            return false;
        }
        match self.diagram.cell(x, y).map(|cell| cell.owner) {
            Some(CellOwner::Border(owner) | CellOwner::H(owner)) => owner == self.node,
            Some(CellOwner::Cost(_)) => false,
            _ => true,
        }
    }

    fn is_labelled(&self, x: usize, y: usize) -> bool {
        self.labelled_cells
            .contains(&Position::new(x as u32, y as u32))
    }
}
