//! Recognising a config by its keys, without parsing it, so that one with a mistake is still known.

use super::literal;
use crate::files::format::{ReadOptions, table};

/// Whether a text is an object that has the key `maze` or `graph`, even one with a syntax error.
pub fn is_declared(text: &str) -> bool {
    has_any_key(text, &["maze", "graph"])
}

/// Whether a text is an object that has one of `keys`, even one with a syntax error.
pub fn has_any_key(text: &str, keys: &[&str]) -> bool {
    let Some(start) = literal::opening(text) else {
        return false;
    };
    let Some(inside) = text[start..].strip_prefix('{') else {
        return false;
    };
    has_key(inside, keys)
}

/// Whether a text that begins like one value is rather a program, or other data, with rows in it.
pub fn is_something_else(text: &str, options: &ReadOptions) -> bool {
    let Some(start) = literal::opening(text) else {
        return false;
    };
    let is_whole_file = text[..start].trim().is_empty() && text.trim_end().ends_with([']', '}']);
    !is_declared(text)
        && (!is_whole_file || options.lines.is_some())
        && table::has_embedded(text, options)
        && literal::parse(text).is_err()
}

/// Whether the object whose text after its brace is `inside` has one of `keys`.
fn has_key(inside: &str, keys: &[&str]) -> bool {
    let is_key_before = |colon: usize| {
        let before = inside[..colon].trim_end().trim_end_matches(['"', '\'']);
        let word = before
            .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
            .next();
        word.is_some_and(|word| keys.iter().any(|key| key.eq_ignore_ascii_case(word)))
    };
    let mut depth = 0_usize;
    let mut at = 0;
    while let Some(&byte) = inside.as_bytes().get(at) {
        match byte {
            b':' if depth == 0 && is_key_before(at) => return true,
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 0 => return false,
            b'}' | b']' => depth -= 1,
            b'"' | b'\'' | b'`' | b'/' | b'#' => at += quote_or_comment_length(&inside[at..]) - 1,
            _ => {}
        }
        at += 1;
    }
    // A quote or a bracket is never closed, so nothing says how deep each key lies.
    inside
        .match_indices(':')
        .any(|(colon, _)| is_key_before(colon))
}

/// The length of the string or the comment that `rest` begins with, or 1 if it begins with neither.
fn quote_or_comment_length(rest: &str) -> usize {
    if rest.starts_with("/*") {
        return rest.find("*/").map_or(rest.len(), |end| end + 2);
    }
    if rest.starts_with("//") || rest.starts_with('#') {
        return rest.find(['\n', '\r']).unwrap_or(rest.len());
    }
    let Some(quote) = rest.chars().next().filter(|&c| c != '/') else {
        return 1;
    };
    let mut is_escaped = false;
    for (at, c) in rest.char_indices().skip(1) {
        if c == quote && !is_escaped {
            return at + 1;
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    rest.len()
}
