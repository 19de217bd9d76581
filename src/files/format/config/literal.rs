//! A recursive-descent parser for JSON and for the literals of JavaScript and Python. It keeps the
//! offset of every value, and evaluates nothing.

use std::borrow::Cow;
use std::collections::BTreeSet;

use jsonc_parser::tokens::Token;

use super::cells;
use super::lexer::{COMMENTS, JAVASCRIPT, Lexer};
use super::node::{Kind, Member, Node};
use crate::files::format::ReadError;
use crate::files::format::error::quoted;
use crate::files::format::input::{Span, filled_lines};
use crate::model::graph::{GraphError, MAX_EDGES, MAX_NODES};

const MAX_DEPTH: usize = 512;
/// Room for the most starts and ends, at four values each. The cells of a maze and the edges of a graph do
/// not count.
const MAX_VALUES: usize = 1_000_000;
/// Room for the most edges, at four values each, and the most lone nodes.
const MAX_GRAPH_VALUES: usize = 4 * MAX_EDGES + 2 * MAX_NODES;

/// The line that stands before and after code in Markdown.
const FENCE: &str = "```";
/// The keys whose values have the limit of a graph.
const GRAPH_VALUE_KEYS: [&str; 4] = ["graph", "edges", "links", "adjacency"];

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
            || line.starts_with(FENCE)
            || line.starts_with("'use strict'")
            || line.starts_with("\"use strict\"")
        {
            rest.split_once(['\n', '\r'])?.1
        } else if declared || !line.starts_with(char::is_alphabetic) {
            return None;
        } else {
            declared = true;
            rest.strip_prefix("export default")
                .or_else(|| Some(&rest[line.find('=')? + 1..]))?
        }
        .trim_start();
    }
    // A list on each line, with none around them, is a matrix like any other.
    let is_row = |line: Span| {
        line.text.trim().strip_prefix('[').is_some_and(|row| {
            row.starts_with(char::is_alphanumeric)
                || row.starts_with(['\'', '"']) && row.ends_with(']')
        })
    };
    let rows = filled_lines(rest).take(2).filter(|&line| is_row(line));
    (rows.count() < 2).then_some(text.len() - rest.len())
}

/// A file's one value, and what writing it as plain JSON would lose.
pub fn parse(text: &str) -> Result<(Node<'_>, Option<&'static str>), ReadError> {
    let start =
        opening(text).ok_or_else(|| ReadError::at(0, "a config is an object; begin it with {"))?;
    let mut parser = Parser::new(text, start);
    let lead = text[..start].trim();
    if lead.contains('/') {
        parser.lexer.lost = Some(COMMENTS);
    } else if !lead.is_empty() {
        parser.lexer.lost = Some(JAVASCRIPT);
    }
    let first = parser.lexer.expect()?;
    let rest = parser.lexer.rest();
    let is_rows = match first {
        Token::OpenBrace => rest.starts_with('{'),
        _ => cells::are_next(rest),
    };
    let node = if is_rows {
        cells::rows(&mut parser.lexer)?
    } else {
        parser.value(first, 0)?
    };
    let mut lexer = parser.lexer;
    // A comma is left when `--lines` takes one value out of a list.
    if let Some(after) = lexer.rest().strip_prefix([';', ',']) {
        lexer.lost.get_or_insert(JAVASCRIPT);
        lexer.restart(text.len() - after.len());
    }
    if lexer.rest().trim_end() == FENCE {
        return Ok((node, lexer.lost));
    }
    match lexer.next()? {
        None => Ok((node, lexer.lost)),
        Some(Token::Word("export" | "module")) => Ok((node, lexer.lost.or(Some(JAVASCRIPT)))),
        Some(_) => Err(lexer.error("there is more after the closing bracket; remove it")),
    }
}

