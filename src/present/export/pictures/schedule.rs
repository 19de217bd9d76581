//! Which steps of a search an animation shows, and for how long.

use crate::present::scene::Scene;

/// Hundredths of a second, which are what a GIF counts in.
const FRAME: u32 = 8;
/// Viewers slow down a frame that is shorter than this.
const SHORTEST: u32 = 2;

/// A point in the playing of one start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub step: u32,
    /// How much of a finished path has been traced back, from 0 to 1.
    pub traced: f32,
    /// Whether the steps go by too fast to be followed, or are skipped.
    pub is_brisk: bool,
}

impl Moment {
    pub const fn at(step: u32) -> Self {
        Self {
            step,
            traced: 1.0,
            is_brisk: false,
        }
    }
}

/// Steps 0 to `last` evenly sampled, the tracing of the path, and a rest on the result.
///
/// Each moment has its delay, and the delays add up to `hundredths`.
pub fn moments(last: u32, hundredths: u32) -> Vec<(Moment, u32)> {
    let (resting, tracing) = (
        (hundredths / 5).clamp(SHORTEST, 300),
        (hundredths / 12).min(80) / FRAME,
    );
    let searching = hundredths
        .saturating_sub(resting + tracing * FRAME)
        .max(SHORTEST);
    let samples = last.min(searching / FRAME).max(1);
    let part =
        |whole: u32, index: u32| (u64::from(whole) * u64::from(index) / u64::from(samples)) as u32;
    let is_brisk = u64::from(last) * 100 > u64::from(searching * Scene::FOLLOWING_SPEED);
    let at = |step| Moment {
        is_brisk,
        ..Moment::at(step)
    };
    let search = (0..samples).map(|index| {
        (
            at(part(last, index)),
            part(searching, index + 1) - part(searching, index),
        )
    });
    let trace = (1..=tracing).map(|index| {
        (
            Moment {
                traced: index as f32 / (tracing + 1) as f32,
                ..at(last)
            },
            FRAME,
        )
    });
    search.chain(trace).chain([(at(last), resting)]).collect()
}
