//! PNG, JPEG and PGM files to a byte for each pixel.

use std::fmt::Display;
use std::io::Cursor;

use png::{ColorType, DecodingError, InterlaceInfo, Transformations};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};

use crate::files::format::foreign::netpbm_words;
use crate::files::format::{Format, ReadError};
use crate::model::maze::Grid;

/// A pixel is its lightness on white, with these two bits given to a strong colour.
pub const HUE: u8 = 3;
pub const GREEN: u8 = 1;
pub const RED: u8 = 2;
pub const WHITE: u8 = !HUE;

pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub shades: Vec<u8>,
}

impl Pixels {
    /// Keeps the pixel at the centre of each square of `step` by `step`, so a sliver at the edge is lost.
    pub fn decode(bytes: &[u8], format: Format, step: usize) -> Result<Self, ReadError> {
        match format {
            Format::Jpeg => jpeg(bytes)?.thinned(step),
            Format::Pgm => pgm(bytes)?.thinned(step),
            _ => png(bytes, step),
        }
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.shades[y * self.width..][..self.width]
    }

    /// Some rows, evenly spread, but not in step with any lattice.
    pub fn probed(&self) -> impl Iterator<Item = usize> + use<> {
        let step = self.height.div_ceil(200);
        (0..self.height / step).map(move |index| index * step + index % step)
    }

    /// With room for the pixels that `step` keeps, unless they are past the limit.
    fn empty(wide: usize, high: usize, step: usize) -> Result<Self, ReadError> {
        let [width, height] = [wide, high].map(|pixels| (step / 2..pixels).step_by(step).len());
        if width == 0 || height == 0 {
            return Err(ReadError::new(format!(
                "the picture is only {wide}x{high}; give a smaller --cell-size"
            )));
        }
        Grid::check_size(width as u64, height as u64)?;
        Ok(Self {
            width,
            height,
            shades: Vec::with_capacity(width * height),
        })
    }

    fn thinned(self, step: usize) -> Result<Self, ReadError> {
        if step == 1 {
            return Ok(self);
        }
        let mut thinned = Self::empty(self.width, self.height, step)?;
        for y in (step / 2..self.height).step_by(step) {
            thinned
                .shades
                .extend(self.row(y).iter().skip(step / 2).step_by(step));
        }
        Ok(thinned)
    }
}

fn damaged(format: Format, cause: impl Display) -> ReadError {
    ReadError::new(format!(
        "the {format} is damaged ({}); save it again",
        cause.to_string().trim()
    ))
}

fn shade([r, g, b, alpha]: [u8; 4]) -> u8 {
    let grey = (77 * u32::from(r) + 150 * u32::from(g) + 29 * u32::from(b)) >> 8;
    let hue = match () {
        () if alpha < 128 => 0,
        () if g.saturating_sub(r.max(b)) > 64 => GREEN,
        () if r.saturating_sub(g.max(b)) > 80 && g.abs_diff(b) < 64 => RED,
        () if r.max(g).max(b) - r.min(g).min(b) > 128 => HUE,
        () => 0,
    };
    (255 - (255 - grey) * u32::from(alpha) / 255) as u8 & WHITE | hue
}

fn add_shades(row: &[u8], samples: usize, shades: &mut Vec<u8>) {
    match samples {
        1 => shades.extend(row.iter().map(|&grey| grey & WHITE)),
        2 => shades.extend(
            row.as_chunks()
                .0
                .iter()
                .map(|&[grey, alpha]| shade([grey, grey, grey, alpha])),
        ),
        3 => shades.extend(
            row.as_chunks()
                .0
                .iter()
                .map(|&[r, g, b]| shade([r, g, b, 255])),
        ),
        _ => shades.extend(row.as_chunks().0.iter().map(|&pixel| shade(pixel))),
    }
}

/// For each byte of a paletted row, the shades of the pixels that are packed in it.
fn unpacked(info: &png::Info) -> Vec<Vec<u8>> {
    let (colours, alphas) = (
        info.palette.as_deref().unwrap_or_default(),
        info.trns.as_deref().unwrap_or_default(),
    );
    let entry = |index: usize| {
        let [r, g, b] = colours
            .as_chunks()
            .0
            .get(index)
            .copied()
            .unwrap_or_default();
        shade([r, g, b, alphas.get(index).copied().unwrap_or(255)])
    };
    let bits = info.bit_depth as usize;
    (0..256)
        .map(|byte| {
            (0..8)
                .step_by(bits)
                .rev()
                .map(|shift| entry((byte >> shift) % (1 << bits)))
                .collect()
        })
        .collect()
}

