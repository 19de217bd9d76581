//! What editing changes, and the differences that the history is made of.
//!
//! Applying a [`Change`] gives the change that takes it back, so undo and redo are the same thing.

use crate::files::document::{Document, Note};
use crate::model::maze::{FLOOR, Grid, Point, PointKind, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Sorted by label, as in a maze.
    pub starts: Vec<Point>,
    pub ends: Vec<Point>,
    pub notes: Vec<Note>,
    pub grid: Grid,
}

#[derive(Clone, Debug)]
pub enum Change {
    Cells(Vec<Run>),
    Points(PointKind, Splice<Point>),
    Notes(Splice<Note>),
    /// Whatever this cuts off must be floor already.
    Size {
        width: u32,
        height: u32,
    },
    Whole(Box<Draft>),
}

impl From<&Document> for Draft {
    fn from(Document { maze, notes, .. }: &Document) -> Self {
        Self {
            starts: maze.starts().into(),
            ends: maze.ends().into(),
            notes: notes.clone(),
            grid: maze.grid().clone(),
        }
    }
}

impl Draft {
    pub fn is_of(&self, Document { maze, notes, .. }: &Document) -> bool {
        (&self.starts[..], &self.ends[..], &self.notes, &self.grid)
            == (maze.starts(), maze.ends(), notes, maze.grid())
    }

    /// Makes `change`, and gives its inverse.
    pub fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Cells(runs) => Change::Cells(self.paint(&runs)),
            Change::Points(kind @ PointKind::Start, splice) => {
                Change::Points(kind, splice.apply(&mut self.starts))
            }
            Change::Points(kind @ PointKind::End, splice) => {
                Change::Points(kind, splice.apply(&mut self.ends))
            }
            Change::Notes(splice) => Change::Notes(splice.apply(&mut self.notes)),
            Change::Size { width, height } => {
                let inverse = Change::Size {
                    width: self.grid.width(),
                    height: self.grid.height(),
                };
                self.resize(width, height);
                inverse
            }
            Change::Whole(draft) => Change::Whole(Box::new(std::mem::replace(self, *draft))),
        }
    }

    /// Applies `changes` from last to first, and gives what rewinds that in turn.
    pub fn rewind(&mut self, changes: Vec<Change>) -> Vec<Change> {
        changes
            .into_iter()
            .rev()
            .map(|change| self.apply(change))
            .collect()
    }

    fn paint(&mut self, runs: &[Run]) -> Vec<Run> {
        let mut inverse = Vec::new();
        for at in runs.iter().flat_map(Run::cells) {
            Run::extend(&mut inverse, at, self.grid.row(at.y)[at.x as usize]);
        }
        for run in runs {
            run.cells().for_each(|at| self.grid.set(at, run.value));
        }
        inverse
    }

    fn resize(&mut self, width: u32, height: u32) {
        let mut cells = vec![FLOOR; (width * height) as usize];
        let kept = width.min(self.grid.width()) as usize;
        for (new, old) in cells.chunks_exact_mut(width as usize).zip(self.grid.rows()) {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        self.grid = Grid::new(width, height, &cells).expect("the editor checked the size");
    }
}

/// Cells side by side that get the same value.
#[derive(Clone, Debug)]
pub struct Run {
    first: Position,
    length: u16,
    value: u8,
}

impl Run {
    /// Adds a cell to `runs`, lengthening the last if it can.
    pub fn extend(runs: &mut Vec<Self>, at: Position, value: u8) {
        match runs.last_mut() {
            Some(Self {
                first,
                length,
                value: last,
            }) if *last == value && at == Position::new(first.x + u32::from(*length), first.y) => {
                *length += 1;
            }
            _ => runs.push(Self {
                first: at,
                length: 1,
                value,
            }),
        }
    }

    fn cells(&self) -> impl Iterator<Item = Position> {
        (0..self.length).map(|offset| Position::new(self.first.x + u32::from(offset), self.first.y))
    }
}

/// Items to take out of a list and put into it, in one pass.
#[derive(Clone, Debug)]
pub struct Splice<T> {
    /// Places in the list before, ascending.
    pub remove: Vec<usize>,
    /// Places in the list after, ascending.
    pub insert: Vec<(usize, T)>,
}

impl<T> Splice<T> {
    fn apply(self, list: &mut Vec<T>) -> Self {
        let mut inverse = Self {
            remove: self.insert.iter().map(|&(index, _)| index).collect(),
            insert: Vec::new(),
        };
        let mut kept = Vec::new();
        for (index, item) in list.drain(..).enumerate() {
            if self.remove.get(inverse.insert.len()) == Some(&index) {
                inverse.insert.push((index, item));
            } else {
                kept.push(item);
            }
        }
        let mut kept = kept.into_iter();
        for (index, item) in self.insert {
            list.extend(kept.by_ref().take(index - list.len()));
            list.push(item);
        }
        list.extend(kept);
        inverse
    }
}
