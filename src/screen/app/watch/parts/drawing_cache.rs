//! The drawings of one graph, which jobs lay out for the room that the screen has.
//!
//! Laying out a graph is slow and moves its nodes, so a drawing is reused for as long as it fits,
//! and the one on screen stays until the next is ready. A change to the graph only revises that one.

use std::sync::Arc;

use ratatui::layout::Size;

use super::drawing::GraphDrawing;
use crate::model::graph::Graph;
use crate::model::maze::{FLOOR, Grid};
use crate::present::diagram::{Embedding, Undrawable};
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;

/// The room that the layout keeps free while there is no drawing.
const PLACEHOLDER_SIZE: Size = Size::new(40, 8);

/// The room that a drawing should fit in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawingRequest {
    pub screen: ScreenShape,
    /// From the room that leaves most to the rest of the screen, to the largest there can be.
    pub rooms: Vec<Size>,
}

/// The facts about the screen whose change is worth moving the nodes for. While they stay the
/// same, any drawing that still fits is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenShape {
    pub size: Size,
    pub lane_count: usize,
    pub is_graph_alone: bool,
}

/// A drawing with the request that it was made for.
struct CachedDrawing {
    request: DrawingRequest,
    drawing: GraphDrawing,
}

impl CachedDrawing {
    fn suits(&self, request: &DrawingRequest) -> bool {
        let largest_room = request.rooms.last();
        let still_fits = largest_room.is_some_and(|&room| self.drawing.fits(room));
        self.request == *request || (self.request.screen == request.screen && still_fits)
    }
}

/// A drawing that a job is making.
struct PendingDrawing {
    request: DrawingRequest,
    task: Task<Result<FinishedDrawing, Undrawable>>,
}

/// What the job hands back.
struct FinishedDrawing {
    embedding: Arc<Embedding>,
    drawing: GraphDrawing,
}

/// The drawings that have been made of one graph, and the one being made.
pub struct DrawingCache {
    graph: Graph,
    /// The part of the layout that does not depend on the room, which later jobs reuse.
    embedding: Option<Arc<Embedding>>,
    /// The oldest drawing comes first.
    drawings: Vec<CachedDrawing>,
    /// The index of the drawing on screen.
    current: usize,
    pending: Option<PendingDrawing>,
    /// A drawing from the editor, which the next update takes if it fits.
    offered: Option<GraphDrawing>,
    /// Why a job could not draw the graph. No more jobs are started after one has failed.
    failure: Option<Undrawable>,
    placeholder: Grid,
    /// A version of the graph with other numbers, which the drawings must be able to show too.
    pub other_version: Option<Graph>,
}

impl DrawingCache {
    pub fn new(graph: &Graph) -> Self {
        let Size { width, height } = PLACEHOLDER_SIZE;
        Self {
            graph: graph.clone(),
            embedding: None,
            drawings: Vec::new(),
            current: 0,
            pending: None,
            offered: None,
            failure: None,
            other_version: None,
            placeholder: Grid::filled(width.into(), height.into(), FLOOR)
                .expect("the placeholder's size is a valid constant"),
        }
    }

    /// Switches to `graph`, which is the graph after a change. The drawing on screen is revised at
    /// once if it can be, and otherwise the next update starts a job.
    pub fn revise(&mut self, graph: &Graph) {
        let with_new_points = self.graph.clone().with_points(graph.starts(), graph.ends());
        if with_new_points == *graph {
            return;
        }
        let revised = self.revised_drawing(graph);
        *self = Self {
            other_version: self.other_version.take(),
            ..Self::new(graph)
        };
        self.drawings.extend(revised);
    }

    fn revised_drawing(&self, graph: &Graph) -> Option<CachedDrawing> {
        let CachedDrawing { request, drawing } = self.drawings.get(self.current)?;
        let room = *request.rooms.last()?;
        Some(CachedDrawing {
            request: request.clone(),
            drawing: drawing.revised(graph, room, &[])?,
        })
    }

    /// Offers a `drawing` of `graph` to be shown in place of any other.
    pub fn offer(&mut self, graph: &Graph, drawing: &GraphDrawing) {
        if self.graph == *graph {
            self.offered = Some(drawing.clone());
        }
    }

