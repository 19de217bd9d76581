//! A graph's text with another graph in it, whatever its language.
//!
//! The text is taken as names and numbers with gaps between them. A run of those that spells out the edges, the
//! neighbours, a matrix or the nodes is a [`Section`], and is written anew with the gaps that it had.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::spliced;
use crate::model::graph::{Amount, Graph, MAX_NAME, NodeId};

const NO_EDGE: [&str; 7] = ["inf", "infinity", "none", "null", "-", "∞", "0"];

struct Token<'a> {
    at: Range<usize>,
    text: &'a str,
    node: Option<NodeId>,
    number: Option<Amount>,
}

/// Every shape is some records, each with a list of items that have so many tokens each.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// Two names, and the cost so many times.
    Edges {
        costs: usize,
        is_twice: bool,
    },
    /// A name, and h so many times.
    Nodes {
        hs: usize,
    },
    Neighbours {
        costs: usize,
        lists_all: bool,
    },
    Matrix {
        has_names: bool,
    },
}

/// Where a gap stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Gap {
    /// Before this token of a record, with all items after the second counted as the second.
    Within(usize),
    After {
        is_empty: bool,
    },
}

struct Section {
    shape: Shape,
    at: Range<usize>,
    /// The commonest of each kind.
    gaps: HashMap<Gap, String>,
    /// What follows a node's record if that is its own, such as the mark of a start.
    own: HashMap<String, String>,
    /// The nodes as they came.
    order: Vec<String>,
    ends_empty: bool,
    /// How a matrix says that there is no edge: off its diagonal, and on it.
    blanks: [String; 2],
}

pub struct Template {
    text: String,
    sections: Vec<Section>,
    /// The numbers that count the nodes, and those that count the edges.
    counts: [Vec<Range<usize>>; 2],
}

fn tokens<'a>(text: &'a str, graph: &Graph, is_matrix: bool) -> Vec<Token<'a>> {
    let is_inner = |c: char| c.is_alphanumeric() || c == '_';
    let longest = graph
        .nodes()
        .map(|node| graph.name(node).len())
        .max()
        .unwrap_or(MAX_NAME)
        .max(16);
    let (mut found, mut done) = (Vec::new(), 0);
    for (start, first) in text.char_indices() {
        if start < done || first.is_whitespace() || text[..start].ends_with(is_inner) {
            continue;
        }
        let ends = (start + 1..=text.len().min(start + longest))
            .rev()
            .filter(|&end| text.is_char_boundary(end));
        let token = ends
            .filter(|&end| !text[end..].starts_with(is_inner))
            .find_map(|end| {
                let text = &text[start..end];
                let is_number = first.is_ascii_digit()
                    && text.split('.').all(|part| part.parse::<u64>().is_ok());
                let (node, number) = (graph.find(text), text.parse().ok().filter(|_| is_number));
                let is_blank =
                    is_matrix && NO_EDGE.iter().any(|word| word.eq_ignore_ascii_case(text));
                (node.is_some() || number.is_some() || is_blank).then_some(Token {
                    at: start..end,
                    text,
                    node,
                    number,
                })
            });
        done = token.as_ref().map_or(done, |token| token.at.end);
        found.extend(token);
    }
    found
}

impl Shape {
    /// How many tokens a record has before its items, and how many an item has.
    const fn lengths(self) -> (usize, usize) {
        match self {
            Self::Edges { costs, .. } => (2 + costs, 1),
            Self::Nodes { hs } => (1 + hs, 1),
            Self::Neighbours { costs, .. } => (1, 1 + costs),
            Self::Matrix { has_names } => (has_names as usize, 1),
        }
    }

    fn gap_before(self, token: usize) -> Gap {
        let (head, item) = self.lengths();
        Gap::Within(if token < head + item {
            token
        } else {
            head + item + (token - head) % item
        })
    }

    fn record_count(self, graph: &Graph) -> usize {
        match self {
            Self::Edges { is_twice, .. } => graph.edges().len() * (1 + usize::from(is_twice)),
            Self::Neighbours {
                lists_all: false, ..
            } => graph
                .nodes()
                .filter(|&node| !graph.out_edges(node).is_empty())
                .count(),
            _ => graph.node_count(),
        }
    }

