//! The frontier panel: a table of the entries, in the order in which they will be taken.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::present::scene::{Look, Role, Scene, StepMark};
use crate::screen::app::chrome;
use crate::screen::app::watch::Watch;
use crate::screen::app::watch::panels::list_pane::list_rows;
use crate::screen::ui::maze_view::glyph;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::screen::ui::watch::border::fits_in_border;
use crate::search::{Entry, Place, Problem, Run, Sides};
use crate::support::text::{capitalised, clipped, joined_with_dots, with_commas};

/// Marks a copy that will be thrown away, as not every terminal can strike text out.
const SPENT: &str = "×";
/// Marks an entry that the step has cut off from the beam.
const PRUNED: &str = "-";
/// Each row begins with two marks: whether the entry is next or spent, and how it has just changed.
const MARK_COLUMNS: usize = 2;
/// A long name is clipped to leave this much room for the number that ranks the frontier.
const RANK_COLUMNS: usize = 6;
/// No name is clipped to fewer columns than this.
const MIN_CLIPPED_NAME: usize = 9;
/// A table narrower than this gives its numbers fewer digits.
const NARROW_TABLE: usize = 30;
/// In a wide panel, the gaps between columns grow by up to this much.
const MAX_EXTRA_GAP: usize = 2;

/// One column of the table, with a cell for each entry in view.
struct FrontierColumn {
    heading: &'static str,
    cells: Vec<String>,
    /// This includes the gap before the column.
    width: usize,
    /// Whether the frontier is ordered by this column.
    is_sort_key: bool,
}

impl FrontierColumn {
    fn new(heading: &'static str, min_width: usize, cells: impl Iterator<Item = String>) -> Self {
        let cells: Vec<String> = cells.collect();
        let widest = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
        Self {
            heading,
            cells,
            width: 1 + widest.max(heading.len()).max(min_width),
            is_sort_key: false,
        }
    }

    fn right_aligned(&self, text: &str) -> String {
        " ".repeat(self.width - text.width()) + text
    }
}

pub fn draw(buf: &mut Buffer, pane: Rect, watch: &Watch, skin: Skin) {
    let beat = watch.beat();
    let scene = watch.scene(watch.lanes.focus(), beat.as_ref());
    let entries = watch.visible_frontier(list_rows(pane));
    draw_table(buf, pane, watch, scene, entries, skin);
}

/// Draws the frontier of one of several lanes in `area`: as a table, or in a single row as a list.
pub fn draw_under_lane(buf: &mut Buffer, area: Rect, watch: &Watch, lane: usize, skin: Skin) {
    if area.is_empty() || watch.lanes[lane].is_answer_path() {
        return;
    }
    let beat = watch.beat();
    let scene = watch.scene(lane, beat.as_ref());
    if area.height == 1 {
        let area = paint::padded(area);
        let entries = scene.frontier(area.width.into());
        paint::line(buf, area, list_line(&entries, scene, area.width, skin));
    } else {
        draw_table(
            buf,
            area,
            watch,
            scene,
            scene.frontier(list_rows(area)),
            skin,
        );
    }
}

/// "frontier C(9) E(9) F(10)", with as many entries as fit in `columns`, the next one first.
fn list_line(
    entries: &[Entry<Place>],
    scene: Scene<'_>,
    columns: u16,
    skin: Skin,
) -> Line<'static> {
    let run = scene.run;
    let ranked_by = run.rules().method().ranked_by();
    let mut line = Line::from(Span::styled("frontier", skin.muted()));
    for (index, entry) in entries.iter().enumerate() {
        let name = run.space().name(entry.at);
        let text = match ranked_by.and_then(|measure| entry.value(measure)) {
            Some(rank) => format!("{name}({})", rank.fitted(RANK_COLUMNS)),
            None => name,
        };
        let room_for_ellipsis = if index + 1 < entries.len() { 2 } else { 0 };
        line.push_span(" ");
        if line.width() + text.width() + room_for_ellipsis > columns.into() {
            line.push_span("…");
            break;
        }
        line.push_span(if run.is_stale(entry.at, scene.step) {
            Span::styled(text, skin.muted().crossed_out())
        } else {
            Span::raw(text)
        });
    }
    if entries.is_empty() {
        line.push_span(Span::styled(" empty", skin.muted()));
    }
    line
}

