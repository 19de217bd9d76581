//! The one search loop, compiled for each pairing of a frontier with a rule for neighbours.

use super::board::{Board, slots_in};
use super::frontier::{BucketQueue, Detours, Frontier, Offer, Queue, Rank, Ranked, Stack};
use super::jumps::Jumps;
use super::log::Watcher;
use super::marks::{BACKWARD, END, Marks, SEEN, Store, TAKEN};
use super::moves::{Diagonal, Moves, Straight};
use crate::model::maze::Path;
use crate::search::choices::StopOn;
use crate::search::method::{Priority, Reach, Sides};

/// Why the loop stopped for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    AtEnd(u32),
    /// The start's side has `forward`, and the ends' side has its neighbour `backward`.
    Met {
        forward: u32,
        backward: u32,
    },
    RanOut,
}

/// The quickest frontier and moves that follow the board's rules.
pub fn stepper_for<W: Watcher>(board: &Board) -> Box<dyn Stepper<W>> {
    fn adjacent<W: Watcher>(frontier: impl Frontier, board: &Board) -> Box<dyn Stepper<W>> {
        if board.rules.diagonal {
            Pair::boxed(frontier, Diagonal::new(board))
        } else {
            Pair::boxed(frontier, Straight)
        }
    }
    let method = board.rules.method();
    match (method.priority, method.reach) {
        (Priority::Oldest, _) if method.sides == Sides::Both => {
            adjacent(Queue::<true>::default(), board)
        }
        (Priority::Oldest, _) => adjacent(Queue::<false>::default(), board),
        (Priority::Newest, _) => adjacent(Stack::new(board), board),
        (Priority::Lowest(_), Reach::JumpPoints) => {
            Pair::boxed(Ranked::new(board), Jumps::new(board))
        }
        (Priority::Lowest(_), Reach::Neighbours) if Detours::suits(board) => {
            Pair::boxed(Detours::new(board), Straight)
        }
        (Priority::Lowest(_), Reach::Neighbours)
            if BucketQueue::suits(&board.grid, board.rules) =>
        {
            Pair::boxed(BucketQueue::new(board), Straight)
        }
        (Priority::Lowest(_), Reach::Neighbours) => adjacent(Ranked::new(board), board),
    }
}

/// A [`Pair`] with its types hidden, so that the choice of algorithm costs one call a batch of steps.
pub trait Stepper<W>: Send {
    fn aim(&mut self, board: &Board);
    fn reset(&mut self, board: &Board, roots: &[u32]);
    fn advance(
        &mut self,
        board: &Board,
        marks: &mut Store,
        steps: u32,
        watcher: &mut W,
    ) -> (u32, Option<Stop>);
    fn waiting(&mut self, marks: &Store) -> Vec<u32>;
    fn each_entry(&self, visit: &mut dyn FnMut(Rank, u32));
    /// The moves along parents from `cell` to where its side began, and that cell.
    fn way_home(&self, board: &Board, marks: &Store, cell: u32) -> (Path, u32);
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
        Box::new(Self {
            frontier,
            moves,
            waiting: [0; 2],
        })
    }

    /// Out of line, so that the compiler knows that nothing else points into the marks.
    #[inline(never)]
    fn run(
        &mut self,
        board: &Board,
        marks: &mut (impl Marks + ?Sized),
        steps: u32,
        watcher: &mut impl Watcher,
    ) -> (u32, Option<Stop>) {
        let mut done = 0;
        while done < steps {
            let Some(cell) = self.frontier.take(board, marks, watcher) else {
                return (done, Some(Stop::RanOut));
            };
            done += 1;
            if let Some(stop) = self.step(board, marks, cell, watcher) {
                return (done, Some(stop));
            }
            if M::STRAIGHT {
                done += self
                    .frontier
                    .expand_layer(board, marks, steps - done, watcher);
            }
        }
        (steps, None)
    }

    /// One step, from the moment `cell` has left the frontier.
    #[inline(always)]
    fn step(
        &mut self,
        board: &Board,
        marks: &mut (impl Marks + ?Sized),
        cell: u32,
        watcher: &mut impl Watcher,
    ) -> Option<Stop> {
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
            let Some((next, length)) = reached else {
                continue;
            };
            let next_mark = marks[next as usize];
            let waiting = skip & SEEN == 0 && next_mark & SEEN != 0;
            if F::TWO_SIDED && waiting && next_mark & BACKWARD != side {
                let (forward, backward) = if side == 0 {
                    (cell, next)
                } else {
                    (next, cell)
                };
                stop = Some(Stop::Met { forward, backward });
                break;
            }
            if M::JUMPS && next_mark & skip != 0
                || !self.frontier.offer(
                    board,
                    Offer {
                        cell: next,
                        slot,
                        length,
                        waiting,
                    },
                )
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

    fn advance(
        &mut self,
        board: &Board,
        marks: &mut Store,
        steps: u32,
        watcher: &mut W,
    ) -> (u32, Option<Stop>) {
        match marks {
            Store::Flat(marks) => self.run(board, marks.as_mut_slice(), steps, watcher),
            Store::Paged(..) => self.run(board, marks, steps, watcher),
        }
    }

    fn waiting(&mut self, marks: &Store) -> Vec<u32> {
        self.frontier.drop_stale(marks);
        self.frontier.entries().map(|(_, cell)| cell).collect()
    }

    fn each_entry(&self, visit: &mut dyn FnMut(Rank, u32)) {
        self.frontier
            .entries()
            .for_each(|(rank, cell)| visit(rank, cell));
    }

    fn way_home(&self, board: &Board, marks: &Store, mut cell: u32) -> (Path, u32) {
        let mut path = Path::default();
        while cell != board.start && marks[cell as usize] & (END | BACKWARD) != END | BACKWARD {
            let (slot, length) = self.moves.arrival(marks, cell);
            path.push(length, board.compass.directions[slot].opposite());
            cell = cell.wrapping_sub(board.compass.offsets[slot].wrapping_mul(length));
        }
        (path, cell)
    }
}
