//! The nearest zoom: g, h and f in each cell, with an arrow to its parent and its terrain.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::app::camera::Camera;
use crate::maze::FLOOR;
use crate::scene::Scene;
use crate::search::Cost;
use crate::ui::maze_view::arrow;
use crate::ui::paint;

/// The columns for a number, between its letter and the column of marks.
const COLUMNS: usize = 4;

pub fn draw(buf: &mut Buffer, camera: Camera, scene: &Scene<'_>) {
    let (recording, grid) = (scene.recording, scene.recording.maze().grid());
    for at in camera.window.corners().filter(|&at| grid.is_open(at)) {
        let Some(area) = camera.area_of(at) else { continue };
        let mut put = |row: u16, column: u16, text: String, style: Style| {
            paint::line(
                buf,
                Rect::new(area.x + column, area.y + row, area.width - column, 1),
                Span::styled(text, style),
            );
        };
        let (plain, marks) = (Style::new().not_bold(), area.width - 2);
        if let Some(terrain) = grid.get(at).filter(|&terrain| terrain > FLOOR) {
            put(2, marks, terrain.to_string(), plain);
        }
        let Some(node) = recording.node(at, scene.step - u32::from(scene.pending.contains(&at))) else { continue };
        for (row, (letter, value)) in (0..).zip([('g', Some(node.g)), ('h', node.h), ('f', node.f)]) {
            if let Some(value) = value {
                put(
                    row,
                    0,
                    labelled(letter, value),
                    if letter == node.key_name() { Style::new().bold() } else { plain },
                );
            }
        }
        if let Some((way, _)) = node.parent.and_then(|parent| at.towards(parent)) {
            put(0, marks, arrow(way).into(), Style::new().bold());
        }
    }
}

fn labelled(letter: char, value: Cost) -> String {
    let number = match value.fitted(COLUMNS) {
        text if text.len() <= COLUMNS => text,
        text if text.len() <= 6 => format!("{}k", &text[..text.len() - 3]),
        text => format!("{}M", &text[..text.len() - 6]),
    };
    format!("{letter}{}{number}", if number.len() < COLUMNS { " " } else { "" })
}
