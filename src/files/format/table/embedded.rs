//! Tables in a program: runs of lists of cells, or of strings. Nothing is evaluated.
//!
//! The languages that courses use agree on brackets, quotes and comments, which is all that this knows.

use super::block::Table;
use super::prose::has_word;
use crate::files::format::input::{Line, Span, gather, numbered_lines, too_many_rows};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::maze::MAX_SIDE;

/// A text with more lists or deeper brackets than this is no program with a maze in it.
const MAX_ROWS: usize = 4 * MAX_SIDE as usize;
const MAX_DEPTH: usize = 512;

/// A bracket that is still open.
struct Bracket {
    at: usize,
    /// Whether it holds only numbers, names and single characters so far.
    is_flat: bool,
}

/// A list or a string that may be a row.
struct ListedRow<'a> {
    cells: Span<'a>,
    /// Its bracket or `"`, and how many brackets it lies in.
    opener: u8,
    depth: usize,
    /// Whether what came between it and the row before ended that one's table.
    begins_table: bool,
}

/// Walks through a program once, and collects its rows.
struct Scanner<'a, 'o> {
    text: &'a str,
    options: &'o ReadOptions,
    open: Vec<Bracket>,
    rows: Vec<ListedRow<'a>>,
    /// Since the last row: the fewest brackets that were open, whether something was given a name
    /// at that depth, and how many lines had other code on them.
    lowest: usize,
    is_named: bool,
    code_lines: usize,
    has_code: bool,
}

/// Whether a text has rows in lists or strings.
pub fn has_embedded(text: &str, options: &ReadOptions) -> bool {
    let Ok(lines) = gather(numbered_lines(text)) else {
        return false;
    };
    tables(text, &lines, options)
        .is_ok_and(|tables| tables.iter().any(|table| table.rows.len() > 1))
}

/// The runs of lists and of strings in `text`, whose `lines` are given.
pub fn tables<'a>(
    text: &'a str,
    lines: &[Line<'a>],
    options: &ReadOptions,
) -> Result<Vec<Table<'a>>, ReadError> {
    let is_opener = |byte: u8| matches!(byte, b'[' | b'{' | b'(' | b'"' | b'\'');
    // A whole block at a time, with no branch, is many times quicker.
    if !text.as_bytes().chunks(4096).any(|block| {
        block
            .iter()
            .fold(false, |found, &byte| found | is_opener(byte))
    }) {
        return Ok(Vec::new());
    }
    let mut scanner = Scanner {
        text,
        options,
        open: Vec::new(),
        rows: Vec::new(),
        lowest: 0,
        is_named: false,
        code_lines: 0,
        has_code: false,
    };
    scanner.scan()?;
    let line = |row: &ListedRow<'a>| {
        let above = lines.partition_point(|line| line.span.at <= row.cells.at);
        Line {
            number: lines[above.saturating_sub(1)].number,
            span: row.cells,
        }
    };
    let runs = scanner.rows.chunk_by(|upper, lower| {
        !lower.begins_table && (upper.opener, upper.depth) == (lower.opener, lower.depth)
    });
    let mut tables = Vec::new();
    for run in runs {
        let rest = text[run[run.len() - 1].cells.end()..]
            .trim_start_matches([' ', ',', ']', '}'])
            .trim_start();
        let table = Table {
            rows: run.iter().map(line).collect(),
            is_embedded: true,
        };
        let is_cut_off =
            rest.starts_with(char::from(run[0].opener)) && !rest.trim_end().contains(['\r', '\n']);
        if run.len() > 1 && run[0].depth > 0 && run[0].opener != b'"' && is_cut_off {
            let cause = "this row is not a plain list of cells, or is never closed; mend it";
            return Err(ReadError::at(text.len() - rest.len(), cause));
        }
        if !table.filled().is_empty() {
            tables.push(table);
        }
    }
    Ok(tables)
}

