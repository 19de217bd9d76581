//! Draws the edited graph, with its finished search, the selection and the flaws of its h.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::model::graph::{DrawnEdge, Graph};
use crate::model::maze::{PointKind, Position};
use crate::present::diagram::CellOwner;
use crate::present::scene::{GraphPicture, Role, Scene};
use crate::screen::app::camera::Camera;
use crate::screen::app::chrome;
use crate::screen::app::edit::{GraphEdit, GraphSelection, PlacedDrawing};
use crate::screen::editor::EdgeName;
use crate::screen::ui::graph_view::{GraphView, NodeAnnotations};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::support::text::{counted, sentence_case, wrap};

/// Marks a node where h is not admissible, and an edge where it is not consistent.
const FLAW_MARK: &str = "!";

pub fn draw(buf: &mut Buffer, edit: &GraphEdit, pane: Rect, skin: Skin) {
    let graph = edit.graph();
    let title = format!(
        "{}, {}",
        counted(graph.node_count(), "node"),
        counted(graph.drawn_edges().count(), "edge")
    );
    paint::pane(buf, pane, &title, skin.accent());
    let room = chrome::inside(pane);
    match edit.canvas.current() {
        Some(placed) if placed.is_of(graph) => draw_analysed(buf, edit, placed, room, skin),
        Some(earlier) => {
            let picture = GraphPicture::of_graph(&earlier.graph);
            view_of(earlier, &picture, room, skin).draw(buf, &[]);
            paint::footnote(buf, pane, "drawing…", skin);
            return;
        }
        None => draw_without_drawing(buf, edit, chrome::text_area(pane), skin),
    }
    if let GraphSelection::Spot(at) = edit.selection {
        let area = Rect::new(at.x, at.y, 1, 1).intersection(room);
        paint::line(buf, area, Span::styled("+", skin.cursor()));
    }
    paint::border_note(buf, Rect { height: 1, ..pane }, &edit.flaw_counts(), skin);
    paint::footnote(buf, pane, &edit.selection_note(), skin);
}

fn view_of<'a>(
    placed: &'a PlacedDrawing,
    picture: &'a GraphPicture,
    room: Rect,
    skin: Skin,
) -> GraphView<'a> {
    GraphView {
        camera: placed.camera(room),
        graph: &placed.graph,
        drawing: &placed.drawing,
        picture,
        skin,
    }
}

fn draw_analysed(
    buf: &mut Buffer,
    edit: &GraphEdit,
    placed: &PlacedDrawing,
    room: Rect,
    skin: Skin,
) {
    let picture = picture_of(edit);
    let view = view_of(placed, &picture, room, skin);
    view.draw(buf, &node_annotations(edit));
    mark_lines(buf, edit, placed, view.camera, skin);
    for node in &edit.analysis.judgement.overestimates {
        let node_box = placed.drawing.diagram.boxes[node.index()];
        let top_right = (node_box.x + node_box.width - 1, node_box.y);
        put_flaw_mark(buf, top_right, view.camera, skin);
    }
}

/// The last step of the search, or else the bare graph.
fn picture_of(edit: &GraphEdit) -> GraphPicture {
    if let Some(run) = &edit.analysis.run {
        let scene = Scene {
            has_marks: false,
            ..Scene::at(run, u32::MAX)
        };
        return scene.paint_graph(edit.graph());
    }
    // A node that only stands in for a start or an end is not shown as one.
    let content = &edit.analysis.content;
    let mut picture = GraphPicture::of_graph(edit.graph());
    for node in &mut picture.nodes {
        node.start_or_end = None;
    }
    for end in content.points(PointKind::End) {
        picture.nodes[end.index()].start_or_end = Some(Role::End);
    }
    for (index, start) in content.points(PointKind::Start).iter().enumerate() {
        picture.nodes[start.index()].start_or_end = Some(Role::Start(index));
    }
    picture
}

fn node_annotations(edit: &GraphEdit) -> Vec<NodeAnnotations> {
    let graph = edit.graph();
    let judgement = &edit.analysis.judgement;
    let annotate = |node| {
        let name = graph.name(node);
        NodeAnnotations {
            has_cursor: matches!(&edit.selection, GraphSelection::Node(own) if own == name),
            is_flagged: edit.joining_node() == Some(name),
            true_cost: if edit.shows_true_costs {
                judgement.true_cost(node)
            } else {
                None
            },
            ..NodeAnnotations::default()
        }
    };
    graph.nodes().map(annotate).collect()
}

