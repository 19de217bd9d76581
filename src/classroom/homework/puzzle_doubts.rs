//! Notices a path through sliding tiles that names each move after the tile, and not after the blank.

use super::answer::Work;
use super::marking::{Fault, Kind, Mark, Marker};
use super::matching::Given;
use crate::model::maze::Direction;
use crate::search::Space;

/// Why a person must look at a path that fails as moves of the blank, if it may be the tiles' moves.
pub fn doubt(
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
