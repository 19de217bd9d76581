//! Draws the editor's tools and brushes, with the selected ones picked out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::model::maze::MAX_DIGIT;
use crate::present::scene::Look;
use crate::screen::app::edit::{Edit, EditLayout, cell_value_name};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;

const MIN_WIDTH_FOR_LONG_FOOTNOTE: u16 = 25;

/// Draws the pane. The swatches are shaded as in a maze whose highest cost is `max_cost`.
pub fn draw(buf: &mut Buffer, edit: &Edit, layout: &EditLayout, max_cost: u8, skin: Skin) {
    if layout.tools.is_empty() {
        return;
    }
    let footnote = if layout.tools.width >= MIN_WIDTH_FOR_LONG_FOOTNOTE {
        "tab tool · 0-9 brush"
    } else {
        "tab · 0-9"
    };
    paint::pane(buf, layout.tools, "Tools", skin.faint());
    paint::footnote(buf, layout.tools, footnote, skin);

    for (tool, area) in layout.tool_buttons() {
        let style = if tool == edit.tool {
            skin.selected()
        } else {
            skin.muted()
        };
        draw_button(buf, area, tool.name(), style);
    }

    let brush_name = cell_value_name(edit.brush);
    for (brush, area) in layout.swatches() {
        let is_selected = brush == edit.brush;
        let style = if is_selected && skin.is_mono() {
            skin.selected()
        } else {
            skin.cell(Look::of_cell(brush).with_max_cost(max_cost), 1)
        };
        draw_button(buf, area, &brush.to_string(), style);
        if is_selected {
            let middle = area.x + area.width.saturating_sub(1) / 2;
            draw_callout(buf, layout.brush_name_row(), middle, &brush_name, skin);
        }
    }
    // A cost that was picked up from the maze may have no swatch to point at.
    if edit.brush > MAX_DIGIT {
        let name = Span::styled(brush_name, Style::new().bold());
        paint::line(buf, layout.brush_name_row(), name);
    }
}

fn draw_button(buf: &mut Buffer, area: Rect, text: &str, style: Style) {
    let width = usize::from(area.width);
    paint::line(buf, area, Span::styled(format!("{text:^width$}"), style));
}

/// Draws a corner that points up at `column`, with `name` on whichever side has room.
fn draw_callout(buf: &mut Buffer, row: Rect, column: u16, name: &str, skin: Skin) {
    let width = name.len() as u16 + 2;
    let name = Span::styled(name, Style::new().bold());
    let (x, spans) = if column + width <= row.right() {
        let corner = Span::styled("╰", skin.muted());
        (column, vec![corner, " ".into(), name])
    } else {
        let corner = Span::styled("╯", skin.muted());
        let x = (column + 1).saturating_sub(width);
        (x, vec![name, " ".into(), corner])
    };
    paint::line(buf, Rect { x, width, ..row }.intersection(row), spans);
}
