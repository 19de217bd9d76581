//! The tokens in front of a shape, and what they say about a number.

use super::characters::folded;
use super::findings::Role;
use super::tokens::{Token, TokenKind};
use super::vocabulary::Meaning;

/// How many tokens in front of a shape are looked at.
const MAX_LEAD: usize = 40;

/// The tokens between a shape and the work before it, or the start of its sentence.
#[derive(Clone, Copy)]
pub struct Lead<'a, 't>(pub &'a [Token<'t>]);

impl<'a, 't> Lead<'a, 't> {
    pub fn new(tokens: &'a [Token<'t>]) -> Self {
        let tokens = &tokens[tokens.len().saturating_sub(MAX_LEAD)..];
        let begins_sentence = |pair: &[Token]| {
            pair[0].kind == TokenKind::Stop
                && pair[1].is_word()
                && pair[1].text.starts_with(char::is_uppercase)
        };
        Self(&tokens[tokens.windows(2).rposition(begins_sentence).unwrap_or(0)..])
    }

    pub fn has(self, wanted: Meaning) -> bool {
        self.0.iter().any(|token| token.meaning() == Some(wanted))
    }

    pub fn has_any(self, wanted: &[Meaning]) -> bool {
        wanted.iter().any(|&meaning| self.has(meaning))
    }

    pub fn has_words(self) -> bool {
        self.0
            .iter()
            .any(|token| token.is_word() && token.meaning() != Some(Meaning::Link))
    }

    /// The colon or equals sign that it ends with.
    pub fn colon(self) -> Option<&'t str> {
        let last = self.0.iter().rev().find(|token| !token.is_gap())?;
        (last.kind == TokenKind::Colon).then_some(last.text)
    }

    pub fn is_in_brackets(self) -> bool {
        let is_bracket = |token: &&Token| matches!(token.kind, TokenKind::Open | TokenKind::Close);
        self.0
            .iter()
            .rfind(is_bracket)
            .is_some_and(|token| token.kind == TokenKind::Open)
    }

    /// What stays the same in the line for each step.
    pub fn pattern(self) -> String {
        let words = self
            .0
            .iter()
            .filter(|token| token.is_word() && token.meaning() != Some(Meaning::Link));
        words.map(|token| folded(token.text)).collect()
    }

    /// What the words make of the number after them, which `unit` follows.
    pub fn number_name(self, unit: Option<Meaning>) -> NumberName {
        use Meaning::{
            Added, Background, Closed, Cost, Expanded, Frontier, Length, Moves, Node, Order, Round,
            Step, Total, Unrelated,
        };
        const COUNTED: [Meaning; 9] = [
            Node, Expanded, Closed, Order, Frontier, Added, Round, Unrelated, Background,
        ];
        if self.has(Cost) || unit == Some(Cost) && !self.has_words() {
            NumberName::Cost
        } else if self.has(Length) && !self.has(Frontier) || unit == Some(Moves) {
            NumberName::Other(Role::Length)
        } else if unit.is_some_and(|unit| COUNTED.contains(&unit)) {
            NumberName::Count
        } else if self.has(Moves) && !self.has(Expanded) {
            NumberName::Other(Role::Length)
        } else if self.has_any(&COUNTED) {
            NumberName::Count
        } else if unit == Some(Step) || self.has(Step) && self.colon().is_some() {
            NumberName::Other(Role::Labelled)
        } else if self.has(Step) {
            NumberName::Count
        } else if self.has(Total) {
            NumberName::Other(Role::Unnamed)
        } else {
            NumberName::Unknown
        }
    }
}

/// What a number is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NumberName {
    Cost,
    /// Something that may stand for the cost.
    Other(Role),
    /// It counts nodes, time or the like, so it is not marked as the cost.
    Count,
    Unknown,
}
