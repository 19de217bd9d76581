//! Knowing a picture, or a kind of file that is not read, by its magic bytes or its keywords.

use super::error::ReadError;
use super::file_format::Format;

const AS_PNG: &str = "save it as PNG";
const AS_CSV: &str = "save it as CSV";
const AS_TEXT: &str = "save the maze as plain text, or as PNG if it is a picture";
const AS_EDGES: &str =
    "write an edge a line, as in S A 2, which networkx does with write_weighted_edgelist";
const AS_ROWS: &str =
    "load it with the program that made it, and write the rows or the edges as text";
const UNPACK: &str = "unpack it and open the maze inside";

/// Keywords are looked for in this many bytes at the start of a file.
const HEAD_LENGTH: usize = 4096;
/// A zip archive lists its entries at its end, and this many bytes of that are searched.
const ZIP_DIRECTORY_LENGTH: usize = 1 << 20;

/// A kind of file that is not read.
struct ForeignKind {
    name: &'static str,
    /// What the user can do about it.
    fix: &'static str,
}

const fn kind(name: &'static str, fix: &'static str) -> ForeignKind {
    ForeignKind { name, fix }
}

/// The kinds that always begin with the same bytes.
const SIGNATURES: [(&[u8], ForeignKind); 18] = [
    (b"%PDF-", kind("PDF", AS_PNG)),
    (b"%!PS", kind("PostScript", AS_PNG)),
    (b"GIF87a", kind("GIF", AS_PNG)),
    (b"GIF89a", kind("GIF", AS_PNG)),
    (b"II*\0", kind("TIFF", AS_PNG)),
    (b"MM\0*", kind("TIFF", AS_PNG)),
    (b"{\\rtf", kind("rich text", AS_TEXT)),
    (
        b"\xd0\xcf\x11\xe0",
        kind("an Excel or Word file", "save it as CSV or plain text"),
    ),
    (b"\x1f\x8b", kind("a compressed file", UNPACK)),
    (b"\xfd7z", kind("a compressed file", UNPACK)),
    (b"7z\xbc", kind("a compressed file", UNPACK)),
    (b"Rar!\x1a", kind("a compressed file", UNPACK)),
    (
        b"\x93NUMPY",
        kind("a NumPy array", "write it as text with numpy.savetxt"),
    ),
    (
        b"MATLAB 5.0 MAT",
        kind("a MATLAB file", "write it as CSV with writematrix"),
    ),
    (b"\x89HDF", kind("an HDF5 file", AS_ROWS)),
    (b"\xac\xed\0\x05", kind("a serialised Java object", AS_ROWS)),
    (b"SQLite format 3\0", kind("an SQLite database", AS_CSV)),
    (
        b"version https://git-lfs",
        kind(
            "a Git LFS pointer",
            "fetch the file itself with git lfs pull",
        ),
    ),
];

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
        loop {
            match *bytes.get(at)? {
                b'#' => at += bytes[at..].iter().position(|byte| b"\r\n".contains(byte))?,
                byte if byte.is_ascii_whitespace() => at += 1,
                _ => break,
            }
        }
        let word = bytes[at..].split(u8::is_ascii_whitespace).next()?;
        at += word.len();
        Some((word, at))
    })
}

/// Tells a picture from rows of digits under a title such as `P2`.
fn has_netpbm_size(rest: &[u8]) -> bool {
    let is_size = |word: &[u8]| !word.starts_with(b"0") && word.iter().all(u8::is_ascii_digit);
    let sizes = netpbm_words(rest).take(2).filter(|(word, _)| is_size(word));
    rest.first().is_some_and(u8::is_ascii_whitespace) && sizes.count() == 2
}

/// The refusal of a kind of file that is not read.
pub(super) fn refusal(bytes: &[u8]) -> Option<ReadError> {
    let head = &bytes[..bytes.len().min(HEAD_LENGTH)];
    let head = head.strip_prefix(b"\xef\xbb\xbf").unwrap_or(head);
    let head = head.trim_ascii_start();
    let ForeignKind { name, fix } = if head.starts_with(b"PK\x03\x04") {
        zip_kind(bytes)
    } else if head.starts_with(b"<") {
        markup_kind(head)?
    } else if let Some(binary) = binary_kind(head, bytes) {
        binary
    } else {
        graph_language(&String::from_utf8_lossy(head).to_lowercase())?
    };
    Some(ReadError::new(format!("this is {name}; {fix}")))
}

fn contains(bytes: &[u8], word: &str) -> bool {
    bytes
        .windows(word.len())
        .any(|window| window.eq_ignore_ascii_case(word.as_bytes()))
}

