//! Sentences on the screen: wrapped at spaces, with the cells that they name picked out.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::paint;
use super::skin::Skin;
use crate::app::watch::{Passage, Tone};
use crate::maze::Position;

/// Long lines are hard to follow, however wide the terminal.
const MOST_COLUMNS: u16 = 150;

/// `text` in lines of at most `columns`. A word longer than that is broken.
pub fn wrap(text: &str, columns: u16) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while !rest.is_empty() {
            let mut used = 0;
            let overflow = rest.grapheme_indices(true).find(|&(start, grapheme)| {
                used += grapheme.width();
                used > usize::from(columns) && start > 0
            });
            let end = overflow.map_or(rest.len(), |(end, grapheme)| {
                if grapheme == " " { end } else { rest[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end) }
            });
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start_matches(' ');
        }
    }
    lines
}

/// A word without the punctuation after it, and the cell that it names if it is `x,y`.
fn cell_in(word: &str) -> (&str, Option<Position>) {
    let bare = word.trim_end_matches([' ', ',', '.', ':', ';', '?', '!', ')']);
    // A number such as 1,000 has no cell's look: a row is not written with a 0 in front.
    let number = |text: &str| text.parse::<u16>().ok().filter(|number| number.to_string() == text).map(u32::from);
    (bare, bare.trim_start_matches('(').split_once(',').and_then(|(x, y)| Some(Position::new(number(x)?, number(y)?))))
}

/// The cells that the notes among `passages` name.
pub fn noted_cells(passages: &[Passage]) -> impl Iterator<Item = Position> {
    passages
        .iter()
        .filter(|passage| passage.tone == Tone::Note)
        .flat_map(|note| note.text.split(' '))
        .filter_map(|word| cell_in(word).1)
}

fn with_cells(line: &str, style: Style) -> impl Iterator<Item = Span<'_>> {
    line.split_inclusive(' ').flat_map(move |word| {
        let (bare, cell) = cell_in(word);
        let (opening, name) = bare.split_at(usize::from(bare.starts_with('(')));
        [opening.into(), Span::styled(name, cell.map_or(Style::new(), |_| style)), word[bare.len()..].into()]
    })
}

pub fn lines_of(passage: &Passage, columns: u16, skin: Skin) -> Vec<Line<'_>> {
    let bar = match passage.tone {
        Tone::Plain => None,
        Tone::Note => Some(skin.accent()),
        Tone::Good => Some(skin.good()),
        Tone::Warning => Some(skin.warning()),
    };
    // A note's cells are marked on the maze in the same style.
    let cells = if passage.tone == Tone::Note { skin.cursor() } else { Style::new().bold() };
    let wrapped = wrap(&passage.text, columns.min(MOST_COLUMNS).saturating_sub(if bar.is_some() { 2 } else { 0 }));
    wrapped
        .into_iter()
        .map(|line| bar.map(|style| Span::styled("▌ ", style)).into_iter().chain(with_cells(line, cells)).collect())
        .collect()
}

/// Draws the first passage whole, growing upwards out of `area` if it must, and then those that fit.
pub fn passages(buf: &mut Buffer, area: Rect, passages: &[Passage], skin: Skin) {
    let mut lines = Vec::new();
    for passage in passages {
        let more = lines_of(passage, area.width.saturating_sub(2), skin);
        if !lines.is_empty() && lines.len() + more.len() > usize::from(area.height) {
            break;
        }
        lines.extend(more);
    }
    // The header stays.
    let rows = u16::try_from(lines.len()).unwrap_or(u16::MAX).max(area.height).min(area.bottom().saturating_sub(1));
    let area = Rect { y: area.bottom() - rows, height: rows, ..area }.intersection(buf.area);
    Clear.render(area, buf);
    paint::lines(buf, paint::padded(area), lines);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_nothing() {
        assert_eq!(wrap("Took 3,4 and 12,5.", 8), ["Took 3,4", "and", "12,5."]);
        assert_eq!(wrap("迷路迷路迷", 4), ["迷路", "迷路", "迷"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }
}
