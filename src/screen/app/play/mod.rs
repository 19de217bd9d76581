//! Pathfinder on the full screen: a board, and a person or a bot who walks it.

mod bot_player;
mod layout;
mod series;
mod words;

use std::time::Duration;

pub use bot_player::BotPlayer;
pub use layout::PlayLayout;
pub use series::Series;

use super::camera::{Detail, Zoom};
use super::context::Context;
use super::event::{Gesture, Mouse};
use super::keys::{Action, Hint, Mode};
use super::task::Task;
use super::viewport::{Subject, Viewport};
use crate::classroom::game::{Board, Game, Outcome};
use crate::model::maze::{Direction, Maze};
use crate::present::scene::Tiles;

/// A board of up to this many cells is set out between two frames, so that no key typed ahead is lost.
const QUICK_TO_SET_OUT: u32 = 1 << 16;

/// Where a board comes from.
#[derive(Clone)]
pub enum Ground {
    Random(Board),
    /// The maze that was being watched, and its title.
    Watched(Maze, String),
}

/// A board that is ready to be played.
pub struct Round {
    pub game: Game,
    pub tiles: Option<Tiles>,
}

impl Ground {
    fn set_out(&self) -> Round {
        let maze = match self {
            Self::Random(board) => board.maze(),
            Self::Watched(maze, _) => maze.clone(),
        };
        Round {
            tiles: Tiles::new(maze.grid()),
            game: Game::new(maze),
        }
    }

    fn cell_count(&self) -> u32 {
        match self {
            Self::Random(board) => board.cell_count(),
            Self::Watched(maze, _) => maze.grid().cell_count(),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Random(board) => board.to_string(),
            Self::Watched(_, title) => title.clone(),
        }
    }
}

pub struct Play {
    pub ground: Ground,
    /// `None` while a large board is being set out.
    pub round: Option<Round>,
    setting_out: Option<Task<Round>>,
    /// Without one, the arrow keys play.
    pub bot: Option<BotPlayer>,
    /// The best next move, from when it is asked for until the next move.
    pub hint: Option<Direction>,
    hints_taken: u32,
    viewport: Viewport,
}

impl Play {
    pub fn new(ground: Ground, bot: Option<BotPlayer>, cx: &mut Context) -> Self {
        let (round, setting_out) = match ground.clone() {
            ground if ground.cell_count() <= QUICK_TO_SET_OUT => (Some(ground.set_out()), None),
            ground => (None, Some(cx.compute(move || ground.set_out()))),
        };
        let mut play = Self {
            ground,
            round,
            setting_out,
            bot,
            hint: None,
            hints_taken: 0,
            viewport: Viewport::default(),
        };
        play.begin(cx);
        play
    }

    /// Puts the player on the start.
    fn begin(&mut self, cx: &Context) {
        let Some(Round { game, .. }) = &mut self.round else {
            return;
        };
        game.restart();
        (self.hint, self.hints_taken, self.viewport.centre) = (None, 0, game.start());
        if let Some(bot) = &mut self.bot {
            bot.begin(game, &*cx.host);
        }
        self.follow(cx);
    }

    pub fn game(&self) -> Option<&Game> {
        self.round.as_ref().map(|round| &round.game)
    }

    pub fn is_won(&self) -> bool {
        self.game().and_then(Game::outcome) == Some(Outcome::Won)
    }

    pub fn is_over(&self) -> bool {
        self.game().and_then(Game::outcome).is_some()
            || self.bot.as_ref().is_some_and(BotPlayer::has_failed)
    }

    pub fn modes(&self) -> Vec<Mode> {
        vec![
            if self.bot.is_some() {
                Mode::Bot
            } else {
                Mode::Walk
            },
            Mode::Pathfinder,
            Mode::View,
            Mode::General,
        ]
    }

    pub fn hints(&self) -> Vec<Hint> {
        let playing = match &self.bot {
            _ if self.is_over() => vec![],
            None => vec![
                (Action::Move(Direction::Up), "move"),
                (Action::ShowHint, "hint"),
            ],
            Some(bot) if bot.pace.playing => {
                vec![(Action::TogglePlay, "pause"), (Action::Speed(1), "speed")]
            }
            Some(_) => vec![(Action::TogglePlay, "play"), (Action::Step(1), "one move")],
        };
        let solve = if self.is_over() {
            "watch a search"
        } else {
            "watch"
        };
        let always = [
            (Action::PlayAgain, "again"),
            (Action::NewBoard, "new board"),
            (Action::WatchSearch, solve),
            (Action::Back, "leave"),
            (Action::Zoom(1), "zoom"),
        ];
        playing.into_iter().chain(always).collect()
    }

    pub fn act(&mut self, action: Action, cx: &Context) {
        let is_over = self.is_over();
        let Some(Round { game, .. }) = &mut self.round else {
            return;
        };
        match (action, &mut self.bot) {
            (Action::PlayAgain, _) => self.begin(cx),
            (Action::Zoom(_) | Action::Fit | Action::Pan(_), _) => self.change_view(action, cx),
            _ if is_over => {}
            (_, Some(bot)) => bot.act(action),
            (Action::Move(direction), None) => {
                game.play(direction);
                self.hint = None;
                self.follow(cx);
            }
            (Action::ShowHint, None) if self.hint.is_none() => {
                self.hint = game.hint();
                self.hints_taken += u32::from(self.hint.is_some());
                self.follow(cx);
            }
            _ => {}
        }
    }

    pub fn mouse(&mut self, mouse: Mouse, cx: &Context) {
        if let Gesture::Scroll(sign) = mouse.gesture {
            self.change_view(Action::Zoom(-sign), cx);
        }
    }

    fn change_view(&mut self, action: Action, cx: &Context) {
        let Some(Round { game, .. }) = &self.round else {
            return;
        };
        let (camera, grid) = (self.camera(game, cx), game.maze().grid());
        if action == Action::Fit && self.viewport.zoom.is_none() && !camera.shows_all_of(grid) {
            // The usual view scrolls, so here the key goes to the whole board and back.
            self.viewport.zoom = Some(Zoom::fitting(
                grid,
                camera.room.as_size(),
                cx.appearance,
                Detail::Plain,
            ));
        } else {
            let subject = Subject {
                grid,
                appearance: cx.appearance,
                detail: Detail::Plain,
            };
            self.viewport.act(action, subject, camera, game.footing());
        }
        if action == Action::Fit {
            self.follow(cx);
        }
    }

    /// Scrolls with the player.
    pub fn follow(&mut self, cx: &Context) {
        if let Some(Round { game, .. }) = &self.round {
            self.viewport.follow(self.camera(game, cx), game.footing());
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.bot.as_ref()?.next_tick()
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(bot) = &mut self.bot {
            bot.tick(elapsed);
        }
    }

    /// Takes in a board that is ready, or a bot's move.
    pub fn poll(&mut self, cx: &Context) {
        if let Some(round) = Task::finish(&mut self.setting_out) {
            self.round = Some(round);
            self.begin(cx);
        }
        if let (Some(bot), Some(Round { game, .. })) = (&mut self.bot, &mut self.round)
            && let Some(direction) = bot.poll()
        {
            game.play(direction);
            self.follow(cx);
        }
    }
}
