//! The nearest zoom: g, h and f in each cell, with the move that reached it and its terrain.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::model::maze::{FLOOR, Grid};
use crate::present::scene::{Entries, Picture, Scene};
use crate::screen::app::camera::Camera;
use crate::screen::ui::maze_view::{DEAR, arrow};
use crate::screen::ui::paint;
use crate::search::{Cost, Measure};

/// The columns for a number, between its letter and the column of marks.
const COLUMNS: usize = 4;

pub fn draw(buf: &mut Buffer, camera: Camera, grid: &Grid, scene: &Scene<'_>, picture: &Picture) {
    let (run, entries) = (scene.run, Entries::of(*scene));
    for (at, look) in camera
        .window
        .corners()
        .zip(picture.looks())
        .filter(|&(at, _)| grid.is_open(at))
    {
        let Some(area) = camera.area_of(at) else {
            continue;
        };
        let mut put = |row: u16, column: u16, text: String, style: Style| {
            paint::line(
                buf,
                Rect::new(area.x + column, area.y + row, area.width - column, 1),
                Span::styled(text, style),
            );
        };
        let (plain, marks) = (Style::new().not_bold(), area.width - 2);
        let entry = entries.get(at.into());
        if let Some(cost) = grid
            .get(at)
            .filter(|&terrain| terrain > FLOOR)
            .map(|cost| cost.to_string())
        {
            // Right after the last row's number, a digit would read as part of it.
            let beside = entry.as_ref().zip(run.rules().method().measures().get(2));
            let used = beside.map_or(0, |(entry, &measure)| {
                labelled(measure, entry.value(measure).unwrap_or_default()).len()
            });
            let cost = if used + cost.len() > marks.into() {
                DEAR.into()
            } else {
                cost
            };
            put(2, marks + 1 - cost.len() as u16, cost, plain);
        }
        if let Some(way) = look.arrow.or_else(|| entry.as_ref()?.direction) {
            put(0, marks, arrow(way).into(), Style::new().bold());
        }
        let Some(entry) = entry else { continue };
        for (row, &measure) in (0..).zip(run.rules().method().measures()) {
            let style = if measure == entry.key_measure() {
                Style::new().bold()
            } else {
                plain
            };
            put(
                row,
                0,
                labelled(measure, entry.value(measure).unwrap_or_default()),
                style,
            );
        }
    }
}

fn labelled(measure: Measure, value: Cost) -> String {
    let number = match value.fitted(COLUMNS) {
        text if text.len() <= COLUMNS => text,
        text if text.len() <= 6 => format!("{}k", &text[..text.len() - 3]),
        text => format!("{}M", &text[..text.len() - 6]),
    };
    format!(
        "{}{}{number}",
        measure.name(),
        if number.len() < COLUMNS { " " } else { "" }
    )
}
