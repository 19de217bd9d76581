//! A lane that shows a graph: its drawing or, if it cannot be drawn, its search tree.

use ratatui::buffer::Buffer;

use super::frame::{LaneColours, LaneFrame};
use crate::model::graph::Graph;
use crate::present::scene::{Look, Role, ShownEntries};
use crate::screen::app::watch::Watch;
use crate::screen::ui::graph_view::{GraphView, HeuristicDisplay, NodeAnnotations};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;

use crate::screen::ui::watch::panels::tree;
use crate::screen::ui::watch::what_if;
use crate::search::{Heuristic, Place};
use crate::support::text::joined_with_dots;

/// Draws the pane and what stands for the graph in it.
pub fn draw(
    buf: &mut Buffer,
    graph: &Graph,
    watch: &Watch,
    frame: &LaneFrame<'_>,
    skin: Skin,
) -> LaneColours {
    let pane = frame.pane;
    let rules = frame.scene.run.rules();
    let graph = &rules.with_chosen_h(graph);
    let shared_drawing = watch.space_view.drawing();
    let Some(drawing) = shared_drawing.and_then(|drawing| drawing.showing(graph)) else {
        return draw_without_drawing(buf, watch, frame, skin);
    };
    paint::pane(buf, pane, &frame.title, frame.border);
    paint::footnote(buf, pane, frame.fitting_footnote(), skin);

    let mut picture = frame.scene.paint_graph(graph);
    if let Some(way) = frame.answer_way {
        let places = Vec::from_iter(way.places(frame.scene.run.start().place()));
        picture = picture.with_way(graph, &places, watch.start);
    }
    if let Some(node) = frame.highlights.mistake.and_then(Place::as_node)
        && let Some(painted) = picture.nodes.get_mut(node.index())
    {
        painted.look = Look::of(Role::Mistake);
    }
    let view = GraphView {
        camera: frame.camera,
        graph,
        drawing: &drawing,
        picture: &picture,
        skin,
    };
    view.draw(buf, &node_annotations(graph, frame));
    what_if::mark_numbers(buf, view, watch, rules);

    LaneColours {
        looks: picture.nodes.iter().map(|node| node.look).collect(),
        shading_range: picture.range,
    }
}

/// Draws the pane of a space that has no drawing: its search tree, or word that a drawing is coming.
fn draw_without_drawing(
    buf: &mut Buffer,
    watch: &Watch,
    frame: &LaneFrame<'_>,
    skin: Skin,
) -> LaneColours {
    let pane = frame.pane;
    paint::pane(buf, pane, &frame.title, frame.border);
    let status = match watch.undrawable() {
        Some(_) => tree::draw_table(buf, pane, watch, frame.index, skin),
        None => "drawing…".to_owned(),
    };
    let footnote = joined_with_dots([frame.fitting_footnote(), &status]);
    paint::footnote(buf, pane, &footnote, skin);
    LaneColours::default()
}

/// The numbers and the highlights of each node, in the graph's order.
fn node_annotations(graph: &Graph, frame: &LaneFrame<'_>) -> Vec<NodeAnnotations> {
    let entries = ShownEntries::of(frame.scene);
    let rules = frame.scene.run.rules();
    let h = if !rules.method().uses_h() {
        HeuristicDisplay::Hidden
    } else if rules.heuristic == Heuristic::Zero {
        HeuristicDisplay::CrossedOut
    } else {
        HeuristicDisplay::Normal
    };
    let annotate = |place: Place| NodeAnnotations {
        g: entries.get(place).map(|entry| entry.g),
        true_cost: None,
        has_cursor: frame.highlights.cursors.contains(&place),
        is_flagged: frame.highlights.flags.contains(&place),
        h,
    };
    graph.nodes().map(Place::from).map(annotate).collect()
}
