//! The cells of an enlarged picture.
//!
//! Straight edges part each axis into bands. The wide bands hold cells, and the narrow ones between them are
//! seams: blur, grid lines or thin walls. A lattice is believed only if its cells reproduce the picture.

use std::ops::Range;

use super::ink::{Area, Ink, Tone};
use crate::model::maze::{FLOOR, WALL};

type Bands = Vec<Range<usize>>;

pub struct Lattice {
    /// The pixels of each column of cells and of each row.
    pub tracks: [Bands; 2],
    pub cells: Vec<u8>,
    /// The pixels from one cell or room to the next.
    pub pitch: f64,
    pub seams: Seams,
    /// Whether thin lines part rooms that are all wall, as when the colours are the other way round.
    pub has_solid_rooms: bool,
    /// How many cells are partly wall and partly floor.
    pub doubtful: usize,
    /// How many bands bear it out.
    pub evidence: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Seams {
    Blank,
    GridLines,
    Walls,
}

impl Lattice {
    pub fn find(ink: &Ink) -> Option<Self> {
        let lattice = Self::framed(ink).or_else(|| Self::within(ink, &ink.inked()))?;
        // Whole cells of paper are floor, unless they lie all round the maze.
        let margins = lattice
            .margins(ink)
            .map(|margin| margin as f64 / lattice.pitch);
        let is_floor = margins.iter().any(|&cells| cells < 0.3)
            && margins.iter().any(|&cells| cells > 0.7)
            && margins
                .iter()
                .all(|cells| (cells - cells.round()).abs() < 0.3);
        is_floor
            .then(|| Self::within(ink, &ink.whole()))
            .flatten()
            .or(Some(lattice))
    }

    /// Passes over a title, axes or arrows: what is outside a frame, finer than its cells, and no wall on its lattice.
    fn framed(ink: &Ink) -> Option<Self> {
        let frame = ink.frame()?;
        let (framed, stroke) = (Self::within(ink, &frame)?, ink.stroke_outside(&frame));
        let walls = |lattice: &Self| lattice.cells.iter().filter(|&&cell| cell == WALL).count();
        let goes_on = |wider: Self| {
            let is_alike =
                (wider.pitch - framed.pitch).abs() < 1.0 && wider.doubtful <= framed.doubtful;
            is_alike && walls(&wider) > walls(&framed)
        };
        let is_lettering = || {
            stroke < framed.pitch * 0.75 && !Self::within(ink, &ink.inked()).is_some_and(goes_on)
        };
        (stroke == 0.0 || is_lettering()).then_some(framed)
    }

    pub fn area(&self) -> Area {
        self.tracks
            .each_ref()
            .map(|tracks| tracks[0].start..tracks[tracks.len() - 1].end)
    }

    /// The pixels that are left out on each side.
    pub fn margins(&self, ink: &Ink) -> [usize; 4] {
        let ([columns, rows], [width, height]) = (self.area(), ink.whole());
        [
            columns.start,
            rows.start,
            width.end - columns.end,
            height.end - rows.end,
        ]
    }

    fn within(ink: &Ink, area: &Area) -> Option<Self> {
        let edges = ink.profiles(area, |x, y| {
            let differs = |left, up| ink.is_wall(left, up) != ink.is_wall(x, y);
            [
                x > area[0].start && differs(x - 1, y),
                y > area[1].start && differs(x, y - 1),
            ]
        });
        // Short edges may be those of letters or of a drawn path, so ever longer ones are passed over.
        let mut partings = [1000, 16, 8, 5, 3, 2]
            .map(|share| [0, 1].map(|i| bands(&edges[i], &area[i], share)))
            .to_vec();
        partings.dedup();
        let finest = Self::parted(ink, area, &partings[0]);
        if finest.as_ref().is_some_and(|lattice| lattice.doubtful == 0) {
            return finest;
        }
        let coarser = partings[1..]
            .iter()
            .filter_map(|bands| Self::parted(ink, area, bands));
        finest
            .into_iter()
            .chain(coarser)
            .min_by_key(|lattice| lattice.cells.len() + 16 * lattice.doubtful)
    }

    /// The coarsest reading comes first, unless the narrowest bands lie side by side, as only cells do.
    fn parted(ink: &Ink, area: &Area, bands: &[Bands; 2]) -> Option<Self> {
        let mut widths: Vec<_> = bands.iter().flatten().map(Range::len).collect();
        widths.sort_unstable();
        widths.dedup();
        let narrowest = widths[0];
        let is_narrow = |band: &Range<usize>| band.len() <= narrowest + 1;
        let are_cells = bands
            .iter()
            .any(|bands| bands.windows(2).any(|pair| pair.iter().all(is_narrow)));
        let cutoffs = are_cells
            .then_some(narrowest)
            .into_iter()
            .chain(widths.into_iter().rev());
        cutoffs
            .filter(|&least| least > 1)
            .find_map(|least| Self::fit(ink, area, bands, least))
    }

