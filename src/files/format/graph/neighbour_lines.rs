//! Finding the lines that list each node's neighbours, and how they are punctuated.

use std::collections::HashSet;

use super::content::is_heading;
use super::direction::{ListedPairs, Symmetry};
use super::edge_table::SAMPLE_LINES;
use super::fields::{fields, is_amount, is_number, name_and_number, separator, split, unquoted};
use super::h_file::TypedH;
use super::line::{self, Arrow};
use crate::files::format::input::Span;
use crate::files::format::weighing::evidence::graphs::{LINE_FOR_EACH_NODE, SYMMETRIC};
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::graph::Amount;

const PUNCTUATION: &str = ",;:=|()[]{}\t";

/// A node, and the text that lists its neighbours.
#[derive(Clone, Copy)]
pub struct NodeLine<'a> {
    pub line: Span<'a>,
    pub node: Span<'a>,
    pub rest: Span<'a>,
}

impl<'a> NodeLine<'a> {
    /// Parts a line at its first colon or arrow.
    pub fn at_colon(line: Span<'a>) -> Option<Self> {
        let before_colon = split(line, |c| c == ':')
            .next()
            .filter(|node| node.end() < line.end());
        let at_colon =
            before_colon.map(|node| (unquoted(node), line.part(&line.text[node.text.len() + 1..])));
        let at_arrow = line::at_arrow(line)
            .filter(|&(_, way, _)| way == Arrow::Forward)
            .map(|(node, _, rest)| (node, rest));
        let (node, rest) = at_colon
            .into_iter()
            .chain(at_arrow)
            .min_by_key(|(_, rest)| rest.at)?;
        // In `A,B:2` the colon is the cost's.
        separator(node)
            .is_none()
            .then_some(Self { line, node, rest })
    }

    /// Parts a line after its first field.
    fn at_first_field(line: Span<'a>) -> Option<Self> {
        let trimmed = line.trim();
        let begins_with_a_number = trimmed
            .words()
            .next()
            .is_some_and(|word| is_number(word.text));
        let has_a_glued_pair = trimmed.words().position(|word| word.text.contains(',')) == Some(1)
            && trimmed.words().nth(1).is_some_and(is_glued_pair);
        let separator = if begins_with_a_number || has_a_glued_pair {
            None
        } else {
            separator(trimmed)
        };
        let is_end = |c: char| separator.map_or(c.is_whitespace(), |separator| c == separator);
        let node = split(trimmed, is_end).next()?;
        Some(Self {
            line,
            node: unquoted(node),
            rest: trimmed.part(&trimmed.text[node.text.len()..]),
        })
    }

    /// The names and the numbers after the node. A `-1` only ends the list.
    pub fn tokens(self, at_spaces: bool) -> impl Iterator<Item = Span<'a>> {
        let is_separator = move |c: char| PUNCTUATION.contains(c) || at_spaces && c.is_whitespace();
        let mut rest = self.rest.trim();
        if is_number(self.node.text)
            && let Some(list) = rest.text.strip_suffix("-1")
        {
            rest = rest.part(list);
        }
        split(rest, is_separator)
            .map(unquoted)
            .filter(|token| !token.is_blank())
    }
}

/// A neighbour as it is typed.
pub struct Neighbour<'a> {
    pub name: Span<'a>,
    pub cost: Option<Span<'a>>,
}

/// A file's lines, and those among them that list neighbours.
pub struct NeighbourLines<'a> {
    pub above: Vec<Span<'a>>,
    pub rows: Vec<NodeLine<'a>>,
    pub below: Vec<Span<'a>>,
    /// The nodes that have a line.
    pub nodes: HashSet<&'a str>,
    pub has_colons: bool,
    /// Whether spaces part the neighbours, so that no name has any.
    at_spaces: bool,
    /// Whether the punctuation or the names show that a number after a neighbour is its cost.
    pub shows_costs: bool,
}

