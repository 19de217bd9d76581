//! Moving along the timeline: time passing, stopping at notes and breakpoints, going on to the
//! next start, and jumping to steps of interest.

use std::time::Duration;

use crate::present::explain;
use crate::screen::app::context::Context;
use crate::screen::app::transport::FRAME_TIME;
use crate::screen::app::watch::parts::activity::Activity;
use crate::screen::app::watch::parts::ties::{NextTie, next_tie};
use crate::screen::app::watch::state::Watch;
use crate::search::Run;

impl Watch {
    /// How long until the screen next changes by itself. `None` while paused.
    pub fn next_tick(&self) -> Option<Duration> {
        if let Some(quiz) = self.activity.quiz() {
            return quiz.next_tick();
        }
        if let Some(path) = &self.playback.path {
            return path.next_tick();
        }
        let until_next_step = self.transport.next_tick()?;
        if self.transport.is_at_end() {
            // The finale is drawn smoothly at any speed.
            Some(FRAME_TIME)
        } else {
            Some(until_next_step)
        }
    }

    /// Lets `elapsed` pass.
    pub fn tick(&mut self, elapsed: Duration, cx: &mut Context) {
        if let Activity::Quiz(quiz) = &mut self.activity {
            quiz.tick(elapsed);
        }
        self.tick_path(elapsed, cx);
        if !self.transport.playing {
            return;
        }
        if self.transport.is_at_end() {
            self.play_finale(elapsed, cx);
        } else {
            self.play_steps(elapsed, cx);
        }
    }

    fn play_steps(&mut self, elapsed: Duration, cx: &mut Context) {
        let step_before = self.step();
        self.tree_panel.reset_scroll();
        self.transport.tick(elapsed);

        let passed = step_before + 1..=self.step();
        if let Some(stop) = self.stops().filter(|stop| passed.contains(stop)).min() {
            self.transport.pause_at(stop);
            self.apply_note_view(cx);
            if !self.lesson().has_note_at(stop) {
                cx.show_status("Stopped at a breakpoint.");
            }
        } else if self.transport.is_at_end() {
            self.playback.start_finale();
        }

        self.viewport.tick(elapsed);
        let has_stopped = !self.transport.playing || self.transport.is_at_end();
        if self.cursor().is_none() && (has_stopped || self.viewport.is_ready_to_follow()) {
            self.follow_point_of_interest(cx);
        }
    }

    /// Traces the path that was found, and then goes on to the next start or stops.
    fn play_finale(&mut self, elapsed: Duration, cx: &mut Context) {
        self.playback.advance_finale(elapsed, &self.transport);
        if self.has_next_start() {
            if self.playback.is_finale_over() {
                self.go_to_start(self.start + 1, cx);
                self.autoplay();
            }
        } else if self.playback.is_path_traced() {
            self.transport.playing = false;
            self.playback.stop_finale();
        }
    }

    /// Plays or pauses. When paused at the end, goes on to the next start or begins again.
    pub(super) fn toggle_play(&mut self, cx: &mut Context) {
        if self.transport.playing || !self.transport.is_at_end() {
            self.transport.playing = !self.transport.playing;
            self.transport.seek(self.step());
            return;
        }
        let start = if self.has_next_start() {
            self.start + 1
        } else if self.lanes.answer().is_some() || self.focused_lane().is_cancelled() {
            self.start
        } else {
            0
        };
        self.go_to_start(start, cx);
        self.autoplay();
    }

    /// Goes to the lesson's next note, or to the previous one if `sign` is negative. The note may
    /// be on another start. Returns whether there was such a note.
    pub fn go_to_next_note(&mut self, sign: i32, cx: &mut Context) -> bool {
        let mut step = self.lesson().next_note_step(self.step(), sign);
        if step.is_none() {
            let Some(start) = self.lesson().next_start_with_notes(sign) else {
                return false;
            };
            self.go_to_start(start, cx);
            step = self.lesson().first_note_step(sign);
        }
        self.show_note_at(step.unwrap_or(0), cx);
        true
    }

    /// Goes to the last note of the last start that has any.
    pub fn go_to_last_note(&mut self, cx: &mut Context) {
        while let Some(start) = self.lesson().next_start_with_notes(1) {
            self.go_to_start(start, cx);
        }
        if let Some(step) = self.lesson().first_note_step(-1) {
            self.show_note_at(step, cx);
        }
    }

    /// Whether the note that ends a lesson is on screen.
    pub fn shows_last_note(&self) -> bool {
        let lesson = self.lesson();
        let step = self.step();
        !self.activity.is_quiz() && lesson.has_note_at(step) && !lesson.has_note_after(step)
    }

    pub(super) fn show_note_at(&mut self, step: u32, cx: &mut Context) {
        self.transport.pause_at(step);
        self.playback.interrupt();
        self.viewport.resume_following();
        self.apply_note_view(cx);
        self.follow_point_of_interest(cx);
    }

    pub(super) fn go_to_next_tie(&mut self, cx: &mut Context) {
        let rules = self.run().rules();
        if rules.method().sorted_by().is_none() {
            let title = rules.algorithm_title();
            let noun = self.place_noun();
            cx.show_status(format!(
                "{title} has no ties: it goes by the order in which {noun}s were added."
            ));
            return;
        }
        match next_tie(self.run(), self.step()) {
            NextTie::At(step) => self.transport.pause_at(step),
            NextTie::NoneUpTo(step) => {
                cx.show_status("No tie up to this step. Press again to look further.");
                self.transport.pause_at(step);
            }
            NextTie::NoneLeft => cx.show_status("No later step has a tie."),
        }
    }

    /// Goes to the next step that finds a better way to a place in the frontier.
    pub(super) fn go_to_next_improvement(&mut self, cx: &mut Context) {
        match self.run().next_revisit(self.step()) {
            Some(step) => self.transport.pause_at(step),
            None => cx.show_status(format!(
                "No later step finds a better way to a {} in the frontier.",
                self.place_noun()
            )),
        }
    }

    /// Goes to the next step that adds, improves or takes the point of interest. After the last
    /// such step comes the first again.
    pub(super) fn go_to_next_milestone(&mut self, cx: &mut Context) {
        let steps = explain::event_steps(self.run(), self.point_of_interest());
        let later = steps.iter().find(|&&step| step > self.step());
        match later.or(steps.first()) {
            Some(&step) => self.transport.pause_at(step),
            None => cx.show_status(format!("No step touches this {}.", self.place_noun())),
        }
    }

    /// Goes to the first step at which the lanes differ, or at which a student's answer goes wrong.
    pub(super) fn go_to_first_difference(&mut self, cx: &mut Context) {
        let step = match &self.focused_lane().answer {
            Some(answer) => Some(answer.step_to_show()),
            None => {
                let runs: Vec<&Run> = self.lanes.iter().map(|lane| &lane.run).collect();
                explain::first_difference(&runs)
            }
        };
        match step {
            Some(step) => self.transport.pause_at(step),
            None => cx.show_status(format!(
                "These searches take the same {}s in the same order.",
                self.place_noun()
            )),
        }
    }
}
