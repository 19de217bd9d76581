//! Runs each of the app's jobs on a thread of its own.

use std::io;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::task::{Wake, Waker};
use std::thread::{self, Thread};

use super::message::LoopMessage;
use crate::screen::app::{Event, Job, JobStatus};

/// Held by the one running job among those that take turns.
static TURN: Mutex<()> = Mutex::new(());

/// Wakes the parked thread of a job that was paused.
struct ThreadWaker(Thread);

impl Wake for ThreadWaker {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}

/// Starts a thread that runs `job`, and tells the event loop whenever the job has a report.
pub fn spawn(job: Job, sender: Sender<LoopMessage>) -> io::Result<()> {
    thread::Builder::new().spawn(move || run_to_end(job, &sender))?;
    Ok(())
}

fn run_to_end(mut job: Job, sender: &Sender<LoopMessage>) {
    let _turn = job.is_serial.then(|| TURN.lock());
    let waker = Waker::from(Arc::new(ThreadWaker(thread::current())));
    loop {
        match job.advance(&waker) {
            JobStatus::Worked => {}
            JobStatus::Reported => {
                let _ = sender.send(LoopMessage::Event(Event::Progress));
            }
            JobStatus::Paused => thread::park(),
            JobStatus::Ended => return,
        }
    }
}
