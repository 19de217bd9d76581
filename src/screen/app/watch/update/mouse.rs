//! What the mouse does on the watch screen: pick a place, drag the timeline, pan, zoom and scroll.

use std::collections::HashSet;

use ratatui::layout::{Position as Spot, Rect};

use crate::model::maze::Position;
use crate::screen::app::camera::Camera;
use crate::screen::app::chrome;
use crate::screen::app::context::Context;
use crate::screen::app::event::{Gesture, Mouse};
use crate::screen::app::keys::Action;
use crate::screen::app::viewport::Drag;
use crate::screen::app::watch::layout::{Panel, WatchLayout, keypad, lane_cards};
use crate::screen::app::watch::panels::list_pane::{list_rows, row_at};
use crate::screen::app::watch::parts::activity::Activity;
use crate::screen::app::watch::parts::quiz::could_be_next;
use crate::screen::app::watch::parts::space_view::SpaceView;
use crate::screen::app::watch::state::Watch;
use crate::search::Place;

/// One notch of the wheel scrolls a list by this many rows.
const ROWS_PER_NOTCH: i32 = 3;

/// What lies under the pointer.
#[derive(Clone, Copy)]
enum MouseTarget {
    /// The maze or the graph in a lane.
    Lane {
        lane: usize,
        camera: Camera,
    },
    /// The cards of a puzzle's states in a lane.
    Cards {
        lane: usize,
    },
    /// A lane's search tree, in its panel or in place of a drawing.
    Tree {
        lane: usize,
        pane: Rect,
    },
    Frontier {
        pane: Rect,
    },
    Paths,
    Code,
    /// A key of a what-if's keypad.
    Keypad(Action),
    Timeline {
        track: Rect,
    },
    Nothing,
}

impl MouseTarget {
    fn at(spot: Spot, watch: &Watch, layout: &WatchLayout) -> Self {
        for (lane, panes) in layout.lanes.iter().enumerate() {
            if panes.pane.contains(spot) {
                if let SpaceView::Cards(_) = watch.space_view {
                    return Self::Cards { lane };
                }
                return match watch.undrawable() {
                    Some(_) => Self::Tree {
                        lane,
                        pane: panes.pane,
                    },
                    None => Self::Lane {
                        lane,
                        camera: panes.camera,
                    },
                };
            }
        }
        for &(panel, pane) in &layout.panels {
            if pane.contains(spot) {
                return match panel {
                    Panel::Frontier => Self::Frontier { pane },
                    Panel::Paths => Self::Paths,
                    Panel::Tree => Self::Tree {
                        lane: watch.lanes.focus(),
                        pane,
                    },
                    Panel::Code => Self::Code,
                    Panel::Inspector => Self::Nothing,
                };
            }
        }
        if watch.activity.what_if_prompt().is_some()
            && let Some(key) = keypad(layout.text)
                .iter()
                .find(|key| key.area.contains(spot))
        {
            return Self::Keypad(key.action);
        }
        let track = timeline_track(watch, layout);
        // A finger is wide, so the column at each end of the track counts too.
        if layout.timeline.contains(spot) && spot.x <= track.right() {
            Self::Timeline { track }
        } else {
            Self::Nothing
        }
    }
}

fn is_on_footnote(spot: Spot, layout: &WatchLayout) -> bool {
    let mut panels = layout.panels.iter();
    panels.any(|&(_, pane)| chrome::is_on_bottom_border(pane, spot))
}

fn timeline_track(watch: &Watch, layout: &WatchLayout) -> Rect {
    chrome::timeline_track(
        layout.timeline,
        watch.shown_transport().length.known_steps(),
    )
}

