//! Listing the ways to give a role to every symbol that is no mark.
//!
//! Each reading begins with a main wall. The other symbols then get their customary roles, and one
//! that has none, or whose role is in doubt beside that wall, is tried in each role in turn.

use std::cmp::Reverse;

use super::census::Census;
use super::legend::{DRAWING, is_box_line, is_likely_wall, is_plain_floor, is_plain_wall};
use super::roles::{AS_FLOOR, AS_WALL, Roles};
use crate::files::format::Format;
use crate::files::format::reading::Meaning;
use crate::files::format::table::sheet::{BLANK, Symbol};
use crate::files::format::weighing::Evidence;
use crate::files::format::weighing::evidence::symbols::{
    FLOOR_AS_WALL, LIKELY_WALL, NUMBERS_ARE_COSTS, PLAIN_WALL, UNEXPLAINED_SYMBOL, ZERO_IS_WALL,
};

pub const ZERO: Symbol = b'0' as Symbol;
const ONE: Symbol = b'1' as Symbol;

/// Only this many of the commonest symbols are tried as a wall for no other reason.
const MAX_TRIED: usize = 3;
/// Numbers that count up from 2, and stop by this one, may number the kinds of tile.
const MAX_TILE: u8 = 5;

/// So may this many numbers of any size, if 2 is one of them.
const MAX_SCATTERED_TILES: usize = 3;

/// One way to read the symbols.
#[derive(Clone)]
pub struct SymbolReading {
    pub roles: Roles,
    /// The walls before any doubtful symbol was tried as one.
    pub main_wall: Vec<Symbol>,
    /// The symbols whose roles are mere tries.
    pub doubtful: Vec<Symbol>,
    pub evidence: Vec<Evidence>,
}

impl SymbolReading {
    pub fn score(&self) -> i32 {
        self.evidence.iter().map(|evidence| evidence.weight).sum()
    }
}

/// The symbols of a sheet that are still to be given a role.
pub struct OpenSymbols<'a> {
    census: &'a Census<'a>,
    format: Format,
    /// The roles of the marks, and those that the options give.
    settled: &'a Roles,
    /// The commonest first.
    symbols: Vec<Symbol>,
    /// The numbers that the file gives cause to take for something other than costs.
    suspect_numbers: Vec<Symbol>,
}

impl<'a> OpenSymbols<'a> {
    /// `suspects` are the symbols that run round the border or stand only on given points.
    pub fn new(
        census: &'a Census<'a>,
        format: Format,
        settled: &'a Roles,
        suspects: &[Symbol],
    ) -> Self {
        let mut symbols = settled.missing(census);
        symbols.sort_by_key(|&symbol| Reverse(census.count(symbol)));
        let mut numbers = symbols.clone();
        numbers.retain(|&symbol| census.cost(symbol).is_some());
        let highest = numbers
            .iter()
            .filter_map(|&number| census.cost(number))
            .max();
        let is_short_run = highest.is_some_and(|highest| {
            highest <= MAX_TILE && (2..highest).all(|tile| census.sheet.has(b'0' + tile))
        });
        let are_few_from_two = census.sheet.has(b'2') && numbers.len() <= MAX_SCATTERED_TILES;
        let are_tiles = format == Format::Matrix && (is_short_run || are_few_from_two);
        // One number beside 0, such as 255, may be the file's floor or its wall.
        let is_pair_with_zero = numbers.len() == 1 && symbols.len() == 2 && symbols.contains(&ZERO);
        if !are_tiles && !is_pair_with_zero {
            numbers.retain(|number| suspects.contains(number));
        }
        Self {
            census,
            format,
            settled,
            symbols,
            suspect_numbers: numbers,
        }
    }

    /// The readings for each symbol that could be the main wall.
    pub fn readings(&self) -> Vec<SymbolReading> {
        let mut readings = Vec::new();
        for walls in self.main_walls() {
            let (roles, doubtful) = self.beside_walls(&walls);
            let mut evidence = self.custom(&walls, &doubtful);
            // The only other number is open in any case, whether as floor or as a cost.
            let is_only_other_number = matches!(doubtful[..], [only] if self.census.cost(only).is_some())
                && walls.len() + 1 == self.symbols.len();
            if !doubtful.is_empty() && !is_only_other_number {
                evidence.push(UNEXPLAINED_SYMBOL);
            }
            for mut reading in self.tries(&roles, &doubtful, &evidence) {
                if !doubtful.is_empty() && self.has_two_floors_and_no_wall(&reading.roles) {
                    reading.evidence.push(UNEXPLAINED_SYMBOL);
                }
                readings.push(reading);
            }
        }
        readings
    }

    /// The readings where `--walls` has named the walls.
    pub fn readings_by_stated_walls(&self) -> Vec<SymbolReading> {
        let roles = self.beside_stated_walls(&[]);
        let mut doubtful = self.symbols.clone();
        doubtful.retain(|&symbol| roles.of(symbol).is_none());
        self.tries(&roles, &doubtful, &[])
    }

