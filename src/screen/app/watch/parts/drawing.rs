//! A graph laid out in characters, and finding its nodes and edges by their position.

use std::borrow::Cow;

use ratatui::layout::Size;

use super::graph_number::GraphNumber;
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::{Direction, FLOOR, Grid, Position};
use crate::present::diagram::{CellDiagram, Embedding, PinnedNode, Undrawable};

/// A character is about this many times as high as it is wide.
const CHARACTER_ASPECT: i64 = 2;
/// For an arrow key, distance to the side counts this many times as much as distance ahead.
const SIDEWAYS_PENALTY: i64 = 2;

/// A graph's diagram, ready to be panned and zoomed.
#[derive(Clone)]
pub struct GraphDrawing {
    pub diagram: CellDiagram,
    /// A blank grid with a cell for each character of the diagram, so that the camera which looks
    /// at mazes can look at the diagram too.
    pub canvas: Grid,
}

/// How far one position lies from another. Both distances are in widths of a character.
#[derive(Clone, Copy)]
struct CellOffset {
    across: i64,
    down: i64,
}

impl CellOffset {
    fn between(origin: Position, to: Position) -> Self {
        Self {
            across: i64::from(to.x) - i64::from(origin.x),
            down: CHARACTER_ASPECT * (i64::from(to.y) - i64::from(origin.y)),
        }
    }

    fn distance(self) -> i64 {
        self.across.abs().max(self.down.abs())
    }

    /// How far an arrow key would have to reach, unless the offset leads the other way.
    fn reach_towards(self, direction: Direction) -> Option<i64> {
        let (dx, dy) = direction.delta();
        let ahead = self.across * i64::from(dx) + self.down * i64::from(dy);
        let sideways = self.across * i64::from(dy) + self.down * i64::from(dx);
        (ahead > 0).then(|| ahead.pow(2) + (SIDEWAYS_PENALTY * sideways).pow(2))
    }
}

/// Of `items` at their positions, the one to which an arrow key leads: the nearest on that side.
pub fn nearest_towards<T>(
    items: impl Iterator<Item = (T, Position)>,
    origin: Position,
    direction: Direction,
) -> Option<T> {
    let with_reach = |(item, at)| {
        Some((
            item,
            CellOffset::between(origin, at).reach_towards(direction)?,
        ))
    };
    let (nearest, _) = items
        .filter_map(with_reach)
        .min_by_key(|&(_, reach)| reach)?;
    Some(nearest)
}

impl GraphDrawing {
    /// Lays the graph out for the first of `rooms` that it fits in. If it fits in none, the result
    /// is the layout for the last room, which overflows that room.
    pub fn new(embedding: &Embedding, rooms: &[Size]) -> Result<Self, Undrawable> {
        let mut last_attempt = Err(Undrawable::TooTangled);
        for &room in rooms {
            let diagram = CellDiagram::new(embedding, room.width.into(), room.height.into(), true)?;
            let Some(drawing) = Self::of(diagram) else {
                last_attempt = Err(Undrawable::TooLarge);
                continue;
            };
            if drawing.fits(room) {
                return Ok(drawing);
            }
            last_attempt = Ok(drawing);
        }
        if let Some(room) = rooms.last()
            && let Some(squeezed) =
                CellDiagram::of_squeezed_tree(embedding, room.width.into(), room.height.into())
            && let Some(drawing) = Self::of(squeezed)
        {
            return Ok(drawing);
        }
        last_attempt
    }

    fn of(diagram: CellDiagram) -> Option<Self> {
        let canvas = Grid::filled(diagram.width as u32, diagram.height as u32, FLOOR).ok()?;
        Some(Self { diagram, canvas })
    }

    /// The drawing of `graph` after a change, in which as little as possible has moved. There is
    /// none if the graph must be laid out afresh.
    pub fn revised(&self, graph: &Graph, room: Size, pins: &[PinnedNode]) -> Option<Self> {
        let width = room.width.into();
        let height = room.height.into();
        Self::of(self.diagram.revised(graph, width, height, pins)?)
    }

    /// The same drawing with the numbers of `graph`, which may have other costs or another h.
    pub fn showing(&self, graph: &Graph) -> Option<Cow<'_, Self>> {
        let diagram = match self.diagram.showing(graph) {
            Some(Cow::Borrowed(_)) => return Some(Cow::Borrowed(self)),
            Some(Cow::Owned(diagram)) => diagram,
            None => self.diagram.revised(graph, 0, 0, &[])?,
        };
        Self::of(diagram).map(Cow::Owned)
    }

    pub(super) fn fits(&self, room: Size) -> bool {
        self.diagram.width <= room.width.into() && self.diagram.height <= room.height.into()
    }

    /// The middle of a node's box.
    pub fn centre(&self, node: NodeId) -> Option<Position> {
        let node_box = self.diagram.boxes.get(node.index())?;
        let x = node_box.x + node_box.width / 2;
        let y = node_box.y + node_box.height / 2;
        Some(Position::new(x as u32, y as u32))
    }

    fn centres(&self) -> impl Iterator<Item = (NodeId, Position)> {
        (0..)
            .map(NodeId)
            .map_while(|node| Some((node, self.centre(node)?)))
    }

    /// The node whose box covers `at`, or else the nearest node within `reach` columns.
    pub fn node_near(&self, at: Position, reach: u32) -> Option<NodeId> {
        if let Some(node) = self.diagram.node_at(at.x as usize, at.y as usize) {
            return Some(node);
        }
        self.centres()
            .map(|(node, centre)| (node, CellOffset::between(at, centre).distance()))
            .filter(|&(_, distance)| distance <= i64::from(reach))
            .min_by_key(|&(_, distance)| distance)
            .map(|(node, _)| node)
    }

    /// The node to which an arrow key leads from `node`.
    pub fn node_towards(&self, node: NodeId, direction: Direction) -> Option<NodeId> {
        nearest_towards(self.centres(), self.centre(node)?, direction)
    }

    /// The cost of the nearest edge whose line or label is within `reach` columns of `at`.
    pub fn cost_near(&self, at: Position, reach: u32) -> Option<GraphNumber> {
        let rows = reach / CHARACTER_ASPECT as u32;
        let mut found = Vec::new();
        for y in at.y.saturating_sub(rows)..=at.y + rows {
            for x in at.x.saturating_sub(reach)..=at.x + reach {
                if let Some(edge) = self.diagram.edge_at(x as usize, y as usize) {
                    found.push((
                        CellOffset::between(at, Position::new(x, y)).distance(),
                        edge,
                    ));
                }
            }
        }
        let (_, edge) = found.into_iter().min()?;
        Some(self.diagram.edges[edge].into())
    }

    /// Every node's h and then every edge's cost, each with where it is written.
    pub fn numbers(&self) -> impl Iterator<Item = (GraphNumber, Position)> {
        let estimates = self.centres().map(|(node, at)| (GraphNumber::H(node), at));
        let costs = self
            .diagram
            .edges
            .iter()
            .enumerate()
            .filter_map(|(index, &drawn)| {
                let (x, y) = self.diagram.edge_middle(index)?;
                Some((drawn.into(), Position::new(x as u32, y as u32)))
            });
        estimates.chain(costs)
    }

    pub fn position_of_number(&self, wanted: GraphNumber) -> Option<Position> {
        let (_, at) = self.numbers().find(|&(number, _)| number == wanted)?;
        Some(at)
    }
}
