//! Choosing the keys of the legend. While a search plays they do not depend on the step, so that
//! the legend holds still.

use crate::present::scene::legend::{self, LegendKey};
use crate::present::scene::{CostRange, Role, StepMark};
use crate::screen::app::camera::Zoom;
use crate::screen::app::watch::{SpaceView, Watch, captions};
use crate::screen::ui::maze_view::has_marks;
use crate::screen::ui::prose;
use crate::screen::ui::skin::Skin;

/// The keys to all that the lanes show at this zoom. `shading_range` is the least and the greatest
/// value that the focused lane is shaded by.
pub fn legend_keys(
    watch: &Watch,
    zoom: Zoom,
    shading_range: Option<CostRange>,
    skin: Skin,
) -> Vec<LegendKey> {
    let mut keys = colour_keys(watch, shading_range, skin);
    keys.extend(highlight_keys(watch));
    if zoom == Zoom::Numbers {
        keys.push(
            LegendKey::new([], "the move that led here")
                .with_short_name("move in")
                .with_symbol('→'),
        );
    }
    if has_marks(zoom, skin) {
        let marks = legend::marks(&watch.lanes.all_rules(), watch.start);
        let is_needed = |key: &LegendKey| key.mark().is_some_and(|mark| may_show_mark(watch, mark));
        keys.extend(marks.into_iter().filter(is_needed));
    }
    keys
}

/// The keys to the colours of the space and of the search.
fn colour_keys(watch: &Watch, shading_range: Option<CostRange>, skin: Skin) -> Vec<LegendKey> {
    // The range changes with each step.
    let range = if watch.transport.playing {
        None
    } else {
        shading_range
    };
    let shading = watch.overlay.keys(&watch.lanes.all_rules(), range);
    let start_count = watch.problem().start_count();
    match &watch.space_view {
        SpaceView::Cells(grid) => {
            let mut keys = legend::maze_colours(shading, grid, start_count);
            if watch.snapshot.has_puzzle {
                for key in keys.iter_mut().filter(|key| key.name == "end") {
                    key.name = "end left".to_owned();
                }
            }
            keys
        }
        SpaceView::Cards(_) => card_keys(watch, shading, skin),
        SpaceView::Nodes(_) => {
            let mut keys = legend::search_colours(shading, start_count);
            if skin.is_mono() {
                keys.push(LegendKey::new([], "end").with_symbol('═'));
            }
            keys
        }
    }
}

/// The keys to the colours of a puzzle's cards. The card of the goal has its own heading.
fn card_keys(watch: &Watch, shading: Vec<LegendKey>, skin: Skin) -> Vec<LegendKey> {
    let mut keys = shading;
    keys.push(LegendKey::new([Role::Frontier], "frontier"));
    keys.push(LegendKey::new([Role::Path(watch.start)], "path"));
    if !skin.is_mono() {
        let has_tiles = watch.focused_lane().rules().space_kind.has_directions();
        keys.push(LegendKey::new(
            [Role::Best],
            if has_tiles { "moved" } else { "changed" },
        ));
    }
    keys
}

/// The keys to whatever is pointed out on top of the search.
fn highlight_keys(watch: &Watch) -> Vec<LegendKey> {
    let mut keys = Vec::new();
    let draws_ways = !matches!(watch.space_view, SpaceView::Cards(_));
    if watch.shows_best_path && draws_ways && may_show_result(watch) && watch.lanes.has_better_way()
    {
        keys.push(LegendKey::new([Role::Best], "best path"));
    }
    if has_mistake(watch) {
        keys.push(LegendKey::new([Role::Mistake], "mistake"));
    }
    if watch.cursor().is_some() {
        keys.push(LegendKey::new([Role::Cursor], "cursor"));
    }
    if watch.beat().is_some_and(|beat| beat.looking_at.is_some()) {
        keys.push(LegendKey::new([Role::Cursor], "neighbour"));
    }
    if !watch.transport.playing && does_note_name_places(watch) {
        keys.push(
            LegendKey::new([Role::Cursor], "in the note")
                .with_short_name("note")
                .with_symbol('◆'),
        );
    }
    if !watch.breakpoints.is_empty() {
        keys.push(
            LegendKey::new([Role::Cursor], "breakpoint")
                .with_short_name("stop")
                .with_symbol('◆'),
        );
    }
    keys
}

