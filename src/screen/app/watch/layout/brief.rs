//! The room for a graph's drawing. It is settled before the drawing is made, and the layout then treats that as a maze.

use ratatui::layout::Size;

use super::panels::{Panels, Placement};
use super::words::WordRows;
use super::{CHART, Extra};
use crate::screen::app::context::Context;
use crate::screen::app::watch::figure::Brief;
use crate::screen::app::watch::{View, Watch};

/// The characters that a node and its edges need to be at ease. With fewer, the panels make way.
const EASE: usize = 130;
/// Lanes stand in one row if each is then this wide.
const LANE_COLUMNS: u16 = 50;

impl Watch {
    pub(in crate::screen::app::watch) fn brief(&self, cx: &Context) -> Option<Brief> {
        let (nodes, body, count) = (
            self.problem().graph()?.node_count(),
            self.frame(cx)[1],
            self.lanes.len() as u16,
        );
        let across = if count <= 2 || body.width / count >= LANE_COLUMNS {
            count
        } else {
            2
        };
        let (panels, mut words) = (Panels::of(self), WordRows::of(self, body.width));
        let room = |columns: u16, rows: u16| {
            let (width, height) = (
                body.width.saturating_sub(columns),
                body.height.saturating_sub(rows),
            );
            Size::new(
                (width / across).saturating_sub(2),
                (height / count.div_ceil(across)).saturating_sub(2),
            )
        };
        let area = |room: &Size| usize::from(room.width) * usize::from(room.height);
        let (mut columns, mut rows) = (panels.least(Placement::Beside), 0);
        let below = panels.least(Placement::Below);
        if panels.fit(Placement::Below, body.width)
            && area(&room(0, below)) > area(&room(columns, 0)) * 5 / 4
        {
            (columns, rows) = (0, below);
        }
        let all = room(columns, rows + words.total());
        words.grant(Extra::Legend, u16::MAX);
        let with_legend = room(columns, rows + words.total());
        words.fit_to(count, across, body.width / across);
        for extra in [
            Extra::WholeSentence,
            Extra::SentenceBesideNote,
            Extra::AirUnderLegend,
        ] {
            words.grant(extra, u16::MAX);
        }
        let charts = if count > 1 {
            CHART.height * count.div_ceil(across)
        } else {
            0
        };
        let sides = if rows == 0 {
            panels.comfortable()
        } else {
            [0; 2]
        };
        let sides = sides
            .into_iter()
            .map(|side| side.min(body.width * 2 / 5).max(columns));
        let easy = sides.chain([columns]).map(|columns| {
            // The panels never get the larger part. A margin keeps it off the border, and a small graph is not stretched over a large screen.
            let room = room(columns + 2 * across, rows + words.total() + charts);
            let most = (nodes as f32).sqrt();
            Size::new(
                room.width.min((most * 26.0) as u16),
                room.height.min((most * 8.0) as u16),
            )
        });
        let mut rooms: Vec<Size> = easy
            .filter(|room| area(room) >= nodes * EASE)
            .take(1)
            .collect();
        rooms.extend([with_legend, all]);
        rooms.dedup();
        Some(Brief {
            occasion: (
                cx.screen.as_size(),
                self.lanes.len(),
                self.view == View::MazeAlone,
            ),
            rooms,
        })
    }
}