impl Watch {
    /// Does what a gesture of the mouse asks for.
    pub fn mouse(
        &mut self,
        Mouse {
            gesture,
            position: spot,
        }: Mouse,
        cx: &mut Context,
    ) {
        let layout = self.layout(cx);
        let target = MouseTarget::at(spot, self, &layout);
        match gesture {
            Gesture::Scroll(sign) => self.turn_wheel(target, spot, sign, cx),
            // A panel's footnote says that there is more below, so a click on it scrolls.
            Gesture::Press(_) if is_on_footnote(spot, &layout) => {
                self.turn_wheel(target, spot, 1, cx);
            }
            Gesture::Press(_) => self.press_button(target, spot, cx),
            Gesture::Drag => match self.drag {
                Some(Drag::Timeline) => self.scrub(timeline_track(self, &layout), spot, cx),
                Some(Drag::Maze { from, camera }) => self.viewport.drag(camera, from, spot),
                None => {}
            },
            Gesture::Release => match self.drag.take() {
                // A button that is let go where it was pressed makes a click.
                Some(Drag::Maze { from, camera }) if from == spot => {
                    self.click_in_lane(camera, spot, cx);
                }
                Some(Drag::Timeline) => self.snap_to_stop(timeline_track(self, &layout), spot, cx),
                Some(Drag::Maze { .. }) | None => {}
            },
        }
    }

    /// How many rows one notch of the wheel scrolls at `spot`, if a list is there.
    #[cfg(any(test, feature = "browser"))]
    pub fn scrolls_at(&self, spot: Spot, cx: &Context) -> Option<u16> {
        match MouseTarget::at(spot, self, &self.layout(cx)) {
            MouseTarget::Tree { .. } | MouseTarget::Frontier { .. } | MouseTarget::Paths => {
                Some(ROWS_PER_NOTCH as u16)
            }
            MouseTarget::Code => Some(1),
            _ => None,
        }
    }

    /// A column of the timeline may stand for many steps. A mark there stands for its own.
    fn snap_to_stop(&mut self, track: Rect, spot: Spot, cx: &mut Context) {
        if self.playback.path.is_some() {
            return;
        }
        let last_step = self.transport.length.known_steps();
        let is_under_pointer =
            |&stop: &u32| track.x + chrome::timeline_column(track, stop, last_step) == spot.x;
        if let Some(stop) = self.stops().filter(is_under_pointer).min() {
            self.show_note_at(stop, cx);
        }
    }

    fn turn_wheel(&mut self, target: MouseTarget, spot: Spot, sign: i32, cx: &mut Context) {
        let distance = ROWS_PER_NOTCH * sign;
        match target {
            MouseTarget::Lane { camera, .. } => {
                self.move_viewport(Action::Zoom(-sign), camera.nearest_cell(spot), cx);
            }
            MouseTarget::Tree { pane, .. } => self.scroll_tree(distance, list_rows(pane)),
            MouseTarget::Frontier { .. } => self.scroll_frontier(distance, cx),
            MouseTarget::Cards { .. } if self.activity.is_quiz() => {
                self.act(Action::NextCandidate(sign), cx)
            }
            MouseTarget::Cards { .. } => self.act(Action::Step(sign), cx),
            MouseTarget::Paths => self.scroll_paths(distance, cx),
            MouseTarget::Code if !self.activity.is_quiz() => self.act(Action::StepLine(sign), cx),
            MouseTarget::Code
            | MouseTarget::Keypad(_)
            | MouseTarget::Timeline { .. }
            | MouseTarget::Nothing => {}
        }
    }

    fn press_button(&mut self, target: MouseTarget, spot: Spot, cx: &mut Context) {
        self.drag = None;
        if let Activity::Quiz(quiz) = &mut self.activity
            && quiz.is_double_click(spot)
        {
            return;
        }
        match target {
            MouseTarget::Lane { lane, camera } => {
                self.drag = Some(Drag::Maze { from: spot, camera });
                self.focus_lane(lane, cx);
            }
            MouseTarget::Cards { lane } => {
                let cards = lane_cards(self, lane, &self.layout(cx).lanes[lane]);
                self.focus_lane(lane, cx);
                if let Some(place) = cards.place_at(spot) {
                    self.pick(place, cx);
                }
            }
            MouseTarget::Tree { lane, pane } => {
                let visible = self.visible_tree(lane, list_rows(pane));
                self.focus_lane(lane, cx);
                if let Some(row) = row_at(pane, spot)
                    && let Some(branch) = visible.branches().get(row)
                {
                    self.pick(branch.entry.at, cx);
                }
            }
            MouseTarget::Frontier { pane } => {
                if let Some(row) = row_at(pane, spot)
                    && let Some(entry) = self.visible_frontier(list_rows(pane)).get(row)
                {
                    self.pick(entry.at, cx);
                }
            }
            MouseTarget::Keypad(action) => self.act_in_what_if_prompt(action, cx),
            // Looking ahead would give a quiz's answers away.
            MouseTarget::Timeline { .. } if self.activity.is_quiz() => {}
            MouseTarget::Timeline { track } => {
                self.drag = Some(Drag::Timeline);
                self.scrub(track, spot, cx);
            }
            MouseTarget::Paths | MouseTarget::Code | MouseTarget::Nothing => {}
        }
    }

