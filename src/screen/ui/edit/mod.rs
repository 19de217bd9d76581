//! Draws the editor's screen. The two `layout` files in `app::edit` have sketches of it.
//!
//! A maze has the panes `maze`, `tools` and `paths`. A graph has the pane `graph`, and `controls`
//! under that. The header, the legend and the messages are drawn here.

mod controls;
mod graph;
mod maze;
mod paths;
mod tools;

use ratatui::buffer::Buffer;
use ratatui::text::Span;

use super::skin::Skin;
use super::{bars, legend, prose};
use crate::model::maze::PointKind;
use crate::present::scene::legend::{LegendKey, maze_colours};
use crate::present::scene::{Overlay, Role};
use crate::screen::app::Context;
use crate::screen::app::edit::{Edit, GraphEdit, cell_value_name};
use crate::screen::app::watch::{Passage, Tone};
use crate::screen::app::workspace::Workspace;
use crate::screen::editor::MazeEditor;

pub fn draw(buf: &mut Buffer, edit: &Edit, workspace: &Workspace, cx: &Context, skin: Skin) {
    let editor = &workspace.editor;
    let layout = edit.layout(editor, cx);
    let mut facts = Vec::new();
    // With no room for the tools' pane, the header names the tool and the brush.
    if layout.tools.is_empty() {
        let tool = format!("{}, {}", edit.tool.name(), cell_value_name(edit.brush));
        facts.push(Span::raw(tool));
    }
    facts.push(Span::styled(edit.rules(editor).title(), skin.key()));
    draw_header(buf, facts, workspace, cx, skin);
    maze::draw(buf, edit, editor, &layout, skin);
    tools::draw(buf, edit, &layout, editor.grid().max_cell_cost(), skin);
    paths::draw(buf, layout.paths, edit, editor, skin);
    legend::draw(buf, layout.legend, legend_keys(edit, editor), skin);

    let mut messages = Vec::new();
    if let Some(flash) = &cx.status_message {
        messages.push(Passage::new(Tone::Warning, flash));
    }
    messages.extend(edit.messages(layout.camera.zoom, editor));
    prose::draw_passages(buf, layout.messages, &messages, skin);
}

pub fn draw_graph(
    buf: &mut Buffer,
    edit: &GraphEdit,
    workspace: &Workspace,
    cx: &Context,
    skin: Skin,
) {
    let layout = edit.layout(cx.screen);
    let search = Span::styled(edit.analysis.rules.title(), skin.key());
    draw_header(buf, vec![search], workspace, cx, skin);
    graph::draw(buf, edit, layout.pane, skin);
    controls::draw(buf, edit, &layout, skin);
    let messages = edit.messages(cx.status_message.as_deref());
    let lines = prose::abridged_lines(&messages, layout.messages, skin);
    prose::draw_growing_upwards(buf, layout.messages, lines);
}

fn draw_header(
    buf: &mut Buffer,
    mut facts: Vec<Span<'_>>,
    workspace: &Workspace,
    cx: &Context,
    skin: Skin,
) {
    if workspace.has_unsaved_edits() {
        facts.insert(0, Span::styled("unsaved", skin.warning()));
    }
    let facts = facts.into_iter().map(|fact| vec![fact]);
    let status = if workspace.is_saving() {
        "saving"
    } else {
        "editing"
    };
    let status = Span::styled(status, skin.accent());
    bars::header(buf, cx.screen, &workspace.title(), facts, status);
}

fn legend_keys(edit: &Edit, editor: &MazeEditor) -> Vec<LegendKey> {
    let search_keys = Overlay::Recency.keys(&[edit.rules(editor)], None);
    let start_count = editor.points(PointKind::Start).len();
    let mut keys = maze_colours(search_keys, editor.grid(), start_count);
    keys.push(LegendKey::new([Role::Cursor], "cursor"));
    keys
}
