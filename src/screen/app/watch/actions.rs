//! What each key does while watching, and which keys to offer.

use super::{Activity, Lane, Overlay, Pace, Panel, View, Watch, list_rows};
use crate::model::maze::{Direction, PointKind};
use crate::present::explain;
use crate::screen::app::context::Context;
use crate::screen::app::keys::{Action, Hint, Mode};
use crate::screen::app::popup::{cycled, wrapped};
use crate::screen::app::transport::Extent;
use crate::support::text::grouped;

/// Looking for a tie costs a frontier for each step, so it gives up once it has listed this many cells.
const TIE_BUDGET: usize = 2_000_000;

impl Watch {
    pub fn modes(&self) -> Vec<Mode> {
        let mut modes = match self.activity {
            Activity::Quiz(_) => vec![Mode::Quiz, Mode::View, Mode::General],
            _ => {
                let inspect =
                    matches!(self.activity, Activity::Inspect(_)).then_some(Mode::Inspect);
                let (compare, lesson) = (
                    self.is_comparing().then_some(Mode::Compare),
                    self.is_in_lesson().then_some(Mode::Lesson),
                );
                let particular = inspect.into_iter().chain(compare).chain(lesson);
                particular
                    .chain([
                        Mode::Playback,
                        Mode::Search,
                        Mode::View,
                        Mode::Mazes,
                        Mode::General,
                    ])
                    .collect()
            }
        };
        modes.extend(self.problem().graph().map(|_| Mode::Graph));
        modes.extend((!self.shown.has_maze).then_some(Mode::NoMaze));
        modes
    }

