//! Finds the route of one line by A*, and then the position of its label.
//!
//! A state of the search is more than a cell. It has the line's heading, so that a bend can be
//! charged for, and it says whether the line has passed room for its label, as the line may end
//! only after that.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::boxes::CellBox;
use super::heading::{CellPos, LineAxis, LineHeading};
use super::occupancy::{
    BEND_PENALTY, HORIZONTAL_STEP, LabelRoom, Occupancy, Occupant, VERTICAL_STEP,
};
use super::wire::{Wire, WireRoute};

/// The penalty for each column between a port on the top or the bottom and the middle of its box.
const OFF_CENTRE_PENALTY: u32 = 3;
/// On a canvas with more cells than this, a good line found soon is better than the best line, so
/// the search becomes weighted A*.
const LARGE_CANVAS_CELLS: usize = 6000;
const LARGE_CANVAS_WEIGHT: u32 = 2;

// What counts against a label's position. Each cell from the middle of the line counts 2.
const LABEL_NEIGHBOUR_PENALTY: usize = 4;
const LABEL_ON_VERTICAL_PENALTY: usize = 3;
const LABEL_BY_BEND_PENALTY: usize = 5;

/// The cheapest route for `wire` past everything on `grid`, if there is one.
pub(super) fn find_route(grid: &Occupancy, wire: &Wire) -> Option<WireRoute> {
    let target = grid.boxes[wire.to];
    // A box that is walled in would otherwise cost a search of the whole canvas.
    grid.open_ports(target).next()?;
    let is_large = grid.cell_count() > LARGE_CANVAS_CELLS;
    let search = LineSearch {
        grid,
        wire,
        target,
        heuristic_weight: if is_large { LARGE_CANVAS_WEIGHT } else { 1 },
        frontier: BinaryHeap::new(),
        parents: ParentTable::new(grid.cell_count() * STATES_PER_CELL as usize),
    };
    search.run()
}

/// The tip of a line that is being searched for.
#[derive(Clone, Copy)]
struct LineState {
    at: CellPos,
    /// The heading with which the line entered the cell.
    heading: LineHeading,
    has_label_room: bool,
}

/// A cell has a state for each of four headings, with and without room for the label.
const STATES_PER_CELL: u32 = 4 * 2;

impl LineState {
    /// The state's number, on a canvas of this `width`.
    fn id(self, width: i32) -> u32 {
        let cell = (self.at.y * width + self.at.x) as u32;
        cell * STATES_PER_CELL + self.heading as u32 * 2 + u32::from(self.has_label_room)
    }

    fn from_id(id: u32, width: i32) -> Self {
        let cell = (id / STATES_PER_CELL) as i32;
        let within_cell = id % STATES_PER_CELL;
        Self {
            at: CellPos::new(cell % width, cell / width),
            heading: LineHeading::CLOCKWISE[within_cell as usize / 2],
            has_label_room: within_cell % 2 == 1,
        }
    }
}

/// An entry of the frontier: f, a state's id and its parent's id, which sort in that order.
///
/// They are packed into one number, so that the heap compares two entries in one step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PackedEntry(u128);

impl PackedEntry {
    fn new(f: u32, state: u32, parent: u32) -> Self {
        Self(u128::from(f) << 64 | u128::from(state) << 32 | u128::from(parent))
    }

    fn f(self) -> u32 {
        (self.0 >> 64) as u32
    }

    fn state(self) -> u32 {
        (self.0 >> 32) as u32
    }

    fn parent(self) -> u32 {
        self.0 as u32
    }
}

/// The parent of each state that has been taken. A state that begins the line is its own parent.
///
/// An id is stored plus 1, so that the table can begin as zeros, which are cheap to allocate.
struct ParentTable(Vec<u32>);

impl ParentTable {
    fn new(state_count: usize) -> Self {
        Self(vec![0; state_count])
    }

    fn get(&self, state: u32) -> Option<u32> {
        self.0[state as usize].checked_sub(1)
    }

    fn set(&mut self, state: u32, parent: u32) {
        self.0[state as usize] = parent + 1;
    }
}

/// One A* search, from any open port of one box to any port of another.
struct LineSearch<'a> {
    grid: &'a Occupancy<'a>,
    wire: &'a Wire,
    target: CellBox,
    heuristic_weight: u32,
    frontier: BinaryHeap<Reverse<PackedEntry>>,
    parents: ParentTable,
}

