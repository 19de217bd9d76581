//! The mouse while watching: pick a place, drag the timeline, pan, zoom and scroll.

use ratatui::layout::{Position as Spot, Rect};

use super::{Activity, Panel, Watch};
use crate::screen::app::chrome;
use crate::screen::app::context::Context;
use crate::screen::app::event::{Gesture, Mouse};
use crate::screen::app::keys::Action;
use crate::screen::app::viewport::Drag;
use crate::search::{Entry, Place};

impl Watch {
    pub fn mouse(&mut self, Mouse { gesture, spot }: Mouse, cx: &mut Context) {
        let layout = self.layout(cx);
        let track = chrome::track(layout.timeline, self.transport.extent.known());
        let over = |pane: Option<Rect>| pane.filter(|pane| pane.contains(spot));
        let lane = layout
            .lanes
            .iter()
            .enumerate()
            .find(|(_, lane)| lane.pane.contains(spot));
        let tree = match lane {
            Some((index, lane)) => self.undrawable().map(|_| (index, lane.pane)),
            None => over(layout.panel(Panel::Tree)).map(|pane| (self.focus, pane)),
        };
        match (gesture, self.drag, tree) {
            (Gesture::Scroll(sign), _, Some((_, pane))) => {
                self.scroll_tree(3 * sign, list_rows(pane))
            }
            (Gesture::Press(_), _, Some((lane, pane))) => {
                let (tree, mut rows) = self.listed_tree(lane, list_rows(pane));
                self.drag = None;
                self.focus_on(lane, cx);
                if let Some(index) = row_at(pane, spot).and_then(|row| rows.nth(row)) {
                    self.pick(tree.branches[index].entry.place, cx);
                }
            }
            (Gesture::Scroll(sign), _, _) => match lane {
                Some((_, lane)) => {
                    self.change_view(Action::Zoom(-sign), lane.camera.nearest_cell(spot), cx)
                }
                None if over(layout.panel(Panel::Frontier)).is_some() => {
                    self.scroll_frontier(3 * sign, cx)
                }
                None if over(layout.panel(Panel::Paths)).is_some() => {
                    self.scroll_paths(3 * sign, cx)
                }
                None => {}
            },
            (Gesture::Press(_), _, _) => {
                self.drag = lane.map(|(_, lane)| Drag::Maze {
                    from: spot,
                    camera: lane.camera,
                });
                if let Some((index, _)) = lane {
                    self.focus_on(index, cx);
                } else if track.contains(spot) && !matches!(self.activity, Activity::Quiz(_)) {
                    self.drag = Some(Drag::Timeline);
                    self.scrub(track, spot, cx);
                } else if let Some(pane) = over(layout.panel(Panel::Frontier))
                    && let Some(row) = row_at(pane, spot)
                    && let Some(entry) = self.listed_frontier(list_rows(pane)).get(row)
                {
                    self.pick(entry.place, cx);
                }
            }
            (Gesture::Drag, Some(Drag::Timeline), _) => self.scrub(track, spot, cx),
            (Gesture::Drag, Some(Drag::Maze { from, camera }), _) => {
                self.viewport.drag(camera, from, spot);
                self.holds_view = true;
            }
            (Gesture::Release, Some(Drag::Maze { from, camera }), _) if from == spot => {
                self.drag = None;
                if let Some(place) = camera
                    .cell_at(spot)
                    .and_then(|at| self.place_at(at, camera))
                {
                    self.pick(place, cx);
                }
            }
            (Gesture::Release, _, _) => self.drag = None,
            (Gesture::Drag, None, _) => {}
        }
    }

    /// The `rows` entries that the frontier pane shows.
    pub fn listed_frontier(&self, rows: usize) -> Vec<Entry> {
        let entries = match self.activity {
            Activity::Quiz(_) => self.candidates(),
            _ => {
                let pending = self.beat().map(|beat| beat.pending).unwrap_or_default();
                self.run()
                    .frontier_during(self.lane_step(), &pending, self.frontier_scroll + rows)
            }
        };
        let cursor_row = entries
            .iter()
            .position(|entry| Some(entry.place) == self.cursor())
            .unwrap_or(0);
        let first = self
            .frontier_scroll
            .min(entries.len().saturating_sub(rows))
            .max((cursor_row + 1).saturating_sub(rows));
        entries.into_iter().skip(first).take(rows).collect()
    }

    fn scrub(&mut self, track: Rect, spot: Spot, cx: &Context) {
        self.transport.scrub(track, spot.x);
        (self.beat, self.finale) = (None, None);
        self.follow(cx);
    }

    fn pick(&mut self, at: Place, cx: &mut Context) {
        self.transport.pause_at(self.step());
        self.finale = None;
        self.point_at(at, cx);
        self.answer_quiz();
    }
}

/// The rows of a list in `pane`, under its heading.
pub fn list_rows(pane: Rect) -> usize {
    pane.height.saturating_sub(3).into()
}

fn row_at(pane: Rect, spot: Spot) -> Option<usize> {
    spot.y.checked_sub(pane.y + 2).map(usize::from)
}
