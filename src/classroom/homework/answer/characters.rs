//! The characters of many keyboards, reduced to those that the tokeniser knows.

use std::borrow::Cow;

/// The zero of each set of digits besides ASCII's: Arabic, Persian, Devanagari and Bengali.
const ZEROS: [u32; 4] = [0x660, 0x6f0, 0x966, 0x9e6];
/// How far the full-width forms are from ASCII.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// `text` without invisible characters, and with plain digits, punctuation and arrows.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.chars()
        .filter_map(plain_char)
        .collect::<String>()
        .into()
}

fn plain_char(c: char) -> Option<char> {
    let code = u32::from(c);
    if let Some(zero) = ZEROS
        .iter()
        .find(|&&zero| (zero..zero + 10).contains(&code))
    {
        return char::from_digit(code - zero, 10);
    }
    Some(match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            return None;
        }
        '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(code - FULL_WIDTH_OFFSET)?,
        '\u{2028}' | '\u{2029}' => '\n',
        '、' | '،' => ',',
        '。' | '।' => '.',
        '【' => '[',
        '】' => ']',
        '’' | '‘' => '\'',
        '–' | '—' | '−' | '‐' | '‑' => '-',
        '⇒' | '⟶' | '➔' | '➜' | '➡' | '⟹' | '⇨' | '\u{f0e0}' => '→',
        '⇐' | '⟵' | '⬅' => '←',
        '⬆' => '↑',
        '⬇' => '↓',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => c,
    })
}

/// `word` in lower case, and without the accents of Latin letters.
pub fn folded(word: &str) -> String {
    let lower = word.chars().flat_map(char::to_lowercase);
    lower
        .filter(|&c| !is_accent(c))
        .map(|c| match c {
            'á' | 'à' | 'â' | 'ä' | 'ã' => 'a',
            'é' | 'è' | 'ê' => 'e',
            'í' | 'î' | 'ı' => 'i',
            'ó' | 'ô' | 'ö' | 'õ' => 'o',
            'ú' | 'û' | 'ü' => 'u',
            'ç' => 'c',
            'ğ' => 'g',
            'ñ' => 'n',
            'ş' => 's',
            _ => c,
        })
        .collect()
}

/// The Latin capital that a Cyrillic one looks like.
pub fn latin_twin(letter: &str) -> Option<&'static str> {
    let index = "АВСЕНКМОРТХ".find(letter).filter(|_| letter.len() == 2)? / 2;
    "ABCEHKMOPTX".get(index..=index)
}

const fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Whether `c` is of a script that puts no spaces between its words.
pub const fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{9fff}')
}

/// Whether `c` goes on with a word of a script that has spaces.
pub fn is_word_char(c: char) -> bool {
    let is_devanagari = matches!(c, '\u{900}'..='\u{963}');
    !is_unspaced(c) && (c.is_alphanumeric() || is_accent(c) || is_devanagari)
}

/// Splits off the longest start of `text` whose characters all pass `test`.
pub fn take_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

pub fn take_digits(text: &str) -> (&str, &str) {
    take_while(text, |c| c.is_ascii_digit())
}

/// `text` without the escapes of Markdown or of a quoted string.
pub fn unescaped(text: &str) -> String {
    let mut plain = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        plain.push(if c == '\\' {
            chars.next().unwrap_or(c)
        } else {
            c
        });
    }
    plain.replace("&lt;", "<").replace("&amp;", "&")
}