    fn click_in_lane(&mut self, camera: Camera, spot: Spot, cx: &mut Context) {
        let Some(at) = camera.cell_at(spot) else {
            return;
        };
        if self.problem().puzzle().is_some() {
            self.click_cell_of_tour(at, camera.lower_cell_at(spot), cx);
            return;
        }
        if self.activity.is_quiz() && self.problem().maze().is_some() {
            self.click_cell_in_quiz(camera, at, camera.lower_cell_at(spot), cx);
            return;
        }
        if self.click_for_what_if(at, camera.window.scale, cx) {
            return;
        }
        let clicked =
            self.space_view
                .clicked_place(spot, camera, self.run(), self.step(), self.cursor());
        if let Some(place) = clicked {
            self.pick(place, cx);
        }
    }

    /// Answers with the cell that the click must mean. If it could mean several, zooms in and asks.
    fn click_cell_in_quiz(
        &mut self,
        camera: Camera,
        upper: Position,
        lower: Option<Position>,
        cx: &mut Context,
    ) {
        let cells = [Some(upper), lower].into_iter().flatten();
        let is_candidate = |&cell: &Position| could_be_next(self.run(), self.step(), cell.into());
        let candidates: Vec<Position> = cells.clone().filter(is_candidate).collect();
        if camera.window.scale > 1 || candidates.len() > 1 {
            self.move_viewport(Action::Zoom(1), upper, cx);
            if let Activity::Quiz(quiz) = &mut self.activity {
                quiz.ask_again();
            }
            return;
        }
        let open_cell = cells
            .clone()
            .find(|&cell| self.space_view.grid().is_open(cell));
        let cell = candidates.first().copied().or(open_cell).unwrap_or(upper);
        self.pick(cell.into(), cx);
    }

    /// Picks a state in the cell, and another at each further click. A quiz takes the click as an
    /// answer only if one state waits there.
    fn click_cell_of_tour(&mut self, upper: Position, lower: Option<Position>, cx: &mut Context) {
        let Some(tour) = self.tour_cells() else {
            return;
        };
        let cells = [Some(upper), lower].into_iter().flatten();
        let mut states: Vec<Place> = cells.flat_map(|cell| tour.states_at(cell)).collect();
        let mut seen = HashSet::new();
        states.retain(|&state| seen.insert(state));
        drop(tour);

        let is_candidate = |&state: &Place| could_be_next(self.run(), self.step(), state);
        let candidates: Vec<Place> = states.iter().copied().filter(is_candidate).collect();
        if let Activity::Quiz(quiz) = &mut self.activity
            && !candidates.is_empty()
        {
            if candidates.len() > 1 {
                quiz.ask_which_state();
                return;
            }
            states = candidates;
        }
        let mut after_cursor = states
            .iter()
            .skip_while(|&&state| Some(state) != self.cursor());
        if let Some(&state) = after_cursor.nth(1).or(states.first()) {
            self.pick(state, cx);
        }
    }

    /// Pauses at the step under `spot` on the timeline.
    fn scrub(&mut self, track: Rect, spot: Spot, cx: &Context) {
        if let Some(path) = &mut self.playback.path {
            path.scrub(track, spot.x);
        } else {
            self.transport.scrub(track, spot.x);
            self.playback.interrupt();
        }
        self.follow_point_of_interest(cx);
    }

    /// Pauses and inspects `place` or, in a quiz, gives `place` as the answer.
    fn pick(&mut self, place: Place, cx: &mut Context) {
        if self.seek_path_to(place) {
            return;
        }
        self.playback.path = None;
        self.transport.pause();
        self.playback.stop_finale();
        self.put_cursor_on(place, cx);
        if let Activity::Quiz(quiz) = &mut self.activity {
            quiz.answer(&self.lanes.focused().run, &mut self.transport);
        }
    }
}
