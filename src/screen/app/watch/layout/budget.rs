//! Handing out the room that the lanes leave to a list of extras, the most valuable first.

use ratatui::layout::Size;

use super::panel::{BORDER, Panel};
use super::panel_set::{PanelPlacement, PanelSet};
use super::plan::LanePlan;
use super::text_rows::{TextExtra, TextRows};
use crate::screen::app::chrome;
use crate::screen::app::context::Context;
use crate::screen::app::watch::panels::frontier;
use crate::screen::app::watch::parts::space_view::SpaceView;
use crate::screen::app::watch::state::Watch;

/// The smallest chart, with a blank row under it.
const CHART_SIZE: Size = Size::new(40, 3);
/// The rows, with its border, from which a table of the frontier under a lane is worth showing.
pub const LANE_FRONTIER_ROWS: u16 = 7;
/// Such a table has no more rows than this inside its border.
const MAX_LANE_FRONTIER_ROWS: u16 = 9;
/// Three columns for a ruler's numbers, and as many on the other side of the maze.
const RULER_COLUMNS: u16 = 6;
/// A blank column on each side of a graph's drawing.
pub const DRAWING_MARGIN: u16 = 2;
/// At this scale and beyond, one more row makes little difference to the view of a maze.
const OVERVIEW_SCALE: u32 = 5;
/// The rows that the lanes keep, however much text there is. The smallest screen has this many
/// besides its header, timeline, footer and two rows of text.
const MIN_LANE_ROWS: u16 = chrome::MIN_SCREEN_SIZE.height - 5;

/// The first extras to be granted. They even come before the lanes where no saving would show the
/// maze whole and in detail.
const FIRST_EXTRAS: [TextExtra; 2] = [TextExtra::Legend, TextExtra::WholeSentence];

/// The other extras, in the order in which they are granted.
const LATER_EXTRAS: [Extra; 9] = [
    Extra::LaneFrontiers,
    Extra::Text(TextExtra::SentenceBesideNote),
    Extra::Text(TextExtra::GapUnderLegend),
    Extra::UnwrappedPanels,
    Extra::SideMargins,
    Extra::RulerRow,
    Extra::RoomierPanels,
    Extra::Text(TextExtra::WholeSentenceBesideNote),
    Extra::Charts,
];

/// Something that the screen has only if there is room to spare.
#[derive(Clone, Copy)]
enum Extra {
    Text(TextExtra),
    /// The full width for the pseudocode or the tree, if the user asked for that panel.
    UnwrappedPanels,
    /// Columns beside each maze or drawing. Without them a maze's ruler lies in the pane's border.
    SideMargins,
    /// A row above each maze. Without it the ruler lies in the pane's border.
    RulerRow,
    /// Panels at the size of their contents, and the panels that nobody asked for.
    RoomierPanels,
    /// The frontier under each of several graphs: a table, or failing that one row.
    LaneFrontiers,
    Charts,
}

/// How the body of the screen is shared between the lanes, the text, the panels and the charts.
pub struct Budget {
    pub plan: LanePlan,
    pub text_rows: TextRows,
    /// The columns for panels beside the lanes, or the rows for panels below them.
    pub panel_thickness: u16,
    /// The rows of the frontier under each lane.
    pub frontier_rows: u16,
    /// The rows of the chart under each lane.
    pub chart_rows: u16,
    /// The columns and rows that have not been handed out.
    spare: Size,
}

impl Budget {
    /// Shares out a body of this size.
    pub fn share_out(watch: &Watch, panels: &PanelSet<'_>, body: Size, cx: &Context) -> Self {
        let plan_for = |rows| LanePlan::best(watch, panels, Size::new(body.width, rows), cx);
        let mut text_rows = TextRows::of(watch, body.width);
        let mut plan = plan_for(body.height.saturating_sub(text_rows.total()));

        let text_comes_first = !plan.shows_whole_space || plan.zoom.scale() >= OVERVIEW_SCALE;
        if text_comes_first {
            for extra in FIRST_EXTRAS {
                text_rows.grant_in_full(extra);
            }
            let min_lane_rows = body.height.min(MIN_LANE_ROWS);
            let lane_rows = body
                .height
                .saturating_sub(text_rows.total())
                .max(min_lane_rows);
            text_rows.limit_to(body.height - lane_rows);
            plan = plan_for(lane_rows);
        }
        text_rows.fit_to_lanes(
            watch.lanes.count() as u16,
            plan.lanes_across,
            plan.lane_width(),
        );

        let mut budget = Self {
            plan,
            text_rows,
            panel_thickness: panels.min_thickness(plan.placement),
            frontier_rows: 0,
            chart_rows: 0,
            spare: plan.spare,
        };
        if !text_comes_first {
            for extra in FIRST_EXTRAS {
                budget.grant(Extra::Text(extra), watch, panels, body.width);
            }
        }
        for extra in LATER_EXTRAS {
            budget.grant(extra, watch, panels, body.width);
        }
        budget
    }

