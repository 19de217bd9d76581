//! A bot that is asked for each move only when it falls due, so that its debugging keeps in step with the board.

use std::time::Duration;

use crate::classroom::bot::{DebugLog, Fault, Player, Program, Reply, StartError};
use crate::classroom::game::Game;
use crate::model::maze::Direction;
use crate::screen::app::keys::Action;
use crate::screen::app::transport::{Extent, Transport};
use crate::screen::host::Host;

/// Standard error arrives unannounced. This is how often to look while more may come.
const LOG_POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Waiting,
    Thinking,
    Over,
}

/// Dropping it kills the bot.
pub struct BotPlayer {
    pub program: Program,
    pub log: DebugLog,
    /// Its step is how many moves are due.
    pub pace: Transport,
    pub fault: Option<Fault>,
    pub start_error: Option<StartError>,
    turn: Turn,
    player: Option<Box<dyn Player>>,
    moves: u32,
    /// How long since it was last asked, or last answered.
    quiet_for: Duration,
}

impl BotPlayer {
    pub fn new(program: Program, speed: u32) -> Self {
        Self {
            program,
            log: DebugLog::default(),
            pace: Transport::new(Extent::Growing(0), speed),
            fault: None,
            start_error: None,
            turn: Turn::Over,
            player: None,
            moves: 0,
            quiet_for: Duration::ZERO,
        }
    }

    /// Starts the program afresh. That is not left to a job, so that no bot ever runs that quitting cannot stop.
    pub(super) fn begin(&mut self, game: &Game, host: &dyn Host) {
        *self = Self::new(self.program.clone(), self.pace.speed);
        if game.outcome().is_some() {
            return;
        }
        match host.start_bot(&self.program, game, &self.log) {
            Ok(player) => {
                (self.player, self.turn) = (Some(player), Turn::Waiting);
                self.pace.extent = Extent::Growing(1);
            }
            Err(error) => self.start_error = Some(error),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.fault.is_some() || self.start_error.is_some()
    }

    /// Whether a reply is awaited.
    pub fn is_thinking(&self) -> bool {
        self.turn == Turn::Thinking
    }

    /// Whether it has kept the game waiting for long enough to be noticed.
    pub fn is_slow(&self) -> bool {
        self.is_thinking() && self.quiet_for >= 5 * LOG_POLL_INTERVAL
    }

    pub(super) fn act(&mut self, action: Action) {
        if matches!(action, Action::TogglePlay | Action::Step(_)) {
            self.pace.seek(self.moves);
        }
        self.pace.act(action);
        self.ask_if_due();
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        match self.turn {
            Turn::Waiting => self
                .pace
                .next_tick()
                .or((self.quiet_for < LOG_POLL_INTERVAL).then_some(LOG_POLL_INTERVAL)),
            Turn::Thinking => Some(LOG_POLL_INTERVAL),
            Turn::Over => None,
        }
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        self.quiet_for += elapsed;
        self.pace.tick(elapsed);
        self.ask_if_due();
    }

    fn ask_if_due(&mut self) {
        // A slow bot may fall behind by a few frames' worth of moves, and no more.
        self.pace.extent = Extent::Growing(self.moves.saturating_add(1 + self.pace.speed / 20));
        if let Some(player) = &mut self.player
            && self.turn == Turn::Waiting
            && self.pace.step() > self.moves
        {
            player.ask();
            (self.turn, self.quiet_for) = (Turn::Thinking, Duration::ZERO);
        }
    }

    /// The move that has come in, if one has.
    pub(super) fn poll(&mut self) -> Option<Direction> {
        let reply = self.player.as_mut()?.next_reply()?;
        self.quiet_for = Duration::ZERO;
        match reply {
            Reply::Moved { direction, is_last } => {
                self.moves += 1;
                self.turn = if is_last {
                    Turn::Thinking
                } else {
                    Turn::Waiting
                };
                self.ask_if_due();
                Some(direction)
            }
            Reply::Left(fault) => {
                (self.turn, self.fault) = (Turn::Over, fault);
                None
            }
        }
    }
}
