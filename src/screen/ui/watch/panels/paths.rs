//! The paths panel: each start with the path found from it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::screen::app::chrome;
use crate::screen::app::watch::Watch;
use crate::screen::app::watch::panels::paths::{LineAddress, PathLine};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::screen::ui::watch::path_text::{start_heading, way_line_text};

pub fn draw(buf: &mut Buffer, pane: Rect, watch: &Watch, skin: Skin) {
    let problem = watch.problem();
    let title = if problem.start_count() == 1 {
        "Path"
    } else {
        "Paths"
    };
    paint::pane(buf, pane, title, skin.faint());

    let area = chrome::text_area(pane);
    let list = watch.path_list();
    let top = watch.paths_panel.top(list, area.as_size());
    let mut lines = list.lines_from(top, area.width.into());
    let styled = |line| match line {
        PathLine::Heading { start, progress } => {
            start_heading(problem, start, progress, area.width, skin)
        }
        PathLine::Way(line) => Line::styled(way_line_text(line), Style::new().bold()),
        PathLine::Gap => Line::default(),
    };
    let visible: Vec<Line<'_>> = lines
        .by_ref()
        .take(area.height.into())
        .map(styled)
        .collect();
    paint::lines(buf, area, visible);

    let has_more_above = top != LineAddress::FIRST;
    let has_more_below = lines.any(|line| line != PathLine::Gap);
    if has_more_above || has_more_below {
        paint::footnote(buf, pane, "J K scroll", skin);
    }
}
