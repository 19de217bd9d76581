//! A rectangle of symbols that have no meaning yet, two bytes a cell.

use std::ops::Range;

use crate::files::format::ReadError;
use crate::files::format::error::quoted;
use crate::files::format::input::Span;
use crate::files::format::reading::not_a_cost;
use crate::model::maze::{Grid, Position};
use crate::support::text::counted;

/// An ASCII character stands for itself, and so does a number from 10 to 255 once `NUMBERS` is added.
/// Other symbols are numbered from `NAMED` as they are met.
pub type Symbol = u16;

const NUMBERS: Symbol = 128;
const NAMED: Symbol = NUMBERS + 256;
/// How many symbols there can be.
pub const SYMBOLS: usize = 512;

/// A space, an empty cell, or a cell that a short row leaves out.
pub const BLANK: Symbol = b' ' as Symbol;

/// The cells of a table in reading order, each as its [`Symbol`].
pub struct Sheet {
    pub width: u32,
    pub height: u32,
    pub cells: Vec<Symbol>,
    /// Where in the text each symbol first occurs.
    first: Box<[Option<usize>; SYMBOLS]>,
    long_names: Vec<String>,
}

impl Sheet {
    /// An empty sheet, to be filled in reading order.
    pub fn new(width: usize, height: usize) -> Result<Self, ReadError> {
        Grid::check_size(width as u64, height as u64)?;
        let cells = Vec::with_capacity(width * height);
        Ok(Self {
            width: width as u32,
            height: height as u32,
            cells,
            first: Box::new([None; _]),
            long_names: Vec::new(),
        })
    }

    /// Adds one cell, which is at byte `at` of the text.
    pub fn push_symbol(&mut self, symbol: impl Into<Symbol>, at: usize) {
        let symbol = symbol.into();
        self.first[usize::from(symbol)].get_or_insert(at);
        self.cells.push(symbol);
    }

    /// Adds one cell, which may have several characters.
    pub fn push(&mut self, cell: Span) -> Result<(), ReadError> {
        let symbol = match cell.text.as_bytes() {
            &[byte] => byte.into(),
            _ if cell.is_blank() => BLANK,
            _ => self.long_symbol(cell)?,
        };
        self.push_symbol(symbol, cell.at);
        Ok(())
    }

    /// Adds a cell for each character.
    pub fn push_packed(&mut self, row: Span) -> Result<(), ReadError> {
        if !row.text.is_ascii() {
            return characters(row).try_for_each(|cell| self.push(cell));
        }
        for (at, byte) in (row.at..).zip(row.text.bytes()) {
            if self.first[usize::from(byte)].is_none() {
                self.first[usize::from(byte)] = Some(at);
            }
        }
        self.cells.extend(row.text.bytes().map(Symbol::from));
        Ok(())
    }

    /// Fills row `y` up with blanks, which are said to be at `at`.
    pub fn pad_row(&mut self, y: usize, at: usize) {
        while self.cells.len() < (y + 1) * self.width as usize {
            self.push_symbol(BLANK, at);
        }
    }

    fn long_symbol(&mut self, cell: Span) -> Result<Symbol, ReadError> {
        let of_number = |number: u8| {
            if number < 10 {
                Symbol::from(b'0' + number)
            } else {
                NUMBERS + Symbol::from(number)
            }
        };
        // Digits with a 0 in front are a row, and not a number.
        if !cell.text.starts_with('0')
            && let Ok(number) = cell.text.parse()
        {
            return Ok(of_number(number));
        } else if let Some(index) = self.long_names.iter().position(|name| name == cell.text) {
            return Ok(NAMED + index as Symbol);
        }
        // Numeric libraries write 1 as `1.0` or `1e0`.
        let number = cell.text.parse::<f64>().ok();
        let is_small_whole = |number: &f64| number.fract() == 0.0 && (0.0..=255.0).contains(number);
        if cell.text.contains(['.', 'e', 'E'])
            && let Some(number) = number.filter(is_small_whole)
        {
            return Ok(of_number(number as u8));
        } else if usize::from(NAMED) + self.long_names.len() == SYMBOLS || cell.text.len() > 200 {
            let cause = match number {
                Some(_) => not_a_cost(cell.text),
                None => {
                    format!(
                        "{} is not a cell of a maze; if the rows are elsewhere, give --lines",
                        quoted(cell.text)
                    )
                }
            };
            return Err(ReadError::at(cell.at, cause));
        }
        self.long_names.push(cell.text.to_owned());
        Ok(NAMED + self.long_names.len() as Symbol - 1)
    }

