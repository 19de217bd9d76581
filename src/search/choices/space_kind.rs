//! The kinds of space that can be searched. Defaults and the allowed values depend on the kind.

/// What kind of space a search runs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpaceKind {
    Maze,
    Graph,
    /// A space that is given by a start and a successor function, and has no drawing.
    States,
}

impl SpaceKind {
    /// Whether places are cells of a grid, so that they have coordinates and moves have directions.
    pub const fn has_cells(self) -> bool {
        match self {
            Self::Maze => true,
            Self::Graph | Self::States => false,
        }
    }
}