/// The value at an offset of a program in Python or the like, and how far that was read.
pub fn parse_in_program(text: &str, at: usize) -> (Result<Node<'_>, ReadError>, usize) {
    let mut parser = Parser::new(text, at);
    parser.lexer.is_in_program = true;
    parser.is_in_graph = true;
    let node = parser
        .lexer
        .expect()
        .and_then(|first| parser.value(first, 1));
    (node, parser.lexer.end())
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    /// How many values have been read.
    values: usize,
    /// Whether the values being counted are those of a graph.
    is_in_graph: bool,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, at: usize) -> Self {
        Self {
            lexer: Lexer::new(text, at),
            values: 0,
            is_in_graph: false,
        }
    }

    /// The value that begins with `token`.
    fn value(&mut self, token: Token<'a>, depth: usize) -> Result<Node<'a>, ReadError> {
        let at = self.lexer.at;
        self.count_value()?;
        let kind = match token {
            Token::OpenBrace | Token::OpenBracket if depth >= MAX_DEPTH => {
                return Err(ReadError::at(
                    at,
                    "the nesting is too deep: the limit is 512 levels",
                ));
            }
            Token::OpenBrace if !self.opens_a_set() => Kind::Object(self.members(depth)?),
            Token::OpenBrace => Kind::List(self.items(&Token::CloseBrace, depth)?),
            Token::OpenBracket => Kind::List(self.items(&Token::CloseBracket, depth)?),
            Token::Word("set") if self.lexer.is_in_program && depth < MAX_DEPTH => {
                return self.set_call(depth);
            }
            Token::Null | Token::Word("None") => Kind::Null,
            Token::Boolean(value) => Kind::Bool(value),
            Token::Word(word @ ("True" | "False")) => Kind::Bool(word == "True"),
            Token::Number(text) | Token::Word(text @ ("Infinity" | "NaN" | "inf" | "nan")) => {
                Kind::Number(text)
            }
            Token::String(text) => Kind::Text(text),
            other => return Err(self.not_a_value(&other)),
        };
        Ok(Node { at, kind })
    }

    fn count_value(&mut self) -> Result<(), ReadError> {
        self.values += 1;
        let at = self.lexer.at;
        if self.is_in_graph && self.values > MAX_GRAPH_VALUES {
            return Err(ReadError::at(at, GraphError::TooManyEdges));
        }
        if !self.is_in_graph && self.values > MAX_VALUES {
            let cause = "the config has too many values: the limits are 100,000 starts, 100,000 ends and 1,000,000 in all";
            return Err(ReadError::at(at, cause));
        }
        Ok(())
    }

    fn items(&mut self, close: &Token, depth: usize) -> Result<Vec<Node<'a>>, ReadError> {
        let mut items = Vec::new();
        while let Some(token) = self.lexer.item(close, items.is_empty())? {
            items.push(self.value(token, depth + 1)?);
        }
        Ok(items)
    }

    /// The rest of `set()` or `set([1, 2])`, as a list.
    fn set_call(&mut self, depth: usize) -> Result<Node<'a>, ReadError> {
        let open = self.lexer.expect()?;
        let mut arguments = self.value(open, depth + 1)?;
        match &mut arguments.kind {
            Kind::List(items) if items.len() == 1 => Ok(items.remove(0)),
            _ => Ok(arguments),
        }
    }

    /// Whether the first item after the latest brace has no colon after it.
    fn opens_a_set(&self) -> bool {
        let rest = self.lexer.rest();
        if !self.lexer.is_in_program || rest.starts_with(['}', '#', '/']) {
            return false;
        }
        let quote = rest.chars().next().filter(|c| ['"', '\''].contains(c));
        let after = quote
            .and_then(|quote| rest[1..].split_once(quote))
            .map_or(rest, |(_, after)| after);
        after.matches([':', ',', '}']).next() != Some(":")
    }

    fn not_a_value(&self, token: &Token) -> ReadError {
        self.lexer.error(match token {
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

    fn members(&mut self, depth: usize) -> Result<Vec<Member<'a>>, ReadError> {
        let mut members = Vec::new();
        let mut seen = BTreeSet::new();
        while let Some(token) = self.lexer.item(&Token::CloseBrace, members.is_empty())? {
            let at = self.lexer.at;
            let key = self.key(token)?;
            if !seen.insert(key.clone()) {
                return Err(ReadError::at(
                    at,
                    format!("the key {} is repeated; keep one of the two", quoted(&key)),
                ));
            }
            let is_top_key = |wanted: &str| depth == 0 && key.eq_ignore_ascii_case(wanted);
            let token = self.lexer.expect()?;
            let value = if is_top_key("maze")
                && token == Token::OpenBracket
                && cells::are_next(self.lexer.rest())
            {
                cells::rows(&mut self.lexer)?
            } else if GRAPH_VALUE_KEYS.into_iter().any(is_top_key) {
                self.graph(token)?
            } else {
                self.value(token, depth + 1)?
            };
            members.push(Member { at, key, value });
        }
        members.shrink_to_fit();
        Ok(members)
    }

    /// The key that `token` is. Its colon is read too.
    fn key(&mut self, token: Token<'a>) -> Result<Cow<'a, str>, ReadError> {
        let key = match token {
            Token::String(key) => key,
            Token::Word(key) | Token::Number(key) => {
                self.lexer.lost.get_or_insert(JAVASCRIPT);
                key.into()
            }
            _ => return Err(self.lexer.error("a key is missing here; write key: value")),
        };
        if self.lexer.expect()? != Token::Colon {
            return Err(self
                .lexer
                .error(format!("a colon is missing after {}; add it", quoted(&key))));
        }
        Ok(key)
    }

    /// A value that has a limit of its own.
    fn graph(&mut self, token: Token<'a>) -> Result<Node<'a>, ReadError> {
        let others = std::mem::take(&mut self.values);
        self.is_in_graph = true;
        let node = self.value(token, 1);
        self.values = others;
        self.is_in_graph = false;
        node
    }
}
