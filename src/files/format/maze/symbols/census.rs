//! Which symbols a sheet has, and how many cells each fills.

use super::legend::spelled_cost;
use crate::files::format::error::quoted;
use crate::files::format::table::sheet::{BLANK, SYMBOLS, Sheet, Symbol};
use crate::model::maze::Position;
use crate::support::text::listed;

/// A symbol in no more cells than this may be a mark or an item, however small the maze is.
const MAX_FEW: u32 = 4;
/// A symbol in more than one cell in this many is a kind of cell, and no mark.
const CELLS_PER_MARK: usize = 20;
/// A message names no more symbols than this.
pub const MAX_NAMED: usize = 8;

/// A sheet with its symbols counted.
pub struct Census<'a> {
    pub sheet: &'a Sheet,
    pub counts: [u32; SYMBOLS],
    /// In the order in which they first occur.
    pub symbols: Vec<Symbol>,
}

impl<'a> Census<'a> {
    pub fn of(sheet: &'a Sheet) -> Self {
        Self {
            sheet,
            counts: sheet.counts(),
            symbols: sheet.symbols(),
        }
    }

    pub fn name(&self, symbol: Symbol) -> String {
        self.sheet.name(symbol)
    }

    pub fn count(&self, symbol: Symbol) -> u32 {
        self.counts[usize::from(symbol)]
    }

    /// The symbols that `is_wanted` picks.
    pub fn select(&self, is_wanted: impl Fn(Symbol) -> bool) -> Vec<Symbol> {
        let symbols = self.symbols.iter().copied();
        symbols.filter(|&symbol| is_wanted(symbol)).collect()
    }

    pub fn is_rare(&self, symbol: Symbol) -> bool {
        self.count(symbol) <= MAX_FEW
    }

    /// Whether a symbol fills too much of the maze to be a mark.
    pub fn is_widespread(&self, symbol: Symbol) -> bool {
        !self.is_rare(symbol)
            && self.count(symbol) as usize * CELLS_PER_MARK > self.sheet.cells.len()
    }

    /// The cost above plain floor that a symbol spells, if it is such a number.
    pub fn cost(&self, symbol: Symbol) -> Option<u8> {
        spelled_cost(&self.name(symbol))
    }

    /// The symbol in a cell, if the sheet has that cell.
    pub fn at(&self, at: Position) -> Option<Symbol> {
        if at.x >= self.sheet.width {
            return None;
        }
        let index = at.y as usize * self.sheet.width as usize + at.x as usize;
        self.sheet.cells.get(index).copied()
    }

    /// A symbol as a message shows it.
    pub fn shown(&self, symbol: Symbol) -> String {
        let name = self.name(symbol);
        if symbol == BLANK {
            "blank".to_owned()
        } else if name.parse::<i32>().is_ok() {
            name
        } else {
            quoted(&name)
        }
    }

    /// Symbols as a message lists them: `'a', 'b' and 3`.
    pub fn listed(&self, symbols: &[Symbol]) -> String {
        let first = symbols.iter().take(MAX_NAMED);
        let mut names: Vec<String> = first.map(|&symbol| self.shown(symbol)).collect();
        if symbols.len() > MAX_NAMED {
            names.push("others".to_owned());
        }
        listed(names, "and")
    }

    /// The symbols that a value of `--walls` names: each part between commas that is a symbol, or
    /// else each of its characters. A comma at either end names itself.
    pub fn named_walls(&self, value: &str) -> Vec<Symbol> {
        let mut walls = Vec::new();
        for part in value.split(',') {
            match self.sheet.find(part) {
                Some(symbol) => walls.push(symbol),
                None if part.is_empty() && !value.is_empty() => walls.extend(self.sheet.find(",")),
                None => walls.extend(part.chars().filter_map(|c| self.sheet.find(&c.to_string()))),
            }
        }
        walls
    }

    /// The value of `--walls` that names these symbols.
    pub fn walls_value(&self, walls: &[Symbol]) -> String {
        let mut names: Vec<String> = walls.iter().map(|&wall| self.name(wall)).collect();
        names.sort_by_key(|name| name == ",");
        let could_run_together =
            |name: &String| name.chars().count() > 1 || name.parse::<u8>().is_ok();
        let separator = if names.iter().any(could_run_together) {
            ","
        } else {
            ""
        };
        names.join(separator)
    }
}
