//! What the legend explains just now. While a search plays, that does not depend on the step.

use crate::present::scene::legend::{self, Key};
use crate::present::scene::{Mark, Role};
use crate::screen::app::camera::Zoom;
use crate::screen::app::watch::{Activity, Lane, Watch};
use crate::screen::ui::maze_view::has_marks;
use crate::screen::ui::prose;
use crate::screen::ui::skin::Skin;
use crate::search::{Cost, Rules};

pub fn of(watch: &Watch, zoom: Zoom, range: Option<(Cost, Cost)>, skin: Skin) -> Vec<Key> {
    let (problem, is_playing, beat) = (watch.problem(), watch.transport.playing, watch.beat());
    let searches: Vec<Rules> = watch.lanes.iter().map(Lane::rules).collect();
    // In a comparison one search may be over while another goes on, and both need explaining.
    let ended = watch
        .lanes
        .iter()
        .filter(|lane| lane.is_over_at(watch.step()))
        .count();
    let (is_over, goes_on) = (
        is_playing || ended > 0,
        is_playing || ended < watch.lanes.len() || beat.is_some(),
    );
    let is_beaten = |lane: &Lane| {
        lane.verdict
            .as_ref()
            .is_some_and(|verdict| verdict.better.is_some())
    };
    let has_mistake = match &watch.activity {
        Activity::Quiz(quiz) => quiz.mistake.is_some(),
        _ => watch
            .answer()
            .is_some_and(|answer| answer.mark.first_wrong.is_some()),
    };
    let is_noted = !is_playing && prose::noted_places(&watch.passages()).next().is_some();
    let extras = [
        (
            is_over && watch.shows_best && watch.lanes.iter().any(is_beaten),
            Key::new([Role::Best], "best path"),
        ),
        (has_mistake, Key::new([Role::Mistake], "mistake")),
        (watch.cursor().is_some(), Key::new([Role::Cursor], "cursor")),
        (
            beat.is_some_and(|beat| beat.looking_at.is_some()),
            Key::new([Role::Cursor], "neighbour"),
        ),
        (
            is_noted,
            Key::new([Role::Cursor], "in the note")
                .or_just("note")
                .signed('◆'),
        ),
        (
            !watch.breakpoints.is_empty(),
            Key::new([Role::Cursor], "breakpoint")
                .or_just("stop")
                .signed('◆'),
        ),
    ];

    let ground = watch.overlay.keys(&searches, range.filter(|_| !is_playing));
    let mut keys = match problem.maze() {
        Some(maze) => legend::colours(ground, maze.grid(), problem.start_count()),
        None => legend::search_colours(ground, problem.start_count()),
    };
    if problem.graph().is_some() && skin.is_mono() {
        keys.push(Key::new([], "end").signed('═'));
    }
    keys.extend(
        extras
            .into_iter()
            .filter_map(|(is_shown, key)| is_shown.then_some(key)),
    );
    keys.extend((zoom == Zoom::Numbers).then(|| {
        Key::new([], "the move that led here")
            .or_just("move in")
            .signed('→')
    }));
    let is_shown = |mark: Mark| match mark {
        _ if !has_marks(zoom, skin) => false,
        Mark::JumpPoint => is_over,
        _ if !goes_on || watch.is_brisk() => false,
        Mark::Next => !matches!(watch.activity, Activity::Quiz(_)),
        Mark::Improved => watch
            .lanes
            .iter()
            .any(|lane| lane.run.next_revisit(0).is_some()),
        Mark::Added | Mark::Current | Mark::Scanned => true,
    };
    keys.extend(
        legend::marks(&searches, watch.start)
            .into_iter()
            .filter(|key| key.mark().is_some_and(is_shown)),
    );
    keys
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ratatui::buffer::Buffer;

    use super::*;
    use crate::files::bundled;
    use crate::screen::app::{Event, Screen};
    use crate::screen::ui::tests::{Rig, SCREENS};

    /// The row of the legend, if the screen has room for it.
    fn row(rig: &Rig) -> Option<String> {
        rig.text()
            .lines()
            .find(|line| {
                line.contains(" frontier ") && (line.contains(" wall") || line.contains(" end"))
            })
            .map(Into::into)
    }

    #[track_caller]
    fn check(rig: &Rig) {
        let (watch, cx, skin) = (
            &rig.app.watch,
            &rig.app.cx,
            Skin::new(rig.app.cx.appearance),
        );
        if !matches!(rig.app.screen, Screen::Watch) || rig.app.popup.is_some() {
            return;
        }
        let row = row(rig);
        for (index, panes) in watch.layout(cx).lanes.iter().enumerate() {
            let (looks, range) =
                super::super::lane::draw(&mut Buffer::empty(cx.screen), watch, index, panes, skin);
            let keys = of(watch, panes.camera.zoom, range, skin);
            let (colours, marks): (Vec<&Key>, Vec<&Key>) =
                keys.iter().partition(|key| key.mark().is_none());
            for look in looks {
                let is_plain_floor = look.role == Role::Floor && look.terrain == 1;
                assert!(
                    is_plain_floor || colours.iter().any(|key| key.explains(look)),
                    "{look:?}\n{}",
                    rig.text()
                );
                assert!(
                    look.mark.is_none() || marks.iter().any(|key| key.explains(look)),
                    "{look:?}\n{}",
                    rig.text()
                );
            }
            let Some(row) = row.as_ref().filter(|_| index == watch.focus) else {
                continue;
            };
            for key in keys.iter().filter(|key| {
                !row.contains(key.short_name.unwrap_or(&key.name)) && !row.contains(&key.name)
            }) {
                assert!(
                    (key.mark().is_some() || key.looks.is_empty()) && row.ends_with('…'),
                    "{}: {row}",
                    key.name
                );
            }
        }
    }

    #[test]
    fn every_colour_and_mark_on_the_maze_has_its_key() {
        for (columns, rows) in [(80, 24), (160, 45)] {
            for keys in SCREENS {
                check(
                    Rig::open("three-entrances")
                        .coloured()
                        .resize(columns, rows)
                        .press(keys),
                );
            }
            for maze in bundled::ALL {
                let mut rig = Rig::open(maze.name).coloured();
                rig.resize(columns, rows);
                for keys in ["", "Right*7", "Down*3", "Right*20", "End", "i"] {
                    check(rig.press(keys));
                }
            }
        }
    }

    #[test]
    fn the_legend_holds_still_while_it_plays_and_lists_marks_only_if_they_can_be_followed() {
        for (keys, has_marks) in [("", false), ("-*3", true)] {
            let mut rig = Rig::open("three-entrances").coloured();
            let first = row(rig.resize(160, 45).press(keys)).unwrap();
            assert_eq!(first.contains("next"), has_marks);
            for _ in 0..60 {
                assert_eq!(
                    row(rig.send(Event::Tick(Duration::from_millis(200)))).unwrap(),
                    first
                );
                assert!(
                    has_marks || rig.text().matches('●').count() == 1,
                    "only the timeline has one"
                );
            }
        }
    }
}
