//! Paints a scene of a tour, which stays a maze although many states share each cell.
//!
//! A cell is in the frontier if any of its states is, and is otherwise shaded as the last of its
//! states that was taken. The ends that the state just taken has visited have the path's colour.

use std::collections::HashMap;

use super::look::{Look, Role, StepMark};
use super::maze::sample_cells;
use super::picture::MazePicture;
use super::search::{Scene, Shading};
use super::shading::{CostRange, shade_by_value};
use super::window::Window;
use crate::model::maze::{Maze, Position};
use crate::search::{Cost, Place, Problem, Run, TourState};

/// The most moves of an unfinished path that are painted. Only a wandering search has more.
const MAX_PATH_MOVES: usize = 2000;

/// The cell of a maze that `place` is, or that a tour's state is at.
pub fn walked_cell(problem: &Problem, place: Place) -> Option<Position> {
    match problem {
        Problem::Maze(_) => place.as_cell(),
        Problem::Graph(_) => None,
        Problem::Puzzle(puzzle) => Some(puzzle.tour_state(place)?.at),
    }
}

/// For each cell of a tour, the steps that took a state there. It saves a frame from going through
/// the whole run.
#[derive(Clone, Debug, Default)]
pub struct CellVisits {
    steps_by_cell: HashMap<Position, Vec<u32>>,
    last_step: u32,
}

impl CellVisits {
    /// Takes in the steps that `run` has gained. Any run but a tour's is ignored.
    pub fn catch_up(&mut self, run: &Run) {
        let problem = run.problem();
        if problem.puzzle().and_then(|puzzle| puzzle.maze()).is_none() {
            return;
        }
        for step in self.last_step + 1..=run.steps() {
            if let Some(at) = run
                .taken(step)
                .and_then(|place| walked_cell(problem, place))
            {
                self.steps_by_cell.entry(at).or_default().push(step);
            }
        }
        self.last_step = run.steps();
    }

    /// The steps up to `step` that took a state at the cell `at`, in order.
    pub fn steps_at(&self, at: Position, step: u32) -> &[u32] {
        let Some(steps) = self.steps_by_cell.get(&at) else {
            return &[];
        };
        &steps[..steps.partition_point(|&other| other <= step)]
    }
}

/// The states of a tour's scene, by their cells.
pub struct TourCells<'a> {
    scene: Scene<'a>,
    visits: &'a CellVisits,
    waiting: HashMap<Position, Vec<Place>>,
    /// The states of the path that is shown, from the start, or of its last part if it is very long.
    walk: Vec<Place>,
    /// The latest state of `walk` in each of its cells.
    last_on_walk: HashMap<Position, Place>,
}

impl<'a> TourCells<'a> {
    /// `visits` must have caught up with the scene's run. The work is that of listing the frontier.
    pub fn of(scene: Scene<'a>, visits: &'a CellVisits) -> Self {
        let mut waiting: HashMap<Position, Vec<Place>> = HashMap::new();
        scene.run.for_each_waiting(scene.step, |place| {
            let is_still_to_be_added = scene.pending.contains(&place) && !scene.is_waiting(place);
            if !is_still_to_be_added && let Some(at) = walked_cell(scene.run.problem(), place) {
                waiting.entry(at).or_default().push(place);
            }
        });
        let walk = shown_walk(scene);
        let with_cell = |&place: &Place| Some((walked_cell(scene.run.problem(), place)?, place));
        Self {
            scene,
            visits,
            waiting,
            last_on_walk: walk.iter().filter_map(with_cell).collect(),
            walk,
        }
    }

    /// The states in the frontier at the cell `at`, some perhaps twice.
    pub fn waiting_at(&self, at: Position) -> &[Place] {
        self.waiting.get(&at).map_or(&[], Vec::as_slice)
    }

    /// The states that have been taken at the cell `at`, the latest first.
    fn taken_at(&self, at: Position) -> impl Iterator<Item = Place> {
        let steps = self.visits.steps_at(at, self.scene.step).iter().rev();
        steps.filter_map(|&step| self.scene.run.taken(step))
    }

    /// The states at the cell `at`, some perhaps twice. The first is the one that the cell shows.
    pub fn states_at(&self, at: Position) -> impl Iterator<Item = Place> {
        let on_walk = self.last_on_walk.get(&at).copied();
        let waiting = self.waiting_at(at).iter().copied();
        on_walk.into_iter().chain(waiting).chain(self.taken_at(at))
    }

