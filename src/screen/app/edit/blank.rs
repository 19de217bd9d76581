//! The documents that editing can begin from.

use crate::files::document::Document;
use crate::model::graph::{GraphBuilder, GraphError};
use crate::model::maze::{FLOOR, Grid, Maze, MazeError, Point};
use crate::search::Problem;

/// A kind of document that can be drawn from nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlankKind {
    Maze,
    Graph,
}

impl BlankKind {
    pub const ALL: [Self; 2] = [Self::Maze, Self::Graph];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Maze => "New maze",
            Self::Graph => "New graph",
        }
    }

    pub fn document(self) -> Document<Problem> {
        match self {
            Self::Maze => blank_maze().expect("the blank maze is valid").into_any(),
            Self::Graph => blank_graph().expect("the blank graph is valid"),
        }
    }
}

/// A new maze of open floor, which fits an 80x24 terminal in blocks.
pub fn blank_maze() -> Result<Document, MazeError> {
    let grid = Grid::filled(25, 15, FLOOR)?;
    let start = Point::new(7, 7, "");
    let end = Point::new(17, 7, "");
    Ok(Maze::new(grid, vec![start], vec![end])?.into())
}

/// A new graph, which has only a start and an end.
fn blank_graph() -> Result<Document<Problem>, GraphError> {
    let mut builder = GraphBuilder::default();
    builder.add_node("S")?;
    builder.add_node("G")?;
    let (graph, _) = builder.build(false)?;
    Ok(Problem::Graph(graph).into())
}
