//! Replaces a search that cannot run on an edited maze, as jump point search cannot on terrain.

use crate::files::document::Document;
use crate::model::maze::Grid;
use crate::search::{Algorithm, Options, Problem, Rules};

/// `options`, with A* in place of an algorithm that cannot run on `grid`.
pub fn runnable_options(options: Options, grid: &Grid) -> Options {
    if can_run(options, grid) {
        return options;
    }
    Options {
        algorithm: Some(Algorithm::AStar),
        ..options
    }
}

/// Puts A* in place of each search of `document` that cannot run. Returns whether that changed any.
pub fn make_searches_runnable(document: &mut Document<Problem>) -> bool {
    // No edit to any other kind of problem stops a search from running.
    let Some(maze) = document.maze.maze() else {
        return false;
    };
    let grid = maze.grid();
    let old_search = document.search;
    let old_compare = document.compare.clone();
    for lane in &mut document.compare {
        if !can_run(lane.or(old_search), grid) {
            lane.algorithm = Some(Algorithm::AStar);
        }
    }
    document.search = runnable_options(old_search, grid);
    document.search != old_search || document.compare != old_compare
}

fn can_run(options: Options, grid: &Grid) -> bool {
    Rules::for_grid(options, grid).is_ok()
}
