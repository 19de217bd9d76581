//! Which groups of keys apply on the watch screen, and which keys the footer offers.

use super::layout::WatchLayout;
use super::parts::activity::Activity;
use super::parts::space_view::SpaceView;
use super::state::Watch;
use crate::model::maze::{Direction, PointKind};
use crate::present::scene::Overlay;
use crate::screen::app::context::Context;
use crate::screen::app::keys::{Action, Hint, Mode};
use crate::search::Problem;

const STEP: Hint = (Action::Step(1), "step");
const STEP_LINE: Hint = (Action::StepLine(1), "line");
const MOVE_CURSOR: Hint = (Action::Move(Direction::Up), "move");
const STOP_INSPECTING: Hint = (Action::Back, "done");
const ZOOM: Hint = (Action::Zoom(1), "zoom");
const FIT: Hint = (Action::Fit, "fit");
const EDIT: Hint = (Action::Edit, "edit");
const WHAT_IF_PROMPT: [Hint; 4] = [
    (Action::Confirm, "try it"),
    (Action::Back, "cancel"),
    (Action::Move(Direction::Up), "pick another"),
    (Action::NextCandidate(1), "next"),
];

/// The modes of the key table that apply, the most particular first.
pub fn modes(watch: &Watch) -> Vec<Mode> {
    let mut modes = Vec::new();
    if watch.activity.is_quiz() {
        modes.extend([Mode::Quiz, Mode::View, Mode::General]);
    } else if watch.activity.what_if_prompt().is_some() {
        modes.extend([Mode::WhatIfPrompt, Mode::View, Mode::General]);
    } else {
        if watch.activity.inspector().is_some() {
            modes.push(Mode::Inspect);
        }
        if watch.what_if.is_some() {
            modes.push(Mode::WhatIfResult);
        }
        if watch.is_comparing() {
            modes.push(Mode::Compare);
        }
        if watch.is_in_lesson() {
            modes.push(Mode::Lesson);
        }
        modes.extend([Mode::Playback, Mode::Search]);
        if watch.problem().graph().is_some() {
            modes.push(Mode::WhatIf);
        }
        modes.extend([Mode::View, Mode::Mazes, Mode::General]);
    }
    match watch.problem() {
        Problem::Maze(_) | Problem::Puzzle(_) => {}
        Problem::Graph(_) => modes.push(Mode::Graph),
    }
    if watch.snapshot.has_puzzle {
        modes.push(Mode::Puzzle);
    }
    if !watch.snapshot.has_maze {
        modes.push(Mode::NoMaze);
    }
    modes
}

/// The keys to offer, the most important first. The footer shows as many as fit.
pub fn hints(watch: &Watch, cx: &Context) -> Vec<Hint> {
    match watch.activity {
        Activity::Quiz(_) => quiz_hints(watch, cx),
        Activity::Inspect(_) => inspector_hints(watch),
        Activity::WhatIf(_) => WHAT_IF_PROMPT.into(),
        Activity::Playback if watch.playback.path.is_some() => path_hints(watch),
        Activity::Playback if watch.is_maze_alone() => {
            [vec![(Action::Back, "show all")], timeline_hints(watch)].concat()
        }
        Activity::Playback if watch.what_if.is_some() => what_if_hints(watch, cx),
        Activity::Playback => [
            timeline_hints(watch),
            Vec::from_iter(what_if_hint(watch)),
            view_hints(watch, cx),
            lane_hints(watch),
            remaining_hints(watch),
        ]
        .concat(),
    }
}

fn quiz_hints(watch: &Watch, cx: &Context) -> Vec<Hint> {
    let next_label = match watch.problem() {
        Problem::Maze(_) => "next cell",
        Problem::Graph(_) => "next node",
        Problem::Puzzle(_) => "next state",
    };
    let mut hints = vec![
        MOVE_CURSOR,
        (Action::NextCandidate(1), next_label),
        (Action::Confirm, "answer"),
        (Action::Back, "end quiz"),
    ];
    let can_zoom = match watch.space_view {
        SpaceView::Cards(_) => false,
        SpaceView::Cells(_) => true,
        SpaceView::Nodes(_) => watch.viewport.is_zoomed() || is_drawing_cropped(watch, cx),
    };
    if can_zoom {
        hints.push(ZOOM);
    }
    hints
}

