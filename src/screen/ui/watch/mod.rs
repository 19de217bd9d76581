//! The watch screen. `app::watch::layout` has a sketch of it.

mod chart;
mod code;
mod frontier;
mod inspector;
mod keys;
mod lane;
mod numbers;
pub(super) mod paths;
mod tree;
mod words;

pub use paths::compact;
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::skin::Skin;
use super::{bars, paint};
use crate::present::scene::Role;
use crate::screen::app::Context;
use crate::screen::app::transport::Extent;
use crate::screen::app::watch::{Activity, Panel, View, Watch};
use crate::search::Coordinates;
use crate::support::text::{clipped, excerpt, grouped, printable};

pub fn draw(buf: &mut Buffer, watch: &Watch, cx: &Context, skin: Skin) {
    let layout = watch.layout(cx);
    let mut range = None;
    for (index, panes) in layout.lanes.iter().enumerate() {
        range = lane::draw(buf, watch, index, panes, skin)
            .1
            .filter(|_| index == watch.focus)
            .or(range);
    }
    for &(panel, pane) in &layout.panels {
        match panel {
            Panel::Frontier => frontier::draw(buf, pane, watch, skin),
            Panel::Paths => paths::draw(buf, pane, watch, skin),
            Panel::Tree => tree::draw(buf, pane, watch, skin),
            Panel::Code => code::draw(buf, pane, watch, skin),
            Panel::Inspector => inspector::draw(buf, pane, watch, skin),
        }
    }
    let keys = keys::of(watch, layout.lanes[0].camera.zoom, range, skin);
    words::draw(buf, watch, &layout, cx.flash.as_deref(), keys, skin);
    if watch.view != View::MazeAlone {
        header(buf, watch, !layout.rules.is_empty(), cx, skin);
        let rules = watch
            .long_rules(cx.screen.width)
            .into_iter()
            .map(|line| Line::styled(line, skin.key()));
        paint::lines(buf, paint::padded(layout.rules), rules);
        bars::timeline(buf, layout.timeline, &watch.transport, watch.stops(), skin);
    }
}

fn header(buf: &mut Buffer, watch: &Watch, has_rules_below: bool, cx: &Context, skin: Skin) {
    let (rules, starts) = (watch.lane().rules(), watch.problem().start_count());
    let start = (starts > 1).then(|| {
        let label = format!(" {} ", excerpt(watch.run().start().label(), 12));
        let place = format!(" {} of {}", watch.start + 1, starts);
        vec![
            Span::styled("start ", skin.muted()),
            Span::styled(label, skin.chip(Role::Start(watch.start))),
            Span::styled(place, skin.muted()),
        ]
    });
    let coordinates = (rules.coordinates == Coordinates::RowCol
        && watch.problem().maze().is_some())
    .then(|| vec![Span::styled("cells: row,col", skin.muted())]);
    let lesson = watch.shown.lesson_number.map(|(number, count)| {
        vec![Span::styled(
            format!("lesson {number} of {count}"),
            skin.muted(),
        )]
    });
    let about = watch
        .shown
        .document
        .about
        .iter()
        .map(|about| vec![Span::styled(printable(about), skin.muted())]);
    let state = match (&watch.activity, watch.transport.extent) {
        (Activity::Quiz(quiz), _) => Span::styled(format!("quiz: {}", quiz.score()), skin.key()),
        (_, Extent::Growing(steps)) => Span::styled(
            format!("computing: {} steps", grouped(steps)),
            skin.warning(),
        ),
        _ if watch.lane().is_cancelled() => Span::styled("cut short", skin.warning()),
        _ => bars::play_state(&watch.transport, skin),
    };
    let unsaved = watch
        .shown
        .is_unsaved
        .then(|| vec![Span::styled("unsaved", skin.warning())]);
    // Rules too long for the row are cut short, on a screen too low to give them their own.
    let beside = watch
        .shown
        .title
        .width()
        .min(cx.screen.width.max(60) as usize / 2)
        + state.width()
        + if unsaved.is_some() { 17 } else { 7 };
    let room = usize::from(cx.screen.width)
        .saturating_sub(beside)
        .max(rules.algorithm.title().len());
    let search = (!watch.is_comparing() && !has_rules_below).then(|| {
        vec![Span::styled(
            clipped(&rules.title(), room).into_owned(),
            skin.key(),
        )]
    });
    bars::header(
        buf,
        cx.screen,
        &watch.shown.title,
        unsaved
            .into_iter()
            .chain(search)
            .chain(coordinates)
            .chain(start)
            .chain(lesson)
            .chain(about),
        state,
    );
}
