//! Draws sentences: wrapped at spaces, with a bar for their tone and the places they name picked
//! out.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::paint;
use super::skin::Skin;
use crate::present::explain::Phrase;
use crate::screen::app::watch::{Passage, Tone};
use crate::search::Place;
use crate::support::text::{clipped, line_ranges};

/// Longer lines are hard to follow, however wide the terminal.
const MAX_COLUMNS: u16 = 150;
/// Begins each line of a passage that is not plain.
const TONE_BAR: &str = "▌ ";
const TONE_BAR_COLUMNS: u16 = 2;

/// The places that the notes among `passages` name.
pub fn noted_places(passages: &[Passage]) -> impl Iterator<Item = Place> {
    passages
        .iter()
        .filter(|passage| passage.tone == Tone::Note)
        .flat_map(|note| note.text.mentions())
        .map(|&(_, place)| place)
}

/// Wraps `passage` into styled lines of at most `columns`.
pub fn lines_of(passage: &Passage, columns: u16, skin: Skin) -> Vec<Line<'static>> {
    let bar_style = match passage.tone {
        Tone::Plain => None,
        Tone::Note => Some(skin.accent()),
        Tone::Good => Some(skin.good()),
        Tone::Warning => Some(skin.warning()),
    };
    // The places in a note are flagged on the maze in the same style.
    let place_style = if passage.tone == Tone::Note {
        skin.cursor()
    } else {
        Style::new().bold()
    };
    let mut text_columns = columns.min(MAX_COLUMNS);
    if bar_style.is_some() {
        text_columns = text_columns.saturating_sub(TONE_BAR_COLUMNS);
    }

    let mut lines = Vec::new();
    for range in line_ranges(&passage.text, text_columns) {
        let mut spans = Vec::new();
        if let Some(style) = bar_style {
            spans.push(Span::styled(TONE_BAR, style));
        }
        spans.extend(spans_of(&passage.text, range, place_style));
        lines.push(Line::from(spans));
    }
    lines
}

/// The bytes of `phrase` that are in `line`, with the names of places in `place_style`.
fn spans_of(phrase: &Phrase, line: Range<usize>, place_style: Style) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    let mut copied_to = line.start;
    for (name, _) in phrase.mentions() {
        if name.end <= line.start || name.start >= line.end {
            continue;
        }
        // A name with a space in it may be split between two lines.
        let start = name.start.max(line.start);
        let end = name.end.min(line.end);
        spans.push(Span::raw(phrase[copied_to..start].to_owned()));
        spans.push(Span::styled(phrase[start..end].to_owned(), place_style));
        copied_to = end;
    }
    spans.push(Span::raw(phrase[copied_to..line.end].to_owned()));
    spans
}

/// The lines of the first passage, however many, and then of those that still fit in `area`.
pub fn leading_lines(passages: &[Passage], area: Rect, skin: Skin) -> Vec<Line<'static>> {
    let columns = paint::padded(area).width;
    let mut lines = Vec::new();
    for passage in passages {
        let more = lines_of(passage, columns, skin);
        if !lines.is_empty() && lines.len() + more.len() > usize::from(area.height) {
            break;
        }
        lines.extend(more);
    }
    lines
}

/// The lines of the passages that fit in `area`. A first passage that is too long loses sentences,
/// and if that is not enough, is cut off with `…`.
pub fn abridged_lines(passages: &[Passage], area: Rect, skin: Skin) -> Vec<Line<'static>> {
    let rows = usize::from(area.height);
    let columns = paint::padded(area).width;
    let mut lines = leading_lines(passages, area, skin);
    if lines.len() > rows
        && let Some(first) = passages.first()
    {
        let mut shortened = first.clone();
        while lines.len() > rows && shortened.text.drop_last_sentence() {
            lines = lines_of(&shortened, columns, skin);
        }
    }
    if lines.len() > rows {
        lines.truncate(rows);
        if let Some(last) = lines.last_mut() {
            let text = format!("{last} …");
            *last = Line::raw(clipped(&text, columns.into()).into_owned());
        }
    }
    lines
}

/// Draws the first passage whole, and then those that still fit in `area`.
pub fn draw_passages(buf: &mut Buffer, area: Rect, passages: &[Passage], skin: Skin) {
    draw_growing_upwards(buf, area, leading_lines(passages, area, skin));
}

/// Draws `lines` in `area`. If they are too many, they grow upwards over the screen, as far as the
/// header.
pub fn draw_growing_upwards(buf: &mut Buffer, area: Rect, lines: Vec<Line<'_>>) {
    let line_count = u16::try_from(lines.len()).unwrap_or(u16::MAX);
    let rows_below_header = area.bottom().saturating_sub(1);
    let rows = line_count.max(area.height).min(rows_below_header);
    let grown = Rect {
        y: area.bottom() - rows,
        height: rows,
        ..area
    };
    let visible = grown.intersection(buf.area);
    Clear.render(visible, buf);
    paint::lines(buf, paint::padded(visible), lines);
}
