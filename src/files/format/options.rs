//! What a user can settle about a file that leaves it open.

use std::fmt;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::str::FromStr;

use super::ReadError;
use super::error::quoted;
use super::reading::{Lines, Separator, SymbolCost};
use crate::model::maze::{PointKind, Position};
use crate::search::Options;
use crate::support::text::suggestion;

/// A kind of maze file. It parses from the names that `--format` takes, and displays for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `config`: our own JSON or JavaScript object.
    Config,
    /// `matrix`: rows of digits.
    Matrix,
    /// `drawing`: rows of characters such as `#` and `.`.
    Drawing,
    /// `pacman`: a Berkeley Pacman layout.
    Pacman,
    /// `pathfinder`: a board as the game prints it.
    Pathfinder,
    /// `thin-walls`: posts with `---` and `|` between them.
    ThinWalls,
    /// `mms`: the micromouse simulator's `X Y N E S W` lines.
    Mms,
    /// `movingai`: a Moving AI benchmark map.
    MovingAi,
    /// `png`: a picture in which dark is wall.
    Png,
    /// A picture in JPEG. The name `png` stands for every picture.
    Jpeg,
    /// A picture in PGM.
    Pgm,
    /// `edges`: a graph with an edge a line. [`read`](crate::read) refuses this and the other graphs.
    Edges,
    /// `neighbours`: a graph as each node's neighbours, in lines or in a dict.
    Neighbours,
    /// `adjacency`: a graph as a square matrix of costs.
    Adjacency,
    /// `dot`: a graph in Graphviz's language.
    Dot,
}

impl Format {
    pub(crate) const NAMED: [(&str, Self); 13] = [
        ("config", Self::Config),
        ("matrix", Self::Matrix),
        ("drawing", Self::Drawing),
        ("pacman", Self::Pacman),
        ("pathfinder", Self::Pathfinder),
        ("thin-walls", Self::ThinWalls),
        ("mms", Self::Mms),
        ("movingai", Self::MovingAi),
        ("png", Self::Png),
        ("edges", Self::Edges),
        ("neighbours", Self::Neighbours),
        ("adjacency", Self::Adjacency),
        ("dot", Self::Dot),
    ];

    /// What `--format` takes.
    pub(crate) fn name(self) -> &'static str {
        Self::NAMED
            .into_iter()
            .find(|&(_, format)| format == self)
            .map_or("", |(name, _)| name)
    }

    pub(crate) fn is_graph(self) -> bool {
        matches!(
            self,
            Self::Edges | Self::Neighbours | Self::Adjacency | Self::Dot
        )
    }

    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Jpeg | Self::Pgm)
    }
}

impl FromStr for Format {
    type Err = ReadError;

    fn from_str(typed: &str) -> Result<Self, ReadError> {
        let bare = |name: &str| name.trim().replace(['-', '_', ' '], "").to_lowercase();
        let wanted = match bare(typed).as_str() {
            "json" | "js" => "config".to_owned(),
            "jpeg" | "jpg" | "pgm" => "png".to_owned(),
            "csv" => "matrix".to_owned(),
            "micromouse" => "thinwalls".to_owned(),
            "neighbors" => "neighbours".to_owned(),
            "gv" | "graphviz" => "dot".to_owned(),
            other => other.to_owned(),
        };
        Self::NAMED
            .into_iter()
            .find(|(name, _)| bare(name) == wanted)
            .map(|(_, format)| format)
            .ok_or_else(|| {
                let fix = suggestion(typed, &Self::NAMED.map(|(name, _)| name));
                ReadError::new(format!("{} is not a known format; {fix}", quoted(typed)))
            })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Config => "config",
            Self::Matrix => "matrix",
            Self::Drawing => "drawing",
            Self::Pacman => "Pacman layout",
            Self::Pathfinder => "Pathfinder board",
            Self::ThinWalls => "thin-wall drawing",
            Self::Mms => "mms wall list",
            Self::MovingAi => "Moving AI map",
            Self::Png => "PNG",
            Self::Jpeg => "JPEG",
            Self::Pgm => "PGM",
            Self::Edges => "edge list",
            Self::Neighbours => "list of neighbours",
            Self::Adjacency => "adjacency matrix",
            Self::Dot => "Graphviz file",
        })
    }
}

/// Where a start or an end is. It parses from `X,Y` or a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Locator {
    /// At this cell.
    At(Position),
    /// Wherever the file has this mark or label.
    Named(String),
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
    /// Whether a graph's edges lead only from their first node to their second.
    pub(crate) directed: bool,
    /// A file that gives a graph's h.
    pub(crate) h_file: Option<PathBuf>,
    /// Whether a graph will be refused, so that there is no use in asking for what it lacks.
    pub(crate) needs_maze: bool,
}

impl ReadOptions {
    /// Each flag with its value, quoted for a shell.
    #[cfg(feature = "screen")]
    pub(crate) fn flags(&self) -> Vec<String> {
        let place = |locator: &Locator| match locator {
            Locator::At(at) => format!("{},{}", at.x, at.y),
            Locator::Named(name) => name.clone(),
        };
        let cell_size = self
            .cell_size
            .map(|size| size.to_string())
            .or(self.finds_cells.then(|| "auto".into()));
        let values: [(&str, Vec<String>); 9] = [
            (
                "format",
                self.format
                    .iter()
                    .map(|format| format.name().into())
                    .collect(),
            ),
            ("cell-size", cell_size.into_iter().collect()),
            (
                "lines",
                self.lines.iter().map(ToString::to_string).collect(),
            ),
            (
                "separator",
                self.separator.iter().map(ToString::to_string).collect(),
            ),
            ("walls", self.walls.iter().cloned().collect()),
            ("cost", self.costs.iter().map(ToString::to_string).collect()),
            (
                "h-file",
                self.h_file
                    .iter()
                    .map(|path| path.display().to_string())
                    .collect(),
            ),
            ("start", self.starts.iter().map(place).collect()),
            ("end", self.ends.iter().map(place).collect()),
        ];
        let flag =
            |name: &str, value: &str| Some(format!("--{name} {}", shlex::try_quote(value).ok()?));
        let flags = values
            .iter()
            .flat_map(|(name, values)| values.iter().filter_map(|value| flag(name, value)));
        flags
            .chain(self.directed.then(|| "--directed".to_owned()))
            .collect()
    }

    pub(super) fn is_for_a_graph(&self) -> bool {
        self.directed || self.h_file.is_some()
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