impl<'a> NeighbourLines<'a> {
    pub fn find(lines: &[Span<'a>]) -> Self {
        let has_colons = has_colons(&lines[..lines.len().min(SAMPLE_LINES)]);
        let part = if has_colons {
            NodeLine::at_colon
        } else {
            NodeLine::at_first_field
        };
        let first = (0..lines.len().min(SAMPLE_LINES))
            .find(|&index| {
                part(lines[index])
                    .is_some_and(|row| !is_title(row, &lines[index + 1..], has_colons))
            })
            .unwrap_or(0);
        let mut nodes = HashSet::new();
        let mut rows = Vec::new();
        for row in lines[first..].iter().map_while(|&line| part(line)) {
            // A named node with only a number begins a table of h.
            let is_h = !is_number(row.node.text)
                && TypedH::of_row(row.line).is_some_and(|typed| typed.name.text == row.node.text);
            if is_h && nodes.iter().all(|node: &&str| !is_number(node)) {
                break;
            }
            nodes.insert(row.node.text);
            rows.push(row);
        }
        let sample = &rows[..rows.len().min(SAMPLE_LINES)];

        let has_glued_pairs = sample.iter().any(|row| {
            row.rest
                .words()
                .take(2)
                .filter(|&word| is_glued_pair(word))
                .count()
                == 2
        });
        let has = |marks: &[char]| {
            sample
                .iter()
                .any(|row| row.rest.text.trim().contains(marks))
        };
        let has_spaced_pairs = sample.iter().any(|row| {
            let mut items = row.rest.text.split([',', ';']);
            row.rest.text.contains([',', ';'])
                && items.all(|item| item.split_whitespace().count() != 1)
        });
        Self {
            above: lines[..first].to_vec(),
            below: lines[first + rows.len()..].to_vec(),
            at_spaces: has_glued_pairs
                || !has(&[',', ';']) && !nodes.iter().any(|node| node.contains(' ')),
            shows_costs: has_glued_pairs
                || has_spaced_pairs
                || has(&['(', ':', '='])
                || !sample.iter().any(|row| is_number(row.node.text)),
            has_colons,
            nodes,
            rows,
        }
    }

    /// The neighbours in a row. With `has_costs`, a number after one is its cost.
    pub fn neighbours(
        &self,
        row: NodeLine<'a>,
        has_costs: bool,
    ) -> impl Iterator<Item = Neighbour<'a>> {
        let mut tokens = row.tokens(self.at_spaces).peekable();
        std::iter::from_fn(move || {
            let token = tokens.next()?;
            let (name, mut cost) = if self.nodes.contains(token.text) {
                (token, None)
            } else {
                name_and_number(token)
            };
            if cost.is_none() && has_costs {
                cost = tokens.next_if(|next| is_number(next.text));
            }
            Some(Neighbour { name, cost })
        })
    }

    pub fn symmetry(&self, has_costs: bool) -> Symmetry {
        let mut pairs = ListedPairs::default();
        for &row in &self.rows {
            for neighbour in self.neighbours(row, has_costs) {
                pairs.add(row.node.text, neighbour.name.text, Amount::ONE);
            }
        }
        pairs.symmetry()
    }

