//! The list of screens.

use super::carve::Carve;
use super::chooser::ReadingChooser;
use super::edit::GraphEdit;
use super::import::Import;
use super::picker::Picker;
use super::play::Play;
use super::unopened::UnopenedFile;
use crate::files::source::Source;

/// The screen that is in use.
///
/// `Watch` and `Edit` are two views of the workspace and last as long as the workspace does, so
/// their state is in the `App`. The state of any other screen is dropped when the user leaves it.
pub enum Screen {
    /// Watching a search. This is home: every other screen leads back to it.
    Watch,
    /// Drawing a maze.
    Edit,
    /// Editing a graph.
    EditGraph(Box<GraphEdit>),
    /// Choosing a maze or a lesson to open.
    Picker(Box<Picker>),
    /// Choosing among the readings of a file that could mean several things.
    Chooser(Box<ReadingChooser>),
    /// Seeing and correcting how a file is read.
    Import(Box<Import>),
    /// Playing Pathfinder.
    Play(Box<Play>),
    /// Watching a maze being generated.
    Carve(Box<Carve>),
}

impl Screen {
    pub const fn is_editor(&self) -> bool {
        matches!(self, Self::Edit | Self::EditGraph(_))
    }

    /// The file whose reading this screen is about, if it is such a screen.
    pub fn source_being_read(&self) -> Option<&Source> {
        match self {
            Self::Chooser(chooser) => Some(&chooser.file.source),
            Self::Import(import) => Some(&import.source),
            Self::Watch
            | Self::Edit
            | Self::EditGraph(_)
            | Self::Picker(_)
            | Self::Play(_)
            | Self::Carve(_) => None,
        }
    }

    /// Whether both are the import screen, or both ask what the same options leave open.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Import(_), Self::Import(_)) => true,
            (Self::Chooser(new), Self::Chooser(old)) => new.file.options == old.file.options,
            _ => false,
        }
    }

    /// The file whose reading this screen is about, with the options of the import screen or of
    /// the selected card.
    pub(super) fn reading(&self) -> Option<UnopenedFile> {
        let options = match self {
            Self::Chooser(chooser) => chooser.selected_options(),
            Self::Import(import) => import.options.clone(),
            _ => return None,
        };
        let source = self.source_being_read()?.clone();
        Some(UnopenedFile { source, options })
    }
}