fn binary_kind(head: &[u8], bytes: &[u8]) -> Option<ForeignKind> {
    let mut signatures = SIGNATURES.into_iter();
    if let Some((_, kind)) = signatures.find(|(signature, _)| head.starts_with(signature)) {
        return Some(kind);
    }
    let has_at = |offset: usize, word: &[u8]| {
        head.get(offset..)
            .is_some_and(|rest| rest.starts_with(word))
    };
    let is_text_pickle =
        [b"(lp0\n", b"(dp0\n"].iter().any(|start| has_at(0, *start)) || has_at(0, b"ccopy_reg\n");
    match head {
        [b'B', b'M', _, _, _, _, 0, 0, ..] => Some(kind("BMP", AS_PNG)),
        [b'R', ..] if has_at(0, b"RIFF") && has_at(8, b"WEBP") => Some(kind("WebP", AS_PNG)),
        [0, ..] if has_at(4, b"ftyp") => Some(kind("HEIC, AVIF or a video", AS_PNG)),
        [b'P', b'4', rest @ ..] if has_netpbm_size(rest) => Some(kind("PBM", AS_PNG)),
        [b'P', b'3' | b'6', rest @ ..] if has_netpbm_size(rest) && has_colour_depth(rest) => {
            Some(kind("PPM", AS_PNG))
        }
        [0x80, 2..=5, ..] if bytes.ends_with(b".") => Some(kind("a Python pickle", AS_ROWS)),
        _ if is_text_pickle => Some(kind("a Python pickle", AS_ROWS)),
        _ => None,
    }
}

/// Whether a Netpbm header goes on to a greatest value, which rows of 0 and 1 under `P3` do not.
fn has_colour_depth(rest: &[u8]) -> bool {
    netpbm_words(rest)
        .nth(2)
        .is_some_and(|(word, _)| matches!(word, b"15" | b"255" | b"65535"))
}

fn zip_kind(bytes: &[u8]) -> ForeignKind {
    let head = &bytes[..bytes.len().min(HEAD_LENGTH)];
    let directory = &bytes[bytes.len().saturating_sub(ZIP_DIRECTORY_LENGTH)..];
    let has = |word| contains(head, word) || contains(directory, word);
    if has("xl/workbook") || has("xl/worksheets") || has("opendocument.spreadsheet") {
        kind("a spreadsheet", AS_CSV)
    } else if has("[Content_Types]") || has("word/document") || has("opendocument") {
        kind("an office document", AS_TEXT)
    } else if has("arr_0.npy") {
        kind("a NumPy archive", "write it as text with numpy.savetxt")
    } else {
        kind("a zip archive", UNPACK)
    }
}

fn markup_kind(head: &[u8]) -> Option<ForeignKind> {
    let has = |word| contains(head, word);
    if has("<html") && !has("<pre") {
        Some(kind("a web page", AS_TEXT))
    } else if has("<graphml") {
        Some(kind("GraphML", AS_EDGES))
    } else if has("<gexf") {
        Some(kind("GEXF", AS_EDGES))
    } else if has("<osm") {
        Some(kind("an OpenStreetMap extract", AS_EDGES))
    } else if has("<mxfile") || has("<mxGraphModel") {
        Some(kind(
            "a draw.io diagram",
            "write an edge a line, as in S A 2",
        ))
    } else if has("<svg") {
        Some(kind("SVG", AS_PNG))
    } else {
        None
    }
}

/// The languages for graphs that are plain text. `head` is in lower case.
fn graph_language(head: &str) -> Option<ForeignKind> {
    let has_line = |start: &str| {
        head.lines()
            .any(|line| line.trim_start().starts_with(start))
    };
    let packed: String = head.split_whitespace().collect();
    // DOT has `graph [` and `node [` too, but only inside braces.
    let is_gml = has_line("graph")
        && packed.contains("graph[")
        && packed.contains("node[id")
        && !packed.contains(['{', '=']);
    let name = if is_gml {
        "GML"
    } else if has_line("*vertices") {
        "a Pajek network"
    } else if has_line("p sp ") && has_line("a ") || has_line("p edge ") && has_line("e ") {
        "a DIMACS graph"
    } else if head.starts_with("%%matrixmarket") {
        "a Matrix Market file"
    } else if has_line("dimension") && has_line("edge_weight_type") {
        "a TSPLIB problem"
    } else if head.starts_with("leda.graph") {
        "a LEDA graph"
    } else {
        return None;
    };
    Some(kind(name, AS_EDGES))
}
