//! The zoom and the part of a maze that the user has chosen, and how keys and drags change them.

use ratatui::layout::{Position as ScreenPosition, Rect, Size};

use super::camera::{Camera, CellDetail, Zoom};
use super::context::Appearance;
use super::keys::Action;
use crate::model::maze::{Direction, Grid, Position};

/// What the mouse is dragging on a screen with a maze and a timeline.
#[derive(Clone, Copy)]
pub enum Drag {
    Timeline,
    /// The maze was grabbed at `from`, when the view was `camera`. A release at `from` is a click.
    Maze {
        from: ScreenPosition,
        camera: Camera,
    },
}

/// A grid, and what decides the zooms at which the grid can be drawn.
#[derive(Clone, Copy)]
pub struct ViewedGrid<'a> {
    pub grid: &'a Grid,
    pub appearance: Appearance,
    pub detail: CellDetail,
}

/// The user's choice of view. With the room that a layout gives, it makes a [`Camera`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    /// `None` fits the whole maze, whatever the room.
    pub zoom: Option<Zoom>,
    /// The zoom that fitted the whole maze when the user last zoomed away from that view.
    pub fitted: Option<Zoom>,
    pub centre: Position,
}

impl Viewport {
    /// The zoom at which to draw the grid in `room`.
    pub fn zoom_for(&self, viewed: ViewedGrid<'_>, room: Size) -> Zoom {
        match self.zoom {
            Some(zoom) => zoom.suited_to(viewed.grid, viewed.appearance),
            None => Zoom::fitting(viewed.grid, room, viewed.appearance, viewed.detail),
        }
    }

    pub fn camera(&self, viewed: ViewedGrid<'_>, room: Rect) -> Camera {
        let zoom = self.zoom_for(viewed, room.as_size());
        Camera::new(viewed.grid, zoom, self.centre, room)
    }

    /// Handles the view keys, and ignores the rest. Zooming centres the view on `focus`.
    pub fn act(&mut self, action: Action, viewed: ViewedGrid<'_>, camera: Camera, focus: Position) {
        match action {
            Action::Zoom(sign) => {
                self.step_zoom(sign, viewed, camera.zoom);
                self.centre = focus;
            }
            Action::Fit => self.zoom = None,
            Action::Pan(direction) => self.pan(direction, camera),
            _ => {}
        }
    }

    /// Goes from `current` to the next level: nearer if `sign` is positive, and otherwise farther.
    fn step_zoom(&mut self, sign: i32, viewed: ViewedGrid<'_>, current: Zoom) {
        let magnification = current.magnification();
        let mut levels = Zoom::levels(viewed.grid, viewed.appearance, viewed.detail);
        let next = if sign > 0 {
            levels
                .take_while(|zoom| zoom.magnification() > magnification)
                .last()
        } else {
            levels.find(|zoom| zoom.magnification() < magnification)
        };

        if self.zoom.is_none() {
            self.fitted = Some(current);
            self.zoom = next;
        } else if let Some(next) = next {
            // The zoom that fits counts as a level too, so a step stops there on its way past.
            let stops_at_fit = self
                .fitted
                .is_some_and(|fitted| step_reaches(current, next, fitted));
            self.zoom = if stops_at_fit { None } else { Some(next) };
        }
    }

    /// Scrolls by a quarter of the view.
    fn pan(&mut self, direction: Direction, camera: Camera) {
        let window = camera.window;
        let (dx, dy) = direction.delta();
        let across = (window.columns.div_ceil(4) * window.scale) as i32;
        let down = (window.rows.div_ceil(4) * window.scale) as i32;
        self.centre = shifted(camera.centre(), dx * across, dy * down);
    }

    /// Scrolls so that the cell that was under `from`, when the view was `camera`, is under `to`.
    pub fn drag(&mut self, camera: Camera, from: ScreenPosition, to: ScreenPosition) {
        let (dx, dy) = camera.cells_between(to, from);
        self.centre = shifted(camera.centre(), dx, dy);
    }

    /// Scrolls just enough to keep `at` away from the edges of the view.
    pub fn follow(&mut self, camera: Camera, at: Position) {
        let window = camera.window;
        let centre = camera.centre();
        self.centre = Position::new(
            centre_following(centre.x, at.x, window.columns, window.scale),
            centre_following(centre.y, at.y, window.rows, window.scale),
        );
    }
}

/// Whether a step from one zoom to another passes `target` or ends on it.
fn step_reaches(from: Zoom, to: Zoom, target: Zoom) -> bool {
    let [from, to, target] = [from, to, target].map(Zoom::magnification);
    target != from && (from.min(to)..=from.max(to)).contains(&target)
}

/// On one axis, the nearest coordinate to `centre` that keeps `at` out of the outer fifths of a
/// view of `blocks` blocks.
fn centre_following(centre: u32, at: u32, blocks: u32, scale: u32) -> u32 {
    let margin = blocks / 5;
    let max_distance = (blocks.saturating_sub(1) / 2 - margin) * scale;
    centre.clamp(at.saturating_sub(max_distance), at + max_distance)
}

fn shifted(at: Position, dx: i32, dy: i32) -> Position {
    Position::new(
        at.x.saturating_add_signed(dx),
        at.y.saturating_add_signed(dy),
    )
}

/// Where `cursor` is after moving one block of the view. The cursor stays on the grid.
pub fn moved_cursor(
    cursor: Position,
    direction: Direction,
    camera: Camera,
    grid: &Grid,
) -> Position {
    let (dx, dy) = direction.delta();
    let scale = camera.window.scale as i32;
    let to = shifted(cursor, dx * scale, dy * scale);
    Position::new(to.x.min(grid.width() - 1), to.y.min(grid.height() - 1))
}
