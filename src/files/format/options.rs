//! What a user can settle about a file that leaves it open.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use super::ReadError;
use super::file_format::Format;
use super::question::{Choice, Flag};
use super::reading::{Lines, Separator, SymbolCost};
use crate::model::maze::{PointKind, Position};
use crate::search::{Options, Visit};

/// Where a start or an end is. It parses from `X,Y` or a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Locator {
    /// At this cell.
    At(Position),
    /// Wherever the file has this mark or label.
    Named(String),
}

impl Locator {
    /// The text that parses as this.
    #[cfg(feature = "screen")]
    fn typed(&self) -> String {
        match self {
            Self::At(at) => at.to_string(),
            Self::Named(name) => name.clone(),
        }
    }
}

impl FromStr for Locator {
    type Err = ReadError;

    fn from_str(typed: &str) -> Result<Self, ReadError> {
        let pair = typed
            .trim()
            .trim_start_matches('(')
            .trim_end_matches(')')
            .split_once(',');
        match pair.map(|(x, y)| (x.trim(), y.trim())) {
            Some((x, y)) if x.parse::<f64>().is_ok() && y.parse::<f64>().is_ok() => {
                match (x.parse(), y.parse()) {
                    (Ok(x), Ok(y)) => Ok(Self::At(Position::new(x, y))),
                    _ => Err(ReadError::new(
                        "X and Y are whole numbers, counted from 0 at the top left",
                    )),
                }
            }
            _ if typed.trim().is_empty() => Err(ReadError::new(
                "give X,Y, or a label or mark that the file has",
            )),
            _ => Ok(Self::Named(typed.to_owned())),
        }
    }
}

/// What to do when a file leaves open what a maze needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Missing {
    /// Fail, naming the option to pass.
    #[default]
    Ask,
    /// Guess with a remark, for a screen on which the points can be moved.
    Guess,
    /// As `Guess`, and a symbol with no meaning is floor, for a screen on which it can be given one.
    Tolerate,
}

/// Choices that override what a file says or what would be guessed. The default overrides nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The symbols that are walls. Commas part those of several characters, as in `-1,99`.
    pub walls: Option<String>,
    /// Starts in place of the file's own.
    pub starts: Vec<Locator>,
    /// Ends in place of the file's own.
    pub ends: Vec<Locator>,
    /// The format, in place of the one that the content suggests.
    pub format: Option<Format>,
    /// How many pixels of a picture make the side of a cell.
    pub cell_size: Option<NonZeroU32>,
    /// Whether to look for the cells of a picture, if their size is not given.
    pub(crate) finds_cells: bool,
    /// The lines that hold the maze.
    pub(crate) lines: Option<Lines>,
    pub(crate) separator: Option<Separator>,
    pub(crate) costs: Vec<SymbolCost>,
    pub(crate) missing: Missing,
    /// Turns a maze into the graph of its junctions, with the h that these options choose.
    pub(crate) junctions: Option<Options>,
    /// Whether a path must reach every end of a maze, in place of what the file says.
    pub(crate) visit: Option<Visit>,
    /// Whether a graph's edges lead only from their first node to their second.
    pub(crate) directed: Option<bool>,
    /// The column or attribute that holds a graph's costs, by its name or its number from 1, or
    /// `none` if every edge costs 1.
    pub(crate) cost_column: Option<String>,
    /// Whether names that differ only by case are the same node.
    pub(crate) ignore_case: Option<bool>,
    /// A graph's h as the text of an h file, which was pasted on the screen.
    pub(crate) h_table: Option<Arc<str>>,
    /// A file that gives a graph's h.
    pub(crate) h_file: Option<PathBuf>,
    /// Whether a graph will be refused, so that there is no use in asking for what it lacks.
    pub(crate) needs_maze: bool,
}

impl ReadOptions {
    /// These options with the answer to a question added.
    pub(crate) fn with_choice(&self, choice: &Choice) -> Result<Self, ReadError> {
        let mut options = self.clone();
        // A choice's points take the place of any that were given before.
        if choice.flags().iter().any(|flag| flag.name == "start") {
            options.starts.clear();
        }
        if choice.flags().iter().any(|flag| flag.name == "end") {
            options.ends.clear();
        }
        for flag in choice.flags() {
            options.set(flag.name, &flag.value)?;
        }
        Ok(options)
    }

