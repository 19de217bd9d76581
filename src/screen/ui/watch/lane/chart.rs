//! A bar chart of the frontier's size over the timeline, on one scale for all the compared lanes.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::present::scene::{Look, Role};
use crate::screen::app::chrome::{cut_bottom, cut_left};
use crate::screen::app::watch::Watch;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::search::Run;

/// A character for each number of eighths of a row.
const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const LEVELS_PER_ROW: usize = BARS.len() - 1;
const LABEL: &str = "frontier ";

/// Draws the chart of `run` up to the current step. The last row of `area` stays blank.
pub fn draw(buf: &mut Buffer, mut area: Rect, watch: &Watch, run: &Run, skin: Skin) {
    if area.is_empty() {
        return;
    }
    area.height -= 1;
    let mut label_column = cut_left(&mut area, LABEL.len() as u16);
    let label_row = cut_bottom(&mut label_column, 1);
    paint::line(buf, label_row, Span::styled(LABEL, skin.muted()));

    let steps = column_steps(area.width, watch.transport.length.known_steps());
    let scale = largest_frontier(watch, &steps);
    let rows = usize::from(area.height);
    let last_step_shown = watch.step().min(run.steps());
    let bar_style = skin.fill(Look::of(Role::Frontier));

    // Rows are counted from the bottom.
    let bar = |step: u32, row: usize| {
        if step > last_step_shown {
            let baseline = if row == 0 { "·" } else { " " };
            return Span::styled(baseline, skin.faint());
        }
        let height = (run.frontier_len(step) * LEVELS_PER_ROW * rows).div_ceil(scale);
        let height_in_row = height.saturating_sub(LEVELS_PER_ROW * row);
        Span::styled(BARS[height_in_row.min(LEVELS_PER_ROW)], bar_style)
    };
    let lines = (0..rows)
        .rev()
        .map(|row| Line::from_iter(steps.iter().map(|&step| bar(step, row))));
    paint::lines(buf, area, lines);
}

/// The step that each column stands for, evenly spaced from step 0 to `last_step`.
fn column_steps(columns: u16, last_step: u32) -> Vec<u32> {
    let intervals = u64::from(columns.max(2) - 1);
    (0..u64::from(columns))
        .map(|column| (column * u64::from(last_step) / intervals) as u32)
        .collect()
}

/// The largest frontier of any lane at any of `steps`, and at least 1.
fn largest_frontier(watch: &Watch, steps: &[u32]) -> usize {
    let mut largest = 1;
    for lane in watch.lanes.iter() {
        for &step in steps {
            largest = largest.max(lane.run.frontier_len(step));
        }
    }
    largest
}
