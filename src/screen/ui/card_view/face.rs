//! Draws the face of a card: a board of tiles, or the values of the variables.
//!
//! The larger scales are painted in pixels, of which a character has two, one above the other.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::digits::{self, DIGIT_HEIGHT};
use crate::present::scene::{FaceTile, Look, Role};
use crate::screen::app::cards::{CardScale, PlacedCard, tile_widths};
use crate::screen::app::chrome::{cut_bottom, cut_left};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::support::text::clipped;

/// Tiles that touch are told apart by this much tint on every other one, out of 255.
const CHEQUER_TINT: u8 = 26;
/// The tiles of a dropped state have this much more, to stand out from the background.
const DROPPED_TINT: u8 = 22;

/// Where the tiles of a face lie, in pixels.
struct TileMetrics {
    top: u16,
    height: u16,
    gap: u16,
}

/// A medium tile begins half way down a row, which puts its number in its middle.
const MEDIUM: TileMetrics = TileMetrics {
    top: 1,
    height: 4,
    gap: 0,
};
const LARGE: TileMetrics = TileMetrics {
    top: 1,
    height: 7,
    gap: 1,
};

/// Draws the part of the face that lies within `room`.
pub fn draw(buf: &mut Buffer, placed: &PlacedCard, room: Rect, skin: Skin) {
    let painter = FacePainter { placed, room, skin };
    match placed.scale {
        CardScale::Tiny | CardScale::Small if placed.card.face.is_board() => painter.draw_rows(buf),
        CardScale::Tiny | CardScale::Small => painter.draw_written_values(buf),
        CardScale::Medium => painter.draw_in_pixels(buf, &MEDIUM),
        CardScale::Large => painter.draw_in_pixels(buf, &LARGE),
    }
}

#[derive(Clone, Copy)]
struct FacePainter<'a> {
    placed: &'a PlacedCard,
    room: Rect,
    skin: Skin,
}

