//! A graph laid out in characters, and finding its nodes by their position.

use std::borrow::Cow;

use ratatui::layout::Size;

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

/// How far a node lies from some position. Both distances are in widths of a character.
struct NodeOffset {
    node: NodeId,
    across: i64,
    down: i64,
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
    pub fn showing(&self, graph: &Graph) -> Cow<'_, Self> {
        match self.diagram.showing(graph) {
            Cow::Borrowed(_) => Cow::Borrowed(self),
            Cow::Owned(diagram) => Cow::Owned(Self {
                diagram,
                canvas: self.canvas.clone(),
            }),
        }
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

    fn offsets_from(&self, origin: Position) -> impl Iterator<Item = NodeOffset> {
        (0..).map(NodeId).map_while(move |node| {
            let centre = self.centre(node)?;
            Some(NodeOffset {
                node,
                across: i64::from(centre.x) - i64::from(origin.x),
                down: CHARACTER_ASPECT * (i64::from(centre.y) - i64::from(origin.y)),
            })
        })
    }

    /// The node whose box covers `at`, or else the nearest node within `reach` columns.
    pub fn node_near(&self, at: Position, reach: u32) -> Option<NodeId> {
        if let Some(node) = self.diagram.node_at(at.x as usize, at.y as usize) {
            return Some(node);
        }
        let distance = |offset: &NodeOffset| offset.across.abs().max(offset.down.abs());
        self.offsets_from(at)
            .filter(|offset| distance(offset) <= i64::from(reach))
            .min_by_key(distance)
            .map(|offset| offset.node)
    }

    /// The node to which an arrow key leads from `node`: the nearest one on that side.
    pub fn node_towards(&self, node: NodeId, direction: Direction) -> Option<NodeId> {
        let (dx, dy) = direction.delta();
        let ahead = |to: &NodeOffset| to.across * i64::from(dx) + to.down * i64::from(dy);
        let sideways = |to: &NodeOffset| to.across * i64::from(dy) + to.down * i64::from(dx);
        self.offsets_from(self.centre(node)?)
            .filter(|offset| ahead(offset) > 0)
            .min_by_key(|offset| {
                ahead(offset).pow(2) + (SIDEWAYS_PENALTY * sideways(offset)).pow(2)
            })
            .map(|offset| offset.node)
    }
}
