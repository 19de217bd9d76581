//! Matching the pieces of an answer to starts, and telling orders from paths where the answer does not.

use std::collections::{BTreeSet, HashMap};

use super::answer::{Figure, Listed, Piece, Work, places};
use super::marking::{Kind, Marker};
use super::readings::Reading;
use super::{orders, paths};
use crate::files::format::ReadError;
use crate::search::{Place, Run, Space};
use crate::support::text::{counted, printable};

/// What an answer holds for one start.
#[derive(Clone, Default)]
pub struct Given {
    pub order: Option<Vec<Listed>>,
    /// Whether the student calls the order "expanded", so that it may leave out the goal.
    pub order_may_omit_goal: bool,
    pub path: Option<Work>,
    pub cost: Option<Figure>,
}

pub fn by_start(
    marker: Marker,
    space: &dyn Space,
    pieces: Vec<Piece>,
) -> Result<Vec<Given>, ReadError> {
    let starts = Starts::new(marker);
    let mut pieces: Vec<Piece> = pieces
        .into_iter()
        .flat_map(|piece| starts.parted(piece))
        .collect();
    if pieces
        .iter()
        .filter(|piece| !matches!(piece.work, Work::Cost(_)))
        .count()
        > 2 * starts.all.len()
    {
        let lists = pieces
            .iter()
            .filter(|piece| matches!(piece.work, Work::List(..)))
            .count();
        return Err(too_many(
            marker,
            if 2 * lists > pieces.len() {
                "list"
            } else {
                "path"
            },
        ));
    }
    name_lists(&starts, space, &mut pieces);
    for kind in [Kind::Order, Kind::Path] {
        starts.assign(kind, &mut pieces)?;
    }
    let mut given = vec![Given::default(); starts.all.len()];
    let is_cost = |piece: &Piece| matches!(piece.work, Work::Cost(_));
    // A cost is that of the work before it, unless the costs are listed together or come first.
    let are_listed = pieces.first().is_some_and(is_cost)
        || pieces.windows(2).any(|pair| pair.iter().all(is_cost));
    let (mut latest, mut costs) = (0, 0..);
    for Piece { start, work } in pieces {
        let listed = || {
            costs
                .next()
                .filter(|_| are_listed)
                .map(|next: usize| next.min(given.len() - 1))
        };
        latest = start.or_else(listed).unwrap_or(latest);
        match work {
            Work::Cost(cost) => given[latest].cost = Some(cost),
            Work::List(Some(Kind::Order), list) => given[latest].order = Some(list),
            path => {
                given[latest].cost = given[latest].cost.or(closing_cost(&path));
                given[latest].path = Some(path);
            }
        }
    }
    Ok(given)
}

/// The 7 of `S A G (7)`.
pub fn closing_cost(path: &Work) -> Option<Figure> {
    let Work::List(_, list) = path else {
        return None;
    };
    let (last, before) = list.split_last()?;
    let &[(None, cost)] = &last.figures[..] else {
        return None;
    };
    before
        .iter()
        .all(|listed| listed.figures.is_empty())
        .then_some(cost)
}

fn kind_of(work: &Work) -> Option<Kind> {
    match work {
        Work::List(kind, _) => *kind,
        Work::Cost(_) => None,
        Work::NoWayOut
        | Work::Moves(_)
        | Work::Actions(_)
        | Work::Drawing(_)
        | Work::Traced { .. } => Some(Kind::Path),
    }
}

/// Gives each list that has no heading its kind. It is an order, unless it makes more sense as a path.
fn name_lists(starts: &Starts, space: &dyn Space, pieces: &mut [Piece]) {
    let (marker, ask) = (starts.marker, starts.marker.ask);
    let start_of = |piece: &Piece| match &piece.work {
        Work::List(_, list) => piece
            .start
            .or_else(|| starts.nearest(list[0].place, starts.all.iter().copied())),
        _ => piece.start.or((starts.all.len() == 1).then_some(0)),
    };
    let mut by_start: HashMap<usize, Vec<usize>> = HashMap::new();
    for (index, piece) in pieces
        .iter()
        .enumerate()
        .filter(|(_, piece)| !matches!(piece.work, Work::Cost(_)))
    {
        start_of(piece)
            .into_iter()
            .for_each(|start| by_start.entry(start).or_default().push(index));
    }
    let has_loose_paths = pieces
        .iter()
        .any(|piece| matches!(piece.work, Work::Moves(_)) && start_of(piece).is_none());
    // Lists that are right both ways, and so are whichever the rest of the answer lacks.
    let mut either = Vec::new();
    for (start, indices) in by_start {
        for &index in &indices {
            let Work::List(None, list) = &pieces[index].work else {
                continue;
            };
            let list = places(list);
            let other = indices
                .iter()
                .find(|&&other| other != index)
                .map(|&other| &pieces[other].work);
            let is_order = || orders::is_right(marker, start, &list);
            let is_path = || paths::is_right(marker, space, start, &list);
            let kind = match other {
                Some(Work::List(None, other))
                    if other.len() < list.len()
                        || other.len() == list.len()
                            && !is_order()
                            && orders::is_right(marker, start, &places(other)) =>
                {
                    if other.len() < list.len()
                        && (is_order() || !orders::is_right(marker, start, &places(other)))
                    {
                        Kind::Order
                    } else {
                        Kind::Path
                    }
                }
                Some(Work::List(None, other)) if other.len() == list.len() || is_order() => {
                    Kind::Order
                }
                Some(Work::List(None | Some(Kind::Order), _)) => Kind::Path,
                Some(_) => Kind::Order,
                None if has_loose_paths || ask.order && !ask.path => Kind::Order,
                None if is_order() => {
                    either.extend((!ask.order && is_path()).then_some(index));
                    Kind::Order
                }
                None if ask.path && !ask.order || is_path() => Kind::Path,
                None => Kind::Order,
            };
            if let Work::List(unnamed, _) = &mut pieces[index].work {
                *unnamed = Some(kind);
            }
        }
    }
    if ask.path
        || pieces
            .iter()
            .any(|piece| kind_of(&piece.work) == Some(Kind::Path))
    {
        for index in either {
            if let Work::List(kind, _) = &mut pieces[index].work {
                *kind = Some(Kind::Path);
            }
        }
    }
}

