//! Telling titles, prose and punctuation from rows of cells.

use std::collections::HashSet;

use crate::files::format::ReadOptions;
use crate::files::format::input::Span;
use crate::files::format::maze::symbols::DRAWING;
use crate::support::text::clipped;

/// Only so many bytes of a line are looked at to tell what it is.
pub const PROBE: usize = 1000;
const MAX_TITLE: usize = 200;

/// As much of `text` as is looked at to tell what it is.
pub fn beginning(text: &str) -> &str {
    &text[..text.floor_char_boundary(PROBE)]
}

/// Whether `text` has a word that is no run of cells: three different letters, one of which means
/// nothing. A line of hexadecimal digits has none.
pub fn has_word(text: &str, options: &ReadOptions) -> bool {
    let is_foreign = |c: char| {
        DRAWING.meaning(&c.to_string()).is_none()
            && !options.symbols().any(|named| named.contains(c))
    };
    let is_word = |word: &str| {
        let letters: HashSet<char> = word.chars().collect();
        (letters.len() >= 3 || !word.is_ascii()) && letters.into_iter().any(is_foreign)
    };
    let text = beginning(text);
    if text.trim().bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return false;
    }
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| word.len() > 1)
        .any(is_word)
}

/// Whether `text` has the letters of both a start and an end.
pub fn has_both_marks(rows: &[Span]) -> bool {
    let has_one_of = |marks: &str| {
        let is_mark = |c: char| marks.contains(c.to_ascii_uppercase());
        rows.iter().any(|row| row.text.contains(is_mark))
    };
    has_one_of(DRAWING.starts) && has_one_of(DRAWING.ends)
}

/// Whether `text` is one character, repeated, as under a title.
pub fn is_rule(text: &str) -> bool {
    let text = text.trim();
    text.chars()
        .next()
        .is_some_and(|first| "=-~_".contains(first) && text.chars().all(|c| c == first))
}

/// Whether `text` is a rule, a fence or brackets, which say nothing.
pub fn is_punctuation(text: &str) -> bool {
    is_rule(text)
        || text.trim_start().starts_with("```")
        || text
            .chars()
            .all(|c| c.is_whitespace() || "[]{}(),;\"'`".contains(c))
}

/// A title line without the comment markers, quotes and empty cells around it.
pub fn title(line: Span) -> Option<String> {
    let text = line
        .text
        .trim_matches(|c: char| c.is_whitespace() || "#/*=-;,\"".contains(c));
    // `sep=;` is a hint for spreadsheets.
    if text == "sep" || opens_a_value(line.text) {
        return None;
    }
    Some(clipped(beginning(text), MAX_TITLE).into_owned())
}

/// Whether a line is code such as `maze = [`.
fn opens_a_value(line: &str) -> bool {
    let is_opener = |c: char| "[({\"'`\\".contains(c);
    let Some((_, value)) = line.split_once('=') else {
        return false;
    };
    let value = value.trim();
    let after_prefix = value.trim_start_matches(char::is_alphabetic);
    after_prefix.starts_with(is_opener) && value.ends_with(is_opener)
}
