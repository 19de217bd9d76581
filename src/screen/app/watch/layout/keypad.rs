//! Where the keys of the keypad go, with which a what-if's number is typed by clicks or taps.

use ratatui::layout::Rect;

use crate::screen::app::keys::Action;

const CHARACTERS: &str = "1234567890.";
const KEY_COUNT: u16 = 12;
/// A key is no wider than this, with the gap after it.
const MAX_KEY_COLUMNS: u16 = 7;
/// Keys narrower than this are hard for a finger to hit, so they go in two rows if there is room.
const MIN_COMFORTABLE_COLUMNS: u16 = 5;
/// The rows of the band that two rows of keys need, with a gap between and the question above.
const BAND_ROWS_FOR_TWO_ROWS: u16 = 4;
const ROW_PITCH: u16 = 2;
/// The blank column on each side of the band.
const MARGIN: u16 = 1;

/// One key. Its last column is the gap before the next, and a click there counts too.
pub struct KeypadKey {
    pub action: Action,
    pub area: Rect,
}

/// The keys, at the bottom of the `band` under the lanes.
pub fn keypad(band: Rect) -> Vec<KeypadKey> {
    let width = band
        .width
        .saturating_sub(MARGIN)
        .max(band.width.min(3 * KEY_COUNT));
    let is_cramped = width / KEY_COUNT < MIN_COMFORTABLE_COLUMNS;
    let rows = if is_cramped && band.height >= BAND_ROWS_FOR_TWO_ROWS {
        2
    } else {
        1
    };
    let keys_per_row = KEY_COUNT / rows;
    let key_columns = (width / keys_per_row).min(MAX_KEY_COLUMNS);
    let left = band.right() - width;
    // A blank row keeps two rows of keys from merging.
    let top = band.bottom().saturating_sub(ROW_PITCH * (rows - 1) + 1);

    let actions = CHARACTERS.chars().map(Action::Type).chain([Action::Erase]);
    let key = |(index, action): (u16, Action)| {
        let x = left + index % keys_per_row * key_columns;
        let y = top + ROW_PITCH * (index / keys_per_row);
        KeypadKey {
            action,
            area: Rect::new(x, y, key_columns, 1),
        }
    };
    (0..).zip(actions).map(key).collect()
}