    /// Does what typing the flag `name` with `value` on the command line does.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), ReadError> {
        match name {
            "format" => self.format = Some(value.parse()?),
            "cell-size" => {
                self.cell_size = value.parse().ok();
                self.finds_cells = self.cell_size.is_none();
            }
            "lines" => self.lines = Some(value.parse()?),
            "separator" => self.separator = Some(value.parse()?),
            "walls" => self.walls = Some(value.to_owned()),
            "cost" => self.costs.push(value.parse()?),
            "visit" => self.visit = Some(value.parse().map_err(ReadError::new)?),
            "h-file" => self.h_file = Some(value.into()),
            "start" => self.starts.push(value.parse()?),
            "end" => self.ends.push(value.parse()?),
            "directed" => self.directed = Some(value == "true"),
            "cost-column" => self.cost_column = Some(value.to_owned()),
            "ignore-case" => self.ignore_case = Some(value == "true"),
            other => {
                return Err(ReadError::new(format!(
                    "--{other} does not say how to read a file"
                )));
            }
        }
        Ok(())
    }

    /// The flags that give these options, each as it is typed in a shell.
    #[cfg(feature = "screen")]
    pub(crate) fn flags(&self) -> Vec<String> {
        self.as_flags().iter().map(Flag::to_string).collect()
    }

    /// The flags that give these options.
    #[cfg(feature = "screen")]
    pub(crate) fn as_flags(&self) -> Vec<Flag> {
        let mut flags = Vec::new();
        flags.extend(self.format.map(|format| Flag::new("format", format.name())));
        if let Some(pixels) = self.cell_size {
            flags.push(Flag::new("cell-size", pixels));
        } else if self.finds_cells {
            flags.push(Flag::new("cell-size", "auto"));
        }
        flags.extend(self.lines.map(|lines| Flag::new("lines", lines)));
        flags.extend(
            self.separator
                .map(|separator| Flag::new("separator", separator)),
        );
        flags.extend(self.walls.iter().map(|walls| Flag::new("walls", walls)));
        flags.extend(self.costs.iter().map(|cost| Flag::new("cost", cost)));
        flags.extend(
            self.h_file
                .iter()
                .map(|path| Flag::new("h-file", path.display())),
        );
        flags.extend(
            self.starts
                .iter()
                .map(|start| Flag::new("start", start.typed())),
        );
        flags.extend(self.ends.iter().map(|end| Flag::new("end", end.typed())));
        flags.extend(
            self.directed
                .map(|directed| Flag::new("directed", directed)),
        );
        flags.extend(
            self.cost_column
                .iter()
                .map(|column| Flag::new("cost-column", column)),
        );
        flags.extend(
            self.ignore_case
                .map(|ignores| Flag::new("ignore-case", ignores)),
        );
        flags.extend(self.visit.map(|visit| Flag::new("visit", visit.name())));
        flags
    }

    /// Whether an option was given that only a graph can use.
    pub(super) fn is_for_a_graph(&self) -> bool {
        self.directed.is_some()
            || self.cost_column.is_some()
            || self.ignore_case.is_some()
            || self.h_file.is_some()
            || self.h_table.is_some()
    }

    pub(super) fn for_a_maze(&self) -> Self {
        Self {
            needs_maze: true,
            ..self.clone()
        }
    }

    pub(super) fn locators(&self, kind: PointKind) -> &[Locator] {
        match kind {
            PointKind::Start => &self.starts,
            PointKind::End => &self.ends,
        }
    }

    /// The marks and labels that are asked for.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.names_of(PointKind::Start)
            .chain(self.names_of(PointKind::End))
    }

    pub(super) fn names_of(&self, kind: PointKind) -> impl Iterator<Item = &str> {
        self.locators(kind)
            .iter()
            .filter_map(|locator| match locator {
                Locator::Named(name) => Some(name.as_str()),
                Locator::At(_) => None,
            })
    }

    /// All that names symbols.
    pub(super) fn symbols(&self) -> impl Iterator<Item = &str> {
        self.names()
            .chain(self.walls.as_deref())
            .chain(self.costs.iter().map(|cost| cost.symbol.as_str()))
    }

    pub(super) fn gives_both_points(&self) -> bool {
        !self.starts.is_empty() && !self.ends.is_empty()
    }

    pub(super) fn may_guess(&self) -> bool {
        self.missing != Missing::Ask
    }
}
