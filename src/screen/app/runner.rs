//! Running an app's jobs on the caller's own thread, for a web page, tests and the benchmark.

use std::task::Waker;

use super::{App, Effect, Event, Job, Status};

#[derive(Default)]
pub struct Runner {
    jobs: Vec<Job>,
    pub has_quit: bool,
    /// The last text that was meant for the clipboard.
    pub copied: Option<String>,
}

impl Runner {
    /// Advances by one piece each job for which `is_due` says so, and says whether there were any jobs.
    pub fn advance(&mut self, app: &mut App, mut is_due: impl FnMut() -> bool) -> bool {
        for effect in app.take_effects() {
            match effect {
                Effect::Run(job) => self.jobs.push(job),
                Effect::Quit => self.has_quit = true,
                Effect::Copy(text) => self.copied = Some(text),
                Effect::Suspend => {}
            }
        }
        let had_jobs = !self.jobs.is_empty();
        self.jobs.retain_mut(|job| {
            let status = if is_due() {
                job.advance(Waker::noop())
            } else {
                Status::Paused
            };
            if status == Status::Reported {
                app.update(Event::Progress);
            }
            status != Status::Over
        });
        had_jobs
    }

    /// Runs every job to its end.
    pub fn settle(&mut self, app: &mut App) {
        while self.advance(app, || true) {}
    }
}
