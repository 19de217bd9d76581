//! What a command tells the outside: results on standard output, notes, progress and errors on
//! standard error, and the exit code.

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

/// How long a task runs before a spinner shows, and how often that turns.
const SPINNER_INTERVAL: Duration = Duration::from_millis(150);

/// The result of a command that ran to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandResult {
    /// Exit code 0.
    Success,
    /// There is no way out, the game is lost or the answer is wrong: exit code 1.
    Negative,
}

impl From<bool> for CommandResult {
    fn from(yes: bool) -> Self {
        if yes { Self::Success } else { Self::Negative }
    }
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage: exit code 2.
    Message(String),
    /// The reader of standard output has gone, as `head` does. That is no error.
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

/// The exit code for the result of a command. It prints a failure's message.
pub fn exit_code(result: Result<CommandResult, Failure>) -> ExitCode {
    match result {
        Ok(CommandResult::Success) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(CommandResult::Negative) => ExitCode::from(1),
        Err(Failure::Message(message)) => {
            print_to_stderr("error", &message);
            ExitCode::from(2)
        }
    }
}

/// Tells the user something on standard error.
pub fn note(message: impl Display) {
    print_to_stderr("note", &message.to_string());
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

/// Prints `kind: message`, with any control characters made harmless.
fn print_to_stderr(kind: &str, message: &str) {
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

/// A progress bar that counts up to `total` of `unit`. It shows only in a terminal, and clears
/// itself when dropped.
pub fn progress(total: u64, unit: &'static str) -> ProgressBar {
    let template = "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left";
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total)
        .with_style(style)
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear)
}

/// Does `work`, with a spinner on standard error if it takes a while.
pub fn with_spinner<T>(message: &str, work: impl FnOnce() -> T) -> T {
    // Nothing is sent. The spinner stops when the sender is dropped, which a panic does too.
    let (sender, receiver) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            while receiver.recv_timeout(SPINNER_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(message.to_owned());
                spinner.tick();
            }
        });
        let _dropped_after_work = sender;
        work()
    })
}
