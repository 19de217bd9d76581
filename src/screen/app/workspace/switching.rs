//! Between a maze and the graph of its junctions, and the keys that mean something else on a graph.

use crate::model::graph::Graph;
use crate::model::maze::PointKind;
use crate::screen::app::{App, Screen};
use crate::search::Options;
use crate::support::text::sentence_case;

impl App {
    /// The maze stays in the workspace as it is, with its edits.
    pub(in crate::screen::app) fn toggle_junctions(&mut self) {
        if self.workspace.junctions.is_some() {
            return self.show_maze();
        }
        if self.workspace.graph.is_some() {
            return self
                .cx
                .say("This is a graph already, with no maze behind it.");
        }
        self.go_to(Screen::Watch);
        let flags = self.watch.lane().rules().options();
        // The search on screen has the last word, over a file that asks for diagonals.
        let flags = Options {
            diagonal: Some(self.watch.lane().rules().diagonal),
            ..flags
        };
        self.workspace.junctions = Some(flags);
        match self.workspace.try_snapshot() {
            Ok(shown) => self.watch.turn_into(shown, flags, &mut self.cx),
            Err(error) => {
                self.workspace.junctions = None;
                let is_diagonal = flags.diagonal == Some(true);
                let why =
                    "with diagonal moves a maze has no corridors; turn them off in the menu (a)";
                self.cx.say(sentence_case(&if is_diagonal {
                    why.into()
                } else {
                    error.to_string()
                }));
            }
        }
    }

    pub(super) fn show_maze(&mut self) {
        if let Some(flags) = self.workspace.junctions.take() {
            self.watch
                .turn_into(self.workspace.snapshot(), flags, &mut self.cx);
        }
    }

    /// Goes back from the junctions to their maze, or says `refusal` of a graph. Says whether there is a maze.
    pub(in crate::screen::app) fn require_maze(&mut self, refusal: &str) -> bool {
        self.show_maze();
        if self.workspace.graph.is_some() {
            self.cx.say(refusal);
        }
        self.workspace.graph.is_none()
    }

    /// Puts a start or an end at the cursor.
    pub(in crate::screen::app) fn place_point(&mut self, kind: PointKind) {
        let place = self.watch.point_of_interest();
        if let Some(graph) = &mut self.workspace.graph
            && let Some(node) = place.as_node()
        {
            graph.pick(kind, node, self.watch.start);
            self.workspace.origin_revision += 1;
            let misleads = |graph: &Graph| graph.h(node).millionths > 0;
            if kind == PointKind::End && self.watch.problem().graph().is_some_and(misleads) {
                self.cx
                    .say("The file's h is not 0 here: it estimates the way to another end.");
            }
        } else if let Some(at) = self.watch.cell_of(place) {
            let point = self.watch.point_to_place(
                kind,
                at,
                &self.workspace.editor.document_with_stand_ins().maze,
            );
            if let Err(error) = self.workspace.move_point(point, at) {
                self.cx.say(sentence_case(&error.to_string()));
            }
        }
    }
}