    /// The picture of the cells of `maze` in `window` and, when shading by a number, its range.
    pub fn paint(&self, maze: &Maze, window: Window) -> (MazePicture, Option<CostRange>) {
        let scene = self.scene;
        let mut picture = MazePicture::of_grid(maze.grid(), window, scene.tiles);
        let mut range = None;
        // A path that is being played has the maze to itself.
        if scene.played_moves.is_none() {
            range = self.paint_shading(maze, &mut picture);
            self.paint_frontier(&mut picture);
            for &(start, path) in scene.other_paths {
                picture.draw_path(maze.starts()[start].at, path, Role::Path(start), 0);
            }
        }
        let start = maze.starts()[scene.run.start_index()].at;
        if scene.played_moves.is_some() {
            self.paint_walk(&mut picture);
        } else if scene.found_way().is_some() {
            // A walk through every end covers much of the maze, and would hide the counts.
            if !matches!(scene.shading, Shading::Times) {
                self.paint_found_path(&mut picture, start);
            }
        } else if scene.outcome().is_none() && !scene.is_too_fast {
            self.paint_step(&mut picture);
        }

        picture.draw_starts_and_ends(maze);
        if let Some(state) = scene.shown_tour_state() {
            let left: Vec<usize> = state.indices_left().collect();
            for (index, end) in maze.ends().iter().enumerate() {
                if !left.contains(&index) {
                    picture.set_role(end.at, Role::Start(scene.run.start_index()));
                }
            }
        }
        (picture, range)
    }

    fn paint_shading(&self, maze: &Maze, picture: &mut MazePicture) -> Option<CostRange> {
        let cells = sample_cells(maze.grid(), picture);
        if matches!(self.scene.shading, Shading::Times) {
            let count = |cell: Place| {
                let steps = self.visits.steps_at(cell.as_cell()?, self.scene.step);
                (!steps.is_empty()).then(|| Cost::whole(steps.len() as u32))
            };
            return shade_by_value(cells, count, f64::ln_1p);
        }
        self.scene.shade(cells.filter_map(|(cell, look)| {
            let latest = self.taken_at(cell.as_cell()?).next()?;
            Some((latest, look))
        }))
    }

    fn paint_frontier(&self, picture: &mut MazePicture) {
        for place in self.scene.cut_places().take(MAX_PATH_MOVES) {
            if let Some(look) = self.look_of(place, picture) {
                look.cut_off_if_floor();
            }
        }
        let counts_states = matches!(self.scene.shading, Shading::Times);
        for &at in self.waiting.keys() {
            // The frontier's colour would hide how many states a cell has had.
            if !counts_states || self.taken_at(at).next().is_none() {
                picture.set_role(at, Role::Frontier);
            }
        }
    }

    fn paint_found_path(&self, picture: &mut MazePicture, start: Position) {
        let scene = self.scene;
        let role = Role::Path(scene.run.start_index());
        if let Some(best) = scene.best.and_then(|way| way.path()) {
            picture.draw_path(start, best, Role::Best, 0);
        }
        if let Some(path) = scene.run.path() {
            picture.draw_path(start, path, role, scene.untraced_places(path.len()));
        }
    }

    /// Paints what changes with every step: the path to the state just taken, and the marks.
    fn paint_step(&self, picture: &mut MazePicture) {
        let scene = self.scene;
        self.paint_walk(picture);
        if !scene.has_marks {
            return;
        }
        let current = self.walk.last().and_then(|&place| self.cell_of(place));
        for (place, mark) in scene.frontier_marks() {
            // A state that was just added may lie on the path, as a walk may turn back.
            if self.cell_of(place) != current
                && let Some(look) = self.look_of(place, picture)
            {
                look.role = Role::Frontier;
                look.mark = Some(mark);
            }
        }
    }

    /// Paints the path that is shown. Where it crosses itself, the later move shows.
    fn paint_walk(&self, picture: &mut MazePicture) {
        let role = Role::Path(self.scene.run.start_index());
        let mut previous: Option<Position> = None;
        for at in self.walk.iter().filter_map(|&place| self.cell_of(place)) {
            let line = previous.and_then(|from| from.towards(at));
            picture.set_role_and_arrow(at, role, line.map(|(direction, _)| direction));
            previous = Some(at);
        }
        if let Some(last) = previous
            && self.scene.has_marks
        {
            picture.set_mark(last, StepMark::Current);
        }
    }

    fn cell_of(&self, place: Place) -> Option<Position> {
        walked_cell(self.scene.run.problem(), place)
    }

    fn look_of<'p>(&self, place: Place, picture: &'p mut MazePicture) -> Option<&'p mut Look> {
        picture.look_mut(self.cell_of(place)?)
    }
}

/// The states of the finished path as far as it has been played, or of the path to the state just
/// taken.
fn shown_walk(scene: Scene<'_>) -> Vec<Place> {
    if let Some(states) = scene.found_states() {
        let count = scene
            .played_moves
            .map_or(states.len(), |moves| states.len().min(moves + 1));
        return states[count.saturating_sub(MAX_PATH_MOVES)..count].to_vec();
    }
    let path_back = scene.run.path_back(scene.step).take(MAX_PATH_MOVES);
    let mut states: Vec<Place> = path_back.map(|entry| entry.at).collect();
    states.reverse();
    states
}

impl Scene<'_> {
    /// The state of a tour whose ends are shown: that of the path being played, or else the one
    /// just taken. There is none while playback is too fast to follow.
    pub fn shown_tour_state(&self) -> Option<TourState> {
        let run = self.run;
        let place = match self.found_states() {
            Some(states) => {
                let played = self.played_moves.and_then(|moves| states.get(moves));
                *played.or(states.last())?
            }
            None if self.is_too_fast => return None,
            None => run.taken(self.step).unwrap_or(run.start().place()),
        };
        run.problem().puzzle()?.tour_state(place)
    }
}
