//! Where places lie under a camera: a cell is its own position, and a node is the middle of its box.

use ratatui::layout::Size;

use super::figure::Drawing;
use super::{Activity, Watch};
use crate::model::graph::NodeId;
use crate::model::maze::{Direction, Position};
use crate::present::diagram::Undrawable;
use crate::present::scene::Window;
use crate::screen::app::camera::{Camera, Detail, Zoom};
use crate::screen::app::context::Context;
use crate::screen::app::keys::Action;
use crate::screen::app::popup::wrapped;
use crate::screen::app::viewport::{Subject, nudged};
use crate::search::{Place, Problem};

impl Watch {
    /// That of a graph, once it has been laid out.
    pub fn drawing(&self) -> Option<&Drawing> {
        self.figure.as_ref()?.drawing()
    }

    /// Why a graph has no drawing, so that each lane shows its search tree instead.
    pub fn undrawable(&self) -> Option<Undrawable> {
        self.figure
            .as_ref()?
            .refusal
            .filter(|_| self.drawing().is_none())
    }

    /// Has a graph's drawing follow the room that it has.
    pub fn settle(&mut self, cx: &mut Context) {
        let Some(brief) = self.brief(cx) else { return };
        if self
            .figure
            .as_mut()
            .is_some_and(|figure| figure.settle(brief, cx))
        {
            self.viewport.zoom = None;
            self.follow(cx);
        }
    }

    pub(super) fn subject(&self, cx: &Context) -> Subject<'_> {
        let grid = match (self.problem(), &self.figure) {
            (Problem::Maze(maze), _) => maze.grid(),
            (Problem::Graph(_), figure) => figure.as_ref().expect("a graph has a figure").canvas(),
        };
        Subject {
            grid,
            appearance: cx.appearance,
            detail: Detail::Numbers,
        }
    }

    /// A graph is panned sooner than shrunk, as its costs are then lost.
    pub(super) fn zoom_in(&self, room: Size, cx: &Context) -> Zoom {
        match self.problem() {
            Problem::Maze(_) => self.viewport.zoom_in(self.subject(cx), room),
            Problem::Graph(_) => self.viewport.zoom.unwrap_or(Zoom::Glyphs(1)),
        }
    }

    pub(super) fn position_of(&self, place: Place) -> Option<Position> {
        match self.problem() {
            Problem::Maze(_) => Some(place.cell()),
            Problem::Graph(_) => self.drawing()?.centre(place.node()),
        }
    }

    /// Zooming closes in on `focus`.
    pub(super) fn change_view(&mut self, action: Action, focus: Position, cx: &mut Context) {
        let (camera, grid) = (
            self.layout(cx).lanes[self.focus].camera,
            self.subject(cx).grid.clone(),
        );
        self.holds_view = matches!(action, Action::Pan(_));
        if self.figure.is_none() || self.holds_view {
            return self.viewport.act(
                action,
                Subject {
                    grid: &grid,
                    ..self.subject(cx)
                },
                camera,
                focus,
            );
        }
        let whole =
            Window::fitting(&grid, camera.room.width.into(), camera.room.height.into()).scale;
        let scale = match action {
            Action::Zoom(sign) => camera
                .window
                .scale
                .saturating_add_signed(-sign)
                .clamp(1, whole),
            _ => whole,
        };
        if whole == 1 && self.drawing().is_some() {
            cx.say("The whole graph is in view.");
        }
        (self.viewport.zoom, self.viewport.centre) =
            ((scale > 1).then_some(Zoom::Glyphs(scale)), focus);
    }

    /// What a click at `at` picks.
    pub(super) fn place_at(&self, at: Position, camera: Camera) -> Option<Place> {
        let Some(maze) = self.problem().maze() else {
            return self
                .drawing()?
                .node_near(at, 4 * (camera.window.scale - 1))
                .map(Place::from);
        };
        // A click cannot tell two half blocks apart: it takes a frontier cell before an open one before a wall,
        // and a second click takes the other.
        let (grid, lower) = (maze.grid(), Position::new(at.x, at.y + 1));
        let appeal = |at| {
            (
                grid.is_open(at),
                self.run().is_waiting(at, self.step()),
                self.cursor() != Some(at.into()),
            )
        };
        let is_lower = camera.zoom == Zoom::HalfBlocks(1)
            && grid.contains(lower)
            && appeal(lower) > appeal(at);
        grid.contains(at)
            .then_some(if is_lower { lower } else { at }.into())
    }

    /// Where an arrow key takes the cursor. With no drawing, up and down go through the frontier, and left and
    /// right through all the names.
    pub(super) fn place_towards(&self, direction: Direction, cx: &Context) -> Place {
        let from = self.point_of_interest();
        let to = match (self.problem(), self.drawing(), direction.delta()) {
            (Problem::Maze(maze), ..) => Some(
                nudged(
                    from.cell(),
                    direction,
                    self.layout(cx).lanes[self.focus].camera,
                    maze.grid(),
                )
                .into(),
            ),
            (_, Some(drawing), _) => drawing
                .node_towards(from.node(), direction)
                .map(Place::from),
            (_, None, (0, down)) => self.waiting_beside(from, down),
            (_, None, (across, _)) if matches!(self.activity, Activity::Quiz(_)) => {
                self.waiting_beside(from, across)
            }
            (Problem::Graph(graph), None, (across, _)) => {
                Some(NodeId(wrapped(from.node().index(), across, graph.node_count()) as u32).into())
            }
        };
        to.unwrap_or(from)
    }
}
