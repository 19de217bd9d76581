//! Options resolved against a maze, with nothing left open.

use super::cost::Cost;
use super::frontier::Rank;
use super::options::{Algorithm, Heuristic, OptionError, Options, Order, StopOn, Ties, Weight};
use crate::maze::{Direction, Grid};

/// Everything that decides the steps of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub weight: Weight,
    pub ties: Ties,
    pub order: Order,
    pub stop_on: StopOn,
    pub diagonal: bool,
}

impl Algorithm {
    /// Its name in a heading.
    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Bfs => "BFS",
            Self::Dfs => "DFS",
            Self::Dijkstra => "Dijkstra",
            Self::AStar => "A*",
            Self::Greedy => "Greedy",
            Self::Bidirectional => "Bidirectional",
            Self::Jps => "JPS",
        }
    }

    pub(crate) const fn uses_h(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy | Self::Jps)
    }

    /// Whether f ranks its frontier, so that the weight and the tie rule apply.
    pub(crate) const fn uses_f(self) -> bool {
        matches!(self, Self::AStar | Self::Jps)
    }

    /// Whether a number ranks its frontier, rather than the order of arrival alone.
    pub(crate) const fn is_best_first(self) -> bool {
        self.uses_h() || matches!(self, Self::Dijkstra)
    }
}

impl Heuristic {
    /// Its name in a sentence.
    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Manhattan => "Manhattan",
            Self::Euclidean => "Euclidean",
            Self::Chebyshev => "Chebyshev",
            Self::Octile | Self::Zero => self.name(),
        }
    }

    const fn default_for(diagonal: bool) -> Self {
        if diagonal { Self::Octile } else { Self::Manhattan }
    }
}

impl Rules {
    /// Fills in the defaults for `grid`, or says why the options cannot run on it.
    pub fn new(options: Options, grid: &Grid) -> Result<Self, OptionError> {
        let diagonal = options.diagonal.unwrap_or(false);
        let usual = if grid.is_uniform() && !diagonal { Algorithm::Bfs } else { Algorithm::AStar };
        let rules = Self {
            algorithm: options.algorithm.unwrap_or(usual),
            heuristic: options.heuristic.unwrap_or(Heuristic::default_for(diagonal)),
            weight: options.weight.unwrap_or(Weight::ONE),
            ties: options.ties.unwrap_or(Ties::LowerH),
            order: options.order.unwrap_or(Order::READING),
            stop_on: options.stop_on.unwrap_or(StopOn::Taken),
            diagonal,
        };
        let objection = match rules.algorithm {
            Algorithm::Jps if grid.has_terrain() => {
                "jump point search skips cells on the promise that all cost 1, and this maze has terrain; use A* (astar)"
            }
            Algorithm::Jps if !diagonal => {
                "jump point search prunes paths by their diagonal moves, so it needs them; turn them on (--diagonal)"
            }
            _ => return Ok(rules),
        };
        Err(OptionError(objection.into()))
    }

    /// `algorithm` with every default, for straight moves.
    pub const fn plain(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            heuristic: Heuristic::Manhattan,
            weight: Weight::ONE,
            ties: Ties::LowerH,
            order: Order::READING,
            stop_on: StopOn::Taken,
            diagonal: false,
        }
    }

    /// Rules with the same moves that always find a cheapest path.
    pub const fn optimal(self) -> Self {
        Self {
            diagonal: self.diagonal,
            heuristic: Heuristic::default_for(self.diagonal),
            order: self.order,
            ..Self::plain(Algorithm::AStar)
        }
    }

    /// The algorithm and the options that matter to it and differ from their defaults.
    pub fn options(self) -> Options {
        let algorithm = self.algorithm;
        Options {
            algorithm: Some(algorithm),
            heuristic: Some(self.heuristic)
                .filter(|&h| algorithm.uses_h() && h != Heuristic::default_for(self.diagonal)),
            weight: Some(self.weight).filter(|&w| algorithm.uses_f() && w != Weight::ONE),
            ties: Some(self.ties).filter(|&ties| algorithm.uses_f() && ties != Ties::LowerH),
            order: Some(self.order).filter(|&order| order != Order::READING),
            stop_on: Some(self.stop_on).filter(|&stop| stop != StopOn::Taken && algorithm != Algorithm::Bidirectional),
            diagonal: self.diagonal.then_some(true),
        }
    }

    /// A short heading that tells these rules from others: `A* · w 2 · ties oldest`.
    pub fn title(self) -> String {
        let unusual = self.options();
        let parts = [
            Some(self.algorithm.title().to_owned()),
            unusual.heuristic.map(|heuristic| heuristic.title().to_owned()),
            unusual.weight.map(|weight| format!("w {weight}")),
            unusual.ties.map(|ties| format!("ties {ties}")),
            unusual.order.map(|order| order.to_string()),
            unusual.stop_on.map(|_| "stop on added".to_owned()),
            unusual.diagonal.map(|_| "diagonal".to_owned()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// All eight moves in the order in which they would be looked at. A move's place here is its *slot*.
    pub fn slots(self) -> [Direction; 8] {
        let mut slots = Direction::ALL;
        slots[..4].copy_from_slice(&self.order.0);
        slots
    }

    /// The allowed moves, in the order in which they are looked at.
    pub fn directions(self) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator + Clone {
        self.slots().into_iter().take(if self.diagonal { 8 } else { 4 })
    }

    /// A cell's place in a best-first frontier, given when it arrived there.
    #[inline(always)]
    pub(super) fn rank(self, g: Cost, h: Cost, arrival: u32) -> Rank {
        let f = (g + h.weighted(self.weight)).0;
        match (self.algorithm, self.ties) {
            (Algorithm::Greedy, _) => Rank::new(h.0, 0, arrival),
            (Algorithm::Dijkstra, _) => Rank::new(g.0, 0, arrival),
            (_, Ties::LowerH) => Rank::new(f, h.0, arrival),
            (_, Ties::Oldest) => Rank::new(f, 0, arrival),
            (_, Ties::Newest) => Rank::new(f, 0, !arrival),
        }
    }

    /// Whether w·h can be more than the true cost left, so that A* may miss the cheapest path.
    pub fn can_overestimate(self) -> bool {
        let too_much = self.weight > Weight::ONE || self.diagonal && self.heuristic == Heuristic::Manhattan;
        self.algorithm.uses_f() && self.heuristic != Heuristic::Zero && too_much
    }

    /// What to tell a user whose heuristic can overestimate.
    pub fn overestimate_warning(self) -> Option<String> {
        self.can_overestimate().then(|| match self.weight {
            weight if weight > Weight::ONE => format!("a weight of {weight} can overestimate the cost left"),
            _ => "Manhattan distance can overestimate when moves may be diagonal".into(),
        })
    }

    /// Whether every path found on `grid` is sure to be a cheapest one.
    pub fn is_optimal_on(self, grid: &Grid) -> bool {
        let equal_moves = grid.is_uniform() && !self.diagonal;
        match self.algorithm {
            Algorithm::Bfs | Algorithm::Bidirectional => equal_moves,
            Algorithm::Dfs | Algorithm::Greedy => false,
            Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Jps => {
                self.stop_on == StopOn::Taken && !self.can_overestimate()
            }
        }
    }
}
