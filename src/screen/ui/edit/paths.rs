//! Each start with its compact path, sharing the room so that a long path hides no other start.

use crate::search::Way;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::model::maze::{Path, PointKind};
use crate::screen::app::chrome;
use crate::screen::app::edit::Edit;
use crate::screen::app::watch::{Progress, wrapped_runs};
use crate::screen::editor::Editor;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::screen::ui::watch::paths::{chip, compact, heading};
use crate::search::Outcome;

pub fn draw(buf: &mut Buffer, pane: Rect, edit: &Edit, editor: &Editor, skin: Skin) {
    let (area, starts) = (chrome::text_area(pane), editor.points(PointKind::Start));
    if area.is_empty() {
        return;
    }
    let rows = usize::from(area.height);
    let share = (rows / starts.len().max(1)).max(2);
    let shown = (rows / share).min(starts.len()).max(1);
    let spare = rows.saturating_sub(shown * share);
    let needed = |outcome: &Outcome| {
        1 + outcome.path().map_or(1, |path| {
            wrapped_runs(path, usize::from(area.width - 1))
                .take(rows)
                .count()
        })
    };
    let all_fit = edit
        .solved(editor)
        .is_some_and(|solved| solved.outcomes.iter().take(rows).map(needed).sum::<usize>() <= rows);
    let first = if all_fit {
        0
    } else {
        (edit.start + 1).saturating_sub(shown)
    };
    let lines = starts
        .iter()
        .enumerate()
        .skip(first)
        .flat_map(|(index, start)| {
            let remark = |text, style| {
                vec![Line::from(vec![
                    chip(&start.label, index, area.width, skin),
                    Span::styled(text, style),
                ])]
            };
            match edit
                .solved(editor)
                .map(|solved| (solved.run.problem(), &solved.outcomes[index]))
            {
                Some((
                    maze,
                    outcome @ Outcome::Found {
                        way: Way::Moves(path),
                        ..
                    },
                )) => {
                    let mut lines = vec![heading(
                        maze,
                        index,
                        Progress::Done(outcome),
                        area.width,
                        skin,
                    )];
                    let own_share = share - 1 + if index == edit.start { spare } else { 0 };
                    lines.extend(runs(
                        path,
                        area.width,
                        if all_fit { rows } else { own_share },
                    ));
                    lines.extend((lines.len() < share && !all_fit).then(Line::default));
                    lines
                }
                Some((_, Outcome::GaveUp(_))) => {
                    [remark(" gave up", skin.warning()), vec![Line::default()]].concat()
                }
                Some(_) => [remark(" cut off", skin.warning()), vec![Line::default()]].concat(),
                None if edit.is_solving() => remark(" searching", skin.accent()),
                None => remark(" no end to reach", skin.muted()),
            }
        });
    let lines: Vec<Line<'_>> = lines.take(rows).collect();
    let pane = Rect {
        height: lines.len().max(1) as u16 + 2,
        ..pane
    };
    paint::pane(
        buf,
        pane,
        if starts.len() == 1 { "Path" } else { "Paths" },
        skin.faint(),
    );
    paint::footnote(
        buf,
        pane,
        if starts.len() > 1 {
            "J K other start"
        } else {
            ""
        },
        skin,
    );
    paint::lines(buf, area, lines);
}

/// At most `rows` lines, ending in `…` if the path goes on.
fn runs(path: &Path, columns: u16, rows: usize) -> impl Iterator<Item = Line<'static>> {
    let mut lines: Vec<String> = wrapped_runs(path, usize::from(columns - 1))
        .take(rows + 1)
        .map(compact)
        .collect();
    if lines.len() > rows {
        lines.truncate(rows);
        lines[rows - 1].push('…');
    }
    lines
        .into_iter()
        .map(|line| Line::styled(line, Style::new().bold()))
}
