//! One cell at one step.

use super::views::Node;
use super::{ROOT, Recording};
use crate::model::maze::{Position, WALL};
use crate::search::cost::Cost;
use crate::search::entry::Side;
use crate::search::fast::log::Tagged;
use crate::search::fast::marks::BACKWARD;

/// A step that added a cell or gave it a new parent, and the slot of the move by which it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    pub step: u32,
    pub slot: usize,
}

fn side_of(tagged: Tagged) -> Side {
    if tagged.mark() & BACKWARD == 0 {
        Side::Start
    } else {
        Side::End
    }
}

impl Recording {
    /// The cell at `at` as it stood after `step`, if the search had reached it by then.
    pub fn node(&self, at: Position, step: u32) -> Option<Node> {
        self.maze
            .grid()
            .is_open(at)
            .then(|| self.node_of(self.maze.grid().index(at), step))
            .flatten()
    }

    /// Whether the cell with this index is in the frontier after `step`.
    #[inline]
    pub(in crate::search) fn is_waiting(&self, cell: usize, step: u32) -> bool {
        self.maze.grid().bordered()[cell] != WALL
            && !self.is_taken_by(cell as u32, step)
            && (self.stamps[cell] & ROOT != 0 || self.last_link(cell as u32, step).is_some())
    }

    /// The step and the side that took the cell with this index, if that was by `step`.
    #[inline]
    pub(in crate::search) fn taken_by(&self, cell: usize, step: u32) -> Option<(u32, Side)> {
        let stamp = Tagged(self.stamps[cell]);
        (1..=step)
            .contains(&stamp.number())
            .then(|| (stamp.number(), side_of(stamp)))
    }

    /// `at` and then each parent in turn, as they stood after `step`. Jump points are not adjacent.
    pub(in crate::search) fn ancestry(
        &self,
        at: Position,
        step: u32,
    ) -> impl Iterator<Item = Position> {
        let grid = self.maze.grid();
        let node = self.node(at, step);
        // Every ancestor has been taken, so its stamp holds its last move.
        let parent_of = move |&(at, cell): &(Position, u32)| {
            let stamp = Some(self.stamps[cell as usize])
                .filter(|stamp| stamp & ROOT == 0)
                .map(Tagged)?;
            let length = if self.jumps {
                self.jump_length(cell, stamp)?
            } else {
                1
            };
            let back = length.wrapping_neg();
            let parent = cell.wrapping_add(self.compass.offsets[stamp.slot()].wrapping_mul(back));
            Some((self.compass.moved(at, stamp.slot(), back), parent))
        };
        let parent = node
            .and_then(|node| node.parent)
            .map(|parent| (parent, grid.index(parent)));
        node.map(|node| node.at)
            .into_iter()
            .chain(std::iter::successors(parent, parent_of).map(|(at, _)| at))
    }

    /// How far a taken jump point is from its parent. Looking back along its line is quicker than looking it up.
    fn jump_length(&self, cell: u32, stamp: Tagged) -> Option<u32> {
        let (slot, g) = (stamp.slot(), self.g_taken(stamp.number()));
        // Any cell on the line that scanned this way reached this one, and each did so more cheaply than the last.
        (1..).find(|&length| {
            let step =
                self.step_of(cell.wrapping_sub(self.compass.offsets[slot].wrapping_mul(length)));
            step != 0
                && self.changed_by(step) >> slot & 1 != 0
                && self.g_taken(step)
                    + self
                        .rules
                        .prices()
                        .of_move(self.compass.directions[slot], 1)
                        * length
                    == g
        })
    }

    #[inline]
    pub(super) fn step_of(&self, cell: u32) -> u32 {
        Tagged(self.stamps[cell as usize]).number()
    }

    #[inline]
    pub(super) fn is_taken_by(&self, cell: u32, step: u32) -> bool {
        (1..=step).contains(&self.step_of(cell))
    }

    /// The last link to `cell`, an open one, made by `step` or before.
    #[inline]
    pub(super) fn last_link(&self, cell: u32, step: u32) -> Option<Link> {
        if self.jumps {
            let indices = std::iter::successors(self.last_jump_to.get(&cell), |index| {
                self.jump_before.get(index)
            });
            let jump = indices
                .map(|&index| self.log.jumps[index as usize])
                .find(|jump| jump.step <= step)?;
            return Some(Link {
                step: jump.step,
                slot: jump.slot(),
            });
        }
        let links = (0..self.rules.directions().len()).map(|slot| Link {
            step: self.step_of(cell.wrapping_sub(self.compass.offsets[slot])),
            slot,
        });
        links
            .filter(|link| {
                (1..=step).contains(&link.step) && self.changed_by(link.step) >> link.slot & 1 != 0
            })
            .max()
    }

    /// The g of `cell` when it is reached by `link`.
    #[inline]
    pub(super) fn g_through(&self, link: Link, cell: u32) -> Cost {
        let (grid, parent) = (self.maze.grid(), self.log.taken[link.step as usize - 1]);
        // The ends' side walks its moves the other way, so it pays for the parent.
        let entered = if side_of(parent) == Side::Start {
            cell
        } else {
            parent.number()
        };
        let apart = || {
            grid.position(cell)
                .towards(grid.position(parent.number()))
                .map_or(0, |(_, length)| length)
        };
        let length = if self.jumps { apart() } else { 1 };
        self.g_taken(link.step)
            + self.rules.prices().of_move(
                self.compass.directions[link.slot],
                grid.bordered()[entered as usize],
            ) * length
    }

    pub(super) fn node_of(&self, cell: u32, step: u32) -> Option<Node> {
        let grid = self.maze.grid();
        let (g, parent, since, side) = match self.stamps[cell as usize] {
            stamp if stamp & ROOT != 0 => (Cost::ZERO, None, 0, side_of(Tagged(stamp))),
            _ => {
                let link = self.last_link(cell, step)?;
                let parent = self.log.taken[link.step as usize - 1];
                (
                    self.g_through(link, cell),
                    Some(grid.position(parent.number())),
                    link.step,
                    side_of(parent),
                )
            }
        };
        let at = grid.position(cell);
        let h = self.rules.method().uses_h().then(|| self.estimator.at(at));
        Some(Node {
            at,
            g,
            h,
            f: self.rules.f(g, h),
            parent,
            since,
            side,
        })
    }
}
