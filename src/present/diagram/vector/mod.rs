//! A diagram in pixels, for exported pictures and worksheets.
//!
//! [`VectorDiagram::new`] scales the embedding and draws the `nodes`, the `lines` between them and
//! the `labels` of their costs. If anything does not fit, it tries again at a larger scale.
//!
//! Sizes follow the text: `char_size` is the size of one character, and an *em* is its height.

mod labels;
mod lines;
mod nodes;

pub use labels::TextLabel;
pub use nodes::{NodeNumbers, VectorNode};

use super::embedding::Embedding;
use super::geometry::{DiagramPoint, Rect, xy};
use super::limits::Undrawable;
use crate::model::graph::DrawnEdge;
use labels::CostPlacer;

/// The space between neighbouring nodes at the first scale, in ems. Across, a cost's width is added.
const FIRST_GAP: DiagramPoint = xy(3.5, 3.0);
const MAX_ATTEMPTS: usize = 10;
const GROWTH_PER_ATTEMPT: f64 = 1.2;
/// The multiples of the first scale that are tried along each axis, to suit a drawing to a page.
const FITTING_FACTORS: [f64; 10] = [0.35, 0.42, 0.5, 0.58, 0.66, 0.75, 0.85, 1.0, 1.2, 1.45];

/// An edge's line, with its arrowhead and its cost.
#[derive(Clone, Debug, PartialEq)]
pub struct VectorEdge {
    pub drawn: DrawnEdge,
    /// A polyline from the first node's outline to the second's, or to the base of the arrowhead.
    pub line: Vec<DiagramPoint>,
    /// A triangle, with its tip first.
    pub arrowhead: Option<[DiagramPoint; 3]>,
    /// The edge's cost, which no line touches. It is left out if every edge costs 1.
    pub cost: Option<TextLabel>,
}

/// A graph's drawing. It lies between 0,0 and its size, with a margin.
#[derive(Clone, Debug, PartialEq)]
pub struct VectorDiagram {
    pub width: f64,
    pub height: f64,
    /// One shape for each node of the graph, in order.
    pub nodes: Vec<VectorNode>,
    pub edges: Vec<VectorEdge>,
}

impl VectorDiagram {
    /// Draws a diagram for characters of this size, as large as it must be for all to be legible.
    pub fn new(
        embedding: &Embedding,
        char_width: f64,
        char_height: f64,
        numbers: NodeNumbers,
    ) -> Result<Self, Undrawable> {
        let char_size = xy(char_width, char_height);
        let em = char_height;
        let mut scale = first_scale(embedding, char_size, numbers);
        for _ in 0..MAX_ATTEMPTS {
            let nodes = nodes::draw(embedding, char_size, numbers, scale);
            if are_apart(&nodes, em / 2.0)
                && let Some(edges) = draw_edges(embedding, &nodes, char_size)
            {
                return Ok(Self::with_margin(nodes, edges, em));
            }
            scale = scale * GROWTH_PER_ATTEMPT;
        }
        Err(Undrawable::TooTangled)
    }

    /// The diagram whose text is largest when it is scaled to fit a page of this shape. Its nodes
    /// stand as close as they legibly can. Unless it is a map, it is stretched along one axis, and
    /// it may run down the page in place of across.
    pub fn fitted_to(
        page: DiagramPoint,
        embedding: &Embedding,
        char_size: DiagramPoint,
        numbers: NodeNumbers,
    ) -> Option<Self> {
        let first = first_scale(embedding, char_size, numbers);
        let is_map = embedding.is_given.contains(&true);
        let em = char_size.y;
        let mut scales = Vec::new();
        for across in FITTING_FACTORS {
            for down in FITTING_FACTORS {
                if !is_map || across == down {
                    scales.push(xy(first.x * across, first.y * down));
                }
            }
        }
        let transposed = embedding.transposed();
        let mut candidates = Vec::new();
        for embedding in std::iter::once(embedding).chain(&transposed) {
            for &scale in &scales {
                candidates.push(nodes::draw(embedding, char_size, numbers, scale));
            }
        }
        candidates.retain(|nodes| are_apart(nodes, em));
        let pages_taken = |nodes: &[VectorNode]| {
            let bounds = Rect::around(nodes.iter().flat_map(|node| node.rect.opposite_corners()));
            (bounds.half_size.x / page.x).max(bounds.half_size.y / page.y)
        };
        candidates.sort_by(|a, b| pages_taken(a).total_cmp(&pages_taken(b)));
        candidates.into_iter().find_map(|nodes| {
            let edges = draw_edges(embedding, &nodes, char_size)?;
            Some(Self::with_margin(nodes, edges, em))
        })
    }

