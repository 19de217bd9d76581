//! A place on a timeline and the speed at which it moves.

use std::time::Duration;

use ratatui::layout::Rect;

use super::keys::Action;

pub const FRAME: Duration = Duration::from_micros(16_667);

/// Steps a second that `+` and `-` go through.
fn speeds() -> impl DoubleEndedIterator<Item = u32> {
    (0..8).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10u32.pow(power)))
}

/// How long a timeline is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// This many steps have been computed, and more will come.
    Growing(u32),
    Complete(u32),
}

impl Extent {
    pub const fn known(self) -> u32 {
        match self {
            Self::Growing(steps) | Self::Complete(steps) => steps,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Transport {
    /// It may lie beyond the steps computed so far.
    wanted: u32,
    pub extent: Extent,
    pub playing: bool,
    /// Steps a second.
    pub speed: u32,
    /// The part of a step that time has paid for but that has not been shown.
    owed: f64,
}

impl Transport {
    /// Playing from step 0.
    pub fn new(extent: Extent, speed: u32) -> Self {
        Self {
            wanted: 0,
            extent,
            playing: true,
            speed,
            owed: 0.0,
        }
    }

    /// A speed at which about this many steps take at most eight seconds.
    pub fn speed_for(steps: u32) -> u32 {
        speeds()
            .find(|&speed| speed >= (steps / 8).max(3))
            .unwrap_or(1)
    }

    pub fn step(&self) -> u32 {
        self.wanted.min(self.extent.known())
    }

    pub fn is_at_end(&self) -> bool {
        self.extent == Extent::Complete(self.step())
    }

    /// Goes to a step, or to it as soon as it has been computed.
    pub fn seek(&mut self, step: u32) {
        (self.wanted, self.owed) = (step, 0.0);
    }

    pub fn pause_at(&mut self, step: u32) {
        self.seek(step);
        self.playing = false;
    }

    /// Pauses at the step under `column` of a timeline drawn in `track`.
    pub fn scrub(&mut self, track: Rect, column: u16) {
        let last = track.width.saturating_sub(1).max(1);
        let along = u64::from(column.saturating_sub(track.x).min(last));
        self.pause_at(
            ((along * u64::from(self.extent.known()) + u64::from(last / 2)) / u64::from(last))
                as u32,
        );
    }

    /// Handles the playback keys, and ignores the rest.
    pub fn act(&mut self, action: Action) {
        let (step, known) = (self.step(), self.extent.known());
        match action {
            Action::TogglePlay => {
                self.seek(if self.is_at_end() && !self.playing {
                    0
                } else {
                    step
                });
                self.playing = !self.playing;
            }
            Action::Step(sign) => self.pause_at(step.saturating_add_signed(sign).min(known)),
            Action::Leap(sign) => self.pause_at(
                step.saturating_add_signed(sign * ((known + 5) / 10).max(1) as i32)
                    .min(known),
            ),
            Action::ToFirst => self.pause_at(0),
            Action::ToLast => self.pause_at(u32::MAX),
            Action::Speed(1..) => {
                self.speed = speeds()
                    .find(|&speed| speed > self.speed)
                    .unwrap_or(self.speed)
            }
            Action::Speed(_) => {
                self.speed = speeds()
                    .rfind(|&speed| speed < self.speed)
                    .unwrap_or(self.speed)
            }
            _ => {}
        }
    }

    /// Moves on by the steps that `elapsed` pays for.
    pub fn tick(&mut self, elapsed: Duration) {
        if self.playing {
            self.owed += elapsed.as_secs_f64() * f64::from(self.speed);
            self.wanted = self
                .step()
                .saturating_add(self.owed as u32)
                .min(self.extent.known());
            self.owed = self.owed.fract();
        }
    }

    /// How long until the next step is due.
    pub fn next_tick(&self) -> Option<Duration> {
        self.playing
            .then(|| Duration::from_secs_f64((1.0 - self.owed) / f64::from(self.speed)).max(FRAME))
    }
}
