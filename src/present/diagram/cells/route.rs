//! Finds each line by A*, with penalties for bends, crossings and running close to anything, and with room for its cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{CellBox, Tile};

pub(super) type Spot = (i32, i32);

/// Right, down, left and up. The even ones are level.
const HEADINGS: [Spot; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// These two are for a level step and an upright one: a cell is twice as tall as it is wide.
const STEP: [u32; 2] = [2, 4];
const CLOSE: [u32; 2] = [2, 8];
/// For passing in front of a port, which another line may need.
const DOORSTEP: [u32; 2] = [3, 10];
const BEND: u32 = 14;
const CROSSING: u32 = 80;
/// How often the wiring begins again, with the line that found no way going sooner.
const RETRIES: usize = 4;
/// The most lines that make way for one that is found again.
const GROUP: usize = 7;

/// A line to be found: its two nodes, and the width of its cost.
pub(super) struct Wire {
    pub ends: (usize, usize),
    pub label: i32,
    pub has_arrow: bool,
}

#[derive(Clone, Default)]
pub(super) struct Route {
    /// From one border to the other, both included.
    pub path: Vec<Spot>,
    /// The cost's cells, from the left. They interrupt the line.
    pub label: Vec<Spot>,
    /// The blank cells at each side of a cost on an upright line.
    margins: Vec<Spot>,
    has_arrow: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Free,
    Margin,
    /// Where a line may meet this node's box.
    Port(u16),
    /// A straight piece that may be crossed: 0 is level and 1 is upright.
    Straight(u8),
    Taken,
}

#[derive(Clone)]
pub(super) struct Board<'a> {
    width: i32,
    height: i32,
    boxes: &'a [CellBox],
    uses: Vec<Use>,
}

pub(super) fn heading(from: Spot, to: Spot) -> usize {
    HEADINGS
        .iter()
        .position(|&step| step == (to.0 - from.0, to.1 - from.1))
        .unwrap_or(0)
}

fn ahead((x, y): Spot, heading: usize, steps: i32) -> Spot {
    (
        x + HEADINGS[heading % 4].0 * steps,
        y + HEADINGS[heading % 4].1 * steps,
    )
}

/// The cells of a border other than its corners, each with the heading away from the box.
fn ports(b: CellBox) -> impl Iterator<Item = (Spot, usize)> {
    let (left, top, right, bottom) = (
        b.x as i32,
        b.y as i32,
        (b.x + b.width - 1) as i32,
        (b.y + b.height - 1) as i32,
    );
    let level = (left + 1..right).flat_map(move |x| [((x, top), 3), ((x, bottom), 1)]);
    level.chain((top + 1..bottom).flat_map(move |y| [((left, y), 2), ((right, y), 0)]))
}

/// The columns from a port on the top or the bottom to the middle of its box.
fn off_centre(b: CellBox, port: Spot, heading: usize) -> u32 {
    if heading % 2 == 1 {
        (2 * port.0 + 1).abs_diff((2 * b.x + b.width) as i32) / 2
    } else {
        0
    }
}

impl<'a> Board<'a> {
    pub fn new(width: usize, height: usize, tiles: &[Tile], boxes: &'a [CellBox]) -> Self {
        let mut board = Self {
            width: width as i32,
            height: height as i32,
            boxes,
            uses: vec![Use::Free; width * height],
        };
        for (node, (&b, tile)) in boxes.iter().zip(tiles).enumerate() {
            (b.y..b.y + b.height)
                .for_each(|y| board.uses[y * width + b.x..][..b.width].fill(Use::Taken));
            ports(b).for_each(|(port, _)| board.set(port, Use::Port(node as u16)));
            if let Some(h) = tile.h.as_ref().filter(|_| tile.has_h_in_border) {
                board.uses[(b.y + b.height - 1) * width + b.x + tile.h_column()..][..h.len()]
                    .fill(Use::Taken);
            }
        }
        board
    }