fn draw_table(
    buf: &mut Buffer,
    pane: Rect,
    watch: &Watch,
    scene: Scene<'_>,
    mut entries: Vec<Entry<Place>>,
    skin: Skin,
) {
    let area = chrome::inside(pane);
    paint::pane(buf, pane, &title(scene.run, pane), skin.faint());
    paint::footnote(buf, pane, &footnote(watch, scene, &entries, pane), skin);

    // What the step has cut off from the beam is listed under the frontier, as far as there is room.
    let waiting_count = entries.len();
    entries.extend(scene.pruned());
    entries.truncate(list_rows(pane));

    let room = usize::from(area.width).saturating_sub(MARK_COLUMNS);
    let mut columns = all_columns(&entries, scene.run, room);
    fit_columns(&mut columns, room);

    let next = next_entry(watch, scene);
    let mut lines = vec![heading_line(&columns, skin)];
    for (row, entry) in entries.iter().enumerate() {
        let is_pruned = row >= waiting_count;
        let is_spent = is_pruned || scene.run.is_stale(entry.at, scene.step);
        let is_next = next.is_some_and(|next| next.at == entry.at && next.since == entry.since);
        let is_selected = watch.cursor() == Some(entry.at);

        let turn_mark = if is_pruned {
            Span::styled(PRUNED, skin.muted())
        } else if is_spent {
            Span::styled(SPENT, skin.muted())
        } else {
            mark_span(is_next.then_some(StepMark::Next), skin)
        };
        let mut line = Line::from(vec![turn_mark, mark_span(change_mark(entry, scene), skin)]);
        for column in &columns {
            let style = if is_spent && is_selected {
                Style::new().crossed_out()
            } else if is_spent {
                skin.muted().crossed_out()
            } else if column.is_sort_key {
                Style::new().bold()
            } else {
                Style::new()
            };
            line.push_span(Span::styled(
                column.right_aligned(&column.cells[row]),
                style,
            ));
        }
        if is_selected {
            line = line.style(skin.selected());
        }
        lines.push(line);
    }
    paint::lines(buf, area, lines);
}

/// "Frontier · queue", or only "Queue" in a narrow pane.
fn title(run: &Run, pane: Rect) -> String {
    let structure = run.rules().method().priority.structure();
    let full = format!("Frontier · {structure}");
    if fits_in_border(&full, pane) {
        full
    } else {
        capitalised(structure)
    }
}

/// The size of the frontier or how many entries are out of view, and a key to the marks.
fn footnote(watch: &Watch, scene: Scene<'_>, visible: &[Entry<Place>], pane: Rect) -> String {
    let Scene { run, step, .. } = scene;
    let size = scene.frontier_len();
    let is_quiz = watch.activity.is_quiz();

    let count = match size.saturating_sub(visible.len()) {
        _ if step > run.valid_steps() => "not known".to_owned(),
        0 if is_quiz => "in no order".to_owned(),
        0 => format!("size {size}"),
        hidden if is_quiz => format!("{} more · J K", with_commas(hidden)),
        hidden => format!("{} more", with_commas(hidden)),
    };
    let has_pruned = !scene.pruned().is_empty();
    let key = if has_pruned {
        format!("{PRUNED} cut off")
    } else if visible.iter().any(|entry| run.is_stale(entry.at, step)) {
        format!("{SPENT} taken")
    } else {
        return count;
    };
    let with_key = joined_with_dots([&key, &count]);
    if fits_in_border(&with_key, pane) {
        with_key
    } else if has_pruned && size == visible.len() {
        key
    } else {
        count
    }
}

/// The entry that the next step takes, unless the search is over or a quiz is asking for it.
fn next_entry(watch: &Watch, scene: Scene<'_>) -> Option<Entry<Place>> {
    if watch.activity.is_quiz() || scene.run.outcome_at(scene.step).is_some() {
        return None;
    }
    scene.next_entry()
}

