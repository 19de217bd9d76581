//! The pseudocode, with the current line lit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::present::explain::{self, lit_line};
use crate::screen::app::chrome;
use crate::screen::app::watch::Watch;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;

pub fn draw(buf: &mut Buffer, pane: Rect, watch: &Watch, skin: Skin) {
    let (rules, area) = (watch.lane().rules(), chrome::inside(pane));
    paint::pane(
        buf,
        pane,
        &format!("{} in pseudocode", rules.algorithm.title()),
        skin.faint(),
    );
    let lit = match watch.beat() {
        Some(beat) => beat.line,
        None if watch.is_hurrying() => explain::Line::Loop,
        None => lit_line(watch.run(), watch.lane_step()),
    };
    let (listing, rows) = (watch.code_lines(area.width), usize::from(area.height));
    let above = (listing
        .iter()
        .rposition(|(line, _)| *line == lit)
        .unwrap_or(0)
        + 1)
    .saturating_sub(rows);
    let hidden = listing.len().saturating_sub(rows);
    paint::footnote(
        buf,
        pane,
        &if hidden > 0 {
            format!("{hidden} more · ↑↓")
        } else {
            "↑↓ line by line".into()
        },
        skin,
    );
    let first_lit = listing.iter().position(|(line, _)| *line == lit);
    let lines = listing.iter().enumerate().map(|(row, (line, text))| {
        let text = format!("{}{text}", if Some(row) == first_lit { '▸' } else { ' ' });
        if *line == lit {
            Line::styled(text, skin.selected())
        } else {
            Line::raw(text)
        }
    });
    paint::lines(buf, area, lines.skip(above));
}
