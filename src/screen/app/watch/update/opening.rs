//! Putting a document on the watch screen, and following the document as it changes.

use std::mem::discriminant;

use crate::present::scene::Overlay;
use crate::screen::app::context::Context;
use crate::screen::app::transport::{TimelineLength, Transport};
use crate::screen::app::watch::panels::frontier::FrontierPanel;
use crate::screen::app::watch::panels::paths::PathsPanel;
use crate::screen::app::watch::panels::tree::TreePanel;
use crate::screen::app::watch::parts::activity::Activity;
use crate::screen::app::watch::parts::answer::MarkedAnswer;
use crate::screen::app::watch::parts::earlier_outcomes::EarlierOutcomes;
use crate::screen::app::watch::parts::lane_rules::{self, RequestedSearches};
use crate::screen::app::watch::parts::lane_set::LaneSet;
use crate::screen::app::watch::parts::playback::Playback;
use crate::screen::app::watch::parts::space_view::SpaceView;
use crate::screen::app::watch::parts::viewport::FollowingViewport;
use crate::screen::app::watch::state::{PanelMode, Watch};
use crate::screen::app::workspace::Snapshot;
use crate::search::{Options, Place, Problem, Rules};
use crate::support::text::sentence_case;

/// No more of the reader's remarks than this are shown on opening.
const MAX_REMARKS: usize = 3;

/// How the watch screen opens.
#[derive(Clone, Debug, Default)]
pub struct WatchSetup {
    /// The searches to run. If there are none, the document's own are run.
    pub rules: Vec<Rules>,
    /// The index of the start to search from.
    pub start: usize,
    /// The step at which to open, paused. Without one, a graph waits at step 0 and a maze plays.
    pub step: Option<u32>,
    /// In steps a second. Without one, the speed suits the length of the search.
    pub speed: Option<u32>,
    /// A student's work to show beside the search.
    pub answer: Option<MarkedAnswer>,
}

impl Watch {
    /// Opens the screen on `snapshot`. `remarks` say what was guessed in reading the file, and
    /// `defaults` fill in the options that the document leaves open.
    pub fn new(
        snapshot: Snapshot,
        remarks: &[String],
        setup: WatchSetup,
        defaults: Options,
        cx: &mut Context,
    ) -> Self {
        let document = &snapshot.document;
        let mut requested = RequestedSearches::on_opening(document, setup.rules, defaults);
        let search_note = match &mut requested {
            Ok(requested) => requested.note.take(),
            Err(_) => None,
        };
        let wanted = requested.map(|requested| requested.rules);
        let rules = lane_rules::runnable_or_default(wanted, document.problem(), cx);
        let focus = lane_rules::main_lane(document, &rules);
        let start = match &setup.answer {
            Some(answer) => answer.mark.start,
            None => setup.start,
        };
        show_opening_message(&snapshot, remarks, &rules, search_note, cx);

        let mut watch = Self::without_lanes(snapshot, start, setup.speed);
        watch.restart(start, &rules, focus, cx);
        if let Some(answer) = setup.answer {
            watch
                .lanes
                .push_answer(answer, watch.snapshot.document.problem(), rules[0]);
            watch.update_timeline();
        }
        match setup.step {
            Some(step) => watch.transport.pause_at(step),
            // A graph's few steps are a question for the class, which playing would give away.
            None if watch.problem().graph().is_some() => watch.transport.pause_at(0),
            None => watch.autoplay(),
        }
        watch.apply_note_view(cx);
        if !watch.snapshot.missing_points.is_empty() {
            // The user picks the missing start or end with the inspector's cursor.
            watch.transport.pause_at(0);
            watch.inspect(watch.point_of_interest(), cx);
        }
        watch.update_drawing(cx);
        watch.follow_point_of_interest(cx);
        watch
    }

    fn without_lanes(snapshot: Snapshot, start: usize, chosen_speed: Option<u32>) -> Self {
        Self {
            space_view: SpaceView::of(snapshot.document.problem()),
            snapshot,
            what_if: None,
            start,
            lanes: LaneSet::default(),
            earlier_outcomes: EarlierOutcomes::default(),
            reload_error: None,
            transport: Transport::new(TimelineLength::Growing(0), chosen_speed.unwrap_or(1)),
            playback: Playback::new(chosen_speed),
            breakpoints: Vec::new(),
            viewport: FollowingViewport::default(),
            overlay: Overlay::Recency,
            shows_best_path: false,
            panel_mode: PanelMode::Default,
            shows_tree: None,
            frontier_panel: FrontierPanel::default(),
            paths_panel: PathsPanel::default(),
            tree_panel: TreePanel::default(),
            activity: Activity::Playback,
            drag: None,
        }
    }

