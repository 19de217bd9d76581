//! Bytes within the size limit, their text, and its lines.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::ReadError;
use crate::model::maze::MAX_SIDE;

const MAX_BYTES: u64 = 300 << 20;
/// Mending broken text takes three times its size, so only this much is mended.
const MAX_MENDED_BYTES: usize = 16 << 20;
/// The rows of the tallest maze, and as many again for titles, headers and lines of spaces.
const MAX_LINES: usize = 2 * MAX_SIDE as usize;

/// Fails if this many bytes are past the size limit.
pub(super) fn check_length(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_BYTES {
        Err(ReadError::new(
            "the file is too large: the limit is 300 MiB",
        ))
    } else {
        Ok(())
    }
}

/// All of a stream, unless it is past the size limit.
pub fn read_limited(reader: impl Read) -> Result<Vec<u8>, ReadError> {
    read_expecting(reader, 0)
}

/// All of a file or a named pipe, unless it is past the size limit.
pub fn read_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    let read = || {
        if path.is_dir() {
            return Err(ReadError::new("this is a folder; name a file in it"));
        }
        let file = File::open(path).map_err(unreadable)?;
        read_expecting(&file, file.metadata().map_err(unreadable)?.len())
    };
    read().map_err(|error| error.in_file(path.display()))
}

fn read_expecting(reader: impl Read, length: u64) -> Result<Vec<u8>, ReadError> {
    check_length(length)?;
    let mut bytes = Vec::with_capacity(length as usize);
    reader
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    check_length(bytes.len() as u64)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

fn unreadable(error: io::Error) -> ReadError {
    match error.kind() {
        io::ErrorKind::NotFound => ReadError::new("there is no such file"),
        _ => ReadError::new(format!("cannot read it: {error}")),
    }
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let utf16 = Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != UTF_8);
    if !utf16
        && (bytes.contains(&0) || bytes.len() > MAX_MENDED_BYTES && str::from_utf8(bytes).is_err())
    {
        return Err(ReadError::new(
            "this is not a text file; save it as UTF-8 text or CSV, or a picture as PNG",
        ));
    }
    Ok(UTF_8.decode(bytes).0)
}

/// A part of the text that knows where it came from.
#[derive(Clone, Copy, Debug)]
pub struct Span<'a> {
    pub at: usize,
    pub text: &'a str,
}

impl<'a> Span<'a> {
    /// The span of `part`, which is a slice of this one's text.
    pub fn part(self, part: &'a str) -> Self {
        Self {
            at: self.at + (part.as_ptr().addr() - self.text.as_ptr().addr()),
            text: part,
        }
    }

    pub fn trim(self) -> Self {
        self.part(self.text.trim())
    }

    pub fn end(self) -> usize {
        self.at + self.text.len()
    }

    pub fn is_blank(self) -> bool {
        self.text.trim_start().is_empty()
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        self.text
            .split_whitespace()
            .map(move |word| self.part(word))
    }

    /// The lines that are not empty, whether they end in LF, CRLF or CR.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        let mut rest = self.text;
        std::iter::from_fn(move || {
            rest = &rest[rest.bytes().position(|byte| !is_break(byte))?..];
            let (line, after) = rest.split_at(line_length(rest.as_bytes()));
            rest = after;
            Some(self.part(line))
        })
    }
}

fn is_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// How many bytes come before the first line break.
fn line_length(bytes: &[u8]) -> usize {
    const BLOCK: usize = 32;
    // Whole blocks are passed over first, with no branch, so that the compiler can vectorise that.
    let has_break =
        |block: &[u8; BLOCK]| block.iter().fold(false, |any, &byte| any | is_break(byte));
    let (blocks, _) = bytes.as_chunks::<BLOCK>();
    let clear = BLOCK * blocks.iter().take_while(|block| !has_break(block)).count();
    let more = bytes[clear..].iter().position(|&byte| is_break(byte));
    more.map_or(bytes.len(), |more| clear + more)
}

/// A line, or a row that begins on it.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub span: Span<'a>,
}

impl<'a> Line<'a> {
    /// The same line, with only `part` of its text.
    pub fn part(self, part: &'a str) -> Self {
        Self {
            span: self.span.part(part),
            ..self
        }
    }
}

/// The lines of a text that are not empty.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut number = 1;
    let mut read = 0;
    Span { at: 0, text }.lines().map(move |span| {
        let breaks = &text[read..span.at];
        number += breaks.len() - breaks.matches("\r\n").count();
        read = span.end();
        Line { number, span }
    })
}

impl<'a> From<Line<'a>> for Span<'a> {
    fn from(line: Line<'a>) -> Self {
        line.span
    }
}

/// The lines of a text that have something on them.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = Span<'_>> {
    Span { at: 0, text }.lines().filter(|line| !line.is_blank())
}

/// Gathers the lines of a maze, unless there are more than any maze has.
pub(super) fn gather<'a, L: Copy + Into<Span<'a>>>(
    lines: impl Iterator<Item = L>,
) -> Result<Vec<L>, ReadError> {
    let lines: Vec<_> = lines.take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        Err(too_many_rows(lines[MAX_SIDE as usize].into().at))
    } else {
        Ok(lines)
    }
}

/// The error for a row, at this byte, that is past the limit.
pub(super) fn too_many_rows(at: usize) -> ReadError {
    ReadError::at(at, "the maze is too large: the limit is 16,384 rows")
}

/// The lines of a text before and after these `bytes`, or their parts, that have something on them.
pub(super) fn lines_outside(text: &str, bytes: Range<usize>) -> Vec<Span<'_>> {
    let whole = Span { at: 0, text };
    let above = whole.part(&text[..bytes.start]).lines();
    let below = whole.part(&text[bytes.end..]).lines();
    above.chain(below).filter(|line| !line.is_blank()).collect()
}
