//! The internals that the benchmark times. Not part of the stable API.

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::{App, Appearance, Button, Charset, ColourDepth, Context, Event, Gesture, Mouse, Theme};
use crate::format::scenario;
use crate::generate::{Kind, Recipe, Share, most_rocks, rock_field};
use crate::scene::{Scene, Tiles, Window};
use crate::search::{Rules, Solver};
use crate::{Document, Grid, Maze, Options, Position, Recording, Search};

fn rules(options: &str, grid: &Grid) -> Rules {
    options.parse().and_then(|options: Options| Rules::new(options, grid)).expect("the options suit the grid")
}

/// The names of the generators.
pub fn kinds() -> impl Iterator<Item = &'static str> {
    Kind::ALL.into_iter().map(Kind::name)
}

/// A square maze with `loops` percent of its dead ends opened.
pub fn generated(kind: &str, side: u32, loops: u8) -> Maze {
    let (kind, loops) = (kind.parse().expect("a known kind"), Share::from_percent(loops));
    Recipe { kind, width: side, height: side, seed: 1, loops, ..Recipe::default() }
        .maze()
        .expect("a size within limits")
}

/// A square Pathfinder board with `rocks`, or with as many as fit.
pub fn board(side: u32, rocks: u32) -> Maze {
    rock_field(side, side, rocks.min(most_rocks(side, side)), 1).expect("a size within limits")
}

/// The cost from each start, found as `mazescope solve` finds it.
pub fn costs(maze: &Maze, options: &str) -> Vec<Option<f64>> {
    crate::search::routes(maze, rules(options, maze.grid())).map(|outcome| Some(outcome.cost()?.to_f64())).collect()
}

/// A Moving AI map, with the start and goal of some of its problems.
pub struct ProblemSet {
    pub grid: Grid,
    pub problems: Vec<(Position, Position)>,
}

impl ProblemSet {
    /// At most `most` problems, evenly spread through the `.scen` file.
    pub fn sample(path: &Path, most: usize) -> Self {
        let all = scenario::open(path).expect("a problem set");
        let map = all[0].find_map(path).expect("a map beside the problem set");
        let grid = crate::open(map, &Default::default()).expect("a map").document.maze.grid().clone();
        let sampled = all.iter().step_by(all.len().div_ceil(most)).map(|problem| (problem.start, problem.goal));
        Self { problems: sampled.filter(|&(start, goal)| grid.is_open(start) && grid.is_open(goal)).collect(), grid }
    }

    /// The cost of each problem, found on one thread as `mazescope scenarios` finds it.
    pub fn costs(&self, options: &str) -> Vec<Option<f64>> {
        let mut solver = Solver::new(&self.grid, rules(options, &self.grid));
        let cost = |&(start, goal): &(Position, Position)| {
            solver.aim(std::iter::once(goal));
            Some(solver.solve(start).0.cost()?.to_f64())
        };
        self.problems.iter().map(cost).collect()
    }
}

/// The whole search from the first start.
pub fn recorded(maze: &Maze, options: &str) -> Recording {
    Search::by_rules(maze, 0, rules(options, maze.grid())).finish()
}

/// The cost of the path that a recording found.
pub fn cost_of(recording: &Recording) -> Option<f64> {
    Some(recording.outcome()?.cost()?.to_f64())
}

/// A recording with all else that it takes to draw it.
pub struct Scrubber {
    pub recording: Recording,
    tiles: Option<Tiles>,
}

impl Scrubber {
    pub fn new(maze: &Maze, options: &str) -> Self {
        let (recording, mut tiles) = (recorded(maze, options), Tiles::new(maze.grid()));
        tiles.iter_mut().for_each(|tiles| tiles.catch_up(&recording));
        Self { recording, tiles }
    }

    /// Lists the first 50 cells of the frontier, and paints the whole maze as a 200x50 screen shows it.
    pub fn show(&self, step: u32) -> impl Sized {
        let scene = Scene { tiles: self.tiles.as_ref(), ..Scene::at(&self.recording, step) };
        (self.recording.frontier(step, 50), scene.paint(Window::fitting(self.recording.maze().grid(), 160, 84)))
    }
}

/// The editor on a 200x50 screen.
pub struct Drawing(App);

impl Drawing {
    pub fn new(maze: Maze, options: &str) -> Self {
        let appearance = Appearance { theme: Theme::Dark, charset: Charset::Unicode, depth: ColourDepth::True };
        let document = Document { search: options.parse().expect("known options"), ..maze.into() };
        let cx = Context::new(Rect::new(0, 0, 200, 50), appearance);
        let mut app = App::new(document.into(), Default::default(), Default::default(), cx);
        app.open_editor();
        Self(app)
    }

    /// A drag of ten characters along `row`, and the frame that shows its search.
    pub fn stroke(&mut self, row: u16) -> impl Sized + use<> {
        for (gesture, column) in [(Gesture::Press(Button::Left), 70), (Gesture::Drag, 80), (Gesture::Release, 80)] {
            self.0.update(Event::Mouse(Mouse { gesture, spot: (column, row).into() }));
        }
        let mut frame = Buffer::empty(self.0.cx.screen);
        crate::ui::draw(&self.0, &mut frame);
        assert!(self.0.edit.as_ref().is_some_and(|edit| edit.solved().is_some()));
        frame
    }
}
