//! Works out what has become of each node and line between two versions of a graph.

use std::collections::HashMap;

use super::heading::CellPos;
use super::positions::given_centre;
use crate::model::graph::{DrawnEdge, Graph, NodeId};

/// A graph in which more nodes than this have come or gone at once is better laid out afresh.
const MAX_CHANGED_NODES: usize = 4;

/// For each node of `graph`, the node of `earlier` that it was. Nodes are known by their names, but
/// if just one name has gone and one has come, that node has been renamed.
///
/// There is no answer if the graphs have too little in common.
pub(super) fn earlier_nodes(earlier: &Graph, graph: &Graph) -> Option<Vec<Option<NodeId>>> {
    let by_name: HashMap<&str, NodeId> = earlier
        .nodes()
        .map(|node| (earlier.name(node), node))
        .collect();
    let mut sources: Vec<Option<NodeId>> = graph
        .nodes()
        .map(|node| by_name.get(graph.name(node)).copied())
        .collect();
    let new_count = sources.iter().filter(|source| source.is_none()).count();
    if new_count == 1 && earlier.node_count() == graph.node_count() {
        let gone = earlier.nodes().find(|&node| !sources.contains(&Some(node)));
        for source in &mut sources {
            *source = source.or(gone);
        }
        return Some(sources);
    }
    let kept_count = graph.node_count() - new_count;
    let gone_count = earlier.node_count() - kept_count;
    (kept_count > 0 && new_count + gone_count <= MAX_CHANGED_NODES).then_some(sources)
}

/// The index in `earlier` of the line that `drawn` was, if it still has the same arrow or none.
pub(super) fn earlier_edge(
    earlier: &[DrawnEdge],
    drawn: DrawnEdge,
    sources: &[Option<NodeId>],
) -> Option<usize> {
    let from = sources[drawn.edge.from.index()]?;
    let to = sources[drawn.edge.to.index()]?;
    earlier.iter().position(|old| {
        let is_forwards = old.edge.from == from && old.edge.to == to;
        let is_backwards = old.edge.from == to && old.edge.to == from;
        old.is_one_way == drawn.is_one_way && (is_forwards || (is_backwards && !old.is_one_way))
    })
}

/// For each node, the cell of the earlier diagram at which the graph's own positions put it.
/// `centres` are where the nodes were.
///
/// Positions are measured from anywhere, so they are lined up by the offset that most nodes share.
/// If no offset suits half the nodes, the positions are not this diagram's.
pub(super) fn centres_from_positions(
    graph: &Graph,
    centres: &[Option<CellPos>],
) -> Option<Vec<Option<CellPos>>> {
    let offset_of = |node: NodeId| {
        let given = given_centre(graph, node)?;
        Some(centres[node.index()]?.shifted(given.negated()))
    };
    let offsets: Vec<CellPos> = graph.nodes().filter_map(offset_of).collect();
    let support = |offset: &CellPos| offsets.iter().filter(|&other| other == offset).count();
    let offset = offsets.iter().copied().max_by_key(support)?;
    if 2 * support(&offset) < centres.iter().flatten().count() {
        return None;
    }
    let centre = |node| Some(given_centre(graph, node)?.shifted(offset));
    Some(graph.nodes().map(centre).collect())
}
