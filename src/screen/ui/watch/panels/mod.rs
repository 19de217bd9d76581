//! Drawing the side panels, a file for each. `app::watch::panels` has a file of the same name for
//! each panel's contents and size, and lists the steps to add a panel.

mod code;
pub mod frontier;
mod inspector;
mod paths;
pub mod tree;
mod tree_guides;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::screen::app::watch::{Panel, Watch};
use crate::screen::ui::skin::Skin;

/// Draws `panel` in `pane`, with its border.
pub fn draw(buf: &mut Buffer, panel: Panel, pane: Rect, watch: &Watch, skin: Skin) {
    match panel {
        Panel::Frontier => frontier::draw(buf, pane, watch, skin),
        Panel::Paths => paths::draw(buf, pane, watch, skin),
        Panel::Tree => tree::draw(buf, pane, watch, skin),
        Panel::Code => code::draw(buf, pane, watch, skin),
        Panel::Inspector => inspector::draw(buf, pane, watch, skin),
    }
}
