//! Graphs that a program gives node by node: a dict or a list of each node's neighbours, or a statement for each.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use super::lexer::{Code, LexemeKind};
use super::listing::{EdgeListing, GraphPart, NameQuote, SourceEdge, amount, is_literal};
use crate::classroom::tester::setup::Replacement;
use crate::model::graph::{Amount, Graph, NodeId};

/// The most lexemes from one statement's value to the next one's key, as in `); this.graph.put(`.
const MAX_STATEMENT_GAP: usize = 8;
/// The keys of an edge that is written as an object, as in `{"node": "B", "cost": 3}`.
const FIELD_NAMES: [&str; 8] = [
    "node", "to", "name", "vertex", "cost", "weight", "distance", "dist",
];

/// One node's entry.
struct NodeEntry {
    name: String,
    /// The lexeme of its key, unless it is known by its place in a list.
    key: Option<usize>,
    value: Range<usize>,
    /// The lexemes of the names and costs in its value.
    literals: Vec<usize>,
}

/// What is listed for each neighbour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NeighbourShape {
    Name,
    NameThenCost,
    CostThenName,
}

impl NeighbourShape {
    const fn length(self) -> usize {
        match self {
            Self::Name => 1,
            Self::NameThenCost | Self::CostThenName => 2,
        }
    }

    /// The lexemes of a neighbour's name and cost.
    fn parts(self, literals: &[usize]) -> (usize, Option<usize>) {
        match self {
            Self::Name => (literals[0], None),
            Self::NameThenCost => (literals[0], Some(literals[1])),
            Self::CostThenName => (literals[1], Some(literals[0])),
        }
    }
}

/// The text of a dict or a list of neighbours, without its names and costs.
struct NeighbourTemplate {
    span: Range<usize>,
    /// The quote of a key, and what follows the key. A list has none.
    key: Option<(NameQuote, String)>,
    entry_gap: String,
    shape: NeighbourShape,
    quote: NameQuote,
    opening: String,
    cost_gap: String,
    neighbour_gap: String,
    closing: String,
    /// The value of a node with no neighbours.
    empty: String,
}

impl GraphPart for NeighbourTemplate {
    fn write(&self, graph: &Graph) -> Option<Replacement> {
        let entries: Vec<String> = graph.nodes().map(|node| self.entry(graph, node)).collect();
        Some(Replacement::new(&self.span, entries.join(&self.entry_gap)))
    }
}

impl NeighbourTemplate {
    fn entry(&self, graph: &Graph, node: NodeId) -> String {
        let mut neighbours = Vec::new();
        for edge in graph.edges().iter().filter(|edge| edge.from == node) {
            let name = self.quote.around(graph.name(edge.to));
            neighbours.push(match self.shape {
                NeighbourShape::Name => name,
                NeighbourShape::NameThenCost => format!("{name}{}{}", self.cost_gap, edge.cost),
                NeighbourShape::CostThenName => format!("{}{}{name}", edge.cost, self.cost_gap),
            });
        }
        let mut entry = String::new();
        if let Some((quote, colon)) = &self.key {
            entry = quote.around(graph.name(node)) + colon;
        }
        if neighbours.is_empty() {
            return entry + &self.empty;
        }
        entry.extend([
            &*self.opening,
            &neighbours.join(&self.neighbour_gap),
            &self.closing,
        ]);
        entry
    }
}

impl NodeEntry {
    /// The entry whose value is these lexemes, if they are a collection or a word such as `None`.
    fn new(code: &Code, name: String, key: Option<usize>, value: Range<usize>) -> Option<Self> {
        let is_name_or_cost = |&index: &usize| {
            let is_key = code.at(index + 1) == ":";
            let is_field_name = is_key && FIELD_NAMES.contains(&code.value(index));
            (is_literal(code, index) || is_key && code.is(index, LexemeKind::Word))
                && !is_field_name
        };
        let literals: Vec<usize> = value.clone().filter(is_name_or_cost).collect();
        let is_collection = value
            .clone()
            .any(|index| code.lexemes[index].closer.is_some());
        let is_word_for_none = key.is_some() && literals.is_empty() && !value.is_empty();
        (is_collection || is_word_for_none).then_some(Self {
            name,
            key,
            value,
            literals,
        })
    }

    /// The entry of `graph.put(KEY, VALUE)` or `graph[KEY] = VALUE`, whose bracket is at `opener`.
    fn of_statement(code: &Code, opener: usize) -> Option<Self> {
        let closer = code.lexemes[opener].closer?;
        let key = opener + 1;
        if !code.follows_word(opener) || !is_literal(code, key) {
            return None;
        }
        let value = match &code.items(opener)[..] {
            [name, value] if name.len() == 1 => value.clone(),
            [name] if name.len() == 1 && code.at(closer + 1) == "=" => {
                closer + 2..code.lexemes.get(closer + 2)?.closer? + 1
            }
            _ => return None,
        };
        Self::new(code, code.value(key).to_owned(), Some(key), value)
    }
}

/// The graph in the bracket at `opener`, if that lists each node's neighbours.
pub fn neighbour_listing(code: &Code, opener: usize) -> Option<EdgeListing> {
    let mut entries = Vec::new();
    for (position, item) in code.items(opener).into_iter().enumerate() {
        entries.push(if code.at(item.start + 1) == ":" {
            NodeEntry::new(
                code,
                code.value(item.start).to_owned(),
                Some(item.start),
                item.start + 2..item.end,
            )?
        } else {
            NodeEntry::new(code, position.to_string(), None, item)?
        });
    }
    listing(code, &entries)
}

