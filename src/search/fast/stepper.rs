//! The fast engine's one search loop.
//!
//! The loop is generic over a frontier, a rule for moves and an observer, and is compiled anew for
//! each combination. Conditions on constants such as `F::TWO_SIDED` and `M::JUMPS` are settled by
//! the compiler, so no algorithm pays for another's features.
//!
//! A cell is a `u32` index into the grid with its border of walls, and its *mark* is a byte of
//! flags. A *slot* is a move's place in the neighbour order, and a set of moves has a bit for each
//! slot. A *root* is a cell that is in the frontier at step 0.

use super::board::{SearchBoard, slots_in};
use super::frontier::{BandedQueue, BucketQueue, Detours, Frontier, Queue, Rank, Stack, Successor};
use super::jumps::Jumps;
use super::log::Observer;
use super::marks::{BACKWARD, END, MarkStore, Marks, SEEN, TAKEN};
use super::moves::{Destination, Diagonal, Moves, Straight};
use crate::model::maze::Path;
use crate::search::choices::StopOn;
use crate::search::method::{Priority, Reach, Sides};

/// The [`BACKWARD`] bit of a cell that was reached from the start.
const FORWARD: u8 = 0;

// Whether the ends search too, as the parameter of a `Queue`.
const ONE_SIDED: bool = false;
const TWO_SIDED: bool = true;

/// Why a search is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// The search reached this cell, which is an end.
    ReachedEnd(u32),
    /// The start's side has the cell `forward`, and the ends' side has its neighbour `backward`.
    SidesMet { forward: u32, backward: u32 },
    /// No cell is left to take. A bidirectional search stops when either side has none.
    FrontierEmpty,
}

/// What one call of the loop did.
pub struct StepBatch {
    pub steps: u32,
    pub stop_reason: Option<StopReason>,
}

/// The moves along parents from some cell to the root of its side: the start, or an end.
pub struct PathToRoot {
    pub path: Path,
    pub root: u32,
}

/// The loop with the quickest frontier and rule for moves that follow the board's rules.
pub fn fastest_loop<O: Observer>(board: &SearchBoard) -> Box<dyn SearchLoop<O>> {
    let method = board.rules.method();
    match method.priority {
        Priority::Oldest if method.sides == Sides::Both => {
            with_adjacent_moves(Queue::<TWO_SIDED>::default(), board)
        }
        Priority::Oldest => with_adjacent_moves(Queue::<ONE_SIDED>::default(), board),
        Priority::Newest => with_adjacent_moves(Stack::new(board), board),
        // `engine_choice` gives hill climbing and beam search to the plain engine.
        Priority::Lowest(_) | Priority::NewestThenH | Priority::LayerThenH => match method.reach {
            Reach::JumpPoints => TypedLoop::boxed(BandedQueue::new(board), Jumps::new(board)),
            Reach::Neighbours => best_first_loop(board),
        },
    }
}

/// Tries the priority queues from the most specialised to the most general.
fn best_first_loop<O: Observer>(board: &SearchBoard) -> Box<dyn SearchLoop<O>> {
    if Detours::suits(board) {
        TypedLoop::boxed(Detours::new(board), Straight)
    } else if BucketQueue::suits(&board.grid, board.rules) {
        TypedLoop::boxed(BucketQueue::new(board), Straight)
    } else {
        with_adjacent_moves(BandedQueue::new(board), board)
    }
}

/// The loop for `frontier` with moves to adjacent cells, diagonal ones too if the rules allow them.
fn with_adjacent_moves<O: Observer>(
    frontier: impl Frontier,
    board: &SearchBoard,
) -> Box<dyn SearchLoop<O>> {
    if board.rules.diagonal {
        TypedLoop::boxed(frontier, Diagonal::new(board))
    } else {
        TypedLoop::boxed(frontier, Straight)
    }
}

