//! A small picture of a maze or a graph, and a few facts about it, to show before it is opened.

use ratatui::layout::Rect;

use crate::files::format::{Loaded, Missing, ReadError, ReadOptions};
use crate::files::source::Source;
use crate::model::graph::Graph;
use crate::model::maze::{Maze, Point, Position};
use crate::present::diagram::{Embedding, Undrawable};
use crate::present::scene::{CardFooter, Scene, StepCards};
use crate::present::scene::{GraphPicture, MazePicture, Role, Window};
use crate::screen::app::camera::{Camera, CellDetail, Zoom};
use crate::screen::app::cards::{CardLayout, CardScale, StepArrangement};
use crate::screen::app::context::Appearance;
use crate::screen::app::viewport::{ViewedGrid, Viewport};
use crate::screen::app::watch::GraphDrawing;
use crate::screen::editor::runnable_options;
use crate::screen::host::Host;
use crate::search::{Algorithm, Outcome, Problem, Solver, Way};
use crate::search::{GrowingRun, PuzzleKind, Rules};
use crate::support::text::{counted, excerpt, joined_with_dots, listed, printable, sentence_case};

/// A thumbnail labels at most this many starts, and as many ends.
const MAX_LABELLED_POINTS: usize = 26;
/// A summary lists at most this many edges, which is more than any pane shows.
const MAX_LISTED_EDGES: usize = 400;
const MAX_NAME_COLUMNS: usize = 12;
/// The box of a node takes at least this many characters.
const MIN_NODE_AREA: usize = 15;
/// A puzzle may be huge or endless, so its preview does without a path that takes longer to find.
const MAX_PUZZLE_STEPS: u32 = 50_000;

/// What the screen shows of a file. A preview does not keep a maze's cells, which may be many.
pub struct Preview {
    pub title: Option<String>,
    pub about: Option<String>,
    /// The format, the size, the numbers of starts and ends, and the length of the best path.
    pub facts: String,
    /// The size alone, such as `9×5` or `4 nodes, 5 edges`.
    pub size: String,
    /// The best path alone, such as `12 moves`, or why there is none.
    pub result: String,
    pub thumbnail: Thumbnail,
}

/// What the thumbnail of a graph must show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GraphDetail {
    /// Its shape, so a large graph is shrunk to fit.
    Shape,
    /// Its arrows, costs and best path, so a graph whose drawing does not fit is listed instead.
    Edges,
}

/// The first edges of a graph, as text.
pub struct EdgeSummary {
    /// Each is like `S → A  2`, and is safe to print.
    pub edges: Vec<String>,
    /// How many edges the graph has in all.
    pub total: usize,
}

/// The picture in a preview, fitted to its pane.
pub enum Thumbnail {
    Maze {
        camera: Camera,
        picture: MazePicture,
        /// The first few starts and ends, for their labels.
        points: Vec<Point>,
    },
    Graph {
        camera: Camera,
        picture: GraphPicture,
        graph: Graph,
        drawing: Box<GraphDrawing>,
    },
    Cards(CardLayout),
    Edges(EdgeSummary),
    Undrawable(Undrawable),
}

impl Preview {
    /// Reads `source`, guessing whatever the file leaves out, and makes its preview.
    pub fn read(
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
        Self::of(&loaded, room, appearance, GraphDetail::Shape)
    }

