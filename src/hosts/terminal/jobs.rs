//! A thread for each of the app's jobs.

use std::io;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::task::{Wake, Waker};
use std::thread::{self, Thread};

use super::Message;
use crate::screen::app::{Event, Job, Status};

struct Unpark(Thread);

impl Wake for Unpark {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}

pub(super) fn spawn(mut job: Job, sender: Sender<Message>) -> io::Result<()> {
    static TURN: Mutex<()> = Mutex::new(());
    let run = move || {
        let _turn = job.takes_turns.then(|| TURN.lock());
        let waker = Waker::from(Arc::new(Unpark(thread::current())));
        loop {
            match job.advance(&waker) {
                Status::Worked => {}
                Status::Reported => drop(sender.send(Message::Event(Event::Progress))),
                Status::Paused => thread::park(),
                Status::Over => return,
            }
        }
    };
    thread::Builder::new().spawn(run).map(drop)
}
