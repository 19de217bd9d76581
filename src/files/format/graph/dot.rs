//! Graphviz's language. Beside its own attributes, a node may have an `h`, and a `role` of `start`, `end` or both.

use std::borrow::Cow;
use std::collections::HashSet;

use super::line::{Arrow, Stated, amount, is_number};
use super::listing::{Listing, Named};
use crate::files::format::input::Span;
use crate::files::format::{Format, ReadError};
use crate::model::graph::{Amount, MAX_NODES};
use crate::model::maze::PointKind;
use crate::support::text::counted;

const MAX_DEPTH: usize = 64;

/// A name or a value, or else a keyword or punctuation, which is bare.
#[derive(Clone, Default)]
struct Token<'a> {
    at: usize,
    text: Cow<'a, str>,
    is_bare: bool,
}

impl Token<'_> {
    fn is(&self, word: &str) -> bool {
        self.is_bare && self.text.eq_ignore_ascii_case(word)
    }

    fn span(&self) -> Span<'_> {
        Span {
            at: self.at,
            text: &self.text,
        }
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || "_.".contains(c) || !c.is_ascii() && !c.is_whitespace()
}

/// The token at or after `read`, and where it ends. At the end of the text it is bare and empty.
fn scan(text: &str, read: usize) -> Result<(Token<'_>, usize), ReadError> {
    let mut rest = text[read..].trim_start();
    while rest.starts_with(['#', '/']) {
        rest = match rest.strip_prefix("/*") {
            Some(comment) => comment.split_once("*/").map_or("", |(_, after)| after),
            None => rest.split_once(['\n', '\r']).map_or("", |(_, after)| after),
        }
        .trim_start();
    }
    let at = text.len() - rest.len();
    let length = if rest.starts_with(['"', '<']) {
        let (is_html, mut depth, mut is_escaped) = (rest.starts_with('<'), 1, false);
        let close = rest[1..].find(|c| {
            depth += i64::from(c == '<') - i64::from(c == '>');
            let closes = if is_html {
                depth == 0
            } else {
                c == '"' && !is_escaped
            };
            is_escaped = c == '\\' && !is_escaped;
            closes
        });
        let inside = &rest
            [1..=close.ok_or_else(|| ReadError::at(at, "this text is never closed; close it"))?];
        let unescaped = || {
            inside
                .split("\\\\")
                .map(|part| part.replace("\\\"", "\""))
                .collect::<Vec<_>>()
                .join("\\")
        };
        let text = if inside.contains('\\') {
            unescaped().into()
        } else {
            inside.into()
        };
        return Ok((
            Token {
                at,
                text,
                is_bare: false,
            },
            at + inside.len() + 2,
        ));
    } else if rest.starts_with("->") || rest.starts_with("--") {
        2
    } else {
        let sign = usize::from(rest.starts_with('-'));
        (sign
            + rest[sign..]
                .find(|c| !is_in_word(c))
                .unwrap_or(rest.len() - sign))
        .max(rest.ceil_char_boundary(1))
    };
    Ok((
        Token {
            at,
            text: rest[..length].into(),
            is_bare: true,
        },
        at + length,
    ))
}

struct Parser<'a> {
    text: &'a str,
    next: Token<'a>,
    read: usize,
    listing: Listing,
    h: Vec<Named<Amount>>,
    at: Vec<Named<[f64; 2]>>,
    /// How many edges have no cost, have one, and have two that differ.
    counts: [usize; 3],
}

/// The attributes of an edge that mean something here.
#[derive(Clone, Default)]
struct EdgeAttributes<'a> {
    label: Option<Token<'a>>,
    weight: Option<Token<'a>>,
    dir: Token<'a>,
}

impl<'a> EdgeAttributes<'a> {
    fn set(&mut self, (name, value): (Token<'a>, Token<'a>)) {
        match &*name.text {
            "label" => self.label = Some(value),
            "weight" => self.weight = Some(value),
            "dir" => self.dir = value,
            _ => {}
        }
    }
}

