//! The actions that would drop unsaved edits.

use crate::screen::app::edit::BlankKind;
use crate::screen::app::opened::Opened;

/// An action that has to wait until the edits are saved or discarded.
pub enum PendingAction {
    Quit,
    /// Shows another document.
    Open(Box<Opened>),
    /// Opens the editor on a new document.
    StartBlank(BlankKind),
    /// Shows the open file as it now is on disk, where another program has changed it.
    Reload(Box<Opened>),
    /// Reads the open file again, with the options of the import screen or of a chosen card.
    Reimport,
}