fn has_mistake(watch: &Watch) -> bool {
    match watch.activity.quiz() {
        Some(quiz) => quiz.mistake.is_some(),
        None => watch
            .lanes
            .answer()
            .is_some_and(|answer| answer.mark.first_wrong.is_some()),
    }
}

fn does_note_name_places(watch: &Watch) -> bool {
    let notices = captions::notices(watch);
    prose::noted_places(&notices).next().is_some()
}

/// Whether some lane shows a finished search, or may do so while this legend stands.
fn may_show_result(watch: &Watch) -> bool {
    watch.transport.playing || watch.lanes.iter().any(|lane| lane.is_over_at(watch.step()))
}

/// Whether some lane shows a search under way. In a comparison, another may be over meanwhile.
fn may_show_search_under_way(watch: &Watch) -> bool {
    watch.transport.playing
        || watch
            .lanes
            .iter()
            .any(|lane| !lane.is_over_at(watch.step()))
        || watch.beat().is_some()
}

fn may_show_mark(watch: &Watch, mark: StepMark) -> bool {
    if watch.playback.path.is_some() {
        return mark == StepMark::Current && watch.problem().walked_maze().is_some();
    }
    // Cards skip steps in order to stay legible, and so have their marks at any speed.
    let can_follow =
        matches!(watch.space_view, SpaceView::Cards(_)) || !watch.is_too_fast_to_follow();
    let shows_single_steps = may_show_search_under_way(watch) && can_follow;
    match mark {
        StepMark::JumpPoint => may_show_result(watch),
        StepMark::Added | StepMark::Current | StepMark::Scanned => shows_single_steps,
        StepMark::Next => shows_single_steps && !watch.activity.is_quiz(),
        StepMark::Improved => {
            shows_single_steps
                && watch
                    .lanes
                    .iter()
                    .any(|lane| lane.run.next_revisit(0).is_some())
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ratatui::buffer::Buffer;

    use super::*;
    use crate::files::bundled;
    use crate::screen::app::{Event, Screen};
    use crate::screen::ui::tests::{Rig, SCREENS};
    use crate::screen::ui::watch::lane;

    /// The row of the legend, if the screen has room for it.
    fn row(rig: &Rig) -> Option<String> {
        rig.text()
            .lines()
            .find(|line| {
                line.contains(" frontier ")
                    && [" wall", " end", " moved ", " changed "]
                        .iter()
                        .any(|key| line.contains(key))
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
            let drawn = lane::draw(&mut Buffer::empty(cx.screen), watch, index, panes, skin);
            let keys = legend_keys(watch, panes.camera.zoom, drawn.shading_range, skin);
            let (colours, marks): (Vec<&LegendKey>, Vec<&LegendKey>) =
                keys.iter().partition(|key| key.mark().is_none());
            for look in drawn.looks {
                let is_plain_floor = look.role == Role::Floor && look.terrain == 1;
                let is_goal_card =
                    look.role == Role::End && matches!(watch.space_view, SpaceView::Cards(_));
                assert!(
                    is_plain_floor || is_goal_card || colours.iter().any(|key| key.explains(look)),
                    "{look:?}\n{}",
                    rig.text()
                );
                assert!(
                    look.mark.is_none() || marks.iter().any(|key| key.explains(look)),
                    "{look:?}\n{}",
                    rig.text()
                );
            }
            let Some(row) = row.as_ref().filter(|_| index == watch.lanes.focus()) else {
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
