//! The editor as one of the app's screens: opening it, the keys that reach beyond it, and closing it.

use super::Dialog;
use super::solving::Solving;
use crate::screen::app::keys::Action;
use crate::screen::app::popup::Popup;
use crate::screen::app::search_menu::SearchMenu;
use crate::screen::app::{App, Screen};
use crate::screen::editor::runnable;
use crate::search::{Options, Place, Rules};

impl App {
    pub fn open_editor(&mut self) {
        if !self.watch.shown.has_maze && self.undo_discard()
            || !self.require_maze(
                "A graph is edited in a text editor, and this screen follows each save.",
            )
        {
            return;
        }
        self.go_to(Screen::Edit);
        (self.edit.search, self.edit.start) = (self.watched_search(), self.watch.start);
        self.edit.cursor = self.watch.cursor().map_or(self.edit.cursor, Place::cell);
        self.edit.follow(&self.workspace.editor, &self.cx);
    }

    /// The options behind the search being watched, leaving open what nobody has chosen.
    fn watched_search(&self) -> Options {
        let (rules, flags, asked) = (
            self.watch.lane().rules(),
            self.defaults.search,
            self.watch.shown.document.search,
        );
        let grid = self.workspace.editor.grid();
        let gives_them =
            |&options: &Options| Rules::new(runnable(options, grid), grid) == Ok(rules);
        let chosen = self.edit.is_chosen.then_some(self.edit.search);
        chosen
            .into_iter()
            .chain([flags.or(asked), asked.or(flags)])
            .find(gives_them)
            .unwrap_or(rules.options())
    }

    /// The watch screen takes over the search, and finds the rest as it was.
    pub(in crate::screen::app) fn close_editor(&mut self) {
        self.edit.end_stroke(&mut self.workspace.editor);
        (self.edit.solving, self.edit.solving_for) = (Solving::Impossible, None);
        if let Err(lack) = self.workspace.editor.maze() {
            self.cx.say(format!(
                "As {lack}, one stands in for now. Press e to place your own."
            ));
        }
        self.watch.show(
            self.workspace.snapshot(),
            Some(self.edit.rules(&self.workspace.editor)),
            &mut self.cx,
        );
    }

    pub(in crate::screen::app) fn act_in_editor(&mut self, action: Action) {
        if action == Action::Undo && !self.workspace.editor.can_undo() && self.undo_discard() {
            return;
        }
        let (edit, editor) = (&mut self.edit, &mut self.workspace.editor);
        let point = editor.point_at(edit.cursor);
        if action == Action::Back && edit.abandon_stroke(editor) {
            return;
        }
        edit.act(action, editor, &mut self.cx);
        match (action, point) {
            (Action::Back | Action::Edit, _) => self.go_to(Screen::Watch),
            (Action::ChooseSearch, _) => {
                self.popup = Some(Popup::Search(SearchMenu::new(
                    edit.rules(editor),
                    editor.document_with_stand_ins().maze.into(),
                )))
            }
            (Action::Rename, Some(point)) => {
                self.popup = Some(Dialog::rename(editor, point).into())
            }
            (Action::Resize, _) => self.popup = Some(Dialog::resize(editor.grid()).into()),
            (Action::Save, _) => self.save(None),
            (Action::SaveAs, _) => self.ask_for_name(None),
            _ => {}
        }
    }
}
