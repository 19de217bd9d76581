//! A bot that a screen can ask for a move without waiting for it.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use super::debug_log::DebugLog;
use super::fault::{Fault, StartError};
use super::process::{Bot, Program, Stopper};
use crate::classroom::game::Game;
use crate::model::maze::Direction;

pub enum Reply {
    /// After the move that ends the game, [`Reply::Left`] follows unasked.
    Moved { direction: Direction, is_last: bool },
    /// The bot is gone, and all that it wrote is in the log.
    Left(Option<Fault>),
}

/// A running bot with its own copy of the game. Neither call waits, and dropping it kills the bot.
pub trait Player {
    fn ask(&mut self);
    fn next_reply(&mut self) -> Option<Reply>;
}

pub struct BackgroundBot {
    requests: Sender<()>,
    replies: Receiver<Reply>,
    stopper: Stopper,
}

impl BackgroundBot {
    /// `on_reply` is called on another thread.
    pub fn start(
        program: &Program,
        game: Game,
        log: &DebugLog,
        on_reply: impl Fn() + Send + 'static,
    ) -> Result<Self, StartError> {
        let bot = Bot::start(program, log.writer())?;
        let stopper = bot.stopper();
        let ((requests, requested), (replier, replies)) = (channel(), channel());
        let reply = move |reply| {
            if replier.send(reply).is_ok() {
                on_reply();
            }
        };
        let converse = move || reply(Reply::Left(play(bot, game, &requested, &reply).err()));
        thread::Builder::new()
            .spawn(converse)
            .map_err(|cause| StartError::of_bot(&program.name, cause))?;
        Ok(Self {
            requests,
            replies,
            stopper,
        })
    }
}

fn play(
    mut bot: Bot,
    mut game: Game,
    requested: &Receiver<()>,
    reply: &impl Fn(Reply),
) -> Result<(), Fault> {
    while game.outcome().is_none() {
        requested.recv().map_err(|_| Fault::Stopped)?;
        let direction = bot.ask(&game)?;
        game.play(direction);
        reply(Reply::Moved {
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
