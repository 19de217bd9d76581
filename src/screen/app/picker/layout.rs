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

const MIN_LIST_WIDTH: u16 = 20;
const MAX_LIST_WIDTH: u16 = 52;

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
        let list_width = (screen.width * 2 / 5).clamp(MIN_LIST_WIDTH, MAX_LIST_WIDTH);
        let list_pane = cut_left(&mut preview_pane, list_width);

        let mut list = chrome::inside(list_pane);
        let filter = cut_top(&mut list, 1);

        let mut picture = chrome::inside(preview_pane);
        let fact_rows = if screen.height >= 20 { 5 } else { 2 };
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
