//! A graph as our JSON, or as much of it as Graphviz's language can hold.

use std::io::{self, Write};

use crate::files::format::writer::{string, write_list};
use crate::model::graph::{Edge, Graph, NodeId};

pub fn write_json(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let names: Vec<String> = graph.nodes().map(|node| string(graph.name(node))).collect();
    let name = |node: NodeId| &*names[node.index()];
    let edges = graph
        .edges()
        .iter()
        .map(|&Edge { from, to, cost }| format!("[{}, {}, {cost}]", name(from), name(to)));
    let lone = graph.nodes().filter(|&node| {
        graph.out_edges(node).is_empty() && graph.reversed_in_edges(node).is_empty()
    });
    write_list(
        out,
        "graph",
        edges.chain(lone.map(|node| format!("[{}]", name(node)))),
    )?;
    write!(out, ",\n  \"directed\": {}", graph.is_directed())?;
    let h = graph
        .nodes()
        .filter_map(|node| Some(format!("{}: {}", name(node), graph.given_h(node)?)));
    let at = graph.nodes().filter_map(|node| {
        graph
            .position(node)
            .map(|[x, y]| format!("{}: [{x}, {y}]", name(node)))
    });
    for (key, table) in [("h", h.collect::<Vec<_>>()), ("at", at.collect())] {
        if !table.is_empty() {
            write!(out, ",\n  \"{key}\": {{{}}}", table.join(", "))?;
        }
    }
    [("start", graph.starts()), ("end", graph.ends())]
        .into_iter()
        .try_for_each(|(key, nodes)| {
            write!(
                out,
                ",\n  \"{key}\": [{}]",
                nodes
                    .iter()
                    .map(|&node| name(node))
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        })
}

pub fn write_dot(graph: &Graph, out: &mut dyn Write) -> io::Result<()> {
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    let name = |node| quoted(graph.name(node));
    let (kind, arrow) = if graph.is_directed() {
        ("digraph", "->")
    } else {
        ("graph", "--")
    };
    writeln!(out, "{kind} {{\n  rankdir=LR;")?;
    let mut is_end = vec![false; graph.node_count()];
    graph
        .ends()
        .iter()
        .for_each(|end| is_end[end.index()] = true);
    // The ends come last, in their own order.
    for node in graph
        .nodes()
        .filter(|node| !is_end[node.index()])
        .chain(graph.ends().iter().copied())
    {
        let role = match (
            graph.starts().binary_search(&node).is_ok(),
            is_end[node.index()],
        ) {
            (true, true) => Some("role=\"start end\", style=bold, peripheries=2"),
            (true, false) => Some("role=start, style=bold"),
            (false, true) => Some("role=end, peripheries=2"),
            (false, false) => None,
        };
        let text = graph.name(node);
        let attributes = [
            // Graphviz would take these for an entity, and for a name of its own making.
            text.contains(['&', '%'])
                .then(|| format!("label={}", quoted(&text.replace('&', "&amp;")))),
            graph
                .given_h(node)
                .map(|h| format!("h={h}, xlabel=\"h={h}\"")),
            graph
                .position(node)
                .map(|[x, y]| format!("pos=\"{x},{}!\"", 0.0 - y)),
            role.map(str::to_owned),
        ];
        match attributes
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(", ")
        {
            none if none.is_empty() => writeln!(out, "  {};", name(node))?,
            attributes => writeln!(out, "  {} [{attributes}];", name(node))?,
        }
    }
    for &Edge { from, to, cost } in graph.edges() {
        writeln!(out, "  {} {arrow} {} [label={cost}];", name(from), name(to))?;
    }
    writeln!(out, "}}")
}
