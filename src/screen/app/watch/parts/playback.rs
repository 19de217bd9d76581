//! What playing a search adds to a [`Transport`]: an automatic speed, the beats within a step, and
//! the finale, in which the path that was found is traced back from its end.

use std::time::Duration;

use crate::files::document::Document;
use crate::present::explain::{self, Beat};
use crate::screen::app::transport::Transport;
use crate::search::{Problem, Run};

/// How long the finale takes to trace the path.
const TRACING_TIME: Duration = Duration::from_millis(800);
/// How long the traced path then stays before the next start is searched.
const LINGERING_TIME: Duration = Duration::from_millis(600);
/// At high speeds the finale runs up to this many times as fast.
const MAX_FINALE_SPEEDUP: u32 = 100;
/// A search of a graph with no more steps than this plays one step a second.
const MAX_STEPS_TO_READ: u32 = 20;
/// A lesson plays this many times as slowly as any other document.
const LESSON_SLOWDOWN: u32 = 2;

/// Who decides the speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    /// The speed follows the length of the run, which is not yet known.
    Adapting,
    /// The speed suits the length of the complete run.
    Adapted,
    ChosenByUser,
}

/// The state of playback that the transport, which other screens share, knows nothing of.
pub struct Playback {
    pace: Pace,
    /// In the middle of a step, the index of the beat that is shown.
    beat: Option<usize>,
    /// During the finale, how long the finale has run.
    finale: Option<Duration>,
    /// While a puzzle's path is played through, a timeline with a step for each of its moves.
    pub path: Option<Transport>,
}

impl Playback {
    /// The speed is automatic unless the user has chosen one.
    pub fn new(chosen_speed: Option<u32>) -> Self {
        let pace = match chosen_speed {
            Some(_) => Pace::ChosenByUser,
            None => Pace::Adapting,
        };
        Self {
            pace,
            beat: None,
            finale: None,
            path: None,
        }
    }

    /// Leaves the speed to the user from here on.
    pub fn keep_chosen_speed(&mut self) {
        self.pace = Pace::ChosenByUser;
    }

    /// Lets the speed follow the length of a new run, unless the user has chosen a speed.
    pub fn resume_adapting_speed(&mut self) {
        if self.pace == Pace::Adapted {
            self.pace = Pace::Adapting;
        }
    }

    /// Suits an automatic speed to the length of the timeline so far.
    pub fn adapt_speed(&mut self, transport: &mut Transport, document: &Document<Problem>) {
        if self.pace != Pace::Adapting {
            return;
        }
        transport.speed = automatic_speed(transport.length.known_steps(), document);
        if !transport.length.is_growing() {
            self.pace = Pace::Adapted;
        }
    }

    /// Whether a step is being gone through line by line.
    pub fn is_mid_step(&self) -> bool {
        self.beat.is_some()
    }

    /// The beat that is shown, in the middle of a step.
    pub fn beat(&self, run: &Run, step: u32) -> Option<Beat> {
        let index = self.beat?;
        explain::beats(run, step).into_iter().nth(index)
    }

    /// Shows the whole step, and not one of its beats.
    pub fn finish_step(&mut self) {
        self.beat = None;
    }

    /// Pauses at the next beat, or at the previous one if `sign` is negative, which may belong to
    /// another step. A whole step counts as its last beat.
    pub fn move_by_beat(&mut self, sign: i32, run: &Run, transport: &mut Transport) {
        let beat_count = |step| explain::beats(run, step).len();
        let mut step = transport.step().min(run.steps());
        let count = beat_count(step);
        let current = self.beat.unwrap_or(count.saturating_sub(1));

        if sign > 0 {
            if current + 1 < count {
                self.beat = Some(current + 1);
            } else if step < run.steps() {
                step += 1;
                self.beat = Some(0);
            } else {
                self.beat = None;
            }
        } else if current > 0 {
            self.beat = Some(current - 1);
        } else {
            step = step.saturating_sub(1);
            self.beat = beat_count(step).checked_sub(1);
        }
        transport.pause_at(step);
    }

    pub fn start_finale(&mut self) {
        self.finale = Some(Duration::ZERO);
    }

    pub fn stop_finale(&mut self) {
        self.finale = None;
    }

    /// Moves the finale on. If none was started, the path counts as traced already.
    pub fn advance_finale(&mut self, elapsed: Duration, transport: &Transport) {
        // Fast-forwarding through many starts should not wait at the end of each.
        let searches_per_second = transport.speed / transport.step().max(1);
        let speedup = searches_per_second.clamp(1, MAX_FINALE_SPEEDUP);
        self.finale = Some(self.finale.unwrap_or(TRACING_TIME) + elapsed * speedup);
    }

    /// How much of the finished path has been traced, from 0 to 1.
    pub fn traced_fraction(&self) -> f32 {
        match self.finale {
            Some(time) => time.div_duration_f32(TRACING_TIME).min(1.0),
            None => 1.0,
        }
    }

    pub fn is_path_traced(&self) -> bool {
        self.finale.is_none_or(|time| time >= TRACING_TIME)
    }

    /// Whether the traced path has been on screen long enough to go on to the next start.
    pub fn is_finale_over(&self) -> bool {
        self.finale
            .is_none_or(|time| time >= TRACING_TIME + LINGERING_TIME)
    }

    /// Leaves the beat, the finale and the path, as any jump along the timeline must.
    pub fn interrupt(&mut self) {
        self.path = None;
        self.finish_step();
        self.stop_finale();
    }
}

fn automatic_speed(steps: u32, document: &Document<Problem>) -> u32 {
    let is_each_step_worth_reading = match document.problem() {
        Problem::Maze(_) => false,
        // Such a graph is the kind that an exam sets.
        Problem::Graph(_) | Problem::Puzzle(_) => steps <= MAX_STEPS_TO_READ,
    };
    if is_each_step_worth_reading {
        1
    } else if document.notes.is_empty() {
        Transport::speed_for(steps)
    } else {
        Transport::speed_for(steps / LESSON_SLOWDOWN)
    }
}
