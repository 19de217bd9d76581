//! Replaces a search that cannot run on an edited maze, as jump point search cannot on terrain.

use crate::files::document::Document;
use crate::model::maze::Grid;
use crate::search::{Algorithm, Options, Rules};

/// `options`, with A* in place of an algorithm that cannot run on `grid`.
// RENAME: runnable_options
pub fn runnable(options: Options, grid: &Grid) -> Options {
    if can_run(options, grid) {
        return options;
    }
    Options {
        algorithm: Some(Algorithm::AStar),
        ..options
    }
}

/// Puts A* in place of each search of `document` that cannot run. Returns whether that changed any.
// RENAME: make_searches_runnable
pub fn mend_searches(document: &mut Document) -> bool {
    let grid = document.maze.grid();
    let old_search = document.search;
    let old_compare = document.compare.clone();
    for lane in &mut document.compare {
        if !can_run(lane.or(old_search), grid) {
            lane.algorithm = Some(Algorithm::AStar);
        }
    }
    document.search = runnable(old_search, grid);
    document.search != old_search || document.compare != old_compare
}

fn can_run(options: Options, grid: &Grid) -> bool {
    Rules::new(options, grid).is_ok()
}
