//! Playing a puzzle's finished path through, on a timeline of its own with a step for each move.

use std::time::Duration;

use crate::present::scene::Scene;
use crate::screen::app::context::Context;
use crate::screen::app::keys::Action;
use crate::screen::app::transport::{TimelineLength, Transport};
use crate::screen::app::watch::state::Watch;
use crate::search::{LAST_STEP, Place};

/// The moves a second at which a path of up to `MAX_SLOW_MOVES` plays.
const SLOW_SPEED: u32 = 2;
const MAX_SLOW_MOVES: u32 = 60;

impl Watch {
    /// Goes to the end of the search, and plays its path from the start.
    pub(super) fn play_path(&mut self, cx: &mut Context) {
        if self.problem().puzzle().is_none() {
            cx.show_status("The puzzle can play its path. To go back to it, press G.");
            return;
        }
        if self.transport.length.is_growing() {
            cx.show_status("The search is still being computed.");
            return;
        }
        let Some(moves) = self.playable_moves() else {
            cx.show_status("The search found no path to play.");
            return;
        };
        let moves = moves as u32;
        let speed = if moves <= MAX_SLOW_MOVES {
            SLOW_SPEED
        } else {
            Transport::speed_for(moves / 2)
        };
        self.transport.pause_at(LAST_STEP);
        self.playback.interrupt();
        self.playback.path = Some(Transport::new(TimelineLength::Complete(moves), speed));
        self.follow_point_of_interest(cx);
    }

    /// While a path is played, the keys of a timeline are its own. Returns whether `action` was one.
    pub(super) fn steer_path(&mut self, action: Action, cx: &Context) -> bool {
        let Some(path) = &mut self.playback.path else {
            return false;
        };
        match action {
            Action::TogglePlay
            | Action::Step(_)
            | Action::Page(_)
            | Action::ToFirst
            | Action::ToLast
            | Action::Speed(_) => path.act(action),
            Action::Back => self.playback.path = None,
            _ => return false,
        }
        self.follow_point_of_interest(cx);
        true
    }

    pub(super) fn tick_path(&mut self, elapsed: Duration, cx: &Context) {
        let Some(path) = &mut self.playback.path else {
            return;
        };
        path.tick(elapsed);
        if path.is_at_end() {
            path.playing = false;
        }
        self.follow_point_of_interest(cx);
    }

    /// Pauses the path at `state`. Returns false unless a path is played and has that state.
    pub(super) fn seek_path_to(&mut self, state: Place) -> bool {
        let scene = Scene::at(&self.lanes.focused().run, LAST_STEP);
        if let Some(path) = &mut self.playback.path
            && let Some(states) = scene.found_states()
            && let Some(moves) = states.iter().position(|&other| other == state)
        {
            path.pause_at(moves as u32);
            return true;
        }
        false
    }
}
