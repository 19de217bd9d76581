//! What a user may choose about a search, by the names that flags and files share.

use std::fmt;
use std::str::FromStr;

use crate::maze::Direction;
use crate::text::{excerpt, suggestion};

/// An option's name or value that means nothing, or options that cannot run on a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OptionError(pub(super) String);

fn unknown(what: &str, typed: &str, known: &[&str]) -> OptionError {
    OptionError(format!("'{}' is not a known {what}; {}", excerpt(typed, 40), suggestion(typed, known)))
}

/// An enum whose variants have a name for flags and files, and perhaps other spellings.
macro_rules! named_choices {
    ($(#[$doc:meta])* $name:ident, $what:literal { $($(#[$about:meta])* $variant:ident = $text:literal $(| $alias:literal)*,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$about])* $variant,)+ }

        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];

            pub(crate) const fn name(self) -> &'static str {
                match self { $(Self::$variant => $text,)+ }
            }
        }

        impl FromStr for $name {
            type Err = OptionError;

            fn from_str(typed: &str) -> Result<Self, OptionError> {
                match typed.trim().to_lowercase().replace(['_', ' '], "-").as_str() {
                    $($text $(| $alias)* => Ok(Self::$variant),)+
                    _ => Err(unknown($what, typed, &[$($text),+])),
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

named_choices! {
    /// Which cell of the frontier is taken next.
    Algorithm, "algorithm" {
        /// Breadth-first: the oldest.
        Bfs = "bfs" | "breadth-first",
        /// Depth-first: the newest.
        Dfs = "dfs" | "depth-first",
        /// The lowest g, then the oldest.
        Dijkstra = "dijkstra" | "ucs",
        /// The lowest f = g + w·h, then by [`Ties`].
        AStar = "astar" | "a*" | "a-star",
        /// The lowest h, then the oldest.
        Greedy = "greedy",
        /// Breadth-first from the start and from the ends, a layer each in turn.
        Bidirectional = "bidirectional",
        /// A* over jump points. It needs diagonal moves and a maze without terrain.
        Jps = "jps",
    }
}

named_choices! {
    /// The estimate h of the cost left. With several ends it is the least over them.
    Heuristic, "heuristic" {
        /// dx + dy.
        Manhattan = "manhattan",
        /// The cost of the best walk on an empty grid with diagonal moves.
        Octile = "octile",
        /// The straight line.
        Euclidean = "euclidean",
        /// The larger of dx and dy.
        Chebyshev = "chebyshev",
        /// Always 0.
        Zero = "zero",
    }
}

named_choices! {
    /// How A* chooses between cells of equal f.
    Ties, "tie rule" {
        /// The lowest h, then the oldest.
        LowerH = "lower-h",
        /// The one added first.
        Oldest = "oldest",
        /// The one added last.
        Newest = "newest",
    }
}

named_choices! {
    /// When a search is over.
    StopOn, "stop rule" {
        /// When an end is taken from the frontier.
        Taken = "taken",
        /// When an end is first added to the frontier.
        Added = "added",
    }
}

/// The w in f = g + w·h: from 0 to 1000, in thousandths. Parse one from text such as `"1.5"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight {
    pub(crate) thousandths: u32,
}

impl Weight {
    pub(crate) const ONE: Self = Self { thousandths: 1000 };
}

impl FromStr for Weight {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        match typed.trim().parse::<f64>() {
            Ok(weight) if (0.0..=1000.0).contains(&weight) => {
                Ok(Self { thousandths: (weight * 1000.0).round() as u32 })
            }
            _ => Err(OptionError(format!(
                "'{}' is not a weight; use a number from 0 to 1000, such as 1.5",
                excerpt(typed, 40)
            ))),
        }
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.thousandths) / 1000.0).fmt(f)
    }
}

/// The order in which the four straight neighbours are looked at. Parse one from text such as `"UDRL"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order(pub(crate) [Direction; 4]);

impl Order {
    pub(crate) const READING: Self = Self(Direction::STRAIGHT);

    /// All 24 orders, reading order first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..256usize).filter_map(|n| Self::checked([6, 4, 2, 0].map(|shift| Direction::STRAIGHT[n >> shift & 3])))
    }

    fn checked(directions: [Direction; 4]) -> Option<Self> {
        Direction::STRAIGHT.iter().all(|direction| directions.contains(direction)).then_some(Self(directions))
    }
}

impl FromStr for Order {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        let letters = typed.replace([',', ' '], "").to_uppercase();
        Self::all().find(|order| order.to_string() == letters).ok_or_else(|| {
            OptionError(format!(
                "'{}' is not a neighbour order; use each of U, L, R and D once, such as UDRL",
                excerpt(typed, 40)
            ))
        })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(Direction::letters).concat())
    }
}

