//! The header: the document's title, facts about the search, and the state of playback.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::present::scene::Role;
use crate::screen::app::watch::header::{columns_for_rules, overflowing_rules};
use crate::screen::app::watch::{Watch, WatchLayout};
use crate::screen::ui::skin::Skin;
use crate::screen::ui::{bars, paint};
use crate::search::Coordinates;
use crate::support::text::{clipped, excerpt, printable, with_commas};

const MAX_START_LABEL_COLUMNS: usize = 12;

/// Draws the header, and under it any rules that are too long for the header.
pub fn draw(buf: &mut Buffer, watch: &Watch, layout: &WatchLayout, screen: Rect, skin: Skin) {
    let state = state(watch, skin);
    let rules = watch.focused_lane().rules();

    // The header drops the last facts first.
    let mut facts = Vec::new();
    if watch.snapshot.is_unsaved {
        facts.push(vec![Span::styled("unsaved", skin.warning())]);
    }
    if !watch.is_comparing() && layout.rules.is_empty() {
        // Long rules are cut short on a screen too low to give them rows of their own.
        let room = columns_for_rules(watch, screen.width, state.width());
        let room = room.max(rules.algorithm_title().len());
        let title = clipped(&rules.title(), room).into_owned();
        facts.push(vec![Span::styled(title, skin.key())]);
    }
    // Other lanes have the change in their own titles.
    if let Some(what_if) = &watch.what_if
        && watch.is_comparing()
        && !watch.shows_before_and_after()
    {
        let text = format!("what if {}", what_if.summary());
        facts.push(vec![Span::styled(text, skin.warning())]);
    }
    let unusual_cells = match rules.coordinates {
        Coordinates::Xy => None,
        Coordinates::RowCol => Some("cells: row,col"),
        Coordinates::XyUp => Some("cells: y counts up"),
    };
    if let Some(fact) = unusual_cells.filter(|_| rules.space_kind.walks_a_maze()) {
        facts.push(vec![Span::styled(fact, skin.muted())]);
    }
    if watch.problem().start_count() > 1 {
        facts.push(current_start(watch, skin));
    }
    if let Some((number, count)) = watch.snapshot.lesson_number {
        let text = format!("lesson {number} of {count}");
        facts.push(vec![Span::styled(text, skin.muted())]);
    }
    if let Some(about) = &watch.snapshot.document.about {
        facts.push(vec![Span::styled(printable(about), skin.muted())]);
    }
    bars::header(buf, screen, &watch.snapshot.title, facts, state);

    let overflow = overflowing_rules(watch, screen.width);
    let lines = overflow
        .into_iter()
        .map(|line| Line::styled(line, skin.key()));
    paint::lines(buf, paint::padded(layout.rules), lines);
}

/// The words at the right of the header, such as "paused" or the quiz's score.
fn state(watch: &Watch, skin: Skin) -> Span<'static> {
    let length = watch.transport.length;
    if let Some(quiz) = watch.activity.quiz() {
        Span::styled(format!("quiz: {}", quiz.score()), skin.key())
    } else if length.is_growing() {
        let steps = with_commas(length.known_steps());
        Span::styled(format!("computing: {steps} steps"), skin.warning())
    } else if watch.focused_lane().is_cancelled() {
        Span::styled("cut short", skin.warning())
    } else {
        bars::play_state(watch.shown_transport(), skin)
    }
}

/// For example "start B 2 of 3", with the label on its start's colour.
fn current_start(watch: &Watch, skin: Skin) -> Vec<Span<'static>> {
    let label = excerpt(watch.run().start().label(), MAX_START_LABEL_COLUMNS);
    let number = watch.start + 1;
    let count = watch.problem().start_count();
    vec![
        Span::styled("start ", skin.muted()),
        Span::styled(format!(" {label} "), skin.chip(Role::Start(watch.start))),
        Span::styled(format!(" {number} of {count}"), skin.muted()),
    ]
}
