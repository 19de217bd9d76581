//! Sliding tiles. A board is packed into four or five bits a cell, and a move changes h by what the
//! one tile that moves contributes to it.

use super::moves::{Appraisal, MoveGenerator, MoveList, MoveSource, PuzzleMove};
use super::table::is_same_state;
use crate::model::maze::Direction;
use crate::model::tiles::{BLANK, TileBoard};
use crate::search::cost::Cost;
use crate::search::outcome::RuleMistake;

const MOVE_COST: Cost = Cost::millionths(1_000_000);
const WORD_BITS: usize = u64::BITS as usize;
/// No board needs more words than this.
const MAX_WORDS: usize = 3;
/// Tables that are indexed by a tile or a cell have this length, so a field of five bits fits them.
const TABLE_LEN: usize = 32;
/// The blank arrives by one of the four straight moves, or else by no move that matters.
const ARRIVALS: usize = Direction::STRAIGHT.len() + 1;

/// A board, and the board of the same size that its tiles must be slid into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TilePuzzle {
    start: TileBoard,
    goal: TileBoard,
}

impl TilePuzzle {
    /// The puzzle, unless the two boards differ in size.
    pub fn new(start: TileBoard, goal: TileBoard) -> Option<Self> {
        let have_one_size = start.width() == goal.width() && start.height() == goal.height();
        have_one_size.then_some(Self { start, goal })
    }

    pub const fn start(&self) -> &TileBoard {
        &self.start
    }

    pub const fn goal(&self) -> &TileBoard {
        &self.goal
    }

    /// How many boards can be reached from the start: half of all, or at most `u32::MAX`.
    pub fn board_count(&self) -> u32 {
        (3..=self.start.tiles().len() as u32).fold(1, u32::saturating_mul)
    }

    fn packing(&self) -> Packing {
        Packing::for_cells(self.start.tiles().len())
    }

    /// `board`, which has this puzzle's size, as a state.
    pub(super) fn pack(&self, board: &TileBoard) -> Vec<u64> {
        self.packing().pack(board.tiles().iter().copied())
    }

    pub(super) fn unpack(&self, state: &[u64]) -> TileBoard {
        let packing = self.packing();
        let tiles = (0..packing.cells).map(|cell| packing.field(cell).read(state) as u8);
        self.start.rearranged(tiles.collect())
    }
}

/// How the cells of a board lie in words: in reading order, from the highest bits down.
#[derive(Clone, Copy, Debug)]
struct Packing {
    cells: usize,
    bits: usize,
}

impl Packing {
    const fn for_cells(cells: usize) -> Self {
        let bits = if cells <= 16 { 4 } else { 5 };
        Self { cells, bits }
    }

    const fn width(self) -> usize {
        self.cells.div_ceil(WORD_BITS / self.bits)
    }

    const fn field(self, cell: usize) -> BitField {
        let cells_per_word = WORD_BITS / self.bits;
        BitField {
            word: (cell / cells_per_word) as u8,
            shift: (WORD_BITS - self.bits * (cell % cells_per_word + 1)) as u8,
            mask: (1 << self.bits) - 1,
        }
    }

    fn pack(self, numbers: impl Iterator<Item = u8>) -> Vec<u64> {
        let mut state = vec![0; self.width()];
        for (cell, number) in numbers.take(self.cells).enumerate() {
            self.field(cell).toggle(&mut state, number.into());
        }
        state
    }
}

/// Where one cell lies in a state.
#[derive(Clone, Copy, Debug, Default)]
struct BitField {
    word: u8,
    shift: u8,
    mask: u8,
}

impl BitField {
    #[inline(always)]
    fn read(self, state: &[u64]) -> usize {
        (state[self.word_in(state)] >> self.shift) as usize & usize::from(self.mask)
    }

    /// Puts `tile` into the cell if that is blank, or takes it out if it is there.
    #[inline(always)]
    fn toggle(self, state: &mut [u64], tile: usize) {
        state[self.word_in(state)] ^= (tile as u64) << self.shift;
    }

    /// The test lets the compiler keep a state of one word in a register.
    #[inline(always)]
    const fn word_in(self, state: &[u64]) -> usize {
        if state.len() == 1 {
            0
        } else {
            self.word as usize
        }
    }
}

/// One way in which the blank can leave a cell.
#[derive(Clone, Copy, Debug, Default)]
struct Slide {
    action: u16,
    to: u8,
    field: BitField,
}

/// Up to four slides, with no allocation.
#[derive(Clone, Copy, Debug, Default)]
struct SlideList {
    slides: [Slide; 4],
    len: usize,
}

/// The moves of a [`TilePuzzle`]. `WIDTH` is the words in a state, from 1 to [`MAX_WORDS`].
#[derive(Debug)]
pub struct TileMoves<const WIDTH: usize> {
    packing: Packing,
    goal: Vec<u64>,
    /// The state in which every cell holds 1.
    ones: Vec<u64>,
    /// For each word, the cell to which each of its bits belongs.
    cell_of_bit: [[u8; WORD_BITS]; MAX_WORDS],
    fields: [BitField; TABLE_LEN],
    /// The blank's moves in the neighbour order, for each cell and each way of arriving there.
    slides: Vec<[SlideList; ARRIVALS]>,
    /// What each tile adds to h when it lies in each cell.
    tile_h: [[u8; TABLE_LEN]; TABLE_LEN],
}

impl TilePuzzle {
    /// How many words a state has.
    pub(in crate::search) fn width(&self) -> usize {
        self.packing().width()
    }

