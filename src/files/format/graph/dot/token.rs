//! The tokens of DOT.

use std::borrow::Cow;

use crate::files::format::ReadError;
use crate::files::format::graph::dict::edge_set::Word;

/// A name, a value, a keyword or punctuation. At the end of the text it is empty.
#[derive(Clone)]
pub struct Token<'a> {
    pub word: Word<'a>,
    /// Whether it stood in quotes or in `<` and `>`, and so is no keyword.
    pub is_quoted: bool,
    /// The offset after it.
    pub end: usize,
}

impl Token<'_> {
    /// Whether it is this keyword or punctuation.
    pub fn is(&self, keyword: &str) -> bool {
        !self.is_quoted && self.word.text.eq_ignore_ascii_case(keyword)
    }

    pub fn is_name(&self) -> bool {
        self.is_quoted || self.word.text.contains(is_in_word)
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || "_.".contains(c) || !c.is_ascii() && !c.is_whitespace()
}

/// The token at or after the offset `from`.
pub fn scan(text: &str, from: usize) -> Result<Token<'_>, ReadError> {
    let rest = after_comments(&text[from..]);
    let at = text.len() - rest.len();
    let is_quoted = rest.starts_with(['"', '<']);
    let (content, length) = if is_quoted {
        let inside = quoted_part(rest)
            .ok_or_else(|| ReadError::at(at, "this text is never closed; close it"))?;
        (unescaped(inside), inside.len() + 2)
    } else {
        let length = bare_length(rest);
        (rest[..length].into(), length)
    };
    Ok(Token {
        word: Word { at, text: content },
        is_quoted,
        end: at + length,
    })
}

fn after_comments(text: &str) -> &str {
    let mut rest = text.trim_start();
    while rest.starts_with(['#', '/']) {
        let parts = match rest.strip_prefix("/*") {
            Some(comment) => comment.split_once("*/"),
            None => rest.split_once(['\n', '\r']),
        };
        rest = parts.map_or("", |(_, after)| after).trim_start();
    }
    rest
}

/// What lies inside the quotes, or the angle brackets of HTML, that `rest` begins with.
fn quoted_part(rest: &str) -> Option<&str> {
    let inside = &rest[1..];
    let is_html = rest.starts_with('<');
    let mut depth = 0_usize;
    let mut is_escaped = false;
    for (at, c) in inside.char_indices() {
        match c {
            '<' if is_html => depth += 1,
            '>' if is_html && depth > 0 => depth -= 1,
            '>' if is_html => return Some(&inside[..at]),
            '"' if !is_html && !is_escaped => return Some(&inside[..at]),
            _ => {}
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

fn unescaped(inside: &str) -> Cow<'_, str> {
    if !inside.contains('\\') {
        return inside.into();
    }
    let parts: Vec<String> = inside
        .split("\\\\")
        .map(|part| part.replace("\\\"", "\""))
        .collect();
    parts.join("\\").into()
}

/// The length of the arrow, the word or the one other character that `rest` begins with.
fn bare_length(rest: &str) -> usize {
    if rest.starts_with("->") || rest.starts_with("--") {
        return 2;
    }
    let unsigned = rest.strip_prefix('-').unwrap_or(rest);
    let after = unsigned.trim_start_matches(is_in_word);
    (rest.len() - after.len()).max(rest.ceil_char_boundary(1))
}
