//! A dict from each node to its neighbours, which may be names, pairs with a cost, or dicts.

use std::collections::HashSet;
use std::rc::Rc;

use super::edge_set::{Attribute, AttributedEdge, EdgeSet, Word};
use super::values::{attributes, cost_or_attributes, node_name};
use crate::files::format::config::names;
use crate::files::format::config::node::{Kind, Member, Node, items};
use crate::files::format::graph::line::{Arrow, is_number};
use crate::files::format::weighing::evidence::dicts::{
    EDGES_MATCH, NEIGHBOURS_ARE_KEYS, REPEATS_A_NODE,
};
use crate::files::format::weighing::{Candidate, Evidence, weigh};
use crate::files::format::{ReadError, ReadOptions};

/// The keys under which a node's record lists its neighbours.
pub const NEIGHBOURS: &str = "neighbors neighbours adjacent adj adjacency adjacencylist adjlist adjacencies adjacents \
     adjacentnodes neighborlist neighbourlist connections edges links successors children";

/// The keys under which a neighbour's record names it.
const NEIGHBOUR: &str = "to target node neighbor neighbour destination dest nodeid nodeto targetid toid targetnode tonode \
     neighborid vertex city id name";

const NOT_NEIGHBOURS: &str =
    "these are not neighbours; write them as ['B', 'C'], [('B', 2), ('C', 5)] or {'B': 2, 'C': 5}";

/// A node and the value that lists its neighbours.
pub struct Adjacent<'n> {
    pub node: Word<'n>,
    pub neighbours: &'n Node<'n>,
    /// Whether the value stands under a key such as `neighbors`, and so can be nothing else.
    pub is_named_so: bool,
}

/// The nodes of a dict. A value is the neighbours, or a record that has them.
pub fn of_members<'n>(members: &'n [Member]) -> Vec<Adjacent<'n>> {
    let listed = |value: &'n Node| {
        let neighbours = names::value(value.as_object()?, NEIGHBOURS)?;
        neighbours.span().is_none().then_some(neighbours)
    };
    members
        .iter()
        .map(|member| Adjacent {
            node: member.key_span().into(),
            neighbours: listed(&member.value).unwrap_or(&member.value),
            is_named_so: listed(&member.value).is_some(),
        })
        .collect()
}

/// Whether the neighbours are the values of dicts whose keys only label the edges, as in
/// `"adj": {"left": 2, "right": 3}`. Then no key is a node, and every value is one.
fn are_under_labels(nodes: &[Adjacent]) -> bool {
    let names: HashSet<&str> = nodes.iter().map(|adjacent| &*adjacent.node.text).collect();
    let is_label = |key: &str| {
        !names.contains(key)
            && !is_number(key)
            && !names::names_costs(key)
            && !names::is_one_of(key, NEIGHBOUR)
    };
    let is_labelled_edge = |member: &Member| {
        let is_node = member
            .value
            .span()
            .is_some_and(|to| names.contains(to.text));
        is_label(&member.key) && (is_node || matches!(member.value.kind, Kind::Null))
    };
    nodes.iter().all(|adjacent| {
        let members = adjacent.neighbours.as_object();
        adjacent.is_named_so && members.is_some_and(|members| members.iter().all(is_labelled_edge))
    })
}

/// How many of the nodes occur among the neighbours. None do in a dict that is no graph.
pub fn count_reached(nodes: &[Adjacent]) -> usize {
    fn gather<'n>(node: &'n Node, names: &mut HashSet<&'n str>) {
        match &node.kind {
            Kind::List(items) => {
                for item in items {
                    let record = item
                        .as_object()
                        .and_then(|m| names::node_member(m, NEIGHBOUR));
                    gather(record.map_or(item, |member| &member.value), names);
                }
            }
            Kind::Object(members) => names.extend(members.iter().map(|member| &*member.key)),
            _ => names.extend(node.span().map(|name| name.text)),
        }
    }
    let has_labels = are_under_labels(nodes);
    let mut names = HashSet::new();
    for adjacent in nodes {
        if !matches!(
            adjacent.neighbours.kind,
            Kind::List(_) | Kind::Object(_) | Kind::Null
        ) {
            return 0;
        }
        match &adjacent.neighbours.kind {
            Kind::Object(members) if has_labels => {
                for member in members {
                    gather(&member.value, &mut names);
                }
            }
            _ => gather(adjacent.neighbours, &mut names),
        }
    }
    // The rows of a maze or of a matrix repeat their cells, as no list of neighbours does.
    let rows = nodes.iter().filter(|adjacent| is_row(adjacent.neighbours));
    if 2 * rows.count() > nodes.len() {
        return 0;
    }
    let is_reached = |adjacent: &&Adjacent| names.contains(&*adjacent.node.text);
    nodes.iter().filter(is_reached).count()
}