    /// Moves the drawing to 0,0, leaving `margin` on every side.
    fn with_margin(mut nodes: Vec<VectorNode>, mut edges: Vec<VectorEdge>, margin: f64) -> Self {
        let node_rects = nodes.iter().map(|node| node.rect);
        let cost_rects = edges
            .iter()
            .filter_map(|edge| Some(edge.cost.as_ref()?.rect));
        let corners = node_rects
            .chain(cost_rects)
            .flat_map(Rect::opposite_corners);
        let line_points = edges.iter().flat_map(|edge| edge.line.iter().copied());
        let frame = Rect::around(corners.chain(line_points)).grown(margin);

        let shift = |point: &mut DiagramPoint| *point = *point - frame.top_left();
        for node in &mut nodes {
            for label in node.name.iter_mut().chain(&mut node.h) {
                shift(&mut label.rect.centre);
            }
            shift(&mut node.rect.centre);
            if let Some(centre) = &mut node.g_centre {
                shift(centre);
            }
        }
        for edge in &mut edges {
            edge.line.iter_mut().for_each(shift);
            if let Some(arrowhead) = &mut edge.arrowhead {
                arrowhead.iter_mut().for_each(shift);
            }
            if let Some(cost) = &mut edge.cost {
                shift(&mut cost.rect.centre);
            }
        }
        Self {
            width: (frame.half_size.x * 2.0).ceil(),
            height: (frame.half_size.y * 2.0).ceil(),
            nodes,
            edges,
        }
    }
}

/// The pixels per unit of the embedding to try first: room for the largest node and the widest cost.
fn first_scale(
    embedding: &Embedding,
    char_size: DiagramPoint,
    numbers: NodeNumbers,
) -> DiagramPoint {
    // At scale 0 all nodes lie on top of each other, so their bounding box is the largest size.
    let stacked = nodes::draw(embedding, char_size, numbers, DiagramPoint::default());
    let largest = Rect::around(stacked.iter().flat_map(|node| node.rect.opposite_corners()));
    let edges = embedding.edges.iter();
    let widest_cost = edges.map(|drawn| drawn.edge.cost.to_string().len()).max();
    let cost_width = widest_cost.unwrap_or(0) as f64 * char_size.x;

    let em = char_size.y;
    let scale = largest.half_size * 2.0 + xy(FIRST_GAP.x * em + cost_width, FIRST_GAP.y * em);
    if embedding.is_given.contains(&true) {
        // Given positions may be a map, which must not be stretched.
        let larger = scale.x.max(scale.y);
        xy(larger, larger)
    } else {
        scale
    }
}

/// Whether each two nodes are at least `clearance` apart.
fn are_apart(nodes: &[VectorNode], clearance: f64) -> bool {
    nodes.iter().enumerate().all(|(index, node)| {
        nodes[..index]
            .iter()
            .all(|earlier| !earlier.rect.grown(clearance).overlaps(node.rect))
    })
}

/// Draws every edge, or returns `None` if some line or cost has no room.
fn draw_edges(
    embedding: &Embedding,
    nodes: &[VectorNode],
    char_size: DiagramPoint,
) -> Option<Vec<VectorEdge>> {
    let em = char_size.y;
    let edges = &embedding.edges;
    let polylines = lines::draw(edges, nodes, em)?;
    let arrowheads: Vec<Option<[DiagramPoint; 3]>> = edges
        .iter()
        .zip(&polylines)
        .map(|(edge, line)| edge.is_one_way.then(|| lines::arrowhead(line, em)))
        .collect();

    let node_rects = nodes.iter().map(|node| node.rect);
    let arrowhead_rects = arrowheads.iter().flatten().map(|&head| Rect::around(head));
    let mut costs = CostPlacer {
        lines: &polylines,
        obstacles: node_rects.chain(arrowhead_rects).collect(),
        char_size,
    };

    let shows_costs = !embedding.graph.has_unit_costs();
    let mut vector_edges = Vec::new();
    for (index, &drawn) in edges.iter().enumerate() {
        let cost = if shows_costs {
            Some(costs.place(&drawn.edge.cost.to_string(), index)?)
        } else {
            None
        };
        let arrowhead = arrowheads[index];
        let mut line = polylines[index].clone();
        if let Some(arrowhead) = arrowhead {
            lines::end_at_base(&mut line, arrowhead);
        }
        vector_edges.push(VectorEdge {
            drawn,
            line,
            arrowhead,
            cost,
        });
    }
    Some(vector_edges)
}