impl FacePainter<'_> {
    /// The style of a tile. `is_tinted` is true of every other tile.
    fn style(self, tile: &FaceTile, is_tinted: bool) -> Style {
        let role = self.placed.card.look.role;
        let is_dropped = role == Role::Floor;
        let tint = if is_tinted { CHEQUER_TINT } else { 0 };
        if self.skin.is_mono() {
            return match tile.number {
                Some(_) if is_dropped => Style::new().dim(),
                Some(_) if tile.has_changed => Style::new().bold().underlined(),
                Some(_) => Style::new().reversed(),
                None => Style::new(),
            };
        }
        match tile.number {
            None => self.skin.chip(Role::Floor),
            Some(_) if is_dropped && tile.has_changed => self.skin.chip(Role::Wall).not_bold(),
            Some(_) if is_dropped => {
                let style = self.skin.cell(Look::of(role), tint + DROPPED_TINT);
                style.patch(self.skin.muted())
            }
            Some(_) if tile.has_changed => self.skin.chip(Role::Best),
            // The tint must not turn the digits from light to dark.
            Some(_) => Style {
                fg: self.skin.chip(role).fg,
                ..self.skin.cell(Look::of(role), tint).bold()
            },
        }
    }

    fn write(self, buf: &mut Buffer, row: Rect, line: Line<'_>) {
        paint::line(buf, row.intersection(self.room), line);
    }

    /// A board with a row of characters for each row of tiles.
    fn draw_rows(self, buf: &mut Buffer) {
        let face = &self.placed.card.face;
        let widths = tile_widths(face, self.placed.scale);
        let rows = face.tiles.chunks(face.columns.max(1)).enumerate();
        for ((row, tiles), area) in rows.zip(self.placed.face_area().rows()) {
            let mut line = Line::default();
            for (column, tile) in tiles.iter().enumerate() {
                let number = match tile.number {
                    Some(number) => number.to_string(),
                    None if self.skin.is_mono() => "_".to_owned(),
                    None => String::new(),
                };
                let width = usize::from(widths[column] - 1);
                let style = self.style(tile, (row + column) % 2 == 1);
                line.push_span(Span::styled(format!("{number:>width$} "), style));
            }
            self.write(buf, area, line);
        }
    }

    /// The values as a sentence writes them, such as `(0,3)`.
    fn draw_written_values(self, buf: &mut Buffer) {
        let unchanged = FaceTile {
            number: Some(0),
            has_changed: false,
        };
        let mut line = Line::default();
        let style = self.style(&unchanged, false);
        for (index, tile) in self.placed.card.face.tiles.iter().enumerate() {
            line.push_span(Span::styled(if index == 0 { "(" } else { "," }, style));
            line.push_span(Span::styled(tile.number.unwrap_or(0).to_string(), style));
        }
        line.push_span(Span::styled(")", style));
        self.write(buf, self.placed.face_area(), line);
    }

    fn draw_in_pixels(self, buf: &mut Buffer, metrics: &TileMetrics) {
        let face = &self.placed.card.face;
        let widths = tile_widths(face, self.placed.scale);
        let mut area = self.placed.face_area();
        if !face.is_board() {
            let mut names = cut_bottom(&mut area, 1);
            for (name, &width) in face.variables.iter().zip(&widths) {
                let line = Line::styled(clipped(name, width.into()), self.skin.muted());
                self.write(buf, cut_left(&mut names, width), line.centered());
                cut_left(&mut names, metrics.gap);
            }
        }

        let mut pixels = Pixels::new(area);
        let mut numbers = Vec::new();
        for (index, tile) in face.tiles.iter().enumerate() {
            let row = (index / face.columns) as u16;
            let column = index % face.columns;
            let left: u16 = widths[..column].iter().map(|w| w + metrics.gap).sum();
            let top = metrics.top + row * (metrics.height + metrics.gap);
            let bounds = Rect::new(left, top, widths[column], metrics.height);
            let is_tinted = metrics.gap == 0 && (usize::from(row) + column) % 2 == 1;
            let style = self.style(tile, is_tinted);
            pixels.fill(bounds, style.bg, |_, _| true);

            let number = tile.number.map(|n| n.to_string()).unwrap_or_default();
            if self.placed.scale == CardScale::Large {
                let width = digits::width_of(&number);
                let text = paint::centred(bounds, width, DIGIT_HEIGHT);
                pixels.fill(text, style.fg, |x, y| digits::is_set(&number, x, y));
            } else {
                let middle = Rect::new(area.x + left, area.y + top.div_ceil(2), bounds.width, 1);
                numbers.push((middle, Line::styled(number, style).centered()));
            }
        }
        pixels.draw(buf, self.room);
        for (middle, number) in numbers {
            self.write(buf, middle, number);
        }
    }
}

/// The colours of the half blocks of an area. A pixel with none shows the terminal's background.
struct Pixels {
    area: Rect,
    colours: Vec<Option<Color>>,
}

impl Pixels {
    fn new(area: Rect) -> Self {
        let colours = vec![None; 2 * area.area() as usize];
        Self { area, colours }
    }

    fn index(&self, x: u16, y: u16) -> usize {
        usize::from(y) * usize::from(self.area.width) + usize::from(x)
    }

    /// Colours the pixels of `bounds` that `is_set` picks by their column and row within it.
    fn fill(&mut self, bounds: Rect, colour: Option<Color>, is_set: impl Fn(u16, u16) -> bool) {
        for at in bounds.positions() {
            let index = self.index(at.x, at.y);
            if is_set(at.x - bounds.x, at.y - bounds.y)
                && let Some(pixel) = self.colours.get_mut(index)
            {
                *pixel = colour;
            }
        }
    }

    fn draw(&self, buf: &mut Buffer, room: Rect) {
        for at in self.area.intersection(room).positions() {
            let x = at.x - self.area.x;
            let y = 2 * (at.y - self.area.y);
            let upper = self.colours[self.index(x, y)];
            let lower = self.colours[self.index(x, y + 1)];
            let Some(cell) = buf.cell_mut(at) else {
                continue;
            };
            match (upper, lower) {
                (None, None) => cell,
                (Some(upper), Some(lower)) if upper == lower => cell.set_char(' ').set_bg(upper),
                (Some(upper), Some(lower)) => cell.set_char('▀').set_fg(upper).set_bg(lower),
                (Some(upper), None) => cell.set_char('▀').set_fg(upper),
                (None, Some(lower)) => cell.set_char('▄').set_fg(lower),
            };
        }
    }
}
