//! Paints a scene of a maze, in layers: the grid, the taken cells, the frontier, marks and the path.
//!
//! This runs for every frame, on mazes of millions of cells. A layer may do work for each block in
//! view, but reads the single cells of a block only where there are no [`Tiles`] to ask.

use super::look::{Look, Role, StepMark, out_of_255};
use super::picture::MazePicture;
use super::search::{Scene, Shading};
use super::shading::CostRange;
use super::tiles::{CellRanges, TakenCells, Tiles};
use super::window::Window;
use crate::model::maze::{Direction, Grid, Path, Position};
use crate::search::{Place, Reach, Side, Way};

/// When zoomed out, about this many cells of an unfinished path are drawn in each block.
const PATH_SAMPLES_PER_BLOCK: u32 = 8;

/// The cells that may stand for a block, as offsets from its corner. In a maze of corridors the
/// corner itself is often a wall, but one of these four is open.
const SAMPLE_OFFSETS: [Position; 4] = [
    Position::new(0, 0),
    Position::new(1, 0),
    Position::new(0, 1),
    Position::new(1, 1),
];

impl Scene<'_> {
    /// The picture of the cells in `window`. It is empty unless the run searches a maze.
    pub fn paint(&self, window: Window) -> MazePicture {
        let (picture, _) = self.paint_with_range(window);
        picture
    }

    /// The picture and, when shading by a number, the lowest and highest value in view.
    pub fn paint_with_range(&self, window: Window) -> (MazePicture, Option<CostRange>) {
        let Some(maze) = self.run.problem().maze() else {
            let looks = Vec::new();
            return (MazePicture { window, looks }, None);
        };
        let mut picture = MazePicture::of_grid(maze.grid(), window, self.tiles);
        let range = self.paint_shading(maze.grid(), &mut picture);
        self.paint_cut_off(&mut picture);
        for &(start, path) in self.other_paths {
            picture.draw_path(maze.starts()[start].at, path, Role::Path(start), 0);
        }
        self.paint_frontier(&mut picture);
        if let Some(outcome) = self.outcome() {
            if let Some(path) = outcome.path() {
                let start = maze.starts()[self.run.start_index()].at;
                self.paint_found_path(&mut picture, start, path);
            }
        } else if !self.is_too_fast {
            self.paint_step(&mut picture);
        }
        picture.draw_starts_and_ends(maze);
        (picture, range)
    }

    /// Colours the searched cells. When shading by a number, returns its range.
    fn paint_shading(&self, grid: &Grid, picture: &mut MazePicture) -> Option<CostRange> {
        let is_zoomed_out = picture.window.scale > 1;
        // A block's summary knows only the first time that each cell was taken.
        let has_rounds = self.run.round(0).is_some();
        if matches!(self.shading, Shading::Recency) && is_zoomed_out && !has_rounds {
            self.paint_taken_blocks(grid, picture);
            return None;
        }
        self.shade(sample_cells(grid, picture))
    }

    /// Colours each block by how many of its cells have been taken, and when on average.
    fn paint_taken_blocks(&self, grid: &Grid, picture: &mut MazePicture) {
        let window = picture.window;
        let tiles = Tiles::usable_at(self.tiles, window.scale);
        for (corner, look) in window.corners().zip(&mut picture.looks) {
            let block = window.cells_of_block(corner, grid);
            let taken = match tiles {
                Some(tiles) => tiles.taken_cells(&block, self.step),
                None => self.scan_taken_cells(&block),
            };
            if let Some(mean_step) = taken.step_sum.checked_div(taken.count) {
                let open_cells = block.cell_count() * u64::from(u8::MAX - look.wall_share) / 255;
                look.role = Role::Taken {
                    recency: out_of_255(mean_step, self.step.into()),
                    side: Side::Start,
                };
                look.role_share = out_of_255(taken.count, open_cells);
            }
        }
    }

    #[inline]
    fn scan_taken_cells(&self, block: &CellRanges) -> TakenCells {
        let mut total = TakenCells::default();
        for y in block.rows.clone() {
            for step in self.run.taken_in_row(y, block.columns.clone()) {
                // This is 1 or 0. A branch would be mispredicted at every wall.
                let taken = u64::from((1..=self.step).contains(&step));
                total.count += taken;
                total.step_sum += taken * u64::from(step);
            }
        }
        total
    }

    fn paint_cut_off(&self, picture: &mut MazePicture) {
        for at in self.cut_places().filter_map(Place::as_cell) {
            if let Some(look) = picture.look_mut(at) {
                look.cut_off_if_floor();
            }
        }
    }

    fn paint_frontier(&self, picture: &mut MazePicture) {
        let window = picture.window;
        let cells_in_view = picture.looks.len();
        let mut paint = |place: Place| {
            let is_still_to_be_added = self.pending.contains(&place) && !self.is_waiting(place);
            if !is_still_to_be_added
                && !self.keeps_shade_in_frontier(place)
                && let Some(at) = place.as_cell()
            {
                picture.set_role(at, Role::Frontier);
            }
        };
        for entry in self.not_yet_pruned() {
            paint(entry.at);
        }
        // Do whichever is less work: ask about each cell in view, or list the frontier.
        if window.scale == 1 && self.run.frontier_len(self.step) > cells_in_view {
            for at in window.corners() {
                if self.run.is_waiting(at, self.step) {
                    paint(at.into());
                }
            }
        } else {
            self.run.for_each_waiting(self.step, paint);
        }
    }

    fn has_jumps(&self) -> bool {
        self.run.rules().method().reach == Reach::JumpPoints
    }

    /// Paints as much of the finished path as has been traced, over a cheaper path if there is one.
    fn paint_found_path(&self, picture: &mut MazePicture, start: Position, path: &Path) {
        if let Some(best) = self.best.and_then(Way::path) {
            picture.draw_path(start, best, Role::Best, 0);
        }
        let untraced = self.untraced_places(path.len());
        picture.draw_path(start, path, Role::Path(self.run.start_index()), untraced);

        let shows_jump_points = self.has_jumps() && self.has_marks && untraced == 0;
        if shows_jump_points && let Some(last) = self.run.taken(self.step) {
            self.each_ancestor_cell(last, |at| picture.set_mark(at, StepMark::JumpPoint));
        }
    }

    /// Paints what changes with every step: the marks, and the path to the cell just taken.
    fn paint_step(&self, picture: &mut MazePicture) {
        let current = self.run.taken(self.step).and_then(Place::as_cell);
        if self.has_marks {
            self.paint_frontier_marks(picture, current);
        }
        let Some(current) = current else {
            return;
        };
        let role = Role::Path(self.run.start_index());
        picture.set_role(current, role);
        // An impossible step of a student's list has no path.
        if self.step <= self.run.valid_steps() {
            self.paint_path_so_far(picture, current, role);
        }
        if self.has_marks {
            picture.set_mark(current, StepMark::Current);
        }
    }

    fn paint_frontier_marks(&self, picture: &mut MazePicture, current: Option<Position>) {
        for (place, mark) in self.frontier_marks() {
            let Some(at) = place.as_cell() else {
                continue;
            };
            if mark != StepMark::Next
                && let Some(current) = current
            {
                for (scanned, _) in line_between(current, at) {
                    picture.set_mark(scanned, StepMark::Scanned);
                }
            }
            picture.set_mark(at, mark);
        }
    }

    fn paint_path_so_far(&self, picture: &mut MazePicture, current: Position, role: Role) {
        if picture.window.scale > 1 && !self.has_jumps() {
            // From far away, a few cells of each block draw the same line as all of them.
            let stride = picture.window.scale.div_ceil(PATH_SAMPLES_PER_BLOCK);
            let mut to_skip = 0;
            self.each_ancestor_cell(current.into(), |at| {
                if to_skip == 0 {
                    picture.set_role(at, role);
                    to_skip = stride;
                }
                to_skip -= 1;
            });
            return;
        }
        let mut child = current;
        self.each_ancestor_cell(current.into(), |parent| {
            for (at, direction) in line_between(parent, child) {
                picture.set_role_and_arrow(at, role, Some(direction));
            }
            child = parent;
        });
    }

    /// Visits the cell `place` and then each parent in turn, back to the start.
    #[inline]
    fn each_ancestor_cell(&self, place: Place, mut visit: impl FnMut(Position)) {
        self.run.for_each_ancestor(place, self.step, |ancestor| {
            if let Some(at) = ancestor.as_cell() {
                visit(at);
            }
        });
    }
}

