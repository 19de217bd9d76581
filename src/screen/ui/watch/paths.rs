//! Each start with its path.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::model::maze::Direction;
use crate::present::scene::Role;
use crate::screen::app::chrome;
use crate::screen::app::watch::{PathLine, Progress, Watch};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::search::{Outcome, Problem, Terminus};
use crate::support::text::{counted, excerpt};

pub fn compact(runs: &[(u32, Direction)]) -> String {
    runs.iter()
        .map(|(count, direction)| format!("{count}{direction}"))
        .collect()
}

/// A line of a way as text.
pub fn spelt(line: PathLine<'_>) -> String {
    match line {
        PathLine::Runs(runs) => compact(runs),
        PathLine::Nodes(nodes, is_first) => {
            let names: Vec<&str> = nodes.iter().map(|(_, name)| name.as_str()).collect();
            format!("{}{}", if is_first { "" } else { "→ " }, names.join(" → "))
        }
        PathLine::Heading(..) | PathLine::Gap => String::new(),
    }
}

pub fn draw(buf: &mut Buffer, pane: Rect, watch: &Watch, skin: Skin) {
    let area = chrome::text_area(pane);
    paint::pane(
        buf,
        pane,
        if watch.problem().start_count() == 1 {
            "Path"
        } else {
            "Paths"
        },
        skin.faint(),
    );
    let (mut lines, more_above) = watch.path_lines(area.width.into(), area.height.into());
    let shown = lines
        .by_ref()
        .take(area.height.into())
        .map(|line| match line {
            PathLine::Heading(start, progress) => {
                heading(watch.problem(), start, progress, area.width, skin)
            }
            line => Line::styled(spelt(line), Style::new().bold()),
        });
    paint::lines(buf, area, shown.collect::<Vec<_>>());
    let more = more_above || lines.any(|line| line != PathLine::Gap);
    paint::footnote(buf, pane, if more { "J K scroll" } else { "" }, skin);
}

fn name(label: &str, columns: u16) -> String {
    excerpt(label, usize::from(columns / 4))
}

/// A start's label on its colour, for a list `columns` wide.
pub fn chip(label: &str, index: usize, columns: u16, skin: Skin) -> Span<'static> {
    Span::styled(
        format!(" {} ", name(label, columns)),
        skin.chip(Role::Start(index)),
    )
}

pub fn heading<'a>(
    problem: &Problem,
    start: usize,
    progress: Progress<'_>,
    columns: u16,
    skin: Skin,
) -> Line<'a> {
    // A node's name shares its line with less than a cell's label does.
    let share = if problem.graph().is_some() {
        2 * columns.saturating_sub(6)
    } else {
        columns
    };
    let mut groups = vec![vec![chip(problem.start(start).label(), start, share, skin)]];
    match progress {
        Progress::Waiting => groups.push(vec![Span::styled("to come", skin.muted())]),
        Progress::Searching => groups.push(vec![Span::styled("searching", skin.accent())]),
        Progress::Done(outcome @ (Outcome::NoWayOut | Outcome::GaveUp(_))) => {
            groups.push(vec![Span::styled(outcome.lack(), skin.warning())])
        }
        Progress::Done(Outcome::Found { cost, .. }) if problem.graph().is_some() => {
            groups.push(vec![Span::styled(format!("cost {cost}"), skin.muted())])
        }
        Progress::Done(Outcome::Found { end, way, cost }) => {
            let moves = counted(way.moves(), "move");
            let to = format!(
                "→ {}",
                name(problem.end_at(*end).map_or("", Terminus::label), columns)
            );
            // The count matters more than the end's name, where only one fits.
            if groups[0][0].width() + Span::raw(&to).width() + moves.len() + 2 <= columns.into() {
                groups.push(vec![to.into()]);
            }
            groups.push(vec![Span::styled(moves, skin.muted())]);
            if cost.to_whole() != Some(way.moves() as u64) {
                groups.push(vec![Span::styled(format!("· cost {cost}"), skin.muted())]);
            }
        }
    }
    paint::fitting(groups, " ", columns)
}
