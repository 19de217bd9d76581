//! Splitting a line of a graph's file into fields, and reading a field as a name or a number.

use crate::files::format::ReadError;
use crate::files::format::error::quoted;
use crate::files::format::input::Span;
use crate::model::graph::Amount;

/// What may part the fields of a line, in order of precedence. A comma comes last, as beside any of
/// the others it is a decimal comma.
const SEPARATORS: [char; 4] = [';', '|', '\t', ','];

/// A longer line is no plain row of edges.
const MAX_PLAIN_CELLS: usize = 16;

/// Whether a text is a number in digits, unlike `inf` and `NaN`.
pub fn is_number(text: &str) -> bool {
    match text.as_bytes().first() {
        Some(first) if first.is_ascii_alphabetic() => return false,
        Some(_) if text.bytes().all(|byte| byte.is_ascii_digit()) => return true,
        _ => {}
    }
    let digits = text.trim_start_matches(['-', '−', '+']);
    digits.starts_with(|c: char| c.is_ascii_digit() || c == '.') && digits.parse::<f64>().is_ok()
}

/// Whether a text is a number, perhaps with a decimal comma.
pub fn is_amount(text: &str) -> bool {
    is_number(text) || at_decimal_comma(text).is_some()
}

/// Whether a text could be what a person calls a node, other than a number.
pub fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && !is_number(text)
        && text.contains(char::is_alphabetic)
}

/// Whether a node is the one that a user names. NumPy and pandas may write the node 1 as `1.0`.
pub fn is_same_name(node: &str, typed: &str) -> bool {
    node == typed
        || is_number(node) && node.contains('.') && node.parse::<f64>().ok() == typed.parse().ok()
}

/// The digits on each side of the comma in a text such as `1,5`.
fn at_decimal_comma(text: &str) -> Option<(&str, &str)> {
    if !text.as_bytes().first()?.is_ascii_digit() {
        return None;
    }
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    text.split_once(',')
        .filter(|(whole, decimals)| is_digits(whole) && is_digits(decimals))
}

/// Reads a cost or an h.
pub fn amount(typed: Span) -> Result<Amount, ReadError> {
    let parsed = match at_decimal_comma(typed.text) {
        None => typed.text.parse(),
        Some((whole, decimals)) if decimals.len() == 3 && whole.len() <= 3 && whole != "0" => {
            let cause = format!(
                "the comma in {} may mark thousands or decimals; write {whole}{decimals} or {whole}.{decimals}",
                quoted(typed.text)
            );
            return Err(ReadError::at(typed.at, cause));
        }
        Some((whole, decimals)) => format!("{whole}.{decimals}").parse(),
    };
    parsed.map_err(|error| ReadError::at(typed.at, error))
}

/// A field without the spaces and the quotes around it.
pub fn unquoted(field: Span) -> Span {
    let field = field.trim();
    let inside = ['"', '\'']
        .into_iter()
        .find_map(|quote| field.text.strip_prefix(quote)?.strip_suffix(quote));
    inside.map_or(field, |inside| field.part(inside))
}

/// The length of the quotation or the brackets that `text` begins with, if they are closed.
fn group_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let opener = *bytes.first()?;
    let closer = match opener {
        b'(' => b')',
        b'[' => b']',
        b'{' => b'}',
        b'"' | b'\'' => opener,
        _ => return None,
    };
    let mut depth = 1;
    for (index, &byte) in bytes.iter().enumerate().skip(1) {
        // A CSV doubles a quote that is part of the text.
        let is_doubled_quote = byte == b'"' && depth == 1 && bytes.get(index + 1) == Some(&b'"');
        if byte == closer && !is_doubled_quote {
            depth -= 1;
        } else if byte == opener {
            depth += 1;
        }
        if depth == 0 {
            return Some(index + 1);
        }
    }
    None
}

/// The parts of a line between separators. What is in quotes or in brackets stays whole.
pub fn split(
    line: Span<'_>,
    is_separator: impl Fn(char) -> bool,
) -> impl Iterator<Item = Span<'_>> {
    let mut rest = Some(line.text);
    // After one group that is never closed no more are looked for, which keeps the time linear.
    let mut has_groups = true;
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let mut at = 0;
        let mut is_at_start = true;
        while let Some(c) = text[at..].chars().next() {
            let mut length = c.len_utf8();
            if is_separator(c) {
                rest = Some(&text[at + length..]);
                break;
            }
            let opens = matches!(c, '(' | '[' | '{') || is_at_start && matches!(c, '"' | '\'');
            if opens && has_groups {
                match group_length(&text[at..]) {
                    Some(whole) => length = whole,
                    None => has_groups = false,
                }
            }
            is_at_start &= c == ' ';
            at += length;
        }
        Some(line.part(&text[..at]))
    })
}