    /// The records that `tokens` begin with, if they are all of `graph`. `columns` are a matrix's nodes.
    fn records<'t, 'a>(
        self,
        mut tokens: &'t [Token<'a>],
        graph: &Graph,
        columns: &[NodeId],
    ) -> Option<Vec<&'t [Token<'a>]>> {
        let ((head, item), mut seen) = (self.lengths(), HashSet::new());
        let all_are = |tokens: &[Token], amount: Option<Amount>| {
            amount.is_some() && tokens.iter().all(|token| token.number == amount)
        };
        let leads = |from, item: &[Token]| {
            item[0]
                .node
                .is_some_and(|to| all_are(&item[1..], graph.cost(from, to)))
        };
        let record = |row: usize| {
            let node = if matches!(self, Self::Matrix { .. }) {
                *columns.get(row)?
            } else {
                tokens.first()?.node?
            };
            let items = match self {
                Self::Neighbours { .. } => graph.out_edges(node).len(),
                Self::Matrix { .. } => columns.len(),
                _ => 0,
            };
            let record = tokens.split_off(..head + items * item)?;
            let is_cell = |(cell, &to): (&Token, &NodeId)| {
                cell.number.filter(|&cost| cost != Amount::ZERO) == graph.cost(node, to)
            };
            let (is_true, other) = match self {
                Self::Edges { .. } => (leads(node, &record[1..]), record[1].node),
                Self::Nodes { .. } => (all_are(&record[1..], Some(graph.h(node))), None),
                Self::Neighbours { .. } => {
                    (record[1..].chunks(item).all(|item| leads(node, item)), None)
                }
                Self::Matrix { .. } => {
                    let is_named = record[..head].iter().all(|name| name.node == Some(node));
                    (
                        is_named && record[head..].iter().zip(columns).all(is_cell),
                        None,
                    )
                }
            };
            (is_true && seen.insert((node, other))).then_some(record)
        };
        (0..self.record_count(graph)).map(record).collect()
    }
}

impl Section {
    /// The first run of `tokens` in one of `shapes`, which it takes out of them.
    fn take(
        tokens: &mut Vec<Token>,
        shapes: &[Shape],
        text: &str,
        graph: &Graph,
        columns: &[NodeId],
    ) -> Option<Self> {
        let (shape, first, records) = shapes.iter().find_map(|&shape| {
            (0..tokens.len()).find_map(|first| {
                Some((
                    shape,
                    first,
                    shape.records(&tokens[first..], graph, columns)?,
                ))
            })
        })?;
        let between = |before: &Token, after: &Token| &text[before.at.end..after.at.start];
        let is_empty =
            |record: &[Token]| matches!(shape, Shape::Neighbours { .. }) && record.len() == 1;
        let (mut uses, mut own) = (Vec::new(), HashMap::new());
        for (index, record) in records.iter().enumerate() {
            uses.extend(
                record
                    .windows(2)
                    .zip(1..)
                    .map(|(pair, token)| (shape.gap_before(token), between(&pair[0], &pair[1]))),
            );
            let Some(next) = records.get(index + 1) else {
                continue;
            };
            let after = between(record.last()?, &next[0]);
            let is_point = record[0]
                .node
                .is_some_and(|node| graph.starts().contains(&node) || graph.ends().contains(&node));
            if is_point && matches!(shape, Shape::Nodes { .. }) {
                own.insert(record[0].text.to_owned(), after.to_owned());
            } else {
                uses.push((
                    Gap::After {
                        is_empty: is_empty(record),
                    },
                    after,
                ));
            }
        }
        let mut counts = HashMap::new();
        uses.iter()
            .for_each(|used| *counts.entry(*used).or_insert(0) += 1);
        uses.sort_by_key(|used| counts[used]);
        let mut gaps: HashMap<_, _> = uses
            .into_iter()
            .map(|(gap, text)| (gap, text.to_owned()))
            .collect();
        let (last, head) = (*records.last()?, shape.lengths().0);
        let at = records[0][0].at.start..last.last()?.at.end;
        // A last line with no neighbours shows how any such line ends, but for a comma.
        if let Some((close, rest)) = gaps
            .get(&Gap::After { is_empty: false })
            .and_then(|gap| gap.split_once('\n'))
        {
            let line = text[at.end..]
                .lines()
                .next()
                .unwrap_or_default()
                .trim_end_matches(',');
            let ending = &close[close.trim_end_matches([',', '\r']).len()..];
            let gap = format!("{line}{ending}\n{rest}");
            if is_empty(last) {
                gaps.entry(Gap::After { is_empty: true }).or_insert(gap);
            }
        }
        let blanks = [false, true].map(|is_diagonal| {
            let cells = records.iter().enumerate().flat_map(|(y, row)| {
                row[head..]
                    .iter()
                    .enumerate()
                    .map(move |(x, cell)| (x == y, cell))
            });
            let mut blanks = cells.filter(|&(on, cell)| {
                on == is_diagonal && cell.number.is_none_or(|cost| cost == Amount::ZERO)
            });
            blanks.next().map_or("0", |(_, cell)| cell.text).to_owned()
        });
        let order = match shape {
            Shape::Matrix { .. } => columns
                .iter()
                .map(|&node| graph.name(node).to_owned())
                .collect(),
            _ => records
                .iter()
                .map(|record| record[0].text.to_owned())
                .collect(),
        };
        let (ends_empty, length) = (
            is_empty(last),
            records.iter().map(|record| record.len()).sum::<usize>(),
        );
        tokens.drain(first..first + length);
        Some(Self {
            shape,
            at,
            gaps,
            own,
            order,
            ends_empty,
            blanks,
        })
    }

