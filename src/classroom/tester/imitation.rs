//! A search as students write one, with a mistake in it.
//!
//! The engines cannot stand in for this: they never leave the maze, and they break ties by the courses' rules and
//! not as a tuple in a heap does.

use std::collections::{BTreeMap, VecDeque};

use crate::model::graph::NodeId;
use crate::model::maze::{Direction, Position};
use crate::search::{Cost, Endpoint, Place, Problem, Rules};

/// A cell, perhaps outside the maze, or a node's number and 0.
pub type Spot = (i32, i32);

fn spot_of(point: Endpoint) -> Spot {
    match point {
        Endpoint::Cell(point) => (point.at.x as i32, point.at.y as i32),
        Endpoint::Node(node, _) => (node.0 as i32, 0),
    }
}

/// The cell or node of `problem` that a spot stands for.
pub fn place_of(problem: &Problem, (x, y): Spot) -> Place {
    match problem {
        Problem::Maze(_) => Position::new(x as u32, y as u32).into(),
        Problem::Graph(_) => NodeId(x as u32).into(),
    }
}

/// The bounds of the spots of `problem`.
pub fn size_in_spots(problem: &Problem) -> Spot {
    match problem {
        Problem::Maze(maze) => (maze.grid().width() as i32, maze.grid().height() as i32),
        Problem::Graph(graph) => (graph.node_count() as i32, 1),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frontier {
    Queue,
    Stack,
    /// By so much of g and so much of h.
    Ranked {
        g: f64,
        h: f64,
    },
}

/// How h is measured on a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    ByMoves,
    Euclidean,
    Squared,
}

/// When a neighbour is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// If it was ever added.
    Added,
    /// If it was taken, or is waiting with no higher g.
    Improved,
    /// If it was added with no higher g.
    Reopened,
    /// If it was taken.
    Taken,
}

/// What follows the priority in a heap's tuple: perhaps g or h, then a counter or the place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tie(usize, usize);

impl Tie {
    pub fn all() -> Vec<Self> {
        (0..3)
            .flat_map(|number| (0..4).map(move |last| Self(number, last)))
            .collect()
    }

    pub const fn is_by_age(self) -> bool {
        self.1 < 2
    }

    fn key(self, g: f64, h: f64, age: i32, (x, y): Spot) -> (f64, Spot, i32) {
        (
            [0.0, g, h][self.0],
            [(age, 0), (-age, 0), (x, y), (y, x)][self.1],
            age,
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    None,
    CountsStart,
    StopsEarly,
    Flat {
        counts_moves: bool,
    },
    /// It leaves out so many columns and rows.
    Short(i32, i32),
    /// x and y change places in the start and the ends, in the answer, or in both.
    Swaps {
        points: bool,
        answer: bool,
    },
    /// Index -1 is the last. It may be the same place to the marks of what was seen, and to the test for an end.
    Wraps {
        shares_marks: bool,
        shares_ends: bool,
    },
    /// Each edge leads on to the opposite one, or only the top and the left do.
    Modulo {
        is_both_ways: bool,
    },
}

impl Flaw {
    pub const FLATS: [Self; 2] = [
        Self::Flat { counts_moves: true },
        Self::Flat {
            counts_moves: false,
        },
    ];
    pub const SWAPS: [Self; 3] = [
        Self::Swaps {
            points: false,
            answer: true,
        },
        Self::Swaps {
            points: true,
            answer: true,
        },
        Self::Swaps {
            points: true,
            answer: false,
        },
    ];
    pub const WRAPS: [Self; 6] = [
        Self::Wraps {
            shares_marks: false,
            shares_ends: false,
        },
        Self::Wraps {
            shares_marks: false,
            shares_ends: true,
        },
        Self::Wraps {
            shares_marks: true,
            shares_ends: false,
        },
        Self::Wraps {
            shares_marks: true,
            shares_ends: true,
        },
        Self::Modulo {
            is_both_ways: false,
        },
        Self::Modulo { is_both_ways: true },
    ];
}

#[derive(Clone, Copy, Debug)]
pub struct Imitation {
    pub frontier: Frontier,
    pub seen: Seen,
    pub tie: Tie,
    pub order: [Direction; 8],
    pub distance: Distance,
    pub flaw: Flaw,
}

/// What an imitation would print.
#[derive(Default)]
pub struct Forecast {
    pub order: Vec<Spot>,
    /// From the start to an end; empty if it finds none.
    pub path: Vec<Spot>,
    pub moves: Vec<Direction>,
    pub cost: f64,
    /// Whether it looked at a cell with an index that even Python refuses.
    pub may_crash: bool,
}

struct Candidate {
    spot: Spot,
    g: f64,
    /// What it would print as the cost.
    cost: f64,
    parent: Option<(usize, Direction)>,
}

struct World<'a> {
    imitation: &'a Imitation,
    problem: &'a Problem,
    rules: Rules,
    size: Spot,
    ends: Vec<Spot>,
}

impl World<'_> {
    fn wrapped(&self, (x, y): Spot) -> Spot {
        (x.rem_euclid(self.size.0), y.rem_euclid(self.size.1))
    }

