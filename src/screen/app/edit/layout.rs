//! Where everything goes in the editor. The mouse and the drawing both use this layout.
//!
//! ```text
//! header                                 header
//! ┌ maze ─────────────┐┌ tools ──┐       ┌ maze ──────────────┐
//! │                   │└─────────┘       │                    │
//! │                   │┌ paths ──┐  or   └────────────────────┘
//! └───────────────────┘└─────────┘       ┌ tools ──┐┌ paths ──┐
//! legend                                 └─────────┘└─────────┘
//! messages                               legend, messages
//! footer                                 footer
//! ```

use ratatui::layout::{Position as ScreenPosition, Rect, Size};

use super::stroke::Tool;
use crate::model::maze::MAX_DIGIT;
use crate::screen::app::camera::{Camera, CellDetail};
use crate::screen::app::chrome::{self, cut_bottom, cut_left, cut_top};
use crate::screen::app::context::Context;
use crate::screen::app::viewport::{ViewedGrid, Viewport};
use crate::screen::editor::MazeEditor;

/// The width of the tools' pane when its buttons are packed closely.
const MIN_TOOLS_WIDTH: u16 = 21;
/// The width of the tools' pane when there is room between its buttons.
const FULL_TOOLS_WIDTH: u16 = 27;
const TOOLS_HEIGHT: u16 = 6;
/// The paths go beside the tools only if they get this many columns.
const MIN_PATHS_WIDTH: u16 = 16;
const MIN_PATHS_HEIGHT: u16 = 3;
const MESSAGE_ROWS: u16 = 2;
const MIN_SCREEN_HEIGHT_FOR_LEGEND: u16 = 16;
/// The columns or the rows that a pane's two borders take.
const BORDERS: u16 = 2;
/// The columns for the rulers, and as many again on the other side of the maze.
const RULER_MARGINS: u16 = 6;
const MAX_SWATCH_WIDTH: u16 = 3;

// The rows inside the tools' pane.
const BUTTON_ROW: usize = 0;
const SWATCH_ROW: usize = 2;
const BRUSH_NAME_ROW: usize = 3;

/// The parts of the editor's screen. A part for which there is no room is empty.
pub struct EditLayout {
    pub maze: Rect,
    pub camera: Camera,
    pub tools: Rect,
    pub paths: Rect,
    pub legend: Rect,
    pub messages: Rect,
}

/// The edited grid, as the viewport needs to know it.
pub(super) fn viewed_grid<'a>(editor: &'a MazeEditor, cx: &Context) -> ViewedGrid<'a> {
    ViewedGrid {
        grid: editor.grid(),
        appearance: cx.appearance,
        detail: CellDetail::Plain,
    }
}

impl EditLayout {
    /// Puts the tools beside the maze or below it, whichever lets the maze be drawn larger.
    pub(super) fn new(screen: Rect, viewport: &Viewport, viewed: ViewedGrid<'_>) -> Self {
        let [_, mut body, _] = chrome::split(screen);
        let messages = cut_bottom(&mut body, MESSAGE_ROWS);

        let has_room_below = body.height >= 3 * TOOLS_HEIGHT;
        let rows_below = if has_room_below { TOOLS_HEIGHT } else { 0 };
        let room_if_beside = inside_size(body.width.saturating_sub(MIN_TOOLS_WIDTH), body.height);
        let room_if_below = inside_size(body.width, body.height - rows_below);
        let zoom_if_beside = viewport.zoom_for(viewed, room_if_beside);
        let zoom_if_below = viewport.zoom_for(viewed, room_if_below);
        let is_narrow = body.width < 2 * FULL_TOOLS_WIDTH;
        let is_larger_if_below = zoom_if_below.magnification() > zoom_if_beside.magnification();
        let tools_go_below = is_narrow || (has_room_below && is_larger_if_below);
        let (zoom, room) = if tools_go_below {
            (zoom_if_below, room_if_below)
        } else {
            (zoom_if_beside, room_if_beside)
        };

        // The legend gives up its row to a maze that only just fits.
        let maze_size = zoom.size_of(viewed.grid);
        let has_legend =
            room.height != maze_size.height && screen.height >= MIN_SCREEN_HEIGHT_FOR_LEGEND;
        let legend = cut_bottom(&mut body, if has_legend { 1 } else { 0 });

        let panes = if tools_go_below {
            EditPanes::with_tools_below(body, rows_below)
        } else {
            EditPanes::with_tools_beside(body, maze_size.width)
        };
        let paths = if panes.paths.height < MIN_PATHS_HEIGHT {
            Rect::ZERO
        } else {
            panes.paths
        };
        let maze_room = chrome::inside(panes.maze);
        Self {
            maze: panes.maze,
            camera: Camera::new(viewed.grid, zoom, viewport.centre, maze_room),
            tools: panes.tools,
            paths,
            legend,
            messages,
        }
    }