/// The graphs that are given by a statement for each node.
pub fn statement_listings(code: &Code) -> Vec<EdgeListing> {
    let entries: Vec<NodeEntry> = (0..code.lexemes.len())
        .filter_map(|opener| NodeEntry::of_statement(code, opener))
        .collect();
    let is_next_statement = |upper: &NodeEntry, lower: &NodeEntry| {
        let (Some(upper_key), Some(lower_key)) = (upper.key, lower.key) else {
            return false;
        };
        let has_same_subject = (1..=2)
            .all(|distance| code.before(upper_key, distance) == code.before(lower_key, distance));
        has_same_subject
            && (upper.value.end..=upper.value.end + MAX_STATEMENT_GAP).contains(&lower_key)
    };
    entries
        .chunk_by(is_next_statement)
        .filter_map(|entries| listing(code, entries))
        .collect()
}

/// The shape that the text shows: a neighbour's two literals have other text between them than two neighbours have.
fn neighbour_shape(code: &Code, entries: &[NodeEntry]) -> Option<NeighbourShape> {
    let longest = &entries
        .iter()
        .max_by_key(|entry| entry.literals.len())?
        .literals;
    let gaps: Vec<String> = longest
        .windows(2)
        .map(|pair| code.between(pair[0], pair[1]).split_whitespace().collect())
        .collect();
    if gaps.iter().all(|gap| gap == ",") {
        return Some(NeighbourShape::Name);
    }
    let fits = |shape: &NeighbourShape| {
        entries.iter().all(|entry| {
            let is_neighbour = |literals: &[usize]| {
                shape
                    .parts(literals)
                    .1
                    .is_some_and(|cost| amount(code, cost).is_some())
            };
            entry.literals.len() % 2 == 0 && entry.literals.chunks(2).all(is_neighbour)
        })
    };
    let known_count = |shape: &NeighbourShape| {
        let names = entries
            .iter()
            .flat_map(|entry| entry.literals.chunks(2))
            .map(|literals| code.value(shape.parts(literals).0));
        names
            .filter(|name| entries.iter().any(|entry| entry.name == *name))
            .count()
    };
    [NeighbourShape::CostThenName, NeighbourShape::NameThenCost]
        .into_iter()
        .filter(fits)
        .max_by_key(known_count)
}

/// The text of an empty collection, given how a full one opens and closes: `[]` for `[(` and `)]`.
fn emptied(opening: &str, closing: &str) -> Option<String> {
    let first = opening.find(['[', '{']).or(opening.find('('))?;
    let depth = opening[..=first].matches(['[', '{', '(']).count();
    let closers: Vec<&str> = closing.matches([']', '}', ')']).collect();
    Some(opening[..=first].to_owned() + &closers.get(closers.len().checked_sub(depth)?..)?.concat())
}

fn listing(code: &Code, entries: &[NodeEntry]) -> Option<EdgeListing> {
    let names: HashSet<&String> = entries.iter().map(|entry| &entry.name).collect();
    if names.len() < entries.len().max(2)
        || entries
            .iter()
            .any(|entry| entry.key.is_some() != entries[0].key.is_some())
    {
        return None;
    }
    let shape = neighbour_shape(code, entries)?;
    let mut edges = Vec::new();
    for entry in entries {
        for literals in entry.literals.chunks(shape.length()) {
            let (name, cost) = shape.parts(literals);
            let cost = cost.map_or(Some(Amount::whole(1)), |cost| amount(code, cost))?;
            edges.push(SourceEdge {
                from: entry.name.clone(),
                to: code.value(name).to_owned(),
                cost,
            });
        }
    }
    let nodes: Vec<String> = entries.iter().map(|entry| entry.name.clone()).collect();
    let known_count = edges.iter().filter(|edge| nodes.contains(&edge.to)).count();
    let has_keys = entries[0].key.is_some();
    if 3 * known_count < edges.len() || !has_keys && known_count < edges.len() {
        return None;
    }
    let lexemes = entries[0].key.unwrap_or(entries[0].value.start)..entries.last()?.value.end;
    Some(EdgeListing {
        part: Arc::new(neighbour_template(code, entries, shape, &lexemes)?),
        lexemes,
        nodes,
        edges,
        name_tables: Vec::new(),
        is_usually_two_way: false,
    })
}

fn neighbour_template(
    code: &Code,
    entries: &[NodeEntry],
    shape: NeighbourShape,
    lexemes: &Range<usize>,
) -> Option<NeighbourTemplate> {
    let model = entries
        .iter()
        .find(|entry| entry.literals.len() > shape.length())?;
    let literals = &model.literals;
    let value = code.span(&model.value);
    let opening = code.gap(value.start..code.lexemes[literals[0]].span.start);
    let mut closing = code.gap(code.lexemes[*literals.last()?].span.end..value.end);
    let empty = match entries.iter().find(|entry| entry.literals.is_empty()) {
        Some(entry) => code.gap(code.span(&entry.value)),
        None => emptied(&opening, &closing)?,
    };
    // Python's tuple of one item needs a comma.
    if opening.starts_with('(') && closing.ends_with(')') && !closing.contains(',') {
        closing.insert(closing.len() - 1, ',');
    }
    Some(NeighbourTemplate {
        span: code.span(lexemes),
        key: model.key.map(|key| {
            (
                NameQuote::of(code, key),
                code.between(key, model.value.start),
            )
        }),
        entry_gap: code.between(
            entries[0].value.end - 1,
            entries[1].key.unwrap_or(entries[1].value.start),
        ),
        shape,
        quote: NameQuote::of(code, shape.parts(literals).0),
        opening,
        cost_gap: code.between(literals[0], literals[1]),
        neighbour_gap: code.between(literals[shape.length() - 1], literals[shape.length()]),
        closing,
        empty,
    })
}