/// Choices about a search. What is left as `None` gets its default for the maze.
///
/// It parses from and displays as the form that `--compare` takes:
///
/// ```
/// use mazescope::{Algorithm, Options};
///
/// let options: Options = "astar:weight=2:diagonal".parse()?;
/// assert_eq!(options.algorithm, Some(Algorithm::AStar));
/// # Ok::<(), mazescope::OptionError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// By default BFS where every move costs the same, otherwise A*.
    pub algorithm: Option<Algorithm>,
    /// By default Manhattan, or octile with diagonal moves.
    pub heuristic: Option<Heuristic>,
    /// By default 1.
    pub weight: Option<Weight>,
    /// By default the lower h.
    pub ties: Option<Ties>,
    /// By default `ULRD`.
    pub order: Option<Order>,
    /// By default when an end is taken.
    pub stop_on: Option<StopOn>,
    /// Whether diagonal moves are allowed. By default they are not.
    pub diagonal: Option<bool>,
}

impl From<Algorithm> for Options {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm: Some(algorithm), ..Self::default() }
    }
}

impl Options {
    pub(crate) const NAMES: [&str; 7] = ["algorithm", "heuristic", "weight", "ties", "order", "stop-on", "diagonal"];

    /// The flag name that `typed` spells, in any case and as `stop-on`, `stop_on` or `stopOn`.
    pub(crate) fn flag_name(typed: &str) -> Option<&'static str> {
        let bare = |name: &str| name.trim().replace(['-', '_'], "").to_lowercase();
        Self::NAMES.into_iter().find(|name| bare(name) == bare(typed))
    }

    /// Sets one option by its flag name.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        match Self::flag_name(name) {
            Some("algorithm") => self.algorithm = Some(value.parse()?),
            Some("heuristic") => self.heuristic = Some(value.parse()?),
            Some("weight") => self.weight = Some(value.parse()?),
            Some("ties") => self.ties = Some(value.parse()?),
            Some("order") => self.order = Some(value.parse()?),
            Some("stop-on") => self.stop_on = Some(value.parse()?),
            Some("diagonal") => {
                let choice = value.trim().to_lowercase().parse();
                self.diagonal = Some(choice.map_err(|_| unknown("value for diagonal", value, &["true", "false"]))?);
            }
            _ => return Err(unknown("search option", name, &Self::NAMES)),
        }
        Ok(())
    }

    /// The options that are set, as flag names and values that [`Self::set`] takes back.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        fn text(value: Option<impl ToString>) -> Option<String> {
            value.map(|value| value.to_string())
        }
        let values = [
            text(self.algorithm),
            text(self.heuristic),
            text(self.weight),
            text(self.ties),
            text(self.order),
            text(self.stop_on),
            text(self.diagonal),
        ];
        Self::NAMES.into_iter().zip(values).filter_map(|(name, value)| Some((name, value?)))
    }

    /// These options, with `base` filling in whatever they leave open.
    #[must_use]
    pub fn or(self, base: Self) -> Self {
        Self {
            algorithm: self.algorithm.or(base.algorithm),
            heuristic: self.heuristic.or(base.heuristic),
            weight: self.weight.or(base.weight),
            ties: self.ties.or(base.ties),
            order: self.order.or(base.order),
            stop_on: self.stop_on.or(base.stop_on),
            diagonal: self.diagonal.or(base.diagonal),
        }
    }
}

impl FromStr for Options {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        let mut options = Self::default();
        for part in typed.split(':') {
            match part.split_once('=') {
                Some((name, value)) => options.set(name, value)?,
                None if Self::flag_name(part) == Some("diagonal") => options.diagonal = Some(true),
                None => options.set("algorithm", part)?,
            }
        }
        Ok(options)
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part = |(name, value)| if name == "algorithm" { value } else { format!("{name}={value}") };
        f.pad(&self.entries().map(part).collect::<Vec<_>>().join(":"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_read_back_as_they_display() {
        let text = "astar:heuristic=octile:weight=1.5:ties=oldest:order=UDRL:stop-on=added:diagonal=true";
        assert_eq!(text.parse::<Options>().unwrap().to_string(), text);
        assert_eq!("A*:stopOn=Added".parse::<Options>().unwrap().to_string(), "astar:stop-on=added");
    }

    #[test]
    fn a_wrong_value_says_what_would_be_right() {
        let message = |text: &str| text.parse::<Options>().unwrap_err().to_string();
        assert_eq!(message("djikstra"), "'djikstra' is not a known algorithm; did you mean dijkstra?");
        assert_eq!(message("astar:wieght=2"), "'wieght' is not a known search option; did you mean weight?");
        assert!(message("bfs:order=UURL").contains("each of U, L, R and D once"));
        assert!(message("astar:weight=NaN").contains("from 0 to 1000"));
    }
}
