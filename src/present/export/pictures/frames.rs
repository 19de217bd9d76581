//! A GIF written a frame at a time. Each frame holds only the pixels that differ from the last.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::figure::Figure;
use super::raster::{Glyphs, Pixel, Raster};

/// The index of a pixel that keeps its colour. The other 255 are each frame's own.
const UNCHANGED: u8 = 0;
/// Rows are compared this many pixels at a time, as most stretches are the same.
const STRETCH: usize = 32;

/// Pixels of one row that have changed to one colour.
struct Run {
    y: u32,
    columns: Range<u32>,
    colour: Pixel,
}

#[derive(Default)]
pub struct Frames {
    /// Made for the size of the first frame. Its buffer is emptied after each.
    encoder: Option<Encoder<Vec<u8>>>,
    glyphs: Glyphs,
    last: Option<Raster>,
}

fn looping(first: &Figure) -> Result<Encoder<Vec<u8>>, EncodingError> {
    let mut encoder = Encoder::new(Vec::new(), first.width as u16, first.height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    Ok(encoder)
}

impl Frames {
    /// Shows `figure` for `delay` hundredths of a second.
    pub fn push(&mut self, figure: &Figure, delay: u32, out: &mut dyn Write) -> io::Result<()> {
        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            None => self
                .encoder
                .insert(looping(figure).map_err(io::Error::other)?),
        };
        let raster = Raster::of(figure, &mut self.glyphs);
        let mut runs = Vec::new();
        for y in 0..figure.height {
            changes(
                y,
                raster.row(y),
                self.last.as_ref().map(|last| last.row(y)),
                &mut runs,
            );
        }
        self.last = Some(raster);

        let left = runs.iter().map(|run| run.columns.start).min().unwrap_or(0);
        let width = runs.iter().map(|run| run.columns.end).max().unwrap_or(1) - left;
        let top = runs.first().map_or(0, |run| run.y);
        let height = runs.last().map_or(0, |run| run.y) + 1 - top;
        let (palette, indices) = palette_for(&runs);
        let mut buffer = vec![UNCHANGED; (width * height) as usize];
        for Run { y, columns, colour } in runs {
            buffer[((y - top) * width + columns.start - left) as usize..][..columns.len()]
                .fill(indices[&colour]);
        }
        let frame = Frame {
            delay: delay as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            palette: Some(palette.into_flattened()),
            buffer: buffer.into(),
            ..Frame::default()
        };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        out.write_all(&std::mem::take(encoder.get_mut()))
    }

    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        let Some(encoder) = self.encoder else {
            return Ok(());
        };
        out.write_all(&encoder.into_inner().map_err(io::Error::other)?)
    }
}

fn changes(y: u32, row: &[Pixel], old: Option<&[Pixel]>, runs: &mut Vec<Run>) {
    if old == Some(row) {
        return;
    }
    for first in (0..row.len()).step_by(STRETCH) {
        let stretch = first..row.len().min(first + STRETCH);
        if old.is_some_and(|old| old[stretch.clone()] == row[stretch.clone()]) {
            continue;
        }
        for x in stretch.filter(|&x| old.is_none_or(|old| old[x] != row[x])) {
            let (colour, x) = (row[x], x as u32);
            match runs.last_mut() {
                Some(run) if run.y == y && run.columns.end == x && run.colour == colour => {
                    run.columns.end += 1
                }
                _ => runs.push(Run {
                    y,
                    columns: x..x + 1,
                    colour,
                }),
            }
        }
    }
}

/// A palette, and each colour's index in it. If there are too many, rare ones merge into common ones near them.
fn palette_for(runs: &[Run]) -> (Vec<Pixel>, HashMap<Pixel, u8>) {
    let mut counts: HashMap<Pixel, usize> = HashMap::new();
    runs.iter()
        .for_each(|run| *counts.entry(run.colour).or_default() += run.columns.len());
    let mut colours: Vec<Pixel> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    let merged = |tolerance: u8| {
        let (mut palette, mut indices) = (vec![[0; 3]], HashMap::new());
        for colour in &colours {
            let is_near = |other: &Pixel| {
                other
                    .iter()
                    .zip(colour)
                    .all(|(a, b)| a.abs_diff(*b) <= tolerance)
            };
            let index = 1 + palette[1..].iter().position(is_near).unwrap_or_else(|| {
                palette.push(*colour);
                palette.len() - 2
            });
            indices.insert(*colour, u8::try_from(index).ok()?);
        }
        Some((palette, indices))
    };
    (0..=u8::MAX)
        .step_by(3)
        .find_map(merged)
        .unwrap_or_default()
}
