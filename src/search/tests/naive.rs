//! The rules of a search, written as plainly as possible: a list of whole ways that is sorted again after every step.

use std::collections::{HashMap, HashSet};

use super::formulas::FORMULAS;
use crate::model::maze::{Maze, Position};
use crate::search::{Algorithm, Corners, Heuristic, Place, Repeats, Rules, StopOn, Ties};

/// Where each leads, and its cost.
type Edges = Vec<(Place, f64)>;

/// What is searched. `edges` is told whether the ends' side asks.
pub struct Problem<'a> {
    pub start: Place,
    pub ends: Vec<Place>,
    pub edges: Box<dyn Fn(Place, bool) -> Edges + 'a>,
    pub h: Box<dyn Fn(Place) -> f64 + 'a>,
    /// The tie rule of Dijkstra and greedy search.
    pub other_ties: Ties,
}

impl<'a> Problem<'a> {
    pub fn of_maze(maze: &'a Maze, start: usize, rules: Rules) -> Self {
        let diagonal = rules
            .diagonal_cost
            .map_or(2f64.sqrt(), |cost| f64::from(cost.thousandths) / 1000.0);
        let terrain = |at: Position| f64::from(maze.grid().get(at).unwrap_or(0));
        let edges = move |from: Place, backward: bool| {
            let from = from.as_cell().unwrap();
            let edge = |direction: crate::Direction| {
                let to = from.step(direction).filter(|&to| terrain(to) > 0.0)?;
                let beside = [Position::new(from.x, to.y), Position::new(to.x, from.y)]
                    .map(|at| terrain(at) > 0.0);
                let passes = match rules.corners {
                    Corners::Keep => beside[0] && beside[1],
                    Corners::Cut => beside[0] || beside[1],
                    Corners::Squeeze => true,
                };
                let length = if direction.is_diagonal() {
                    diagonal
                } else {
                    1.0
                };
                passes.then(|| {
                    (
                        to.into(),
                        length * terrain(if backward { from } else { to }),
                    )
                })
            };
            rules.directions().filter_map(edge).collect()
        };
        let h = move |at: Place| {
            let to = |end: Position| {
                let (dx, dy) = (
                    f64::from(at.as_cell().unwrap().x.abs_diff(end.x)),
                    f64::from(at.as_cell().unwrap().y.abs_diff(end.y)),
                );
                match rules.heuristic {
                    Heuristic::Manhattan => dx + dy,
                    Heuristic::Octile => dx.max(dy) + (diagonal - 1.0) * dx.min(dy),
                    Heuristic::Euclidean => dx.hypot(dy),
                    Heuristic::Chebyshev => dx.max(dy),
                    Heuristic::Zero | Heuristic::Given => 0.0,
                    Heuristic::Formula => {
                        let (_, meaning) = FORMULAS
                            .iter()
                            .find(|(text, _)| *text == rules.heuristic_title())
                            .unwrap();
                        meaning([
                            dx,
                            dy,
                            at.as_cell().unwrap().x.into(),
                            at.as_cell().unwrap().y.into(),
                        ])
                    }
                }
            };
            maze.ends()
                .iter()
                .map(|end| to(end.at))
                .fold(f64::INFINITY, f64::min)
        };
        Self {
            start: maze.starts()[start].at.into(),
            ends: maze.ends().iter().map(|end| end.at.into()).collect(),
            edges: Box::new(edges),
            h: Box::new(h),
            other_ties: if matches!(rules.ties, Ties::Name | Ties::Path) {
                rules.ties
            } else {
                Ties::Oldest
            },
        }
    }
}

#[derive(Clone, Debug)]
pub struct Way {
    pub at: Place,
    /// From the root to `at`.
    pub places: Vec<Place>,
    pub g: f64,
    pub h: f64,
    age: i64,
    step: u32,
    backward: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Found(Vec<Place>),
    Met,
    NoWayOut,
    GaveUp,
}

pub struct Naive<'a> {
    problem: Problem<'a>,
    rules: Rules,
    pub frontier: Vec<Way>,
    pub reached: HashMap<Place, Way>,
    taken: HashSet<Place>,
    pub limit: Option<f64>,
    cut_off: Vec<f64>,
    /// What each step so far has cut off from the beam.
    pub pruned: Vec<Vec<Place>>,
    /// How many places the ways have that the beam last kept.
    beam_length: usize,
    clock: i64,
    steps: u32,
    pub ending: Option<Ending>,
    /// The numbers of a puzzle's state, which break ties by name before the place itself does.
    pub numbers_of: Box<dyn Fn(Place) -> Vec<i64> + 'a>,
}

