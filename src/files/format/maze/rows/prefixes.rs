//! The comment marker and the indent that a program or a document puts before each row.

use crate::files::format::ReadOptions;
use crate::files::format::input::{Line, Span, numbered_lines};
use crate::files::format::table::cut::{Cut, RowSample};
use crate::files::format::table::number_lines::size_numbers;
use crate::files::format::table::{Found, Table, bare};

/// Takes the prefixes off the rows, and returns a remark if there was a comment marker.
pub fn remove(text: &str, found: &mut Found, options: &ReadOptions) -> Option<String> {
    if found.table.is_embedded {
        return None;
    }
    let is_among_text = !found.passed_over.is_empty();
    let mut remark = None;
    if let Some(uncommented) = uncommented(&found.table)
        && has_comment_markers(text, found, &uncommented, options)
    {
        found.table = uncommented;
        if is_among_text {
            found.title = None;
        }
        remark = Some("left out the comment sign before each row".to_owned());
    }
    if is_among_text {
        let cut = Cut::of(&found.table.filled(), options.separator);
        let is_verbatim = cut == Cut::Drawn && follows_markdown_fence(text, &found.table);
        if cut != Cut::Delimited('\t') && !is_verbatim {
            dedent(&mut found.table.rows);
        }
    }
    remark
}

/// Whether the line above the table opens a block of Markdown at the left edge. Such a block adds
/// no indent, so its rows read as they would in a file of their own.
fn follows_markdown_fence(text: &str, table: &Table) -> bool {
    let Some(top) = table.rows.first() else {
        return false;
    };
    let above = text[..top.span.at].trim_end_matches(['\r', '\n']);
    above
        .lines()
        .next_back()
        .is_some_and(|line| line.starts_with("```"))
}

/// The table without the `#` or `//` that each of its rows begins with, if each does.
fn uncommented<'a>(table: &Table<'a>) -> Option<Table<'a>> {
    let mut rows = Vec::new();
    for &line in &table.rows {
        if line.span.is_blank() {
            rows.push(line);
        } else {
            rows.push(bare::uncommented(line)?);
        }
    }
    (table.filled().len() > 1).then(|| Table::bare(&rows))
}

/// Whether what the rows begin with marks a comment. `#` is a wall too, so it does only among other
/// text, and only where a wall with a blank column beside it makes no sense.
fn has_comment_markers(
    text: &str,
    found: &Found,
    uncommented: &Table,
    options: &ReadOptions,
) -> bool {
    let rows = found.table.filled();
    if rows
        .iter()
        .all(|row| row.text.trim_start().starts_with('/'))
    {
        return true;
    }
    if found.passed_over.is_empty() || options.lines.is_some() {
        return false;
    }
    let rest = uncommented.filled();
    if rest.iter().all(|row| !row.text.contains('#')) {
        return true;
    }
    let own = found.table.lines();
    let is_code = |line: Line| {
        !(own.first..=own.last).contains(&line.number) && line.span.text.contains(['=', '(', '#'])
    };
    Cut::of(&rows, options.separator).is_packed()
        && (RowSample::new(&rest).has_floor_symbol() || numbered_lines(text).any(is_code))
}

/// Takes off the indent that all rows share. A header right after an opening quote has none.
pub fn dedent(rows: &mut [Line<'_>]) {
    let indent = |line: Span| line.text.len() - line.text.trim_ascii_start().len();
    let filled = rows
        .iter()
        .map(|row| row.span)
        .filter(|row| !row.is_blank());
    let without_header = filled.clone().filter(|&row| size_numbers(row).is_none());
    let common = without_header
        .map(indent)
        .min()
        .or(filled.map(indent).min())
        .unwrap_or(0);
    for row in rows {
        *row = row.part(&row.span.text[common.min(indent(row.span))..]);
    }
}
