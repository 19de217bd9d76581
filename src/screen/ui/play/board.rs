//! The board, with the trail, the player and, at the end, the shortest way.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::sprites;
use crate::classroom::game::{Game, Outcome};
use crate::model::maze::Position;
use crate::present::scene::{Picture, Role};
use crate::screen::app::Context;
use crate::screen::app::camera::{Camera, Zoom};
use crate::screen::app::play::{Play, Round};
use crate::screen::ui::maze_view::MazeView;
use crate::screen::ui::skin::Skin;
use crate::screen::ui::{paint, rulers};

/// The brightest role, which in mono is the text game's `o`.
pub const PLAYER: Role = Role::Frontier;
pub const SHORTEST: Role = Role::Path(0);

pub fn draw(buf: &mut Buffer, pane: Rect, play: &Play, round: &Round, cx: &Context, skin: Skin) {
    let game = &round.game;
    let (camera, grid) = (play.camera(game, cx), game.maze().grid());
    let border = match (play.is_won(), play.is_over()) {
        (true, _) => skin.good(),
        (_, true) => skin.warning(),
        _ => skin.faint(),
    };
    // A fall from the board may be drawn on the border.
    let has_fallen = game.outcome() == Some(Outcome::OffBoard);
    let title = if has_fallen {
        String::new()
    } else {
        format!("Board {}×{}", grid.width(), grid.height())
    };
    paint::pane(buf, pane, &title, border);
    paint::footnote(
        buf,
        pane,
        if camera.shows_all_of(grid) || has_fallen {
            ""
        } else {
            "f whole board"
        },
        skin,
    );

    let mut picture = Picture::of_grid(grid, camera.window, round.tiles.as_ref());
    if matches!(camera.zoom, Zoom::Blocks(side) if side % 2 == 0) {
        let mut advice = picture.clone();
        mark_advice(&mut advice, play, game);
        mark_walk(&mut picture, game);
        sprites::draw(
            buf,
            MazeView {
                camera,
                picture: &picture,
                skin,
            },
            &advice,
            cx.appearance,
        );
    } else {
        // A small cell has room for one route only, and the player's goes on top.
        mark_advice(&mut picture, play, game);
        mark_walk(&mut picture, game);
        MazeView {
            camera,
            picture: &picture,
            skin,
        }
        .cells(buf);
    }
    if !rulers::fill_bottom_border(camera) {
        rulers::draw(buf, camera, skin);
    }
    if has_fallen {
        fall(buf, pane, camera, game, skin);
    }
}

fn mark_advice(picture: &mut Picture, play: &Play, game: &Game) {
    if let Some(path) = game.shortest().filter(|_| play.is_over()) {
        picture.trace(game.start(), path, SHORTEST, 0);
    } else if let Some(direction) = play.hint {
        picture.mark_with(
            game.footing().moved(direction, 1),
            SHORTEST,
            Some(direction),
        );
    }
}

fn mark_walk(picture: &mut Picture, game: &Game) {
    picture.trace(game.start(), game.moves(), Role::Trail, 0);
    game.maze()
        .ends()
        .iter()
        .for_each(|end| picture.mark(end.at, Role::End));
    let (x, y) = game.position();
    match game.outcome() {
        None | Some(Outcome::Won) => picture.mark(game.footing(), PLAYER),
        Some(Outcome::Rock) => picture.mark(Position::new(x as u32, y as u32), Role::Mistake),
        Some(Outcome::OffBoard) => {}
    }
}

/// The crash of a player who left the board, just past its edge.
fn fall(buf: &mut Buffer, pane: Rect, camera: Camera, game: &Game, skin: Skin) {
    let (Some(cell), Some((_, direction))) =
        (camera.area_of(game.footing()), game.moves().runs().last())
    else {
        return;
    };
    let area = match direction.delta() {
        (0, ..0) => Rect {
            y: cell.y - 1,
            height: 1,
            ..cell
        },
        (0, _) => Rect {
            y: cell.bottom(),
            height: 1,
            ..cell
        },
        (..0, _) => Rect {
            x: cell.x.saturating_sub(2),
            width: cell.x.min(2),
            ..cell
        },
        _ => Rect {
            x: cell.right(),
            width: 2,
            ..cell
        },
    }
    .intersection(pane);
    let row = Line::from(Span::styled(
        "X".repeat(area.width.into()),
        skin.chip(Role::Mistake),
    ));
    paint::lines(buf, area, std::iter::repeat(row));
}
