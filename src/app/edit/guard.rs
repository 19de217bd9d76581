//! The one gate through which everything that would drop edits must pass.

use super::Dialog;
use crate::app::context::Effect;
use crate::app::opened::Opened;
use crate::app::popup::Popup;
use crate::app::{App, Screen};
use crate::recovery;

/// What is waiting for the edits to be saved or discarded.
pub enum Next {
    Quit,
    Show(Box<Opened>),
    /// The file has changed on disk, to this.
    Refresh(Box<Opened>),
    SwapWalls,
}

impl App {
    pub fn has_unsaved_edits(&self) -> bool {
        self.edit.as_ref().is_some_and(super::Edit::is_unsaved)
    }

    /// Goes on to `next` if that loses nothing, and otherwise asks.
    pub(in crate::app) fn guard(&mut self, next: Next) {
        self.adopt_moved_points();
        let Some(edit) = self.edit.as_mut().filter(|edit| edit.is_unsaved()) else { return self.go_on(next) };
        edit.end_stroke();
        let waiting = match (&self.popup, &edit.saving) {
            (Some(Popup::Edit(dialog)), _) => dialog.next(),
            (_, Some(saving)) => saving.then.as_ref(),
            _ => None,
        };
        match (next, &self.popup) {
            // Whoever insists gets out, and the edits go to a recovery file.
            (Next::Quit, _) if matches!(waiting, Some(Next::Quit)) => self.cx.effects.push(Effect::Quit),
            // Saving will find the change, so there is no need to interrupt.
            (Next::Refresh(_), popup) if popup.is_some() || edit.is_saving() => {}
            (next, _) => match &mut edit.saving {
                Some(saving) => saving.then = Some(next),
                None => self.popup = Some(Dialog::unsaved(next, self.watch.opened.title()).into()),
            },
        }
    }

    pub(super) fn discard(&mut self, next: Next) {
        if let Some(edit) = &mut self.edit {
            edit.editor.mark_saved();
            edit.recovered.take().inspect(|recovered| recovery::forget(&recovered.file));
        }
        self.go_on(next);
    }

    fn go_on(&mut self, next: Next) {
        match next {
            Next::Quit => self.cx.effects.push(Effect::Quit),
            Next::Show(opened) => {
                (self.edit, self.screen) = (None, Screen::Watch);
                self.show(*opened);
            }
            Next::Refresh(opened) => self.refresh(*opened),
            Next::SwapWalls => self.swap_walls(),
        }
    }
}
