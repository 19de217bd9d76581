//! What can lie over a screen, and the plain shapes in which it is drawn.

use std::path::{Path, PathBuf};

use unicode_segmentation::UnicodeSegmentation;

use super::edit::Dialog;
use super::export_prompt::ExportPrompt;
use super::generate_menu::GenerateMenu;
use super::keys::{Action, Hint, Mode};
use super::search_menu::SearchMenu;
use crate::files::format::ReadError;
use crate::model::maze::Direction;
use crate::screen::host::Host;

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

/// A menu as it is to be drawn.
pub struct Menu {
    pub title: String,
    pub rows: Vec<Row>,
    pub selected: usize,
    /// What the selected row means, or what is wrong.
    pub about: Result<String, String>,
}

pub enum Row {
    /// One of a set, with a few words on it.
    Choice {
        name: &'static str,
        gist: &'static str,
        chosen: bool,
    },
    /// A value that the arrows change.
    Setting { name: &'static str, value: String },
    /// Leads to more rows.
    Link {
        name: &'static str,
        gist: &'static str,
    },
}

/// A prompt as it is to be drawn.
pub struct Prompt<'a> {
    pub title: &'static str,
    pub text: &'a str,
    pub about: Result<String, String>,
}

/// The item `sign` places on from `current`, going round; the first, if `current` is not among them.
pub fn cycled<T: Copy + PartialEq>(all: &[T], current: T, sign: i32) -> T {
    let place = all.iter().position(|item| *item == current);
    all[place.map_or(0, |place| wrapped(place, sign, all.len()))]
}

/// `index` moved by `by` among `count` places, going round.
pub fn wrapped(index: usize, by: i32, count: usize) -> usize {
    (index as i64 + i64::from(by)).rem_euclid(count.max(1) as i64) as usize
}

/// The path that typed text means: no shell has expanded its `~`.
pub fn typed_path(text: &str, host: &dyn Host) -> PathBuf {
    let typed = Path::new(text.trim());
    typed
        .strip_prefix("~")
        .ok()
        .and_then(|rest| Some(host.home()?.join(rest)))
        .unwrap_or(typed.into())
}

/// Applies a typing action to `text`, and says whether it was one.
pub fn edit_text(text: &mut String, action: Action) -> bool {
    match action {
        Action::Type(c) => text.extend(Some(c).filter(|c| !c.is_control() && text.len() < 4096)),
        Action::Erase => text.truncate(
            text.grapheme_indices(true)
                .next_back()
                .map_or(0, |(start, _)| start),
        ),
        Action::EraseAll => text.clear(),
        _ => return false,
    }
    true
}
