//! An answer's lines, and the numbering in front of them.

use super::characters::take_while;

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

/// Takes `12.`, `12)`, `a)`, `1b)`, `Q2.` or a bullet off the front of a line, and gives the number if it is one.
pub fn without_number(line: &str) -> (Option<&str>, &str) {
    let bullets = ["- ", "* ", "• ", "> "];
    let line = bullets
        .iter()
        .find_map(|bullet| line.strip_prefix(bullet))
        .unwrap_or(line);
    let (tag, rest) = take_while(line.strip_prefix('(').unwrap_or(line), |c| {
        c.is_ascii_alphanumeric()
    });
    let is_number = !tag.is_empty() && tag.bytes().all(|byte| byte.is_ascii_digit());
    let closers: &[char] = match tag.as_bytes() {
        [b'a'..=b'z'] => &[')', '.'],
        [b'A'..=b'D'] if !line.starts_with('(') => &[')'],
        [b'Q' | b'q', b'0'..=b'9', ..] | [b'0'..=b'9', b'a'..=b'c'] | b"ii" | b"iii" => {
            &[')', '.', ':']
        }
        _ if is_number => &[')', '.', ':'],
        _ => &[],
    };
    let Some(after) = rest.strip_prefix(closers) else {
        return (None, line);
    };
    let is_decimal = !rest.starts_with(')') && after.starts_with(|c: char| c.is_ascii_digit());
    if is_decimal || after.trim().is_empty() {
        return (None, line);
    }
    (is_number.then_some(tag), after.trim_start())
}
