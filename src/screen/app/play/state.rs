//! The state of one game on the screen, and how keys, time and a bot's replies change it.

use std::time::Duration;

use super::board::{BoardSource, ReadyBoard};
use super::bot_player::BotPlayer;
use super::layout::{PlayLayout, default_zoom};
use crate::classroom::game::{Game, GameOutcome};
use crate::model::maze::Direction;
use crate::screen::app::camera::{Camera, CellDetail, Zoom};
use crate::screen::app::chrome;
use crate::screen::app::context::Context;
use crate::screen::app::event::{Gesture, Mouse};
use crate::screen::app::keys::{Action, Hint, Mode};
use crate::screen::app::task::Task;
use crate::screen::app::viewport::{ViewedGrid, Viewport};

/// A board of up to this many cells is prepared between two frames, so that no key typed ahead is
/// lost. A larger one is left to a job.
const MAX_CELLS_TO_PREPARE_AT_ONCE: u32 = 1 << 16;

/// One game of Pathfinder, with its player and its view.
pub struct Play {
    pub source: BoardSource,
    /// `None` while a large board is being prepared.
    pub board: Option<ReadyBoard>,
    preparing: Option<Task<ReadyBoard>>,
    /// Without a bot, the arrow keys play.
    pub bot: Option<BotPlayer>,
    /// The best next move, from when the player asks for it until the player moves.
    pub hint: Option<Direction>,
    pub(super) hints_taken: u32,
    viewport: Viewport,
}

impl Play {
    pub fn new(source: BoardSource, bot: Option<BotPlayer>, cx: &mut Context) -> Self {
        let mut play = Self {
            source,
            board: None,
            preparing: None,
            bot,
            hint: None,
            hints_taken: 0,
            viewport: Viewport::default(),
        };
        if play.source.cell_count() <= MAX_CELLS_TO_PREPARE_AT_ONCE {
            play.board = Some(play.source.prepare());
            play.restart(cx);
        } else {
            let source = play.source.clone();
            play.preparing = Some(cx.compute(move || source.prepare()));
        }
        play
    }

    /// Puts the player on the start, and starts the bot if there is one.
    fn restart(&mut self, cx: &Context) {
        let Some(ReadyBoard { game, .. }) = &mut self.board else {
            return;
        };
        game.restart();
        self.hint = None;
        self.hints_taken = 0;
        self.viewport.centre = game.start();
        if let Some(bot) = &mut self.bot {
            bot.restart(game, &*cx.host);
        }
        self.follow(cx);
    }

    /// The game, once its board is ready.
    pub fn game(&self) -> Option<&Game> {
        self.board.as_ref().map(|board| &board.game)
    }

    pub fn is_won(&self) -> bool {
        self.game().and_then(Game::outcome) == Some(GameOutcome::Won)
    }

    /// Whether the game is won or lost, or its bot has failed.
    pub fn is_over(&self) -> bool {
        self.game().and_then(Game::outcome).is_some()
            || self.bot.as_ref().is_some_and(BotPlayer::has_failed)
    }

    /// The groups of keys that work in a game, the most particular first.
    pub fn modes(&self) -> Vec<Mode> {
        let player_mode = match self.bot {
            Some(_) => Mode::Bot,
            None => Mode::Walk,
        };
        vec![player_mode, Mode::Pathfinder, Mode::View, Mode::General]
    }

