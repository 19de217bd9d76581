//! Finding the paths in the cells that are marked on a copy of the maze.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashMap};

use super::answer::{Piece, Work};
use super::marking::Marker;
use crate::files::format::ReadError;
use crate::model::maze::Direction;
use crate::search::{Cost, Place, Run, Space};

/// `pieces` with each drawing traced. One drawing may hold the paths of all starts, or each start may have its own.
/// Beside a path that is written out, a drawing is only a picture of it.
pub fn traced(
    marker: Marker,
    space: &dyn Space,
    pieces: Vec<Piece>,
) -> Result<Vec<Piece>, ReadError> {
    let is_written = |piece: &Piece| {
        matches!(
            piece.work,
            Work::Moves(_) | Work::List(Some(super::Kind::Path), _)
        )
    };
    let has_written = pieces.iter().any(is_written);
    let drawings = pieces
        .iter()
        .filter(|piece| matches!(piece.work, Work::Drawing(_)))
        .count();
    let count = marker.problem.start_count();
    if drawings > count && !has_written {
        return Err(ReadError::new(
            "there are more drawings than starts; keep only the one with the whole path",
        ));
    }
    let (mut traced, mut next) = (Vec::new(), 0..count);
    for piece in pieces {
        let Work::Drawing(marks) = &piece.work else {
            traced.push(piece);
            continue;
        };
        let starts: Vec<usize> = match piece.start {
            _ if has_written => continue,
            Some(start) => vec![start],
            None if drawings == 1 => (0..count).collect(),
            None => next.next().into_iter().collect(),
        };
        let ways: Vec<_> = starts
            .iter()
            .map(|&start| way(marker, space, start, marks))
            .collect();
        let used: usize = ways
            .iter()
            .map(|way| way.iter().filter(|place| marks.contains(place)).count())
            .sum();
        let strays = marks.len().saturating_sub(used);
        let piece = |(start, way)| Piece {
            start: Some(start),
            work: Work::Traced { way, strays },
        };
        traced.extend(starts.into_iter().zip(ways).map(piece));
    }
    Ok(traced)
}

/// The cheapest way through `marks` to an end, or else the way to the farthest of them.
fn way(marker: Marker, space: &dyn Space, start: usize, marks: &BTreeSet<Place>) -> Vec<Place> {
    let (problem, from) = (marker.problem, marker.problem.start(start).place());
    let starts: BTreeSet<Place> = problem.starts().map(|start| start.place()).collect();
    let is_point = |place: Place| starts.contains(&place) || space.is_end(place);
    // The search's own path may touch itself, so that a cheaper way leads through the same cells.
    let own: Option<Vec<Place>> = Run::of(problem, start, marker.rules)
        .way()
        .map(|way| way.places(from).collect());
    let is_drawn = |own: &Vec<Place>| {
        own.iter()
            .copied()
            .filter(|&place| !is_point(place))
            .collect::<BTreeSet<_>>()
            == *marks
    };
    if let Some(own) = own.filter(is_drawn) {
        return own;
    }
    let (mut parents, mut last) = (HashMap::new(), from);
    let mut frontier = BinaryHeap::from([Reverse((Cost::ZERO, from, None))]);
    while let Some(Reverse((g, place, parent))) = frontier.pop().filter(|_| !space.is_end(last)) {
        if parents.contains_key(&place) {
            continue;
        }
        parents.insert(place, parent);
        last = place;
        // Every move in a maze can be made in reverse.
        let neighbours = space.as_finite().map(|space| space.predecessors(place));
        for next in neighbours
            .unwrap_or_default()
            .into_iter()
            .filter(|&next| marks.contains(&next) || is_point(next))
        {
            frontier.extend(
                space
                    .cost(place, next)
                    .map(|cost| Reverse((g + cost, next, Some(place)))),
            );
        }
    }
    let mut way: Vec<Place> =
        std::iter::successors(Some(last), |place| *parents.get(place)?).collect();
    way.reverse();
    let mut beside = Direction::STRAIGHT
        .into_iter()
        .filter_map(|direction| space.beside(last, direction));
    way.extend(beside.find(|&next| {
        !space.is_end(last) && marks.contains(&next) && space.obstacle(next).is_some()
    }));
    way
}
