//! What the panels of a picture hold: the maze, the graph, a puzzle's states or the search tree.

use std::collections::BTreeMap;

use super::card_layout::CardLayout;
use super::diagram_painter::LINE_HEIGHT;
use super::graph_panel;
use super::lane::{self, PictureLane};
use super::layout::ContentExtent;
use super::spec::PictureSpec;
use super::tree_layout::{self, MAX_ENTRIES, TreeBoxes};
use crate::model::graph::Graph;
use crate::model::maze::Maze;
use crate::present::diagram::{Embedding, NodeNumbers, Undrawable, VectorDiagram};
use crate::present::scene::Scene;
use crate::search::{Problem, Rules, Run};

/// The part of a panel's drawing that is the same at every step.
pub enum PanelContent {
    /// Also that of a tour.
    Maze(Maze),
    /// The room for the cards of a puzzle's states, in characters.
    Cards {
        width: f64,
        height: f64,
    },
    Graph(Graph, VectorDiagram),
    /// The trees of each lane.
    Trees(Vec<RoundTrees>),
}

impl PanelContent {
    /// Lays out the graph or the trees, or says why they cannot be drawn.
    pub fn new(spec: &PictureSpec, lanes: &[PictureLane]) -> Result<Self, String> {
        if spec.shows_tree {
            let mut trees = Vec::new();
            for lane in lanes {
                let Some(lane_trees) = RoundTrees::new(spec, &lane.run) else {
                    return Err(tree_too_large_error(lanes));
                };
                trees.push(lane_trees);
            }
            return Ok(Self::Trees(trees));
        }
        match &spec.problem {
            Problem::Maze(maze) => Ok(Self::Maze(maze.clone())),
            Problem::Puzzle(puzzle) => Ok(match puzzle.maze() {
                Some(maze) => Self::Maze(maze.clone()),
                None => Self::cards(spec, lanes),
            }),
            Problem::Graph(graph) => match graph_diagram(graph, &spec.searches) {
                Ok(diagram) => Ok(Self::Graph(graph.clone(), diagram)),
                Err(reason) => Err(format!(
                    "{reason}; --tree with --step draws the beginning of its search"
                )),
            },
        }
    }

    /// Room for the last step that each lane shows and, in a GIF, for the steps before it.
    fn cards(spec: &PictureSpec, lanes: &[PictureLane]) -> Self {
        let first_step = if spec.format.is_animated() {
            0
        } else {
            spec.step
        };
        let mut width: f64 = 1.0;
        let mut height: f64 = 1.0;
        for lane in lanes {
            for step in [first_step, spec.step] {
                let layout = CardLayout::of(Scene::at(&lane.run, step));
                width = width.max(layout.width);
                height = height.max(layout.height);
            }
        }
        Self::Cards { width, height }
    }

    /// The size that a panel needs at any step.
    pub fn extent(&self) -> ContentExtent<'_> {
        match self {
            Self::Maze(maze) => ContentExtent::Maze(maze.grid()),
            Self::Graph(_, diagram) => diagram_extent(diagram.width, diagram.height),
            Self::Cards { width, height } => diagram_extent(*width, *height),
            Self::Trees(lanes) => {
                let mut width: f64 = 1.0;
                let mut height: f64 = 1.0;
                for tree in lanes.iter().flat_map(|trees| trees.by_last_step.values()) {
                    width = width.max(tree.width);
                    height = height.max(tree.height);
                }
                diagram_extent(width, height)
            }
        }
    }
}

fn diagram_extent(width: f64, height: f64) -> ContentExtent<'static> {
    ContentExtent::Diagram {
        width: width.ceil() as u32,
        height: height.ceil() as u32,
    }
}

/// Lays out `graph`, measured in characters. Its nodes have room for g, and for h if any of
/// `searches` uses it.
fn graph_diagram(graph: &Graph, searches: &[Rules]) -> Result<VectorDiagram, Undrawable> {
    let numbers = NodeNumbers {
        shows_h: searches.iter().any(|rules| rules.reads_h()),
        g_columns: Some(graph_panel::g_columns(graph)),
    };
    VectorDiagram::new(&Embedding::of(graph)?, 1.0, LINE_HEIGHT, numbers)
}

/// The layouts of one lane's search tree. An iterative search grows a new tree in each round, and
/// any other search has only one.
pub struct RoundTrees {
    /// Each layout, under the last step for which it is used.
    by_last_step: BTreeMap<u32, TreeBoxes>,
}

impl RoundTrees {
    /// Lays out the rounds that the picture shows, unless one has too many entries.
    fn new(spec: &PictureSpec, run: &Run) -> Option<Self> {
        let last_step = spec.step.min(run.steps());
        let mut by_last_step = BTreeMap::new();
        if spec.format.is_animated() {
            for step in 0..last_step {
                let ends_round = run.round(step) != run.round(step + 1);
                if ends_round {
                    by_last_step.insert(step, TreeBoxes::new(run, step)?);
                }
            }
        }
        by_last_step.insert(last_step, TreeBoxes::new(run, last_step)?);
        Some(Self { by_last_step })
    }

    /// The layout of the round that `step` is in.
    pub fn at(&self, step: u32) -> Option<&TreeBoxes> {
        let (_, boxes) = self.by_last_step.range(step..).next()?;
        Some(boxes)
    }
}

/// The error names the last step up to which every lane's tree can be drawn.
fn tree_too_large_error(lanes: &[PictureLane]) -> String {
    let all_trees_fit = |&step: &u32| {
        lanes
            .iter()
            .all(|lane| tree_layout::whole_tree(Scene::at(&lane.run, step)).is_some())
    };
    let last_fitting_step = (1..=lane::last_step(lanes))
        .take_while(all_trees_fit)
        .count();
    format!(
        "the search tree has more than {MAX_ENTRIES} entries, too many to read; \
         it fits up to --step {last_fitting_step}"
    )
}
