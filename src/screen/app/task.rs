//! Slow work, done in short chunks so that it never holds up a key.
//!
//! The app describes the work as an iterator, in which each item is one chunk and may carry a
//! report. The host gets a [`Job`] and advances it: the terminal on a thread of its own, and a web
//! page or a test between two events. The app keeps a [`Task`], from which it reads the reports.
//! The two ends share a bounded mailbox, and neither ever blocks.
//!
//! A search goes some thousands of steps a chunk, and a GIF one frame. Reading or writing a file,
//! generating a maze and laying out a graph are each a single chunk, however large the input.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::task::Waker;

/// A job pauses while this many of its reports are unread, which bounds their memory.
const BACKLOG: usize = 4;

/// What a job did when it was advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobStatus {
    /// The job did a chunk of work, and has nothing to report.
    Worked,
    /// The job left a report, so the app should be sent `Event::Progress`.
    Reported,
    /// The job did nothing, as its mailbox is full. The waker is woken when that changes.
    Paused,
    /// The job has finished or been cancelled.
    Ended,
}

/// The host's end of some work. A job never waits, so it needs no thread of its own.
pub struct Job {
    advance: Box<dyn FnMut(&Waker) -> JobStatus + Send>,
    /// Whether a host with threads should advance only one such job at a time, because each key
    /// press may start another.
    pub is_serial: bool,
}

impl Job {
    /// Does one chunk of the work.
    pub fn advance(&mut self, waker: &Waker) -> JobStatus {
        (self.advance)(waker)
    }
}

/// The app's end of a job. Dropping the task cancels the job.
pub struct Task<T> {
    /// The job has only a weak reference, which is how it learns that the task is gone.
    mailbox: Arc<Mutex<Mailbox<T>>>,
}

/// The reports on their way from a job to its task.
struct Mailbox<T> {
    reports: VecDeque<T>,
    /// Wakes the job, if it has paused for a full mailbox.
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
    /// A paused job has to run once more to find that it is cancelled.
    fn drop(&mut self) {
        self.wake_job();
    }
}

fn lock<T>(mailbox: &Mutex<Mailbox<T>>) -> MutexGuard<'_, Mailbox<T>> {
    mailbox.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Send + 'static> Task<T> {
    /// Makes both ends of a job. Each item of `work` is one chunk, which may give a report.
    pub fn new(mut work: impl Iterator<Item = Option<T>> + Send + 'static) -> (Self, Job) {
        let mailbox = Arc::new(Mutex::new(Mailbox {
            reports: VecDeque::new(),
            paused_job: None,
        }));
        let weak_mailbox = Arc::downgrade(&mailbox);
        let job = Job {
            advance: Box::new(move |waker: &Waker| do_chunk(&mut work, &weak_mailbox, waker)),
            is_serial: false,
        };
        (Self { mailbox }, job)
    }

    /// Takes the oldest unread report.
    pub fn next_report(&self) -> Option<T> {
        let mut mailbox = lock(&self.mailbox);
        mailbox.wake_job();
        mailbox.reports.pop_front()
    }

    /// Takes the unread reports. It gives at most one mailbox full, so that a quick job cannot
    /// keep the caller reading for ever.
    pub fn reports(&self) -> impl Iterator<Item = T> {
        std::iter::from_fn(|| self.next_report()).take(BACKLOG)
    }

    /// Takes the report of a job that makes only one, and empties `slot` if it has come.
    pub fn take_result(slot: &mut Option<Self>) -> Option<T> {
        let report = slot.as_ref()?.next_report()?;
        *slot = None;
        Some(report)
    }
}

/// Does the next chunk of `work`, unless the task is gone or its mailbox is full.
fn do_chunk<T>(
    work: &mut impl Iterator<Item = Option<T>>,
    weak_mailbox: &Weak<Mutex<Mailbox<T>>>,
    waker: &Waker,
) -> JobStatus {
    // The mailbox is not held during the work, so that the task can be dropped meanwhile.
    match weak_mailbox.upgrade() {
        None => return JobStatus::Ended,
        Some(shared) => {
            let mut mailbox = lock(&shared);
            if mailbox.reports.len() >= BACKLOG {
                mailbox.paused_job = Some(waker.clone());
                return JobStatus::Paused;
            }
        }
    }
    let Some(chunk) = work.next() else {
        return JobStatus::Ended;
    };
    let Some(report) = chunk else {
        return JobStatus::Worked;
    };
    let Some(shared) = weak_mailbox.upgrade() else {
        return JobStatus::Ended;
    };
    lock(&shared).reports.push_back(report);
    JobStatus::Reported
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
        let statuses: Vec<JobStatus> = (0..=BACKLOG).map(|_| job.advance(&waker)).collect();
        assert_eq!(
            statuses[BACKLOG - 1..],
            [JobStatus::Reported, JobStatus::Paused]
        );

        assert_eq!(
            (task.reports().next(), wakings.0.load(Ordering::SeqCst)),
            (Some(0), 1)
        );
        assert_eq!(
            [job.advance(&waker), job.advance(&waker)],
            [JobStatus::Reported, JobStatus::Paused]
        );

        drop(task);
        assert_eq!(
            (wakings.0.load(Ordering::SeqCst), job.advance(&waker)),
            (2, JobStatus::Ended)
        );
    }
}
