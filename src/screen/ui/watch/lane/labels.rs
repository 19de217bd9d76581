//! The words in the border of a lane: a title at the top, and a footnote at the bottom.

use crate::present::diagram::Undrawable;
use crate::present::explain::round_title;
use crate::present::scene::Scene;
use crate::screen::app::camera::Camera;
use crate::screen::app::watch::{Lane, SpaceView, Watch};
use crate::screen::ui::maze_view::view_notes;
use crate::search::{Coordinates, Problem};
use crate::search::{Puzzle, PuzzleKind};
use crate::support::text::printable;
use crate::support::text::{capitalised, counted, joined_with_dots, with_commas};

const MAX_COST_COLUMNS: usize = 7;

/// The title of the lane with this index.
pub fn title(watch: &Watch, index: usize, camera: Camera) -> String {
    let lane = &watch.lanes[index];
    if watch.is_comparing() {
        comparison_title(watch, index, camera)
    } else if let Some(what_if) = &watch.what_if {
        format!("What if {}?", what_if.summary())
    } else if lane.answer.is_some() || watch.is_maze_alone() {
        // No header names what this lane shows.
        lane.title()
    } else if let Some(round) = lane.run.round(watch.lane_step()) {
        capitalised(&round_title(lane.rules(), round))
    } else {
        space_title(watch)
    }
}

/// What is being searched, and its size.
fn space_title(watch: &Watch) -> String {
    match watch.problem() {
        Problem::Maze(maze) => format!("Maze {}×{}", maze.grid().width(), maze.grid().height()),
        Problem::Puzzle(puzzle) => puzzle_title(puzzle, watch),
        Problem::Graph(graph) => match watch.undrawable() {
            Some(Undrawable::TooLarge) => "Search tree · graph too large to draw".to_owned(),
            Some(Undrawable::TooTangled) => "Search tree · graph too tangled to draw".to_owned(),
            None => {
                let kind = if watch.snapshot.has_maze {
                    "Junctions"
                } else if watch.snapshot.has_puzzle {
                    "Every state"
                } else {
                    "Graph"
                };
                format!("{kind} · {}", counted(graph.node_count(), "node"))
            }
        },
    }
}

/// A puzzle's goal or, in a tour, what is left of it.
fn puzzle_title(puzzle: &Puzzle, watch: &Watch) -> String {
    match puzzle.kind() {
        PuzzleKind::Tiles(tiles) => format!("Goal {}", tiles.goal()),
        PuzzleKind::Rules(rules) => {
            let names: Vec<&str> = rules
                .variables
                .iter()
                .map(|variable| &*variable.name)
                .collect();
            format!(
                "({}) · goal {}",
                names.join(","),
                printable(rules.goal.text())
            )
        }
        PuzzleKind::Tour(tour) => {
            let scene = Scene {
                is_too_fast: watch.is_too_fast_to_follow(),
                ..watch.scene(watch.lanes.focus(), None)
            };
            let Some(state) = scene.shown_tour_state() else {
                return "Visit every end".to_owned();
            };
            let ends = tour.maze().ends();
            let labels: Vec<_> = state
                .indices_left()
                .map(|index| printable(&ends[index].label))
                .collect();
            if labels.is_empty() {
                "No ends left".to_owned()
            } else {
                format!(
                    "{} left: {}",
                    counted(labels.len(), "end"),
                    labels.join(" ")
                )
            }
        }
    }
}

/// The lane's number and its search.
fn comparison_title(watch: &Watch, index: usize, camera: Camera) -> String {
    let lane = &watch.lanes[index];
    let rules = lane.rules();
    let mut parts = vec![format!("{} {}", index + 1, watch.lane_title(index))];
    if let Some(what_if) = &watch.what_if
        && watch.shows_before_and_after()
    {
        parts.push(if lane.is_original {
            rules.title()
        } else {
            what_if.summary()
        });
    }

    // The default rule for ties is named only if another lane has chosen a different one.
    let compares_ties = watch
        .search_rules()
        .iter()
        .any(|other| other.options().ties.is_some());
    let has_default_ties = rules.method().uses_f() && rules.options().ties.is_none();
    if compares_ties && has_default_ties && lane.answer.is_none() {
        parts.push(format!("ties {}", rules.ties));
    }
    if camera.window.scale > 1 {
        parts.push(format!("shrunk 1:{}", camera.window.scale));
    }
    joined_with_dots(parts)
}

/// The texts that the bottom border of the lane with this index may show, the longest first.
pub fn footnotes(watch: &Watch, index: usize, scene: &Scene<'_>, camera: Camera) -> Vec<String> {
    // A single lane leaves its progress to the panels and the timeline.
    if !watch.is_comparing() && !watch.is_maze_alone() {
        return view_footnotes(watch, scene, camera);
    }
    progress_footnotes(&watch.lanes[index], scene)
}

/// Which part of the space is in view and, in a search by rounds, how much is cut off.
fn view_footnotes(watch: &Watch, scene: &Scene<'_>, camera: Camera) -> Vec<String> {
    let views = match &watch.space_view {
        SpaceView::Cells(grid) => view_notes(camera, grid, scene.run.rules().coordinates),
        SpaceView::Cards(_) => vec![String::new()],
        SpaceView::Nodes(cache) => match cache.drawing() {
            Some(drawing) => {
                let mut views = view_notes(camera, &drawing.canvas, Coordinates::Xy);
                if !camera.shows_all_of(&drawing.canvas) {
                    // The longest text gives coordinates, which mean nothing in a drawing.
                    views.remove(0);
                }
                views
            }
            None => vec![String::new()],
        },
    };
    if !scene.run.rules().method().cuts_off() {
        return views;
    }
    let cut_off = cut_off_text(scene);
    let mut footnotes: Vec<String> = views
        .iter()
        .map(|view| joined_with_dots([&cut_off, view]))
        .collect();
    footnotes.extend(views);
    footnotes
}

/// How far a lane's search has got, or what it came to.
fn progress_footnotes(lane: &Lane, scene: &Scene<'_>) -> Vec<String> {
    if let Some(way) = lane.answer_way() {
        return vec![counted(way.moves(), "move") + " walked"];
    }
    let run = &lane.run;
    let step = scene.step;
    let steps = counted(step, "step");
    if step > run.valid_steps() {
        // A student's list has gone where no search could, so nothing else is known.
        vec![steps]
    } else if let Some(outcome) = run.outcome_at(step) {
        let result = match outcome.cost() {
            Some(cost) => format!("cost {}", cost.fitted(MAX_COST_COLUMNS)),
            None => outcome.no_path_text().to_owned(),
        };
        vec![joined_with_dots([&steps, &result]), steps]
    } else if let Some(round) = run.round(step) {
        let round = round_title(run.rules(), round);
        vec![
            joined_with_dots([&steps, &round, &cut_off_text(scene)]),
            joined_with_dots([&steps, &round]),
            round,
            steps,
        ]
    } else {
        let frontier = with_commas(run.frontier_len(step));
        vec![format!("{steps} · frontier {frontier}"), steps]
    }
}

fn cut_off_text(scene: &Scene<'_>) -> String {
    format!("{} cut off", counted(scene.cut_count(), "way"))
}
