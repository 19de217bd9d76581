//! The frontier's size over the run, on one scale for all the compared searches.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::present::scene::{Look, Role};
use crate::screen::app::chrome::cut_left;
use crate::screen::app::watch::Watch;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::search::Run;

const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const LABEL: &str = "frontier ";

pub fn draw(buf: &mut Buffer, mut area: Rect, watch: &Watch, run: &Run, skin: Skin) {
    if area.is_empty() {
        return;
    }
    area.height -= 1;
    let label = cut_left(&mut area, LABEL.len() as u16);
    paint::line(
        buf,
        Rect {
            y: label.bottom().saturating_sub(1),
            height: label.height.min(1),
            ..label
        },
        Span::styled(LABEL, skin.muted()),
    );
    let total = u64::from(watch.transport.extent.known());
    let steps = || {
        (0..u64::from(area.width))
            .map(|column| (column * total / u64::from(area.width.max(2) - 1)) as u32)
    };
    let highest = watch
        .lanes
        .iter()
        .flat_map(|lane| steps().map(|step| lane.run.frontier_len(step)))
        .max()
        .unwrap_or(0)
        .max(1);
    let ink = skin.fill(Look::of(Role::Frontier));
    let bar = |step: u32, row: usize| match step <= watch.step().min(run.steps()) {
        true => {
            let eighths = (run.frontier_len(step) * 8 * usize::from(area.height)).div_ceil(highest);
            Span::styled(BARS[eighths.saturating_sub(8 * row).min(8)], ink)
        }
        false => Span::styled(if row == 0 { "·" } else { " " }, skin.faint()),
    };
    paint::lines(
        buf,
        area,
        (0..usize::from(area.height))
            .rev()
            .map(|row| steps().map(|step| bar(step, row)).collect::<Line<'_>>()),
    );
}
