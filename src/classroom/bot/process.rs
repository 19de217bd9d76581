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
const MAX_DEBUG_BYTES: usize = 1 << 20;
/// The default limit on moves for each cell. It is twice what trying every cell and backing out of
/// it takes.
const DEFAULT_MOVES_PER_CELL: u32 = 4;
/// The default limit on moves is at least this, however small the board.
const MIN_DEFAULT_MOVES: u32 = 100;
/// How often a bot that has closed its output is checked for having exited.
const EXIT_POLL_INTERVAL: Duration = Duration::from_millis(1);

/// A bot's command line, and the limits on its time and its moves.
#[derive(Clone, Debug)]
pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    /// The time allowed for each move.
    pub timeout: Duration,
    /// The moves allowed. The default depends on the size of the board.
    pub max_moves: Option<u32>,
}

/// A running bot. Dropping this kills the process and any that it started.
pub struct Bot {
    program: Program,
    stopper: Stopper,
    messages: Sender<Message>,
    events: Receiver<Event>,
    allowance: Allowance,
    /// This channel disconnects when the last of standard error has been handed on.
    errors_finished: Receiver<()>,
}

/// Stops a [`Bot`] from any thread.
#[derive(Clone)]
pub struct Stopper {
    group: Arc<ProcessGroup>,
    events: Sender<Event>,
}

impl Stopper {
    /// Kills the bot before returning. A waiting [`Bot::ask`] gives [`Fault::Stopped`].
    pub fn stop(&self) {
        let _ = self.events.send(Event::Fault(Fault::Stopped));
        self.group.kill();
    }
}

impl Bot {
    /// Starts `program`. Another thread passes each line of its standard error to `debug`.
    pub fn start(
        program: &Program,
        debug: impl FnMut(&[u8]) + Send + 'static,
    ) -> Result<Self, StartError> {
        let start_error = |cause| StartError::of_bot(&program.name, cause);
        let (group, input, output, errors) =
            ProcessGroup::spawn(Command::new(&program.name).args(&program.arguments))
                .map_err(start_error)?;
        let (event_sender, events) = mpsc::channel();
        let allowance = Allowance::new(MAX_DEBUG_BYTES);
        let messages =
            pipes::spawn_conversation(input, output, event_sender.clone()).map_err(start_error)?;
        let errors_finished =
            pipes::spawn_error_relay(errors, allowance.clone(), debug, event_sender.clone())
                .map_err(start_error)?;
        let stopper = Stopper {
            group: Arc::new(group),
            events: event_sender,
        };
        Ok(Self {
            program: program.clone(),
            stopper,
            messages,
            events,
            allowance,
            errors_finished,
        })
    }

    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Shows the bot a game that is not over, and waits for its move. A fault loses the game, and
    /// the caller should then drop the bot.
    pub fn ask(&mut self, game: &Game) -> Result<Direction, Fault> {
        let cells = game.maze().grid().cell_count();
        let default_moves = (DEFAULT_MOVES_PER_CELL * cells).max(MIN_DEFAULT_MOVES);
        let max_moves = self.program.max_moves.unwrap_or(default_moves);
        if game.moves().len() >= max_moves as usize {
            return Err(Fault::Wandered(max_moves));
        }
        let text = text_protocol::turn_text(game);
        self.allowance.set(MAX_DEBUG_BYTES + text.len());
        // If the pipes' thread has ended, an event says why.
        let _ = self.messages.send(Message::Turn(text));
        self.wait_for_move()
    }

    /// Waits for the answer to the turn just sent, for as long as a move may take.
    fn wait_for_move(&self) -> Result<Direction, Fault> {
        let timeout = self.program.timeout;
        let mut time_left = timeout;
        let mut fault_on_timeout = Fault::NotReading(timeout);
        loop {
            match self.events.recv_timeout(time_left.min(SLICE)) {
                Err(mpsc::RecvTimeoutError::Timeout) if time_left > SLICE => time_left -= SLICE,
                Ok(Event::Written) => fault_on_timeout = Fault::Timeout(timeout),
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
                    let exit_status = self.stopper.group.exit_status();
                    return Err(exit_status.map_or(fault_on_timeout, Fault::Exited));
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

    /// The fault of a bot whose output has closed. This waits a little for the exit status, because
    /// a process closes its output a moment before it can be seen to have exited.
    fn exit_fault(&self) -> Fault {
        let closed = Instant::now();
        while closed.elapsed() < GRACE {
            if let Some(status) = self.stopper.group.exit_status() {
                return Fault::Exited(status);
            }
            if let Ok(Event::Fault(fault)) = self.events.recv_timeout(EXIT_POLL_INTERVAL) {
                return fault;
            }
        }
        Fault::ClosedOutput
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.stopper.group.kill();
        let _ = self.errors_finished.recv_timeout(GRACE);
    }
}
