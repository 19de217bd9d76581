//! The tokens of JSON and of JavaScript's and Python's literals, with their offsets.
//!
//! Most come from the scanner of `jsonc-parser`, which is restarted after each that it does not know.

use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseStringErrorKind, Scanner, ScannerOptions};

use crate::files::format::ReadError;
use crate::files::format::error::quoted;

/// What saving a config as plain JSON may lose.
pub const COMMENTS: &str = "its comments";
pub const JAVASCRIPT: &str = "its JavaScript syntax";

const MINUS_INFINITY: &str = "-Infinity";

fn scanner(text: &str) -> Scanner<'_> {
    Scanner::new(text, &ScannerOptions::default())
}

pub struct Lexer<'a> {
    pub text: &'a str,
    scanner: Scanner<'a>,
    /// Where in the text the scanner began.
    base: usize,
    /// Where the latest token begins.
    pub at: usize,
    /// Whether there may be sets and `#` comments.
    pub is_in_program: bool,
    /// What writing the text as plain JSON would lose.
    pub lost: Option<&'static str>,
    /// The latest string, if it ran over a line's end into the middle of other text.
    long_text: Option<usize>,
}

impl<'a> Lexer<'a> {
    /// A lexer that begins at the offset `at`.
    pub fn new(text: &'a str, at: usize) -> Self {
        Self {
            text,
            scanner: scanner(&text[at..]),
            base: at,
            at,
            is_in_program: false,
            lost: None,
            long_text: None,
        }
    }

    /// The text after the latest token.
    pub fn rest(&self) -> &'a str {
        self.text[self.end()..].trim_start()
    }

    /// Goes on from the offset `at`.
    pub fn restart(&mut self, at: usize) {
        self.scanner = scanner(&self.text[at..]);
        self.base = at;
    }

    /// The offset after the latest token.
    pub fn end(&self) -> usize {
        self.base + self.scanner.token_end()
    }

    /// A syntax error at the latest token, unless a missing quote further up explains it.
    pub fn error(&self, cause: impl std::fmt::Display) -> ReadError {
        match self.long_text {
            Some(at) => ReadError::at(
                at,
                "this quote is not closed where it should be; add the closing quote",
            ),
            None => ReadError::at(self.at, cause),
        }
    }

    /// The next token that is not a comment.
    pub fn next(&mut self) -> Result<Option<Token<'a>>, ReadError> {
        loop {
            let scanned = self.scanner.scan();
            self.at = self.base + self.scanner.token_start();
            let token = match scanned {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {
                    self.lost = Some(COMMENTS);
                    continue;
                }
                Ok(token) => token,
                Err(_) if self.is_in_program && self.text[self.at..].starts_with('#') => {
                    self.restart(
                        self.text[self.at..]
                            .find(['\n', '\r'])
                            .map_or(self.text.len(), |end| self.at + end),
                    );
                    continue;
                }
                Err(error) => Some(self.beyond_the_scanner(error.kind())?),
            };
            if let Some(Token::String(_)) = token {
                let raw = &self.text[self.at..self.end()];
                let breaks = raw.contains('\n') || raw.contains('\r');
                if breaks || !raw.starts_with('"') {
                    self.lost.get_or_insert(JAVASCRIPT);
                }
                if breaks
                    && self.text[self.end()..]
                        .starts_with(|c: char| !c.is_whitespace() && !",]}/".contains(c))
                {
                    self.long_text.get_or_insert(self.at);
                }
            }
            return Ok(token);
        }
    }

    /// Backticks, the parentheses of a tuple, `-Infinity`, and a word with punctuation right after it.
    fn beyond_the_scanner(&mut self, fault: &ParseErrorKind) -> Result<Token<'a>, ReadError> {
        let rest = &self.text[self.at..];
        let unclosed = "this quote is never closed; add the closing quote";
        if let Some(inside) = rest.strip_prefix('`') {
            let (inside, _) = inside.split_once('`').ok_or_else(|| self.error(unclosed))?;
            self.restart(self.at + inside.len() + 2);
            let text = if inside.contains("\\n") {
                inside.replace("\\n", "\n").into()
            } else {
                inside.into()
            };
            return Ok(Token::String(text));
        }
        if rest.starts_with(['(', ')']) {
            self.lost.get_or_insert(JAVASCRIPT);
            self.restart(self.at + 1);
            return Ok(if rest.starts_with('(') {
                Token::OpenBracket
            } else {
                Token::CloseBracket
            });
        }
        if rest.starts_with(MINUS_INFINITY) {
            self.restart(self.at + MINUS_INFINITY.len());
            return Ok(Token::Number(MINUS_INFINITY));
        }
        let word = rest
            .split(|c: char| !c.is_alphanumeric())
            .next()
            .unwrap_or_default();
        if word.starts_with(char::is_alphabetic) {
            self.restart(self.at + word.len());
            return Ok(Token::Word(word));
        }
        Err(self.error(match fault {
            ParseErrorKind::String(ParseStringErrorKind::UnterminatedStringLiteral) => unclosed.to_owned(),
            ParseErrorKind::String(_) => "this text has a \\ that escapes nothing; write it as \\\\".to_owned(),
            ParseErrorKind::UnterminatedCommentBlock => "this comment is never closed; add */".to_owned(),
            _ if rest.starts_with(['‘', '’', '“', '”']) => "this is a curly quote; use ' or \"".to_owned(),
            _ => {
                let character = quoted(&rest[..rest.ceil_char_boundary(1)]);
                format!("{character} does not belong here; a config holds plain values, and nothing is evaluated")
            }
        }))
    }

    /// The next token, which must be there.
    pub fn expect(&mut self) -> Result<Token<'a>, ReadError> {
        self.next()?.ok_or_else(|| {
            self.at = self.text.trim_end().len();
            self.error("the file ends too early; close every { and [")
        })
    }

    /// The first token of the next item in brackets, or `None` at `close`.
    pub fn item(&mut self, close: &Token, is_first: bool) -> Result<Option<Token<'a>>, ReadError> {
        let mut token = self.expect()?;
        if !is_first && token != *close {
            if token != Token::Comma {
                return Err(self.error(format!(
                    "a comma or {} is missing before this; add it",
                    close.as_str()
                )));
            }
            token = self.expect()?;
        }
        Ok((token != *close).then_some(token))
    }
}
