//! Draws the edited maze, with its finished search and the cursor.

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use crate::model::maze::{Path, PointKind, WALL};
use crate::present::scene::{MazePicture, Role, Scene, Window};
use crate::screen::app::camera::{Camera, Zoom};
use crate::screen::app::edit::{Edit, EditLayout, EditSolution, cell_value_name};
use crate::screen::editor::MazeEditor;
use crate::screen::ui::maze_view::{MazeView, view_notes};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::support::text::joined_with_dots;

pub fn draw(buf: &mut Buffer, edit: &Edit, editor: &MazeEditor, layout: &EditLayout, skin: Skin) {
    let grid = editor.grid();
    let camera = layout.camera;
    let picture = match edit.solution(editor) {
        Some(solution) => searched_picture(solution, edit.start, camera.window),
        None => unsearched_picture(editor, camera.window),
    };
    let view = MazeView {
        camera,
        picture: &picture,
        skin,
    };
    let title = format!("Maze {}×{}", grid.width(), grid.height());
    let notes = border_notes(edit, editor, camera);
    let starts = editor.points(PointKind::Start);
    let ends = editor.points(PointKind::End);

    view.draw_pane(buf, layout.maze, &title, &notes, skin.accent());
    view.draw_cells(buf);
    view.draw_labels(buf, ends.iter().chain(starts));
    view.draw_rulers(buf, edit.rules(editor).coordinates.in_grid(grid));
    view.draw_cursor(buf, edit.cursor);

    // The cursor covers a wall's colour, so a pattern shows that a wall has just been drawn.
    if matches!(camera.zoom, Zoom::Blocks(_))
        && !grid.is_open(edit.cursor)
        && let Some(area) = camera.area_of(edit.cursor)
    {
        let row = Line::raw("▒".repeat(area.width.into()));
        paint::lines(buf, area, std::iter::repeat(row));
    }
}

/// Wordings, the longest first, of where the cursor is, what it is on, and what is in view.
fn border_notes(edit: &Edit, editor: &MazeEditor, camera: Camera) -> Vec<String> {
    let grid = editor.grid();
    let coordinates = edit.rules(editor).coordinates;
    let position = coordinates.in_grid(grid).format(edit.cursor);
    let value = cell_value_name(grid.get(edit.cursor).unwrap_or(WALL));
    let cell = format!("{position} {value}");
    let mut notes: Vec<String> = view_notes(camera, grid, coordinates)
        .iter()
        .map(|view| joined_with_dots([&cell, view]))
        .collect();
    notes.push(position);
    notes
}

/// The last step of the search from `focused_start`, with the paths of the other starts.
fn searched_picture(solution: &EditSolution, focused_start: usize, window: Window) -> MazePicture {
    let mut other_paths: Vec<(usize, &Path)> = Vec::new();
    for (start, outcome) in solution.outcomes.iter().enumerate() {
        if start != focused_start
            && let Some(path) = outcome.path()
        {
            other_paths.push((start, path));
        }
    }
    let scene = Scene {
        tiles: solution.tiles.as_ref(),
        other_paths: &other_paths,
        has_marks: false,
        ..Scene::at(&solution.run, u32::MAX)
    };
    scene.paint(window)
}

fn unsearched_picture(editor: &MazeEditor, window: Window) -> MazePicture {
    let mut picture = MazePicture::of_grid(editor.grid(), window, None);
    for end in editor.points(PointKind::End) {
        picture.set_role(end.at, Role::End);
    }
    for (index, start) in editor.points(PointKind::Start).iter().enumerate() {
        picture.set_role(start.at, Role::Start(index));
    }
    picture
}
