//! Drawing the watch screen. `app::watch::layout` has a sketch of it, and decides where things go.
//!
//! Begin with [`draw`]. From the top of the screen down:
//!
//! | Module | What it draws |
//! |---|---|
//! | [`header`] | The title, the rules and the state of playback. |
//! | [`lane`] | One search's maze or graph. |
//! | [`panels`] | The side panels, a file for each. `app::watch::panels` says how to add one. |
//! | [`text_band`] | The legend, whose keys come from [`legend_keys`], the captions and the notices. |
//! | [`what_if`] | The question "what if?" in place of that band, and the marks on changed numbers. |
//!
//! `path_text` writes paths as text, also for the editor and the game, and [`border`] fits text into
//! a pane's border.

mod border;
mod header;
mod lane;
mod legend_keys;
mod panels;
pub(super) mod path_text;
mod text_band;
mod what_if;

pub use path_text::compact_runs;
use ratatui::buffer::Buffer;

use super::bars;
use super::skin::Skin;
use crate::screen::app::Context;
use crate::screen::app::watch::Watch;

/// Draws all of the watch screen but the footer.
pub fn draw(buf: &mut Buffer, watch: &Watch, cx: &Context, skin: Skin) {
    let layout = watch.layout(cx);
    let mut shading_range = None;
    for (index, panes) in layout.lanes.iter().enumerate() {
        let colours = lane::draw(buf, watch, index, panes, skin);
        if index == watch.lanes.focus() {
            shading_range = colours.shading_range;
        }
    }
    for &(panel, pane) in &layout.panels {
        panels::draw(buf, panel, pane, watch, skin);
    }
    let zoom = layout.lanes[0].camera.zoom;
    let keys = legend_keys::legend_keys(watch, zoom, shading_range, skin);
    let flash = cx.status_message.as_deref();
    match watch.activity.what_if_prompt() {
        Some(prompt) if flash.is_none() => {
            what_if::draw_prompt(buf, layout.text, watch, prompt, skin)
        }
        _ => text_band::draw(buf, watch, &layout, flash, keys, skin),
    }
    if !watch.is_maze_alone() {
        header::draw(buf, watch, &layout, cx.screen, skin);
        match &watch.playback.path {
            Some(path) => bars::path_timeline(buf, layout.timeline, path, skin),
            None => bars::timeline(buf, layout.timeline, &watch.transport, watch.stops(), skin),
        }
    }
}
