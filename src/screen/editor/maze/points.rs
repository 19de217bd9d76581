//! Placing, moving, renaming and removing starts and ends, and keeping each note with its start.

use super::cells::MazeEditor;
use super::content::MazeChange;
use super::shape::StrokeShape;
use super::splice::Splice;
use crate::files::document::{Document, Note};
use crate::model::maze::{FLOOR, MAX_POINTS, Point, PointKind, Position, give_labels};

/// An index into [`MazeEditor::points`]. Placing, renaming or removing a point may shift the others.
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

/// What a change to the starts does to the start that a note belongs to.
enum OwnerChange {
    /// The note belonged to no start before the change.
    NoOwner,
    Removed,
    /// The start has this index afterwards.
    MovedTo(usize),
}

impl MazeEditor {
    /// The starts or the ends, in the order that [`Self::maze`] has them.
    pub fn points(&self, kind: PointKind) -> &[Point] {
        match kind {
            PointKind::Start => &self.content.starts,
            PointKind::End => &self.content.ends,
        }
    }

    /// The start on a cell, or else the end.
    pub fn point_at(&self, at: Position) -> Option<PointId> {
        self.find_point(PointKind::Start, at)
            .or_else(|| self.find_point(PointKind::End, at))
    }

    /// [`Self::document`] for when there is nobody to ask. A missing start is put on the first open
    /// cell, and a missing end on the last.
    pub fn document_with_default_points(&self) -> Document {
        let mut open_cells = self
            .grid()
            .positions()
            .filter(|&at| self.grid().is_open(at));
        let first = open_cells.next().unwrap_or_default();
        let last = open_cells.next_back().unwrap_or_default();

        let mut copy = self.without_history();
        if self.content.starts.is_empty() {
            copy.put_point(PointKind::Start, Point::unlabelled(first), None);
        }
        if self.content.ends.is_empty() {
            copy.put_point(PointKind::End, Point::unlabelled(last), None);
        }
        copy.document().expect("points are kept on open cells")
    }

    /// Adds a point with the next free letter as its label. A wall under it becomes floor.
    pub fn add_point(&mut self, kind: PointKind, at: Position) -> Result<PointId, PointError> {
        self.check_vacant(kind, at)?;
        if self.points(kind).len() >= MAX_POINTS {
            return Err(PointError::TooMany(kind));
        }
        Ok(self.put_point(kind, Point::unlabelled(at), None))
    }

    /// Moves a point, which keeps its id. A wall under it becomes floor.
    pub fn move_point(&mut self, id: PointId, to: Position) -> Result<(), PointError> {
        let mut point = self.point(id)?;
        if point.at != to {
            self.check_vacant(id.kind, to)?;
            point.at = to;
            self.put_point(id.kind, point, Some(id.index));
        }
        Ok(())
    }

    /// Changes a point's label, and returns its new id, as starts stay sorted by label. A start's
    /// notes follow it.
    pub fn rename_point(&mut self, id: PointId, label: &str) -> Result<PointId, PointError> {
        let mut point = self.point(id)?;
        let label = label.trim();
        if label == point.label {
            return Ok(id);
        }
        if label.is_empty() {
            return Err(PointError::EmptyLabel);
        }
        if self.content.all_points().any(|other| other.label == label) {
            return Err(PointError::LabelInUse);
        }
        point.label = label.to_owned();
        Ok(self.put_point(id.kind, point, Some(id.index)))
    }

    /// Removes a point. A start's notes go with it, but those with no label outlive the only start.
    pub fn remove_point(&mut self, id: PointId) {
        self.remove_points(id.kind, |index, _| index == id.index);
    }

    /// Removes the points that `is_removed` picks by their index and value.
    pub(super) fn remove_points(
        &mut self,
        kind: PointKind,
        is_removed: impl Fn(usize, &Point) -> bool,
    ) {
        let points = self.points(kind);
        let indices: Vec<usize> = (0..points.len())
            .filter(|&index| is_removed(index, &points[index]))
            .collect();
        if !indices.is_empty() {
            self.splice_points(kind, Splice::removing(indices));
        }
    }

