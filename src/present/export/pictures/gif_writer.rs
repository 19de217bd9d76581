//! Writes a GIF one frame at a time.
//!
//! Frames are delta-encoded: each holds only the pixels that differ from the frame before, within
//! their bounding box, and has a palette of its own.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::display_list::DisplayList;
use super::raster::{GlyphCache, Pixel, Raster};

/// The palette index of a transparent pixel, which keeps its colour from the frame before.
const UNCHANGED: u8 = 0;
/// Rows are compared this many pixels at a time, because most chunks have not changed.
const CHUNK_PIXELS: usize = 32;

/// A GIF that is being written.
#[derive(Default)]
pub struct GifWriter {
    /// Made for the size of the first frame. Its buffer is emptied after every frame.
    encoder: Option<Encoder<Vec<u8>>>,
    glyphs: GlyphCache,
    previous_frame: Option<Raster>,
}

impl GifWriter {
    /// Adds a frame that is shown for `delay` centiseconds.
    pub fn write_frame(
        &mut self,
        list: &DisplayList,
        delay: u32,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let raster = Raster::of(list, &mut self.glyphs);
        let mut spans = Vec::new();
        for y in 0..list.height {
            let old_row = self.previous_frame.as_ref().map(|frame| frame.row(y));
            push_changed_spans(&mut spans, y, raster.row(y), old_row);
        }
        self.previous_frame = Some(raster);

        let encoder = match &mut self.encoder {
            Some(encoder) => encoder,
            None => {
                let encoder = looping_encoder(list).map_err(io::Error::other)?;
                self.encoder.insert(encoder)
            }
        };
        let frame = delta_frame(spans, delay);
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        out.write_all(&std::mem::take(encoder.get_mut()))
    }

    /// Writes the end of the file.
    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        let Some(encoder) = self.encoder else {
            return Ok(());
        };
        out.write_all(&encoder.into_inner().map_err(io::Error::other)?)
    }
}

fn looping_encoder(list: &DisplayList) -> Result<Encoder<Vec<u8>>, EncodingError> {
    let mut encoder = Encoder::new(Vec::new(), list.width as u16, list.height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    Ok(encoder)
}

/// Adjacent pixels of one row that have all changed to one colour.
struct ChangedSpan {
    y: u32,
    columns: Range<u32>,
    colour: Pixel,
}

/// Finds the pixels of row `y` that differ from `old_row`. With no old row, they all do.
fn push_changed_spans(
    spans: &mut Vec<ChangedSpan>,
    y: u32,
    row: &[Pixel],
    old_row: Option<&[Pixel]>,
) {
    if old_row == Some(row) {
        return;
    }
    for first in (0..row.len()).step_by(CHUNK_PIXELS) {
        let chunk = first..row.len().min(first + CHUNK_PIXELS);
        if old_row.is_some_and(|old| old[chunk.clone()] == row[chunk.clone()]) {
            continue;
        }
        for x in chunk {
            if old_row.is_none_or(|old| old[x] != row[x]) {
                push_changed_pixel(spans, x as u32, y, row[x]);
            }
        }
    }
}

/// Extends the last span if the pixel continues it, and otherwise begins a new one.
fn push_changed_pixel(spans: &mut Vec<ChangedSpan>, x: u32, y: u32, colour: Pixel) {
    match spans.last_mut() {
        Some(last) if last.y == y && last.columns.end == x && last.colour == colour => {
            last.columns.end += 1;
        }
        _ => spans.push(ChangedSpan {
            y,
            columns: x..x + 1,
            colour,
        }),
    }
}

/// A frame that paints `spans`, which are in reading order. With none it is one transparent pixel.
fn delta_frame(spans: Vec<ChangedSpan>, delay: u32) -> Frame<'static> {
    let columns = || spans.iter().map(|span| &span.columns);
    let left = columns().map(|range| range.start).min().unwrap_or(0);
    let right = columns().map(|range| range.end).max().unwrap_or(1);
    let top = spans.first().map_or(0, |span| span.y);
    let bottom = spans.last().map_or(0, |span| span.y) + 1;
    let width = right - left;
    let height = bottom - top;

    let palette = FramePalette::for_spans(&spans);
    let mut buffer = vec![UNCHANGED; (width * height) as usize];
    for span in spans {
        let first = ((span.y - top) * width + span.columns.start - left) as usize;
        buffer[first..first + span.columns.len()].fill(palette.indices[&span.colour]);
    }
    Frame {
        delay: delay as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        palette: Some(palette.colours.into_flattened()),
        buffer: buffer.into(),
        ..Frame::default()
    }
}

/// The colours of one frame, of which a GIF allows 256.
#[derive(Default)]
struct FramePalette {
    /// The first is a placeholder for [`UNCHANGED`].
    colours: Vec<Pixel>,
    /// For each colour of the frame, the index of the colour that stands for it.
    indices: HashMap<Pixel, u8>,
}

impl FramePalette {
    /// If there are too many colours, rare ones are merged into common ones near them. The
    /// tolerance grows until they fit.
    fn for_spans(spans: &[ChangedSpan]) -> Self {
        let mut pixel_counts: HashMap<Pixel, usize> = HashMap::new();
        for span in spans {
            *pixel_counts.entry(span.colour).or_default() += span.columns.len();
        }
        let mut commonest_first: Vec<Pixel> = pixel_counts.keys().copied().collect();
        commonest_first.sort_by_key(|colour| (Reverse(pixel_counts[colour]), *colour));
        (0..=u8::MAX)
            .step_by(3)
            .find_map(|tolerance| Self::quantise(&commonest_first, tolerance))
            .unwrap_or_default()
    }

    /// Merges each colour into the first that is within `tolerance`. Fails if too many are left.
    fn quantise(wanted: &[Pixel], tolerance: u8) -> Option<Self> {
        let mut colours = vec![Pixel::default()];
        let mut indices = HashMap::new();
        for &colour in wanted {
            let near = (1..colours.len()).find(|&index| is_near(colours[index], colour, tolerance));
            let index = match near {
                Some(index) => index,
                None => {
                    colours.push(colour);
                    colours.len() - 1
                }
            };
            indices.insert(colour, u8::try_from(index).ok()?);
        }
        Some(Self { colours, indices })
    }
}

/// Whether no channel differs by more than `tolerance`.
fn is_near(a: Pixel, b: Pixel, tolerance: u8) -> bool {
    a.into_iter()
        .zip(b)
        .all(|(a, b)| a.abs_diff(b) <= tolerance)
}
