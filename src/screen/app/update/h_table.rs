//! Gives the open graph the h of a table that is pasted or dropped on it.
//!
//! The table becomes one of the options that the graph's file is read with, so it outlasts a
//! reload. Reading the file again would drop any edits, so on an edited graph the table is one more
//! edit.

use crate::files::format::{h_table_for, is_h_table_for};
use crate::files::source::Source;
use crate::model::graph::{Amount, Graph};
use crate::screen::app::loading::{LoadPurpose, Loading};
use crate::screen::app::opened::Origin;
use crate::screen::app::workspace::DocumentKind;
use crate::screen::app::{App, Opened, Screen};
use crate::screen::editor::GraphChange;
use crate::search::Heuristic;
use crate::support::text::sentence_case;

impl App {
    /// The open graph and its origin, if it was read from somewhere.
    fn graph_with_origin(&self) -> Option<(&Graph, &Origin)> {
        match self.workspace.kind() {
            DocumentKind::Graph => Some((self.watch.problem().graph()?, self.workspace.origin()?)),
            DocumentKind::Maze | DocumentKind::Puzzle => None,
        }
    }

    /// Begins to give the open graph the h in `text`. Returns false if `text` is no such table.
    pub fn paste_h_table(&mut self, text: &str) -> bool {
        if self.takes_h_as_an_edit() {
            return self.paste_h_as_edit(text);
        }
        let Some((graph, origin)) = self.graph_with_origin() else {
            return false;
        };
        let is_watching = matches!(self.screen, Screen::Watch) && self.popup.is_none();
        if !is_watching || !is_h_table_for(text, graph) {
            return false;
        }
        let source = origin.source.clone();
        let options = origin.options_with_h_table(text);
        self.start_loading(LoadPurpose::Drop, source, options);
        true
    }

    fn takes_h_as_an_edit(&self) -> bool {
        let workspace = &self.workspace;
        self.screen.is_editor() || workspace.has_unsaved_edits() || workspace.origin().is_none()
    }

    /// Returns false if `text` is no table of h for the graph on screen.
    fn paste_h_as_edit(&mut self, text: &str) -> bool {
        let Some(editor) = &self.workspace.graph else {
            return false;
        };
        let graph = &editor.content().graph;
        // A single line may be meant for the field that is open.
        let is_for_field = self.modes()[0].takes_text() && text.trim().lines().count() <= 1;
        let shows_graph = matches!(self.screen, Screen::Watch | Screen::EditGraph(_));
        if self.popup.is_some() || !shows_graph || is_for_field || !is_h_table_for(text, graph) {
            return false;
        }
        match h_table_for(text, graph) {
            Ok(table) => self.set_h_in_editor(table),
            Err(error) => self.cx.show_status(sentence_case(&error.headline())),
        }
        true
    }

    /// Opens the editor if need be, and sets these values of h as one step to undo.
    fn set_h_in_editor(&mut self, table: Vec<(String, Amount)>) {
        if !self.screen.is_editor() {
            self.open_editor();
        }
        if let Screen::EditGraph(edit) = &mut self.screen
            && let Some(editor) = &mut self.workspace.graph
        {
            let values = table.into_iter().map(|(name, h)| (name, Some(h)));
            edit.change(&GraphChange::SetH(values.collect()), editor, &mut self.cx);
        }
        self.sync_with_workspace();
    }

    /// Begins to read a file that was dropped: as the open graph's h, or else as another document.
    pub fn open_dropped(&mut self, source: Source) {
        let Some((graph, origin)) = self.graph_with_origin() else {
            return self.open(source);
        };
        if self.is_open_source(&source) {
            return self.open(source);
        }
        let graph = graph.clone();
        let origin = origin.clone();
        let readings = self.readings();
        self.cx.status_message = None;
        let loading = Loading::start_dropped(source, readings, graph, origin, &mut self.cx);
        self.loading = Some(loading);
    }

    /// Shows what came of a drop: the open graph with its new h, or another document.
    pub(super) fn finish_drop(&mut self, opened: Opened) {
        let origin = opened.origin.as_ref();
        if !origin.is_some_and(|origin| self.is_open_source(&origin.source)) {
            self.switch_document(opened);
            return;
        }
        if self.workspace.has_unsaved_edits()
            && let Some(graph) = opened.document.problem().graph()
        {
            let h_of = |node| Some((graph.name(node).to_owned(), graph.given_h(node)?));
            self.set_h_in_editor(graph.nodes().filter_map(h_of).collect());
            return;
        }
        let mut sentences = vec!["That table is now the graph's h.".to_owned()];
        sentences.extend(opened.remarks.iter().map(|remark| sentence_case(remark)));
        self.go_to(Screen::Watch);
        self.reload_document(opened);
        self.sync_with_workspace();
        let rules = self.watch.focused_lane().rules();
        if !rules.method().uses_h() || rules.heuristic == Heuristic::Zero {
            sentences.push("Press a to choose a search that uses it.".to_owned());
        }
        self.cx.show_status(sentences.join(" "));
    }
}