/// The mark of an entry that this step has added or improved.
fn change_mark(entry: &Entry<Place>, Scene { run, step, .. }: Scene<'_>) -> Option<StepMark> {
    if step == 0 || entry.since != step {
        return None;
    }
    let may_replace = !run.rules().repeat().keeps_copies() && !run.rules().method().has_beam();
    let replaces_entry = may_replace && run.entry(entry.at, step - 1).is_some();
    Some(if replaces_entry {
        StepMark::Improved
    } else {
        StepMark::Added
    })
}

/// A mark as the maze draws it on a frontier cell, or else a space.
fn mark_span(mark: Option<StepMark>, skin: Skin) -> Span<'static> {
    let Some(mark) = mark else {
        return Span::raw(" ");
    };
    let look = Look::marked(Role::Frontier, mark);
    Span::styled(glyph(look, skin).to_string(), skin.cell(look, 0))
}

fn heading_line(columns: &[FrontierColumn], skin: Skin) -> Line<'static> {
    let mut line = Line::from(" ".repeat(MARK_COLUMNS));
    for column in columns {
        line.push_span(Span::styled(
            column.right_aligned(column.heading),
            skin.muted(),
        ));
    }
    line
}

/// Every column that the search has, the most important first. The minimum widths keep the table
/// from shifting at every step.
fn all_columns(entries: &[Entry<Place>], run: &Run, room: usize) -> Vec<FrontierColumn> {
    let method = run.rules().method();
    let max_name = room.saturating_sub(RANK_COLUMNS).max(MIN_CLIPPED_NAME);
    let name = |place| clipped(&run.space().name(place), max_name).into_owned();
    let min_name = match run.problem() {
        Problem::Maze(_) => "10,10".len(),
        Problem::Puzzle(_) => "state".len(),
        Problem::Graph(_) => "node".len(),
    };
    let max_digits = if room < NARROW_TABLE { 4 } else { 6 };

    let names = entries.iter().map(|entry| name(entry.at));
    let mut columns = vec![FrontierColumn::new(
        run.rules().place_noun(),
        min_name,
        names,
    )];
    for &measure in method.measures() {
        let values = entries
            .iter()
            .map(|entry| entry.value(measure).unwrap_or_default().fitted(max_digits));
        columns.push(FrontierColumn {
            is_sort_key: method.sorted_by() == Some(measure),
            ..FrontierColumn::new(measure.name(), "10".len(), values)
        });
    }
    if method.sides == Sides::Both {
        let sides = entries.iter().map(|entry| entry.side.name().to_owned());
        columns.push(FrontierColumn::new("side", "start".len(), sides));
    }
    if method.has_beam() {
        let layers = entries.iter().map(|entry| entry.layer.to_string());
        columns.push(FrontierColumn {
            is_sort_key: true,
            ..FrontierColumn::new("layer", 0, layers)
        });
    }
    let ages = entries.iter().map(|entry| entry.since.to_string());
    columns.push(FrontierColumn {
        is_sort_key: method.ranked_by().is_none() && !method.has_beam(),
        ..FrontierColumn::new("since", 0, ages)
    });
    let parents = entries
        .iter()
        .map(|entry| entry.parent.map(name).unwrap_or_default());
    columns.push(FrontierColumn::new("parent", 0, parents));
    columns
}

/// Drops columns from the right until the table fits in `room`, and spreads out the rest. The names
/// and the sort key always stay.
fn fit_columns(columns: &mut Vec<FrontierColumn>, room: usize) {
    for index in (1..columns.len()).rev() {
        if total_width(columns) > room && !columns[index].is_sort_key {
            columns.remove(index);
        }
    }
    let spare = room.saturating_sub(total_width(columns) + 1);
    let gaps = (columns.len() - 1).max(1);
    for column in &mut columns[1..] {
        column.width += (spare / gaps).min(MAX_EXTRA_GAP);
    }
}

fn total_width(columns: &[FrontierColumn]) -> usize {
    columns.iter().map(|column| column.width).sum()
}
