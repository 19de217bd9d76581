//! Sentences on the screen: wrapped at spaces, with the cells that they name picked out.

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
use crate::support::text::{clipped, line_breaks};

/// Long lines are hard to follow, however wide the terminal.
const MOST_COLUMNS: u16 = 150;

/// The places that the notes among `passages` name.
pub fn noted_places(passages: &[Passage]) -> impl Iterator<Item = Place> {
    let notes = passages.iter().filter(|passage| passage.tone == Tone::Note);
    notes
        .flat_map(|note| note.text.mentions())
        .map(|&(_, place)| place)
}

/// The `line` of `phrase`, with the places that it names in `style`.
fn with_places(phrase: &Phrase, line: Range<usize>, style: Style) -> Vec<Span<'static>> {
    let (mut spans, mut done) = (Vec::new(), line.start);
    for (name, _) in phrase
        .mentions()
        .iter()
        .filter(|(name, _)| name.end > line.start && name.start < line.end)
    {
        let name = name.start.max(line.start)..name.end.min(line.end);
        spans.extend([
            Span::raw(phrase[done..name.start].to_owned()),
            Span::styled(phrase[name.clone()].to_owned(), style),
        ]);
        done = name.end;
    }
    spans.push(Span::raw(phrase[done..line.end].to_owned()));
    spans
}

pub fn lines_of(passage: &Passage, columns: u16, skin: Skin) -> Vec<Line<'static>> {
    let bar = match passage.tone {
        Tone::Plain => None,
        Tone::Note => Some(skin.accent()),
        Tone::Good => Some(skin.good()),
        Tone::Warning => Some(skin.warning()),
    };
    // A note's cells are marked on the maze in the same style.
    let cells = if passage.tone == Tone::Note {
        skin.cursor()
    } else {
        Style::new().bold()
    };
    let wrapped = line_breaks(
        &passage.text,
        columns
            .min(MOST_COLUMNS)
            .saturating_sub(if bar.is_some() { 2 } else { 0 }),
    );
    wrapped
        .into_iter()
        .map(|line| {
            bar.map(|style| Span::styled("▌ ", style))
                .into_iter()
                .chain(with_places(&passage.text, line, cells))
                .collect()
        })
        .collect()
}

/// The first passage whole, and then those that fit in `area`.
pub fn leading(passages: &[Passage], area: Rect, skin: Skin) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for passage in passages {
        let more = lines_of(passage, area.width.saturating_sub(2), skin);
        if !lines.is_empty() && lines.len() + more.len() > usize::from(area.height) {
            break;
        }
        lines.extend(more);
    }
    lines
}

/// As [`leading`], but the first passage loses sentences until it fits, and ends in `…` if it has.
pub fn abridged(passages: &[Passage], area: Rect, skin: Skin) -> Vec<Line<'static>> {
    let (mut lines, rows) = (leading(passages, area, skin), usize::from(area.height));
    let Some(mut first) = passages.first().filter(|_| lines.len() > rows).cloned() else {
        return lines;
    };
    while lines.len() > rows && first.text.shorten() {
        lines = lines_of(&first, area.width.saturating_sub(2), skin);
    }
    if lines.len() > rows {
        lines.truncate(rows);
        if let Some(last) = lines.last_mut() {
            let text = format!("{last} …");
            *last = Line::raw(clipped(&text, area.width.saturating_sub(2).into()).into_owned());
        }
    }
    lines
}

/// Draws [`leading`] in `area`.
pub fn passages(buf: &mut Buffer, area: Rect, passages: &[Passage], skin: Skin) {
    overlay(buf, area, leading(passages, area, skin));
}

/// Lines that are too many for `area` grow upwards out of it, as far as the header.
pub fn overlay(buf: &mut Buffer, area: Rect, lines: Vec<Line<'_>>) {
    let rows = u16::try_from(lines.len())
        .unwrap_or(u16::MAX)
        .max(area.height)
        .min(area.bottom().saturating_sub(1));
    let area = Rect {
        y: area.bottom() - rows,
        height: rows,
        ..area
    }
    .intersection(buf.area);
    Clear.render(area, buf);
    paint::lines(buf, paint::padded(area), lines);
}
