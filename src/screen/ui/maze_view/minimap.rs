//! The minimap: all of a large maze in a corner of its pane, with the part in view outlined.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::MazeView;
use crate::model::maze::{Grid, Position};
use crate::present::scene::{MazePicture, Role, Tiles, Window};
use crate::screen::app::camera::{Camera, Zoom};
use crate::screen::app::chrome;
use crate::screen::ui::paint;

/// Nobody gets lost in a maze with fewer cells, and a minimap would hide a good part of it.
const MIN_MAZE_CELLS: u32 = 600;
/// The smallest pane that has a corner to spare.
const MIN_ROOM: Size = Size::new(44, 14);
const OUTLINE: Role = Role::Best;

impl MazeView<'_> {
    /// Draws the minimap if the maze needs one, and if there is colour and room for it.
    /// `paint_window` makes the picture of the whole maze.
    pub fn draw_minimap(
        self,
        buf: &mut Buffer,
        grid: &Grid,
        paint_window: impl FnOnce(Window) -> MazePicture,
    ) {
        let room = self.camera.room;
        let is_needed = !self.camera.shows_all_of(grid) && grid.cell_count() >= MIN_MAZE_CELLS;
        let has_room = room.width >= MIN_ROOM.width && room.height >= MIN_ROOM.height;
        if !is_needed || !has_room || self.skin.is_mono() {
            return;
        }

        // In half blocks, this is a fifth of the pane's width and a quarter of its height.
        let max_columns = u32::from(room.width / 5);
        let max_half_rows = u32::from(room.height / 2);
        let min_scale = Window::fitting(grid, max_columns, max_half_rows).scale;
        let zoom = Zoom::HalfBlocks(Tiles::quick_scale(grid, min_scale));
        let size = zoom.size_of(grid);
        let width = size.width + 2;
        let height = size.height + 2;
        let frame = Rect::new(room.right() - width, room.bottom() - height, width, height);

        let camera = Camera::new(grid, zoom, Position::default(), chrome::inside(frame));
        let mut picture = paint_window(camera.window);
        mark_outline(&mut picture, self.camera.window);
        paint::pane(buf, frame, "", self.skin.muted());
        let minimap = MazeView {
            camera,
            picture: &picture,
            skin: self.skin,
        };
        minimap.draw_cells(buf);
    }
}

/// Marks the four edges of `window` on a picture of the whole maze.
fn mark_outline(picture: &mut MazePicture, window: Window) {
    let top_left = window.origin;
    let bottom_right = window.corner(
        window.columns.saturating_sub(1),
        window.rows.saturating_sub(1),
    );
    for x in top_left.x..=bottom_right.x {
        picture.set_role(Position::new(x, top_left.y), OUTLINE);
        picture.set_role(Position::new(x, bottom_right.y), OUTLINE);
    }
    for y in top_left.y..=bottom_right.y {
        picture.set_role(Position::new(top_left.x, y), OUTLINE);
        picture.set_role(Position::new(bottom_right.x, y), OUTLINE);
    }
}
