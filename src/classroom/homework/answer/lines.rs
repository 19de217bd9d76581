//! An answer's lines, and the numbering in front of them.

use super::figure::Figure;
use super::notation::{Notation, take_while};

/// The lines of `text`, with a list in square brackets as one line however it is wrapped.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    let mut brackets_close = true;
    std::iter::from_fn(move || {
        let mut depth = 0usize;
        let wrapped = brackets_close.then(|| {
            let end = text.find(|c| {
                depth = (depth + usize::from(c == '[')).saturating_sub(usize::from(c == ']'));
                depth == 0 && matches!(c, '\n' | '\r')
            });
            end.or((depth == 0).then_some(text.len()))
        });
        brackets_close = wrapped.flatten().is_some();
        let (line, rest) = text.split_at(
            wrapped
                .flatten()
                .or_else(|| text.find(['\n', '\r']))
                .unwrap_or(text.len()),
        );
        text = rest.trim_start_matches(['\n', '\r']);
        (!line.is_empty() || !text.is_empty()).then_some(line)
    })
}

/// Takes `12.`, `12)`, `12:`, `a)`, `Q2.` or a bullet off the front of a line.
pub fn without_number(line: &str) -> (Option<&str>, &str) {
    let (tag, rest) = take_while(line.strip_prefix('(').unwrap_or(line), |c| {
        c.is_ascii_alphanumeric()
    });
    let is_question = matches!(tag.as_bytes(), [b'a'..=b'z'] | [b'Q' | b'q', b'0'..=b'9']);
    let line = rest
        .strip_prefix(") ")
        .or(rest.strip_prefix(". "))
        .filter(|_| is_question)
        .map_or(line, str::trim_start);
    let (digits, rest) = take_while(line, |c| c.is_ascii_digit());
    match rest.strip_prefix(['.', ')', ':']) {
        Some(rest) if !digits.is_empty() && Figure::whole(line).is_none() => {
            (Some(digits), rest.trim_start())
        }
        _ => (
            None,
            ["- ", "* ", "• "]
                .iter()
                .find_map(|bullet| line.strip_prefix(bullet))
                .unwrap_or(line),
        ),
    }
}

/// Takes `Round 2`, `Limit 1:` or `depth = 1:` off the front of a line.
pub fn without_round<'t>(line: &'t str, notation: &Notation) -> &'t str {
    const WORDS: [&str; 6] = ["round", "iteration", "limit", "depth", "bound", "threshold"];
    let (word, _) = take_while(line, char::is_alphabetic);
    if notation.rules.method().bound.is_none()
        || !WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
    {
        return line;
    }
    match line.rsplit_once(':') {
        Some((_, rest)) if rest.trim().parse::<f64>().is_err() => rest.trim(),
        None if line.contains(',') => line,
        _ => "",
    }
}
