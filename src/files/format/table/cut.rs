//! What parts the cells of a row: a delimiter, spaces or nothing.

use crate::files::format::input::Span;
use crate::files::format::reading::Separator;
use crate::files::format::table::sheet::characters;
use crate::model::maze::MAX_SIDE;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// How many rows show how the maze is written.
pub const SAMPLE_ROWS: usize = 32;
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
pub struct Evidence<'r, 'a> {
    rows: &'r [Span<'a>],
    probes: Vec<&'a str>,
}

impl<'r, 'a> Evidence<'r, 'a> {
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

    /// How `separator` would cut the rows, and whether they look as if it were meant to.
    fn weigh(&self, separator: Separator) -> (Cut, bool) {
        let delimited = |delimiter: char| {
            let in_every_row = || {
                self.has(&delimiter.to_string())
                    && self.rows.iter().all(|row| row.text.contains(delimiter))
            };
            (
                Cut::Delimited(delimiter),
                self.in_most(|row| row.contains(delimiter)) || in_every_row(),
            )
        };
        match separator {
            Separator::Comma => delimited(','),
            Separator::Semicolon => delimited(';'),
            Separator::Tab => delimited('\t'),
            // A bar may as well be a wall, so it parts only digits.
            Separator::Bar => {
                let parts_digits = |row: &str| {
                    let mut cells = row.trim_matches('|').split('|');
                    row.contains('|')
                        && row.contains(['0', '1'])
                        && cells.all(|cell| cell.trim().len() == 1)
                };
                (Cut::Delimited('|'), self.in_most(parts_digits))
            }
            Separator::Space => self.weigh_spaces(),
            Separator::None => (
                if self.has_margins() {
                    Cut::Packed
                } else {
                    Cut::Drawn
                },
                true,
            ),
        }
    }

    fn weigh_spaces(&self) -> (Cut, bool) {
        let has_several = self.in_most(|row| row.contains(char::is_whitespace));
        let are_numbers = 2 * self
            .words()
            .filter(|word| word.parse::<f64>().is_ok())
            .count()
            > self.words().count();
        let are_single = self.words().all(|word| word.chars().count() == 1);
        // Runs of one digit are walls, and not numbers.
        let digits = "0123456789"
            .chars()
            .filter(|digit| self.has(&digit.to_string()))
            .count();
        let is_matrix = are_numbers && digits > 1;
        if has_several
            && (is_matrix
                || are_single && (are_numbers || self.has_floor_symbol()) && !self.has_wide_gap())
        {
            return (Cut::Words, true);
        }
        let indent = self.rows.iter().map(Self::indent).min().unwrap_or(0);
        let is_spaced = |row: &Span| {
            row.text
                .chars()
                .skip(indent + 1)
                .step_by(2)
                .all(char::is_whitespace)
        };
        if !self.rows.iter().all(is_spaced) {
            return (Cut::Words, false);
        }
        // `S   G` alone, or a corridor between two walls, is packed.
        let shows_spacing = self.rows.len() > 1
            && self
                .probes
                .iter()
                .any(|row| row.split_whitespace().count() > 2);
        (Cut::Spaced { indent }, shows_spacing)
    }

    /// Whether spaces round packed rows are a margin: the floor has a symbol, and trimming leaves the rows as even.
    fn has_margins(&self) -> bool {
        let all_alike = |measure: &dyn Fn(&Span) -> usize| {
            self.rows
                .windows(2)
                .all(|pair| measure(&pair[0]) == measure(&pair[1]))
        };
        let has_inner_space = || {
            self.rows
                .iter()
                .any(|&row| Cut::Packed.content(row).text.contains([' ', '\u{a0}']))
        };
        let is_even = || match self.has_floor_symbol() {
            true => all_alike(&Self::indent) || all_alike(&|row| row.text.trim().chars().count()),
            false => {
                self.has_digits()
                    && all_alike(&Self::indent)
                    && all_alike(&|row| row.text.trim().len())
            }
        };
        self.has("0") && self.has("1") || is_even() && !has_inner_space()
    }
}

impl Cut {
    /// The cut by the `stated` separator, or else by the first that suits the rows. None of them is blank.
    pub fn of(rows: &[Span], stated: Option<Separator>) -> Self {
        let evidence = Evidence::new(rows);
        let suiting = || {
            Separator::ALL
                .into_iter()
                .map(|separator| evidence.weigh(separator))
                .find(|&(_, suits)| suits)
        };
        stated
            .map(|separator| evidence.weigh(separator))
            .or_else(suiting)
            .map_or(Self::Drawn, |(cut, _)| cut)
    }

    /// What to say of a cut that nobody stated, if the rows may as well have been cut otherwise.
    pub fn doubt(self, rows: &[Span]) -> Option<&'static str> {
        let could_be_spaced = || {
            let has_two = |row: &Span| row.text.chars().nth(2).is_some();
            rows.iter().any(has_two)
                && matches!(Self::of(rows, Some(Separator::Space)), Self::Spaced { .. })
        };
        match self {
            Self::Spaced { .. } => {
                Some("read every other character as a cell; if all are cells, add --separator none")
            }
            Self::Drawn if could_be_spaced() => {
                Some("read every character as a cell; if spaces part them, add --separator space")
            }
            _ => None,
        }
    }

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

pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

/// Whether a line has nothing but spaces and empty cells.
pub fn is_empty(line: Span) -> bool {
    line.text.chars().all(|c| is_padding(c) || c == '"')
}
