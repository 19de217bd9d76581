//! The parts that every menu and prompt shares: the plain data that `ui` draws, moving through a
//! list that wraps around, and editing a line of text. This module imports no screen and no popup.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use unicode_segmentation::UnicodeSegmentation;

use super::keys::Action;
use crate::screen::host::Host;

/// A prompt takes no more characters once its text has this many bytes.
const MAX_TEXT_BYTES: usize = 4096;

/// A menu as it is to be drawn.
pub struct MenuView {
    pub title: String,
    pub rows: Vec<MenuRow>,
    /// The index of the row under the cursor.
    pub selected: usize,
    /// The text under the rows: what the selected row means, or what is wrong.
    pub explanation: Result<String, String>,
}

/// One row of a menu.
pub enum MenuRow {
    /// One of a set of alternatives, like a radio button.
    Choice {
        name: &'static str,
        summary: &'static str,
        chosen: bool,
    },
    /// A value that the left and right arrows change.
    Setting { name: &'static str, value: String },
    /// A row that opens more rows.
    Link {
        name: Cow<'static, str>,
        summary: Cow<'static, str>,
    },
}

/// A prompt for one line of text, as it is to be drawn.
pub struct PromptView<'a> {
    pub title: &'static str,
    /// What has been typed so far.
    pub text: &'a str,
    /// The text under the input: what to type, or what is wrong.
    pub explanation: Result<String, String>,
}

/// The item `offset` places after `current` in `items`, wrapping around at either end.
/// If `current` is not among the items, the result is the first item.
pub fn cycle_item<T: Copy + PartialEq>(items: &[T], current: T, offset: i32) -> T {
    match items.iter().position(|item| *item == current) {
        Some(index) => items[wrap_index(index, offset, items.len())],
        None => items[0],
    }
}

/// `index` moved by `offset` in a list of `count` items, wrapping around at either end.
pub fn wrap_index(index: usize, offset: i32, count: usize) -> usize {
    let moved = index as i64 + i64::from(offset);
    moved.rem_euclid(count.max(1) as i64) as usize
}

/// The path that typed text stands for. No shell has seen the text, so `~` is expanded here.
pub fn typed_path(text: &str, host: &dyn Host) -> PathBuf {
    let typed = Path::new(text.trim());
    if let Ok(below_home) = typed.strip_prefix("~")
        && let Some(home) = host.home()
    {
        return home.join(below_home);
    }
    typed.to_path_buf()
}

/// Applies a typing action to `text`. Returns false if the action is not one of typing.
pub fn edit_text(text: &mut String, action: Action) -> bool {
    match action {
        Action::Type(character) => {
            if !character.is_control() && text.len() < MAX_TEXT_BYTES {
                text.push(character);
            }
        }
        Action::Erase => {
            if let Some((last_start, _)) = text.grapheme_indices(true).next_back() {
                text.truncate(last_start);
            }
        }
        Action::EraseAll => text.clear(),
        _ => return false,
    }
    true
}
