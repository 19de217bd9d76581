//! The screen that shows a maze being generated, on the same kind of timeline as a search.

use std::time::Duration;

use ratatui::layout::Rect;

use super::camera::{Camera, CellDetail};
use super::chrome;
use super::context::Context;
use super::event::{Gesture, Mouse};
use super::keys::{Action, Hint, Mode};
use super::task::Task;
use super::transport::{TimelineLength, Transport};
use super::viewport::{Drag, ViewedGrid, Viewport};
use crate::files::document::Document;
use crate::files::generate::{Carving, Recipe};
use crate::model::maze::{Maze, MazeError, Position};

/// How long the finished maze stays on screen before the search begins.
const FINAL_PAUSE: Duration = Duration::from_millis(900);
/// Above this many steps a second, the changes jump about too fast for the viewport to follow.
const MAX_FOLLOWED_SPEED: u32 = 5;
/// A carving of fewer steps, such as a cave, plays at one step a second. The default speed would
/// rush it.
const MIN_STEPS_FOR_DEFAULT_SPEED: u32 = 12;
/// On a narrower screen the caption takes two rows.
const MIN_WIDTH_FOR_ONE_ROW_CAPTION: u16 = 120;
const MIN_HEIGHT_FOR_LEGEND: u16 = 18;

/// A generated maze, with the steps that made it.
pub struct CarvedMaze {
    pub maze: Maze,
    pub carving: Carving,
}

impl CarvedMaze {
    /// The maze as the viewport needs to know it.
    fn subject(&self, cx: &Context) -> ViewedGrid<'_> {
        ViewedGrid {
            grid: self.maze.grid(),
            appearance: cx.appearance,
            detail: CellDetail::Plain,
        }
    }
}

/// The areas of the screen's body, from the top.
pub struct CarveLayout {
    pub maze: Rect,
    pub legend: Rect,
    pub caption: Rect,
    pub timeline: Rect,
}

impl CarveLayout {
    pub fn new(screen: Rect) -> Self {
        let is_wide = screen.width >= MIN_WIDTH_FOR_ONE_ROW_CAPTION;
        let has_legend = screen.height >= MIN_HEIGHT_FOR_LEGEND;
        let mut body = chrome::body(screen);
        let timeline = chrome::cut_bottom(&mut body, 1);
        let caption = chrome::cut_bottom(&mut body, if is_wide { 1 } else { 2 });
        let legend = chrome::cut_bottom(&mut body, if has_legend { 1 } else { 0 });
        Self {
            maze: body,
            legend,
            caption,
            timeline,
        }
    }
}

/// The state of the screen. A job generates the whole maze first, and the screen then replays it.
pub struct Carve {
    pub recipe: Recipe,
    /// `None` until `generating` reports.
    pub carved: Option<CarvedMaze>,
    generating: Option<Task<Result<(Maze, Carving), MazeError>>>,
    pub transport: Transport,
    /// The time until the search takes over, once the carving has played out or been skipped.
    pub leaves_in: Option<Duration>,
    viewport: Viewport,
    /// Whether the user has moved the viewport. It then stays put until they next ask for a step.
    is_panned: bool,
    drag: Option<Drag>,
}

impl Carve {
    pub const MODES: [Mode; 4] = [Mode::Carving, Mode::Playback, Mode::View, Mode::General];

    /// Begins to generate the maze of `recipe`.
    pub fn new(recipe: Recipe, cx: &mut Context) -> Self {
        Self {
            recipe,
            carved: None,
            generating: Some(cx.compute(move || recipe.maze_with_carving())),
            transport: Transport::new(TimelineLength::Growing(0), 1),
            leaves_in: None,
            viewport: Viewport::default(),
            is_panned: false,
            drag: None,
        }
    }

    /// Takes in the maze if the job has just ended, and returns how the job went.
    pub fn poll(&mut self) -> Option<Result<(), MazeError>> {
        let (maze, carving) = match Task::take_result(&mut self.generating)? {
            Ok(generated) => generated,
            Err(error) => return Some(Err(error)),
        };
        let steps = carving.steps();
        self.transport.length = TimelineLength::Complete(steps);
        self.transport.speed = if steps < MIN_STEPS_FOR_DEFAULT_SPEED {
            1
        } else {
            Transport::speed_for(steps)
        };
        self.carved = Some(CarvedMaze { maze, carving });
        Some(Ok(()))
    }

