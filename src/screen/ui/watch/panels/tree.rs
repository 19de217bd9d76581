//! The search tree as a table: each entry under its parent, with its numbers and its status.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::tree_guides::{DepthRange, TreeGuides};
use crate::present::scene::{Branch, BranchStatus};
use crate::screen::app::chrome;
use crate::screen::app::watch::panels::list_pane::list_rows;
use crate::screen::app::watch::panels::tree::VisibleTree;
use crate::screen::app::watch::{Lane, TREE_FIXED_COLUMNS, Watch};
use crate::screen::ui::maze_view::glyph;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::search::{Measure, Place};
use crate::support::text::{clipped, joined_with_dots};

/// Marks an entry that was dropped from the search.
const DROPPED: &str = "×";
/// The columns for a word on what became of an entry.
const STATUS_COLUMNS: usize = 12;
/// The mark at the beginning of a row, the space after the mark, and a margin on the right.
const MARGIN_COLUMNS: usize = TREE_FIXED_COLUMNS - STATUS_COLUMNS;
const MIN_NAME_COLUMNS: usize = 4;
const MIN_DIGITS: usize = 2;
const MAX_DIGITS: usize = 6;

/// A column of g, h or f.
struct NumberColumn {
    measure: Measure,
    /// This includes the gap before the column.
    width: usize,
}

impl NumberColumn {
    fn new(measure: Measure, branches: &[Branch]) -> Self {
        let digits = branches.iter().map(|branch| number(branch, measure).len());
        Self {
            measure,
            width: 1 + digits.fold(MIN_DIGITS, usize::max),
        }
    }

    fn right_aligned(&self, text: &str) -> String {
        format!("{text:>width$}", width = self.width)
    }
}

/// The columns of the table, fitted to the rows in view.
struct TreeTable<'a> {
    visible: &'a VisibleTree,
    guides: TreeGuides,
    /// The width of the first column, which holds the guides and the names.
    name_columns: usize,
    numbers: Vec<NumberColumn>,
    has_status_column: bool,
}

impl<'a> TreeTable<'a> {
    /// `names` are those of the places in view, and `width` is that of the whole table.
    fn new(visible: &'a VisibleTree, names: &[String], lane: &Lane, width: u16) -> Self {
        let branches = visible.branches();
        let measures = lane.rules().method().measures();
        let numbers: Vec<NumberColumn> = measures
            .iter()
            .map(|&measure| NumberColumn::new(measure, branches))
            .collect();
        let number_columns: usize = numbers.iter().map(|column| column.width).sum();
        let longest_name = names.iter().map(|name| name.width()).max().unwrap_or(0);
        let depths = DepthRange::of(branches);

        // The first column is as wide as the finished tree will need, so the numbers hold still.
        let needed_at_end =
            usize::from(lane.tree_size.width).saturating_sub(TREE_FIXED_COLUMNS + number_columns);
        let needed_now = depths.columns_for_wide_guides() + longest_name;
        let wanted = needed_at_end.max(needed_now).max(MIN_NAME_COLUMNS);
        let available = usize::from(width).saturating_sub(MARGIN_COLUMNS + number_columns);
        let name_columns = wanted.min(available);

        // However long the names are, the guides keep a third of the column.
        let guide_columns = name_columns - longest_name.min(name_columns * 2 / 3);
        Self {
            visible,
            guides: TreeGuides::new(&visible.tree, depths, guide_columns),
            name_columns,
            numbers,
            has_status_column: available >= wanted + STATUS_COLUMNS,
        }
    }

    fn heading(&self, noun: &str) -> String {
        let mut heading = format!("  {noun:width$}", width = self.name_columns);
        for column in &self.numbers {
            heading += &column.right_aligned(column.measure.name());
        }
        heading
    }

    /// The row of the tree's branch with this index.
    fn row(&self, index: usize, name: &str, cursor: Option<Place>, skin: Skin) -> Line<'static> {
        let branch = &self.visible.tree.branches[index];
        let is_lost = branch.status.dead_end_label().is_some();
        let style = if is_lost { skin.muted() } else { Style::new() };
        let name_style = if cursor == Some(branch.entry.at) {
            skin.selected()
        } else if is_lost {
            style
        } else {
            style.bold()
        };
        let mark = if is_lost && branch.status != BranchStatus::CutOff {
            Span::styled(DROPPED, style)
        } else {
            let glyph = glyph(branch.look, skin).to_string();
            Span::styled(glyph, skin.cell(branch.look, 0))
        };

        let guides = self.guides.leading_to(&self.visible.tree, index);
        let room_for_name = self.name_columns.saturating_sub(guides.width());
        let name = clipped(name, room_for_name.max(1)).into_owned();
        let mut numbers = " ".repeat(room_for_name.saturating_sub(name.width()));
        for column in &self.numbers {
            numbers += &column.right_aligned(&number(branch, column.measure));
        }

        let mut line = Line::from(vec![
            mark,
            Span::styled(format!(" {guides}"), skin.faint()),
            Span::styled(name, name_style),
            Span::styled(numbers, style),
        ]);
        if self.has_status_column {
            line.push_span(Span::styled(status(branch), skin.muted()));
        }
        line
    }

    /// A key to the mark of a dropped entry if no column explains it, and the keys that scroll.
    fn footnote(&self) -> String {
        let VisibleTree { tree, rows } = self.visible;
        let is_lost = |branch: &Branch| branch.status.dead_end_label().is_some();
        let mut parts = Vec::new();
        if !self.has_status_column && self.visible.branches().iter().any(is_lost) {
            parts.push("× dropped");
        }
        if rows.len() < tree.branches.len() || !tree.is_whole() {
            parts.push("J K scroll");
        }
        joined_with_dots(parts)
    }
}

/// Draws the panel with the focused lane's tree.
pub fn draw(buf: &mut Buffer, pane: Rect, watch: &Watch, skin: Skin) {
    paint::pane(buf, pane, "Search tree", skin.faint());
    let footnote = draw_table(buf, pane, watch, watch.lanes.focus(), skin);
    paint::footnote(buf, pane, &footnote, skin);
}

/// Fills the inside of `pane` with a lane's tree, and returns a footnote for the pane's border.
pub fn draw_table(
    buf: &mut Buffer,
    pane: Rect,
    watch: &Watch,
    lane_index: usize,
    skin: Skin,
) -> String {
    let lane = &watch.lanes[lane_index];
    let area = chrome::inside(pane);
    let visible = watch.visible_tree(lane_index, list_rows(pane));
    let names: Vec<String> = visible
        .branches()
        .iter()
        .map(|branch| lane.run.space().name(branch.entry.at))
        .collect();
    let table = TreeTable::new(&visible, &names, lane, area.width);

    let heading = table.heading(lane.rules().place_noun());
    let mut lines = vec![Line::styled(heading, skin.muted())];
    for (index, name) in visible.rows.clone().zip(&names) {
        lines.push(table.row(index, name, watch.cursor(), skin));
    }
    paint::lines(buf, area, lines);
    table.footnote()
}

fn number(branch: &Branch, measure: Measure) -> String {
    let value = branch.entry.value(measure).unwrap_or_default();
    value.fitted(MAX_DIGITS)
}

/// The step that took an entry, or why the entry was dropped. `…` stands for hidden children.
fn status(branch: &Branch) -> String {
    match branch.status {
        BranchStatus::Taken { step } if branch.is_folded => format!(" step {step} …"),
        BranchStatus::Taken { step } => format!(" step {step}"),
        other => format!(" {}", other.dead_end_label().unwrap_or_default()),
    }
}
