//! A student's program as a player: one process for each game, asked for one move at a time.
//!
//! Reading and writing a pipe can block for ever, so they happen on threads of their own, and
//! [`Bot::ask`] only ever waits on a channel with a deadline.

use std::ffi::OsString;
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::fault::{Fault, StartError};
use super::pipes::{self, Allowance, Event, Message};
use crate::classroom::game::{Game, text_protocol};
use crate::model::maze::Direction;
use crate::support::platform::ProcessGroup;

/// How long a bot gets to exit by itself, and how long its last output gets to arrive.
pub const GRACE: Duration = Duration::from_millis(500);
/// A move is waited for in slices of time. If mazescope is suspended meanwhile, the bot loses only
/// one slice of its time.
const SLICE: Duration = Duration::from_millis(20);
/// How many bytes a bot may write to standard error in a turn, on top of a copy of the board.
const DEBUG_BYTES: usize = 1 << 20;

/// What to run, and how patient to be with it.
#[derive(Clone, Debug)]
pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    /// The time allowed for each move.
    pub timeout: Duration,
    /// The moves allowed. By default four for each cell, which is twice what trying every cell and backing out takes.
    pub max_moves: Option<u32>,
}

/// A running bot. Dropping it kills it and whatever it started.
pub struct Bot {
    program: Program,
    stopper: Stopper,
    messages: Sender<Message>,
    events: Receiver<Event>,
    allowance: Allowance,
    /// This channel disconnects when the last of standard error has been handed on.
    debugging: Receiver<()>,
}

/// Stops a [`Bot`] from any thread.
#[derive(Clone)]
pub struct Stopper {
    group: Arc<ProcessGroup>,
    events: Sender<Event>,
}

impl Stopper {
    /// The bot is dead when this returns, and a waiting [`Bot::ask`] gives [`Fault::Stopped`].
    pub fn stop(&self) {
        let _ = self.events.send(Event::Fault(Fault::Stopped));
        self.group.kill();
    }
}

impl Bot {
    /// Starts `program`. Its standard error goes to `debug` on another thread, as [`text_protocol::read_line`] gives it.
    pub fn start(
        program: &Program,
        debug: impl FnMut(&[u8]) + Send + 'static,
    ) -> Result<Self, StartError> {
        let failed = |cause| StartError::of_bot(&program.name, cause);
        let (group, input, output, errors) =
            ProcessGroup::spawn(Command::new(&program.name).args(&program.arguments))
                .map_err(failed)?;
        let (report, events) = mpsc::channel();
        let allowance = Allowance::new(DEBUG_BYTES);
        let messages = pipes::converse(input, output, report.clone()).map_err(failed)?;
        let debugging =
            pipes::relay(errors, allowance.clone(), debug, report.clone()).map_err(failed)?;
        let stopper = Stopper {
            group: Arc::new(group),
            events: report,
        };
        Ok(Self {
            program: program.clone(),
            stopper,
            messages,
            events,
            allowance,
            debugging,
        })
    }

    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Shows the bot a game that is not over, and waits for its move. A fault loses the game: drop the bot.
    pub fn ask(&mut self, game: &Game) -> Result<Direction, Fault> {
        let max_moves = self
            .program
            .max_moves
            .unwrap_or((4 * game.maze().grid().cell_count()).max(100));
        if game.moves().len() >= max_moves as usize {
            return Err(Fault::Wandered(max_moves));
        }
        let text = text_protocol::turn_text(game);
        self.allowance.set(DEBUG_BYTES + text.len());
        // If the other side has gone, an event says why.
        let _ = self.messages.send(Message::Turn(text));
        let timeout = self.program.timeout;
        let mut left = timeout;
        let mut if_silent = Fault::NotReading(timeout);
        loop {
            match self.events.recv_timeout(left.min(SLICE)) {
                Err(mpsc::RecvTimeoutError::Timeout) if left > SLICE => left -= SLICE,
                Ok(Event::Written) => if_silent = Fault::Timeout(timeout),
                Ok(Event::Answer(line)) if text_protocol::is_truncated(&line) => {
                    return Err(Fault::Flood);
                }
                Ok(Event::Answer(line)) => {
                    return text_protocol::parse_move(&line).ok_or_else(|| Fault::nonsense(&line));
                }
                Ok(Event::Closed) => return Err(self.exit_fault()),
                Ok(Event::Fault(fault)) => return Err(fault),
                // A child may hold the pipes open after the bot itself has gone.
                Err(_) => {
                    return Err(self
                        .stopper
                        .group
                        .exit_status()
                        .map_or(if_silent, Fault::Exited));
                }
            }
        }
    }

    /// Shows the bot how the game ended, closes its input, and gives it a moment to exit.
    pub fn finish(self, game: &Game) {
        let _ = self
            .messages
            .send(Message::Last(text_protocol::turn_text(game)));
        let _ = self.events.recv_timeout(GRACE);
    }

    /// A process closes its output a moment before it can be seen to have exited.
    fn exit_fault(&self) -> Fault {
        let closed = Instant::now();
        while closed.elapsed() < GRACE {
            if let Some(status) = self.stopper.group.exit_status() {
                return Fault::Exited(status);
            }
            if let Ok(Event::Fault(fault)) = self.events.recv_timeout(Duration::from_millis(1)) {
                return fault;
            }
        }
        Fault::ClosedOutput
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.stopper.group.kill();
        let _ = self.debugging.recv_timeout(GRACE);
    }
}
