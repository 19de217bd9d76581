//! The list of nodes that stands beside the edges in node-link and adjacency JSON.

use std::collections::HashSet;

use super::edge_set::{EdgeSet, Word};
use super::neighbours::{Adjacent, NEIGHBOURS};
use super::values::{node_name, number, record};
use crate::files::format::ReadError;
use crate::files::format::config::names::{self, names_h};
use crate::files::format::config::node::{Kind, Member, Node};
use crate::files::format::graph::line::amount;
use crate::files::format::graph::listing::Named;
use crate::model::graph::Amount;

/// The keys under which a node's record names it.
const NAME: &str = "id key name node nodeid city label";

/// A node with the rest of its record.
pub struct ListedNode<'n> {
    name: Word<'n>,
    pub members: &'n [Member<'n>],
}

/// The nodes of a list of names or of records, or of a dict from names to records. A record with no
/// name is called by its index.
pub fn read<'n>(nodes: &'n Node) -> Vec<ListedNode<'n>> {
    if let Some(members) = nodes.as_object() {
        return of_members(members);
    }
    let items = nodes.as_list().unwrap_or_default();
    let mut listed = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let members = record(item, NAME).or(item.as_object()).unwrap_or_default();
        let name = node_name(names::value(members, NAME).unwrap_or(item));
        let name = name.unwrap_or_else(|_| Word {
            at: item.at,
            text: index.to_string().into(),
        });
        listed.push(ListedNode { name, members });
    }
    listed
}

/// The nodes of a dict from names to records.
pub fn of_members<'n>(members: &'n [Member]) -> Vec<ListedNode<'n>> {
    members
        .iter()
        .map(|member| ListedNode {
            name: member.key_span().into(),
            members: member.value.as_object().unwrap_or_default(),
        })
        .collect()
}

/// The nodes whose records list their neighbours.
pub fn with_own_neighbours<'n>(nodes: &[ListedNode<'n>]) -> Vec<Adjacent<'n>> {
    let adjacent = |node: &ListedNode<'n>| {
        Some(Adjacent {
            node: node.name.clone(),
            neighbours: names::value(node.members, NEIGHBOURS)?,
            is_named_so: true,
        })
    };
    nodes.iter().filter_map(adjacent).collect()
}

/// Each node with the list of neighbours that has the same index.
pub fn with_neighbours<'n>(nodes: &[ListedNode<'n>], lists: &'n [Node]) -> Vec<Adjacent<'n>> {
    nodes
        .iter()
        .zip(lists)
        .map(|(node, neighbours)| Adjacent {
            node: node.name.clone(),
            neighbours,
            is_named_so: true,
        })
        .collect()
}

/// Adds `nodes` to the graph. Where its edges give nodes by their indices, as in d3, they get the names.
pub fn add_to<'n>(set: &mut EdgeSet<'n>, nodes: &[ListedNode<'n>]) {
    let names: HashSet<&str> = nodes.iter().map(|node| &*node.name.text).collect();
    let at_index = |end: &Word| nodes.get(end.text.parse::<usize>().ok()?);
    let ends = || set.edges.iter().flat_map(|edge| [&edge.from, &edge.to]);
    let has_names = ends().all(|end| names.contains(&*end.text));
    if !has_names && ends().all(|end| at_index(end).is_some()) {
        // Nodes that share a name would become one, so those keep their indices.
        if names.len() < nodes.len() {
            return;
        }
        for edge in &mut set.edges {
            for end in [&mut edge.from, &mut edge.to] {
                if let Some(node) = at_index(end) {
                    end.text = node.name.text.clone();
                }
            }
        }
    }
    set.nodes.extend(nodes.iter().map(|node| node.name.clone()));
}

/// The h that the nodes' records give.
pub fn h_table(nodes: &[ListedNode]) -> Result<Vec<Named<Amount>>, ReadError> {
    let mut table = Vec::new();
    for node in nodes {
        let is_h =
            |member: &&Member| names_h(&member.key) && matches!(member.value.kind, Kind::Number(_));
        if let Some(h) = node.members.iter().find(is_h) {
            let h = amount(number(&h.value)?.span())?;
            table.push(Named::new(node.name.span(), h));
        }
    }
    Ok(table)
}
