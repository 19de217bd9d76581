//! Draws the editor's screen. `app::edit::layout` has a sketch of it.
//!
//! Each pane has a file: `maze`, `tools` and `paths`. The header, the legend and the messages are
//! drawn here.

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
use crate::screen::app::edit::{Edit, EditLayout, cell_value_name};
use crate::screen::app::watch::{Passage, Tone};
use crate::screen::app::workspace::Workspace;
use crate::screen::editor::Editor;

pub fn draw(buf: &mut Buffer, edit: &Edit, workspace: &Workspace, cx: &Context, skin: Skin) {
    let editor = &workspace.editor;
    let layout = edit.layout(editor, cx);
    draw_header(buf, edit, workspace, &layout, cx, skin);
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

fn draw_header(
    buf: &mut Buffer,
    edit: &Edit,
    workspace: &Workspace,
    layout: &EditLayout,
    cx: &Context,
    skin: Skin,
) {
    let mut facts = Vec::new();
    if workspace.has_unsaved_edits() {
        facts.push(vec![Span::styled("unsaved", skin.warning())]);
    }
    // With no room for the tools' pane, the header names the tool and the brush.
    if layout.tools.is_empty() {
        let tool = format!("{}, {}", edit.tool.name(), cell_value_name(edit.brush));
        facts.push(vec![Span::raw(tool)]);
    }
    let search = edit.rules(&workspace.editor).title();
    facts.push(vec![Span::styled(search, skin.key())]);

    let status = if workspace.is_saving() {
        "saving"
    } else {
        "editing"
    };
    let status = Span::styled(status, skin.accent());
    bars::header(buf, cx.screen, &workspace.title(), facts, status);
}

fn legend_keys(edit: &Edit, editor: &Editor) -> Vec<LegendKey> {
    let search_keys = Overlay::Recency.keys(&[edit.rules(editor)], None);
    let start_count = editor.points(PointKind::Start).len();
    let mut keys = maze_colours(search_keys, editor.grid(), start_count);
    keys.push(LegendKey::new([Role::Cursor], "cursor"));
    keys
}