/// A [`TypedLoop`] with its types erased. The choice of algorithm costs one dynamic call for each
/// batch of steps.
pub trait SearchLoop<O>: Send {
    /// Tells the loop that the board has new ends.
    fn ends_changed(&mut self, board: &SearchBoard);

    /// Begins a search whose frontier holds `roots`: the start, then any ends that search too.
    fn reset(&mut self, board: &SearchBoard, roots: &[u32]);

    /// Makes `max_steps` steps, or fewer if the search stops.
    fn advance(
        &mut self,
        board: &SearchBoard,
        marks: &mut MarkStore,
        max_steps: u32,
        observer: &mut O,
    ) -> StepBatch;

    /// Drops the frontier's stale entries, and returns the cells of the rest.
    fn unsorted_frontier(&mut self, marks: &MarkStore) -> Vec<u32>;

    /// Visits the rank and cell of every entry in the frontier, stale ones too.
    fn each_entry(&self, visit: &mut dyn FnMut(Rank, u32));

    /// Follows the parents of `cell` to their root.
    fn trace_back(&self, board: &SearchBoard, marks: &MarkStore, cell: u32) -> PathToRoot;
}

/// The loop for one algorithm: a kind of frontier with a rule for moves.
struct TypedLoop<F, M> {
    frontier: F,
    moves: M,
    /// In a bidirectional search, how many cells wait on the forward side and on the backward side.
    side_sizes: [usize; 2],
}

impl<F: Frontier, M: Moves> TypedLoop<F, M> {
    fn boxed<O: Observer>(frontier: F, moves: M) -> Box<dyn SearchLoop<O>> {
        Box::new(Self {
            frontier,
            moves,
            side_sizes: [0; 2],
        })
    }

    /// The loop itself. It is kept out of line, so that the compiler knows that nothing else points
    /// into the marks.
    #[inline(never)]
    fn run(
        &mut self,
        board: &SearchBoard,
        marks: &mut (impl Marks + ?Sized),
        max_steps: u32,
        observer: &mut impl Observer,
    ) -> StepBatch {
        let mut steps = 0;
        while steps < max_steps {
            let Some(cell) = self.frontier.take(board, marks, observer) else {
                return StepBatch {
                    steps,
                    stop_reason: Some(StopReason::FrontierEmpty),
                };
            };
            steps += 1;
            if let Some(reason) = self.expand(board, marks, cell, observer) {
                return StepBatch {
                    steps,
                    stop_reason: Some(reason),
                };
            }
            if M::STRAIGHT {
                let steps_left = max_steps - steps;
                steps += self
                    .frontier
                    .expand_layer(board, marks, steps_left, observer);
            }
        }
        StepBatch {
            steps: max_steps,
            stop_reason: None,
        }
    }