    /// Finds the best path from the first start, and makes a preview whose picture fits in `room`.
    pub fn of(
        loaded: &Loaded<Problem>,
        room: Rect,
        appearance: Appearance,
        detail: GraphDetail,
    ) -> Result<Self, ReadError> {
        let document = &loaded.document;
        let problem = document.problem();
        let options = match problem {
            Problem::Maze(maze) => runnable_options(document.search, maze.grid()),
            // Naming the algorithm saves checking a heuristic that the preview does not use.
            Problem::Graph(_) => Algorithm::Dijkstra.into(),
            Problem::Puzzle(_) => document.search,
        };
        let mut rules = problem.rules(options).map_err(ReadError::new)?.optimal();
        if problem.puzzle().is_some() {
            rules.max_steps.0 = MAX_PUZZLE_STEPS;
        }
        let outcome = Solver::new(problem, rules).solve(0).outcome;

        let shown_way = if is_lesson(loaded) || !loaded.guessed.is_empty() {
            None
        } else {
            outcome.way()
        };
        let thumbnail = match problem {
            Problem::Maze(maze) => Thumbnail::of_maze(maze, shown_way, room, appearance),
            Problem::Puzzle(puzzle) => match puzzle.maze() {
                Some(maze) => Thumbnail::of_maze(maze, shown_way, room, appearance),
                None => Thumbnail::of_states(problem, rules, room, appearance),
            },
            Problem::Graph(graph) => match detail {
                GraphDetail::Shape => {
                    Thumbnail::of_graph(graph, room).unwrap_or_else(Thumbnail::Undrawable)
                }
                GraphDetail::Edges => Thumbnail::of_edges(graph, shown_way, room),
            },
        };
        let title = document.title.as_deref();
        let about = match &document.about {
            Some(about) => Some(printable(about).into_owned()),
            None => loaded.remarks.first().map(|remark| sentence_case(remark)),
        };
        Ok(Self {
            title: title.map(|title| printable(title).into_owned()),
            about,
            facts: facts(loaded, &outcome),
            size: size_text(problem),
            result: result_text(loaded, &outcome),
            thumbnail,
        })
    }
}

/// A preview hides a lesson's path, which would give the lesson away.
fn is_lesson(loaded: &Loaded<Problem>) -> bool {
    !loaded.document.notes.is_empty()
}

fn facts(loaded: &Loaded<Problem>, outcome: &Outcome) -> String {
    let problem = loaded.document.problem();
    let mut facts = vec![loaded.format.to_string(), size_text(problem)];
    // A start or an end that was only guessed says nothing about the file.
    if loaded.guessed.is_empty() {
        let starts = counted(problem.start_count(), "start");
        let ends = counted(problem.ends().len(), "end");
        let lists_points = problem
            .puzzle()
            .is_none_or(|puzzle| puzzle.maze().is_some());
        if lists_points {
            facts.push(format!("{starts}, {ends}"));
        }
        facts.extend(outcome_text(loaded, outcome));
    }
    joined_with_dots(facts)
}

fn size_text(problem: &Problem) -> String {
    match problem {
        Problem::Maze(maze) => format!("{}×{}", maze.grid().width(), maze.grid().height()),
        Problem::Puzzle(puzzle) => match puzzle.kind() {
            PuzzleKind::Tiles(tiles) => {
                format!("{}×{} tiles", tiles.start().width(), tiles.start().height())
            }
            PuzzleKind::Rules(rules) => format!(
                "{}, {}",
                counted(rules.variables.len(), "variable"),
                counted(rules.actions.len(), "action")
            ),
            PuzzleKind::Tour(tour) => format!(
                "{}×{}, every end to visit",
                tour.maze().grid().width(),
                tour.maze().grid().height()
            ),
        },
        Problem::Graph(graph) => {
            let nodes = counted(graph.node_count(), "node");
            let edges = counted(graph.edges().len(), "edge");
            format!("{nodes}, {edges}")
        }
    }
}

fn result_text(loaded: &Loaded<Problem>, outcome: &Outcome) -> String {
    if loaded.guessed.is_empty() {
        outcome_text(loaded, outcome).unwrap_or_default()
    } else {
        format!("no {} yet", listed(&loaded.guessed, "or"))
    }
}

fn outcome_text(loaded: &Loaded<Problem>, outcome: &Outcome) -> Option<String> {
    if let Outcome::GaveUp(_) = outcome {
        return None;
    }
    let Outcome::Found { way, cost, .. } = outcome else {
        return Some(outcome.no_path_text().into());
    };
    match loaded.document.problem() {
        Problem::Maze(_) => Some(counted(way.moves(), "move")),
        Problem::Graph(_) | Problem::Puzzle(_) if is_lesson(loaded) => None,
        Problem::Puzzle(_) if cost.to_whole() == Some(way.moves() as u64) => {
            Some(counted(way.moves(), "move"))
        }
        Problem::Graph(_) | Problem::Puzzle(_) => Some(format!("cost {cost}")),
    }
}

