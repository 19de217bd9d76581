//! Where results, notes, progress and errors go, and the exit code.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::files::source::is_standard_stream;
use crate::search::OptionError;
use crate::support::text::printable;

/// The result of a command that ran: exit code 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Yes,
    No,
}

impl From<bool> for Verdict {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage: exit code 2.
    Message(String),
    /// Whoever was reading has all they want.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::new(error)
        }
    }
}

impl From<OptionError> for Failure {
    fn from(error: OptionError) -> Self {
        Self::new(error)
    }
}

pub fn exit_code(result: Result<Verdict, Failure>) -> ExitCode {
    match result {
        Ok(Verdict::Yes) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Verdict::No) => ExitCode::from(1),
        Err(Failure::Message(message)) => {
            tell("error", &message);
            ExitCode::from(2)
        }
    }
}

/// Tells the user something on standard error.
pub fn note(message: impl Display) {
    tell("note", &message.to_string());
}

/// Tells the user each of `messages`, such as the guesses made in reading a file.
pub fn notes(messages: &[String]) {
    for message in messages {
        note(message);
    }
}

/// The file that `-o` names. There is none without the flag, or if it is `-`.
pub fn file_named(flag: Option<&Path>) -> Option<&Path> {
    flag.filter(|path| !is_standard_stream(path))
}

fn tell(kind: &str, message: &str) {
    let lines: Vec<_> = message.lines().map(printable).collect();
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{kind}: {}", lines.join("\n"));
}

/// Writes results to standard output, buffered.
pub fn print<T>(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<T>,
) -> Result<T, Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let value = write(&mut out)?;
    out.flush()?;
    Ok(value)
}

/// A bar on standard error that shows only in a terminal, and clears itself when dropped.
pub fn progress(total: u64, what: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}, {eta} left");
    let bar =
        ProgressBar::new(total).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.with_message(what).with_finish(ProgressFinish::AndClear)
}

/// Does `work`, with a sign of life on standard error if it takes a while.
pub fn with_spinner<T>(message: &str, work: impl FnOnce() -> T) -> T {
    let (working, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            while ended.recv_timeout(Duration::from_millis(150)) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(message.to_owned());
                spinner.tick();
            }
        });
        let _working = working;
        work()
    })
}
