//! From options to rules, and back.

use super::{Rules, SpaceKind};
use crate::model::graph::Graph;
use crate::model::maze::{Grid, Maze, Position};
use crate::search::choices::*;
use crate::search::formula::{Formula, HeuristicChoice};
use crate::search::method::{Bound, Reach, Sides};
use crate::search::options::Options;
use crate::support::text::{clipped, dotted, grouped};

impl Rules {
    /// Fills in the defaults for `maze`, or says why the options cannot run on it.
    pub fn for_maze(options: Options, maze: &Maze) -> Result<Self, OptionError> {
        Self::new(options, maze.grid())?.towards(maze.grid(), maze.ends().iter().map(|end| end.at))
    }

    /// These rules, unless their formula fails at some cell of `grid` with one of these ends.
    pub fn towards(
        self,
        grid: &Grid,
        ends: impl ExactSizeIterator<Item = Position>,
    ) -> Result<Self, OptionError> {
        self.formula
            .map_or(Ok(()), |formula| formula.vet(grid, ends, self.coordinates))
            .map(|()| self)
    }

    /// As [`Self::for_maze`], where the ends are not known yet. They must pass [`Self::towards`] before a search.
    pub fn new(options: Options, grid: &Grid) -> Result<Self, OptionError> {
        let has_equal_moves = Self::filled(options, Algorithm::Bfs).has_equal_moves_in(grid);
        let usual = if has_equal_moves {
            Algorithm::Bfs
        } else {
            Algorithm::AStar
        };
        let rules = Self::filled(options, options.algorithm.unwrap_or(usual));
        rules.unless(rules.objection_on(grid))
    }

    /// As [`Self::for_maze`], for a graph.
    pub fn for_graph(options: Options, graph: &Graph) -> Result<Self, OptionError> {
        let usual = match graph.has_h() && options.heuristic != Some(Heuristic::Zero) {
            true => Algorithm::AStar,
            false if graph.has_equal_costs() => Algorithm::Bfs,
            false => Algorithm::Dijkstra,
        };
        let rules = Self::filled_on(
            SpaceKind::Graph,
            options,
            options.algorithm.unwrap_or(usual),
        );
        let formula = options.heuristic_choice().and_then(|choice| choice.formula);
        let objection = match (rules.method().reach, rules.method().sides) {
            _ if formula.is_some_and(|formula| graph.h_formula != Some(formula.text())) => Some(
                "a formula needs a maze's cells; a graph's h is its own table (given), or zero"
                    .into(),
            ),
            (Reach::JumpPoints, _) => Some(
                "jump point search leaps along rows of cells, and a graph has none; use A* (astar)"
                    .into(),
            ),
            (_, Sides::Both) => {
                Some("bidirectional search is for mazes; on a graph use bfs".into())
            }
            _ if rules.diagonal => Some(
                "a graph has no diagonals, only its edges; turn them off (--diagonal=false)".into(),
            ),
            _ if rules.order.listing().is_none() => Some(format!(
                "the order {} is for mazes; on a graph use names, listed, reverse-names or reverse-listed",
                rules.order
            )),
            _ => None,
        };
        rules.unless(objection)
    }

    /// As [`Self::for_maze`], for a space that is given by a start and a successor function.
    ///
    /// The default algorithm is Dijkstra's, because nothing shows that the space's h is admissible.
    pub fn for_states(options: Options) -> Result<Self, OptionError> {
        let algorithm = options.algorithm.unwrap_or(Algorithm::Dijkstra);
        let rules = Self::filled_on(SpaceKind::States, options, algorithm);
        let formula = options.heuristic_choice().and_then(|choice| choice.formula);
        let objection = if formula.is_some() {
            Some(
                "a formula needs a maze's cells; a state space's h is its own (given), or zero"
                    .into(),
            )
        } else if rules.method().reach == Reach::JumpPoints {
            Some("jump point search leaps along rows of cells, and a state space has none; use A* (astar)".into())
        } else if rules.method().sides == Sides::Both {
            Some("bidirectional search is for mazes; in a state space use bfs".into())
        } else if rules.diagonal {
            Some(
                "a state space has no diagonals, only its moves; turn them off (--diagonal=false)"
                    .into(),
            )
        } else if rules.order.listing().is_none() {
            Some(format!(
                "the order {} is for mazes; in a state space use listed, names, reverse-listed or reverse-names",
                rules.order
            ))
        } else {
            None
        };
        rules.unless(objection)
    }