impl EdgeSummary {
    fn of(graph: &Graph) -> Self {
        let arrow = if graph.is_directed() { "→" } else { "─" };
        let name = |node| excerpt(graph.name(node), MAX_NAME_COLUMNS);
        let edges = graph.edges().iter().take(MAX_LISTED_EDGES);
        Self {
            edges: edges
                .map(|edge| {
                    format!(
                        "{} {arrow} {}  {}",
                        name(edge.from),
                        name(edge.to),
                        edge.cost
                    )
                })
                .collect(),
            total: graph.edges().len(),
        }
    }
}

impl Thumbnail {
    fn of_maze(maze: &Maze, way: Option<&Way>, room: Rect, appearance: Appearance) -> Self {
        let viewed = ViewedGrid {
            grid: maze.grid(),
            appearance,
            detail: CellDetail::Plain,
        };
        let camera = Viewport::default().camera(viewed, room);
        let mut picture = MazePicture::of_grid(maze.grid(), camera.window, None);
        if let Some(path) = way.and_then(Way::path) {
            picture.draw_path(maze.starts()[0].at, path, Role::Path(0), 0);
        }
        picture.draw_starts_and_ends(maze);
        let starts = maze.starts().iter().take(MAX_LABELLED_POINTS);
        let ends = maze.ends().iter().take(MAX_LABELLED_POINTS);
        Self::Maze {
            camera,
            picture,
            points: starts.chain(ends).cloned().collect(),
        }
    }

    /// The start beside the goal or, if no one state is the goal, beside where its actions lead.
    fn of_states(problem: &Problem, rules: Rules, room: Rect, appearance: Appearance) -> Self {
        let mut search = GrowingRun::new(problem, 0, rules);
        if problem.ends().is_empty() {
            search.advance_by(1);
        }
        let mut cards = StepCards::of(Scene::at(search.run(), 1));
        cards.from.heading = "start".to_owned();
        for card in cards.to.iter_mut().chain([&mut cards.from]) {
            card.look.mark = None;
            card.footer = CardFooter::Remark(String::new());
        }
        cards.from.look.role = Role::Start(0);
        // No later step needs room for more neighbours.
        cards.is_expansion = false;
        let mut layout = CardLayout::new(room);
        let arrangement =
            StepArrangement::best(&cards, room.as_size(), CardScale::largest_for(appearance));
        arrangement.place(cards, room, &mut layout);
        Self::Cards(layout)
    }

    /// The drawing of `graph` with `way` on it, or a summary if that drawing does not fit whole.
    fn of_edges(graph: &Graph, way: Option<&Way>, room: Rect) -> Self {
        let may_fit = graph.node_count() * MIN_NODE_AREA <= room.area() as usize;
        if may_fit
            && let Ok(Self::Graph {
                camera,
                mut picture,
                graph,
                drawing,
            }) = Self::of_graph(graph, room)
            && camera.window.scale == 1
        {
            if let (Some(way), Some(&start)) = (way, graph.starts().first()) {
                let places = Vec::from_iter(way.places(start.into()));
                picture = picture.with_way(&graph, &places, 0);
            }
            return Self::Graph {
                camera,
                picture,
                graph,
                drawing,
            };
        }
        Self::Edges(EdgeSummary::of(graph))
    }

    fn of_graph(graph: &Graph, room: Rect) -> Result<Self, Undrawable> {
        let embedding = Embedding::of(graph)?;
        let drawing = Box::new(GraphDrawing::new(&embedding, &[room.as_size()])?);
        let scale = Window::fitting(&drawing.canvas, room.width.into(), room.height.into()).scale;
        let zoom = Zoom::Glyphs(scale);
        Ok(Self::Graph {
            camera: Camera::new(&drawing.canvas, zoom, Position::default(), room),
            picture: GraphPicture::of_graph(graph),
            graph: graph.clone(),
            drawing,
        })
    }
}
