//! Fills the cells of a maze, with whole characters or with half blocks.
//!
//! The character `▀` shows two cells, one in its foreground colour and one in its background. This
//! code runs for every character of every frame, so it must not allocate for an ordinary cell.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as ScreenPosition, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::MazeView;
use super::glyphs::{HIGH_COST_GLYPH, PARTLY_WALL_GLYPH, glyph};
use crate::model::maze::{FLOOR, Position};
use crate::present::scene::{Look, Role, StepMark};
use crate::screen::app::camera::Zoom;
use crate::screen::ui::paint;

// Every other cell is tinted, out of 255, so that cells can be counted as on a chessboard.
const NUMBER_BOX_TINT: u8 = 14;
const FLOOR_TINT: u8 = 5;

/// Which of two cells that share a character is shown when there is no colour. The later one wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Prominence {
    Floor,
    Taken,
    Wall,
    OnPath,
    OtherRole,
    Marked,
    PointOrMistake,
}

impl Prominence {
    fn of(look: Look) -> Self {
        if look.mark.is_some_and(|mark| mark != StepMark::Scanned) {
            return Self::Marked;
        }
        match look.role {
            Role::Floor => Self::Floor,
            Role::Taken { .. } | Role::Shared | Role::Shaded(_) => Self::Taken,
            Role::Wall => Self::Wall,
            Role::Start(_) | Role::End | Role::Mistake => Self::PointOrMistake,
            _ if look.arrow.is_some() => Self::OnPath,
            _ => Self::OtherRole,
        }
    }
}

impl MazeView<'_> {
    /// Draws every block in view.
    pub fn draw_cells(self, buf: &mut Buffer) {
        let half_rows = self.camera.zoom.block_size().half_rows;
        for row in 0..self.camera.window.rows {
            let bottom_in_half_rows = (row + 1) * half_rows;
            if bottom_in_half_rows % 2 == 1 {
                let y = self.camera.area.y + (bottom_in_half_rows / 2) as u16;
                self.draw_shared_row(buf, row, y);
            }
            if half_rows > 1 {
                self.draw_whole_rows(buf, row);
            }
        }
    }

    /// Draws the screen's row `y`, where the blocks of `row` end and those of the next row begin.
    fn draw_shared_row(self, buf: &mut Buffer, row: u32, y: u16) {
        for column in 0..self.camera.window.columns {
            let Some(upper) = self.picture.get(column, row) else {
                continue;
            };
            let lower = self.picture.get(column, row + 1);
            let (symbol, style) = if self.skin.is_mono() {
                self.mono_half_blocks(upper, lower.unwrap_or(Look::of(Role::Floor)))
            } else {
                self.colour_half_blocks(upper, lower)
            };
            let area = Rect {
                y,
                height: 1,
                ..self.camera.block_area(column, row)
            };
            for position in area.positions() {
                if let Some(cell) = buf.cell_mut(position) {
                    cell.set_char(symbol).set_style(style);
                }
            }
        }
    }

    fn colour_half_blocks(self, upper: Look, lower: Option<Look>) -> (char, Style) {
        let upper = self.skin.fill(upper);
        let lower = lower.map_or(Color::Reset, |look| self.skin.fill(look));
        // A plain background leaves no seams in terminals whose blocks do not fill the line.
        let symbol = if upper == lower { ' ' } else { '▀' };
        (symbol, Style::new().fg(upper).bg(lower))
    }

    /// Shows two cells in one character with no colour. Walls keep their shape, and are brighter
    /// beside a taken cell. Anything more prominent than a wall takes the whole character.
    fn mono_half_blocks(self, upper: Look, lower: Look) -> (char, Style) {
        let (hidden, shown) = if Prominence::of(upper) < Prominence::of(lower) {
            (upper, lower)
        } else {
            (lower, upper)
        };
        let style = self.skin.cell(shown, 0);
        let half_wall = if upper.role == Role::Wall {
            '▀'
        } else {
            '▄'
        };
        match (shown.role, hidden.role) {
            (Role::Wall, Role::Wall) => ('█', style),
            (Role::Wall, Role::Floor) => (half_wall, style),
            (Role::Wall, _) => (half_wall, Style::new()),
            _ => (glyph(shown, self.skin), style),
        }
    }

    /// Draws the characters that the blocks of `row` have to themselves.
    fn draw_whole_rows(self, buf: &mut Buffer, row: u32) {
        for column in 0..self.camera.window.columns {
            let Some(look) = self.picture.get(column, row) else {
                continue;
            };
            let area = self.camera.block_area(column, row);
            let at = self.camera.window.corner(column, row);
            if self.camera.zoom == Zoom::Numbers && look.role != Role::Wall {
                self.draw_number_box(buf, area, look, at);
            } else {
                self.draw_block(buf, area, look, at);
            }
        }
    }

    fn draw_block(self, buf: &mut Buffer, area: Rect, look: Look, at: Position) {
        let is_tinted = look.role == Role::Floor
            && is_odd_cell(at)
            && matches!(self.camera.zoom, Zoom::Blocks(_));
        let style = self.skin.cell(look, if is_tinted { FLOOR_TINT } else { 0 });
        let symbol = glyph(look, self.skin);
        let middle = ScreenPosition::new(area.x + (area.width - 1) / 2, middle_row(area));
        fill_block(buf, area, look, symbol, middle, style);

        // A point's label would cover some of the digits.
        if symbol == HIGH_COST_GLYPH && !matches!(look.role, Role::Start(_) | Role::End) {
            draw_cost_digits(buf, area, look.terrain);
        }
    }

    /// Draws the background and the glyph of a box. The screen that has the numbers adds those.
    fn draw_number_box(self, buf: &mut Buffer, area: Rect, look: Look, at: Position) {
        let tint = if is_odd_cell(at) { NUMBER_BOX_TINT } else { 0 };
        let style = self.skin.cell(look, tint);
        let glyph_position = ScreenPosition::new(area.right() - 2, middle_row(area));
        if self.skin.is_mono() {
            let symbol = glyph(look, self.skin);
            fill_block(buf, area, look, symbol, glyph_position, style);
            draw_box_edges(buf, area);
        } else {
            // A box has places of its own for the arrow and the cost.
            let bare_look = Look {
                arrow: None,
                terrain: FLOOR,
                ..look
            };
            let symbol = glyph(bare_look, self.skin);
            fill_block(buf, area, look, symbol, glyph_position, style);
        }
    }
}

