//! The parts of the layout that every screen shares, and helpers that cut rectangles up.
//!
//! ```text
//! title   facts                      state     header
//! ┌ pane ────────────────────────────────┐  ┐
//! │                                      │  │
//! └──────────────────────────────────────┘  │  body
//! ━━━━━●─────────────── step 12/80    10/s  ┘  (a timeline, on screens that have one)
//! space play   z zoom      ? help   q quit     footer
//! ```

use ratatui::layout::{Margin, Position as ScreenPosition, Rect, Size};

/// A smaller screen shows only a message that asks for this size.
pub const MIN_SCREEN_SIZE: Size = Size::new(36, 12);

pub const fn is_large_enough(screen: Rect) -> bool {
    screen.width >= MIN_SCREEN_SIZE.width && screen.height >= MIN_SCREEN_SIZE.height
}

/// Splits the screen into the header, the body and the footer.
pub fn split(screen: Rect) -> [Rect; 3] {
    let mut body = screen;
    let header = cut_top(&mut body, 1);
    let footer = cut_bottom(&mut body, 1);
    [header, body, footer]
}

pub fn header_row(screen: Rect) -> Rect {
    let [header, _, _] = split(screen);
    header
}

/// All that lies between the header and the footer.
pub fn body(screen: Rect) -> Rect {
    let [_, body, _] = split(screen);
    body
}

pub fn footer_row(screen: Rect) -> Rect {
    let [_, _, footer] = split(screen);
    footer
}

/// The inside of a pane's border.
pub fn inside(pane: Rect) -> Rect {
    pane.inner(Margin::new(1, 1))
}

/// The inside of a pane's border, with a column of margin on each side for text.
pub fn text_area(pane: Rect) -> Rect {
    pane.inner(Margin::new(2, 1))
}

/// A rectangle of at most this size in the middle of `area`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

/// Whether `position` is on the bottom border of `pane`, where a footnote may name a key.
pub fn is_on_bottom_border(pane: Rect, position: ScreenPosition) -> bool {
    pane.contains(position) && position.y + 1 == pane.bottom()
}

/// The bar of a timeline of `steps` steps. The rest of `row` is for the step and the speed.
pub fn timeline_track(row: Rect, steps: u32) -> Rect {
    /// The columns of `step 12/80    10/s` apart from its two counts, with a gap before it.
    const LABEL_COLUMNS: u16 = 17;
    /// One column at each end of the row.
    const MARGIN_COLUMNS: u16 = 2;

    let digits = steps.max(100).ilog10() as u16 + 1;
    let reserved = 2 * digits + LABEL_COLUMNS + MARGIN_COLUMNS;
    Rect {
        x: row.x + 1,
        width: row.width.saturating_sub(reserved),
        ..row
    }
}

/// The column of `track` that is nearest to `step`, counted from the left of the track.
pub fn timeline_column(track: Rect, step: u32, last_step: u32) -> u16 {
    let last_column = track.width.saturating_sub(1);
    let scaled = u64::from(step.min(last_step)) * u64::from(last_column);
    let rounding = u64::from(last_step / 2);
    ((scaled + rounding) / u64::from(last_step.max(1))) as u16
}

/// Takes up to `rows` off the top of `area`, and returns them.
pub fn cut_top(area: &mut Rect, rows: u16) -> Rect {
    let cut = Rect {
        height: rows.min(area.height),
        ..*area
    };
    area.y = cut.bottom();
    area.height -= cut.height;
    cut
}

/// Takes up to `rows` off the bottom of `area`, and returns them.
pub fn cut_bottom(area: &mut Rect, rows: u16) -> Rect {
    let kept = cut_top(area, area.height.saturating_sub(rows));
    std::mem::replace(area, kept)
}

/// Takes up to `columns` off the left of `area`, and returns them.
pub fn cut_left(area: &mut Rect, columns: u16) -> Rect {
    let cut = Rect {
        width: columns.min(area.width),
        ..*area
    };
    area.x = cut.right();
    area.width -= cut.width;
    cut
}
