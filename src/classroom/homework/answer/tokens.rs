//! Cuts a line into tokens: places, moves, numbers, words and punctuation.

use super::cells;
use super::characters::{is_unspaced, is_word_char, take_digits, take_while};
use super::figure::Figure;
use super::moves::{self, Move, Moves, Spelling};
use super::notation::Notation;
use super::states::{Preceding, States};
use super::vocabulary::{Meaning, NO_WAY_OUT};
use crate::search::{Measure, Place};

/// The most characters in a known word of a script without spaces.
const MAX_UNSPACED_WORD: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum TokenKind {
    Place(Place),
    Moves(Moves),
    NoWayOut,
    Number(Figure),
    /// Such as `g=3`.
    Measure(Measure, Figure),
    Word(Option<Meaning>),
    /// A word that is nearly moves, or a cell with a negative number.
    Mistyped,
    /// Something that is nearly a puzzle's state.
    BrokenState,
    /// Also a semicolon.
    Comma,
    /// Also an equals sign.
    Colon,
    /// Also a dash.
    Arrow,
    Bar,
    Stop,
    Open,
    Close,
}

/// A token, and the text that it was made of.
#[derive(Clone, Debug)]
pub struct Token<'t> {
    pub kind: TokenKind,
    pub text: &'t str,
}

impl Token<'_> {
    pub const fn place(&self) -> Option<Place> {
        match self.kind {
            TokenKind::Place(place) => Some(place),
            _ => None,
        }
    }

    pub const fn meaning(&self) -> Option<Meaning> {
        match self.kind {
            TokenKind::Word(meaning) => meaning,
            _ => None,
        }
    }

    pub const fn is_word(&self) -> bool {
        matches!(self.kind, TokenKind::Word(_))
    }

    pub const fn is_number(&self) -> bool {
        matches!(self.kind, TokenKind::Number(_))
    }

    pub const fn is_moves(&self) -> bool {
        matches!(self.kind, TokenKind::Moves(_))
    }

    /// Whether `next` follows it with no space.
    pub fn touches(&self, next: &Self) -> bool {
        self.text.as_ptr().addr() + self.text.len() == next.text.as_ptr().addr()
    }

    /// Whether it is punctuation that may stand between the items of a list.
    pub const fn is_gap(&self) -> bool {
        use TokenKind::{Arrow, Bar, Close, Comma, Open, Stop};
        matches!(self.kind, Comma | Arrow | Bar | Stop | Open | Close)
    }
}

/// The measure that `g` or `g(n)` names.
pub fn measure(name: &str) -> Option<Measure> {
    let letter = name.split(['(', '_', '-', ' ']).next()?;
    [Measure::G, Measure::H, Measure::F]
        .into_iter()
        .find(|measure| measure.name().eq_ignore_ascii_case(letter))
}

/// The tokens of `line`, each judged by its own text and what comes before it.
pub fn split<'t>(line: &'t str, notation: &Notation) -> Vec<Token<'t>> {
    let mut tokeniser = Tokeniser {
        notation,
        rest: line,
        tokens: Vec::new(),
        has_cost_word: false,
    };
    while let Some(next) = tokeniser.rest.chars().next() {
        if next.is_whitespace() {
            tokeniser.rest = tokeniser.rest.trim_start();
        } else {
            tokeniser.take_token(next);
        }
    }
    tokeniser.tokens
}

struct Tokeniser<'t, 'n> {
    notation: &'n Notation<'n>,
    rest: &'t str,
    tokens: Vec<Token<'t>>,
    /// Whether a word since the last place speaks of a cost, so that `9,5` is a number.
    has_cost_word: bool,
}

