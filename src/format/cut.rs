//! What parts the cells of a row: nothing, spaces or a delimiter.

use super::input::Span;
use super::sheet::characters;
use crate::maze::MAX_SIDE;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// How many rows show how the maze is written.
pub(super) const SAMPLE_ROWS: usize = 32;
/// No row is looked at beyond this many cells, which is past the limit.
const MAX_ROW: usize = 2 * MAX_SIDE as usize;

/// How a line is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// Every character is a cell, and so is a space.
    Drawn,
    /// Every character is a cell, but spaces around the row are not.
    Packed,
    /// After the indent, every other character is a cell, and may be a space.
    Spaced {
        indent: usize,
    },
    Words,
    Delimited(char),
}

/// The extent of a row, in cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub written: usize,
    /// Up to the last that is not blank.
    pub filled: usize,
    /// The blank ones before the first that is not.
    pub leading: usize,
    /// Those that are not blank.
    pub used: usize,
}

impl Cut {
    /// How these rows are cut. None of them is empty.
    pub fn of(rows: &[Span]) -> Self {
        let probes = rows.iter().step_by(rows.len().div_ceil(SAMPLE_ROWS)).map(|&row| Self::Packed.content(row).text);
        let probes: Vec<&str> = probes.map(|row| &row[..row.floor_char_boundary(1000)]).collect();
        let most = |holds: &dyn Fn(&str) -> bool| probes.iter().filter(|row| holds(row)).count() * 2 > probes.len();
        let is_piped = |row: &str| row.contains('|') && row.split('|').all(|cell| cell.trim().len() == 1);
        let delimits = |&delimiter: &char| {
            let in_every_row = || rows.iter().all(|row| row.text.contains(delimiter));
            most(&|row| row.contains(delimiter)) || probes.iter().any(|row| row.contains(delimiter)) && in_every_row()
        };
        if let Some(delimiter) = DELIMITERS.into_iter().find(delimits) {
            return Self::Delimited(delimiter);
        } else if most(&|row| is_piped(row) && row.contains(['0', '1'])) {
            return Self::Delimited('|');
        }
        let words =
            || probes.iter().flat_map(|row| row.split_whitespace()).map(|word| word.trim_matches(['"', '[', ']']));
        let has = |symbols: &str| words().any(|word| word.contains(|c| symbols.contains(c)));
        let several_words = most(&|row| row.contains(char::is_whitespace));
        let numbers = words().filter(|word| word.parse::<f64>().is_ok()).count();
        let is_matrix = has("0") && has("1") || numbers == words().count();
        let has_floor = has(".-Oo·01") && !(has("%") && has("P"));
        let indent = rows.iter().map(|row| row.text.chars().take_while(|c| c.is_whitespace()).count()).min();
        let indent = indent.unwrap_or(0);
        let is_spaced = |row: &Span| row.text.chars().skip(indent + 1).step_by(2).all(char::is_whitespace);
        // `S   G` alone, or a corridor between two walls, is packed.
        let shows_spacing = rows.len() > 1 && probes.iter().any(|row| row.split_whitespace().count() > 2);
        let has_inner_space = |&row: &Span| Self::Packed.content(row).text.contains([' ', '\u{a0}']);
        let are_numbers = is_matrix && has("0") && numbers * 2 > words().count();
        let are_symbols = || has_floor && words().all(|word| word.chars().count() == 1) && !has_wide_gap(rows);
        if several_words && (are_numbers || are_symbols()) {
            Self::Words
        } else if several_words && shows_spacing && rows.iter().all(is_spaced) {
            Self::Spaced { indent }
        } else if several_words && is_matrix && probes.iter().all(|row| row.contains(char::is_whitespace)) {
            Self::Words
        } else if is_matrix || has_floor && !rows.iter().any(has_inner_space) && is_evenly_indented(rows) {
            Self::Packed
        } else {
            Self::Drawn
        }
    }

    /// The part of a line that holds its cells.
    pub fn content(self, line: Span<'_>) -> Span<'_> {
        let text = match self {
            // A row as a program prints a list.
            Self::Delimited(_) | Self::Words
                if line.text.trim_start().starts_with('[') && line.text.trim_end_matches(is_padding).ends_with(']') =>
            {
                line.text.trim_matches(|c| is_padding(c) || c == '[' || c == ']')
            }
            Self::Delimited(_) => return line,
            Self::Packed | Self::Words => line.text.trim_matches(is_padding),
            Self::Drawn | Self::Spaced { .. } => line.text.trim_end_matches(DELIMITERS),
        };
        let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        line.part(unquoted.filter(|text| !text.contains('"')).unwrap_or(text))
    }

    pub fn cells<'a>(self, line: Span<'a>) -> Box<dyn Iterator<Item = Span<'a>> + 'a> {
        let line = self.content(line);
        match self {
            Self::Drawn | Self::Packed => Box::new(characters(line).take(MAX_ROW)),
            Self::Spaced { indent } => Box::new(characters(line).skip(indent).step_by(2).take(MAX_ROW)),
            Self::Words => Box::new(line.words().map(unquoted).take(MAX_ROW)),
            Self::Delimited(delimiter) => {
                let cells = line.text.as_bytes().split(move |&byte| byte == delimiter as u8);
                Box::new(cells.take(MAX_ROW).scan(0, move |start, cell| {
                    let text = &line.text[*start..*start + cell.len()];
                    *start += cell.len() + 1;
                    Some(unquoted(line.part(text)))
                }))
            }
        }
    }

    pub fn measure(self, line: Span) -> Extent {
        if let Self::Drawn | Self::Packed = self {
            let text = self.content(line).text;
            let filled = if is_empty(line) { 0 } else { text.trim_end().chars().count() };
            return Extent { written: text.chars().count(), filled, ..Extent::default() };
        }
        let mut extent = Extent::default();
        for cell in self.cells(line) {
            extent.written += 1;
            if !cell.is_blank() {
                extent.used += 1;
                extent.filled = extent.written;
            } else if extent.used == 0 {
                extent.leading += 1;
            }
        }
        extent
    }
}

/// Whether rows of single characters have different numbers of them, because spaces are cells too.
fn has_wide_gap(rows: &[Span]) -> bool {
    let count = |row: &Span| row.words().take(MAX_ROW).count();
    let first = count(&rows[0]);
    rows.iter().any(|row| row.text.trim().contains("  ")) && rows.iter().any(|row| count(row) != first)
}

/// Whether leading spaces are a margin and not cells: trimmed, the rows are as even as they were.
fn is_evenly_indented(rows: &[Span]) -> bool {
    let indent = |row: &Span| row.text.len() - row.text.trim_start().len();
    let length = |row: &Span| row.text.trim().chars().count();
    rows.iter().all(|row| indent(row) == indent(&rows[0])) || rows.iter().all(|row| length(row) == length(&rows[0]))
}

fn unquoted(cell: Span<'_>) -> Span<'_> {
    if cell.text.len() == 1 && !cell.text.starts_with('\t') {
        return cell;
    }
    let text = cell.text.trim();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    cell.part(inside('"').or_else(|| inside('\'')).map_or(text, str::trim))
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

/// Whether a line has nothing but spaces and empty cells.
pub(super) fn is_empty(line: Span) -> bool {
    line.text.chars().all(|c| is_padding(c) || c == '"')
}
