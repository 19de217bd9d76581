//! The rows of choices: what each offers, and what choosing does.

use std::num::NonZeroU32;

use super::Import;
use super::choices::{IS_WALL, can_state, give_role};
use crate::files::format::{Lines, Meaning, Separator};
use crate::model::maze::{FLOOR, MAX_TERRAIN, PointKind, WALL};
use crate::screen::app::popup::wrapped;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    FirstLine,
    LastLine,
    Separator,
    Symbol(usize),
    Shade,
    CellSize,
}

/// The place of a cost among a symbol's offers.
const COST: usize = 2;

fn roles(cost: u8) -> [Meaning; 5] {
    let (cell, mark) = (Meaning::Cell, Meaning::Mark);
    [
        cell(WALL),
        cell(FLOOR),
        cell(cost),
        mark(PointKind::Start),
        mark(PointKind::End),
    ]
}

impl Import {
    pub fn controls(&self) -> Vec<Control> {
        if self.is_picture() {
            return vec![Control::Shade, Control::CellSize];
        }
        let symbols = (0..self.reading.symbols.len()).map(Control::Symbol);
        [Control::FirstLine, Control::LastLine, Control::Separator]
            .into_iter()
            .chain(symbols)
            .collect()
    }

    pub fn lines_in_use(&self) -> Lines {
        self.options.lines.or(self.reading.lines).unwrap_or(Lines {
            first: 1,
            last: self.lines().len().max(1),
        })
    }

    fn finds_cells(&self) -> bool {
        self.options.cell_size.is_none() && (self.options.finds_cells || self.reading.found_cells)
    }

    fn light_is_wall(&self) -> bool {
        self.options
            .walls
            .as_ref()
            .map_or(self.finds_cells() && self.reading.light_is_wall, |walls| {
                walls == "1"
            })
    }

    /// A cell size of 0 is `auto`.
    fn number(&self, control: Control) -> Option<usize> {
        match control {
            Control::FirstLine => Some(self.lines_in_use().first),
            Control::LastLine => Some(self.lines_in_use().last),
            Control::CellSize => Some(
                self.options
                    .cell_size
                    .map_or((!self.finds_cells()).into(), |size| size.get() as usize),
            ),
            _ => None,
        }
    }

    /// What can be chosen in a row, and which is. A number stands between a step down and a step up.
    pub fn offers(&self, control: Control) -> (Vec<String>, Option<usize>) {
        let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
        match control {
            Control::Separator => {
                let used = self.options.separator.or(self.reading.separator);
                let chosen = Separator::ALL
                    .iter()
                    .position(|&separator| Some(separator) == used);
                (
                    Separator::ALL.iter().map(Separator::to_string).collect(),
                    chosen,
                )
            }
            Control::Symbol(index) => {
                let meaning = self.reading.symbols[index].meaning;
                let cost = if let Some(Meaning::Cell(cost @ 2..)) = meaning {
                    Some(cost)
                } else {
                    None
                };
                let chosen = roles(cost.unwrap_or(2))
                    .iter()
                    .position(|&role| Some(role) == meaning);
                let cost = cost.map_or("cost".into(), |cost| format!("cost {cost}"));
                (words(&["wall", "floor", &cost, "start", "end"]), chosen)
            }
            Control::Shade => (words(&["dark", "light"]), Some(self.light_is_wall().into())),
            Control::CellSize if self.finds_cells() => (words(&["‹", "auto", "›"]), Some(1)),
            _ => (
                words(&["‹", &self.number(control).unwrap_or(1).to_string(), "›"]),
                Some(1),
            ),
        }
    }

    /// Takes the next offer in a direction, passing over the roles that a symbol cannot have.
    pub(super) fn change(&mut self, control: Control, sign: i32) {
        let (offers, chosen) = self.offers(control);
        let is_possible = |&offer: &usize| match control {
            Control::Symbol(index) => can_state(&self.reading.symbols[index].name, roles(2)[offer]),
            _ => true,
        };
        let next = |offer: usize| wrapped(offer, sign, offers.len());
        let first = chosen.map_or(0, next);
        let mut round =
            std::iter::successors(Some(first), |&offer| Some(next(offer))).take(offers.len());
        self.choose(control, round.find(is_possible).unwrap_or(first));
    }

    /// Takes one of the [`Self::offers`].
    pub(super) fn choose(&mut self, control: Control, offer: usize) {
        match control {
            Control::Separator => self.options.separator = Some(Separator::ALL[offer]),
            Control::Symbol(index) if offer == COST && self.offers(control).1 == Some(COST) => {
                self.said = Some(format!(
                    "Type what it costs to enter {}.",
                    self.symbol_name(index)
                ));
            }
            Control::Symbol(index) => {
                let own = self.reading.symbols[index]
                    .name
                    .parse()
                    .ok()
                    .filter(|cost| (2..=MAX_TERRAIN).contains(cost));
                self.set_role(index, roles(own.unwrap_or(2))[offer]);
            }
            Control::Shade => {
                self.options.walls = (offer == 1 || self.finds_cells()).then(|| offer.to_string())
            }
            _ if offer == 1 => {}
            _ => self.set_number(
                control,
                self.number(control)
                    .unwrap_or(1)
                    .saturating_add(offer)
                    .saturating_sub(1),
            ),
        }
    }

    /// For a symbol it is a cost, with 0 for a wall.
    pub(super) fn set_number(&mut self, control: Control, number: usize) {
        let (Lines { first, last }, line) =
            (self.lines_in_use(), number.min(self.lines().len()).max(1));
        match control {
            Control::FirstLine => {
                self.options.lines = Some(Lines {
                    first: line.min(last),
                    last,
                })
            }
            Control::LastLine => {
                self.options.lines = Some(Lines {
                    first,
                    last: line.max(first),
                })
            }
            Control::CellSize => {
                (self.options.cell_size, self.options.finds_cells) =
                    (NonZeroU32::new(number as u32), number == 0)
            }
            Control::Symbol(index) if number <= MAX_TERRAIN.into() => {
                self.set_role(index, Meaning::Cell(number as u8))
            }
            Control::Symbol(_) => self.said = Some(format!("A cost is at most {MAX_TERRAIN}.")),
            Control::Separator | Control::Shade => {}
        }
    }

    fn set_role(&mut self, index: usize, role: Meaning) {
        if can_state(&self.reading.symbols[index].name, role) {
            give_role(
                &mut self.options,
                self.format,
                &mut self.reading.symbols,
                index,
                role,
            );
        } else {
            self.said = Some(format!(
                "No flag can give {} that role.",
                self.symbol_name(index)
            ));
        }
    }

    pub(super) fn swap_walls(&mut self) {
        if self.reading.symbols.is_empty() {
            return self.choose(Control::Shade, (!self.light_is_wall()).into());
        }
        for index in 0..self.reading.symbols.len() {
            match self.reading.symbols[index].meaning {
                IS_WALL => self.set_role(index, Meaning::Cell(FLOOR)),
                Some(Meaning::Cell(FLOOR)) => self.set_role(index, Meaning::Cell(WALL)),
                _ => {}
            }
        }
    }

    pub fn symbol_name(&self, index: usize) -> String {
        match &*self.reading.symbols[index].name {
            " " => "blank".into(),
            "\t" => "tab".into(),
            name => crate::support::text::excerpt(name, 6),
        }
    }
}
