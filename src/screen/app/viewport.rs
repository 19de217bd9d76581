//! Which part of a maze the user has chosen to see.

use ratatui::layout::{Position as Spot, Rect, Size};

use super::camera::{Camera, Detail, Zoom};
use super::context::Appearance;
use super::keys::Action;
use crate::model::maze::{Direction, Grid, Position};

/// What the mouse is holding on a screen with a maze and a timeline.
#[derive(Clone, Copy)]
pub enum Drag {
    Timeline,
    /// From this spot, when the view was `camera`. If it is let go there, it was a click.
    Maze {
        from: Spot,
        camera: Camera,
    },
}

/// A grid and how it may be drawn.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub grid: &'a Grid,
    pub appearance: Appearance,
    pub detail: Detail,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    /// `None` fits the whole maze, whatever the room.
    pub zoom: Option<Zoom>,
    /// What that came to when the user last zoomed away from it.
    pub fitted: Option<Zoom>,
    pub centre: Position,
}

impl Viewport {
    pub fn zoom_in(&self, subject: Subject<'_>, room: Size) -> Zoom {
        let Subject {
            grid,
            appearance,
            detail,
        } = subject;
        self.zoom.map_or_else(
            || Zoom::fitting(grid, room, appearance, detail),
            |zoom| zoom.suited_to(grid, appearance),
        )
    }

    pub fn camera(&self, subject: Subject<'_>, room: Rect) -> Camera {
        Camera::new(
            subject.grid,
            self.zoom_in(subject, room.as_size()),
            self.centre,
            room,
        )
    }

    /// Handles the view keys, and ignores the rest. Zooming closes in on `focus`.
    pub fn act(&mut self, action: Action, subject: Subject<'_>, camera: Camera, focus: Position) {
        match action {
            Action::Zoom(sign) => {
                let now = camera.zoom.magnification();
                let mut ladder = Zoom::ladder(subject.grid, subject.appearance, subject.detail);
                let next = match sign {
                    1.. => ladder.take_while(|zoom| zoom.magnification() > now).last(),
                    _ => ladder.find(|zoom| zoom.magnification() < now),
                };
                // The zoom that fits is a rung too, wherever it lies.
                let fitted = self
                    .fitted
                    .filter(|_| self.zoom.is_some())
                    .map(Zoom::magnification)
                    .filter(|&fitted| fitted != now);
                let passes_fit = next.zip(fitted).is_some_and(|(next, fitted)| {
                    (now.min(next.magnification())..=now.max(next.magnification()))
                        .contains(&fitted)
                });
                let fitted = if self.zoom.is_none() {
                    Some(camera.zoom)
                } else {
                    self.fitted
                };
                *self = Self {
                    zoom: if passes_fit { None } else { next.or(self.zoom) },
                    fitted,
                    centre: focus,
                };
            }
            Action::Fit => self.zoom = None,
            Action::Pan(direction) => {
                let ((dx, dy), window) = (direction.delta(), camera.window);
                let quarter = |blocks: u32| (blocks.div_ceil(4) * window.scale) as i32;
                self.centre = shifted(
                    camera.centre(),
                    (dx * quarter(window.columns), dy * quarter(window.rows)),
                );
            }
            _ => {}
        }
    }

    /// Keeps the cell that was under `from`, when the view was `camera`, under `to`.
    pub fn drag(&mut self, camera: Camera, from: Spot, to: Spot) {
        self.centre = shifted(camera.centre(), camera.cells_between(to, from));
    }

    /// Scrolls just enough to keep `at` away from the edges of the view.
    pub fn follow(&mut self, camera: Camera, at: Position) {
        let (window, centre) = (camera.window, camera.centre());
        let near = |centre: u32, at: u32, blocks: u32| {
            let reach = (blocks.saturating_sub(1) / 2 - blocks / 5) * window.scale;
            centre.clamp(at.saturating_sub(reach), at + reach)
        };
        self.centre = Position::new(
            near(centre.x, at.x, window.columns),
            near(centre.y, at.y, window.rows),
        );
    }
}

fn shifted(at: Position, (dx, dy): (i32, i32)) -> Position {
    Position::new(
        at.x.saturating_add_signed(dx),
        at.y.saturating_add_signed(dy),
    )
}

/// A cursor moved one block of the view, staying on the grid.
pub fn nudged(cursor: Position, direction: Direction, camera: Camera, grid: &Grid) -> Position {
    let ((dx, dy), scale) = (direction.delta(), camera.window.scale as i32);
    let to = shifted(cursor, (dx * scale, dy * scale));
    Position::new(to.x.min(grid.width() - 1), to.y.min(grid.height() - 1))
}
