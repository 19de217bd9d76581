//! Writes a graph as our JSON, or as much of it as Graphviz's language can hold.

use std::collections::HashSet;
use std::io::{self, Write};

use crate::files::format::writer::{string, write_list};
use crate::model::graph::{Edge, Graph, NodeId};

/// The longer side of neato's drawing has this many inches for each node that would lie along it in a
/// square.
const INCHES_PER_NODE: f64 = 2.5;

/// Writes the members of a config that hold the graph.
pub fn write_json(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let names: Vec<String> = graph.nodes().map(|node| string(graph.name(node))).collect();
    let name = |node: NodeId| &*names[node.index()];
    let edges = graph
        .edges()
        .iter()
        .map(|&Edge { from, to, cost }| format!("[{}, {}, {cost}]", name(from), name(to)));
    let lone_nodes = graph
        .nodes()
        .filter(|&node| {
            graph.out_edges(node).is_empty() && graph.reversed_in_edges(node).is_empty()
        })
        .map(|node| format!("[{}]", name(node)));
    write_list(out, "graph", edges.chain(lone_nodes))?;
    write!(out, ",\n  \"directed\": {}", graph.is_directed())?;

    let mut named_tables = Vec::new();
    for graph in graph.using_each_h() {
        let entry = |node| Some(format!("{}: {}", name(node), graph.given_h(node)?));
        let entries = Vec::from_iter(graph.nodes().filter_map(entry)).join(", ");
        match graph.h_name() {
            Some(h_name) => named_tables.push(format!("\n    {}: {{{entries}}}", string(h_name))),
            None => write!(out, ",\n  \"h\": {{{entries}}}")?,
        }
    }
    if !named_tables.is_empty() {
        write!(
            out,
            ",\n  \"heuristics\": {{{}\n  }}",
            named_tables.join(",")
        )?;
    }
    let mut positions = Vec::new();
    for node in graph.nodes() {
        if let Some([x, y]) = graph.position(node) {
            positions.push(format!("{}: [{x}, {y}]", name(node)));
        }
    }
    if !positions.is_empty() {
        write!(out, ",\n  \"at\": {{{}}}", positions.join(", "))?;
    }
    for (key, nodes) in [("start", graph.starts()), ("end", graph.ends())] {
        let names: Vec<&str> = nodes.iter().map(|&node| name(node)).collect();
        write!(out, ",\n  \"{key}\": [{}]", names.join(", "))?;
    }
    Ok(())
}

pub fn write_dot(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let (keyword, arrow) = if graph.is_directed() {
        ("digraph", "->")
    } else {
        ("graph", "--")
    };
    writeln!(out, "{keyword} {{\n  rankdir=LR;")?;
    if let Some(scale) = units_per_inch(graph) {
        writeln!(out, "  inputscale={scale};")?;
    }
    let ends: HashSet<NodeId> = graph.ends().iter().copied().collect();
    let others = graph.nodes().filter(|node| !ends.contains(node));
    // The ends come last, so that they are read back in their own order.
    for node in others.chain(graph.ends().iter().copied()) {
        let name = in_quotes(graph.name(node));
        let attributes = node_attributes(graph, node, ends.contains(&node));
        if attributes.is_empty() {
            writeln!(out, "  {name};")?;
        } else {
            writeln!(out, "  {name} [{}];", attributes.join(", "))?;
        }
    }
    for &Edge { from, to, cost } in graph.edges() {
        let from = in_quotes(graph.name(from));
        let to = in_quotes(graph.name(to));
        // Graphviz shows the label, and networkx searches by the weight.
        writeln!(out, "  {from} {arrow} {to} [label={cost}, weight={cost}];")?;
    }
    writeln!(out, "}}")
}

fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The scale at which neato should read the positions, which it would otherwise take for inches.
fn units_per_inch(graph: &Graph) -> Option<f32> {
    let extent = |axis: usize| {
        let values = || {
            graph
                .nodes()
                .filter_map(|node| Some(graph.position(node)?[axis]))
        };
        Some(values().reduce(f64::max)? - values().reduce(f64::min)?)
    };
    let longer_side = extent(0)?.max(extent(1)?);
    let inches = INCHES_PER_NODE * (graph.node_count() as f64).sqrt().ceil();
    let scale = (longer_side / inches) as f32;
    (scale > 0.0).then_some(scale)
}

fn node_attributes(graph: &Graph, node: NodeId, is_end: bool) -> Vec<String> {
    let mut attributes = Vec::new();
    let name = graph.name(node);
    // Graphviz would take these for an entity, and for a name of its own making.
    if name.contains(['&', '%']) {
        attributes.push(format!("label={}", in_quotes(&name.replace('&', "&amp;"))));
    }
    if let Some(h) = graph.given_h(node) {
        attributes.push(format!("h={h}, xlabel=\"h={h}\""));
    }
    if let Some([x, y]) = graph.position(node) {
        // Graphviz has y up. Subtracting keeps 0 from becoming -0.
        attributes.push(format!("pos=\"{x},{}!\"", 0.0 - y));
    }
    let is_start = graph.starts().binary_search(&node).is_ok();
    let role = match (is_start, is_end) {
        (true, true) => "role=\"start end\", style=bold, peripheries=2",
        (true, false) => "role=start, style=bold",
        (false, true) => "role=end, peripheries=2",
        (false, false) => return attributes,
    };
    attributes.push(role.to_owned());
    attributes
}