    /// The rest of a step, once `cell` has left the frontier: tests it for being an end, and offers
    /// its successors to the frontier. Returns a reason if the search is over.
    #[inline(always)]
    fn expand(
        &mut self,
        board: &SearchBoard,
        marks: &mut (impl Marks + ?Sized),
        cell: u32,
        observer: &mut impl Observer,
    ) -> Option<StopReason> {
        let mark = marks[cell as usize];
        marks[cell as usize] = mark | TAKEN;
        let side = if F::TWO_SIDED {
            mark & BACKWARD
        } else {
            FORWARD
        };
        if mark & END != 0 && side == FORWARD {
            observer.step_finished(cell, mark, 0);
            return Some(StopReason::ReachedEnd(cell));
        }

        let skip_mask = self.frontier.skip_mask();
        let mut accepted_moves = 0u8;
        let mut stop_reason = None;
        for slot in slots_in(self.moves.moves_from(board, marks, cell, skip_mask)) {
            let destination = self.moves.follow(board, marks, cell, slot);
            if M::JUMPS {
                observer.scanned(slot, destination.map(|jump_point| jump_point.cell));
            }
            let Some(Destination { cell: next, length }) = destination else {
                continue;
            };
            let next_mark = marks[next as usize];
            // A frontier that skips seen cells is never offered one that is waiting.
            let is_waiting = skip_mask & SEEN == 0 && next_mark & SEEN != 0;
            if F::TWO_SIDED && is_waiting && next_mark & BACKWARD != side {
                stop_reason = Some(sides_met(side, cell, next));
                break;
            }
            // `moves_from` has applied the mask to adjacent cells, but not to jump points.
            if M::JUMPS && next_mark & skip_mask != 0 {
                continue;
            }
            let successor = Successor {
                cell: next,
                slot,
                length,
                is_waiting,
            };
            if !self.frontier.offer(board, successor) {
                continue;
            }

            // The new mark replaces any earlier parent, and keeps only whether the cell is an end.
            marks[next as usize] = (next_mark & END) | SEEN | side | slot as u8;
            self.moves.set_parent_distance(next, length);
            accepted_moves |= 1u8 << slot;
            if is_waiting {
                observer.parent_replaced();
            }
            if next_mark & END != 0 && board.rules.stop_on == StopOn::Added {
                stop_reason = Some(StopReason::ReachedEnd(next));
                break;
            }
        }
        self.frontier.finish_step();
        observer.step_finished(cell, mark, accepted_moves);

        if F::TWO_SIDED {
            // The step took one cell from its side, and added one for each accepted move.
            let side_size = &mut self.side_sizes[usize::from(side != FORWARD)];
            *side_size = *side_size + accepted_moves.count_ones() as usize - 1;
            if *side_size == 0 && stop_reason.is_none() {
                stop_reason = Some(StopReason::FrontierEmpty);
            }
        }
        stop_reason
    }
}

/// The reason to stop when `taken`, a cell of `side`, has a `neighbour` on the other side.
#[inline(always)]
fn sides_met(side: u8, taken: u32, neighbour: u32) -> StopReason {
    if side == FORWARD {
        StopReason::SidesMet {
            forward: taken,
            backward: neighbour,
        }
    } else {
        StopReason::SidesMet {
            forward: neighbour,
            backward: taken,
        }
    }
}

impl<F: Frontier, M: Moves, O: Observer> SearchLoop<O> for TypedLoop<F, M> {
    fn ends_changed(&mut self, board: &SearchBoard) {
        self.moves.ends_changed(board);
    }

    fn reset(&mut self, board: &SearchBoard, roots: &[u32]) {
        self.frontier.reset(board, roots);
        self.side_sizes = [1, roots.len() - 1];
    }

    fn advance(
        &mut self,
        board: &SearchBoard,
        marks: &mut MarkStore,
        max_steps: u32,
        observer: &mut O,
    ) -> StepBatch {
        match marks {
            MarkStore::Flat(marks) => self.run(board, marks.as_mut_slice(), max_steps, observer),
            MarkStore::Paged(..) => self.run(board, marks, max_steps, observer),
        }
    }

    fn unsorted_frontier(&mut self, marks: &MarkStore) -> Vec<u32> {
        self.frontier.drop_stale(marks);
        self.frontier.entries().map(|(_, cell)| cell).collect()
    }

    fn each_entry(&self, visit: &mut dyn FnMut(Rank, u32)) {
        for (rank, cell) in self.frontier.entries() {
            visit(rank, cell);
        }
    }

    fn trace_back(&self, board: &SearchBoard, marks: &MarkStore, mut cell: u32) -> PathToRoot {
        const BACKWARD_ROOT: u8 = END | BACKWARD;
        let table = &board.move_table;
        let mut path = Path::default();
        while cell != board.start && marks[cell as usize] & BACKWARD_ROOT != BACKWARD_ROOT {
            let arrival = self.moves.arrival(marks, cell);
            path.push(arrival.length, table.directions[arrival.slot].opposite());
            cell = cell.wrapping_sub(table.offsets[arrival.slot].wrapping_mul(arrival.length));
        }
        PathToRoot { path, root: cell }
    }
}
