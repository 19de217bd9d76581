//! The legend under a worksheet's maze or graph, as HTML. It names the start and the ends, and says
//! how they are drawn.

use super::edition::Edition;
use crate::model::graph::Graph;
use crate::model::maze::{Maze, Point};
use crate::present::export::markup::escape_excerpt;
use crate::search::Run;
use crate::support::text::{counted, listed};

/// A name wider than this is shortened.
const MAX_NAME_COLUMNS: usize = 24;
/// More ends than this are counted, and not named.
const MAX_NAMED_ENDS: usize = 4;

/// The name of a start or an end, shortened and escaped.
pub fn short_name(name: &str) -> String {
    escape_excerpt(name, MAX_NAME_COLUMNS)
}

/// The legend of a maze. It ends by explaining the coordinates in an exercise, and the numbers in
/// the cells in an answer key.
pub fn for_maze(maze: &Maze, run: &Run, edition: Edition) -> String {
    let describe = |point: &Point| {
        let cell = run.space().name(point.at.into());
        format!("{} at {cell}", short_name(&point.label))
    };
    let start = describe(&maze.starts()[run.start_index()]);
    let end_names: Vec<String> = maze.ends().iter().map(describe).collect();
    let ends = describe_ends(&end_names, "square");
    // Each step takes one cell, so there are fewer cells than steps only if a cell is taken again.
    let takes_a_cell_twice = run.places_taken() < run.steps() as usize;
    let how_to_read = match edition {
        Edition::Exercise => run.rules().coordinates.explanation(),
        Edition::AnswerKey if takes_a_cell_twice => {
            "A cell shows the first step that took it, with + if others did too. The band is the path."
        }
        Edition::AnswerKey => "A cell shows the step that took it, and the band is the path.",
    };
    format!("The start is {start} (circle). {ends}. Dark cells are walls. {how_to_read}")
}

/// The legend of a graph, which also says which way the edges go.
pub fn for_graph(graph: &Graph, run: &Run, edition: Edition) -> String {
    let start = short_name(run.start().label());
    let end_names: Vec<String> = graph
        .ends()
        .iter()
        .map(|&end| short_name(graph.name(end)))
        .collect();
    let ends = describe_ends(&end_names, "double rim");
    let edges = if graph.drawn_edges().any(|edge| edge.is_one_way) {
        "An edge with an arrow goes only that way."
    } else {
        "Every edge goes both ways."
    };
    let mut legend = format!("The start is {start} (thick rim). {ends}. {edges}");
    if edition == Edition::AnswerKey && run.way().is_some() {
        legend += " The band is the path.";
    }
    legend
}

/// A sentence that names or counts the ends, without its full stop. `symbol` says how an end is
/// drawn.
fn describe_ends(names: &[String], symbol: &str) -> String {
    if let [name] = names {
        format!("The end is {name} ({symbol})")
    } else if names.len() <= MAX_NAMED_ENDS {
        format!("The ends are {} ({symbol}s)", listed(names, "and"))
    } else {
        format!("There are {} ({symbol}s)", counted(names.len(), "end"))
    }
}
