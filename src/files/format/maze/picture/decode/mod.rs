//! Decoding a picture's file into [`Pixels`], with a module for each format.

mod jpeg;
mod pgm;
mod png;
mod samples;

use super::pixels::Pixels;
use crate::files::format::error::ReadError;
use crate::files::format::file_format::Format;

pub use self::png::is_our_png;

/// Keeps the pixel at the centre of each square of `step` by `step`.
pub fn decode(bytes: &[u8], format: Format, step: usize) -> Result<Pixels, ReadError> {
    match format {
        Format::Jpeg => jpeg::decode(bytes)?.thinned(step),
        Format::Pgm => pgm::decode(bytes)?.thinned(step),
        _ => png::decode(bytes, step),
    }
}
