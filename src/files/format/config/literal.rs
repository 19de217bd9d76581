//! JSON and JavaScript literals, with the place of every value. Nothing is evaluated.
//!
//! The tokens come from `jsonc-parser`. Its tree is not used, because a node for each cell of a
//! large maze would not fit in memory.

use std::collections::BTreeSet;

use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseStringErrorKind, Scanner, ScannerOptions};

use super::node::{Kind, Member, Node};
use crate::files::format::ReadError;
use crate::files::format::error::quoted;
use crate::files::format::input::{Span, filled_lines, too_many_rows};
use crate::files::format::table::sheet::{Sheet, uneven_row};
use crate::model::graph::{GraphError, MAX_EDGES, MAX_NODES};
use crate::model::maze::{Grid, MAX_SIDE};

const MAX_DEPTH: usize = 512;
/// Room for the most starts and ends, at four values each. The cells of a maze and the edges of a graph do
/// not count.
const MAX_VALUES: usize = 1_000_000;
/// Room for the most edges, at four values each, and the most lone nodes.
const MAX_GRAPH_VALUES: usize = 4 * MAX_EDGES + 2 * MAX_NODES;

/// Where the first bracket is, if only comments and something like `const config =` come before it.
pub fn opening(text: &str) -> Option<usize> {
    let mut rest = text.trim_start();
    let mut declared = false;
    while !rest.starts_with(['{', '[']) {
        let line = rest[..rest.floor_char_boundary(1000)]
            .split(['\n', '\r'])
            .next()?;
        rest = if let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/")?.1
        } else if line.starts_with("//")
            || line.starts_with("'use strict'")
            || line.starts_with("\"use strict\"")
        {
            rest.split_once(['\n', '\r'])?.1
        } else if std::mem::replace(&mut declared, true) || !line.starts_with(char::is_alphabetic) {
            return None;
        } else {
            rest.strip_prefix("export default")
                .or_else(|| Some(&rest[line.find('=')? + 1..]))?
        }
        .trim_start();
    }
    // A list on each line, with none around them, is a matrix like any other.
    let is_row = |line: Span| {
        line.text
            .trim()
            .strip_prefix('[')
            .is_some_and(|row| row.starts_with(char::is_alphanumeric))
    };
    (filled_lines(rest)
        .take(2)
        .filter(|&line| is_row(line))
        .count()
        < 2)
    .then_some(text.len() - rest.len())
}

/// A file's one value, and what writing it as plain JSON would lose.
pub fn parse(text: &str) -> Result<(Node<'_>, Option<&'static str>), ReadError> {
    let start =
        opening(text).ok_or_else(|| ReadError::at(0, "a config is an object; begin it with {"))?;
    let mut parser = Parser::new(text);
    if !text[..start].trim().is_empty() {
        parser.lost = Some(if text[..start].contains('/') {
            COMMENTS
        } else {
            JAVASCRIPT
        });
    }
    parser.restart(start);
    let first = parser.expect()?;
    let is_object = first == Token::OpenBrace && !text[start + 1..].trim_start().starts_with('{');
    let node = if is_object {
        parser.value(first, 0)?
    } else {
        parser.rows()?
    };
    let rest = text[parser.end()..].trim_start();
    if let Some(after) = rest.strip_prefix(';') {
        parser.lost.get_or_insert(JAVASCRIPT);
        parser.restart(text.len() - after.len());
    }
    match parser.next()? {
        None => Ok((node, parser.lost)),
        Some(Token::Word("export" | "module")) => Ok((node, parser.lost.or(Some(JAVASCRIPT)))),
        Some(_) => Err(parser.error("there is more after the closing bracket; remove it")),
    }
}

/// The value at an offset of a program in Python or the like, and how far that was read.
pub fn parse_in_program(text: &str, at: usize) -> (Result<Node<'_>, ReadError>, usize) {
    let mut parser = Parser {
        is_in_program: true,
        is_in_graph: true,
        ..Parser::new(text)
    };
    parser.restart(at);
    let node = parser.expect().and_then(|first| parser.value(first, 1));
    (node, parser.end())
}

const COMMENTS: &str = "its comments";
const JAVASCRIPT: &str = "its JavaScript syntax";

fn scanner(text: &str) -> Scanner<'_> {
    Scanner::new(text, &ScannerOptions::default())
}

