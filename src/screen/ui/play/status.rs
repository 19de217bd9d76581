//! Draws the text beside or beneath the board: the position, the state of the game, the routes, and
//! what a bot has written to standard error.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::roles::PLAYER;
use super::routes;
use crate::classroom::game::{Game, GameOutcome, text_protocol};
use crate::present::scene::Role;
use crate::screen::app::play::{BotPlayer, Play};
use crate::screen::app::watch::wrapped_runs;
use crate::screen::app::{Context, chrome};
use crate::screen::ui::legend::{self, LegendKey};
use crate::screen::ui::skin::Skin;
use crate::screen::ui::watch::compact_runs;
use crate::screen::ui::{paint, prose};
use crate::support::text::{clipped, clipped_start, printable, wrap};

/// The rows that a pane's two borders take.
const BORDERS: u16 = 2;
/// The least height of the pane for a bot's standard error.
const MIN_LOG_HEIGHT: u16 = 5;
/// Above a bot's log, the pane of moves shrinks to fit its lines, but not to fewer than these.
const MIN_ROUTE_LINES: usize = 4;

/// Draws a column of panes beside the board, on a wide screen.
pub fn draw_panes(
    buf: &mut Buffer,
    mut side: Rect,
    play: &Play,
    game: &Game,
    cx: &Context,
    skin: Skin,
) {
    let legend_row = chrome::cut_bottom(&mut side, 1);
    legend::draw(buf, legend_row, legend_keys(skin), skin);

    let columns = chrome::text_area(side).width;
    let mut status = vec![position_line(game), banner(play, game, columns, skin)];
    status.extend(prose::lines_of(&play.message(game, cx), columns, skin));
    // Spare lines keep the panes below from moving when the message changes.
    let min_lines = if play.bot.is_some() { 4 } else { 5 };
    let game_pane = chrome::cut_top(&mut side, status.len().max(min_lines) as u16 + BORDERS);
    paint::pane(buf, game_pane, "Game", skin.faint());
    paint::lines(buf, chrome::text_area(game_pane), status);

    let max_height = if play.bot.is_some() {
        let about_half = side.height / 2 + BORDERS;
        side.height.saturating_sub(MIN_LOG_HEIGHT).min(about_half)
    } else {
        side.height
    };
    let max_lines = max_height.saturating_sub(BORDERS);
    let routes = routes::lines(play, game, columns.into(), max_lines.into(), skin);
    let height = if play.bot.is_some() {
        max_height.min(routes.len().max(MIN_ROUTE_LINES) as u16 + BORDERS)
    } else {
        max_height
    };
    if height > BORDERS {
        let moves_pane = chrome::cut_top(&mut side, height);
        paint::pane(buf, moves_pane, "Moves", skin.faint());
        paint::lines(buf, chrome::text_area(moves_pane), routes);
    }

    if let Some(bot) = &play.bot {
        draw_log(buf, side, bot, skin);
    }
}

/// Draws a few lines beneath the board, on a narrow screen.
pub fn draw_compact(
    buf: &mut Buffer,
    mut area: Rect,
    play: &Play,
    game: &Game,
    cx: &Context,
    skin: Skin,
) {
    let columns = paint::padded(area).width;
    let mut heading = position_line(game);
    let route = game.moves().to_string();
    let room = usize::from(columns).saturating_sub(heading.width() + 2);
    let route_end = format!("  {}", clipped_start(&route, room));
    heading.push_span(Span::styled(route_end, skin.accent()));

    let mut lines = vec![heading];
    lines.extend(prose::lines_of(&play.message(game, cx), columns, skin));
    if let Some(text) = last_compact_line(play, game, columns.into()) {
        let text = clipped(&text, columns.into()).into_owned();
        lines.push(Line::styled(text, skin.muted()));
    }

    // Why a bot failed matters more than the foot of the board, so the lines may grow over that.
    let has_bot_failed = play.is_over() && game.outcome().is_none();
    if has_bot_failed {
        let rows = (lines.len() as u16).clamp(area.height, area.bottom() - 1);
        area.y = area.bottom() - rows;
        area.height = rows;
        Clear.render(area, buf);
    }
    paint::lines(buf, paint::padded(area), lines);
}

/// The start of the shortest way after a win, and otherwise the last line of a bot's log.
fn last_compact_line(play: &Play, game: &Game, columns: usize) -> Option<String> {
    if play.is_won()
        && let Some(path) = game.shortest_path()
    {
        let first_moves = wrapped_runs(path, columns).next().map(compact_runs);
        return Some(format!("Shortest {}", first_moves.unwrap_or_default()));
    }
    play.bot.as_ref()?.log.last(1).pop()
}

fn legend_keys(skin: Skin) -> Vec<LegendKey> {
    let mut goal = LegendKey::new([Role::End], "goal");
    if skin.is_mono() {
        goal.symbol = Some('$');
    }
    vec![
        LegendKey::new([PLAYER], "player"),
        LegendKey::new([Role::Wall], "rock"),
        goal,
    ]
}

fn position_line(game: &Game) -> Line<'static> {
    Span::styled(text_protocol::position_line(game), Style::new().bold()).into()
}

/// How the game ended, in capitals across the pane. Until then the line is empty.
fn banner(play: &Play, game: &Game, columns: u16, skin: Skin) -> Line<'static> {
    let (text, role) = match game.outcome() {
        Some(GameOutcome::Won) => ("G O A L !", Role::Start(0)),
        Some(GameOutcome::Rock | GameOutcome::OffBoard) => ("C R A S H !", Role::Mistake),
        None if play.is_over() => ("G A M E   O V E R", Role::Mistake),
        None => return Line::default(),
    };
    let width = usize::from(columns);
    Line::styled(format!("{text:^width$}"), skin.chip(role))
}

/// Draws the end of a bot's standard error, with the bot's command in the border.
fn draw_log(buf: &mut Buffer, pane: Rect, bot: &BotPlayer, skin: Skin) {
    let command: Vec<_> = std::iter::once(&bot.program.name)
        .chain(&bot.program.arguments)
        .map(|word| word.to_string_lossy())
        .collect();
    paint::pane(buf, pane, "Standard error", skin.faint());
    paint::footnote(buf, pane, &printable(&command.join(" ")), skin);

    let area = chrome::text_area(pane);
    let rows = usize::from(area.height);
    let written = bot.log.last(rows);
    if written.is_empty() {
        paint::line(buf, area, Span::styled("Nothing written.", skin.muted()));
        return;
    }
    let lines: Vec<&str> = written
        .iter()
        .flat_map(|line| wrap(line, area.width))
        .collect();
    let hidden = lines.len().saturating_sub(rows);
    paint::lines(buf, area, lines.into_iter().skip(hidden).map(Line::from));
}
