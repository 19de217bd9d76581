//! One cell at one step: its entry, its g and its parents, all worked out from the stamps.
//!
//! A cell is a `u32` index into the grid with its border of walls. Its *stamp* holds the step
//! that took it and the *slot* of the move that led there: the move's place in the neighbour order.

use std::iter;

use super::store::{MazeRecording, StepCosts};
use crate::model::maze::{Position, WALL};
use crate::search::cost::Cost;
use crate::search::entry::{Entry, Side};
use crate::search::fast::log::TaggedNumber;
use crate::search::fast::marks::BACKWARD;
use crate::search::place::Place;

/// A step that added a cell or gave it a new parent, and the slot of the move by which it did so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ParentLink {
    pub step: u32,
    pub slot: usize,
}

/// A cell on a path. It is held both ways because turning an index into a position needs a division.
#[derive(Clone, Copy)]
struct Ancestor {
    at: Position,
    cell: u32,
}

impl MazeRecording {
    /// The entry of `place` as it stood after `step`, if the search had reached it by then.
    pub fn entry(&self, place: Place, step: u32) -> Option<Entry<Place>> {
        let cell = self.cell_of(place)?;
        if self.is_wall(cell) {
            return None;
        }
        self.entry_of(cell, step)
    }

    /// Whether `place` is in the frontier after `step`.
    #[inline]
    pub fn is_waiting(&self, place: Place, step: u32) -> bool {
        self.cell_of(place)
            .is_some_and(|cell| self.is_cell_waiting(cell, step))
    }

    /// The step and the side that took `place`, if that happened by `step`.
    #[inline]
    pub fn taken_by(&self, place: Place, step: u32) -> Option<(u32, Side)> {
        let stamp = TaggedNumber(self.stamps[self.cell_of(place)? as usize]);
        if (1..=step).contains(&stamp.number()) {
            Some((stamp.number(), side_of(stamp)))
        } else {
            None
        }
    }

    /// `place` and then each parent in turn, as they stood after `step`. In a jump point search
    /// these are the jump points alone.
    pub fn ancestry(&self, place: Place, step: u32) -> impl Iterator<Item = Place> {
        let entry = self.entry(place, step);
        let parent = entry.and_then(|entry| entry.parent?.as_cell());
        let parent = parent.map(|at| Ancestor {
            at,
            cell: self.grid.index(at),
        });
        let ancestors = iter::successors(parent, |&child| self.parent_of_taken(child));
        let own_place = entry.map(|entry| entry.at);
        own_place
            .into_iter()
            .chain(ancestors.map(|ancestor| ancestor.at.into()))
    }

    /// The parent of a cell that has been taken, whose stamp holds its last move.
    #[inline]
    fn parent_of_taken(&self, child: Ancestor) -> Option<Ancestor> {
        if self.is_root(child.cell) {
            return None;
        }
        let stamp = TaggedNumber(self.stamps[child.cell as usize]);
        let length = if self.is_jump_search {
            self.jump_length(child.cell, stamp)?
        } else {
            1
        };
        Some(Ancestor {
            at: self
                .move_table
                .moved(child.at, stamp.slot(), length.wrapping_neg()),
            cell: self.moved_back(child.cell, stamp.slot(), length),
        })
    }

    /// How far a taken jump point is from its parent.
    ///
    /// Looking back along its line is quicker than looking it up. Several cells on the line may
    /// have scanned this way, and the parent is the one whose g adds up.
    fn jump_length(&self, cell: u32, stamp: TaggedNumber) -> Option<u32> {
        let slot = stamp.slot();
        let g = self.g_taken(stamp.number());
        let move_cost = self
            .rules
            .prices()
            .of_move(self.move_table.directions[slot], 1);
        (1..).find(|&length| {
            let step = self.step_of(self.moved_back(cell, slot, length));
            step != 0
                && self.has_changed(step, slot)
                && self.g_taken(step) + move_cost * length == g
        })
    }

    #[inline]
    fn is_wall(&self, cell: u32) -> bool {
        self.grid.bordered()[cell as usize] == WALL
    }

