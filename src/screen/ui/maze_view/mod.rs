//! Draws the picture of a maze at any zoom. Every screen that shows a maze uses [`MazeView`].
//!
//! A caller draws the layers that it wants, in order: the pane (here), the `cells`, the labels and
//! the cursor (`markers`), the rulers and the `minimap`. `glyphs` gives each role its character.
//!
//! The picture holds only the blocks in view, so the work depends on the size of the screen and not
//! on that of the maze.

mod cells;
mod glyphs;
mod markers;
mod minimap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::skin::Skin;
use super::{paint, rulers};
use crate::model::maze::{Grid, Position};
use crate::present::scene::MazePicture;
use crate::screen::app::camera::Camera;
use crate::search::{CellNames, Coordinates};
use crate::support::text::joined_with_dots;
pub use glyphs::{HIGH_COST_GLYPH, arrow, glyph, has_marks};

/// A picture of a maze, with where and in what colours to draw it.
#[derive(Clone, Copy)]
pub struct MazeView<'a> {
    pub camera: Camera,
    /// The picture of the camera's window.
    pub picture: &'a MazePicture,
    pub skin: Skin,
}

impl MazeView<'_> {
    /// Draws a pane round the maze. The first of `notes` that fits goes in the bottom border or, if
    /// a ruler is there, beside the title.
    pub fn draw_pane(
        self,
        buf: &mut Buffer,
        pane: Rect,
        title: &str,
        notes: &[String],
        border: Style,
    ) {
        paint::pane(buf, pane, title, border);
        // Two corners, and a space on each side of the note.
        let mut room = usize::from(pane.width).saturating_sub(4);
        let mut note_row = pane.bottom().saturating_sub(1);
        if rulers::uses_bottom_border(self.camera) {
            room = room.saturating_sub(title.width() + 3);
            note_row = pane.y;
        }
        if let Some(note) = notes.iter().find(|note| note.width() <= room) {
            let row = Rect {
                y: note_row,
                height: pane.height.min(1),
                ..pane
            };
            paint::border_note(buf, row, note, self.skin);
        }
    }

    pub fn draw_rulers(self, buf: &mut Buffer, names: CellNames) {
        rulers::draw(buf, self.camera, names, self.skin);
    }
}

/// Wordings, the longest first, of which part of `grid` is in view and at what scale. If every cell
/// is in view by itself, the only wording is empty.
pub fn view_notes(camera: Camera, grid: &Grid, coordinates: Coordinates) -> Vec<String> {
    let window = camera.window;
    let scale = if window.scale > 1 {
        format!("1:{}", window.scale)
    } else {
        String::new()
    };
    if camera.shows_all_of(grid) {
        return vec![scale];
    }
    let past_last = window.corner(window.columns, window.rows);
    let last_cell = Position::new(
        past_last.x.min(grid.width()).saturating_sub(1),
        past_last.y.min(grid.height()).saturating_sub(1),
    );
    let first = coordinates.in_grid(grid).format(window.origin);
    let last = coordinates.in_grid(grid).format(last_cell);
    let longest = format!("{first} to {last} · hjkl pan");
    [longest.as_str(), "hjkl pan", "part"]
        .into_iter()
        .map(|part| joined_with_dots([part, &scale]))
        .collect()
}
