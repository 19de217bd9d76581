//! Opens and closes the editor, and handles its actions that reach beyond it.

use crate::screen::app::dialog::Dialog;
use crate::screen::app::keys::Action;
use crate::screen::app::popup::Popup;
use crate::screen::app::search_menu::SearchMenu;
use crate::screen::app::{App, Screen};
use crate::screen::editor::runnable_options;
use crate::search::{Options, Place, Rules};

impl App {
    /// Opens the editor with the search, the start and the cursor of the watch screen.
    pub fn open_editor(&mut self) {
        // With no maze to edit, the editor's key brings back edits that were discarded.
        if !self.watch.snapshot.has_maze && self.undo_discard() {
            return;
        }
        if !self
            .require_maze("A graph is edited in a text editor, and this screen follows each save.")
        {
            return;
        }
        self.go_to(Screen::Edit);
        self.edit.search = self.watched_search_options();
        self.edit.start = self.watch.start;
        if let Some(cell) = self.watch.cursor().and_then(Place::as_cell) {
            self.edit.cursor = cell;
        }
        self.edit.follow(&self.workspace.editor, &self.cx);
    }

    /// Options that give the search being watched. Where possible they leave unset what nobody has
    /// chosen, so that those defaults can follow the maze as it is drawn.
    fn watched_search_options(&self) -> Options {
        let rules = self.watch.focused_lane().rules();
        let grid = self.workspace.editor.grid();
        let from_flags = self.defaults.search;
        let from_file = self.watch.snapshot.document.search;

        let mut candidates = Vec::new();
        if self.edit.has_chosen_search {
            candidates.push(self.edit.search);
        }
        candidates.push(from_flags.or(from_file));
        candidates.push(from_file.or(from_flags));
        candidates
            .into_iter()
            .find(|&options| Rules::for_grid(runnable_options(options, grid), grid) == Ok(rules))
            .unwrap_or(rules.options())
    }

    /// Hands the edited maze and the editor's search to the watch screen.
    pub(super) fn close_editor(&mut self) {
        self.edit.end_stroke(&mut self.workspace.editor);
        self.edit.stop_solving();
        if let Err(missing_point) = self.workspace.editor.maze() {
            self.cx.show_status(format!(
                "As {missing_point}, one stands in for now. Press e to place your own."
            ));
        }
        let snapshot = self.workspace.snapshot();
        let rules = self.edit.rules(&self.workspace.editor);
        self.watch
            .show_revision(snapshot, Some(rules), &mut self.cx);
    }

    pub(super) fn act_in_editor(&mut self, action: Action) {
        // Undo goes on past the first edit, to a maze whose edits were discarded for this one.
        if action == Action::Undo && !self.workspace.editor.can_undo() && self.undo_discard() {
            return;
        }
        let editor = &mut self.workspace.editor;
        let point_at_cursor = editor.point_at(self.edit.cursor);
        if action == Action::Back && self.edit.abandon_stroke(editor) {
            return;
        }
        // The editor sees every action, so that it ends any stroke before a popup opens.
        self.edit.act(action, editor, &mut self.cx);
        match action {
            Action::Back | Action::Edit => self.go_to(Screen::Watch),
            Action::ChooseSearch => {
                let rules = self.edit.rules(editor);
                let maze = editor.document_with_default_points().maze;
                self.popup = Some(Popup::Search(SearchMenu::new(rules, maze.into())));
            }
            Action::Rename => {
                if let Some(point) = point_at_cursor {
                    self.popup = Some(Dialog::rename(editor, point).into());
                }
            }
            Action::Resize => self.popup = Some(Dialog::resize(editor.grid()).into()),
            Action::Save => self.save(None),
            Action::SaveAs => self.ask_for_file_name(None),
            _ => {}
        }
    }
}