/// Rounds away the error of adding floats, so that equal costs tie.
fn exact(value: f64) -> i64 {
    (value * 1e5).round() as i64
}

impl<'a> Naive<'a> {
    pub fn new(problem: Problem<'a>, rules: Rules) -> Self {
        let ends = problem
            .ends
            .iter()
            .filter(|_| rules.algorithm == Algorithm::Bidirectional)
            .map(|&end| (end, true));
        let roots: Vec<_> = [(problem.start, false)].into_iter().chain(ends).collect();
        let (frontier, reached, taken, cut_off) = Default::default();
        let mut naive = Self {
            problem,
            rules,
            frontier,
            reached,
            taken,
            limit: None,
            cut_off,
            pruned: Vec::new(),
            beam_length: 1,
            clock: 0,
            steps: 0,
            ending: None,
            numbers_of: Box::new(|_| Vec::new()),
        };
        for (at, backward) in roots {
            if !naive.reached.contains_key(&at) {
                naive.enter(naive.root(at, backward));
            }
        }
        naive.limit = naive
            .bounded(&naive.frontier[0])
            .map(|first| rules.depth_limit.map_or(first, |n| n.0.into()));
        naive
    }

    fn root(&self, at: Place, backward: bool) -> Way {
        Way {
            at,
            places: vec![at],
            g: 0.0,
            h: (self.problem.h)(at),
            age: 0,
            step: 0,
            backward,
        }
    }

    fn f(&self, way: &Way) -> f64 {
        way.g + f64::from(self.rules.weight.thousandths) / 1000.0 * way.h
    }

    fn bounded(&self, way: &Way) -> Option<f64> {
        match self.rules.algorithm {
            Algorithm::Iddfs => Some(way.places.len() as f64 - 1.0),
            Algorithm::IdaStar => Some(self.f(way)),
            _ => None,
        }
    }

    fn enter(&mut self, mut way: Way) {
        self.clock += 1;
        (way.age, way.step) = (self.clock, self.steps);
        if matches!(self.rules.repeats, Repeats::Update | Repeats::Reopen) {
            self.frontier.retain(|other| other.at != way.at);
        }
        self.frontier.push(way.clone());
        self.reached.insert(way.at, way);
    }

    fn is_wanted(&self, way: &Way) -> bool {
        use Algorithm::*;
        let (algorithm, Some(old)) = (self.rules.algorithm, self.reached.get(&way.at)) else {
            return true;
        };
        match (self.rules.repeats, algorithm) {
            (Repeats::First, _) => false,
            (Repeats::Copies | Repeats::Tree, _) => true,
            (Repeats::Path, _) => way.places.iter().filter(|&&at| at == way.at).count() == 1,
            (Repeats::Reopen, Dijkstra | AStar | Greedy) => exact(way.g) < exact(old.g),
            _ if self.taken.contains(&way.at) => false,
            (_, Dijkstra | AStar) => exact(way.g) < exact(old.g),
            _ => matches!(algorithm, Dfs | HillClimbing),
        }
    }

    fn is_spent(&self, way: &Way) -> bool {
        self.rules.repeats == Repeats::Copies && self.taken.contains(&way.at)
    }

