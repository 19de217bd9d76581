//! Draws the small picture of a maze or a graph that the picker, a question and the import screen
//! show.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::card_view::draw_cards;
use super::graph_view::GraphView;
use super::maze_view::MazeView;
use super::paint;
use super::skin::Skin;
use crate::screen::app::chrome::cut_left;
use crate::screen::app::picker::{EdgeSummary, Thumbnail};
use crate::support::text::{clipped, sentence_case, with_commas, wrap};

const MIN_MESSAGE_ROWS: usize = 3;
/// The gap between two columns of edges.
const COLUMN_GAP: usize = 4;

/// Draws the picture of a preview, or says why there is none.
pub fn draw_thumbnail(buf: &mut Buffer, thumbnail: &Thumbnail, room: Rect, skin: Skin) {
    match thumbnail {
        Thumbnail::Maze {
            camera,
            picture,
            points,
        } => {
            let view = MazeView {
                camera: *camera,
                picture,
                skin,
            };
            view.draw_cells(buf);
            view.draw_labels(buf, points.iter());
        }
        Thumbnail::Graph {
            camera,
            picture,
            graph,
            drawing,
        } => {
            let view = GraphView {
                camera: *camera,
                graph,
                drawing,
                picture,
                skin,
            };
            view.draw(buf, &[]);
        }
        Thumbnail::Cards(layout) => draw_cards(buf, layout, &[], &[], skin),
        Thumbnail::Edges(summary) => draw_edges(buf, summary, paint::padded(room), skin),
        Thumbnail::Undrawable(reason) => {
            let message = sentence_case(&reason.to_string());
            draw_message(buf, paint::padded(room), &message, skin);
        }
    }
}

/// Draws a short message in the middle of `area`.
pub fn draw_message(buf: &mut Buffer, area: Rect, text: &str, skin: Skin) {
    let lines = wrap(text, area.width.max(1));
    let rows = lines.len().max(MIN_MESSAGE_ROWS).min(area.height.into());
    let lines = lines
        .into_iter()
        .map(|line| Line::styled(line, skin.muted()).centered());
    paint::lines(buf, paint::centred(area, area.width, rows as u16), lines);
}

/// Lists as many edges as fit, in columns in the middle of `area`, and counts the rest.
fn draw_edges(buf: &mut Buffer, summary: &EdgeSummary, area: Rect, skin: Skin) {
    if area.is_empty() || summary.edges.is_empty() {
        return;
    }
    let widest = summary.edges.iter().map(|edge| edge.width()).max();
    let column_width = widest.unwrap_or(0) + COLUMN_GAP;
    let max_columns = ((usize::from(area.width) + COLUMN_GAP) / column_width).max(1);
    let capacity = max_columns * usize::from(area.height);

    let shown = summary.edges.iter().take(capacity);
    let mut lines: Vec<Line<'_>> = shown
        .map(|edge| Line::raw(clipped(edge, area.width.into())))
        .collect();
    if lines.len() < summary.total && lines.len() > 1 {
        lines.pop();
        let more = with_commas(summary.total - lines.len());
        lines.push(Line::styled(format!("{more} more"), skin.muted()));
    }

    let columns = lines.len().div_ceil(area.height.into());
    let rows = lines.len().div_ceil(columns);
    let width = columns * column_width - COLUMN_GAP;
    let mut rest = paint::centred(area, width as u16, rows as u16);
    for column in lines.chunks(rows) {
        let column_area = cut_left(&mut rest, column_width as u16);
        paint::lines(buf, column_area, column.iter().cloned());
    }
}
