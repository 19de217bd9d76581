//! The two threads that tend a bot's pipes. Each ends when the bot does, and neither reads ahead, so
//! a flood fills the pipe and not our memory.

use std::io::{self, BufReader, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::Fault;
use crate::classroom::game::text_protocol;

pub enum Message {
    /// Text that needs an answer.
    Turn(String),
    /// Text after which the input is closed.
    Last(String),
}

pub enum Event {
    /// A turn has gone into the pipe.
    Written,
    Answer(Vec<u8>),
    /// Standard output has ended.
    Closed,
    Fault(Fault),
}

/// How many more bytes of standard error are welcome.
#[derive(Clone)]
pub struct Allowance(Arc<AtomicUsize>);

impl Allowance {
    pub fn new(bytes: usize) -> Self {
        Self(Arc::new(bytes.into()))
    }

    pub fn set(&self, bytes: usize) {
        self.0.store(bytes, Relaxed);
    }

    fn spend(&self, bytes: usize) -> bool {
        self.0
            .fetch_update(Relaxed, Relaxed, |left| left.checked_sub(bytes))
            .is_ok()
    }
}

/// Writes each message that it is sent, and reports the line that answers it.
pub fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    events: Sender<Event>,
) -> io::Result<Sender<Message>> {
    let (sender, messages) = mpsc::channel();
    // Failed writes are ignored: the moves that a bot printed before it exited still count.
    thread::Builder::new().spawn(move || {
        let mut output = BufReader::new(output);
        for message in messages {
            match message {
                Message::Turn(text) => {
                    let _ = input.write_all(text.as_bytes());
                    events.send(Event::Written)?;
                    match text_protocol::read_line(&mut output) {
                        Ok(line) if !line.is_empty() => events.send(Event::Answer(line))?,
                        _ => break,
                    }
                }
                Message::Last(text) => {
                    let _ = input.write_all(text.as_bytes());
                    #[cfg_attr(
                        target_family = "wasm",
                        allow(clippy::drop_non_drop, reason = "it has no pipe to close")
                    )]
                    drop(input);
                    let _ = io::copy(&mut output, &mut io::sink());
                    break;
                }
            }
        }
        events.send(Event::Closed)
    })?;
    Ok(sender)
}

/// Hands standard error to `debug` a line at a time. What it returns hangs up when that is over.
pub fn relay(
    errors: ChildStderr,
    allowance: Allowance,
    mut debug: impl FnMut(&[u8]) + Send + 'static,
    events: Sender<Event>,
) -> io::Result<Receiver<()>> {
    let (running, hang_up) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let _running = running;
        let mut errors = BufReader::new(errors);
        while let Some(line) = text_protocol::read_line(&mut errors)
            .ok()
            .filter(|line| !line.is_empty())
        {
            if !allowance.spend(line.len()) {
                return events.send(Event::Fault(Fault::DebugFlood));
            }
            debug(&line);
        }
        Ok(())
    })?;
    Ok(hang_up)
}
