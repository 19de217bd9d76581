//! A dungeon, by binary space partitioning: the lattice is split into plots, each plot gets a room,
//! and corridors cross every split.

use std::ops::RangeInclusive;

use super::canvas::{Canvas, Endpoints};
use super::lattice::{Junction, JunctionLattice, LatticeRegion, RegionSplit, SplitCrossing};
use crate::model::maze::FLOOR;
use crate::support::random::Random;

/// A plot's shortest side in junctions, unless the maze is small. A plot twice as long is split.
const MIN_PLOT_SIDE: u32 = 4;
/// A split gets an extra corridor for every this many junctions of its length, which makes loops.
const CORRIDOR_SPACING: u32 = 9;
/// How many random crossings are compared to find a short corridor.
const CROSSING_TRIES: usize = 4;

/// Digs the dungeon out of a canvas that is all wall.
pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Endpoints {
    let lattice = JunctionLattice::new(canvas);
    canvas.begin_stage("Cut the ground into plots, and dig a room in each.");
    let dungeon = Dungeon::dig_rooms(canvas, &lattice, random);

    canvas.begin_stage("Join the rooms on the two sides of a cut with a corridor.");
    for &split in dungeon.splits.iter().rev() {
        dungeon.dig_corridors(canvas, split, random);
    }

    if lattice.junction_count() == 1 {
        return lattice.open_doors(canvas);
    }
    let first_room = dungeon.room_of(lattice.bounds().top_left);
    let last_room = dungeon.room_of(lattice.bounds().bottom_right);
    Endpoints {
        start: lattice.cell(first_room.top_left),
        end: lattice.cell(last_room.bottom_right),
    }
}

/// The rooms, and the splits that made their plots.
struct Dungeon<'a> {
    lattice: &'a JunctionLattice,
    /// Each split comes before the splits of its parts.
    splits: Vec<RegionSplit>,
    rooms: Vec<LatticeRegion>,
    /// For each junction, the index of the room that is in the same plot.
    room_indices: Vec<u32>,
}

impl<'a> Dungeon<'a> {
    /// Splits the lattice into plots, and digs a room in each.
    fn dig_rooms(canvas: &mut Canvas, lattice: &'a JunctionLattice, random: &mut Random) -> Self {
        let longer_side = lattice.columns().max(lattice.rows());
        let min_plot_side = (longer_side / 3).clamp(2, MIN_PLOT_SIDE);
        let min_room_side = (min_plot_side - 1).max(2);
        let mut splits = Vec::new();
        let mut rooms = Vec::new();
        let mut room_indices = vec![0; lattice.junction_count()];
        let mut plots = vec![lattice.bounds()];
        while let Some(plot) = plots.pop() {
            if plot.columns().max(plot.rows()) >= 2 * min_plot_side {
                let split = plot.split(min_plot_side, random);
                plots.push(split.second);
                plots.push(split.first);
                splits.push(split);
                continue;
            }
            // A maze that is too small to split is all one room.
            let room = if splits.is_empty() {
                plot
            } else {
                random_room(plot, min_room_side, random)
            };
            lattice.join(canvas, room.top_left, room.bottom_right);
            for junction in plot.junctions() {
                room_indices[lattice.index(junction)] = rooms.len() as u32;
            }
            rooms.push(room);
        }
        Self {
            lattice,
            splits,
            rooms,
            room_indices,
        }
    }

    /// The room in the plot that holds `junction`.
    fn room_of(&self, junction: Junction) -> LatticeRegion {
        self.rooms[self.room_indices[self.lattice.index(junction)] as usize]
    }

    /// The junction of its plot's room that is nearest to `from`.
    fn nearest_in_room(&self, from: Junction) -> Junction {
        let room = self.room_of(from);
        Junction::new(
            from.x.clamp(room.top_left.x, room.bottom_right.x),
            from.y.clamp(room.top_left.y, room.bottom_right.y),
        )
    }

    fn distance_to_room(&self, from: Junction) -> u32 {
        let to = self.nearest_in_room(from);
        from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
    }

    fn corridor_length(&self, crossing: SplitCrossing) -> u32 {
        self.distance_to_room(crossing.first) + self.distance_to_room(crossing.second)
    }

    /// Joins rooms on the two sides of `split` with one corridor, or with more if it is long.
    fn dig_corridors(&self, canvas: &mut Canvas, split: RegionSplit, random: &mut Random) {
        let one_end = split.first.bottom_right;
        let other_end = split.second.top_left;
        let split_length = u32::max(
            one_end.x.abs_diff(other_end.x),
            one_end.y.abs_diff(other_end.y),
        );
        let corridor_count = 1 + split_length / CORRIDOR_SPACING;
        for _ in 0..corridor_count {
            let shortest = (0..CROSSING_TRIES)
                .map(|_| split.random_crossing(random))
                .min_by_key(|&crossing| self.corridor_length(crossing));
            if let Some(crossing) = shortest {
                self.dig_to_room(canvas, crossing.first);
                self.dig_to_room(canvas, crossing.second);
                self.lattice.join(canvas, crossing.first, crossing.second);
            }
        }
    }

    /// Digs from `from` to its plot's room, with at most one bend.
    fn dig_to_room(&self, canvas: &mut Canvas, from: Junction) {
        let to = self.nearest_in_room(from);
        let bend = self.lattice.cell(Junction::new(to.x, from.y));
        canvas.fill(self.lattice.cell(from), bend, FLOOR);
        canvas.fill(bend, self.lattice.cell(to), FLOOR);
    }
}

fn random_room(plot: LatticeRegion, min_side: u32, random: &mut Random) -> LatticeRegion {
    let xs = random_span(plot.top_left.x, plot.columns(), min_side, random);
    let ys = random_span(plot.top_left.y, plot.rows(), min_side, random);
    LatticeRegion {
        top_left: Junction::new(*xs.start(), *ys.start()),
        bottom_right: Junction::new(*xs.end(), *ys.end()),
    }
}

/// A room's extent along one axis: at least half of its plot's, and if possible not all of it.
fn random_span(
    plot_start: u32,
    plot_length: u32,
    min_length: u32,
    random: &mut Random,
) -> RangeInclusive<u32> {
    let shortest = plot_length.div_ceil(2).max(min_length).min(plot_length);
    let longest = (plot_length - 1).max(min_length).min(plot_length);
    let length = random.between(shortest, longest);
    let first = plot_start + random.below(plot_length - length + 1);
    let last = first + length - 1;
    first..=last
}
