//! Tells whether a document is still the one that its notes were written for. An edit, a moved
//! point or a reading option can make a lesson's notes false, and they are then put away.

use std::collections::HashSet;

use crate::files::document::Document;
use crate::model::graph::Graph;
use crate::model::maze::{Maze, Point, PointKind, Position};
use crate::screen::app::opened::Origin;
use crate::screen::editor::MazeEditor;
use crate::search::Problem;

/// The problem that the notes of a newly read `document` describe, if there is one.
pub fn problem_of_notes(document: &Document<Problem>, origin: Option<&Origin>) -> Option<Problem> {
    let is_lesson = !document.notes.is_empty() && !options_change_search(origin);
    is_lesson.then(|| document.problem().clone())
}

/// Whether a reading option changes the search that the file's notes describe. `--start` does not,
/// as reading keeps only the notes of the chosen starts.
fn options_change_search(origin: Option<&Origin>) -> bool {
    let Some(Origin { options, .. }) = origin else {
        return false;
    };
    options.walls.is_some()
        || !options.costs.is_empty()
        || !options.ends.is_empty()
        || options.directed.is_some()
        || options.cost_column.is_some()
        || options.h_file.is_some()
        || options.h_table.is_some()
}

/// Whether `editor` holds `maze`. Labels do not count, as a start's notes follow it when it is
/// renamed.
pub fn is_same_maze(maze: &Maze, editor: &MazeEditor) -> bool {
    maze.grid() == editor.grid()
        && cells_of(maze.starts()) == cells_of(editor.points(PointKind::Start))
        && cells_of(maze.ends()) == cells_of(editor.points(PointKind::End))
}

/// Whether two graphs differ at most in where their nodes are drawn.
pub fn is_same_graph(one: &Graph, other: &Graph) -> bool {
    one.clone().with_positions([]) == other.clone().with_positions([])
}

fn cells_of(points: &[Point]) -> HashSet<Position> {
    points.iter().map(|point| point.at).collect()
}
