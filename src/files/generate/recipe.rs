//! The settings of a generated maze, and the pipeline that turns them into the maze.

use serde_json::json;

use super::canvas::Canvas;
use super::carving::Carving;
use super::kind::MazeKind;
use super::share::Share;
use super::{backtracker, caves, division, kruskal, loops, prim, rocks, rooms, terrain, wilson};
use crate::files::document::Document;
use crate::model::maze::{FLOOR, Maze, MazeError, WALL};
use crate::support::random::Random;

// Loops and terrain each draw from a random stream of their own, so that changing one setting does
// not change the numbers that the other gets.
const LOOPS_STREAM: u8 = 1;
const TERRAIN_STREAM: u8 = 2;

/// Everything that decides a generated maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub kind: MazeKind,
    pub width: u32,
    pub height: u32,
    pub seed: u64,
    /// The share of dead ends to open.
    pub loops: Share,
    /// The share of open cells to make costly.
    pub terrain: Share,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            kind: MazeKind::Backtracker,
            width: 41,
            height: 21,
            seed: 0,
            loops: Share::NONE,
            terrain: Share::NONE,
        }
    }
}

impl Recipe {
    /// Generates a maze with one start, one end and a path between them. Fails only if the size is
    /// outside the limits.
    pub fn maze(&self) -> Result<Maze, MazeError> {
        self.generate_on(&mut self.blank_canvas()?)
    }

    /// Generates the same maze as [`Self::maze`], and records the steps that made it.
    pub fn maze_with_carving(&self) -> Result<(Maze, Carving), MazeError> {
        let mut carving = Carving::default();
        let mut canvas = self.blank_canvas()?.recorded_in(&mut carving);
        let maze = self.generate_on(&mut canvas)?;
        Ok((maze, carving))
    }

    /// Wraps this recipe's `maze` in a document with a title. The key `generated` holds the flags
    /// that make the maze again.
    pub fn document(&self, maze: Maze) -> Document {
        let &Self {
            kind,
            width,
            height,
            seed,
            loops,
            terrain,
        } = self;
        let mut title = format!("{kind} {width}x{height}, seed {seed}");
        let mut flags =
            json!({"kind": kind.name(), "width": width, "height": height, "seed": seed});
        for (name, share) in [("loops", loops), ("terrain", terrain)] {
            if share != Share::NONE {
                title += &format!(", {share} {name}");
                flags[name] = (f64::from(share.percent()) / 100.0).into();
            }
        }
        title[..1].make_ascii_uppercase();
        Document {
            title: Some(title),
            extra: [("generated".to_owned(), flags)].into_iter().collect(),
            ..maze.into()
        }
    }

    /// All floor for a generator that adds walls, and all wall for a generator that digs.
    fn blank_canvas<'a>(&self) -> Result<Canvas<'a>, MazeError> {
        let blank = match self.kind {
            MazeKind::Division | MazeKind::Caves | MazeKind::Rocks => FLOOR,
            MazeKind::Backtracker
            | MazeKind::Prim
            | MazeKind::Kruskal
            | MazeKind::Wilson
            | MazeKind::Rooms => WALL,
        };
        Canvas::new(self.width, self.height, blank)
    }

    fn generate_on(&self, canvas: &mut Canvas) -> Result<Maze, MazeError> {
        let carve = match self.kind {
            MazeKind::Backtracker => backtracker::carve,
            MazeKind::Prim => prim::carve,
            MazeKind::Kruskal => kruskal::carve,
            MazeKind::Wilson => wilson::carve,
            MazeKind::Division => division::carve,
            MazeKind::Rooms => rooms::carve,
            MazeKind::Caves => caves::carve,
            MazeKind::Rocks => rocks::carve,
        };
        let endpoints = carve(canvas, &mut Random::new(self.seed));

        let mut loops_random = Random::stream(self.seed, LOOPS_STREAM);
        loops::open_dead_ends(canvas, self.loops, endpoints, &mut loops_random);

        let mut terrain_random = Random::stream(self.seed, TERRAIN_STREAM);
        terrain::add_patches(canvas, self.terrain, endpoints, &mut terrain_random);

        canvas.to_maze(endpoints)
    }
}
