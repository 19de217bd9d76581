//! Placing, moving, renaming and removing starts and ends, and keeping notes with their starts.

use super::draft::{Change, Splice};
use super::{Editor, Shape};
use crate::files::document::Note;
use crate::model::maze::{FLOOR, MAX_POINTS, Point, PointKind, Position, give_labels};

/// A place in [`Editor::points`]. Placing, renaming or removing a point may shift the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointId {
    pub kind: PointKind,
    pub index: usize,
}

/// Why a point was left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PointError {
    #[error("{0} is outside the maze")]
    Outside(Position),
    #[error("the {0} cannot go on a wall")]
    OnWall(PointKind),
    #[error("another {0} is there already")]
    Occupied(PointKind),
    #[error("a maze can have at most 100,000 {0}s")]
    TooMany(PointKind),
    #[error("a name cannot be empty")]
    EmptyLabel,
    #[error("another point has that name")]
    LabelInUse,
    #[error("that {0} is gone")]
    Gone(PointKind),
}

impl Editor {
    /// In the order that [`Self::maze`] has them.
    pub fn points(&self, kind: PointKind) -> &[Point] {
        match kind {
            PointKind::Start => &self.draft.starts,
            PointKind::End => &self.draft.ends,
        }
    }

    /// The start at `at`, or else the end.
    pub fn point_at(&self, at: Position) -> Option<PointId> {
        [PointKind::Start, PointKind::End]
            .into_iter()
            .find_map(|kind| self.find(kind, at))
    }

    /// Adds a point with the next free letter. A wall under it becomes floor.
    pub fn place(&mut self, kind: PointKind, at: Position) -> Result<PointId, PointError> {
        self.check_vacant(kind, at)?;
        if self.points(kind).len() >= MAX_POINTS {
            return Err(PointError::TooMany(kind));
        }
        Ok(self.put(kind, None, Point::unlabelled(at)))
    }

    /// The point keeps its id. A wall under it becomes floor.
    pub fn move_point(&mut self, id: PointId, to: Position) -> Result<(), PointError> {
        let point = self.point(id)?;
        if point.at != to {
            self.check_vacant(id.kind, to)?;
            self.put(id.kind, Some(id.index), Point { at: to, ..point });
        }
        Ok(())
    }

    /// Gives the point's new id, as starts stay sorted by label. Its notes follow it.
    pub fn rename(&mut self, id: PointId, label: &str) -> Result<PointId, PointError> {
        let (point, label) = (self.point(id)?, label.trim());
        if label == point.label {
            Ok(id)
        } else if label.is_empty() {
            Err(PointError::EmptyLabel)
        } else if self
            .draft
            .starts
            .iter()
            .chain(&self.draft.ends)
            .any(|other| other.label == label)
        {
            Err(PointError::LabelInUse)
        } else {
            Ok(self.put(
                id.kind,
                Some(id.index),
                Point {
                    label: label.to_owned(),
                    ..point
                },
            ))
        }
    }

    /// A start's notes go with it, except that unlabelled ones outlive the only start.
    pub fn remove(&mut self, id: PointId) {
        self.remove_where(id.kind, |index, _| index == id.index);
    }

    pub(super) fn remove_where(&mut self, kind: PointKind, goes: impl Fn(usize, &Point) -> bool) {
        let points = self.points(kind);
        let remove: Vec<_> = (0..points.len())
            .filter(|&index| goes(index, &points[index]))
            .collect();
        if !remove.is_empty() {
            self.splice(
                kind,
                Splice {
                    remove,
                    insert: Vec::new(),
                },
            );
        }
    }

    /// Adds `point`, in place of the one at `replacing` if that is given.
    pub(super) fn put(
        &mut self,
        kind: PointKind,
        replacing: Option<usize>,
        mut point: Point,
    ) -> PointId {
        if !self.grid().is_open(point.at) {
            self.paint(Shape::Line, point.at, point.at, FLOOR);
        }
        if point.label.is_empty() {
            give_labels(
                std::slice::from_mut(&mut point),
                &[&self.draft.starts[..], &self.draft.ends].concat(),
                kind,
            );
        }
        let points = self.points(kind);
        let index = match replacing {
            Some(index) if kind == PointKind::End || points[index].label == point.label => index,
            None if kind == PointKind::End => points.len(),
            _ => {
                let place = points.partition_point(|other| other.label < point.label);
                place - usize::from(replacing.is_some_and(|index| index < place))
            }
        };
        self.splice(
            kind,
            Splice {
                remove: Vec::from_iter(replacing),
                insert: vec![(index, point)],
            },
        );
        PointId { kind, index }
    }

    /// Changes the points, and then the notes so that each still belongs to the same start.
    fn splice(&mut self, kind: PointKind, splice: Splice<Point>) {
        if kind == PointKind::End {
            return self.edit(Change::Points(kind, splice));
        }
        let heir = splice.insert.first().map(|&(index, _)| index);
        let follow = |owner: usize| match splice.remove.binary_search(&owner) {
            Ok(_) => heir,
            Err(removed) => Some(
                owner - removed + usize::from(heir.is_some_and(|heir| heir <= owner - removed)),
            ),
        };
        let owners: Vec<_> = self
            .draft
            .notes
            .iter()
            .map(|note| self.owner(note).map(follow))
            .collect();
        self.edit(Change::Points(kind, splice));

        let mut notes = Splice {
            remove: Vec::new(),
            insert: Vec::new(),
        };
        for (index, (note, owner)) in self.draft.notes.iter().zip(owners).enumerate() {
            let waits = note.label.is_none() && self.draft.starts.is_empty();
            let Some(owner) =
                owner.filter(|&owner| !waits && (owner.is_none() || owner != self.owner(note)))
            else {
                continue;
            };
            if let Some(owner) = owner {
                let label = Some(self.draft.starts[owner].label.clone());
                notes.insert.push((
                    index + notes.insert.len() - notes.remove.len(),
                    Note {
                        label,
                        ..note.clone()
                    },
                ));
            }
            notes.remove.push(index);
        }
        if !notes.remove.is_empty() {
            self.edit(Change::Notes(notes));
        }
    }

    /// The start whose search shows `note`.
    fn owner(&self, note: &Note) -> Option<usize> {
        self.draft.starts.iter().position(|start| {
            note.label
                .as_ref()
                .is_none_or(|label| *label == start.label)
        })
    }

    fn point(&self, id: PointId) -> Result<Point, PointError> {
        self.points(id.kind)
            .get(id.index)
            .cloned()
            .ok_or(PointError::Gone(id.kind))
    }

    fn find(&self, kind: PointKind, at: Position) -> Option<PointId> {
        self.points(kind)
            .iter()
            .position(|point| point.at == at)
            .map(|index| PointId { kind, index })
    }

    fn check_vacant(&self, kind: PointKind, at: Position) -> Result<(), PointError> {
        if !self.grid().contains(at) {
            return Err(PointError::Outside(at));
        }
        self.find(kind, at)
            .map_or(Ok(()), |_| Err(PointError::Occupied(kind)))
    }
}
