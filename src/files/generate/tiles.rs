//! Sliding-tile puzzles whose best path has exactly a given number of moves.
//!
//! A small board is picked from that layer of a breadth-first search around the goal. A larger one
//! is shuffled and solved, and the board is taken from the point on its best path where that many
//! moves are left.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::json;

use crate::files::document::Document;
use crate::model::maze::Direction;
use crate::model::tiles::{BLANK, TileBoard};
use crate::search::{Limit, Options, Problem, Puzzle, PuzzleKind, Solver, TilePuzzle};
use crate::support::random::Random;

const SIDES: RangeInclusive<u32> = 2..=4;
/// Every board of at most this many cells can be listed.
const MAX_LISTED_CELLS: u32 = 9;
/// A larger board's best path may be at most this long, so that A* soon finds it.
const MAX_SEARCHED_MOVES: u32 = 40;
/// A shuffle that A* does not solve in this many steps is dropped.
const MAX_STEPS: u32 = 300_000;
/// Each shuffle succeeds with a fair chance, so this many never all fail.
const MAX_SHUFFLES: usize = 1000;

/// All that decides a generated board. The same recipe gives the same board for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileRecipe {
    pub width: u32,
    pub height: u32,
    /// The length of the best path.
    pub moves: u32,
    pub seed: u64,
}

impl TileRecipe {
    pub const DEFAULT_SIDE: u32 = 3;

    /// The length of the best path where none is asked for.
    pub const fn default_moves(width: u32, height: u32) -> u32 {
        if width == 2 && height == 2 { 6 } else { 12 }
    }

    /// The puzzle, with a title and with its recipe under the key `generated`.
    pub fn document(self) -> Result<Document<Problem>, String> {
        let Self {
            width,
            height,
            moves,
            seed,
        } = self;
        let puzzle = Puzzle::new(PuzzleKind::Tiles(self.puzzle()?));
        let mut document = Document::from(Problem::Puzzle(puzzle));
        let recipe = json!({"kind": "tiles", "width": width, "height": height, "moves": moves, "seed": seed});
        document.title = Some(format!("Tiles {width}x{height}, seed {seed}"));
        document.extra.insert("generated".to_owned(), recipe);
        Ok(document)
    }

    /// The board with its goal, which has the tiles in order.
    pub fn puzzle(self) -> Result<TilePuzzle, String> {
        let Self {
            width,
            height,
            seed,
            ..
        } = self;
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(format!(
                "a board of {width}x{height} cannot be generated; \
                 give --width and --height from 2 to 4"
            ));
        }
        let numbers: Vec<u32> = (1..width * height).chain([BLANK.into()]).collect();
        let goal = TileBoard::new(width as usize, &numbers).map_err(|error| error.to_string())?;
        let mut random = Random::new(seed);
        let start = if width * height <= MAX_LISTED_CELLS {
            self.pick_from_layer(&goal, &mut random)?
        } else {
            self.pick_from_path(&goal, &mut random)?
        };
        TilePuzzle::new(start, goal)
            .ok_or_else(|| "the board has another size than its goal".into())
    }

    fn pick_from_layer(self, goal: &TileBoard, random: &mut Random) -> Result<TileBoard, String> {
        let mut seen = HashSet::from([goal.clone()]);
        let mut layer = vec![goal.clone()];
        for depth in 0..self.moves {
            let mut next_layer: Vec<TileBoard> = layer.iter().flat_map(neighbours).collect();
            next_layer.retain(|board| seen.insert(board.clone()));
            if next_layer.is_empty() {
                let size = format!("{}x{}", self.width, self.height);
                return Err(format!(
                    "no {size} board needs more than {depth} moves; give --moves up to {depth}"
                ));
            }
            layer = next_layer;
        }
        let index = random.below(layer.len() as u32);
        Ok(layer.swap_remove(index as usize))
    }

    fn pick_from_path(self, goal: &TileBoard, random: &mut Random) -> Result<TileBoard, String> {
        if self.moves > MAX_SEARCHED_MOVES {
            return Err(format!(
                "a board that needs {} moves takes too long to find; \
                 give --moves up to {MAX_SEARCHED_MOVES}",
                self.moves
            ));
        }
        for _ in 0..MAX_SHUFFLES {
            let slides = self.moves + random.below(self.moves + 1);
            let start = shuffled(goal, slides, random);
            if let Some(board) = board_on_best_path(start, goal, self.moves as usize) {
                return Ok(board);
            }
        }
        Err("no such board was found; try another --seed".into())
    }
}

/// The boards that are one move from `board`.
fn neighbours(board: &TileBoard) -> impl Iterator<Item = TileBoard> {
    let blank = board.cell_of(BLANK);
    Direction::STRAIGHT
        .into_iter()
        .filter_map(move |direction| {
            let mut tiles = board.tiles().to_vec();
            tiles.swap(blank, board.beside(blank, direction)?);
            Some(board.rearranged(tiles))
        })
}

/// The board after random `slides`, none of which undoes the one before.
fn shuffled(goal: &TileBoard, slides: u32, random: &mut Random) -> TileBoard {
    let mut previous = goal.clone();
    let mut board = goal.clone();
    for _ in 0..slides {
        let mut choices: Vec<_> = neighbours(&board)
            .filter(|next| *next != previous)
            .collect();
        let next = choices.swap_remove(random.below(choices.len() as u32) as usize);
        previous = std::mem::replace(&mut board, next);
    }
    board
}

/// The board from which `moves` are left on the best path from `start`, if that is found and is
/// long enough.
fn board_on_best_path(start: TileBoard, goal: &TileBoard, moves: usize) -> Option<TileBoard> {
    let puzzle = Puzzle::new(PuzzleKind::Tiles(TilePuzzle::new(start, goal.clone())?));
    let problem = Problem::Puzzle(puzzle.clone());
    let options = Options {
        max_steps: Some(Limit(MAX_STEPS)),
        ..Options::default()
    };
    let rules = problem.rules(options).ok()?;
    let outcome = Solver::new(&problem, rules).solve(0).outcome;
    let way = outcome.way()?;
    let index = way.moves().checked_sub(moves)?;
    let place = way.places(problem.start(0).place()).nth(index)?;
    puzzle.board(place)
}
