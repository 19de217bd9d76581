//! A viewport that follows the search, except while the user has panned away.

use std::time::Duration;

use ratatui::layout::Position as Spot;

use super::space_view::SpaceView;
use crate::model::maze::Position;
use crate::present::scene::Window;
use crate::screen::app::camera::{Camera, Zoom};
use crate::screen::app::context::Context;
use crate::screen::app::keys::Action;
use crate::screen::app::viewport::Viewport;

/// How often the view follows a search that is playing. BFS hops from one side of its frontier to
/// the other, and a view that kept up would be a blur.
const FOLLOW_INTERVAL: Duration = Duration::from_millis(400);

/// The zoom and the centre that all the lanes share.
#[derive(Default)]
pub struct FollowingViewport {
    viewport: Viewport,
    time_since_follow: Duration,
    /// Panning sets this, and asking for a step clears it.
    is_panned_away: bool,
}

impl FollowingViewport {
    pub fn current(&self) -> Viewport {
        self.viewport
    }

    /// Whether the user or a note has chosen a zoom.
    pub fn is_zoomed(&self) -> bool {
        self.viewport.zoom.is_some()
    }

    pub fn set_zoom(&mut self, zoom: Zoom) {
        self.viewport.zoom = Some(zoom);
    }

    /// Leaves the zoom to the layout again.
    pub fn clear_zoom(&mut self) {
        self.viewport.zoom = None;
    }

    /// Forgets the zoom and the centre, which mean nothing in another kind of space.
    pub fn reset(&mut self) {
        self.viewport = Viewport::default();
    }

    pub fn is_following(&self) -> bool {
        !self.is_panned_away
    }

    pub fn resume_following(&mut self) {
        self.is_panned_away = false;
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.time_since_follow += elapsed;
    }

    /// Whether the view has held still for long enough to follow a playing search again.
    pub fn is_ready_to_follow(&self) -> bool {
        self.time_since_follow >= FOLLOW_INTERVAL
    }

    /// Scrolls just enough to keep `target` away from the edges of the view.
    pub fn follow(&mut self, camera: Camera, target: Position) {
        self.viewport.follow(camera, target);
        self.time_since_follow = Duration::ZERO;
    }

    /// Pans so that what lay under `from`, when the view was `camera`, lies under `to`.
    pub fn drag(&mut self, camera: Camera, from: Spot, to: Spot) {
        self.viewport.drag(camera, from, to);
        self.is_panned_away = true;
    }

    /// Zooms, fits or pans, as `action` says. Zooming closes in on `target`.
    pub fn act(
        &mut self,
        action: Action,
        space: &SpaceView,
        camera: Camera,
        target: Position,
        cx: &mut Context,
    ) {
        self.is_panned_away = matches!(action, Action::Pan(_));
        match (space, action) {
            (SpaceView::Cards(_), _) => {
                cx.show_status("The picture fits itself to the screen. For more room, press m.")
            }
            (SpaceView::Cells(_), _) | (SpaceView::Nodes(_), Action::Pan(_)) => {
                self.viewport
                    .act(action, space.subject(cx.appearance), camera, target);
            }
            (SpaceView::Nodes(cache), _) => {
                let room = camera.room;
                let whole = Window::fitting(cache.canvas(), room.width.into(), room.height.into());
                if whole.scale == 1 && cache.drawing().is_some() {
                    cx.show_status("The whole graph is in view.");
                }
                self.scale_drawing(action, camera.window.scale, whole.scale);
                self.viewport.centre = target;
            }
        }
    }

    /// A drawing is never enlarged, and is shrunk no further than `fitting_scale`.
    fn scale_drawing(&mut self, action: Action, current_scale: u32, fitting_scale: u32) {
        let scale = match action {
            Action::Zoom(sign) => current_scale
                .saturating_add_signed(-sign)
                .clamp(1, fitting_scale),
            _ => fitting_scale,
        };
        if scale > 1 {
            self.set_zoom(Zoom::Glyphs(scale));
        } else {
            self.clear_zoom();
        }
    }
}
