//! Choosing how the lanes and the panels lie, by trying each arrangement and comparing the zooms.

use ratatui::layout::Size;

use super::panel::BORDER;
use super::panel_set::{PanelPlacement, PanelSet};
use super::text_rows::MIN_CAPTION_WIDTH;
use crate::screen::app::camera::Zoom;
use crate::screen::app::context::Context;
use crate::screen::app::watch::state::Watch;

/// One way to share the room above the text between the lanes and the smallest panels.
#[derive(Clone, Copy)]
pub struct LanePlan {
    pub placement: PanelPlacement,
    pub lanes_across: u16,
    pub lanes_down: u16,
    pub zoom: Zoom,
    /// The room that all the lanes need together, with their borders.
    pub lanes_size: Size,
    /// The columns and rows that neither the lanes nor the panels need.
    pub spare: Size,
    pub shows_whole_space: bool,
    /// The characters that the space fills in one lane.
    visible: Size,
}

/// How good a plan is. The fields are compared in order, and more is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PlanMerit {
    magnification: u64,
    shows_whole_space: bool,
    /// This is a logarithm, as only a clear gain is worth moving the panels or the lanes for.
    visible_area_log: u32,
    has_room_for_captions: bool,
}

impl LanePlan {
    /// The plan that shows the space largest. Among equals, the panels stand beside the lanes and
    /// the lanes in one row.
    pub fn best(watch: &Watch, panels: &PanelSet<'_>, room: Size, cx: &Context) -> Self {
        let lane_count = watch.lanes.count() as u16;
        let plan = |placement, across| Self::new(watch, panels, room, placement, across, cx);

        let mut best = plan(PanelPlacement::Beside, lane_count);
        for placement in [PanelPlacement::Beside, PanelPlacement::Below] {
            if placement == PanelPlacement::Below && !panels.fit_below(room.width) {
                continue;
            }
            for lanes_across in [lane_count, lane_count.div_ceil(2), 1] {
                let candidate = plan(placement, lanes_across);
                if candidate.merit() > best.merit() {
                    best = candidate;
                }
            }
        }
        best
    }

    fn new(
        watch: &Watch,
        panels: &PanelSet<'_>,
        room: Size,
        placement: PanelPlacement,
        lanes_across: u16,
        cx: &Context,
    ) -> Self {
        let lanes_down = (watch.lanes.count() as u16).div_ceil(lanes_across);
        let lanes_room = shrunk(room, placement.strip(panels.min_thickness(placement)));
        let inside = inside_of_lane(lanes_room, lanes_across, lanes_down);

        let zoom = watch
            .space_view
            .zoom_for(inside, watch.viewport.current(), cx.appearance);
        let whole = zoom.size_of(watch.space_view.grid());
        let visible = Size::new(
            whole.width.min(inside.width),
            whole.height.min(inside.height),
        );
        let lanes_size = Size::new(
            (visible.width + BORDER) * lanes_across,
            (visible.height + BORDER) * lanes_down,
        );
        Self {
            placement,
            lanes_across,
            lanes_down,
            zoom,
            lanes_size,
            spare: shrunk(lanes_room, lanes_size),
            shows_whole_space: visible == whole,
            visible,
        }
    }

    /// The width of a lane if the lanes got all the spare columns.
    pub const fn lane_width(self) -> u16 {
        (self.lanes_size.width + self.spare.width) / self.lanes_across
    }

    fn merit(self) -> PlanMerit {
        let visible_area = u32::from(self.visible.width) * u32::from(self.visible.height);
        PlanMerit {
            magnification: self.zoom.magnification(),
            shows_whole_space: self.shows_whole_space,
            visible_area_log: visible_area.max(1).ilog2(),
            has_room_for_captions: self.lane_width() >= MIN_CAPTION_WIDTH,
        }
    }
}

/// `size` without the columns and the rows of `taken`.
pub fn shrunk(size: Size, taken: Size) -> Size {
    Size::new(
        size.width.saturating_sub(taken.width),
        size.height.saturating_sub(taken.height),
    )
}

/// The room inside the border of each lane, when a grid of lanes shares `room`.
pub fn inside_of_lane(room: Size, lanes_across: u16, lanes_down: u16) -> Size {
    let pane = Size::new(room.width / lanes_across, room.height / lanes_down);
    shrunk(pane, Size::new(BORDER, BORDER))
}
