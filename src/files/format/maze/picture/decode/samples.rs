//! What the decoders share: turning samples into pixels, and the error for a damaged file.

use std::fmt::Display;

use crate::files::format::error::ReadError;
use crate::files::format::file_format::Format;
use crate::files::format::maze::picture::pixels::{from_rgba, lightness};

pub fn damaged(format: Format, cause: impl Display) -> ReadError {
    ReadError::new(format!(
        "the {format} is damaged ({}); save it again",
        cause.to_string().trim()
    ))
}

/// Appends the pixels of `samples`, which are grey or RGB, with or without alpha.
pub fn append_pixels(samples: &[u8], channels: usize, pixels: &mut Vec<u8>) {
    match channels {
        1 => pixels.extend(samples.iter().map(|&grey| lightness(grey))),
        2 => {
            let pairs = samples.as_chunks().0.iter();
            pixels.extend(pairs.map(|&[grey, alpha]| from_rgba([grey, grey, grey, alpha])));
        }
        3 => {
            let triples = samples.as_chunks().0.iter();
            pixels.extend(triples.map(|&[red, green, blue]| from_rgba([red, green, blue, 255])));
        }
        _ => pixels.extend(samples.as_chunks().0.iter().map(|&rgba| from_rgba(rgba))),
    }
}
