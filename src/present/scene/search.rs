//! A search at one step, as a picture.

use super::picture::{Look, Mark, Picture, Role, Window, share};
use super::tiles::{Takings, Tiles};
use crate::model::maze::{Direction, Grid, Path, Position};
use crate::search::{
    Cost, Entry, Fate, Measure, Outcome, Place, Reach, Repeat, Run, Side, Step, Way,
};

/// What the colour of the searched ground says.
#[derive(Clone, Copy, Debug)]
pub enum Shading<'a> {
    /// When each cell was taken.
    Recency,
    /// How often, over all rounds.
    Times,
    By(Measure),
    /// How near h comes to the true cost left.
    Accuracy,
    /// Whether any of these other searches has taken it too by `step`, which may be past this one's last.
    Against {
        others: &'a [&'a Run],
        step: u32,
    },
}

/// What to show of a search. Start from [`Scene::at`] and change what differs.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub run: &'a Run,
    pub step: u32,
    pub tiles: Option<&'a Tiles>,
    pub shading: Shading<'a>,
    /// The paths of other starts, each with its start's index. They lie under this one's.
    pub solved: &'a [(usize, &'a Path)],
    /// A cheaper path to show beside the one found.
    pub best: Option<&'a Way>,
    /// How much of the finished path has been traced back from the end, from 0 to 1.
    pub traced: f32,
    /// In the middle of a step, the cells that it has yet to add or give a new parent.
    pub pending: &'a [Place],
    /// In the middle of a step, the neighbour that it is looking at.
    pub looked_at: Option<Place>,
    /// In the middle of a step, how many of its neighbours have met their fate.
    pub settled: Option<usize>,
    /// Whether to point out the cell that will be taken next.
    pub foretell: bool,
    /// Whether the cells are large enough for marks.
    pub has_marks: bool,
    /// Whether it plays too fast to follow single steps, so that what changes with each would only flicker.
    pub is_brisk: bool,
}

impl<'a> Scene<'a> {
    /// The most steps a second that the eye can follow one by one.
    pub const FOLLOWING_SPEED: u32 = 10;

    /// A step past the last one means the last.
    pub fn at(run: &'a Run, step: u32) -> Self {
        let step = step.min(run.steps());
        Self {
            run,
            step,
            tiles: None,
            shading: Shading::Recency,
            solved: &[],
            best: None,
            traced: 1.0,
            pending: &[],
            looked_at: None,
            settled: None,
            foretell: true,
            has_marks: true,
            is_brisk: false,
        }
    }

    pub fn paint(&self, window: Window) -> Picture {
        self.paint_with_range(window).0
    }

    /// The picture and, when shading by a number, its lowest and highest value in view.
    pub fn paint_with_range(&self, window: Window) -> (Picture, Option<(Cost, Cost)>) {
        // A graph has no cells to show.
        let Some(maze) = self.run.problem().maze() else {
            return (
                Picture {
                    window,
                    looks: Vec::new(),
                },
                None,
            );
        };
        let mut picture = Picture::of_grid(maze.grid(), window, self.tiles);
        let mut range = None;
        match self.shading {
            // A block's summary knows only the first round.
            Shading::Recency if window.scale > 1 && self.run.round(0).is_none() => {
                self.taken_blocks(maze.grid(), &mut picture)
            }
            _ => range = self.shade_ground(samples(maze.grid(), &mut picture)),
        }
        self.cut_off(&mut picture);
        for &(start, path) in self.solved {
            picture.trace(maze.starts()[start].at, path, Role::Path(start), 0);
        }
        self.frontier(&mut picture);
        if self.has_marks && !self.is_brisk && self.outcome().is_none() {
            self.marks(&mut picture);
        }
        self.way(&mut picture);
        picture.points(maze);
        (picture, range)
    }

    /// Whether `place` has an entry that can be taken, leaving out what this step has yet to add.
    pub fn is_waiting(&self, place: Place) -> bool {
        self.run
            .is_waiting(place, self.step - u32::from(self.pending.contains(&place)))
    }

    /// The places that this round has cut off so far.
    pub fn cut_places(&self) -> impl Iterator<Item = Place> {
        let (run, step, mut to_come) = (self.run, self.step, self.cuts_to_come());
        let is_same_round = !to_come.is_empty() && run.round(step - 1) == run.round(step);
        to_come.retain(|&place| {
            !is_same_round || run.cut_off(step - 1).all(|earlier| earlier != place)
        });
        run.cut_off(step)
            .filter(move |place| !to_come.contains(place))
    }

