//! The one search loop.

use super::board::{BACKWARD, Board, END, SEEN, TAKEN, slots_in};
use super::cost::Cost;
use super::estimate::Estimator;
use super::frontier::{Frontier, Layers, Offer, Queue, Rank, Ranked, Stack};
use super::jumps::Jumps;
use super::log::Watcher;
use super::moves::{Diagonal, Moves, Straight};
use super::options::{Algorithm, StopOn};
use super::rules::Rules;
use crate::maze::{Grid, Path, Position};

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found { end: Position, path: Path, cost: Cost },
    NoWayOut,
}

impl Outcome {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Found { path, .. } => Some(path),
            Self::NoWayOut => None,
        }
    }

    pub fn cost(&self) -> Option<Cost> {
        match *self {
            Self::Found { cost, .. } => Some(cost),
            Self::NoWayOut => None,
        }
    }
}

/// Why the loop stopped for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stop {
    AtEnd(u32),
    /// The start's side has `forward`, and the ends' side has its neighbour `backward`.
    Met {
        forward: u32,
        backward: u32,
    },
    RanOut,
}

/// A search that can be run some steps at a time, watched by a `W`, and then used again.
pub struct Engine<W> {
    board: Board,
    marks: Vec<u8>,
    algorithm: Box<dyn Stepper<W>>,
    steps: u32,
    stop: Option<Stop>,
}

impl<W: Watcher> Engine<W> {
    /// An engine with nothing to do until [`Self::aim`] and [`Self::begin`].
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        fn adjacent<W: Watcher>(frontier: impl Frontier, board: &Board) -> Box<dyn Stepper<W>> {
            if board.rules.diagonal {
                Pair::boxed(frontier, Diagonal::new(&board.compass))
            } else {
                Pair::boxed(frontier, Straight)
            }
        }
        let board = Board::new(grid, rules);
        let algorithm = match rules.algorithm {
            Algorithm::Bfs => adjacent(Queue::<false>::default(), &board),
            Algorithm::Bidirectional => adjacent(Queue::<true>::default(), &board),
            Algorithm::Dfs => adjacent(Stack::default(), &board),
            Algorithm::Jps => Pair::boxed(Ranked::new(&board), Jumps::new(&board)),
            _ if Layers::suits(rules) => Pair::boxed(Layers::new(&board), Straight),
            _ => adjacent(Ranked::new(&board), &board),
        };
        Self { marks: board.fresh_marks(), board, algorithm, steps: 0, stop: Some(Stop::RanOut) }
    }

    /// Sets the ends, which must be open cells, at least one.
    pub fn aim(&mut self, ends: impl Iterator<Item = Position> + Clone) {
        let Self { board, marks, .. } = self;
        board.ends.drain(..).for_each(|end| marks[end as usize] &= !END);
        board.ends.extend(ends.clone().map(|end| board.grid.index(end)));
        board.ends.iter().for_each(|&end| marks[end as usize] |= END);
        board.estimator = Estimator::new(board.rules, ends);
        self.algorithm.aim(board);
    }

    /// Goes to step 0 of a search from `start`, an open cell. Any earlier search must have been forgotten.
    pub fn begin(&mut self, start: Position) {
        self.board.start = self.board.grid.index(start);
        let mut roots = vec![self.board.start];
        self.marks[self.board.start as usize] |= SEEN;
        if self.board.rules.algorithm == Algorithm::Bidirectional {
            for &end in &self.board.ends {
                if self.marks[end as usize] & SEEN == 0 {
                    self.marks[end as usize] |= SEEN | BACKWARD;
                    roots.push(end);
                }
            }
        }
        self.reset(&roots);
    }

    /// Goes to step 0 of a BFS that spreads from all of `roots` and looks for nothing.
    pub fn flood(&mut self, roots: impl Iterator<Item = Position>) {
        let mut cells: Vec<u32> = roots.map(|root| self.board.grid.index(root)).collect();
        cells.retain(|&cell| std::mem::replace(&mut self.marks[cell as usize], SEEN) != SEEN);
        self.reset(&cells);
    }

    fn reset(&mut self, roots: &[u32]) {
        self.algorithm.reset(&self.board, roots);
        (self.steps, self.stop) = (0, None);
    }

    /// Clears the marks of the search so far, given the cells that it took, in time proportional to them.
    pub fn forget(&mut self, taken: &[u32]) {
        taken.iter().for_each(|&cell| self.marks[cell as usize] &= END);
        self.algorithm.each_entry(&mut |_, cell| self.marks[cell as usize] &= END);
    }

    /// Runs `steps` more steps, or as many as are left.
    pub fn advance(&mut self, steps: u32, watcher: &mut W) {
        if self.stop.is_none() {
            let (done, stop) = self.algorithm.advance(&self.board, &mut self.marks, steps, watcher);
            self.steps += done;
            self.stop = stop;
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn is_over(&self) -> bool {
        self.stop.is_some()
    }

    /// The cells in the frontier, perhaps more than once. Only a queue's and a stack's are in order.
    pub fn waiting(&self) -> Vec<u32> {
        let mut cells = Vec::new();
        self.algorithm
            .each_entry(&mut |_, cell| cells.extend((self.marks[cell as usize] & TAKEN == 0).then_some(cell)));
        cells
    }

    /// The cells in the frontier, in the order in which they will be taken.
    pub fn frontier(&self) -> Vec<u32> {
        let mut entries = Vec::new();
        self.algorithm.each_entry(&mut |rank, cell| entries.push((rank, cell)));
        entries.sort_unstable();
        let mut listed = std::collections::HashSet::new();
        entries
            .into_iter()
            .map(|(_, cell)| cell)
            .filter(|&cell| self.marks[cell as usize] & TAKEN == 0 && listed.insert(cell))
            .collect()
    }

    /// The result, once the search is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let grid = &self.board.grid;
        let (path, end) = match self.stop? {
            Stop::RanOut => return Some(Outcome::NoWayOut),
            Stop::AtEnd(end) => (self.way_home(end).0.reversed(), end),
            Stop::Met { forward, backward } => {
                let mut path = self.way_home(forward).0.reversed();
                let (rest, end) = self.way_home(backward);
                let (crossing, _) = grid.position(forward).towards(grid.position(backward))?;
                path.push(1, crossing);
                rest.runs().iter().for_each(|&(count, direction)| path.push(count, direction));
                (path, end)
            }
        };
        let cost = Cost::of_path(grid, grid.position(self.board.start), &path);
        Some(Outcome::Found { end: grid.position(end), path, cost })
    }

    /// The moves along parents from `cell` to where its side began, and that cell.
    fn way_home(&self, mut cell: u32) -> (Path, u32) {
        let mut path = Path::default();
        while cell != self.board.start && self.marks[cell as usize] & (END | BACKWARD) != END | BACKWARD {
            let (slot, length) = self.algorithm.arrival(&self.marks, cell);
            path.push(length, self.board.compass.directions[slot].opposite());
            cell = cell.wrapping_sub(self.board.compass.offsets[slot].wrapping_mul(length));
        }
        (path, cell)
    }
}

