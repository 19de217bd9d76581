//! What can lie over a screen, and the plain shapes in which it is drawn.

use super::edit::Dialog;
use super::export_prompt::ExportPrompt;
use super::generate_menu::GenerateMenu;
use super::keys::{Action, Hint, Mode};
use super::search_menu::SearchMenu;
pub use super::widgets::{Menu, Prompt, Row, cycled, edit_text, typed_path, wrapped};
use crate::files::format::ReadError;
use crate::model::maze::Direction;

pub enum Popup {
    /// The keys of the screen beneath, scrolled by this many lines.
    Help {
        scroll: u16,
    },
    Message {
        title: &'static str,
        text: String,
    },
    /// Why a file would not open.
    Unreadable(ReadError),
    Edit(Dialog),
    Search(SearchMenu),
    Generate(GenerateMenu),
    Export(ExportPrompt),
}

impl Popup {
    /// Whether it asks about the open maze or its edits as they now are.
    pub fn is_about_open_maze(&self) -> bool {
        match self {
            Self::Search(_) => true,
            Self::Edit(dialog) => !dialog.offers_recovery(),
            _ => false,
        }
    }

    pub fn modes(&self) -> Vec<Mode> {
        match self {
            Self::Help { .. } | Self::Message { .. } | Self::Unreadable(_) => {
                vec![Mode::Reading, Mode::General]
            }
            Self::Edit(dialog) => dialog.modes(),
            Self::Search(menu) if menu.prompt().is_some() => vec![Mode::Prompt],
            Self::Search(_) => vec![Mode::Menu, Mode::General],
            Self::Generate(_) => vec![Mode::Menu, Mode::Number, Mode::General],
            Self::Export(_) => vec![Mode::Prompt],
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let (choose, change) = (Action::Move(Direction::Up), Action::Move(Direction::Left));
        match self {
            Self::Help { .. } => vec![(choose, "scroll"), (Action::Back, "close")],
            Self::Message { .. } | Self::Unreadable(_) => vec![(Action::Back, "close")],
            Self::Edit(dialog) => dialog.hints(),
            Self::Search(menu) if menu.prompt().is_some() => {
                vec![(Action::Confirm, "run"), (Action::Back, "cancel")]
            }
            Self::Search(menu) => {
                vec![
                    (choose, "choose"),
                    (change, "change"),
                    (Action::Confirm, menu.deed()),
                    (Action::Back, "cancel"),
                ]
            }
            Self::Generate(_) => {
                vec![
                    (choose, "choose"),
                    (change, "change"),
                    (Action::Confirm, "make it"),
                    (Action::Back, "cancel"),
                ]
            }
            Self::Export(_) => {
                vec![
                    (Action::Confirm, "export"),
                    (Action::Complete, "gif, png or svg"),
                    (Action::Back, "cancel"),
                ]
            }
        }
    }
}
