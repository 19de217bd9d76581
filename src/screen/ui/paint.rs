//! Putting lines and panes into a buffer. Everything is clipped, so nothing can panic.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::skin::Skin;
use crate::support::text::clipped;

/// Draws `lines` down from the top of `area`, as many as fit.
pub fn lines<'a>(buf: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    area.rows()
        .zip(lines)
        .for_each(|(row, line)| line.render(row, buf));
}

pub fn line<'a>(buf: &mut Buffer, area: Rect, line: impl Into<Line<'a>>) {
    lines(buf, area, [line.into()]);
}

/// `area` less a column on each side.
pub fn padded(area: Rect) -> Rect {
    Rect {
        x: area.x.saturating_add(1),
        width: area.width.saturating_sub(2),
        ..area
    }
}

/// Empties `area` and puts a border with a title round it.
pub fn pane(buf: &mut Buffer, area: Rect, title: &str, border: Style) {
    let area = area.intersection(buf.area);
    // A wide character just outside would spill over the border.
    for y in area.top()..area.bottom() {
        if let Some(cell) = area
            .x
            .checked_sub(1)
            .and_then(|x| buf.cell_mut((x, y)))
            .filter(|cell| Span::raw(cell.symbol()).width() > 1)
        {
            cell.set_char(' ');
        }
    }
    Clear.render(area, buf);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(border)
        .render(area, buf);
    let title = if title.is_empty() {
        String::new()
    } else {
        format!(" {} ", clipped(title, area.width.saturating_sub(4).into()))
    };
    line(
        buf,
        padded(area),
        Span::styled(title, Style::reset().bold()),
    );
}

/// A few words at the right of a pane's bottom border.
pub fn footnote(buf: &mut Buffer, pane: Rect, text: &str, skin: Skin) {
    if pane.height > 1 {
        border_note(
            buf,
            Rect {
                y: pane.bottom() - 1,
                height: 1,
                ..pane
            },
            text,
            skin,
        );
    }
}

pub fn border_note(buf: &mut Buffer, border: Rect, text: &str, skin: Skin) {
    let row = padded(border);
    if !text.is_empty() {
        let text = format!(" {} ", clipped(text, row.width.saturating_sub(2).into()));
        line(
            buf,
            row,
            Line::from(Span::styled(text, Style::reset().patch(skin.muted()))).right_aligned(),
        );
    }
}

/// A rectangle of at most this size in the middle of `area`.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

/// As many of `groups` as fit in `columns`, in order, with `gap` between them.
pub fn fitting<'a>(
    groups: impl IntoIterator<Item = Vec<Span<'a>>>,
    gap: &'a str,
    columns: u16,
) -> Line<'a> {
    let mut line = Line::default();
    for group in groups {
        let gap = Span::raw(if line.spans.is_empty() { "" } else { gap });
        if line.width() + gap.width() + group.iter().map(Span::width).sum::<usize>()
            > columns.into()
        {
            break;
        }
        line.spans.extend(std::iter::once(gap).chain(group));
    }
    line
}

/// All of `groups`, on as many lines of `columns` as they need.
pub fn flowing<'a>(
    groups: impl IntoIterator<Item = Vec<Span<'a>>>,
    gap: &'a str,
    columns: u16,
) -> Vec<Line<'a>> {
    let mut lines: Vec<Line<'a>> = Vec::new();
    for group in groups {
        let width = gap.len() + group.iter().map(Span::width).sum::<usize>();
        match lines
            .last_mut()
            .filter(|line| line.width() + width <= columns.into())
        {
            Some(line) => line
                .spans
                .extend(std::iter::once(Span::raw(gap)).chain(group)),
            None => lines.push(group.into()),
        }
    }
    lines
}
