//! Parting one axis of a picture into bands, and those into rooms and seams.

use std::iter::once;
use std::ops::Range;

use crate::files::format::maze::picture::area::Bands;

/// The bands between those edges that are longer than the longest divided by `divisor`.
pub fn between_edges(edge_lengths: &[usize], extent: &Range<usize>, divisor: usize) -> Bands {
    let longest = *edge_lengths.iter().max().unwrap_or(&0);
    let is_cut = |&at: &usize| edge_lengths[at] * divisor > longest;
    cut_at(extent, extent.clone().filter(is_cut))
}

/// The rooms at the odd places, and the seams round them, which may be empty, at the even ones.
pub fn with_seams(rooms: &[Range<usize>], extent: &Range<usize>) -> Bands {
    cut_at(extent, rooms.iter().flat_map(|room| [room.start, room.end]))
}

fn cut_at(extent: &Range<usize>, inner_cuts: impl Iterator<Item = usize>) -> Bands {
    let cuts: Vec<usize> = once(extent.start)
        .chain(inner_cuts)
        .chain(once(extent.end))
        .collect();
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// The mean step between the bands that are one room wide.
pub fn pitch(wide: &[Range<usize>], seam: usize) -> Option<f64> {
    // The bands at the rim may be cut short, so they count only if there are few others.
    let inner = if wide.len() > 4 {
        &wide[1..wide.len() - 1]
    } else {
        wide
    };
    let narrowest = inner.iter().map(Range::len).min()? + seam;
    let is_one_room = |band: &Range<usize>| (band.len() + seam) * 2 <= narrowest * 3;
    let doubled_steps: Vec<usize> = inner
        .windows(2)
        .filter(|pair| pair.iter().all(is_one_room))
        .map(|pair| pair[1].start + pair[1].end - pair[0].start - pair[0].end)
        .collect();
    if doubled_steps.is_empty() {
        return Some(narrowest as f64);
    }
    Some(doubled_steps.iter().sum::<usize>() as f64 / (2 * doubled_steps.len()) as f64)
}

/// Parts each band into its rooms, if all but those at the rim hold a whole number of them.
pub fn split_into_rooms(wide: &[Range<usize>], seam: usize, pitch: f64) -> Option<Bands> {
    let wide = without_hidden_seams(wide, seam, pitch);
    // A band takes in the grid lines that have its colour.
    let tolerance = (pitch / 5.0).max(1.0) + (2.0 * seam as f64).min(pitch / 4.0);
    let mut rooms = Vec::new();
    for (index, band) in wide.iter().enumerate() {
        let length = band.len() + seam;
        let count = (length as f64 / pitch - 0.5).ceil().max(1.0);
        let is_at_rim = index == 0 || index == wide.len() - 1;
        if !is_at_rim && (length as f64 - count * pitch).abs() > tolerance {
            return None;
        }
        let count = count as usize;
        let start_of = |room: usize| band.start + length * room / count;
        rooms
            .extend((0..count).map(|room| start_of(room)..start_of(room + 1).saturating_sub(seam)));
    }
    rooms.iter().all(|room| !room.is_empty()).then_some(rooms)
}

/// A seam with only one edge lies in whichever neighbour is too wide, and is taken out of that.
fn without_hidden_seams(wide: &[Range<usize>], seam: usize, pitch: f64) -> Bands {
    let misfit = |length: usize| {
        let rooms = length as f64 / pitch;
        (rooms - rooms.round()).abs()
    };
    let mut wide = wide.to_vec();
    for index in 1..wide.len() {
        let before = wide[index - 1].len();
        let after = wide[index].len();
        if wide[index - 1].end != wide[index].start || before.min(after) <= seam {
            continue;
        }
        if misfit(before) + misfit(after + seam) < misfit(before + seam) + misfit(after) {
            wide[index - 1].end -= seam;
        } else {
            wide[index].start += seam;
        }
    }
    wide
}