fn is_row(node: &Node) -> bool {
    let mut seen = HashSet::new();
    let mut cells = items(node).iter().filter_map(Node::span);
    cells.any(|cell| !seen.insert(cell.text))
}

/// Reads the edges that lead from each of `nodes`.
pub fn read<'n>(nodes: &[Adjacent<'n>], options: &ReadOptions) -> Result<EdgeSet<'n>, ReadError> {
    let mut reader = NeighbourReader {
        set: EdgeSet {
            is_directed: Some(true),
            ..EdgeSet::default()
        },
        order: pair_order(nodes, options)?,
        has_numbered_nodes: nodes.iter().any(|adjacent| is_number(&adjacent.node.text)),
    };
    let has_labels = are_under_labels(nodes);
    for Adjacent {
        node, neighbours, ..
    } in nodes
    {
        reader.set.nodes.push(node.clone());
        match &neighbours.kind {
            Kind::Null => {}
            Kind::Object(members) if has_labels => {
                for member in members {
                    reader.add_item(node, &member.value)?;
                }
            }
            Kind::Object(members) => reader.add_dict(node, members)?,
            _ => {
                for item in items(neighbours) {
                    reader.add_item(node, item)?;
                }
            }
        }
    }
    let mut set = reader.set;
    drop_gaps_of_a_table(&mut set)?;
    Ok(set)
}

struct NeighbourReader<'n> {
    set: EdgeSet<'n>,
    /// The order of a pair whose two parts look alike.
    order: PairOrder,
    has_numbered_nodes: bool,
}

impl<'n> NeighbourReader<'n> {
    fn add(
        &mut self,
        from: &Word<'n>,
        to: Word<'n>,
        attributes: Rc<[Attribute<'n>]>,
    ) -> Result<(), ReadError> {
        self.set.push(AttributedEdge {
            from: from.clone(),
            to,
            way: Arrow::Unstated,
            attributes,
        })
    }

    /// Adds `{'B': 2}` or `{'B': {'weight': 2}}`.
    fn add_dict(&mut self, from: &Word<'n>, members: &'n [Member]) -> Result<(), ReadError> {
        for member in members {
            let to = Word::from(member.key_span());
            match &member.value.kind {
                Kind::Null | Kind::Bool(false) => {}
                Kind::Bool(true) => self.add(from, to, Rc::default())?,
                // A multigraph of networkx numbers the edges between two nodes.
                Kind::Object(parallel) if parallel.first().is_some_and(|m| is_number(&m.key)) => {
                    for edge in parallel {
                        self.add(from, to.clone(), cost_or_attributes(&edge.value)?)?;
                    }
                }
                _ => self.add(from, to, cost_or_attributes(&member.value)?)?,
            }
        }
        Ok(())
    }

    /// Adds `'B'`, `('B', 2)`, `{'to': 'B', 'cost': 2}` or `{'B': 2}`.
    fn add_item(&mut self, from: &Word<'n>, item: &'n Node) -> Result<(), ReadError> {
        match &item.kind {
            Kind::Null => Ok(()),
            Kind::Text(_) => self.add(from, node_name(item)?, Rc::default()),
            Kind::Number(_) if self.has_numbered_nodes => {
                self.add(from, node_name(item)?, Rc::default())
            }
            Kind::Object(members) => match names::node_member(members, NEIGHBOUR) {
                Some(to) => self.add(from, node_name(&to.value)?, attributes(members, &[&to.key])),
                None => self.add_dict(from, members),
            },
            Kind::List(parts) => {
                let [first, second] = &parts[..] else {
                    return Err(ReadError::at(item.at, NOT_NEIGHBOURS));
                };
                let order = evident_order(first, second).unwrap_or(self.order);
                let (to, cost) = order.neighbour_and_cost(first, second);
                self.add(from, node_name(to)?, cost_or_attributes(cost)?)
            }
            _ => Err(ReadError::at(item.at, NOT_NEIGHBOURS)),
        }
    }
}

/// In a table with a cell for every two nodes, as pandas writes, 0 and `Infinity` are no edge.
fn drop_gaps_of_a_table(set: &mut EdgeSet) -> Result<(), ReadError> {
    if set.nodes.len() < 3 || set.edges.len() != set.nodes.len().saturating_pow(2) {
        return Ok(());
    }
    let cost = |edge: &AttributedEdge| edge.attributes.first()?.value.text.parse::<f64>().ok();
    let has_zeros = set
        .edges
        .iter()
        .any(|edge| cost(edge) == Some(0.0) && edge.from.text != edge.to.text);
    set.edges
        .retain(|edge| cost(edge).is_none_or(|cost| cost != 0.0 && cost != f64::INFINITY));
    let listed: HashSet<_> = set
        .edges
        .iter()
        .map(|edge| (&edge.from.text, &edge.to.text, cost(edge).map(f64::to_bits)))
        .collect();
    let is_symmetric = listed
        .iter()
        .all(|&(from, to, cost)| listed.contains(&(to, from, cost)));
    if has_zeros && !is_symmetric {
        return Err(ReadError::new(
            "this table does not say whether its edges lead from the outer keys or, as in pandas, \
             to them; save it as CSV, or leave out the zeros",
        ));
    }
    Ok(())
}

/// Which part of a pair such as `(4, 1)` is which.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PairOrder {
    NeighbourFirst,
    CostFirst,
}

