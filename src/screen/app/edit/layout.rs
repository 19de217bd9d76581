//! Where everything goes in the editor. The mouse and the drawing both ask here.
//!
//! ```text
//! header
//! ┌ maze ─────────────┐┌ tools ──┐
//! │                   │└─────────┘
//! │                   │┌ paths ──┐
//! └───────────────────┘└─────────┘
//! legend
//! words
//! footer
//! ```

use ratatui::layout::{Rect, Size};

use super::{Edit, Tool, subject};
use crate::model::maze::MAX_DIGIT;
use crate::screen::app::camera::Camera;
use crate::screen::app::chrome::{self, cut_bottom, cut_left, cut_top};
use crate::screen::app::context::Context;
use crate::screen::editor::Editor;

/// The tools side by side with their border: at the least, and with room between them.
const NARROWEST_SIDE: u16 = 21;
const SIDE: u16 = 27;
const TOOL_ROWS: u16 = 6;
/// For the rulers, and as many on the other side.
const MARGINS: u16 = 6;

/// A part for which there is no room is empty.
pub struct EditLayout {
    pub maze: Rect,
    pub camera: Camera,
    pub tools: Rect,
    pub paths: Rect,
    pub legend: Rect,
    pub words: Rect,
}

impl Edit {
    pub fn layout(&self, editor: &Editor, cx: &Context) -> EditLayout {
        let [_, mut body, _] = chrome::split(cx.screen);
        let words = cut_bottom(&mut body, 2);
        let subject = subject(editor, cx);
        let zoom_in = |width: u16, height: u16| {
            self.viewport.zoom_in(
                subject,
                Size::new(width.saturating_sub(2), height.saturating_sub(2)),
            )
        };
        // The maze gets its largest zoom beside the narrowest tools or above them, and the rest what is left.
        let rows_below = if body.height >= 3 * TOOL_ROWS {
            TOOL_ROWS
        } else {
            0
        };
        let beside = zoom_in(body.width.saturating_sub(NARROWEST_SIDE), body.height);
        let above = zoom_in(body.width, body.height - rows_below);
        let is_above = body.width < 2 * SIDE
            || rows_below > 0 && above.magnification() > beside.magnification();
        let zoom = if is_above { above } else { beside };
        let needed = zoom.size_of(editor.grid());
        let spare_rows = (body.height - if is_above { rows_below } else { 0 }).saturating_sub(2);
        let legend = cut_bottom(
            &mut body,
            u16::from(spare_rows != needed.height && cx.screen.height >= 16),
        );
        let (maze, tools) = if is_above {
            let mut side = cut_bottom(&mut body, rows_below);
            let tools = if side.width >= SIDE + 16 {
                cut_left(&mut side, SIDE)
            } else {
                cut_top(&mut side, TOOL_ROWS)
            };
            (std::mem::replace(&mut body, side), tools)
        } else {
            let spare = body
                .width
                .saturating_sub(needed.width.saturating_add(2 + MARGINS));
            let width = body.width - spare.clamp(NARROWEST_SIDE, SIDE);
            (cut_left(&mut body, width), cut_top(&mut body, TOOL_ROWS))
        };
        let camera = Camera::new(
            editor.grid(),
            zoom,
            self.viewport.centre,
            chrome::inside(maze),
        );
        EditLayout {
            maze,
            camera,
            tools,
            paths: if body.height < 3 { Rect::ZERO } else { body },
            legend,
            words,
        }
    }
}

impl EditLayout {
    pub fn tool_buttons(&self) -> impl Iterator<Item = (Tool, Rect)> {
        let mut row = self.tool_row(0);
        let padding = if self.tools.width < SIDE { 1 } else { 2 };
        Tool::ALL
            .into_iter()
            .map(move |tool| (tool, cut_left(&mut row, tool.name().len() as u16 + padding)))
    }

    pub fn swatches(&self) -> impl Iterator<Item = (u8, Rect)> {
        let mut row = self.tool_row(2);
        let width = ((row.width + 1) / 10).min(3);
        (0..=MAX_DIGIT).map(move |brush| (brush, cut_left(&mut row, width)))
    }

    pub fn tool_row(&self, index: usize) -> Rect {
        let area = if self.tools.width < SIDE {
            chrome::inside(self.tools)
        } else {
            chrome::text_area(self.tools)
        };
        area.rows().nth(index).unwrap_or_default()
    }
}
