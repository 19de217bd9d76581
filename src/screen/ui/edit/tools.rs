//! The tools and the brushes, with those in hand picked out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::model::maze::MAX_DIGIT;
use crate::present::scene::Look;
use crate::screen::app::edit::{Edit, EditLayout, ground_name};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;

pub fn draw(buf: &mut Buffer, edit: &Edit, layout: &EditLayout, dearest: u8, skin: Skin) {
    if layout.tools.is_empty() {
        return;
    }
    paint::pane(buf, layout.tools, "Tools", skin.faint());
    paint::footnote(
        buf,
        layout.tools,
        if layout.tools.width > 24 {
            "tab tool · 0-9 brush"
        } else {
            "tab · 0-9"
        },
        skin,
    );
    for (tool, area) in layout.tool_buttons() {
        let style = if tool == edit.tool {
            skin.selected()
        } else {
            skin.muted()
        };
        paint::line(
            buf,
            area,
            Span::styled(format!("{:^1$}", tool.name(), area.width.into()), style),
        );
    }
    for (brush, area) in layout.swatches() {
        let style = if brush == edit.brush && skin.is_mono() {
            skin.selected()
        } else {
            skin.cell(Look::of_cell(brush).among(dearest), 1)
        };
        paint::line(
            buf,
            area,
            Span::styled(format!("{brush:^0$}", area.width.into()), style),
        );
        if brush == edit.brush {
            pointer(
                buf,
                layout.tool_row(3),
                area.x + area.width.saturating_sub(1) / 2,
                &ground_name(brush),
                skin,
            );
        }
    }
    if edit.brush > MAX_DIGIT {
        paint::line(
            buf,
            layout.tool_row(3),
            Span::styled(ground_name(edit.brush), Style::new().bold()),
        );
    }
}

/// A hook up to `column`, with `name` on whichever side has room.
fn pointer(buf: &mut Buffer, row: Rect, column: u16, name: &str, skin: Skin) {
    let (hook, width) = (
        |corner| Span::styled(corner, skin.muted()),
        name.len() as u16 + 2,
    );
    let name = Span::styled(name, Style::new().bold());
    let (x, spans) = match column + width <= row.right() {
        true => (column, [hook("╰"), " ".into(), name]),
        false => (
            (column + 1).saturating_sub(width),
            [name, " ".into(), hook("╯")],
        ),
    };
    paint::line(
        buf,
        Rect { x, width, ..row }.intersection(row),
        Line::from(spans.to_vec()),
    );
}
