//! What is drawn over the cells of a maze: the labels of starts and ends, the cursor, and flags.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::MazeView;
use crate::model::maze::{Maze, Point, Position};
use crate::present::scene::Role;
use crate::screen::app::camera::Zoom;
use crate::screen::ui::paint;
use crate::support::text::printable;

/// With more points than this in a far view, their labels would hide the maze.
const MAX_FAR_LABELS: usize = 26;

impl MazeView<'_> {
    /// Labels the starts and the ends of `maze`.
    pub fn draw_maze_labels(self, buf: &mut Buffer, maze: &Maze) {
        self.draw_labels(buf, maze.ends().iter().chain(maze.starts()));
    }

    /// Labels each of `points` whose cell is drawn as a start or an end.
    pub fn draw_labels<'p>(
        self,
        buf: &mut Buffer,
        points: impl Iterator<Item = &'p Point> + Clone,
    ) {
        let zoom = self.camera.zoom;
        let is_far = matches!(zoom, Zoom::HalfBlocks(_)) || zoom.scale() > 1;
        if is_far && points.clone().nth(MAX_FAR_LABELS).is_some() {
            return;
        }
        for point in points {
            if let Some((column, row)) = self.camera.window.block_of(point.at)
                && let Some(look) = self.picture.get(column, row)
                && matches!(look.role, Role::Start(_) | Role::End)
            {
                let area = self.label_area(column, row);
                let text = label_prefix(&point.label, area.width);
                let label = Span::styled(text, self.skin.chip(look.role));
                paint::line(buf, area, Line::from(label).centered());
            }
        }
    }

    /// Where the label of a block goes.
    fn label_area(self, column: u32, row: u32) -> Rect {
        let mut area = self.camera.block_area(column, row);
        area.y += (area.height - 1) / 2;
        area.height = 1;
        match self.camera.zoom {
            // A label covers two half blocks, so at the maze's edge it moves out into the margin.
            Zoom::HalfBlocks(_) if !self.skin.is_mono() => {
                let maze = self.camera.area;
                let room = self.camera.room;
                if area.x == maze.x && maze.x > room.x {
                    area.x -= 1;
                } else if area.right() == maze.right() && maze.right() < room.right() {
                    area.x += 1;
                }
            }
            // A box has one character for its glyph, beside its numbers.
            Zoom::Numbers => {
                area.x = area.right() - 2;
                area.width = 1;
            }
            _ => {}
        }
        area
    }

    /// Marks the cell `at` without hiding what it holds, as far as the zoom allows.
    pub fn draw_cursor(self, buf: &mut Buffer, at: Position) {
        let Some((column, row)) = self.camera.window.block_of(at) else {
            return;
        };
        let area = self.camera.block_area(column, row);
        let cursor_style = self.skin.cursor();
        if self.skin.is_mono() || !matches!(self.camera.zoom, Zoom::HalfBlocks(_)) {
            buf.set_style(area, cursor_style);
            return;
        }
        // The cursor takes half of a character, and the other half keeps its colour.
        let (symbol, other_row) = if row % 2 == 0 {
            ("▀", row + 1)
        } else {
            ("▄", row - 1)
        };
        let other_look = self.picture.get(column, other_row);
        let style = Style::reset()
            .fg(cursor_style.bg.unwrap_or_default())
            .bg(other_look.map_or(Color::Reset, |look| self.skin.fill(look)));
        paint::line(buf, area, Span::styled(symbol, style));
    }

    /// Puts `glyph` in the bottom right corner of the cell `at`, over whatever is there.
    pub fn draw_flag(self, buf: &mut Buffer, at: Position, glyph: char) {
        if let Some(area) = self.camera.area_of(at)
            && let Some(cell) = buf.cell_mut((area.right() - 1, area.bottom() - 1))
        {
            cell.set_char(glyph).set_style(self.skin.cursor());
        }
    }
}

/// As much of the start of a label as fits in `columns`, or `?` if nothing does.
fn label_prefix(label: &str, columns: u16) -> String {
    let mut prefix = String::new();
    let mut used = 0;
    for grapheme in printable(label).graphemes(true) {
        used += grapheme.width();
        if used > usize::from(columns) {
            break;
        }
        prefix.push_str(grapheme);
    }
    if prefix.width() == 0 {
        "?".into()
    } else {
        prefix
    }
}
