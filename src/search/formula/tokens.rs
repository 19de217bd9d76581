//! Splits a formula into tokens: numbers, words and operators. A token is a slice of the text.

use crate::support::text::excerpt;

/// How many columns of a formula an error message quotes.
pub const MAX_QUOTED_FORMULA: usize = 60;
const MAX_QUOTED_TOKEN: usize = 20;
/// The tokens of two symbols.
const PAIRS: [&str; 8] = ["**", "//", "<=", ">=", "==", "!=", "&&", "||"];

/// A position in a formula's tokens.
pub struct TokenCursor<'a> {
    text: &'a str,
    /// The text that has not been read. It never begins with a space.
    rest: &'a str,
}

impl<'a> TokenCursor<'a> {
    /// `text` must not begin with a space.
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    /// The next token, or an empty string at the end.
    pub fn peek(&self) -> &'a str {
        &self.rest[..token_length(self.rest)]
    }

    /// Moves past the next token.
    pub fn advance(&mut self) {
        self.rest = self.rest[token_length(self.rest)..].trim_start();
    }

    /// Moves past the next token if it is `token`, and returns whether it was.
    pub fn accept(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.advance();
        }
        is_next
    }

    /// An error message that points at the next token, and goes on with `complaint`.
    pub fn error(&self, complaint: &str) -> String {
        let formula = excerpt(self.text, MAX_QUOTED_FORMULA);
        if self.is_at_end() {
            return format!("the end of '{formula}' {complaint}");
        }
        let token = excerpt(self.peek(), MAX_QUOTED_TOKEN);
        let column = self.text.chars().count() - self.rest.chars().count() + 1;
        format!("the '{token}' at column {column} of '{formula}' {complaint}")
    }
}

/// The length in bytes of the token with which `text` begins.
fn token_length(text: &str) -> usize {
    match text.chars().next() {
        None => 0,
        Some('0'..='9' | '.') => number_length(text),
        // A word may hold points, so that `math.sqrt` is one unknown word and gets a suggestion.
        Some('a'..='z' | 'A'..='Z') => {
            prefix_length(text, |c| c.is_ascii_alphanumeric() || c == '_' || c == '.')
        }
        _ if PAIRS.iter().any(|pair| text.starts_with(pair)) => 2,
        Some(symbol) => symbol.len_utf8(),
    }
}

/// The length of a number such as `2`, `.5` or `25e-2`.
fn number_length(text: &str) -> usize {
    let mantissa = prefix_length(text, |c| c.is_ascii_digit() || c == '.');
    let exponent_marker = match text.as_bytes()[mantissa..] {
        [b'e' | b'E', b'0'..=b'9', ..] => 1,
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => 2,
        _ => return mantissa,
    };
    let exponent_start = mantissa + exponent_marker;
    exponent_start + prefix_length(&text[exponent_start..], |c| c.is_ascii_digit())
}

/// The length of the longest prefix of `text` whose characters all satisfy `belongs`.
fn prefix_length(text: &str, belongs: fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}
