//! Watching a maze being made, on the same timeline as a search.

use std::time::Duration;

use ratatui::layout::Rect;

use super::camera::{Camera, Detail};
use super::context::Context;
use super::event::{Gesture, Mouse};
use super::generate_menu::{GenerateMenu, recipe_for};
use super::keys::{Action, Hint, Mode};
use super::popup::Popup;
use super::task::Task;
use super::transport::{Extent, Transport};
use super::viewport::{Drag, Subject, Viewport};
use super::{App, Screen, chrome};
use crate::files::generate::{Carving, Recipe};
use crate::model::maze::{Maze, MazeError, Position};
use crate::support::text::sentence_case;

/// How long the finished maze stays before the search begins.
const FINALE: Duration = Duration::from_millis(900);

pub struct Made {
    pub maze: Maze,
    pub carving: Carving,
}

pub struct CarveLayout {
    pub maze: Rect,
    pub legend: Rect,
    pub caption: Rect,
    pub timeline: Rect,
}

impl CarveLayout {
    pub fn new(screen: Rect) -> Self {
        let [_, mut maze, _] = chrome::split(screen);
        let timeline = chrome::cut_bottom(&mut maze, 1);
        let caption = chrome::cut_bottom(&mut maze, if screen.width < 120 { 2 } else { 1 });
        let legend = chrome::cut_bottom(&mut maze, u16::from(screen.height >= 18));
        Self {
            maze,
            legend,
            caption,
            timeline,
        }
    }
}

pub struct Carve {
    pub recipe: Recipe,
    /// `None` until `making` reports.
    pub made: Option<Made>,
    making: Option<Task<Result<(Maze, Carving), MazeError>>>,
    pub transport: Transport,
    /// How long is left before the search takes over, once the carving has played out or been skipped.
    pub leaves_in: Option<Duration>,
    viewport: Viewport,
    /// Set by panning, until the user next asks for a step.
    holds_view: bool,
    drag: Option<Drag>,
}

impl Carve {
    pub const MODES: [Mode; 4] = [Mode::Carving, Mode::Playback, Mode::View, Mode::General];

