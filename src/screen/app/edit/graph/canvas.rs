//! The drawing of the edited graph, and where it lies in its pane.
//!
//! After an edit the drawing is revised at once, and stays where it was on the screen. Only when
//! that fails does a job lay the graph out afresh. Earlier drawings are kept, so that undo gives
//! back the very picture.

use std::collections::VecDeque;
use std::sync::Arc;

use ratatui::layout::{Position as ScreenPosition, Rect, Size};

use crate::model::graph::{Graph, NodeId};
use crate::model::maze::Position;
use crate::present::diagram::{Embedding, PinnedNode, Undrawable};
use crate::present::scene::Window;
use crate::screen::app::camera::{Camera, Zoom};
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;
use crate::screen::app::watch::GraphDrawing;

const MAX_EARLIER_DRAWINGS: usize = 64;
const MAX_SCALE: i32 = 8;
/// A drawing that is larger than its pane can be panned this far past its edges.
const OVERSCROLL: CanvasPoint = CanvasPoint { x: 8, y: 3 };
/// The columns between the start and the end of a blank graph.
const BLANK_GRAPH_WIDTH: f64 = 32.0;

/// A column and a row of a drawing. It may lie outside the drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CanvasPoint {
    pub x: i32,
    pub y: i32,
}

impl CanvasPoint {
    pub const fn shifted(self, across: i32, down: i32) -> Self {
        Self {
            x: self.x + across,
            y: self.y + down,
        }
    }
}

/// A drawing with its graph, and the part of it that is in view.
#[derive(Clone)]
pub struct PlacedDrawing {
    pub graph: Graph,
    pub drawing: Arc<GraphDrawing>,
    /// The point of the drawing that is at the top left of the pane.
    corner: CanvasPoint,
    /// How many of the drawing's characters share one of the screen's, along each axis.
    scale: i32,
}

/// The part of one axis of a drawing that is in view, in characters of the screen.
struct AxisView {
    first: u16,
    length: u16,
    /// The blank characters before it.
    margin: u16,
}

impl AxisView {
    fn of(corner: i32, total: usize, room: u16, scale: i32) -> Self {
        let total = total.div_ceil(scale as usize) as i32;
        let corner = corner.div_euclid(scale);
        let first = corner.clamp(0, total);
        let margin = (-corner).clamp(0, room.into());
        Self {
            first: first as u16,
            length: (total - first).min(i32::from(room) - margin) as u16,
            margin: margin as u16,
        }
    }
}

impl PlacedDrawing {
    fn centred(graph: Graph, drawing: GraphDrawing, room: Size) -> Self {
        let mut placed = Self {
            graph,
            drawing: Arc::new(drawing),
            corner: CanvasPoint::default(),
            scale: 1,
        };
        placed.centre_on(placed.middle(), room);
        placed
    }

    fn size(&self) -> CanvasPoint {
        CanvasPoint {
            x: self.drawing.diagram.width as i32,
            y: self.drawing.diagram.height as i32,
        }
    }

    fn middle(&self) -> CanvasPoint {
        let CanvasPoint { x, y } = self.size();
        CanvasPoint { x: x / 2, y: y / 2 }
    }

    /// How much of the drawing `room` holds at this scale.
    fn reach(&self, room: Size) -> CanvasPoint {
        CanvasPoint {
            x: i32::from(room.width) * self.scale,
            y: i32::from(room.height) * self.scale,
        }
    }

    /// Whether all of the drawing can be in view at this scale.
    pub fn fits(&self, room: Size) -> bool {
        self.size().x <= self.reach(room).x && self.size().y <= self.reach(room).y
    }

    pub const fn scale(&self) -> i32 {
        self.scale
    }

    /// Whether this is the drawing of `graph`, with the same table of h in use.
    pub fn is_of(&self, graph: &Graph) -> bool {
        self.graph == *graph && self.graph.h_name() == graph.h_name()
    }

