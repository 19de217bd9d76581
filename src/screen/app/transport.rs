//! Playback controls as a media player has them: a position on a timeline, play, pause and speed.

use std::time::Duration;

use ratatui::layout::Rect;

use super::keys::Action;

/// The time between two frames, at sixty a second.
pub const FRAME_TIME: Duration = Duration::from_micros(16_667);

/// An automatic speed plays a whole timeline in about this many seconds.
const AUTOMATIC_SECONDS: u32 = 8;
const MIN_AUTOMATIC_SPEED: u32 = 3;
/// This many leaps cross the whole timeline.
const LEAPS_PER_TIMELINE: u32 = 10;

/// The speeds that `+` and `-` go through, in steps a second: 1, 2, 3, 5, 10, 20 and so on.
fn speeds() -> impl DoubleEndedIterator<Item = u32> {
    (0..8).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10u32.pow(power)))
}

/// How many steps a timeline has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimelineLength {
    /// This many steps have been computed, and more will come.
    Growing(u32),
    Complete(u32),
}

impl TimelineLength {
    /// The number of steps computed so far.
    pub const fn known_steps(self) -> u32 {
        match self {
            Self::Growing(steps) | Self::Complete(steps) => steps,
        }
    }

    pub const fn is_growing(self) -> bool {
        matches!(self, Self::Growing(_))
    }
}

/// A position on a timeline of steps, and the speed at which the position moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Transport {
    /// The step to show, which may lie beyond the steps computed so far.
    target_step: u32,
    pub length: TimelineLength,
    pub playing: bool,
    /// In steps a second.
    pub speed: u32,
    /// How far time has moved on towards the next step, from 0 to 1.
    step_fraction: f64,
}

impl Transport {
    /// A transport that plays from step 0.
    pub fn new(extent: TimelineLength, speed: u32) -> Self {
        Self {
            target_step: 0,
            length: extent,
            playing: true,
            speed,
            step_fraction: 0.0,
        }
    }

    /// The automatic speed for a timeline of this many steps.
    pub fn speed_for(steps: u32) -> u32 {
        let needed = (steps / AUTOMATIC_SECONDS).max(MIN_AUTOMATIC_SPEED);
        speeds().find(|&speed| speed >= needed).unwrap_or(1)
    }

    /// The step being shown.
    pub fn step(&self) -> u32 {
        self.target_step.min(self.length.known_steps())
    }

    /// Whether the last step of a complete timeline is being shown.
    pub fn is_at_end(&self) -> bool {
        self.length == TimelineLength::Complete(self.step())
    }

    pub fn plays_faster_than(&self, speed: u32) -> bool {
        self.playing && self.speed > speed
    }

    /// Goes to `step`, at once or as soon as that step has been computed.
    pub fn seek(&mut self, step: u32) {
        self.target_step = step;
        self.step_fraction = 0.0;
    }

    pub fn pause_at(&mut self, step: u32) {
        self.seek(step);
        self.playing = false;
    }

    /// Pauses at the step being shown.
    pub fn pause(&mut self) {
        self.pause_at(self.step());
    }

    /// Pauses at the step nearest to `column` of a timeline drawn in `track`.
    pub fn scrub(&mut self, track: Rect, column: u16) {
        let last_offset = u64::from(track.width.saturating_sub(1).max(1));
        let offset = u64::from(column.saturating_sub(track.x)).min(last_offset);
        let steps = u64::from(self.length.known_steps());
        let nearest_step = (offset * steps + last_offset / 2) / last_offset;
        self.pause_at(nearest_step as u32);
    }

    /// Handles the playback keys, and ignores every other action.
    pub fn act(&mut self, action: Action) {
        match action {
            Action::TogglePlay => self.toggle_play(),
            Action::Step(sign) => self.move_by(sign),
            Action::Page(sign) => self.move_by(sign * self.steps_per_leap() as i32),
            Action::ToFirst => self.pause_at(0),
            Action::ToLast => self.pause_at(u32::MAX),
            Action::Speed(sign) => self.change_speed(sign),
            _ => {}
        }
    }

    /// Plays or pauses. Playing from the end starts again at step 0.
    fn toggle_play(&mut self) {
        if self.is_at_end() && !self.playing {
            self.seek(0);
        } else {
            self.seek(self.step());
        }
        self.playing = !self.playing;
    }

    fn move_by(&mut self, steps: i32) {
        let step = self.step().saturating_add_signed(steps);
        self.pause_at(step.min(self.length.known_steps()));
    }

    fn steps_per_leap(&self) -> u32 {
        let rounded = (self.length.known_steps() + LEAPS_PER_TIMELINE / 2) / LEAPS_PER_TIMELINE;
        rounded.max(1)
    }

    fn change_speed(&mut self, sign: i32) {
        let next = if sign > 0 {
            speeds().find(|&speed| speed > self.speed)
        } else {
            speeds().rfind(|&speed| speed < self.speed)
        };
        self.speed = next.unwrap_or(self.speed);
    }

    /// Moves on by as many steps as fit in `elapsed`, and keeps the remainder for the next tick.
    pub fn tick(&mut self, elapsed: Duration) {
        if !self.playing {
            return;
        }
        let steps = self.step_fraction + elapsed.as_secs_f64() * f64::from(self.speed);
        let step = self.step().saturating_add(steps as u32);
        self.target_step = step.min(self.length.known_steps());
        self.step_fraction = steps.fract();
    }

    /// How long to wait for the next step, which is at least a frame. `None` while paused.
    pub fn next_tick(&self) -> Option<Duration> {
        if !self.playing {
            return None;
        }
        let seconds = (1.0 - self.step_fraction) / f64::from(self.speed);
        Some(Duration::from_secs_f64(seconds).max(FRAME_TIME))
    }
}
