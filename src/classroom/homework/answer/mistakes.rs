//! Tells a typing mistake in some work from the prose around it.

use super::context::{after, before};
use super::notation::Notation;
use super::tokens::{Token, TokenKind};
use crate::support::text::excerpt;

/// Why a line cannot be read, whatever stands around it.
pub fn in_line(tokens: &[Token], notation: &Notation) -> Option<String> {
    if let Some(states) = notation.states
        && tokens
            .iter()
            .any(|token| token.kind == TokenKind::BrokenState)
    {
        return Some(states.advice());
    }
    if let Some(token) = tokens
        .iter()
        .find(|token| token.kind == TokenKind::Mistyped)
    {
        return Some(match token.text {
            "~~" => "some of it is struck out".into(),
            text if text.starts_with('-') => {
                "a cell cannot be negative: rows and columns count from 0".into()
            }
            text => format!(
                "'{}' is not moves; use U, L, R and D, as in 4L2D",
                excerpt(text, 20)
            ),
        });
    }
    if !notation.rules.space_kind.has_cells() {
        return None;
    }
    let is_bracket = |token: &&Token| matches!(token.kind, TokenKind::Open | TokenKind::Close);
    let inner: Vec<&Token> = tokens
        .iter()
        .filter(|token| !is_bracket(token))
        .take(4)
        .collect();
    let is_half_a_cell = match inner[..] {
        [first, comma] => first.is_number() && comma.text == ",",
        [first, comma, second] if comma.text == "," => {
            let is_other =
                |token: &Token| !token.is_moves() && (!token.is_word() || token.text.len() == 1);
            is_other(first) && second.is_number() && tokens.len() == 3
                || first.is_number() && is_other(second)
                || first.kind == TokenKind::NoWayOut && second.is_number()
        }
        _ => false,
    };
    let [first, second] = notation.rules.coordinates.axes();
    is_half_a_cell
        .then(|| format!("a cell is two whole numbers, {first} and {second}, counted from 0"))
}

/// Why `word` is rather a place that is mistyped, if it is.
pub fn in_word(word: &Token, notation: &Notation) -> Option<String> {
    let names = notation
        .names
        .as_ref()
        .filter(|_| word.kind == TokenKind::Word(None))?;
    let is_capital =
        word.text.len() == 1 && word.text.starts_with(char::is_uppercase) && word.text != "I";
    (is_capital || names.is_near(word.text)).then(|| names.unknown(word.text))
}

/// Why a list that stops at the token `last` may go on with a mistake.
pub fn after_list(tokens: &[Token], last: usize, notation: &Notation) -> Option<String> {
    let next = after(tokens, last)?;
    let index = last
        + tokens[last..]
            .iter()
            .position(|token| std::ptr::eq(token, next))?;
    let goes_on = after(tokens, index).is_none_or(|token| token.place().is_some());
    in_word(next, notation).filter(|_| goes_on)
}

/// Why a list that begins at the token `first`, and not at a start, may begin with a mistake.
pub fn before_list(tokens: &[Token], first: usize, notation: &Notation) -> Option<String> {
    in_word(before(tokens, first)?, notation)
}