    pub fn camera(&self, room: Rect) -> Camera {
        let diagram = &self.drawing.diagram;
        let across = AxisView::of(self.corner.x, diagram.width, room.width, self.scale);
        let down = AxisView::of(self.corner.y, diagram.height, room.height, self.scale);
        let scale = self.scale as u32;
        Camera {
            zoom: Zoom::Glyphs(scale),
            window: Window {
                origin: Position::new(
                    u32::from(across.first) * scale,
                    u32::from(down.first) * scale,
                ),
                columns: across.length.into(),
                rows: down.length.into(),
                scale,
            },
            room,
            area: Rect::new(
                room.x + across.margin,
                room.y + down.margin,
                across.length,
                down.length,
            ),
        }
    }

    pub(super) fn point_under(&self, pointer: ScreenPosition, room: Rect) -> CanvasPoint {
        let across = i32::from(pointer.x) - i32::from(room.x);
        let down = i32::from(pointer.y) - i32::from(room.y);
        self.corner.shifted(across * self.scale, down * self.scale)
    }

    /// The middle of the box of the node called `name`.
    pub(super) fn centre_of(&self, name: &str) -> Option<CanvasPoint> {
        let Position { x, y } = self.drawing.centre(self.graph.find(name)?)?;
        Some(CanvasPoint::default().shifted(x as i32, y as i32))
    }

    fn centre_on(&mut self, point: CanvasPoint, room: Size) {
        let reach = self.reach(room);
        self.corner = point.shifted(-reach.x / 2, -reach.y / 2);
        self.keep_in_view(room);
    }

    /// Scrolls just enough to show all of the drawing if it fits, and otherwise to fill the pane.
    fn keep_in_view(&mut self, room: Size) {
        let limited = |corner: i32, excess: i32, overscroll: i32| {
            if excess <= 0 {
                corner.clamp(excess, 0)
            } else {
                corner.clamp(-overscroll, excess + overscroll)
            }
        };
        let size = self.size();
        let reach = self.reach(room);
        self.corner.x = limited(self.corner.x, size.x - reach.x, OVERSCROLL.x);
        self.corner.y = limited(self.corner.y, size.y - reach.y, OVERSCROLL.y);
    }

    /// Scrolls by this many columns and rows of the screen.
    pub(super) fn pan(&mut self, across: i32, down: i32, room: Size) {
        self.corner = self.corner.shifted(across * self.scale, down * self.scale);
        self.keep_in_view(room);
    }

    /// Scrolls just enough to show all of the node called `name`.
    pub(super) fn follow(&mut self, name: &str, room: Size) {
        if let Some(node) = self.graph.find(name) {
            let node_box = self.drawing.diagram.boxes[node.index()];
            let reach = self.reach(room);
            let right = (node_box.x + node_box.width) as i32;
            let bottom = (node_box.y + node_box.height) as i32;
            self.corner.x = self.corner.x.max(right - reach.x).min(node_box.x as i32);
            self.corner.y = self.corner.y.max(bottom - reach.y).min(node_box.y as i32);
        }
        self.keep_in_view(room);
    }

    /// Goes one level nearer if `sign` is positive, and otherwise farther unless all is in view.
    pub(super) fn zoom(&mut self, sign: i32, focus: Option<CanvasPoint>, room: Size) {
        let scale = (self.scale - sign).clamp(1, MAX_SCALE);
        if scale < self.scale || (scale > self.scale && !self.fits(room)) {
            self.scale = scale;
            let focus = if self.fits(room) { None } else { focus };
            self.centre_on(focus.unwrap_or(self.middle()), room);
        }
    }

    pub(super) fn fit(&mut self, room: Size) {
        self.scale = 1;
        while self.scale < MAX_SCALE && !self.fits(room) {
            self.scale += 1;
        }
        self.centre_on(self.middle(), room);
    }