    pub fn repeats_a_neighbour(&self, has_costs: bool) -> bool {
        let repeats = |&row: &NodeLine<'a>| {
            let mut seen = HashSet::new();
            !self
                .neighbours(row, has_costs)
                .all(|neighbour| seen.insert(neighbour.name.text))
        };
        // One repeat may be a slip, but a maze has them in most rows.
        4 * self.rows.iter().filter(|row| repeats(row)).count() > self.rows.len()
    }

    /// Whether every other number could be a cost, as in `0: 1 4 2 3`.
    pub fn may_alternate(&self) -> bool {
        self.rows
            .iter()
            .all(|row| row.tokens(self.at_spaces).count() % 2 == 0)
            && !self.repeats_a_neighbour(true)
    }

    /// Whether each node has one line such as `1 -> 2 3`, which may be two neighbours or one and its cost.
    pub fn has_two_numbers_each(&self) -> bool {
        let has_two = |row: &NodeLine| {
            let tokens = || row.tokens(true);
            tokens().count() == 2 && tokens().all(|token| token.text.parse::<u64>().is_ok())
        };
        let mut other_lines = self.above.iter().chain(&self.below);
        self.has_colons
            && !self.shows_costs
            && self.nodes.len() == self.rows.len()
            && self.rows.iter().all(has_two)
            && !other_lines.any(|&line| line::at_arrow(line).is_some())
    }

    /// Whether a number after a neighbour is its cost. Among numbered nodes that may be a question.
    pub fn has_costs(&self, options: &ReadOptions) -> Result<bool, ReadError> {
        if self.shows_costs || !self.may_alternate() {
            return Ok(self.shows_costs);
        }
        if let Some(column) = &options.cost_column {
            return Ok(!column.eq_ignore_ascii_case("none"));
        }
        let candidate = |has_costs: bool, claim: &str, column: &str| {
            let is_symmetric = self.symmetry(has_costs) == Symmetry::Full;
            let names = || {
                self.rows
                    .iter()
                    .flat_map(|&row| self.neighbours(row, has_costs))
            };
            let all_have_lines = names().all(|neighbour| self.nodes.contains(neighbour.name.text));
            Candidate::new(claim, move || Ok(has_costs))
                .with_flag("cost-column", column)
                .with_evidence(is_symmetric.then_some(SYMMETRIC))
                .with_evidence(all_have_lines.then_some(LINE_FOR_EACH_NODE))
        };
        let candidates = vec![
            candidate(
                false,
                "every number is a node, and every edge costs 1",
                "none",
            ),
            candidate(true, "each neighbour is followed by its cost", "2"),
        ];
        Ok(weigh(candidates, bool::eq)?.value)
    }

    /// Whether each row gives the number of its neighbours before them, as in `0 2 1 3`.
    pub fn has_degrees(&self) -> bool {
        let begins_with_count = |row: &NodeLine, width: usize| {
            let mut tokens = row.tokens(true);
            let degree = tokens
                .next()
                .and_then(|first| first.text.parse::<usize>().ok());
            degree.and_then(|degree| degree.checked_mul(width)) == Some(tokens.count())
        };
        self.rows.len() > 2
            && [1, 2]
                .into_iter()
                .any(|width| self.rows.iter().all(|row| begins_with_count(row, width)))
    }
}

/// Whether a word is a neighbour and its cost, as `B,2` is.
fn is_glued_pair(word: Span) -> bool {
    word.text
        .split_once(',')
        .is_some_and(|(name, cost)| !name.is_empty() && is_number(cost))
}

/// Whether most lines have a colon or an arrow, of those that are more than a name.
fn has_colons(lines: &[Span]) -> bool {
    let lists = lines
        .iter()
        .filter(|&&line| fields(line).nth(1).is_some() || line.text.contains(':'));
    let (with, without): (Vec<Span>, Vec<Span>) =
        lists.partition(|&&line| NodeLine::at_colon(line).is_some());
    let is_h = |line: &&Span| TypedH::of_row(**line).is_some();
    with.len() > without.len() - without.iter().filter(is_h).count()
}

/// Whether a line above the others is a title or a count, and no node's.
fn is_title(row: NodeLine, below: &[Span], has_colons: bool) -> bool {
    let tokens: Vec<Span> = row.tokens(true).take(SAMPLE_LINES).collect();
    let occurs = |word: &Span| {
        let words =
            |line| split(line, |c| PUNCTUATION.contains(c) || c.is_whitespace()).map(unquoted);
        below.iter().any(|&line| {
            line.text.contains(word.text) && words(line).any(|other| other.text == word.text)
        })
    };
    if is_number(row.node.text) {
        let counts_the_lines = row.node.text.parse() == Ok(below.len());
        let has_another_line = below.iter().any(|&line| {
            fields(line)
                .next()
                .is_some_and(|first| first.text == row.node.text)
        });
        let is_count = counts_the_lines && (has_another_line || !occurs(&row.node));
        return !has_colons && tokens.len() < 2 && is_count;
    }
    if has_colons {
        return is_heading(row.node) && !occurs(&row.node);
    }
    let is_a_name_below = |word: &Span| !is_amount(word.text) && occurs(word);
    let is_lone_node = tokens.is_empty() && row.node.text.len() <= 2;
    !below.is_empty() && !is_lone_node && !occurs(&row.node) && !tokens.iter().any(is_a_name_below)
}
