//! Gives the open graph the h of a table that is pasted or dropped on it.
//!
//! The table becomes one of the options that the graph's file is read with, so it outlasts a
//! reload.

use crate::files::format::is_h_table_for;
use crate::files::source::Source;
use crate::model::graph::Graph;
use crate::screen::app::loading::{LoadPurpose, Loading};
use crate::screen::app::opened::Origin;
use crate::screen::app::workspace::DocumentKind;
use crate::screen::app::{App, Opened, Screen};
use crate::search::Heuristic;
use crate::support::text::sentence_case;

impl App {
    /// The open graph and its origin, if it was read from somewhere.
    fn graph_with_origin(&self) -> Option<(&Graph, &Origin)> {
        match self.workspace.kind() {
            DocumentKind::Graph => Some((self.watch.problem().graph()?, self.workspace.origin()?)),
            DocumentKind::Maze => None,
        }
    }

    /// Begins to give the open graph the h in `text`. Returns false if `text` is no such table.
    pub fn paste_h_table(&mut self, text: &str) -> bool {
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
