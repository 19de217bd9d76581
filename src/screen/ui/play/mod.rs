//! Draws the Pathfinder screen. `app::play::layout` has a sketch of it.
//!
//! `board` draws the board, with `sprites` for its cells when they are large. `status` draws the
//! text beside or beneath the board, with `routes` for the lists of moves.

mod board;
mod roles;
mod routes;
mod sprites;
mod status;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::skin::Skin;
use super::{bars, paint};
use crate::screen::app::Context;
use crate::screen::app::play::{BoardSource, Play, PlayLayout};
use crate::support::text::clipped;

/// The columns of the header that the game's name and the gaps take.
const HEADER_OVERHEAD: usize = 17;

pub fn draw(buf: &mut Buffer, play: &Play, cx: &Context, skin: Skin) {
    let layout = PlayLayout::new(cx.screen);
    draw_header(buf, play, cx, skin);
    let Some(board) = &play.board else {
        paint::pane(buf, layout.board(), "Board", skin.faint());
        let waiting = Line::styled("Setting out the board…", skin.muted()).centered();
        paint::line(buf, paint::centred(layout.board(), 30, 1), waiting);
        return;
    };
    board::draw(buf, layout.board(), play, board, cx, skin);
    match layout {
        PlayLayout::Wide { side, .. } => status::draw_panes(buf, side, play, &board.game, cx, skin),
        PlayLayout::Narrow { beneath, .. } => {
            status::draw_compact(buf, beneath, play, &board.game, cx, skin);
        }
    }
}

fn draw_header(buf: &mut Buffer, play: &Play, cx: &Context, skin: Skin) {
    let state = state_label(play, skin);
    let room = usize::from(cx.screen.width).saturating_sub(state.width() + HEADER_OVERHEAD);
    let mut title = play.source.title();
    if let BoardSource::Random(board) = &play.source
        && title.len() > room
    {
        title = format!("seed {}", board.seed());
    }
    let title = Span::styled(clipped(&title, room), skin.key());
    bars::header(buf, cx.screen, "Pathfinder", [vec![title]], state);
}

/// The word or two at the right of the header.
fn state_label(play: &Play, skin: Skin) -> Span<'static> {
    if play.is_won() {
        return Span::styled("won", skin.good().bold());
    }
    if play.is_over() {
        return Span::styled("lost", skin.warning().bold());
    }
    match &play.bot {
        None => Span::styled("your move", skin.accent()),
        Some(bot) if bot.is_slow() => Span::styled("thinking", skin.warning()),
        Some(bot) if bot.transport.playing => {
            Span::styled(format!("playing {}/s", bot.transport.speed), skin.accent())
        }
        Some(bot) => Span::styled(format!("paused {}/s", bot.transport.speed), skin.muted()),
    }
}