    /// The roles that follow if `--walls` names `walls`. A symbol that fills many cells and has no
    /// customary role gets none, unless there is no other floor.
    pub fn beside_stated_walls(&self, walls: &[Symbol]) -> Roles {
        let mut roles = self.settled.clone();
        roles.set_all(walls, AS_WALL);
        for symbol in roles.missing(self.census) {
            let name = self.census.name(symbol);
            let is_upright_dash =
                name == "|" && self.census.sheet.has(b'-') && !roles.is_wall(b'-'.into());
            match DRAWING.meaning(&name) {
                _ if self.is_hole(symbol) => {}
                Some(AS_WALL) => roles.set(symbol, AS_FLOOR),
                Some(role @ Meaning::Cell(_)) => roles.set(symbol, role),
                _ if self.is_unreadable(symbol) => {}
                _ if self.census.is_rare(symbol) || is_upright_dash => roles.set(symbol, AS_FLOOR),
                _ => {}
            }
        }
        let is_common_floor =
            |symbol| roles.of(symbol) == Some(AS_FLOOR) && self.census.is_widespread(symbol);
        if let [only] = roles.missing(self.census)[..]
            && !self.is_unreadable(only)
            && !self.symbols.iter().any(|&symbol| {
                is_common_floor(symbol) || self.is_floor(symbol) && !roles.is_wall(symbol)
            })
        {
            roles.set(only, AS_FLOOR);
        }
        roles
    }

    /// Whether a symbol is more likely a mistake than a cell, such as `#DIV/0!`, `2.5` or a tab.
    pub fn is_unreadable(&self, symbol: Symbol) -> bool {
        let name = self.census.name(symbol);
        if self.is_hole(symbol) || name.contains(char::is_control) {
            return true;
        }
        let is_bad_cost = name
            .parse::<f64>()
            .is_ok_and(|number| number >= 0.0 && number.is_finite());
        let is_rare_word = name.chars().count() > 1 && name != "-1" && self.census.is_rare(symbol);
        DRAWING.meaning(&name).is_none() && (is_bad_cost || is_rare_word)
    }

    /// Whether a symbol is an empty cell among both 0s and 1s.
    fn is_hole(&self, symbol: Symbol) -> bool {
        symbol == BLANK && self.census.sheet.has(ZERO) && self.census.sheet.has(ONE)
    }

    fn is_floor(&self, symbol: Symbol) -> bool {
        DRAWING.meaning(&self.census.name(symbol)) == Some(AS_FLOOR) && !self.is_hole(symbol)
    }

