//! Opens and closes the editor, and handles its actions that reach beyond it.

use crate::model::graph::Graph;
use crate::screen::app::dialog::Dialog;
use crate::screen::app::edit::{GraphEdit, GraphSelection};
use crate::screen::app::keys::Action;
use crate::screen::app::popup::Popup;
use crate::screen::app::search_menu::SearchMenu;
use crate::screen::app::workspace::DocumentKind;
use crate::screen::app::{App, Mouse, Screen};
use crate::screen::editor::runnable_options;
use crate::search::{Options, Place, Rules};
use crate::support::text::with_commas;

/// Each edit to a graph builds it again and keeps the one before, so a larger graph is refused.
const MAX_EDITED_NODES: usize = 1000;
const MAX_EDITED_EDGES: usize = 5000;

impl App {
    /// Opens the editor with the search, the start and the cursor of the watch screen.
    pub fn open_editor(&mut self) {
        if let Some(reason) = self.refusal_to_edit() {
            // With nothing that it can edit, the editor's key brings back discarded edits.
            if !self.undo_discard() {
                self.cx.show_status(reason);
            }
            return;
        }
        match self.workspace.kind() {
            DocumentKind::Maze => self.open_maze_editor(),
            DocumentKind::Graph => self.open_graph_editor(),
            DocumentKind::Puzzle => {}
        }
    }

    fn open_graph_editor(&mut self) {
        let Some(editor) = &self.workspace.graph else {
            return;
        };
        let graph = &editor.content().graph;
        let search = self.watched_graph_options(graph);
        let drawing = self.watch.space_view.drawing();
        let mut edit = GraphEdit::new(editor, search, self.watch.start, drawing, &mut self.cx);
        if let Some(node) = self.watch.cursor().and_then(Place::as_node)
            && let Some(watched) = self.watch.problem().graph()
        {
            edit.selection = GraphSelection::Node(watched.name(node).to_owned());
        }
        edit.follow_selection();
        self.go_to(Screen::EditGraph(Box::new(edit)));
    }

    /// Why the editor cannot open on this document, if it cannot.
    pub(super) fn refusal_to_edit(&self) -> Option<String> {
        if let Some(refusal) = self.puzzle_refusal("the editor") {
            return Some(format!(
                "{refusal} Use a text editor; this screen follows each save."
            ));
        }
        let graph = &self.workspace.graph.as_ref()?.content().graph;
        if graph.node_count() <= MAX_EDITED_NODES && graph.edges().len() <= MAX_EDITED_EDGES {
            return None;
        }
        Some(format!(
            "The editor takes {} nodes and {} edges. Use a text editor for this graph; \
             this screen follows each save.",
            with_commas(MAX_EDITED_NODES),
            with_commas(MAX_EDITED_EDGES)
        ))
    }

    /// As [`Self::watched_search_options`], for a graph.
    fn watched_graph_options(&self, graph: &Graph) -> Options {
        let rules = self.watch.focused_lane().rules();
        let unchosen = self.watch.snapshot.document.search.or(self.defaults.search);
        if Rules::for_graph_trusting_h(unchosen, graph) == Ok(rules) {
            unchosen
        } else {
            rules.options()
        }
    }