/// What parts the fields of a line, unless spaces do.
pub fn separator(line: Span) -> Option<char> {
    let is_punctuation = |byte| matches!(byte, b';' | b'|' | b'\t' | b',' | b':' | b'=');
    if !line.text.bytes().any(is_punctuation) {
        return None;
    }
    let line = line.trim();
    let parts_fields = |separator: char| {
        line.text.contains(separator)
            && split(line, |c| c == separator)
                .next()
                .is_some_and(|first| first.end() + 1 < line.end())
    };
    let has_spaces = line.text.contains(' ');
    match SEPARATORS.into_iter().find(|&c| parts_fields(c)) {
        Some(',') if has_spaces && has_only_decimal_commas(line) => None,
        Some('\t') if has_spaces && line.words().all(|word| is_number(word.text)) => None,
        None if !has_spaces => [':', '='].into_iter().find(|&c| parts_fields(c)),
        found => found,
    }
}

fn has_only_decimal_commas(line: Span) -> bool {
    line.words()
        .all(|word| !word.text.contains(',') || at_decimal_comma(word.text).is_some())
}

/// A line without the brackets or the bars that enclose all of it, as in `(S, A, 2),`.
pub fn unwrapped(line: Span<'_>) -> Span<'_> {
    if !line.text.trim_start().starts_with(['(', '[', '{', '|']) {
        return line;
    }
    let text = line.text.trim().trim_end_matches([',', ';']);
    if let Some(inside) = text.strip_prefix('|') {
        line.part(inside.strip_suffix('|').unwrap_or(inside))
    } else if group_length(text) == Some(text.len()) {
        line.part(&text[1..text.len() - 1])
    } else {
        line
    }
}

/// The fields of a line, with those that are empty between two separators.
pub fn cells(line: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let line = unwrapped(line);
    let separator = separator(line);
    let is_separator = move |c: char| match separator {
        Some(separator) => c == separator,
        None => c.is_whitespace(),
    };
    split(line, is_separator)
        .map(|cell| unquoted(cell.part(cell.text.trim().trim_end_matches([',', ';', ':', '=']))))
        .filter(move |cell| separator.is_some() || !cell.text.is_empty())
}

/// What [`cells`] gives for a line of bare words with one kind of separator, found in a single pass.
/// Nearly every line of a large file is such a line.
pub fn plain_cells(line: Span<'_>) -> Option<Vec<Span<'_>>> {
    let mut cells = Vec::with_capacity(4);
    let mut separator = None;
    let mut start = 0;
    for (at, &byte) in line.text.as_bytes().iter().enumerate() {
        match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'.' | b'_' => {}
            b' ' | b',' | b'\t' | b';'
                if at > start && separator.is_none_or(|first| first == byte) =>
            {
                separator = Some(byte);
                cells.push(line.part(&line.text[start..at]));
                start = at + 1;
            }
            _ => return None,
        }
        if cells.len() == MAX_PLAIN_CELLS {
            return None;
        }
    }
    if start == line.text.len() {
        return None;
    }
    cells.push(line.part(&line.text[start..]));
    Some(cells)
}

/// The fields of a line that are not empty.
pub fn fields(line: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    cells(line).filter(|cell| !cell.text.is_empty())
}

/// A name and the number after it, as in `A 2`, `A: 2`, `A,2` or `A (2)`.
pub fn name_and_number(item: Span<'_>) -> (Span<'_>, Option<Span<'_>>) {
    let is_gap = |c: char| c.is_whitespace() || ",;:=([|".contains(c);
    let bare = item
        .text
        .trim_end_matches(|c: char| c.is_whitespace() || ",;)]".contains(c));
    if let Some((name, number)) = bare.rsplit_once(is_gap) {
        let name = name.trim_end_matches(is_gap);
        // In `(3, 4)` the number is a part of the name.
        let is_within_name = name.trim_start().starts_with('(') && !name.contains(')');
        if !name.trim().is_empty() && is_number(number) && !is_within_name {
            return (unquoted(item.part(name)), Some(item.part(number)));
        }
    }
    let name = item.text.trim_end().trim_end_matches([',', ';']);
    (unquoted(item.part(name)), None)
}

/// The runs of letters in a text, in lower case.
pub fn lowercase_words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

/// Whether the texts are 0, 1, 2 and so on, or 1, 2, 3 and so on.
pub fn counts_up<'a>(texts: impl IntoIterator<Item = &'a str>) -> bool {
    let mut numbers = texts.into_iter().map(|text| text.parse::<usize>().ok());
    let Some(Some(first @ (0 | 1))) = numbers.next() else {
        return false;
    };
    numbers
        .zip(first + 1..)
        .all(|(number, next)| number == Some(next))
}
