//! Chooses which steps of a search become the frames of a GIF, and how long each is shown.
//!
//! Times are in centiseconds, which is the unit of a GIF's delays.

use crate::present::scene::Scene;

const CENTISECONDS_PER_SECOND: u64 = 100;
/// The delay of an ordinary frame.
const FRAME_DELAY: u32 = 8;
/// Viewers slow down a frame whose delay is shorter than this.
const MIN_DELAY: u32 = 2;
/// Tracing the path takes the total time divided by this, up to [`MAX_TRACING_TIME`].
const TRACING_TIME_DIVISOR: u32 = 12;
/// The longest that tracing the path may take.
const MAX_TRACING_TIME: u32 = 80;
/// The pause on the result takes the total time divided by this, up to [`MAX_PAUSE`].
const PAUSE_DIVISOR: u32 = 5;
/// The longest pause on the result.
const MAX_PAUSE: u32 = 300;

/// The point in a search that one picture shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playhead {
    pub step: u32,
    /// How much of a finished path has been traced back from its end, from 0 to 1.
    pub traced: f32,
    /// Whether the steps go by too fast to follow, or some are skipped.
    pub is_fast: bool,
}

impl Playhead {
    /// A still of `step`, with the whole path if there is one.
    pub const fn at(step: u32) -> Self {
        Self {
            step,
            traced: 1.0,
            is_fast: false,
        }
    }
}

/// One frame of a GIF.
#[derive(Clone, Copy, Debug)]
pub struct ScheduledFrame {
    pub playhead: Playhead,
    pub delay: u32,
}

/// The frames for one start: the steps up to `last_step` evenly sampled, then the tracing of the
/// path, then a pause on the result. Their delays add up to `total_time`.
pub fn frames(last_step: u32, total_time: u32) -> Vec<ScheduledFrame> {
    let pause = (total_time / PAUSE_DIVISOR).clamp(MIN_DELAY, MAX_PAUSE);
    let tracing_frames = (total_time / TRACING_TIME_DIVISOR).min(MAX_TRACING_TIME) / FRAME_DELAY;
    let search_time = total_time
        .saturating_sub(pause + tracing_frames * FRAME_DELAY)
        .max(MIN_DELAY);
    let search_frames = last_step.min(search_time / FRAME_DELAY).max(1);
    // The speed is in steps a second. The comparison is multiplied out, so nothing is rounded.
    let is_fast = u64::from(last_step) * CENTISECONDS_PER_SECOND
        > u64::from(search_time * Scene::MAX_FOLLOWABLE_SPEED);

    let mut frames = Vec::new();
    let mut push = |step, traced, delay| {
        let playhead = Playhead {
            step,
            traced,
            is_fast,
        };
        frames.push(ScheduledFrame { playhead, delay });
    };
    for index in 0..search_frames {
        let step = fraction_of(last_step, index, search_frames);
        let begins = fraction_of(search_time, index, search_frames);
        let ends = fraction_of(search_time, index + 1, search_frames);
        push(step, 1.0, ends - begins);
    }
    for number in 1..=tracing_frames {
        let traced = number as f32 / (tracing_frames + 1) as f32;
        push(last_step, traced, FRAME_DELAY);
    }
    push(last_step, 1.0, pause);
    frames
}

/// `whole * numerator / denominator`, without overflow in between.
pub fn fraction_of(whole: u32, numerator: u32, denominator: u32) -> u32 {
    (u64::from(whole) * u64::from(numerator) / u64::from(denominator)) as u32
}
