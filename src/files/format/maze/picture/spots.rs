//! Small patches of colour, which may mark a picture's start and end.

use super::area::{Area, X, Y};
use super::pixels::{Hue, Pixels};

/// A hue with more patches than this is a wall or a path, and marks no point.
const MAX_SPOTS_OF_A_HUE: usize = 2;
/// One patch may be met as several before the scan finds that they join.
const MAX_OPEN_PATCHES: usize = 32;

/// Pixels of one hue that lie close together.
#[derive(Clone)]
pub struct Spot {
    pub hue: Hue,
    pub area: Area,
    pixel_count: usize,
}

impl Spot {
    fn is_near(&self, other: &Self, reach: usize) -> bool {
        self.area
            .iter()
            .zip(&other.area)
            .all(|(own, theirs)| own.start < theirs.end + reach && theirs.start < own.end + reach)
    }

    fn absorb(&mut self, other: &Self) {
        for (own, theirs) in self.area.iter_mut().zip(&other.area) {
            *own = own.start.min(theirs.start)..own.end.max(theirs.end);
        }
        self.pixel_count += other.pixel_count;
    }

    /// Whether it is a blob or a short stroke, as walls and drawn paths are not.
    fn is_small(&self, picture_side: usize) -> bool {
        let side = self.area[X].len().max(self.area[Y].len());
        let is_compact = side * side <= self.pixel_count * 2;
        side * if is_compact { 3 } else { 10 } <= picture_side
    }
}

/// The spots of a hue. There are none unless all of that hue lies in one or two small patches.
pub fn find(pixels: &Pixels, hue: Hue) -> Vec<Spot> {
    let picture_side = pixels.width.max(pixels.height);
    // The letters of a word such as "Start" make one patch.
    let reach = 1 + picture_side / 100;
    let mut patches: Vec<Spot> = Vec::new();
    for (index, &pixel) in pixels.values.iter().enumerate() {
        if Hue::of_pixel(pixel) != hue {
            continue;
        }
        let x = index % pixels.width;
        let y = index / pixels.width;
        let mut patch = Spot {
            hue,
            area: [x..x + 1, y..y + 1],
            pixel_count: 1,
        };
        while let Some(near) = patches.iter().position(|old| old.is_near(&patch, reach)) {
            patch.absorb(&patches.swap_remove(near));
        }
        patches.push(patch);
        if patches.len() > MAX_OPEN_PATCHES {
            return Vec::new();
        }
    }
    if patches.len() > MAX_SPOTS_OF_A_HUE
        || !patches.iter().all(|patch| patch.is_small(picture_side))
    {
        return Vec::new();
    }
    patches.sort_by_key(|patch| (patch.area[Y].start, patch.area[X].start));
    patches
}
