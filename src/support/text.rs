//! Small pieces of wording that every message and screen shares.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

fn unsafe_to_print(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of JSON that is safe to print: `serde_json` leaves some characters that terminals obey unescaped.
pub fn printable_json(value: &(impl Serialize + ?Sized)) -> String {
    let json = serde_json::to_string(value).expect("every key is text");
    if !json.contains(unsafe_to_print) {
        return json;
    }
    json.chars()
        .map(|c| {
            if unsafe_to_print(c) {
                format!("\\u{:04x}", u32::from(c))
            } else {
                c.into()
            }
        })
        .collect()
}

/// Users' text made safe for one line of a terminal: line breaks and tabs become spaces, and
/// other control characters and those that reorder text become `?`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(unsafe_to_print) {
        return text.into();
    }
    let replace = |c: char| match c {
        _ if !unsafe_to_print(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => '?',
    };
    text.chars().map(replace).collect()
}

/// `text` cut to `columns` of a terminal, ending in `…` if anything was left off.
pub fn clipped(text: &str, columns: usize) -> Cow<'_, str> {
    if text.width() <= columns {
        return text.into();
    }
    let mut used = 0;
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used < columns
    };
    text.graphemes(true)
        .take_while(fits)
        .chain((columns > 0).then_some("…"))
        .collect()
}

/// Users' text, [`printable`] and [`clipped`].
pub fn excerpt(text: &str, columns: usize) -> String {
    clipped(&printable(text), columns).into_owned()
}

/// As [`clipped`], keeping the end.
pub fn clipped_start(text: &str, columns: usize) -> Cow<'_, str> {
    if text.width() <= columns {
        return text.into();
    }
    let backwards: String = text.graphemes(true).rev().collect();
    clipped(&backwards, columns).graphemes(true).rev().collect()
}

/// `text` in lines of at most `columns`. A word longer than that is broken.
pub fn wrap(text: &str, columns: u16) -> Vec<&str> {
    line_breaks(text, columns)
        .into_iter()
        .map(|line| &text[line])
        .collect()
}

/// The bytes of each line of [`wrap`].
pub fn line_breaks(text: &str, columns: u16) -> Vec<Range<usize>> {
    let options =
        textwrap::Options::new(columns.into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = text
        .lines()
        .flat_map(|paragraph| textwrap::wrap(paragraph, &options))
        .filter(|line| !line.is_empty());
    let mut end = 0;
    let bytes = |line: Cow<str>| {
        let start = end + text[end..].find(&*line)?;
        end = start + line.len();
        Some(start..end)
    };
    lines.filter_map(bytes).collect()
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// `1 move`, `2 moves`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`, with `last` in place of "and".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((tail, head)) if !head.is_empty() => format!("{} {last} {tail}", head.join(", ")),
        _ => items.concat(),
    }
}

/// As [`listed`], with no more than `most` of them, and how many more there are.
pub fn some_of(items: impl IntoIterator<Item = impl ToString>, most: usize, last: &str) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items
        .by_ref()
        .take(most)
        .map(|item| item.to_string())
        .collect();
    shown.extend(
        Some(items.count())
            .filter(|&more| more > 0)
            .map(|more| format!("{} more", grouped(more))),
    );
    listed(shown, last)
}

/// Those of `parts` that are not empty, as `a · b · c`.
pub fn dotted(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let parts: Vec<_> = parts.into_iter().collect();
    parts
        .iter()
        .map(AsRef::as_ref)
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    let first: String = letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .collect();
    first + letters.as_str()
}

/// A clause as a sentence: a capital first, and a full stop last.
pub fn sentence_case(clause: &str) -> String {
    capitalised(clause.trim_end_matches('.')) + if clause.ends_with('?') { "" } else { "." }
}

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed
        .chars()
        .take(64)
        .flat_map(char::to_lowercase)
        .collect();
    let scored = known
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name));
    scored
        .filter(|&(score, _)| score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// What to do about a name that is not among the `known`.
pub fn suggestion(typed: &str, known: &[&str]) -> String {
    match nearest(typed, known.iter().copied()) {
        Some(name) => format!("did you mean {name}?"),
        None => format!("use {}", listed(known, "or")),
    }
}

/// Bytes that sort as people order names: without case, with runs of digits as numbers, and then by code point.
pub fn sort_key(name: &str) -> Vec<u8> {
    let lower = name.to_lowercase();
    let mut key = Vec::with_capacity(2 * name.len() + 4);
    for run in lower
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
    {
        if run[0].is_ascii_digit() {
            // Of two numbers the shorter is the smaller.
            let zeros = run.iter().take_while(|&&digit| digit == b'0').count();
            key.extend([b'0', (run.len() - zeros) as u8 + 1]);
            key.extend(&run[zeros..]);
        } else {
            key.extend(run);
        }
    }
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
            [grouped(999), grouped(1000), grouped(1_234_567)],
            ["999", "1,000", "1,234,567"]
        );
        assert_eq!(
            [counted(1, "move"), counted(0, "move")],
            ["1 move", "0 moves"]
        );
        assert_eq!(listed([1, 2, 3], "or"), "1, 2 or 3");
        assert_eq!(some_of(1..=5, 2, "and"), "1, 2 and 3 more");
    }

    #[test]
    fn a_slip_finds_its_name() {
        assert_eq!(nearest("Djikstra", ["bfs", "dijkstra"]), Some("dijkstra"));
        assert_eq!(nearest("zzz", ["bfs", "dijkstra"]), None);
    }
}