    /// The maze to search, if it is time to leave this screen.
    pub fn take_finished_maze(&mut self) -> Option<Document> {
        let carved = self.carved.as_ref()?;
        if self.leaves_in != Some(Duration::ZERO) {
            return None;
        }
        // A question about unsaved edits may come first, and the answer may be to stay here.
        self.leaves_in = None;
        self.transport.pause_at(u32::MAX);
        Some(self.recipe.document(carved.maze.clone()))
    }

    pub fn hints(&self) -> Vec<Hint> {
        let is_at_end = self.transport.is_at_end();
        let confirm = if is_at_end { "search it" } else { "skip" };
        let toggle_play = if self.transport.playing {
            "pause"
        } else if is_at_end {
            "replay"
        } else {
            "play"
        };
        vec![
            (Action::Confirm, confirm),
            (Action::TogglePlay, toggle_play),
            (Action::Step(1), "step"),
            (Action::Speed(1), "speed"),
            (Action::Back, "cancel"),
            (Action::Zoom(1), "zoom"),
        ]
    }

    pub fn camera(&self, carved: &CarvedMaze, cx: &Context) -> Camera {
        let area = chrome::inside(CarveLayout::new(cx.screen).maze);
        self.viewport.camera(carved.subject(cx), area)
    }

    /// The cell to keep in view: one that the current step changed.
    fn point_of_interest(&self, carved: &CarvedMaze) -> Position {
        let mut changed = carved.carving.changed(self.transport.step());
        changed.next().unwrap_or(self.viewport.centre)
    }

    pub fn act(&mut self, action: Action, cx: &Context) {
        match (action, &self.carved) {
            (Action::Confirm, _) => self.leaves_in = Some(Duration::ZERO),
            (Action::Zoom(_) | Action::Fit | Action::Pan(_), Some(carved)) => {
                let camera = self.camera(carved, cx);
                let focus = self.point_of_interest(carved);
                self.viewport.act(action, carved.subject(cx), camera, focus);
                self.is_panned = matches!(action, Action::Pan(_));
            }
            _ => {
                self.transport.act(action);
                self.leaves_in = None;
                self.is_panned = false;
                self.follow(cx);
            }
        }
    }

    /// The wheel zooms. A drag scrubs the timeline or pans the maze, by where it began.
    pub fn mouse(&mut self, mouse: Mouse, cx: &Context) {
        let Some(carved) = &self.carved else {
            return;
        };
        let pointer = mouse.position;
        let camera = self.camera(carved, cx);
        let timeline = CarveLayout::new(cx.screen).timeline;
        let track = chrome::timeline_track(timeline, self.transport.length.known_steps());
        match mouse.gesture {
            Gesture::Scroll(sign) => {
                let zoom = Action::Zoom(-sign);
                let focus = camera.nearest_cell(pointer);
                self.viewport.act(zoom, carved.subject(cx), camera, focus);
                self.is_panned = true;
                return;
            }
            Gesture::Press(_) if track.contains(pointer) => self.drag = Some(Drag::Timeline),
            Gesture::Press(_) if camera.room.contains(pointer) => {
                self.drag = Some(Drag::Maze {
                    from: pointer,
                    camera,
                });
            }
            Gesture::Press(_) | Gesture::Release => self.drag = None,
            Gesture::Drag => {}
        }
        match self.drag {
            Some(Drag::Timeline) => {
                self.transport.scrub(track, pointer.x);
                self.leaves_in = None;
                self.follow(cx);
            }
            Some(Drag::Maze { from, camera }) => {
                self.viewport.drag(camera, from, pointer);
                self.is_panned = true;
            }
            None => {}
        }
    }

    /// Keeps the latest change in view, unless the user has panned away or playback is too fast.
    pub fn follow(&mut self, cx: &Context) {
        let is_too_fast = self.transport.playing && self.transport.speed > MAX_FOLLOWED_SPEED;
        if self.is_panned || is_too_fast {
            return;
        }
        if let Some(carved) = &self.carved {
            let camera = self.camera(carved, cx);
            self.viewport.follow(camera, self.point_of_interest(carved));
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        match self.carved {
            Some(_) => self.leaves_in.or(self.transport.next_tick()),
            None => None,
        }
    }

    pub fn tick(&mut self, elapsed: Duration, cx: &Context) {
        self.transport.tick(elapsed);
        if let Some(time_left) = &mut self.leaves_in {
            *time_left = time_left.saturating_sub(elapsed);
        } else if self.transport.playing && self.transport.is_at_end() {
            self.leaves_in = Some(FINAL_PAUSE);
        }
        self.follow(cx);
    }
}