    /// Takes the bands of at least `least` pixels for cells.
    fn fit(ink: &Ink, area: &Area, bands: &[Bands; 2], least: usize) -> Option<Self> {
        let wide: [Bands; 2] = bands
            .clone()
            .map(|bands| bands.into_iter().filter(|b| b.len() >= least).collect());
        let mut gaps: Vec<_> = wide
            .iter()
            .flat_map(|wide| wide.windows(2).map(|two| two[1].start - two[0].end))
            .collect();
        gaps.sort_unstable();
        let (seam, widest) = (*gaps.get(gaps.len() * 2 / 3)?, *gaps.last()?);
        if widest > seam + 2 || widest + 2 > least {
            return None;
        }
        let own = [pitch(&wide[0], seam)?, pitch(&wide[1], seam)?];
        let pitch = own[0].min(own[1]);
        let split = |axis: usize| {
            split(&wide[axis], seam, pitch).or_else(|| split(&wide[axis], seam, own[axis]))
        };
        let rooms = [split(0)?, split(1)?];
        let all = [0, 1].map(|axis| with_seams(&rooms[axis], &area[axis]));
        let is_rim_narrow = |tracks: &Bands| {
            tracks[0].len().max(tracks[tracks.len() - 1].len()) <= (least / 2).max(widest)
        };
        if !all.iter().all(is_rim_narrow) {
            return None;
        }
        let (cells, doubtful) = sample(ink, &all, pitch)?;
        let width = all[0].len();
        let in_rooms = || {
            cells
                .chunks(width)
                .skip(1)
                .step_by(2)
                .flat_map(|row| row.iter().skip(1).step_by(2))
        };
        let is_thin = seam > 0 && seam as f64 <= pitch / 3.0;
        let has_solid_rooms =
            is_thin && in_rooms().filter(|&&cell| cell == FLOOR).count() * 16 <= in_rooms().count();
        let seams = if seam == 0 {
            Seams::Blank
        } else {
            judge_seams(&cells, width)
        };
        if seams != Seams::Walls && !has_solid_rooms && seam > 2 && seam as f64 > pitch / 4.0 {
            return None;
        }
        let kept = all.each_ref().map(|tracks| {
            let is_kept =
                |&at: &usize| at % 2 == 1 || seams == Seams::Walls && !tracks[at].is_empty();
            (0..tracks.len()).filter(is_kept).collect::<Vec<_>>()
        });
        Some(Self {
            tracks: [0, 1].map(|axis| kept[axis].iter().map(|&at| all[axis][at].clone()).collect()),
            cells: kept[1]
                .iter()
                .flat_map(|y| kept[0].iter().map(move |x| y * width + x))
                .map(|at| cells[at])
                .collect(),
            pitch,
            seams,
            has_solid_rooms,
            doubtful,
            evidence: bands[0].len() + bands[1].len(),
        })
        .filter(|lattice| lattice.cells.contains(&WALL))
    }
}

/// The stretches between those edges that are longer than one `share` of the longest.
fn bands(edges: &[usize], extent: &Range<usize>, share: usize) -> Bands {
    let longest = edges.iter().max().unwrap_or(&0);
    let inner = extent.clone().filter(|&at| edges[at] * share > *longest);
    let cuts: Vec<_> = [extent.start]
        .into_iter()
        .chain(inner)
        .chain([extent.end])
        .collect();
    cuts.windows(2).map(|cut| cut[0]..cut[1]).collect()
}

/// The mean step of the bands that are one cell wide. Those at the rim may be cut short, so they count last.
fn pitch(wide: &[Range<usize>], seam: usize) -> Option<f64> {
    let inner = if wide.len() > 4 {
        &wide[1..wide.len() - 1]
    } else {
        wide
    };
    let least = inner.iter().map(Range::len).min()? + seam;
    let singles = inner
        .windows(2)
        .filter(|two| two.iter().all(|band| (band.len() + seam) * 2 <= least * 3));
    let steps: Vec<_> = singles
        .map(|two| two[1].start + two[1].end - two[0].start - two[0].end)
        .collect();
    Some(if steps.is_empty() {
        least as f64
    } else {
        steps.iter().sum::<usize>() as f64 / (2 * steps.len()) as f64
    })
}

/// Parts each band into its cells, if all but those at the rim hold a whole number.
fn split(wide: &[Range<usize>], seam: usize, pitch: f64) -> Option<Bands> {
    // A seam with only one edge lies in whichever neighbour is too wide.
    let mut wide = wide.to_vec();
    let misfit = |length: usize| (length as f64 / pitch - (length as f64 / pitch).round()).abs();
    for at in 1..wide.len() {
        let (left, right) = (wide[at - 1].len(), wide[at].len());
        if wide[at - 1].end == wide[at].start && left.min(right) > seam {
            if misfit(left) + misfit(right + seam) < misfit(left + seam) + misfit(right) {
                wide[at - 1].end -= seam;
            } else {
                wide[at].start += seam;
            }
        }
    }
    let mut cells = Vec::new();
    for (index, band) in wide.iter().enumerate() {
        let length = band.len() + seam;
        let count = (length as f64 / pitch - 0.5).ceil().max(1.0);
        let is_rim = index == 0 || index == wide.len() - 1;
        // A band takes in the grid lines that have its colour.
        let slack = (pitch / 5.0).max(1.0) + (2.0 * seam as f64).min(pitch / 4.0);
        if !is_rim && (length as f64 - count * pitch).abs() > slack {
            return None;
        }
        let cut = |cell: usize| band.start + length * cell / count as usize;
        cells.extend((0..count as usize).map(|cell| cut(cell)..cut(cell + 1).saturating_sub(seam)));
    }
    cells.iter().all(|cell| !cell.is_empty()).then_some(cells)
}

/// The rooms at the odd places, and the seams round them, which may be empty, at the even ones.
fn with_seams(rooms: &[Range<usize>], extent: &Range<usize>) -> Bands {
    let inner = rooms.iter().flat_map(|room| [room.start, room.end]);
    let cuts: Vec<_> = [extent.start]
        .into_iter()
        .chain(inner)
        .chain([extent.end])
        .collect();
    cuts.windows(2).map(|cut| cut[0]..cut[1]).collect()
}

/// A wall or a floor for each room, seam and post, and how many are partly both, unless too many are.
fn sample(ink: &Ink, [columns, rows]: &[Bands; 2], pitch: f64) -> Option<(Vec<u8>, usize)> {
    let core = |track: &Range<usize>| track.start + track.len() / 5..track.end - track.len() / 5;
    let is_broad = |track: &Range<usize>| track.len() as f64 > pitch / 3.0;
    let (mut cells, mut doubtful) = (Vec::new(), 0);
    for row in rows {
        for column in columns {
            let (across, down) = (core(column), core(row));
            // A thin seam is as dark as the darkest line along it.
            let (dark, all) = match (is_broad(column), is_broad(row)) {
                (true, true) => (
                    Some(ink.count(&[across.clone(), down.clone()], Tone::Wall)),
                    across.len() * down.len(),
                ),
                (false, true) => (
                    column
                        .clone()
                        .map(|x| ink.count(&[x..x + 1, down.clone()], Tone::Faint))
                        .max(),
                    down.len(),
                ),
                (true, false) => (
                    row.clone()
                        .map(|y| ink.count(&[across.clone(), y..y + 1], Tone::Faint))
                        .max(),
                    across.len(),
                ),
                _ => (
                    Some(
                        ink.count(&[column.clone(), row.clone()], Tone::Faint)
                            .min(1),
                    ),
                    1,
                ),
            };
            let dark = dark.unwrap_or(0);
            let cell = if dark * 5 > all * 3 { WALL } else { FLOOR };
            doubtful += usize::from(dark.min(all - dark) * 8 > all);
            cells.push(cell);
        }
    }
    let rooms = columns.len() / 2 * (rows.len() / 2);
    (doubtful <= rooms / 8).then_some((cells, doubtful))
}

/// A grid line is the same all along, where it parts two like cells. A thin wall comes and goes.
fn judge_seams(cells: &[u8], width: usize) -> Seams {
    let (mut pairs, mut varying, mut showing) = (0, 0, 0);
    let (across, down) = ((1, width), (width, cells.len() / width));
    for ((step, length), (other_step, other_length)) in [(across, down), (down, across)] {
        for seam in (2..length - 1).step_by(2) {
            let mut counts = [[0usize; 2]; 2];
            for at in (1..other_length)
                .step_by(2)
                .map(|along| seam * step + along * other_step)
            {
                if cells[at - step] == cells[at + step] {
                    counts[usize::from(cells[at - step])]
                        [usize::from(cells[at] != cells[at - step])] += 1;
                }
            }
            for [hidden, shown] in counts {
                pairs += hidden + shown;
                varying += hidden.min(shown);
                showing += shown;
            }
        }
    }
    match () {
        () if varying * 20 > pairs => Seams::Walls,
        () if showing > 0 => Seams::GridLines,
        () => Seams::Blank,
    }
}
