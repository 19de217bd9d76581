//! Follows a student's own order, to see whether the algorithm allows it.
//!
//! The engine makes every choice by its rules, so it cannot do this. Here each step may take any
//! cell of the best priority, which covers any neighbour order at every step and any choice in a tie.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::judgement::{Priority, Standing, priority};
use crate::maze::{Direction, Maze, Position};
use crate::search::{Algorithm, Cost, Node, Recording, Rules, Side, StopOn};

pub struct Replay {
    /// Never advanced: it holds the maze, the rules and the heuristic.
    setting: Recording,
    ends: HashSet<Position>,
    /// Each cell reached, with the step that took it.
    reached: HashMap<Position, (Node, Option<u32>)>,
    /// Cells as `(y, x)`, so that equals are in reading order.
    frontier: BTreeSet<(Priority, (u32, u32))>,
    /// How many of them each side has.
    waiting: [usize; 2],
    steps: u32,
    over: bool,
}

impl Replay {
    /// Takes `cells` in turn, until one is not allowed or the search is over.
    pub fn along(maze: &Maze, start: usize, rules: Rules, cells: &[Position]) -> Self {
        let mut replay = Self {
            setting: Recording::empty(maze, start, rules),
            ends: maze.ends().iter().map(|end| end.at).collect(),
            reached: HashMap::new(),
            frontier: BTreeSet::new(),
            waiting: [0; 2],
            steps: 0,
            over: false,
        };
        replay.setting.frontier(0, usize::MAX).into_iter().for_each(|root| replay.enter(root));
        for &at in cells {
            match (replay.standing(at), replay.next()) {
                (Standing::Waiting(node), Some(next)) if replay.key(&node).0 == replay.key(&next).0 => {
                    replay.take(node)
                }
                _ => break,
            }
        }
        replay
    }

    /// How many cells were allowed.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// One of the cells that may be taken now, unless the search is over.
    pub fn next(&self) -> Option<Node> {
        let &(_, (y, x)) = self.frontier.first().filter(|_| !self.over)?;
        Some(self.reached[&Position::new(x, y)].0)
    }

    /// An end that may be taken now, which would finish the search.
    pub fn end_in_reach(&self) -> Option<Node> {
        let (best, _) = self.key(&self.next()?);
        let tied = self.frontier.iter().take_while(|(priority, _)| *priority == best);
        tied.map(|&(_, (y, x))| self.reached[&Position::new(x, y)].0).find(|node| self.is_goal(node))
    }

    pub fn standing(&self, at: Position) -> Standing {
        let (node, taken_at) = self.reached.get(&at).copied().unzip();
        Standing::of(self.setting.maze().grid(), at, node, taken_at.flatten())
    }

    fn is_goal(&self, node: &Node) -> bool {
        node.side == Side::Start && self.ends.contains(&node.at)
    }

    fn key(&self, node: &Node) -> (Priority, (u32, u32)) {
        (priority(self.setting.rules().algorithm, node), (node.at.y, node.at.x))
    }

    fn enter(&mut self, node: Node) {
        match self.reached.insert(node.at, (node, None)) {
            Some((old, _)) => _ = self.frontier.remove(&self.key(&old)),
            None => self.waiting[node.side as usize] += 1,
        }
        self.frontier.insert(self.key(&node));
    }

    fn take(&mut self, from: Node) {
        let rules = self.setting.rules();
        self.steps += 1;
        self.frontier.remove(&self.key(&from));
        self.reached.insert(from.at, (from, Some(self.steps)));
        self.waiting[from.side as usize] -= 1;
        self.over = self.is_goal(&from);
        for direction in rules.directions() {
            let Some((at, cost)) = self.follow(&from, direction) else { continue };
            let (g, h) = (from.g + cost, self.setting.h(at));
            let wanted = match (self.reached.get(&at), rules.algorithm) {
                (None, _) => true,
                (Some((old, _)), _) if old.side != from.side => {
                    self.over = true;
                    false
                }
                (Some((_, Some(_))), _) => false,
                (Some((old, _)), Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Jps) => g < old.g,
                _ => rules.algorithm == Algorithm::Dfs,
            };
            if wanted {
                let f = h.filter(|_| rules.algorithm.uses_f()).map(|h| g + h.weighted(rules.weight));
                self.enter(Node { at, g, h, f, parent: Some(from.at), since: self.steps, side: from.side });
                self.over |= rules.stop_on == StopOn::Added && self.ends.contains(&at);
            }
        }
        self.over |= self.waiting[from.side as usize] == 0;
    }

    /// Where a move or a jump from `from` ends, and what it costs.
    fn follow(&self, from: &Node, direction: Direction) -> Option<(Position, Cost)> {
        let grid = self.setting.maze().grid();
        if self.setting.rules().algorithm != Algorithm::Jps {
            let to = grid.walk(from.at, direction)?;
            return Some((to, Cost::of_move(direction, grid.get(to)?)));
        }
        if let Some((arrival, _)) = from.parent.and_then(|parent| parent.towards(from.at)) {
            let is_forced = self.forced_sides(from.at, arrival).any(|side| {
                direction == side
                    || direction.is_diagonal() && parts(direction).all(|way| way == side || way == arrival)
            });
            if direction != arrival && !is_forced && !parts(arrival).any(|part| part == direction) {
                return None;
            }
        }
        let to = self.scan(from.at, direction)?;
        Some((to, Cost::of_move(direction, 1) * from.at.towards(to)?.1))
    }

    /// The sides on which a wall has just ended, for a straight move that arrives at `at`.
    fn forced_sides(&self, at: Position, arrival: Direction) -> impl Iterator<Item = Direction> {
        let grid = self.setting.maze().grid();
        let behind = at.moved(arrival.opposite(), 1);
        Direction::STRAIGHT.into_iter().filter(move |&side| {
            let is_side = !arrival.is_diagonal() && side != arrival && side != arrival.opposite();
            is_side && grid.walk(at, side).is_some() && grid.walk(behind, side).is_none()
        })
    }

    fn scan(&self, from: Position, direction: Direction) -> Option<Position> {
        let walk = |&at: &Position| self.setting.maze().grid().walk(at, direction);
        std::iter::successors(walk(&from), walk).find(|&at| {
            self.ends.contains(&at)
                || self.forced_sides(at, direction).next().is_some()
                || direction.is_diagonal() && parts(direction).any(|part| self.scan(at, part).is_some())
        })
    }
}

/// The straight moves that make up `direction`.
fn parts(direction: Direction) -> impl Iterator<Item = Direction> {
    let (dx, dy) = direction.delta();
    Direction::STRAIGHT.into_iter().filter(move |part| [(dx, 0), (0, dy)].contains(&part.delta()))
}
