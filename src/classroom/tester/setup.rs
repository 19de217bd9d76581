//! One way to understand a sample, with the means to write other problems in its place.

use std::ops::Range;

use super::case::Case;
use super::mazes::PointSource;
use crate::model::graph::{Amount, Graph, NodeId};
use crate::search::{Options, Problem};

/// A cost this high in a matrix means that there is no edge.
const MIN_MISSING_COST: f64 = 999.0;

/// Writes problems as some sample is written.
pub trait CaseWriter: Send + Sync {
    /// The case for `problem`, unless the sample's form cannot express that problem.
    fn write(&self, problem: &Problem) -> Option<Case>;
}

/// One reading of a sample. A sample may have several, and the program's own answers choose among them.
pub struct Setup {
    pub sample: Case,
    pub writer: Box<dyn CaseWriter>,
    /// How the starts are given, and the ends.
    pub given: [PointSource; 2],
    /// Whether the points may go anywhere, even if the sample has them in its corners.
    pub has_free_points: bool,
    /// Whether the sample says which of x and y comes first.
    pub names_axes: bool,
    /// Whether the sample names no end, so that the program may visit every node.
    pub may_traverse: bool,
    /// Whether the source has other numbers that may be the sample's size or points.
    pub may_be_built_in: bool,
    /// The search options that the sample itself sets.
    pub options: Options,
    /// How the sample was read, as a sentence, if that was a choice.
    pub summary: Option<String>,
    /// Why a failure might not be the program's fault.
    pub doubt: Option<SetupDoubt>,
    /// The flags that choose this reading, if it goes against those that were given.
    pub corrected_flags: Option<String>,
}

/// Something in the sample that could not be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupDoubt {
    /// The file has numbers that may be its points.
    UnreadNumbers,
    /// The source names other points too, which a new problem may cut off or which the program may avoid.
    OtherQueries,
    /// The source has a table that may be h or costs, and that was not rewritten.
    UnreadTable,
}

impl Setup {
    pub fn new(sample: Case, writer: impl CaseWriter + 'static, given: [PointSource; 2]) -> Self {
        Self {
            sample,
            writer: Box::new(writer),
            given,
            has_free_points: false,
            names_axes: false,
            may_traverse: false,
            may_be_built_in: false,
            options: Options::default(),
            summary: None,
            doubt: None,
            corrected_flags: None,
        }
    }
}

/// New text for a part of a sample.
#[derive(Clone)]
pub struct Replacement {
    pub span: Range<usize>,
    pub text: String,
}

impl Replacement {
    pub fn new(span: &Range<usize>, text: impl ToString) -> Self {
        Self {
            span: span.clone(),
            text: text.to_string(),
        }
    }
}

/// `text` with the replacements made, unless they overlap.
pub fn spliced(text: &str, mut replacements: Vec<Replacement>) -> Option<String> {
    replacements.sort_by_key(|replacement| replacement.span.start);
    let mut result = String::new();
    let mut done = 0;
    for replacement in replacements {
        result.push_str(text.get(done..replacement.span.start)?);
        result.push_str(&replacement.text);
        done = replacement.span.end;
    }
    Some(result + text.get(done..)?)
}

/// The cost in a cell of an adjacency matrix, unless the cell means that there is no edge.
pub fn matrix_cost(cell: &str) -> Option<Amount> {
    cell.parse::<Amount>()
        .ok()
        .filter(|&cost| cost != Amount::ZERO && cost.to_f64() < MIN_MISSING_COST)
}

/// The nodes that can be reached from `start`, in order of name.
pub fn reachable(graph: &Graph, start: NodeId) -> Vec<NodeId> {
    let mut is_reached = vec![false; graph.node_count()];
    let mut frontier = vec![start];
    while let Some(node) = frontier.pop() {
        if !std::mem::replace(&mut is_reached[node.index()], true) {
            frontier.extend(graph.out_edges(node).iter().map(|edge| edge.to));
        }
    }
    graph
        .nodes()
        .filter(|node| is_reached[node.index()])
        .collect()
}

/// Whether a graph's start leads to every node, or is meant to have no way out at all.
pub fn reaches_all(graph: &Graph) -> bool {
    let reached = reachable(graph, graph.starts()[0]);
    reached.len() == graph.node_count() || !graph.ends().iter().any(|end| reached.contains(end))
}