    /// The moves in this `order`, with the heuristic of this name, or else with an h of zero.
    pub(super) fn moves(
        &self,
        order: [Direction; 4],
        heuristic: Option<&str>,
    ) -> Box<dyn MoveGenerator> {
        match self.width() {
            1 => Box::new(TileMoves::<1>::new(self, order, heuristic)),
            2 => Box::new(TileMoves::<2>::new(self, order, heuristic)),
            _ => Box::new(TileMoves::<MAX_WORDS>::new(self, order, heuristic)),
        }
    }

    fn tile_h(&self, heuristic: Option<&str>) -> [[u8; TABLE_LEN]; TABLE_LEN] {
        let mut tile_h = [[0; TABLE_LEN]; TABLE_LEN];
        let goal = &self.goal;
        for (goal_cell, &tile) in goal.tiles().iter().enumerate() {
            if tile == BLANK {
                continue;
            }
            let by_cell = &mut tile_h[usize::from(tile)][..goal.tiles().len()];
            for (cell, h) in by_cell.iter_mut().enumerate() {
                let distance = goal.distance(cell, goal_cell) as u8;
                *h = match heuristic {
                    None => 0,
                    Some("misplaced") => distance.min(1),
                    Some(_) => distance,
                };
            }
        }
        tile_h
    }

    /// The slides from the cell `blank`, without the one in the direction `left_out`.
    fn slides_from(
        &self,
        blank: usize,
        order: [Direction; 4],
        left_out: Option<Direction>,
    ) -> SlideList {
        let mut list = SlideList::default();
        for direction in order {
            if Some(direction) != left_out
                && let Some(to) = self.goal.beside(blank, direction)
            {
                list.slides[list.len] = Slide {
                    action: direction as u16,
                    to: to as u8,
                    field: self.packing().field(to),
                };
                list.len += 1;
            }
        }
        list
    }
}

impl<const WIDTH: usize> TileMoves<WIDTH> {
    pub fn new(puzzle: &TilePuzzle, order: [Direction; 4], heuristic: Option<&str>) -> Self {
        let packing = puzzle.packing();
        let mut fields = [BitField::default(); TABLE_LEN];
        let mut cell_of_bit = [[0; WORD_BITS]; MAX_WORDS];
        let mut slides = Vec::new();
        for (cell, field) in fields.iter_mut().enumerate().take(packing.cells) {
            *field = packing.field(cell);
            let bits = &mut cell_of_bit[usize::from(field.word)][usize::from(field.shift)..];
            bits[..packing.bits].fill(cell as u8);
            slides.push(std::array::from_fn(|arrival| {
                let way_back = Direction::STRAIGHT
                    .get(arrival)
                    .map(|arrived| arrived.opposite());
                puzzle.slides_from(cell, order, way_back)
            }));
        }
        Self {
            packing,
            goal: puzzle.pack(&puzzle.goal),
            ones: packing.pack(std::iter::repeat(1)),
            cell_of_bit,
            fields,
            slides,
            tile_h: puzzle.tile_h(heuristic),
        }
    }

    /// Finds the field that is zero with no loop over the cells: subtracting 1 from every field
    /// sets the top bit, where that was clear, first in a field that was zero.
    #[inline(always)]
    fn blank_cell(&self, state: &[u64; WIDTH]) -> usize {
        for (index, (&word, &ones)) in state.iter().zip(&self.ones).enumerate() {
            let borrows = word.wrapping_sub(ones) & !word & (ones << (self.packing.bits - 1));
            if borrows != 0 {
                return self.cell_of_bit[index][borrows.trailing_zeros() as usize].into();
            }
        }
        0
    }

    #[inline(always)]
    fn h_of_tile(&self, tile: usize, cell: usize) -> u64 {
        u64::from(self.tile_h[tile % TABLE_LEN][cell % TABLE_LEN]) * MOVE_COST.ticks()
    }
}

impl<const WIDTH: usize> MoveGenerator for TileMoves<WIDTH> {
    #[inline(always)]
    fn width(&self) -> usize {
        WIDTH
    }

    fn appraise(&self, state: &[u64]) -> Result<Appraisal, RuleMistake> {
        let h_of_cell = |cell: usize| self.h_of_tile(self.fields[cell].read(state), cell);
        Ok(Appraisal {
            h: MOVE_COST.with_ticks((0..self.packing.cells).map(h_of_cell).sum()),
            is_goal: state == self.goal,
        })
    }

    #[inline(always)]
    fn expand(&self, from: MoveSource, list: &mut MoveList) -> Result<(), RuleMistake> {
        let Some(state) = from.state.first_chunk::<WIDTH>() else {
            return Ok(());
        };
        let blank = self.blank_cell(state);
        let arrival = from.arrived_by.map_or(ARRIVALS - 1, usize::from);
        let SlideList { slides, len } = &self.slides[blank][arrival];
        for slide in &slides[..*len] {
            let tile = slide.field.read(state);
            let mut next = *state;
            slide.field.toggle(&mut next, tile);
            self.fields[blank % TABLE_LEN].toggle(&mut next, tile);
            let ticks = from.h.ticks() + self.h_of_tile(tile, blank)
                - self.h_of_tile(tile, slide.to.into());
            list.words.extend_from_slice(&next);
            list.moves.push(PuzzleMove {
                action: slide.action,
                cost: MOVE_COST,
                reached: Appraisal {
                    h: MOVE_COST.with_ticks(ticks),
                    is_goal: is_same_state(&next, &self.goal),
                },
            });
        }
        Ok(())
    }
}
