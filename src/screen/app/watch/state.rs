//! [`Watch`], the state of the home screen, and the questions that need several of its parts.
//!
//! Nothing here changes the state; the methods that do are in `update`.

use super::panels::frontier::FrontierPanel;
use super::panels::paths::{PathList, PathsPanel};
use super::panels::tree::{TreePanel, VisibleTree};
use super::parts::activity::Activity;
use super::parts::earlier_outcomes::EarlierOutcomes;
use super::parts::lane::Lane;
use super::parts::lane_set::LaneSet;
use super::parts::lesson::Lesson;
use super::parts::playback::Playback;
use super::parts::space_view::SpaceView;
use super::parts::viewport::FollowingViewport;
use super::parts::what_if::WhatIf;
use crate::model::maze::{Maze, Point, PointKind, Position};
use crate::present::diagram::Undrawable;
use crate::present::explain::{self, Beat};
use crate::present::scene::TourCells;
use crate::present::scene::{Overlay, Scene};
use crate::screen::app::transport::Transport;
use crate::screen::app::viewport::Drag;
use crate::screen::app::workspace::Snapshot;
use crate::screen::editor::PointId;
use crate::search::{Entry, Place, Problem, Rules, Run};

/// Above this many steps a second, a sentence is gone before it can be read.
const READING_SPEED: u32 = 1;

/// Which panels the user wants beside the lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelMode {
    /// The lists. The pseudocode joins them if there is room, or in the middle of a step.
    Default,
    WithCode,
    WithoutCode,
    /// Only the lanes and the text under them, with no header, legend or timeline.
    MazeAlone,
}

/// The home screen.
pub struct Watch {
    // What is searched.
    /// The revision of the workspace that the lanes search.
    pub snapshot: Snapshot,
    /// The changes that are being tried out, which the snapshot's graph has already.
    pub what_if: Option<WhatIf>,
    /// The index of the start being searched from.
    pub start: usize,
    pub lanes: LaneSet,
    pub(super) earlier_outcomes: EarlierOutcomes,
    /// Why the file on disk could not be loaded again after it changed.
    pub reload_error: Option<String>,

    // Which moment is shown.
    pub transport: Transport,
    pub playback: Playback,
    /// Playback stops at each step that adds, improves or takes one of these places.
    pub breakpoints: Vec<Place>,

    // How the lanes are drawn.
    pub space_view: SpaceView,
    pub(super) viewport: FollowingViewport,
    pub overlay: Overlay,
    /// Whether a cheaper path is drawn beside the path that was found.
    pub shows_best_path: bool,

    // The panels.
    pub panel_mode: PanelMode,
    /// Whether to show the search tree, once the user or a note has said. Until then the tree shows
    /// beside a graph if there is room.
    pub shows_tree: Option<bool>,
    pub(super) frontier_panel: FrontierPanel,
    pub paths_panel: PathsPanel,
    pub(super) tree_panel: TreePanel,

    // What the user is doing.
    pub activity: Activity,
    pub(super) drag: Option<Drag>,
}

impl Watch {
    pub fn problem(&self) -> &Problem {
        self.snapshot.document.problem()
    }

    /// The lane that has the focus.
    pub fn focused_lane(&self) -> &Lane {
        self.lanes.focused()
    }

    /// The run of the focused lane.
    pub fn run(&self) -> &Run {
        &self.focused_lane().run
    }

    /// The rules of each search on screen.
    pub fn search_rules(&self) -> Vec<Rules> {
        self.lanes.search_rules()
    }