    fn new(recipe: Recipe, cx: &mut Context) -> Self {
        Self {
            recipe,
            made: None,
            making: Some(cx.compute(move || recipe.carved())),
            transport: Transport::new(Extent::Growing(0), 1),
            leaves_in: None,
            viewport: Viewport::default(),
            holds_view: false,
            drag: None,
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let play = match (self.transport.playing, self.transport.is_at_end()) {
            (true, _) => "pause",
            (false, true) => "replay",
            (false, false) => "play",
        };
        vec![
            (
                Action::Confirm,
                if self.transport.is_at_end() {
                    "search it"
                } else {
                    "skip"
                },
            ),
            (Action::TogglePlay, play),
            (Action::Step(1), "step"),
            (Action::Speed(1), "speed"),
            (Action::Back, "cancel"),
            (Action::Zoom(1), "zoom"),
        ]
    }

    pub fn camera(&self, made: &Made, cx: &Context) -> Camera {
        self.viewport.camera(
            made.subject(cx),
            chrome::inside(CarveLayout::new(cx.screen).maze),
        )
    }

    /// A cell that this step changed.
    fn point_of_interest(&self, made: &Made) -> Position {
        made.carving
            .changed(self.transport.step())
            .next()
            .unwrap_or(self.viewport.centre)
    }

    fn act(&mut self, action: Action, cx: &Context) {
        match (action, &self.made) {
            (Action::Confirm, _) => self.leaves_in = Some(Duration::ZERO),
            (Action::Zoom(_) | Action::Fit | Action::Pan(_), Some(made)) => {
                self.viewport.act(
                    action,
                    made.subject(cx),
                    self.camera(made, cx),
                    self.point_of_interest(made),
                );
                self.holds_view = matches!(action, Action::Pan(_));
            }
            _ => {
                self.transport.act(action);
                (self.leaves_in, self.holds_view) = (None, false);
                self.follow(cx);
            }
        }
    }

    pub fn mouse(&mut self, Mouse { gesture, spot }: Mouse, cx: &Context) {
        let Some(made) = &self.made else { return };
        let camera = self.camera(made, cx);
        let track = chrome::track(
            CarveLayout::new(cx.screen).timeline,
            self.transport.extent.known(),
        );
        match gesture {
            Gesture::Scroll(sign) => {
                self.viewport.act(
                    Action::Zoom(-sign),
                    made.subject(cx),
                    camera,
                    camera.nearest_cell(spot),
                );
                self.holds_view = true;
                return;
            }
            Gesture::Press(_) if track.contains(spot) => self.drag = Some(Drag::Timeline),
            Gesture::Press(_) => {
                self.drag = camera
                    .room
                    .contains(spot)
                    .then_some(Drag::Maze { from: spot, camera })
            }
            Gesture::Release => self.drag = None,
            Gesture::Drag => {}
        }
        match self.drag {
            Some(Drag::Timeline) => {
                self.transport.scrub(track, spot.x);
                self.leaves_in = None;
                self.follow(cx);
            }
            Some(Drag::Maze { from, camera }) => {
                self.viewport.drag(camera, from, spot);
                self.holds_view = true;
            }
            None => {}
        }
    }

    /// Keeps the work in view, unless the user has panned away or it hops about too fast to follow.
    pub fn follow(&mut self, cx: &Context) {
        let is_hopping = self.transport.playing && self.transport.speed > 5;
        if let Some(made) = self
            .made
            .as_ref()
            .filter(|_| !self.holds_view && !is_hopping)
        {
            self.viewport
                .follow(self.camera(made, cx), self.point_of_interest(made));
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.made
            .as_ref()
            .and(self.leaves_in.or(self.transport.next_tick()))
    }

    fn tick(&mut self, elapsed: Duration, cx: &Context) {
        self.transport.tick(elapsed);
        self.leaves_in = match self.leaves_in {
            Some(left) => Some(left.saturating_sub(elapsed)),
            None => (self.transport.playing && self.transport.is_at_end()).then_some(FINALE),
        };
        self.follow(cx);
    }
}

impl Made {
    fn subject(&self, cx: &Context) -> Subject<'_> {
        Subject {
            grid: self.maze.grid(),
            appearance: cx.appearance,
            detail: Detail::Plain,
        }
    }
}

impl App {
    /// With the settings that were last used, and a fresh seed.
    pub(super) fn open_generate_menu(&mut self) {
        let settings = self
            .last_recipe
            .unwrap_or_else(|| recipe_for(self.cx.screen));
        self.popup = Some(Popup::Generate(GenerateMenu::new(Recipe {
            seed: self.seeds.next_seed(),
            ..settings
        })));
    }

    pub(super) fn generate(&mut self, recipe: Recipe) {
        (self.last_recipe, self.popup, self.loading) = (Some(recipe), None, None);
        let carve = Carve::new(recipe, &mut self.cx);
        self.go_to(Screen::Carve(Box::new(carve)));
    }

    pub(super) fn act_in_carving(&mut self, action: Action) {
        match &mut self.screen {
            Screen::Carve(carve) if action != Action::Back => carve.act(action, &self.cx),
            _ => self.screen = Screen::Watch,
        }
        self.leave_carving_if_due();
    }

    pub(super) fn tick_carving(&mut self, elapsed: Duration) {
        if let Screen::Carve(carve) = &mut self.screen {
            carve.tick(elapsed, &self.cx);
        }
        self.leave_carving_if_due();
    }

    pub(super) fn poll_carving(&mut self) {
        let Screen::Carve(carve) = &mut self.screen else {
            return;
        };
        match Task::finish(&mut carve.making) {
            None => return,
            Some(Ok((maze, carving))) => {
                // A cave is a handful of steps, which the usual least speed would rush.
                let speed = if carving.steps() < 12 {
                    1
                } else {
                    Transport::speed_for(carving.steps())
                };
                (carve.transport.extent, carve.transport.speed) =
                    (Extent::Complete(carving.steps()), speed);
                carve.made = Some(Made { maze, carving });
            }
            Some(Err(error)) => {
                self.cx.say(sentence_case(&error.to_string()));
                self.screen = Screen::Watch;
            }
        }
        self.leave_carving_if_due();
    }

    fn leave_carving_if_due(&mut self) {
        if let Screen::Carve(carve) = &mut self.screen
            && let Some(made) = &carve.made
            && carve.leaves_in.take_if(|left| left.is_zero()).is_some()
        {
            // Showing it may ask a question first, and the answer may be to stay here.
            carve.transport.pause_at(u32::MAX);
            let document = carve.recipe.document(made.maze.clone());
            self.show(document.into());
        }
    }
}
