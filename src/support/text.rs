//! Text helpers that every message and screen shares: making untrusted text safe to print, fitting
//! text to a width, writing numbers and lists in English, and matching and sorting names.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Only this many characters of a mistyped name are compared, which bounds the work.
const MAX_COMPARED_CHARS: usize = 64;
/// A known name is suggested only if its Jaro-Winkler similarity, from 0 to 1, is above this.
const MIN_SIMILARITY: f64 = 0.8;

/// Whether a terminal would act on `c` instead of showing it. That holds for control characters,
/// Unicode's line and paragraph separators, and the marks that change the direction of text.
fn is_unsafe_to_print(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of JSON that is safe to print. `serde_json` alone leaves some characters unescaped that
/// a terminal acts on.
pub fn printable_json(value: &(impl Serialize + ?Sized)) -> String {
    let json = serde_json::to_string(value).expect("every key is text");
    if !json.contains(is_unsafe_to_print) {
        return json;
    }
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if is_unsafe_to_print(c) {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Makes untrusted text safe for one line of a terminal. Line breaks and tabs become spaces, and
/// every other unsafe character becomes `?`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe_to_print) {
        return text.into();
    }
    text.chars().map(printable_char).collect()
}

fn printable_char(c: char) -> char {
    if !is_unsafe_to_print(c) {
        c
    } else if c.is_whitespace() {
        ' '
    } else {
        '?'
    }
}

/// Cuts `text` to `columns` of a terminal. The result ends in `…` if anything was left off.
pub fn clipped(text: &str, columns: usize) -> Cow<'_, str> {
    if text.width() <= columns {
        return text.into();
    }
    let mut kept = String::new();
    let mut width = 0;
    for grapheme in text.graphemes(true) {
        width += grapheme.width();
        // The last column is for the ellipsis.
        if width >= columns {
            break;
        }
        kept += grapheme;
    }
    if columns > 0 {
        kept.push('…');
    }
    kept.into()
}

/// Makes untrusted text [`printable`], and cuts it to `columns` as [`clipped`] does.
pub fn excerpt(text: &str, columns: usize) -> String {
    clipped(&printable(text), columns).into_owned()
}

/// Cuts `text` to `columns` by leaving off its beginning, which `…` replaces.
pub fn clipped_start(text: &str, columns: usize) -> Cow<'_, str> {
    if text.width() <= columns {
        return text.into();
    }
    let backwards: String = text.graphemes(true).rev().collect();
    clipped(&backwards, columns).graphemes(true).rev().collect()
}

/// Wraps `text` into lines of at most `columns`. A word that is longer than a line is broken.
pub fn wrap(text: &str, columns: u16) -> Vec<&str> {
    line_ranges(text, columns)
        .into_iter()
        .map(|range| &text[range])
        .collect()
}

/// The byte range in `text` of each line that [`wrap`] gives. Empty lines are left out.
pub fn line_ranges(text: &str, columns: u16) -> Vec<Range<usize>> {
    let options =
        textwrap::Options::new(columns.into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = text
        .lines()
        .flat_map(|paragraph| textwrap::wrap(paragraph, &options))
        .filter(|line| !line.is_empty());

    // `textwrap` does not say where its lines came from, so each is looked up after the last.
    let mut ranges = Vec::new();
    let mut end = 0;
    for line in lines {
        if let Some(offset) = text[end..].find(&*line) {
            let start = end + offset;
            end = start + line.len();
            ranges.push(start..end);
        }
    }
    ranges
}

/// Writes a whole number with commas between the thousands: `1234567` becomes `1,234,567`.
pub fn with_commas(number: impl ToString) -> String {
    const GROUP_SIZE: usize = 3;
    let mut digits = number.to_string();
    let mut ungrouped_count = digits.len();
    while ungrouped_count > GROUP_SIZE {
        ungrouped_count -= GROUP_SIZE;
        digits.insert(ungrouped_count, ',');
    }
    digits
}

/// Writes a count with its noun, which takes an `s` in the plural: `1 move`, `2,000 moves`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = with_commas(count);
    let plural_ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural_ending}")
}

