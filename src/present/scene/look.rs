//! How one cell or node looks: its role in the search, and what is drawn on top.

use crate::model::maze::{Direction, FLOOR, MAX_DIGIT, WALL};
use crate::search::Side;

/// What a cell or a node is to the viewer. The role decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    /// Taken by the search. `recency` runs from 0 for the first place taken to 255 for the latest.
    Taken {
        recency: u8,
        side: Side,
    },
    /// Shaded by a number, from its lowest value in view at 0 to its highest at 255.
    Shaded(u8),
    /// The place's h is more than the true cost left.
    TooHigh,
    /// Taken by this search and by no other in the comparison.
    Alone,
    /// Taken by another search too.
    Shared,
    Frontier,
    /// Beyond the limit of this round, by every path to it so far.
    CutOff,
    /// Where the player of a game has been.
    Trail,
    /// On a finished path, or on the path to the place just taken, from the start with this index.
    Path(usize),
    /// On a cheaper path than the one found.
    Best,
    /// A crash or a wrong answer.
    Mistake,
    /// The start with this index.
    Start(usize),
    End,
    /// Pointed out by the user or by a note.
    Cursor,
}

/// A symbol that is drawn on top of a role's colour, if there is room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepMark {
    /// The place that will be taken next.
    Next,
    /// Added by this step.
    Added,
    /// Given a new parent by this step.
    Improved,
    /// The place just taken.
    Current,
    /// Passed over by one of this step's jumps.
    Scanned,
    /// Where a jump of the finished path lands.
    JumpPoint,
}

/// All that is needed to draw one cell, one node, or one block of cells in a zoomed-out view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub role: Role,
    pub mark: Option<StepMark>,
    /// The cell's value, which is its cost unless it is a wall. A block has [`FLOOR`].
    pub terrain: u8,
    /// The cost that gets the deepest shade: the highest in the maze, but at least 9.
    pub max_cost: u8,
    /// The move by which a path comes here.
    pub arrow: Option<Direction>,
    /// How much of a block is wall, out of 255.
    pub wall_share: u8,
    /// How many of a block's open cells have the role, out of 255.
    pub role_share: u8,
}

impl Look {
    /// Plain floor with this role.
    pub const fn of(role: Role) -> Self {
        Self {
            role,
            mark: None,
            terrain: FLOOR,
            max_cost: MAX_DIGIT,
            arrow: None,
            wall_share: 0,
            role_share: u8::MAX,
        }
    }

    pub const fn marked(role: Role, mark: StepMark) -> Self {
        Self {
            mark: Some(mark),
            ..Self::of(role)
        }
    }

    /// A cell with this value that no search has touched.
    pub const fn of_cell(value: u8) -> Self {
        let role = if value == WALL {
            Role::Wall
        } else {
            Role::Floor
        };
        Self {
            terrain: value,
            ..Self::of(role)
        }
    }

    /// This look, shaded for a maze whose highest cost is `highest`.
    pub fn with_max_cost(self, highest: u8) -> Self {
        Self {
            max_cost: highest.max(MAX_DIGIT),
            ..self
        }
    }

    /// Gives plain floor the role [`Role::CutOff`]. Any other role says more, and is kept.
    pub(super) fn cut_off_if_floor(&mut self) {
        if self.role == Role::Floor {
            self.role = Role::CutOff;
        }
    }
}

/// `part` out of `whole` on a scale of 255. It rounds up, so that only nothing gives 0.
pub(super) fn out_of_255(part: u64, whole: u64) -> u8 {
    (part * 255).div_ceil(whole.max(1)).min(255) as u8
}
