//! Decoding PGM, whose greys are written as text (`P2`) or as bytes (`P5`).

use super::samples::damaged;
use crate::files::format::error::ReadError;
use crate::files::format::file_format::Format;
use crate::files::format::foreign::netpbm_words;
use crate::files::format::maze::picture::pixels::{Pixels, lightness};

pub fn decode(bytes: &[u8]) -> Result<Pixels, ReadError> {
    let body = bytes.get(2..).unwrap_or_default();
    let mut numbers = netpbm_words(body)
        .map_while(|(word, end)| Some((str::from_utf8(word).ok()?.parse().ok()?, end)));
    let header = [numbers.next(), numbers.next(), numbers.next()];
    let [
        Some((width, _)),
        Some((height, _)),
        Some((white @ 1..=65_535usize, header_end)),
    ] = header
    else {
        return Err(damaged(
            Format::Pgm,
            "it lacks a width, a height or a greatest value",
        ));
    };
    let mut pixels = Pixels::with_room(width, height, 1)?;
    let count = width * height;
    let to_pixel = |value: usize| lightness((value.min(white) * 255 / white) as u8);
    if bytes.starts_with(b"P2") {
        let values = numbers.take(count).map(|(value, _)| value);
        pixels.values.extend(values.map(to_pixel));
    } else {
        let value_size = if white > 255 { 2 } else { 1 };
        let data = body.get(header_end + 1..).unwrap_or_default();
        // A header that was written as text on Windows ends in two bytes.
        let data = match data.strip_prefix(b"\n") {
            Some(rest) if rest.len() == count * value_size => rest,
            _ => data,
        };
        let values = data.chunks_exact(value_size).take(count).map(big_endian);
        pixels.values.extend(values.map(to_pixel));
    }
    let found = pixels.values.len();
    if found < count {
        let cause = format!("it has {found} of its {count} pixels");
        return Err(damaged(Format::Pgm, cause));
    }
    Ok(pixels)
}

fn big_endian(bytes: &[u8]) -> usize {
    bytes
        .iter()
        .fold(0, |value, &byte| value << 8 | usize::from(byte))
}
