//! The controls of the import screen: the choices that each offers, and what taking one does.

use std::num::NonZeroU32;

use super::kind_controls::KINDS;
use super::roles::{can_give_role, give_role};
use super::state::Import;
use crate::files::format::{Format, Meaning, Separator};
use crate::model::maze::{FLOOR, MAX_TERRAIN, PointKind, WALL};
use crate::screen::app::widgets::wrap_index;
use crate::screen::app::workspace::DocumentKind;
use crate::support::text::excerpt;

/// The lowest cost that is not plain floor.
const MIN_COST: u8 = 2;
const MAX_SYMBOL_COLUMNS: usize = 6;
/// The width of the longest format's name. With one width, the arrow stays under the pointer.
const FORMAT_COLUMNS: usize = 18;

/// The index of the cost among a symbol's choices.
const COST_CHOICE: usize = 2;
// The choices of a picture's walls. `--walls` numbers the two shades in the same way.
const DARK_CHOICE: usize = 0;
const LIGHT_CHOICE: usize = 1;
// The choices of a stepper, whose value stands between a step down and a step up.
const DECREASE_CHOICE: usize = 0;
const VALUE_CHOICE: usize = 1;
// The second of the two choices of a graph's edges, and of its names.
const ONE_WAY_CHOICE: usize = 1;
const IGNORE_CASE_CHOICE: usize = 1;
/// The number that stands for `--cell-size auto`.
const AUTO_CELL_SIZE: usize = 0;

/// One row of the pane of controls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    /// Whether the file is a maze or a graph.
    Kind,
    Format,
    FirstLine,
    LastLine,
    Separator,
    /// The role of the symbol with this index.
    Symbol(usize),
    /// Whether the walls of a picture are dark or light.
    WallShade,
    CellSize,
    /// Whether a graph's edges are two-way or one-way.
    Direction,
    CostColumn,
    /// Whether names that differ only by case are different nodes.
    LetterCase,
}

impl Control {
    /// Whether the control shows one value between a step back and a step on, instead of a list.
    pub fn is_stepper(self) -> bool {
        matches!(
            self,
            Self::Format | Self::FirstLine | Self::LastLine | Self::CellSize | Self::CostColumn
        )
    }
}

/// What a control offers.
pub struct ControlChoices {
    pub labels: Vec<String>,
    /// The index of the choice that is in force, if any is.
    pub chosen: Option<usize>,
}

impl ControlChoices {
    fn new(labels: &[&str], chosen: Option<usize>) -> Self {
        Self {
            labels: labels.iter().map(|&label| label.to_owned()).collect(),
            chosen,
        }
    }

    fn of_stepper(value: &str) -> Self {
        Self::new(&["‹", value, "›"], Some(VALUE_CHOICE))
    }

    fn of_symbol(meaning: Option<Meaning>) -> Self {
        let (cost, cost_label) = match meaning {
            Some(Meaning::Cell(cost @ MIN_COST..)) => (cost, format!("cost {cost}")),
            _ => (MIN_COST, "cost".into()),
        };
        let chosen = symbol_roles(cost)
            .iter()
            .position(|&role| Some(role) == meaning);
        Self::new(&["wall", "floor", &cost_label, "start", "end"], chosen)
    }
}

/// The direction in which one of a stepper's two arrows steps.
const fn step_sign(choice: usize) -> i32 {
    if choice == DECREASE_CHOICE { -1 } else { 1 }
}

/// The role that each of a symbol's choices gives.
fn symbol_roles(cost: u8) -> [Meaning; 5] {
    [
        Meaning::Cell(WALL),
        Meaning::Cell(FLOOR),
        Meaning::Cell(cost),
        Meaning::Mark(PointKind::Start),
        Meaning::Mark(PointKind::End),
    ]
}

impl Import {
    /// All the controls, from the top.
    pub fn controls(&self) -> Vec<Control> {
        if self.is_picture() {
            return vec![Control::WallShade, Control::CellSize];
        }
        let mut controls = vec![
            Control::Kind,
            Control::Format,
            Control::FirstLine,
            Control::LastLine,
        ];
        match self.kind {
            DocumentKind::Maze => {
                controls.push(Control::Separator);
                controls.extend((0..self.reading.symbols.len()).map(Control::Symbol));
            }
            DocumentKind::Puzzle => {}
            DocumentKind::Graph => {
                controls.extend([Control::Direction, Control::CostColumn, Control::LetterCase]);
            }
        }
        controls
    }

