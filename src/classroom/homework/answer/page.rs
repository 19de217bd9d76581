//! The text of an answer's file, which is a web page if it was typed into a course's site.

use std::borrow::Cow;

use crate::files::format::{ReadError, decode};

pub const MAX_ANSWER_BYTES: u64 = 16 << 20;

pub fn check_answer_length(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_ANSWER_BYTES {
        return Err(ReadError::new(
            "the answer is too large: the limit is 16 MiB",
        ));
    }
    Ok(())
}

pub fn answer_text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_answer_length(bytes.len() as u64)?;
    let text = decode(bytes)
        .ok()
        .filter(|text| !text.starts_with("%PDF") && !text.starts_with("{\\rtf"));
    let text = text
        .ok_or_else(|| ReadError::new("this is not plain text; save the answer as a .txt file"))?;
    let opening = text
        .trim_start()
        .chars()
        .take(14)
        .collect::<String>()
        .to_lowercase();
    let is_page = ["<!doctype html", "<html", "<p>", "<p ", "<div", "<table"]
        .iter()
        .any(|tag| opening.starts_with(tag));
    Ok(match text {
        _ if is_page => without_markup(&text).into(),
        // A program's output may have been saved with the codes that colour it.
        _ if text.contains('\u{1b}') => anstream::adapter::strip_str(&text).to_string().into(),
        _ if !text.contains('\n') => text.replace('\r', "\n").into(),
        text => text,
    })
}

/// A line for each paragraph, and for each row of a table, whose fields are parted by tabs.
fn without_markup(page: &str) -> String {
    let (mut text, mut is_hidden, mut in_row) = (String::new(), false, false);
    for (tag, words) in page.split('<').filter_map(|piece| piece.split_once('>')) {
        match &*tag
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .trim_end_matches('/')
            .to_lowercase()
        {
            "head" | "style" | "script" => is_hidden = true,
            "/head" | "/style" | "/script" | "body" => is_hidden = false,
            row @ ("tr" | "/tr") => {
                in_row = row == "tr";
                text.push('\n');
            }
            "/td" | "/th" => text.push('\t'),
            "br" | "p" | "/p" | "div" | "/div" | "li" | "pre" | "/pre" | "/h1" | "/h2" | "/h3"
                if !in_row =>
            {
                text.push('\n');
            }
            _ => {}
        }
        if !is_hidden {
            text += &html_escape::decode_html_entities(if in_row { words.trim() } else { words });
        }
    }
    text.replace('\u{a0}', " ")
}
