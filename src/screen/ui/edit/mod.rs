//! The editor. `app::edit::layout` has a sketch of it.

mod paths;
mod tools;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::maze_view::{MazeView, view_notes};
use super::skin::Skin;
use super::{bars, legend, paint, prose};
use crate::model::maze::{Path, PointKind, WALL};
use crate::present::scene::legend::{Key, colours};
use crate::present::scene::{Overlay, Picture, Role, Scene, Window};
use crate::screen::app::Context;
use crate::screen::app::camera::Zoom;
use crate::screen::app::edit::{Edit, EditLayout, ground_name};
use crate::screen::app::watch::{Passage, Tone};
use crate::screen::app::workspace::Workspace;
use crate::screen::editor::Editor;
use crate::support::text::dotted;

pub fn draw(buf: &mut Buffer, edit: &Edit, workspace: &Workspace, cx: &Context, skin: Skin) {
    let editor = &workspace.editor;
    let layout = edit.layout(editor, cx);
    header(buf, edit, workspace, &layout, cx, skin);
    maze(buf, edit, editor, &layout, skin);
    tools::draw(buf, edit, &layout, editor.grid().dearest(), skin);
    paths::draw(buf, layout.paths, edit, editor, skin);
    legend::draw(buf, layout.legend, keys(edit, editor), skin);
    let flash = cx
        .flash
        .iter()
        .map(|text| Passage::new(Tone::Warning, text));
    prose::passages(
        buf,
        layout.words,
        &flash
            .chain(edit.passages(layout.camera.zoom, editor))
            .collect::<Vec<_>>(),
        skin,
    );
}

fn header(
    buf: &mut Buffer,
    edit: &Edit,
    workspace: &Workspace,
    layout: &EditLayout,
    cx: &Context,
    skin: Skin,
) {
    let unsaved = workspace
        .has_unsaved_edits()
        .then(|| Span::styled("unsaved", skin.warning()));
    let tool = layout
        .tools
        .is_empty()
        .then(|| Span::raw(format!("{}, {}", edit.tool.name(), ground_name(edit.brush))));
    let facts = unsaved.into_iter().chain(tool).chain([Span::styled(
        edit.rules(&workspace.editor).title(),
        skin.key(),
    )]);
    let state = Span::styled(
        if workspace.is_saving() {
            "saving"
        } else {
            "editing"
        },
        skin.accent(),
    );
    bars::header(
        buf,
        cx.screen,
        &workspace.title(),
        facts.map(|fact| vec![fact]),
        state,
    );
}

fn maze(buf: &mut Buffer, edit: &Edit, editor: &Editor, layout: &EditLayout, skin: Skin) {
    let (grid, camera) = (editor.grid(), layout.camera);
    let coordinates = edit.rules(editor).coordinates;
    let cell = format!(
        "{} {}",
        coordinates.written(edit.cursor),
        ground_name(grid.get(edit.cursor).unwrap_or(WALL))
    );
    let mut notes: Vec<String> = view_notes(camera, grid, coordinates)
        .iter()
        .map(|view| dotted([&cell, view]))
        .collect();
    notes.push(coordinates.written(edit.cursor));

    let view = MazeView {
        camera,
        picture: &picture(edit, editor, camera.window),
        skin,
    };
    view.pane(
        buf,
        layout.maze,
        &format!("Maze {}×{}", grid.width(), grid.height()),
        &notes,
        skin.accent(),
    );
    view.cells(buf);
    view.labels(
        buf,
        editor
            .points(PointKind::End)
            .iter()
            .chain(editor.points(PointKind::Start)),
    );
    view.rulers(buf);
    view.cursor(buf, edit.cursor);
    // The cursor covers a wall's colour, and a wall just drawn should be seen.
    if matches!(camera.zoom, Zoom::Blocks(_)) && !grid.is_open(edit.cursor) {
        let area = camera.area_of(edit.cursor).unwrap_or_default();
        paint::lines(
            buf,
            area,
            std::iter::repeat(Line::raw("▒".repeat(area.width.into()))),
        );
    }
}

fn picture(edit: &Edit, editor: &Editor, window: Window) -> Picture {
    let Some(solved) = edit.solved(editor) else {
        let mut picture = Picture::of_grid(editor.grid(), window, None);
        editor
            .points(PointKind::End)
            .iter()
            .for_each(|end| picture.mark(end.at, Role::End));
        let starts = editor.points(PointKind::Start).iter().enumerate();
        starts.for_each(|(index, start)| picture.mark(start.at, Role::Start(index)));
        return picture;
    };
    let others = solved
        .outcomes
        .iter()
        .enumerate()
        .filter(|&(start, _)| start != edit.start);
    let paths: Vec<(usize, &Path)> = others
        .filter_map(|(start, outcome)| Some((start, outcome.path()?)))
        .collect();
    Scene {
        tiles: solved.tiles.as_ref(),
        solved: &paths,
        has_marks: false,
        ..Scene::at(&solved.run, u32::MAX)
    }
    .paint(window)
}

fn keys(edit: &Edit, editor: &Editor) -> Vec<Key> {
    let mut keys = colours(
        Overlay::Recency.keys(&[edit.rules(editor)], None),
        editor.grid(),
        editor.points(PointKind::Start).len(),
    );
    keys.push(Key::new([Role::Cursor], "cursor"));
    keys
}
