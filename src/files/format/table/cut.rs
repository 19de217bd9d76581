//! What parts the cells of a row: a delimiter, spaces or nothing.

use crate::files::format::input::Span;
use crate::files::format::reading::Separator;
use crate::files::format::table::sheet::characters;
use crate::model::maze::MAX_SIDE;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// How many rows show how the maze is written.
const SAMPLE_ROWS: usize = 32;
/// No row is looked at beyond this many cells, which is past the limit.
const MAX_ROW: usize = 2 * MAX_SIDE as usize;

/// How a line is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Delimited(char),
    /// At runs of spaces.
    Words,
    /// After the indent, every other character is a cell, and may be a space.
    Spaced {
        indent: usize,
    },
    /// Every character is a cell, but spaces around the row are not.
    Packed,
    /// Every character is a cell, and so is a space.
    Drawn,
}

/// The extent of a row, in cells.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    /// All of them.
    pub written: usize,
    /// Up to the last that is not blank.
    pub filled: usize,
    /// The blank ones before the first that is not.
    pub leading: usize,
    /// Those that are not blank.
    pub used: usize,
}

/// Some of the rows, from all over.
pub fn sample<'a>(rows: &[Span<'a>]) -> Vec<Span<'a>> {
    rows.iter()
        .copied()
        .step_by(rows.len().div_ceil(SAMPLE_ROWS).max(1))
        .collect()
}

/// Rows that are not blank, and the beginning of some of them without its padding.
pub struct RowSample<'r, 'a> {
    rows: &'r [Span<'a>],
    probes: Vec<&'a str>,
}

