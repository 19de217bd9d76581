//! A picture of a maze at any zoom, with its labels and cursor.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::skin::Skin;
use super::{paint, rulers};
use crate::model::maze::{Direction, FLOOR, Grid, Maze, Point, Position};
use crate::present::scene::{Look, Mark, Picture, Role, Tiles, Window};
use crate::screen::app::camera::{Camera, Zoom};
use crate::screen::app::chrome;
use crate::search::Coordinates;
use crate::search::Side;
use crate::support::text::{dotted, printable};

/// With more points than this in a far view, their labels would hide the maze.
const MOST_FAR_LABELS: usize = 26;

/// Nobody gets lost in a smaller maze, and a minimap would hide a good part of it.
const LEAST_MINIMAP_CELLS: u32 = 600;

/// The outline of the part in view, on a minimap.
const OUTLINE: Role = Role::Best;

pub const fn arrow(direction: Direction) -> char {
    ['↑', '←', '→', '↓', '↖', '↗', '↙', '↘'][direction as usize]
}

/// Stands for a cost whose digits have no room.
pub const DEAR: char = '$';

/// Whether a cell has room for a mark. In mono, half blocks give way to one.
pub fn has_marks(zoom: Zoom, skin: Skin) -> bool {
    zoom.scale() == 1 && (skin.is_mono() || !matches!(zoom, Zoom::HalfBlocks(_)))
}

/// The character in a cell. In mono every role has its own; with colour, most need none.
pub fn glyph(look: Look, skin: Skin) -> char {
    if let Some(mark) = look.mark {
        return match mark {
            Mark::Next => '▸',
            Mark::Added => '+',
            Mark::Improved => '*',
            Mark::Current => '●',
            Mark::Scanned => '~',
            Mark::JumpPoint => '■',
        };
    }
    let terrain =
        (look.terrain > FLOOR).then(|| char::from_digit(look.terrain.into(), 10).unwrap_or(DEAR));
    match look.role {
        Role::Mistake => '!',
        Role::Path(_) | Role::Best if !skin.is_mono() => {
            terrain.or(look.arrow.map(arrow)).unwrap_or(' ')
        }
        _ if !skin.is_mono() => terrain.unwrap_or(' '),
        Role::Path(_) => look.arrow.map_or('→', arrow),
        Role::Wall => '▒',
        Role::Floor if look.walls >= 96 => '░',
        Role::Floor => terrain.unwrap_or(' '),
        Role::Taken {
            side: Side::End, ..
        } => ',',
        Role::Taken { .. } | Role::Shared => '·',
        Role::Shaded(level) => char::from(b'a' + level / 26),
        Role::Alone => '×',
        Role::Frontier => 'o',
        Role::CutOff => '-',
        Role::TooHigh => '^',
        Role::Cursor => ' ',
        Role::Trail => ':',
        Role::Best => '=',
        Role::Start(_) => 'S',
        Role::End => 'E',
    }
}

#[derive(Clone, Copy)]
pub struct MazeView<'a> {
    pub camera: Camera,
    /// Of the camera's window.
    pub picture: &'a Picture,
    pub skin: Skin,
}

