//! Work that must not hold up a key. The app describes it, and the host advances it a piece at a time.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::task::Waker;

/// Reports that may wait unread before their job has to pause, which bounds their memory.
const BACKLOG: usize = 4;

/// What a job did when it was advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Worked,
    /// The app should now be sent `Event::Progress`.
    Reported,
    /// Nothing, as its reports are unread. The waker is woken when that changes.
    Paused,
    /// It has finished or been cancelled.
    Over,
}

/// The host's end of some work. It never waits, so it needs no thread of its own.
pub struct Job {
    advance: Box<dyn FnMut(&Waker) -> Status + Send>,
    /// Each key press may start another like it, so a host with threads advances only one such job at a time.
    pub takes_turns: bool,
}

impl Job {
    pub fn advance(&mut self, waker: &Waker) -> Status {
        (self.advance)(waker)
    }
}

/// The app's end of a job. Dropping it cancels the job.
pub struct Task<T>(Arc<Mutex<Mailbox<T>>>);

struct Mailbox<T> {
    reports: VecDeque<T>,
    paused_job: Option<Waker>,
}

impl<T> Mailbox<T> {
    fn wake_job(&mut self) {
        if let Some(waker) = self.paused_job.take() {
            waker.wake();
        }
    }
}

impl<T> Drop for Mailbox<T> {
    fn drop(&mut self) {
        self.wake_job();
    }
}

fn lock<T>(mailbox: &Mutex<Mailbox<T>>) -> MutexGuard<'_, Mailbox<T>> {
    mailbox.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Send + 'static> Task<T> {
    /// Each item of `work` is a short piece of it, with a report or without.
    pub fn new(mut work: impl Iterator<Item = Option<T>> + Send + 'static) -> (Self, Job) {
        let mailbox = Arc::new(Mutex::new(Mailbox {
            reports: VecDeque::new(),
            paused_job: None,
        }));
        let address = Arc::downgrade(&mailbox);
        let advance = Box::new(move |waker: &Waker| advance(&mut work, &address, waker));
        (
            Self(mailbox),
            Job {
                advance,
                takes_turns: false,
            },
        )
    }

    /// The reports that have come in. A quick job cannot keep this going for ever.
    pub fn reports(&self) -> impl Iterator<Item = T> {
        let next = || {
            let mut mailbox = lock(&self.0);
            mailbox.wake_job();
            mailbox.reports.pop_front()
        };
        std::iter::from_fn(next).take(BACKLOG)
    }

    /// The report of a job that makes only one, which empties `slot`.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let report = slot.as_ref()?.reports().next()?;
        *slot = None;
        Some(report)
    }
}

fn advance<T>(
    work: &mut impl Iterator<Item = Option<T>>,
    address: &Weak<Mutex<Mailbox<T>>>,
    waker: &Waker,
) -> Status {
    match address.upgrade().as_deref().map(lock) {
        None => return Status::Over,
        Some(mut mailbox) if mailbox.reports.len() >= BACKLOG => {
            mailbox.paused_job = Some(waker.clone());
            return Status::Paused;
        }
        Some(_) => {}
    }
    match (work.next(), address.upgrade()) {
        (Some(Some(report)), Some(mailbox)) => {
            lock(&mailbox).reports.push_back(report);
            Status::Reported
        }
        (Some(None), _) => Status::Worked,
        _ => Status::Over,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};
    use std::task::Wake;

    use super::*;

    #[derive(Default)]
    struct Wakings(AtomicU32);

    impl Wake for Wakings {
        fn wake(self: Arc<Self>) {
            self.0.fetch_add(1, Ordering::SeqCst);
        }
    }

    #[test]
    fn a_job_pauses_until_its_reports_are_read_and_ends_with_its_task() {
        let wakings = Arc::new(Wakings::default());
        let waker = Waker::from(Arc::clone(&wakings));
        let (task, mut job) = Task::new((0..).map(Some));
        let statuses: Vec<Status> = (0..=BACKLOG).map(|_| job.advance(&waker)).collect();
        assert_eq!(statuses[BACKLOG - 1..], [Status::Reported, Status::Paused]);

        assert_eq!(
            (task.reports().next(), wakings.0.load(Ordering::SeqCst)),
            (Some(0), 1)
        );
        assert_eq!(
            [job.advance(&waker), job.advance(&waker)],
            [Status::Reported, Status::Paused]
        );

        drop(task);
        assert_eq!(
            (wakings.0.load(Ordering::SeqCst), job.advance(&waker)),
            (2, Status::Over)
        );
    }
}