    fn h(&self, spot: Spot) -> f64 {
        let to = |end: &Spot| {
            let (dx, dy) = (
                f64::from((end.0 - spot.0).abs()),
                f64::from((end.1 - spot.1).abs()),
            );
            let saved = if self.rules.diagonal {
                2.0 - self.rules.prices().diagonal.to_f64()
            } else {
                0.0
            };
            match self.imitation.distance {
                Distance::ByMoves => dx + dy - saved * dx.min(dy),
                Distance::Euclidean => (dx * dx + dy * dy).sqrt(),
                Distance::Squared => dx * dx + dy * dy,
            }
        };
        match self.problem {
            Problem::Graph(graph) => graph.h(NodeId(spot.0 as u32)).to_f64(),
            Problem::Maze(_) => self.ends.iter().map(to).fold(f64::MAX, f64::min),
        }
    }

    fn neighbours(&self, from: Spot, may_crash: &mut bool) -> Vec<(Spot, Direction, f64)> {
        let Imitation { order, flaw, .. } = *self.imitation;
        let maze = match self.problem {
            Problem::Maze(maze) => maze,
            Problem::Graph(graph) => {
                let (node, listing) = (NodeId(from.0 as u32), order[0]);
                let is_by_name = matches!(listing, Direction::Up | Direction::Down);
                let mut exits = if is_by_name {
                    graph.out_edges_by_name(node)
                } else {
                    graph.out_edges(node)
                }
                .to_vec();
                if matches!(listing, Direction::Down | Direction::Right) {
                    exits.reverse();
                }
                return exits
                    .iter()
                    .map(|exit| ((exit.to.0 as i32, 0), listing, exit.cost.to_f64()))
                    .collect();
            }
        };
        let (width, height) = self.size;
        let (low, high) = match flaw {
            Flaw::Short(columns, rows) => ((0, 0), (width - columns, height - rows)),
            Flaw::Wraps { .. } => ((-width, -height), self.size),
            Flaw::Modulo { is_both_ways } => (
                (-1, -1),
                (
                    width + i32::from(is_both_ways),
                    height + i32::from(is_both_ways),
                ),
            ),
            _ => ((0, 0), self.size),
        };
        let cell = |(x, y): Spot| Position::new(x as u32, y as u32);
        let step = |direction: Direction| {
            let to = (from.0 + direction.delta().0, from.1 + direction.delta().1);
            *may_crash |= low.0 < 0 && (to.0 < low.0 || to.1 < low.1);
            let terrain = maze
                .grid()
                .get(cell(self.wrapped(to)))
                .filter(|&terrain| terrain > 0)?;
            let is_clear = !direction.is_diagonal()
                || self
                    .rules
                    .walk(maze.grid(), cell(self.wrapped(from)), direction)
                    .is_some();
            let is_within = (low.0..high.0).contains(&to.0) && (low.1..high.1).contains(&to.1);
            let to = if matches!(flaw, Flaw::Modulo { .. }) {
                self.wrapped(to)
            } else {
                to
            };
            (is_clear && is_within).then(|| {
                (
                    to,
                    direction,
                    self.rules.prices().of_move(direction, terrain).to_f64(),
                )
            })
        };
        order
            .into_iter()
            .filter(|direction| self.rules.diagonal || !direction.is_diagonal())
            .filter_map(step)
            .collect()
    }
}

impl Imitation {
    /// Dijkstra with no test for a negative index, which only a way out and back in again can mislead.
    pub const WRAPPING: Self = Self {
        frontier: Frontier::Ranked { g: 1.0, h: 0.0 },
        seen: Seen::Improved,
        tie: Tie(0, 0),
        order: Direction::ALL,
        distance: Distance::ByMoves,
        flaw: Flaw::WRAPS[0],
    };

    /// Whether its way from the first start costs other than the `least`.
    pub fn is_wrong(&self, problem: &Problem, rules: Rules, least: Option<Cost>) -> bool {
        let honest = if let Flaw::Flat { .. } = self.flaw {
            Flaw::Flat {
                counts_moves: false,
            }
        } else {
            self.flaw
        };
        let cost = Self {
            flaw: honest,
            ..*self
        }
        .forecast(problem, 0, rules)
        .cost;
        least.is_some_and(|least| (least.to_f64() - cost).abs() > 1e-6)
    }

