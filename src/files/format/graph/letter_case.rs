//! Names that differ only by case, such as `Arad` and `arad`: one node, or two?

use std::collections::HashMap;

use crate::files::format::error::quoted;
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::graph::{DuplicateEdge, Graph, GraphBuilder, GraphError};

/// Whether names that differ only by case are to be one node. If there are such names and no option
/// says, the error is that question.
pub fn is_ignored<'a>(
    names: impl Iterator<Item = &'a str>,
    options: &ReadOptions,
) -> Result<bool, ReadError> {
    if let Some(is_ignored) = options.ignore_case {
        return Ok(is_ignored);
    }
    let mut spellings: Vec<(String, &str)> =
        names.map(|name| (name.to_lowercase(), name)).collect();
    spellings.sort_unstable();
    let Some(twins) = spellings.windows(2).find(|pair| pair[0].0 == pair[1].0) else {
        return Ok(false);
    };
    let both = format!("{} and {}", quoted(twins[0].1), quoted(twins[1].1));
    let candidate = |is_ignored: bool, nodes: &str| {
        Candidate::new(format!("{both} are {nodes}"), move || Ok(is_ignored))
            .with_flag("ignore-case", is_ignored)
    };
    let candidates = vec![candidate(true, "one node"), candidate(false, "two nodes")];
    Ok(weigh(candidates, bool::eq)?.value)
}

/// The one spelling of each name: the first that an edge has.
pub struct Spellings {
    by_lowercase: HashMap<String, String>,
}

impl Spellings {
    pub fn of(graph: &Graph) -> Self {
        let in_edges = graph.edges().iter().flat_map(|edge| [edge.from, edge.to]);
        let mut by_lowercase = HashMap::new();
        for node in in_edges.chain(graph.nodes()) {
            let name = graph.name(node);
            by_lowercase
                .entry(name.to_lowercase())
                .or_insert_with(|| name.to_owned());
        }
        Self { by_lowercase }
    }

    pub fn spell<'a>(&'a self, name: &'a str) -> &'a str {
        self.by_lowercase
            .get(&name.to_lowercase())
            .map_or(name, String::as_str)
    }

    /// The edges and nodes of `graph`, with one node for all the spellings of a name.
    pub fn merge(&self, graph: &Graph) -> Result<(Graph, Vec<DuplicateEdge>), GraphError> {
        let names: Vec<&str> = graph
            .nodes()
            .map(|node| self.spell(graph.name(node)))
            .collect();
        let mut builder = GraphBuilder::default();
        for edge in graph.edges() {
            builder.add_edge(names[edge.from.index()], names[edge.to.index()], edge.cost)?;
        }
        for name in names {
            builder.add_node(name)?;
        }
        builder.build(graph.is_directed())
    }
}
