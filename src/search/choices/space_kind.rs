//! The kinds of space that can be searched. Defaults and the allowed values depend on the kind.

/// What kind of space a search runs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpaceKind {
    Maze,
    Graph,
    /// A puzzle by rules, or a library user's space: a start and a successor function.
    States,
    /// Sliding tiles.
    Tiles,
    /// A maze in which every end is to be visited, so that a state is more than a cell.
    Tour,
}

impl SpaceKind {
    /// Whether places are cells of a grid, so that they have coordinates.
    pub const fn has_cells(self) -> bool {
        match self {
            Self::Maze => true,
            Self::Graph | Self::States | Self::Tiles | Self::Tour => false,
        }
    }

    /// Whether moves go up, left, right and down, so that the neighbour order is one of those.
    pub const fn has_directions(self) -> bool {
        match self {
            Self::Maze | Self::Tiles | Self::Tour => true,
            Self::Graph | Self::States => false,
        }
    }

    /// Whether moves go from cell to cell of a maze, and so may be diagonal.
    pub const fn walks_a_maze(self) -> bool {
        match self {
            Self::Maze | Self::Tour => true,
            Self::Graph | Self::States | Self::Tiles => false,
        }
    }

    /// Whether the default h is our own, and so is known to be consistent.
    pub const fn has_built_in_h(self) -> bool {
        match self {
            Self::Maze | Self::Tiles | Self::Tour => true,
            Self::Graph | Self::States => false,
        }
    }

    /// Whether places are states that are made as the search meets them, and moves are actions.
    pub const fn has_states(self) -> bool {
        match self {
            Self::States | Self::Tiles | Self::Tour => true,
            Self::Maze | Self::Graph => false,
        }
    }
}
