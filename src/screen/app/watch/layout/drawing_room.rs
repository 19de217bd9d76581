//! Deciding how much room a graph's drawing may take, before the drawing is made.
//!
//! The result is a list of rooms from small to large, and the graph is drawn for the first room
//! that it fits in.

use ratatui::layout::Size;

use super::bands::ScreenBands;
use super::budget::{DRAWING_MARGIN, LANE_FRONTIER_ROWS, wants_lane_frontiers};
use super::panel_set::{PanelPlacement, PanelSet};
use super::plan::{inside_of_lane, shrunk};
use super::text_rows::{TextExtra, TextRows};
use crate::screen::app::context::Context;
use crate::screen::app::watch::parts::drawing_cache::{DrawingRequest, ScreenShape};
use crate::screen::app::watch::state::Watch;

/// The characters that a node and its edges need to look uncrowded. With fewer, the panels make way.
const COMFORTABLE_AREA_PER_NODE: usize = 130;
/// The characters that they need to be legible.
const MIN_AREA_PER_NODE: usize = 95;
/// A small graph is not stretched over a large screen. If its nodes stood in a square, each would
/// get no more than this.
const MAX_SIZE_PER_NODE: Size = Size::new(26, 8);
/// More than two lanes stand in one row only if each is then this wide.
const MIN_WIDTH_IN_ONE_ROW: u16 = 50;

/// The body of the screen, and how the lanes are likely to lie in it.
#[derive(Clone, Copy)]
struct LaneGrid {
    body: Size,
    count: u16,
    across: u16,
    down: u16,
}

impl LaneGrid {
    fn new(body: Size, count: u16) -> Self {
        let fits_one_row = count <= 2 || body.width / count >= MIN_WIDTH_IN_ONE_ROW;
        let across = if fits_one_row { count } else { 2 };
        Self {
            body,
            count,
            across,
            down: count.div_ceil(across),
        }
    }

    /// The room inside each lane, when other things take these columns and rows of the body.
    fn room_without(self, columns: u16, rows: u16) -> Size {
        let rest = shrunk(self.body, Size::new(columns, rows));
        inside_of_lane(rest, self.across, self.down)
    }
}

/// The rooms for the drawing of a graph with this many nodes.
pub fn drawing_request(watch: &Watch, node_count: usize, cx: &Context) -> DrawingRequest {
    let body = ScreenBands::of(watch, cx).body.as_size();
    let lanes = LaneGrid::new(body, watch.lanes.count() as u16);
    let panels = PanelSet::of(watch);
    let strip = smallest_panel_strip(&panels, lanes);

    let mut text_rows = TextRows::of(watch, body.width);
    let largest = lanes.room_without(strip.width, strip.height + text_rows.total());
    text_rows.grant_in_full(TextExtra::Legend);
    let with_legend = lanes.room_without(strip.width, strip.height + text_rows.total());
    text_rows.fit_to_lanes(lanes.count, lanes.across, lanes.body.width / lanes.across);
    text_rows.grant_in_full(TextExtra::WholeSentence);

    let mut rooms = if wants_lane_frontiers(watch, &panels) {
        rooms_above_frontiers(node_count, lanes, text_rows.total())
    } else {
        Vec::from_iter(comfortable_room(
            node_count, lanes, &panels, strip, text_rows,
        ))
    };
    rooms.extend([with_legend, largest]);
    rooms.dedup();
    let screen = ScreenShape {
        size: cx.screen.as_size(),
        lane_count: watch.lanes.count(),
        is_graph_alone: watch.is_maze_alone(),
    };
    DrawingRequest { screen, rooms }
}

/// The columns or the rows that the necessary panels take. The panels go below the lanes only if
/// that leaves the drawing over a quarter more room.
fn smallest_panel_strip(panels: &PanelSet<'_>, lanes: LaneGrid) -> Size {
    let strip_at = |placement: PanelPlacement| placement.strip(panels.min_thickness(placement));
    let area_left_by = |strip: Size| area(lanes.room_without(strip.width, strip.height));
    let beside = strip_at(PanelPlacement::Beside);
    let below = strip_at(PanelPlacement::Below);
    if panels.fit_below(lanes.body.width) && area_left_by(below) > area_left_by(beside) * 5 / 4 {
        below
    } else {
        beside
    }
}

/// The rooms that leave each lane a table of its frontier, and a row for it, as far as the graph
/// might fit in them.
fn rooms_above_frontiers(node_count: usize, lanes: LaneGrid, text_rows: u16) -> Vec<Size> {
    let room_above = |rows: u16| {
        let room = lanes.room_without(DRAWING_MARGIN * lanes.across, text_rows + rows * lanes.down);
        unstretched(room, node_count)
    };
    let mut rooms = vec![room_above(LANE_FRONTIER_ROWS), room_above(1)];
    rooms.retain(|&room| area(room) >= node_count * MIN_AREA_PER_NODE);
    rooms
}

/// A room that leaves the text and if possible the panels all that they would like, if
/// the graph is still uncrowded in such a room.
fn comfortable_room(
    node_count: usize,
    lanes: LaneGrid,
    panels: &PanelSet<'_>,
    smallest_strip: Size,
    mut text_rows: TextRows,
) -> Option<Size> {
    text_rows.grant_in_full(TextExtra::SentenceBesideNote);
    text_rows.grant_in_full(TextExtra::GapUnderLegend);
    let other_rows = smallest_strip.height + text_rows.total();

    let mut panel_widths = Vec::new();
    if smallest_strip.height == 0 {
        // The panels never get the larger part of the screen for comfort alone.
        let max_width = lanes.body.width * 2 / 5;
        for width in panels.comfortable_widths() {
            panel_widths.push(width.min(max_width).max(smallest_strip.width));
        }
    }
    panel_widths.push(smallest_strip.width);

    let margins = DRAWING_MARGIN * lanes.across;
    panel_widths
        .into_iter()
        .map(|panel_width| lanes.room_without(panel_width + margins, other_rows))
        .map(|room| unstretched(room, node_count))
        .find(|&room| area(room) >= node_count * COMFORTABLE_AREA_PER_NODE)
}

/// As much of `room` as a graph with this many nodes can use well.
fn unstretched(room: Size, node_count: usize) -> Size {
    let nodes_per_side = (node_count as f32).sqrt();
    let max_width = nodes_per_side * f32::from(MAX_SIZE_PER_NODE.width);
    let max_height = nodes_per_side * f32::from(MAX_SIZE_PER_NODE.height);
    Size::new(
        room.width.min(max_width as u16),
        room.height.min(max_height as u16),
    )
}

fn area(size: Size) -> usize {
    usize::from(size.width) * usize::from(size.height)
}
