//! Drawing one lane: a search's maze or graph in a pane and, in a comparison, its chart.
//!
//! [`draw`] gathers the scene and what is pointed out on it into a [`LaneFrame`], and hands that to
//! [`cells`] for a maze, to [`nodes`] for a graph or to [`cards`] for a puzzle.
//! [`labels`] words the pane's border, [`numbers`]
//! fills a maze's cells at the nearest zoom, and [`chart`] plots the frontier's size.

mod cards;
mod cells;
mod chart;
mod frame;
mod labels;
mod nodes;
mod numbers;

use frame::{Highlights, LaneColours, LaneFrame};
use ratatui::buffer::Buffer;

use crate::model::maze::Path;
use crate::present::scene::Scene;
use crate::present::scene::TourCells;
use crate::screen::app::watch::lane_cards;
use crate::screen::app::watch::{LanePanes, Watch};
use crate::screen::ui::maze_view::has_marks;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::screen::ui::watch::panels::frontier;
use crate::search::{Problem, Run, Way};

/// Draws the lane with this index, and returns what the legend needs to know of it.
pub fn draw(
    buf: &mut Buffer,
    watch: &Watch,
    index: usize,
    panes: &LanePanes,
    skin: Skin,
) -> LaneColours {
    let lane = &watch.lanes[index];
    let has_focus = index == watch.lanes.focus();
    let other_runs = other_runs(watch, index);
    let answer_way = lane.answer_way();
    let finished_paths = finished_paths(watch, answer_way.as_ref());
    let beat = if has_focus { watch.beat() } else { None };

    let mut scene = Scene {
        tiles: lane.tiles.as_ref(),
        shading: watch.overlay.shading(&other_runs, watch.step()),
        other_paths: &finished_paths,
        has_marks: has_marks(panes.camera.zoom, skin),
        is_too_fast: watch.is_too_fast_to_follow(),
        ..watch.scene(index, beat.as_ref())
    };
    if watch.shows_best_path {
        scene.best = lane.better_way();
    }
    // A lane that finished at an earlier step has its whole path already.
    if lane.run.steps() == watch.step() {
        scene.traced = watch.playback.traced_fraction();
    }

    let border = if has_focus && watch.is_comparing() {
        skin.accent()
    } else {
        skin.faint()
    };
    let frame = LaneFrame {
        index,
        pane: panes.pane,
        camera: panes.camera,
        scene,
        answer_way: answer_way.as_ref(),
        highlights: Highlights::of(watch, lane, &scene),
        title: labels::title(watch, index, panes.camera),
        footnotes: labels::footnotes(watch, index, &scene, panes.camera),
        border,
    };
    chart::draw(buf, paint::padded(panes.chart), watch, &lane.run, skin);
    frontier::draw_under_lane(buf, panes.frontier, watch, index, skin);
    // The lane before a what-if has a problem of its own.
    match lane.run.problem() {
        Problem::Maze(maze) => cells::draw(buf, maze, None, &frame, skin),
        Problem::Puzzle(puzzle) => match puzzle.maze() {
            Some(maze) => {
                let tour = TourCells::of(scene, &lane.visits);
                cells::draw(buf, maze, Some(&tour), &frame, skin)
            }
            None => cards::draw(buf, lane_cards(watch, index, panes), &frame, skin),
        },
        Problem::Graph(graph) => nodes::draw(buf, graph, watch, &frame, skin),
    }
}

/// The runs that the lane with this index is compared with.
fn other_runs(watch: &Watch, index: usize) -> Vec<&Run> {
    (0..watch.lanes.count())
        .filter(|&other| other != index)
        .map(|other| &watch.lanes[other].run)
        .collect()
}

/// The paths that lie under the search, each with its start's index: those of earlier starts, and
/// a student's.
fn finished_paths<'a>(watch: &'a Watch, answer_way: Option<&'a Way>) -> Vec<(usize, &'a Path)> {
    let mut paths = Vec::new();
    if !watch.is_comparing() {
        paths = watch.path_list().earlier_paths();
    }
    if let Some(path) = answer_way.and_then(Way::path) {
        paths.push((watch.start, path));
    }
    paths
}