    /// A route for each wire, if all find one.
    pub fn wired(&self, wires: &[Wire]) -> Option<Vec<Route>> {
        let mut order = Vec::from_iter(0..wires.len());
        order.sort_by_key(|&wire| {
            let (a, b) = (
                self.boxes[wires[wire].ends.0],
                self.boxes[wires[wire].ends.1],
            );
            // A side has one port, which is first for a neighbour in the same row.
            (a.y != b.y, a.x.abs_diff(b.x) + 2 * a.y.abs_diff(b.y))
        });
        let mut routes = vec![Route::default(); wires.len()];
        for retry in 0.. {
            let mut board = self.clone();
            let stuck = order.iter().position(|&wire| {
                board
                    .route(&wires[wire])
                    .inspect(|route| board.lay(route))
                    .map(|route| routes[wire] = route)
                    .is_none()
            });
            match stuck {
                None => break,
                Some(_) if retry == RETRIES => return None,
                // At first it goes only halfway, so as not to take the ports of the straight lines.
                Some(place) => order[if retry < 2 { place / 2 } else { 0 }..=place].rotate_right(1),
            }
        }
        Some(routes)
    }

    /// The early lines were found without knowing of the later ones. So each that winds or crosses is found again,
    /// ahead of those that it meets, and the result is kept if it is neater.
    pub fn tidy(&self, wires: &[Wire], routes: &mut [Route]) {
        for (wire, &Wire { ends: (a, b), .. }) in wires.iter().enumerate() {
            let path = &routes[wire].path;
            let bends = path
                .windows(3)
                .filter(|three| three[0].0 != three[2].0 && three[0].1 != three[2].1)
                .count();
            let others = (0..wires.len()).filter(|&other| other != wire);
            let crosses =
                |&other: &usize| routes[other].path.iter().any(|spot| path.contains(spot));
            let crossed: Vec<usize> = others.clone().filter(crosses).collect();
            let shares_node = |&other: &usize| {
                [a, b]
                    .iter()
                    .any(|&end| end == wires[other].ends.0 || end == wires[other].ends.1)
            };
            let mut group = vec![wire];
            if bends > 1 || !crossed.is_empty() {
                group.extend(
                    crossed
                        .iter()
                        .copied()
                        .chain(
                            others.filter(|other| shares_node(other) && !crossed.contains(other)),
                        )
                        .take(GROUP),
                );
            }
            let mut board = self.clone();
            (0..wires.len())
                .filter(|other| !group.contains(other))
                .for_each(|other| board.lay(&routes[other]));
            let before = board
                .clone()
                .lay_all(group.iter().map(|&wire| &routes[wire]));
            let mut trial = board.clone();
            let found = group
                .iter()
                .map(|&wire| trial.route(&wires[wire]).inspect(|route| trial.lay(route)));
            if let Some(found) = found.collect::<Option<Vec<Route>>>()
                && board.lay_all(found.iter()) <= before
            {
                group
                    .into_iter()
                    .zip(found)
                    .for_each(|(wire, route)| routes[wire] = route);
            }
        }
    }

