//! Paths and their headings as text, for every screen that lists paths.

use ratatui::text::{Line, Span};

use crate::model::maze::Direction;
use crate::present::scene::Role;
use crate::screen::app::watch::StartProgress;
use crate::screen::app::watch::panels::way_lines::WayLine;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::search::{Cost, Endpoint, Outcome, Place, Problem, Way};
use crate::support::text::{counted, excerpt};

/// Runs of moves with nothing between them, such as `3R2D`.
pub fn compact_runs(runs: &[(u32, Direction)]) -> String {
    runs.iter()
        .map(|(count, direction)| format!("{count}{direction}"))
        .collect()
}

/// One line of a wrapped way, such as `3R2D` or `→ Sibiu → Fagaras`.
pub fn way_line_text(line: WayLine<'_>) -> String {
    match line {
        WayLine::Runs(runs) => compact_runs(runs),
        WayLine::Actions {
            names,
            is_last_line,
        } => {
            let comma = if is_last_line { "" } else { "," };
            names.join(", ") + comma
        }
        WayLine::Nodes {
            nodes,
            is_first_line,
        } => {
            let names: Vec<&str> = nodes.iter().map(|node| node.name.as_str()).collect();
            let lead = if is_first_line { "" } else { "→ " };
            format!("{lead}{}", names.join(" → "))
        }
    }
}

/// A label may take a quarter of the width of its list.
fn shortened_label(label: &str, list_width: u16) -> String {
    excerpt(label, usize::from(list_width / 4))
}

/// The label of the start with this index, on the start's colour.
pub fn start_chip(label: &str, start: usize, list_width: u16, skin: Skin) -> Span<'static> {
    let label = shortened_label(label, list_width);
    Span::styled(format!(" {label} "), skin.chip(Role::Start(start)))
}

/// The line over a start's path: its label, and as much about its result as fits in `columns`.
pub fn start_heading<'a>(
    problem: &Problem,
    start: usize,
    progress: StartProgress<'_>,
    columns: u16,
    skin: Skin,
) -> Line<'a> {
    // A state is written out elsewhere, and would leave no room here.
    let start_label = match problem {
        Problem::Puzzle(puzzle) if puzzle.maze().is_none() => "S",
        Problem::Maze(_) | Problem::Graph(_) | Problem::Puzzle(_) => problem.start(start).label(),
    };
    let width_for_label = match problem {
        Problem::Maze(_) | Problem::Puzzle(_) => columns,
        // A node's name shares its line only with a cost, so the name gets nearly twice the room.
        Problem::Graph(_) => 2 * columns.saturating_sub(6),
    };
    let label = start_chip(start_label, start, width_for_label, skin);
    let room_after_label = usize::from(columns).saturating_sub(label.width());

    let mut spans = vec![label];
    match progress {
        StartProgress::Waiting => spans.push(Span::styled("to come", skin.muted())),
        StartProgress::Searching => spans.push(Span::styled("searching", skin.accent())),
        StartProgress::Done(outcome @ (Outcome::NoWayOut | Outcome::GaveUp(_))) => {
            spans.push(Span::styled(outcome.no_path_text(), skin.warning()));
        }
        StartProgress::Done(Outcome::Found { end, way, cost }) => match problem {
            Problem::Maze(_) => {
                let end = arrow_to_end(problem, *end, columns);
                spans.extend(path_facts(Some(end), way, *cost, room_after_label, skin));
            }
            Problem::Puzzle(_) => {
                spans.extend(path_facts(None, way, *cost, room_after_label, skin))
            }
            // The way itself names the end and shows the moves.
            Problem::Graph(_) => spans.push(Span::styled(format!("cost {cost}"), skin.muted())),
        },
    }
    paint::join_fitting(spans.into_iter().map(|span| vec![span]), " ", columns)
}

fn arrow_to_end(problem: &Problem, end: Place, list_width: u16) -> Span<'static> {
    let label = problem.end_at(end).map_or("", Endpoint::label);
    Span::raw(format!("→ {}", shortened_label(label, list_width)))
}

/// The end that a path reaches, its number of moves, and its cost if that is another number.
fn path_facts(
    end: Option<Span<'static>>,
    way: &Way,
    cost: Cost,
    room: usize,
    skin: Skin,
) -> Vec<Span<'static>> {
    let moves = counted(way.moves(), "move");
    let mut facts = Vec::new();
    // Where only one of the two fits, the count matters more than the end. Each follows a space.
    if let Some(end) = end
        && (1 + end.width()) + (1 + moves.len()) <= room
    {
        facts.push(end);
    }
    facts.push(Span::styled(moves, skin.muted()));
    if cost.to_whole() != Some(way.moves() as u64) {
        facts.push(Span::styled(format!("· cost {cost}"), skin.muted()));
    }
    facts
}
