//! Tells whether a document is still the one that its notes were written for. An edit, a moved
//! point or a reading option can make a lesson's notes false, and they are then put away.

use std::collections::HashSet;

use crate::files::document::Document;
use crate::model::maze::{Maze, Point, PointKind, Position};
use crate::screen::app::opened::Origin;
use crate::screen::editor::Editor;

/// The maze that the notes of a newly read `document` describe, if there is one.
pub fn maze_of_notes(document: &Document, origin: Option<&Origin>) -> Option<Maze> {
    let is_lesson = !document.notes.is_empty() && !options_change_search(origin);
    is_lesson.then(|| document.maze.clone())
}

/// Whether a reading option changes the search that the file's notes describe. `--start` does not,
/// as reading keeps only the notes of the chosen starts.
pub fn options_change_search(origin: Option<&Origin>) -> bool {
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
pub fn is_same_maze(maze: &Maze, editor: &Editor) -> bool {
    maze.grid() == editor.grid()
        && cells_of(maze.starts()) == cells_of(editor.points(PointKind::Start))
        && cells_of(maze.ends()) == cells_of(editor.points(PointKind::End))
}

fn cells_of(points: &[Point]) -> HashSet<Position> {
    points.iter().map(|point| point.at).collect()
}
