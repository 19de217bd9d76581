//! The editor of any kind of document: its content, the history of that content, and what the file
//! holds.

use super::history::{Content, History, HistoryChange};
use crate::files::document::Document;
use crate::search::Problem;

/// A document being edited, of which the edits change the content `C`.
pub struct Editor<C: Content> {
    pub(super) content: C,
    history: History<C>,
    /// The title, the search options and whatever else editing leaves alone.
    details: Document<()>,
    /// What the file holds, if there is a file.
    saved: Option<SavedVersion<C>>,
    revision: u64,
}

/// A document as it was last read or saved.
struct SavedVersion<C> {
    content: C,
    document: Document<Problem>,
}

/// What can be asked of an editor without knowing the kind of its document.
pub trait DocumentEditor {
    /// A number that rises with every change to the content, including an undo.
    fn revision(&self) -> u64;

    fn title(&self) -> Option<&str>;

    /// Whether the content differs from what was last saved. A wall drawn and erased is no
    /// difference.
    fn is_modified(&self) -> bool;

    /// The document as it was last read or saved.
    fn saved(&self) -> Option<&Document<Problem>>;

    /// Records what the file holds. Edits made while `written` was being saved stay unsaved.
    fn mark_saved(&mut self, written: Document<Problem>);

    /// Records that no file holds the document, as for one that was recovered.
    fn mark_unsaved(&mut self);

    /// Replaces the content with that of a document that has been read anew.
    ///
    /// A reload that `discards_edits` is a step that can be undone, and so is every reload after
    /// it. Until then a reload clears the history, so that following a file costs no memory.
    fn reload(&mut self, document: Document<Problem>, discards_edits: bool);

    /// Commits, then takes back one step. Returns whether there was one.
    fn undo(&mut self) -> bool;

    /// Commits, then repeats the step last undone. Returns whether there was one.
    fn redo(&mut self) -> bool;
}

impl<C: Content> Editor<C> {
    /// Edits the `content` of a `document` that is safe in a file.
    pub(super) fn of(content: C, document: Document<Problem>) -> Self {
        Self {
            content: content.clone(),
            history: History::new(),
            details: document.clone().with_problem(()),
            saved: Some(SavedVersion { content, document }),
            revision: 0,
        }
    }

    /// A copy in which to try edits.
    pub(super) fn without_history(&self) -> Self {
        Self {
            content: self.content.clone(),
            history: History::new(),
            details: self.details.clone(),
            saved: None,
            revision: 0,
        }
    }

    /// `problem` with the edited notes, and with the title, search options and unknown keys.
    pub(super) fn document_of<P>(&self, problem: P) -> Document<P> {
        let mut document = self.details.clone().with_problem(problem);
        document.notes = self.content.notes().to_vec();
        document
    }

    /// Makes one undo step of the edits since the last commit, if they changed anything.
    pub fn commit(&mut self) {
        self.history.commit();
    }

    /// Takes back the edits since the last commit, leaving no trace in the history.
    pub fn cancel(&mut self) {
        if self.history.cancel(&mut self.content) {
            self.revision += 1;
        }
    }

    /// Makes a change, and records how to take it back. Every edit goes through here.
    pub(super) fn apply(&mut self, change: C::Change) {
        self.apply_and_record(HistoryChange::Edit(change));
    }

    fn apply_and_record(&mut self, change: HistoryChange<C>) {
        self.revision += 1;
        let inverse = change.apply(&mut self.content);
        self.history.record(inverse);
    }

    /// As [`DocumentEditor::reload`], with the document's content at hand.
    pub(super) fn reload_content(
        &mut self,
        content: C,
        document: Document<Problem>,
        discards_edits: bool,
    ) {
        self.commit();
        let keeps_history = discards_edits || self.history.has_reload();
        self.apply_and_record(HistoryChange::Reload(Box::new(content.clone())));
        self.commit();
        if !keeps_history {
            self.history.clear_undo_steps();
        }
        self.set_saved(content, document);
    }

    fn set_saved(&mut self, content: C, document: Document<Problem>) {
        self.details = document.clone().with_problem(());
        self.saved = Some(SavedVersion { content, document });
    }

    /// The content as it was last read or saved.
    pub(super) fn saved_content(&self) -> Option<&C> {
        Some(&self.saved.as_ref()?.content)
    }
}

impl<C: Content> DocumentEditor for Editor<C> {
    fn revision(&self) -> u64 {
        self.revision
    }

    fn title(&self) -> Option<&str> {
        self.details.title.as_deref()
    }

    fn is_modified(&self) -> bool {
        self.saved_content() != Some(&self.content)
    }

    fn saved(&self) -> Option<&Document<Problem>> {
        Some(&self.saved.as_ref()?.document)
    }

    fn mark_saved(&mut self, written: Document<Problem>) {
        if let Some(content) = C::of(&written) {
            self.set_saved(content, written);
        }
    }

    fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    fn reload(&mut self, document: Document<Problem>, discards_edits: bool) {
        if let Some(content) = C::of(&document) {
            self.reload_content(content, document, discards_edits);
        }
    }

    fn undo(&mut self) -> bool {
        let has_changed = self.history.undo(&mut self.content);
        if has_changed {
            self.revision += 1;
        }
        has_changed
    }

    fn redo(&mut self) -> bool {
        let has_changed = self.history.redo(&mut self.content);
        if has_changed {
            self.revision += 1;
        }
        has_changed
    }
}