    /// What a header would give as the number of edges.
    fn edge_count(&self, graph: &Graph) -> usize {
        if matches!(self.shape, Shape::Edges { .. }) {
            self.shape.record_count(graph)
        } else {
            graph.edges().len()
        }
    }

    fn write(&self, graph: &Graph) -> Option<String> {
        let mut nodes: Vec<NodeId> = graph.nodes().collect();
        // New nodes go before the last, whose record ends in the text beyond the section.
        let place = |node| self.order.iter().position(|name| name == graph.name(node));
        nodes.sort_by_key(|&node| {
            place(node).map_or(2 * self.order.len() - 2, |place| 2 * place + 1)
        });
        let name = |node| graph.name(node).to_owned();
        let with = |node, amount: Amount, times| {
            [vec![name(node)], vec![amount.to_string(); times]].concat()
        };
        let exits = |node, costs| {
            graph
                .out_edges(node)
                .iter()
                .map(move |exit| with(exit.to, exit.cost, costs))
        };
        let mut records: Vec<Vec<String>> = match self.shape {
            Shape::Edges { costs, is_twice } => {
                let ways = graph.edges().iter().flat_map(|edge| {
                    [
                        (edge.from, edge.to, edge.cost),
                        (edge.to, edge.from, edge.cost),
                    ]
                });
                ways.step_by(2 - usize::from(is_twice))
                    .map(|(from, to, cost)| [vec![name(from)], with(to, cost, costs)].concat())
                    .collect()
            }
            Shape::Nodes { hs } => nodes
                .iter()
                .map(|&node| with(node, graph.h(node), hs))
                .collect(),
            Shape::Neighbours { costs, lists_all } => {
                let listed = nodes
                    .iter()
                    .filter(|&&node| lists_all || !graph.out_edges(node).is_empty());
                listed
                    .map(|&node| {
                        [name(node)]
                            .into_iter()
                            .chain(exits(node, costs).flatten())
                            .collect()
                    })
                    .collect()
            }
            Shape::Matrix { has_names } => {
                let cell = |from, to| {
                    graph
                        .cost(from, to)
                        .map_or(self.blanks[usize::from(from == to)].clone(), |cost| {
                            cost.to_string()
                        })
                };
                let row = |&from: &NodeId| {
                    has_names
                        .then(|| name(from))
                        .into_iter()
                        .chain(nodes.iter().map(|&to| cell(from, to)))
                        .collect()
                };
                nodes.iter().map(row).collect()
            }
        };
        let is_empty = |record: &Vec<String>| {
            matches!(self.shape, Shape::Neighbours { .. }) && record.len() == 1
        };
        let last = records.remove(
            records
                .iter()
                .rposition(|record| is_empty(record) == self.ends_empty)?,
        );
        let mut text = String::new();
        for (index, record) in records.iter().chain([&last]).enumerate() {
            text += &record[0];
            for (token, word) in record.iter().enumerate().skip(1) {
                text.extend([self.gaps.get(&self.shape.gap_before(token))?.as_str(), word]);
            }
            if index < records.len() {
                let usual = self.gaps.get(&Gap::After {
                    is_empty: is_empty(record),
                });
                text += self
                    .own
                    .get(&record[0])
                    .or(usual)
                    .or(self.own.values().min())?;
            }
        }
        Some(text)
    }
}

