//! What a file is by its first bytes, if it is not a maze in text.

use super::{Format, ReadError};

const AS_PNG: &str = "save it as PNG";
const AS_CSV: &str = "save the sheet as CSV";
const AS_TEXT: &str = "save the maze as plain text, or as PNG if it is a picture";
const AS_EDGES: &str = "write an edge a line, as in S A 2";
const UNPACK: &str = "unpack it and open the maze inside";

pub(super) fn picture_format(bytes: &[u8]) -> Option<Format> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(Format::Png),
        [0xff, 0xd8, 0xff, ..] => Some(Format::Jpeg),
        [b'P', b'2' | b'5', rest @ ..] if has_netpbm_size(rest) => Some(Format::Pgm),
        _ => None,
    }
}

/// The words after a Netpbm file's first two bytes, each with the offset of its end.
pub(super) fn netpbm_words(bytes: &[u8]) -> impl Iterator<Item = (&[u8], usize)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        while *bytes.get(at)? == b'#' || bytes[at].is_ascii_whitespace() {
            at += if bytes[at] == b'#' {
                bytes[at..].iter().position(|byte| b"\r\n".contains(byte))?
            } else {
                1
            };
        }
        let word = bytes[at..].split(u8::is_ascii_whitespace).next()?;
        at += word.len();
        Some((word, at))
    })
}

/// Tells a picture from rows of digits under a title such as `P2`.
fn has_netpbm_size(rest: &[u8]) -> bool {
    let is_size = |(word, _): &(&[u8], _)| word[0] != b'0' && word.iter().all(u8::is_ascii_digit);
    rest.first().is_some_and(u8::is_ascii_whitespace)
        && netpbm_words(rest).take(2).filter(is_size).count() == 2
}

/// The refusal of a kind of file that is not read.
pub(super) fn refusal(bytes: &[u8]) -> Option<ReadError> {
    let head = &bytes[..bytes.len().min(4096)];
    let has = |word: &[u8]| {
        head.windows(word.len())
            .any(|window| window.eq_ignore_ascii_case(word))
    };
    let (kind, fix) = match head
        .strip_prefix(b"\xef\xbb\xbf")
        .unwrap_or(head)
        .trim_ascii_start()
    {
        [b'<', ..] if has(b"<html") && !has(b"<pre") => ("a web page", AS_TEXT),
        [b'<', ..] if has(b"<graphml") => ("GraphML", AS_EDGES),
        [b'c' | b'p', ..] if has(b"p sp ") && has(b"\na ") || has(b"p edge ") && has(b"\ne ") => {
            ("a DIMACS graph", AS_EDGES)
        }
        [b'<', ..] if has(b"<svg") => ("SVG", AS_PNG),
        [b'%', b'P', b'D', b'F', b'-', ..] => ("PDF", AS_PNG),
        [b'%', b'!', b'P', b'S', ..] => ("PostScript", AS_PNG),
        [b'G', b'I', b'F', b'8', _, b'a', ..] => ("GIF", AS_PNG),
        [b'B', b'M', _, _, _, _, 0, 0, ..] => ("BMP", AS_PNG),
        [
            b'R',
            b'I',
            b'F',
            b'F',
            _,
            _,
            _,
            _,
            b'W',
            b'E',
            b'B',
            b'P',
            ..,
        ] => ("WebP", AS_PNG),
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => ("TIFF", AS_PNG),
        [0, _, _, _, b'f', b't', b'y', b'p', ..] => ("HEIC, AVIF or a video", AS_PNG),
        [b'P', b'4', rest @ ..] if has_netpbm_size(rest) => ("PBM", AS_PNG),
        [b'P', b'6', rest @ ..] if has_netpbm_size(rest) => ("PPM", AS_PNG),
        [b'{', b'\\', b'r', b't', b'f', ..] => ("rich text", AS_TEXT),
        [b'P', b'K', 3, 4, ..] if has(b"xl/") || has(b"opendocument.spreadsheet") => {
            ("a spreadsheet", AS_CSV)
        }
        [b'P', b'K', 3, 4, ..]
            if has(b"[Content_Types]") || has(b"word/") || has(b"opendocument") =>
        {
            ("an office document", AS_TEXT)
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] => ("an Excel or Word file", "save it as CSV or plain text"),
        [b'P', b'K', 3, 4, ..] => ("a zip archive", UNPACK),
        [0x1f, 0x8b, ..] | [0xfd, b'7', b'z', ..] | [b'7', b'z', 0xbc, ..] => {
            ("a compressed file", UNPACK)
        }
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => {
            ("a NumPy array", "write it as text with numpy.savetxt")
        }
        _ => return None,
    };
    Some(ReadError::new(format!("this is {kind}; {fix}")))
}
