//! Changing what the lanes search: another start, other rules, or more or fewer lanes.

use crate::present::scene::Overlay;
use crate::screen::app::context::Context;
use crate::screen::app::watch::parts::activity::Activity;
use crate::screen::app::watch::parts::earlier_outcomes::EarlierOutcomes;
use crate::screen::app::watch::parts::lane::Lane;
use crate::screen::app::watch::parts::lane_rules::{self, MAX_LANES};
use crate::screen::app::watch::parts::space_view::SpaceView;
use crate::screen::app::watch::state::Watch;
use crate::search::{LAST_STEP, Rules};
use crate::support::text::with_commas;

impl Watch {
    /// Takes in what the screen's jobs have computed.
    pub fn poll(&mut self, cx: &mut Context) {
        let was_growing = self.transport.length.is_growing();
        let step_before = self.step();
        self.lanes.poll();
        self.earlier_outcomes.poll();
        if let Some(what_if) = &mut self.what_if {
            what_if.poll(&self.lanes);
        }
        if let Activity::Inspect(inspector) = &mut self.activity {
            inspector.poll();
        }
        self.update_timeline();
        // A link may ask for the step of a note before that step has been computed.
        let has_finished = was_growing && !self.transport.length.is_growing();
        if has_finished && self.step() != step_before && self.cursor().is_none() {
            self.apply_note_view(cx);
        }
        if self.step() != step_before {
            self.follow_point_of_interest(cx);
        }
    }

    /// Tells the transport how far the lanes reach, and suits an automatic speed to that length.
    pub(super) fn update_timeline(&mut self) {
        self.transport.length = self.lanes.timeline_length();
        self.playback
            .adapt_speed(&mut self.transport, &self.snapshot.document);
    }

    /// Replaces the lanes with a search from `start` by each of `rules`, and goes to step 0.
    pub(super) fn restart(
        &mut self,
        start: usize,
        rules: &[Rules],
        focus: usize,
        cx: &mut Context,
    ) {
        // Going on to another start keeps the speed.
        if start == self.start {
            self.playback.resume_adapting_speed();
        }
        self.start = start;
        self.lanes
            .restart(self.snapshot.document.problem(), start, rules, focus, cx);
        self.rewind(cx);
    }

    /// Goes to step 0, and brings everything that depends on the lanes up to date.
    fn rewind(&mut self, cx: &mut Context) {
        self.search_original(cx);
        self.solve_earlier_starts(cx);
        self.shade_if_possible(self.overlay);
        self.playback.interrupt();
        self.frontier_panel.reset_scroll();
        self.paths_panel.reset_scroll();
        self.tree_panel.reset_scroll();
        self.transport.seek(0);
        self.update_timeline();
        self.refresh_inspector(cx);
    }

    /// In a what-if, runs the focused search on the graph as it was, to compare with.
    pub(super) fn search_original(&mut self, cx: &mut Context) {
        if let Some(what_if) = &mut self.what_if {
            what_if.search_original(&mut self.lanes, self.start, cx);
        }
    }

    /// Ends a what-if. The caller sees to it that the snapshot no longer has the changes.
    pub(super) fn forget_what_if(&mut self) {
        self.what_if = None;
        self.lanes.remove_original();
        if let SpaceView::Nodes(cache) = &mut self.space_view {
            cache.other_version = None;
        }
    }

    /// Finds the paths of the earlier starts, which are shown only with a single lane.
    fn solve_earlier_starts(&mut self, cx: &mut Context) {
        if let Some(lane) = self.lanes.single() {
            self.earlier_outcomes
                .solve_up_to(self.start, lane.run.problem(), lane.rules(), cx);
        }
    }

    /// Restarts after the problem or the rules have changed, when no earlier outcome still holds.
    pub(super) fn restart_afresh(&mut self, rules: &[Rules], focus: usize, cx: &mut Context) {
        self.earlier_outcomes = EarlierOutcomes::default();
        let last_start = self.problem().start_count() - 1;
        self.restart(self.start.min(last_start), rules, focus, cx);
    }

    /// As [`Self::restart_afresh`], but returns to the same step, or to the end if that was shown.
    pub(super) fn search_again(&mut self, rules: &[Rules], focus: usize, cx: &mut Context) {
        let step = if self.transport.is_at_end() {
            LAST_STEP
        } else {
            self.step()
        };
        if self.activity.is_quiz() {
            self.activity = Activity::Playback;
        }
        self.restart_afresh(rules, focus, cx);
        self.transport.seek(step);
        self.follow_point_of_interest(cx);
    }