impl Template {
    /// Nothing if the text says more of the nodes than can be followed.
    pub fn learn(text: &str, graph: &Graph, is_matrix: bool) -> Option<Self> {
        let mut tokens = tokens(text, graph, is_matrix);
        let by_name: Vec<NodeId> = graph.nodes().collect();
        let is_numbered = graph
            .nodes()
            .all(|node| graph.name(node).parse::<u32>().is_ok());
        let mut sections = Vec::new();
        if is_matrix {
            let mut seen = HashSet::new();
            let as_met: Vec<_> = tokens
                .iter()
                .filter_map(|token| token.node)
                .filter(|&node| seen.insert(node))
                .collect();
            let shapes = [true, false].map(|has_names| Shape::Matrix { has_names });
            sections.push(Section::take(
                &mut tokens,
                &shapes,
                text,
                graph,
                if is_numbered { &by_name } else { &as_met },
            )?);
        } else {
            let costs = [2, 1, 0]
                .into_iter()
                .filter(|&costs| costs > 0 || graph.has_equal_costs());
            let shapes = costs.flat_map(|costs| {
                let edges =
                    [!graph.is_directed(), false].map(|is_twice| Shape::Edges { costs, is_twice });
                edges
                    .into_iter()
                    .chain([true, false].map(|lists_all| Shape::Neighbours { costs, lists_all }))
            });
            sections.extend(Section::take(
                &mut tokens,
                &shapes.collect::<Vec<_>>(),
                text,
                graph,
                &[],
            ));
        }
        let edges = sections
            .first()
            .map_or(0, |section| section.edge_count(graph));
        let lists = [2, 1, 0].map(|hs| Shape::Nodes { hs });
        sections.extend(std::iter::from_fn(|| {
            Section::take(&mut tokens, &lists, text, graph, &[])
        }));
        let mut counts = [Vec::new(), Vec::new()];
        tokens.retain(|token| {
            let is = |count: usize| token.number == Some(Amount::whole(count as u64));
            let kind = match counts.each_ref().map(Vec::is_empty) {
                [true, _] if is(graph.node_count()) => 0,
                [_, true] if is(edges) => 1,
                _ if is(graph.node_count()) && !is_numbered => 0,
                _ => return true,
            };
            counts[kind].push(token.at.clone());
            false
        });
        let is_point = |node: &NodeId| graph.starts().contains(node) || graph.ends().contains(node);
        // One may be a word of a title, or the number of a version.
        let strays = tokens
            .iter()
            .filter_map(|token| token.node)
            .filter(|node| !is_point(node))
            .count();
        (strays < 2 && !sections.is_empty()).then(|| Self {
            text: text.to_owned(),
            sections,
            counts,
        })
    }

    pub fn write(&self, graph: &Graph) -> Option<Vec<u8>> {
        let sections = self
            .sections
            .iter()
            .map(|section| Some((section.at.clone(), section.write(graph)?)));
        let mut parts: Vec<_> = sections.collect::<Option<_>>()?;
        for (places, count) in self
            .counts
            .iter()
            .zip([graph.node_count(), self.sections[0].edge_count(graph)])
        {
            parts.extend(places.iter().map(|at| (at.clone(), count.to_string())));
        }
        spliced(&self.text, parts)
    }
}
