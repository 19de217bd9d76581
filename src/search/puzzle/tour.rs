//! A walk through every end of a maze. A state is a cell and a bit for each end still to visit.
//!
//! Both heuristics use true costs, which Dijkstra's algorithm finds once for each end.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::moves::{Appraisal, MoveGenerator, MoveList, MoveSource, PuzzleMove};
use crate::model::maze::{Maze, Point, Position};
use crate::search::choices::{Corners, DiagonalCost, Heuristic, OptionError, SpaceKind};
use crate::search::cost::Cost;
use crate::search::costs_to_goal::CostsToGoal;
use crate::search::options::Rules;
use crate::search::outcome::RuleMistake;
use crate::search::space::MazeSpace;
use crate::support::text::with_commas;

/// The most ends times cells for which the true costs are found. Each takes eight bytes.
const MAX_TRUE_COSTS: u64 = 1 << 24;

/// The value of `--visit`: how many of a maze's ends a path must reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Any,
    All,
}

impl Visit {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::All => "all",
        }
    }
}

impl std::str::FromStr for Visit {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        let is_typed = |visit: &Self| visit.name().eq_ignore_ascii_case(typed.trim());
        let advice = "use all to visit every end, or any";
        [Self::Any, Self::All]
            .into_iter()
            .find(is_typed)
            .ok_or_else(|| OptionError::invalid(typed, "a value for visit", advice))
    }
}

/// Where a walk is, and what it has yet to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TourState {
    pub at: Position,
    /// Bit `i` is set if the maze's end with index `i` is still to be visited.
    pub ends_left: u64,
}

impl TourState {
    /// The indices of the ends that are still to be visited.
    pub fn indices_left(self) -> impl Iterator<Item = usize> + Clone {
        indices(self.ends_left)
    }

    pub(super) const fn pack(self) -> [u64; 2] {
        [(self.at.y as u64) << 32 | self.at.x as u64, self.ends_left]
    }

    pub(super) const fn unpack(state: &[u64]) -> Self {
        Self {
            at: Position::new(state[0] as u32, (state[0] >> 32) as u32),
            ends_left: state[1],
        }
    }
}

