//! What carries over from one game of Pathfinder to the next.

use super::{BoardSource, BotPlayer, Play};
use crate::classroom::bot::Program;
use crate::classroom::game::BoardSettings;
use crate::screen::app::context::Context;

/// The moves a second at which a bot can be followed by eye.
const DEFAULT_BOT_SPEED: u32 = 5;

/// The games that are played in one run of the program.
#[derive(Default)]
pub struct Series {
    /// New random boards have the settings of this one.
    board: BoardSettings,
    /// The bot that plays every game, in place of the keys.
    program: Option<Program>,
    /// Whether the latest game has been won, which decides the exit code.
    pub last_was_won: bool,
}

impl Series {
    pub fn new(board: BoardSettings, program: Option<Program>) -> Self {
        Self {
            board,
            program,
            last_was_won: false,
        }
    }

    /// A random board with the settings of the series.
    pub fn random_board(&self, seed: u64) -> BoardSource {
        BoardSource::Random(self.board.with_seed(seed))
    }

    /// Starts a game, with the series' bot if it has one.
    pub fn start_game(
        &mut self,
        board: BoardSource,
        bot_speed: Option<u32>,
        cx: &mut Context,
    ) -> Play {
        let speed = bot_speed.unwrap_or(DEFAULT_BOT_SPEED);
        let program = self.program.clone();
        let bot = program.map(|program| BotPlayer::new(program, speed));
        let play = Play::new(board, bot, cx);
        self.last_was_won = play.is_won();
        play
    }
}