    /// `algorithm` with every default, for straight moves.
    pub fn plain(algorithm: Algorithm) -> Self {
        Self::filled(Options::default(), algorithm)
    }

    /// `algorithm` by these options in a maze, whether or not they can run.
    pub fn filled(options: Options, algorithm: Algorithm) -> Self {
        Self::filled_on(SpaceKind::Maze, options, algorithm)
    }

    pub fn filled_on(space_kind: SpaceKind, options: Options, algorithm: Algorithm) -> Self {
        let options = options.by_course(algorithm, space_kind);
        let diagonal = options.asks_for_diagonals().unwrap_or(false);
        let choice = options.heuristic_choice();
        let heuristic = match (space_kind, choice.map(|choice| choice.heuristic)) {
            (_, Some(Heuristic::Zero)) => Heuristic::Zero,
            (SpaceKind::Graph | SpaceKind::States, _) => Heuristic::Given,
            (SpaceKind::Maze, None | Some(Heuristic::Given)) if diagonal => Heuristic::Octile,
            (SpaceKind::Maze, None | Some(Heuristic::Given)) => Heuristic::Manhattan,
            (SpaceKind::Maze, Some(chosen)) => chosen,
        };
        let (ties, order) = match space_kind {
            SpaceKind::Maze => (Ties::LowerH, Order::READING),
            SpaceKind::Graph => (Ties::Name, Order::of_edges(Listing::Names)),
            SpaceKind::States => (Ties::Oldest, Order::of_edges(Listing::Listed)),
        };
        let is_iterative = algorithm.method().bound.is_some();
        Self {
            algorithm,
            heuristic,
            formula: choice
                .and_then(|choice| choice.formula)
                .filter(|_| space_kind == SpaceKind::Maze),
            weight: options.weight.unwrap_or(Weight::ONE),
            ties: options.ties.unwrap_or(ties),
            order: options.order.unwrap_or(order),
            stop_on: options.stop_on.unwrap_or(StopOn::Taken),
            diagonal,
            repeats: options.repeats.unwrap_or(if is_iterative {
                Repeats::Path
            } else {
                Repeats::Update
            }),
            corners: options
                .corners
                .filter(|_| diagonal)
                .unwrap_or(Corners::Keep),
            diagonal_cost: options.diagonal_cost.filter(|_| diagonal),
            depth_limit: options
                .depth_limit
                .filter(|_| algorithm.method().bound == Some(Bound::Moves)),
            max_steps: options.max_steps.unwrap_or(Limit(1_000_000)),
            course: options.course,
            space_kind,
            coordinates: options.coordinates_in_force(),
        }
    }

    /// These rules, unless they cannot run anywhere, or there is this objection to them here.
    fn unless(self, objection: Option<String>) -> Result<Self, OptionError> {
        let (title, repeats) = (self.method().title, self.repeats);
        let forgets = (self.method().bound.is_some() && !matches!(repeats, Repeats::Path | Repeats::Tree)).then(|| {
            format!(
                "{title} keeps only the way that it is on, so it cannot follow --repeats {repeats}; use path or tree"
            )
        });
        forgets
            .or(objection)
            .map_or(Ok(self), |objection| Err(OptionError(objection)))
    }

    fn objection_on(self, grid: &Grid) -> Option<String> {
        let (method, repeats) = (self.method(), self.repeats);
        let jumps = method.reach == Reach::JumpPoints;
        Some(if self.order.listing().is_some() {
            format!(
                "the order {} is for graphs; in a maze use each of U, L, R and D once, such as UDRL",
                self.order
            )
        } else if (jumps || method.sides == Sides::Both) && repeats != Repeats::Update {
            let name = if jumps {
                "jump point search"
            } else {
                "bidirectional search"
            };
            format!(
                "{name} needs one entry for each cell, so it cannot follow --repeats {repeats}; use update"
            )
        } else if jumps && grid.has_terrain() {
            "jump point search leaps over cells on the promise that all cost 1, and this maze has terrain; use A* (astar)"
                .into()
        } else if jumps && !self.diagonal {
            "jump point search prunes paths by their diagonal moves, so it needs them; turn them on (--diagonal)".into()
        } else if jumps && (self.corners != Corners::Keep || self.diagonal_cost.is_some()) {
            "jump point search prunes paths on the promise that diagonals cost √2 and cut no corner; use A* (astar)"
                .into()
        } else {
            return None;
        })
    }

