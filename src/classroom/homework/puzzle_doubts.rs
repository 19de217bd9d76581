//! Other ways to read a puzzle's answer, under which a wrong one may be right: moves named after the
//! tile and not the blank, a first move that was not read, and the variables the other way round.

use std::iter::once;

use super::answer::{Piece, Work};
use super::marking::{Fault, Kind, Mark, Marker};
use super::matching::Given;
use crate::model::maze::Direction;
use crate::search::{Puzzle, PuzzleKind, Space};

/// How many of a puzzle's actions are tried as a first move.
const MAX_FIRST_ACTIONS: usize = 24;

/// Why a person must look at a path that fails as moves of the blank, if it may be the tiles' moves.
pub fn about_tile_moves(
    marker: Marker,
    space: &dyn Space,
    starts: &[Given],
    marks: &[Mark],
) -> Option<&'static str> {
    let board = marker.problem.puzzle()?.board(space.start())?;
    let mark = marks.iter().find(|mark| mark.kind == Kind::Path)?;
    let Some(Work::Moves(path)) = &starts[mark.start].path else {
        return None;
    };
    if !matches!(mark.fault, Some(Fault::Blocked | Fault::Unfinished)) {
        return None;
    }
    if reaches_goal(space, path.moves().map(Direction::opposite)) {
        return Some(
            "it reaches the goal if each move is the way that the tile goes, but a move is the way that the blank goes",
        );
    }
    let once_each = path
        .runs()
        .iter()
        .map(|&(_, direction)| direction.opposite());
    let longest_side = board.width().max(board.height());
    let is_too_far = |&(count, _): &(u32, Direction)| count as usize >= longest_side;
    if reaches_goal(space, once_each) || path.runs().iter().any(is_too_far) {
        return Some(
            "its numbers may name tiles or steps, but a number counts moves of the blank, as in 2L1U",
        );
    }
    None
}

/// Whether these moves of the blank lead to the goal, perhaps before they are over.
fn reaches_goal(space: &dyn Space, moves: impl Iterator<Item = Direction>) -> bool {
    let mut place = space.start();
    for direction in moves {
        match space.beside(place, direction) {
            Some(next) if space.is_end(next) => return true,
            Some(next) => place = next,
            None => return false,
        }
    }
    false
}

/// Each path that is one of the puzzle's moves and then `path`.
pub fn with_one_more_in_front(path: &Work, puzzle: &Puzzle) -> Vec<Work> {
    match (path, puzzle.kind()) {
        (Work::Moves(moves), _) => Direction::STRAIGHT
            .into_iter()
            .map(|first| Work::Moves(once(first).chain(moves.moves()).collect()))
            .collect(),
        (Work::Actions(names), PuzzleKind::Rules(rules)) => rules
            .actions
            .iter()
            .take(MAX_FIRST_ACTIONS)
            .map(|first| Work::Actions(once(&first.name).chain(names).cloned().collect()))
            .collect(),
        _ => Vec::new(),
    }
}

/// `piece` with the values of each state in the reverse order. It is `None` for a list of boards.
pub fn with_variables_reversed(piece: &Piece, puzzle: &Puzzle) -> Option<Piece> {
    let mut piece = piece.clone();
    if let Work::List(_, list) = &mut piece.work {
        for listed in list {
            let values = puzzle.values(listed.place)?;
            let reversed: Vec<String> = values.iter().rev().map(i64::to_string).collect();
            listed.place = puzzle.find(&reversed.join(","))?;
        }
    }
    Some(piece)
}