    pub fn choices(&self, control: Control) -> ControlChoices {
        match control {
            Control::Kind => ControlChoices::new(
                &KINDS.map(DocumentKind::noun),
                KINDS.iter().position(|&kind| kind == self.kind),
            ),
            Control::Format => {
                let name = self
                    .format_in_use()
                    .map_or("auto".into(), |format| format.to_string());
                ControlChoices::of_stepper(&format!("{name:FORMAT_COLUMNS$}"))
            }
            Control::Direction => {
                ControlChoices::new(&["two-way", "one-way"], self.is_directed().map(usize::from))
            }
            Control::CostColumn => ControlChoices::of_stepper(&self.cost_column_label()),
            Control::LetterCase => {
                let ignores_case = self.options.ignore_case.unwrap_or(false);
                ControlChoices::new(&["counts", "ignored"], Some(ignores_case.into()))
            }
            Control::Separator => {
                let in_use = self.options.separator.or(self.reading.separator);
                ControlChoices {
                    labels: Separator::ALL.iter().map(Separator::to_string).collect(),
                    chosen: Separator::ALL
                        .iter()
                        .position(|&separator| Some(separator) == in_use),
                }
            }
            Control::Symbol(index) => {
                ControlChoices::of_symbol(self.reading.symbols[index].meaning)
            }
            Control::WallShade => ControlChoices::new(&["dark", "light"], Some(self.wall_shade())),
            Control::CellSize if self.has_auto_cell_size() => ControlChoices::of_stepper("auto"),
            Control::FirstLine | Control::LastLine | Control::CellSize => {
                ControlChoices::of_stepper(&self.number(control).unwrap_or(1).to_string())
            }
        }
    }

    fn has_auto_cell_size(&self) -> bool {
        self.options.cell_size.is_none() && (self.options.finds_cells || self.reading.found_cells)
    }

    /// The choice of a picture's walls that is in force.
    fn wall_shade(&self) -> usize {
        let is_light = match &self.options.walls {
            Some(walls) => walls == "1" || walls.contains("light"),
            None => self.reading.light_is_wall,
        };
        if is_light { LIGHT_CHOICE } else { DARK_CHOICE }
    }

    /// The value of a control that is a number.
    fn number(&self, control: Control) -> Option<usize> {
        match control {
            Control::FirstLine => Some(self.lines_in_use().first),
            Control::LastLine => Some(self.lines_in_use().last),
            Control::CellSize => match self.options.cell_size {
                Some(size) => Some(size.get() as usize),
                None if self.has_auto_cell_size() => Some(AUTO_CELL_SIZE),
                None => Some(1),
            },
            _ => None,
        }
    }

    /// Takes the next choice to the left or the right, passing over roles that a symbol cannot
    /// have.
    pub(super) fn choose_next(&mut self, control: Control, sign: i32) {
        let choices = self.choices(control);
        let count = choices.labels.len();
        let next = match choices.chosen {
            Some(chosen) => wrap_index(chosen, sign, count),
            None => 0,
        };
        let possible = (0..count as i32)
            .map(|skipped| wrap_index(next, sign * skipped, count))
            .find(|&choice| self.is_possible(control, choice));
        self.choose(control, possible.unwrap_or(next));
    }

    fn is_possible(&self, control: Control, choice: usize) -> bool {
        let Control::Symbol(index) = control else {
            return true;
        };
        let role = symbol_roles(MIN_COST)[choice];
        can_give_role(&self.reading.symbols[index].name, role)
    }