impl<'r, 'a> RowSample<'r, 'a> {
    pub fn new(rows: &'r [Span<'a>]) -> Self {
        let probes = sample(rows)
            .into_iter()
            .map(|row| Cut::Packed.content(row).text);
        Self {
            rows,
            probes: probes
                .map(|row| &row[..row.floor_char_boundary(1000)])
                .collect(),
        }
    }

    fn in_most(&self, holds: impl Fn(&str) -> bool) -> bool {
        2 * self.probes.iter().filter(|row| holds(row)).count() > self.probes.len()
    }

    fn has(&self, symbols: &str) -> bool {
        self.probes
            .iter()
            .any(|row| row.contains(|c| symbols.contains(c)))
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.probes
            .iter()
            .flat_map(|row| row.split_whitespace())
            .map(|word| word.trim_matches(['"', '\'']))
    }

    /// Whether the floor is written as something, so that a blank need not be floor.
    pub fn has_floor_symbol(&self) -> bool {
        let is_pacman = self.has("%") && self.has("P");
        let beside_drawn_wall = self.has("01") && self.has("#XxWw*█");
        self.has(".-Oo·") && !is_pacman || self.has("0") && self.has("1") || beside_drawn_wall
    }

    pub fn has_digits(&self) -> bool {
        self.has("0123456789")
    }

    /// Whether rows have different numbers of words, with wide gaps between them: then spaces are cells too.
    fn has_wide_gap(&self) -> bool {
        let count = |row: &Span| row.words().take(MAX_ROW).count();
        let first = self.rows.first().map(count);
        self.rows.iter().any(|row| row.text.trim().contains("  "))
            && self.rows.iter().any(|row| Some(count(row)) != first)
    }

    fn indent(row: &Span) -> usize {
        row.text.chars().take_while(|c| c.is_whitespace()).count()
    }

    /// Whether the rows look as if `separator` parts their cells.
    fn is_parted_by(&self, separator: Separator) -> bool {
        match separator {
            Separator::Comma => self.is_delimited_by(','),
            Separator::Semicolon => self.is_delimited_by(';'),
            Separator::Tab => self.is_delimited_by('\t'),
            // A bar may as well be a wall, so it parts only digits.
            Separator::Bar => self.in_most(has_bars_between_digits),
            Separator::Space => self.is_in_words() || self.is_plainly_spaced(),
            Separator::None => true,
        }
    }

    fn is_delimited_by(&self, delimiter: char) -> bool {
        self.in_most(|row| row.contains(delimiter))
            || self.has(&delimiter.to_string())
                && self.rows.iter().all(|row| row.text.contains(delimiter))
    }

    /// How `separator` cuts the rows.
    fn cut_by(&self, separator: Separator) -> Cut {
        match separator {
            Separator::Comma => Cut::Delimited(','),
            Separator::Semicolon => Cut::Delimited(';'),
            Separator::Tab => Cut::Delimited('\t'),
            Separator::Bar => Cut::Delimited('|'),
            Separator::Space if !self.is_in_words() && self.is_spaced() => Cut::Spaced {
                indent: self.common_indent(),
            },
            Separator::Space => Cut::Words,
            Separator::None if self.has_margins() => Cut::Packed,
            Separator::None => Cut::Drawn,
        }
    }

    /// Whether the cells are numbers or single symbols, with no blank cells between them.
    fn is_in_words(&self) -> bool {
        if !self.in_most(|row| row.contains(char::is_whitespace)) {
            return false;
        }
        let numbers = self
            .words()
            .filter(|word| word.parse::<f64>().is_ok())
            .count();
        let are_numbers = 2 * numbers > self.words().count();
        // Runs of one digit are walls among blank floor, even if other digits mark the points.
        let digits = ('0'..='9').filter(|digit| self.has(&digit.to_string()));
        let is_binary = self.has("0") && self.has("1");
        let are_single = self.words().all(|word| word.chars().count() == 1);
        let has_run = self
            .words()
            .any(|word| word.len() > 3 && word.bytes().all(|byte| byte == word.as_bytes()[0]));
        let may_be_drawn = !is_binary && (are_single || has_run);
        if are_numbers && digits.count() > 1 && !(may_be_drawn && self.has_wide_gap()) {
            return true;
        }
        // In the smallest maze, `1 S` over `G 1`, the marks are half of the cells.
        let are_half_numbers = 2 * numbers >= self.words().count();
        are_single && (are_half_numbers || self.has_floor_symbol()) && !self.has_wide_gap()
    }

    fn common_indent(&self) -> usize {
        self.rows.iter().map(Self::indent).min().unwrap_or(0)
    }

    /// The first row that has something in a column between two cells, were the cells spaced.
    pub fn first_unspaced_row(&self) -> Option<Span<'a>> {
        let indent = self.common_indent();
        self.rows
            .iter()
            .copied()
            .find(|row| !is_spaced(*row, indent))
    }

    /// Whether every other column is blank.
    fn is_spaced(&self) -> bool {
        self.first_unspaced_row().is_none()
    }

    /// Whether every other column is blank in rows that could hardly be packed. `S   G` alone, or a
    /// corridor between two walls, could be.
    fn is_plainly_spaced(&self) -> bool {
        let has_three = |row: &&str| row.split_whitespace().count() > 2;
        self.rows.len() > 1 && self.probes.iter().any(has_three) && self.is_spaced()
    }

    /// Whether the outer walls and most other rows have a blank in every other column.
    pub fn is_mostly_spaced(&self) -> bool {
        const MIN_WALL: &str = "# # # #";
        let [top, .., bottom] = self.rows else {
            return false;
        };
        let indent = Self::indent(top);
        let is_wall = |row: &Span| {
            let text = row.text.trim();
            is_spaced(*row, indent) && text.len() >= MIN_WALL.len() && !text.contains("    ")
        };
        let spaced = || self.rows.iter().filter(|row| is_spaced(**row, indent));
        is_wall(top) && is_wall(bottom) && 3 * spaced().count() > 2 * self.rows.len()
    }

    /// Whether spaces round packed rows are a margin: the floor has a symbol, and trimming leaves
    /// the rows as even.
    fn has_margins(&self) -> bool {
        if self.has("0") && self.has("1") {
            return true;
        }
        let is_indent_even = || self.are_alike(Self::indent);
        let is_width_even = || self.are_alike(|row| row.text.trim().chars().count());
        let is_even = if self.has_floor_symbol() {
            is_indent_even() || is_width_even()
        } else {
            self.has_digits() && is_indent_even() && is_width_even()
        };
        let has_inner_space = |&row: &Span| Cut::Packed.content(row).text.contains([' ', '\u{a0}']);
        is_even && !self.rows.iter().any(has_inner_space)
    }

    fn are_alike(&self, measure: impl Fn(&Span) -> usize) -> bool {
        self.rows
            .windows(2)
            .all(|pair| measure(&pair[0]) == measure(&pair[1]))
    }
}

