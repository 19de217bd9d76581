//! A graph's drawing, which jobs lay out for the room that it has.

use std::sync::Arc;

use ratatui::layout::Size;

use crate::model::graph::{Graph, NodeId};
use crate::model::maze::{Direction, FLOOR, Grid, Position};
use crate::present::diagram::{CellBox, CellDiagram, Embedding, Undrawable};
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;

/// The room that is kept for a drawing that is not there.
const PLACEHOLDER: (u32, u32) = (40, 8);

/// A diagram, and a grid with a cell for each of its characters, so that a camera can look at it as at a maze.
pub struct Drawing {
    pub diagram: CellDiagram,
    pub canvas: Grid,
}

impl Drawing {
    /// For the first of `rooms` that it fits, or else too large for the last.
    pub fn new(embedding: &Embedding, rooms: &[Size]) -> Result<Self, Undrawable> {
        let mut drawing = Err(Undrawable::TooTangled);
        for &room in rooms {
            let diagram = CellDiagram::new(embedding, room.width.into(), room.height.into(), true)?;
            let canvas = Grid::filled(diagram.width as u32, diagram.height as u32, FLOOR);
            drawing = canvas
                .map(|canvas| Self { diagram, canvas })
                .or(Err(Undrawable::TooLarge));
            if drawing.as_ref().is_ok_and(|drawing| drawing.fits(room)) {
                break;
            }
        }
        drawing
    }

    fn fits(&self, room: Size) -> bool {
        self.diagram.width <= room.width.into() && self.diagram.height <= room.height.into()
    }

    /// The middle of a node's box.
    pub fn centre(&self, node: NodeId) -> Option<Position> {
        let CellBox {
            x,
            y,
            width,
            height,
        } = *self.diagram.boxes.get(node.index())?;
        Some(Position::new(
            (x + width / 2) as u32,
            (y + height / 2) as u32,
        ))
    }

    /// Each node with how far it lies across and down from `at`. A character is twice as high as it is wide.
    fn offsets(&self, at: Position) -> impl Iterator<Item = (NodeId, i64, i64)> {
        (0..).map(NodeId).map_while(move |node| {
            let centre = self.centre(node)?;
            Some((
                node,
                i64::from(centre.x) - i64::from(at.x),
                2 * (i64::from(centre.y) - i64::from(at.y)),
            ))
        })
    }

    /// The node whose box is at `at`, or else the nearest that is at most `reach` columns from it.
    pub fn node_near(&self, at: Position, reach: u32) -> Option<NodeId> {
        let near = self
            .offsets(at)
            .map(|(node, dx, dy)| (dx.abs().max(dy.abs()), node));
        let nearest = near
            .filter(|&(distance, _)| distance <= reach.into())
            .min()
            .map(|(_, node)| node);
        self.diagram
            .node_at(at.x as usize, at.y as usize)
            .or(nearest)
    }

    /// Where an arrow key leads from `node`.
    pub fn node_towards(&self, node: NodeId, direction: Direction) -> Option<NodeId> {
        let (x, y) = direction.delta();
        let remoteness = |(node, dx, dy): (NodeId, i64, i64)| {
            let (along, aside) = (
                dx * i64::from(x) + dy * i64::from(y),
                dx * i64::from(y) + dy * i64::from(x),
            );
            (along > 0).then_some((along.pow(2) + 4 * aside.pow(2), node))
        };
        self.offsets(self.centre(node)?)
            .filter_map(remoteness)
            .min()
            .map(|(_, node)| node)
    }
}

/// What a drawing is asked to suit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brief {
    /// While this stays the same, a drawing that still fits is kept, so that the nodes hold still.
    pub occasion: (Size, usize, bool),
    /// From the one that leaves most to the rest of the screen, to all that can be had.
    pub rooms: Vec<Size>,
}

type Made = Result<(Arc<Embedding>, Drawing), Undrawable>;

pub struct Figure {
    graph: Graph,
    embedding: Option<Arc<Embedding>>,
    /// The oldest first. The one on screen stays until another is ready.
    made: Vec<(Brief, Drawing)>,
    shown: usize,
    pub refusal: Option<Undrawable>,
    asked: Option<Brief>,
    task: Option<Task<Made>>,
    placeholder: Grid,
}

impl Figure {
    pub fn new(graph: &Graph) -> Option<Self> {
        Some(Self {
            graph: graph.clone(),
            embedding: None,
            made: Vec::new(),
            shown: 0,
            refusal: None,
            asked: None,
            task: None,
            placeholder: Grid::filled(PLACEHOLDER.0, PLACEHOLDER.1, FLOOR).ok()?,
        })
    }

    /// Whether it serves for `graph`, whose starts and ends may be others.
    pub fn is_of(&self, graph: &Graph) -> bool {
        self.graph.clone().with_points(graph.starts(), graph.ends()) == *graph
    }

    pub fn drawing(&self) -> Option<&Drawing> {
        self.made.get(self.shown).map(|(_, drawing)| drawing)
    }

    pub fn canvas(&self) -> &Grid {
        self.drawing()
            .map_or(&self.placeholder, |drawing| &drawing.canvas)
    }

    /// Shows a drawing that suits `brief`, or sets about making one. Says whether what it shows has changed.
    pub fn settle(&mut self, brief: Brief, cx: &mut Context) -> bool {
        let (mut is_new, before) = (false, self.shown);
        match Task::finish(&mut self.task).and_then(|made| Some((made, self.asked.take()?))) {
            Some((Ok((embedding, drawing)), asked)) => {
                self.made
                    .retain(|(other, _)| other.occasion == asked.occasion);
                (self.embedding, self.shown, is_new) = (Some(embedding), self.made.len(), true);
                self.made.push((asked, drawing));
            }
            // One that could be drawn for another room is kept.
            Some((Err(refusal), _)) => self.refusal = Some(refusal),
            None => {}
        }
        let fits = |drawing: &Drawing| brief.rooms.last().is_some_and(|&room| drawing.fits(room));
        let suits = |(other, drawing): &(Brief, Drawing)| {
            *other == brief || other.occasion == brief.occasion && fits(drawing)
        };
        if let Some(index) = self.made.iter().position(suits) {
            (self.shown, self.asked, self.task) = (index, None, None);
        } else if self.refusal.is_none() && self.asked.as_ref() != Some(&brief) {
            let (graph, embedding, rooms) = (
                self.graph.clone(),
                self.embedding.clone(),
                brief.rooms.clone(),
            );
            let make = move || {
                let embedding =
                    embedding.map_or_else(|| Embedding::of(&graph).map(Arc::new), Ok)?;
                Drawing::new(&embedding, &rooms).map(|drawing| (embedding, drawing))
            };
            (self.task, self.asked) = (
                Some(cx.spawn_in_turn(std::iter::once_with(make).map(Some))),
                Some(brief),
            );
        }
        is_new || self.shown != before
    }
}
