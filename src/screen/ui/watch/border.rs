//! Whether a title or a footnote fits in the border of a pane.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

/// The two corners, and a space on each side of the text.
const BORDER_COLUMNS: usize = 4;

pub fn fits_in_border(text: &str, pane: Rect) -> bool {
    text.width() + BORDER_COLUMNS <= usize::from(pane.width)
}