    /// Gives `extra` as much of the spare room as it can use.
    fn grant(&mut self, extra: Extra, watch: &Watch, panels: &PanelSet<'_>, body_width: u16) {
        let plan = self.plan;
        match (extra, plan.placement) {
            (Extra::Text(extra), _) => {
                self.spare.height -= self.text_rows.grant(extra, self.spare.height);
            }
            (Extra::UnwrappedPanels, PanelPlacement::Beside) => {
                let wanted = panels
                    .unwrapped_width()
                    .saturating_sub(self.panel_thickness);
                self.panel_thickness += take_up_to(&mut self.spare.width, wanted);
            }
            (Extra::UnwrappedPanels, PanelPlacement::Below) => {}
            (Extra::SideMargins, _) => {
                let wanted = side_margins(watch, panels, plan, body_width);
                take_up_to(&mut self.spare.width, wanted);
            }
            (Extra::RulerRow, _) => {
                if self.spare.height >= plan.lanes_down {
                    self.spare.height -= plan.lanes_down;
                }
            }
            (Extra::RoomierPanels, PanelPlacement::Beside) => {
                self.panel_thickness += self.spare.width;
                self.spare.width = 0;
            }
            (Extra::RoomierPanels, PanelPlacement::Below) => {
                let wanted = panels
                    .rows_below(body_width)
                    .saturating_sub(self.panel_thickness);
                self.panel_thickness += take_up_to(&mut self.spare.height, wanted);
            }
            (Extra::LaneFrontiers, _) => {
                let spare = self.spare.height / plan.lanes_down;
                self.frontier_rows = lane_frontier_rows(watch, panels, plan, spare);
                self.spare.height -= self.frontier_rows * plan.lanes_down;
            }
            (Extra::Charts, _) => {
                let rows = CHART_SIZE.height * plan.lanes_down;
                let fits = plan.lane_width() >= CHART_SIZE.width && self.spare.height >= rows;
                if fits && watch.is_comparing() && !watch.is_maze_alone() {
                    self.spare.height -= rows;
                    self.chart_rows = CHART_SIZE.height;
                }
            }
        }
    }
}

/// Whether each lane shows its own frontier if there is room. A maze's is plain from its cells.
pub fn wants_lane_frontiers(watch: &Watch, panels: &PanelSet<'_>) -> bool {
    watch.problem().graph().is_some()
        && watch.is_comparing()
        && !watch.is_maze_alone()
        && panels.necessary.is_empty()
}

/// The rows of the frontier under each lane, when each lane has `spare` rows.
fn lane_frontier_rows(watch: &Watch, panels: &PanelSet<'_>, plan: LanePlan, spare: u16) -> u16 {
    if !wants_lane_frontiers(watch, panels) {
        return 0;
    }
    let needed = watch.lanes.iter().map(frontier::preferred_rows);
    let listed = needed
        .map(|rows| rows.unwrap_or(usize::MAX))
        .max()
        .unwrap_or(0);
    let wanted = listed.min(MAX_LANE_FRONTIER_ROWS.into()) as u16 + BORDER;
    let is_wide_enough = plan.lane_width() >= Panel::Frontier.min_size().width;
    if is_wide_enough && spare >= wanted.min(LANE_FRONTIER_ROWS) {
        wanted.min(spare)
    } else {
        spare.min(1)
    }
}

/// The columns that a row of lanes would like beside its mazes or drawings.
fn side_margins(watch: &Watch, panels: &PanelSet<'_>, plan: LanePlan, body_width: u16) -> u16 {
    match watch.space_view {
        // Cards grow with their room, so the panels get no more than they need to be read.
        SpaceView::Cards(_) => {
            body_width.saturating_sub(panels.readable_width(body_width) + plan.lanes_size.width)
        }
        SpaceView::Cells(_) => RULER_COLUMNS * plan.lanes_across,
        // However small a graph is, its lanes keep half of the screen.
        SpaceView::Nodes(_) => {
            let short_of_half = (body_width / 2).saturating_sub(plan.lanes_size.width);
            short_of_half.max(DRAWING_MARGIN * plan.lanes_across)
        }
    }
}

/// Takes as much of `wanted` out of `spare` as there is, and returns the amount taken.
fn take_up_to(spare: &mut u16, wanted: u16) -> u16 {
    let taken = wanted.min(*spare);
    *spare -= taken;
    taken
}
