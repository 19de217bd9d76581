//! What each key does on the watch screen.

use crate::present::scene::Overlay;
use crate::screen::app::context::Context;
use crate::screen::app::keys::{Action, Hint, Mode};
use crate::screen::app::watch::hints;
use crate::screen::app::watch::layout::Panel;
use crate::screen::app::watch::parts::activity::Activity;
use crate::screen::app::watch::parts::lane::Lane;
use crate::screen::app::watch::parts::quiz::Quiz;
use crate::screen::app::watch::parts::space_view::SpaceView;
use crate::screen::app::watch::state::{PanelMode, Watch};
use crate::screen::app::widgets::{cycle_item, wrap_index};

impl Watch {
    /// The modes of the key table that apply.
    pub fn modes(&self) -> Vec<Mode> {
        hints::modes(self)
    }

    /// The keys for the footer to offer, the most important first.
    pub fn hints(&self, cx: &Context) -> Vec<Hint> {
        hints::hints(self, cx)
    }

    /// Does what a key asks for. The actions named here change how things are shown. Every other
    /// action navigates, and the view then follows.
    pub fn act(&mut self, action: Action, cx: &mut Context) {
        if self.steer_path(action, cx) {
            return;
        }
        match action {
            Action::PlayPath => self.play_path(cx),
            Action::Speed(_) => {
                self.transport.act(action);
                self.playback.keep_chosen_speed();
            }
            Action::Zoom(_) | Action::Fit | Action::Pan(_) => {
                let target = self.position_of(self.point_of_interest());
                self.move_viewport(action, target.unwrap_or_default(), cx);
            }
            Action::ToggleTree => self.toggle_tree(cx),
            Action::ToggleCode => self.toggle_code(cx),
            Action::ToggleMazeAlone => self.toggle_maze_alone(),
            Action::CycleShading => {
                self.overlay = cycle_item(&self.lanes.overlay_cycle(), self.overlay, 1);
            }
            Action::ToggleContrast => {
                self.overlay = cycle_item(&[Overlay::Contrast, Overlay::Recency], self.overlay, 1);
            }
            Action::ScrollLists(sign) => self.scroll_lists(sign, cx),
            Action::Breakpoint => self.toggle_breakpoint(cx),
            Action::Back => self.back(cx),
            Action::WhatIf => self.begin_what_if(cx),
            _ if self.activity.what_if_prompt().is_some() => self.act_in_what_if_prompt(action, cx),
            Action::SwitchStart(_) if self.problem().start_count() == 1 => {}
            _ => self.navigate_and_follow(action, cx),
        }
    }

    /// Navigates, and then brings the viewport and the lists to the new point of interest.
    fn navigate_and_follow(&mut self, action: Action, cx: &mut Context) {
        let start_before = self.start;
        let step_before = self.step();
        self.navigate(action, cx);

        let has_moved = self.start != start_before || self.step() != step_before;
        if has_moved && self.cursor().is_none() {
            self.apply_note_view(cx);
        }
        self.frontier_panel.reset_scroll();
        self.tree_panel.reset_scroll();
        self.viewport.resume_following();
        self.follow_point_of_interest(cx);
    }

    /// Handles the actions that change the step, the start, the lanes or the cursor.
    fn navigate(&mut self, action: Action, cx: &mut Context) {
        let was_mid_step = self.playback.is_mid_step();
        self.playback.path = None;
        self.playback.stop_finale();
        if !matches!(action, Action::StepLine(_) | Action::Move(_)) {
            self.playback.finish_step();
        }
        match action {
            Action::TogglePlay => self.toggle_play(cx),
            // From the middle of a step, stepping on only finishes that step.
            Action::Step(1) if was_mid_step => {}
            Action::Step(_) | Action::Page(_) | Action::ToFirst | Action::ToLast => {
                self.transport.act(action);
            }
            Action::StepLine(sign) => {
                let run = &self.lanes.focused().run;
                self.playback.move_by_beat(sign, run, &mut self.transport);
            }
            Action::SwitchStart(sign) => {
                let start = wrap_index(self.start, sign, self.problem().start_count());
                self.go_to_start(start, cx);
            }
            Action::NextTie => self.go_to_next_tie(cx),
            Action::NextImprovement => self.go_to_next_improvement(cx),
            Action::FirstDifference => self.go_to_first_difference(cx),
            Action::ToggleBest => self.toggle_best_path(cx),
            Action::Compare => self.add_lane(cx),
            Action::RemoveLane => self.remove_focused_lane(cx),
            Action::FocusLane(index) => self.focus_lane(index, cx),
            Action::BeforeAndAfter => self.toggle_before_and_after(cx),
            Action::TakeBack => self.take_back_last_change(cx),
            Action::Inspect => self.toggle_inspector(cx),
            Action::Quiz if self.activity.is_quiz() => self.back(cx),
            Action::Quiz => self.begin_quiz(cx),
            Action::Move(direction) => self.move_cursor(direction, cx),
            Action::NextCandidate(sign) => self.move_cursor_in_frontier(sign, cx),
            Action::Confirm => match &mut self.activity {
                Activity::Quiz(quiz) => quiz.answer(&self.lanes.focused().run, &mut self.transport),
                Activity::Playback | Activity::Inspect(_) => self.go_to_next_milestone(cx),
                Activity::WhatIf(_) => {}
            },
            _ => {}
        }
    }