    /// The drawing of `graph` in which whatever has not moved is at the same place on the screen.
    fn revised(&self, graph: &Graph, room: Size, pins: &[PinnedNode]) -> Option<Self> {
        let drawing = self.drawing.revised(graph, room, pins)?;
        let [across, down] = drawing.diagram.shift;
        Some(Self {
            graph: graph.clone(),
            drawing: Arc::new(drawing),
            corner: self.corner.shifted(across, down),
            scale: self.scale,
        })
    }
}

/// A layout that a job is making.
struct PendingLayout {
    task: Task<Result<GraphDrawing, Undrawable>>,
    /// Whether the layout is wanted only if it fits the pane, as there is a drawing already.
    must_fit: bool,
}

/// The drawings of the edited graph.
pub struct GraphCanvas {
    /// The graph that is to be shown.
    graph: Graph,
    room: Size,
    /// While a job lays out the graph, this may be the drawing of an earlier one.
    settled: Option<PlacedDrawing>,
    /// The drawing with a node where it is being carried to.
    preview: Option<PlacedDrawing>,
    /// The newest comes last.
    earlier: VecDeque<PlacedDrawing>,
    pending: Option<PendingLayout>,
    /// Why the graph has no drawing.
    pub failure: Option<Undrawable>,
}

impl GraphCanvas {
    /// A canvas that begins with the `drawing` that `graph` has on the watch screen, if it has one.
    pub(super) fn new(
        graph: &Graph,
        drawing: Option<&GraphDrawing>,
        room: Size,
        cx: &mut Context,
    ) -> Self {
        // The watch screen's drawing may have been made with another table of h in use.
        let drawing = drawing.and_then(|drawing| drawing.revised(graph, room, &[]));
        let mut canvas = Self {
            graph: graph.clone(),
            room,
            settled: drawing.map(|drawing| PlacedDrawing::centred(graph.clone(), drawing, room)),
            preview: None,
            earlier: VecDeque::new(),
            pending: None,
            failure: None,
        };
        canvas.lay_out_unless_it_fits(cx);
        canvas
    }

    /// The drawing on screen.
    pub fn current(&self) -> Option<&PlacedDrawing> {
        self.preview.as_ref().or(self.settled.as_ref())
    }

    pub(super) fn current_mut(&mut self) -> Option<&mut PlacedDrawing> {
        self.preview.as_mut().or(self.settled.as_mut())
    }

    /// The drawing in which a node that is being carried has not moved, if it is up to date.
    pub fn settled(&self) -> Option<&PlacedDrawing> {
        let settled = self.settled.as_ref()?;
        settled.is_of(&self.graph).then_some(settled)
    }

    pub(super) const fn room(&self) -> Size {
        self.room
    }

    /// Only a new width is worth a new layout, as a phone's keyboard changes the height.
    pub(super) fn resize(&mut self, room: Size, cx: &mut Context) {
        let old_room = std::mem::replace(&mut self.room, room);
        if room == old_room {
            return;
        }
        if let Some(placed) = &mut self.settled {
            placed.centre_on(placed.middle(), room);
        }
        if room.width != old_room.width {
            self.lay_out_unless_it_fits(cx);
        }
    }

    /// Switches to `graph`. Returns whether that is another graph.
    pub(super) fn show(&mut self, graph: &Graph, cx: &mut Context) -> bool {
        if self.graph == *graph && self.graph.h_name() == graph.h_name() {
            return false;
        }
        let has_grown = graph.node_count() > self.graph.node_count()
            || graph.edges().len() > self.graph.edges().len();
        self.graph = graph.clone();
        self.preview = None;
        self.failure = None;
        let was_pending = self.pending.take().is_some();

        let known = self.earlier.iter().rev().find(|placed| placed.is_of(graph));
        let revised = || self.settled.as_ref()?.revised(graph, self.room, &[]);
        let Some(mut next) = known.cloned().or_else(revised) else {
            self.start_layout(false, cx);
            return true;
        };
        let did_fit = self.settled.as_ref().is_some_and(|old| old.fits(self.room));
        next.keep_in_view(self.room);
        self.settle(next);
        if was_pending || (has_grown && did_fit) {
            self.lay_out_unless_it_fits(cx);
        }
        true
    }

