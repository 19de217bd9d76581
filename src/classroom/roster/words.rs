//! Names as they compare: by their letters and digits, whatever the case, accents and punctuation.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Letters that Unicode does not take apart, as they are typed without them.
const PLAIN: [(char, &str); 7] = [
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ı', "i"),
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
];

/// The words of `text`, in lower case and without accents. `Díaz07` is two.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    let bare: String = text
        .nfkd()
        .filter(|&c| !is_combining_mark(c))
        .flat_map(char::to_lowercase)
        .collect();
    for letter in PLAIN
        .iter()
        .fold(bare, |text, (letter, plain)| text.replace(*letter, plain))
        .chars()
    {
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if last.is_alphanumeric() && last.is_numeric() == letter.is_numeric() => {
                word.push(letter)
            }
            _ => words.push(letter.into()),
        }
        last = letter;
    }
    words
}

/// The words of `text` run together.
pub fn key(text: &str) -> String {
    words(text).concat()
}