impl<'a> Scanner<'a, '_> {
    fn scan(&mut self) -> Result<(), ReadError> {
        let bytes = self.text.as_bytes();
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            let rest = &bytes[at..];
            let line_end = || {
                rest.iter()
                    .position(|byte| b"\r\n".contains(byte))
                    .unwrap_or(rest.len())
            };
            at += match byte {
                b'#' if !rest[1..].starts_with(b",") && !rest[1..].starts_with(b"]") => line_end(),
                b'/' if rest.starts_with(b"//") => line_end(),
                b'/' if rest.starts_with(b"/*") => {
                    self.text[at..].find("*/").map_or(rest.len(), |end| end + 2)
                }
                b'"' | b'\'' => self.string(at),
                _ => {
                    self.byte(byte, at);
                    1
                }
            };
            if self.rows.len() > MAX_ROWS {
                return Err(too_many_rows(at));
            }
        }
        Ok(())
    }

    fn byte(&mut self, byte: u8, at: usize) {
        match byte {
            b'[' | b'{' | b'(' if self.open.len() < MAX_DEPTH => {
                self.unflatten();
                self.open.push(Bracket { at, is_flat: true });
            }
            b']' | b'}' | b')' => self.close(at),
            b'\n' | b'\r' if !self.is_in_list() => {
                if self.has_code {
                    self.code_lines += 1;
                }
                self.has_code = false;
            }
            b'=' | b':' | b';' => {
                self.unflatten();
                self.is_named |= byte != b';' && self.open.len() <= self.lowest;
            }
            _ => self.has_code |= byte.is_ascii_alphanumeric() && !self.is_in_list(),
        }
    }

    fn is_in_list(&self) -> bool {
        self.open.last().is_some_and(|bracket| bracket.is_flat)
    }

    fn unflatten(&mut self) {
        if let Some(bracket) = self.open.last_mut() {
            bracket.is_flat = false;
        }
    }

    fn close(&mut self, at: usize) {
        let Some(bracket) = self.open.pop() else {
            return;
        };
        let cells = self.text[bracket.at + 1..at].trim().trim_end_matches(',');
        // One item is an index or an argument, unless it stands in a list itself.
        let is_listed = self.text[..bracket.at]
            .trim_end()
            .ends_with(['[', '{', ',']);
        if bracket.is_flat && !cells.is_empty() && (is_listed || cells.contains([',', ' '])) {
            self.push(cells, self.text.as_bytes()[bracket.at]);
        } else {
            self.lowest = self.lowest.min(self.open.len());
        }
    }

    /// Passes a string, or a quote that begins none, and says how long that was.
    fn string(&mut self, at: usize) -> usize {
        let quote = self.text.as_bytes()[at];
        let rest = &self.text[at + 1..];
        let Some(length) = rest
            .bytes()
            .position(|byte| [quote, b'\n', b'\r'].contains(&byte))
        else {
            return rest.len() + 1;
        };
        if rest.as_bytes()[length] != quote {
            return 1;
        }
        let inside = &rest[..length];
        let after = rest[length + 1..].trim_start_matches([' ', ',', ';', '\t']);
        let before = self.text[..at].trim_end_matches([' ', '\t']);
        // Outside brackets, several strings on a line are the cells of a spreadsheet.
        let is_field = self.open.is_empty()
            && (before.ends_with([',', ';', '"'])
                || !after.starts_with(is_after_string) && !after.is_empty());
        if inside.chars().nth(1).is_some() && !is_field {
            self.unflatten();
            if !has_word(&inside.replace("\\n", " "), self.options) {
                for row in inside.split_terminator("\\n").take(MAX_ROWS) {
                    self.push(row, b'"');
                }
            }
        }
        length + 2
    }

    fn push(&mut self, cells: &'a str, opener: u8) {
        let depth = self.open.len();
        let has_left = self
            .rows
            .last()
            .is_some_and(|last| self.lowest < last.depth);
        // The line that the row before ends may go on with code, and so may the one that this begins.
        let may_share_a_line = !has_left || opener == b'"';
        let follows_code = self.code_lines > 1 || self.code_lines == 1 && !may_share_a_line;
        let begins_table = has_left && self.is_named || follows_code;
        self.rows.push(ListedRow {
            cells: Span {
                at: 0,
                text: self.text,
            }
            .part(cells),
            opener,
            depth,
            begins_table,
        });
        self.lowest = depth;
        self.is_named = false;
        self.code_lines = 0;
        self.has_code = false;
    }
}

/// What may follow a string that is a row.
fn is_after_string(c: char) -> bool {
    "\r\n+\\)]}#/.".contains(c)
}
