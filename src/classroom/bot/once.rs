//! A student's program that reads one input, prints its answer and exits.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::process::GRACE;
use crate::support::platform::ProcessGroup;

/// How much a program may write to each of its streams.
pub const MAX_OUTPUT_BYTES: usize = 16 << 20;
/// How much is kept of standard error, and of an output that is no answer.
const KEPT_BYTES: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    Hung,
    Flooded,
}

pub struct Ran {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
    pub took: Duration,
}

/// Runs `command` with `input`. Whatever it started is dead when this returns.
pub fn run_once(command: &mut Command, input: Vec<u8>, timeout: Duration) -> io::Result<Ran> {
    let (group, mut stdin, stdout, stderr) = ProcessGroup::spawn(command)?;
    let (began, (report, closed)) = (Instant::now(), mpsc::channel());
    // A program need not read all its input.
    thread::Builder::new().spawn(move || stdin.write_all(&input))?;
    drain(0, stdout, report.clone())?;
    drain(1, stderr, report.clone())?;

    let mut streams: [Option<Vec<u8>>; 2] = [None, None];
    let is_flooded = |streams: &[Option<Vec<u8>>]| {
        streams
            .iter()
            .flatten()
            .any(|bytes| bytes.len() > MAX_OUTPUT_BYTES)
    };
    let mut pause = Duration::from_micros(50);
    let ending = loop {
        if is_flooded(&streams) {
            break Ending::Flooded;
        } else if let Some(status) = group.exit_status() {
            break Ending::Exited(status);
        } else if began.elapsed() > timeout {
            break Ending::Hung;
        }
        // It closes its streams a moment before it exits, unless a child of its own holds them.
        let longest = Duration::from_millis(20);
        pause = if streams.contains(&None) {
            pause
        } else {
            longest.min(pause * 3 / 2)
        };
        if let Ok((stream, bytes)) = closed.recv_timeout(if streams.contains(&None) {
            longest
        } else {
            pause
        }) {
            streams[stream] = Some(bytes);
        }
    };
    let took = began.elapsed();
    group.kill();
    while streams.contains(&None) {
        let Ok((stream, bytes)) = closed.recv_timeout(GRACE) else {
            break;
        };
        streams[stream] = Some(bytes);
    }
    let ending = if is_flooded(&streams) {
        Ending::Flooded
    } else {
        ending
    };
    let [output, errors] = streams.map(Option::unwrap_or_default);
    let tail = |bytes: Vec<u8>| bytes[bytes.len().saturating_sub(KEPT_BYTES)..].to_vec();
    let output = if matches!(ending, Ending::Exited(_)) {
        output
    } else {
        tail(output)
    };
    Ok(Ran {
        ending,
        output,
        errors: tail(errors),
        took,
    })
}

/// Reports all that a stream holds, or a byte more than is allowed.
fn drain(
    number: usize,
    stream: impl Read + Send + 'static,
    report: Sender<(usize, Vec<u8>)>,
) -> io::Result<()> {
    let read = move || {
        let mut bytes = Vec::new();
        let _ = stream
            .take(MAX_OUTPUT_BYTES as u64 + 1)
            .read_to_end(&mut bytes);
        report.send((number, bytes))
    };
    thread::Builder::new().spawn(read).map(drop)
}
