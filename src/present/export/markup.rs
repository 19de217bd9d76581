//! Escaping of users' text for SVG and HTML.

use crate::support::text::excerpt;

/// Escapes `text` for an element or a quoted attribute, and drops the characters that XML forbids.
pub fn escape(text: &str) -> String {
    let allowed = text.replace(is_forbidden_in_xml, "");
    html_escape::encode_quoted_attribute(&allowed).into_owned()
}

/// Shortens `text` to at most `max_columns`, and escapes it.
pub(super) fn escape_excerpt(text: &str, max_columns: usize) -> String {
    escape(&excerpt(text, max_columns))
}

fn is_forbidden_in_xml(character: char) -> bool {
    match character {
        '\t' | '\n' | '\r' => false,
        '\u{fffe}' | '\u{ffff}' => true,
        _ => character < ' ',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_stays_text_and_forbidden_characters_go() {
        assert_eq!(
            escape("<a b=\"c\" d='e'>&amp;"),
            "&lt;a b=&quot;c&quot; d=&#x27;e&#x27;&gt;&amp;amp;"
        );
        assert_eq!(escape("a\0\x1b\u{ffff}\n迷"), "a\n迷");
    }
}
