//! Going to and from a game, and what lasts from one game to the next.

use super::{BotPlayer, Ground, Play};
use crate::classroom::bot::{Program, StartError};
use crate::classroom::game::Board;
use crate::files::document::Document;
use crate::screen::app::keys::Action;
use crate::screen::app::{App, Effect, Screen};

/// Moves a second at which a bot can be followed by eye.
const BOT_SPEED: u32 = 5;

#[derive(Default)]
pub struct Series {
    /// New boards are like this one.
    board: Board,
    /// It plays every game, in place of the keys.
    program: Option<Program>,
    pub last_was_won: bool,
}

impl App {
    /// Opens on a game. `board` is what made the watched maze, if it is a random one.
    /// If the bot cannot be started, the app quits.
    pub fn begin_series(
        &mut self,
        board: Option<Board>,
        program: Option<Program>,
    ) -> Result<(), StartError> {
        self.series = Series {
            board: board.unwrap_or_default(),
            program,
            last_was_won: false,
        };
        self.play(board.map_or_else(|| self.watched_ground(), Ground::Random));
        let Screen::Play(play) = &mut self.screen else {
            return Ok(());
        };
        let Some(error) = play.bot.as_mut().and_then(|bot| bot.start_error.take()) else {
            return Ok(());
        };
        self.cx.effects.push(Effect::Quit);
        self.screen = Screen::Watch;
        Err(error)
    }

    pub(in crate::screen::app) fn play_watched(&mut self) {
        // Coming from the editor, the maze to play is the one as edited.
        self.go_to(Screen::Watch);
        if self.require_maze("Pathfinder is played on a maze, and this is a graph.") {
            self.play(self.watched_ground());
        }
    }

    fn watched_ground(&self) -> Ground {
        Ground::Watched(
            self.workspace.editor.document_with_stand_ins().maze,
            self.workspace.title(),
        )
    }

    fn play(&mut self, ground: Ground) {
        let speed = match std::mem::replace(&mut self.screen, Screen::Watch) {
            Screen::Play(last) => last.bot.as_ref().map(|bot| bot.pace.speed),
            _ => self.defaults.speed,
        };
        let bot = self
            .series
            .program
            .clone()
            .map(|program| BotPlayer::new(program, speed.unwrap_or(BOT_SPEED)));
        let play = Play::new(ground, bot, &mut self.cx);
        (self.series.last_was_won, self.loading) = (play.is_won(), None);
        self.screen = Screen::Play(Box::new(play));
    }

    pub(in crate::screen::app) fn act_in_game(&mut self, action: Action) {
        let Screen::Play(play) = &mut self.screen else {
            return;
        };
        match (action, play.game()) {
            (Action::Back, _) => self.screen = Screen::Watch,
            (Action::NewBoard, _) => {
                let seed = self.seeds.next_seed();
                self.play(Ground::Random(self.series.board.with_seed(seed)));
            }
            (Action::WatchSearch, Some(game))
                if Some(game.maze()) == self.watch.problem().maze() =>
            {
                self.screen = Screen::Watch;
                self.watch.act(Action::ToFirst, &mut self.cx);
                self.watch.act(Action::TogglePlay, &mut self.cx);
            }
            (Action::WatchSearch, Some(game)) => {
                let document = Document {
                    title: Some(play.ground.title()),
                    ..game.maze().clone().into()
                };
                self.show(document.into());
            }
            _ => {
                play.act(action, &self.cx);
                self.series.last_was_won = play.is_won();
            }
        }
    }

    pub(in crate::screen::app) fn poll_game(&mut self) {
        if let Screen::Play(play) = &mut self.screen {
            play.poll(&self.cx);
            self.series.last_was_won = play.is_won();
        }
    }
}
