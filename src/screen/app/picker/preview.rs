//! A look at a maze or a graph before opening it.

use ratatui::layout::Rect;

use crate::files::format::{Loaded, Missing, ReadError, ReadOptions};
use crate::files::source::Source;
use crate::model::graph::Graph;
use crate::model::maze::{Maze, Point, Position};
use crate::present::diagram::{Embedding, Undrawable};
use crate::present::scene::{GraphPicture, Picture, Role, Window};
use crate::screen::app::camera::{Camera, Detail, Zoom};
use crate::screen::app::context::Appearance;
use crate::screen::app::viewport::{Subject, Viewport};
use crate::screen::app::watch::Drawing;
use crate::screen::editor::runnable;
use crate::screen::host::Host;
use crate::search::{Options, Problem, Way, route};
use crate::support::text::{counted, dotted, printable, sentence_case};

/// All that is kept of the maze: a large one's cells are let go at once.
pub struct Preview {
    pub title: Option<String>,
    pub about: Option<String>,
    /// The format, the size, the points and the path.
    pub facts: String,
    pub likeness: Likeness,
}

pub enum Likeness {
    /// With the first few starts and ends, for their labels.
    Maze {
        camera: Camera,
        picture: Picture,
        points: Vec<Point>,
    },
    Graph {
        camera: Camera,
        picture: GraphPicture,
        graph: Graph,
        drawing: Box<Drawing>,
    },
    Missing(Undrawable),
}

impl Preview {
    pub fn new(
        source: &Source,
        options: &ReadOptions,
        room: Rect,
        appearance: Appearance,
        host: &dyn Host,
    ) -> Result<Self, ReadError> {
        let options = ReadOptions {
            missing: Missing::Guess,
            ..options.clone()
        };
        let loaded = source.load_any_with(&options, |file| host.read_maze(file, &options))?;
        Self::of(&loaded, room, appearance)
    }

    pub fn of(
        loaded: &Loaded<Problem>,
        room: Rect,
        appearance: Appearance,
    ) -> Result<Self, ReadError> {
        let (document, problem) = (&loaded.document, loaded.document.problem());
        let options = problem.maze().map_or(Options::default(), |maze| {
            runnable(document.search, maze.grid())
        });
        let rules = problem.rules(options).map_err(ReadError::new)?.optimal();
        let outcome = route(problem, 0, rules).0;
        // A lesson's path is its punch line.
        let way = outcome.way().filter(|_| document.notes.is_empty());
        let (size, length, likeness) = match problem {
            Problem::Maze(maze) => (
                format!("{}×{}", maze.grid().width(), maze.grid().height()),
                outcome.way().map(|way| counted(way.moves(), "move")),
                Likeness::of_maze(maze, way, room, appearance),
            ),
            Problem::Graph(graph) => (
                format!(
                    "{}, {}",
                    counted(graph.node_count(), "node"),
                    counted(graph.edges().len(), "edge")
                ),
                outcome
                    .cost()
                    .filter(|_| way.is_some())
                    .map(|cost| format!("cost {cost}")),
                Likeness::of_graph(graph, room).unwrap_or_else(Likeness::Missing),
            ),
        };
        let points = format!(
            "{}, {}",
            counted(problem.start_count(), "start"),
            counted(problem.ends().len(), "end")
        );
        let result = length.or_else(|| outcome.way().is_none().then(|| "no way out".into()));
        // Points that were only guessed say nothing of the file.
        let search = [Some(points), result]
            .into_iter()
            .flatten()
            .filter(|_| loaded.guessed.is_empty());
        let safe = |text: Option<&String>| text.map(|text| printable(text).into_owned());
        Ok(Self {
            title: safe(document.title.as_ref()),
            about: safe(document.about.as_ref())
                .or(loaded.remarks.first().map(|remark| sentence_case(remark))),
            facts: dotted([loaded.format.to_string(), size].into_iter().chain(search)),
            likeness,
        })
    }
}

impl Likeness {
    fn of_maze(maze: &Maze, way: Option<&Way>, room: Rect, appearance: Appearance) -> Self {
        let camera = Viewport::default().camera(
            Subject {
                grid: maze.grid(),
                appearance,
                detail: Detail::Plain,
            },
            room,
        );
        let mut picture = Picture::of_grid(maze.grid(), camera.window, None);
        if let Some(path) = way.and_then(Way::path) {
            picture.trace(maze.starts()[0].at, path, Role::Path(0), 0);
        }
        picture.points(maze);
        let points = maze
            .starts()
            .iter()
            .take(26)
            .chain(maze.ends().iter().take(26))
            .cloned()
            .collect();
        Self::Maze {
            camera,
            picture,
            points,
        }
    }

    fn of_graph(graph: &Graph, room: Rect) -> Result<Self, Undrawable> {
        let drawing = Box::new(Drawing::new(&Embedding::of(graph)?, &[room.as_size()])?);
        let scale = Window::fitting(&drawing.canvas, room.width.into(), room.height.into()).scale;
        let camera = Camera::new(
            &drawing.canvas,
            Zoom::Glyphs(scale),
            Position::default(),
            room,
        );
        Ok(Self::Graph {
            camera,
            picture: GraphPicture::of_graph(graph),
            graph: graph.clone(),
            drawing,
        })
    }
}
