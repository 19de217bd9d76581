//! How each kind of space is drawn, and where its places lie under a camera.
//!
//! A camera looks at a grid. A maze is such a grid itself, and each cell is its own position. A
//! graph's drawing has a grid with a cell for each character, and a node is the middle of its box.

use ratatui::layout::{Position as ScreenPosition, Size};

use super::drawing::GraphDrawing;
use super::drawing_cache::DrawingCache;
use crate::model::graph::Graph;
use crate::model::maze::FLOOR;
use crate::model::maze::{Grid, Position};
use crate::present::diagram::Undrawable;
use crate::present::scene::walked_cell;
use crate::screen::app::camera::{Camera, CellDetail, Zoom};
use crate::screen::app::context::Appearance;
use crate::screen::app::viewport::{ViewedGrid, Viewport};
use crate::search::{Place, Problem, Run};

/// Nodes are hard to hit in a shrunk drawing, so a click reaches this many columns further for each
/// level of shrinking.
const CLICK_REACH_PER_SCALE: u32 = 4;
/// The room for four small boards side by side, on three levels of the search tree.
const MIN_CARDS_SIZE: Size = Size::new(46, 14);

/// How the lanes draw the space that they search.
pub enum SpaceView {
    /// As the cells of a maze.
    Cells(Grid),
    /// As boxes joined by lines.
    Nodes(Box<DrawingCache>),
    /// As cards for a few states, which fit themselves to the lane. No camera looks at the grid,
    /// which only tells the layout how much room is needed.
    Cards(Grid),
}

impl SpaceView {
    pub fn of(problem: &Problem) -> Self {
        match problem {
            Problem::Maze(maze) => Self::Cells(maze.grid().clone()),
            Problem::Graph(graph) => Self::Nodes(Box::new(DrawingCache::new(graph))),
            Problem::Puzzle(puzzle) => match puzzle.maze() {
                Some(maze) => Self::Cells(maze.grid().clone()),
                None => Self::Cards(
                    Grid::filled(
                        MIN_CARDS_SIZE.width.into(),
                        MIN_CARDS_SIZE.height.into(),
                        FLOOR,
                    )
                    .expect("the size is a valid constant"),
                ),
            },
        }
    }

    /// Switches to `problem`. A changed graph keeps as much of its drawing as it can.
    pub fn switch_to(&mut self, problem: &Problem) {
        if let Self::Nodes(cache) = self
            && let Some(graph) = problem.graph()
        {
            cache.revise(graph);
            return;
        }
        *self = Self::of(problem);
    }

    /// Offers the editor's `drawing` of `graph`, so that closing the editor moves no node.
    pub fn offer_drawing(&mut self, graph: &Graph, drawing: &GraphDrawing) {
        if let Self::Nodes(cache) = self {
            cache.offer(graph, drawing);
        }
    }

    /// A graph's drawing, once it has been laid out.
    pub fn drawing(&self) -> Option<&GraphDrawing> {
        match self {
            Self::Cells(_) | Self::Cards(_) => None,
            Self::Nodes(cache) => cache.drawing(),
        }
    }

    /// Why the space cannot be drawn, so that each lane shows its search tree instead.
    pub fn undrawable(&self) -> Option<Undrawable> {
        match self {
            Self::Cells(_) | Self::Cards(_) => None,
            Self::Nodes(cache) => cache.undrawable(),
        }
    }

    /// The grid that a camera looks at.
    pub fn grid(&self) -> &Grid {
        match self {
            Self::Cells(grid) | Self::Cards(grid) => grid,
            Self::Nodes(cache) => cache.canvas(),
        }
    }

    /// The grid, and how a viewport may draw it.
    pub fn subject(&self, appearance: Appearance) -> ViewedGrid<'_> {
        ViewedGrid {
            grid: self.grid(),
            appearance,
            detail: CellDetail::Numbers,
        }
    }

    /// The zoom for a lane with this much room.
    pub fn zoom_for(&self, room: Size, viewport: Viewport, appearance: Appearance) -> Zoom {
        match self {
            Self::Cells(_) => viewport.zoom_for(self.subject(appearance), room),
            // Shrinking a drawing loses its costs, so only the user shrinks one.
            Self::Nodes(_) => viewport.zoom.unwrap_or(Zoom::Glyphs(1)),
            Self::Cards(_) => Zoom::Glyphs(1),
        }
    }

    /// Where `place` lies on the grid. A node has no position until its graph has been laid out.
    pub fn position_of(&self, place: Place, problem: &Problem) -> Option<Position> {
        match self {
            Self::Cells(_) => walked_cell(problem, place),
            Self::Cards(_) => None,
            Self::Nodes(cache) => cache.drawing()?.centre(place.as_node()?),
        }
    }

    /// The place that a click picks. `run`, `step` and `cursor` decide between two cells that
    /// share a character.
    pub fn clicked_place(
        &self,
        pointer: ScreenPosition,
        camera: Camera,
        run: &Run,
        step: u32,
        cursor: Option<Place>,
    ) -> Option<Place> {
        let at = camera.cell_at(pointer)?;
        match self {
            Self::Cards(_) => None,
            Self::Cells(grid) if !grid.contains(at) => None,
            Self::Cells(grid) => {
                // A click cannot tell two half blocks apart. It prefers an open cell to a wall and
                // a cell in the frontier to any other, and a second click takes the other cell.
                let preference = |cell: Position| {
                    let is_new_choice = cursor != Some(cell.into());
                    (
                        grid.is_open(cell),
                        run.is_waiting(cell, step),
                        is_new_choice,
                    )
                };
                match camera.lower_cell_at(pointer) {
                    Some(lower) if preference(lower) > preference(at) => Some(lower.into()),
                    _ => Some(at.into()),
                }
            }
            Self::Nodes(cache) => {
                let reach = CLICK_REACH_PER_SCALE * (camera.window.scale - 1);
                cache.drawing()?.node_near(at, reach).map(Place::from)
            }
        }
    }
}
