//! Where everything goes in the graph editor. The mouse and the drawing both use this layout.
//!
//! ```text
//! header
//! ┌ graph ─────────────────┐
//! │                        │
//! └────────────────────────┘
//! field, if one is open       ┐ The band's height depends only on the screen,
//! buttons                     │ so the graph stays put whatever the band holds.
//! messages                    ┘
//! footer
//! ```

use ratatui::layout::{Margin, Position as ScreenPosition, Rect};
use unicode_width::UnicodeWidthStr;

use super::field::FieldPurpose;
use crate::screen::app::chrome::{self, cut_bottom, cut_left, cut_top};
use crate::screen::app::keys::Action;

/// From this width, each group of buttons and each message takes one row.
const MIN_WIDE_COLUMNS: u16 = 80;
const WIDE_BAND_ROWS: u16 = 5;
const NARROW_BAND_ROWS: u16 = 9;
/// A narrow screen of this height is a phone's, and has a blank row under each row of buttons.
const MIN_SPACED_HEIGHT: u16 = 34;
const SPACED_BAND_ROWS: u16 = 13;
const BUTTON_GAP: u16 = 1;
/// The columns on the two sides of a button's text.
const PADDING: usize = 2;

/// Something to click.
pub struct EditButton {
    pub action: Action,
    /// The key that does the same. A key of the keypad has none but its name.
    pub key: Option<String>,
    pub name: String,
    /// Whether what the button switches is on.
    pub is_on: bool,
}

impl EditButton {
    pub(super) fn plain(action: Action, name: impl ToString) -> Self {
        Self {
            action,
            key: None,
            name: name.to_string(),
            is_on: false,
        }
    }

    pub(super) fn width(&self) -> u16 {
        let key = self.key.as_ref().map_or(0, |key| key.width() + " ".len());
        (key + self.name.width() + PADDING) as u16
    }
}

/// The parts of the graph editor's screen. A part that is not wanted is empty.
pub struct GraphEditLayout {
    pub pane: Rect,
    pub field: Rect,
    /// Examples of what can be typed on the line.
    pub examples: Rect,
    pub buttons: Vec<(EditButton, Rect)>,
    pub messages: Rect,
}

const fn is_spaced(screen: Rect) -> bool {
    screen.width < MIN_WIDE_COLUMNS && screen.height >= MIN_SPACED_HEIGHT
}

/// The graph's pane, and the band under it.
fn pane_and_band(screen: Rect) -> [Rect; 2] {
    let rows = if screen.width >= MIN_WIDE_COLUMNS {
        WIDE_BAND_ROWS
    } else if is_spaced(screen) {
        SPACED_BAND_ROWS
    } else {
        NARROW_BAND_ROWS
    };
    let mut pane = chrome::body(screen);
    let rows = rows.min(pane.height * 2 / 5);
    let band = cut_bottom(&mut pane, rows);
    [pane, band]
}

/// The part of the screen that the drawing may use.
pub(super) fn drawing_room(screen: Rect) -> Rect {
    let [pane, _] = pane_and_band(screen);
    chrome::inside(pane)
}

impl GraphEditLayout {
    /// Each of `groups` begins a row. The last row of the band is always left for the messages.
    pub(super) fn new(
        screen: Rect,
        field: Option<&FieldPurpose>,
        groups: Vec<Vec<EditButton>>,
    ) -> Self {
        let [pane, mut band] = pane_and_band(screen);
        let gap_rows = if is_spaced(screen) { 1 } else { 0 };
        let mut layout = Self {
            pane,
            field: Rect::ZERO,
            examples: Rect::ZERO,
            buttons: Vec::new(),
            messages: Rect::ZERO,
        };
        if field.is_some() {
            layout.field = padded(cut_top(&mut band, 1));
            cut_top(&mut band, gap_rows);
        }
        if field == Some(&FieldPurpose::Line) {
            let rows = MIN_WIDE_COLUMNS.div_ceil(screen.width.max(1));
            layout.examples = padded(cut_top(&mut band, rows));
            cut_top(&mut band, gap_rows);
        }
        for group in groups {
            let mut row = Rect::ZERO;
            for button in group {
                if button.width() > row.width {
                    if band.height <= 1 {
                        break;
                    }
                    row = padded(cut_top(&mut band, 1));
                    cut_top(&mut band, gap_rows);
                }
                let area = cut_left(&mut row, button.width());
                cut_left(&mut row, BUTTON_GAP);
                layout.buttons.push((button, area));
            }
        }
        layout.messages = band;
        layout
    }

    /// The action of the button at `pointer`, or of the one whose gap that is.
    pub(super) fn action_at(&self, pointer: ScreenPosition) -> Option<Action> {
        let is_hit = |area: Rect| {
            let columns = area.x..area.right() + BUTTON_GAP;
            area.y == pointer.y && columns.contains(&pointer.x)
        };
        let (button, _) = self.buttons.iter().find(|&&(_, area)| is_hit(area))?;
        Some(button.action)
    }
}

fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}
