//! Starts and leaves games of Pathfinder.

use crate::classroom::bot::{Program, StartError};
use crate::classroom::game::BoardSettings;
use crate::files::document::Document;
use crate::screen::app::keys::Action;
use crate::screen::app::play::{BoardSource, Series};
use crate::screen::app::{App, Effect, Screen};

impl App {
    /// Starts the first game, on a random `board` or else on the open maze. With a `program`, that
    /// bot plays every game. If the bot cannot be started, the app quits.
    pub fn begin_series(
        &mut self,
        board: Option<BoardSettings>,
        program: Option<Program>,
    ) -> Result<(), StartError> {
        self.series = Series::new(board.unwrap_or_default(), program);
        let first_board = match board {
            Some(board) => BoardSource::Random(board),
            None => self.open_maze_as_board(),
        };
        self.start_game(first_board);

        if let Screen::Play(play) = &mut self.screen
            && let Some(bot) = &mut play.bot
            && let Some(error) = bot.start_error.take()
        {
            self.cx.effects.push(Effect::Quit);
            self.go_to(Screen::Watch);
            return Err(error);
        }
        Ok(())
    }

    pub(super) fn play_open_maze(&mut self) {
        // Closing the editor first ends any stroke, so that the maze is played as it was drawn.
        self.go_to(Screen::Watch);
        if self.require_maze_to_play() {
            self.start_game(self.open_maze_as_board());
        }
    }

    fn open_maze_as_board(&self) -> BoardSource {
        let maze = self.workspace.editor.document_with_default_points().maze;
        BoardSource::Watched(maze, self.workspace.title())
    }

    fn start_game(&mut self, board: BoardSource) {
        // The previous game is dropped here, so that its bot has ended before the next one starts.
        let bot_speed = match self.replace_screen(Screen::Watch) {
            Screen::Play(previous) => previous.bot.as_ref().map(|bot| bot.transport.speed),
            _ => self.defaults.speed,
        };
        let play = self.series.start_game(board, bot_speed, &mut self.cx);
        self.loading = None;
        self.go_to(Screen::Play(Box::new(play)));
    }

    pub(super) fn act_in_game(&mut self, action: Action) {
        let Screen::Play(play) = &mut self.screen else {
            return;
        };
        match (action, play.game()) {
            (Action::Back, _) => self.go_to(Screen::Watch),
            (Action::NewBoard, _) => {
                let board = self.series.random_board(self.seeds.next_seed());
                self.start_game(board);
            }
            (Action::WatchSearch, Some(game)) => {
                if Some(game.maze()) == self.watch.problem().maze() {
                    self.replay_watched_search();
                } else {
                    let document = Document {
                        title: Some(play.source.title()),
                        ..game.maze().clone().into()
                    };
                    self.switch_document(document.into());
                }
            }
            _ => {
                play.act(action, &self.cx);
                self.series.last_was_won = play.is_won();
            }
        }
    }

    fn replay_watched_search(&mut self) {
        self.go_to(Screen::Watch);
        self.watch.act(Action::ToFirst, &mut self.cx);
        self.watch.act(Action::TogglePlay, &mut self.cx);
    }

    pub(super) fn poll_game(&mut self) {
        if let Screen::Play(play) = &mut self.screen {
            play.poll(&self.cx);
            self.series.last_was_won = play.is_won();
        }
    }
}
