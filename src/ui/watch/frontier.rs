//! The frontier, in the order in which it will be taken.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::chrome;
use crate::app::watch::{Activity, Watch};
use crate::scene::{Look, Role};
use crate::search::{Algorithm, Cost, Node, Side};
use crate::text::grouped;
use crate::ui::maze_view::glyph;
use crate::ui::paint;
use crate::ui::skin::Skin;

struct Column {
    heading: &'static str,
    cells: Vec<String>,
    width: usize,
    /// Whether the frontier is ranked by it.
    decides: bool,
}

pub fn draw(buf: &mut Buffer, pane: Rect, watch: &Watch, skin: Skin) {
    let (recording, step, area) = (watch.recording(), watch.lane_step(), chrome::inside(pane));
    let nodes = watch.listed_frontier(area.height.saturating_sub(1).into());
    let pending = watch.beat().map(|beat| beat.pending).unwrap_or_default();
    let total =
        recording.frontier_len(step) - pending.iter().filter(|&&at| recording.node(at, step - 1).is_none()).count();
    let quizzing = matches!(watch.activity, Activity::Quiz(_));
    paint::pane(buf, pane, &format!("Frontier · {}", grouped(total)), skin.faint());
    let note = match total.saturating_sub(nodes.len()) {
        _ if quizzing => "in no order".into(),
        0 => String::new(),
        more => format!("{} more", grouped(more)),
    };
    paint::footnote(buf, pane, &note, skin);

    let next = recording
        .frontier_during(step, &pending, 1)
        .pop()
        .filter(|_| !quizzing && recording.outcome_at(step).is_none());
    let columns = columns(&nodes, recording.rules().algorithm, usize::from(area.width).saturating_sub(2));
    let heading =
        columns.iter().map(|column| Span::styled(format!("{:>1$}", column.heading, column.width), skin.muted()));
    let rows = nodes.iter().enumerate().map(|(row, node)| {
        let mark = |role: Option<Role>| {
            role.map_or(" ".into(), |role| Span::styled(glyph(Look::of(role), skin).to_string(), skin.chip(role)))
        };
        let change = (step > 0 && node.since == step)
            .then(|| if recording.node(node.at, step - 1).is_some() { Role::Improved } else { Role::Added });
        let marks = [mark(Some(Role::Next).filter(|_| next.is_some_and(|next| next.at == node.at))), mark(change)];
        let values = columns.iter().map(|column| {
            Span::styled(
                format!("{:>1$}", column.cells[row], column.width),
                if column.decides { Style::new().bold() } else { Style::new() },
            )
        });
        let line: Line<'_> = marks.into_iter().chain(values).collect();
        if watch.cursor() == Some(node.at) { line.style(skin.selected()) } else { line }
    });
    paint::lines(buf, area, std::iter::once([Span::raw("  ")].into_iter().chain(heading).collect()).chain(rows));
}

/// The columns that fit in `room`, spread out as far as it allows.
fn columns(nodes: &[Node], algorithm: Algorithm, room: usize) -> Vec<Column> {
    let column = |heading: &'static str, decides, least: usize, cell: &dyn Fn(&Node) -> String| {
        let cells: Vec<String> = nodes.iter().map(cell).collect();
        Column {
            heading,
            width: 1 + cells.iter().map(String::len).fold(least.max(heading.len()), usize::max),
            cells,
            decides,
        }
    };
    let number = |value: Option<Cost>| value.unwrap_or_default().fitted(if room < 30 { 4 } else { 6 });
    let wanted = [
        Some(column("cell", false, 5, &|node| node.at.to_string())),
        Some(column("g", algorithm == Algorithm::Dijkstra, 2, &|node| number(Some(node.g)))),
        algorithm.uses_h().then(|| column("h", !algorithm.uses_f(), 2, &|node| number(node.h))),
        algorithm.uses_f().then(|| column("f", true, 2, &|node| number(node.f))),
        (algorithm == Algorithm::Bidirectional)
            .then(|| column("side", false, 5, &|node| if node.side == Side::Start { "start" } else { "end" }.into())),
        Some(column("added", !algorithm.is_best_first(), 3, &|node| node.since.to_string())),
        Some(column("parent", false, 5, &|node| node.parent.map_or_else(String::new, |parent| parent.to_string()))),
    ];
    let mut columns: Vec<Column> = wanted.into_iter().flatten().collect();
    let used = |columns: &[Column]| columns.iter().map(|column| column.width).sum::<usize>();
    while used(&columns) > room
        && let Some(spare) = columns.iter().rposition(|column| !column.decides).filter(|&index| index > 0)
    {
        columns.remove(spare);
    }
    let slack = (room.saturating_sub(used(&columns) + 1) / (columns.len() - 1).max(1)).min(2);
    columns.iter_mut().skip(1).for_each(|column| column.width += slack);
    columns
}
