//! The frontier, in the order in which it will be taken.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::present::scene::{Look, Mark, Role, Scene};
use crate::screen::app::chrome;
use crate::screen::app::watch::{Activity, Watch};
use crate::screen::ui::maze_view::glyph;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::search::{Entry, Run, Sides};
use crate::support::text::{capitalised, clipped, dotted, grouped};

/// Marks a copy that will be thrown away, as not every terminal can strike it out.
const SPENT: &str = "×";

struct Column {
    heading: &'static str,
    cells: Vec<String>,
    width: usize,
    /// Whether the frontier is ranked by it.
    decides: bool,
}

pub fn draw(buf: &mut Buffer, pane: Rect, watch: &Watch, skin: Skin) {
    let (run, step, area) = (watch.run(), watch.lane_step(), chrome::inside(pane));
    let entries = watch.listed_frontier(area.height.saturating_sub(1).into());
    let pending = watch.beat().map(|beat| beat.pending).unwrap_or_default();
    let total = run.frontier_len(step)
        - pending
            .iter()
            .filter(|&&place| run.replaced(place, step).is_none())
            .count();
    let quizzing = matches!(watch.activity, Activity::Quiz(_));
    let structure = run.rules().method().priority.structure();
    let titles = [format!("Frontier · {structure}"), capitalised(structure)];
    let title = titles
        .iter()
        .find(|title| title.width() + 4 <= pane.width.into())
        .unwrap_or(&titles[1]);
    paint::pane(buf, pane, title, skin.faint());
    let note = match total.saturating_sub(entries.len()) {
        _ if step > run.possible_steps() => "not known".into(),
        0 if quizzing => "in no order".into(),
        0 => format!("size {total}"),
        more if quizzing => format!("{} more · J K", grouped(more)),
        more => format!("{} more", grouped(more)),
    };
    let is_spent = |entry: &Entry| run.is_spent(entry.place, step);
    let key = entries
        .iter()
        .any(is_spent)
        .then(|| dotted([&format!("{SPENT} taken"), &note]));
    paint::footnote(
        buf,
        pane,
        &key.filter(|key| key.width() + 4 <= pane.width.into())
            .unwrap_or(note),
        skin,
    );

    let next = Scene {
        pending: &pending,
        ..Scene::at(run, step)
    }
    .next()
    .filter(|_| !quizzing && run.outcome_at(step).is_none());
    let columns = columns(&entries, run, usize::from(area.width).saturating_sub(2));
    let heading = columns.iter().map(|column| {
        Span::styled(
            format!("{:>1$}", column.heading, column.width),
            skin.muted(),
        )
    });
    let rows = entries.iter().enumerate().map(|(row, entry)| {
        let mark = |mark: Option<Mark>| {
            let look = mark.map(|mark| Look::marked(Role::Frontier, mark));
            look.map_or(" ".into(), |look| {
                Span::styled(glyph(look, skin).to_string(), skin.cell(look, 0))
            })
        };
        let is_renewed =
            || !run.rules().repeat().keeps_copies() && run.entry(entry.place, step - 1).is_some();
        let change = (step > 0 && entry.since == step).then(|| {
            if is_renewed() {
                Mark::Improved
            } else {
                Mark::Added
            }
        });
        let is_next =
            next.is_some_and(|next| (next.place, next.since) == (entry.place, entry.since));
        let turn = if is_spent(entry) {
            Span::styled(SPENT, skin.muted())
        } else {
            mark(is_next.then_some(Mark::Next))
        };
        let is_selected = watch.cursor() == Some(entry.place);
        let marks = [turn, mark(change)];
        let values = columns.iter().map(|column| {
            Span::styled(
                " ".repeat(column.width - column.cells[row].width()) + &column.cells[row],
                match (is_spent(entry), column.decides) {
                    (true, _) if is_selected => Style::new().crossed_out(),
                    (true, _) => skin.muted().crossed_out(),
                    (false, true) => Style::new().bold(),
                    (false, false) => Style::new(),
                },
            )
        });
        let line: Line<'_> = marks.into_iter().chain(values).collect();
        if is_selected {
            line.style(skin.selected())
        } else {
            line
        }
    });
    paint::lines(
        buf,
        area,
        std::iter::once([Span::raw("  ")].into_iter().chain(heading).collect()).chain(rows),
    );
}

/// The columns that fit in `room`, spread out as far as it allows.
fn columns(entries: &[Entry], run: &Run, room: usize) -> Vec<Column> {
    let column = |heading: &'static str, decides, least: usize, cell: &dyn Fn(&Entry) -> String| {
        let cells: Vec<String> = entries.iter().map(cell).collect();
        Column {
            heading,
            width: 1 + cells
                .iter()
                .map(|cell| cell.width())
                .fold(least.max(heading.len()), usize::max),
            cells,
            decides,
        }
    };
    let (method, space) = (run.rules().method(), run.space());
    // A long name leaves room for the number that decides.
    let name = |place| clipped(&space.name(place), room.saturating_sub(6).max(9)).into_owned();
    let least = if run.problem().graph().is_some() {
        4
    } else {
        5
    };
    let mut columns = vec![column(run.rules().noun(), false, least, &|entry| {
        name(entry.place)
    })];
    for &measure in method.measures() {
        let number = |entry: &Entry| {
            entry
                .value(measure)
                .unwrap_or_default()
                .fitted(if room < 30 { 4 } else { 6 })
        };
        columns.push(column(
            measure.name(),
            method.ranked_by() == Some(measure),
            2,
            &number,
        ));
    }
    columns.extend(
        (method.sides == Sides::Both)
            .then(|| column("side", false, 5, &|entry| entry.side.name().into())),
    );
    columns.push(column("since", method.ranked_by().is_none(), 3, &|entry| {
        entry.since.to_string()
    }));
    columns.push(column("parent", false, 5, &|entry| {
        entry.parent.map(name).unwrap_or_default()
    }));
    let used = |columns: &[Column]| columns.iter().map(|column| column.width).sum::<usize>();
    while used(&columns) > room
        && let Some(spare) = columns
            .iter()
            .rposition(|column| !column.decides)
            .filter(|&index| index > 0)
    {
        columns.remove(spare);
    }
    let slack = (room.saturating_sub(used(&columns) + 1) / (columns.len() - 1).max(1)).min(2);
    columns
        .iter_mut()
        .skip(1)
        .for_each(|column| column.width += slack);
    columns
}