    /// Takes one of the control's [`Self::choices`].
    pub(super) fn choose(&mut self, control: Control, choice: usize) {
        match control {
            Control::Kind => self.set_kind(KINDS[choice]),
            Control::Format | Control::CostColumn if choice == VALUE_CHOICE => {}
            Control::Format => self.step_format(step_sign(choice)),
            Control::CostColumn => self.step_cost_column(step_sign(choice)),
            Control::Direction => self.options.directed = Some(choice == ONE_WAY_CHOICE),
            Control::LetterCase => self.options.ignore_case = Some(choice == IGNORE_CASE_CHOICE),
            Control::Separator => self.options.separator = Some(Separator::ALL[choice]),
            Control::Symbol(index) => self.choose_role(index, choice),
            Control::WallShade => {
                // Dark walls need no option, unless the shade would otherwise be guessed.
                let needs_option = choice == LIGHT_CHOICE || self.has_auto_cell_size();
                self.options.walls = needs_option.then(|| choice.to_string());
            }
            Control::FirstLine | Control::LastLine | Control::CellSize => {
                let number = self.number(control).unwrap_or(1);
                match choice {
                    VALUE_CHOICE => {}
                    DECREASE_CHOICE => self.set_number(control, number.saturating_sub(1)),
                    _ => self.set_number(control, number.saturating_add(1)),
                }
            }
        }
    }

    fn choose_role(&mut self, index: usize, choice: usize) {
        let has_cost = self.choices(Control::Symbol(index)).chosen == Some(COST_CHOICE);
        if choice == COST_CHOICE && has_cost {
            let name = self.symbol_name(index);
            self.message = Some(format!("Type what it costs to enter {name}."));
            return;
        }
        // A symbol that is a number, such as `7`, is likely to cost that much.
        let cost = match self.reading.symbols[index].name.parse() {
            Ok(number @ MIN_COST..=MAX_TERRAIN) => number,
            _ => MIN_COST,
        };
        self.set_role(index, symbol_roles(cost)[choice]);
    }

    /// Gives a control a number. For a symbol, the number is a cost, or 0 for a wall.
    pub(super) fn set_number(&mut self, control: Control, number: usize) {
        let mut lines = self.lines_in_use();
        let line = number.min(self.lines().len()).max(1);
        match control {
            Control::FirstLine => {
                lines.first = line.min(lines.last);
                self.options.lines = Some(lines);
            }
            Control::LastLine => {
                lines.last = line.max(lines.first);
                self.options.lines = Some(lines);
            }
            Control::CellSize => {
                self.options.cell_size = NonZeroU32::new(number as u32);
                self.options.finds_cells = number == AUTO_CELL_SIZE;
            }
            Control::Symbol(index) if number <= MAX_TERRAIN.into() => {
                self.set_role(index, Meaning::Cell(number as u8));
            }
            Control::Symbol(_) => self.message = Some(format!("A cost is at most {MAX_TERRAIN}.")),
            Control::CostColumn => {
                self.options.cost_column = (number > 0).then(|| number.to_string());
            }
            Control::Kind
            | Control::Format
            | Control::Separator
            | Control::WallShade
            | Control::Direction
            | Control::LetterCase => {}
        }
    }

    fn set_role(&mut self, index: usize, role: Meaning) {
        let symbols = &mut self.reading.symbols;
        if can_give_role(&symbols[index].name, role) {
            let format = self.format.unwrap_or(Format::Drawing);
            give_role(&mut self.options, format, symbols, index, role);
        } else {
            let name = self.symbol_name(index);
            self.message = Some(format!("That role cannot be given to {name}."));
        }
    }

    /// Makes the walls floor, and the floor walls.
    pub(super) fn swap_walls(&mut self) {
        if self.kind != DocumentKind::Maze {
            return;
        }
        if self.reading.symbols.is_empty() {
            let other_shade = match self.wall_shade() {
                LIGHT_CHOICE => DARK_CHOICE,
                _ => LIGHT_CHOICE,
            };
            self.choose(Control::WallShade, other_shade);
            return;
        }
        for index in 0..self.reading.symbols.len() {
            match self.reading.symbols[index].meaning {
                Some(Meaning::Cell(WALL)) => self.set_role(index, Meaning::Cell(FLOOR)),
                Some(Meaning::Cell(FLOOR)) => self.set_role(index, Meaning::Cell(WALL)),
                _ => {}
            }
        }
    }

    /// A short name for a symbol that is safe to print, and visible.
    pub fn symbol_name(&self, index: usize) -> String {
        match self.reading.symbols[index].name.as_str() {
            " " => "blank".into(),
            "\t" => "tab".into(),
            name => excerpt(name, MAX_SYMBOL_COLUMNS),
        }
    }
}
