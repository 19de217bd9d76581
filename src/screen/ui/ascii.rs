//! `--ascii`: the finished screen, with every other character replaced. No widget needs to know.

use ratatui::buffer::Buffer;

const LIKENESSES: [(&str, char); 20] = [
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

pub fn transliterate(buf: &mut Buffer) {
    for cell in buf
        .content
        .iter_mut()
        .filter(|cell| !cell.symbol().is_ascii())
    {
        let first = cell.symbol().chars().next().unwrap_or('?');
        let likeness = LIKENESSES
            .iter()
            .find(|(glyphs, _)| glyphs.contains(first))
            .map(|&(_, plain)| plain);
        // A letter with a combining mark keeps its letter.
        cell.set_char(likeness.unwrap_or(if first.is_ascii() { first } else { '?' }));
    }
}