    /// Keeps these columns and rows, outside which all is blank.
    pub fn crop(&mut self, columns: Range<usize>, rows: Range<usize>) {
        let width = self.width as usize;
        for (to, from) in rows.clone().enumerate() {
            self.cells.copy_within(
                from * width + columns.start..from * width + columns.end,
                to * columns.len(),
            );
        }
        self.cells.truncate(columns.len() * rows.len());
        self.width = columns.len() as u32;
        self.height = rows.len() as u32;
        if !self.cells.contains(&BLANK) {
            self.first[usize::from(BLANK)] = None;
        }
    }

    /// How many cells have each symbol.
    pub fn counts(&self) -> [u32; SYMBOLS] {
        // Four tallies, as a run of one symbol would otherwise wait on one counter.
        let mut tallies = [[0; SYMBOLS]; 4];
        let (fours, rest) = self.cells.as_chunks::<4>();
        for cells in fours {
            for (tally, &symbol) in tallies.iter_mut().zip(cells) {
                tally[usize::from(symbol) % SYMBOLS] += 1;
            }
        }
        for &symbol in rest {
            tallies[0][usize::from(symbol)] += 1;
        }
        std::array::from_fn(|symbol| tallies.iter().map(|tally| tally[symbol]).sum())
    }

    pub fn has(&self, symbol: impl Into<Symbol>) -> bool {
        self.first[usize::from(symbol.into())].is_some()
    }

    /// Where in the text a symbol first occurs.
    pub fn offset(&self, symbol: Symbol) -> usize {
        self.first[usize::from(symbol)].unwrap_or(0)
    }

    /// The symbols that occur, in the order in which they first do.
    pub fn symbols(&self) -> Vec<Symbol> {
        let mut symbols: Vec<_> = (0..SYMBOLS as Symbol)
            .filter(|&symbol| self.has(symbol))
            .collect();
        symbols.sort_by_key(|&symbol| self.offset(symbol));
        symbols
    }

    /// The symbol as it is written.
    pub fn name(&self, symbol: Symbol) -> String {
        match symbol {
            NAMED.. => self.long_names[usize::from(symbol - NAMED)].clone(),
            NUMBERS.. => (symbol - NUMBERS).to_string(),
            _ => char::from(symbol as u8).to_string(),
        }
    }

    /// The symbol that is written as `name`, or else as `name` in another letter case.
    pub fn find(&self, name: &str) -> Option<Symbol> {
        let symbols = self.symbols().into_iter();
        let exact = symbols.clone().find(|&symbol| self.name(symbol) == name);
        exact.or_else(|| {
            symbols
                .into_iter()
                .find(|&symbol| self.name(symbol).eq_ignore_ascii_case(name))
        })
    }

    /// Where the symbols that `wanted` picks are, in reading order.
    pub fn places(
        &self,
        wanted: impl Fn(Symbol) -> bool,
    ) -> impl Iterator<Item = (Symbol, Position)> {
        let found = (0..)
            .zip(&self.cells)
            .filter(move |&(_, &symbol)| wanted(symbol));
        found.map(|(index, &symbol)| {
            (
                symbol,
                Position::new(index % self.width, index / self.width),
            )
        })
    }
}

/// Each character of a row, with its place.
pub fn characters(row: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    row.text.char_indices().map(move |(at, c)| Span {
        at: row.at + at,
        text: &row.text[at..at + c.len_utf8()],
    })
}

/// The error for a row, ending at `at`, that is not as wide as the maze.
pub fn uneven_row(at: usize, cells: usize, width: usize) -> ReadError {
    let (length, fix) = if cells < width {
        ("short", "add")
    } else {
        ("long", "remove")
    };
    let change = cells.abs_diff(width);
    let cells = counted(cells, "cell");
    ReadError::at(
        at,
        format!(
            "this row is too {length}: it has {cells}, but the maze is {width} wide; {fix} {}, or leave it out with --lines",
            counted(change, "cell")
        ),
    )
}
