//! The difference between two frames, as the sequences that xterm.js draws.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::support::text::printable;

const MODIFIERS: [(Modifier, &str); 6] = [
    (Modifier::BOLD, ";1"),
    (Modifier::DIM, ";2"),
    (Modifier::ITALIC, ";3"),
    (Modifier::UNDERLINED, ";4"),
    (Modifier::REVERSED, ";7"),
    (Modifier::CROSSED_OUT, ";9"),
];

/// What turns `old` into `new`. If their sizes differ, it begins by clearing the screen.
pub fn difference(old: &Buffer, new: &Buffer) -> String {
    if old.area != new.area {
        return "\x1b[0m\x1b[2J".to_owned() + &difference(&Buffer::empty(new.area), new);
    }
    let (mut out, mut cursor, mut style) = (String::new(), None, None);
    for (x, y, cell) in old.diff(new) {
        if cursor != Some((x, y)) {
            out += &format!("\x1b[{};{}H", y + 1, x + 1);
        }
        if style.replace(cell.style()) != Some(cell.style()) {
            out += &rendition(cell);
        }
        out += &printable(cell.symbol());
        // xterm.js may give another width than ours to anything but Latin letters, boxes and blocks.
        let is_narrow = matches!(cell.symbol().parse(), Ok(' '..='~' | '─'..='▟'));
        cursor = is_narrow.then_some((x + 1, y));
    }
    out
}

fn rendition(cell: &Cell) -> String {
    let modifiers: String = MODIFIERS
        .iter()
        .filter(|(it, _)| cell.modifier.contains(*it))
        .map(|&(_, code)| code)
        .collect();
    let colour = |layer: u8, colour| match colour {
        Color::Rgb(red, green, blue) => format!(";{layer};2;{red};{green};{blue}"),
        // In true colour, the screen's only other colour is the terminal's own.
        _ => String::new(),
    };
    format!(
        "\x1b[0{modifiers}{}{}m",
        colour(38, cell.fg),
        colour(48, cell.bg)
    )
}