fn inspector_hints(watch: &Watch) -> Vec<Hint> {
    let place = |kind| (Action::Place(kind), "place start, end");
    if let Some(&missing) = watch.snapshot.missing_points.first() {
        return vec![MOVE_CURSOR, place(missing), STOP_INSPECTING];
    }
    let mut hints = vec![MOVE_CURSOR];
    hints.extend(what_if_hint(watch));
    hints.extend([
        (Action::Confirm, "jump"),
        (Action::Breakpoint, "breakpoint"),
        STOP_INSPECTING,
        STEP,
    ]);
    if !watch.snapshot.has_puzzle {
        hints.push(place(PointKind::Start));
    }
    hints.push(play_hint(watch));
    hints
}

/// The key that begins a what-if, where there are numbers on screen to change.
fn what_if_hint(watch: &Watch) -> Option<Hint> {
    let is_possible = watch.space_view.drawing().is_some() && watch.lanes.answer().is_none();
    is_possible.then_some((Action::WhatIf, "what if"))
}

/// The keys while a change is being tried out. Those that a phone has room for come first.
fn what_if_hints(watch: &Watch, cx: &Context) -> Vec<Hint> {
    let mut hints = if watch.shows_before_and_after() {
        vec![
            STEP,
            (Action::FirstDifference, "differences"),
            (Action::Back, "after only"),
            (Action::TakeBack, "take back"),
        ]
    } else {
        vec![
            (Action::BeforeAndAfter, "before/after"),
            (Action::TakeBack, "take back"),
            STEP,
        ]
    };
    hints.push(play_hint(watch));
    hints.extend(what_if_hint(watch));
    hints.extend(view_hints(watch, cx));
    hints.push((Action::ChooseSearch, "algorithm"));
    hints
}

/// The keys while a puzzle's path is played through.
fn path_hints(watch: &Watch) -> Vec<Hint> {
    let path = watch.shown_transport();
    let play_label = if path.playing {
        "pause"
    } else if path.is_at_end() {
        "replay"
    } else {
        "play"
    };
    vec![
        (Action::TogglePlay, play_label),
        (Action::Step(1), "move"),
        (Action::Back, "search"),
        (Action::Speed(1), "speed"),
    ]
}

fn play_hint(watch: &Watch) -> Hint {
    let label = if watch.transport.playing {
        "pause"
    } else if !watch.transport.is_at_end() {
        "play"
    } else if watch.has_next_start() {
        "go on"
    } else {
        "replay"
    };
    (Action::TogglePlay, label)
}

/// The keys that move along the timeline, and those that matter at this very moment.
fn timeline_hints(watch: &Watch) -> Vec<Hint> {
    let is_at_end = watch.transport.is_at_end();
    let mut hints = Vec::new();
    if watch.transport.length.is_growing() {
        hints.push((Action::Back, "stop computing"));
    }
    if is_at_end && watch.playable_moves().is_some() {
        hints.push((Action::PlayPath, "play path"));
    }
    hints.extend([play_hint(watch), STEP]);
    if watch.playback.is_mid_step() {
        hints.push(STEP_LINE);
    }
    if watch.snapshot.is_unsaved {
        hints.push(EDIT);
    }
    let draws_ways = !matches!(watch.space_view, SpaceView::Cards(_));
    if is_at_end && draws_ways && watch.lanes.has_better_way() {
        hints.push((Action::ToggleBest, "best path"));
    }
    if is_at_end && watch.overlay == Overlay::Recency && watch.lanes.can_shade(Overlay::Times) {
        hints.push((Action::CycleShading, "how often"));
    }
    if watch.is_in_lesson() {
        hints.push((Action::TurnNote(1), next_note_label(watch)));
    }
    hints
}