impl PairOrder {
    fn neighbour_and_cost<T>(self, first: T, second: T) -> (T, T) {
        match self {
            Self::NeighbourFirst => (first, second),
            Self::CostFirst => (second, first),
        }
    }
}

/// The order of a pair of which only one part can be the cost.
fn evident_order(first: &Node, second: &Node) -> Option<PairOrder> {
    let is_numeral = |node: &Node| node.span().is_some_and(|span| is_number(span.text));
    if !is_numeral(first) || second.span().is_none() {
        Some(PairOrder::NeighbourFirst)
    } else if !is_numeral(second) {
        Some(PairOrder::CostFirst)
    } else if first.is_number() == second.is_number() {
        None
    } else if second.is_number() {
        Some(PairOrder::NeighbourFirst)
    } else {
        Some(PairOrder::CostFirst)
    }
}

/// A pair of two numbers among the neighbours of `from`.
struct NumberPair<'n> {
    from: &'n str,
    first: &'n str,
    second: &'n str,
}

/// Weighs the two orders for the pairs that are two numbers.
fn pair_order(nodes: &[Adjacent], options: &ReadOptions) -> Result<PairOrder, ReadError> {
    let mut pairs = Vec::new();
    for adjacent in nodes {
        for item in items(adjacent.neighbours) {
            if let Some([first, second]) = item.as_list()
                && evident_order(first, second).is_none()
                && let (Some(first), Some(second)) = (first.span(), second.span())
            {
                pairs.push(NumberPair {
                    from: &adjacent.node.text,
                    first: first.text,
                    second: second.text,
                });
            }
        }
    }
    match options.cost_column.as_deref() {
        Some("1") => return Ok(PairOrder::CostFirst),
        Some("2") => return Ok(PairOrder::NeighbourFirst),
        _ if pairs.iter().all(|pair| pair.first == pair.second) => {
            return Ok(PairOrder::NeighbourFirst);
        }
        _ => {}
    }
    let keys: HashSet<&str> = nodes.iter().map(|adjacent| &*adjacent.node.text).collect();
    let candidate = |order, claim, column: u8| {
        Candidate::new(claim, move || Ok(order))
            .with_flag("cost-column", column)
            .with_evidence(evidence_on(order, &pairs, &keys))
    };
    let candidates = vec![
        candidate(PairOrder::NeighbourFirst, "a pair is a node and a cost", 2),
        candidate(PairOrder::CostFirst, "a pair is a cost and a node", 1),
    ];
    Ok(weigh(candidates, PairOrder::eq)?.value)
}

fn evidence_on(order: PairOrder, pairs: &[NumberPair], keys: &HashSet<&str>) -> Vec<Evidence> {
    let mut edges = HashSet::new();
    let mut ends = HashSet::new();
    let mut repeats = false;
    for pair in pairs {
        let (to, cost) = order.neighbour_and_cost(pair.first, pair.second);
        edges.insert((pair.from, to, cost));
        repeats |= !ends.insert((pair.from, to)) || pair.from == to;
    }
    let mut evidence = Vec::new();
    if ends.iter().all(|(_, to)| keys.contains(to)) {
        evidence.push(NEIGHBOURS_ARE_KEYS);
    }
    if edges
        .iter()
        .all(|&(from, to, cost)| edges.contains(&(to, from, cost)))
    {
        evidence.push(EDGES_MATCH);
    }
    if repeats {
        evidence.push(REPEATS_A_NODE);
    }
    evidence
}
