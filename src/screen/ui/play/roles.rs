//! The roles of a search whose colours the game borrows.

use crate::present::scene::Role;

/// The brightest role. Without colour its glyph is `o`, as in the text game.
pub const PLAYER: Role = Role::Frontier;
/// The shortest way at the end of a game, and a hint before then.
pub const SHORTEST: Role = Role::Path(0);