    /// The keys that matter now, the most important first.
    pub fn hints(&self, cx: &Context) -> Vec<Hint> {
        let play = match (self.transport.playing, self.transport.is_at_end()) {
            (true, _) => "pause",
            (false, true) if self.has_next_start() => "go on",
            (false, true) => "replay",
            (false, false) => "play",
        };
        let (play, step, cursor) = (
            (Action::TogglePlay, play),
            (Action::Step(1), "step"),
            (Action::Move(Direction::Up), "move"),
        );
        let when = |applies: bool, hint: Hint| applies.then_some(hint);
        let is_graph = self.problem().graph().is_some();
        let may_zoom = !is_graph || self.viewport.zoom.is_some() || self.is_drawn_in_part(cx);
        let place = (Action::Place(PointKind::Start), "place start, end");
        let hints = match self.activity {
            Activity::Inspect(_) if !self.shown.lacks.is_empty() => {
                let kind = self.shown.lacks[0];
                vec![
                    Some(cursor),
                    Some((Action::Place(kind), "place start, end")),
                    Some((Action::Back, "done")),
                ]
            }
            Activity::Quiz(_) => vec![
                Some(cursor),
                Some((
                    Action::NextCandidate(1),
                    if is_graph { "next node" } else { "next cell" },
                )),
                Some((Action::Confirm, "answer")),
                Some((Action::Back, "end quiz")),
                when(may_zoom, (Action::Zoom(1), "zoom")),
            ],
            Activity::Inspect(_) => [
                cursor,
                (Action::Confirm, "jump"),
                (Action::Breakpoint, "breakpoint"),
                (Action::Back, "done"),
                step,
                place,
                play,
            ]
            .map(Some)
            .into(),
            Activity::Playback => {
                let (at_end, comparing) = (self.transport.is_at_end(), self.is_comparing());
                let beaten = at_end
                    && self.lanes.iter().any(|lane| {
                        lane.verdict
                            .as_ref()
                            .is_some_and(|verdict| verdict.better.is_some())
                    });
                vec![
                    when(
                        matches!(self.transport.extent, Extent::Growing(_)),
                        (Action::Back, "stop computing"),
                    ),
                    Some(play),
                    Some(step),
                    when(self.beat.is_some(), (Action::StepLine(1), "line")),
                    when(self.shown.is_unsaved, (Action::Edit, "edit")),
                    when(beaten, (Action::ToggleBest, "best path")),
                    when(
                        at_end
                            && self.overlay == Overlay::Recency
                            && self.can_shade(Overlay::Times),
                        (Action::CycleShading, "how often"),
                    ),
                    when(
                        self.is_in_lesson(),
                        (
                            Action::TurnNote(1),
                            if at_end { "next lesson" } else { "next note" },
                        ),
                    ),
                    when(
                        if is_graph {
                            self.is_drawn_in_part(cx)
                        } else {
                            self.viewport.zoom.is_some()
                        },
                        (Action::Fit, "fit"),
                    ),
                    when(
                        is_graph && self.viewport.zoom.is_some(),
                        (Action::Zoom(1), "zoom"),
                    ),
                    when(
                        is_graph && self.shown.has_maze,
                        (Action::ToggleJunctions, "maze"),
                    ),
                    when(
                        is_graph && self.undrawable().is_none(),
                        (Action::ToggleTree, "tree"),
                    ),
                    when(
                        !self.shown.is_lesson && !comparing,
                        (Action::Open, "open, lessons"),
                    ),
                    when(comparing, (Action::FirstDifference, "differences")),
                    when(self.lesson_left().is_some(), (Action::Back, "lesson")),
                    when(
                        comparing && !self.is_in_lesson() && self.lesson_left().is_none(),
                        (Action::Back, "single"),
                    ),
                    Some((Action::ChooseSearch, "algorithm")),
                    when(self.lanes.len() > 1, (Action::FocusLane(0), "pick")),
                    when(self.shown.is_lesson || comparing, (Action::Open, "open")),
                    Some((Action::Compare, if comparing { "add" } else { "compare" })),
                    when(
                        self.problem().start_count() > 1,
                        (Action::SwitchStart(1), "start"),
                    ),
                    Some((
                        Action::ToggleMazeAlone,
                        if is_graph {
                            "graph alone"
                        } else {
                            "maze alone"
                        },
                    )),
                    Some((Action::Speed(1), "speed")),
                    Some((Action::Inspect, "inspect")),
                    when(!self.shown.is_unsaved, (Action::Edit, "edit")),
                    when(!is_graph, (Action::Zoom(1), "zoom")),
                    when(self.beat.is_none(), (Action::StepLine(1), "line")),
                    Some((Action::Quiz, "quiz")),
                ]
            }
        };
        hints.into_iter().flatten().collect()
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Speed(_) => {
                self.transport.act(action);
                self.pace = Pace::Chosen;
            }
            Action::Zoom(_) | Action::Fit | Action::Pan(_) => self.change_view(
                action,
                self.position_of(self.point_of_interest())
                    .unwrap_or_default(),
                cx,
            ),
            Action::ToggleTree if self.undrawable().is_some() => {
                cx.say("The tree stands in for the drawing already.")
            }
            Action::ToggleTree => {
                self.shows_tree = Some(self.layout(cx).panel(Panel::Tree).is_none())
            }
            Action::ToggleCode => {
                self.view = if self.layout(cx).panel(Panel::Code).is_some() {
                    View::NoCode
                } else {
                    View::Code
                }
            }
            Action::ToggleMazeAlone => {
                self.view = if self.view == View::MazeAlone {
                    View::Usual
                } else {
                    View::MazeAlone
                }
            }
            Action::CycleShading => self.overlay = cycled(&self.overlays(), self.overlay, 1),
            Action::ToggleContrast => {
                self.overlay = cycled(&[Overlay::Contrast, Overlay::Recency], self.overlay, 1)
            }
            Action::ScrollLists(sign) => {
                self.scroll_frontier(sign, cx);
                self.scroll_paths(sign, cx);
                let layout = self.layout(cx);
                if let Some(pane) = layout
                    .panel(Panel::Tree)
                    .or(self.undrawable().map(|_| layout.lanes[0].pane))
                {
                    self.scroll_tree(sign, list_rows(pane));
                }
            }
            Action::Breakpoint => self.toggle_breakpoint(cx),
            Action::Back => self.back(cx),
            _ => {
                let before = (self.start, self.step());
                self.travel(action, cx);
                if before != (self.start, self.step()) && self.cursor().is_none() {
                    self.set_view_by_note(cx);
                }
                (self.holds_view, self.frontier_scroll, self.tree_top) = (false, 0, None);
                self.follow(cx);
            }
        }
    }

    /// The actions after which the view should show the point of interest.
    fn travel(&mut self, action: Action, cx: &mut Context) {
        let beat = self.beat.take();
        self.finale = None;
        match action {
            Action::TogglePlay => self.toggle_play(cx),
            // From the middle of a step, going on finishes it.
            Action::Step(1) if beat.is_some() => {}
            Action::Step(_) | Action::Leap(_) | Action::ToFirst | Action::ToLast => {
                self.transport.act(action)
            }
            Action::StepLine(sign) => self.step_line(beat, sign),
            Action::SwitchStart(sign) => {
                self.go_to_start(wrapped(self.start, sign, self.problem().start_count()), cx)
            }
            Action::NextTie => self.run_to_tie(cx),
            Action::NextImprovement => match self.run().next_revisit(self.step()) {
                Some(step) => self.transport.pause_at(step),
                None => cx.say(format!(
                    "No later step finds a better way to a {} in the frontier.",
                    self.noun()
                )),
            },
            Action::ToggleBest => self.toggle_best(cx),
            Action::Compare => self.add_lane(cx),
            Action::RemoveLane => self.remove_lane(cx),
            Action::FocusLane(lane) => self.focus_on(lane, cx),
            Action::FirstDifference => self.go_to_first_difference(cx),
            Action::Inspect if self.cursor().is_some() => self.activity = Activity::Playback,
            Action::Inspect => {
                self.transport.pause_at(self.step());
                self.inspect(self.point_of_interest(), cx);
            }
            Action::Quiz if matches!(self.activity, Activity::Quiz(_)) => self.back(cx),
            Action::Quiz => self.begin_quiz(cx),
            Action::Move(direction) => {
                self.beat = beat;
                self.point_at(self.place_towards(direction, cx), cx);
            }
            Action::NextCandidate(sign) => {
                let place = self.point_of_interest();
                self.point_at(self.waiting_beside(place, sign).unwrap_or(place), cx);
            }
            Action::Confirm if matches!(self.activity, Activity::Quiz(_)) => self.answer_quiz(),
            Action::Confirm => self.jump_to_milestone(cx),
            _ => {}
        }
    }

    fn is_drawn_in_part(&self, cx: &Context) -> bool {
        self.drawing().is_some_and(|drawing| {
            !self.layout(cx).lanes[0]
                .camera
                .shows_all_of(&drawing.canvas)
        })
    }

    /// Undoes one layer of what the user has got into.
    fn back(&mut self, cx: &mut Context) {
        match std::mem::replace(&mut self.activity, Activity::Playback) {
            Activity::Quiz(quiz) => {
                self.return_to_lesson(cx);
                cx.say(format!("Quiz over: {}.", quiz.score()));
            }
            Activity::Inspect(_) => {}
            Activity::Playback if self.view == View::MazeAlone => self.view = View::Usual,
            Activity::Playback if self.trouble.is_some() => self.trouble = None,
            Activity::Playback if self.lanes.iter().any(|lane| lane.is_growing()) => {
                self.lanes.iter_mut().for_each(Lane::cancel);
                self.measure();
                cx.say(format!(
                    "Stopped computing after {} steps. Space at the last of them starts again.",
                    grouped(self.run().steps())
                ));
            }
            Activity::Playback if self.lesson_left().is_some() => self.return_to_lesson(cx),
            Activity::Playback if self.is_comparing() && !self.is_in_lesson() => {
                self.stop_comparing(cx)
            }
            Activity::Playback => {
                (self.beat, self.overlay, self.viewport.zoom) = (None, Overlay::Recency, None)
            }
        }
    }

    fn return_to_lesson(&mut self, cx: &mut Context) {
        if let Some(rules) = self.lesson_left() {
            self.focus = rules
                .iter()
                .position(|&rules| rules == self.lane().rules())
                .unwrap_or(0);
            self.search_again(&rules, cx);
        }
    }

    /// A whole step stands for its last beat.
    fn step_line(&mut self, beat: Option<usize>, sign: i32) {
        let beats_of = |step| explain::beats(self.run(), step).len();
        let (step, count) = (self.lane_step(), beats_of(self.lane_step()));
        let place = beat.unwrap_or(count.saturating_sub(1));
        let (step, beat) = match sign {
            1.. if place + 1 < count => (step, Some(place + 1)),
            1.. if step < self.run().steps() => (step + 1, Some(0)),
            1.. => (step, None),
            _ if place > 0 => (step, Some(place - 1)),
            _ => (
                step.saturating_sub(1),
                beats_of(step.saturating_sub(1)).checked_sub(1),
            ),
        };
        self.transport.pause_at(step);
        self.beat = beat;
    }

    fn run_to_tie(&mut self, cx: &mut Context) {
        let run = self.run();
        let algorithm = run.rules().algorithm;
        if algorithm.method().ranked_by().is_none() {
            let (title, noun) = (algorithm.title(), self.noun());
            return cx.say(format!(
                "{title} has no ties: it goes by the order in which {noun}s were added."
            ));
        }
        let mut work = 0;
        for step in self.step() + 1..=run.possible_steps() {
            work += 5 * run.frontier_len(step) + 500;
            if explain::is_tie(run, step) {
                return self.transport.pause_at(step);
            } else if work > TIE_BUDGET {
                cx.say("No tie up to this step. Press again to look further.");
                return self.transport.pause_at(step);
            }
        }
        cx.say("No later step has a tie.");
    }

    fn toggle_best(&mut self, cx: &mut Context) {
        self.shows_best = !self.shows_best || !self.transport.is_at_end();
        self.transport.act(Action::ToLast);
        if self.lanes.iter().all(|lane| {
            lane.verdict
                .as_ref()
                .is_some_and(|verdict| verdict.is_optimal)
        }) {
            cx.say("The path found is already a best one.");
        }
    }

    pub(super) fn scroll_frontier(&mut self, by: i32, cx: &Context) {
        let shown = self.layout(cx).panel(Panel::Frontier).map_or(0, list_rows);
        let hidden = self.run().frontier_len(self.step()).saturating_sub(shown);
        self.frontier_scroll = self
            .frontier_scroll
            .saturating_add_signed(by as isize)
            .min(hidden);
    }
}