    fn open_maze_editor(&mut self) {
        self.hide_junctions();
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

    /// Hands the edited graph, its drawing and the editor's search to the watch screen.
    pub(super) fn close_graph_editor(&mut self, edit: &GraphEdit) {
        let snapshot = self.workspace.snapshot();
        let rules = edit.analysis.rules;
        self.watch
            .show_revision(snapshot, Some(rules), &mut self.cx);
        if let Some(placed) = edit.canvas.settled() {
            self.watch
                .space_view
                .offer_drawing(&placed.graph, &placed.drawing);
        }
    }

    /// The rules of each lane. While an editor is open, its search stands for the focused lane's.
    #[cfg(any(test, feature = "browser"))]
    pub fn searches_on_screen(&self) -> Vec<Rules> {
        let mut searches = self.watch.search_rules();
        let edited = match &self.screen {
            Screen::Edit => self.edit.rules(&self.workspace.editor),
            Screen::EditGraph(edit) => edit.analysis.rules,
            _ => return searches,
        };
        if let Some(focused) = searches.get_mut(self.watch.lanes.focus()) {
            *focused = edited;
        }
        searches
    }

    /// Ends whatever is under way in either editor, before something else takes the keys.
    pub(super) fn end_stroke(&mut self) {
        self.edit.end_stroke(&mut self.workspace.editor);
        if let Screen::EditGraph(edit) = &mut self.screen {
            edit.abandon_stroke();
        }
    }

    pub(super) fn act_in_editor(&mut self, action: Action) {
        let editor = &mut self.workspace.editor;
        let point_at_cursor = editor.point_at(self.edit.cursor);
        if action == Action::Back && self.edit.abandon_stroke(editor) {
            return;
        }
        // The editor sees every action, so that it ends any stroke before a popup opens.
        self.edit.act(action, editor, &mut self.cx);
        match action {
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
            _ => self.act_in_any_editor(action),
        }
    }

    pub(super) fn act_in_graph_editor(&mut self, action: Action) {
        let (Screen::EditGraph(edit), Some(editor)) = (&mut self.screen, &mut self.workspace.graph)
        else {
            return;
        };
        match edit.act(action, editor, &mut self.cx) {
            Some(Action::ChooseSearch) => {
                let menu = SearchMenu::new(edit.analysis.rules, edit.graph().into());
                self.popup = Some(Popup::Search(menu));
            }
            Some(action) => self.act_in_any_editor(action),
            None => {}
        }
    }

    pub(super) fn mouse_in_graph_editor(&mut self, mouse: Mouse) {
        if let Screen::EditGraph(edit) = &mut self.screen
            && let Some(editor) = &mut self.workspace.graph
            && let Some(action) = edit.mouse(mouse, editor, &mut self.cx)
        {
            self.act(action);
        }
    }

    /// Enters each line of pasted text, if the graph editor's line is open, and stops at one with a
    /// mistake. Text with no line break after it waits for Enter. Returns whether the line is open.
    pub(super) fn paste_graph_lines(&mut self, text: &str) -> bool {
        let is_open =
            |app: &Self| matches!(&app.screen, Screen::EditGraph(edit) if edit.is_typing_lines());
        if self.popup.is_some() || !is_open(self) {
            return false;
        }
        self.cx.status_message = None;
        let lines = text.split_inclusive(['\n', '\r']);
        for (index, line) in lines.filter(|line| !line.trim().is_empty()).enumerate() {
            if index == MAX_EDITED_EDGES {
                let count = with_commas(index);
                self.cx
                    .show_status(format!("A paste enters only its first {count} lines."));
            }
            if self.cx.status_message.is_some() || !is_open(self) {
                break;
            }
            for character in line.replace('\t', " ").chars() {
                self.act(Action::Type(character));
            }
            if line.ends_with(['\n', '\r']) {
                self.act(Action::Confirm);
            }
        }
        self.sync_with_workspace();
        true
    }

    /// Handles the actions that are the same for a maze and a graph.
    fn act_in_any_editor(&mut self, action: Action) {
        match action {
            Action::Back | Action::Edit => self.go_to(Screen::Watch),
            Action::Save => self.save(None),
            Action::SaveAs => self.ask_for_file_name(None),
            Action::Undo => {
                // Undo goes on past the first edit, to a document whose edits were discarded.
                let has_undone = self.workspace.edits_mut().undo() || self.undo_discard();
                if !has_undone {
                    self.cx.show_status("There is nothing to undo.");
                }
            }
            Action::Redo => {
                let has_redone = self.workspace.edits_mut().redo();
                if !has_redone {
                    self.cx.show_status("There is nothing to redo.");
                }
            }
            _ => {}
        }
    }
}
