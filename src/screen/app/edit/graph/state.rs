//! The state of the graph editor's screen, and how it keeps up with the graph that is being edited.

use super::analysis::GraphAnalysis;
use super::canvas::GraphCanvas;
use super::field::{FieldPurpose, GraphField};
use super::layout::drawing_room;
use super::selection::{GraphDrag, GraphSelection, GraphStroke};
use crate::model::graph::Graph;
use crate::screen::app::context::Context;
use crate::screen::app::keys::Mode;
use crate::screen::app::watch::GraphDrawing;
use crate::screen::editor::{GraphChange, GraphContent, GraphEditor};
use crate::search::{Algorithm, Options, Rules, SpaceKind};
use crate::support::text::sentence_case;

/// The selection, the drawing and the search of the graph editor's screen.
pub struct GraphEdit {
    pub selection: GraphSelection,
    pub field: Option<GraphField>,
    pub shows_true_costs: bool,
    /// Options that the user has not chosen are left unset, so that the first h switches to A*.
    pub search: Options,
    pub analysis: GraphAnalysis,
    pub canvas: GraphCanvas,
    /// The index of the start whose search is to be shown.
    pub(super) start: usize,
    /// What the last edit did.
    pub(super) report: Option<String>,
    pub(super) stroke: Option<GraphStroke>,
    pub(super) drag: Option<GraphDrag>,
    /// How many lines the drawing had when the line for typing was opened.
    pub(super) lines_before_typing: usize,
}

impl GraphEdit {
    /// Opens on the graph of `editor`, with the `drawing` that the watch screen has of it.
    pub fn new(
        editor: &GraphEditor,
        search: Options,
        start: usize,
        drawing: Option<&GraphDrawing>,
        cx: &mut Context,
    ) -> Self {
        let rules = runnable_rules(search, &editor.content().graph);
        let content = with_table_of(rules, editor.content().clone());
        let start = start.min(content.graph.starts().len() - 1);
        let room = drawing_room(cx.screen).as_size();
        Self {
            selection: GraphSelection::of_start(&content),
            field: None,
            shows_true_costs: false,
            search,
            canvas: GraphCanvas::new(&content.graph, drawing, room, cx),
            analysis: GraphAnalysis::new(content, rules, start, cx),
            start,
            report: None,
            stroke: None,
            drag: None,
            lines_before_typing: 0,
        }
    }

    /// The graph on screen, with any h or cost that is being typed.
    pub const fn graph(&self) -> &Graph {
        &self.analysis.content.graph
    }

    /// The groups of keys that work, the most particular first.
    pub fn modes(&self) -> Vec<Mode> {
        match &self.field {
            Some(field) => vec![field.mode()],
            None => vec![
                Mode::GraphDraw,
                Mode::Edit,
                Mode::View,
                Mode::Mazes,
                Mode::General,
                Mode::Graph,
                Mode::NoMaze,
            ],
        }
    }

    /// Searches, judges and draws the graph again, if it or the rules have changed.
    pub fn catch_up(&mut self, editor: &GraphEditor, cx: &mut Context) {
        let content = self.previewed(editor.content());
        let rules = runnable_rules(self.search, &content.graph);
        let content = with_table_of(rules, content);
        self.start = self.start.min(content.graph.starts().len() - 1);
        if let Some(other) = self.selection.replacement_in(&content) {
            self.selection = other;
        }

        self.canvas.resize(drawing_room(cx.screen).as_size(), cx);
        let wants_layout = self.is_growing_sketch(&content.graph);
        if self.canvas.show(&content.graph, cx) {
            if wants_layout {
                self.canvas.lay_out(cx);
            }
            self.follow_selection();
        }
        let analysis = &self.analysis;
        if analysis.content != content || analysis.rules != rules || analysis.start != self.start {
            self.analysis = GraphAnalysis::new(content, rules, self.start, cx);
        }
    }