    /// Undoes one layer of what the user has got into, the innermost first.
    fn back(&mut self, cx: &mut Context) {
        match std::mem::replace(&mut self.activity, Activity::Playback) {
            Activity::Quiz(quiz) => {
                self.return_to_lesson(cx);
                cx.show_status(format!("Quiz over: {}.", quiz.score()));
            }
            Activity::Inspect(_) | Activity::WhatIf(_) => {}
            Activity::Playback => self.back_during_playback(cx),
        }
    }

    fn back_during_playback(&mut self, cx: &mut Context) {
        if self.is_maze_alone() {
            self.panel_mode = PanelMode::Default;
        } else if self.reload_error.is_some() {
            self.reload_error = None;
        } else if self.lanes.iter().any(Lane::is_growing) {
            self.stop_computing(cx);
        } else if self.lesson().rules_to_return_to().is_some() {
            self.return_to_lesson(cx);
        } else if self.is_comparing() && !self.is_in_lesson() {
            self.stop_comparing(cx);
        } else if self.what_if.is_some() {
            self.take_back_all_changes(cx);
        } else {
            self.playback.finish_step();
            self.overlay = Overlay::Recency;
            self.viewport.clear_zoom();
        }
    }

    /// Starts a quiz on the focused search alone, from this step or, at the end, from step 0.
    pub fn begin_quiz(&mut self, cx: &mut Context) {
        if self.focused_lane().answer.is_some() {
            self.choose_search(self.focused_lane().rules(), cx);
        }
        if self.is_comparing() {
            self.stop_comparing(cx);
        }
        if self.transport.is_at_end() {
            self.transport.pause_at(0);
        } else {
            self.transport.pause();
        }
        self.panel_mode = PanelMode::Default;
        // The inspector closes first, so that the quiz's cursor begins at the place taken last.
        self.activity = Activity::Playback;
        let cursor = self.point_of_interest();
        self.activity = Activity::Quiz(Quiz::new(cursor));
    }

    fn toggle_inspector(&mut self, cx: &mut Context) {
        if self.cursor().is_some() {
            self.activity = Activity::Playback;
        } else {
            self.transport.pause();
            self.inspect(self.point_of_interest(), cx);
        }
    }

    fn toggle_tree(&mut self, cx: &mut Context) {
        if self.undrawable().is_some() {
            cx.show_status("The tree stands in for the drawing already.");
            return;
        }
        if let SpaceView::Cards(_) = self.space_view {
            self.shows_tree = Some(self.shows_tree == Some(false));
            return;
        }
        let is_on_screen = self.layout(cx).panel(Panel::Tree).is_some();
        self.shows_tree = Some(!is_on_screen);
    }

    fn toggle_code(&mut self, cx: &Context) {
        let is_on_screen = self.layout(cx).panel(Panel::Code).is_some();
        self.panel_mode = if is_on_screen {
            PanelMode::WithoutCode
        } else {
            PanelMode::WithCode
        };
    }

    fn toggle_maze_alone(&mut self) {
        self.panel_mode = if self.is_maze_alone() {
            PanelMode::Default
        } else {
            PanelMode::MazeAlone
        };
    }

    /// A best path is drawn only at the end, so this goes there too.
    fn toggle_best_path(&mut self, cx: &mut Context) {
        let is_on_screen = self.shows_best_path && self.transport.is_at_end();
        self.shows_best_path = !is_on_screen;
        self.transport.act(Action::ToLast);
        if self.lanes.iter().all(Lane::is_optimal) {
            cx.show_status("The path found is already a best one.");
        } else if let SpaceView::Cards(_) = self.space_view
            && let Some(better) = self.focused_lane().better_way()
        {
            cx.show_status(format!("A best path is {better}."));
        }
    }

    fn toggle_breakpoint(&mut self, cx: &mut Context) {
        let place = self.point_of_interest();
        if self.breakpoints.contains(&place) {
            self.breakpoints.retain(|&other| other != place);
            return;
        }
        self.breakpoints.push(place);
        let name = self.run().space().name(place);
        cx.show_status(format!(
            "Playback will stop when {name} is added, gets a new parent or is taken."
        ));
    }
}