/// Pairs the look of each block with an open cell that stands for it, if one is near its corner.
pub(super) fn sample_cells<'p>(
    grid: &Grid,
    picture: &'p mut MazePicture,
) -> impl Iterator<Item = (Place, &'p mut Look)> {
    let window = picture.window;
    let sample_count = if window.scale == 1 {
        1
    } else {
        SAMPLE_OFFSETS.len()
    };
    let blocks = window.corners().zip(&mut picture.looks);
    blocks.filter_map(move |(corner, look)| {
        let sample = SAMPLE_OFFSETS[..sample_count]
            .iter()
            .map(|offset| Position::new(corner.x + offset.x, corner.y + offset.y))
            .find(|&at| grid.is_open(at))?;
        Some((sample.into(), look))
    })
}

/// The cells in a straight line after `from`, up to and including `to`, each with the line's direction.
fn line_between(from: Position, to: Position) -> impl Iterator<Item = (Position, Direction)> {
    let line = from.towards(to).into_iter();
    line.flat_map(move |(direction, length)| {
        (1..=length).map(move |moves| (from.moved(direction, moves), direction))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::maze::{FLOOR, Maze, Point};
    use crate::search::LAST_STEP;
    use crate::search::{Algorithm, Rules, Run};

    fn looks(scene: Scene<'_>) -> Vec<Look> {
        scene
            .paint(Window::whole(scene.run.problem().maze().unwrap().grid(), 1))
            .looks
    }

    fn roles(scene: Scene<'_>) -> Vec<Role> {
        looks(scene).iter().map(|look| look.role).collect()
    }

    #[test]
    fn each_cell_has_its_role_and_its_mark() {
        let run = Run::of(
            Maze::sketch("G....S....#"),
            0,
            Rules::maze_defaults(Algorithm::Bfs),
        );
        use Role::*;
        let scene = Scene::at(&run, 4);
        assert!(matches!(
            roles(scene)[..],
            [
                End,
                Floor,
                Frontier,
                Path(0),
                Path(0),
                Start(0),
                Taken { .. },
                Frontier,
                Floor,
                Floor,
                Wall
            ]
        ));
        let marks = |scene| {
            (0..)
                .zip(looks(scene))
                .filter_map(|(x, look)| Some((x, look.mark?)))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            marks(scene),
            [
                (2, StepMark::Added),
                (3, StepMark::Current),
                (7, StepMark::Next)
            ]
        );
        assert_eq!(
            marks(Scene {
                has_marks: false,
                ..scene
            }),
            []
        );
        assert_eq!(roles(Scene::at(&run, LAST_STEP))[1..5], [Path(0); 4]);

        let too_fast = Scene {
            is_too_fast: true,
            ..scene
        };
        assert!(marks(too_fast).is_empty() && !roles(too_fast).contains(&Path(0)));
        let half_traced = Scene {
            step: run.steps(),
            traced: 0.5,
            ..too_fast
        };
        assert!(matches!(
            roles(half_traced)[1..5],
            [Path(0), Path(0), Path(0), Taken { .. }]
        ));
    }

    #[test]
    fn an_arrow_is_the_move_that_reached_its_cell() {
        let run = Run::of(
            Maze::sketch("S.#/#../##./##G"),
            0,
            Rules::maze_defaults(Algorithm::Bfs),
        );
        for scene in [Scene::at(&run, 5), Scene::at(&run, LAST_STEP)] {
            let cells = Window::whole(run.problem().maze().unwrap().grid(), 1)
                .corners()
                .zip(looks(scene));
            let arrows: Vec<_> = cells
                .filter_map(|(at, look)| Some((at, look.arrow?)))
                .collect();
            assert_eq!(arrows.len(), 4);
            assert!(
                arrows
                    .iter()
                    .all(|&(at, way)| run.entry(at, scene.step).unwrap().direction == Some(way))
            );
        }
    }

    #[test]
    fn tiles_agree_with_a_full_scan_and_a_path_never_vanishes() {
        let mut grid = Grid::filled(1100, 1000, FLOOR).unwrap();
        (0..190).for_each(|y| grid.set(Position::new(50, y), 0));
        let maze = Maze::new(
            grid,
            vec![Point::new(0, 0, "")],
            vec![Point::new(99, 0, "")],
        )
        .unwrap();
        let run = Run::of(&maze, 0, Rules::maze_defaults(Algorithm::AStar));
        let mut tiles = Tiles::new(maze.grid()).unwrap();
        tiles.catch_up(&run);
        let (scene, window) = (Scene::at(&run, LAST_STEP), Window::whole(maze.grid(), 16));
        let (scanned, tiled) = (
            scene.paint(window),
            Scene {
                tiles: Some(&tiles),
                ..scene
            }
            .paint(window),
        );
        assert!(
            scanned
                .looks
                .iter()
                .zip(&tiled.looks)
                .all(|(a, b)| (a.wall_share, a.role_share) == (b.wall_share, b.role_share))
        );
        for at in run.path().unwrap().cells(Position::default()) {
            assert!(matches!(
                tiled.get(at.x / 16, at.y / 16).unwrap().role,
                Role::Path(0) | Role::Start(0) | Role::End
            ));
        }
    }
}
