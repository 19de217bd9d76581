//! Where the parts of the picker go.
//!
//! ```text
//! ╭ list pane ─╮╭ preview pane ─────╮
//! │ filter     ││ picture           │
//! │ list       ││                   │
//! │            ││ facts             │
//! ╰────────────╯╰───────────────────╯
//! ```

use ratatui::layout::Rect;

use crate::screen::app::chrome::{self, cut_bottom, cut_left, cut_top};

/// The list is wide enough for a lesson's number, its title and the mark that it is finished.
const MIN_LIST_WIDTH: u16 = 36;
const MAX_LIST_WIDTH: u16 = 52;
/// On a screen narrower than this, the preview goes under the list.
const MIN_WIDTH_SIDE_BY_SIDE: u16 = 64;
/// A preview under the list has only its text, in a pane of at most this height.
const MAX_STACKED_PREVIEW_HEIGHT: u16 = 9;

/// The picker's two panes, and the parts inside each.
pub struct PickerLayout {
    pub list_pane: Rect,
    pub filter: Rect,
    pub list: Rect,
    pub preview_pane: Rect,
    pub picture: Rect,
    pub facts: Rect,
}

impl PickerLayout {
    pub fn new(screen: Rect) -> Self {
        let [_, mut preview_pane, _] = chrome::split(screen);
        let is_stacked = screen.width < MIN_WIDTH_SIDE_BY_SIDE;
        let list_pane = if is_stacked {
            let preview_height = (preview_pane.height / 3).min(MAX_STACKED_PREVIEW_HEIGHT);
            let list_height = preview_pane.height - preview_height;
            cut_top(&mut preview_pane, list_height)
        } else {
            let list_width = (screen.width * 2 / 5).clamp(MIN_LIST_WIDTH, MAX_LIST_WIDTH);
            cut_left(&mut preview_pane, list_width)
        };

        let mut list = chrome::inside(list_pane);
        let filter = cut_top(&mut list, 1);

        let mut picture = chrome::inside(preview_pane);
        let fact_rows = if is_stacked {
            picture.height
        } else if screen.height >= 20 {
            5
        } else {
            2
        };
        let facts = cut_bottom(&mut picture, fact_rows);
        Self {
            list_pane,
            filter,
            list,
            preview_pane,
            picture,
            facts,
        }
    }
}