    /// Returns whether there was an offered drawing, and it fits.
    fn take_offered(&mut self, request: &DrawingRequest) -> bool {
        let Some(drawing) = self.offered.take() else {
            return false;
        };
        let fits = request.rooms.last().is_some_and(|&room| drawing.fits(room));
        if fits {
            let request = request.clone();
            self.drawings = vec![CachedDrawing { request, drawing }];
            self.failure = None;
        }
        fits
    }

    pub fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    /// The drawing to show, once one has been made.
    pub fn drawing(&self) -> Option<&GraphDrawing> {
        let cached = self.drawings.get(self.current)?;
        Some(&cached.drawing)
    }

    /// Why there will be no drawing. A drawing made for an earlier room outlasts a failure.
    pub fn undrawable(&self) -> Option<Undrawable> {
        match self.drawing() {
            Some(_) => None,
            None => self.failure,
        }
    }

    /// The grid for a camera to look at.
    pub fn canvas(&self) -> &Grid {
        match self.drawing() {
            Some(drawing) => &drawing.canvas,
            None => &self.placeholder,
        }
    }

    /// Switches to a drawing that suits `request`, or starts a job to make one. Returns whether
    /// the drawing to show has changed.
    pub fn update(&mut self, request: DrawingRequest, cx: &mut Context) -> bool {
        let previous = self.current;
        let has_new_drawing = self.take_offered(&request) || self.receive_drawing();

        let suitable = self
            .drawings
            .iter()
            .position(|cached| cached.suits(&request));
        if let Some(index) = suitable {
            self.current = index;
            self.pending = None;
        } else if self.failure.is_none() && !self.is_making(&request) {
            self.start_job(request, cx);
        }
        has_new_drawing || self.current != previous
    }

    fn is_making(&self, request: &DrawingRequest) -> bool {
        self.pending
            .as_ref()
            .is_some_and(|pending| pending.request == *request)
    }

    /// Takes the job's result, if the job has finished. Returns whether a drawing came of it.
    fn receive_drawing(&mut self) -> bool {
        let Some(pending) = self.pending.take() else {
            return false;
        };
        let report = pending.task.reports().next();
        match report {
            None => {
                self.pending = Some(pending);
                false
            }
            Some(Err(failure)) => {
                self.failure = Some(failure);
                false
            }
            Some(Ok(FinishedDrawing { embedding, drawing })) => {
                let request = pending.request;
                let drawing = self.drawing_to_keep(&request, &drawing).unwrap_or(drawing);
                self.embedding = Some(embedding);
                self.drawings
                    .retain(|cached| cached.request.screen == request.screen);
                self.current = self.drawings.len();
                self.drawings.push(CachedDrawing { request, drawing });
                true
            }
        }
    }

    /// The drawing on screen, if a lane has been added and the `new` drawing does not fit either.
    /// Moving the nodes would then gain nothing.
    fn drawing_to_keep(
        &self,
        request: &DrawingRequest,
        new: &GraphDrawing,
    ) -> Option<GraphDrawing> {
        let shown = self.drawings.get(self.current)?;
        let has_more_lanes = shown.request.screen.size == request.screen.size
            && shown.request.screen.lane_count < request.screen.lane_count;
        let new_one_fits = new.fits(*request.rooms.last()?);
        (has_more_lanes && !new_one_fits).then(|| shown.drawing.clone())
    }

    fn start_job(&mut self, request: DrawingRequest, cx: &mut Context) {
        let graph = self.graph.clone();
        let embedding = self.embedding.clone();
        let rooms = request.rooms.clone();
        let other_version = self.other_version.clone();
        let work = std::iter::once_with(move || {
            Some(lay_out(&graph, other_version.as_ref(), embedding, &rooms))
        });
        let task = cx.spawn_serial(work);
        self.pending = Some(PendingDrawing { request, task });
    }
}

fn lay_out(
    graph: &Graph,
    other_version: Option<&Graph>,
    known_embedding: Option<Arc<Embedding>>,
    rooms: &[Size],
) -> Result<FinishedDrawing, Undrawable> {
    let embedding = match known_embedding {
        Some(embedding) => embedding,
        None => Arc::new(Embedding::of(graph)?),
    };
    let mut drawing = GraphDrawing::new(&embedding, rooms)?;
    // A revision never takes room from a number, so going there and back leaves room for both.
    if let Some(other) = other_version
        && let Some(&room) = rooms.last()
        && let Some(there) = drawing.revised(other, room, &[])
        && let Some(back) = there.revised(graph, room, &[])
    {
        drawing = back;
    }
    Ok(FinishedDrawing { embedding, drawing })
}
