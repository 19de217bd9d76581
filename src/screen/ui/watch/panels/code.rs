//! The pseudocode panel, with the current line highlighted.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::present::explain::{self, highlighted_line};
use crate::screen::app::chrome;
use crate::screen::app::watch::Watch;
use crate::screen::app::watch::panels::code::wrapped_code;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;

pub fn draw(buf: &mut Buffer, pane: Rect, watch: &Watch, skin: Skin) {
    let rules = watch.focused_lane().rules();
    let area = chrome::inside(pane);
    let height = usize::from(area.height);
    let rows = wrapped_code(rules, area.width);

    let title = format!("{} in pseudocode", rules.algorithm_title());
    paint::pane(buf, pane, &title, skin.faint());
    let footnote = match rows.len().saturating_sub(height) {
        0 => "↑↓ line by line".to_owned(),
        hidden => format!("{hidden} more · ↑↓"),
    };
    paint::footnote(buf, pane, &footnote, skin);

    // The current line may be wrapped over several rows. The code scrolls just enough to show them.
    let current = current_line(watch);
    let first_current_row = rows.iter().position(|row| row.line == current);
    let last_current_row = rows.iter().rposition(|row| row.line == current);
    let scroll = (last_current_row.unwrap_or(0) + 1).saturating_sub(height);

    let lines = rows.iter().enumerate().skip(scroll).map(|(index, row)| {
        let pointer = if Some(index) == first_current_row {
            '▸'
        } else {
            ' '
        };
        let text = format!("{pointer}{}", row.text);
        if row.line == current {
            Line::styled(text, skin.selected())
        } else {
            Line::raw(text)
        }
    });
    paint::lines(buf, area, lines);
}

/// At speed the highlight would only flicker, so it rests on the head of the loop.
fn current_line(watch: &Watch) -> explain::CodeLine {
    match watch.beat() {
        Some(beat) => beat.line,
        None if watch.is_too_fast_to_read() => explain::CodeLine::Loop,
        None => highlighted_line(watch.run(), watch.lane_step()),
    }
}
