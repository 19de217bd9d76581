//! The ways in which a bot fails, in words that tell its author what to mend.

use std::ffi::OsStr;
use std::io;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

use crate::support::text::{counted, excerpt};

/// How much of an answer that is not a move is quoted in the error.
const MAX_QUOTED_COLUMNS: usize = 40;

/// Why a bot lost a game that the rules had not ended.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the bot gave no move within {} s (does it end the line and flush its output?)", .0.as_secs_f64())]
    Timeout(Duration),
    #[error("the bot did not read the board within {} s", .0.as_secs_f64())]
    NotReading(Duration),
    #[error("the bot exited before the game was over ({0})")]
    Exited(ExitStatus),
    #[error("the bot closed its output before the game was over")]
    ClosedOutput,
    /// The limit is the one at which `text_protocol::read_line` cuts a line short.
    #[error("the bot flooded its output with a line of over 4 KiB")]
    Flood,
    /// The limit is `MAX_DEBUG_BYTES` in `process`.
    #[error("the bot flooded its standard error with over 1 MiB in one turn")]
    DebugFlood,
    #[error("the bot answered \"{0}\", which is not a move (debugging belongs on standard error)")]
    Nonsense(String),
    #[error("the bot was still wandering at the limit of {} (see --max-moves)", counted(.0, "move"))]
    Wandered(u32),
    #[error("the bot was stopped")]
    Stopped,
}

impl Fault {
    /// The fault of answering with `line`, which is not a move.
    pub(super) fn nonsense(line: &[u8]) -> Self {
        Self::Nonsense(excerpt(
            String::from_utf8_lossy(line).trim(),
            MAX_QUOTED_COLUMNS,
        ))
    }
}

/// The program could not be run at all.
#[derive(Debug, thiserror::Error)]
#[error("cannot start the {role} {}: {cause}{advice}", .name.display())]
pub struct StartError {
    /// What the message calls the program.
    role: &'static str,
    name: PathBuf,
    cause: io::Error,
    advice: String,
}

impl StartError {
    /// The error for a Pathfinder bot called `name`.
    pub fn of_bot(name: &OsStr, cause: io::Error) -> Self {
        Self::of("bot", "--bot python3 bot.py", name, cause)
    }

    /// The error for a program called `name` that the tester runs.
    pub fn of_solver(name: &OsStr, cause: io::Error) -> Self {
        Self::of("program", "-- python3 solve.py", name, cause)
    }

    /// Adds advice for the two usual mistakes: naming a script without its interpreter, and quoting
    /// a whole command as one word. `example` is a command line that would work.
    fn of(role: &'static str, example: &str, name: &OsStr, cause: io::Error) -> Self {
        let name = PathBuf::from(name);
        let advice = if name.is_file() {
            format!(
                "\nName its interpreter first, as in {example}, or make it executable and write ./ before it."
            )
        } else if name.to_string_lossy().contains(' ') {
            "\nNo shell is used, so give the program and its arguments as separate words, without quotes.".into()
        } else {
            String::new()
        };
        Self {
            role,
            name,
            cause,
            advice,
        }
    }
}