struct Parser<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    /// Where in the text the scanner began.
    base: usize,
    /// Where the latest token begins.
    at: usize,
    values: usize,
    /// Whether the values being counted are those of a graph.
    is_in_graph: bool,
    /// Whether there may be tuples, sets, `None` and `#` comments.
    is_in_program: bool,
    lost: Option<&'static str>,
    /// The latest string, if it ran over a line's end into the middle of other text.
    long_text: Option<usize>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            scanner: scanner(""),
            base: 0,
            at: 0,
            values: 0,
            is_in_graph: false,
            is_in_program: false,
            lost: None,
            long_text: None,
        }
    }

    fn restart(&mut self, at: usize) {
        (self.scanner, self.base) = (scanner(&self.text[at..]), at);
    }

    fn end(&self) -> usize {
        self.base + self.scanner.token_end()
    }

    /// A syntax error at the latest token, unless a missing quote further up explains it.
    fn error(&self, cause: impl std::fmt::Display) -> ReadError {
        match self.long_text {
            Some(at) => ReadError::at(
                at,
                "this quote is not closed where it should be; add the closing quote",
            ),
            None => ReadError::at(self.at, cause),
        }
    }

    /// The next token that is not a comment.
    fn next(&mut self) -> Result<Option<Token<'a>>, ReadError> {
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

    /// Backticks, and a word with punctuation right after it.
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
        if self.is_in_program && rest.starts_with(['(', ')']) {
            self.restart(self.at + 1);
            return Ok(if rest.starts_with('(') {
                Token::OpenBracket
            } else {
                Token::CloseBracket
            });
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

    fn expect(&mut self) -> Result<Token<'a>, ReadError> {
        self.next()?.ok_or_else(|| {
            self.at = self.text.trim_end().len();
            self.error("the file ends too early; close every { and [")
        })
    }

    /// The first token of the next item in brackets, or `None` at `close`.
    fn item(&mut self, close: &Token, is_first: bool) -> Result<Option<Token<'a>>, ReadError> {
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

    fn value(&mut self, token: Token<'a>, depth: usize) -> Result<Node<'a>, ReadError> {
        let at = self.at;
        self.values += 1;
        if self.is_in_graph && self.values > MAX_GRAPH_VALUES {
            return Err(ReadError::at(at, GraphError::TooManyEdges));
        } else if !self.is_in_graph && self.values > MAX_VALUES {
            let cause = "the config has too many values: the limits are 100,000 starts, 100,000 ends and 1,000,000 in all";
            return Err(ReadError::at(at, cause));
        }
        let kind = match token {
            Token::OpenBrace | Token::OpenBracket if depth >= MAX_DEPTH => {
                return Err(ReadError::at(
                    at,
                    "the nesting is too deep: the limit is 512 levels",
                ));
            }
            Token::OpenBrace if !self.opens_a_set() => Kind::Object(self.entries(depth)?),
            Token::Word("None") if self.is_in_program => Kind::Null,
            Token::Word("set") if self.is_in_program && depth < MAX_DEPTH => {
                return match self.expect().and_then(|open| self.value(open, depth + 1))? {
                    Node {
                        kind: Kind::List(mut items),
                        ..
                    } if items.len() == 1 => Ok(items.remove(0)),
                    empty => Ok(empty),
                };
            }
            Token::OpenBrace | Token::OpenBracket => {
                let close = if token == Token::OpenBrace {
                    Token::CloseBrace
                } else {
                    Token::CloseBracket
                };
                let mut items = Vec::new();
                while let Some(token) = self.item(&close, items.is_empty())? {
                    items.push(self.value(token, depth + 1)?);
                }
                Kind::List(items)
            }
            Token::Null => Kind::Null,
            Token::Boolean(value) => Kind::Bool(value),
            Token::Number(text) => Kind::Number(text),
            Token::String(text) => Kind::Text(text),
            other => return Err(self.not_a_value(&other)),
        };
        Ok(Node { at, kind })
    }

    /// Whether the first item after the latest brace has no colon after it.
    fn opens_a_set(&self) -> bool {
        let rest = self.text[self.end()..].trim_start();
        let quote = rest.chars().next().filter(|c| ['"', '\''].contains(c));
        let after = quote
            .and_then(|quote| rest[1..].split_once(quote))
            .map_or(rest, |(_, after)| after);
        self.is_in_program
            && !rest.starts_with(['}', '#', '/'])
            && after.matches([':', ',', '}']).next() != Some(":")
    }

    fn not_a_value(&self, token: &Token) -> ReadError {
        self.error(match token {
            Token::Word(word) => {
                format!(
                    "{} is not a value, and nothing is evaluated; put text in quotes",
                    quoted(word)
                )
            }
            _ => format!(
                "a value is missing before {}; add one",
                quoted(token.as_str())
            ),
        })
    }

    fn entries(&mut self, depth: usize) -> Result<Vec<Member<'a>>, ReadError> {
        let (mut entries, mut seen) = (Vec::new(), BTreeSet::new());
        while let Some(token) = self.item(&Token::CloseBrace, entries.is_empty())? {
            let at = self.at;
            let key = match token {
                Token::String(key) => key,
                Token::Word(key) | Token::Number(key) => {
                    self.lost.get_or_insert(JAVASCRIPT);
                    key.into()
                }
                _ => return Err(self.error("a key is missing here; write key: value")),
            };
            if self.expect()? != Token::Colon {
                return Err(
                    self.error(format!("a colon is missing after {}; add it", quoted(&key)))
                );
            }
            if !seen.insert(key.clone()) {
                return Err(ReadError::at(
                    at,
                    format!("the key {} is repeated; keep one of the two", quoted(&key)),
                ));
            }
            let value = match self.expect()? {
                Token::OpenBracket if depth == 0 && key.eq_ignore_ascii_case("maze") => {
                    self.rows()?
                }
                token if depth == 0 && !self.is_in_graph && key.eq_ignore_ascii_case("graph") => {
                    self.graph(token)?
                }
                token => self.value(token, depth + 1)?,
            };
            entries.push(Member { at, key, value });
        }
        entries.shrink_to_fit();
        Ok(entries)
    }

    /// A value that has a limit of its own.
    fn graph(&mut self, token: Token<'a>) -> Result<Node<'a>, ReadError> {
        let others = std::mem::take(&mut self.values);
        self.is_in_graph = true;
        let node = self.value(token, 1);
        (self.values, self.is_in_graph) = (others, false);
        node
    }

    /// The rest of a list of row strings, or of lists of cells in square or curly brackets.
    fn rows(&mut self) -> Result<Node<'a>, ReadError> {
        let at = self.at;
        let (mut texts, mut sheet, mut width) = (Vec::new(), Sheet::new(1, 1)?, 0);
        let mut height = 0;
        loop {
            match self.expect()? {
                Token::Comma => {}
                Token::CloseBracket | Token::CloseBrace => break,
                _ if height.max(texts.len()) > MAX_SIDE as usize => {
                    return Err(too_many_rows(self.at));
                }
                Token::String(text) if height == 0 => texts.push(Node {
                    at: self.at,
                    kind: Kind::Text(text),
                }),
                Token::OpenBracket | Token::OpenBrace if texts.is_empty() => {
                    let cells = self.row(&mut sheet)?;
                    if height > 0 && cells != width {
                        return Err(uneven_row(self.at, cells, width));
                    }
                    (width, height) = (cells, height + 1);
                    Grid::check_size(width as u64, height as u64)
                        .map_err(|error| ReadError::at(at, error))?;
                }
                _ => {
                    return Err(self.error(
                        "this is not a row; write all rows as \"101\", or all as [1, 0, 1]",
                    ));
                }
            }
        }
        (sheet.width, sheet.height) = (width as u32, height as u32);
        Ok(Node {
            at,
            kind: if height == 0 {
                Kind::List(texts)
            } else {
                Kind::Cells(Box::new(sheet))
            },
        })
    }

    /// Adds the rest of a list of cells to `sheet`, and counts them. NumPy prints them without commas.
    fn row(&mut self, sheet: &mut Sheet) -> Result<usize, ReadError> {
        let (mut cells, mut after_cell) = (0, false);
        loop {
            let token = self.expect()?;
            let text = match &token {
                Token::CloseBracket | Token::CloseBrace => return Ok(cells),
                Token::Comma if std::mem::take(&mut after_cell) => continue,
                _ if cells == MAX_SIDE as usize => {
                    return Err(ReadError::at(
                        self.at,
                        "the maze is too large: the limit is 16,384 cells in a row",
                    ));
                }
                Token::Number(text) | Token::Word(text) => text,
                Token::String(text) => text.as_ref(),
                Token::Boolean(_) | Token::Null => &self.text[self.at..self.end()],
                _ => {
                    return Err(
                        self.error("this is not a cell; a row is a plain list such as [1, 0, 1]")
                    );
                }
            };
            sheet.push(Span { at: self.at, text })?;
            (cells, after_cell) = (cells + 1, true);
        }
    }
}
