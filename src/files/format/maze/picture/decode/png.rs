//! Decoding PNG a row at a time, so that only an interlaced picture is held whole.

use std::io::Cursor;

use png::{BitDepth, ColorType, DecodingError, InterlaceInfo, Transformations};

use super::samples::{append_pixels, damaged};
use crate::files::format::error::ReadError;
use crate::files::format::file_format::Format;
use crate::files::format::maze::picture::pixels::{Pixels, WHITE, from_rgba};

pub fn decode(bytes: &[u8], step: usize) -> Result<Pixels, ReadError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(explain)?;
    let full_width = header.width as usize;
    let is_interlaced = header.interlaced;
    let row_step = if is_interlaced { 1 } else { step };
    let mut pixels = Pixels::with_room(full_width, header.height as usize, row_step)?;
    let is_paletted = header.color_type == ColorType::Indexed && !is_interlaced;
    if !is_paletted {
        decoder.set_transformations(Transformations::normalize_to_color8());
    }
    let mut reader = decoder.read_info().map_err(explain)?;
    let channels = reader.output_color_type().0.samples();
    let pixels_of_byte = is_paletted.then(|| unpacking_table(reader.info()));

    let mut decoded = Vec::new();
    for y in 0.. {
        let Some(row) = reader.next_interlaced_row().map_err(explain)? else {
            break;
        };
        if y % row_step != row_step / 2 {
            continue;
        }
        decoded.clear();
        if let Some(table) = &pixels_of_byte {
            for &byte in row.data() {
                decoded.extend(&table[usize::from(byte)]);
            }
        } else {
            append_pixels(row.data(), channels, &mut decoded);
        }
        if let InterlaceInfo::Adam7(pass) = row.interlace() {
            pixels.values.resize(full_width * pixels.height, 0);
            png::expand_interlaced_row(&mut pixels.values, full_width, &decoded, pass, 8);
        } else {
            let kept = decoded[step / 2..full_width].iter().step_by(step);
            pixels.values.extend(kept);
        }
    }
    if pixels.values.len() != pixels.width * pixels.height {
        return Err(damaged(Format::Png, "it ends too early"));
    }
    pixels.thinned(step / row_step)
}

fn explain(error: DecodingError) -> ReadError {
    match error {
        DecodingError::LimitsExceeded => {
            ReadError::new("the picture is too large: the limit is 16,384 cells a side")
        }
        other => damaged(Format::Png, other),
    }
}

/// For each byte of a paletted row, the pixels that are packed in it.
fn unpacking_table(info: &png::Info) -> Vec<Vec<u8>> {
    let colours: &[[u8; 3]] = info.palette.as_deref().unwrap_or_default().as_chunks().0;
    let alphas = info.trns.as_deref().unwrap_or_default();
    let pixel_of_index = |index: usize| {
        let [red, green, blue] = colours.get(index).copied().unwrap_or_default();
        from_rgba([red, green, blue, alphas.get(index).copied().unwrap_or(255)])
    };
    let bits = info.bit_depth as usize;
    let unpack = |byte: usize| {
        let shifts = (0..8).step_by(bits).rev();
        shifts
            .map(|shift| pixel_of_index((byte >> shift) % (1 << bits)))
            .collect()
    };
    (0..256).map(unpack).collect()
}

/// Whether `convert` wrote the file, which has these pixels.
///
/// Ours have one grey bit a pixel, in a single chunk. Other programs split a long file into
/// chunks, and compress a short one differently, which encoding it again shows.
pub fn is_our_png(bytes: &[u8], pixels: &Pixels) -> bool {
    const DEPTH_AND_COLOUR: std::ops::Range<usize> = 24..26;
    const FIRST_CHUNK_LENGTH: std::ops::Range<usize> = 33..37;
    /// The signature, the header, the data's own frame and the last chunk.
    const OVERHEAD: usize = 57;
    const MAX_FOREIGN_CHUNK: usize = 65_536;

    let data_length = bytes.len().saturating_sub(OVERHEAD);
    let has_our_form = bytes.starts_with(b"\x89PNG")
        && bytes.get(DEPTH_AND_COLOUR) == Some(&[1, 0])
        && bytes.get(FIRST_CHUNK_LENGTH) == Some(&(data_length as u32).to_be_bytes());
    has_our_form
        && (data_length > MAX_FOREIGN_CHUNK || encode(pixels).is_ok_and(|ours| ours == bytes))
}

fn encode(pixels: &Pixels) -> Result<Vec<u8>, png::EncodingError> {
    let mut packed = Vec::new();
    for eight in (0..pixels.height).flat_map(|y| pixels.row(y).chunks(8)) {
        let white = (0..).zip(eight).filter(|&(_, &pixel)| pixel == WHITE);
        packed.push(white.fold(0u8, |byte, (bit, _)| byte | 0x80 >> bit));
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width as u32, pixels.height as u32);
    encoder.set_depth(BitDepth::One);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&packed)?;
    writer.finish()?;
    Ok(bytes)
}
