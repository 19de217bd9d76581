//! Splits CSV text into fields. Unlike the `csv` crate it keeps each field's place in the text, so
//! that one field can be replaced and every other byte left alone.

use std::ops::Range;

use crate::files::format::{self, ReadError};

/// One field of a record.
pub struct Field {
    /// Where the field is in the text, with its quotes.
    pub span: Range<usize>,
    pub is_quoted: bool,
    /// The content, without quotes and with single spaces between its words.
    pub text: String,
}

/// A line of fields. A quoted field may run over several lines.
pub struct Record {
    pub line: usize,
    pub fields: Vec<Field>,
    /// Whether a quote is never closed, so that the record has swallowed the rest of the text.
    pub has_open_quote: bool,
}

impl Record {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.text.as_str())
    }

    /// The text in a column, which is empty if the record is too short.
    pub fn text(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| &field.text)
    }

    /// Whether the record is empty, a comment or a Markdown fence.
    pub fn is_blank(&self) -> bool {
        let first = self.text(0);
        self.texts().all(str::is_empty) || first.starts_with("# ") || first.starts_with("```")
    }
}

/// The text of a roster or grade book, without its byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    match format::decode(bytes) {
        Ok(text) if !text.contains(char::REPLACEMENT_CHARACTER) => Ok(text.into_owned()),
        _ => Err(ReadError::new(
            "this is not UTF-8 text; save it as CSV UTF-8",
        )),
    }
}

/// Every record of `text`, blank ones too. `separator` is an ASCII character.
pub fn split_records(text: &str, separator: char) -> Vec<Record> {
    let mut records = Vec::new();
    let mut start = 0;
    let mut line = 1;
    while start < text.len() {
        let record = read_record(text, start, line, separator);
        let end = record.fields.last().map_or(start, |field| field.span.end);
        line += 1 + text[start..end].matches('\n').count();
        let line_end_length = if text[end..].starts_with("\r\n") {
            2
        } else {
            1
        };
        start = end + line_end_length;
        records.push(record);
    }
    records
}

fn read_record(text: &str, mut start: usize, line: usize, separator: char) -> Record {
    let mut fields = Vec::new();
    let mut has_open_quote = false;
    loop {
        let rest = &text[start..];
        let trimmed = rest.trim_start_matches(' ');
        let is_quoted = trimmed.starts_with('"');
        let mut content = String::new();
        let mut tail = rest;
        if is_quoted {
            let quoted = &trimmed[1..];
            let close = closing_quote(quoted);
            has_open_quote = close.is_none();
            content = quoted[..close.unwrap_or(quoted.len())].replace("\"\"", "\"");
            tail = close.map_or("", |close| &quoted[close + 1..]);
        }
        let tail_length = tail.find([separator, '\r', '\n']).unwrap_or(tail.len());
        content += &tail[..tail_length];
        let end = text.len() - tail.len() + tail_length;
        fields.push(Field {
            span: start..end,
            is_quoted,
            text: content.split_whitespace().collect::<Vec<_>>().join(" "),
        });
        if !text[end..].starts_with(separator) {
            return Record {
                line,
                fields,
                has_open_quote,
            };
        }
        start = end + 1;
    }
}

/// The place of the first quote that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        from = at + 2;
    }
}
