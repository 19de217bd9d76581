//! The nearest zoom, at which each cell is a box with its g, h and f.
//!
//! ```text
//! g 12 →     the move that reached the cell
//! h 7
//! f 19 3     the cost to enter the cell, if it is more than plain floor's
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::model::maze::{FLOOR, Grid};
use crate::present::scene::{MazePicture, Scene, ShownEntries, TourCells};
use crate::screen::app::camera::Camera;
use crate::screen::ui::maze_view::{HIGH_COST_GLYPH, arrow};
use crate::screen::ui::paint;
use crate::search::{Cost, Entry, Measure, Place};

/// The columns for a number, between its letter and the column of marks.
const NUMBER_COLUMNS: usize = 4;
const ARROW_ROW: u16 = 0;
const TERRAIN_ROW: u16 = 2;

/// Writes into the box of each open cell in view.
pub fn draw(
    buf: &mut Buffer,
    camera: Camera,
    grid: &Grid,
    scene: &Scene<'_>,
    tour: Option<&TourCells<'_>>,
    picture: &MazePicture,
) {
    let entries = ShownEntries::of(*scene);
    let measures = scene.run.rules().method().measures();
    for (cell, look) in camera.window.corners().zip(picture.looks()) {
        if !grid.is_open(cell) {
            continue;
        }
        let Some(area) = camera.area_of(cell) else {
            continue;
        };
        let place = match tour {
            Some(tour) => tour.states_at(cell).next(),
            None => Some(cell.into()),
        };
        let entry = place.and_then(|place| entries.get(place));
        if let Some(terrain) = grid.get(cell)
            && terrain > FLOOR
        {
            draw_terrain(buf, area, terrain, entry.as_ref(), measures);
        }
        if let Some(direction) = look.arrow.or(entry.and_then(|entry| entry.direction)) {
            let arrow = Span::styled(String::from(arrow(direction)), Style::new().bold());
            write_at(buf, area, ARROW_ROW, mark_column(area), arrow);
        }
        if let Some(entry) = &entry {
            draw_measures(buf, area, entry, measures);
        }
    }
}

/// Writes a measure in each row. The measure that ranks the entry is bold.
fn draw_measures(buf: &mut Buffer, area: Rect, entry: &Entry<Place>, measures: &[Measure]) {
    for (row, &measure) in (0..).zip(measures) {
        let style = if measure == entry.key_measure() {
            Style::new().bold()
        } else {
            Style::new().not_bold()
        };
        write_at(
            buf,
            area,
            row,
            0,
            Span::styled(labelled(entry, measure), style),
        );
    }
}

/// Writes the cost to enter the cell, so that it ends in the column of marks.
fn draw_terrain(
    buf: &mut Buffer,
    area: Rect,
    terrain: u8,
    entry: Option<&Entry<Place>>,
    measures: &[Measure],
) {
    let used_columns = match (entry, measures.get(usize::from(TERRAIN_ROW))) {
        (Some(entry), Some(&measure)) => labelled(entry, measure).len(),
        _ => 0,
    };
    let mut text = terrain.to_string();
    // Right after the row's own number, a digit would read as a part of that number.
    if used_columns + text.len() > usize::from(mark_column(area)) {
        text = HIGH_COST_GLYPH.into();
    }
    let column = mark_column(area) + 1 - text.len() as u16;
    write_at(
        buf,
        area,
        TERRAIN_ROW,
        column,
        Span::styled(text, Style::new().not_bold()),
    );
}

/// The last column of a box is a gap, and the marks stand before it.
fn mark_column(area: Rect) -> u16 {
    area.width - 2
}

fn write_at(buf: &mut Buffer, area: Rect, row: u16, column: u16, text: Span<'_>) {
    let rest_of_row = Rect::new(area.x + column, area.y + row, area.width - column, 1);
    paint::line(buf, rest_of_row, text);
}

/// A measure's letter and its value, such as `g 12` or `f1234`.
fn labelled(entry: &Entry<Place>, measure: Measure) -> String {
    let number = abbreviated(entry.value(measure).unwrap_or_default());
    let gap = if number.len() < NUMBER_COLUMNS {
        " "
    } else {
        ""
    };
    format!("{}{gap}{number}", measure.name())
}

/// A number too long for its columns is given in thousands or in millions, such as `12k`.
fn abbreviated(value: Cost) -> String {
    let text = value.fitted(NUMBER_COLUMNS);
    let digits = text.len();
    if digits <= NUMBER_COLUMNS {
        text
    } else if digits <= 6 {
        format!("{}k", &text[..digits - 3])
    } else {
        format!("{}M", &text[..digits - 6])
    }
}
