//! The list of screens.

use super::carve::Carve;
use super::import::Import;
use super::picker::Picker;
use super::play::Play;

/// The screen that is in use.
///
/// `Watch` and `Edit` are two views of the workspace and last as long as the workspace does, so
/// their state is in the `App`. The state of any other screen is dropped when the user leaves it.
pub enum Screen {
    /// Watching a search. This is home: every other screen leads back to it.
    Watch,
    /// Drawing a maze.
    Edit,
    /// Choosing a maze or a lesson to open.
    Picker(Box<Picker>),
    /// Seeing and correcting how a file is read.
    Import(Box<Import>),
    /// Playing Pathfinder.
    Play(Box<Play>),
    /// Watching a maze being generated.
    Carve(Box<Carve>),
}