impl MazeView<'_> {
    pub fn cells(self, buf: &mut Buffer) {
        let Camera {
            zoom,
            window: Window { columns, rows, .. },
            area: maze,
            ..
        } = self.camera;
        let half_rows = zoom.block().1;
        // The rows of characters in which one row of cells ends and the next begins.
        for row in (0..rows).filter(|row| (row + 1) * half_rows % 2 == 1) {
            let y = maze.y + ((row + 1) * half_rows / 2) as u16;
            for column in 0..columns {
                let Some(upper) = self.picture.get(column, row) else {
                    continue;
                };
                let area = Rect {
                    y,
                    height: 1,
                    ..self.camera.block_area(column, row)
                };
                self.half_blocks(buf, area, upper, self.picture.get(column, row + 1));
            }
        }
        for row in (0..rows).filter(|_| half_rows > 1) {
            for column in 0..columns {
                let Some(look) = self.picture.get(column, row) else {
                    continue;
                };
                self.block(
                    buf,
                    self.camera.block_area(column, row),
                    look,
                    self.camera.window.corner(column, row),
                );
            }
        }
    }

    /// A pane round the maze. The first of `notes` that fits goes in its bottom border or, if the rulers are there,
    /// beside the title.
    pub fn pane(self, buf: &mut Buffer, pane: Rect, title: &str, notes: &[String], border: Style) {
        paint::pane(buf, pane, title, border);
        let is_on_top = rulers::fill_bottom_border(self.camera);
        let room = usize::from(pane.width)
            .saturating_sub(4 + if is_on_top { title.width() + 3 } else { 0 });
        if let Some(note) = notes.iter().find(|note| note.width() <= room) {
            let row = if is_on_top {
                pane.y
            } else {
                pane.bottom().saturating_sub(1)
            };
            paint::border_note(
                buf,
                Rect {
                    y: row,
                    height: pane.height.min(1),
                    ..pane
                },
                note,
                self.skin,
            );
        }
    }

    pub fn rulers(self, buf: &mut Buffer) {
        rulers::draw(buf, self.camera, self.skin);
    }

    fn half_blocks(self, buf: &mut Buffer, area: Rect, upper: Look, lower: Option<Look>) {
        let (symbol, style) = if self.skin.is_mono() {
            self.mono_halves(upper, lower.unwrap_or(Look::of(Role::Floor)))
        } else {
            let (upper, lower) = (
                self.skin.fill(upper),
                lower.map_or(Color::Reset, |look| self.skin.fill(look)),
            );
            // A plain background leaves no seams in terminals whose blocks do not fill the line.
            (
                if upper == lower { ' ' } else { '▀' },
                Style::new().fg(upper).bg(lower),
            )
        };
        for spot in area.positions() {
            if let Some(cell) = buf.cell_mut(spot) {
                cell.set_char(symbol).set_style(style);
            }
        }
    }

    /// Two cells in one character, with no colour. A mark wins over a wall, and a wall beside a taken cell is lit.
    fn mono_halves(self, upper: Look, lower: Look) -> (char, Style) {
        let salience = |look: &Look| match look.role {
            _ if look.mark.is_some_and(|mark| mark != Mark::Scanned) => 5,
            Role::Floor => 0,
            Role::Taken { .. } | Role::Shared | Role::Shaded(_) => 1,
            Role::Wall => 2,
            Role::Start(_) | Role::End | Role::Mistake => 6,
            _ if look.arrow.is_some() => 3,
            _ => 4,
        };
        let (fainter, stronger) = if salience(&upper) < salience(&lower) {
            (upper, lower)
        } else {
            (lower, upper)
        };
        let style = self.skin.cell(stronger, 0);
        let half = if upper.role == Role::Wall {
            '▀'
        } else {
            '▄'
        };
        match (stronger.role, fainter.role) {
            (Role::Wall, Role::Wall) => ('█', style),
            (Role::Wall, Role::Floor) => (half, style),
            (Role::Wall, _) => (half, Style::new()),
            _ => (glyph(stronger, self.skin), style),
        }
    }

    fn block(self, buf: &mut Buffer, area: Rect, look: Look, at: Position) {
        let (is_box, is_odd) = (
            self.camera.zoom == Zoom::Numbers && look.role != Role::Wall,
            (at.x + at.y) % 2 == 1,
        );
        // A faint chequer lets cells be counted.
        let tint = match look.role {
            _ if is_box && is_odd => 14,
            Role::Floor if is_odd && matches!(self.camera.zoom, Zoom::Blocks(_)) => 5,
            _ => 0,
        };
        // A box has places of its own for the arrow and the terrain.
        let look_in_box = Look {
            arrow: None,
            terrain: FLOOR,
            ..look
        };
        let glyph = glyph(
            if is_box && !self.skin.is_mono() {
                look_in_box
            } else {
                look
            },
            self.skin,
        );
        let style = self.skin.cell(look, tint);
        let middle = (
            if is_box {
                area.right() - 2
            } else {
                area.x + (area.width - 1) / 2
            },
            area.y + (area.height - 1) / 2,
        );
        for spot in area.positions() {
            let Some(cell) = buf.cell_mut(spot) else {
                continue;
            };
            let shows = look.role == Role::Wall || glyph == '░' || (spot.x, spot.y) == middle;
            cell.set_char(if shows { glyph } else { ' ' })
                .set_style(style);
            if is_box && self.skin.is_mono() && spot.x + 1 == area.right() {
                cell.set_char('│');
            } else if is_box && self.skin.is_mono() && spot.y + 1 == area.bottom() {
                cell.set_style(Style::new().underlined());
            }
        }
        // A column must be left over to part it from the next cell's, and a label would cover some of it.
        let cost = (glyph == DEAR && !is_box).then(|| look.terrain.to_string());
        if let Some(cost) = cost.filter(|cost| cost.len() < area.width.into())
            && !matches!(look.role, Role::Start(_) | Role::End)
        {
            let x = area.x + (area.width - cost.len() as u16) / 2;
            paint::line(
                buf,
                Rect::new(x, middle.1, area.right() - x, 1),
                Span::raw(cost),
            );
        }
    }

    pub fn maze_labels(self, buf: &mut Buffer, maze: &Maze) {
        self.labels(buf, maze.ends().iter().chain(maze.starts()));
    }

    /// Writes each point's label on its cell or, where a half block at the edge has room, beside it.
    pub fn labels<'p>(self, buf: &mut Buffer, points: impl Iterator<Item = &'p Point> + Clone) {
        let Camera {
            zoom,
            window,
            room,
            area: maze,
        } = self.camera;
        let halves = matches!(zoom, Zoom::HalfBlocks(_));
        if (halves || zoom.scale() > 1) && points.clone().nth(MOST_FAR_LABELS).is_some() {
            return;
        }
        for point in points {
            let Some((column, row)) = window.block_of(point.at) else {
                continue;
            };
            let Some(look) = self
                .picture
                .get(column, row)
                .filter(|look| matches!(look.role, Role::Start(_) | Role::End))
            else {
                continue;
            };
            let mut area = self.camera.block_area(column, row);
            let moves_out = halves && !self.skin.is_mono();
            if moves_out && area.x == maze.x && maze.x > room.x {
                area.x -= 1;
            } else if moves_out && area.right() == maze.right() && maze.right() < room.right() {
                area.x += 1;
            } else if zoom == Zoom::Numbers {
                area = Rect {
                    x: area.right() - 2,
                    y: area.y + 1,
                    width: 1,
                    height: 1,
                };
            }
            let label = Span::styled(
                initials(&point.label, area.width),
                self.skin.chip(look.role),
            );
            paint::line(
                buf,
                Rect {
                    y: area.y + (area.height - 1) / 2,
                    ..area
                },
                Line::from(label).centered(),
            );
        }
    }

    /// Marks the cell at `at` without hiding what it holds, as far as the zoom allows.
    pub fn cursor(self, buf: &mut Buffer, at: Position) {
        let Some((column, row)) = self.camera.window.block_of(at) else {
            return;
        };
        let (area, style) = (self.camera.block_area(column, row), self.skin.cursor());
        match self.camera.zoom {
            Zoom::HalfBlocks(_) if !self.skin.is_mono() => {
                let other = self
                    .picture
                    .get(column, row ^ 1)
                    .map_or(Color::Reset, |look| self.skin.fill(look));
                let half = Style::reset().fg(style.bg.unwrap_or_default()).bg(other);
                paint::line(
                    buf,
                    area,
                    Span::styled(if row % 2 == 0 { "▀" } else { "▄" }, half),
                );
            }
            _ => buf.set_style(area, style),
        }
    }

    /// A glyph on the cell at `at`, over whatever is there.
    pub fn stamp(self, buf: &mut Buffer, at: Position, glyph: char) {
        if let Some(area) = self.camera.area_of(at)
            && let Some(cell) = buf.cell_mut((area.right() - 1, area.bottom() - 1))
        {
            cell.set_char(glyph).set_style(self.skin.cursor());
        }
    }

    /// The whole maze in a corner, with the part in view marked. It needs colour, and room to spare.
    pub fn minimap(
        self,
        buf: &mut Buffer,
        grid: &Grid,
        paint_window: impl FnOnce(Window) -> Picture,
    ) {
        let Camera {
            room, window: view, ..
        } = self.camera;
        if self.camera.shows_all_of(grid)
            || grid.cell_count() < LEAST_MINIMAP_CELLS
            || room.width < 44
            || room.height < 14
            || self.skin.is_mono()
        {
            return;
        }
        let least = Window::fitting(grid, (room.width / 5).into(), (room.height / 2).into()).scale;
        let zoom = Zoom::HalfBlocks(Tiles::quick_scale(grid, least));
        let size = zoom.size_of(grid);
        let frame = Rect::new(
            room.right() - size.width - 2,
            room.bottom() - size.height - 2,
            size.width + 2,
            size.height + 2,
        );
        let camera = Camera::new(grid, zoom, Position::default(), chrome::inside(frame));
        let mut picture = paint_window(camera.window);
        let (near, far) = (
            view.origin,
            view.corner(view.columns.saturating_sub(1), view.rows.saturating_sub(1)),
        );
        (near.x..=far.x)
            .flat_map(|x| [near.y, far.y].map(|y| Position::new(x, y)))
            .for_each(|at| picture.mark(at, OUTLINE));
        (near.y..=far.y)
            .flat_map(|y| [near.x, far.x].map(|x| Position::new(x, y)))
            .for_each(|at| picture.mark(at, OUTLINE));
        paint::pane(buf, frame, "", self.skin.muted());
        MazeView {
            camera,
            picture: &picture,
            skin: self.skin,
        }
        .cells(buf);
    }
}