    fn settle(&mut self, next: PlacedDrawing) {
        self.earlier.retain(|placed| !placed.is_of(&next.graph));
        self.earlier.extend(self.settled.replace(next));
        if self.earlier.len() > MAX_EARLIER_DRAWINGS {
            self.earlier.pop_front();
        }
    }

    /// Previews `graph` with `node` as near to `at` as there is room. Returns whether there was any.
    pub(super) fn preview(&mut self, graph: &Graph, node: NodeId, at: CanvasPoint) -> bool {
        self.pending.take_if(|pending| pending.must_fit);
        let CanvasPoint { x, y } = at;
        let pins = [PinnedNode { node, x, y }];
        let settled = self.settled();
        let Some(preview) = settled.and_then(|old| old.revised(graph, self.room, &pins)) else {
            return false;
        };
        self.preview = Some(preview);
        true
    }

    pub(super) fn drop_preview(&mut self) {
        self.preview = None;
    }

    /// Makes the preview the drawing, and returns the position that each node has in it.
    pub(super) fn keep_preview(&mut self) -> Option<Vec<(NodeId, [f64; 2])>> {
        let mut preview = self.preview.take()?;
        let positions: Vec<_> = preview.drawing.diagram.positions().collect();
        preview.graph = preview.graph.with_positions(positions.clone());
        preview.keep_in_view(self.room);
        self.graph = preview.graph.clone();
        self.pending = None;
        self.settle(preview);
        Some(positions)
    }

    /// Lays the graph out afresh, whatever drawing it has.
    pub(super) fn lay_out(&mut self, cx: &mut Context) {
        self.start_layout(false, cx);
    }

    fn lay_out_unless_it_fits(&mut self, cx: &mut Context) {
        match self.settled() {
            Some(settled) if settled.fits(self.room) => {}
            Some(_) => self.start_layout(true, cx),
            None => self.start_layout(false, cx),
        }
    }

    fn start_layout(&mut self, must_fit: bool, cx: &mut Context) {
        let graph = with_blank_positions(self.graph.clone());
        let room = self.room;
        let lay_out = move || GraphDrawing::new(&Embedding::of(&graph)?, &[room]);
        let task = cx.spawn_serial(std::iter::once_with(lay_out).map(Some));
        self.pending = Some(PendingLayout { task, must_fit });
    }

    /// Takes the job's layout, if the job has finished. Returns whether the drawing has changed.
    pub(super) fn poll(&mut self) -> bool {
        let Some(pending) = &self.pending else {
            return false;
        };
        let Some(result) = pending.task.next_report() else {
            return false;
        };
        let must_fit = pending.must_fit;
        self.pending = None;
        match result {
            Ok(drawing) => {
                let placed = PlacedDrawing::centred(self.graph.clone(), drawing, self.room);
                if must_fit && !placed.fits(self.room) {
                    return false;
                }
                self.preview = None;
                self.settle(placed);
            }
            Err(_) if self.settled().is_some() => return false,
            Err(failure) => {
                self.earlier.extend(self.settled.take());
                self.failure = Some(failure);
            }
        }
        true
    }
}

/// A blank graph has no edge to arrange its two nodes by, so its start is put left of its end.
fn with_blank_positions(graph: Graph) -> Graph {
    let is_blank = graph.node_count() == 2
        && graph.edges().is_empty()
        && graph.nodes().all(|node| graph.position(node).is_none());
    match (graph.starts(), graph.ends()) {
        (&[start], &[end]) if is_blank && start != end => {
            graph.with_positions([(start, [0.0, 0.0]), (end, [BLANK_GRAPH_WIDTH, 0.0])])
        }
        _ => graph,
    }
}