    /// Runs a step, and gives the way taken and the places that it added or gave a new parent.
    pub fn step(&mut self) -> Option<(Way, Vec<Place>)> {
        if self.ending.is_some() {
            return None;
        }
        while self.is_spent(&self.frontier[0]) {
            self.frontier.remove(0);
        }
        let way = self.frontier.remove(0);
        self.steps += 1;
        self.taken.insert(way.at);
        if !way.backward && self.problem.ends.contains(&way.at) {
            self.ending = Some(Ending::Found(way.places.clone()));
        }
        let mut changed = vec![];
        for (at, cost) in (self.problem.edges)(way.at, way.backward) {
            let places = [&way.places[..], &[at]].concat();
            let next = Way {
                at,
                places,
                g: way.g + cost,
                h: (self.problem.h)(at),
                ..way.clone()
            };
            let beyond = self
                .bounded(&next)
                .filter(|&value| Some(exact(value)) > self.limit.map(exact));
            if self.ending.is_some() {
                break;
            } else if self
                .reached
                .get(&at)
                .is_some_and(|old| old.backward != way.backward)
            {
                self.ending = Some(Ending::Met);
            } else if self.is_wanted(&next) && beyond.is_some() {
                self.cut_off.extend(beyond);
            } else if self.is_wanted(&next) {
                if self.rules.stop_on == StopOn::Added && self.problem.ends.contains(&at) {
                    self.ending = Some(Ending::Found(next.places.clone()));
                }
                self.enter(next);
                changed.push(at);
            }
        }
        let pruned = self.prune();
        self.pruned.push(pruned);
        self.ending = self.ending.take().or_else(|| self.run_out(way.backward));
        self.sort();
        Some((way, changed))
    }

    /// Cuts the next layer down to the beam's width, if this layer has been taken.
    fn prune(&mut self) -> Vec<Place> {
        let is_left = |way: &Way| way.places.len() == self.beam_length && !self.is_spent(way);
        if self.rules.algorithm != Algorithm::Beam
            || self.ending.is_some()
            || self.frontier.iter().any(is_left)
        {
            return Vec::new();
        }
        self.sort();
        let spent = self
            .frontier
            .partition_point(|way| way.places.len() == self.beam_length);
        self.beam_length += 1;
        let kept = self
            .frontier
            .len()
            .min(spent + self.rules.beam_width.0 as usize);
        let pruned: Vec<Place> = self.frontier.drain(kept..).map(|way| way.at).collect();
        if !self.rules.repeat().keeps_copies() {
            self.reached.retain(|place, _| !pruned.contains(place));
        }
        pruned
    }

    fn run_out(&mut self, backward: bool) -> Option<Ending> {
        let is_empty = !self
            .frontier
            .iter()
            .any(|other| other.backward == backward && !self.is_spent(other));
        let is_ranked = matches!(
            self.rules.algorithm,
            Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Greedy
        );
        let is_limited = matches!(self.rules.repeats, Repeats::Path | Repeats::Tree)
            || self.rules.repeats == Repeats::Reopen && is_ranked
            || self.rules.space_kind.has_states();
        if is_empty && self.pruned.iter().any(|places| !places.is_empty()) {
            return Some(Ending::GaveUp);
        } else if is_empty && self.cut_off.is_empty() {
            return Some(Ending::NoWayOut);
        } else if is_empty && self.rules.depth_limit.is_some()
            || is_limited && self.steps == self.rules.max_steps.0
        {
            return Some(Ending::GaveUp);
        } else if is_empty {
            self.limit = self.cut_off.drain(..).reduce(f64::min);
            self.enter(self.root(self.problem.start, false));
        }
        None
    }

    fn sort(&mut self) {
        let mut frontier = std::mem::take(&mut self.frontier);
        frontier.sort_by_cached_key(|way| {
            let (key, ties) = match self.rules.algorithm {
                Algorithm::Bfs => (0, Ties::Oldest),
                Algorithm::Bidirectional => (
                    2 * way.places.len() as i64 + i64::from(way.backward),
                    Ties::Oldest,
                ),
                Algorithm::Dfs | Algorithm::Iddfs | Algorithm::IdaStar => {
                    (-i64::from(way.step), Ties::Oldest)
                }
                Algorithm::HillClimbing => (-i64::from(way.step), Ties::LowerH),
                Algorithm::Beam => (way.places.len() as i64, Ties::LowerH),
                Algorithm::Dijkstra => (exact(way.g), self.problem.other_ties),
                Algorithm::Greedy => (exact(way.h), self.problem.other_ties),
                Algorithm::AStar | Algorithm::Jps => (exact(self.f(way)), self.rules.ties),
            };
            let (number, places) = match ties {
                Ties::LowerH => (exact(way.h), vec![]),
                Ties::Oldest => (0, vec![]),
                Ties::Newest => (-way.age, vec![]),
                Ties::Name => (0, vec![way.at]),
                Ties::Path => (0, way.places.clone()),
            };
            let names: Vec<_> = places
                .into_iter()
                .map(|at| ((self.numbers_of)(at), at))
                .collect();
            (key, number, names, way.age)
        });
        self.frontier = frontier;
    }
}
