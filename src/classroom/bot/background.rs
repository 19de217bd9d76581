//! A bot that a screen can ask for a move without waiting for it.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use super::debug_log::DebugLog;
use super::fault::{Fault, StartError};
use super::process::{Bot, Program, Stopper};
use crate::classroom::game::Game;
use crate::model::maze::Direction;

/// What a bot's thread sends back to the screen.
pub enum Reply {
    /// The bot made a move. If the move ended the game, [`Reply::Left`] follows without a request.
    Moved { direction: Direction, is_last: bool },
    /// The bot has exited, perhaps with a fault, and all that it wrote is in the log.
    Left(Option<Fault>),
}

/// A running bot with its own copy of the game. Neither method blocks. Dropping the player kills
/// the bot.
pub trait Player {
    /// Requests the next move, which arrives later as a reply.
    fn ask(&mut self);
    /// The oldest reply that has arrived and has not been read.
    fn next_reply(&mut self) -> Option<Reply>;
}

/// A [`Player`] whose process is driven from a thread of its own.
pub struct BackgroundBot {
    requests: Sender<()>,
    replies: Receiver<Reply>,
    stopper: Stopper,
}

impl BackgroundBot {
    /// Starts `program` on `game`. The bot's thread calls `on_reply` whenever a reply is ready.
    pub fn start(
        program: &Program,
        game: Game,
        log: &DebugLog,
        on_reply: impl Fn() + Send + 'static,
    ) -> Result<Self, StartError> {
        let bot = Bot::start(program, log.writer())?;
        let stopper = bot.stopper();
        let (requests, request_receiver) = channel();
        let (reply_sender, replies) = channel();
        let send_reply = move |reply| {
            if reply_sender.send(reply).is_ok() {
                on_reply();
            }
        };
        thread::Builder::new()
            .spawn(move || {
                let fault = play(bot, game, &request_receiver, &send_reply).err();
                send_reply(Reply::Left(fault));
            })
            .map_err(|cause| StartError::of_bot(&program.name, cause))?;
        Ok(Self {
            requests,
            replies,
            stopper,
        })
    }
}

/// Plays `game` to its end, one move for each request.
fn play(
    mut bot: Bot,
    mut game: Game,
    requests: &Receiver<()>,
    send_reply: &impl Fn(Reply),
) -> Result<(), Fault> {
    while game.outcome().is_none() {
        requests.recv().map_err(|_| Fault::Stopped)?;
        let direction = bot.ask(&game)?;
        game.play(direction);
        send_reply(Reply::Moved {
            direction,
            is_last: game.outcome().is_some(),
        });
    }
    bot.finish(&game);
    Ok(())
}

impl Player for BackgroundBot {
    fn ask(&mut self) {
        // If the thread has ended, its last reply says why.
        let _ = self.requests.send(());
    }

    fn next_reply(&mut self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }
}

impl Drop for BackgroundBot {
    fn drop(&mut self) {
        self.stopper.stop();
    }
}
