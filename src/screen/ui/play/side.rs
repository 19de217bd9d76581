//! Beside or beneath the board: the position, what is going on, the routes and a bot's debugging.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::board::{PLAYER, SHORTEST};
use crate::classroom::game::{Game, Outcome, plain};
use crate::model::maze::Path;
use crate::present::scene::Role;
use crate::screen::app::play::{BotPlayer, Play};
use crate::screen::app::watch::wrapped_runs;
use crate::screen::app::{Context, chrome};
use crate::screen::ui::legend::{self, Key};
use crate::screen::ui::skin::Skin;
use crate::screen::ui::watch::compact;
use crate::screen::ui::{paint, prose};
use crate::support::text::{clipped, clipped_start, counted, printable, wrap};

/// The least height of the pane for a bot's standard error.
const LOG_ROWS: u16 = 5;

pub fn panes(buf: &mut Buffer, mut side: Rect, play: &Play, game: &Game, cx: &Context, skin: Skin) {
    let goal = Key {
        sign: skin.is_mono().then_some('$'),
        ..Key::new([Role::End], "goal")
    };
    let keys = [
        Key::new([PLAYER], "player"),
        Key::new([Role::Wall], "rock"),
        goal,
    ];
    legend::draw(buf, chrome::cut_bottom(&mut side, 1), keys.into(), skin);

    let (passage, columns) = (play.passage(game, cx), chrome::text_area(side).width);
    let mut status = vec![position(game), banner(play, game, columns, skin)];
    status.extend(prose::lines_of(&passage, columns, skin));
    let pane = chrome::cut_top(
        &mut side,
        status.len().max(if play.bot.is_some() { 4 } else { 5 }) as u16 + 2,
    );
    paint::pane(buf, pane, "Game", skin.faint());
    paint::lines(buf, chrome::text_area(pane), status);

    let most_rows = if play.bot.is_some() {
        side.height
            .saturating_sub(LOG_ROWS)
            .min(side.height / 2 + 2)
    } else {
        side.height
    };
    let routes = routes(
        play,
        game,
        columns.into(),
        most_rows.saturating_sub(2).into(),
        skin,
    );
    let rows = if play.bot.is_some() {
        most_rows.min(routes.len().max(4) as u16 + 2)
    } else {
        most_rows
    };
    let pane = chrome::cut_top(&mut side, if rows > 2 { rows } else { 0 });
    paint::pane(buf, pane, "Moves", skin.faint());
    paint::lines(buf, chrome::text_area(pane), routes);

    if let Some(bot) = &play.bot {
        log(buf, side, bot, skin);
    }
}

/// All of it in a few rows.
pub fn lines(buf: &mut Buffer, mut area: Rect, play: &Play, game: &Game, cx: &Context, skin: Skin) {
    let columns = usize::from(paint::padded(area).width);
    let (passage, mut heading) = (play.passage(game, cx), position(game));
    let route = clipped_start(
        &game.moves().to_string(),
        columns.saturating_sub(heading.width() + 2),
    )
    .into_owned();
    heading.push_span(Span::styled(format!("  {route}"), skin.accent()));
    let last = match (game.shortest().filter(|_| play.is_won()), &play.bot) {
        (Some(path), _) => Some(format!(
            "Shortest {}",
            wrapped_runs(path, columns)
                .next()
                .map_or(String::new(), compact)
        )),
        (None, Some(bot)) => bot.log.last(1).pop(),
        (None, None) => None,
    };
    let mut lines = vec![heading];
    lines.extend(prose::lines_of(&passage, columns as u16, skin));
    lines.extend(last.map(|last| Line::styled(clipped(&last, columns).into_owned(), skin.muted())));
    // Why a bot failed matters more than the foot of the board.
    if play.is_over() && game.outcome().is_none() {
        let rows = (lines.len() as u16).clamp(area.height, area.bottom() - 1);
        area = Rect {
            y: area.bottom() - rows,
            height: rows,
            ..area
        };
        Clear.render(area, buf);
    }
    paint::lines(buf, paint::padded(area), lines);
}

fn position(game: &Game) -> Line<'static> {
    Span::styled(plain::position_line(game), Style::new().bold()).into()
}

/// An empty line until the game is over.
fn banner(play: &Play, game: &Game, columns: u16, skin: Skin) -> Line<'static> {
    let (text, role) = match game.outcome() {
        Some(Outcome::Won) => ("G O A L !", Role::Start(0)),
        Some(Outcome::Rock | Outcome::OffBoard) => ("C R A S H !", Role::Mistake),
        None if play.is_over() => ("G A M E   O V E R", Role::Mistake),
        None => return Line::default(),
    };
    Line::styled(format!("{text:^0$}", columns.into()), skin.chip(role))
}

/// The latest of the player's moves and, at the end, the first of the shortest way's, in at most `rows` lines.
fn routes(play: &Play, game: &Game, columns: usize, rows: usize, skin: Skin) -> Vec<Line<'static>> {
    let heading = |role, name: &str, path: &Path| {
        let mut spans = legend::swatch(role, skin);
        spans.extend([
            Span::raw(name.to_owned()),
            Span::styled(format!("  {}", counted(path.len(), "move")), skin.muted()),
        ]);
        Line::from(spans)
    };
    let bold = |text: String| Line::styled(text, Style::new().bold());
    let shortest = game.shortest().filter(|_| play.is_over());
    let has_gap = shortest.is_some() && rows > 6;
    let each = if shortest.is_some() {
        (rows - usize::from(has_gap)) / 2
    } else {
        rows
    }
    .saturating_sub(1)
    .max(1);

    let mut lines = vec![heading(
        Role::Trail,
        if play.bot.is_some() {
            "Bot's route"
        } else {
            "Your route"
        },
        game.moves(),
    )];
    let walked: Vec<_> = wrapped_runs(game.moves(), columns - 1).collect();
    let hidden = walked.len().saturating_sub(each);
    for (index, runs) in walked[hidden..].iter().enumerate() {
        lines.push(bold(format!(
            "{}{}",
            if index == 0 && hidden > 0 { "…" } else { "" },
            compact(runs)
        )));
    }
    if let Some(path) = shortest {
        lines.extend(has_gap.then(Line::default));
        lines.push(heading(SHORTEST, "Shortest way", path));
        let mut best = wrapped_runs(path, columns - 1).peekable();
        while let Some(runs) = best.next().filter(|_| lines.len() < rows) {
            let is_cut = lines.len() + 1 == rows && best.peek().is_some();
            lines.push(bold(compact(runs) + if is_cut { "…" } else { "" }));
        }
    }
    lines
}

fn log(buf: &mut Buffer, pane: Rect, bot: &BotPlayer, skin: Skin) {
    let area = chrome::text_area(pane);
    paint::pane(buf, pane, "Standard error", skin.faint());
    let command: Vec<_> = std::iter::once(&bot.program.name)
        .chain(&bot.program.arguments)
        .map(|word| word.to_string_lossy())
        .collect();
    paint::footnote(buf, pane, &printable(&command.join(" ")), skin);
    let written = bot.log.last(area.height.into());
    if written.is_empty() {
        return paint::line(buf, area, Span::styled("Nothing written.", skin.muted()));
    }
    let lines: Vec<&str> = written
        .iter()
        .flat_map(|line| wrap(line, area.width))
        .collect();
    paint::lines(
        buf,
        area,
        lines[lines.len().saturating_sub(area.height.into())..]
            .iter()
            .map(|&line| line.into()),
    );
}