fn has_bars_between_digits(row: &str) -> bool {
    let mut cells = row.trim_matches('|').split('|');
    row.contains('|') && row.contains(['0', '1']) && cells.all(|cell| cell.trim().len() == 1)
}

/// Whether every other character of a row is blank, after the first that follows the `indent`.
fn is_spaced(row: Span, indent: usize) -> bool {
    let mut between = row.text.chars().skip(indent + 1).step_by(2);
    between.all(char::is_whitespace)
}

impl Cut {
    /// The cut by the `stated` separator, or else by the one that the rows have. No row is blank.
    pub fn of(rows: &[Span], stated: Option<Separator>) -> Self {
        let sample = RowSample::new(rows);
        let separator = stated.unwrap_or_else(|| {
            let mut separators = Separator::ALL.into_iter();
            let found = separators.find(|&separator| sample.is_parted_by(separator));
            found.unwrap_or(Separator::None)
        });
        sample.cut_by(separator)
    }

    /// Whether a space in a row is a cell.
    pub const fn has_blank_cells(self) -> bool {
        matches!(self, Self::Drawn | Self::Spaced { .. })
    }

    /// Whether there is nothing between the cells.
    pub const fn is_packed(self) -> bool {
        matches!(self, Self::Drawn | Self::Packed)
    }

    /// The option that gives this cut.
    pub const fn separator(self) -> Separator {
        match self {
            Self::Delimited(',') => Separator::Comma,
            Self::Delimited(';') => Separator::Semicolon,
            Self::Delimited('\t') => Separator::Tab,
            Self::Delimited(_) => Separator::Bar,
            Self::Words | Self::Spaced { .. } => Separator::Space,
            Self::Packed | Self::Drawn => Separator::None,
        }
    }

    /// The part of a line that holds its cells.
    pub fn content(self, line: Span<'_>) -> Span<'_> {
        let text = match self {
            Self::Delimited(_) => return line,
            Self::Packed | Self::Words => line.text.trim_matches(is_padding),
            Self::Drawn | Self::Spaced { .. } => line.text.trim_end_matches(DELIMITERS),
        };
        let unquoted = text
            .strip_prefix('"')
            .and_then(|text| text.strip_suffix('"'));
        line.part(unquoted.filter(|text| !text.contains('"')).unwrap_or(text))
    }

    /// The cells of a line, without their quotes.
    pub fn cells<'a>(self, line: Span<'a>) -> Box<dyn Iterator<Item = Span<'a>> + 'a> {
        let line = self.content(line);
        match self {
            Self::Drawn | Self::Packed => Box::new(characters(line).take(MAX_ROW)),
            Self::Spaced { indent } => {
                Box::new(characters(line).skip(indent).step_by(2).take(MAX_ROW))
            }
            Self::Words => Box::new(line.words().map(unquoted).take(MAX_ROW)),
            Self::Delimited(delimiter) => {
                let cells = line
                    .text
                    .as_bytes()
                    .split(move |&byte| byte == delimiter as u8);
                Box::new(cells.take(MAX_ROW).scan(0, move |start, cell| {
                    let text = &line.text[*start..*start + cell.len()];
                    *start += cell.len() + 1;
                    Some(unquoted(line.part(text)))
                }))
            }
        }
    }

    /// How many cells a line has.
    pub fn measure(self, line: Span) -> Extent {
        if let Self::Drawn | Self::Packed = self {
            let text = self.content(line).text;
            let filled = if is_empty(line) {
                0
            } else {
                text.trim_end().chars().count()
            };
            return Extent {
                written: text.chars().count(),
                filled,
                ..Extent::default()
            };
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

fn unquoted(cell: Span<'_>) -> Span<'_> {
    if cell.text.len() == 1 && !cell.text.starts_with('\t') {
        return cell;
    }
    let text = cell.text.trim();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    cell.part(inside('"').or_else(|| inside('\'')).map_or(text, str::trim))
}

/// Whether `c` is a space or a delimiter.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

/// Whether a line has nothing but spaces and empty cells.
pub fn is_empty(line: Span) -> bool {
    line.text.chars().all(|c| is_padding(c) || c == '"')
}
