//! Draws what lies under an edited graph: the field that is being typed in, and the buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::present::scene::Role;
use crate::screen::app::edit::{EditButton, GraphEdit, GraphEditLayout, GraphField};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::support::text::{clipped, clipped_start};

/// What can be typed on the line, each with a word on what it does unless it says that itself.
const EXAMPLES: [(&str, &str); 9] = [
    ("A G 4", " edge"),
    ("A>G 4", " one-way"),
    ("h A 6", ""),
    ("start A", ""),
    ("end G", ""),
    ("rename A B", ""),
    ("delete A", ""),
    ("undo", ""),
    ("directed", ""),
];

pub fn draw(buf: &mut Buffer, edit: &GraphEdit, layout: &GraphEditLayout, skin: Skin) {
    if let Some(field) = &edit.field {
        draw_field(buf, layout.field, &field.prompt(edit.graph()), field, skin);
    }
    let examples = EXAMPLES.map(|(example, meaning)| {
        vec![
            Span::styled(example, skin.accent()),
            Span::styled(meaning, skin.muted()),
        ]
    });
    let lines = paint::join_wrapping(examples, "  ", layout.examples.width);
    paint::lines(buf, layout.examples, lines);
    for (button, area) in &layout.buttons {
        draw_button(buf, *area, button, skin);
    }
}

fn draw_field(buf: &mut Buffer, row: Rect, prompt: &str, field: &GraphField, skin: Skin) {
    let prompt = clipped(prompt, usize::from(row.width) * 2 / 3).into_owned() + " ";
    let room = usize::from(row.width).saturating_sub(prompt.width() + " ".len());
    let text_style = if field.is_old_value {
        skin.selected()
    } else {
        Style::new().bold()
    };
    let spans = vec![
        Span::styled(prompt, skin.key()),
        Span::styled(clipped_start(&field.text, room), text_style),
        Span::styled(" ", Style::new().reversed()),
    ];
    paint::line(buf, row, spans);
}

/// A button is a patch of colour, or is in brackets where there is no colour.
fn draw_button(buf: &mut Buffer, area: Rect, button: &EditButton, skin: Skin) {
    let style = if button.is_on {
        skin.selected()
    } else {
        skin.chip(Role::Floor)
    };
    let [left, right] = if skin.is_mono() {
        ["[", "]"]
    } else {
        [" ", " "]
    };
    let mut spans = vec![Span::styled(left, style)];
    if let Some(key) = &button.key {
        let key_style = if button.is_on {
            style
        } else {
            style.patch(skin.key())
        };
        spans.push(Span::styled(key.as_str(), key_style));
        spans.push(Span::styled(" ", style));
    }
    spans.push(Span::styled(button.name.as_str(), style));
    spans.push(Span::styled(right, style));
    paint::line(buf, area, spans);
}