    #[inline]
    pub(super) fn is_cell_waiting(&self, cell: u32, step: u32) -> bool {
        !self.is_wall(cell)
            && !self.is_taken_by(cell, step)
            && (self.is_root(cell) || self.last_link(cell, step).is_some())
    }

    /// The last link to the open `cell` that was made by `step`.
    #[inline]
    pub(super) fn last_link(&self, cell: u32, step: u32) -> Option<ParentLink> {
        if self.is_jump_search {
            return self.last_jump_link(cell, step);
        }
        (0..self.rules.directions().len())
            .map(|slot| ParentLink {
                step: self.step_of(self.moved_back(cell, slot, 1)),
                slot,
            })
            .filter(|link| {
                (1..=step).contains(&link.step) && self.has_changed(link.step, link.slot)
            })
            .max()
    }

    fn last_jump_link(&self, cell: u32, step: u32) -> Option<ParentLink> {
        let mut index = *self.last_jump_to.get(&cell)?;
        loop {
            let jump = self.log.jumps[index as usize];
            if jump.step <= step {
                return Some(ParentLink {
                    step: jump.step,
                    slot: jump.slot(),
                });
            }
            index = *self.replaced_jump.get(&index)?;
        }
    }

    /// The g of the cell that `step` took.
    #[inline]
    fn g_taken(&self, step: u32) -> Cost {
        let index = step as usize - 1;
        match &self.costs {
            StepCosts::FromLevels => {
                let rises = self.log.rises.partition_point(|rise| rise.step <= step);
                let g_plus_h = match self.log.rises[..rises].last() {
                    Some(rise) => rise.level,
                    None => self.estimator.whole_at(self.start),
                };
                let at = self.grid.position(self.tagged_cell(step).number());
                Cost::whole(g_plus_h - self.estimator.whole_at(at))
            }
            StepCosts::Whole(costs) => Cost::whole(costs[index]),
            StepCosts::Exact(costs) => costs[index],
        }
    }

    /// The g of `cell` when it is reached by `link`.
    #[inline]
    pub(super) fn g_through(&self, link: ParentLink, cell: u32) -> Cost {
        let parent = self.tagged_cell(link.step);
        // A move pays for the cell that it enters, and the ends' side makes its moves backwards.
        let entered = match side_of(parent) {
            Side::Start => cell,
            Side::End => parent.number(),
        };
        let terrain = self.grid.bordered()[entered as usize];
        let move_cost = self
            .rules
            .prices()
            .of_move(self.move_table.directions[link.slot], terrain);
        let moves = if self.is_jump_search {
            self.moves_between(parent.number(), cell)
        } else {
            1
        };
        self.g_taken(link.step) + move_cost * moves
    }

    /// How many moves lie between two cells on one line.
    fn moves_between(&self, from: u32, to: u32) -> u32 {
        let line = self.grid.position(from).towards(self.grid.position(to));
        line.map_or(0, |(_, moves)| moves)
    }

    /// The entry of the open `cell` after `step`.
    pub(super) fn entry_of(&self, cell: u32, step: u32) -> Option<Entry<Place>> {
        let link = if self.is_root(cell) {
            None
        } else {
            Some(self.last_link(cell, step)?)
        };
        let at = self.grid.position(cell);
        let g = link.map_or(Cost::ZERO, |link| self.g_through(link, cell));
        let h = self.rules.method().uses_h().then(|| self.estimator.at(at));
        let parent = link.map(|link| self.tagged_cell(link.step));
        Some(Entry {
            at: at.into(),
            g,
            h,
            f: self.rules.f(g, h),
            parent: parent.map(|parent| self.grid.position(parent.number()).into()),
            since: link.map_or(0, |link| link.step),
            direction: link.map(|link| self.move_table.directions[link.slot]),
            layer: 0,
            neighbour_index: link.map_or(0, |link| link.slot as u32),
            side: side_of(parent.unwrap_or(TaggedNumber(self.stamps[cell as usize]))),
        })
    }
}

fn side_of(tagged: TaggedNumber) -> Side {
    if tagged.mark() & BACKWARD == 0 {
        Side::Start
    } else {
        Side::End
    }
}
