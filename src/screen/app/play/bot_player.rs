//! Paces a bot. The bot is asked for each move only when playback reaches that move, so that what
//! the bot writes to standard error keeps in step with the board.

use std::time::Duration;

use crate::classroom::bot::{DebugLog, Fault, Player, Program, Reply, StartError};
use crate::classroom::game::Game;
use crate::model::maze::Direction;
use crate::screen::app::keys::Action;
use crate::screen::app::transport::{TimelineLength, Transport};
use crate::screen::host::Host;

/// No event announces a bot's standard error, so the screen is redrawn this often while more may
/// come.
const LOG_POLL_INTERVAL: Duration = Duration::from_millis(100);
/// A bot that takes this long over a move is shown as thinking.
const SLOW_REPLY: Duration = Duration::from_millis(500);

/// Where a bot is in the exchange of positions and moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BotState {
    /// The bot is running, and has not been asked for its next move.
    Idle,
    /// The bot owes a move or, after its last move, has yet to exit.
    Thinking,
    Stopped,
}

/// A student's program as the player of a game. Dropping this kills the program.
pub struct BotPlayer {
    pub program: Program,
    pub log: DebugLog,
    /// Playback, whose step is the number of moves that the bot should have made.
    pub transport: Transport,
    pub fault: Option<Fault>,
    pub start_error: Option<StartError>,
    state: BotState,
    player: Option<Box<dyn Player>>,
    moves_made: u32,
    /// The time since the bot was last asked, or last answered.
    quiet_for: Duration,
}

impl BotPlayer {
    /// A bot that has not been started, and will make `speed` moves a second.
    pub fn new(program: Program, speed: u32) -> Self {
        Self {
            program,
            log: DebugLog::default(),
            transport: Transport::new(TimelineLength::Growing(0), speed),
            fault: None,
            start_error: None,
            state: BotState::Stopped,
            player: None,
            moves_made: 0,
            quiet_for: Duration::ZERO,
        }
    }

    /// Starts the program afresh. A job does not do this, because quitting could then miss a bot
    /// that was just starting.
    pub(super) fn restart(&mut self, game: &Game, host: &dyn Host) {
        *self = Self::new(self.program.clone(), self.transport.speed);
        if game.outcome().is_some() {
            return;
        }
        match host.start_bot(&self.program, game, &self.log) {
            Ok(player) => {
                self.player = Some(player);
                self.state = BotState::Idle;
                self.transport.length = TimelineLength::Growing(1);
            }
            Err(error) => self.start_error = Some(error),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.fault.is_some() || self.start_error.is_some()
    }

    /// Why the bot failed, if it has.
    pub(super) fn failure(&self) -> Option<String> {
        match &self.fault {
            Some(fault) => Some(fault.to_string()),
            None => self.start_error.as_ref().map(ToString::to_string),
        }
    }

    /// Whether the game is waiting for the bot's reply.
    pub fn is_thinking(&self) -> bool {
        self.state == BotState::Thinking
    }

    /// Whether the bot has kept the game waiting for long enough to be noticed.
    pub fn is_slow(&self) -> bool {
        self.is_thinking() && self.quiet_for >= SLOW_REPLY
    }

    /// Handles the playback keys.
    pub(super) fn act(&mut self, action: Action) {
        if matches!(action, Action::TogglePlay | Action::Step(_)) {
            // Playback may be ahead of the bot, and a pause or a step counts from the board.
            self.transport.seek(self.moves_made);
        }
        self.transport.act(action);
        self.ask_if_behind();
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        match self.state {
            BotState::Idle => match self.transport.next_tick() {
                Some(next_move) => Some(next_move),
                // A paused bot may still be writing about its last move.
                None if self.quiet_for < LOG_POLL_INTERVAL => Some(LOG_POLL_INTERVAL),
                None => None,
            },
            BotState::Thinking => Some(LOG_POLL_INTERVAL),
            BotState::Stopped => None,
        }
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        self.quiet_for += elapsed;
        self.transport.tick(elapsed);
        self.ask_if_behind();
    }

    /// Asks for a move if playback has got ahead of the bot.
    fn ask_if_behind(&mut self) {
        // A slow bot may fall behind by a twentieth of a second's moves, and no more.
        let max_lag = 1 + self.transport.speed / 20;
        self.transport.length = TimelineLength::Growing(self.moves_made.saturating_add(max_lag));
        if let Some(player) = &mut self.player
            && self.state == BotState::Idle
            && self.transport.step() > self.moves_made
        {
            player.ask();
            self.state = BotState::Thinking;
            self.quiet_for = Duration::ZERO;
        }
    }

    /// The move that the bot has sent, if it has sent one.
    pub(super) fn poll(&mut self) -> Option<Direction> {
        let reply = self.player.as_mut()?.next_reply()?;
        self.quiet_for = Duration::ZERO;
        match reply {
            Reply::Moved { direction, is_last } => {
                self.moves_made += 1;
                self.state = if is_last {
                    BotState::Thinking
                } else {
                    BotState::Idle
                };
                self.ask_if_behind();
                Some(direction)
            }
            Reply::Left(fault) => {
                self.state = BotState::Stopped;
                self.fault = fault;
                None
            }
        }
    }
}