/// Writes a list as in a sentence. With the conjunction "and": `a`, `a and b`, `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] | [_] => items.concat(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// Lists at most `max_shown` items as [`listed`] does, and counts the rest: `a, b and 3 more`.
pub fn listed_up_to(
    items: impl IntoIterator<Item = impl ToString>,
    max_shown: usize,
    conjunction: &str,
) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items
        .by_ref()
        .take(max_shown)
        .map(|item| item.to_string())
        .collect();
    let hidden_count = items.count();
    if hidden_count > 0 {
        shown.push(format!("{} more", with_commas(hidden_count)));
    }
    listed(shown, conjunction)
}

/// Joins the parts that are not empty as `a · b · c`.
pub fn joined_with_dots(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut joined = String::new();
    for part in parts {
        let part = part.as_ref();
        if !part.is_empty() && !joined.is_empty() {
            joined += " · ";
        }
        joined += part;
    }
    joined
}

/// Puts the first letter of `words` in upper case.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().to_string() + letters.as_str(),
        None => String::new(),
    }
}

/// Turns a clause into a sentence: a capital first and, unless it is a question, a full stop last.
pub fn sentence_case(clause: &str) -> String {
    let mut sentence = capitalised(clause.trim_end_matches('.'));
    if !clause.ends_with('?') {
        sentence.push('.');
    }
    sentence
}

/// The known name that `typed` is most likely a typo of, if any is similar enough. Case is ignored.
pub fn closest_name<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed
        .chars()
        .take(MAX_COMPARED_CHARS)
        .flat_map(char::to_lowercase)
        .collect();
    known
        .into_iter()
        .map(|name| (name, strsim::jaro_winkler(&typed, &name.to_lowercase())))
        .filter(|&(_, similarity)| similarity > MIN_SIMILARITY)
        .max_by(|(_, a), (_, b)| a.total_cmp(b))
        .map(|(name, _)| name)
}

/// Advice about a name that is not `known`: the name that was probably meant, or else all of them.
pub fn suggestion(typed: &str, known: &[&str]) -> String {
    match closest_name(typed, known.iter().copied()) {
        Some(name) => format!("did you mean {name}?"),
        None => format!("use {}", listed(known, "or")),
    }
}

/// A key for natural sort order: case is ignored, and `maze2` comes before `maze10`. Names that are
/// otherwise equal are ordered by code point.
pub fn sort_key(name: &str) -> Vec<u8> {
    let lower_case = name.to_lowercase();
    let runs = lower_case
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());

    let mut key = Vec::with_capacity(2 * name.len() + 4);
    for run in runs {
        if run[0].is_ascii_digit() {
            let leading_zeros = run.iter().take_while(|&&digit| digit == b'0').count();
            let digits = &run[leading_zeros..];
            // The `0` sorts a number where digits sort among other characters. The length comes
            // next, because the shorter of two numbers is the smaller.
            key.push(b'0');
            key.push(u8::try_from(digits.len() + 1).unwrap_or(u8::MAX));
            key.extend(digits);
        } else {
            key.extend(run);
        }
    }
    // The name itself breaks ties, after a separator that sorts before any character.
    key.push(0);
    key.extend(name.as_bytes());
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_not_printed() {
        assert_eq!(printable("a\x1b[31m\n\u{9b}b\u{202e}é"), "a?[31m ?b?é");
    }

    #[test]
    fn clipping_counts_columns() {
        assert_eq!(clipped("迷路迷路", 6), "迷路…");
        assert_eq!(clipped("e\u{301}e\u{301}", 2), "e\u{301}e\u{301}");
        assert_eq!(clipped("ab", 0), "");
    }

    #[test]
    fn wrapping_loses_nothing() {
        assert_eq!(wrap("Took 3,4 and 12,5.", 8), ["Took 3,4", "and", "12,5."]);
        assert_eq!(wrap("迷路迷路迷", 4), ["迷路", "迷路", "迷"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!(
            [with_commas(999), with_commas(1000), with_commas(1_234_567)],
            ["999", "1,000", "1,234,567"]
        );
        assert_eq!(
            [counted(1, "move"), counted(0, "move")],
            ["1 move", "0 moves"]
        );
        assert_eq!(listed([1, 2, 3], "or"), "1, 2 or 3");
        assert_eq!(listed_up_to(1..=5, 2, "and"), "1, 2 and 3 more");
    }

    #[test]
    fn a_typo_finds_its_name() {
        assert_eq!(
            closest_name("Djikstra", ["bfs", "dijkstra"]),
            Some("dijkstra")
        );
        assert_eq!(closest_name("zzz", ["bfs", "dijkstra"]), None);
    }
}
