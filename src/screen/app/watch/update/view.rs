//! Changing what is looked at: the viewport, the cursor, the panels' scrolling and the settings
//! that a lesson's note asks for.

use crate::files::document::{NotePanel, NoteZoom};
use crate::model::graph::NodeId;
use crate::model::maze::{Direction, Position};
use crate::present::scene::Overlay;
use crate::screen::app::camera::{Camera, Zoom};
use crate::screen::app::chrome;
use crate::screen::app::context::Context;
use crate::screen::app::keys::Action;
use crate::screen::app::viewport::moved_cursor;
use crate::screen::app::watch::layout::{Panel, WatchLayout, drawing_request, lane_cards};
use crate::screen::app::watch::panels::list_pane::list_rows;
use crate::screen::app::watch::parts::activity::Activity;
use crate::screen::app::watch::parts::inspector::Inspector;
use crate::screen::app::watch::parts::space_view::SpaceView;
use crate::screen::app::watch::state::{PanelMode, Watch};
use crate::screen::app::widgets::wrap_index;
use crate::search::Place;

impl Watch {
    /// Where everything is on the screen.
    pub fn layout(&self, cx: &Context) -> WatchLayout {
        WatchLayout::of(self, cx)
    }

    fn focused_camera(&self, cx: &Context) -> Camera {
        self.layout(cx).lanes[self.lanes.focus()].camera
    }

    /// Brings the point of interest into view, unless the user has panned away.
    pub fn follow_point_of_interest(&mut self, cx: &Context) {
        if self.viewport.is_following()
            && let Some(target) = self.position_of(self.point_of_interest())
        {
            let camera = self.focused_camera(cx);
            self.viewport.follow(camera, target);
        }
    }

    /// Zooms, fits or pans, as `action` says. Zooming closes in on `target`.
    pub(super) fn move_viewport(&mut self, action: Action, target: Position, cx: &mut Context) {
        let camera = self.focused_camera(cx);
        self.viewport
            .act(action, &self.space_view, camera, target, cx);
    }

    /// Keeps a graph's drawing suited to the room that it has. Any event may change that room.
    pub fn update_drawing(&mut self, cx: &mut Context) {
        let request = match &self.space_view {
            SpaceView::Cells(_) | SpaceView::Cards(_) => return,
            SpaceView::Nodes(cache) => drawing_request(self, cache.node_count(), cx),
        };
        if let SpaceView::Nodes(cache) = &mut self.space_view
            && cache.update(request, cx)
        {
            self.viewport.clear_zoom();
            self.follow_point_of_interest(cx);
        }
    }

    /// Shades the lanes by `overlay` if they can be, and otherwise in the default way.
    pub(super) fn shade_if_possible(&mut self, overlay: Overlay) {
        self.overlay = if self.lanes.can_shade(overlay) {
            overlay
        } else {
            Overlay::Recency
        };
    }

    /// Opens the inspector on `place`.
    pub(super) fn inspect(&mut self, place: Place, cx: &mut Context) {
        self.activity = Activity::Inspect(Inspector::new(place, self.run(), cx));
    }

    /// Has an open inspector measure again, as the focused lane's moves may have changed.
    pub(super) fn refresh_inspector(&mut self, cx: &mut Context) {
        if let Some(inspector) = self.activity.inspector() {
            self.inspect(inspector.place, cx);
        }
    }

    /// Puts the quiz's cursor on `place`. Outside a quiz, inspects `place`.
    pub(super) fn put_cursor_on(&mut self, place: Place, cx: &mut Context) {
        match &mut self.activity {
            Activity::Quiz(quiz) => quiz.cursor = place,
            Activity::Playback | Activity::Inspect(_) | Activity::WhatIf(_) => {
                self.inspect(place, cx);
            }
        }
    }

    /// Moves the cursor as an arrow key does.
    pub(super) fn move_cursor(&mut self, direction: Direction, cx: &mut Context) {
        let from = self.point_of_interest();
        let to = self.place_towards(from, direction, cx);
        self.put_cursor_on(to.unwrap_or(from), cx);
    }

    /// Moves the cursor to the next place in the frontier, or the previous if `sign` is negative.
    pub(super) fn move_cursor_in_frontier(&mut self, sign: i32, cx: &mut Context) {
        let from = self.point_of_interest();
        let to = self.next_in_frontier(from, sign);
        self.put_cursor_on(to.unwrap_or(from), cx);
    }

    fn next_in_frontier(&self, from: Place, sign: i32) -> Option<Place> {
        self.activity
            .next_in_frontier(self.run(), self.step(), from, sign)
    }

    fn place_towards(&self, from: Place, direction: Direction, cx: &Context) -> Option<Place> {
        match &self.space_view {
            SpaceView::Cards(_) => {
                let focus = self.lanes.focus();
                let cards = lane_cards(self, focus, &self.layout(cx).lanes[focus]);
                let on_screen = cards.place_towards(from, direction);
                if on_screen.is_none() && self.activity.is_quiz() {
                    return self.frontier_place_towards(from, direction);
                }
                on_screen.or(cards.first_unless_shown(from))
            }
            SpaceView::Cells(_) if self.problem().puzzle().is_some() => {
                self.tour_state_towards(from, direction)
            }
            SpaceView::Cells(grid) => {
                let cell = moved_cursor(from.as_cell()?, direction, self.focused_camera(cx), grid);
                Some(cell.into())
            }
            SpaceView::Nodes(cache) => match cache.drawing() {
                Some(drawing) => drawing
                    .node_towards(from.as_node()?, direction)
                    .map(Place::from),
                None => self.undrawn_node_towards(from, direction, cache.node_count()),
            },
        }
    }

