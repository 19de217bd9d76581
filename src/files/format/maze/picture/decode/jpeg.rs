//! Decoding JPEG.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};

use super::samples::{append_pixels, damaged};
use crate::files::format::error::ReadError;
use crate::files::format::file_format::Format;
use crate::files::format::maze::picture::pixels::Pixels;

pub fn decode(bytes: &[u8]) -> Result<Pixels, ReadError> {
    let explain = |error| damaged(Format::Jpeg, error);
    // A lenient decoder would fill the rest of a file that was cut short with grey.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(explain)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let mut pixels = Pixels::with_room(width, height, 1)?;
    let samples = decoder.decode().map_err(explain)?;
    let channels = samples.len() / (width * height);
    append_pixels(&samples, channels, &mut pixels.values);
    match decoder.exif().and_then(|exif| orientation(exif)) {
        Some(orientation @ 2..=8) => Ok(turned_upright(&pixels, orientation)),
        _ => Ok(pixels),
    }
}

/// The value of Exif's orientation tag, in either byte order.
fn orientation(exif: &[u8]) -> Option<u8> {
    exif.windows(10).find_map(|entry| match *entry {
        [1, 0x12, 0, 3, 0, 0, 0, 1, 0, value] | [0x12, 1, 3, 0, 1, 0, 0, 0, value, 0] => {
            Some(value)
        }
        _ => None,
    })
}

/// Turns a photograph as its Exif orientation says, which is how every viewer shows it.
fn turned_upright(stored: &Pixels, orientation: u8) -> Pixels {
    let flips_x = matches!(orientation, 2 | 3 | 7 | 8);
    let flips_y = matches!(orientation, 3 | 4 | 6 | 7);
    let transpose = |x, y| if orientation > 4 { (y, x) } else { (x, y) };
    let (width, height) = transpose(stored.width, stored.height);
    let pixel = |index: usize| {
        let (x, y) = transpose(index % width, index / width);
        let x = if flips_x { stored.width - 1 - x } else { x };
        let y = if flips_y { stored.height - 1 - y } else { y };
        stored.at(x, y)
    };
    Pixels {
        width,
        height,
        values: (0..width * height).map(pixel).collect(),
    }
}