    /// Adds `point`, in place of the point with the index `replaced` if that is given. It opens a
    /// wall under the point, and labels the point if need be.
    pub(super) fn put_point(
        &mut self,
        kind: PointKind,
        mut point: Point,
        replaced: Option<usize>,
    ) -> PointId {
        if !self.grid().is_open(point.at) {
            self.paint(StrokeShape::Line, point.at, point.at, FLOOR);
        }
        if point.label.is_empty() {
            let others: Vec<Point> = self.content.all_points().cloned().collect();
            give_labels(std::slice::from_mut(&mut point), &others, kind);
        }
        let index = match kind {
            PointKind::Start => self.sorted_index_of_start(&point.label, replaced),
            PointKind::End => replaced.unwrap_or(self.content.ends.len()),
        };
        let splice = Splice {
            remove: Vec::from_iter(replaced),
            insert: vec![(index, point)],
        };
        self.splice_points(kind, splice);
        PointId { kind, index }
    }

    /// The index at which a start with `label` keeps the starts sorted, once `replaced` is gone.
    fn sorted_index_of_start(&self, label: &str, replaced: Option<usize>) -> usize {
        let starts = &self.content.starts;
        let sorted_index = starts.partition_point(|start| start.label.as_str() < label);
        match replaced {
            Some(old_index) if starts[old_index].label == label => old_index,
            Some(old_index) if old_index < sorted_index => sorted_index - 1,
            Some(_) | None => sorted_index,
        }
    }

    /// Changes the points, and then the notes so that each still belongs to the same start.
    /// `splice` inserts at most one point, which takes the place of any that it removes.
    fn splice_points(&mut self, kind: PointKind, splice: Splice<Point>) {
        if kind == PointKind::End {
            self.apply(MazeChange::Points(kind, splice));
            return;
        }
        let notes = self.content.notes.iter();
        let owners: Vec<OwnerChange> = notes
            .map(|note| owner_change(self.owner_of(note), &splice))
            .collect();
        self.apply(MazeChange::Points(kind, splice));
        self.update_notes(owners);
    }

    /// Removes the notes whose start is gone, and relabels those that would show for another start.
    fn update_notes(&mut self, owners: Vec<OwnerChange>) {
        let mut splice = Splice::removing(Vec::new());
        for (index, (note, owner)) in self.content.notes.iter().zip(owners).enumerate() {
            let waits_for_a_start = note.label.is_none() && self.content.starts.is_empty();
            if waits_for_a_start {
                continue;
            }
            match owner {
                OwnerChange::Removed => splice.remove.push(index),
                OwnerChange::MovedTo(start) if self.owner_of(note) != Some(start) => {
                    let relabelled = Note {
                        label: Some(self.content.starts[start].label.clone()),
                        ..note.clone()
                    };
                    let new_index = index + splice.insert.len() - splice.remove.len();
                    splice.insert.push((new_index, relabelled));
                    splice.remove.push(index);
                }
                OwnerChange::MovedTo(_) | OwnerChange::NoOwner => {}
            }
        }
        if !splice.remove.is_empty() {
            self.apply(MazeChange::Notes(splice));
        }
    }

    /// The index of the start whose search shows `note`. A note with no label belongs to the first.
    fn owner_of(&self, note: &Note) -> Option<usize> {
        let starts = &self.content.starts;
        match &note.label {
            Some(label) => starts.iter().position(|start| start.label == *label),
            None if starts.is_empty() => None,
            None => Some(0),
        }
    }

    fn point(&self, id: PointId) -> Result<Point, PointError> {
        let point = self.points(id.kind).get(id.index);
        point.cloned().ok_or(PointError::Gone(id.kind))
    }

    fn find_point(&self, kind: PointKind, at: Position) -> Option<PointId> {
        let index = self.points(kind).iter().position(|point| point.at == at)?;
        Some(PointId { kind, index })
    }

    /// Fails unless `at` is a cell with no point of this kind. A start and an end may share a cell.
    fn check_vacant(&self, kind: PointKind, at: Position) -> Result<(), PointError> {
        if !self.grid().contains(at) {
            return Err(PointError::Outside(at));
        }
        if self.find_point(kind, at).is_some() {
            return Err(PointError::Occupied(kind));
        }
        Ok(())
    }
}

/// What `splice` does to the start with the index `owner`.
fn owner_change(owner: Option<usize>, splice: &Splice<Point>) -> OwnerChange {
    let Some(owner) = owner else {
        return OwnerChange::NoOwner;
    };
    let inserted_at = splice.insert.first().map(|&(index, _)| index);
    let Err(removed_before) = splice.remove.binary_search(&owner) else {
        // The start itself is removed. If another is inserted, it is this one moved or renamed.
        return inserted_at.map_or(OwnerChange::Removed, OwnerChange::MovedTo);
    };
    let index = owner - removed_before;
    match inserted_at {
        Some(inserted_at) if inserted_at <= index => OwnerChange::MovedTo(index + 1),
        Some(_) | None => OwnerChange::MovedTo(index),
    }
}
