//! `--ascii`: replaces each character of the finished screen that is not ASCII. Doing so last means
//! that no widget needs to know about the option.

use ratatui::buffer::Buffer;

/// The characters that the screens use, and the ASCII character that stands for them.
const REPLACEMENTS: [(&str, char); 20] = [
    ("─━▁▂", '-'),
    ("│┃▌", '|'),
    ("╭╮╰╯├┤┬┴┏┓┗┛╔╗╚╝╟╢╤╧", '+'),
    ("═", '='),
    ("║", '#'),
    ("█▒▇▆▀", '#'),
    ("░▃▄▅", '='),
    ("·…", '.'),
    ("←‹◄", '<'),
    ("→›▸►", '>'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("↖↘", '\\'),
    ("↗↙", '/'),
    ("●", '@'),
    ("○", 'o'),
    ("■", '%'),
    ("◆•", '*'),
    ("×", 'x'),
    ("√", 'V'),
];

/// Makes all of `buf` ASCII.
pub fn transliterate(buf: &mut Buffer) {
    for cell in &mut buf.content {
        if !cell.symbol().is_ascii() {
            cell.set_char(replacement(cell.symbol()));
        }
    }
}

fn replacement(symbol: &str) -> char {
    let first = symbol.chars().next().unwrap_or('?');
    if first.is_ascii() {
        // A letter with a combining mark keeps its letter.
        return first;
    }
    REPLACEMENTS
        .iter()
        .find(|(characters, _)| characters.contains(first))
        .map_or('?', |&(_, ascii)| ascii)
}