    fn select(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Symbol> {
        let mut symbols = self.symbols.clone();
        symbols.retain(|&symbol| is_wanted(&self.census.name(symbol)));
        symbols
    }

    /// Each set of symbols that could be the main wall. The empty set is a maze with no walls.
    fn main_walls(&self) -> Vec<Vec<Symbol>> {
        let has_plain_wall = !self.select(is_plain_wall).is_empty();
        let has_zero_wall = self.format == Format::Matrix && self.symbols.contains(&ZERO);
        let mut sets = Vec::new();
        for (rank, &symbol) in self.symbols.iter().enumerate() {
            let name = self.census.name(symbol);
            let is_customary =
                DRAWING.meaning(&name) == Some(AS_WALL) || has_zero_wall && symbol == ZERO;
            let is_possible = rank < MAX_TRIED
                && self.symbols.len() > 1
                && !self.is_unreadable(symbol)
                && !(has_plain_wall && self.is_plainest_floor(symbol))
                && (self.census.cost(symbol).is_none() || self.suspect_numbers.contains(&symbol));
            let set = self.family(symbol);
            if (is_customary || is_possible) && !sets.contains(&set) {
                sets.push(set);
            }
        }
        let has_drawn_wall = !self
            .select(|name| DRAWING.meaning(name) == Some(AS_WALL))
            .is_empty();
        if !has_drawn_wall && (!has_zero_wall || self.symbols.len() == 1) {
            sets.push(Vec::new());
        }
        sets
    }

    /// The symbols that are walls if this one is: its other letter case, or its fellow lines.
    fn family(&self, symbol: Symbol) -> Vec<Symbol> {
        let name = self.census.name(symbol);
        let is_line = |name: &str| matches!(name, "+" | "-" | "|" | "_");
        if is_plain_wall(&name) {
            self.select(is_plain_wall)
        } else if is_box_line(&name) {
            self.select(is_box_line)
        } else if is_line(&name)
            && self.census.sheet.has(b'|')
            && self
                .select(|name| !is_line(name))
                .iter()
                .any(|&other| self.is_floor(other))
        {
            self.select(is_line)
        } else if self
            .select(|other| other.eq_ignore_ascii_case(&name))
            .iter()
            .all(|&case| self.census.count(case) > 1)
        {
            self.select(|other| other.eq_ignore_ascii_case(&name))
        } else {
            vec![symbol]
        }
    }

    fn is_plainest_floor(&self, symbol: Symbol) -> bool {
        let has_blank_floor = self.symbols.contains(&BLANK) && self.census.is_widespread(BLANK);
        symbol == BLANK || is_plain_floor(&self.census.name(symbol)) && !has_blank_floor
    }

    /// The roles that custom gives the other symbols beside these walls, and the symbols left over.
    fn beside_walls(&self, walls: &[Symbol]) -> (Roles, Vec<Symbol>) {
        let mut roles = self.settled.clone();
        roles.set_all(walls, AS_WALL);
        let mut others = self.symbols.clone();
        others.retain(|symbol| !walls.contains(symbol));

        // Blanks and dots go together beside a wall. Any other second kind of floor may be a wall.
        let mut floors = others.clone();
        floors.retain(|&symbol| self.is_floor(symbol));
        let is_plain = |symbol: Symbol| is_plain_floor(&self.census.name(symbol));
        floors.sort_by_key(|&symbol| (symbol != BLANK, !is_plain(symbol)));
        for (rank, &floor) in floors.iter().enumerate() {
            if rank == 0 || is_plain(floor) && !walls.is_empty() {
                roles.set(floor, AS_FLOOR);
            }
        }

        // Those who write 0 for floor, or another number for a wall, seldom mean costs by the rest.
        let is_number = |&wall: &Symbol| wall == ONE || self.census.cost(wall).is_some();
        let has_costs = !others.contains(&ZERO) && !walls.iter().any(is_number);
        for &symbol in &others {
            if let Some(cost) = self.census.cost(symbol)
                && has_costs
                && !self.suspect_numbers.contains(&symbol)
            {
                roles.set(symbol, Meaning::Cell(cost));
            }
        }

        if let [only] = others[..]
            && self.census.cost(only).is_none()
            && !self.is_unreadable(only)
            && (self.census.count(only) > 1 || !is_likely_wall(&self.census.name(only)))
        {
            roles.set(only, AS_FLOOR);
        }
        others.retain(|&symbol| roles.of(symbol).is_none());
        (roles, others)
    }

    /// What custom says of this main wall.
    fn custom(&self, walls: &[Symbol], doubtful: &[Symbol]) -> Vec<Evidence> {
        let mut evidence = Vec::new();
        let any_wall =
            |test: fn(&str) -> bool| walls.iter().any(|&wall| test(&self.census.name(wall)));
        let is_digit_among_floor = matches!(walls, [ZERO | ONE])
            && self.symbols.contains(&ZERO) != self.symbols.contains(&ONE)
            && !self.select(is_plain_floor).is_empty();
        let is_matrix = self.format == Format::Matrix;
        if any_wall(is_plain_wall) {
            evidence.push(PLAIN_WALL);
        } else if any_wall(is_likely_wall) || is_digit_among_floor {
            evidence.push(LIKELY_WALL);
        } else if is_matrix && walls == [ZERO] && self.symbols.len() > 1 {
            evidence.push(ZERO_IS_WALL);
        } else if walls.iter().any(|&wall| self.is_plainest_floor(wall)) {
            evidence.push(FLOOR_AS_WALL);
        } else if walls.is_empty() && self.symbols == [ZERO] {
            evidence.push(UNEXPLAINED_SYMBOL);
        }
        let has_costs = self
            .symbols
            .iter()
            .any(|symbol| self.census.cost(*symbol).is_some() && !walls.contains(symbol));
        if has_costs && doubtful.is_empty() {
            evidence.push(NUMBERS_ARE_COSTS);
        }
        evidence
    }

    fn has_two_floors_and_no_wall(&self, roles: &Roles) -> bool {
        let mut floors = roles.having(self.census, AS_FLOOR);
        floors
            .retain(|&floor| self.census.is_widespread(floor) && self.census.cost(floor).is_none());
        floors.len() > 1 && roles.having(self.census, AS_WALL).is_empty()
    }

    /// A reading for each way to try the `doubtful` symbols: all as floor, the numbers as costs, all
    /// as walls, and each of the commonest as the one more wall.
    fn tries(
        &self,
        roles: &Roles,
        doubtful: &[Symbol],
        evidence: &[Evidence],
    ) -> Vec<SymbolReading> {
        let main_wall = roles.having(self.census, AS_WALL);
        let mut as_floor = roles.clone();
        as_floor.set_all(doubtful, AS_FLOOR);
        let mut as_costs = as_floor.clone();
        for &symbol in doubtful {
            if let Some(cost) = self.census.cost(symbol) {
                as_costs.set(symbol, Meaning::Cell(cost));
            }
        }
        let mut tries = vec![as_floor.clone(), as_costs];
        let singles = doubtful.chunks(1).take(MAX_TRIED);
        for walls in std::iter::once(doubtful).chain(singles) {
            let mut as_walls = as_floor.clone();
            as_walls.set_all(walls, AS_WALL);
            if self.symbols.iter().any(|&symbol| !as_walls.is_wall(symbol))
                || self.symbols.len() == 1
            {
                tries.push(as_walls);
            }
        }
        let mut readings: Vec<SymbolReading> = Vec::new();
        for roles in tries {
            if readings.iter().all(|reading| reading.roles != roles) {
                readings.push(SymbolReading {
                    roles,
                    main_wall: main_wall.clone(),
                    doubtful: doubtful.to_vec(),
                    evidence: evidence.to_vec(),
                });
            }
        }
        readings
    }
}
