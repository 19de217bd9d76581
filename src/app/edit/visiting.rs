//! Going between the editor and the watch screen.

use super::{Dialog, Edit};
use crate::app::keys::Action;
use crate::app::opened::Opened;
use crate::app::popup::Popup;
use crate::app::search_menu::SearchMenu;
use crate::app::viewport::Viewport;
use crate::app::watch::{Setup, Watch};
use crate::app::{App, Screen};
use crate::editor::{Editor, PointId};
use crate::maze::{PointKind, Position};
use crate::search::{Options, Rules};

impl App {
    /// Opens the editor on the maze being watched, with the edits so far.
    pub fn open_editor(&mut self) {
        self.adopt_moved_points();
        let (search, grid) = (self.watched_search(), self.watch.maze().grid());
        let cursor = self.watch.cursor().unwrap_or(Position::new(grid.width() / 2, grid.height() / 2));
        let edit = self.edit.get_or_insert_with(|| {
            Edit::new(Editor::new(self.watch.opened.document.clone()), search, cursor, Viewport::default())
        });
        (edit.search, edit.start, edit.handed_over) = (search, self.watch.start, None);
        edit.changed();
        edit.follow(&self.cx);
        self.screen = Screen::Edit;
    }

    /// The options behind the search being watched, leaving open what nobody has chosen.
    fn watched_search(&self) -> Options {
        let (rules, flags, asked) =
            (self.watch.lane().rules(), self.defaults.search, self.watch.opened.document.search);
        let gives_them = |&options: &Options| Rules::new(options, self.watch.maze().grid()) == Ok(rules);
        let edited = self.edit.as_ref().map(|edit| edit.search);
        edited.into_iter().chain([flags.or(asked), asked.or(flags)]).find(gives_them).unwrap_or(rules.options())
    }

    /// Makes edits of the points that were moved on the watch screen since it was given the maze.
    pub(super) fn adopt_moved_points(&mut self) {
        let (Some(edit), now) = (&mut self.edit, self.watch.maze()) else { return };
        let Some(given) = edit.handed_over.as_mut().map(|given| std::mem::replace(given, now.clone())) else { return };
        if given == *now {
            return;
        }
        for (kind, given, now) in
            [(PointKind::Start, given.starts(), now.starts()), (PointKind::End, given.ends(), now.ends())]
        {
            for (index, (_, moved)) in given.iter().zip(now).enumerate().filter(|(_, (old, new))| old != new) {
                // It fails only for a point that the editor lacks, or one put on top of another.
                let _ = edit.editor.move_point(PointId { kind, index }, moved.at);
            }
        }
        edit.commit();
    }

    pub(in crate::app) fn act_in_editor(&mut self, action: Action) {
        let Some(edit) = &mut self.edit else { return };
        let point = edit.editor.point_at(edit.cursor);
        if action == Action::Back && edit.abandon_stroke() {
            return;
        }
        edit.act(action, &mut self.cx);
        match (action, point) {
            (Action::Back | Action::Edit, _) => self.screen = Screen::Watch,
            (Action::ChooseSearch, _) => {
                self.popup = Some(Popup::Search(SearchMenu::new(edit.rules(), edit.editor.grid())))
            }
            (Action::Rename, Some(point)) => self.popup = Some(Dialog::rename(&edit.editor, point).into()),
            (Action::Resize, _) => self.popup = Some(Dialog::resize(edit.editor.grid()).into()),
            (Action::Save, _) => self.save(None),
            (Action::SaveAs, _) => self.ask_for_name(None),
            _ => {}
        }
    }

    /// However the editor was left, the watch screen gets its maze. Call it after each event.
    pub(in crate::app) fn settle_edits(&mut self) {
        let Some(edit) = &mut self.edit else { return };
        if !matches!(self.screen, Screen::Edit) && edit.handed_over.is_none() {
            edit.end_stroke();
            let Ok(document) = edit.editor.recovery_document() else { return };
            if let Err(lack) = edit.editor.maze() {
                self.cx.say(format!("As {lack}, one stands in for now. Press e to place your own."));
            }
            edit.handed_over = Some(document.maze.clone());
            let (old, new) = (self.watch.maze().grid(), document.maze.grid());
            let speed =
                ((old.width(), old.height()) == (new.width(), new.height())).then_some(self.watch.transport.speed);
            let mut rules = self.watch.rules();
            rules[self.watch.focus] = edit.rules();
            let opened = Opened { origin: self.watch.opened.origin.take(), ..document.into() };
            let setup = Setup { rules, speed: speed.or(self.defaults.speed), ..Setup::default() };
            self.watch = Watch::new(opened, setup, self.defaults.search, &mut self.cx);
        }
        self.watch.has_unsaved_edits = edit.is_unsaved();
    }

    /// Shows the file as it has been read anew. An open editor starts afresh on it, at the same place.
    pub(in crate::app) fn refresh(&mut self, opened: Opened) {
        self.popup.take_if(|popup| matches!(popup, Popup::Search(_) | Popup::Edit(_)));
        self.watch.refresh(opened, &mut self.cx);
        self.watch.has_unsaved_edits = false;
        self.edit = self.edit.take().filter(|_| matches!(self.screen, Screen::Edit)).map(|old| {
            let editor = Editor::new(self.watch.opened.document.clone());
            Edit { tool: old.tool, brush: old.brush, ..Edit::new(editor, old.search, old.cursor, old.viewport) }
        });
    }
}