/// Decodes a row at a time, so only an interlaced picture is held whole.
fn png(bytes: &[u8], step: usize) -> Result<Pixels, ReadError> {
    let failed = |error| match error {
        DecodingError::LimitsExceeded => {
            ReadError::new("the picture is too large: the limit is 16,384 cells a side")
        }
        _ => damaged(Format::Png, error),
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(failed)?;
    let (wide, interlaced) = (header.width as usize, header.interlaced);
    let mut pixels = Pixels::empty(
        wide,
        header.height as usize,
        if interlaced { 1 } else { step },
    )?;
    let is_paletted = header.color_type == ColorType::Indexed && !interlaced;
    if !is_paletted {
        decoder.set_transformations(Transformations::normalize_to_color8());
    }
    let mut reader = decoder.read_info().map_err(failed)?;
    let (samples, palette) = (
        reader.output_color_type().0.samples(),
        is_paletted.then(|| unpacked(reader.info())),
    );
    let (mut shades, mut y) = (Vec::new(), 0);
    while let Some(row) = reader.next_interlaced_row().map_err(failed)? {
        if interlaced || y % step == step / 2 {
            shades.clear();
            match &palette {
                Some(palette) => row
                    .data()
                    .iter()
                    .for_each(|&byte| shades.extend(&palette[usize::from(byte)])),
                None => add_shades(row.data(), samples, &mut shades),
            }
            if let InterlaceInfo::Adam7(pass) = row.interlace() {
                pixels.shades.resize(wide * pixels.height, 0);
                png::expand_interlaced_row(&mut pixels.shades, wide, &shades, pass, 8);
            } else {
                pixels
                    .shades
                    .extend(shades[step / 2..wide].iter().step_by(step));
            }
        }
        y += 1;
    }
    if pixels.shades.len() != pixels.width * pixels.height {
        return Err(damaged(Format::Png, "it ends too early"));
    }
    pixels.thinned(if interlaced { step } else { 1 })
}

fn jpeg(bytes: &[u8]) -> Result<Pixels, ReadError> {
    let failed = |error| damaged(Format::Jpeg, error);
    // A lenient decoder would fill the rest of a file that was cut short with grey.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(failed)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let mut pixels = Pixels::empty(width, height, 1)?;
    let samples = decoder.decode().map_err(failed)?;
    add_shades(
        &samples,
        samples.len() / (width * height),
        &mut pixels.shades,
    );
    Ok(upright(pixels, decoder.exif().map_or(&[], Vec::as_slice)))
}

/// Turns a photograph as its Exif orientation says, which is how every viewer shows it.
fn upright(pixels: Pixels, exif: &[u8]) -> Pixels {
    let orientation = exif.windows(10).find_map(|entry| match *entry {
        [1, 0x12, 0, 3, 0, 0, 0, 1, 0, value] | [0x12, 1, 3, 0, 1, 0, 0, 0, value, 0] => {
            Some(value)
        }
        _ => None,
    });
    let Some(orientation @ 2..=8) = orientation else {
        return pixels;
    };
    let transposed = |x, y| if orientation > 4 { (y, x) } else { (x, y) };
    let shade = |(x, y): (usize, usize)| {
        let x = if matches!(orientation, 2 | 3 | 7 | 8) {
            pixels.width - 1 - x
        } else {
            x
        };
        pixels.row(if matches!(orientation, 3 | 4 | 6 | 7) {
            pixels.height - 1 - y
        } else {
            y
        })[x]
    };
    let (width, height) = transposed(pixels.width, pixels.height);
    let shades = (0..width * height)
        .map(|at| shade(transposed(at % width, at / width)))
        .collect();
    Pixels {
        width,
        height,
        shades,
    }
}

fn pgm(bytes: &[u8]) -> Result<Pixels, ReadError> {
    let body = &bytes[2..];
    let mut numbers = netpbm_words(body)
        .map_while(|(word, end)| Some((str::from_utf8(word).ok()?.parse().ok()?, end)));
    let [
        Some((width, _)),
        Some((height, _)),
        Some((white @ 1..=65_535usize, end)),
    ] = [(); 3].map(|()| numbers.next())
    else {
        return Err(damaged(
            Format::Pgm,
            "it lacks a width, a height or a greatest value",
        ));
    };
    let mut pixels = Pixels::empty(width, height, 1)?;
    let (count, raw) = (width * height, body.get(end + 1..).unwrap_or_default());
    let scaled = |value: usize| (value.min(white) * 255 / white) as u8 & WHITE;
    if bytes[1] == b'2' {
        pixels
            .shades
            .extend(numbers.take(count).map(|(value, _)| scaled(value)));
    } else {
        let size = if white > 255 { 2 } else { 1 };
        // A header that was written as text on Windows ends in two bytes.
        let raw = raw
            .strip_prefix(b"\n")
            .filter(|rest| rest.len() == count * size)
            .unwrap_or(raw);
        let value = |bytes: &[u8]| {
            bytes
                .iter()
                .fold(0, |value, &byte| value << 8 | usize::from(byte))
        };
        pixels.shades.extend(
            raw.chunks_exact(size)
                .take(count)
                .map(|bytes| scaled(value(bytes))),
        );
    }
    match pixels.shades.len() {
        found if found < count => Err(damaged(
            Format::Pgm,
            format!("it has {found} of its {count} pixels"),
        )),
        _ => Ok(pixels),
    }
}