    /// The next place in the frontier for right and down, and the previous for left and up.
    fn frontier_place_towards(&self, from: Place, direction: Direction) -> Option<Place> {
        let (across, down) = direction.delta();
        self.next_in_frontier(from, across + down)
    }

    /// A state that the search has met in the next cell, if possible one with the same ends left.
    fn tour_state_towards(&self, from: Place, direction: Direction) -> Option<Place> {
        if self.activity.is_quiz() {
            return self.frontier_place_towards(from, direction);
        }
        let puzzle = self.problem().puzzle()?;
        let state = puzzle.tour_state(from)?;
        let cells = self.tour_cells()?;
        let has_other_ends = |&place: &Place| {
            puzzle
                .tour_state(place)
                .is_none_or(|other| other.ends_left != state.ends_left)
        };
        cells
            .states_at(state.at.step(direction)?)
            .min_by_key(has_other_ends)
    }

    /// With no drawing, up and down go through the frontier. Left and right go through all the
    /// nodes by name, except in a quiz.
    fn undrawn_node_towards(
        &self,
        from: Place,
        direction: Direction,
        node_count: usize,
    ) -> Option<Place> {
        let (across, down) = direction.delta();
        if across == 0 {
            self.next_in_frontier(from, down)
        } else if self.activity.is_quiz() {
            self.next_in_frontier(from, across)
        } else {
            let index = wrap_index(from.as_node()?.index(), across, node_count);
            Some(NodeId(index as u32).into())
        }
    }

    pub(super) fn scroll_frontier(&mut self, distance: i32, cx: &Context) {
        let rows = self.layout(cx).panel(Panel::Frontier).map_or(0, list_rows);
        let entry_count = self.run().frontier_len(self.step());
        self.frontier_panel.scroll_by(distance, entry_count, rows);
    }

    pub(super) fn scroll_paths(&mut self, distance: i32, cx: &Context) {
        if let Some(pane) = self.layout(cx).panel(Panel::Paths) {
            let size = chrome::text_area(pane).as_size();
            self.paths_panel = self
                .paths_panel
                .scrolled_by(distance, self.path_list(), size);
        }
    }

    /// Scrolls the search tree, which is listed in `rows` rows of its panel or of a lane.
    pub(super) fn scroll_tree(&mut self, distance: i32, rows: usize) {
        let visible = self.visible_tree(self.lanes.focus(), rows);
        self.tree_panel.scroll_by(distance, &visible);
    }

    /// Scrolls every list on the screen.
    pub(super) fn scroll_lists(&mut self, distance: i32, cx: &Context) {
        self.scroll_frontier(distance, cx);
        self.scroll_paths(distance, cx);
        let layout = self.layout(cx);
        if let Some(pane) = layout.panel(Panel::Tree) {
            self.scroll_tree(distance, list_rows(pane));
        } else if self.undrawable().is_some() {
            self.scroll_tree(distance, list_rows(layout.lanes[0].pane));
        }
    }

    /// Sets the view as the lesson asks, if a note shows at this step.
    pub(super) fn apply_note_view(&mut self, cx: &mut Context) {
        if self.activity.is_quiz() {
            return;
        }
        let Some(view) = self.lesson().view_at(self.step()) else {
            return;
        };
        if let Some(zoom) = view.zoom {
            self.apply_note_zoom(zoom);
        }
        if let Some(shading) = view.shading {
            self.shade_if_possible(Overlay::from(shading));
        }
        if let Some(panel) = view.panel {
            self.apply_note_panel(panel, view.place, cx);
        }
    }

    fn apply_note_zoom(&mut self, zoom: NoteZoom) {
        match self.space_view {
            SpaceView::Cells(_) => match zoom {
                NoteZoom::Fit => self.viewport.clear_zoom(),
                NoteZoom::Blocks => self.viewport.set_zoom(Zoom::Blocks(2)),
                NoteZoom::Numbers => self.viewport.set_zoom(Zoom::Numbers),
            },
            // A note's zooms are ways to draw cells.
            SpaceView::Nodes(_) | SpaceView::Cards(_) => {}
        }
    }

    /// `noted_place` is the place that the note is about, which the inspector opens on.
    fn apply_note_panel(&mut self, panel: NotePanel, noted_place: Option<Place>, cx: &mut Context) {
        self.activity = Activity::Playback;
        self.panel_mode = PanelMode::Default;
        self.shows_tree = None;
        match panel {
            NotePanel::Lists => {}
            NotePanel::Tree => self.shows_tree = Some(true),
            NotePanel::Pseudocode => self.panel_mode = PanelMode::WithCode,
            NotePanel::None => self.panel_mode = PanelMode::MazeAlone,
            NotePanel::Inspector => {
                self.inspect(noted_place.unwrap_or(self.point_of_interest()), cx);
            }
        }
    }
}
