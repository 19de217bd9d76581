//! What a user may choose about a search.

use std::fmt;
use std::str::FromStr;

use super::choices::*;
use super::formula::{Formula, HeuristicChoice};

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
    /// It counts only while `heuristic` is [`Heuristic::Formula`].
    pub(crate) formula: Option<Formula>,
    pub(crate) repeats: Option<Repeats>,
    pub(crate) course: Option<Course>,
    pub(crate) corners: Option<Corners>,
    pub(crate) diagonal_cost: Option<DiagonalCost>,
    pub(crate) depth_limit: Option<DepthLimit>,
    pub(crate) max_steps: Option<MaxSteps>,
    pub(crate) coordinates: Option<Coordinates>,
    /// Which of `repeats`, `order`, `ties` and `stop_on` were chosen before the course, and so give way to it.
    pub(crate) before_course: [bool; 4],
}

impl From<Algorithm> for Options {
    fn from(algorithm: Algorithm) -> Self {
        Self {
            algorithm: Some(algorithm),
            ..Self::default()
        }
    }
}

/// Whatever goes through the options one by one, from a list of their fields and flags.
macro_rules! by_flag {
    ($($field:ident = $name:literal by $parse:expr,)+) => {
        impl Options {
            pub(crate) const NAMES: &[&str] = &[$($name),+];

            /// Sets one option by its flag name.
            pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
                match Self::flag_name(name) {
                    Some(name) if name == "heuristic" => *self = self.with_heuristic(Some(value.parse()?)),
                    $(Some($name) => self.$field = Some($parse(value)?),)+
                    _ => return Err(unknown("search option", name, Self::NAMES)),
                }
                Ok(())
            }

            /// The options that are set, as flag names and values that [`Self::set`] takes back.
            pub(crate) fn entries(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
                let heuristic = self.heuristic_choice().map(|choice| choice.to_string());
                let all = [$(($name, self.$field.map(|value| value.to_string()))),+].into_iter();
                all.filter_map(move |(name, value)| Some((name, if name == "heuristic" { heuristic.clone() } else { value }?)))
            }

            fn filled_from(self, base: Self) -> Self {
                Self { $($field: self.$field.or(base.$field),)+ ..self }
            }
        }
    };
}

by_flag! {
    algorithm = "algorithm" by str::parse,
    heuristic = "heuristic" by str::parse,
    weight = "weight" by str::parse,
    ties = "ties" by str::parse,
    order = "order" by str::parse,
    stop_on = "stop-on" by str::parse,
    diagonal = "diagonal" by true_or_false,
    repeats = "repeats" by str::parse,
    course = "course" by str::parse,
    corners = "corners" by str::parse,
    diagonal_cost = "diagonal-cost" by str::parse,
    depth_limit = "depth-limit" by str::parse,
    max_steps = "max-steps" by str::parse,
    coordinates = "coordinates" by str::parse,
}

fn true_or_false(typed: &str) -> Result<bool, OptionError> {
    typed
        .trim()
        .to_lowercase()
        .parse()
        .map_err(|_| unknown("value for diagonal", typed, &["true", "false"]))
}

impl Options {
    /// The flag name that `typed` spells, in any case and as `stop-on`, `stop_on` or `stopOn`.
    pub(crate) fn flag_name(typed: &str) -> Option<&'static str> {
        let bare = |name: &str| name.trim().replace(['-', '_'], "").to_lowercase();
        Self::NAMES
            .iter()
            .copied()
            .find(|name| bare(name) == bare(typed))
    }

    /// These options, with `base` filling in whatever they leave open.
    #[must_use]
    pub fn or(self, base: Self) -> Self {
        let are_ours = [
            self.repeats.is_some(),
            self.order.is_some(),
            self.ties.is_some(),
            self.stop_on.is_some(),
        ];
        let before_course = std::array::from_fn(|index| match are_ours[index] {
            true => self.before_course[index],
            false => self.course.is_some() || base.before_course[index],
        });
        let has_course = self.course.or(base.course).is_some();
        let diagonal = self
            .diagonal
            .or(base.diagonal.and(self.asks_for_diagonals()));
        let before_course = if has_course {
            before_course
        } else {
            [false; 4]
        };
        let formula = if self.heuristic.is_some() {
            self.formula
        } else {
            base.formula
        };
        Self {
            diagonal,
            before_course,
            formula,
            ..self
        }
        .filled_from(base)
    }

    pub(crate) fn heuristic_choice(self) -> Option<HeuristicChoice> {
        match self.heuristic? {
            Heuristic::Formula => Some(HeuristicChoice {
                heuristic: Heuristic::Formula,
                formula: Some(self.formula?),
            }),
            heuristic => Some(HeuristicChoice {
                heuristic,
                formula: None,
            }),
        }
    }

    #[must_use]
    pub(crate) fn with_heuristic(self, choice: Option<HeuristicChoice>) -> Self {
        Self {
            heuristic: choice.map(|it| it.heuristic),
            formula: choice.and_then(|it| it.formula),
            ..self
        }
    }

    /// The searches of a list such as `bfs,astar:heuristic=max(dx,dy)`, parted by the commas outside brackets.
    pub(crate) fn each_in(list: &str) -> impl Iterator<Item = Result<Self, OptionError>> {
        let mut depth = 0usize;
        let parts_searches = move |sign| {
            depth = (depth + usize::from(sign == '(')).saturating_sub(usize::from(sign == ')'));
            sign == ',' && depth == 0
        };
        list.split(parts_searches).map(str::parse)
    }

    /// A rule for diagonal moves implies that there are some.
    pub(crate) fn asks_for_diagonals(self) -> Option<bool> {
        self.diagonal
            .or((self.corners.is_some() || self.diagonal_cost.is_some()).then_some(true))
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
        let part = |(name, value)| {
            if name == "algorithm" {
                value
            } else {
                format!("{name}={value}")
            }
        };
        f.pad(&self.entries().map(part).collect::<Vec<_>>().join(":"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_read_back_as_they_display() {
        let text = "astar:heuristic=octile:weight=1.5:ties=oldest:order=UDRL:stop-on=added:diagonal=true:\
                    repeats=tree:course=cs50:corners=cut:diagonal-cost=1.4:depth-limit=0:max-steps=9";
        assert_eq!(text.parse::<Options>().unwrap().to_string(), text);
        assert_eq!(
            "A*:stopOn=Added".parse::<Options>().unwrap().to_string(),
            "astar:stop-on=added"
        );
    }

    #[test]
    fn a_wrong_value_says_what_would_be_right() {
        let message = |text: &str| text.parse::<Options>().unwrap_err().to_string();
        assert_eq!(
            message("djikstra"),
            "'djikstra' is not a known algorithm; did you mean dijkstra?"
        );
        assert_eq!(
            message("astar:wieght=2"),
            "'wieght' is not a known search option; did you mean weight?"
        );
        assert!(message("bfs:order=UURL").contains("each of U, L, R and D once"));
        assert!(message("bfs:diagonal-cost=1.4142").contains("up to three decimals"));
        assert!(message("bfs:max-steps=0").contains("from 1 to 5,000,000"));
        assert!(message("astar:weight=NaN").contains("from 0 to 1000"));
    }
}
