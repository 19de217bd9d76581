//! Lists each start with its path. The starts share the rows, so that one long path hides no other.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::model::maze::{Path, Point, PointKind};
use crate::screen::app::chrome;
use crate::screen::app::edit::{Edit, EditSolution};
use crate::screen::app::watch::{StartProgress, wrapped_runs};
use crate::screen::editor::MazeEditor;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::screen::ui::watch::path_text::{compact_runs, start_chip, start_heading};
use crate::search::Outcome;

/// A heading, and one line of the path.
const MIN_ROWS_PER_START: usize = 2;

pub fn draw(buf: &mut Buffer, pane: Rect, edit: &Edit, editor: &MazeEditor, skin: Skin) {
    let area = chrome::text_area(pane);
    if area.is_empty() {
        return;
    }
    let starts = editor.points(PointKind::Start);
    let solution = edit.solution(editor);
    let list = EditPathList::new(area, starts, edit.start, solution, skin);
    let lines: Vec<Line<'_>> = (list.first_shown()..starts.len())
        .flat_map(|start| match solution {
            Some(solution) => list.outcome_lines(start, solution),
            None if edit.is_solving() => vec![list.status(start, " searching", skin.accent())],
            None => vec![list.status(start, " no end to reach", skin.muted())],
        })
        .take(list.rows)
        .collect();

    // The pane is no higher than its lines need.
    let pane = Rect {
        height: lines.len().max(1) as u16 + 2,
        ..pane
    };
    let title = if starts.len() == 1 { "Path" } else { "Paths" };
    paint::pane(buf, pane, title, skin.faint());
    if starts.len() > 1 {
        paint::footnote(buf, pane, "J K other start", skin);
    }
    paint::lines(buf, area, lines);
}

/// How the rows of the pane are shared among the starts.
struct EditPathList<'a> {
    starts: &'a [Point],
    focused_start: usize,
    columns: u16,
    rows: usize,
    /// Whether every path can be shown whole. If not, each start gets `rows_per_start`.
    all_fit: bool,
    rows_per_start: usize,
    starts_shown: usize,
    skin: Skin,
}

impl<'a> EditPathList<'a> {
    fn new(
        area: Rect,
        starts: &'a [Point],
        focused_start: usize,
        solution: Option<&EditSolution>,
        skin: Skin,
    ) -> Self {
        let rows = usize::from(area.height);
        let rows_per_start = (rows / starts.len().max(1)).max(MIN_ROWS_PER_START);
        Self {
            starts,
            focused_start,
            columns: area.width,
            rows,
            all_fit: solution.is_some_and(|solution| all_paths_fit(&solution.outcomes, area)),
            rows_per_start,
            starts_shown: (rows / rows_per_start).min(starts.len()).max(1),
            skin,
        }
    }

    /// The first start to list, so that the one with the focus is in view.
    fn first_shown(&self) -> usize {
        if self.all_fit {
            0
        } else {
            (self.focused_start + 1).saturating_sub(self.starts_shown)
        }
    }

    /// The most rows that the path of `start` may take. The focused start gets any left over.
    fn path_rows(&self, start: usize) -> usize {
        if self.all_fit {
            return self.rows;
        }
        let under_heading = self.rows_per_start - 1;
        if start == self.focused_start {
            let shared_rows = self.starts_shown * self.rows_per_start;
            under_heading + self.rows.saturating_sub(shared_rows)
        } else {
            under_heading
        }
    }

    fn outcome_lines(&self, start: usize, solution: &EditSolution) -> Vec<Line<'static>> {
        let outcome = &solution.outcomes[start];
        let Some(path) = outcome.path() else {
            let text = match outcome {
                Outcome::GaveUp(_) => " gave up",
                _ => " cut off",
            };
            let status = self.status(start, text, self.skin.warning());
            return vec![status, Line::default()];
        };
        let problem = solution.run.problem();
        let progress = StartProgress::Done(outcome);
        let mut lines = vec![start_heading(
            problem,
            start,
            progress,
            self.columns,
            self.skin,
        )];
        lines.extend(path_lines(path, self.columns, self.path_rows(start)));
        if !self.all_fit && lines.len() < self.rows_per_start {
            lines.push(Line::default());
        }
        lines
    }

    /// The label of a start that has no path, and a few words on why.
    fn status(&self, start: usize, text: &'static str, style: Style) -> Line<'static> {
        let label = start_chip(&self.starts[start].label, start, self.columns, self.skin);
        Line::from(vec![label, Span::styled(text, style)])
    }
}

/// Whether `area` has room for each start's heading and whole path. Counting stops at the area's
/// height, because there may be very many starts and very long paths.
fn all_paths_fit(outcomes: &[Outcome], area: Rect) -> bool {
    let rows = usize::from(area.height);
    let columns = usize::from(area.width - 1);
    let mut needed = 0;
    for outcome in outcomes.iter().take(rows) {
        let path_rows = match outcome.path() {
            Some(path) => wrapped_runs(path, columns).take(rows).count(),
            None => 1,
        };
        needed += 1 + path_rows;
    }
    needed <= rows
}

/// At most `rows` lines of `path`, ending in `…` if the path goes on.
fn path_lines(path: &Path, columns: u16, rows: usize) -> impl Iterator<Item = Line<'static>> {
    // One column is kept for the `…`.
    let mut lines: Vec<String> = wrapped_runs(path, usize::from(columns - 1))
        .take(rows + 1)
        .map(compact_runs)
        .collect();
    if lines.len() > rows {
        lines.truncate(rows);
        if let Some(last) = lines.last_mut() {
            last.push('…');
        }
    }
    lines
        .into_iter()
        .map(|line| Line::styled(line, Style::new().bold()))
}