/// The indices of the bits that are set.
fn indices(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

/// A maze in which every end is to be visited.
#[derive(Debug)]
pub struct Tour {
    maze: Maze,
    /// The true costs for the latest moves that were asked for, which all their searches share.
    true_costs: Mutex<Option<Arc<TrueCosts>>>,
}

impl PartialEq for Tour {
    fn eq(&self, other: &Self) -> bool {
        self.maze == other.maze
    }
}

impl Tour {
    pub const MAX_ENDS: usize = u64::BITS as usize;

    /// The tour of `maze`, unless that has too many ends.
    pub fn new(maze: Maze) -> Result<Self, OptionError> {
        let count = maze.ends().len();
        if count > Self::MAX_ENDS {
            return Err(OptionError(format!(
                "the maze has {} ends, and at most {} can all be visited; \
                 keep fewer, or use --visit any",
                with_commas(count),
                Self::MAX_ENDS
            )));
        }
        Ok(Self {
            maze,
            true_costs: Mutex::new(None),
        })
    }

    pub const fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The state of a walk that begins at `at`.
    pub(super) fn start_state(&self, at: Position) -> TourState {
        let all_ends = u64::MAX >> (Self::MAX_ENDS - self.maze.ends().len());
        self.entering(at, all_ends)
    }

    /// The state on entering `at`, when `ends_left` were left before.
    fn entering(&self, at: Position, mut ends_left: u64) -> TourState {
        for index in indices(ends_left) {
            if self.maze.ends()[index].at == at {
                ends_left &= !(1 << index);
            }
        }
        TourState { at, ends_left }
    }

    /// Refuses rules whose heuristic would need more true costs than fit in memory.
    pub(in crate::search) fn check_size(&self, rules: Rules) -> Result<(), OptionError> {
        let count = self.maze.ends().len() as u64 * u64::from(self.maze.grid().cell_count());
        let needs_costs = rules.method().uses_h() && rules.heuristic != Heuristic::Zero;
        if needs_costs && count > MAX_TRUE_COSTS {
            return Err(OptionError(format!(
                "h needs the cost from each cell to each end, which makes {}, and the limit is {}; \
                 use fewer ends or a smaller maze, or --heuristic zero",
                with_commas(count),
                with_commas(MAX_TRUE_COSTS)
            )));
        }
        Ok(())
    }

    /// The first end that no moves by `rules` lead to from `start`.
    pub(super) fn unreachable_end(&self, start: Position, rules: Rules) -> Option<&Point> {
        let grid = self.maze.grid();
        let mut is_reached = vec![false; grid.bordered().len()];
        is_reached[grid.index(start) as usize] = true;
        let mut frontier = vec![start];
        while let Some(from) = frontier.pop() {
            for direction in rules.directions() {
                if let Some(to) = rules.walk(grid, from, direction)
                    && !is_reached[grid.index(to) as usize]
                {
                    is_reached[grid.index(to) as usize] = true;
                    frontier.push(to);
                }
            }
        }
        let mut ends = self.maze.ends().iter();
        ends.find(|end| !is_reached[grid.index(end.at) as usize])
    }

    fn true_costs(&self, rules: Rules) -> Arc<TrueCosts> {
        let mut latest = self
            .true_costs
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        match &*latest {
            Some(costs) if costs.moves == AllowedMoves::of(rules) => Arc::clone(costs),
            _ => Arc::clone(latest.insert(Arc::new(TrueCosts::new(&self.maze, rules)))),
        }
    }
}

/// The rules on which true costs depend.
#[derive(Debug, PartialEq, Eq)]
struct AllowedMoves {
    diagonal: bool,
    corners: Corners,
    diagonal_cost: Option<DiagonalCost>,
}

impl AllowedMoves {
    const fn of(rules: Rules) -> Self {
        Self {
            diagonal: rules.diagonal,
            corners: rules.corners,
            diagonal_cost: rules.diagonal_cost,
        }
    }
}

/// The true cost from each cell to each end.
#[derive(Debug)]
struct TrueCosts {
    moves: AllowedMoves,
    space: MazeSpace,
    ends: Vec<Position>,
    to_end: Vec<CostsToGoal>,
    /// The cost of the minimum spanning tree over each set of ends that has been asked about.
    trees: Mutex<HashMap<u64, Cost>>,
}

impl TrueCosts {
    fn new(maze: &Maze, rules: Rules) -> Self {
        let in_maze = Rules {
            space_kind: SpaceKind::Maze,
            heuristic: Heuristic::Zero,
            ..rules
        };
        let space = MazeSpace::new(maze, maze.starts()[0].at.into(), in_maze);
        let ends: Vec<Position> = maze.ends().iter().map(|end| end.at).collect();
        let to_end = ends
            .iter()
            .map(|&end| CostsToGoal::towards(&space, vec![end.into()]))
            .collect();
        Self {
            moves: AllowedMoves::of(rules),
            space,
            ends,
            to_end,
            trees: Mutex::default(),
        }
    }

    /// The cost from `from` to the end with this index. It is zero if there is no way, since then
    /// no walk visits every end, and any h is admissible.
    fn cost(&self, from: Position, end: usize) -> Cost {
        let cost = self.to_end[end].at(&self.space, from.into());
        cost.unwrap_or_default()
    }

    fn tree_cost(&self, ends: u64) -> Cost {
        let mut trees = self.trees.lock().unwrap_or_else(PoisonError::into_inner);
        *trees
            .entry(ends)
            .or_insert_with(|| self.minimum_spanning_tree(ends))
    }

    /// Prim's algorithm. With terrain the two ways between two ends differ, and the cheaper counts.
    fn minimum_spanning_tree(&self, ends: u64) -> Cost {
        let mut link_costs = [Cost::HIGHEST; Tour::MAX_ENDS];
        let mut outside = ends;
        let mut total = Cost::ZERO;
        while let Some(nearest) = indices(outside).min_by_key(|&end| link_costs[end]) {
            if outside != ends {
                total = total + link_costs[nearest];
            }
            outside &= !(1 << nearest);
            for other in indices(outside) {
                let there = self.cost(self.ends[nearest], other);
                let back = self.cost(self.ends[other], nearest);
                link_costs[other] = link_costs[other].min(there).min(back);
            }
        }
        total
    }
}

/// A tour's estimate of the cost left.
#[derive(Debug)]
enum TourHeuristic {
    Zero,
    Farthest(Arc<TrueCosts>),
    SpanningTree(Arc<TrueCosts>),
}

/// The moves of a [`Tour`].
#[derive(Debug)]
pub(super) struct TourMoves {
    tour: Arc<Tour>,
    rules: Rules,
    heuristic: TourHeuristic,
}

impl TourMoves {
    /// The moves by `rules`, with the heuristic of this name, or else with an h of zero.
    pub fn new(tour: &Arc<Tour>, rules: Rules, heuristic: Option<&str>) -> Self {
        Self {
            tour: Arc::clone(tour),
            rules,
            heuristic: match heuristic {
                None => TourHeuristic::Zero,
                Some("spanning-tree") => TourHeuristic::SpanningTree(tour.true_costs(rules)),
                Some(_) => TourHeuristic::Farthest(tour.true_costs(rules)),
            },
        }
    }

    fn appraisal(&self, state: TourState) -> Appraisal {
        let left = state.indices_left();
        let h = match &self.heuristic {
            TourHeuristic::Zero => None,
            TourHeuristic::Farthest(costs) => left.map(|end| costs.cost(state.at, end)).max(),
            TourHeuristic::SpanningTree(costs) => {
                let nearest = left.map(|end| costs.cost(state.at, end)).min();
                nearest.map(|nearest| nearest + costs.tree_cost(state.ends_left))
            }
        };
        let ticks = h.unwrap_or_default().ticks();
        Appraisal {
            h: self.rules.prices().straight.with_ticks(ticks),
            is_goal: state.ends_left == 0,
        }
    }
}

impl MoveGenerator for TourMoves {
    fn width(&self) -> usize {
        2
    }

    fn appraise(&self, state: &[u64]) -> Result<Appraisal, RuleMistake> {
        Ok(self.appraisal(TourState::unpack(state)))
    }

    fn expand(&self, source: MoveSource, list: &mut MoveList) -> Result<(), RuleMistake> {
        let from = TourState::unpack(source.state);
        let grid = self.tour.maze.grid();
        for direction in self.rules.directions() {
            let Some(to) = self.rules.walk(grid, from.at, direction) else {
                continue;
            };
            let next = self.tour.entering(to, from.ends_left);
            let terrain = grid.get(to).unwrap_or_default();
            list.words.extend_from_slice(&next.pack());
            list.moves.push(PuzzleMove {
                action: direction as u16,
                cost: self.rules.prices().of_move(direction, terrain),
                reached: self.appraisal(next),
            });
        }
        Ok(())
    }
}
