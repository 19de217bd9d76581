//! Writes the difference between two frames as ANSI escape sequences, which xterm.js draws.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::support::text::printable;

const RESET_AND_CLEAR: &str = "\x1b[0m\x1b[2J";

/// The SGR (Select Graphic Rendition) parameter of each text attribute.
const MODIFIER_PARAMETERS: [(Modifier, &str); 6] = [
    (Modifier::BOLD, ";1"),
    (Modifier::DIM, ";2"),
    (Modifier::ITALIC, ";3"),
    (Modifier::UNDERLINED, ";4"),
    (Modifier::REVERSED, ";7"),
    (Modifier::CROSSED_OUT, ";9"),
];
/// The SGR parameter that introduces a foreground colour.
const FOREGROUND: u8 = 38;
/// The SGR parameter that introduces a background colour.
const BACKGROUND: u8 = 48;

/// The output that turns a screen showing `old` into `new`. If their sizes differ, it begins by
/// clearing the screen.
pub fn difference(old: &Buffer, new: &Buffer) -> String {
    if old.area != new.area {
        let blank = Buffer::empty(new.area);
        return RESET_AND_CLEAR.to_owned() + &difference(&blank, new);
    }

    let mut output = String::new();
    // The terminal's cursor and style, where they are known. Tracking them saves most sequences.
    let mut cursor = None;
    let mut style = None;
    for (x, y, cell) in old.diff(new) {
        if cursor != Some((x, y)) {
            output += &move_cursor_sequence(x, y);
        }
        if style != Some(cell.style()) {
            output += &style_sequence(cell);
            style = Some(cell.style());
        }
        output += &printable(cell.symbol());
        cursor = is_surely_one_column(cell.symbol()).then_some((x + 1, y));
    }
    output
}

/// Whether `symbol` is ASCII, a box-drawing character or a block. xterm.js may give any other
/// symbol a different width than this program does.
fn is_surely_one_column(symbol: &str) -> bool {
    matches!(symbol.parse(), Ok(' '..='~' | '─'..='▟'))
}

fn move_cursor_sequence(x: u16, y: u16) -> String {
    // A terminal counts rows and columns from 1.
    format!("\x1b[{};{}H", y + 1, x + 1)
}

/// The SGR sequence that resets the style, and then sets the style of `cell`.
fn style_sequence(cell: &Cell) -> String {
    let mut sequence = String::from("\x1b[0");
    for (modifier, parameter) in MODIFIER_PARAMETERS {
        if cell.modifier.contains(modifier) {
            sequence += parameter;
        }
    }
    for (layer, colour) in [(FOREGROUND, cell.fg), (BACKGROUND, cell.bg)] {
        // The page draws in true colour, where any other colour is the terminal's default.
        if let Color::Rgb(red, green, blue) = colour {
            sequence += &format!(";{layer};2;{red};{green};{blue}");
        }
    }
    sequence.push('m');
    sequence
}