    /// The keys for the footer, the most important first.
    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = match &self.bot {
            _ if self.is_over() => vec![],
            None => vec![
                (Action::Move(Direction::Up), "move"),
                (Action::ShowHint, "hint"),
            ],
            Some(bot) if bot.transport.playing => {
                vec![(Action::TogglePlay, "pause"), (Action::Speed(1), "speed")]
            }
            Some(_) => vec![(Action::TogglePlay, "play"), (Action::Step(1), "one move")],
        };
        let watch_label = if self.is_over() {
            "watch a search"
        } else {
            "watch"
        };
        hints.extend([
            (Action::PlayAgain, "again"),
            (Action::NewBoard, "new board"),
            (Action::WatchSearch, watch_label),
            (Action::Back, "leave"),
            (Action::Zoom(1), "zoom"),
        ]);
        hints
    }

    /// Handles the keys that stay within this game.
    pub fn act(&mut self, action: Action, cx: &Context) {
        match action {
            Action::PlayAgain => self.restart(cx),
            Action::Zoom(_) | Action::Fit | Action::Pan(_) => self.change_view(action, cx),
            _ if self.is_over() => {}
            _ => self.act_for_player(action, cx),
        }
    }

    /// Paces the bot or, without one, moves the player or gives a hint.
    fn act_for_player(&mut self, action: Action, cx: &Context) {
        let Some(ReadyBoard { game, .. }) = &mut self.board else {
            return;
        };
        if let Some(bot) = &mut self.bot {
            bot.act(action);
            return;
        }
        match action {
            Action::Move(direction) => {
                game.play(direction);
                self.hint = None;
            }
            Action::ShowHint if self.hint.is_none() => {
                self.hint = game.hint();
                if self.hint.is_some() {
                    self.hints_taken += 1;
                }
            }
            _ => return,
        }
        self.follow(cx);
    }

    /// The wheel zooms, and the buttons do nothing.
    pub fn mouse(&mut self, mouse: Mouse, cx: &Context) {
        let board = PlayLayout::new(cx.screen).board();
        match mouse.gesture {
            Gesture::Scroll(sign) => self.change_view(Action::Zoom(-sign), cx),
            Gesture::Press(_) if chrome::is_on_bottom_border(board, mouse.position) => {
                self.change_view(Action::Fit, cx);
            }
            _ => {}
        }
    }

    pub fn camera(&self, game: &Game, cx: &Context) -> Camera {
        let grid = game.maze().grid();
        let room = chrome::inside(PlayLayout::new(cx.screen).board());
        let zoom = match self.viewport.zoom {
            Some(zoom) => zoom.suited_to(grid, cx.appearance),
            None => default_zoom(grid, room),
        };
        Camera::new(grid, zoom, self.viewport.centre, room)
    }

    fn change_view(&mut self, action: Action, cx: &Context) {
        let Some(ReadyBoard { game, .. }) = &self.board else {
            return;
        };
        let camera = self.camera(game, cx);
        let grid = game.maze().grid();
        if action == Action::Fit && self.viewport.zoom.is_none() && !camera.shows_all_of(grid) {
            // The default view of a large board scrolls, so the key for fitting switches between
            // that view and the whole board.
            let room = camera.room.as_size();
            self.viewport.zoom = Some(Zoom::fitting(grid, room, cx.appearance, CellDetail::Plain));
        } else {
            let viewed = ViewedGrid {
                grid,
                appearance: cx.appearance,
                detail: CellDetail::Plain,
            };
            self.viewport
                .act(action, viewed, camera, game.last_open_cell());
        }
        if action == Action::Fit {
            self.follow(cx);
        }
    }

    /// Scrolls to keep the player in view.
    pub fn follow(&mut self, cx: &Context) {
        if let Some(ReadyBoard { game, .. }) = &self.board {
            self.viewport
                .follow(self.camera(game, cx), game.last_open_cell());
        }
    }

    /// How long until the game needs a tick. Only a game with a bot ever does.
    pub fn next_tick(&self) -> Option<Duration> {
        self.bot.as_ref()?.next_tick()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(bot) = &mut self.bot {
            bot.tick(elapsed);
        }
    }

    /// Takes a board that a job has prepared, or a move that the bot has sent.
    pub fn poll(&mut self, cx: &Context) {
        if let Some(board) = Task::take_result(&mut self.preparing) {
            self.board = Some(board);
            self.restart(cx);
        }
        if let Some(bot) = &mut self.bot
            && let Some(board) = &mut self.board
            && let Some(direction) = bot.poll()
        {
            board.game.play(direction);
            self.follow(cx);
        }
    }
}