    /// What a place is called, such as "cell" or "node".
    pub fn place_noun(&self) -> &'static str {
        self.focused_lane().rules().place_noun()
    }

    pub fn is_comparing(&self) -> bool {
        self.lanes.count() > 1
    }

    /// Whether the lanes are one search before and after a what-if.
    pub fn shows_before_and_after(&self) -> bool {
        self.lanes.original().is_some()
    }

    /// What the lane with this index is called.
    pub fn lane_title(&self, index: usize) -> String {
        let lane = &self.lanes[index];
        if lane.is_original {
            "Before".to_owned()
        } else if self.shows_before_and_after() {
            "After".to_owned()
        } else {
            lane.title()
        }
    }

    pub fn is_maze_alone(&self) -> bool {
        self.panel_mode == PanelMode::MazeAlone
    }

    /// Why the space cannot be drawn, so that each lane shows its search tree instead.
    pub fn undrawable(&self) -> Option<Undrawable> {
        self.space_view.undrawable()
    }

    /// The timeline on screen: the search's, or that of the path while it is played through.
    pub fn shown_transport(&self) -> &Transport {
        self.playback.path.as_ref().unwrap_or(&self.transport)
    }

    /// The moves of the longest path that a lane has found through a puzzle.
    pub(super) fn playable_moves(&self) -> Option<usize> {
        self.problem().puzzle()?;
        let ways = self.lanes.iter().filter_map(|lane| lane.run.way());
        ways.map(|way| way.moves()).max()
    }

    /// The states of the focused lane by their cells, if it searches a tour.
    pub(super) fn tour_cells(&self) -> Option<TourCells<'_>> {
        self.problem().puzzle()?.maze()?;
        let lane = self.focused_lane();
        Some(TourCells::of(
            Scene::at(&lane.run, self.step()),
            &lane.visits,
        ))
    }

    /// Where `place` lies under a camera, if it has a position.
    pub(super) fn position_of(&self, place: Place) -> Option<Position> {
        self.space_view.position_of(place, self.problem())
    }

    /// Whether the lanes are where the search tree shows, so that it has no panel.
    pub fn has_tree_in_lanes(&self) -> bool {
        match &self.space_view {
            SpaceView::Cells(_) => false,
            SpaceView::Nodes(cache) => cache.undrawable().is_some(),
            SpaceView::Cards(_) => true,
        }
    }

    /// The step on the timeline.
    pub fn step(&self) -> u32 {
        self.transport.step()
    }

    /// The step of the focused lane, which may have finished before the others.
    pub fn lane_step(&self) -> u32 {
        self.step().min(self.run().steps())
    }

    /// The focused lane's line of pseudocode, in the middle of a step.
    pub fn beat(&self) -> Option<Beat> {
        self.playback.beat(self.run(), self.step())
    }

    /// Whether the search plays too fast for a sentence on each step.
    pub fn is_too_fast_to_read(&self) -> bool {
        self.transport.plays_faster_than(READING_SPEED)
    }

    /// Whether the search plays too fast for the eye to follow single steps.
    pub fn is_too_fast_to_follow(&self) -> bool {
        self.transport
            .plays_faster_than(Scene::MAX_FOLLOWABLE_SPEED)
    }

    /// Whether playback goes on to another start when this start's search has ended.
    pub(super) fn has_next_start(&self) -> bool {
        self.start + 1 < self.problem().start_count()
            && self.lanes.answer().is_none()
            && !self.focused_lane().is_cancelled()
    }

    /// The steps at which playback stops for a note or a breakpoint, in no order.
    pub fn stops(&self) -> impl Iterator<Item = u32> {
        let breakpoint_steps = self.lanes.iter().flat_map(|lane| {
            let places = self.breakpoints.iter();
            places.flat_map(|&place| explain::event_steps(&lane.run, place))
        });
        self.lesson().note_steps().chain(breakpoint_steps)
    }

    pub(super) fn lesson(&self) -> Lesson<'_> {
        Lesson {
            snapshot: &self.snapshot,
            lanes: &self.lanes,
            start: self.start,
            last_step: self.transport.length.known_steps(),
        }
    }

    /// Whether the lanes run the searches that a lesson's notes describe.
    pub fn is_in_lesson(&self) -> bool {
        self.lesson().is_running()
    }

    /// The place under the inspector's or the quiz's cursor.
    pub fn cursor(&self) -> Option<Place> {
        self.activity.cursor()
    }

    /// The place that the view follows: the cursor's, or else the last one taken, or else the start.
    pub fn point_of_interest(&self) -> Place {
        self.cursor()
            .or(self.played_state())
            .or(self.focused_lane().latest_place(self.step()))
            .unwrap_or(self.run().start().place())
    }

    /// The state that the focused lane's path has reached, while it is played through.
    fn played_state(&self) -> Option<Place> {
        let moves = self.playback.path.as_ref()?.step() as usize;
        let states = Scene::at(self.run(), self.step()).found_states()?;
        states.get(moves).or(states.last()).copied()
    }

    /// The search in one lane at the moment on screen. `beat` applies only to the focused lane.
    pub fn scene<'a>(&'a self, lane: usize, beat: Option<&'a Beat>) -> Scene<'a> {
        let mut scene = Scene::at(&self.lanes[lane].run, self.step());
        scene.shows_next = !self.activity.is_quiz();
        scene.played_moves = self.playback.path.as_ref().map(|path| path.step() as usize);
        if let Some(beat) = beat
            && lane == self.lanes.focus()
        {
            scene.pending = &beat.pending;
            scene.is_before_pruning = beat.is_before_pruning;
            scene.looked_at = beat.looking_at;
            scene.neighbours_done = Some(beat.neighbours_done);
        }
        scene
    }

    /// The entries that `rows` rows of the frontier panel show.
    pub fn visible_frontier(&self, rows: usize) -> Vec<Entry<Place>> {
        let beat = self.beat();
        let scene = self.scene(self.lanes.focus(), beat.as_ref());
        self.frontier_panel
            .visible_entries(scene, &self.activity, rows)
    }

    /// A lane's search tree, and the part of it that `rows` rows show.
    pub fn visible_tree(&self, lane: usize, rows: usize) -> VisibleTree {
        let beat = self.beat();
        self.tree_panel
            .visible_tree(self.scene(lane, beat.as_ref()), rows)
    }

    /// The entries that the quiz lets the user choose from.
    #[cfg(test)]
    pub fn quiz_candidates(&self) -> Vec<Entry<Place>> {
        super::parts::quiz::candidates(self.run(), self.step())
    }

    pub fn path_list(&self) -> PathList<'_> {
        let current_outcome = if self.playback.is_mid_step() {
            None
        } else {
            self.run().outcome_at(self.step())
        };
        PathList {
            problem: self.problem(),
            earlier: &self.earlier_outcomes,
            current_start: self.start,
            current_outcome,
            final_way: self.run().way(),
        }
    }

    /// A line for each start that has been solved, for the shell or the clipboard.
    pub fn paths_summary(&self) -> String {
        self.path_list().summary()
    }

    /// The cell of the workspace's maze that `place` is, or that it stands for as a junction.
    pub fn cell_of(&self, place: Place) -> Option<Position> {
        match self.problem() {
            Problem::Maze(_) => place.as_cell(),
            Problem::Graph(graph) if self.snapshot.has_maze => {
                let [x, y] = graph.position(place.as_node()?)?;
                Some(Position::new(x as u32, y as u32))
            }
            Problem::Graph(_) | Problem::Puzzle(_) => None,
        }
    }

    /// The point of the workspace's `maze` that moves when the user places a point at `at`: the
    /// current start, or the nearest end.
    pub fn point_to_move(&self, kind: PointKind, at: Position, maze: &Maze) -> PointId {
        let index = match kind {
            PointKind::Start => self.start_index_in(maze),
            PointKind::End => nearest_point(maze.ends(), at),
        };
        PointId { kind, index }
    }

    /// The index of the current start among the starts of the workspace's `maze`.
    fn start_index_in(&self, maze: &Maze) -> usize {
        match self.problem() {
            Problem::Maze(_) | Problem::Puzzle(_) => self.start,
            // The graph of junctions has its starts in another order.
            Problem::Graph(_) => match self.cell_of(self.run().start().place()) {
                Some(cell) => nearest_point(maze.starts(), cell),
                None => self.start,
            },
        }
    }
}

/// The index of the point nearest to `at`, by Manhattan distance.
fn nearest_point(points: &[Point], at: Position) -> usize {
    let distance = |point: &Point| point.at.x.abs_diff(at.x) + point.at.y.abs_diff(at.y);
    (0..points.len())
        .min_by_key(|&index| distance(&points[index]))
        .unwrap_or(0)
}
