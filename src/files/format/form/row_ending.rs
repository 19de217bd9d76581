//! The text that follows a row of a sample, split into code and comments.
//!
//! Brackets and commas depend on where a row stands in its table, but a comment belongs to the row
//! itself. So when rows are added or removed, the two are written separately.

use std::ops::Range;

const LINE_BREAKS: [char; 2] = ['\r', '\n'];
const QUOTES: [char; 2] = ['"', '\''];
/// What begins a comment in Python, the C family, Lua or Haskell, MATLAB or Prolog, and Lisp.
const LINE_COMMENT_SIGNS: [&str; 5] = ["#", "//", "--", "%", " ;"];

/// What stands between the last cell of a row and the next row, such as `],  # top\n  [`.
#[derive(Default)]
pub struct RowEnding<'a> {
    /// The code on the rest of the row's line, such as `],`.
    pub closing: String,
    /// The comments on the row's line, with the spaces before them.
    pub comment: String,
    /// Everything from the line break on. It is empty if the next row shares the line.
    pub below: &'a str,
}

impl<'a> RowEnding<'a> {
    /// An ending outside a program, where nothing is a comment.
    pub fn plain(text: &'a str) -> Self {
        Self {
            below: text,
            ..Self::default()
        }
    }

    /// Splits the ending of a row in a program.
    pub fn in_program(text: &'a str) -> Self {
        let mut ending = Self::default();
        let mut rest = text;
        loop {
            let line_length = rest.find(LINE_BREAKS).unwrap_or(rest.len());
            let Some(comment) = find_comment(rest, line_length) else {
                ending.closing += &rest[..line_length];
                ending.below = &rest[line_length..];
                return ending;
            };
            ending.closing += &rest[..comment.start];
            ending.comment += &rest[comment.clone()];
            rest = &rest[comment.end..];
        }
    }
}

/// `code` without its comments, and without the lines that hold nothing else.
pub fn without_comments(code: &str) -> String {
    let mut kept = String::new();
    let mut rest = code;
    while let Some(comment) = find_comment(rest, rest.len()) {
        kept += &rest[..comment.start];
        rest = &rest[comment.end..];
        if kept.ends_with(LINE_BREAKS) {
            rest = rest.trim_start_matches(LINE_BREAKS);
        }
    }
    kept + rest
}

/// The first comment that begins before the offset `limit`, with the spaces before it.
fn find_comment(code: &str, limit: usize) -> Option<Range<usize>> {
    // A quote at the very beginning closes the row, and opens no string.
    let row_end = code.trim_start_matches("\\n");
    let mut at = code.len() - row_end.strip_prefix(QUOTES).unwrap_or(row_end).len();
    while at < limit {
        let rest = &code[at..];
        if let Some(length) = comment_length(rest) {
            let start = code[..at].trim_end_matches([' ', '\t']).len();
            return Some(start..at + length);
        }
        at += string_length(rest).unwrap_or(rest.ceil_char_boundary(1));
    }
    None
}

/// The length of the comment that `code` begins with, if it begins with one.
fn comment_length(code: &str) -> Option<usize> {
    if code.starts_with("/*") {
        Some(code.find("*/").map_or(code.len(), |end| end + "*/".len()))
    } else if LINE_COMMENT_SIGNS.iter().any(|sign| code.starts_with(sign)) {
        Some(code.find(LINE_BREAKS).unwrap_or(code.len()))
    } else {
        None
    }
}

/// The length of the string that `code` begins with, if one begins there and ends on that line.
fn string_length(code: &str) -> Option<usize> {
    let quote = code.chars().next().filter(|first| QUOTES.contains(first))?;
    let inside = code[1..].find([quote, '\r', '\n'])?;
    code[1 + inside..].starts_with(quote).then_some(inside + 2)
}