impl LineSearch<'_> {
    fn run(mut self) -> Option<WireRoute> {
        let grid = self.grid;
        let source = grid.boxes[self.wire.from];
        for port in grid.open_ports(source) {
            let first = LineState {
                at: port.at.ahead(port.outwards, 1),
                heading: port.outwards,
                has_label_room: self.wire.label_width == 0,
            };
            let g = grid.step_penalty(first.at, first.heading)?
                + off_centre_penalty(source, port.at, port.outwards);
            self.add(first, g, first.id(grid.width));
        }

        while let Some(Reverse(entry)) = self.frontier.pop() {
            if self.parents.get(entry.state()).is_some() {
                continue;
            }
            self.parents.set(entry.state(), entry.parent());
            let state = LineState::from_id(entry.state(), grid.width);
            // The only ports that are ever added are the target's.
            if !grid.is_port(state.at) {
                self.expand(state, entry.f() - self.heuristic(state.at));
            } else if let Some(route) = with_label(grid, self.wire, self.path_to(entry.state())) {
                return Some(route);
            }
        }
        None
    }

    /// The Manhattan distance to the cells round the target, with a bend if one is needed.
    fn heuristic(&self, at: CellPos) -> u32 {
        let distance = |at: i32, low: i32, high: i32| (low - 1 - at).max(at - high - 1).max(0);
        let low = self.target.top_left();
        let high = self.target.bottom_right();
        let columns = distance(at.x, low.x, high.x) as u32;
        let rows = distance(at.y, low.y, high.y) as u32;
        let length = columns * HORIZONTAL_STEP.length + rows * VERTICAL_STEP.length;
        let needs_bend = columns > 0 && rows > 0;
        self.heuristic_weight * length + if needs_bend { BEND_PENALTY } else { 0 }
    }

    /// Adds `state` to the frontier, unless it has been taken.
    fn add(&mut self, state: LineState, g: u32, parent: u32) {
        let id = state.id(self.grid.width);
        if self.parents.get(id).is_none() {
            let f = g + self.heuristic(state.at);
            self.frontier.push(Reverse(PackedEntry::new(f, id, parent)));
        }
    }

    fn expand(&mut self, state: LineState, g: u32) {
        self.add_successors(state, state.heading, g);
        // A line cannot bend while it crosses another.
        if self.grid.is_free(state.at) {
            self.add_successors(state, state.heading.turned_right(), g + BEND_PENALTY);
            self.add_successors(state, state.heading.turned_left(), g + BEND_PENALTY);
        }
    }

    /// Adds the ways to go on from `state` along `heading`: to end at the target, to take one step,
    /// and to leap over room for the label.
    fn add_successors(&mut self, state: LineState, heading: LineHeading, g: u32) {
        let grid = self.grid;
        let parent = state.id(grid.width);
        let next = LineState {
            at: state.at.ahead(heading, 1),
            heading,
            ..state
        };
        let is_at_target = grid.get(next.at) == Some(Occupant::Port(self.wire.to as u16));
        if is_at_target && self.may_end(state, heading) {
            let penalty = off_centre_penalty(self.target, next.at, heading);
            self.add(next, g + penalty, parent);
        }
        if let Some(penalty) = grid.step_penalty(next.at, heading) {
            self.add(next, g + penalty, parent);
        }
        if !state.has_label_room
            && let Some(room) = grid.label_room(state.at, heading, self.wire.label_width)
        {
            let penalty: u32 = (1..=room.steps)
                .filter_map(|step| grid.step_penalty(state.at.ahead(heading, step), heading))
                .sum();
            let past_label = LineState {
                at: state.at.ahead(heading, room.steps),
                heading,
                has_label_room: true,
            };
            self.add(past_label, g + penalty, parent);
        }
    }

    /// Whether `state` may be the line's last cell before a port that lies along `heading`.
    fn may_end(&self, state: LineState, heading: LineHeading) -> bool {
        if !state.has_label_room || !self.grid.is_free(state.at) {
            return false;
        }
        if !self.wire.has_arrow {
            return true;
        }
        // An arrowhead cannot be a bend, and just after a crossing it could be the other line's.
        let behind = self.grid.get(state.at.ahead(state.heading, -1));
        heading == state.heading && !matches!(behind, Some(Occupant::Crossable(_)))
    }

    /// Every cell of the line that ends in the state `last`, from port to port.
    fn path_to(&self, last: u32) -> Vec<CellPos> {
        let width = self.grid.width;
        let mut id = last;
        let mut state = LineState::from_id(id, width);
        let mut path = vec![state.at];
        while let Some(parent_id) = self.parents.get(id).filter(|&parent_id| parent_id != id) {
            let parent = LineState::from_id(parent_id, width);
            // A leap over a label's room is more than one cell long.
            let mut at = state.at;
            while at != parent.at {
                at = at.ahead(state.heading, -1);
                path.push(at);
            }
            id = parent_id;
            state = parent;
        }
        let first_port = state.at.ahead(state.heading, -1);
        path.push(first_port);
        path.reverse();
        path
    }
}