impl<'t> Tokeniser<'t, '_> {
    fn push(&mut self, kind: TokenKind, bytes: usize) {
        match kind {
            TokenKind::Word(Some(Meaning::Cost | Meaning::Length | Meaning::Total)) => {
                self.has_cost_word = true
            }
            TokenKind::Place(_) => self.has_cost_word = false,
            _ => {}
        }
        let (text, rest) = self.rest.split_at(bytes);
        self.tokens.push(Token { kind, text });
        self.rest = rest;
    }

    /// Pushes a token that stops where `rest` begins.
    fn push_until(&mut self, kind: TokenKind, rest: &str) {
        self.push(kind, self.rest.len() - rest.len());
    }

    fn follows(&self, kind: &TokenKind) -> bool {
        self.tokens.last().is_some_and(|last| last.kind == *kind)
    }

    fn take_token(&mut self, next: char) {
        let taken = match self.notation.states {
            // A variable may be named like a measure.
            Some(states) => self
                .take_state(states)
                .or_else(|| self.take_measure())
                .or_else(|| self.take_action()),
            None => self.take_measure().or_else(|| self.take_place()),
        };
        if let Some((kind, rest)) = taken {
            self.push_until(kind, rest);
        } else if let Some(bytes) = no_way_out_at(self.rest) {
            self.push(TokenKind::NoWayOut, bytes);
        } else if let Some((kind, rest)) = self.take_number() {
            self.push_until(kind, rest);
        } else if is_unspaced(next) {
            self.take_unspaced_word(next);
        } else if is_word_char(next) {
            self.take_word();
        } else {
            self.take_punctuation(next);
        }
    }

    /// `g=3` or `f(n): 1 + 2 = 3`. The place of `g(G) = 9` is passed over.
    fn take_measure(&self) -> Option<(TokenKind, &'t str)> {
        let (name, mut rest) = self.rest.split_at_checked(1)?;
        let measure = measure(name)?;
        let is_node = self
            .notation
            .names
            .as_ref()
            .is_some_and(|names| names.is_exact(name));
        if rest.starts_with('(') {
            rest = &rest[rest.bytes().take(24).position(|byte| byte == b')')? + 1..];
        } else if is_node {
            return None;
        }
        let (gap, number) = take_while(rest, |c| " \t:=*'\"≈".contains(c));
        let number = number
            .strip_prefix("g+h")
            .or(number.strip_prefix("g + h"))
            .map_or(number, |result| result.trim_start_matches([' ', '=']));
        let (figure, rest) = Figure::take(number).filter(|_| gap.contains([':', '=']))?;
        Some((TokenKind::Measure(measure, figure), rest))
    }

    fn take_state(&self, states: States) -> Option<(TokenKind, &'t str)> {
        let last_but_colons = self
            .tokens
            .iter()
            .rev()
            .take(2)
            .find(|token| token.kind != TokenKind::Colon);
        let preceding = if self.follows(&TokenKind::Open) {
            Preceding::Bracket
        } else if last_but_colons.is_some_and(Token::is_word) {
            Preceding::Word
        } else {
            Preceding::Other
        };
        let state = states.at(self.rest, preceding)?;
        let is_plain_number =
            self.rest.starts_with(|c: char| c.is_ascii_digit()) && states.board().is_none();
        let is_number = match preceding {
            Preceding::Bracket => {
                self.notation.has_one_variable() && self.is_beside_a_state(states)
            }
            Preceding::Word | Preceding::Other => self.is_cost_before(state.rest),
        };
        if is_plain_number && is_number {
            return None;
        }
        let kind = state.place.map_or(TokenKind::BrokenState, TokenKind::Place);
        Some((kind, state.rest))
    }

    /// Whether the open bracket holds the number of the state before it, as in `(5)(4)`, or a path's cost.
    fn is_beside_a_state(&self, states: States) -> bool {
        match &self.tokens[..] {
            [.., state, close, open] if close.kind == TokenKind::Close => state
                .place()
                .is_some_and(|place| close.touches(open) || self.notation.is_end(place)),
            [.., before, open] => {
                let bare_state = before
                    .text
                    .parse()
                    .ok()
                    .and_then(|value| states.with_numbers(&[value]));
                bare_state.is_some_and(|place| before.touches(open) || self.notation.is_end(place))
            }
            _ => false,
        }
    }

    fn take_action(&self) -> Option<(TokenKind, &'t str)> {
        let actions = self.notation.actions.as_ref()?;
        if self.rest.starts_with("[]")
            && self.notation.is_end(self.notation.problem.start(0).place())
        {
            return Some((TokenKind::Moves(Moves::none()), &self.rest[2..]));
        }
        let (bytes, action) = actions.at(self.rest)?;
        let (name, rest) = self.rest.split_at(bytes);
        let is_heading = rest.starts_with(':') && Meaning::of(name).is_some();
        let is_cost = self.has_cost_word && Figure::whole(name).is_some();
        let moves = Moves::one(Move::Action(action), Spelling::Action);
        (!is_heading && !is_cost).then_some((TokenKind::Moves(moves), rest))
    }

    fn take_place(&self) -> Option<(TokenKind, &'t str)> {
        let Some(names) = &self.notation.names else {
            return self.take_cell();
        };
        let (bytes, node) = names.at(self.rest)?;
        let (name, rest) = self.rest.split_at(bytes);
        if name.len() > 1
            && !names.is_exact(name)
            && rest.starts_with(':')
            && Meaning::of(name).is_some()
        {
            return None;
        }
        // A node may be named by a number, which is a number in a sum and in `4(7)`.
        let is_bracketed = self.follows(&TokenKind::Open) && rest.starts_with(')');
        let is_attached = matches!(&self.tokens[..], [.., before, _] if before.place().is_some());
        let is_number = take_digits(name).1.is_empty()
            && (rest.trim_start().starts_with('+')
                || is_bracketed && is_attached
                || self.is_cost_before(rest));
        (!is_number).then_some((TokenKind::Place(node.into()), rest))
    }

    /// Whether the text up to `rest` is a cost. A list of places never is, whatever its heading.
    fn is_cost_before(&self, rest: &str) -> bool {
        let next = rest.trim_start_matches([' ', ',', ';', '-', '>', '→', '(', '\'', '"']);
        let (digits, after) = take_digits(next);
        let has_unit = after
            .strip_prefix(' ')
            .is_some_and(|unit| unit.starts_with(char::is_alphabetic));
        self.has_cost_word && (digits.is_empty() || has_unit)
    }

    fn take_cell(&self) -> Option<(TokenKind, &'t str)> {
        let is_bracketed = self.follows(&TokenKind::Open);
        let names = self.notation.cell_names;
        if is_bracketed
            && let Some((_, rest)) = self
                .rest
                .strip_prefix('-')
                .and_then(|rest| cells::take(rest, names, true))
        {
            return Some((TokenKind::Mistyped, rest));
        }
        let (at, rest) = cells::take(self.rest, names, is_bracketed)?;
        (is_bracketed || !self.is_cost_before(rest)).then_some((TokenKind::Place(at.into()), rest))
    }

    fn take_number(&self) -> Option<(TokenKind, &'t str)> {
        let (digits, after) = take_digits(self.rest);
        if digits.is_empty() {
            return None;
        }
        let (date, rest) = take_while(&self.rest[..self.rest.floor_char_boundary(12)], |c| {
            c.is_ascii_digit() || "-/.:".contains(c)
        });
        if date
            .split(['-', '/', '.', ':'])
            .filter(|part| !part.is_empty())
            .count()
            == 3
            && !rest.starts_with(',')
        {
            return Some((
                TokenKind::Word(Some(Meaning::Unrelated)),
                &self.rest[date.len()..],
            ));
        }
        // Where one cost is due, a comma in it is the decimal mark.
        if let Some((fraction, rest)) = after.strip_prefix(',').map(take_digits)
            && self.has_cost_word
            && !fraction.is_empty()
            && self.notation.problem.start_count() == 1
        {
            let figure = Figure::whole(&self.rest[..self.rest.len() - rest.len()])?;
            return Some((TokenKind::Number(figure), rest));
        }
        let (figure, rest) = Figure::take(self.rest)?;
        Some((TokenKind::Number(figure), rest))
    }

    /// The longest known word, or else one character.
    fn take_unspaced_word(&mut self, next: char) {
        let ends = self
            .rest
            .char_indices()
            .take(MAX_UNSPACED_WORD)
            .map(|(at, c)| at + c.len_utf8());
        let known = ends
            .filter(|&end| Meaning::of(&self.rest[..end]).is_some())
            .last();
        self.push_word(known.unwrap_or(next.len_utf8()));
    }

    fn take_word(&mut self) {
        let (mut word, rest) = take_while(self.rest, is_word_char);
        if let Some(ending) = rest.strip_prefix('\'') {
            let (ending, _) = take_while(ending, is_word_char);
            if !ending.is_empty() {
                word = &self.rest[..word.len() + 1 + ending.len()];
            }
        } else if rest.starts_with('*') && !rest.starts_with("**") && word.ends_with(['A', 'a']) {
            return self.push(TokenKind::Word(None), word.len() + 1);
        }
        if let Some(names) = &self.notation.names {
            let Some(nodes) = names.run_together(word) else {
                return self.push_word(word.len());
            };
            for (node, letter) in nodes.into_iter().zip(word.chars()) {
                self.push(TokenKind::Place(node.into()), letter.len_utf8());
            }
        } else if !self.notation.has_directions() {
            self.push_word(word.len());
        } else if let Some(moves) = Moves::of_word(word, self.notation.rules.diagonal) {
            self.push(TokenKind::Moves(moves), word.len());
        } else if moves::is_mistyped(word) {
            self.push(TokenKind::Mistyped, word.len());
        } else {
            self.push_word(word.len());
        }
    }

    fn push_word(&mut self, bytes: usize) {
        let kind = match Meaning::of(&self.rest[..bytes]) {
            Some(Meaning::Direction(direction)) if self.notation.has_directions() => {
                TokenKind::Moves(Moves::one(Move::Towards(direction), Spelling::Words))
            }
            meaning => TokenKind::Word(meaning),
        };
        self.push(kind, bytes);
    }

    fn take_punctuation(&mut self, next: char) {
        let is_empty_path = self.rest.starts_with("\"\"") || self.rest.starts_with("''");
        if is_empty_path && self.notation.names.is_none() {
            return self.push(TokenKind::Moves(Moves::none()), 2);
        }
        let kind = match next {
            ',' | ';' | '/' => TokenKind::Comma,
            '=' if self.rest.starts_with("=>") => TokenKind::Arrow,
            ':' | '=' => TokenKind::Colon,
            '-' | '>' | '<' | '→' | '←' | '↑' | '↓' => TokenKind::Arrow,
            '|' => TokenKind::Bar,
            '.' | '!' | '?' => TokenKind::Stop,
            '(' | '[' | '{' => TokenKind::Open,
            ')' | ']' | '}' => TokenKind::Close,
            // Work that is struck out needs a person.
            '~' if self.rest.starts_with("~~") => return self.push(TokenKind::Mistyped, 2),
            _ => {
                self.rest = &self.rest[next.len_utf8()..];
                return;
            }
        };
        self.push(kind, next.len_utf8());
    }
}

/// The bytes of the words for no way out that `text` begins with.
fn no_way_out_at(text: &str) -> Option<usize> {
    let begins = |words: &&str| {
        text.split_at_checked(words.len())
            .is_some_and(|(own, rest)| {
                let is_same = own.chars().flat_map(char::to_lowercase).eq(words.chars());
                is_same && !rest.starts_with(is_word_char)
            })
    };
    NO_WAY_OUT.into_iter().find(begins).map(str::len)
}
