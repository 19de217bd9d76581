//! The undo and redo stacks.
//!
//! Both hold inverse changes. Applying a step gives the step that takes it back, which goes on the
//! other stack, so undo and redo are the same operation.

use super::content::{ContentChange, MazeContent};

/// The changes that take back one commit, in the order in which its edits were made.
type UndoStep = Vec<ContentChange>;

/// How to take back, and then repeat, the edits to a [`MazeContent`].
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The inverses of the edits since the last commit.
    pending: UndoStep,
    undo_steps: Vec<UndoStep>,
    redo_steps: Vec<UndoStep>,
}

impl History {
    /// Adds the inverse of an edit to the step under way.
    pub fn record(&mut self, inverse: ContentChange) {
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
    pub fn cancel(&mut self, content: &mut MazeContent) -> bool {
        if self.pending.is_empty() {
            return false;
        }
        rewind(std::mem::take(&mut self.pending), content);
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.pending.is_empty() || !self.undo_steps.is_empty()
    }

    /// Commits, then takes back one step. Returns whether there was one.
    pub fn undo(&mut self, content: &mut MazeContent) -> bool {
        self.commit();
        let Some(step) = self.undo_steps.pop() else {
            return false;
        };
        self.redo_steps.push(rewind(step, content));
        true
    }

    /// Commits, then repeats the step last undone. Returns whether there was one.
    pub fn redo(&mut self, content: &mut MazeContent) -> bool {
        self.commit();
        let Some(step) = self.redo_steps.pop() else {
            return false;
        };
        self.undo_steps.push(rewind(step, content));
        true
    }

    /// Whether some step that can be undone replaced the whole maze.
    pub fn has_replacement(&self) -> bool {
        let mut changes = self.undo_steps.iter().flatten();
        changes.any(|change| matches!(change, ContentChange::Replace(_)))
    }

    pub fn clear_undo_steps(&mut self) {
        self.undo_steps.clear();
    }
}

/// Applies the changes of `step` from last to first, and returns the step that takes that back.
fn rewind(step: UndoStep, content: &mut MazeContent) -> UndoStep {
    step.into_iter()
        .rev()
        .map(|change| content.apply(change))
        .collect()
}
