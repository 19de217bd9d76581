//! The actions of the watch screen that reach beyond it: to a popup, the clipboard or the
//! workspace.

use crate::model::maze::PointKind;
use crate::screen::app::export_prompt::ExportPrompt;
use crate::screen::app::keys::Action;
use crate::screen::app::popup::Popup;
use crate::screen::app::search_menu::SearchMenu;
use crate::screen::app::workspace::DocumentKind;
use crate::screen::app::{App, Effect, Screen};
use crate::search::{Options, Place};
use crate::support::text::sentence_case;

impl App {
    pub(super) fn act_in_watch(&mut self, action: Action) {
        match action {
            Action::ChooseSearch => {
                let rules = self.watch.focused_lane().rules();
                let menu = SearchMenu::new(rules, self.watch.problem().clone());
                self.popup = Some(Popup::Search(menu));
            }
            Action::Export => {
                let prompt = ExportPrompt::new(&self.watch, self.workspace.file(), &self.cx);
                self.popup = Some(Popup::Export(prompt));
            }
            Action::TurnNote(sign) => self.turn_note(sign),
            Action::CopyPaths => self.copy_paths(),
            Action::Place(kind) => self.place_point(kind),
            _ => self.watch.act(action, &mut self.cx),
        }
    }

    fn copy_paths(&mut self) {
        let paths = self.watch.paths_summary();
        if paths.is_empty() {
            self.cx
                .show_status("There is no path to copy until a search has ended.");
            return;
        }
        self.cx.effects.push(Effect::Copy(paths));
        // Some terminals ignore a request to copy, and the app cannot tell.
        self.cx.show_status(if self.cx.has_shell {
            "Copied the paths. If nothing pastes, run with --no-mouse and select them."
        } else {
            "Copied the paths."
        });
    }

    /// Puts a start or an end at the cursor.
    fn place_point(&mut self, kind: PointKind) {
        let place = self.watch.point_of_interest();
        match self.workspace.kind() {
            DocumentKind::Maze => self.place_point_in_maze(kind, place),
            DocumentKind::Graph => self.place_point_in_graph(kind, place),
            DocumentKind::Puzzle => self
                .cx
                .show_status("The start and the goal of a puzzle are set in its file."),
        }
    }

    /// `place` is a cell, or a node of the graph of the maze's junctions.
    fn place_point_in_maze(&mut self, kind: PointKind, place: Place) {
        let Some(cell) = self.watch.cell_of(place) else {
            return;
        };
        let maze = self.workspace.editor.document_with_default_points().maze;
        let point = self.watch.point_to_move(kind, cell, &maze);
        if let Err(error) = self.workspace.move_point(point, cell) {
            self.cx.show_status(sentence_case(&error.to_string()));
        }
    }

    fn place_point_in_graph(&mut self, kind: PointKind, place: Place) {
        let Some(node) = place.as_node() else {
            return;
        };
        self.workspace.pick_node(kind, node, self.watch.start);
        if kind == PointKind::End
            && let Some(graph) = self.watch.problem().graph()
            && graph.h(node).millionths > 0
        {
            self.cx
                .show_status("The file's h is not 0 here: it estimates the way to another end.");
        }
    }

    /// Switches between a maze and the graph of its junctions, or a puzzle and the graph of its
    /// states. Either way the document stays in the workspace, with its edits.
    pub(super) fn toggle_junctions(&mut self) {
        match self.workspace.kind() {
            DocumentKind::Maze | DocumentKind::Puzzle if self.workspace.shows_junctions() => {
                self.hide_junctions()
            }
            DocumentKind::Maze | DocumentKind::Puzzle => self.show_junctions(),
            DocumentKind::Graph => self
                .cx
                .show_status("This is a graph already, with no maze behind it."),
        }
    }

    fn show_junctions(&mut self) {
        self.go_to(Screen::Watch);
        let rules = self.watch.focused_lane().rules();
        // The search on screen decides about diagonal moves, whatever the file asks for.
        let options = Options {
            diagonal: rules.space_kind.walks_a_maze().then_some(rules.diagonal),
            ..rules.options()
        };
        match self.workspace.show_junctions(options) {
            Ok(snapshot) => self.watch.show_converted(snapshot, options, &mut self.cx),
            Err(error) if rules.space_kind.has_states() => self
                .cx
                .show_status(format!("No graph can be drawn: {error}.")),
            Err(_) if rules.diagonal => self.cx.show_status(sentence_case(
                "with diagonal moves a maze has no corridors; turn them off in the menu (a)",
            )),
            Err(error) => self.cx.show_status(sentence_case(&error.to_string())),
        }
    }

    pub(super) fn hide_junctions(&mut self) {
        if let Some(options) = self.workspace.hide_junctions() {
            let snapshot = self.workspace.snapshot();
            self.watch.show_converted(snapshot, options, &mut self.cx);
        }
    }

    /// Why `feature`, such as `the editor`, cannot be used, if a puzzle is open.
    pub(super) fn puzzle_refusal(&self, feature: &str) -> Option<String> {
        let noun = self.workspace.puzzle()?.noun();
        Some(sentence_case(&format!("{feature} cannot take a {noun}")))
    }

    /// Gets ready for Pathfinder, and returns whether there is a maze for it. Any junctions give way
    /// to their maze.
    pub(super) fn require_maze_to_play(&mut self) -> bool {
        let refusal = match self.workspace.kind() {
            DocumentKind::Maze => {
                self.hide_junctions();
                return true;
            }
            DocumentKind::Graph => {
                "Pathfinder is played on a maze, and this is a graph.".to_owned()
            }
            DocumentKind::Puzzle => self.puzzle_refusal("Pathfinder").unwrap_or_default(),
        };
        self.cx.show_status(refusal);
        false
    }
}