    /// Each tool, and the area of its button.
    pub fn tool_buttons(&self) -> impl Iterator<Item = (Tool, Rect)> {
        let mut row = self.tools_row(BUTTON_ROW);
        let padding = if self.has_narrow_tools() { 1 } else { 2 };
        Tool::ALL.into_iter().map(move |tool| {
            let width = tool.name().len() as u16 + padding;
            (tool, cut_left(&mut row, width))
        })
    }

    /// Each brush that a digit key selects, and the area of its swatch.
    pub fn swatches(&self) -> impl Iterator<Item = (u8, Rect)> {
        let mut row = self.tools_row(SWATCH_ROW);
        let count = u16::from(MAX_DIGIT) + 1;
        let width = ((row.width + 1) / count).min(MAX_SWATCH_WIDTH);
        (0..=MAX_DIGIT).map(move |brush| (brush, cut_left(&mut row, width)))
    }

    /// The row under the swatches, which names the selected brush.
    pub fn brush_name_row(&self) -> Rect {
        self.tools_row(BRUSH_NAME_ROW)
    }

    pub(super) fn tool_at(&self, pointer: ScreenPosition) -> Option<Tool> {
        let (tool, _) = self
            .tool_buttons()
            .find(|(_, area)| area.contains(pointer))?;
        Some(tool)
    }

    pub(super) fn brush_at(&self, pointer: ScreenPosition) -> Option<u8> {
        let (brush, _) = self.swatches().find(|(_, area)| area.contains(pointer))?;
        Some(brush)
    }

    fn has_narrow_tools(&self) -> bool {
        self.tools.width < FULL_TOOLS_WIDTH
    }

    fn tools_row(&self, index: usize) -> Rect {
        let area = if self.has_narrow_tools() {
            chrome::inside(self.tools)
        } else {
            chrome::text_area(self.tools)
        };
        area.rows().nth(index).unwrap_or_default()
    }
}

/// The three panes that share the middle of the screen.
struct EditPanes {
    maze: Rect,
    tools: Rect,
    paths: Rect,
}

impl EditPanes {
    fn with_tools_below(mut body: Rect, rows_below: u16) -> Self {
        let mut below = cut_bottom(&mut body, rows_below);
        let tools = if below.width >= FULL_TOOLS_WIDTH + MIN_PATHS_WIDTH {
            cut_left(&mut below, FULL_TOOLS_WIDTH)
        } else {
            cut_top(&mut below, TOOLS_HEIGHT)
        };
        Self {
            maze: body,
            tools,
            paths: below,
        }
    }

    /// The tools get the columns that a maze `maze_width` wide can spare, within their limits.
    fn with_tools_beside(mut body: Rect, maze_width: u16) -> Self {
        let wanted_by_maze = maze_width.saturating_add(BORDERS + RULER_MARGINS);
        let spare = body.width.saturating_sub(wanted_by_maze);
        let maze_pane_width = body.width - spare.clamp(MIN_TOOLS_WIDTH, FULL_TOOLS_WIDTH);
        let maze = cut_left(&mut body, maze_pane_width);
        let tools = cut_top(&mut body, TOOLS_HEIGHT);
        Self {
            maze,
            tools,
            paths: body,
        }
    }
}

/// The size inside the border of a pane of this size.
fn inside_size(width: u16, height: u16) -> Size {
    Size::new(
        width.saturating_sub(BORDERS),
        height.saturating_sub(BORDERS),
    )
}
