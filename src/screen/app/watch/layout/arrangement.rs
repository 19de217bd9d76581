//! The finished layout: a rectangle for each thing on the watch screen, and a camera for each lane.

use ratatui::layout::Rect;

use super::bands::ScreenBands;
use super::budget::Budget;
use super::packing::place_panels;
use super::panel::Panel;
use super::panel_set::PanelSet;
use super::text_rows::MIN_CAPTION_WIDTH;
use crate::model::maze::Position;
use crate::screen::app::camera::Camera;
use crate::screen::app::cards::CardScale;
use crate::screen::app::chrome::{self, cut_bottom};
use crate::screen::app::context::Context;
use crate::screen::app::watch::state::Watch;

/// Where one lane is drawn.
pub struct LanePanes {
    pub pane: Rect,
    pub camera: Camera,
    /// For the frontier of a graph's search that stands beside others. Empty if it is not shown.
    pub frontier: Rect,
    /// For the chart of the frontier's size over time. Empty if there is no chart.
    pub chart: Rect,
    /// The largest that a puzzle's cards can be drawn.
    pub max_card_scale: CardScale,
}

/// Where everything on the watch screen is drawn.
pub struct WatchLayout {
    /// Under the header, for rules too long for the header itself.
    pub rules: Rect,
    pub lanes: Vec<LanePanes>,
    pub panels: Vec<(Panel, Rect)>,
    /// For the legend, the captions and the notices.
    pub text: Rect,
    /// Empty when the maze is shown alone.
    pub timeline: Rect,
}

impl WatchLayout {
    pub fn of(watch: &Watch, cx: &Context) -> Self {
        let bands = ScreenBands::of(watch, cx);
        let mut panel_set = PanelSet::of(watch);
        panel_set.make_way_for_cards(bands.body.width);
        let budget = Budget::share_out(watch, &panel_set, bands.body.as_size(), cx);

        let mut body = bands.body;
        let text = cut_bottom(&mut body, budget.text_rows.total());
        let panels = place_panels(
            &panel_set,
            &mut body,
            budget.plan.placement,
            budget.panel_thickness,
        );
        let lanes = (0..watch.lanes.count())
            .map(|index| place_lane(watch, index, body, &budget, cx))
            .collect();
        Self {
            rules: bands.rules,
            lanes,
            panels,
            text,
            timeline: bands.timeline,
        }
    }

    /// The pane of a panel, if the panel is on screen.
    pub fn panel(&self, wanted: Panel) -> Option<Rect> {
        self.panels
            .iter()
            .find(|(panel, _)| *panel == wanted)
            .map(|&(_, pane)| pane)
    }

    /// Whether several lanes stand in one row, each wide enough for a caption under it.
    pub fn has_caption_columns(&self) -> bool {
        let has_column = |lane: &LanePanes| {
            lane.pane.y == self.lanes[0].pane.y && lane.pane.width >= MIN_CAPTION_WIDTH
        };
        self.lanes.len() > 1 && self.lanes.iter().all(has_column)
    }
}

/// Gives the lane with this index its equal share of `area`.
fn place_lane(watch: &Watch, index: usize, area: Rect, budget: &Budget, cx: &Context) -> LanePanes {
    let plan = budget.plan;
    let width = area.width / plan.lanes_across;
    let height = area.height / plan.lanes_down;
    let column = index as u16 % plan.lanes_across;
    let row = index as u16 / plan.lanes_across;

    let mut pane = Rect::new(
        area.x + column * width,
        area.y + row * height,
        width,
        height,
    );
    let chart = cut_bottom(&mut pane, budget.chart_rows);
    let frontier = cut_bottom(&mut pane, budget.frontier_rows);
    let centre = lane_centre(watch, index);
    let camera = Camera::new(
        watch.space_view.grid(),
        plan.zoom,
        centre,
        chrome::inside(pane),
    );
    LanePanes {
        pane,
        camera,
        max_card_scale: CardScale::largest_for(cx.appearance),
        frontier,
        chart,
    }
}

/// The position in the middle of a lane. While paused, each lane shows the place that it took last.
/// Otherwise, and before and after a what-if, all the lanes show the same part of the space.
fn lane_centre(watch: &Watch, index: usize) -> Position {
    let shows_own_place = index != watch.lanes.focus()
        && !watch.shows_before_and_after()
        && !watch.transport.playing
        && watch.viewport.is_following()
        && watch.cursor().is_none();
    if shows_own_place
        && let Some(place) = watch.lanes[index].latest_place(watch.step())
        && let Some(position) = watch.position_of(place)
    {
        return position;
    }
    watch.viewport.current().centre
}