fn is_odd_cell(at: Position) -> bool {
    (at.x + at.y) % 2 == 1
}

fn middle_row(area: Rect) -> u16 {
    area.y + (area.height - 1) / 2
}

/// Styles `area`, and puts `symbol` at `glyph_position`. A wall's symbol covers the whole area.
#[inline]
fn fill_block(
    buf: &mut Buffer,
    area: Rect,
    look: Look,
    symbol: char,
    glyph_position: ScreenPosition,
    style: Style,
) {
    let covers_area = look.role == Role::Wall || symbol == PARTLY_WALL_GLYPH;
    for position in area.positions() {
        if let Some(cell) = buf.cell_mut(position) {
            let has_symbol = covers_area || position == glyph_position;
            cell.set_char(if has_symbol { symbol } else { ' ' })
                .set_style(style);
        }
    }
}

/// Draws the right and bottom edges of a box, which has no tint to set it apart without colour.
fn draw_box_edges(buf: &mut Buffer, area: Rect) {
    let last_column = area.right() - 1;
    let last_row = area.bottom() - 1;
    for y in area.top()..area.bottom() {
        if let Some(cell) = buf.cell_mut((last_column, y)) {
            cell.set_char('│');
        }
    }
    for x in area.left()..last_column {
        if let Some(cell) = buf.cell_mut((x, last_row)) {
            cell.set_style(Style::new().underlined());
        }
    }
}

/// Writes a cost of several digits, if that leaves a column to part it from the next cell's.
fn draw_cost_digits(buf: &mut Buffer, area: Rect, cost: u8) {
    let digits = cost.to_string();
    if digits.len() < area.width.into() {
        let x = area.x + (area.width - digits.len() as u16) / 2;
        let row = Rect::new(x, middle_row(area), area.right() - x, 1);
        paint::line(buf, row, Span::raw(digits));
    }
}