/// What a line with this `heading` pays to use a `port` that is not in the middle of its box.
fn off_centre_penalty(cell_box: CellBox, port: CellPos, heading: LineHeading) -> u32 {
    if heading.axis() == LineAxis::Horizontal {
        return 0;
    }
    // Both middles are in half columns, as a box may have an even width.
    let port_middle = 2 * port.x + 1;
    let box_middle = (2 * cell_box.x + cell_box.width) as i32;
    OFF_CENTRE_PENALTY * (port_middle.abs_diff(box_middle) / 2)
}

/// A position that a label could have. The best sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LabelPosition {
    badness: usize,
    left: i32,
    row: i32,
    heading: LineHeading,
}

/// Makes a route of `path` by putting the label at its best position.
///
/// A path that meets itself is refused: the search cannot see that, as the two states differ.
fn with_label(grid: &Occupancy, wire: &Wire, path: Vec<CellPos>) -> Option<WireRoute> {
    if (1..path.len()).any(|index| path[..index].contains(&path[index])) {
        return None;
    }
    let width = wire.label_width;
    if width == 0 {
        return Some(WireRoute {
            path,
            has_arrow: wire.has_arrow,
            ..WireRoute::default()
        });
    }
    let best = (1..path.len() - 1)
        .filter_map(|before| label_position(grid, &path, before, width))
        .min()?;
    let in_row = |x| CellPos::new(x, best.row);
    let label_margins = match best.heading.axis() {
        LineAxis::Horizontal => Vec::new(),
        LineAxis::Vertical => vec![in_row(best.left - 1), in_row(best.left + width)],
    };
    Some(WireRoute {
        path,
        label: (best.left..best.left + width).map(in_row).collect(),
        label_margins,
        has_arrow: wire.has_arrow,
    })
}

/// The position of a label that follows `path[before]`, if the label fits there.
fn label_position(
    grid: &Occupancy,
    path: &[CellPos],
    before: usize,
    width: i32,
) -> Option<LabelPosition> {
    let heading = path[before].heading_to(path[before + 1]);
    let LabelRoom { first_cell, steps } = grid.label_room(path[before], heading, width)?;
    let after = before + steps as usize;
    let is_straight = path.get(after) == Some(&path[before].ahead(heading, steps));
    if !is_straight {
        return None;
    }

    let CellPos { x: left, y: row } = first_cell;
    let columns_with_margins = left - 1..=left + width;
    let mut badness = (before + after + 1).abs_diff(path.len());
    if heading.axis() == LineAxis::Vertical {
        // The label sticks out sideways, where it must not touch another part of its own line.
        let own_cells = columns_with_margins
            .clone()
            .filter(|&x| path.contains(&CellPos::new(x, row)));
        if own_cells.count() != 1 {
            return None;
        }
        badness += LABEL_ON_VERTICAL_PENALTY;
    }
    let neighbours = columns_with_margins
        .flat_map(|x| [CellPos::new(x, row - 1), CellPos::new(x, row + 1)])
        .filter(|&cell| !grid.is_blank(cell));
    badness += LABEL_NEIGHBOUR_PENALTY * neighbours.count();
    for index in [before, after + 1] {
        if index < path.len() && path[index - 1].heading_to(path[index]) != heading {
            badness += LABEL_BY_BEND_PENALTY;
        }
    }
    Some(LabelPosition {
        badness,
        left,
        row,
        heading,
    })
}
