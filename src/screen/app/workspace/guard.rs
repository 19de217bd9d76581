//! The one gate through which everything that would drop edits must pass, and the way back from a discard.

use super::Workspace;
use crate::screen::app::context::Effect;
use crate::screen::app::edit::{Dialog, Edit};
use crate::screen::app::opened::Opened;
use crate::screen::app::popup::Popup;
use crate::screen::app::watch::{Setup, Watch};
use crate::screen::app::{App, Screen};

/// What is waiting for the edits to be saved or discarded.
pub enum Next {
    Quit,
    Show(Box<Opened>),
    /// The file has changed on disk, to this.
    Reload(Box<Opened>),
    /// The open file is to be read as the import screen has it.
    Reread,
}

impl App {
    /// Whether ending now could lose anything.
    pub fn has_unsaved_edits(&self) -> bool {
        self.workspace.is_saving() || self.workspace.has_unsaved_edits()
    }

    /// Goes on to `next` if that loses nothing, and otherwise asks.
    pub(in crate::screen::app) fn guard(&mut self, next: Next) {
        if !self.has_unsaved_edits() {
            return self.go_on(next);
        }
        let waiting = match (&self.popup, &self.workspace.saving) {
            (Some(Popup::Edit(dialog)), _) => dialog.next(),
            (_, Some(saving)) => saving.then.as_ref(),
            _ => None,
        };
        let is_busy = self.popup.is_some() || self.workspace.is_saving();
        match (&next, waiting) {
            // Whoever insists gets out, and the edits go to a recovery file.
            (Next::Quit, Some(Next::Quit)) => return self.cx.effects.push(Effect::Quit),
            // Saving will find the change, so there is no need to interrupt.
            (Next::Reload(_), None | Some(Next::Quit | Next::Show(_) | Next::Reread))
                if is_busy =>
            {
                return;
            }
            _ => self.edit.end_stroke(&mut self.workspace.editor),
        }
        match &mut self.workspace.saving {
            Some(saving) => saving.then = Some(next),
            None => self.ask(Dialog::unsaved(next, self.workspace.title())),
        }
    }

    pub(in crate::screen::app) fn discard(&mut self, next: Next) {
        self.forget_recovery_file();
        if matches!(next, Next::Quit) {
            // So that they are not taken for edits to rescue.
            self.workspace.undrawn_revision = Some(self.workspace.editor.revision());
        }
        self.go_on(next);
    }

    fn go_on(&mut self, next: Next) {
        match next {
            Next::Quit => self.cx.effects.push(Effect::Quit),
            Next::Show(opened) => {
                let (remarks, is_for_editor) = (opened.remarks.clone(), self.imports_for_editor());
                let old = self.replace_workspace(Workspace::new(*opened), &remarks);
                if is_for_editor && self.workspace.graph.is_none() {
                    self.open_editor();
                }
                if old.has_unsaved_edits() {
                    self.discarded = Some(old);
                    self.say_how_to_undo_discard();
                }
            }
            Next::Reload(opened) => self.take_up(*opened),
            Next::Reread => self.reread(),
        }
    }

    /// Shows the file as it has been read anew, at the same place.
    pub(in crate::screen::app) fn take_up(&mut self, opened: Opened) {
        // A maze that has become a graph, or the other way round, has no place to keep.
        if self.workspace.graph.is_some() != opened.document.problem().graph().is_some() {
            return self.go_on(Next::Show(Box::new(opened)));
        }
        self.popup.take_if(|popup| popup.is_about_open_maze());
        self.edit.end_stroke(&mut self.workspace.editor);
        if self.workspace.has_unsaved_edits() {
            self.say_how_to_undo_discard();
        }
        self.workspace.reload(opened);
        self.watch.trouble = None;
    }

    /// Goes home with another maze, and gives the one that was open.
    pub(super) fn replace_workspace(
        &mut self,
        mut workspace: Workspace,
        remarks: &[String],
    ) -> Workspace {
        let setup = Setup {
            speed: self.defaults.speed,
            ..Setup::default()
        };
        self.watch = Watch::new(
            workspace.snapshot(),
            remarks,
            setup,
            self.defaults.search,
            &mut self.cx,
        );
        self.edit = Edit::new(workspace.editor.grid());
        (self.screen, self.popup) = (Screen::Watch, None);
        self.cancel_rereading();
        std::mem::replace(&mut self.workspace, workspace)
    }

    fn say_how_to_undo_discard(&mut self) {
        let keys = match self.screen {
            _ if self.workspace.graph.is_some() => "e brings",
            Screen::Edit => "u brings",
            _ => "e and then u bring",
        };
        let said = self
            .cx
            .flash
            .take()
            .map(|said| said + " ")
            .unwrap_or_default();
        self.cx
            .say(format!("{said}Edits discarded; {keys} them back."));
    }

    /// Goes back to the maze whose edits were last discarded for another. Says whether there was one.
    pub(in crate::screen::app) fn undo_discard(&mut self) -> bool {
        if self.has_unsaved_edits() {
            return false;
        }
        let Some(workspace) = self.discarded.take() else {
            return false;
        };
        self.replace_workspace(workspace, &[]);
        self.open_editor();
        self.cx.say("Your edits are back. Press s to save them.");
        true
    }
}
