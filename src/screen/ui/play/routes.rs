//! The lines of the pane of moves: the player's route and, once the game is over, the shortest way.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::roles::SHORTEST;
use crate::classroom::game::Game;
use crate::model::maze::Path;
use crate::present::scene::Role;
use crate::screen::app::play::Play;
use crate::screen::app::watch::wrapped_runs;
use crate::screen::ui::legend;
use crate::screen::ui::skin::Skin;
use crate::screen::ui::watch::compact_runs;
use crate::support::text::counted;

/// A pane with this many rows can spare one between the two routes.
const MIN_ROWS_FOR_GAP: usize = 7;

/// The latest of the player's moves and the first of the shortest way's, for a pane of this size.
pub fn lines(
    play: &Play,
    game: &Game,
    columns: usize,
    rows: usize,
    skin: Skin,
) -> Vec<Line<'static>> {
    let name = match play.bot {
        Some(_) => "Bot's route",
        None => "Your route",
    };
    // One column is kept for a `…`.
    let path_columns = columns - 1;
    let mut lines = vec![heading(Role::Trail, name, game.moves(), skin)];
    let shortest = if play.is_over() {
        game.shortest_path()
    } else {
        None
    };
    let Some(shortest) = shortest else {
        lines.extend(last_moves(
            game.moves(),
            path_columns,
            rows_under_heading(rows),
        ));
        return lines;
    };

    let gap_rows = if rows >= MIN_ROWS_FOR_GAP { 1 } else { 0 };
    let half = (rows - gap_rows) / 2;
    lines.extend(last_moves(
        game.moves(),
        path_columns,
        rows_under_heading(half),
    ));
    if gap_rows > 0 {
        lines.push(Line::default());
    }
    lines.push(heading(SHORTEST, "Shortest way", shortest, skin));
    let rows_left = rows.saturating_sub(lines.len());
    lines.extend(first_moves(shortest, path_columns, rows_left));
    lines
}

fn rows_under_heading(rows: usize) -> usize {
    rows.saturating_sub(1).max(1)
}

/// A route's colour, name and length.
fn heading(role: Role, name: &'static str, path: &Path, skin: Skin) -> Line<'static> {
    let length = format!("  {}", counted(path.len(), "move"));
    let mut spans = legend::swatch(role, skin);
    spans.push(Span::raw(name));
    spans.push(Span::styled(length, skin.muted()));
    Line::from(spans)
}

/// The last `rows` lines of `path`, beginning with `…` if there are more.
fn last_moves(path: &Path, columns: usize, rows: usize) -> impl Iterator<Item = Line<'static>> {
    let wrapped: Vec<_> = wrapped_runs(path, columns).collect();
    let hidden = wrapped.len().saturating_sub(rows);
    let mut lines: Vec<String> = wrapped.into_iter().skip(hidden).map(compact_runs).collect();
    if hidden > 0
        && let Some(first) = lines.first_mut()
    {
        first.insert(0, '…');
    }
    lines.into_iter().map(bold)
}

/// The first `rows` lines of `path`, ending in `…` if there are more.
fn first_moves(path: &Path, columns: usize, rows: usize) -> impl Iterator<Item = Line<'static>> {
    let mut wrapped = wrapped_runs(path, columns);
    let mut lines: Vec<String> = wrapped.by_ref().take(rows).map(compact_runs).collect();
    if wrapped.next().is_some()
        && let Some(last) = lines.last_mut()
    {
        last.push('…');
    }
    lines.into_iter().map(bold)
}

fn bold(text: String) -> Line<'static> {
    Line::styled(text, Style::new().bold())
}
