//! Runs a student's program that reads one input, prints its answer and exits.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::process::GRACE;
use crate::support::platform::ProcessGroup;

/// How much a program may write to each of its streams.
pub const MAX_OUTPUT_BYTES: usize = 16 << 20;
/// How much is kept of the end of standard error, and of the output of a program that was killed.
const KEPT_BYTES: usize = 8 << 10;
/// The longest wait between two checks of whether the program has exited.
const MAX_POLL_INTERVAL: Duration = Duration::from_millis(20);
/// The wait from which those checks back off, once the program has closed both its streams.
const MIN_POLL_INTERVAL: Duration = Duration::from_micros(50);

/// How a program came to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    /// The program ran out of time, and was killed.
    Hung,
    /// The program wrote more than [`MAX_OUTPUT_BYTES`] to a stream.
    Flooded,
}

/// What one run of a program did.
#[derive(Clone)]
pub struct Ran {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of the program's standard error.
    pub errors: Vec<u8>,
    pub took: Duration,
}

/// All that a program wrote to one of its streams.
enum ClosedStream {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// The contents of a program's two streams. Each is `None` until the stream has been read to its
/// end.
#[derive(Default)]
struct CapturedStreams {
    output: Option<Vec<u8>>,
    errors: Option<Vec<u8>>,
}

impl CapturedStreams {
    fn store(&mut self, stream: ClosedStream) {
        match stream {
            ClosedStream::Output(bytes) => self.output = Some(bytes),
            ClosedStream::Errors(bytes) => self.errors = Some(bytes),
        }
    }

    fn are_complete(&self) -> bool {
        self.output.is_some() && self.errors.is_some()
    }

    fn are_flooded(&self) -> bool {
        let mut streams = self.output.iter().chain(&self.errors);
        streams.any(|bytes| bytes.len() > MAX_OUTPUT_BYTES)
    }
}

/// Runs `command` with `input`. The program and any that it started are dead when this returns.
pub fn run_once(command: &mut Command, input: Vec<u8>, timeout: Duration) -> io::Result<Ran> {
    let (group, mut stdin, stdout, stderr) = ProcessGroup::spawn(command)?;
    let began = Instant::now();
    // This sender outlives the readers' clones, so waiting on the channel always takes its time.
    let (sender, closed) = mpsc::channel();
    // A failed write is ignored, because a program need not read all its input.
    thread::Builder::new().spawn(move || stdin.write_all(&input))?;
    spawn_reader(stdout, ClosedStream::Output, sender.clone())?;
    spawn_reader(stderr, ClosedStream::Errors, sender.clone())?;

    let mut streams = CapturedStreams::default();
    let mut ending = wait_for_ending(&group, &closed, &mut streams, began, timeout);
    let took = began.elapsed();
    group.kill();
    while !streams.are_complete()
        && let Ok(stream) = closed.recv_timeout(GRACE)
    {
        streams.store(stream);
    }
    if streams.are_flooded() {
        ending = Ending::Flooded;
    }

    let output = streams.output.unwrap_or_default();
    let output = match ending {
        Ending::Exited(_) => output,
        Ending::Hung | Ending::Flooded => kept_end(&output),
    };
    Ok(Ran {
        ending,
        output,
        errors: kept_end(&streams.errors.unwrap_or_default()),
        took,
    })
}

/// Waits until the program exits, floods a stream or runs out of time. Any stream that closes
/// meanwhile is stored in `streams`.
fn wait_for_ending(
    group: &ProcessGroup,
    closed: &Receiver<ClosedStream>,
    streams: &mut CapturedStreams,
    began: Instant,
    timeout: Duration,
) -> Ending {
    let mut backoff = MIN_POLL_INTERVAL;
    loop {
        if streams.are_flooded() {
            return Ending::Flooded;
        }
        if let Some(status) = group.exit_status() {
            return Ending::Exited(status);
        }
        if began.elapsed() > timeout {
            return Ending::Hung;
        }
        // A program closes its streams a moment before it exits, so the checks are then frequent
        // at first. They are needed earlier too, as its child may hold the streams open.
        let interval = if streams.are_complete() {
            backoff = MAX_POLL_INTERVAL.min(backoff * 3 / 2);
            backoff
        } else {
            MAX_POLL_INTERVAL
        };
        if let Ok(stream) = closed.recv_timeout(interval) {
            streams.store(stream);
        }
    }
}

/// The last [`KEPT_BYTES`] of `bytes`.
fn kept_end(bytes: &[u8]) -> Vec<u8> {
    bytes[bytes.len().saturating_sub(KEPT_BYTES)..].to_vec()
}

/// Starts a thread that reads `stream` to its end, or to one byte more than is allowed, and then
/// sends the bytes, wrapped by `label`.
fn spawn_reader(
    stream: impl Read + Send + 'static,
    label: fn(Vec<u8>) -> ClosedStream,
    sender: Sender<ClosedStream>,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        let _ = stream
            .take(MAX_OUTPUT_BYTES as u64 + 1)
            .read_to_end(&mut bytes);
        sender.send(label(bytes))
    })?;
    Ok(())
}
