//! Where everything goes while watching. The mouse and the drawing both ask here.
//!
//! ```text
//! header                                     header
//! ┌ maze ───────┐┌ frontier ┐┌ paths ──┐     ┌ search 1 ─────┐┌ search 2 ─────┐
//! │             ││          │└─────────┘     │               ││               │
//! │             ││          │┌ code ───┐     └───────────────┘└───────────────┘
//! └─────────────┘└──────────┘└─────────┘     chart            chart
//! legend                                     legend
//! words                                      words            words
//! timeline                                   timeline
//! footer                                     footer
//! ```
//!
//! The mazes get the largest zoom that the necessities leave room for: two rows of words or a note's three,
//! and the narrowest panels. Those never need more of a larger terminal, so it never gives a smaller maze.
//! What is left then goes to the [`EXTRAS`] in turn.

mod brief;
mod panels;
mod words;

use ratatui::layout::{Rect, Size};

use super::{View, Watch};
use crate::screen::app::camera::{Camera, Zoom};
use crate::screen::app::chrome::{self, cut_bottom, cut_left, cut_top};
use crate::screen::app::context::Context;
use crate::screen::app::viewport::Viewport;
pub use panels::Panel;
use panels::{Panels, Placement};
use words::WordRows;

/// What the screen has if there is room, the last to give way first.
const EXTRAS: [Extra; 10] = [
    Extra::Legend,
    Extra::WholeSentence,
    Extra::SentenceBesideNote,
    Extra::AirUnderLegend,
    Extra::UnwrappedCode,
    Extra::RulerColumns,
    Extra::RulerRow,
    Extra::RoomierPanels,
    Extra::WholeSentenceBesideNote,
    Extra::Chart,
];

/// These count as necessities where no saving would show the maze whole and cell for cell.
const COMFORTS: usize = 2;
/// From this far away, one more row makes little difference to an overview.
const FAR: u32 = 5;
/// Three for the numbers, and as many on the other side.
const RULER_COLUMNS: u16 = 6;
/// A body of fewer rows has none to spare for long rules.
const ROWS_TO_SPELL_RULES: u16 = 18;
/// The least, with a blank row under it.
const CHART: Size = Size::new(40, 3);

#[derive(Clone, Copy)]
enum Extra {
    Legend,
    WholeSentence,
    SentenceBesideNote,
    WholeSentenceBesideNote,
    AirUnderLegend,
    UnwrappedCode,
    /// Without these the rulers lie in the pane's border.
    RulerColumns,
    RulerRow,
    /// The panels at the size of their content, and those that nobody asked for.
    RoomierPanels,
    Chart,
}

pub struct LanePanes {
    pub pane: Rect,
    pub camera: Camera,
    /// The frontier's size over time.
    pub chart: Rect,
}

pub struct WatchLayout {
    pub lanes: Vec<LanePanes>,
    pub panels: Vec<(Panel, Rect)>,
    /// The legend and the words.
    pub words: Rect,
    /// Empty when the maze is shown alone.
    pub timeline: Rect,
    /// Under the header, for rules too long for their usual place.
    pub rules: Rect,
}

impl WatchLayout {
    pub fn panel(&self, wanted: Panel) -> Option<Rect> {
        self.panels
            .iter()
            .find(|(panel, _)| *panel == wanted)
            .map(|&(_, pane)| pane)
    }

    /// Whether each lane has a column of its own, wide enough for words under it.
    pub fn has_columns(&self) -> bool {
        self.lanes.len() > 1
            && self
                .lanes
                .iter()
                .all(|lane| is_column(lane.pane, self.lanes[0].pane))
    }
}

fn is_column(pane: Rect, first: Rect) -> bool {
    pane.y == first.y && pane.width >= words::NARROWEST_COLUMN
}

