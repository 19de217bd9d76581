//! Puts lines and panes into a buffer. Everything is clipped, so no size of screen can cause a
//! panic.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::skin::Skin;
pub use crate::screen::app::chrome::centred;
use crate::support::text::clipped;

/// Draws `lines` down from the top of `area`, as many as fit.
pub fn lines<'a>(buf: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (row, line) in area.rows().zip(lines) {
        line.render(row, buf);
    }
}

/// Draws `line` in the top row of `area`.
pub fn line<'a>(buf: &mut Buffer, area: Rect, line: impl Into<Line<'a>>) {
    lines(buf, area, [line.into()]);
}

/// `area` without a column on each side.
pub fn padded(area: Rect) -> Rect {
    Rect {
        x: area.x.saturating_add(1),
        width: area.width.saturating_sub(2),
        ..area
    }
}

/// Empties `area`, and draws a border with a title round it.
pub fn pane(buf: &mut Buffer, area: Rect, title: &str, border: Style) {
    let area = area.intersection(buf.area);
    erase_wide_characters_left_of(buf, area);
    Clear.render(area, buf);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(border)
        .render(area, buf);
    if !title.is_empty() {
        let row = padded(area);
        let title = Span::styled(spaced(title, row.width), Style::reset().bold());
        line(buf, row, title);
    }
}

/// A wide character just to the left of a pane would spill over the pane's border.
fn erase_wide_characters_left_of(buf: &mut Buffer, area: Rect) {
    let Some(x) = area.x.checked_sub(1) else {
        return;
    };
    for y in area.top()..area.bottom() {
        if let Some(cell) = buf.cell_mut((x, y))
            && Span::raw(cell.symbol()).width() > 1
        {
            cell.set_char(' ');
        }
    }
}

/// Writes a few words at the right of a pane's bottom border.
pub fn footnote(buf: &mut Buffer, pane: Rect, text: &str, skin: Skin) {
    if pane.height > 1 {
        let bottom_border = Rect {
            y: pane.bottom() - 1,
            height: 1,
            ..pane
        };
        border_note(buf, bottom_border, text, skin);
    }
}

/// Writes a few words at the right of `border`, which is the top or the bottom row of a pane.
pub fn border_note(buf: &mut Buffer, border: Rect, text: &str, skin: Skin) {
    if text.is_empty() {
        return;
    }
    let row = padded(border);
    let note = Span::styled(spaced(text, row.width), Style::reset().patch(skin.muted()));
    line(buf, row, Line::from(note).right_aligned());
}

/// `text` with a space on each side, clipped so that all of that fits in `columns`.
pub fn spaced(text: &str, columns: u16) -> String {
    format!(" {} ", clipped(text, columns.saturating_sub(2).into()))
}

/// One line with as many of `groups` as fit in `columns`, in order and with `gap` between them.
pub fn join_fitting<'a>(
    groups: impl IntoIterator<Item = Vec<Span<'a>>>,
    gap: &'a str,
    columns: u16,
) -> Line<'a> {
    let mut line = Line::default();
    for group in groups {
        let gap = Span::raw(if line.spans.is_empty() { "" } else { gap });
        if line.width() + gap.width() + total_width(&group) > columns.into() {
            break;
        }
        line.spans.push(gap);
        line.spans.extend(group);
    }
    line
}

/// All of `groups`, with `gap` between them, on as many lines of `columns` as they need. No group
/// is split between lines.
pub fn join_wrapping<'a>(
    groups: impl IntoIterator<Item = Vec<Span<'a>>>,
    gap: &'a str,
    columns: u16,
) -> Vec<Line<'a>> {
    let mut lines: Vec<Line<'a>> = Vec::new();
    for group in groups {
        if let Some(line) = lines.last_mut()
            && line.width() + gap.len() + total_width(&group) <= columns.into()
        {
            line.spans.push(Span::raw(gap));
            line.spans.extend(group);
        } else {
            lines.push(group.into());
        }
    }
    lines
}

fn total_width(spans: &[Span<'_>]) -> usize {
    spans.iter().map(Span::width).sum()
}