/// Restyles the selected line and the lines on which h is not consistent, and marks the latter.
fn mark_lines(
    buf: &mut Buffer,
    edit: &GraphEdit,
    placed: &PlacedDrawing,
    camera: Camera,
    skin: Skin,
) {
    let diagram = &placed.drawing.diagram;
    let is_flawed = |drawn: &DrawnEdge| {
        edit.marked_inconsistencies().any(|edge| {
            let is_backwards = edge.from == drawn.edge.to && edge.to == drawn.edge.from;
            edge == drawn.edge || (is_backwards && !drawn.is_one_way)
        })
    };
    let flawed: Vec<bool> = diagram.edges.iter().map(is_flawed).collect();
    let is_selected = |&drawn: &DrawnEdge| edit.selection.is_line(drawn, &placed.graph);
    let selected = diagram.edges.iter().position(is_selected);

    for (y, row) in diagram.rows().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            let style = match cell.owner {
                CellOwner::Line(line) | CellOwner::Cost(line) if selected == Some(line) => {
                    skin.cursor()
                }
                CellOwner::Line(line) | CellOwner::Cost(line) if flawed[line] => skin.warning(),
                _ => continue,
            };
            if let Some(area) = camera.area_of(Position::new(x as u32, y as u32)) {
                buf.set_style(area, style);
            }
        }
    }
    for line in (0..flawed.len()).filter(|&line| flawed[line]) {
        if let Some(cell) = cell_for_mark(placed, line) {
            put_flaw_mark(buf, cell, camera, skin);
        }
    }
}

/// The cell just after the cost of a line, or just before it, in which a mark hides nothing.
fn cell_for_mark(placed: &PlacedDrawing, line: usize) -> Option<(usize, usize)> {
    let diagram = &placed.drawing.diagram;
    let (middle, y) = diagram.edge_middle(line)?;
    let is_cost = |&x: &usize| {
        let cell = diagram.cell(x, y);
        cell.is_some_and(|cell| cell.owner == CellOwner::Cost(line))
    };
    let is_free = |&x: &usize| {
        diagram.cell(x, y).is_some_and(|cell| match cell.owner {
            CellOwner::Line(other) => other == line && !cell.glyph.starts_with(['►', '◄']),
            owner => owner == CellOwner::Blank,
        })
    };
    let after = (middle..).find(|x| !is_cost(x));
    let before = (0..middle).rev().find(|x| !is_cost(x));
    let x = after.into_iter().chain(before).find(is_free);
    Some((x.or(after)?, y))
}

fn put_flaw_mark(buf: &mut Buffer, (x, y): (usize, usize), camera: Camera, skin: Skin) {
    if let Some(area) = camera.area_of(Position::new(x as u32, y as u32)) {
        let style = Style::reset().patch(skin.chip(Role::Mistake));
        paint::line(buf, area, Span::styled(FLAW_MARK, style));
    }
}

/// Says why there is no drawing, and lists the edges of the selected node in its place.
fn draw_without_drawing(buf: &mut Buffer, edit: &GraphEdit, area: Rect, skin: Skin) {
    let Some(failure) = edit.canvas.failure else {
        paint::line(buf, area, Span::styled("drawing…", skin.muted()));
        return;
    };
    let reason = sentence_case(&failure.to_string()) + " Type a node's name to list its edges.";
    let mut lines: Vec<Line> = wrap(&reason, area.width)
        .into_iter()
        .map(|text| Line::styled(text, skin.muted()))
        .collect();
    lines.push(Line::default());
    lines.extend(paint::join_wrapping(
        edges_of_selection(edit, edit.graph(), skin),
        "   ",
        area.width,
    ));
    paint::lines(buf, area, lines);
}

fn edges_of_selection(edit: &GraphEdit, graph: &Graph, skin: Skin) -> Vec<Vec<Span<'static>>> {
    let anchor = edit.selection.anchor().and_then(|name| graph.find(name));
    let is_at_anchor =
        |drawn: &DrawnEdge| anchor == Some(drawn.edge.from) || anchor == Some(drawn.edge.to);
    let describe = |drawn: DrawnEdge| {
        let name = EdgeName::new(graph.name(drawn.edge.from), graph.name(drawn.edge.to));
        let style = if edit.selection.is_line(drawn, graph) {
            skin.cursor()
        } else {
            Style::new()
        };
        let text = format!("{} {}", name.written(graph), drawn.edge.cost);
        vec![Span::styled(text, style)]
    };
    let lines = graph.drawn_edges().filter(is_at_anchor);
    lines.map(describe).collect()
}
