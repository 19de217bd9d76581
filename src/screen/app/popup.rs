//! The list of popups, and the keys that each one takes.

use super::dialog::{Dialog, DialogView};
use super::export_prompt::ExportPrompt;
use super::generate_menu::GenerateMenu;
use super::keys::{Action, Hint, Mode};
use super::search_menu::SearchMenu;
use super::unopened::{OpenError, Remedy};
use super::widgets::{MenuView, PromptView};
use crate::files::format::ReadError;
use crate::model::maze::Direction;

/// A box that lies over the screen and takes all its keys. Only one is open at a time.
pub enum Popup {
    /// The keys of the screen beneath.
    Help {
        /// How many lines are scrolled out of view at the top.
        scroll: u16,
    },
    Message {
        title: &'static str,
        text: String,
    },
    /// Why a file would not open.
    Unreadable(OpenError),
    /// A question about edits, or a prompt of the editor.
    Dialog(Dialog),
    Search(SearchMenu),
    Generate(GenerateMenu),
    Export(ExportPrompt),
}

/// A popup as it is drawn and clicked. Whatever is shown as one of these needs no code of its own
/// for either.
pub enum PopupView<'a> {
    Help { scroll: u16 },
    Message { title: &'a str, text: &'a str },
    ReadError(&'a ReadError),
    Menu(MenuView),
    Prompt(PromptView<'a>),
}

impl From<Dialog> for Popup {
    fn from(dialog: Dialog) -> Self {
        Self::Dialog(dialog)
    }
}

impl Popup {
    pub fn view(&self) -> PopupView<'_> {
        match self {
            &Self::Help { scroll } => PopupView::Help { scroll },
            Self::Message { title, text } => PopupView::Message { title, text },
            Self::Unreadable(failure) => PopupView::ReadError(&failure.error),
            Self::Dialog(dialog) => match dialog.view() {
                DialogView::Menu(menu) => PopupView::Menu(menu),
                DialogView::Prompt(prompt) => PopupView::Prompt(prompt),
            },
            Self::Search(search) => match search.prompt() {
                Some(prompt) => PopupView::Prompt(prompt),
                None => PopupView::Menu(search.menu()),
            },
            Self::Generate(generate) => PopupView::Menu(generate.menu()),
            Self::Export(export) => PopupView::Prompt(export.prompt()),
        }
    }

    /// Whether the popup is about the open document as it is now, so that reading the file again
    /// makes it stale.
    pub fn is_about_open_document(&self) -> bool {
        match self {
            Self::Search(_) => true,
            Self::Dialog(dialog) => !dialog.offers_recovery(),
            _ => false,
        }
    }

    /// The groups of keys that are active in the popup, the most specific first.
    pub fn modes(&self) -> Vec<Mode> {
        match self {
            Self::Unreadable(OpenError {
                remedy: Remedy::OfferImport(_),
                ..
            }) => vec![Mode::Unreadable, Mode::Reading, Mode::General],
            Self::Help { .. } | Self::Message { .. } | Self::Unreadable(_) => {
                vec![Mode::Reading, Mode::General]
            }
            Self::Dialog(dialog) => dialog.modes(),
            Self::Search(menu) if menu.prompt().is_some() => vec![Mode::Prompt],
            Self::Search(_) => vec![Mode::Menu, Mode::General],
            Self::Generate(_) => vec![Mode::Menu, Mode::Number, Mode::General],
            Self::Export(_) => vec![Mode::Prompt],
        }
    }

    /// The actions for the footer to show.
    pub fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Help { .. } => vec![
                (Action::Move(Direction::Up), "scroll"),
                (Action::Back, "close"),
            ],
            Self::Message { .. } => vec![(Action::Back, "close")],
            Self::Unreadable(_) => vec![
                (Action::Back, "close"),
                (Action::ShowImport, "read it another way"),
            ],
            Self::Dialog(dialog) => dialog.hints(),
            Self::Search(menu) if menu.prompt().is_some() => {
                vec![(Action::Confirm, "run"), (Action::Back, "cancel")]
            }
            Self::Search(menu) => menu_hints(menu.confirm_label()),
            Self::Generate(_) => menu_hints("make it"),
            Self::Export(_) => vec![
                (Action::Confirm, "export"),
                (Action::Complete, "gif, png or svg"),
                (Action::Back, "cancel"),
            ],
        }
    }
}

/// The hints of a menu of settings, in which Enter is called `confirm`.
fn menu_hints(confirm: &'static str) -> Vec<Hint> {
    vec![
        (Action::Move(Direction::Up), "choose"),
        (Action::Move(Direction::Left), "change"),
        (Action::Confirm, confirm),
        (Action::Back, "cancel"),
    ]
}
