//! A lane that shows a maze.

use ratatui::buffer::Buffer;

use super::frame::{LaneColours, LaneFrame};
use super::numbers;
use crate::model::maze::Maze;
use crate::present::scene::{Role, Scene, Shading, TourCells, walked_cell};
use crate::screen::app::camera::Zoom;
use crate::screen::ui::maze_view::MazeView;
use crate::screen::ui::skin::Skin;
use crate::search::Place;

/// Draws the pane and the maze in it, layer by layer. `tour` has the states, if every end is
/// to be visited.
pub fn draw(
    buf: &mut Buffer,
    maze: &Maze,
    tour: Option<&TourCells<'_>>,
    frame: &LaneFrame<'_>,
    skin: Skin,
) -> LaneColours {
    let camera = frame.camera;
    let highlights = &frame.highlights;
    let cell_of = |&place: &Place| walked_cell(frame.scene.run.problem(), place);
    let paint = |scene: Scene<'_>, window| match tour {
        Some(tour) => tour.paint(maze, window),
        None => scene.paint_with_range(window),
    };
    let (mut picture, shading_range) = paint(frame.scene, camera.window);
    if let Some(cell) = highlights.mistake.as_ref().and_then(cell_of) {
        picture.set_role(cell, Role::Mistake);
    }

    let view = MazeView {
        camera,
        picture: &picture,
        skin,
    };
    view.draw_pane(
        buf,
        frame.pane,
        &frame.title,
        &frame.footnotes,
        frame.border,
    );
    view.draw_cells(buf);
    if camera.zoom == Zoom::Numbers {
        numbers::draw(buf, camera, maze.grid(), &frame.scene, tour, &picture);
    }
    view.draw_maze_labels(buf, maze);
    let coordinates = frame.scene.run.rules().coordinates;
    view.draw_rulers(buf, coordinates.in_grid(maze.grid()));
    for cell in highlights.flags.iter().filter_map(cell_of) {
        view.draw_flag(buf, cell, '◆');
    }
    let overview = Scene {
        shading: Shading::Recency,
        has_marks: false,
        ..frame.scene
    };
    view.draw_minimap(buf, maze.grid(), |window| paint(overview, window).0);
    for cell in highlights.cursors.iter().filter_map(cell_of) {
        view.draw_cursor(buf, cell);
    }

    LaneColours {
        looks: picture.looks().to_vec(),
        shading_range,
    }
}
