//! What the panels of a page hold: a maze, a graph or the search tree.

use std::collections::BTreeMap;

use super::ink::LINE;
use super::lane::{self, Lane};
use super::layout::Extent;
use super::tree::{self, MOST_ENTRIES, Plan};
use super::{Job, Medium};
use crate::model::graph::Graph;
use crate::model::maze::Maze;
use crate::present::diagram::{Embedding, Undrawable, VectorDiagram};
use crate::present::scene::Scene;
use crate::search::{Heuristic, Problem, Rules};

pub enum Subject {
    Maze(Maze),
    Graph(Graph, VectorDiagram),
    /// For each lane, the plan of each round by the last step that it serves.
    Trees(Vec<BTreeMap<u32, Plan>>),
}

/// The drawing of `graph`, measured in letters. It has h if one of the `searches` uses that.
pub fn diagram(graph: &Graph, searches: &[Rules]) -> Result<VectorDiagram, Undrawable> {
    let shows_h = searches
        .iter()
        .any(|rules| rules.method().uses_h() && rules.heuristic != Heuristic::Zero);
    VectorDiagram::new(&Embedding::of(graph)?, 1.0, LINE, shows_h)
}

impl Subject {
    pub fn of(job: &Job, lanes: &[Lane]) -> Result<Self, String> {
        match &job.problem {
            _ if job.is_tree => {
                let plans: Option<_> = lanes.iter().map(|lane| plans(job, lane)).collect();
                plans.map(Self::Trees).ok_or_else(|| too_many(lanes))
            }
            Problem::Maze(maze) => Ok(Self::Maze(maze.clone())),
            Problem::Graph(graph) => match diagram(graph, &job.searches) {
                Ok(diagram) => Ok(Self::Graph(graph.clone(), diagram)),
                Err(reason) => Err(format!(
                    "{reason}; --tree with --step draws the beginning of its search"
                )),
            },
        }
    }

    pub fn extent(&self) -> Extent<'_> {
        let letters =
            |width: f64, height: f64| Extent::Letters(width.ceil() as u32, height.ceil() as u32);
        match self {
            Self::Maze(maze) => Extent::Cells(maze.grid()),
            Self::Graph(_, diagram) => letters(diagram.width, diagram.height),
            Self::Trees(lanes) => {
                let most = |side: fn(&Plan) -> f64| {
                    lanes
                        .iter()
                        .flat_map(BTreeMap::values)
                        .map(side)
                        .fold(1.0, f64::max)
                };
                letters(most(|plan| plan.width), most(|plan| plan.height))
            }
        }
    }
}

/// The refusal of a tree, with the last step up to which all of them fit.
fn too_many(lanes: &[Lane]) -> String {
    let fits = |&step: &u32| {
        lanes
            .iter()
            .all(|lane| tree::whole(Scene::at(&lane.run, step)).is_some())
    };
    let last = (1..=lane::longest(lanes)).take_while(fits).count();
    format!(
        "the search tree has more than {MOST_ENTRIES} entries, too many to read; it fits up to --step {last}"
    )
}

fn plans(job: &Job, Lane { run, .. }: &Lane) -> Option<BTreeMap<u32, Plan>> {
    let last = job.step.min(run.steps());
    let played = if job.medium == Medium::Gif {
        0..last
    } else {
        last..last
    };
    let ends = played
        .filter(|&step| run.round(step) != run.round(step + 1))
        .chain([last]);
    ends.map(|step| Some((step, Plan::of(run, step)?)))
        .collect()
}
