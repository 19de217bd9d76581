//! The parts of the layout that every screen shares.

use ratatui::layout::{Margin, Rect, Size};

/// Below this size the screen only says what it needs.
pub const SMALLEST: Size = Size::new(40, 12);

pub const fn is_large_enough(screen: Rect) -> bool {
    screen.width >= SMALLEST.width && screen.height >= SMALLEST.height
}

/// The header, the body and the footer.
pub fn split(screen: Rect) -> [Rect; 3] {
    let mut body = screen;
    let (header, footer) = (cut_top(&mut body, 1), cut_bottom(&mut body, 1));
    [header, body, footer]
}

/// The inside of a pane's border.
pub fn inside(pane: Rect) -> Rect {
    pane.inner(Margin::new(1, 1))
}

/// The inside of a pane, with a margin for text.
pub fn text_area(pane: Rect) -> Rect {
    pane.inner(Margin::new(2, 1))
}

/// The bar of the timeline in its row; the rest is for the step and the speed.
pub fn track(row: Rect, steps: u32) -> Rect {
    let figures = 2 * (steps.max(100).ilog10() as u16 + 1) + 17;
    Rect {
        x: row.x + 1,
        width: row.width.saturating_sub(figures + 2),
        ..row
    }
}

/// Takes up to `rows` off the top of `area`.
pub fn cut_top(area: &mut Rect, rows: u16) -> Rect {
    let cut = Rect {
        height: rows.min(area.height),
        ..*area
    };
    (area.y, area.height) = (cut.bottom(), area.height - cut.height);
    cut
}

pub fn cut_bottom(area: &mut Rect, rows: u16) -> Rect {
    let kept = cut_top(area, area.height.saturating_sub(rows));
    std::mem::replace(area, kept)
}

pub fn cut_left(area: &mut Rect, columns: u16) -> Rect {
    let cut = Rect {
        width: columns.min(area.width),
        ..*area
    };
    (area.x, area.width) = (cut.right(), area.width - cut.width);
    cut
}
