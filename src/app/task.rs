//! Work that must not hold up a key. The app describes it; the terminal gives it a thread.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Weak};

/// Reports that may wait unread before their job has to pause, which bounds their memory.
const BACKLOG: usize = 4;

/// Runs on its own thread, and calls its argument whenever it has reported.
pub type Job = Box<dyn FnOnce(&dyn Fn()) + Send>;

/// The app's end of a job. Dropping it cancels the job.
pub struct Task<T> {
    reports: Receiver<T>,
    _wanted: Arc<()>,
}

/// The job's end.
pub struct Reporter<'a, T> {
    reports: SyncSender<T>,
    wanted: Weak<()>,
    wake: &'a dyn Fn(),
}

impl<T: Send + 'static> Task<T> {
    pub fn new(work: impl FnOnce(&Reporter<'_, T>) + Send + 'static) -> (Self, Job) {
        let (sender, reports) = sync_channel(BACKLOG);
        let wanted = Arc::new(());
        let weak = Arc::downgrade(&wanted);
        (
            Self { reports, _wanted: wanted },
            Box::new(move |wake| work(&Reporter { reports: sender, wanted: weak, wake })),
        )
    }

    /// The reports that have come in. A quick job cannot keep this going for ever.
    pub fn reports(&self) -> impl Iterator<Item = T> {
        self.reports.try_iter().take(BACKLOG)
    }

    /// The report of a job that makes only one, which empties `slot`.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let report = slot.as_ref()?.reports().next()?;
        *slot = None;
        Some(report)
    }
}

impl<T> Reporter<'_, T> {
    /// Says whether anyone still listens.
    pub fn report(&self, report: T) -> bool {
        let heard = self.reports.send(report).is_ok();
        if heard {
            (self.wake)();
        }
        heard
    }

    pub fn is_wanted(&self) -> bool {
        self.wanted.strong_count() > 0
    }
}