    /// How many ways to them it has cut off.
    pub fn cut_count(&self) -> usize {
        self.run
            .cut_count(self.step)
            .saturating_sub(self.cuts_to_come().len())
    }

    fn cuts_to_come(&self) -> Vec<Place> {
        let Some((settled, step)) = self
            .settled
            .and_then(|settled| Some((settled, self.run.step(self.step)?)))
        else {
            return Vec::new();
        };
        let cut = |fate: &Fate| {
            if let Fate::CutOff(entry) = fate {
                Some(entry.place)
            } else {
                None
            }
        };
        step.fates().skip(settled).filter_map(cut).collect()
    }

    /// The first entry of the frontier that will not be thrown away.
    pub fn next(&self) -> Option<Entry> {
        if self.pending.is_empty() {
            return self.run.due(self.step);
        }
        let enough = if self.run.rules().repeat() == Repeat::Copy {
            usize::MAX
        } else {
            1
        };
        let entries = self.run.frontier_during(self.step, self.pending, enough);
        entries
            .into_iter()
            .find(|entry| !self.run.is_spent(entry.place, self.step))
    }

    /// How the search ended, once the step that ended it is over.
    pub(super) fn outcome(&self) -> Option<&'a Outcome> {
        self.run
            .outcome_at(self.step)
            .filter(|_| self.pending.is_empty() && self.looked_at.is_none())
    }

    fn cut_off(&self, picture: &mut Picture) {
        for place in self.cut_places() {
            if let Some(look) = picture
                .look_at(place.cell())
                .filter(|look| look.role == Role::Floor)
            {
                look.role = Role::CutOff;
            }
        }
    }

    fn taken_blocks(&self, grid: &Grid, picture: &mut Picture) {
        let window = picture.window;
        let tiles = self.tiles.filter(|_| Tiles::serve(window));
        for (corner, look) in window.corners().zip(&mut picture.looks) {
            let (columns, rows) = window.span(corner, grid);
            let open = (columns.len() * rows.len()) as u64 * u64::from(u8::MAX - look.walls) / 255;
            let Takings { count, steps } = match tiles {
                Some(tiles) => tiles.takings(columns, rows, self.step),
                None => rows
                    .flat_map(|y| self.run.taken_in_row(y, columns.clone()))
                    .fold(Takings::default(), |sum, step| {
                        let taken = u64::from((1..=self.step).contains(&step));
                        Takings {
                            count: sum.count + taken,
                            steps: sum.steps + taken * u64::from(step),
                        }
                    }),
            };
            if let Some(mean) = steps.checked_div(count) {
                look.role = Role::Taken {
                    recency: share(mean, self.step.into()),
                    side: Side::Start,
                };
                look.cover = share(count, open);
            }
        }
    }

    fn frontier(&self, picture: &mut Picture) {
        let (run, window, cells_in_view) = (self.run, picture.window, picture.looks.len());
        let mut mark = |place: Place| {
            if !self.is_counted(place) && (!self.pending.contains(&place) || self.is_waiting(place))
            {
                picture.mark(place.cell(), Role::Frontier);
            }
        };
        // Whichever is less work: asking each cell in view, or listing the frontier.
        if window.scale == 1 && run.frontier_len(self.step) > cells_in_view {
            window
                .corners()
                .filter(|&at| run.is_waiting(at, self.step))
                .for_each(|at| mark(at.into()));
        } else {
            run.each_waiting(self.step, mark);
        }
    }

    /// What this step has done to the frontier so far, and what comes next.
    pub(super) fn frontier_marks(&self) -> Vec<(Place, Mark)> {
        let step = self.run.step(self.step);
        let mark = |fate: &Fate| {
            let entry = fate
                .changed()
                .filter(|entry| !self.pending.contains(&entry.place))?;
            Some((
                entry.place,
                if matches!(fate, Fate::Added(_)) {
                    Mark::Added
                } else {
                    Mark::Improved
                },
            ))
        };
        let next = self
            .foretell
            .then(|| self.next())
            .flatten()
            .map(|next| (next.place, Mark::Next));
        step.iter()
            .flat_map(Step::fates)
            .filter_map(mark)
            .chain(next)
            .collect()
    }

    /// How many of the first places of a way with so many `moves` have yet to be traced.
    pub(super) fn untraced(&self, moves: usize) -> usize {
        (moves as f32 * (1.0 - self.traced)) as usize
    }

    fn marks(&self, picture: &mut Picture) {
        for (place, mark) in self.frontier_marks() {
            if let Some(from) = self.run.taken(self.step).filter(|_| mark != Mark::Next) {
                between(from.cell(), place.cell())
                    .for_each(|(at, _)| picture.flag(at, Mark::Scanned));
            }
            picture.flag(place.cell(), mark);
        }
    }

    /// The finished path, or the path so far.
    fn way(&self, picture: &mut Picture) {
        let (run, start, last) = (
            self.run,
            self.run.start().place().cell(),
            self.run.taken(self.step),
        );
        let role = Role::Path(run.start_index());
        let jumps = run.rules().method().reach == Reach::JumpPoints;
        let found = self.outcome();
        if let Some(path) = found.and_then(|outcome| outcome.path()) {
            if let Some(best) = self.best.and_then(Way::path) {
                picture.trace(start, best, Role::Best, 0);
            }
            let untraced = self.untraced(path.len());
            picture.trace(start, path, role, untraced);
            if let Some(last) = last.filter(|_| jumps && self.has_marks && untraced == 0) {
                run.each_ancestor(last, self.step, |jump_point| {
                    picture.flag(jump_point.cell(), Mark::JumpPoint)
                });
            }
        } else if let Some(current) = last.filter(|_| found.is_none() && !self.is_brisk) {
            picture.mark(current.cell(), role);
            if self.step <= run.possible_steps() {
                self.path_so_far(picture, current, role, jumps);
            }
            if self.has_marks {
                picture.flag(current.cell(), Mark::Current);
            }
        }
    }

    fn path_so_far(&self, picture: &mut Picture, current: Place, role: Role, jumps: bool) {
        if !jumps && picture.window.scale > 1 {
            // From far away, a few cells of each block draw the same line.
            let mut marks = (0..picture.window.scale.div_ceil(8))
                .map(|moves| moves == 0)
                .cycle();
            return self.run.each_ancestor(current, self.step, |parent| {
                if marks.next() == Some(true) {
                    picture.mark(parent.cell(), role);
                }
            });
        }
        let mut child = current.cell();
        self.run.each_ancestor(current, self.step, |parent| {
            between(parent.cell(), child)
                .for_each(|(at, way)| picture.mark_with(at, role, Some(way)));
            child = parent.cell();
        });
    }
}

