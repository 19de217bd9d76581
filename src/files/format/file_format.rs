//! The formats, and their names.

use std::fmt;
use std::str::FromStr;

use super::error::{ReadError, quoted};
use crate::support::text::suggestion;

/// A kind of maze or graph file. It parses from the names that `--format` takes, and displays for people.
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
