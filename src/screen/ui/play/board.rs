//! Draws the board, with the player, the player's trail, and a hint or the shortest way.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::roles::{PLAYER, SHORTEST};
use super::sprites;
use crate::classroom::game::{Game, GameOutcome};
use crate::model::maze::{Direction, Position};
use crate::present::scene::{MazePicture, Role};
use crate::screen::app::Context;
use crate::screen::app::camera::{Camera, Zoom};
use crate::screen::app::play::{Play, ReadyBoard};
use crate::screen::ui::maze_view::MazeView;
use crate::screen::ui::skin::Skin;
use crate::screen::ui::{paint, rulers};
use crate::search::Coordinates;

/// The width of the crash beside the board, which looks as thick as one row above or below it.
const FALL_COLUMNS: u16 = 2;

pub fn draw(
    buf: &mut Buffer,
    pane: Rect,
    play: &Play,
    board: &ReadyBoard,
    cx: &Context,
    skin: Skin,
) {
    let game = &board.game;
    let camera = play.camera(game, cx);
    draw_frame(buf, pane, play, game, camera, skin);
    draw_cells(buf, play, board, camera, cx, skin);
    if !rulers::uses_bottom_border(camera) {
        rulers::draw(
            buf,
            camera,
            Coordinates::Xy.in_grid(game.maze().grid()),
            skin,
        );
    }
    if game.outcome() == Some(GameOutcome::OffBoard) {
        draw_fall(buf, pane, camera, game, skin);
    }
}

fn draw_frame(buf: &mut Buffer, pane: Rect, play: &Play, game: &Game, camera: Camera, skin: Skin) {
    let border = if play.is_won() {
        skin.good()
    } else if play.is_over() {
        skin.warning()
    } else {
        skin.faint()
    };
    // A fall from the board may be drawn on the border, which therefore has no text.
    if game.outcome() == Some(GameOutcome::OffBoard) {
        paint::pane(buf, pane, "", border);
        return;
    }
    let grid = game.maze().grid();
    let title = format!("Board {}×{}", grid.width(), grid.height());
    paint::pane(buf, pane, &title, border);
    if !camera.shows_all_of(grid) {
        paint::footnote(buf, pane, "f whole board", skin);
    }
}

fn draw_cells(
    buf: &mut Buffer,
    play: &Play,
    board: &ReadyBoard,
    camera: Camera,
    cx: &Context,
    skin: Skin,
) {
    let game = &board.game;
    let mut picture = MazePicture::of_grid(game.maze().grid(), camera.window, board.tiles.as_ref());
    let has_sprites = matches!(camera.zoom, Zoom::Blocks(side) if side % 2 == 0);
    if has_sprites {
        let mut advice = picture.clone();
        mark_advice(&mut advice, play, game);
        mark_walk(&mut picture, game);
        let view = MazeView {
            camera,
            picture: &picture,
            skin,
        };
        sprites::draw(buf, view, &advice, cx.appearance);
    } else {
        // A small cell has room for one route only, and the player's goes on top.
        mark_advice(&mut picture, play, game);
        mark_walk(&mut picture, game);
        let view = MazeView {
            camera,
            picture: &picture,
            skin,
        };
        view.draw_cells(buf);
    }
}

/// Marks the shortest way once the game is over, and until then any hint.
fn mark_advice(picture: &mut MazePicture, play: &Play, game: &Game) {
    if play.is_over()
        && let Some(path) = game.shortest_path()
    {
        picture.draw_path(game.start(), path, SHORTEST, 0);
    } else if let Some(direction) = play.hint {
        let next_cell = game.last_open_cell().moved(direction, 1);
        picture.set_role_and_arrow(next_cell, SHORTEST, Some(direction));
    }
}

/// Marks the trail, the goals, and the player or the rock that the player hit.
fn mark_walk(picture: &mut MazePicture, game: &Game) {
    picture.draw_path(game.start(), game.moves(), Role::Trail, 0);
    for end in game.maze().ends() {
        picture.set_role(end.at, Role::End);
    }
    match game.outcome() {
        None | Some(GameOutcome::Won) => picture.set_role(game.last_open_cell(), PLAYER),
        Some(GameOutcome::Rock) => {
            let (x, y) = game.position();
            picture.set_role(Position::new(x as u32, y as u32), Role::Mistake);
        }
        Some(GameOutcome::OffBoard) => {}
    }
}

/// Draws the crash of a player who left the board, just past its edge.
fn draw_fall(buf: &mut Buffer, pane: Rect, camera: Camera, game: &Game, skin: Skin) {
    let Some(cell) = camera.area_of(game.last_open_cell()) else {
        return;
    };
    let Some(&(_, last_move)) = game.moves().runs().last() else {
        return;
    };
    let area = strip_beside(cell, last_move).intersection(pane);
    let crosses = Span::styled("X".repeat(area.width.into()), skin.chip(Role::Mistake));
    paint::lines(buf, area, std::iter::repeat(Line::from(crosses)));
}

/// The strip that touches `cell` on the side that `direction` leads to.
fn strip_beside(cell: Rect, direction: Direction) -> Rect {
    match direction {
        Direction::Up => Rect::new(cell.x, cell.y - 1, cell.width, 1),
        Direction::Down => Rect::new(cell.x, cell.bottom(), cell.width, 1),
        Direction::Left | Direction::UpLeft | Direction::DownLeft => {
            let width = cell.x.min(FALL_COLUMNS);
            Rect::new(cell.x - width, cell.y, width, cell.height)
        }
        Direction::Right | Direction::UpRight | Direction::DownRight => {
            Rect::new(cell.right(), cell.y, FALL_COLUMNS, cell.height)
        }
    }
}
