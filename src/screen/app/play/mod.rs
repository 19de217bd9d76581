//! The Pathfinder game on the full screen: a board, and a person or a bot who walks it.
//!
//! Begin with [`Play`] in `state`, which is one game and its view. `board` says where the game's
//! board comes from, and `bot_player` paces a bot. `layout` and `messages` say what the screen
//! shows, and where. The rules of the game are in `classroom::game`.

mod board;
mod bot_player;
mod layout;
mod messages;
mod series;
mod state;

pub use board::{BoardSource, ReadyBoard};
pub use bot_player::BotPlayer;
pub use layout::PlayLayout;
pub use series::Series;
pub use state::Play;
