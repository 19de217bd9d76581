//! Draws the question about how a file is read: a card for each reading, with its picture, its
//! description and its result. `app::chooser::layout` has a sketch of it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::skin::Skin;
use super::thumbnail::{draw_message, draw_thumbnail};
use super::{bars, paint};
use crate::screen::app::Context;
use crate::screen::app::chooser::{CardLayout, CardPreview, ReadingChooser};
use crate::screen::app::chrome::{cut_bottom, cut_left};
use crate::support::text::{clipped, sentence_case, wrap};

/// The columns of a card's top border that its number takes.
const NUMBER_COLUMNS: u16 = 4;
/// The columns of a border that a note cannot use: the corners, and a space on each side.
const NOTE_MARGIN: usize = 4;
const MIN_WIDTH_FOR_FULL_PROMPT: u16 = 66;
const NEXT_QUESTION: &str = "one more question";

pub fn draw(buf: &mut Buffer, chooser: &ReadingChooser, cx: &Context, skin: Skin) {
    let layout = chooser.layout(cx);
    let state = Span::styled("needs a choice", skin.accent());
    bars::header(buf, cx.screen, &chooser.file.source.name(), [], state);
    draw_prompt(buf, paint::padded(layout.prompt), chooser, cx, skin);
    for (index, card) in layout.cards.into_iter().enumerate() {
        draw_card(buf, card, chooser, index, skin);
    }
    if let Some(choice) = chooser.choices.get(chooser.selected) {
        let flags = vec![
            Span::styled("As flags: ", skin.muted()),
            Span::raw(choice.typed_flags()),
        ];
        paint::line(buf, paint::padded(layout.flags), flags);
    }
}

/// Draws the question and how to answer it, in fewer words on a narrow screen.
fn draw_prompt(buf: &mut Buffer, row: Rect, chooser: &ReadingChooser, cx: &Context, skin: Skin) {
    let is_narrow = row.width < MIN_WIDTH_FOR_FULL_PROMPT;
    let (question, advice) = match (chooser.choices.len(), is_narrow) {
        (1, false) => (
            "This is only a guess. Is it right?",
            " Enter or a click opens it.",
        ),
        (1, true) => ("Is this guess right?", " Pick it if so."),
        (_, false) => (
            "Which of these does the file mean?",
            " Press its number, or click it.",
        ),
        (_, true) => ("Which does the file mean?", " Pick one."),
    };
    let spans = match &cx.status_message {
        Some(message) => vec![Span::styled(
            clipped(message, row.width.into()),
            skin.warning(),
        )],
        None => vec![
            Span::styled(question, Style::new().bold()),
            Span::styled(advice, skin.muted()),
        ],
    };
    paint::line(buf, row, Line::from(spans).centered());
}

fn draw_card(
    buf: &mut Buffer,
    layout: CardLayout,
    chooser: &ReadingChooser,
    index: usize,
    skin: Skin,
) {
    let (border, number_style) = if index == chooser.selected {
        (skin.accent(), skin.selected())
    } else {
        (skin.faint(), skin.key())
    };
    paint::pane(buf, layout.pane, "", border);
    let number = Span::styled(
        format!(" {} ", index + 1),
        Style::reset().patch(number_style),
    );
    paint::line(buf, paint::padded(layout.pane), number);

    let text_area = paint::padded(layout.picture);
    match chooser.card(index) {
        None => draw_message(buf, text_area, "Reading…", skin),
        Some(Ok(card)) => draw_preview(buf, layout, card, skin),
        Some(Err(error)) if error.choices().is_empty() => {
            let cause = skin.wording.apply(error.cause());
            draw_message(buf, text_area, &sentence_case(&cause), skin);
            draw_result(buf, layout.pane, "will not open", skin.warning());
        }
        Some(Err(_)) => draw_result(buf, layout.pane, NEXT_QUESTION, skin.muted()),
    }
    if let Some(choice) = chooser.choices.get(index) {
        draw_description(buf, layout.description, choice.description());
    }
}

fn draw_preview(buf: &mut Buffer, layout: CardLayout, card: &CardPreview, skin: Skin) {
    let preview = &card.preview;
    if !layout.picture.is_empty() {
        draw_thumbnail(buf, &preview.thumbnail, layout.picture, skin);
    }
    let mut top_border = layout.pane;
    cut_left(&mut top_border, NUMBER_COLUMNS);
    if preview.size.width() + NOTE_MARGIN <= top_border.width.into() {
        paint::border_note(buf, top_border, &preview.size, skin);
    }
    if card.has_next_question {
        draw_result(buf, layout.pane, NEXT_QUESTION, skin.muted());
    } else {
        draw_result(buf, layout.pane, &preview.result, Style::new().bold());
    }
}

/// Draws `result` in the middle of the bottom border of `pane`.
fn draw_result(buf: &mut Buffer, mut pane: Rect, result: &str, style: Style) {
    let row = paint::padded(cut_bottom(&mut pane, 1));
    let text = paint::spaced(result, row.width);
    let span = Span::styled(text, Style::reset().patch(style));
    paint::line(buf, row, Line::from(span).centered());
}

/// Draws a description as it is, as it may begin with a symbol or a name whose case matters. The
/// last row takes whatever is left over, clipped.
fn draw_description(buf: &mut Buffer, area: Rect, description: &str) {
    let mut lines: Vec<String> = wrap(description, area.width.max(1))
        .into_iter()
        .map(str::to_owned)
        .collect();
    let rows = usize::from(area.height);
    if lines.len() > rows && rows > 0 {
        let rest = lines.split_off(rows - 1).join(" ");
        lines.push(clipped(&rest, area.width.into()).into_owned());
    }
    let lines = lines.into_iter().map(|line| Line::raw(line).centered());
    paint::lines(buf, area, lines);
}
