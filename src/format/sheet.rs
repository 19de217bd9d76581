//! A rectangle of symbols that have no meaning yet, a byte a cell.

use super::ReadError;
use super::error::quoted;
use super::input::Span;
use crate::maze::{Grid, Position};
use crate::text::counted;

/// An ASCII character stands for itself; other symbols are numbered from 128 as they are met.
pub(super) type Symbol = u8;

/// A space, an empty cell, or a cell that a short row leaves out.
pub(super) const BLANK: Symbol = b' ';

pub(super) struct Sheet {
    pub width: u32,
    pub height: u32,
    pub cells: Vec<Symbol>,
    /// Where in the text each symbol first occurs.
    first: [Option<usize>; 256],
    long_names: Vec<String>,
}

impl Sheet {
    /// An empty sheet, to be filled in reading order.
    pub fn new(width: usize, height: usize) -> Result<Self, ReadError> {
        Grid::check_size(width as u64, height as u64)?;
        let cells = Vec::with_capacity(width * height);
        Ok(Self { width: width as u32, height: height as u32, cells, first: [None; _], long_names: Vec::new() })
    }

    pub fn push_symbol(&mut self, symbol: Symbol, at: usize) {
        self.first[usize::from(symbol)].get_or_insert(at);
        self.cells.push(symbol);
    }

    /// Adds one cell, which may have several characters.
    pub fn push(&mut self, cell: Span) -> Result<(), ReadError> {
        let symbol = match cell.text.as_bytes() {
            &[byte] => byte,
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
        self.cells.extend_from_slice(row.text.as_bytes());
        Ok(())
    }

    /// Fills row `y` up with blanks, which are said to be at `at`.
    pub fn pad_row(&mut self, y: usize, at: usize) {
        while self.cells.len() < (y + 1) * self.width as usize {
            self.push_symbol(BLANK, at);
        }
    }

    fn long_symbol(&mut self, cell: Span) -> Result<Symbol, ReadError> {
        let known = self.long_names.iter().position(|name| name == cell.text);
        if let Some(index) = known {
            return Ok(128 + index as u8);
        }
        // Numeric libraries write 1 as `1.0` or `1e0`.
        let number = cell.text.parse::<f64>().ok().filter(|_| cell.text.contains(['.', 'e', 'E']));
        if let Some(digit) = number.filter(|number| number.fract() == 0.0 && (0.0..=9.0).contains(number)) {
            return Ok(b'0' + digit as u8);
        }
        if self.long_names.len() == 128 || cell.text.len() > 200 {
            let cause = format!("{} is not a cell of a maze; use digits, or # for a wall", quoted(cell.text));
            return Err(ReadError::at(cell.at, cause));
        }
        self.long_names.push(cell.text.to_owned());
        Ok(127 + self.long_names.len() as u8)
    }

    pub fn has(&self, symbol: Symbol) -> bool {
        self.first[usize::from(symbol)].is_some()
    }

    /// Where in the text a symbol first occurs.
    pub fn offset(&self, symbol: Symbol) -> usize {
        self.first[usize::from(symbol)].unwrap_or(0)
    }

    /// The symbols that occur, in the order in which they first do.
    pub fn symbols(&self) -> Vec<Symbol> {
        let mut symbols: Vec<_> = (0..=255).filter(|&symbol| self.has(symbol)).collect();
        symbols.sort_by_key(|&symbol| self.offset(symbol));
        symbols
    }

    pub fn name(&self, symbol: Symbol) -> String {
        match symbol.checked_sub(128) {
            Some(index) => self.long_names[usize::from(index)].clone(),
            None => char::from(symbol).to_string(),
        }
    }

    /// The symbol that is written as `name`, or else as `name` in another letter case.
    pub fn find(&self, name: &str) -> Option<Symbol> {
        let symbols = self.symbols().into_iter();
        let exact = symbols.clone().find(|&symbol| self.name(symbol) == name);
        exact.or_else(|| symbols.into_iter().find(|&symbol| self.name(symbol).eq_ignore_ascii_case(name)))
    }

    /// Where the symbols that `wanted` picks are, in reading order.
    pub fn places(&self, wanted: impl Fn(Symbol) -> bool) -> impl Iterator<Item = (Symbol, Position)> {
        let found = (0..).zip(&self.cells).filter(move |&(_, &symbol)| wanted(symbol));
        found.map(|(index, &symbol)| (symbol, Position::new(index % self.width, index / self.width)))
    }
}

pub(super) fn characters(row: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    row.text.char_indices().map(move |(at, c)| Span { at: row.at + at, text: &row.text[at..at + c.len_utf8()] })
}

/// The error for a row, ending at `at`, that is not as wide as the maze.
pub(super) fn uneven_row(at: usize, cells: usize, width: usize) -> ReadError {
    let (length, fix) = if cells < width { ("short", "add") } else { ("long", "remove") };
    let (cells, change) = (counted(cells, "cell"), cells.abs_diff(width));
    ReadError::at(
        at,
        format!(
            "this row is too {length}: it has {cells}, but the maze is {width} wide; {fix} {}",
            counted(change, "cell")
        ),
    )
}
