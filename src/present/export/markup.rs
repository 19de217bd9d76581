//! Users' text inside SVG and HTML.

/// `text` as it must be written in an element or a quoted attribute, without the characters that XML forbids.
pub fn escape(text: &str) -> String {
    let is_forbidden =
        |c| matches!(c, ..' ' | '\u{fffe}' | '\u{ffff}') && !matches!(c, '\t' | '\n' | '\r');
    html_escape::encode_quoted_attribute(&text.replace(is_forbidden, "")).into_owned()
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