    /// Whether `next` needs more room than the graph on screen, and is mostly lines that have just
    /// been typed. Nobody knows that drawing yet, so a neat one is worth more than a steady one.
    fn is_growing_sketch(&self, next: &Graph) -> bool {
        let shown = self.graph();
        let has_grown = next.node_count() > shown.node_count()
            || next.edges().len() > shown.edges().len()
            || (next.has_h() && !shown.has_h());
        has_grown
            && self.is_typing_lines()
            && next.drawn_edges().count() > 2 * self.lines_before_typing
            && next.nodes().all(|node| next.position(node).is_none())
    }

    /// Whether the line for edges and h is open.
    pub fn is_typing_lines(&self) -> bool {
        let field = self.field.as_ref();
        field.is_some_and(|field| field.purpose == FieldPurpose::Line)
    }

    /// `content` with the h or the cost that is being typed.
    fn previewed(&self, content: &GraphContent) -> GraphContent {
        if let Some(field) = &self.field
            && let Some(change) = field.change_to_preview(&content.graph)
            && let Ok(changed) = content.changed(&change, self.graph().h_name())
        {
            return changed.content;
        }
        content.clone()
    }

    /// Takes the results of the jobs that have finished.
    pub fn poll(&mut self) {
        self.analysis.poll();
        if self.canvas.poll() {
            self.drag = None;
            self.stroke
                .take_if(|stroke| matches!(stroke, GraphStroke::Carry(_)));
            self.follow_selection();
        }
    }

    /// Brings the selected node into view.
    pub fn follow_selection(&mut self) {
        let room = self.canvas.room();
        if let Some(name) = self.selection.anchor()
            && let Some(placed) = self.canvas.current_mut()
        {
            placed.follow(name, room);
        }
    }

    /// Makes `change` as one step to undo, or says why it cannot be made. Returns whether it was.
    pub fn change(
        &mut self,
        change: &GraphChange,
        editor: &mut GraphEditor,
        cx: &mut Context,
    ) -> bool {
        match editor.content().changed(change, self.graph().h_name()) {
            Ok(changed) => {
                editor.set_content(changed.content);
                self.report = Some(changed.report);
                self.select_subject_of(change);
                true
            }
            Err(error) => {
                cx.show_status(sentence_case(&error.to_string()));
                false
            }
        }
    }

    /// Selects what `change` has added or altered.
    fn select_subject_of(&mut self, change: &GraphChange) {
        match change {
            GraphChange::AddNode(name) | GraphChange::RenameNode { new: name, .. } => {
                self.selection = GraphSelection::Node(name.clone());
            }
            GraphChange::SetH(values) => {
                if let Some((name, _)) = values.last() {
                    self.selection = GraphSelection::Node(name.clone());
                }
            }
            GraphChange::SetEdge { edge, .. } => {
                let is_selected = matches!(&self.selection, GraphSelection::Edge { edge: own, .. } if own == edge);
                if !is_selected {
                    // The arrows go on from the far node, which may be new.
                    self.selection = GraphSelection::Edge {
                        edge: edge.clone(),
                        anchor: edge.to.clone(),
                    };
                }
            }
            GraphChange::DeleteNode(_)
            | GraphChange::SetPoints(..)
            | GraphChange::ReverseEdge(_)
            | GraphChange::DeleteEdge(_)
            | GraphChange::SetAllEdges(_) => {}
        }
    }

    /// Drops a join or a move that is under way. Returns whether there was one.
    pub fn abandon_stroke(&mut self) -> bool {
        self.drag = None;
        self.canvas.drop_preview();
        self.stroke.take().is_some()
    }
}

/// The rules of `search`, or the default ones if those cannot run. The default trusts h, so that the
/// user sees what a flawed h does to A*.
fn runnable_rules(search: Options, graph: &Graph) -> Rules {
    Rules::for_graph_trusting_h(search, graph)
        .or_else(|_| Rules::for_graph_trusting_h(Options::default(), graph))
        .unwrap_or(Rules::unchecked(
            SpaceKind::Graph,
            Options::default(),
            Algorithm::Dijkstra,
        ))
}

/// `content` with the table of h in use that `rules` choose.
fn with_table_of(rules: Rules, mut content: GraphContent) -> GraphContent {
    if let Some(name) = rules.heuristic_name {
        content.graph = content.graph.using_h(name.text());
    }
    content
}
