//! The undo and redo stacks.
//!
//! Both hold inverse changes. Applying a step gives the step that takes it back, which goes on the
//! other stack, so undo and redo are the same operation.

use crate::files::document::{Document, Note};
use crate::search::Problem;

/// The part of a document that editing changes.
pub trait Content: Clone + PartialEq {
    /// One reversible change.
    type Change;

    /// The content of `document`, if the document is of this kind.
    fn of(document: &Document<Problem>) -> Option<Self>;

    fn notes(&self) -> &[Note];

    /// Makes `change`, and returns its inverse.
    fn apply(&mut self, change: Self::Change) -> Self::Change;
}

/// Anything that the history can take back.
pub enum HistoryChange<C: Content> {
    Edit(C::Change),
    /// Replaces everything, as the file has been read anew.
    Reload(Box<C>),
}

impl<C: Content> HistoryChange<C> {
    /// Changes `content`, and returns the inverse.
    pub fn apply(self, content: &mut C) -> Self {
        match self {
            Self::Edit(change) => Self::Edit(content.apply(change)),
            Self::Reload(other) => Self::Reload(Box::new(std::mem::replace(content, *other))),
        }
    }
}

/// The changes that take back one commit, in the order in which its edits were made.
type UndoStep<C> = Vec<HistoryChange<C>>;

/// How to take back, and then repeat, the edits to some [`Content`].
pub struct History<C: Content> {
    /// The inverses of the edits since the last commit.
    pending: UndoStep<C>,
    undo_steps: Vec<UndoStep<C>>,
    redo_steps: Vec<UndoStep<C>>,
}

impl<C: Content> History<C> {
    pub const fn new() -> Self {
        Self {
            pending: Vec::new(),
            undo_steps: Vec::new(),
            redo_steps: Vec::new(),
        }
    }

    /// Adds the inverse of an edit to the step under way.
    pub fn record(&mut self, inverse: HistoryChange<C>) {
        self.pending.push(inverse);
    }

    /// Ends the step under way, if there is one. A new step leaves nothing to redo.
    pub fn commit(&mut self) {
        if !self.pending.is_empty() {
            self.undo_steps.push(std::mem::take(&mut self.pending));
            self.redo_steps.clear();
        }
    }

    /// Takes back and forgets the step under way. Returns whether there was one.
    pub fn cancel(&mut self, content: &mut C) -> bool {
        if self.pending.is_empty() {
            return false;
        }
        rewind(std::mem::take(&mut self.pending), content);
        true
    }

    /// Commits, then takes back one step. Returns whether there was one.
    pub fn undo(&mut self, content: &mut C) -> bool {
        self.commit();
        let Some(step) = self.undo_steps.pop() else {
            return false;
        };
        self.redo_steps.push(rewind(step, content));
        true
    }

    /// Commits, then repeats the step last undone. Returns whether there was one.
    pub fn redo(&mut self, content: &mut C) -> bool {
        self.commit();
        let Some(step) = self.redo_steps.pop() else {
            return false;
        };
        self.undo_steps.push(rewind(step, content));
        true
    }

    /// Whether some step that can be undone is a reload.
    pub fn has_reload(&self) -> bool {
        let mut changes = self.undo_steps.iter().flatten();
        changes.any(|change| matches!(change, HistoryChange::Reload(_)))
    }

    pub fn clear_undo_steps(&mut self) {
        self.undo_steps.clear();
    }
}

/// Applies the changes of `step` from last to first, and returns the step that takes that back.
fn rewind<C: Content>(step: UndoStep<C>, content: &mut C) -> UndoStep<C> {
    step.into_iter()
        .rev()
        .map(|change| change.apply(content))
        .collect()
}