/// Which part of `grid` is in view, and at what scale, unless it is all there cell for cell; the longest wording first.
pub fn view_notes(camera: Camera, grid: &Grid, coordinates: Coordinates) -> Vec<String> {
    let window = camera.window;
    let far = window.corner(window.columns, window.rows);
    let last = Position::new(
        far.x.min(grid.width()).saturating_sub(1),
        far.y.min(grid.height()).saturating_sub(1),
    );
    let scale = if window.scale > 1 {
        format!("1:{}", window.scale)
    } else {
        String::new()
    };
    let [first, last] = [window.origin, last].map(|at| coordinates.written(at));
    let parts = match camera.shows_all_of(grid) {
        true => vec![String::new()],
        false => vec![
            format!("{first} to {last} · hjkl pan"),
            "hjkl pan".into(),
            "part".into(),
        ],
    };
    parts.iter().map(|part| dotted([part, &scale])).collect()
}

/// As much of the start of a label as fits in `columns`.
fn initials(label: &str, columns: u16) -> String {
    let mut used = 0;
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used <= usize::from(columns)
    };
    let initials: String = printable(label).graphemes(true).take_while(fits).collect();
    if initials.width() == 0 {
        "?".into()
    } else {
        initials
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::app::{Appearance, Charset, ColourDepth, Theme};

    #[test]
    fn in_mono_every_role_has_its_own_glyph() {
        use Role::*;
        let skin = Skin::new(Appearance {
            theme: Theme::Mono,
            charset: Charset::Unicode,
            depth: ColourDepth::Indexed,
        });
        let roles = [
            Wall,
            Floor,
            Taken {
                recency: 0,
                side: Side::Start,
            },
            Alone,
            Frontier,
            CutOff,
            Taken {
                recency: 0,
                side: Side::End,
            },
            Trail,
            Path(0),
            Best,
            Mistake,
            Start(0),
            End,
        ];
        let marks = [
            Mark::Next,
            Mark::Added,
            Mark::Improved,
            Mark::Current,
            Mark::Scanned,
            Mark::JumpPoint,
        ];
        let looks = roles
            .map(Look::of)
            .into_iter()
            .chain(marks.map(|mark| Look::marked(Frontier, mark)));
        let glyphs: std::collections::HashSet<char> = looks.map(|look| glyph(look, skin)).collect();
        assert_eq!(glyphs.len(), roles.len() + marks.len());
    }
}