    /// Shows another revision of the same document, and keeps the start, the step, the view and
    /// the searches. `chosen` replaces the focused search.
    pub fn show_revision(
        &mut self,
        mut snapshot: Snapshot,
        chosen: Option<Rules>,
        cx: &mut Context,
    ) {
        if let Some(what_if) = &mut self.what_if
            && !what_if.carry_over_to(&mut snapshot)
        {
            self.forget_what_if();
            self.update_timeline();
        }
        let old = &self.snapshot.document;
        let new = &snapshot.document;
        let lanes_still_hold = lane_rules::request_same_searches(old, new)
            && old.problem() == new.problem()
// A puzzle that has been read again numbers its states afresh.
&& new.problem().puzzle().is_none()
            && chosen.is_none_or(|chosen| chosen == self.focused_lane().rules());
        if lanes_still_hold {
            self.replace_snapshot(snapshot);
            return;
        }
        let wanted = lane_rules::after_revision(&self.lanes, &self.snapshot, &snapshot, chosen, cx);
        let rules = lane_rules::runnable_or_default(wanted, new.problem(), cx);
        let old = self.replace_snapshot(snapshot);
        self.carry_over_from(&old);
        self.search_again(&rules, self.lanes.focus(), cx);
    }

    /// Shows a maze as the graph of its junctions, or that graph as the maze again, paused at step
    /// 0. `maze_options` are what the maze was last searched by.
    pub fn show_converted(&mut self, snapshot: Snapshot, maze_options: Options, cx: &mut Context) {
        self.forget_what_if();
        let new = &snapshot.document;
        let wanted =
            lane_rules::after_conversion(&self.lanes, &self.snapshot.document, new, maze_options);
        let rules = lane_rules::runnable_or_default(wanted, new.problem(), cx);
        let old = self.replace_snapshot(snapshot);
        self.carry_over_from(&old);
        self.restart_afresh(&rules, self.lanes.focus(), cx);
        self.transport.pause_at(0);
        self.follow_point_of_interest(cx);
    }

    /// Returns the problem that was shown before.
    fn replace_snapshot(&mut self, snapshot: Snapshot) -> Problem {
        self.space_view.switch_to(snapshot.document.problem());
        std::mem::replace(&mut self.snapshot, snapshot)
            .document
            .maze
    }

    /// Finds the start, the breakpoints and the inspected place of `old` again in the problem that
    /// is shown, and drops whichever is gone.
    fn carry_over_from(&mut self, old: &Problem) {
        let new = self.snapshot.document.problem();
        self.start = same_start(old, self.start, new);
        self.breakpoints = self
            .breakpoints
            .iter()
            .filter_map(|&place| same_place(old, place, new))
            .collect();
        if let Activity::Inspect(inspector) = &mut self.activity
            && let Some(place) = same_place(old, inspector.place, new)
        {
            inspector.place = place;
        } else {
            self.activity = Activity::Playback;
        }
        let is_other_kind_of_space = discriminant(old) != discriminant(new);
        if is_other_kind_of_space {
            self.viewport.reset();
        }
    }
}

/// Tells the user what was guessed in reading the file, and warns of a heuristic that overestimates.
fn show_opening_message(
    snapshot: &Snapshot,
    remarks: &[String],
    rules: &[Rules],
    search_note: Option<String>,
    cx: &mut Context,
) {
    let mut clauses: Vec<String> = remarks.iter().take(MAX_REMARKS).cloned().collect();
    if !remarks.is_empty() {
        clauses.push("press w to see or change how it was read".to_owned());
    }
    // A lesson explains its own heuristic.
    if snapshot.document.notes.is_empty() {
        clauses.extend(rules.iter().find_map(|rules| rules.overestimate_warning()));
    }
    let mut sentences: Vec<String> = clauses.iter().map(|clause| sentence_case(clause)).collect();
    sentences.extend(search_note);
    if !sentences.is_empty() {
        cx.show_status(sentences.join(" "));
    }
}

/// The index in `new` of the start that had this `index` in `old`. A start is known by its label
/// or, if it has been renamed, by its place.
fn same_start(old: &Problem, index: usize, new: &Problem) -> usize {
    let start = old.start(index);
    if index < new.start_count() && new.start(index).label() == start.label() {
        return index;
    }
    if let Some(index) = new
        .starts()
        .position(|other| other.label() == start.label())
    {
        return index;
    }
    let place = same_place(old, start.place(), new);
    new.starts()
        .position(|other| Some(other.place()) == place)
        .unwrap_or(index)
}

/// Where a place of `old` is in `new`: a cell keeps its position, and a node keeps its name.
fn same_place(old: &Problem, place: Place, new: &Problem) -> Option<Place> {
    match old {
        Problem::Maze(_) => {
            let grid = new.maze()?.grid();
            grid.contains(place.as_cell()?).then_some(place)
        }
        Problem::Puzzle(old) => new
            .puzzle()?
            .find(&old.name(place, crate::search::Coordinates::Xy)?),
        Problem::Graph(old) => {
            let name = old.name(place.as_node()?);
            new.graph()?.find(name).map(Place::from)
        }
    }
}