/// One way to share the room above the words between the mazes and the panels.
#[derive(Clone, Copy)]
struct Plan {
    placement: Placement,
    across: u16,
    down: u16,
    zoom: Zoom,
    /// What the panes of all the mazes take together, and what is left beside and below them.
    mazes: Size,
    spare: Size,
    is_whole: bool,
}

impl Plan {
    const fn lane_width(self) -> u16 {
        (self.mazes.width + self.spare.width) / self.across
    }
}

impl Watch {
    pub fn layout(&self, cx: &Context) -> WatchLayout {
        let [rules, mut body, timeline] = self.frame(cx);
        let (panels, mut rows) = (Panels::of(self), WordRows::of(self, body.width));
        let mut plan = self.best_plan(
            Size::new(body.width, body.height.saturating_sub(rows.total())),
            &panels,
            cx,
        );
        let mut extras = &EXTRAS[..];
        if !plan.is_whole || plan.zoom.scale() >= FAR {
            extras
                .split_off(..COMFORTS)
                .into_iter()
                .flatten()
                .for_each(|&extra| _ = rows.grant(extra, u16::MAX));
            let room = body
                .height
                .saturating_sub(rows.total())
                .max(body.height.min(chrome::SMALLEST.height - 5));
            rows.limit(body.height - room);
            plan = self.best_plan(Size::new(body.width, room), &panels, cx);
        }
        rows.fit_to(self.lanes.len() as u16, plan.across, plan.lane_width());

        let (mut side, mut chart_rows) = (panels.least(plan.placement), 0);
        let has_charts =
            self.is_comparing() && self.view != View::MazeAlone && plan.lane_width() >= CHART.width;
        for &extra in extras {
            let spare = &mut plan.spare;
            match extra {
                Extra::UnwrappedCode if plan.placement == Placement::Beside => {
                    let more = panels.asked_width().saturating_sub(side).min(spare.width);
                    (side, spare.width) = (side + more, spare.width - more);
                }
                // A graph has no rulers. It keeps off the border, and however small it is, has half of the screen.
                Extra::RulerColumns if self.figure.is_some() => {
                    let margin = (body.width / 2)
                        .saturating_sub(plan.mazes.width)
                        .max(2 * plan.across);
                    spare.width -= spare.width.min(margin);
                }
                Extra::RulerColumns => spare.width -= spare.width.min(RULER_COLUMNS * plan.across),
                Extra::RulerRow => _ = spend(&mut spare.height, plan.down),
                Extra::RoomierPanels if plan.placement == Placement::Beside => {
                    side += std::mem::take(&mut spare.width)
                }
                Extra::RoomierPanels => {
                    let wanted = panels
                        .rows_below(body.width)
                        .saturating_sub(side)
                        .min(spare.height);
                    (side, spare.height) = (side + wanted, spare.height - wanted);
                }
                Extra::Chart if has_charts => {
                    chart_rows = if spend(&mut spare.height, CHART.height * plan.down) {
                        CHART.height
                    } else {
                        0
                    };
                }
                Extra::UnwrappedCode | Extra::Chart => {}
                words => spare.height -= rows.grant(words, spare.height),
            }
        }
        let words = cut_bottom(&mut body, rows.total());
        let panels = panels.place(&mut body, plan.placement, side);
        WatchLayout {
            lanes: self.lanes_in(body, plan, chart_rows, cx),
            panels,
            words,
            timeline,
            rules,
        }
    }

    /// The rows for rules that the header cannot hold, the body, and the timeline.
    fn frame(&self, cx: &Context) -> [Rect; 3] {
        if self.view == View::MazeAlone {
            return [Rect::ZERO, cx.screen, Rect::ZERO];
        }
        let mut body = chrome::split(cx.screen)[1];
        let rows = if body.height < ROWS_TO_SPELL_RULES {
            0
        } else {
            self.long_rules(body.width).len() as u16
        };
        let (rules, timeline) = (cut_top(&mut body, rows), cut_bottom(&mut body, 1));
        [rules, body, timeline]
    }