    /// Goes to step 0 of the searches from the start with this index.
    pub(super) fn go_to_start(&mut self, start: usize, cx: &mut Context) {
        // Restarting would drop a student's lane.
        let replays_answer = start == self.start
            && self.lanes.answer().is_some()
            && !self.lanes.iter().any(Lane::is_cancelled);
        if replays_answer {
            self.rewind(cx);
        } else {
            self.remember_outcome();
            self.restart(start, &self.search_rules(), self.lanes.focus(), cx);
        }
        self.follow_point_of_interest(cx);
    }

    /// Keeps the current start's outcome, so that it need not be searched for again.
    fn remember_outcome(&mut self) {
        if let Some(lane) = self.lanes.single()
            && lane.answer.is_none()
            && let Some(outcome) = lane.run.outcome()
        {
            self.earlier_outcomes.offer(self.start, outcome);
        }
    }

    /// Plays, unless a note at step 0 is to be read first.
    pub(super) fn autoplay(&mut self) {
        self.transport.playing = !self.lesson().has_note_at(0);
    }

    /// Runs `rules` in the focused lane, or in another lane if the focused one is a student's.
    pub fn choose_search(&mut self, mut rules: Rules, cx: &mut Context) {
        // All the lanes must name cells in the same way.
        let coordinates = self.focused_lane().rules().coordinates;
        if self.lanes.answer().is_some() {
            // The answer's verdict is already written, so its coordinates stay.
            rules.coordinates = coordinates;
        } else if self.is_comparing() && rules.coordinates != coordinates {
            let mut searches = self.search_rules();
            for search in &mut searches {
                search.coordinates = rules.coordinates;
            }
            self.restart(self.start, &searches, self.lanes.focus(), cx);
        }
        self.lanes
            .replace_focused(self.snapshot.document.problem(), self.start, rules, cx);
        self.present_new_lane(cx);
    }

    /// Adds a lane with an algorithm that is not on screen yet.
    pub(super) fn add_lane(&mut self, cx: &mut Context) {
        if self.lanes.count() == MAX_LANES {
            cx.show_status("Four searches are the most. Delete drops the picked one.");
            return;
        }
        let Some(rules) = lane_rules::for_new_lane(&self.lanes, self.problem()) else {
            return;
        };
        let lane = Lane::new(self.problem(), self.start, rules, cx);
        self.lanes.push(lane);
        self.present_new_lane(cx);
    }

    /// Begins again at step 0, and plays only if the search was playing. A paused comparison stays
    /// at its step or at the end, as the user wants to see what the new search does at that moment.
    fn present_new_lane(&mut self, cx: &mut Context) {
        let step = if self.transport.is_at_end() {
            LAST_STEP
        } else {
            self.step()
        };
        self.earlier_outcomes = EarlierOutcomes::default();
        self.playback.resume_adapting_speed();
        self.rewind(cx);
        if self.transport.playing {
            self.autoplay();
        } else if self.is_comparing() {
            self.transport.pause_at(step);
        }
        self.follow_point_of_interest(cx);
    }

    pub(super) fn remove_focused_lane(&mut self, cx: &mut Context) {
        if self.shows_before_and_after() {
            self.stop_comparing(cx);
            return;
        }
        self.lanes.remove_focused();
        self.search_original(cx);
        if !self.is_comparing() {
            self.stop_comparing(cx);
        }
        self.shade_if_possible(self.overlay);
        self.update_timeline();
    }

    /// Keeps only the focused lane, or the lane after a what-if.
    pub(super) fn stop_comparing(&mut self, cx: &mut Context) {
        self.lanes.remove_original();
        self.lanes.keep_only_focused();
        if let Some(what_if) = &mut self.what_if {
            what_if.is_side_by_side = false;
        }
        self.search_original(cx);
        self.overlay = Overlay::Recency;
        self.earlier_outcomes = EarlierOutcomes::default();
        self.solve_earlier_starts(cx);
        self.update_timeline();
    }

    /// Gives the focus to the lane with this index, if there is such a lane.
    pub(super) fn focus_lane(&mut self, index: usize, cx: &mut Context) {
        if self.lanes.move_focus(index) {
            if !self.shows_before_and_after() {
                self.search_original(cx);
            }
            self.playback.finish_step();
            self.refresh_inspector(cx);
        }
    }

    /// Cancels the lanes' jobs, and keeps the steps that they have computed.
    pub(super) fn stop_computing(&mut self, cx: &mut Context) {
        self.lanes.cancel();
        self.update_timeline();
        let steps = with_commas(self.run().steps());
        cx.show_status(format!(
            "Stopped computing after {steps} steps. Space at the last of them starts again."
        ));
    }

    /// Runs the lesson's searches again, if the user has left them for others.
    pub(super) fn return_to_lesson(&mut self, cx: &mut Context) {
        let Some(rules) = self.lesson().rules_to_return_to() else {
            return;
        };
        let focused = self.focused_lane().rules();
        let focus = rules.iter().position(|&rules| rules == focused);
        self.search_again(&rules, focus.unwrap_or(0), cx);
    }
}