    /// The penalty for all of `routes`, which are laid in turn.
    pub fn lay_all<'r>(&mut self, routes: impl Iterator<Item = &'r Route>) -> u32 {
        let mut penalty = 0;
        for route in routes {
            for three in route.path.windows(3) {
                let (came, goes) = (heading(three[0], three[1]), heading(three[1], three[2]));
                penalty += self.toll(three[1], came).unwrap_or(CROSSING)
                    + if came == goes { 0 } else { BEND };
            }
            self.lay(route);
        }
        penalty
    }

    fn index(&self, (x, y): Spot) -> Option<usize> {
        (x >= 0 && y >= 0 && x < self.width && y < self.height)
            .then_some((y * self.width + x) as usize)
    }

    fn get(&self, spot: Spot) -> Option<Use> {
        Some(self.uses[self.index(spot)?])
    }

    fn set(&mut self, spot: Spot, used: Use) {
        if let Some(index) = self.index(spot) {
            self.uses[index] = used;
        }
    }

    fn is_free(&self, spot: Spot) -> bool {
        matches!(self.get(spot), Some(Use::Free))
    }

    fn is_blank(&self, spot: Spot) -> bool {
        matches!(self.get(spot), None | Some(Use::Free | Use::Margin))
    }

    fn open_ports(&self, b: CellBox) -> impl Iterator<Item = (Spot, usize)> {
        ports(b).filter(|&(port, away)| {
            matches!(self.get(port), Some(Use::Port(_))) && self.is_free(ahead(port, away, 1))
        })
    }

    /// Nothing may cross a line at its ends, at a bend, or next to its cost or its arrowhead.
    fn lay(&mut self, route: &Route) {
        let path = &route.path;
        for (step, &spot) in path.iter().enumerate() {
            let is_plain = (2..path.len() - 2 - usize::from(route.has_arrow)).contains(&step)
                && self.is_free(spot)
                && heading(path[step - 1], spot) == heading(spot, path[step + 1])
                && !path[step - 1..=step + 1]
                    .iter()
                    .any(|near| route.label.contains(near));
            self.set(
                spot,
                if is_plain {
                    Use::Straight(u8::from(path[step - 1].0 == spot.0))
                } else {
                    Use::Taken
                },
            );
        }
        route
            .label
            .iter()
            .for_each(|&spot| self.set(spot, Use::Taken));
        route
            .margins
            .iter()
            .for_each(|&spot| self.set(spot, Use::Margin));
    }

    /// What it costs to step onto `spot`, if a line may.
    fn toll(&self, spot: Spot, heading: usize) -> Option<u32> {
        let axis = heading % 2;
        let close = |turn| match self.get(ahead(spot, heading + turn, 1)) {
            None | Some(Use::Free | Use::Margin) => 0,
            Some(Use::Port(_)) => DOORSTEP[axis],
            Some(_) => CLOSE[axis],
        };
        match self.get(spot)? {
            Use::Free => Some(STEP[axis] + close(1) + close(3)),
            Use::Straight(other) if usize::from(other) != axis => {
                // A crossing is hardest to read next to a bend.
                let is_tight = (0..4).any(|way| self.get(ahead(spot, way, 1)) == Some(Use::Taken));
                Some(STEP[axis] + CROSSING + if is_tight { CROSSING / 2 } else { 0 })
            }
            _ => None,
        }
    }

    /// If a cost fits on a line just after `spot`: its first cell, and the steps to the line's cell beyond it.
    fn room(&self, spot: Spot, heading: usize, label: i32) -> Option<(Spot, i32)> {
        let (is_level, (x, y)) = (heading.is_multiple_of(2), ahead(spot, heading, 1));
        let steps = if is_level { label + 1 } else { 2 };
        if !(0..=steps).all(|step| self.is_free(ahead(spot, heading, step))) {
            return None;
        } else if is_level {
            return Some(((x.min(ahead(spot, heading, label).0), y), steps));
        }
        let fits = |&left: &i32| {
            (left..left + label).all(|x| self.is_free((x, y)))
                && self.is_blank((left - 1, y))
                && self.is_blank((left + label, y))
        };
        [x - label / 2, x - (label - 1) / 2]
            .into_iter()
            .find(fits)
            .map(|left| ((left, y), steps))
    }

    /// A state is a cell, the heading into it, and whether the line has yet passed a place for its cost.
    fn route(&self, wire: &Wire) -> Option<Route> {
        let (from, to) = (self.boxes[wire.ends.0], self.boxes[wire.ends.1]);
        let state = |(x, y): Spot, heading: usize, has_room: bool| {
            (y * self.width + x) as usize * 8 + heading * 2 + usize::from(has_room)
        };
        let spot_of = |state: usize| {
            (
                (state / 8) as i32 % self.width,
                (state / 8) as i32 / self.width,
            )
        };
        let outside = |at: i32, low: usize, size: usize| {
            (low as i32 - 1 - at).max(at - (low + size) as i32).max(0) as u32
        };
        // On a large board a good line, soon, is better than the best.
        let haste = if self.uses.len() > 6000 { 2 } else { 1 };
        let estimate = |(x, y): Spot| {
            let (across, down) = (outside(x, to.x, to.width), outside(y, to.y, to.height));
            haste * (across * STEP[0] + down * STEP[1])
                + if across > 0 && down > 0 { BEND } else { 0 }
        };
        self.open_ports(to).next()?;
        // Parents count from 1, so that 0 is a state not yet taken. A first state is its own parent.
        let (mut parents, mut heap) = (vec![0_u32; self.uses.len() * 8], BinaryHeap::new());
        let entry = |g: u32, state: usize, parent: usize| {
            Reverse(
                u128::from(g + estimate(spot_of(state))) << 64
                    | (state as u128) << 32
                    | parent as u128,
            )
        };
        for (port, heading) in self.open_ports(from) {
            let spot = ahead(port, heading, 1);
            let first = state(spot, heading, false);
            heap.push(entry(
                self.toll(spot, heading)? + 3 * off_centre(from, port, heading),
                first,
                first,
            ));
        }
        while let Some(Reverse(packed)) = heap.pop() {
            let (now, parent) = ((packed >> 32) as u32 as usize, packed as u32);
            if parents[now] != 0 {
                continue;
            }
            parents[now] = parent + 1;
            let (spot, came, has_room) = (spot_of(now), now / 2 % 4, now % 2 == 1);
            let g = (packed >> 64) as u32 - estimate(spot);
            if matches!(self.get(spot), Some(Use::Port(_))) {
                let states = std::iter::successors(Some(now), |&at| {
                    Some(parents[at] as usize - 1).filter(|&up| up != at)
                });
                let path = unrolled(states.map(|state| (spot_of(state), state / 2 % 4)));
                match self.labelled(path, wire) {
                    Some(route) => return Some(route),
                    None => continue,
                }
            }
            let mut offer = |g, next: usize| {
                if parents[next] == 0 {
                    heap.push(entry(g, next, now));
                }
            };
            let is_free = self.is_free(spot);
            let has_shaft = !matches!(self.get(ahead(spot, came, -1)), Some(Use::Straight(_)));
            let turns = if is_free { 3 } else { 1 };
            for heading in [came, (came + 1) % 4, (came + 3) % 4]
                .into_iter()
                .take(turns)
            {
                let (g, next) = (
                    g + if heading == came { 0 } else { BEND },
                    ahead(spot, heading, 1),
                );
                let may_end =
                    has_room && is_free && (!wire.has_arrow || (heading == came && has_shaft));
                if may_end && self.get(next) == Some(Use::Port(wire.ends.1 as u16)) {
                    offer(
                        g + 3 * off_centre(to, next, heading),
                        state(next, heading, true),
                    );
                }
                if let Some(toll) = self.toll(next, heading) {
                    offer(g + toll, state(next, heading, has_room));
                }
                if !has_room && let Some((_, steps)) = self.room(spot, heading, wire.label) {
                    let tolls: u32 = (1..=steps)
                        .filter_map(|step| self.toll(ahead(spot, heading, step), heading))
                        .sum();
                    offer(g + tolls, state(ahead(spot, heading, steps), heading, true));
                }
            }
        }
        None
    }

    /// Puts the cost near the middle of `path` and clear of other things. A path that meets itself is refused.
    fn labelled(&self, path: Vec<Spot>, wire: &Wire) -> Option<Route> {
        let Wire {
            label: width,
            has_arrow,
            ..
        } = *wire;
        if (1..path.len()).any(|step| path[..step].contains(&path[step])) {
            return None;
        }
        let candidate = |step: usize| {
            let way = heading(path[step], path[step + 1]);
            let ((left, y), steps) = self.room(path[step], way, width)?;
            let last = step + steps as usize;
            let is_straight = path.get(last) == Some(&ahead(path[step], way, steps));
            let is_clear = way.is_multiple_of(2)
                || (left - 1..=left + width)
                    .filter(|&x| path.contains(&(x, y)))
                    .count()
                    == 1;
            let around = (left - 1..=left + width).flat_map(|x| [(x, y - 1), (x, y + 1)]);
            let crowding = around.filter(|&spot| !self.is_blank(spot)).count();
            let goes_on = |at: usize| heading(path[at - 1], path[at]) == way;
            let corners = [step, last + 1]
                .into_iter()
                .filter(|&at| at < path.len() && !goes_on(at))
                .count();
            let badness =
                (step + last + 1).abs_diff(path.len()) + 4 * crowding + 3 * (way % 2) + 5 * corners;
            (is_straight && is_clear).then_some((badness, left, y, way))
        };
        let (_, left, y, way) = (1..path.len() - 1).filter_map(candidate).min()?;
        let margins = if way % 2 == 1 {
            vec![(left - 1, y), (left + width, y)]
        } else {
            Vec::new()
        };
        Some(Route {
            label: (left..left + width).map(|x| (x, y)).collect(),
            margins,
            path,
            has_arrow,
        })
    }
}

/// Every cell of a line from its first border, given some of them from its last, each with the heading into it.
fn unrolled(backwards: impl Iterator<Item = (Spot, usize)>) -> Vec<Spot> {
    let (mut path, mut came): (Vec<Spot>, _) = (Vec::new(), 0);
    for (spot, heading) in backwards {
        while path.last() != Some(&spot) {
            path.push(path.last().map_or(spot, |&last| ahead(last, came, -1)));
        }
        came = heading;
    }
    path.extend(path.last().map(|&first| ahead(first, came, -1)));
    path.reverse();
    path
}