fn next_note_label(watch: &Watch) -> &'static str {
    if watch.lesson().has_note_after(watch.step()) {
        return "next note";
    }
    match watch.snapshot.lesson_number {
        Some((number, count)) if number == count => "finish",
        _ => "next lesson",
    }
}

/// The keys that show more of the space, or show the space in another form.
fn view_hints(watch: &Watch, cx: &Context) -> Vec<Hint> {
    let mut hints = Vec::new();
    match &watch.space_view {
        SpaceView::Cards(_) => {}
        SpaceView::Cells(_) => {
            if watch.viewport.is_zoomed() {
                hints.push(FIT);
            }
        }
        SpaceView::Nodes(cache) => {
            if is_drawing_cropped(watch, cx) {
                hints.push(FIT);
            }
            if watch.viewport.is_zoomed() {
                hints.push(ZOOM);
            }
            if watch.snapshot.has_maze {
                hints.push((Action::ToggleJunctions, "maze"));
            }
            if watch.snapshot.has_puzzle {
                hints.push((Action::ToggleJunctions, "puzzle"));
            }
            if cache.undrawable().is_none() {
                hints.push((Action::ToggleTree, "tree"));
            }
        }
    }
    hints
}

/// The keys that change what is searched, and by which algorithms.
fn lane_hints(watch: &Watch) -> Vec<Hint> {
    let is_comparing = watch.is_comparing();
    let advertises_lessons = !watch.snapshot.is_lesson && !is_comparing;
    let mut hints = Vec::new();
    if advertises_lessons {
        hints.push((Action::Open, "open, lessons"));
    }
    if is_comparing {
        hints.push((Action::FirstDifference, "differences"));
    }
    if watch.lesson().rules_to_return_to().is_some() {
        hints.push((Action::Back, "lesson"));
    } else if is_comparing && !watch.is_in_lesson() {
        hints.push((Action::Back, "single"));
    }
    hints.push((Action::ChooseSearch, "algorithm"));
    if is_comparing {
        hints.push((Action::FocusLane(0), "pick"));
    }
    if !advertises_lessons {
        hints.push((Action::Open, "open"));
    }
    let compare_label = if is_comparing { "add" } else { "compare" };
    hints.push((Action::Compare, compare_label));
    if watch.problem().start_count() > 1 {
        hints.push((Action::SwitchStart(1), "start"));
    }
    hints
}

/// The keys that only a wide footer has room for.
fn remaining_hints(watch: &Watch) -> Vec<Hint> {
    let alone_label = match watch.problem() {
        Problem::Maze(_) => "maze alone",
        Problem::Graph(_) => "graph alone",
        Problem::Puzzle(_) => "puzzle alone",
    };
    let mut hints = vec![
        (Action::ToggleMazeAlone, alone_label),
        (Action::Speed(1), "speed"),
        (Action::Inspect, "inspect"),
    ];
    if !watch.snapshot.is_unsaved && !watch.snapshot.has_puzzle {
        hints.push(EDIT);
    }
    match watch.space_view {
        SpaceView::Cells(_) => hints.push(ZOOM),
        // `view_hints` offers zooming when a drawing has been shrunk.
        SpaceView::Nodes(_) => {}
        SpaceView::Cards(_) => hints.extend([
            (Action::ToggleTree, "tree"),
            (Action::ToggleJunctions, "graph"),
        ]),
    }
    if !watch.playback.is_mid_step() {
        hints.push(STEP_LINE);
    }
    hints.push((Action::Quiz, "quiz"));
    hints
}

/// Whether a part of a graph's drawing is out of view.
fn is_drawing_cropped(watch: &Watch, cx: &Context) -> bool {
    let Some(drawing) = watch.space_view.drawing() else {
        return false;
    };
    let camera = WatchLayout::of(watch, cx).lanes[0].camera;
    !camera.shows_all_of(&drawing.canvas)
}