impl<'a> Parser<'a> {
    /// Reads up to the first brace.
    fn open(text: &'a str) -> Result<Self, ReadError> {
        let (next, read) = scan(text, 0)?;
        let listing = Listing::new(Format::Dot, false);
        let mut parser = Self {
            text,
            next,
            read,
            listing,
            h: Vec::new(),
            at: Vec::new(),
            counts: [0; 3],
        };
        parser.skip("strict")?;
        parser.listing.is_directed = parser.skip("digraph")?;
        if !parser.listing.is_directed {
            parser.expect("graph")?;
        }
        if !parser.next.is("{") {
            parser.name()?;
        }
        parser.expect("{")?;
        Ok(parser)
    }

    fn take(&mut self) -> Result<Token<'a>, ReadError> {
        let next;
        (next, self.read) = scan(self.text, self.read)?;
        Ok(std::mem::replace(&mut self.next, next))
    }

    fn skip(&mut self, word: &str) -> Result<bool, ReadError> {
        if self.next.is(word) {
            self.take().map(|_| true)
        } else {
            Ok(false)
        }
    }

    fn expect(&mut self, word: &str) -> Result<(), ReadError> {
        if self.skip(word)? {
            Ok(())
        } else {
            Err(ReadError::at(
                self.next.at,
                format!("'{word}' is missing here; add it"),
            ))
        }
    }

    fn name(&mut self) -> Result<Token<'a>, ReadError> {
        match &*self.next.text {
            text if !self.next.is_bare || text.contains(is_in_word) => self.take(),
            "" => Err(ReadError::at(
                self.text.trim_end().len(),
                "the file ends too early; close every { and [",
            )),
            _ => Err(ReadError::at(
                self.next.at,
                "a name is missing here; put one that has punctuation in quotes",
            )),
        }
    }

    fn attributes(
        &mut self,
        mut each: impl FnMut((Token<'a>, Token<'a>)),
    ) -> Result<(), ReadError> {
        while self.skip("[")? {
            while !self.skip("]")? {
                let name = self.name()?;
                self.expect("=")?;
                each((name, self.name()?));
                while self.skip(",")? || self.skip(";")? {}
            }
        }
        Ok(())
    }

    /// The statements up to a closing brace. Gives the nodes of a subgraph, which an edge may lead to.
    fn statements(
        &mut self,
        mut style: EdgeAttributes<'a>,
        depth: usize,
    ) -> Result<Vec<Token<'a>>, ReadError> {
        if depth == MAX_DEPTH {
            return Err(ReadError::at(
                self.next.at,
                "the nesting is too deep: the limit is 64 levels",
            ));
        }
        let (mut nodes, mut seen) = (Vec::new(), HashSet::new());
        while !self.skip("}")? {
            if self.skip("edge")? {
                self.attributes(|attribute| style.set(attribute))?;
            } else if self.skip("node")? || self.skip("graph")? {
                self.attributes(drop)?;
            } else if !self.skip(";")? {
                let named = self.statement(&style, depth)?.into_iter().flatten();
                nodes.extend(named.filter(|node| depth > 0 && seen.insert(node.text.clone())));
            }
        }
        Ok(nodes)
    }

    /// Nodes or edges, with their attributes. Gives the nodes between its arrows.
    fn statement(
        &mut self,
        style: &EdgeAttributes<'a>,
        depth: usize,
    ) -> Result<Vec<Vec<Token<'a>>>, ReadError> {
        let mut groups = vec![self.group(style, depth)?];
        while self.next.is("->") || self.next.is("--") {
            if self.next.is("->") != self.listing.is_directed || groups.len() > MAX_NODES {
                return Err(ReadError::at(
                    self.next.at,
                    "this edge does not fit; a digraph has -> and a graph has --",
                ));
            }
            self.take()?;
            groups.push(self.group(style, depth)?);
        }
        if let [nodes] = &groups[..] {
            let mut attributes = Vec::new();
            self.attributes(|attribute| {
                attributes.extend(
                    ["h", "pos", "role"]
                        .contains(&&*attribute.0.text)
                        .then_some(attribute),
                );
            })?;
            for node in nodes {
                attributes.iter().take(8).try_for_each(|(name, value)| {
                    self.describe(node.span(), &name.text, value.span())
                })?;
            }
            return Ok(groups);
        }
        let mut style = style.clone();
        self.attributes(|attribute| style.set(attribute))?;
        for pair in groups.windows(2) {
            for from in &pair[0] {
                pair[1]
                    .iter()
                    .try_for_each(|to| self.edge(from.span(), to.span(), &style))?;
            }
        }
        Ok(groups)
    }

    /// A subgraph, or nodes with commas between them. An attribute of the graph has no nodes.
    fn group(
        &mut self,
        style: &EdgeAttributes<'a>,
        depth: usize,
    ) -> Result<Vec<Token<'a>>, ReadError> {
        if self.skip("subgraph")? && !self.next.is("{") {
            self.name()?;
        }
        if self.skip("{")? {
            return self.statements(style.clone(), depth + 1);
        }
        let mut nodes = Vec::new();
        while nodes.is_empty() || nodes.len() < MAX_NODES && self.skip(",")? {
            let name = self.name()?;
            if self.skip("=")? {
                return self.name().map(|_| Vec::new());
            }
            while self.skip(":")? {
                self.name()?;
            }
            self.listing.node(name.span())?;
            nodes.push(name);
        }
        Ok(nodes)
    }

    fn describe(&mut self, node: Span, name: &str, value: Span) -> Result<(), ReadError> {
        match name {
            "h" => self.h.push(Named::new(node, amount(value)?)),
            "pos" => {
                let coordinate = |text| super::config::coordinate(text);
                let pair = value.text.trim_end_matches('!').split_once(',');
                // Graphviz has y up.
                self.at.extend(pair.and_then(|(x, y)| {
                    Some(Named::new(node, [coordinate(x)?, 0.0 - coordinate(y)?]))
                }));
            }
            _ => {
                let kinds = [PointKind::Start, PointKind::End].into_iter();
                kinds
                    .filter(|kind| value.words().any(|role| role.text == kind.to_string()))
                    .for_each(|kind| self.listing.name_points(kind, &[node]));
            }
        }
        Ok(())
    }

    fn edge(&mut self, from: Span, to: Span, style: &EdgeAttributes) -> Result<(), ReadError> {
        let [label, weight] = [&style.label, &style.weight]
            .map(|value| value.as_ref().map(|value| value.span().trim()));
        // A label such as `5 km` is meant as a cost, so it is refused sooner than passed over.
        let has_digit = |label: &Span| label.text.contains(|c: char| c.is_ascii_digit());
        let cost = label
            .filter(|label| is_number(label.text))
            .or(weight)
            .or(label.filter(has_digit));
        self.counts[usize::from(cost.is_some())] += 1;
        self.counts[2] += usize::from(
            weight.is_some()
                && weight.map(amount).and_then(Result::ok) != cost.map(amount).and_then(Result::ok),
        );
        let way = if ["both", "none"].contains(&&*style.dir.text) {
            Arrow::Both
        } else {
            Arrow::Unstated
        };
        let (from, to) = if style.dir.text == "back" {
            (to, from)
        } else {
            (from, to)
        };
        self.listing.add(Stated {
            from,
            to: Some(to),
            cost,
            way,
        })
    }
}