/// An open cell to stand for each block that has one near its corner.
fn samples<'p>(
    grid: &Grid,
    picture: &'p mut Picture,
) -> impl Iterator<Item = (Place, &'p mut Look)> {
    let window = picture.window;
    window
        .corners()
        .zip(&mut picture.looks)
        .filter_map(move |(corner, look)| {
            let near = (0..4)
                .take(if window.scale == 1 { 1 } else { 4 })
                .map(|n| Position::new(corner.x + n % 2, corner.y + n / 2));
            Some((near.into_iter().find(|&at| grid.is_open(at))?.into(), look))
        })
}

/// The cells in a line after `from`, up to and including `to`, each with the way that the line goes.
fn between(from: Position, to: Position) -> impl Iterator<Item = (Position, Direction)> {
    from.towards(to)
        .into_iter()
        .flat_map(move |(way, count)| (1..=count).map(move |moves| (from.moved(way, moves), way)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::maze::{FLOOR, Maze, Point};
    use crate::search::{Algorithm, Rules};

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
        let run = Run::of(Maze::sketch("G....S....#"), 0, Rules::plain(Algorithm::Bfs));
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
            [(2, Mark::Added), (3, Mark::Current), (7, Mark::Next)]
        );
        assert_eq!(
            marks(Scene {
                has_marks: false,
                ..scene
            }),
            []
        );
        assert_eq!(roles(Scene::at(&run, u32::MAX))[1..5], [Path(0); 4]);

        let brisk = Scene {
            is_brisk: true,
            ..scene
        };
        assert!(marks(brisk).is_empty() && !roles(brisk).contains(&Path(0)));
        let half_traced = Scene {
            step: run.steps(),
            traced: 0.5,
            ..brisk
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
            Rules::plain(Algorithm::Bfs),
        );
        for scene in [Scene::at(&run, 5), Scene::at(&run, u32::MAX)] {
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
        let run = Run::of(&maze, 0, Rules::plain(Algorithm::AStar));
        let mut tiles = Tiles::new(maze.grid()).unwrap();
        tiles.catch_up(&run);
        let (scene, window) = (Scene::at(&run, u32::MAX), Window::whole(maze.grid(), 16));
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
                .all(|(a, b)| (a.walls, a.cover) == (b.walls, b.cover))
        );
        for at in run.path().unwrap().cells(Position::default()) {
            assert!(matches!(
                tiled.get(at.x / 16, at.y / 16).unwrap().role,
                Role::Path(0) | Role::Start(0) | Role::End
            ));
        }
    }
}
