//! The two threads that read and write a bot's pipes. Each ends when the bot does.
//!
//! Neither thread reads ahead, so a bot that floods its output fills the pipe and not our memory.

use std::io::{self, BufReader, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::fault::Fault;
use crate::classroom::game::text_protocol;

/// Text for a bot's standard input.
pub enum Message {
    /// Text that needs an answer.
    Turn(String),
    /// Text after which the input is closed.
    Last(String),
}

/// What the threads report to the code that waits for a move.
pub enum Event {
    /// A turn's text has been written to the bot's input.
    Written,
    /// The bot wrote this line to standard output.
    Answer(Vec<u8>),
    /// Standard output has ended.
    Closed,
    Fault(Fault),
}

/// How many more bytes a bot may write to standard error. Clones share the count.
#[derive(Clone)]
pub struct Allowance(Arc<AtomicUsize>);

impl Allowance {
    pub fn new(bytes: usize) -> Self {
        Self(Arc::new(bytes.into()))
    }

    pub fn set(&self, bytes: usize) {
        self.0.store(bytes, Relaxed);
    }

    /// Subtracts `bytes`. Returns false, and subtracts nothing, if fewer are left.
    fn spend(&self, bytes: usize) -> bool {
        self.0
            .fetch_update(Relaxed, Relaxed, |left| left.checked_sub(bytes))
            .is_ok()
    }
}

/// Starts the thread that writes messages to a bot and reports the lines that answer them. Returns
/// the sender for those messages.
pub fn spawn_conversation(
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
                        allow(clippy::drop_non_drop, reason = "WebAssembly has no pipe to close")
                    )]
                    drop(input);
                    // Reading the rest keeps a full pipe from blocking the bot as it exits.
                    let _ = io::copy(&mut output, &mut io::sink());
                    break;
                }
            }
        }
        events.send(Event::Closed)
    })?;
    Ok(sender)
}

/// Starts the thread that passes a bot's standard error to `debug`, a line at a time. Nothing is
/// sent on the returned channel: it disconnects when the thread ends.
pub fn spawn_error_relay(
    errors: ChildStderr,
    allowance: Allowance,
    mut debug: impl FnMut(&[u8]) + Send + 'static,
    events: Sender<Event>,
) -> io::Result<Receiver<()>> {
    let (running, finished) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        // The thread owns the sender, so the channel disconnects when the thread ends.
        let _running = running;
        let mut errors = BufReader::new(errors);
        while let Ok(line) = text_protocol::read_line(&mut errors)
            && !line.is_empty()
        {
            if !allowance.spend(line.len()) {
                return events.send(Event::Fault(Fault::DebugFlood));
            }
            debug(&line);
        }
        Ok(())
    })?;
    Ok(finished)
}
