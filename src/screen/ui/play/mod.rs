//! The Pathfinder screen. `app::play::layout` has a sketch of it.

mod board;
mod side;
mod sprites;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::skin::Skin;
use super::{bars, paint};
use crate::screen::app::Context;
use crate::screen::app::play::{Ground, Play, PlayLayout};
use crate::support::text::clipped;

pub fn draw(buf: &mut Buffer, play: &Play, cx: &Context, skin: Skin) {
    let layout = PlayLayout::new(cx.screen);
    let state = state(play, skin);
    let room = usize::from(cx.screen.width).saturating_sub(state.width() + 17);
    let title = match (&play.ground, play.ground.title()) {
        (Ground::Random(board), title) if title.len() > room => format!("seed {}", board.seed()),
        (_, title) => title,
    };
    let title = Span::styled(clipped(&title, room).into_owned(), skin.key());
    bars::header(buf, cx.screen, "Pathfinder", [vec![title]], state);
    let Some(round) = &play.round else {
        paint::pane(buf, layout.board(), "Board", skin.faint());
        let waiting = Line::styled("Setting out the board…", skin.muted()).centered();
        return paint::line(buf, paint::centred(layout.board(), 30, 1), waiting);
    };
    board::draw(buf, layout.board(), play, round, cx, skin);
    match layout {
        PlayLayout::Wide { side, .. } => side::panes(buf, side, play, &round.game, cx, skin),
        PlayLayout::Narrow { beneath, .. } => {
            side::lines(buf, beneath, play, &round.game, cx, skin)
        }
    }
}

fn state(play: &Play, skin: Skin) -> Span<'static> {
    match &play.bot {
        _ if play.is_won() => Span::styled("won", skin.good().bold()),
        _ if play.is_over() => Span::styled("lost", skin.warning().bold()),
        None => Span::styled("your move", skin.accent()),
        Some(bot) if bot.is_slow() => Span::styled("thinking", skin.warning()),
        Some(bot) if bot.pace.playing => {
            Span::styled(format!("playing {}/s", bot.pace.speed), skin.accent())
        }
        Some(bot) => Span::styled(format!("paused {}/s", bot.pace.speed), skin.muted()),
    }
}
