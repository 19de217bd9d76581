//! Fitting a lattice to a picture's bands.

use std::ops::Range;

use super::bands::{pitch, split_into_rooms, with_seams};
use super::sampling::{Samples, Seams};
use crate::files::format::maze::picture::area::{Area, Bands, PerAxis, X, Y};
use crate::files::format::maze::picture::mask::Mask;
use crate::model::maze::WALL;

/// How many pixels smoothing may add to the width of a seam.
const MAX_BLUR: usize = 2;

/// The cells of an enlarged picture.
pub struct Lattice {
    /// The pixels of each column of cells and of each row.
    pub tracks: PerAxis<Bands>,
    pub cells: Vec<u8>,
    /// The pixels from one room to the next.
    pub pitch: f64,
    pub seams: Seams,
    /// The share of the rooms that are floor.
    pub open_room_share: f64,
    /// How many cells are partly wall and partly floor.
    pub mixed_cells: usize,
    /// How many bands bear the lattice out.
    pub band_count: usize,
    /// Whether a frame was passed over that lies on a lattice too, as an outer wall would.
    pub may_frame_be_wall: bool,
}

impl Lattice {
    /// The coarsest lattice that fits, unless the narrowest bands lie side by side, as only rooms do.
    pub(super) fn on_bands(mask: &Mask, area: &Area, bands: &PerAxis<Bands>) -> Option<Self> {
        let mut widths: Vec<usize> = bands.iter().flatten().map(Range::len).collect();
        widths.sort_unstable();
        widths.dedup();
        let narrowest = *widths.first()?;
        widths.reverse();
        let is_narrow = |band: &Range<usize>| band.len() <= narrowest + 1;
        let mut pairs = bands.iter().flat_map(|bands| bands.windows(2));
        if pairs.any(|pair| pair.iter().all(is_narrow)) {
            widths.insert(0, narrowest);
        }
        widths
            .into_iter()
            .filter(|&width| width > 1)
            .find_map(|min_room| Self::fit(mask, area, bands, min_room))
    }

    /// Takes the bands of at least `min_room` pixels for rooms, and the others for seams.
    fn fit(mask: &Mask, area: &Area, bands: &PerAxis<Bands>, min_room: usize) -> Option<Self> {
        let spacing = Spacing::measure(area, bands, min_room)?;
        let mut samples = Samples::take(mask, &spacing.tracks, spacing.pitch)?;
        let seams = if spacing.seam == 0 {
            Seams::Blank
        } else {
            samples.judge_seams()
        };
        let is_seam_broad = spacing.seam > MAX_BLUR && spacing.seam as f64 > spacing.pitch / 4.0;
        if seams != Seams::Walls && is_seam_broad {
            return None;
        }

        let open_room_share = samples.open_room_share();
        if seams == Seams::Walls && open_room_share > 0.5 {
            samples.open_marked_rooms();
            samples.close_posts();
        }

        // Seams become cells only if they are walls.
        let kept: PerAxis<Vec<usize>> = spacing.tracks.each_ref().map(|tracks| {
            let is_kept = |&index: &usize| {
                index % 2 == 1 || seams == Seams::Walls && !tracks[index].is_empty()
            };
            (0..tracks.len()).filter(is_kept).collect()
        });
        let mut cells = Vec::new();
        for y in &kept[Y] {
            cells.extend(kept[X].iter().map(|x| samples.cells[y * samples.width + x]));
        }
        if !cells.contains(&WALL) {
            return None;
        }
        Some(Self {
            tracks: [X, Y].map(|axis| {
                let track = |&index: &usize| spacing.tracks[axis][index].clone();
                kept[axis].iter().map(track).collect()
            }),
            cells,
            pitch: spacing.pitch,
            seams,
            open_room_share,
            mixed_cells: samples.mixed_cells,
            band_count: bands[X].len() + bands[Y].len(),
            may_frame_be_wall: false,
        })
    }

    /// Whether the outermost cells are wall, but for a few openings.
    pub(super) fn is_walled(&self) -> bool {
        let width = self.tracks[X].len();
        let height = self.tracks[Y].len();
        let is_outermost = |index: &usize| {
            [0, width - 1].contains(&(index % width)) || [0, height - 1].contains(&(index / width))
        };
        let border = (0..self.cells.len()).filter(is_outermost);
        let open = border.clone().filter(|&index| self.cells[index] != WALL);
        open.count() * 8 <= border.count()
    }

    /// The pixels that the cells cover.
    pub fn area(&self) -> Area {
        self.tracks
            .each_ref()
            .map(|tracks| tracks[0].start..tracks[tracks.len() - 1].end)
    }

    /// How much of the picture is left out on each side, in steps from one room to the next.
    pub fn margins_in_cells(&self, mask: &Mask) -> [f64; 4] {
        let [columns, rows] = self.area();
        let [all_columns, all_rows] = mask.whole();
        let right = all_columns.end - columns.end;
        let bottom = all_rows.end - rows.end;
        [columns.start, rows.start, right, bottom].map(|pixels| pixels as f64 / self.pitch)
    }
}

/// Where the rooms and the seams lie.
struct Spacing {
    /// Seams and rooms by turns.
    tracks: PerAxis<Bands>,
    /// The typical width of a seam.
    seam: usize,
    pitch: f64,
}

impl Spacing {
    /// Gives nothing unless the rooms are evenly spaced, and wider than every seam.
    fn measure(area: &Area, bands: &PerAxis<Bands>, min_room: usize) -> Option<Self> {
        let mut wide = bands.clone();
        for bands in &mut wide {
            bands.retain(|band| band.len() >= min_room);
        }
        let pairs = wide.iter().flat_map(|bands| bands.windows(2));
        let mut gaps: Vec<usize> = pairs.map(|pair| pair[1].start - pair[0].end).collect();
        gaps.sort_unstable();
        let seam = *gaps.get(gaps.len() * 2 / 3)?;
        let widest_seam = *gaps.last()?;
        if widest_seam > seam + MAX_BLUR || widest_seam + MAX_BLUR > min_room {
            return None;
        }

        let own_pitches = [pitch(&wide[X], seam)?, pitch(&wide[Y], seam)?];
        let pitch = own_pitches[X].min(own_pitches[Y]);
        let tracks_of = |axis: usize| {
            // Rooms are square if they can be.
            let rooms = split_into_rooms(&wide[axis], seam, pitch)
                .or_else(|| split_into_rooms(&wide[axis], seam, own_pitches[axis]))?;
            Some(with_seams(&rooms, &area[axis]))
        };
        let tracks = [tracks_of(X)?, tracks_of(Y)?];
        let max_rim = (min_room / 2).max(widest_seam);
        let mut rims = tracks
            .iter()
            .flat_map(|tracks| tracks.first().into_iter().chain(tracks.last()));
        if rims.any(|rim| rim.len() > max_rim) {
            return None;
        }
        Some(Self {
            tracks,
            seam,
            pitch,
        })
    }
}