    pub fn forecast(&self, problem: &Problem, start: usize, rules: Rules) -> Forecast {
        let (swaps_points, swaps_answer) = match self.flaw {
            Flaw::Swaps { points, answer } => (points, answer),
            _ => (false, false),
        };
        let swapped = |(x, y): Spot, swaps: bool| if swaps { (y, x) } else { (x, y) };
        let spot = |point| swapped(spot_of(point), swaps_points);
        let size = size_in_spots(problem);
        let ends = problem.ends().into_iter().map(spot).collect();
        let world = World {
            imitation: self,
            problem,
            rules,
            size,
            ends,
        };
        let mut forecast = self.search(&world, spot(problem.start(start)));
        forecast
            .order
            .iter_mut()
            .chain(&mut forecast.path)
            .for_each(|spot| *spot = swapped(*spot, swaps_answer));
        for direction in &mut forecast.moves {
            let delta = swapped(direction.delta(), swaps_answer);
            *direction = Direction::ALL
                .into_iter()
                .find(|other| other.delta() == delta)
                .unwrap_or(*direction);
        }
        forecast
    }

    fn search(&self, world: &World, start: Spot) -> Forecast {
        let (shares_marks, shares_ends) = match self.flaw {
            Flaw::Wraps {
                shares_marks,
                shares_ends,
            } => (shares_marks, shares_ends),
            _ => (false, false),
        };
        let mark = |spot| {
            if shares_marks {
                world.wrapped(spot)
            } else {
                spot
            }
        };
        let is_end = |spot| {
            world.ends.contains(&if shares_ends {
                world.wrapped(spot)
            } else {
                spot
            })
        };
        let mut forecast = Forecast {
            may_crash: world.wrapped(start) != start,
            ..Forecast::default()
        };
        let cost = f64::from(self.flaw == Flaw::CountsStart);
        let mut entries = vec![Candidate {
            spot: start,
            g: 0.0,
            cost,
            parent: None,
        }];
        // For each place, the lowest g with which it was added and whether it was taken with that.
        let (mut seen, mut frontier) = (
            BTreeMap::from([(start, (0.0, false))]),
            VecDeque::from([(Default::default(), 0)]),
        );
        let mut last = 'search: loop {
            let next = if self.frontier == Frontier::Stack {
                frontier.pop_back()
            } else {
                frontier.pop_front()
            };
            let Some((_, taken)) = next else {
                return forecast;
            };
            let Candidate { spot, g, cost, .. } = entries[taken];
            let (lowest, was_taken) = seen.entry(mark(spot)).or_default();
            if *was_taken || self.seen != Seen::Taken && g > *lowest {
                continue;
            }
            *was_taken = true;
            forecast.order.push(spot);
            if is_end(spot) {
                break taken;
            }
            for (to, direction, price) in world.neighbours(spot, &mut forecast.may_crash) {
                let (g, cost) = match self.flaw {
                    Flaw::Flat { counts_moves } => {
                        (g + 1.0, cost + if counts_moves { 1.0 } else { price })
                    }
                    _ => (g + price, cost + price),
                };
                let is_passed_over =
                    seen.get(&mark(to))
                        .is_some_and(|&(lowest, was_taken)| match self.seen {
                            Seen::Added => true,
                            Seen::Improved => was_taken || lowest <= g,
                            Seen::Reopened => lowest <= g,
                            Seen::Taken => was_taken,
                        });
                if is_passed_over {
                    continue;
                }
                seen.insert(mark(to), (g, false));
                let number = entries.len();
                entries.push(Candidate {
                    spot: to,
                    g,
                    cost,
                    parent: Some((taken, direction)),
                });
                if self.flaw == Flaw::StopsEarly && is_end(to) {
                    break 'search number;
                }
                let rank = match self.frontier {
                    Frontier::Ranked { g: of_g, h: of_h } => {
                        let h = of_h * world.h(to);
                        (of_g * g + h, self.tie.key(g, h, number as i32, to))
                    }
                    _ => Default::default(),
                };
                frontier.insert(
                    frontier.partition_point(|(other, _)| *other <= rank),
                    (rank, number),
                );
            }
        };
        forecast.cost = entries[last].cost;
        forecast.path.push(entries[last].spot);
        while let Some((parent, direction)) = entries[last].parent {
            forecast.path.push(entries[parent].spot);
            forecast.moves.push(direction);
            last = parent;
        }
        forecast.path.reverse();
        forecast.moves.reverse();
        forecast
    }
}
