//! Time passing: playing on, stopping at notes and breakpoints, and going on to the next start.

use std::time::Duration;

use super::{Lane, Watch};
use crate::present::explain;
use crate::present::scene::Scene;
use crate::screen::app::context::Context;
use crate::screen::app::transport::FRAME;

/// How long a finished path takes to be traced back from the end, and then to be looked at.
const TRACING: Duration = Duration::from_millis(800);
const LINGERING: Duration = Duration::from_millis(600);
/// BFS hops from one side of its wave to the other; a view that kept up would be a blur.
const FOLLOW_EVERY: Duration = Duration::from_millis(400);

impl Watch {
    pub fn tick(&mut self, elapsed: Duration, cx: &mut Context) {
        if !self.transport.playing {
            return;
        }
        if self.transport.is_at_end() {
            return self.play_finale(elapsed, cx);
        }
        let before = self.step();
        self.tree_top = None;
        self.transport.tick(elapsed);
        if let Some(stop) = self
            .stops()
            .filter(|stop| (before + 1..=self.step()).contains(stop))
            .min()
        {
            self.transport.pause_at(stop);
            self.set_view_by_note(cx);
            if !self.notes().any(|note| self.step_of(note) == stop) {
                cx.say("Stopped at a breakpoint.");
            }
        } else if self.transport.is_at_end() {
            self.finale = Some(Duration::ZERO);
        }
        self.unfollowed_for += elapsed;
        if self.cursor().is_none()
            && (self.unfollowed_for >= FOLLOW_EVERY
                || !self.transport.playing
                || self.transport.is_at_end())
        {
            self.follow(cx);
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.transport.next_tick().map(|wait| {
            if self.transport.is_at_end() {
                FRAME
            } else {
                wait
            }
        })
    }

    fn play_finale(&mut self, elapsed: Duration, cx: &mut Context) {
        // A fast forward through many starts should not wait on each.
        let hurry = (self.transport.speed / self.step().max(1)).clamp(1, 100);
        let so_far = self.finale.unwrap_or(TRACING) + elapsed * hurry;
        self.finale = Some(so_far);
        if !self.has_next_start() && so_far >= TRACING {
            (self.transport.playing, self.finale) = (false, None);
        } else if so_far >= TRACING + LINGERING {
            self.go_to_start(self.start + 1, cx);
            self.play_from_the_top();
        }
    }

    /// Whether it plays too fast to follow single steps on the maze.
    pub fn is_brisk(&self) -> bool {
        self.transport.playing && self.transport.speed > Scene::FOLLOWING_SPEED
    }

    /// How much of the finished path has been traced, from 0 to 1.
    pub fn traced(&self) -> f32 {
        self.finale
            .map_or(1.0, |so_far| so_far.div_duration_f32(TRACING).min(1.0))
    }

    pub(super) fn has_next_start(&self) -> bool {
        self.start + 1 < self.problem().start_count()
            && self.answer().is_none()
            && !self.lane().is_cancelled()
    }

    pub(super) fn toggle_play(&mut self, cx: &mut Context) {
        if self.transport.playing || !self.transport.is_at_end() {
            self.transport.playing = !self.transport.playing;
            return self.transport.seek(self.step());
        }
        let again = if self.answer().is_some() || self.lane().is_cancelled() {
            self.start
        } else {
            0
        };
        self.go_to_start(
            if self.has_next_start() {
                self.start + 1
            } else {
                again
            },
            cx,
        );
        self.play_from_the_top();
    }

    /// Plays, unless a note at step 0 is to be read first.
    pub(super) fn play_from_the_top(&mut self) {
        let opens_with_note = self.notes().any(|note| self.step_of(note) == 0);
        self.transport.playing = !opens_with_note;
    }

    pub(super) fn go_to_start(&mut self, start: usize, cx: &mut Context) {
        if self.answer().is_some()
            && start == self.start
            && !self.lanes.iter().any(Lane::is_cancelled)
        {
            self.rewind(cx);
            return self.follow(cx);
        }
        if let [
            Lane {
                run, answer: None, ..
            },
        ] = &self.lanes[..]
            && let Some(outcome) = run.outcome()
        {
            self.solved.offer(self.start, outcome);
        }
        self.restart(start, &self.rules(), cx);
        self.follow(cx);
    }

    /// The steps at which playback stops, for the marks on the timeline.
    pub fn stops(&self) -> impl Iterator<Item = u32> {
        let breaks = self.lanes.iter().flat_map(|lane| {
            self.breakpoints
                .iter()
                .flat_map(|&at| explain::milestones(&lane.run, at))
        });
        self.notes().map(|note| self.step_of(note)).chain(breaks)
    }
}