/// A [`Pair`] with its types hidden, so that the choice of algorithm costs one call a batch of steps.
trait Stepper<W>: Send {
    fn aim(&mut self, board: &Board);
    fn reset(&mut self, board: &Board, roots: &[u32]);
    fn advance(&mut self, board: &Board, marks: &mut [u8], steps: u32, watcher: &mut W) -> (u32, Option<Stop>);
    fn each_entry(&self, visit: &mut dyn FnMut(Rank, u32));
    fn arrival(&self, marks: &[u8], cell: u32) -> (usize, u32);
}

/// An algorithm: a frontier discipline and a rule for neighbours.
struct Pair<F, M> {
    frontier: F,
    moves: M,
    /// How many cells each side of a two-sided search has in the frontier.
    waiting: [usize; 2],
}

impl<F: Frontier, M: Moves> Pair<F, M> {
    fn boxed<W: Watcher>(frontier: F, moves: M) -> Box<dyn Stepper<W>> {
        Box::new(Self { frontier, moves, waiting: [0; 2] })
    }

    /// One step, from the moment `cell` has left the frontier.
    #[inline(always)]
    fn step(&mut self, board: &Board, marks: &mut [u8], cell: u32, watcher: &mut impl Watcher) -> Option<Stop> {
        let mark = marks[cell as usize];
        marks[cell as usize] = mark | TAKEN;
        let side = if F::TWO_SIDED { mark & BACKWARD } else { 0 };
        if mark & END != 0 && side == 0 {
            watcher.took(cell, mark, 0);
            return Some(Stop::AtEnd(cell));
        }
        let skip = self.frontier.skip();
        let (mut changed, mut stop) = (0, None);
        for slot in slots_in(self.moves.exits(board, marks, cell, skip)) {
            let reached = self.moves.follow(board, marks, cell, slot);
            if M::JUMPS {
                watcher.jumped(slot, reached.map(|(next, _)| next));
            }
            let Some((next, length)) = reached else { continue };
            let next_mark = marks[next as usize];
            let waiting = skip & SEEN == 0 && next_mark & SEEN != 0;
            if F::TWO_SIDED && waiting && next_mark & BACKWARD != side {
                let (forward, backward) = if side == 0 { (cell, next) } else { (next, cell) };
                stop = Some(Stop::Met { forward, backward });
                break;
            }
            if M::JUMPS && next_mark & skip != 0
                || !self.frontier.offer(board, Offer { cell: next, slot, length, waiting })
            {
                continue;
            }
            marks[next as usize] = next_mark & END | SEEN | side | slot as u8;
            self.moves.link(next, length);
            changed |= 1u8 << slot;
            if waiting {
                watcher.revisited();
            }
            if next_mark & END != 0 && board.rules.stop_on == StopOn::Added {
                stop = Some(Stop::AtEnd(next));
                break;
            }
        }
        self.frontier.settle();
        watcher.took(cell, mark, changed);
        if F::TWO_SIDED {
            let waiting = &mut self.waiting[usize::from(side != 0)];
            *waiting = *waiting + changed.count_ones() as usize - 1;
            stop = stop.or((*waiting == 0).then_some(Stop::RanOut));
        }
        stop
    }
}

impl<F: Frontier, M: Moves, W: Watcher> Stepper<W> for Pair<F, M> {
    fn aim(&mut self, board: &Board) {
        self.moves.aim(board);
    }

    fn reset(&mut self, board: &Board, roots: &[u32]) {
        self.frontier.reset(board, roots);
        self.waiting = [1, roots.len() - 1];
    }

    fn advance(&mut self, board: &Board, marks: &mut [u8], steps: u32, watcher: &mut W) -> (u32, Option<Stop>) {
        for done in 0..steps {
            let Some(cell) = self.frontier.take(board, marks) else { return (done, Some(Stop::RanOut)) };
            if let Some(stop) = self.step(board, marks, cell, watcher) {
                return (done + 1, Some(stop));
            }
        }
        (steps, None)
    }

    fn each_entry(&self, visit: &mut dyn FnMut(Rank, u32)) {
        self.frontier.entries().for_each(|(rank, cell)| visit(rank, cell));
    }

    fn arrival(&self, marks: &[u8], cell: u32) -> (usize, u32) {
        self.moves.arrival(marks, cell)
    }
}
