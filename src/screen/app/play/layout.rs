//! Where the parts of a game go.
//!
//! ```text
//! ╭ board ─────────╮╭ side ───╮     ╭ board ─────╮
//! │                ││         │     │            │
//! │                ││         │     ╰────────────╯
//! ╰────────────────╯╰─────────╯      beneath
//! ```

use ratatui::layout::Rect;

use super::Play;
use crate::classroom::game::Game;
use crate::screen::app::camera::{Camera, Zoom};
use crate::screen::app::chrome;
use crate::screen::app::context::Context;

/// The rows of a cell on a board that has all the room it could want.
const LARGEST_CELL: u16 = 6;

pub enum PlayLayout {
    Wide { board: Rect, side: Rect },
    Narrow { board: Rect, beneath: Rect },
}

impl PlayLayout {
    pub fn new(screen: Rect) -> Self {
        let [_, mut body, _] = chrome::split(screen);
        if screen.width < 70 || screen.height < 18 {
            let beneath = chrome::cut_bottom(&mut body, 3 + u16::from(screen.height >= 14));
            return Self::Narrow {
                board: body,
                beneath,
            };
        }
        let side = (screen.width / 3 + 8).min(60);
        Self::Wide {
            board: chrome::cut_left(&mut body, screen.width - side),
            side: body,
        }
    }

    pub fn board(&self) -> Rect {
        match *self {
            Self::Wide { board, .. } | Self::Narrow { board, .. } => board,
        }
    }
}

impl Play {
    /// Unless the user has zoomed: the largest cells at which the board fits, and if none do, a view that scrolls.
    pub fn camera(&self, game: &Game, cx: &Context) -> Camera {
        let (grid, room) = (
            game.maze().grid(),
            chrome::inside(PlayLayout::new(cx.screen).board()),
        );
        let fitting =
            (u32::from(room.width / 2) / grid.width()).min(u32::from(room.height) / grid.height());
        let usual = Zoom::Blocks(2 * (fitting as u16).clamp(1, LARGEST_CELL));
        let zoom = self
            .viewport
            .zoom
            .map_or(usual, |zoom| zoom.suited_to(grid, cx.appearance));
        Camera::new(grid, zoom, self.viewport.centre, room)
    }
}