    /// The plan that shows the mazes largest; of equals, that with the panels beside and the lanes in a row.
    fn best_plan(&self, room: Size, panels: &Panels<'_>, cx: &Context) -> Plan {
        let (count, subject) = (self.lanes.len() as u16, self.subject(cx));
        let plan = |placement, across: u16| {
            let (down, side) = (count.div_ceil(across), panels.least(placement));
            let rest = match placement {
                Placement::Beside => Size::new(room.width.saturating_sub(side), room.height),
                Placement::Below => Size::new(room.width, room.height.saturating_sub(side)),
            };
            let inside = Size::new(
                (rest.width / across).saturating_sub(2),
                (rest.height / down).saturating_sub(2),
            );
            let zoom = self.zoom_in(inside, cx);
            let whole = zoom.size_of(subject.grid);
            let shown = Size::new(
                whole.width.min(inside.width),
                whole.height.min(inside.height),
            );
            let mazes = Size::new((shown.width + 2) * across, (shown.height + 2) * down);
            let spare = Size::new(
                rest.width.saturating_sub(mazes.width),
                rest.height.saturating_sub(mazes.height),
            );
            (
                Plan {
                    placement,
                    across,
                    down,
                    zoom,
                    mazes,
                    spare,
                    is_whole: shown == whole,
                },
                shown,
            )
        };
        let merit = |&(plan, shown): &(Plan, Size)| {
            // Only a clear gain in what can be seen is worth moving the panels or the lanes for.
            let seen = (u32::from(shown.width) * u32::from(shown.height))
                .max(1)
                .ilog2();
            (
                plan.zoom.magnification(),
                plan.is_whole,
                seen,
                plan.lane_width() >= words::NARROWEST_COLUMN,
            )
        };
        let mut best = plan(Placement::Beside, count);
        for placement in [Placement::Beside, Placement::Below]
            .into_iter()
            .filter(|&at| panels.fit(at, room.width))
        {
            for across in [count, count.div_ceil(2), 1] {
                best = std::cmp::max_by_key(plan(placement, across), best, merit);
            }
        }
        best.0
    }

    fn lanes_in(&self, area: Rect, plan: Plan, chart_rows: u16, cx: &Context) -> Vec<LanePanes> {
        let (width, height) = (area.width / plan.across, area.height / plan.down);
        let lane = |index: u16| {
            let (column, row) = (index % plan.across, index / plan.across);
            let mut pane = Rect::new(
                area.x + column * width,
                area.y + row * height,
                width,
                height,
            );
            let chart = cut_bottom(&mut pane, chart_rows);
            let centre = self.viewport_of(index.into()).centre;
            LanePanes {
                pane,
                camera: Camera::new(
                    self.subject(cx).grid,
                    plan.zoom,
                    centre,
                    chrome::inside(pane),
                ),
                chart,
            }
        };
        (0..self.lanes.len() as u16).map(lane).collect()
    }

    /// Paused, each search shows its own latest place. Otherwise all show the same part of the maze.
    fn viewport_of(&self, lane: usize) -> Viewport {
        let is_free = lane != self.focus
            && !self.transport.playing
            && !self.holds_view
            && self.cursor().is_none();
        let latest = self.lanes[lane]
            .latest_place(self.step())
            .filter(|_| is_free);
        let latest = latest.and_then(|place| self.position_of(place));
        Viewport {
            centre: latest.unwrap_or(self.viewport.centre),
            ..self.viewport
        }
    }
}

/// Takes all of `cost` out of `spare`, or nothing.
fn spend(spare: &mut u16, cost: u16) -> bool {
    let can = *spare >= cost;
    *spare -= if can { cost } else { 0 };
    can
}

/// Takes up to `columns` off the right of `area`.
fn cut_right(area: &mut Rect, columns: u16) -> Rect {
    let kept = cut_left(area, area.width.saturating_sub(columns));
    std::mem::replace(area, kept)
}