pub fn recognises(text: &str) -> bool {
    is_declared(text)
}

/// Whether a text begins as DOT does, with `graph {` or `digraph NAME {`.
pub fn is_declared(text: &str) -> bool {
    Parser::open(&text[..text.floor_char_boundary(1 << 16)]).is_ok()
}

pub fn read(text: &str) -> Result<Listing, ReadError> {
    let mut parser = Parser::open(text)?;
    parser.statements(EdgeAttributes::default(), 0)?;
    let Parser {
        mut listing,
        h,
        at,
        counts: [free, priced, differing],
        next,
        ..
    } = parser;
    let remarks = [
        (
            free > 0 && priced > 0,
            format!(
                "there is no label or weight on {}, so the cost is 1 there",
                counted(free, "edge")
            ),
        ),
        (
            differing > 0,
            format!(
                "the label and the weight differ on {}; the label is the cost",
                counted(differing, "edge")
            ),
        ),
        (
            !next.is("") && !next.is(";"),
            "read the first graph and passed over the rest; --lines chooses".to_owned(),
        ),
    ];
    listing.remarks.extend(
        remarks
            .into_iter()
            .filter_map(|(applies, remark)| applies.then_some(remark)),
    );
    listing.set_h(h)?;
    listing.set_positions(at)?;
    Ok(listing)
}