    /// The algorithm, the course and the options that matter to it and differ from their defaults.
    pub fn options(self) -> Options {
        let (method, diagonal) = (self.method(), self.diagonal.then_some(true));
        let given = Options {
            algorithm: Some(self.algorithm),
            course: self.course,
            diagonal,
            ..Options::default()
        };
        let usual = Self::filled_on(self.space_kind, given, self.algorithm);
        Options {
            heuristic: Some(self.heuristic).filter(|&h| method.uses_h() && h != usual.heuristic),
            formula: self.formula.filter(|_| method.uses_h()),
            weight: Some(self.weight).filter(|&weight| method.uses_f() && weight != usual.weight),
            ties: Some(self.ties).filter(|_| self.tie_rule() != usual.tie_rule()),
            order: Some(self.order).filter(|&order| order != usual.order),
            stop_on: Some(self.stop_on)
                .filter(|&stop| stop != usual.stop_on && method.sides == Sides::Start),
            repeats: Some(self.repeats).filter(|&repeats| repeats != usual.repeats),
            corners: Some(self.corners).filter(|&corners| corners != usual.corners),
            diagonal_cost: self.diagonal_cost,
            depth_limit: self.depth_limit,
            max_steps: Some(self.max_steps)
                .filter(|&most| most != usual.max_steps && self.may_give_up()),
            coordinates: Some(self.coordinates)
                .filter(|&coordinates| coordinates != usual.coordinates),
            ..given
        }
    }

    /// Searches that stand side by side, all naming cells as the first does.
    pub fn side_by_side(mut all: Vec<Self>) -> Vec<Self> {
        if let [first, others @ ..] = &mut all[..] {
            others
                .iter_mut()
                .for_each(|rules| rules.coordinates = first.coordinates);
        }
        all
    }

    /// A short heading that tells these rules from others: `A* · w 2 · ties oldest`. It spells out a course.
    pub fn title(self) -> String {
        let unusual = Self {
            course: None,
            ..self
        }
        .options();
        let diagonal = self
            .diagonal_cost
            .map_or_else(|| "diagonal".to_owned(), |cost| format!("diagonal {cost}"));
        let parts = [
            Some(self.algorithm.title().to_owned()),
            self.course
                .filter(|course| {
                    course.options(self.algorithm, self.space_kind) != Options::default()
                })
                .map(|course| course.to_string()),
            unusual.depth_limit.map(|limit| format!("limit {limit}")),
            unusual.repeats.map(|repeats| format!("repeats {repeats}")),
            unusual
                .heuristic
                .map(|_| clipped(self.heuristic_title(), 40).into_owned()),
            unusual.weight.map(|weight| format!("w {weight}")),
            unusual.ties.map(|ties| format!("ties {ties}")),
            unusual.order.map(|order| order.to_string()),
            unusual.stop_on.map(|_| "stop on added".to_owned()),
            unusual.diagonal.map(|_| diagonal),
            unusual.corners.map(|corners| format!("corners {corners}")),
            unusual
                .max_steps
                .map(|most| format!("at most {}", grouped(most.0))),
        ];
        dotted(parts.into_iter().flatten())
    }

    pub const fn heuristic_choice(self) -> HeuristicChoice {
        HeuristicChoice {
            heuristic: self.heuristic,
            formula: self.formula,
        }
    }

    /// The heuristic's name in a sentence, or its formula.
    pub fn heuristic_title(self) -> &'static str {
        self.formula.map_or(self.heuristic.title(), Formula::text)
    }

    /// Rules with the same moves that always find a cheapest path.
    pub fn optimal(self) -> Self {
        let Options {
            diagonal,
            corners,
            diagonal_cost,
            ..
        } = self.options();
        let moves = Options {
            diagonal,
            corners,
            diagonal_cost,
            order: Some(self.order),
            ..Options::default()
        };
        Self::filled_on(
            self.space_kind,
            moves,
            if self.space_kind == SpaceKind::Maze {
                Algorithm::AStar
            } else {
                Algorithm::Dijkstra
            },
        )
    }

    /// The search that these rules would be if they remembered where they have been.
    pub fn remembering(self) -> Self {
        let algorithm = match self.method().bound {
            Some(Bound::Moves) => Algorithm::Bfs,
            Some(Bound::F) => Algorithm::AStar,
            None => self.algorithm,
        };
        Self {
            algorithm,
            repeats: Repeats::Update,
            depth_limit: None,
            course: None,
            ..self
        }
    }
}
