//! Runs an app's jobs on the caller's own thread, for the web page, the tests and the benchmark.

use std::task::Waker;

use super::context::Effect;
use super::event::Event;
use super::state::App;
use super::task::{Job, JobStatus};

/// Carries out an app's effects without threads. Its jobs take turns, one chunk each.
#[derive(Default)]
pub struct Runner {
    jobs: Vec<Job>,
    /// Whether the app has asked to quit.
    pub has_quit: bool,
    /// The last text that was meant for the clipboard.
    pub copied: Option<String>,
}

impl Runner {
    /// Takes the app's effects, then advances the jobs by one chunk each. `should_advance` is asked
    /// once for each job, and false skips that job. Returns whether there were any jobs.
    pub fn advance(&mut self, app: &mut App, mut should_advance: impl FnMut() -> bool) -> bool {
        self.take_effects(app);
        let had_jobs = !self.jobs.is_empty();
        self.jobs.retain_mut(|job| {
            if !should_advance() {
                return true;
            }
            let status = job.advance(Waker::noop());
            if status == JobStatus::Reported {
                app.update(Event::Progress);
            }
            status != JobStatus::Ended
        });
        had_jobs
    }

    fn take_effects(&mut self, app: &mut App) {
        for effect in app.take_effects() {
            match effect {
                Effect::Run(job) => self.jobs.push(job),
                Effect::Quit => self.has_quit = true,
                Effect::Copy(text) => self.copied = Some(text),
                Effect::Suspend => {}
            }
        }
    }

    /// Runs every job to its end.
    pub fn finish_jobs(&mut self, app: &mut App) {
        while self.advance(app, || true) {}
    }
}