fn too_many(marker: Marker, noun: &str) -> ReadError {
    let problem = marker.problem.noun();
    ReadError::new(format!(
        "there are too many {noun}s for a {problem} with {}",
        counted(marker.problem.start_count(), "start")
    ))
}

struct Starts<'p> {
    marker: Marker<'p>,
    all: BTreeSet<usize>,
    by_place: HashMap<Place, usize>,
}

impl<'p> Starts<'p> {
    fn new(marker: Marker<'p>) -> Self {
        let all: BTreeSet<usize> = (0..marker.problem.start_count()).collect();
        let by_place = all
            .iter()
            .rev()
            .map(|&start| (marker.problem.start(start).place(), start))
            .collect();
        Self {
            marker,
            all,
            by_place,
        }
    }

    /// Orders may follow one another with nothing between them: one is over, and the next place is another start.
    fn parted(&self, piece: Piece) -> Vec<Piece> {
        let Work::List(kind @ (None | Some(Kind::Order)), list) = &piece.work else {
            return vec![piece];
        };
        let (all, mut from, mut label, mut parts) = (places(list), 0, piece.start, Vec::new());
        while parts.len() + 1 < self.all.len() {
            let Some(start) = label.or_else(|| self.by_place.get(&all[from]).copied()) else {
                break;
            };
            let run = Run::guided_by(self.marker.problem, start, self.marker.rules, &all[from..]);
            let end = from + orders::agreed(&run, &all[from..]) as usize;
            let next = all.get(end).and_then(|place| self.by_place.get(place));
            if end == from
                || next.is_none_or(|&next| next == start)
                || run.steps() as usize > end - from
            {
                break;
            }
            parts.push(Piece {
                start: label.take(),
                work: Work::List(*kind, list[from..end].to_vec()),
            });
            from = end;
        }
        parts.push(Piece {
            start: label,
            work: Work::List(*kind, list[from..].to_vec()),
        });
        parts
    }

    /// The one of `among` that is at `first`, or else nearest to it however cells are numbered.
    fn nearest(
        &self,
        first: Place,
        mut among: impl Iterator<Item = usize> + Clone,
    ) -> Option<usize> {
        let problem = self.marker.problem;
        let exact = among
            .clone()
            .find(|&start| problem.start(start).place() == first);
        // Only cells have a distance by which to guess the start that was meant.
        if exact.is_some() || first.as_cell().is_none() {
            return exact.or_else(|| among.next());
        }
        let meant: Vec<Place> = Reading::others(self.marker)
            .take(1)
            .flat_map(|reading| reading.of(&[first]))
            .chain([first])
            .collect();
        among.min_by_key(|&start| {
            let at = problem.start(start).place().as_cell()?;
            meant
                .iter()
                .filter_map(|place| place.as_cell())
                .map(|cell| at.x.abs_diff(cell.x).saturating_add(at.y.abs_diff(cell.y)))
                .min()
        })
    }

    /// Gives each piece of this kind a start of its own: by its label, by its first place, or else the next.
    fn assign(&self, kind: Kind, pieces: &mut [Piece]) -> Result<(), ReadError> {
        let noun = if kind == Kind::Order { "list" } else { "path" };
        let first = |piece: &Piece| {
            if let Work::List(_, list) = &piece.work {
                Some(list[0].place)
            } else {
                None
            }
        };
        let mut pieces: Vec<_> = pieces
            .iter_mut()
            .filter(|piece| kind_of(&piece.work) == Some(kind))
            .collect();
        pieces.sort_by_key(|piece| {
            (
                piece.start.is_none(),
                first(piece).is_none_or(|first| !self.by_place.contains_key(&first)),
            )
        });
        let mut free = self.all.clone();
        for piece in pieces {
            let start = match (piece.start, first(piece)) {
                (Some(start), _) => Some(start),
                (None, Some(first)) => self.nearest(first, free.iter().copied()),
                (None, None) => free.first().copied(),
            };
            let start = *piece
                .start
                .insert(start.ok_or_else(|| too_many(self.marker, noun))?);
            if !free.remove(&start) {
                let label = printable(self.marker.problem.start(start).label());
                return Err(ReadError::new(format!(
                    "start {label} has more than one {noun}; give one for each start"
                )));
            }
        }
        Ok(())
    }
}
